using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Text;
using System.Text.RegularExpressions;
using Kerf;

// What kerf.h says, against which each member that the binding has copied from a result is checked by its name.
sealed class Header
{
    sealed class Member
    {
        public string Type, Name;
        public int Offset;
    }

    public readonly Dictionary<string, int> Constants = new Dictionary<string, int>();
    public readonly Dictionary<string, int> Sizes = new Dictionary<string, int>
    {
        ["int32_t"] = 4, ["uint32_t"] = 4, ["uint64_t"] = 8, ["KerfId"] = 8, ["double"] = 8,
    };
    public readonly string[] Functions;
    readonly Dictionary<string, List<Member>> structs = new Dictionary<string, List<Member>>();

    public Header(string text)
    {
        text = Regex.Replace(text, @"/\*.*?\*/", "", RegexOptions.Singleline);
        Functions = Regex.Matches(text, @"kerf_(\w+)\(").Cast<Match>().Select(match => match.Groups[1].Value).ToArray();
        foreach (Match match in Regex.Matches(text, @"KERF_(\w+) = (-?\d+)"))
            Constants[PascalCase(match.Groups[1].Value)] = int.Parse(match.Groups[2].Value);
        foreach (Match match in Regex.Matches(text, @"typedef struct (\w+) \{([^}]*)\}"))
        {
            var members = structs[match.Groups[1].Value] = new List<Member>();
            int offset = 0;
            foreach (Match line in Regex.Matches(match.Groups[2].Value, @"(\w+) ([^;]+);"))
            {
                string type = line.Groups[1].Value;
                foreach (Match name in Regex.Matches(line.Groups[2].Value, @"(\w+)(?:\[(\d+)\])?"))
                {
                    members.Add(new Member { Type = type, Name = name.Groups[1].Value, Offset = offset });
                    offset += Sizes[type] * (name.Groups[2].Success ? int.Parse(name.Groups[2].Value) : 1);
                }
            }
            Sizes[match.Groups[1].Value] = offset;
        }
    }

    public static string PascalCase(string name) =>
        string.Concat(name.Split('_').Select(word => char.ToUpperInvariant(word[0]) + word.Substring(1).ToLower()));

    public static void Require(bool holds, string what)
    {
        if (!holds)
            throw new Exception(what + " is wrong");
    }

    // Without the reserved ones.
    public IEnumerable<KeyValuePair<string, int>> OffsetsOf(string name) => structs[name]
        .Where(member => member.Name != "reserved")
        .Select(member => new KeyValuePair<string, int>(member.Name, member.Offset));

    // `value` is text, an array, its only item, or null for none.
    public void CompareArray(object value, byte[] result, int offset, string path)
    {
        int start = BitConverter.ToInt32(result, offset), count = BitConverter.ToInt32(result, offset + 4);
        if (value is string text)
        {
            Require(text == Encoding.UTF8.GetString(result, start, count), path);
            return;
        }
        Array items = value as Array ?? (value == null ? new object[0] : new[] { value });
        Require(items.Length == count, path + ".Length");
        foreach (object item in items)
            start += Compare(item, result, start, path + "[]");
    }

    // Gives the size of what it compared.
    int Compare(object value, byte[] result, int offset, string path)
    {
        if (value is KerfCommand command)
        {
            CompareCommand(command, result, offset);
            return Sizes["KerfCommand"];
        }
        if (value is string || value is Array)
        {
            CompareArray(value, result, offset, path);
            return Sizes["KerfArray"];
        }
        Type type = value.GetType();
        if (!structs.ContainsKey(type.Name))
        {
            byte[] bytes = value is double number ? BitConverter.GetBytes(number)
                : IsId(value) ? BitConverter.GetBytes((ulong)value)
                : BitConverter.GetBytes((int)Convert.ToInt64(value));
            Require(bytes.SequenceEqual(new ArraySegment<byte>(result, offset, bytes.Length)), path);
            return bytes.Length;
        }
        foreach (Member member in structs[type.Name].Where(member => member.Name != "reserved"))
        {
            string inner = type.Name + "." + member.Name;
            FieldInfo field = type.GetField(char.ToUpperInvariant(member.Name[0]) + member.Name.Substring(1));
            Require(field != null, inner);
            object own = field.GetValue(value);
            if (member.Type == "KerfArray")
                CompareArray(own, result, offset + member.Offset, inner);
            else
                Require(Compare(own, result, offset + member.Offset, inner) == Sizes[member.Type], inner);
        }
        return Sizes[type.Name];
    }

    static bool IsId(object value) => value is Enum && Enum.GetUnderlyingType(value.GetType()) == typeof(ulong);

    void CompareCommand(KerfCommand command, byte[] result, int offset)
    {
        Type type = command.GetType();
        Func<string, object> memberOf = name => type.GetProperty(name)?.GetValue(command);
        Compare(Constants[type.Name], result, offset, type.Name);
        Compare(memberOf("Id") ?? KerfBodyId.None, result, offset + 8, type.Name + ".Id");
        Compare(memberOf("Body") ?? memberOf("Parent") ?? KerfBodyId.None, result, offset + 16, type.Name + ".Body");
        if (memberOf("Data") is object data)
            Compare(data, result, BitConverter.ToInt32(result, offset + 4), type.Name + ".Data");
    }
}
