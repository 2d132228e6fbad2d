#pragma once

#include <kerf/geometry/measure.h>
#include <kerf/level/id.h>

namespace kerf {

struct Context;

/// Tells which objects are backgrounds: large images and bodies with something much smaller in front of them. It holds
/// for the level and the view as they are when it is made.
class Backgrounds {
public:
    explicit Backgrounds(const Context& context);

    bool has(const Id& id) const;

private:
    bool isInFront(const Id& other, const Id& id, double largestArea) const;

    const Context& m_context;
    double m_leastSide;
};

} // namespace kerf
