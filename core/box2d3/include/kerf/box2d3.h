/* Kerf's destruction in a world of Box2D 3.1. docs/targets/box2d3.md is the guide.
 *
 * A function that gives a KerfResult is like its namesake in kerf.h, but has already carried out the commands. Read the
 * events in it. The game may change or destroy any body, shape or joint with Box2D's own functions. Call none of these
 * from a callback of Box2D's. */
#ifndef KERF_BOX2D3_H
#define KERF_BOX2D3_H

#include <kerf/kerf.h>

#include <box2d/box2d.h>

#ifdef __cplusplus
extern "C" {
#endif
/* NOLINTBEGIN(readability-identifier-naming) */

typedef struct KerfB2World KerfB2World;

/* Box2D cannot give a joint or a shape another body, so one that follows a piece is made again, with its settings and
 * its user data. `from` is gone. `to` is null if the place was carved away. */
typedef struct KerfB2JointMove {
    b2JointId from, to;
    void* userData;
} KerfB2JointMove;

typedef struct KerfB2ShapeMove {
    b2ShapeId from, to;
    void* userData;
} KerfB2ShapeMove;

/* A body that Kerf has destroyed. Its children, if it has any, have the same user data. */
typedef struct KerfB2Removal {
    KerfId id;
    b2BodyId body;
    void* userData;
} KerfB2Removal;

typedef struct KerfB2Changes {
    const KerfB2JointMove* jointMoves;
    const KerfB2ShapeMove* shapeMoves; /* Of the shapes that the game had added. */
    const KerfB2Removal* removals;
    const KerfId* missingJoints; /* The pulleys and gears that were not made, since Box2D 3 has none. */
    int32_t jointMoveCount, shapeMoveCount, removalCount, missingJointCount;
} KerfB2Changes;

/* Each step has this many sub-steps, usually 4. It takes over the world's pre-solve callback. Null if the world is not
 * valid, the count is below 1, or the library is older than this program. */
KerfB2World* kerf_b2_create(b2WorldId physics, int subStepCount);
/* The bodies stay in Box2D's world. Null is ignored. */
void kerf_b2_destroy(KerfB2World* world);
/* For kerf_load, kerf_set_rules, kerf_lift_blade, the control by body and the questions. */
KerfCore* kerf_b2_core(KerfB2World* world);
/* In place of b2World_SetPreSolveCallback. It is called for all of Kerf's shapes too. */
void kerf_b2_set_pre_solve(KerfB2World* world, b2PreSolveFcn* callback, void* context);

/* Spawns the bytes of a layout file where they are, and sets the gravity. */
const KerfResult* kerf_b2_load(KerfB2World* world, const char* json, int32_t size);
const KerfResult* kerf_b2_spawn(KerfB2World* world, KerfId layout, const KerfPose* pose, const KerfVelocity* velocity);
const KerfResult* kerf_b2_join(KerfB2World* world, const KerfJointSettings* settings, KerfId a, KerfId b);

/* In place of b2World_Step. */
const KerfResult* kerf_b2_step(KerfB2World* world, double seconds);

const KerfResult* kerf_b2_slice(KerfB2World* world, const KerfSegment* line, const KerfSliceSettings* settings);
const KerfResult* kerf_b2_move_blade(KerfB2World* world, int32_t blade, double x, double y,
                                     const KerfSliceSettings* settings);
const KerfResult* kerf_b2_carve(KerfB2World* world, const KerfVec2* outline, int32_t pointCount, int32_t rubble);
const KerfResult* kerf_b2_break(KerfB2World* world, KerfId body, double x, double y, double energy);
const KerfResult* kerf_b2_explode(KerfB2World* world, const KerfExplosion* explosion);
const KerfResult* kerf_b2_finish_cuts(KerfB2World* world);
/* Also takes a body of the game's own, which is not cuttable at first. Its children are Kerf's. */
void kerf_b2_set_cuttable(KerfB2World* world, b2BodyId body, bool isCuttable);

const KerfResult* kerf_b2_save(KerfB2World* world);
const KerfResult* kerf_b2_restore(KerfB2World* world, const char* state, int32_t size);

/* What the last function that gave a KerfResult did to Box2D's objects. It lasts until the next one. */
KerfB2Changes kerf_b2_changes(const KerfB2World* world);

/* These give a null id or zero for what is gone or unknown. A guest has an id too, once Kerf has met it. */
b2BodyId kerf_b2_body(const KerfB2World* world, KerfId body);
b2JointId kerf_b2_joint(const KerfB2World* world, KerfId joint);
KerfId kerf_b2_id_of_body(const KerfB2World* world, b2BodyId body);
KerfId kerf_b2_id_of_joint(const KerfB2World* world, b2JointId joint);

/* NOLINTEND(readability-identifier-naming) */
#ifdef __cplusplus
}
#endif

#endif
