#if UNITY_2021_3_OR_NEWER
#nullable enable

using System;
using System.Diagnostics;
using System.IO;
using System.Threading;
using System.Threading.Tasks;
using UnityEngine.Networking;

namespace Pinnacolo.Client
{
    /// <summary>Sends with UnityWebRequest, as a web build must. Call from the main thread.</summary>
    public sealed class UnityWebRequestSender : ISender
    {
        /// <inheritdoc/>
        public async Task<HttpReply> SendAsync(HttpCall request, CancellationToken cancellationToken)
        {
            // Disposing of a request ends it.
            using var web = new UnityWebRequest(request.Url, request.Method);
            web.downloadHandler = new DownloadHandlerBuffer();
            if (request.Body != null)
            {
                web.uploadHandler = new UploadHandlerRaw(request.Body);
            }
            foreach (var header in request.Headers)
            {
                web.SetRequestHeader(header.Key, header.Value);
            }
            var sending = web.SendWebRequest();
            await WaitAsync(() => sending.isDone, request.Timeout, cancellationToken);
            if (!sending.isDone)
            {
                throw new TimeoutException();
            }
            if (web.result is not (UnityWebRequest.Result.Success or UnityWebRequest.Result.ProtocolError))
            {
                throw new IOException(web.error);
            }
            return new HttpReply((int)web.responseCode, web.downloadHandler.text);
        }

        /// <inheritdoc/>
        public Task PauseAsync(TimeSpan pause, CancellationToken cancellationToken) =>
            WaitAsync(() => false, pause, cancellationToken);

        // Looks once a frame, which needs neither a thread nor a timer.
        private static async Task WaitAsync(Func<bool> done, TimeSpan longest, CancellationToken cancellationToken)
        {
            for (var clock = Stopwatch.StartNew(); !done() && clock.Elapsed < longest;)
            {
                await Task.Yield();
                cancellationToken.ThrowIfCancellationRequested();
            }
        }
    }
}
#endif
