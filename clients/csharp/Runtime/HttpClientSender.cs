#nullable enable

using System;
using System.IO;
using System.Net;
using System.Net.Http;
using System.Text;
using System.Threading;
using System.Threading.Tasks;

namespace Pinnacolo.Client
{
    /// <summary>Sends with .NET's HttpClient.</summary>
    public sealed class HttpClientSender : ISender
    {
        private static readonly HttpClient Shared = new() { Timeout = Timeout.InfiniteTimeSpan };

        private readonly HttpClient http;

        /// <summary>Give a client of your own for a proxy, or to trust your own authority.</summary>
        public HttpClientSender(HttpClient? http = null)
        {
            this.http = http ?? Shared;
        }

        /// <inheritdoc/>
        public async Task<HttpReply> SendAsync(HttpCall request, CancellationToken cancellationToken)
        {
            using var message = new HttpRequestMessage(new HttpMethod(request.Method), request.Url);
            message.Content = request.Body == null ? null : new ByteArrayContent(request.Body);
            foreach (var header in request.Headers)
            {
                if (!message.Headers.TryAddWithoutValidation(header.Key, header.Value))
                {
                    message.Content?.Headers.Add(header.Key, header.Value);
                }
            }
            using var deadline = CancellationTokenSource.CreateLinkedTokenSource(cancellationToken);
            deadline.CancelAfter(request.Timeout);
            try
            {
                using var reply = await http.SendAsync(message, deadline.Token).ConfigureAwait(false);
                var body = await reply.Content.ReadAsByteArrayAsync().ConfigureAwait(false);
                return new HttpReply((int)reply.StatusCode, Encoding.UTF8.GetString(body));
            }
            catch (OperationCanceledException cause) when (!cancellationToken.IsCancellationRequested)
            {
                throw new TimeoutException(cause.Message, cause);
            }
            // Unity's Mono lets a WebException through.
            catch (Exception cause) when (cause is HttpRequestException or WebException)
            {
                throw new IOException(cause.GetBaseException().Message, cause);
            }
        }

        /// <inheritdoc/>
        public Task PauseAsync(TimeSpan pause, CancellationToken cancellationToken) =>
            Task.Delay(pause, cancellationToken);
    }
}
