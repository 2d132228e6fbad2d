// Makes recorded calls through the binding, and requires the recorded answers: Replay.exe kerf.h CALLS ANSWERS
// tests/capi/client.h describes a call. Each answer is a line of base64.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Runtime.InteropServices;
using System.Text;
using Kerf;

sealed class Replay
{
    readonly KerfCore core = new KerfCore();
    Queue<string> words;
    ulong madeId;

    byte[] Bytes()
    {
        string word = words.Dequeue();
        return word == "n" ? null : Convert.FromBase64String(word.Substring(1));
    }

    int Int() => BitConverter.ToInt32(Bytes(), 0);
    double Double() => BitConverter.ToDouble(Bytes(), 0);
    KerfVec2 Vec2() => new KerfVec2(Double(), Double());
    KerfBodyId Body() => (KerfBodyId)BitConverter.ToUInt64(Bytes(), 0);
    KerfJointId Joint() => (KerfJointId)Body();
    KerfLayoutId Layout() => (KerfLayoutId)Body();

    T[] Items<T>()
    {
        byte[] bytes = Bytes() ?? new byte[0];
        var items = new T[bytes.Length / Marshal.SizeOf<T>()];
        GCHandle pin = GCHandle.Alloc(items, GCHandleType.Pinned);
        Marshal.Copy(bytes, 0, pin.AddrOfPinnedObject(), bytes.Length);
        pin.Free();
        return items;
    }

    // These throw ArgumentException for a mistake that the binding leaves no way to make.
    T One<T>() where T : struct => Items<T>().Cast<T?>().FirstOrDefault() ?? throw new ArgumentException();
    T OneOrZero<T>() => Items<T>().FirstOrDefault();
    T[] Counted<T>() => First(Items<T>(), Int());
    string Text() => Encoding.UTF8.GetString(Counted<byte>());
    bool Cuttable() => new[] { false, true }[Choice(Int(), 0, (int)KerfTraits.Cuttable)];

    static int Choice(int value, params int[] choices) =>
        choices.Contains(value) ? Array.IndexOf(choices, value) : throw new ArgumentException();

    static T[] First<T>(T[] items, int count) =>
        count >= 0 && count <= items.Length ? items.Take(count).ToArray() : throw new ArgumentException();

    KerfBodyId[] Scope()
    {
        KerfBodyId[] ids = Items<ulong>().Select(id => (KerfBodyId)id).ToArray();
        int count = Int();
        return count == -1 ? null : First(ids, count);
    }

    object Made(Enum id, object items)
    {
        madeId = Convert.ToUInt64(id);
        return items;
    }

    object Call(string function)
    {
        switch (function)
        {
            case "set_rules": core.SetRules(One<KerfRules>()); return null;
            case "set_gravity": core.SetGravity(Vec2()); return null;
            case "load": return Made(core.Load(Counted<byte>(), out KerfLayoutInfo whole), whole);
            case "load_instance": return Made(core.LoadInstance(Layout(), Text(), out KerfLayoutInfo part), part);
            case "unload": core.Unload(Layout()); return null;
            case "spawn": return core.Spawn(Layout(), OneOrZero<KerfPose>(), OneOrZero<KerfVelocity>());
            case "join":
                KerfCommand.MakeJoint joint = core.Join(One<KerfJointSettings>(), Body(), Body());
                return Made(joint.Id, joint);
            case "add_guest": return Made(core.AddGuest(), null);
            case "lend":
                core.Lend(Body(), One<KerfBodySettings>(), One<KerfMass>(), Cuttable(), Counted<KerfGuestShape>(),
                    Counted<KerfVec2>());
                return null;
            case "forget_body": core.ForgetBody(Body()); return null;
            case "forget_joint": core.ForgetJoint(Joint()); return null;
            case "update_states": core.UpdateStates(Items<KerfBodyState>(), Int()); return null;
            case "update_body": core.UpdateBody(Body(), One<KerfBodySettings>()); return null;
            case "update_surface": core.UpdateSurface(Body(), One<KerfShapeRef>(), One<KerfSurface>()); return null;
            case "update_joint": core.UpdateJoint(Joint(), One<KerfJointSettings>()); return null;
            case "step":
                return core.Step(Double(), Items<KerfBodyState>(), Int(), Items<KerfContact>(), Int(),
                    Items<KerfJointForce>(), Int());
            case "is_idle": return core.IsIdle();
            case "needs_precision": return core.NeedsPrecision();
            case "is_on_seam": return core.IsOnSeam(Body(), Vec2(), Vec2(), Double());
            case "has_pending_cuts": return core.HasPendingCuts();
            case "slice": return core.Slice(One<KerfSegment>(), OneOrZero<KerfSliceSettings>(), Scope());
            case "move_blade": return core.MoveBlade(Int(), Vec2(), OneOrZero<KerfSliceSettings>(), Scope());
            case "lift_blade": core.LiftBlade(Int()); return null;
            case "place_of_blade": return core.PlaceOfBlade(Int());
            case "carve": return core.Carve(Counted<KerfVec2>(), Int(), Scope());
            case "break": return core.Break(Body(), Vec2(), Double());
            case "explode": return core.Explode(One<KerfExplosion>(), Scope());
            case "finish_cuts": return core.FinishCuts();
            case "set_toughness": core.SetToughness(Body(), Double()); return null;
            case "set_unbreakable": core.SetUnbreakable(Body(), Int() != 0); return null;
            case "set_cuttable": core.SetCuttable(Body(), Int() != 0); return null;
            case "bodies": return core.Bodies();
            case "tags": return core.Tags(Body());
            case "describe": return core.Describe(Body(), Int() != 0);
            case "describe_joint": return core.DescribeJoint(Joint());
            case "heir":
                KerfBodyId heir = core.Heir(Body(), Vec2(), out KerfVec2 offset);
                return heir == KerfBodyId.None ? null : Made(heir, offset);
            case "loads": return core.Loads(Body());
            case "save": return core.Save();
            case "restore": return core.Restore(Text());
            case "check_state": core.CheckState(Text()); return null;
            default: throw new NotSupportedException(function);
        }
    }

    void Compare(Header header, string call, byte[] answer)
    {
        words = new Queue<string>(call.Split(' '));
        madeId = 0;
        int status = BitConverter.ToInt32(answer, 0);
        try
        {
            object given = Call(words.Dequeue().Substring("kerf_".Length));
            Header.Require(status == (true.Equals(given) ? 1 : 0), "the status");
            if (given is bool)
                return;
            header.CompareArray(given, answer, 16, "the answer");
            Header.Require(madeId == BitConverter.ToUInt64(answer, 24), "the id");
        }
        catch (KerfException failure)
        {
            Header.Require(status == (int)failure.Status, failure.Message + ": this failure");
            header.CompareArray(failure.Message, answer, 8, "the message");
        }
        catch (ArgumentException)
        {
            Header.Require(status != 0, "refusing the arguments");
        }
    }

    static int Main(string[] arguments)
    {
        var header = new Header(File.ReadAllText(arguments[0]));
        string[] calls = File.ReadAllLines(arguments[1]), answers = File.ReadAllLines(arguments[2]);
        var replay = new Replay();
        for (int i = 0; i < calls.Length; ++i)
        {
            try
            {
                replay.Compare(header, calls[i], Convert.FromBase64String(answers[i]));
            }
            catch (Exception problem)
            {
                Console.WriteLine($"Call {i}, to {calls[i].Split(' ')[0]}: {problem}");
                return 1;
            }
        }
        Console.WriteLine($"{calls.Length} calls gave the same");
        return 0;
    }
}
