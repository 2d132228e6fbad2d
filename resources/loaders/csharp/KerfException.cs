using System;

namespace Kerf
{
    /// <summary>The core refused a call, and changed nothing. The message names the cause.</summary>
    public sealed class KerfException : Exception
    {
        public KerfStatus Status { get; }

        internal KerfException(KerfStatus status, string message) : base(message)
        {
            Status = status;
        }
    }
}
