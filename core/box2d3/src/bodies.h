#pragma once

#include "convert.h"

namespace kerf::box2d3 {

/// With a parent, all but the type and the pose are as the game has left them there.
b2BodyId createBody(b2WorldId physics, const KerfBodySettings& settings, b2BodyId parent);
void setMass(b2BodyId body, const KerfMass& mass);
void setVelocity(b2BodyId body, const KerfVelocity& velocity);

KerfVelocity readVelocity(b2BodyId body);
KerfBodySettings readSettings(b2BodyId body);
KerfBodyState readState(b2BodyId body, KerfId id);
double roughWidth(b2BodyId body);

/// Box2D can only put a whole island to sleep, so a body stays awake unless all that it leans on is listed too.
void putToSleep(const std::vector<b2BodyId>& bodies);

} // namespace kerf::box2d3
