#nullable enable

using System;

namespace Pinnacolo.Client
{
    /// <summary>Says how to connect.</summary>
    public sealed class ClientOptions
    {
        /// <summary>Sent with every call. Keep it out of what players install.</summary>
        public string? ApiKey { get; set; }

        /// <summary>Bounds a call with all its retries.</summary>
        public TimeSpan Timeout { get; set; } = TimeSpan.FromSeconds(10);

        /// <summary>Whether a call that meets UNAVAILABLE or OVERLOADED is tried again.</summary>
        public bool Retry { get; set; } = true;

        /// <summary>What makes the requests. Unset, it is an <see cref="HttpClientSender"/>.</summary>
        public ISender? Sender { get; set; }
    }
}
