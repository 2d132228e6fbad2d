#pragma once

#include "model/scene.h"

namespace kerf::fracture {

/// The outlines of the fixed bodies in a region of the world, for rays to be cast against.
class Cover {
public:
    explicit Cover(const Box& region) : m_region(region) {}

    /// Takes the place of what it had under that key. A body that is null or dynamic gives no cover.
    void update(BodyKey key, const Body* body);

    /// How far the ray goes before it enters a body other than `spared`, as a share from 0 to 1.
    double clearShare(const Segment& ray, BodyKey spared = {}) const;

private:
    Box m_region;
    std::map<BodyKey, std::vector<Segment>> m_edges;
};

} // namespace kerf::fracture
