#include "frames/frame_picture.h"

#include "export/picture/painting.h"
#include "export/picture/picture_plan.h"

namespace kerf {
namespace {

constexpr QSize frameSize(960, 540);

QPen framePen(const QColor& color, double pixels)
{
    QPen pen(color, pixels, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    pen.setCosmetic(true);
    return pen;
}

QTransform carrierOf(const PlayFrame::Entry& body)
{
    const Vec2 center = body.look->center;
    return transformOf(body.pose)
        .translate(center.x, center.y)
        .scale(body.scale, body.scale)
        .translate(-center.x, -center.y);
}

class PlayFramePainter {
public:
    PlayFramePainter(QImage& canvas, const Box& view, ImageFiles& images) : m_painter(&canvas), m_images(images)
    {
        const double scale = std::min(canvas.width() / view.size().x, canvas.height() / view.size().y);
        m_toPixels.translate(canvas.width() / 2.0, canvas.height() / 2.0).scale(scale, -scale);
        m_toPixels.translate(-view.center().x, -view.center().y);
        m_painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    }

    void paint(const PlayFrame& frame, const Layout& layout)
    {
        paintImages(frame, layout, true);
        for (const PlayFrame::Entry& body : frame.bodies)
            paintBody(body);
        paintImages(frame, layout, false);
        m_painter.setTransform(m_toPixels);
        strokeLines(frame.ropes, framePen(QColor(pictureStyle::ink).lighter(300), 1.5));
        m_painter.resetTransform();
        m_painter.setBrush(QColor(pictureStyle::background));
        for (const Vec2 pin : frame.pins)
            m_painter.drawEllipse(m_toPixels.map(pointOf(pin)), pictureStyle::dotRadius, pictureStyle::dotRadius);
    }

private:
    void strokeLines(const std::vector<Segment>& lines, const QPen& pen)
    {
        m_painter.setPen(pen);
        for (const Segment& line : lines)
            m_painter.drawLine(pointOf(line.from), pointOf(line.to));
    }

    void paintImages(const PlayFrame& frame, const Layout& layout, bool isBehind)
    {
        std::vector<std::pair<const Sprite*, QTransform>> sprites;
        for (const LayoutImage& image : layout.images) {
            if (image.body < 0)
                sprites.emplace_back(&image, QTransform());
        }
        for (const PlayFrame::Entry& body : frame.bodies) {
            for (const Sprite& sprite : body.look->images)
                sprites.emplace_back(&sprite, carrierOf(body));
        }
        std::ranges::stable_sort(sprites, {}, [](const auto& placed) { return placed.first->drawOrder; });
        for (const auto& [sprite, carrier] : sprites) {
            if ((sprite->drawOrder < 0) == isBehind)
                paintSprite(m_painter, *sprite, carrier * m_toPixels, m_images);
        }
    }

    void paintBody(const PlayFrame::Entry& body)
    {
        const BodyLook& look = *body.look;
        m_painter.setTransform(carrierOf(body) * m_toPixels);
        QColor edge;
        const auto paintArea = [&](const QPainterPath& area, const Surface& surface,
                                   const std::optional<Texture>& texture) {
            const QColor fill = fillOf(look.type, surface);
            paintSurface(m_painter, area, area, texture ? &*texture : nullptr, fill, m_images);
            if (texture)
                return;
            edge = fill.darker().rgb();
            m_painter.strokePath(area, framePen(edge, 1));
        };
        for (const BodyLook::Area& area : look.areas)
            paintArea(pathOf(area.polygon), area.surface, area.texture);
        for (const LayoutCircle& circle : look.circles) {
            paintArea(pathOf(circle), circle, circle.texture);
            if (!circle.texture)
                strokeLines({{circle.center, circle.center + Vec2{circle.radius, 0}}}, framePen(edge, 1));
        }
        // Seams show only on plain colors.
        if (std::ranges::none_of(look.areas, [](const BodyLook::Area& area) { return area.texture.has_value(); })) {
            edge.setAlpha(45);
            for (const Polygon& piece : look.pieces)
                m_painter.strokePath(pathOf(piece), framePen(edge, 1));
        }
        paintStrips(m_painter, look.strips, m_images);
        for (const LayoutChain& chain : look.chains) {
            strokeLines(chain.loop ? edgesOf({chain.points}) : segmentsOf(chain.points),
                        framePen(fillOf(look.type, chain).darker().rgb(), 2));
        }
        if (body.cracks)
            strokeLines(*body.cracks, framePen(pictureStyle::ink, 1.6));
    }

    QPainter m_painter;
    QTransform m_toPixels;
    ImageFiles& m_images;
};

} // namespace

QImage pictureOfFrame(const PlayFrame& frame, const Box& view, const Layout& layout, ImageFiles& images)
{
    QImage canvas = blankImage(frameSize, QImage::Format_RGB32);
    canvas.fill(pictureStyle::background);
    PlayFramePainter(canvas, view, images).paint(frame, layout);
    return canvas;
}

} // namespace kerf
