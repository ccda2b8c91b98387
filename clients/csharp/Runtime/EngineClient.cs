#nullable enable

using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Text;
using System.Threading;
using System.Threading.Tasks;
using Newtonsoft.Json;

namespace Pinnacolo.Client
{
    /// <summary>
    /// The engine's calls, each of which throws <see cref="EngineException"/> if it fails. Make one
    /// client and share it.
    /// </summary>
    public sealed partial class EngineClient
    {
        private const double FirstPauseMs = 50;
        private const double LongestPauseMs = 1000;
        // Timers take no more.
        private const double LongestTimeoutMs = int.MaxValue;

        private readonly string root;
        private readonly string apiKey;
        private readonly double timeoutMs;
        private readonly bool retry;
        private readonly ISender sender;
        private readonly Random jitter = new();

        /// <summary>A client of the service at a URL such as "http://localhost:8080".</summary>
        public EngineClient(string baseUrl, ClientOptions? options = null)
        {
            options ??= new ClientOptions();
            if (!Uri.TryCreate(baseUrl, UriKind.Absolute, out var url) || url.Scheme is not ("http" or "https"))
            {
                throw new ArgumentException($"baseUrl must begin with http:// or https://, not \"{baseUrl}\"");
            }
            apiKey = options.ApiKey ?? "";
            if (apiKey.Any(letter => letter is < '!' or > '~'))
            {
                throw new ArgumentException("ApiKey must be printable ASCII, with no space or line break");
            }
            if (options.Timeout <= TimeSpan.Zero)
            {
                throw new ArgumentException($"Timeout must be positive, not {options.Timeout}");
            }
            root = url.AbsoluteUri.TrimEnd('/');
            timeoutMs = Math.Min(options.Timeout.TotalMilliseconds, LongestTimeoutMs);
            retry = options.Retry;
            sender = options.Sender ?? new HttpClientSender();
        }

        // No await here has ConfigureAwait(false): Unity's requests must start on its main thread.
        private async Task<T> CallAsync<T>(
            string method, string path, Message request, CancellationToken cancellationToken)
        {
            var body = method == "POST" ? Encoding.UTF8.GetBytes(Json.WriteRequest(request)) : null;
            var clock = Stopwatch.StartNew();
            double MsLeft() => Math.Max(0, timeoutMs - clock.Elapsed.TotalMilliseconds);
            EngineException? earlier = null;

            for (var ceiling = FirstPauseMs; ; ceiling = Math.Min(2 * ceiling, LongestPauseMs))
            {
                cancellationToken.ThrowIfCancellationRequested();
                var timeout = TimeSpan.FromMilliseconds(MsLeft());
                var call = new HttpCall(method, root + path, Headers(body), body, timeout);
                try
                {
                    return await TryAsync<T>(call, cancellationToken);
                }
                catch (EngineException error)
                {
                    // A try that the deadline cut short says less than the refusal before it.
                    if (error is { Code: "DEADLINE_EXCEEDED", Reason: "" } && earlier is { Reason: not "" })
                    {
                        throw earlier;
                    }
                    // The reason decides, since REQUEST_TOO_LARGE has the same code as OVERLOADED.
                    var passing = error.Code == "UNAVAILABLE" || error.Reason == "OVERLOADED";
                    var pause = PauseMs(ceiling);
                    if (!(retry && passing && 2 * pause < MsLeft()))
                    {
                        throw;
                    }
                    earlier = error;
                    await sender.PauseAsync(TimeSpan.FromMilliseconds(pause), cancellationToken);
                }
            }
        }

        private async Task<T> TryAsync<T>(HttpCall call, CancellationToken cancellationToken)
        {
            try
            {
                var reply = await sender.SendAsync(call, cancellationToken);
                return reply.Status == 200
                    ? Json.ReadReply<T>(reply.Body)
                    : throw ErrorResponse.Read(reply, call.Url);
            }
            catch (TimeoutException cause)
            {
                throw new EngineException("DEADLINE_EXCEEDED", $"{root} did not answer in time", cause);
            }
            catch (IOException cause)
            {
                throw new EngineException("UNAVAILABLE", $"{root} could not be reached: {cause.Message}", cause);
            }
            catch (JsonException cause)
            {
                throw new EngineException("UNKNOWN", $"{root} did not answer as the engine does", cause);
            }
        }

        private Dictionary<string, string> Headers(byte[]? body)
        {
            var headers = new Dictionary<string, string>();
            if (apiKey != "")
            {
                headers["Authorization"] = $"Bearer {apiKey}";
            }
            if (body != null)
            {
                headers["Content-Type"] = "application/json";
            }
            return headers;
        }

        private double PauseMs(double ceiling)
        {
            lock (jitter)
            {
                return ceiling * (1 + jitter.NextDouble()) / 2;
            }
        }
    }
}
