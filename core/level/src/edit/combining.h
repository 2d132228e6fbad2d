#pragma once

#include "edit/refit.h"

#include <kerf/level/level.h>

#include <functional>

// What uniting, subtracting and intersecting bodies have in common.

namespace kerf {

using Bodies = std::vector<std::shared_ptr<const Body>>;
using Region = std::vector<Polygon>;
using Clip = std::function<Region(const Region&)>;

/// In square meters. Less is rounding along a shared border.
inline constexpr double leastAreaChange = 1e-9;

/// Throws an Error if fewer than two of them exist.
Bodies twoOrMoreBottomFirst(const Level& level, const std::vector<Id>& ids);

/// The body with its points given in another frame. Nothing moves in the world.
Body inFrame(Body body, const Pose& frame);
Region regionIn(const Body& body, const Pose& frame);

/// Adds a copy of `model` for each part. The first keeps the model's id.
void appendParts(std::vector<Shape>& shapes, Shape model, Region parts, IdSource& ids, ShapeOrigins& origins);

/// Returns whether any shape has changed. Slivers, which Box2D could not hold, are dropped.
bool clipShapes(std::vector<Shape>& shapes, const Clip& clip, IdSource& ids, ShapeOrigins& origins);

/// Adds the other's steps, anchors, bond edits and painted regions, but not its pieces.
void appendEdits(Breakable& breakable, const Breakable& other);

/// The leader, with all that it inherits from the other parts.
Body successorOf(const Body& leader, const Bodies& parts, std::vector<Message>& conflicts);

/// Puts `whole` in the place of the parts, one of which has its id, and hands it what hung on them. A joint between two
/// of the parts is removed, and a sentence in `conflicts` says so.
void replaceParts(Level& level, const Bodies& parts, const Body& whole, std::vector<Message>& conflicts);

template <class T>
void append(std::vector<T>& list, const std::vector<T>& more)
{
    list.insert(list.end(), more.begin(), more.end());
}

} // namespace kerf
