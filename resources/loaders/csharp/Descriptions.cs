// The structs of kerf.h that hold arrays or text. Each is a copy, and stays valid for as long as the game keeps it.

namespace Kerf
{
    /// <summary>A value that the designer attached. Its type says which of the last three members holds it.</summary>
    public sealed class KerfProperty
    {
        public readonly string Name;
        public readonly KerfPropertyType Type;
        public readonly bool Flag;
        public readonly double Number;
        public readonly string Text;

        internal KerfProperty(Reader reader)
        {
            Name = reader.Text();
            Type = (KerfPropertyType)reader.Int();
            Flag = reader.Int() != 0;
            Number = reader.Double();
            Text = reader.Text();
        }
    }

    /// <summary>The pieces of "crate" are named "crate#1" and so on, and keep its other tags.</summary>
    public sealed class KerfTags
    {
        public readonly string Id, Name, ClassName, Layer, Instance;
        public readonly KerfProperty[] Properties;

        internal KerfTags(Reader reader)
        {
            Id = reader.Text();
            Name = reader.Text();
            ClassName = reader.Text();
            Layer = reader.Text();
            Instance = reader.Text();
            Properties = reader.Array(item => new KerfProperty(item));
            reader.Skip(16);
        }
    }

    public sealed class KerfMaterial
    {
        public readonly string Name, Color;
        public readonly double Density, Friction, Restitution, Toughness;
        public readonly double TensileStrength, CompressiveStrength, DebrisLife;
        public readonly uint DebrisIgnores;

        internal KerfMaterial(Reader reader)
        {
            Name = reader.Text();
            Color = reader.Text();
            Density = reader.Double();
            Friction = reader.Double();
            Restitution = reader.Double();
            Toughness = reader.Double();
            TensileStrength = reader.Double();
            CompressiveStrength = reader.Double();
            DebrisLife = reader.Double();
            DebrisIgnores = (uint)reader.Int();
        }
    }

    /// <summary>In its body's frame. <c>Vertices</c>, <c>Uvs</c> and <c>Triangles</c> are a mesh.</summary>
    public sealed class KerfShape
    {
        public readonly KerfShapeRef Ref;
        public readonly KerfShapeFlags Flags;
        public readonly int RootPiece;
        public readonly KerfVec2[] Points;
        public readonly KerfVec2[][] Holes;
        public readonly double Radius;
        public readonly KerfVec2[] Vertices, Uvs;
        public readonly int[] Triangles;
        public readonly KerfSurface Surface;
        public readonly KerfMaterial Material;
        public readonly string ClassName;
        public readonly KerfProperty[] Properties;
        public readonly KerfVec2[][] Fixtures;
        /// <summary>Its material's, or null. It has one only if its body has none.</summary>
        public readonly KerfImage Texture;

        internal KerfShape(Reader reader)
        {
            Ref = reader.Struct<KerfShapeRef>();
            Flags = (KerfShapeFlags)reader.Int();
            RootPiece = reader.Int();
            Points = reader.Points();
            Holes = reader.Array(ring => ring.Points());
            Radius = reader.Double();
            Vertices = reader.Points();
            Uvs = reader.Points();
            Triangles = reader.Array(item => item.Int());
            Surface = reader.Struct<KerfSurface>();
            Material = reader.One(item => new KerfMaterial(item));
            ClassName = reader.Text();
            Properties = reader.Array(item => new KerfProperty(item));
            Fixtures = reader.Array(ring => ring.Points());
            Texture = reader.One(item => new KerfImage(item));
        }
    }

    /// <summary>All of one edge art on a body, as a mesh in its frame. The image repeats along u.</summary>
    public sealed class KerfStrip
    {
        public readonly string File;
        public readonly KerfVec2[] Vertices, Uvs;
        public readonly int[] Triangles;
        public readonly KerfStripFlags Flags;

        internal KerfStrip(Reader reader)
        {
            File = reader.Text();
            Vertices = reader.Points();
            Uvs = reader.Points();
            Triangles = reader.Array(item => item.Int());
            Flags = (KerfStripFlags)reader.Int();
            reader.Skip(12);
        }
    }

    /// <summary>An image that is drawn whole, or a texture, which is clipped to its body's shapes.</summary>
    public sealed class KerfImage
    {
        public readonly KerfTags Tags;
        public readonly string File;
        public readonly KerfPose Pose;
        public readonly KerfVec2 Size, SourceOrigin, SourceSize;
        public readonly double Opacity;
        public readonly int DrawOrder;
        public readonly KerfImageFlags Flags;

        internal KerfImage(Reader reader)
        {
            Tags = new KerfTags(reader);
            File = reader.Text();
            Pose = reader.Struct<KerfPose>();
            Size = reader.Vec2();
            SourceOrigin = reader.Vec2();
            SourceSize = reader.Vec2();
            Opacity = reader.Double();
            DrawOrder = reader.Int();
            Flags = (KerfImageFlags)reader.Int();
            reader.Skip(16);
        }
    }

    public sealed class KerfMarker
    {
        public readonly KerfTags Tags;
        public readonly KerfPose Pose;
        public readonly string File;

        internal KerfMarker(Reader reader)
        {
            Tags = new KerfTags(reader);
            Pose = reader.Struct<KerfPose>();
            File = reader.Text();
            reader.Skip(16);
        }
    }

    public sealed class KerfLayoutInfo
    {
        public readonly KerfVec2 Gravity;
        public readonly double PixelsPerMeter;
        public readonly string ClassName;
        public readonly KerfProperty[] Properties;
        public readonly string[] CollisionBits;
        public readonly KerfMarker[] Markers, Instances;
        public readonly string[] ImageFiles, Layers;
        public readonly KerfLayoutFlags Flags;

        internal KerfLayoutInfo(Reader reader)
        {
            Gravity = reader.Vec2();
            PixelsPerMeter = reader.Double();
            ClassName = reader.Text();
            Properties = reader.Array(item => new KerfProperty(item));
            CollisionBits = reader.Array(item => item.Text());
            Markers = reader.Array(item => new KerfMarker(item));
            Instances = reader.Array(item => new KerfMarker(item));
            ImageFiles = reader.Array(item => item.Text());
            Layers = reader.Array(item => item.Text());
            Flags = (KerfLayoutFlags)reader.Int();
        }
    }

    /// <summary>A body in its own frame, which stays true while its id lives. The texture may be null.</summary>
    public sealed class KerfDescription
    {
        public readonly KerfTags Tags;
        public readonly KerfBodySettings Settings;
        public readonly KerfMass Mass;
        public readonly KerfBodyId Root;
        public readonly KerfVec2 OriginShift;
        public readonly double Toughness;
        public readonly string CutFrom;
        public readonly KerfShape[] Pieces, Intact, Circles, Chains;
        public readonly KerfBond[] Bonds, Cracks;
        public readonly KerfImage Texture;
        public readonly KerfImage[] Images;
        public readonly KerfTraits Flags;
        public readonly KerfStrip[] Strips;

        internal KerfDescription(Reader reader)
        {
            Tags = new KerfTags(reader);
            Settings = reader.Struct<KerfBodySettings>();
            Mass = reader.Struct<KerfMass>();
            Root = (KerfBodyId)reader.Id();
            OriginShift = reader.Vec2();
            Toughness = reader.Double();
            CutFrom = reader.Text();
            Pieces = reader.Array(item => new KerfShape(item));
            Intact = reader.Array(item => new KerfShape(item));
            Circles = reader.Array(item => new KerfShape(item));
            Chains = reader.Array(item => new KerfShape(item));
            Bonds = reader.Array(item => item.Struct<KerfBond>());
            Cracks = reader.Array(item => item.Struct<KerfBond>());
            Texture = reader.One(item => new KerfImage(item));
            Images = reader.Array(item => new KerfImage(item));
            Flags = (KerfTraits)reader.Int();
            reader.Skip(4);
            Strips = reader.Array(item => new KerfStrip(item));
        }
    }

    /// <summary>The points are a circle's center, a chain, or else a convex polygon.</summary>
    public sealed class KerfNewFixture
    {
        public readonly KerfFixtureId Model;
        public readonly KerfShapeRef Shape;
        public readonly KerfVec2[] Points;
        public readonly double Radius;
        public readonly KerfSurface Surface;
        public readonly KerfShapeFlags Flags;
        public readonly uint Ignores;

        internal KerfNewFixture(Reader reader)
        {
            Model = (KerfFixtureId)reader.Id();
            Shape = reader.Struct<KerfShapeRef>();
            Points = reader.Points();
            Radius = reader.Double();
            Surface = reader.Struct<KerfSurface>();
            Flags = (KerfShapeFlags)reader.Int();
            Ignores = (uint)reader.Int();
        }
    }

    public sealed class KerfJoint
    {
        public readonly KerfBodyId A, B;
        public readonly KerfJointId Joint1, Joint2;
        public readonly KerfJointSettings Settings;
        public readonly KerfTags Tags;

        internal KerfJoint(Reader reader)
        {
            A = (KerfBodyId)reader.Id();
            B = (KerfBodyId)reader.Id();
            Joint1 = (KerfJointId)reader.Id();
            Joint2 = (KerfJointId)reader.Id();
            Settings = reader.Struct<KerfJointSettings>();
            Tags = new KerfTags(reader);
        }
    }

    /// <summary>Without children, the body only cracked, or all of it was carved away.</summary>
    public sealed class KerfSplit
    {
        public readonly KerfCause Cause;
        public readonly int BrokenBonds;
        public readonly KerfBodyId[] Children;
        public readonly KerfBodyId Stays, Striker;
        public readonly KerfVec2 Point, Normal;
        public readonly double Speed, Energy, RemovedArea;
        public readonly KerfMaterial Material;
        public readonly KerfSegment[] FreshEdges;

        internal KerfSplit(Reader reader)
        {
            Cause = (KerfCause)reader.Int();
            BrokenBonds = reader.Int();
            Children = reader.Array(item => (KerfBodyId)item.Id());
            Stays = (KerfBodyId)reader.Id();
            Striker = (KerfBodyId)reader.Id();
            Point = reader.Vec2();
            Normal = reader.Vec2();
            Speed = reader.Double();
            Energy = reader.Double();
            RemovedArea = reader.Double();
            Material = reader.One(item => new KerfMaterial(item));
            FreshEdges = reader.Array(item => item.Struct<KerfSegment>());
        }
    }

    public sealed class KerfStrain
    {
        public readonly KerfVec2 Point;
        public readonly double Share;
        public readonly KerfMaterial Material;

        internal KerfStrain(Reader reader)
        {
            Point = reader.Vec2();
            Share = reader.Double();
            Material = reader.One(item => new KerfMaterial(item));
        }
    }
}
