#nullable enable

using System.Collections.Generic;
using Newtonsoft.Json;

namespace Pinnacolo.Client
{
    /// <summary>A request, a reply, or a part of one. An unset message or option is null.</summary>
    public abstract class Message
    {
        // Kept, so that a record with a rule from a later release is never replayed without it.
        [Preserve, JsonExtensionData]
        private Dictionary<string, object?>? UnknownFields { get; set; }

        /// <summary>Reads the JSON that REST takes and gives, such as a stored record.</summary>
        /// <exception cref="JsonException">The text is no such message.</exception>
        public static T FromJson<T>(string json) where T : Message => Json.ReadExactly<T>(json);

        /// <summary>The JSON that REST gives, with its zeros and empty lists.</summary>
        public string ToJson() => Json.Write(this);

        /// <inheritdoc cref="ToJson"/>
        public override string ToString() => ToJson();
    }
}
