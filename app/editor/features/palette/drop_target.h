#pragma once

#include <kerf/geometry/vec2.h>

#include <QPointF>
#include <QString>

#include <memory>

class QPainter;

namespace kerf {

struct Body;
struct Context;
struct View;

/// The topmost body that can be edited and holds this point of the world, or null.
std::shared_ptr<const Body> dropTargetAt(const Context& context, Vec2 point);

/// Marks the body, and says beside the pointer what a drop would do to it.
void paintDropTarget(QPainter& painter, const View& view, const Context& context, const Body& body, QPointF pointer,
                     const QString& effect);

} // namespace kerf
