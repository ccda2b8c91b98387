#nullable enable

using System.Collections.Generic;
using Newtonsoft.Json;

namespace Pinnacolo.Client
{
    /// <summary>The body of a failed call.</summary>
    [Preserve]
    internal sealed class ErrorResponse
    {
        [Preserve, JsonProperty(Required = Required.Always)]
        public RpcStatus Error { get; set; } = new();

        internal static EngineException Read(HttpReply reply, string url)
        {
            RpcStatus status;
            try
            {
                status = Json.ReadReply<ErrorResponse>(reply.Body).Error;
            }
            catch (JsonException)
            {
                // These are what a proxy answers when it has no service to pass the call to.
                var code = reply.Status is 429 or 502 or 503 or 504 ? "UNAVAILABLE" : "UNKNOWN";
                return new EngineException(code, $"{url} answered HTTP {reply.Status}");
            }
            var info = status.Details.Find(detail => detail.Reason != "") ?? new Detail();
            return new EngineException(status.Status, status.Message)
            {
                Reason = info.Reason,
                Metadata = info.Metadata,
                RequestId = info.Metadata.TryGetValue("requestId", out var id) ? id : "",
                LocalizedMessage = status.Details.Find(detail => detail.Locale != "")?.Message ?? "",
            };
        }

        [Preserve]
        internal sealed class RpcStatus
        {
            [Preserve, JsonProperty(Required = Required.Always)]
            public string Status { get; set; } = "";

            [Preserve]
            public string Message { get; set; } = "";

            [Preserve, JsonProperty(Required = Required.Always)]
            public List<Detail> Details { get; set; } = new();
        }

        /// <summary>An ErrorInfo or a LocalizedMessage.</summary>
        [Preserve]
        internal sealed class Detail
        {
            [Preserve]
            public string Reason { get; set; } = "";

            [Preserve]
            public Dictionary<string, string> Metadata { get; set; } = new();

            [Preserve]
            public string Locale { get; set; } = "";

            [Preserve]
            public string Message { get; set; } = "";
        }
    }
}
