namespace Kerf
{
    /// <summary>Something that the engine must do, or an event for the game. Take them in their order.</summary>
    public abstract class KerfCommand
    {
        KerfCommand() { }

        /// <summary>Make a body without fixtures.</summary>
        public sealed class MakeBody : KerfCommand
        {
            public KerfBodyId Id { get; internal set; }
            public KerfBodyId Parent { get; internal set; }
            public KerfNewBody Data { get; internal set; }
        }

        /// <summary>The parent's engine body has this id from now on. Set its type.</summary>
        public sealed class KeepBody : KerfCommand
        {
            public KerfBodyId Id { get; internal set; }
            public KerfBodyId Parent { get; internal set; }
            public KerfNewBody Data { get; internal set; }
        }

        /// <summary>The body has all its fixtures. Set its mass, and then its velocity.</summary>
        public sealed class FinishBody : KerfCommand
        {
            public KerfBodyId Id { get; internal set; }
            public KerfBodyId Parent { get; internal set; }
            public KerfNewBody Data { get; internal set; }
        }

        /// <summary>Remove it with its fixtures, its joints and the gears over them.</summary>
        public sealed class RemoveBody : KerfCommand
        {
            public KerfBodyId Id { get; internal set; }
        }

        /// <summary>Add it, and let it add no mass.</summary>
        public sealed class AddFixture : KerfCommand
        {
            public KerfFixtureId Id { get; internal set; }
            public KerfBodyId Body { get; internal set; }
            public KerfNewFixture Data { get; internal set; }
        }

        public sealed class RemoveFixture : KerfCommand
        {
            public KerfFixtureId Id { get; internal set; }
            public KerfBodyId Body { get; internal set; }
        }

        /// <summary>The fixture stays as it is, but now stands for this shape.</summary>
        public sealed class ReassignFixture : KerfCommand
        {
            public KerfFixtureId Id { get; internal set; }
            public KerfBodyId Body { get; internal set; }
            public KerfShapeRef Data { get; internal set; }
        }

        /// <summary>Make it, in place of any that has this id.</summary>
        public sealed class MakeJoint : KerfCommand
        {
            public KerfJointId Id { get; internal set; }
            public KerfJoint Data { get; internal set; }
        }

        /// <summary>Remove it and the gears over it, unless it has gone already.</summary>
        public sealed class RemoveJoint : KerfCommand
        {
            public KerfJointId Id { get; internal set; }
        }

        /// <summary>Set that of the body, which may be a guest, and wake it.</summary>
        public sealed class SetVelocity : KerfCommand
        {
            public KerfBodyId Id { get; internal set; }
            public KerfVelocity Data { get; internal set; }
        }

        /// <summary>Clear the warm-start impulses of the body's contacts, if the engine lets you.</summary>
        public sealed class ForgetImpulses : KerfCommand
        {
            public KerfBodyId Id { get; internal set; }
        }

        public sealed class SetGravity : KerfCommand
        {
            public KerfVec2 Data { get; internal set; }
        }

        /// <summary>Put the body to sleep, if it may sleep.</summary>
        public sealed class Sleep : KerfCommand
        {
            public KerfBodyId Id { get; internal set; }
        }

        /// <summary>An event: the body has cracked, or given way to its children.</summary>
        public sealed class Split : KerfCommand
        {
            public KerfBodyId Id { get; internal set; }
            public KerfSplit Data { get; internal set; }
        }

        /// <summary>An event: the joint is about to be removed.</summary>
        public sealed class JointBreak : KerfCommand
        {
            public KerfJointId Id { get; internal set; }
            public KerfJointBreak Data { get; internal set; }
        }

        /// <summary>An event: a bond of the body is near to failing.</summary>
        public sealed class Strain : KerfCommand
        {
            public KerfBodyId Id { get; internal set; }
            public KerfStrain Data { get; internal set; }
        }

        /// <summary>An event: draw this debris at this scale about its center of mass.</summary>
        public sealed class Shrink : KerfCommand
        {
            public KerfBodyId Id { get; internal set; }
            public double Data { get; internal set; }
        }

        /// <summary>An event: it has been spawned.</summary>
        public sealed class Marker : KerfCommand
        {
            public KerfMarker Data { get; internal set; }
        }

        /// <summary>An event: it has been spawned, and rides on no body.</summary>
        public sealed class Image : KerfCommand
        {
            public KerfImage Data { get; internal set; }
        }

        /// <summary>An event, which comes last.</summary>
        public sealed class Report : KerfCommand
        {
            public KerfReport Data { get; internal set; }
        }

        // Null for an event of a later release.
        internal static KerfCommand Read(Reader reader)
        {
            int type = reader.Int();
            Reader data = reader.At(reader.Int());
            ulong id = reader.Id();
            var body = (KerfBodyId)reader.Id();
            switch (type)
            {
                case 1:
                    return new MakeBody { Id = (KerfBodyId)id, Parent = body, Data = data.Struct<KerfNewBody>() };
                case 2:
                    return new KeepBody { Id = (KerfBodyId)id, Parent = body, Data = data.Struct<KerfNewBody>() };
                case 3:
                    return new FinishBody { Id = (KerfBodyId)id, Parent = body, Data = data.Struct<KerfNewBody>() };
                case 4:
                    return new RemoveBody { Id = (KerfBodyId)id };
                case 5:
                    return new AddFixture { Id = (KerfFixtureId)id, Body = body, Data = new KerfNewFixture(data) };
                case 6:
                    return new RemoveFixture { Id = (KerfFixtureId)id, Body = body };
                case 7:
                    var shape = data.Struct<KerfShapeRef>();
                    return new ReassignFixture { Id = (KerfFixtureId)id, Body = body, Data = shape };
                case 8:
                    return new MakeJoint { Id = (KerfJointId)id, Data = new KerfJoint(data) };
                case 9:
                    return new RemoveJoint { Id = (KerfJointId)id };
                case 10:
                    return new SetVelocity { Id = (KerfBodyId)id, Data = data.Struct<KerfVelocity>() };
                case 11:
                    return new ForgetImpulses { Id = (KerfBodyId)id };
                case 12:
                    return new SetGravity { Data = data.Struct<KerfVec2>() };
                case 13:
                    return new Sleep { Id = (KerfBodyId)id };
                case 100:
                    return new Split { Id = (KerfBodyId)id, Data = new KerfSplit(data) };
                case 101:
                    return new JointBreak { Id = (KerfJointId)id, Data = data.Struct<KerfJointBreak>() };
                case 102:
                    return new Strain { Id = (KerfBodyId)id, Data = new KerfStrain(data) };
                case 103:
                    return new Shrink { Id = (KerfBodyId)id, Data = data.Double() };
                case 104:
                    return new Marker { Data = new KerfMarker(data) };
                case 105:
                    return new Image { Data = new KerfImage(data) };
                case 106:
                    return new Report { Data = data.Struct<KerfReport>() };
                default:
                    return null;
            }
        }
    }
}
