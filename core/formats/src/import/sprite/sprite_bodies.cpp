#include "import/sprite/sprite_bodies.h"

#include "export/picture/painting.h"
#include "import/common/shapes.h"

#include <kerf/cutting/enclosing.h>
#include <kerf/formats/images.h>
#include <kerf/geometry/cut.h>
#include <kerf/level/edit/extent.h>

#include <numbers>

namespace kerf {
namespace {

// A body in the making. It is measured in pixels of the level, with y up.
struct TracedSprite {
    const SpriteFrame* frame = nullptr;
    std::vector<Polygon> polygons;
    std::optional<Circle> circle; ///< Stands for the polygons.
    std::string suffix;           ///< Of its name and key.
};

Vec2 yUp(Vec2 pixel)
{
    return {pixel.x, -pixel.y};
}

Vec2 sidesOf(QSizeF size)
{
    return {size.width(), size.height()};
}

Box extentOf(const TracedSprite& sprite)
{
    if (sprite.circle)
        return Box{sprite.circle->center, sprite.circle->center}.grown(sprite.circle->radius);
    Box box;
    for (const Polygon& polygon : sprite.polygons)
        box.add(bounds(polygon.outline));
    return box;
}

Box extentOf(const SpriteFrame& frame)
{
    const Vec2 size = sidesOf(frame.isRotated ? frame.area.size().transposed() : frame.area.size());
    return bounds(Ring{yUp(frame.corner), yUp(frame.corner + size)});
}

QImage uprightImageOf(const SpriteFrame& frame)
{
    QImage image = frame.area == frame.sheet.rect() ? frame.sheet : frame.sheet.copy(frame.area);
    if (!frame.stencil.isEmpty()) {
        QImage own = blankImage(image.size());
        QPainter painter(&own);
        painter.fillPath(frame.stencil.translated(-frame.area.topLeft()), image);
        painter.end();
        image = own;
    }
    return frame.isRotated ? image.transformed(QTransform().rotate(-90)) : image;
}

AlphaMap alphaOf(QImage image)
{
    image.convertTo(QImage::Format_Alpha8);
    AlphaMap map{image.width(), image.height()};
    map.alpha.reserve(static_cast<size_t>(map.width) * map.height);
    for (int y = 0; y < map.height; ++y)
        map.alpha.insert(map.alpha.end(), image.constScanLine(y), image.constScanLine(y) + map.width);
    return map;
}

// How far the box reaches past the frame.
double overhangOf(const Box& box, const SpriteFrame& frame)
{
    const Box own = extentOf(frame);
    return std::max({own.min.x - box.min.x, own.min.y - box.min.y, box.max.x - own.max.x, box.max.y - own.max.y});
}

void fit(TracedSprite& sprite, SpriteShape shape)
{
    if (shape == SpriteShape::Hull) {
        sprite.polygons = {hullAround(sprite.polygons)};
    } else if (shape == SpriteShape::Box) {
        sprite.polygons = {{cornersOf(extentOf(sprite))}};
    } else if (shape == SpriteShape::Circle) {
        const EnclosingCircle around = smallestCircleAround(sprite.polygons);
        Circle& circle = sprite.circle.emplace(Circle{around.center, around.radius});
        // The corners of a ball's pixels stick out a little, and it still fills just its frame.
        if (const double overhang = overhangOf(extentOf(sprite), *sprite.frame);
            overhang > 0 && overhang < std::min(1.0, circle.radius / 8))
            circle.radius -= overhang;
    }
}

std::vector<TracedSprite> traceFrames(const std::vector<SpriteFrame>& frames, bool areCells, LevelBuilder& builder)
{
    // Frames may overlap, so a few lines could ask for any number of pixels.
    Budget pixels{8 * mostImagePixels, Message::tr("the frames have more than the limit of %1 million pixels"),
                  1'000'000};
    for (const SpriteFrame& frame : frames)
        pixels.spend(qint64{frame.area.width()} * frame.area.height());
    const ImportOptions& options = builder.options();
    TraceSettings trace = options.trace;
    // A thinned outline may miss the outermost pixels, and these two have few vertices anyway.
    if (options.spriteShape == SpriteShape::Box || options.spriteShape == SpriteShape::Circle)
        trace.tolerance = 0;
    std::vector<TracedSprite> sprites;
    // Simple shapes and joining leave fewer than are traced, so this is more than a level may have.
    Budget vertices{2'000'000,
                    Message::tr("the outlines have more than the limit of %1 vertices; try a larger tolerance")};
    for (size_t i = 0; i < frames.size(); ++i) {
        const SpriteFrame& frame = frames[i];
        const auto share = [&](size_t done) { return static_cast<double>(done) / static_cast<double>(frames.size()); };
        std::vector<Polygon> islands =
            traceImage(alphaOf(uprightImageOf(frame)), trace, builder.progress().part(share(i), share(i + 1)));
        for (Polygon& island : islands) {
            vertices.spend(vertexCount(island));
            island = translated(std::move(island), yUp(frame.corner));
        }
        if (options.splitIslands && islands.size() > 1) {
            for (size_t n = 0; n < islands.size(); ++n)
                sprites.push_back({&frame, {std::move(islands[n])}, {}, '.' + std::to_string(n + 1)});
        } else if (!islands.empty()) {
            sprites.push_back({&frame, std::move(islands)});
        } else if (!areCells && frames.size() > 1) {
            builder.leftOut(Message::tr("frames without a solid pixel"), nameOr(frame.name, {}));
        }
    }
    if (sprites.empty())
        throw Error(Message::tr("no pixel has an alpha of %1 or more").arg(options.trace.threshold));
    return sprites;
}

// Each island belongs to the first cell that has a part of it.
std::vector<TracedSprite> joinedCells(const std::vector<TracedSprite>& cells, Vec2 grid, ImportBudget& budget)
{
    std::vector<Polygon> polygons;
    std::map<Vec2, const SpriteFrame*> frameAt;
    for (const TracedSprite& cell : cells) {
        polygons.insert(polygons.end(), cell.polygons.begin(), cell.polygons.end());
        frameAt[cell.frame->corner] = cell.frame;
    }
    std::vector<TracedSprite> islands;
    std::map<const SpriteFrame*, int> counts;
    for (Polygon& island : joined(polygons, budget)) {
        const Vec2 top =
            yUp(*std::ranges::min_element(island.outline, {}, [](Vec2 p) { return std::pair(-p.y, p.x); }));
        const auto found = frameAt.find({std::floor(top.x / grid.x) * grid.x, std::floor(top.y / grid.y) * grid.y});
        const SpriteFrame* frame = found == frameAt.end() ? cells.front().frame : found->second;
        const int count = ++counts[frame];
        islands.push_back({frame, {std::move(island)}, {}, count > 1 ? '.' + std::to_string(count) : ""});
    }
    std::ranges::stable_sort(islands, {}, &TracedSprite::frame);
    return islands;
}

// In pixels of the level.
Texture textureFor(const TracedSprite& sprite, LevelBuilder& builder)
{
    const SpriteFrame& frame = *sprite.frame;
    const double overhang = sprite.circle ? overhangOf(extentOf(sprite), frame) : 0;
    if (overhang > 1e-6 || !frame.stencil.isEmpty()) {
        // The sheet would show the neighbors there, so the sprite gets a picture of its own with a clear margin.
        const int margin = static_cast<int>(std::ceil(std::max(overhang, 0.0)));
        const QImage own = uprightImageOf(frame);
        const QRect area = own.rect().adjusted(-margin, -margin, margin, margin);
        if (qint64{area.width()} * area.height() > mostImagePixels)
            throw Error(Message::tr("the picture is too large for a circle around it"));
        return {builder.addPicture(frame.name, own.copy(area)), {extentOf(frame).center()}, sidesOf(area.size())};
    }
    const Vec2 size = sidesOf(frame.sheet.size());
    const Vec2 middle = size / 2 - Vec2{1.0 * frame.area.x(), 1.0 * frame.area.y()};
    if (!frame.isRotated)
        return {frame.file, {yUp(frame.corner + middle)}, size};
    return {
        frame.file, {yUp(frame.corner + Vec2{middle.y, frame.area.width() - middle.x}), std::numbers::pi / 2}, size};
}

void addSprite(TracedSprite sprite, double pixelSize, const Message& place, LevelBuilder& builder)
{
    const SpriteFrame& frame = *sprite.frame;
    const Vec2 origin = yUp(frame.pivot.value_or(Vec2()));
    const auto toBody = [&](Vec2 point) { return (point - origin) * pixelSize; };
    Body body;
    body.id = builder.idFor((sprite.suffix.empty() ? "" : "~") + frame.key + sprite.suffix);
    body.name = frame.name + sprite.suffix;
    body.pose.position = origin * pixelSize;
    Texture& texture = body.texture.emplace(textureFor(sprite, builder));
    texture.pose.position = toBody(texture.pose.position);
    texture.size = texture.size * pixelSize;
    for (Polygon& polygon : sprite.polygons) {
        forEachRing(polygon, [&](Ring& ring) { std::ranges::transform(ring, ring.begin(), toBody); });
        requireWithinReach(polygon.outline);
        body.shapes.push_back(shapeOf(std::move(polygon)));
    }
    if (sprite.circle)
        body.shapes = {shapeOf(Circle{toBody(sprite.circle->center), sprite.circle->radius * pixelSize})};
    // The builder keeps a body with an origin of its own even if nothing is left of it.
    const auto isSolid = [](const Shape& shape) {
        return shape.circle() ? shape.circle()->radius > 0.001 : !isSliver(*shape.polygon());
    };
    const bool keepsOrigin = frame.pivot && std::ranges::any_of(body.shapes, isSolid);
    builder.addBody(std::move(body), keepsOrigin ? BodyPlacement::AsIs : BodyPlacement::Centered, place);
}

} // namespace

void addSpriteBodies(const std::vector<SpriteFrame>& frames, std::optional<Vec2> grid, LevelBuilder& builder)
{
    const ImportOptions& options = builder.options();
    std::vector<TracedSprite> sprites = traceFrames(frames, grid.has_value(), builder);
    for (TracedSprite& sprite : sprites)
        fit(sprite, options.spriteShape);
    if (options.joinShapes && grid && options.spriteShape != SpriteShape::Circle)
        sprites = joinedCells(sprites, *grid, builder.budget());
    double widest = 0;
    for (const TracedSprite& sprite : sprites)
        widest = std::max(widest, extentOf(sprite).size().x);
    const double pixelSize = options.spriteWidth ? *options.spriteWidth / widest : builder.pixelSize();
    for (TracedSprite& sprite : sprites) {
        builder.progress().report(1, 1);
        const Message place = sprites.size() > 1 ? nameOr(sprite.frame->name + sprite.suffix, {}) : Message();
        addSprite(std::move(sprite), pixelSize, place, builder);
    }
}

} // namespace kerf
