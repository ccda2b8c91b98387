#nullable enable

using System;
using System.Collections;
using System.Globalization;
using System.IO;
using System.Reflection;
using Newtonsoft.Json;
using Newtonsoft.Json.Converters;
using Newtonsoft.Json.Serialization;

namespace Pinnacolo.Client
{
    /// <summary>Proto3 JSON, untouched by the application's JsonConvert.DefaultSettings.</summary>
    internal static class Json
    {
        private static readonly JsonSerializer Exact = Serializer(new StringEnumConverter());
        private static readonly JsonSerializer Tolerant = Serializer(new OpenEnumConverter());
        private static readonly JsonSerializer Brief =
            Serializer(new StringEnumConverter(), new WithoutZeros());

        internal static string Write(Message message) => Write(Exact, message);

        /// <summary>With no zeros, since an older service would refuse a newer field.</summary>
        internal static string WriteRequest(Message request) => Write(Brief, request);

        internal static T ReadExactly<T>(string json) => Read<T>(Exact, json);

        internal static T ReadReply<T>(string json) => Read<T>(Tolerant, json);

        private static string Write(JsonSerializer serializer, Message message)
        {
            using var text = new StringWriter(CultureInfo.InvariantCulture);
            serializer.Serialize(text, message);
            return text.ToString();
        }

        private static T Read<T>(JsonSerializer serializer, string json)
        {
            using var reader = new JsonTextReader(new StringReader(json.TrimStart('\uFEFF')));
            return serializer.Deserialize<T>(reader)
                ?? throw new JsonSerializationException($"The text holds no {typeof(T).Name}.");
        }

        private static JsonSerializer Serializer(JsonConverter enums, IContractResolver? fields = null) =>
            JsonSerializer.Create(new JsonSerializerSettings
            {
                Converters = { enums },
                ContractResolver = fields,
                NullValueHandling = NullValueHandling.Ignore,
                CheckAdditionalContent = true,
                // A seed may look like a date.
                DateParseHandling = DateParseHandling.None,
            });

        /// <summary>Reads a value from a later release as Unspecified.</summary>
        private sealed class OpenEnumConverter : StringEnumConverter
        {
            public override object? ReadJson(
                JsonReader reader, Type objectType, object? existingValue, JsonSerializer serializer)
            {
                try
                {
                    return base.ReadJson(reader, objectType, existingValue, serializer);
                }
                catch (JsonSerializationException) when (reader.TokenType == JsonToken.String)
                {
                    return Enum.ToObject(Nullable.GetUnderlyingType(objectType) ?? objectType, 0);
                }
            }
        }

        private sealed class WithoutZeros : DefaultContractResolver
        {
            protected override JsonProperty CreateProperty(
                MemberInfo member, MemberSerialization memberSerialization)
            {
                var property = base.CreateProperty(member, memberSerialization);
                // An option's default is null, so its 0 or false is still written.
                property.DefaultValueHandling = DefaultValueHandling.Ignore;
                property.ShouldSerialize = message =>
                    property.ValueProvider!.GetValue(message) is not ("" or ICollection { Count: 0 });
                return property;
            }
        }
    }
}
