#nullable enable

using System;
using System.Collections.Generic;

namespace Pinnacolo.Client
{
    /// <summary>A failed call. Its message says what was wrong, in plain English.</summary>
    public sealed class EngineException : Exception
    {
        internal EngineException(string code, string message, Exception? cause = null)
            : base(message, cause)
        {
            Code = code;
        }

        /// <summary>The name of the gRPC status code, such as "FAILED_PRECONDITION".</summary>
        public string Code { get; }

        /// <summary>The service's name for the refusal, such as "NOT_YOUR_TURN"; "" if it did not answer.</summary>
        public string Reason { get; internal set; } = "";

        /// <summary>Finds the call in the service's log; "" if it did not answer.</summary>
        public string RequestId { get; internal set; } = "";

        /// <summary>The refusal in words for a player; "" unless the request had a locale.</summary>
        public string LocalizedMessage { get; internal set; } = "";

        /// <summary>The facts of the refusal, such as the card led, for texts of your own.</summary>
        public IReadOnlyDictionary<string, string> Metadata { get; internal set; } =
            new Dictionary<string, string>();
    }
}
