/* Kerf's destruction for any physics engine and any language. docs/c-api.md is the guide.
 *
 * An adapter tells a core what its engine did, and carries out the commands that it gets back. The core calls nothing
 * back, and the same calls give the same bytes on every machine. Use each core from one thread at a time.
 *
 * Units are meters, kilograms, seconds and radians; y is up; angles and outlines run counter-clockwise. Points are in
 * the world unless a comment says otherwise, and within 1e6 m of its origin. All text is UTF-8.
 *
 * No struct has a pointer or hidden padding, so each has one layout on all machines. Set `reserved` members to zero.
 * Later releases may give them a meaning, add functions, events, flags and causes, and add members at the end of the
 * structs that are marked "may grow".
 *
 * Bad input fails with a message and changes nothing. Two things cannot be checked, and are the caller's to ensure:
 * that a core has not been destroyed, and that a pointer which is not null leads to as many items as its count says. */
#ifndef KERF_KERF_H
#define KERF_KERF_H

#include <stdint.h>

#if !defined(KERF_BUILDING_LIBRARY)
#define KERF_API
#elif defined(_WIN32)
#define KERF_API __declspec(dllexport)
#else
#define KERF_API __attribute__((visibility("default")))
#endif

/* What lies at an offset of a result, as in KERF_AT(KerfCommand, result, result->items.offset)[i]. */
#define KERF_AT(Type, result, offset) ((const Type*)(const void*)((const char*)(result) + (offset)))

#ifdef __cplusplus
extern "C" {
#endif
/* NOLINTBEGIN(readability-identifier-naming) */

enum {
    KERF_VERSION = 2,         /* Of this header. */
    KERF_MAX_COUNT = 1000000, /* Of the records in one argument. */
    KERF_EVERY_BODY = -1      /* As the count of a scope. */
};

typedef struct KerfCore KerfCore;

/* Names a layout, a body, a joint or a fixture. It is below 2^53, so a double can hold it. Zero names nothing. No id is
 * given out twice for one kind of thing, except that kerf_restore brings back the saved ones. */
typedef uint64_t KerfId;

/* Results */

/* A run of items inside a result. Text is an array of char, which is followed by a zero that is not counted. */
typedef struct KerfArray {
    uint32_t offset; /* In bytes from the start of the KerfResult. */
    int32_t count;
} KerfArray;

enum {
    KERF_OK = 0,
    KERF_BAD_ARGUMENT = 1, /* A null pointer, or a count, number, flag or constant that is out of range. */
    KERF_UNKNOWN_ID = 2,
    KERF_REFUSED = 3 /* A layout, a joint or a saved state is not sound, or is past a limit. */
};

/* The head of one block of bytes that holds all that a call gives. A result is never null. It belongs to the core, and
 * lasts until the same function is next called on that core; copy `size` bytes to keep it longer. May grow. */
typedef struct KerfResult {
    int32_t status;
    uint32_t size;     /* Of the whole block. */
    KerfArray message; /* Text: the cause of a failure, in English. */
    KerfArray items;   /* Of the type that the function names. None after a failure. */
    KerfId id;         /* Of what the function made, if it says so. */
} KerfResult;

/* Geometry and motion */

typedef struct KerfVec2 {
    double x, y;
} KerfVec2;

typedef struct KerfSegment {
    KerfVec2 from, to;
} KerfSegment;

typedef struct KerfPose {
    KerfVec2 position;
    double angle;
} KerfPose;

/* Of the center of mass, or of a kinematic body's origin. */
typedef struct KerfVelocity {
    KerfVec2 linear;
    double angular;
} KerfVelocity;

typedef struct KerfMass {
    double mass;
    KerfVec2 center; /* In the body's frame. */
    double inertia;  /* About `center`. Zero means that it cannot turn. */
} KerfMass;

/* Bodies, shapes and joints */

enum { KERF_STATIC = 0, KERF_KINEMATIC = 1, KERF_DYNAMIC = 2 };

enum { KERF_BULLET = 1, KERF_FIXED_ROTATION = 2, KERF_ALLOW_SLEEP = 4, KERF_AWAKE = 8, KERF_ENABLED = 16 };

/* As in Box2D's b2BodyDef. */
typedef struct KerfBodySettings {
    int32_t type;   /* KERF_STATIC and so on. */
    uint32_t flags; /* KERF_BULLET and so on. */
    KerfPose pose;
    KerfVelocity velocity;
    double linearDamping, angularDamping, gravityScale;
    uint64_t reserved[2];
} KerfBodySettings;

enum { KERF_SENSOR = 1 };

/* What an engine needs to know of a shape besides its geometry. The filter is as Box2D's, with 16 bits each. */
typedef struct KerfSurface {
    double density, friction, restitution;
    uint32_t category, mask;
    int32_t group;
    uint32_t flags; /* KERF_SENSOR. */
    uint64_t reserved[2];
} KerfSurface;

/* An intact shape is a breakable body's polygon as it was before it was shattered. Its fixtures cover many pieces. */
enum { KERF_PIECE = 0, KERF_INTACT = 1, KERF_CIRCLE = 2, KERF_CHAIN = 3 };

typedef struct KerfShapeRef {
    int32_t kind; /* KERF_PIECE and so on. */
    int32_t key;  /* Tells it from the body's other shapes of that kind. It is not an index. */
} KerfShapeRef;

/* A chain that is closed; a piece that holds the pieces bonded to it in place. */
enum { KERF_LOOP = 1, KERF_ANCHOR = 2 };

enum {
    KERF_REVOLUTE = 0,
    KERF_PRISMATIC = 1,
    KERF_DISTANCE = 2,
    KERF_WELD = 3,
    KERF_WHEEL = 4,
    KERF_FRICTION = 5,
    KERF_MOTOR = 6,
    KERF_PULLEY = 7,
    KERF_GEAR = 8,
    KERF_MOUSE = 9
};

enum { KERF_COLLIDE_CONNECTED = 1, KERF_ENABLE_LIMIT = 2, KERF_ENABLE_MOTOR = 4, KERF_HAS_STIFFNESS = 8 };

/* Named as in Box2D's joint definitions. Each type reads only its own members. Start from kerf_default_joint. */
typedef struct KerfJointSettings {
    int32_t type;              /* KERF_REVOLUTE and so on. */
    uint32_t flags;            /* KERF_COLLIDE_CONNECTED and so on. */
    KerfVec2 anchorA, anchorB; /* In each body's frame. */
    KerfVec2 axis;             /* Prismatic and wheel, in A's frame. */
    double referenceAngle;     /* B's angle less A's at rest. A motor joint's angular offset. */
    double lowerLimit, upperLimit;
    double motorSpeed, maxForce, maxTorque;
    double length;                         /* Distance. With a limit and no frequency it is slack, like a rope. */
    double frequency, dampingRatio;        /* In Hz, for distance, weld, wheel and mouse. Zero is no spring. */
    double stiffness, damping;             /* With KERF_HAS_STIFFNESS, these take the place of the two above. */
    KerfVec2 linearOffset;                 /* Motor: B's origin in A's frame. */
    double correctionFactor;               /* Motor, from 0 to 1. */
    KerfVec2 groundAnchorA, groundAnchorB; /* Pulley. */
    double lengthA, lengthB;               /* Pulley: from each ground anchor to its body's anchor. */
    double ratio;                          /* Pulley and gear. */
    KerfVec2 target;                       /* Mouse. */
    double breakForce, breakTorque;        /* A greater reaction breaks it. Infinite for never. */
    uint64_t reserved[4];
} KerfJointSettings;

/* What an adapter tells the core */

/* Start from kerf_default_rules. Debris is each dynamic body that a break or a cut made. */
typedef struct KerfRules {
    double minImpactSpeed; /* A slower approach is rest. */
    double keptShare;      /* Of a blow's energy, which stays motion once something is loose. From 0 to 1. */
    double strainShare;    /* Of a bond's strength, at which it is reported. */
    int32_t workPerStep;   /* For cuts, and for loads, in units of about 3 ns. The rest waits for the next step. */
    int32_t maxDebris;     /* The oldest goes first. */
    double maxDebrisAge;   /* May be infinite. */
    double minDebrisArea;  /* Smaller debris goes at once. */
    double keepArea;       /* A body at least this large is not debris. May be infinite. */
    uint64_t reserved[8];
} KerfRules;

/* A body as the engine has it now. */
typedef struct KerfBodyState {
    KerfId id;
    int32_t type;   /* KERF_STATIC and so on. */
    uint32_t flags; /* Of a body's flags, only KERF_AWAKE is read. */
    KerfPose pose;
    KerfVelocity velocity;
    KerfVelocity before; /* At the start of the engine's step. Only kerf_step reads it. */
    KerfMass mass;       /* With no mass, the core keeps its own figures. */
    double gravityScale; /* Usually 1. */
    double width;        /* Only for a guest: about how wide it is. */
    uint64_t reserved[2];
} KerfBodyState;

typedef struct KerfContactPoint {
    KerfVec2 onA, onB;     /* The point in each body's frame, as they stood when they met. */
    double approachSpeed;  /* Along the normal, before the engine solved the contact. */
    double normalImpulse;  /* As the engine solved it. */
    double tangentImpulse; /* On B, along the normal turned clockwise. */
    double separation;     /* Below zero where they overlap. */
} KerfContactPoint;

/* Two fixtures that the engine has just solved. With two points, they touch all along the stretch between them. */
typedef struct KerfContact {
    KerfId a, b;        /* Their bodies. */
    KerfVec2 normal;    /* From A to B. */
    double restitution; /* As the engine applied it. */
    int32_t pointCount; /* 1 or 2. */
    uint32_t flags;     /* None yet. */
    KerfContactPoint points[2];
    uint64_t reserved[2];
} KerfContact;

/* A joint that the engine has just solved. */
typedef struct KerfJointForce {
    KerfId id;                 /* Zero for one of the game's own. */
    KerfId a, b;               /* Zero for the fixed world. */
    KerfVec2 anchorA, anchorB; /* In each body's frame. */
    KerfVec2 forceA, forceB;   /* On each body at its anchor. */
    double torque;             /* On B. A gets the opposite. */
    uint64_t reserved[2];
} KerfJointForce;

/* One fixture of a body of the game's own. */
typedef struct KerfGuestShape {
    int32_t kind;   /* KERF_PIECE for a convex polygon, KERF_CIRCLE or KERF_CHAIN. */
    uint32_t flags; /* KERF_LOOP. */
    /* A run of the call's points, in the body's frame. A circle has one, its center. */
    int32_t firstPoint, pointCount;
    double radius;
    KerfSurface surface;
    uint64_t reserved[2];
} KerfGuestShape;

/* A slice also removes the distance and pulley joints that it crosses. */
enum { KERF_CUTS_ROPES = 1 };

typedef struct KerfSliceSettings {
    double push;    /* The m/s at which the two sides part. Momentum is kept. */
    uint32_t flags; /* KERF_CUTS_ROPES. */
    uint32_t reserved[5];
} KerfSliceSettings;

/* `energy`, `speed` and `impulse` fade evenly from the center to nothing at the radius. A static or kinematic body
 * gives cover from them. */
typedef struct KerfExplosion {
    KerfVec2 center;
    double radius;
    double energy;       /* The joules that each breakable body may spend on bonds. May be infinite. */
    double speed;        /* The m/s that each dynamic body gains, away from the center, whatever its mass. */
    double impulse;      /* N s on each meter of width that a dynamic body shows to the center. */
    double craterRadius; /* A circle this large is first carved out of each cuttable body. */
    int32_t rubble;      /* About how many fragments fly out of a full crater. With none, the area is gone. */
    uint32_t reserved[9];
} KerfExplosion;

/* What a game draws and reads */

enum {
    KERF_NUMBER = 0,
    KERF_TEXT = 1,
    KERF_FLAG = 2,
    KERF_COLOR = 3,     /* "#rrggbb" or "#rrggbbaa". */
    KERF_FILE = 4,      /* A path relative to the layout. */
    KERF_REFERENCE = 5, /* The `id` in an object's tags. */
    KERF_JSON = 6
};

/* A value that the designer attached to something. */
typedef struct KerfProperty {
    KerfArray name;
    int32_t type; /* KERF_NUMBER and so on. */
    int32_t flag;
    double number;
    KerfArray text; /* For all types but those two. */
} KerfProperty;

/* How a game tells objects apart. The pieces of "crate" are named "crate#1" and so on, and keep its other tags. */
typedef struct KerfTags {
    KerfArray id, name, className, layer, instance; /* Text. */
    KerfArray properties;                           /* KerfProperty, in the order of their names. */
    uint64_t reserved[2];
} KerfTags;

/* May grow. */
typedef struct KerfMaterial {
    KerfArray name, color; /* Text, which may be empty. */
    double density, friction, restitution;
    double toughness;                            /* J/m. */
    double tensileStrength, compressiveStrength; /* N/m. Infinite if no load breaks it. */
    double debrisLife;                           /* Infinite if its debris stays. */
    uint32_t debrisIgnores;                      /* The categories with which its debris does not collide. */
    uint32_t reserved;
} KerfMaterial;

/* In its body's frame. */
typedef struct KerfShape {
    KerfShapeRef ref;
    uint32_t flags;    /* KERF_LOOP and KERF_ANCHOR. */
    int32_t rootPiece; /* The index of the root's piece that a piece is or lay in, and otherwise -1. */
    KerfArray points;  /* KerfVec2: an exact outline, a chain, or a circle's center. */
    KerfArray holes;   /* KerfArray, each of KerfVec2, clockwise. */
    double radius;
    KerfArray vertices;  /* KerfVec2. These three are a mesh that covers a piece or a circle. */
    KerfArray uvs;       /* KerfVec2, if there is a texture. (0, 0) is its top left and (1, 1) its bottom right. */
    KerfArray triangles; /* int32_t: three indices into `vertices` for each triangle. */
    KerfSurface surface;
    KerfArray material;   /* One KerfMaterial. */
    KerfArray className;  /* Text. */
    KerfArray properties; /* KerfProperty. */
    KerfArray fixtures;   /* KerfArray, each of KerfVec2: a polygon's convex parts, as in a layout. */
    KerfArray texture;    /* One KerfImage, or none: its material's, which it has only if its body has none. */
} KerfShape;

enum { KERF_FRESH = 1 };

/* All of one edge art on a body, in the body's frame. The image repeats along u, and v stays within 0 to 1. */
typedef struct KerfStrip {
    KerfArray file;      /* Text: a path relative to the layout. */
    KerfArray vertices;  /* KerfVec2. These three are a mesh, as in a KerfShape. */
    KerfArray uvs;       /* KerfVec2. */
    KerfArray triangles; /* int32_t. */
    uint32_t flags;      /* KERF_FRESH, if it lies on faces that a break, a slice or a carve has opened. */
    uint32_t reserved[3];
} KerfStrip;

enum { KERF_UNBREAKABLE = 1 };

typedef struct KerfBond {
    int32_t a, b;    /* Indices into the body's pieces. */
    double length;   /* Of their shared border. */
    double strength; /* A factor on its cost and on the load that it bears. */
    uint32_t flags;  /* KERF_UNBREAKABLE. */
    uint32_t reserved[3];
} KerfBond;

enum { KERF_TILED = 1 };

/* An image that is drawn whole, or a texture, which is clipped to its body's shapes and has no tags. */
typedef struct KerfImage {
    KerfTags tags;
    KerfArray file;                    /* Text: a path relative to the layout. */
    KerfPose pose;                     /* Of its center, in its body's frame if it has one. */
    KerfVec2 size;                     /* A negative side mirrors it. */
    KerfVec2 sourceOrigin, sourceSize; /* The part to draw, in pixels from the top left. No size means all of it. */
    double opacity;
    int32_t drawOrder; /* Higher is drawn later; below zero is behind the bodies. */
    uint32_t flags;    /* KERF_TILED, for a texture. */
    uint64_t reserved[2];
} KerfImage;

/* A place that a game asks for, such as a spawn point, or the place of an instance of another level. */
typedef struct KerfMarker {
    KerfTags tags;
    KerfPose pose;
    KerfArray file; /* Text: a marker's image or an instance's level, relative to the layout. It may be empty. */
    uint64_t reserved[2];
} KerfMarker;

enum { KERF_PIXEL_ART = 1 };

/* May grow. */
typedef struct KerfLayoutInfo {
    KerfVec2 gravity;
    double pixelsPerMeter;   /* The scale at which the level is meant to be drawn. */
    KerfArray className;     /* Text. */
    KerfArray properties;    /* KerfProperty. */
    KerfArray collisionBits; /* KerfArray, each of text: the names of the filter's bits, lowest first. */
    KerfArray markers;       /* KerfMarker, in the layout's frame. */
    KerfArray instances;     /* KerfMarker, likewise. */
    KerfArray imageFiles;    /* KerfArray, each of text: those of all its textures, edge art and images. */
    KerfArray layers;        /* KerfArray, each of text: names, bottom first. Only a layout with looks lists them. */
    uint32_t flags;          /* KERF_PIXEL_ART, if its images are meant to be enlarged without smoothing. */
    uint32_t reserved;
} KerfLayoutInfo;

enum {
    KERF_BREAKABLE = 1, /* It has a toughness, so kerf_step needs to hear of it. */
    KERF_CUTTABLE = 2,
    KERF_SLICED = 4,   /* Pieces were cut between its root and it, so that outlines may differ. */
    KERF_HAS_SEAMS = 8 /* kerf_is_on_seam can be true of it. */
};

/* A body in its own frame. Its geometry never changes while its id lives, so a drawing can be kept by id. May grow. */
typedef struct KerfDescription {
    KerfTags tags;
    KerfBodySettings settings; /* As the core last heard of them. */
    KerfMass mass;
    KerfId root;                               /* The spawned body from which it comes, or its own id. */
    KerfVec2 originShift;                      /* Where its origin lies in the frame that the level gave its root. */
    double toughness;                          /* J/m. Infinite for a plain body. */
    KerfArray cutFrom;                         /* Text: the name of the body of which it is a piece, if any. */
    KerfArray pieces, intact, circles, chains; /* KerfShape. A drawing needs no intact shapes. */
    KerfArray bonds, cracks;                   /* KerfBond: those that hold, and those that no longer do. */
    KerfArray texture;                         /* One KerfImage, or none. */
    KerfArray images;                          /* KerfImage: those that ride on it. */
    uint32_t flags;                            /* KERF_BREAKABLE, KERF_CUTTABLE and KERF_SLICED. */
    uint32_t reserved;
    KerfArray strips; /* KerfStrip. Draw them over the shapes, in their order. */
} KerfDescription;

enum { KERF_TENSION = 0, KERF_COMPRESSION = 1, KERF_SHEAR = 2 };

/* The load on a bond, in the way in which it is nearest to failing. */
typedef struct KerfBondLoad {
    int32_t a, b;         /* Indices into the body's pieces. They are the same for a section across a long piece. */
    KerfSegment border;   /* In the body's frame. */
    double stress, limit; /* N/m. It fails once the stress passes the limit, which may be infinite. */
    int32_t kind;         /* KERF_TENSION and so on. */
    uint32_t reserved[3];
} KerfBondLoad;

/* Commands and events */

/* Carry out the commands in their order. Each comment names what `data` leads to. */
enum {
    /* KerfNewBody. Make body `id`, without fixtures. `body` is its parent, or zero. */
    KERF_MAKE_BODY = 1,
    /* KerfNewBody. The engine's body for `body` is `id` from now on, with the same origin. Set its type. */
    KERF_KEEP_BODY = 2,
    /* KerfNewBody. Body `id` now has all its fixtures. Set its mass, and then its velocity. */
    KERF_FINISH_BODY = 3,
    /* Nothing. Remove body `id` with its fixtures, its joints and the gears over them. */
    KERF_REMOVE_BODY = 4,
    /* KerfNewFixture. Add fixture `id` to `body`, and let it add no mass. */
    KERF_ADD_FIXTURE = 5,
    /* Nothing. Remove fixture `id` from `body`. */
    KERF_REMOVE_FIXTURE = 6,
    /* KerfShapeRef. Fixture `id` of `body` stays as it is, but now stands for this shape. */
    KERF_REASSIGN_FIXTURE = 7,
    /* KerfJoint. Make joint `id`. If there is one already, the new one takes its place, and the gears over it
     * are made again too. */
    KERF_MAKE_JOINT = 8,
    /* Nothing. Remove joint `id` and the gears over it, unless it has gone already. */
    KERF_REMOVE_JOINT = 9,
    /* KerfVelocity. Set that of body `id`, which may be a guest, and wake it. */
    KERF_SET_VELOCITY = 10,
    /* Nothing. Clear the impulses with which the engine would warm-start the contacts of body `id`. */
    KERF_FORGET_IMPULSES = 11,
    /* KerfVec2. Set the engine's gravity. */
    KERF_SET_GRAVITY = 12,
    /* Nothing. Put body `id` to sleep, if it may sleep. It is wedged, and the engine would keep it awake for ever. */
    KERF_SLEEP = 13,

    /* Events are for the game, and ask nothing of the engine. Skip any that you do not know. */
    KERF_FIRST_EVENT = 100,
    /* KerfSplit. Body `id` has cracked, or given way to its children, which exist by now. */
    KERF_SPLIT = 100,
    /* KerfJointBreak. Joint `id` is about to be removed. */
    KERF_JOINT_BREAK = 101,
    /* KerfStrain. A bond of body `id` is near to failing. It is told again only after the load has eased. */
    KERF_STRAIN = 102,
    /* double. Debris `id` is near its end: draw it at this scale about its center of mass. */
    KERF_SHRINK = 103,
    /* KerfMarker. It has been spawned. */
    KERF_MARKER = 104,
    /* KerfImage. It has been spawned, and rides on no body. */
    KERF_IMAGE = 105,
    /* KerfReport. It comes last, if anything in it is not zero. */
    KERF_REPORT = 106
};

typedef struct KerfCommand {
    int32_t type;
    uint32_t data; /* An offset in the result, for KERF_AT. */
    KerfId id;
    KerfId body;
} KerfCommand;

/* May grow. */
typedef struct KerfNewBody {
    KerfBodySettings settings;
    KerfMass mass;
    KerfVec2 offset; /* Its origin in its parent's frame. */
    uint32_t flags;  /* KERF_BREAKABLE and KERF_HAS_SEAMS. */
    uint32_t reserved;
} KerfNewBody;

/* May grow. */
typedef struct KerfNewFixture {
    KerfId model; /* The fixture from which it comes, or zero. Copy what the game has changed there. */
    KerfShapeRef shape;
    /* KerfVec2, in the body's frame: a circle's center, a chain, or else a convex polygon with 3 to 8 vertices. */
    KerfArray points;
    double radius;
    KerfSurface surface;
    uint32_t flags;   /* KERF_LOOP. */
    uint32_t ignores; /* Categories to take out of the mask, whether that comes from `surface` or from the model. */
} KerfNewFixture;

/* May grow. */
typedef struct KerfJoint {
    KerfId a, b;           /* Its bodies. Zero is the fixed world. */
    KerfId joint1, joint2; /* The joints that a gear couples. */
    KerfJointSettings settings;
    KerfTags tags;
} KerfJoint;

enum {
    KERF_BY_IMPACT = 0,
    KERF_BY_REQUEST = 1, /* kerf_break. */
    KERF_BY_EXPLOSION = 2,
    KERF_BY_SLICE = 3,
    KERF_BY_LOAD = 4,
    KERF_BY_CARVE = 5
};

/* May grow. */
typedef struct KerfSplit {
    int32_t cause; /* KERF_BY_IMPACT and so on. */
    int32_t brokenBonds;
    KerfArray children; /* KerfId. None if it only cracked, and stays, or if all of it was carved away. */
    KerfId stays;       /* The child that keeps the engine's body, or zero. */
    KerfId striker;     /* The body that gave the blow, or zero. */
    KerfVec2 point;
    KerfVec2 normal;      /* The way in which the blow went, or to the left of the cut. */
    double speed;         /* Of the approach. */
    double energy;        /* Spent on this body's bonds. */
    double removedArea;   /* By a carve. */
    KerfArray material;   /* One KerfMaterial: that nearest to `point`. */
    KerfArray freshEdges; /* KerfSegment: the borders that broke or were cut. */
} KerfSplit;

/* May grow. */
typedef struct KerfJointBreak {
    KerfVec2 point;
    double force, torque; /* What it bore, if the cause is a load. */
    int32_t cause;        /* KERF_BY_IMPACT and so on. */
    uint32_t reserved;
} KerfJointBreak;

/* May grow. */
typedef struct KerfStrain {
    KerfVec2 point;
    double share;       /* Of the bond's strength. */
    KerfArray material; /* One KerfMaterial. */
} KerfStrain;

/* The sums of one call. May grow. */
typedef struct KerfReport {
    double impactEnergy; /* Of the blows on breakable bodies. */
    double spentEnergy;  /* On breaking and damaging bonds. */
    int32_t brokenBonds;
    uint32_t reserved;
} KerfReport;

/* A core and its settings */

/* The newest KERF_VERSION that this library serves. It serves all earlier ones too. */
KERF_API int32_t kerf_version(void);
/* Pass KERF_VERSION; the core then gives no command that is newer. Null if this library does not serve that version. */
KERF_API KerfCore* kerf_create(int32_t version);
/* Its results and layouts go with it. Null is ignored. */
KERF_API void kerf_destroy(KerfCore* core);
/* Zeroed memory for arguments, for a host that can pass no other, as with WebAssembly. Null if there is not enough. */
KERF_API void* kerf_allocate(int32_t size);
KERF_API void kerf_free(void* memory);

/* These two fill in the defaults. Null is ignored. */
KERF_API void kerf_default_rules(KerfRules* rules);
KERF_API void kerf_default_joint(KerfJointSettings* settings);
/* The limits on debris hold for what is made from now on. */
KERF_API const KerfResult* kerf_set_rules(KerfCore* core, const KerfRules* rules);
/* Keep it the same as the engine's. It is (0, -10) at first. */
KERF_API const KerfResult* kerf_set_gravity(KerfCore* core, double x, double y);

/* Making things */

/* Reads the bytes of a layout file, and keeps it to be spawned. Gives its id and one KerfLayoutInfo. */
KERF_API const KerfResult* kerf_load(KerfCore* core, const char* json, int32_t size);
/* Likewise keeps what the instance of that name brought in, as a layout in the instance's own frame. */
KERF_API const KerfResult* kerf_load_instance(KerfCore* core, KerfId layout, const char* name, int32_t size);
/* What was spawned from it stays. */
KERF_API const KerfResult* kerf_unload(KerfCore* core, KerfId layout);
/* Gives commands, with the bodies and joints in the layout's order. The layout's origin goes to `pose`, and the whole
 * moves as one body about it at `velocity`, on top of its own velocities. Either may be null, for zero. */
KERF_API const KerfResult* kerf_spawn(KerfCore* core, KerfId layout, const KerfPose* pose,
                                      const KerfVelocity* velocity);
/* Gives the id of a new joint and the command to make it. Any type but a gear. Zero as `a` is the fixed world. */
KERF_API const KerfResult* kerf_join(KerfCore* core, const KerfJointSettings* settings, KerfId a, KerfId b);
/* Gives an id for a guest: a body of the game's own, which can then strike and weigh on Kerf's. */
KERF_API const KerfResult* kerf_add_guest(KerfCore* core);
/* Gives a guest its shapes until the next request, step or spawn has returned. It then gives cover and support and
 * takes a push. With KERF_CUTTABLE in `flags` a slice cuts it, and its children are Kerf's. */
KERF_API const KerfResult* kerf_lend(KerfCore* core, KerfId guest, const KerfBodySettings* settings,
                                     const KerfMass* mass, uint32_t flags, const KerfGuestShape* shapes,
                                     int32_t shapeCount, const KerfVec2* points, int32_t pointCount);

/* Telling of what the game did in its engine */

/* It has destroyed a body, which may be a guest. Its joints go with it. */
KERF_API const KerfResult* kerf_forget_body(KerfCore* core, KerfId body);
/* It has destroyed a joint. The gears over it go too. */
KERF_API const KerfResult* kerf_forget_joint(KerfCore* core, KerfId joint);
/* Call it before a request, for the bodies that it may reach. Records are taken as by kerf_step. */
KERF_API const KerfResult* kerf_update_states(KerfCore* core, const KerfBodyState* states, int32_t count);
/* These three matter to kerf_describe and kerf_save. */
KERF_API const KerfResult* kerf_update_body(KerfCore* core, KerfId body, const KerfBodySettings* settings);
KERF_API const KerfResult* kerf_update_surface(KerfCore* core, KerfId body, const KerfShapeRef* shape,
                                               const KerfSurface* surface);
KERF_API const KerfResult* kerf_update_joint(KerfCore* core, KerfId joint, const KerfJointSettings* settings);

/* Each step */

/* Call it after each step of the engine, of 1e-6 to 100 seconds. Gives commands. `states` has at least each body that
 * a contact or a joint names, each breakable one that is awake, and each that just woke. A record with an unknown id or
 * a number that is not finite is skipped, so that one body whose solution has diverged does not stop the rest. */
KERF_API const KerfResult* kerf_step(KerfCore* core, double seconds, const KerfBodyState* states, int32_t stateCount,
                                     const KerfContact* contacts, int32_t contactCount, const KerfJointForce* joints,
                                     int32_t jointCount);
/* These give 1 or 0, and 0 for bad input. Whether a step in which nothing is awake would only count the time. */
KERF_API int32_t kerf_is_idle(const KerfCore* core);
/* Whether the engine's next step should take many more iterations than usual, so that fresh debris comes to rest. */
KERF_API int32_t kerf_needs_precision(const KerfCore* core);
/* Whether a contact comes only from a border between two of the body's fixtures, so that the engine should drop it. The
 * point and the normal, which points away from the body, are in its frame. */
KERF_API int32_t kerf_is_on_seam(const KerfCore* core, KerfId body, double x, double y, double normalX, double normalY,
                                 double separation);
/* Whether cuts that did not fit `workPerStep` are waiting for the next steps. */
KERF_API int32_t kerf_has_pending_cuts(const KerfCore* core);

/* Requests
 *
 * Each gives commands. A scope lists the bodies that the request may reach, whose states must be up to date. With
 * KERF_EVERY_BODY as its count it is all of them. Null as the settings of a slice means zero. */

/* Cuts each cuttable body that the segment passes through. */
KERF_API const KerfResult* kerf_slice(KerfCore* core, const KerfSegment* line, const KerfSliceSettings* settings,
                                      const KerfId* scope, int32_t scopeCount);
/* Moves the blade that the game knows by this number, which cuts what its path has now passed right through. */
KERF_API const KerfResult* kerf_move_blade(KerfCore* core, int32_t blade, double x, double y,
                                           const KerfSliceSettings* settings, const KerfId* scope, int32_t scopeCount);
/* Ends the stroke. What the blade is inside of stays whole. */
KERF_API const KerfResult* kerf_lift_blade(KerfCore* core, int32_t blade);
/* Gives the KerfVec2 from which the blade's next move starts, or none if it is lifted. It gives no commands. */
KERF_API const KerfResult* kerf_place_of_blade(KerfCore* core, int32_t blade);
/* Takes a ring of either winding, with 3 to 1,024 points, out of each cuttable body. One that crosses itself takes
 * nothing. About `rubble` fragments, up to 200, are made of what a full one takes. */
KERF_API const KerfResult* kerf_carve(KerfCore* core, const KerfVec2* outline, int32_t pointCount, int32_t rubble,
                                      const KerfId* scope, int32_t scopeCount);
/* Spends the energy, which may be infinite, on the body's bonds, outward from the point. */
KERF_API const KerfResult* kerf_break(KerfCore* core, KerfId body, double x, double y, double energy);
/* Breaks what is in reach, then pushes each dynamic body. */
KERF_API const KerfResult* kerf_explode(KerfCore* core, const KerfExplosion* explosion, const KerfId* scope,
                                        int32_t scopeCount);
/* Does the next of the pending cuts at once, as a paused game needs. */
KERF_API const KerfResult* kerf_finish_cuts(KerfCore* core);

/* Control by body. These hold for its children too. */

/* In J/m. It replaces that of all its bonds. It is refused for a body that is not breakable. */
KERF_API const KerfResult* kerf_set_toughness(KerfCore* core, KerfId body, double toughness);
/* No blow, blast or load breaks an unbreakable body. It can still be cut. */
KERF_API const KerfResult* kerf_set_unbreakable(KerfCore* core, KerfId body, int32_t isUnbreakable);
KERF_API const KerfResult* kerf_set_cuttable(KerfCore* core, KerfId body, int32_t isCuttable);

/* Questions. A body that has split or gone can be asked about until the next request or step. */

/* Gives the KerfId of each body, oldest first, without the guests. */
KERF_API const KerfResult* kerf_bodies(KerfCore* core);
/* Gives one KerfTags, at much less cost than kerf_describe. */
KERF_API const KerfResult* kerf_tags(KerfCore* core, KerfId body);
/* Gives one KerfDescription. A shape with a texture always has a mesh; with `withMeshes`, any other has too. */
KERF_API const KerfResult* kerf_describe(KerfCore* core, KerfId body, int32_t withMeshes);
/* Gives one KerfJoint. */
KERF_API const KerfResult* kerf_describe_joint(KerfCore* core, KerfId joint);
/* For a point in the frame of a body that has just split, gives the id of the child that took it over, and one
 * KerfVec2: that child's origin in the parent's frame. The id is zero if there is no such child. */
KERF_API const KerfResult* kerf_heir(KerfCore* core, KerfId parent, double x, double y);
/* Gives a KerfBondLoad for each bond that holds, if the body has a strength. It may take as long as a step's work. */
KERF_API const KerfResult* kerf_loads(KerfCore* core, KerfId body);

/* Saved games */

/* Gives the state of all bodies and joints as text. Tell the core their present states first. */
KERF_API const KerfResult* kerf_save(KerfCore* core);
/* Takes the place of all bodies and joints, and forgets the guests; the rules and the layouts stay. Gives commands that
 * remove the old bodies and make the saved ones. Refuses a state that is damaged or of a later version. */
KERF_API const KerfResult* kerf_restore(KerfCore* core, const char* state, int32_t size);
/* Fails just as kerf_restore would, and otherwise does nothing. */
KERF_API const KerfResult* kerf_check_state(KerfCore* core, const char* state, int32_t size);

/* NOLINTEND(readability-identifier-naming) */
#ifdef __cplusplus
}
#endif

#endif
