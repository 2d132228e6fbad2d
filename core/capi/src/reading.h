#pragma once

#include "call.h"

// From the C structs to the core's. Each fails the call for what it cannot take.

namespace kerf::capi {

Vec2 readPoint(Call& call, KerfVec2 point, std::string_view name, Range range = limits::signedValue);
Pose readPose(Call& call, const KerfPose& pose);
fracture::Velocity readVelocity(Call& call, const KerfVelocity& velocity);
BodySettings readBodySettings(Call& call, const KerfBodySettings& settings);
Surface readSurface(Call& call, const KerfSurface& surface);
JointSettings readJointSettings(Call& call, const KerfJointSettings& settings);
std::optional<fracture::Spring> readSpring(Call& call, const KerfJointSettings& settings);
fracture::Rules readRules(Call& call, const KerfRules& rules);
fracture::SliceSettings readSliceSettings(Call& call, const KerfSliceSettings* settings);
Explosion readExplosion(Call& call, const KerfExplosion& explosion);
fracture::Scope readScope(Call& call, const KerfId* scope, int32_t count);

/// These three leave the numbers and the ids to the core, which skips a record with a bad one.
std::vector<fracture::BodyState> readStates(Call& call, const KerfBodyState* states, int32_t count);
std::vector<fracture::Contact> readContacts(Call& call, const KerfContact* contacts, int32_t count);
std::vector<fracture::JointForce> readJointForces(Call& call, const KerfJointForce* joints, int32_t count);

} // namespace kerf::capi
