#pragma once

#include "model/body.h"

// A step's records, once their bodies have been found and their numbers checked.

namespace kerf::fracture {

struct Touch {
    std::array<Body*, 2> bodies{};
    const Contact* contact = nullptr;

    /// In the frame of that side's graph.
    Vec2 pointOn(size_t side, int index) const
    {
        return bodies[side]->origin + (side == 0 ? contact->points[index].onA : contact->points[index].onB);
    }
};

struct Tie {
    std::array<Body*, 2> bodies{}; ///< Null for the fixed world.
    const JointForce* force = nullptr;
};

struct Solved {
    double seconds = 0;
    std::vector<Body*> bodies;
    std::vector<Touch> touches;
    std::vector<Tie> ties;
};

} // namespace kerf::fracture
