#pragma once

#include <kerf/base/error.h>
#include <kerf/level/knife.h>

// For tests that link Kerf::level.

namespace kerf::test {

/// A body whose id is its name, with a shape for each polygon.
inline Body bodyNamed(const std::string& name, const std::vector<Polygon>& polygons, Pose pose = {})
{
    Body body;
    body.id = {name};
    body.name = name;
    body.pose = pose;
    for (const Polygon& polygon : polygons)
        body.shapes.push_back({{}, {name + "-shape-" + std::to_string(body.shapes.size())}, polygon});
    return body;
}

/// The bodies keep their order.
inline Level levelWith(std::vector<Body> bodies)
{
    Level level;
    for (Body& body : bodies) {
        body.order = static_cast<int>(level.bodies.size());
        level.bodies.put(std::move(body));
    }
    return level;
}

inline Level afterCut(Level level, const CutRequest& request)
{
    applyCut(level, planCut(level, request));
    return level;
}

/// The message of the Error that `work` throws, or nothing.
template <class Work>
std::string errorOf(Work work)
{
    try {
        work();
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

} // namespace kerf::test
