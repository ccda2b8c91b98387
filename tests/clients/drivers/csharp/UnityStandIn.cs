// Stands in for the little of Unity that the sender uses, with Unity's rule about the main thread.

#pragma warning disable IDE1006 // The names are Unity's.

using System;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Net.Http;
using System.Threading;
using System.Threading.Tasks;

namespace UnityEngine
{
    internal sealed class MainThread : SynchronizationContext
    {
        private readonly ConcurrentQueue<Action> work = new();

        public static T Run<T>(Func<Task<T>> start)
        {
            var thread = new MainThread();
            SetSynchronizationContext(thread);
            var task = start();
            for (; !task.IsCompleted; Thread.Sleep(1))
            {
                if (thread.work.TryDequeue(out var step))
                {
                    step();
                }
            }
            return task.Result;
        }

        public override void Post(SendOrPostCallback d, object state) => work.Enqueue(() => d(state));
    }
}

namespace UnityEngine.Networking
{
    internal sealed class DownloadHandlerBuffer
    {
        public string text { get; set; }
    }

    internal sealed record UploadHandlerRaw(byte[] data);

    internal sealed record UnityWebRequestAsyncOperation(Task Sending)
    {
        public bool isDone => Sending.IsCompleted;
    }

    internal sealed class UnityWebRequest : IDisposable
    {
        private static readonly HttpClient Http = new();
        private readonly HttpRequestMessage request;
        private readonly Dictionary<string, string> headers = new();
        private readonly CancellationTokenSource disposed = new();

        public UnityWebRequest(string url, string method)
        {
            if (SynchronizationContext.Current is not MainThread)
            {
                throw new InvalidOperationException("A request can only be made on the main thread.");
            }
            request = new HttpRequestMessage(new HttpMethod(method), url);
        }

        public enum Result { InProgress, Success, ConnectionError, ProtocolError }

        public DownloadHandlerBuffer downloadHandler { get; set; }
        public UploadHandlerRaw uploadHandler { get; set; }
        public Result result { get; private set; }
        public long responseCode { get; private set; }
        public string error { get; private set; }

        public void SetRequestHeader(string name, string value) => headers[name] = value;

        public UnityWebRequestAsyncOperation SendWebRequest() => new(Task.Run(SendAsync));

        public void Dispose() => disposed.Cancel();

        private async Task SendAsync()
        {
            request.Content = uploadHandler == null ? null : new ByteArrayContent(uploadHandler.data);
            foreach (var (name, value) in headers)
            {
                _ = request.Headers.TryAddWithoutValidation(name, value)
                    || request.Content.Headers.TryAddWithoutValidation(name, value);
            }
            try
            {
                using var reply = await Http.SendAsync(request, disposed.Token);
                downloadHandler.text = await reply.Content.ReadAsStringAsync();
                responseCode = (long)reply.StatusCode;
                result = reply.IsSuccessStatusCode ? Result.Success : Result.ProtocolError;
            }
            catch (HttpRequestException failure)
            {
                (result, error) = (Result.ConnectionError, failure.Message);
            }
        }
    }
}
