using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Kerf
{
    // Copies the members of a struct in a result, one after another.
    sealed class Reader
    {
        readonly IntPtr result;
        int offset;

        public Reader(IntPtr result, int offset)
        {
            this.result = result;
            this.offset = offset;
        }

        public Reader At(int otherOffset) => new Reader(result, otherOffset);

        // Gives where the bytes lie.
        public IntPtr Skip(int size)
        {
            offset += size;
            return result + (offset - size);
        }

        public int Int() => Marshal.ReadInt32(Skip(4));
        public ulong Id() => (ulong)Marshal.ReadInt64(Skip(8));
        public double Double() => BitConverter.Int64BitsToDouble(Marshal.ReadInt64(Skip(8)));
        public KerfVec2 Vec2() => new KerfVec2(Double(), Double());
        public T Struct<T>() where T : struct => Marshal.PtrToStructure<T>(Skip(Marshal.SizeOf<T>()));

        // The rest each read a KerfArray, and what it leads to.
        public T[] Array<T>(Func<Reader, T> read)
        {
            Reader items = At(Int());
            var array = new T[Int()];
            for (int i = 0; i < array.Length; ++i)
                array[i] = read(items);
            return array;
        }

        public T One<T>(Func<Reader, T> read)
        {
            Reader item = At(Int());
            return Int() > 0 ? read(item) : default(T);
        }

        public KerfVec2[] Points() => Array(item => item.Vec2());

        public string Text()
        {
            IntPtr start = result + Int();
            var bytes = new byte[Int()];
            Marshal.Copy(start, bytes, 0, bytes.Length);
            return Encoding.UTF8.GetString(bytes);
        }
    }
}
