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
            const QImage image = (sprite->drawOrder < 0) == isBehind ? m_images.partFor(*sprite) : QImage();
            if (image.isNull())
                continue;
            m_painter.setTransform(placementOf(image.size(), sprite->pose, sprite->size) * carrier * m_toPixels);
            m_painter.setOpacity(sprite->opacity);
            m_painter.drawImage(0, 0, image);
        }
        m_painter.setOpacity(1);
    }

    void paintBody(const PlayFrame::Entry& body)
    {
        const BodyLook& look = *body.look;
        m_painter.setTransform(carrierOf(body) * m_toPixels);
        LayoutBody style;
        style.type = look.type;
        style.texture = look.texture;
        QColor edge;
        const auto paintArea = [&](const QPainterPath& area, const Surface& surface) {
            paintSurface(m_painter, area, area, style, surface, m_images);
            edge = fillOf(style, surface).darker().rgb();
            if (!look.texture)
                m_painter.strokePath(area, framePen(edge, 1));
        };
        for (const BodyLook::Area& area : look.areas)
            paintArea(pathOf(area.polygon), area.surface);
        for (const LayoutCircle& circle : look.circles) {
            paintArea(pathOf(circle), circle);
            if (!look.texture)
                strokeLines({{circle.center, circle.center + Vec2{circle.radius, 0}}}, framePen(edge, 1));
        }
        edge.setAlpha(45);
        for (const Polygon& piece : look.pieces) {
            if (!look.texture)
                m_painter.strokePath(pathOf(piece), framePen(edge, 1));
        }
        for (const LayoutChain& chain : look.chains) {
            strokeLines(chain.loop ? edgesOf({chain.points}) : segmentsOf(chain.points),
                        framePen(fillOf(style, chain).darker().rgb(), 2));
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
