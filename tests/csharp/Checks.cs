// Holds the binding's declarations against kerf.h, and misuses a core: Checks.exe kerf.h LAYOUT
using System;
using System.IO;
using System.Linq;
using System.Runtime.InteropServices;
using System.Threading.Tasks;
using Kerf;

static class Checks
{
    static void CheckDeclarations(Header header)
    {
        Type[] types = typeof(KerfCore).Assembly.GetExportedTypes();
        foreach (Type type in types.Where(type => type.IsEnum))
        {
            foreach (string name in Enum.GetNames(type).Where(name => name != "None"))
                Header.Require(Convert.ToInt32(Enum.Parse(type, name)) == header.Constants[name], name);
        }
        foreach (Type type in types.Where(type => type.IsValueType && !type.IsEnum))
        {
            Header.Require(Marshal.SizeOf(type) == header.Sizes[type.Name], type.Name);
            foreach (var member in header.OffsetsOf(type.Name))
            {
                string name = char.ToUpperInvariant(member.Key[0]) + member.Key.Substring(1);
                if (type == typeof(KerfContact))
                    name = name.Replace("Points", "Point1").Replace("Flags", "flags");
                Header.Require((int)Marshal.OffsetOf(type, name) == member.Value, type.Name + "." + name);
            }
        }
        string[] needless = { "version", "create", "destroy", "allocate", "free" };
        foreach (string function in header.Functions.Except(needless))
            Header.Require(typeof(KerfCore).GetMethod(Header.PascalCase(function)) != null, function);
    }

    static void Throws<T>(Action work) where T : Exception
    {
        try
        {
            work();
        }
        catch (T)
        {
            return;
        }
        throw new Exception(typeof(T).Name + " was not thrown");
    }

    static void CheckMisuse(byte[] layout)
    {
        var core = new KerfCore();
        KerfLayoutId yard = core.Load(layout, out KerfLayoutInfo info);
        KerfCommand[] first = core.Spawn(yard);
        Throws<KerfException>(() => core.Load(new byte[] { 1 }, out info));
        Throws<KerfException>(() => core.Describe((KerfBodyId)999));
        Throws<KerfException>(() => core.SetRules(new KerfRules { KeptShare = double.NaN }));
        Throws<ArgumentNullException>(() => core.Load(null, out info));
        Throws<ArgumentNullException>(() => core.Carve(null));
        Throws<ArgumentNullException>(() => core.Restore(null));
        Throws<ArgumentOutOfRangeException>(() => core.Step(0.1, new KerfBodyState[1], 2));
        Throws<ArgumentOutOfRangeException>(() => core.Step(0.1, null, 0, null, 1));
        core.SetRules(KerfCore.DefaultRules());
        core.Join(KerfCore.DefaultJoint(), KerfBodyId.None, core.Bodies()[1]);

        Parallel.For(0, 200, i => Header.Require(core.Spawn(yard).Length == first.Length, "a spawn among others"));
        Header.Require(core.Bodies().Length == 2 * 201, "the count of bodies");
        core.Dispose();
        core.Dispose();
        Throws<ObjectDisposedException>(() => core.Bodies());
        Header.Require(first.OfType<KerfCommand.AddFixture>().First().Data.Points.Length == 4, "an old answer");
    }

    static void Main(string[] arguments)
    {
        CheckDeclarations(new Header(File.ReadAllText(arguments[0])));
        CheckMisuse(File.ReadAllBytes(arguments[1]));
    }
}
