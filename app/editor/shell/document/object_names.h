#pragma once

#include <kerf/level/level.h>

#include <QString>

// What the panels call things.

namespace kerf {

QString nameOf(JointType type);
QString nameOf(const Layer& layer);

/// Its own name, or else what it is.
QString nameOf(const Body& body);
QString nameOf(const Joint& joint);
QString nameOf(const Marker& marker);
QString nameOf(const Image& image);
QString nameOf(const Instance& instance);
/// For an object of any kind, also one that is gone.
QString nameOf(const Level& level, const Id& id);

} // namespace kerf
