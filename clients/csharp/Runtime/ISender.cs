#nullable enable

using System;
using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;

namespace Pinnacolo.Client
{
    /// <summary>Makes HTTP requests, and keeps time, since a web build of Unity has no timers.</summary>
    public interface ISender
    {
        /// <summary>Sends one request, and returns the reply whatever its status.</summary>
        /// <exception cref="TimeoutException">The whole reply did not come in the call's time.</exception>
        /// <exception cref="System.IO.IOException">The connection failed.</exception>
        Task<HttpReply> SendAsync(HttpCall request, CancellationToken cancellationToken);

        /// <summary>Waits between two tries.</summary>
        Task PauseAsync(TimeSpan pause, CancellationToken cancellationToken);
    }

    /// <summary>One try of a call.</summary>
    public sealed class HttpCall
    {
        internal HttpCall(
            string method, string url, Dictionary<string, string> headers, byte[]? body, TimeSpan timeout)
        {
            (Method, Url, Headers, Body, Timeout) = (method, url, headers, body, timeout);
        }

        /// <summary>"POST" or "GET".</summary>
        public string Method { get; }

        /// <summary>The whole URL.</summary>
        public string Url { get; }

        /// <summary>The headers to send. A sender that wraps another may add to them.</summary>
        public IDictionary<string, string> Headers { get; }

        /// <summary>The bytes to send as they are; null for a GET.</summary>
        public byte[]? Body { get; }

        /// <summary>What is left of the call's deadline.</summary>
        public TimeSpan Timeout { get; }
    }

    /// <summary>What a server answered.</summary>
    public sealed class HttpReply
    {
        /// <summary>A reply with this HTTP status and text.</summary>
        public HttpReply(int status, string body)
        {
            (Status, Body) = (status, body);
        }

        /// <summary>The HTTP status.</summary>
        public int Status { get; }

        /// <summary>The body, read as UTF-8.</summary>
        public string Body { get; }
    }
}
