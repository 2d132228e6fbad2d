// The layouts and constants that games rely on. Only a struct that the header marks "may grow" can ever change its
// size.

#include <kerf/fracture/exchange.h>
#include <kerf/kerf.h>

namespace kerf::capi {

static_assert(sizeof(KerfArray) == 8);
static_assert(sizeof(KerfResult) == 32);
static_assert(sizeof(KerfVec2) == 16);
static_assert(sizeof(KerfSegment) == 32);
static_assert(sizeof(KerfPose) == 24);
static_assert(sizeof(KerfVelocity) == 24);
static_assert(sizeof(KerfMass) == 32);
static_assert(sizeof(KerfBodySettings) == 96);
static_assert(sizeof(KerfSurface) == 56);
static_assert(sizeof(KerfShapeRef) == 8);
static_assert(sizeof(KerfJointSettings) == 288);
static_assert(sizeof(KerfRules) == 120);
static_assert(sizeof(KerfBodyState) == 152);
static_assert(sizeof(KerfContactPoint) == 64);
static_assert(sizeof(KerfContact) == 192);
static_assert(sizeof(KerfJointForce) == 112);
static_assert(sizeof(KerfGuestShape) == 96);
static_assert(sizeof(KerfSliceSettings) == 32);
static_assert(sizeof(KerfExplosion) == 96);
static_assert(sizeof(KerfProperty) == 32);
static_assert(sizeof(KerfTags) == 64);
static_assert(sizeof(KerfMaterial) == 80);
static_assert(sizeof(KerfShape) == 160);
static_assert(sizeof(KerfStrip) == 48);
static_assert(sizeof(KerfBond) == 40);
static_assert(sizeof(KerfImage) == 176);
static_assert(sizeof(KerfMarker) == 112);
static_assert(sizeof(KerfLayoutInfo) == 88);
static_assert(sizeof(KerfDescription) == 312);
static_assert(sizeof(KerfBondLoad) == 72);
static_assert(sizeof(KerfCommand) == 24);
static_assert(sizeof(KerfNewBody) == 152);
static_assert(sizeof(KerfNewFixture) == 96);
static_assert(sizeof(KerfJoint) == 384);
static_assert(sizeof(KerfSplit) == 104);
static_assert(sizeof(KerfJointBreak) == 40);
static_assert(sizeof(KerfStrain) == 32);
static_assert(sizeof(KerfReport) == 24);

// These go into a result as they are.
static_assert(sizeof(Vec2) == sizeof(KerfVec2) && sizeof(BodyId) == sizeof(KerfId) && sizeof(int) == sizeof(int32_t));

// Each enum of the core is cast to its constants, so both must keep their order.
static_assert(static_cast<int>(BodyType::Dynamic) == KERF_DYNAMIC);
static_assert(static_cast<int>(ShapeRef::Kind::Chain) == KERF_CHAIN);
static_assert(static_cast<int>(JointType::Mouse) == KERF_MOUSE);
static_assert(static_cast<int>(PropertyType::Json) == KERF_JSON);
static_assert(static_cast<int>(StressKind::Shear) == KERF_SHEAR);
static_assert(static_cast<int>(Cause::Carve) == KERF_BY_CARVE);

} // namespace kerf::capi
