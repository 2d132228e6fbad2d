#pragma once

#include <kerf/level/play/sandbox.h>

#include <box2d/b2_world.h>

namespace kerf {

struct Sandbox::Running {
    explicit Running(WorldOptions options) : world(physics, std::move(options)) {}

    b2World physics{b2Vec2_zero};
    World world;
};

} // namespace kerf
