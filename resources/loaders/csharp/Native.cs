using System;
using System.Runtime.InteropServices;

namespace Kerf
{
    sealed class CoreHandle : SafeHandle
    {
        public CoreHandle() : base(IntPtr.Zero, true) { }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle()
        {
            Native.kerf_destroy(handle);
            return true;
        }
    }

    static class Native
    {
        public const int Version = 2;
        public const int EveryBody = -1;
        const string Library = "libkerf";

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern CoreHandle kerf_create(int version);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern void kerf_destroy(IntPtr core);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern void kerf_default_rules(out KerfRules rules);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern void kerf_default_joint(out KerfJointSettings settings);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr kerf_set_rules(CoreHandle core, ref KerfRules rules);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr kerf_set_gravity(CoreHandle core, double x, double y);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr kerf_load(CoreHandle core, byte[] json, int size);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr kerf_load_instance(CoreHandle core, KerfLayoutId layout, byte[] name, int size);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr kerf_unload(CoreHandle core, KerfLayoutId layout);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr kerf_spawn(CoreHandle core, KerfLayoutId layout, ref KerfPose pose,
            ref KerfVelocity velocity);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr kerf_join(CoreHandle core, ref KerfJointSettings settings, KerfBodyId a,
            KerfBodyId b);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr kerf_add_guest(CoreHandle core);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr kerf_lend(CoreHandle core, KerfBodyId guest, ref KerfBodySettings settings,
            ref KerfMass mass, KerfTraits flags, KerfGuestShape[] shapes, int shapeCount, KerfVec2[] points,
            int pointCount);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr kerf_forget_body(CoreHandle core, KerfBodyId body);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr kerf_forget_joint(CoreHandle core, KerfJointId joint);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr kerf_update_states(CoreHandle core, KerfBodyState[] states, int count);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr kerf_update_body(CoreHandle core, KerfBodyId body, ref KerfBodySettings settings);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr kerf_update_surface(CoreHandle core, KerfBodyId body, ref KerfShapeRef shape,
            ref KerfSurface surface);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr kerf_update_joint(CoreHandle core, KerfJointId joint,
            ref KerfJointSettings settings);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr kerf_step(CoreHandle core, double seconds, KerfBodyState[] states, int stateCount,
            KerfContact[] contacts, int contactCount, KerfJointForce[] joints, int jointCount);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int kerf_is_idle(CoreHandle core);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int kerf_needs_precision(CoreHandle core);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int kerf_is_on_seam(CoreHandle core, KerfBodyId body, double x, double y, double normalX,
            double normalY, double separation);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int kerf_has_pending_cuts(CoreHandle core);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr kerf_slice(CoreHandle core, ref KerfSegment line, ref KerfSliceSettings settings,
            KerfBodyId[] scope, int scopeCount);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr kerf_move_blade(CoreHandle core, int blade, double x, double y,
            ref KerfSliceSettings settings, KerfBodyId[] scope, int scopeCount);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr kerf_lift_blade(CoreHandle core, int blade);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr kerf_place_of_blade(CoreHandle core, int blade);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr kerf_carve(CoreHandle core, KerfVec2[] outline, int pointCount, int rubble,
            KerfBodyId[] scope, int scopeCount);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr kerf_break(CoreHandle core, KerfBodyId body, double x, double y, double energy);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr kerf_explode(CoreHandle core, ref KerfExplosion explosion, KerfBodyId[] scope,
            int scopeCount);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr kerf_finish_cuts(CoreHandle core);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr kerf_set_toughness(CoreHandle core, KerfBodyId body, double toughness);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr kerf_set_unbreakable(CoreHandle core, KerfBodyId body, int isUnbreakable);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr kerf_set_cuttable(CoreHandle core, KerfBodyId body, int isCuttable);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr kerf_bodies(CoreHandle core);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr kerf_tags(CoreHandle core, KerfBodyId body);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr kerf_describe(CoreHandle core, KerfBodyId body, int withMeshes);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr kerf_describe_joint(CoreHandle core, KerfJointId joint);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr kerf_heir(CoreHandle core, KerfBodyId parent, double x, double y);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr kerf_loads(CoreHandle core, KerfBodyId body);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr kerf_save(CoreHandle core);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr kerf_restore(CoreHandle core, byte[] state, int size);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern IntPtr kerf_check_state(CoreHandle core, byte[] state, int size);
    }
}
