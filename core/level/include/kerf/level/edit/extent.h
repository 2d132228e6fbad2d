#pragma once

#include <kerf/geometry/measure.h>
#include <kerf/level/level.h>

namespace kerf {

/// Measures objects of any kind. It remembers the size of each instance's source, and must not outlive the level.
class Extents {
public:
    explicit Extents(const Level& level) : m_level(level) {}

    /// In the world: a body's vertices, the center and four rim points of a circle, the corners of an image or an
    /// instance, a marker's position, a joint's anchors.
    std::vector<Vec2> pointsOf(const Id& id);
    /// The tight box in this frame. Joints count only if there is nothing else.
    Box boundsOf(const std::vector<Id>& ids, const Pose& frame = {});

private:
    std::vector<Vec2> pointsIn(const Level& level, const Id& id, double angle);
    Box boundsOfSource(const Level& level, const Instance& instance);

    const Level& m_level;
    std::map<const Level*, Box> m_sources;
};

/// Counter-clockwise from the lower left.
Ring cornersOf(const Box& box);

} // namespace kerf
