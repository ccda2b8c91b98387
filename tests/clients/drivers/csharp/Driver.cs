using System;
using System.Globalization;
using System.Linq;
using System.Text;
using System.Threading;
using System.Threading.Tasks;
using Newtonsoft.Json;
using Pinnacolo.Client;
using UnityEngine;

namespace Pinnacolo.Tests
{
    /// <summary>
    /// Lets the tests work the C# client; remote.py has the protocol, here with JSON for messages.
    /// Give "unity" for that sender.
    /// </summary>
    internal static class Driver
    {
        private static bool unity;
        private static EngineClient client;
        private static Message reply;

        private static void Main(string[] args)
        {
            unity = args.Contains("unity");
            // An application's own habits must not reach the wire.
            CultureInfo.CurrentCulture = new CultureInfo("") { NumberFormat = { NumberDecimalSeparator = "," } };
            JsonConvert.DefaultSettings = () => new() { TypeNameHandling = TypeNameHandling.Objects };
            while (Console.ReadLine() is string line)
            {
                var words = line.Split('\t');
                var answer = unity ? MainThread.Run(() => AnswerAsync(words)) : AnswerAsync(words).Result;
                Console.WriteLine(answer.Replace('\n', ' '));
            }
        }

        private static async Task<string> AnswerAsync(string[] words)
        {
            try
            {
                return "ok\t" + Hex(words[0] switch
                {
                    "connect" => Connect(words),
                    "call" => await CallAsync(words[1], Text(words[2]), CancellationToken.None),
                    "cancel" => await CallAsync("NewGame", "{}", new CancellationTokenSource(300).Token),
                    _ => ((IGameReply)reply).ForSeat(Number(words[1])).ToJson(),
                });
            }
            catch (EngineException error)
            {
                var facts = string.Join(';', error.Metadata.Select(fact => $"{fact.Key}={fact.Value}"));
                return string.Join(
                    '\t', "failed", error.Code, error.Reason, error.RequestId,
                    Hex(error.LocalizedMessage), Hex(facts), error.Message);
            }
            catch (Exception error) when (error is ArgumentException or JsonException or OperationCanceledException)
            {
                return "invalid\t" + error.Message;
            }
        }

        // The authority comes by SSL_CERT_FILE.
        private static string Connect(string[] words)
        {
            client = new EngineClient(words[1], new ClientOptions
            {
                ApiKey = Text(words[2]),
                Timeout = TimeSpan.FromMilliseconds(Number(words[4])),
                Retry = words[5] == "true",
                Sender = unity ? new UnityWebRequestSender() : null,
            });
            return "";
        }

        private static async Task<string> CallAsync(string name, string json, CancellationToken cancellation)
        {
            var method = typeof(EngineClient).GetMethod(name + "Async");
            var read = typeof(Message).GetMethod(nameof(Message.FromJson))
                .MakeGenericMethod(method.GetParameters()[0].ParameterType)
                .CreateDelegate<Func<string, Message>>();
            var call = (Task)method.Invoke(client, new object[] { read(json), cancellation });
            await call;
            reply = (Message)method.ReturnType.GetProperty("Result").GetValue(call);
            return reply.ToJson();
        }

        private static int Number(string word) => int.Parse(word, CultureInfo.InvariantCulture);

        private static string Text(string hex) => Encoding.UTF8.GetString(Convert.FromHexString(hex));

        private static string Hex(string text) => Convert.ToHexString(Encoding.UTF8.GetBytes(text));
    }
}
