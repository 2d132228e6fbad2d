// The structs of kerf.h that hold no array, byte for byte. Units are meters, kilograms, seconds and radians; y is up.
using System.Runtime.InteropServices;

// Nothing reads the reserved members.
#pragma warning disable 169

namespace Kerf
{
    [StructLayout(LayoutKind.Sequential)]
    public struct KerfVec2
    {
        public double X, Y;

        public KerfVec2(double x, double y)
        {
            X = x;
            Y = y;
        }
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct KerfSegment
    {
        public KerfVec2 From, To;

        public KerfSegment(KerfVec2 from, KerfVec2 to)
        {
            From = from;
            To = to;
        }
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct KerfPose
    {
        public KerfVec2 Position;
        public double Angle;
    }

    /// <summary>Of the center of mass, or of a kinematic body's origin.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct KerfVelocity
    {
        public KerfVec2 Linear;
        public double Angular;
    }

    /// <summary>The center is in the body's frame, and the inertia is about it.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct KerfMass
    {
        public double Mass;
        public KerfVec2 Center;
        public double Inertia;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct KerfBodySettings
    {
        public KerfBodyType Type;
        public KerfBodyFlags Flags;
        public KerfPose Pose;
        public KerfVelocity Velocity;
        public double LinearDamping, AngularDamping, GravityScale;
        readonly ulong reserved1, reserved2;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct KerfSurface
    {
        public double Density, Friction, Restitution;
        public uint Category, Mask;
        public int Group;
        public KerfSurfaceFlags Flags;
        readonly ulong reserved1, reserved2;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct KerfShapeRef
    {
        public KerfShapeKind Kind;
        public int Key;
    }

    /// <summary>Start from <see cref="KerfCore.DefaultJoint"/>.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct KerfJointSettings
    {
        public KerfJointType Type;
        public KerfJointFlags Flags;
        public KerfVec2 AnchorA, AnchorB, Axis;
        public double ReferenceAngle, LowerLimit, UpperLimit, MotorSpeed, MaxForce, MaxTorque;
        public double Length, Frequency, DampingRatio, Stiffness, Damping;
        public KerfVec2 LinearOffset;
        public double CorrectionFactor;
        public KerfVec2 GroundAnchorA, GroundAnchorB;
        public double LengthA, LengthB, Ratio;
        public KerfVec2 Target;
        public double BreakForce, BreakTorque;
        readonly ulong reserved1, reserved2, reserved3, reserved4;
    }

    /// <summary>Start from <see cref="KerfCore.DefaultRules"/>.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct KerfRules
    {
        public double MinImpactSpeed, KeptShare, StrainShare;
        public int WorkPerStep, MaxDebris;
        public double MaxDebrisAge, MinDebrisArea, KeepArea;
        readonly ulong reserved1, reserved2, reserved3, reserved4, reserved5, reserved6, reserved7, reserved8;
    }

    /// <summary>A body as the engine has it now. <c>Before</c> is from the start of the step.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct KerfBodyState
    {
        public KerfBodyId Id;
        public KerfBodyType Type;
        public KerfBodyFlags Flags;
        public KerfPose Pose;
        public KerfVelocity Velocity, Before;
        public KerfMass Mass;
        public double GravityScale, Width;
        readonly ulong reserved1, reserved2;
    }

    /// <summary>The point is given in each body's frame, and the speed is from before the solver.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct KerfContactPoint
    {
        public KerfVec2 OnA, OnB;
        public double ApproachSpeed, NormalImpulse, TangentImpulse, Separation;
    }

    /// <summary>Two fixtures that the engine has just solved. The normal leads from A to B.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct KerfContact
    {
        public KerfBodyId A, B;
        public KerfVec2 Normal;
        public double Restitution;
        public int PointCount;
        readonly uint flags;
        public KerfContactPoint Point1, Point2;
        readonly ulong reserved1, reserved2;
    }

    /// <summary>A joint that the engine has just solved.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct KerfJointForce
    {
        public KerfJointId Id;
        public KerfBodyId A, B;
        public KerfVec2 AnchorA, AnchorB, ForceA, ForceB;
        public double Torque;
        readonly ulong reserved1, reserved2;
    }

    /// <summary>One fixture of a body of the game's own.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct KerfGuestShape
    {
        public KerfShapeKind Kind;
        public KerfShapeFlags Flags;
        public int FirstPoint, PointCount;
        public double Radius;
        public KerfSurface Surface;
        readonly ulong reserved1, reserved2;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct KerfSliceSettings
    {
        public double Push;
        public KerfSliceFlags Flags;
        readonly uint reserved1, reserved2, reserved3, reserved4, reserved5;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct KerfExplosion
    {
        public KerfVec2 Center;
        public double Radius, Energy, Speed, Impulse, CraterRadius;
        public int Rubble;
        readonly uint reserved1;
        readonly ulong reserved2, reserved3, reserved4, reserved5;
    }

    /// <summary>A and B are indices into the body's pieces.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct KerfBond
    {
        public int A, B;
        public double Length, Strength;
        public KerfBondFlags Flags;
        readonly uint reserved1, reserved2, reserved3;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct KerfBondLoad
    {
        public int A, B;
        public KerfSegment Border;
        public double Stress, Limit;
        public KerfStressKind Kind;
        readonly uint reserved1, reserved2, reserved3;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct KerfNewBody
    {
        public KerfBodySettings Settings;
        public KerfMass Mass;
        public KerfVec2 Offset;
        public KerfTraits Flags;
        readonly uint reserved1;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct KerfJointBreak
    {
        public KerfVec2 Point;
        public double Force, Torque;
        public KerfCause Cause;
        readonly uint reserved1;
    }

    /// <summary>The sums of one call.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct KerfReport
    {
        public double ImpactEnergy, SpentEnergy;
        public int BrokenBonds;
        readonly uint reserved1;
    }
}
