// Breaks and slices one body of a level, and lists what is left: mono Smash.exe yard.json crate
// Its "engine" only lets bodies drift. A real one also makes the fixtures and joints, and reports their contacts.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Kerf;

sealed class Smash
{
    readonly KerfCore core;
    readonly SortedDictionary<KerfBodyId, KerfBodyState> bodies = new SortedDictionary<KerfBodyId, KerfBodyState>();

    Smash(KerfCore core)
    {
        this.core = core;
    }

    void Apply(KerfCommand[] commands)
    {
        foreach (KerfCommand command in commands)
        {
            if (command is KerfCommand.FinishBody made)
            {
                KerfBodySettings settings = made.Data.Settings;
                bodies[made.Id] = new KerfBodyState
                {
                    Id = made.Id, Type = settings.Type, Flags = KerfBodyFlags.Awake, Pose = settings.Pose,
                    Velocity = settings.Velocity, Mass = made.Data.Mass, GravityScale = 1,
                };
            }
            else if (command is KerfCommand.SetVelocity push)
            {
                KerfBodyState body = bodies[push.Id];
                body.Velocity = push.Data;
                bodies[push.Id] = body;
            }
            else if (command is KerfCommand.KeepBody kept)
                bodies.Remove(kept.Parent);
            else if (command is KerfCommand.RemoveBody removed)
                bodies.Remove(removed.Id);
            else if (command is KerfCommand.Split split && split.Data.Children.Length > 0)
                Console.WriteLine($"{core.Tags(split.Id).Name}: {split.Data.Children.Length} {split.Data.Cause}");
        }
    }

    void Step(double seconds)
    {
        KerfBodyState[] states = bodies.Values.ToArray();
        for (int i = 0; i < states.Length; ++i)
        {
            states[i].Before = states[i].Velocity;
            states[i].Pose.Position.X += states[i].Velocity.Linear.X * seconds;
            states[i].Pose.Position.Y += states[i].Velocity.Linear.Y * seconds;
            bodies[states[i].Id] = states[i];
        }
        Apply(core.Step(seconds, states, states.Length));
    }

    void Run(string file, string name)
    {
        KerfLayoutId layout = core.Load(File.ReadAllBytes(file), out KerfLayoutInfo info);
        core.SetGravity(info.Gravity);
        Apply(core.Spawn(layout));

        KerfBodyId target = core.Bodies().First(id => core.Tags(id).Name == name);
        KerfVec2 at = bodies[target].Pose.Position;
        Apply(core.Break(target, new KerfVec2(at.X + 1, at.Y + 1), energy: 100));
        var line = new KerfSegment(new KerfVec2(at.X - 3, at.Y - 0.6), new KerfVec2(at.X + 3, at.Y + 0.4));
        Apply(core.Slice(line, new KerfSliceSettings { Push = 1 }));
        for (int frame = 0; frame < 30; ++frame)
            Step(1.0 / 60);

        foreach (KerfBodyId id in core.Bodies())
        {
            KerfDescription body = core.Describe(id, withMeshes: true);
            Console.WriteLine($"{body.Tags.Name} has {body.Pieces.Sum(piece => piece.Triangles.Length / 3)} triangles");
        }
    }

    static int Main(string[] arguments)
    {
        if (arguments.Length != 2)
        {
            Console.Error.WriteLine("usage: Smash LAYOUT BODY");
            return 2;
        }
        try
        {
            using (var core = new KerfCore())
                new Smash(core).Run(arguments[0], arguments[1]);
            return 0;
        }
        catch (Exception problem) when (problem is KerfException || problem is DllNotFoundException)
        {
            Console.Error.WriteLine(problem.Message);
            return 1;
        }
    }
}
