using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Kerf
{
    /// <summary>
    /// Kerf's destruction, for any physics engine. Each method is the function of kerf.h with its name, and throws
    /// <see cref="KerfException"/> where that fails. What it gives is a copy. Calls from several threads take turns.
    /// A scope lists the bodies that a request may reach, and null means all of them.
    /// </summary>
    public sealed class KerfCore : IDisposable
    {
        // In a KerfResult.
        const int MessageOffset = 8, ItemsOffset = 16, CountOffset = 20, IdOffset = 24;

        // Held from a call until its result is copied, which also keeps the finalizer away.
        readonly CoreHandle core;

        /// <exception cref="DllNotFoundException">The library is missing, or older than this binding.</exception>
        public KerfCore()
        {
            try
            {
                core = Native.kerf_create(Native.Version);
            }
            catch (Exception cause) when (cause is DllNotFoundException || cause is BadImageFormatException)
            {
                throw new DllNotFoundException(
                    "Kerf needs libkerf.so, libkerf.dll or libkerf.dylib, built for this system, beside the program. " +
                    "See the C# page of Kerf's manual.", cause);
            }
            if (core.IsInvalid)
                throw new DllNotFoundException("Kerf's library is older than its C# files.");
        }

        public void Dispose()
        {
            lock (core) core.Dispose();
        }

        public static KerfRules DefaultRules()
        {
            Native.kerf_default_rules(out KerfRules rules);
            return rules;
        }

        public static KerfJointSettings DefaultJoint()
        {
            Native.kerf_default_joint(out KerfJointSettings settings);
            return settings;
        }

        public void SetRules(KerfRules rules)
        {
            lock (core) Check(Native.kerf_set_rules(core, ref rules));
        }

        /// <summary>Keep it the same as the engine's.</summary>
        public void SetGravity(KerfVec2 gravity)
        {
            lock (core) Check(Native.kerf_set_gravity(core, gravity.X, gravity.Y));
        }

        /// <summary>Reads the bytes of a layout file, and keeps it to be spawned.</summary>
        public KerfLayoutId Load(byte[] json, out KerfLayoutInfo info)
        {
            lock (core) return Layout(Native.kerf_load(core, json, Length(json, nameof(json))), out info);
        }

        /// <summary>Keeps what the instance of that name brought in, as a layout in its own frame.</summary>
        public KerfLayoutId LoadInstance(KerfLayoutId layout, string name, out KerfLayoutInfo info)
        {
            byte[] bytes = Encoding.UTF8.GetBytes(name);
            lock (core) return Layout(Native.kerf_load_instance(core, layout, bytes, bytes.Length), out info);
        }

        public void Unload(KerfLayoutId layout)
        {
            lock (core) Check(Native.kerf_unload(core, layout));
        }

        public KerfCommand[] Spawn(KerfLayoutId layout, KerfPose pose = default(KerfPose),
            KerfVelocity velocity = default(KerfVelocity))
        {
            lock (core) return Commands(Native.kerf_spawn(core, layout, ref pose, ref velocity));
        }

        /// <summary>Gives the command to make a joint that is saved and can break. None as A is the world.</summary>
        public KerfCommand.MakeJoint Join(KerfJointSettings settings, KerfBodyId a, KerfBodyId b)
        {
            lock (core) return (KerfCommand.MakeJoint)Commands(Native.kerf_join(core, ref settings, a, b))[0];
        }

        /// <summary>Gives an id for a body of the game's own, which can then strike and weigh on Kerf's.</summary>
        public KerfBodyId AddGuest()
        {
            lock (core) return (KerfBodyId)IdOf(Native.kerf_add_guest(core));
        }

        /// <summary>Gives a guest its shapes until the next request, step or spawn has returned.</summary>
        public void Lend(KerfBodyId guest, KerfBodySettings settings, KerfMass mass, bool isCuttable,
            KerfGuestShape[] shapes, KerfVec2[] points)
        {
            KerfTraits flags = isCuttable ? KerfTraits.Cuttable : KerfTraits.None;
            lock (core)
            {
                Check(Native.kerf_lend(core, guest, ref settings, ref mass, flags, shapes,
                    Length(shapes, nameof(shapes)), points, Length(points, nameof(points))));
            }
        }

        /// <summary>The game has destroyed it.</summary>
        public void ForgetBody(KerfBodyId body)
        {
            lock (core) Check(Native.kerf_forget_body(core, body));
        }

        /// <summary>The game has destroyed it.</summary>
        public void ForgetJoint(KerfJointId joint)
        {
            lock (core) Check(Native.kerf_forget_joint(core, joint));
        }

        /// <summary>Call it before a request, for the bodies that it may reach.</summary>
        public void UpdateStates(KerfBodyState[] states, int count)
        {
            lock (core) Check(Native.kerf_update_states(core, states, Within(states, count, nameof(count))));
        }

        public void UpdateBody(KerfBodyId body, KerfBodySettings settings)
        {
            lock (core) Check(Native.kerf_update_body(core, body, ref settings));
        }

        public void UpdateSurface(KerfBodyId body, KerfShapeRef shape, KerfSurface surface)
        {
            lock (core) Check(Native.kerf_update_surface(core, body, ref shape, ref surface));
        }

        public void UpdateJoint(KerfJointId joint, KerfJointSettings settings)
        {
            lock (core) Check(Native.kerf_update_joint(core, joint, ref settings));
        }

        /// <summary>
        /// Call it after each step of the engine. The counts let a game keep its arrays from step to step, and an array
        /// may be null if its count is zero. A step that gives no commands makes no garbage.
        /// </summary>
        public KerfCommand[] Step(double seconds, KerfBodyState[] states, int stateCount,
            KerfContact[] contacts = null, int contactCount = 0, KerfJointForce[] joints = null, int jointCount = 0)
        {
            lock (core)
            {
                return Commands(Native.kerf_step(core, seconds, states, Within(states, stateCount, nameof(stateCount)),
                    contacts, Within(contacts, contactCount, nameof(contactCount)),
                    joints, Within(joints, jointCount, nameof(jointCount))));
            }
        }

        /// <summary>Whether a step in which nothing is awake would only count the time.</summary>
        public bool IsIdle()
        {
            lock (core) return Native.kerf_is_idle(core) != 0;
        }

        /// <summary>Whether the engine's next step should take many more iterations than usual.</summary>
        public bool NeedsPrecision()
        {
            lock (core) return Native.kerf_needs_precision(core) != 0;
        }

        /// <summary>Whether to drop a contact. The point and the outward normal are in the body's frame.</summary>
        public bool IsOnSeam(KerfBodyId body, KerfVec2 point, KerfVec2 normal, double separation)
        {
            lock (core)
                return Native.kerf_is_on_seam(core, body, point.X, point.Y, normal.X, normal.Y, separation) != 0;
        }

        public bool HasPendingCuts()
        {
            lock (core) return Native.kerf_has_pending_cuts(core) != 0;
        }

        public KerfCommand[] Slice(KerfSegment line, KerfSliceSettings settings = default(KerfSliceSettings),
            KerfBodyId[] scope = null)
        {
            lock (core) return Commands(Native.kerf_slice(core, ref line, ref settings, scope, CountOf(scope)));
        }

        /// <summary>The blade of that number cuts what its path has now passed right through.</summary>
        public KerfCommand[] MoveBlade(int blade, KerfVec2 to, KerfSliceSettings settings = default(KerfSliceSettings),
            KerfBodyId[] scope = null)
        {
            lock (core)
                return Commands(Native.kerf_move_blade(core, blade, to.X, to.Y, ref settings, scope, CountOf(scope)));
        }

        public void LiftBlade(int blade)
        {
            lock (core) Check(Native.kerf_lift_blade(core, blade));
        }

        /// <summary>Where its next move starts, or null if it is lifted.</summary>
        public KerfVec2? PlaceOfBlade(int blade)
        {
            lock (core) return Items(Native.kerf_place_of_blade(core, blade)).One<KerfVec2?>(item => item.Vec2());
        }

        public KerfCommand[] Carve(KerfVec2[] outline, int rubble = 0, KerfBodyId[] scope = null)
        {
            int count = Length(outline, nameof(outline));
            lock (core) return Commands(Native.kerf_carve(core, outline, count, rubble, scope, CountOf(scope)));
        }

        /// <summary>Spends the energy on the body's bonds, outward from a point of the world.</summary>
        public KerfCommand[] Break(KerfBodyId body, KerfVec2 point, double energy = double.PositiveInfinity)
        {
            lock (core) return Commands(Native.kerf_break(core, body, point.X, point.Y, energy));
        }

        public KerfCommand[] Explode(KerfExplosion explosion, KerfBodyId[] scope = null)
        {
            lock (core) return Commands(Native.kerf_explode(core, ref explosion, scope, CountOf(scope)));
        }

        /// <summary>Does the next of the pending cuts at once, as a paused game needs.</summary>
        public KerfCommand[] FinishCuts()
        {
            lock (core) return Commands(Native.kerf_finish_cuts(core));
        }

        public void SetToughness(KerfBodyId body, double toughness)
        {
            lock (core) Check(Native.kerf_set_toughness(core, body, toughness));
        }

        public void SetUnbreakable(KerfBodyId body, bool isUnbreakable)
        {
            lock (core) Check(Native.kerf_set_unbreakable(core, body, isUnbreakable ? 1 : 0));
        }

        public void SetCuttable(KerfBodyId body, bool isCuttable)
        {
            lock (core) Check(Native.kerf_set_cuttable(core, body, isCuttable ? 1 : 0));
        }

        /// <summary>Oldest first, without the guests.</summary>
        public KerfBodyId[] Bodies()
        {
            lock (core) return Items(Native.kerf_bodies(core)).Array(item => (KerfBodyId)item.Id());
        }

        public KerfTags Tags(KerfBodyId body)
        {
            lock (core) return Items(Native.kerf_tags(core, body)).One(item => new KerfTags(item));
        }

        /// <summary>A body with a texture always has meshes.</summary>
        public KerfDescription Describe(KerfBodyId body, bool withMeshes = false)
        {
            int meshes = withMeshes ? 1 : 0;
            lock (core) return Items(Native.kerf_describe(core, body, meshes)).One(item => new KerfDescription(item));
        }

        public KerfJoint DescribeJoint(KerfJointId joint)
        {
            lock (core) return Items(Native.kerf_describe_joint(core, joint)).One(item => new KerfJoint(item));
        }

        /// <summary>
        /// For a point in the frame of a body that has just split, gives the child that took it over, or None, and that
        /// child's origin in the parent's frame.
        /// </summary>
        public KerfBodyId Heir(KerfBodyId parent, KerfVec2 point, out KerfVec2 offset)
        {
            lock (core)
            {
                IntPtr result = Native.kerf_heir(core, parent, point.X, point.Y);
                offset = Items(result).One(item => item.Vec2());
                return (KerfBodyId)IdOf(result);
            }
        }

        public KerfBondLoad[] Loads(KerfBodyId body)
        {
            lock (core) return Items(Native.kerf_loads(core, body)).Array(item => item.Struct<KerfBondLoad>());
        }

        /// <summary>Tell the core the present states of all bodies first.</summary>
        public string Save()
        {
            lock (core) return Items(Native.kerf_save(core)).Text();
        }

        /// <summary>Takes the place of all bodies and joints, and forgets the guests.</summary>
        public KerfCommand[] Restore(string state)
        {
            byte[] bytes = Encoding.UTF8.GetBytes(state);
            lock (core) return Commands(Native.kerf_restore(core, bytes, bytes.Length));
        }

        /// <summary>Throws just as <see cref="Restore"/> would, and otherwise does nothing.</summary>
        public void CheckState(string state)
        {
            byte[] bytes = Encoding.UTF8.GetBytes(state);
            lock (core) Check(Native.kerf_check_state(core, bytes, bytes.Length));
        }

        static int Length(Array array, string name) => array?.Length ?? throw new ArgumentNullException(name);

        static int Within(Array array, int count, string name) => count >= 0 && count <= (array?.Length ?? 0)
            ? count
            : throw new ArgumentOutOfRangeException(name, "It must be from 0 to the length of its array.");

        static int CountOf(KerfBodyId[] scope) => scope?.Length ?? Native.EveryBody;

        static IntPtr Check(IntPtr result)
        {
            var status = (KerfStatus)Marshal.ReadInt32(result);
            if (status != KerfStatus.Ok)
                throw new KerfException(status, new Reader(result, MessageOffset).Text());
            return result;
        }

        static Reader Items(IntPtr result) => new Reader(Check(result), ItemsOffset);

        static ulong IdOf(IntPtr result) => new Reader(Check(result), IdOffset).Id();

        static KerfLayoutId Layout(IntPtr result, out KerfLayoutInfo info)
        {
            info = Items(result).One(item => new KerfLayoutInfo(item));
            return (KerfLayoutId)IdOf(result);
        }

        static KerfCommand[] Commands(IntPtr result)
        {
            if (Marshal.ReadInt32(Check(result), CountOffset) == 0)
                return Array.Empty<KerfCommand>();
            return Array.FindAll(Items(result).Array(KerfCommand.Read), command => command != null);
        }
    }
}
