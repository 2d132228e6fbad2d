#include "frame_painter.h"

#include "canvas/long_strokes.h"
#include "canvas/view.h"
#include "images/image_store.h"
#include "images/picture.h"
#include "theme/theme.h"

#include <kerf/geometry/circle.h>
#include <kerf/level/classes.h>

#include <QPainter>

#include <utility>

namespace kerf {
namespace {

// With more bodies than this in view, antialiasing costs more than it shows.
constexpr size_t mostSmoothBodies = 1500;

QList<QLineF> linesOf(const std::vector<Segment>& segments)
{
    QList<QLineF> lines;
    for (const Segment& segment : segments)
        lines.append({toPoint(segment.from), toPoint(segment.to)});
    return lines;
}

QPen hairline(const QColor& color, double width, const QPainter& painter)
{
    QPen pen(color, width * painter.device()->devicePixelRatioF(), Qt::SolidLine, Qt::RoundCap);
    pen.setCosmetic(true);
    return pen;
}

/// From the body's frame to the screen.
QTransform placementOn(const View& view, const PlayFrame::Entry& body)
{
    const Vec2 center = body.look->center;
    return view.transform(body.pose)
        .translate(center.x, center.y)
        .scale(body.scale, body.scale)
        .translate(-center.x, -center.y);
}

bool isInView(const PlayFrame::Entry& body, const Box& visible)
{
    const Box& own = body.look->bounds;
    return !own.isEmpty() && visible.grown(length(own.size()) / 2).contains(body.pose.toWorld(own.center()));
}

} // namespace

FramePainter::FramePainter(ImageStore& images, const Layout& layout, const Level& level) : m_images(images)
{
    for (const LayoutImage& image : layout.images) {
        if (image.body < 0)
            m_scenery.push_back(static_cast<const Sprite&>(image));
    }
    for (const LayoutMarker& placed : layout.markers) {
        const auto marker = std::make_shared<const Marker>(Marker{{}, placed.pose, placed.image});
        m_markers.push_back(
            std::make_unique<MarkerItem>(marker, images, layout.pixelsPerMeter, findClass(level, placed.className)));
    }
}

void FramePainter::paint(QPainter& painter, const View& view, const Colors& colors, const PlayFrame& frame,
                         const FrameStyle& style)
{
    if (std::exchange(m_isGameView, style.isGameView) != style.isGameView)
        m_painters.clear();
    const std::vector<PlacedImage> images = imagesOf(frame);
    const auto paintImages = [&](bool behind) {
        for (const auto& [sprite, carrier] : images) {
            if ((sprite->drawOrder < 0) != behind)
                continue;
            painter.setWorldTransform(toTransform(sprite->pose) *
                                      (carrier ? placementOn(view, *carrier) : view.transform()));
            drawSprite(painter, *pictureOf(sprite->file), *sprite, colors);
        }
    };
    painter.save();
    paintImages(true);
    paintBodies(painter, view, colors, frame, style);
    paintImages(false);
    if (!style.isGameView)
        paintMarkers(painter, view, colors);
    painter.setWorldTransform(view.transform());
    painter.setPen(hairline(colors.faintInk, 1.5, painter));
    for (const QLineF& rope : linesOf(frame.ropes)) {
        const LongStrokes guard(painter, rope.length() * view.scale);
        painter.drawLine(rope);
    }
    painter.setBrush(colors.plate);
    for (const Vec2 pin : frame.pins) {
        if (!style.isGameView && view.visible().contains(pin))
            painter.drawEllipse(toPoint(pin), view.toMeters(2.5), view.toMeters(2.5));
    }
    painter.restore();
}

std::vector<FramePainter::PlacedImage> FramePainter::imagesOf(const PlayFrame& frame) const
{
    std::vector<PlacedImage> images;
    for (const Sprite& sprite : m_scenery)
        images.push_back({&sprite});
    for (const PlayFrame::Entry& body : frame.bodies) {
        for (const Sprite& sprite : body.look->images)
            images.push_back({&sprite, &body});
    }
    std::ranges::stable_sort(images, {}, [](const PlacedImage& image) { return image.sprite->drawOrder; });
    return images;
}

void FramePainter::paintBodies(QPainter& painter, const View& view, const Colors& colors, const PlayFrame& frame,
                               const FrameStyle& style)
{
    // The painters of bodies that are gone would pile up.
    if (m_painters.size() > 2 * frame.bodies.size())
        m_painters.clear();
    std::vector<const PlayFrame::Entry*> shown;
    const Box visible = view.visible();
    for (const PlayFrame::Entry& body : frame.bodies) {
        if (isInView(body, visible))
            shown.push_back(&body);
    }
    painter.setRenderHint(QPainter::Antialiasing, shown.size() <= mostSmoothBodies);
    for (const PlayFrame::Entry* body : shown) {
        painter.setWorldTransform(placementOn(view, *body));
        const LongStrokes guard(painter, length(body->look->bounds.size()) * view.scale);
        const BodyPainter& looks = painterFor(*body);
        looks.paint(painter, {.colors = colors,
                              .scale = view.scale,
                              .selected = style.isSelected && style.isSelected(*body->look),
                              .outlinesTextures = false});
        if (body->cracks) {
            painter.setPen(hairline(withAlpha(looks.crackColor(colors), 0.85), 1.6, painter));
            painter.drawLines(linesOf(*body->cracks));
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
}

void FramePainter::paintMarkers(QPainter& painter, const View& view, const Colors& colors) const
{
    for (const auto& marker : m_markers) {
        const double reach = length(toBox(marker->boundingRect()).size()) / 2 + view.toMeters(ObjectItem::margin);
        if (!view.visible().grown(reach).contains(marker->pose().position))
            continue;
        painter.setWorldTransform(view.transform(marker->pose()));
        marker->draw(painter, {colors, view.scale});
    }
}

const BodyPainter& FramePainter::painterFor(const PlayFrame::Entry& body)
{
    const BodyLook& look = *body.look;
    const auto [entry, isNew] = m_painters.try_emplace(body.look, look.type);
    BodyPainter& painter = entry->second;
    if (!isNew)
        return painter;
    const PictureFinder pictures = std::bind_front(&FramePainter::pictureOf, this);
    for (const auto& [surface, polygon, texture] : look.areas) {
        if (!m_isGameView || !surface.sensor || texture)
            painter.add(polygon, surface.material, surface.sensor, skinOf(texture, pictures));
    }
    for (const Polygon& piece : look.pieces) {
        if (!m_isGameView)
            painter.addSeams(piece);
    }
    for (const LayoutCircle& circle : look.circles) {
        if (!m_isGameView || circle.texture)
            painter.add(circle, circle.material, circle.sensor, skinOf(circle.texture, pictures));
        else if (!circle.sensor)
            painter.add(circleOutline(circle.center, circle.radius), circle.material);
    }
    for (const LayoutChain& chain : look.chains) {
        if (!m_isGameView || !chain.sensor)
            painter.add(chain, chain.material, chain.sensor);
    }
    for (const Strip& strip : look.strips)
        painter.add(strip, pictureOf(strip.file));
    return painter;
}

const std::shared_ptr<const Picture>& FramePainter::pictureOf(const std::string& file)
{
    std::shared_ptr<const Picture>& picture = m_pictures[file];
    if (!picture)
        picture = m_images.find(file);
    return picture;
}

} // namespace kerf
