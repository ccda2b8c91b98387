using System;

namespace Pinnacolo.Client
{
    /// <summary>Unity's linker keeps what has an attribute of this name, for reflection to find.</summary>
    [AttributeUsage(AttributeTargets.All)]
    internal sealed class PreserveAttribute : Attribute
    {
    }
}
