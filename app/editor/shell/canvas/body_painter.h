#pragma once

#include <kerf/runtime/body.h>

#include <QColor>
#include <QPainterPath>

#include <memory>

namespace kerf {

class Picture;
struct Body;
struct Colors;
struct Level;

struct PaintStyle {
    const Colors& colors;
    double scale = 1; ///< Pixels per meter.
    bool selected = false;
    bool outlinesTextures = true; ///< Without outlines and seams, a textured body looks as it will in the game.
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
    /// Fills in place of the materials' colors. The picture is that of the texture's file.
    void setTexture(std::shared_ptr<const Picture> picture, const Texture& texture);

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
    std::shared_ptr<const Picture> m_picture;
    Texture m_texture;
};

} // namespace kerf
