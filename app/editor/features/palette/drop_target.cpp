#include "drop_target.h"

#include "canvas/marks.h"
#include "shell.h"

#include <kerf/level/body_geometry.h>

#include <QPainter>

namespace kerf {

std::shared_ptr<const Body> dropTargetAt(const Context& context, Vec2 point)
{
    // A chain has no inside, so it needs a little reach.
    for (const Id& id : context.scene.objectsAt(point, context.canvas.view().toMeters(2))) {
        const Level& level = context.document.level();
        if (level.instances.find(id))
            break;
        if (auto body = level.bodies.find(id); body && !body->shapes.empty())
            return body;
    }
    return nullptr;
}

void paintDropTarget(QPainter& painter, const View& view, const Context& context, const Body& body, QPointF pointer,
                     const QString& effect)
{
    const Colors& colors = context.theme.colors();
    const QTransform toScreen = view.transform(body.pose);
    painter.setPen(QPen(colors.accent, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(withAlpha(colors.accent, 0.2));
    for (const Shape& shape : body.shapes) {
        if (const std::optional<Polygon> outline = outlineOf(shape))
            painter.drawPath(toScreen.map(toPath(*outline)));
        else
            painter.drawPolyline(toScreen.map(toPolygon(shape.chain()->points)));
    }
    drawReadout(painter, view, pointer, effect, colors);
}

} // namespace kerf
