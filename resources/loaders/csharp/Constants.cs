// The ids and constants of kerf.h, which describes each of them.
using System;

namespace Kerf
{
    public enum KerfLayoutId : ulong { None }
    public enum KerfBodyId : ulong { None }
    public enum KerfJointId : ulong { None }
    public enum KerfFixtureId : ulong { None }

    public enum KerfStatus { Ok, BadArgument, UnknownId, Refused }
    public enum KerfBodyType { Static, Kinematic, Dynamic }
    public enum KerfShapeKind { Piece, Intact, Circle, Chain }
    public enum KerfJointType { Revolute, Prismatic, Distance, Weld, Wheel, Friction, Motor, Pulley, Gear, Mouse }
    public enum KerfPropertyType { Number, Text, Flag, Color, File, Reference, Json }
    public enum KerfStressKind { Tension, Compression, Shear }
    public enum KerfCause { ByImpact, ByRequest, ByExplosion, BySlice, ByLoad, ByCarve }

    [Flags]
    public enum KerfBodyFlags : uint { None, Bullet = 1, FixedRotation = 2, AllowSleep = 4, Awake = 8, Enabled = 16 }

    [Flags]
    public enum KerfTraits : uint { None, Breakable = 1, Cuttable = 2, Sliced = 4, HasSeams = 8 }

    [Flags]
    public enum KerfSurfaceFlags : uint { None, Sensor = 1 }

    [Flags]
    public enum KerfShapeFlags : uint { None, Loop = 1, Anchor = 2 }

    [Flags]
    public enum KerfJointFlags : uint { None, CollideConnected = 1, EnableLimit = 2, EnableMotor = 4, HasStiffness = 8 }

    [Flags]
    public enum KerfSliceFlags : uint { None, CutsRopes = 1 }

    [Flags]
    public enum KerfBondFlags : uint { None, Unbreakable = 1 }

    [Flags]
    public enum KerfImageFlags : uint { None, Tiled = 1 }

    [Flags]
    public enum KerfStripFlags : uint { None, Fresh = 1 }

    [Flags]
    public enum KerfLayoutFlags : uint { None, PixelArt = 1 }
}
