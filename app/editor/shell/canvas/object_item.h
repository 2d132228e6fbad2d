#pragma once

#include <kerf/geometry/measure.h>
#include <kerf/level/object.h>

#include <QGraphicsItem>

#include <memory>

namespace kerf {

struct PaintStyle;

/// Shows one object of the level. LevelScene makes, replaces, hides and orders these.
class ObjectItem : public QGraphicsItem {
public:
    /// An item may paint, and be hit, this many pixels outside its bounds. That is room for a glyph of fixed size.
    static constexpr double margin = 24;

    /// `bounds` are in the item's frame, which `pose` puts in the world.
    ObjectItem(std::shared_ptr<const Object> object, const Box& bounds, const Pose& pose = {});

    const Object& object() const { return *m_object; }
    const Pose& pose() const { return m_pose; }

    /// The painter maps the item's frame, with y up, to the screen. It is not restored between items: set pen and
    /// brush, and undo any other change.
    virtual void draw(QPainter& painter, const PaintStyle& style) const = 0;
    /// Whether a click at this point of the world takes the object. `reach` is in meters.
    virtual bool isHit(Vec2 point, double reach) const = 0;
    /// Whether a selection box takes the object. By default, if it overlaps the bounds.
    virtual bool touches(const Box& box) const;
    /// Items of a greater depth are drawn later, whatever their layer. Bodies have 0.
    virtual int depth() const { return 0; }

    QRectF boundingRect() const final { return m_bounds; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) final;

protected:
    void setObject(std::shared_ptr<const Object> object, const Box& bounds, const Pose& pose);

private:
    friend class LevelScene;

    std::shared_ptr<const Object> m_object;
    QRectF m_bounds;
    Pose m_pose;
    int m_layerRank = 0;
    bool m_isLocked = false;
    bool m_isSelected = false;
};

} // namespace kerf
