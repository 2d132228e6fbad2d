#pragma once

#include <kerf/runtime/body.h>

#include <QColor>
#include <QPainterPath>

#include <functional>
#include <memory>

namespace kerf {

class Picture;
class StripPainter;
struct Body;
struct Colors;
struct Level;
struct Strip;

struct PaintStyle {
    const Colors& colors;
    double scale = 1; ///< Pixels per meter.
    bool selected = false;
    bool outlinesTextures = true; ///< Without outlines and seams, a textured body looks as it will in the game.
};

/// What fills an area in place of its material's color.
struct Skin {
    std::shared_ptr<const Picture> picture; ///< Of the texture's file. Null for none.
    Texture texture;
};

/// Gives the picture of a path as the level stores it, and never null.
using PictureFinder = std::function<std::shared_ptr<const Picture>(const std::string&)>;

Skin skinOf(const std::optional<Texture>& texture, const PictureFinder& pictures);

/// A body's looks, prepared once and painted many times. Everything is in the body's frame.
class BodyPainter {
public:
    explicit BodyPainter(BodyType type = BodyType::Dynamic) : m_type(type) {}
    /// Without `pictures`, it has no textures and no edge art.
    BodyPainter(const Level& level, const Body& body, const PictureFinder& pictures = {});

    void add(const Polygon& polygon, const Material& material, bool sensor = false, const Skin& skin = {});
    void add(const Circle& circle, const Material& material, bool sensor = false, const Skin& skin = {});
    void add(const Chain& chain, const Material& material, bool sensor = false);
    /// Edge art, over the areas and their seams. The picture is that of the strip's file.
    void add(const Strip& strip, std::shared_ptr<const Picture> picture);
    /// Outlines a piece faintly, over the areas.
    void addSeams(const Polygon& piece);

    /// Whether it must be made anew when the body turns, since its edge art is chosen by slope.
    bool dependsOnAngle() const { return m_dependsOnAngle; }
    /// Of the edge art, which may reach past the shapes.
    QRectF artBounds() const;
    /// An opaque color that stands out from the body, in either theme.
    QColor crackColor(const Colors& colors) const;

    /// The painter's transform must map the body's frame to the screen.
    void paint(QPainter& painter, const PaintStyle& style) const;

private:
    struct Area {
        QPainterPath path;
        QColor color;
        bool sensor = false;
        Skin skin;
    };
    struct Line {
        QPolygonF points;
        QColor color;
        bool sensor = false;
        bool hasArt = false; ///< Then it shows as a line only while it is selected.
    };
    struct Trim {
        std::shared_ptr<const StripPainter> mesh;
        std::shared_ptr<const Picture> picture;
    };

    QColor fillFor(const QColor& own, const Colors& colors) const;
    void paintFills(QPainter& painter, const PaintStyle& style) const;
    void paintSeams(QPainter& painter, const PaintStyle& style) const;
    bool paintArt(QPainter& painter, const PaintStyle& style) const;
    void paintOutlines(QPainter& painter, const PaintStyle& style, bool showsArt) const;
    void paintChains(QPainter& painter, const PaintStyle& style, bool showsArt) const;

    BodyType m_type;
    std::vector<Area> m_areas;
    std::vector<Line> m_chains;
    std::vector<Trim> m_trims;
    QList<QLineF> m_seams;
    QList<QLineF> m_spokes;
    double m_seamLength = 0;
    bool m_dependsOnAngle = false;
};

} // namespace kerf
