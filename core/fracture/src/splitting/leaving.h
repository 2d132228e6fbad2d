#pragma once

#include "model/body.h"

namespace kerf::fracture {

struct Leaving {
    std::vector<Group> groups;
    bool restFalls = false; ///< What is in no group becomes dynamic too.
};

/// The clusters that come off an altered body, each with the circles that lie nearest to it.
Leaving findLeaving(Body& body, const Alteration& alteration);

} // namespace kerf::fracture
