#include "canvas/object_item.h"

#include "canvas/body_painter.h"
#include "canvas/level_scene.h"
#include "canvas/view.h"

#include <QPainter>

namespace kerf {

ObjectItem::ObjectItem(std::shared_ptr<const Object> object, const Box& bounds, const Pose& pose)
{
    setObject(std::move(object), bounds, pose);
}

void ObjectItem::setObject(std::shared_ptr<const Object> object, const Box& bounds, const Pose& pose)
{
    m_object = std::move(object);
    // The scene's index passes over a rectangle without area.
    if (const QRectF rect = toRect(bounds.grown(1e-6)); rect != m_bounds) {
        prepareGeometryChange();
        m_bounds = rect;
    }
    m_pose = pose;
    setTransform(toTransform(pose));
    update();
}

bool ObjectItem::touches(const Box& box) const
{
    return box.overlaps(toBox(sceneBoundingRect()));
}

void ObjectItem::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*)
{
    const double scale = std::sqrt(std::abs(painter->worldTransform().determinant()));
    draw(*painter, {static_cast<LevelScene*>(scene())->colors(), scale, m_isSelected});
}

} // namespace kerf
