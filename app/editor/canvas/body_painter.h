#pragma once

#include <kerf/runtime/body.h>

#include <QBrush>
#include <QPainterPath>

namespace kerf {

struct Body;
struct Colors;
struct Level;

struct PaintStyle {
    const Colors& colors;
    double scale = 1; ///< Pixels per meter.
    bool selected = false;
};

/// A body's looks, prepared once and painted many times. Everything is in the body's frame.
class BodyPainter {
public:
    explicit BodyPainter(BodyType type = BodyType::Dynamic) : m_type(type) {}
    BodyPainter(const Level& level, const Body& body);

    void add(const Polygon& polygon, const Material& material, bool sensor = false);
    void add(const Circle& circle, const Material& material, bool sensor = false);
    void add(const Chain& chain, const Material& material);
    /// Outlines a piece faintly, over what was added.
    void addSeams(const Polygon& piece);
    /// Fills in place of the materials' colors. Its transform maps the image's pixels to the body's frame.
    void setTexture(const QBrush& texture) { m_texture = texture; }

    /// The painter's transform must map the body's frame to the screen.
    void paint(QPainter& painter, const PaintStyle& style) const;

private:
    struct Area {
        QPainterPath path;
        QColor color;
        bool sensor = false;
    };
    struct Line {
        QPolygonF points;
        QColor color;
    };

    QColor fillFor(const QColor& own, const Colors& colors) const;

    BodyType m_type;
    std::vector<Area> m_areas;
    std::vector<Line> m_chains;
    QList<QLineF> m_seams;
    QList<QLineF> m_spokes;
    double m_seamLength = 0;
    QBrush m_texture;
};

} // namespace kerf
