#include "canvas/body_painter.h"

#include "canvas/view.h"
#include "images/picture.h"
#include "theme/theme.h"

#include <kerf/base/error.h>
#include <kerf/cutting/booleans.h>
#include <kerf/formats/strip_painter.h>
#include <kerf/layout/strips.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/named_materials.h>
#include <kerf/level/play/body_look.h>

#include <QPainter>

namespace kerf {
namespace {

// In pixels.
constexpr double shortestSeam = 2.5;
constexpr double shortestWideSeam = 16;
constexpr double smallestTextured = 8; // Width and height together.
constexpr double thinnestArt = 1.25;
constexpr double tickLength = 6;
constexpr double tickSpacing = 16;
constexpr double mostTicksOnAnEdge = 400;

QPen screenPen(const QColor& color, double width)
{
    QPen pen(color, width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    pen.setCosmetic(true);
    return pen;
}

/// Whether its detail is finer than a wide pen, which is also many times slower than a hairline.
bool isFine(const QPainterPath& path, double scale)
{
    const QSizeF size = path.controlPointRect().size() * scale;
    return size.width() + size.height() < std::max(24, path.elementCount() / 2);
}

/// Whether the shape's pieces still cover all of it.
bool isWhole(const Shape& shape, const std::vector<const Polygon*>& pieces)
{
    if (!shape.polygon())
        return false;
    double covered = 0;
    for (const Polygon* piece : pieces)
        covered += area(*piece);
    return covered > area(*shape.polygon()) * (1 - 1e-7);
}

/// Short strokes on the side from which the chain stops things, which is the right of its direction.
QList<QLineF> ticksAlong(const QPolygonF& points, double scale)
{
    QList<QLineF> ticks;
    double next = tickSpacing / scale / 2;
    for (qsizetype i = 1; i < points.size(); ++i) {
        const Vec2 from = toVec2(points[i - 1]);
        const Vec2 along = toVec2(points[i]) - from;
        const double edge = length(along);
        while (next < edge) {
            const Vec2 foot = from + along * (next / edge);
            ticks.append({toPoint(foot), toPoint(foot - leftNormal(along) * (tickLength / scale / edge))});
            next += std::max(tickSpacing / scale, edge / mostTicksOnAnEdge);
        }
        next -= edge;
    }
    return ticks;
}

/// What is left of the shape, in one part if possible.
std::vector<Polygon> remainsOf(const Shape& shape, const std::vector<const Polygon*>& pieces, bool joins)
{
    if (pieces.size() > 1 && isWhole(shape, pieces))
        return {*shape.polygon()};
    std::vector<Polygon> parts(pieces.size());
    std::ranges::transform(pieces, parts.begin(), [](const Polygon* piece) { return *piece; });
    try {
        return joins && parts.size() > 1 ? united(parts) : parts;
    } catch (const Error&) {
        // Piece by piece, it only looks a little busier.
        return parts;
    }
}

Looks looksOfShapes(const Level& level, const Body& body)
{
    Looks looks;
    for (const Shape& shape : body.shapes) {
        if (looks.contains(shape.material.name))
            continue;
        if (const std::optional<ListedMaterial> listed = listedMaterial(level, shape.material.name))
            looks.emplace(listed->name, listed->look);
    }
    std::erase_if(looks, [](const auto& entry) { return entry.second == Look(); });
    return looks;
}

bool isReady(const Skin& skin)
{
    return skin.picture && skin.picture->state() == Picture::State::Ready;
}

/// The theme's ink or its background, whichever stands out more from the fill.
QColor contrastTo(const QColor& fill, const Colors& colors)
{
    const double seen = qGray(fill.rgb()) * fill.alphaF() + qGray(colors.background.rgb()) * (1 - fill.alphaF());
    // The ink is preferred, since the background would leave an outline unseen.
    return 2 * std::abs(seen - qGray(colors.ink.rgb())) > std::abs(seen - qGray(colors.background.rgb()))
               ? colors.ink
               : colors.background;
}

QColor edgeOf(const QColor& fill, const Colors& colors)
{
    return mixed(fill, contrastTo(fill, colors), 0.55);
}

} // namespace

Skin skinOf(const std::optional<Texture>& texture, const PictureFinder& pictures)
{
    return texture ? Skin{pictures(texture->file), *texture} : Skin();
}

BodyPainter::BodyPainter(const Level& level, const Body& body, const PictureFinder& pictures) : m_type(body.type)
{
    const Looks looks = pictures ? looksOfShapes(level, body) : Looks();
    const auto skinFor = [&](const Shape& shape) {
        return pictures ? skinOf(textureFor(body.texture, findLook(looks, shape)), pictures) : Skin();
    };
    // As much of the body as its edge art needs.
    LayoutBody solid;
    solid.pose = body.pose;
    std::map<const Shape*, std::vector<const Polygon*>> piecesOf;
    for (const auto& [shape, polygon] : solidsOf(body)) {
        if (polygon) {
            piecesOf[shape].push_back(polygon);
        } else if (const Circle* circle = shape->circle()) {
            add(*circle, materialOf(level, *shape), shape->sensor, skinFor(*shape));
            solid.circles.push_back({*shape, *circle});
        } else if (const Chain* chain = shape->chain()) {
            add(*chain, materialOf(level, *shape), shape->sensor);
            solid.chains.push_back({*shape, *chain});
        }
    }
    for (const auto& [shape, pieces] : piecesOf) {
        const Skin skin = skinFor(*shape);
        std::vector<Polygon> parts = remainsOf(*shape, pieces, skin.picture != nullptr);
        for (size_t i = 0; parts.size() < pieces.size() && i < pieces.size(); ++i)
            addSeams(*pieces[i]);
        for (Polygon& part : parts) {
            add(part, materialOf(level, *shape), shape->sensor, skin);
            if (!looks.empty())
                solid.pieces.push_back({*shape, std::move(part)});
        }
    }
    if (looks.empty())
        return;
    solid.edging = edgingOf(solid, looks).value_or(Edging());
    for (const Strip& strip : stripsOf(solid).value_or(std::vector<Strip>()))
        add(strip, pictures(strip.file));
    for (size_t i = 0; i < m_chains.size(); ++i)
        m_chains[i].hasArt = isCoveredByArt(solid, i);
    m_dependsOnAngle = std::ranges::any_of(looks, [](const auto& entry) {
        return entry.second.top != entry.second.side || entry.second.bottom != entry.second.side;
    });
}

void BodyPainter::add(const Polygon& polygon, const Material& material, bool sensor, const Skin& skin)
{
    m_areas.push_back({toPath(polygon), storedColor(material.color), sensor, skin});
}

void BodyPainter::add(const Circle& circle, const Material& material, bool sensor, const Skin& skin)
{
    QPainterPath path;
    path.addEllipse(toPoint(circle.center), circle.radius, circle.radius);
    m_areas.push_back({path, storedColor(material.color), sensor, skin});
    // A texture shows by itself how the circle is turned.
    if (!skin.picture)
        m_spokes.append({toPoint(circle.center), toPoint(circle.center + Vec2{circle.radius, 0})});
}

void BodyPainter::add(const Chain& chain, const Material& material, bool sensor)
{
    QPolygonF points = toPolygon(chain.points);
    if (chain.loop && !chain.points.empty())
        points.append(toPoint(chain.points.front()));
    m_chains.push_back({points, storedColor(material.color), sensor});
}

void BodyPainter::add(const Strip& strip, std::shared_ptr<const Picture> picture)
{
    m_trims.push_back({std::make_shared<const StripPainter>(strip.mesh), std::move(picture)});
}

void BodyPainter::addSeams(const Polygon& piece)
{
    for (const Segment& edge : edgesOf(piece)) {
        // The neighbor has the same edge the other way round.
        if (edge.from < edge.to) {
            m_seams.append({toPoint(edge.from), toPoint(edge.to)});
            m_seamLength = std::max(m_seamLength, distance(edge.from, edge.to));
        }
    }
}

QRectF BodyPainter::artBounds() const
{
    QRectF box;
    for (const Trim& trim : m_trims)
        box |= trim.mesh->bounds();
    return box;
}

QColor BodyPainter::fillFor(const QColor& own, const Colors& colors) const
{
    if (own.isValid())
        return own;
    if (m_type == BodyType::Dynamic)
        return colors.dynamicBody;
    return m_type == BodyType::Static ? colors.staticBody : colors.kinematicBody;
}

QColor BodyPainter::crackColor(const Colors& colors) const
{
    if (m_areas.empty())
        return colors.ink;
    const Area& part = m_areas.back();
    if (!isReady(part.skin))
        return contrastTo(fillFor(part.color, colors), colors);
    // On art, a crack is a shadow in either theme, unless there is too little light for one.
    const QColor mean = part.skin.picture->meanColor();
    const bool isOnDark = qGray(colors.background.rgb()) < 128;
    if ((part.skin.picture->isTranslucent() && isOnDark) || qGray(mean.rgb()) < 56)
        return Qt::white;
    return mean.darker(300).rgb();
}

void BodyPainter::paint(QPainter& painter, const PaintStyle& style) const
{
    paintFills(painter, style);
    paintSeams(painter, style);
    const bool showsArt = paintArt(painter, style);
    paintOutlines(painter, style, showsArt);
    paintChains(painter, style, showsArt);
}

// An area of one color gets its outline here too, which saves a pass over it.
void BodyPainter::paintFills(QPainter& painter, const PaintStyle& style) const
{
    const Colors& colors = style.colors;
    const double pixel = painter.device()->devicePixelRatioF();
    for (const Area& part : m_areas) {
        QColor fill = fillFor(part.color, colors);
        if (part.skin.picture) {
            const QSizeF size = part.path.controlPointRect().size() * style.scale;
            if (isReady(part.skin) && part.skin.texture.tiled && size.width() + size.height() < smallestTextured)
                painter.fillPath(part.path, part.skin.picture->meanColor());
            else
                drawTexture(painter, part.path, *part.skin.picture, part.skin.texture, fill, colors);
            continue;
        }
        const double width = isFine(part.path, style.scale) ? 1 : pixel * (style.selected ? 2 : 1);
        QPen pen = screenPen(style.selected ? colors.accent : edgeOf(fill, colors), width);
        if (style.selected)
            fill = withAlpha(mixed(fill, colors.accent, 0.22), fill.alphaF());
        if (part.sensor) {
            fill = withAlpha(fill, 0.25);
            pen.setStyle(Qt::DashLine);
        }
        painter.setPen(pen);
        painter.setBrush(fill);
        painter.drawPath(part.path);
    }
}

void BodyPainter::paintSeams(QPainter& painter, const PaintStyle& style) const
{
    const double longest = m_seamLength * style.scale;
    if (m_areas.empty() || (longest < shortestSeam && m_spokes.empty()))
        return;
    const Area& part = m_areas.back();
    QColor color = withAlpha(edgeOf(fillFor(part.color, style.colors), style.colors), 0.6);
    if (isReady(part.skin)) {
        if (!style.outlinesTextures)
            return;
        // Cracks belong to the look of glass. On other art they are only a hint, until the body is selected.
        const double resting = part.skin.picture->isTranslucent() ? 0.4 : 0.2;
        color = withAlpha(crackColor(style.colors), style.selected ? resting + 0.25 : resting);
    }
    painter.setPen(screenPen(color, longest >= shortestWideSeam ? painter.device()->devicePixelRatioF() : 1));
    painter.drawLines(m_seams);
    painter.drawLines(m_spokes);
}

// Returns whether there is edge art, and all of it shows.
bool BodyPainter::paintArt(QPainter& painter, const PaintStyle& style) const
{
    bool showsAll = !m_trims.empty();
    for (const Trim& trim : m_trims) {
        const QSizeF extent = trim.mesh->bounds().size() * style.scale;
        if (trim.picture->state() == Picture::State::Ready && extent.width() + extent.height() >= smallestTextured &&
            trim.mesh->repeatSize().height() * style.scale >= thinnestArt)
            drawStrip(painter, *trim.mesh, *trim.picture);
        else
            showsAll = false;
    }
    return showsAll;
}

void BodyPainter::paintOutlines(QPainter& painter, const PaintStyle& style, bool showsArt) const
{
    const double pixel = painter.device()->devicePixelRatioF();
    for (const Area& part : m_areas) {
        const bool needsLine = !isReady(part.skin) || (style.outlinesTextures && (part.sensor || !showsArt));
        // The line that `paintFills` drew is now under the art.
        if (part.skin.picture ? !style.selected && !needsLine : !style.selected || m_trims.empty())
            continue;
        const QColor edge = edgeOf(fillFor(part.color, style.colors), style.colors);
        const QColor resting = isReady(part.skin) && !part.sensor ? withAlpha(edge, 0.45) : edge;
        QPen pen = screenPen(style.selected ? style.colors.accent : resting,
                             isFine(part.path, style.scale) ? 1 : pixel * (style.selected ? 2 : 1));
        if (part.sensor)
            pen.setStyle(Qt::DashLine);
        painter.strokePath(part.path, pen);
    }
}

void BodyPainter::paintChains(QPainter& painter, const PaintStyle& style, bool showsArt) const
{
    const double pixel = painter.device()->devicePixelRatioF();
    for (const Line& chain : m_chains) {
        if (chain.hasArt && showsArt && !style.selected)
            continue;
        const QColor own = chain.color.isValid() ? chain.color : style.colors.faintInk;
        const QColor color = style.selected ? style.colors.accent : own;
        QPen pen = screenPen(color, (chain.sensor ? 1 : 2) * pixel);
        if (chain.sensor)
            pen.setStyle(Qt::DashLine);
        painter.setPen(pen);
        painter.drawPolyline(chain.points);
        // The ticks mark the solid side, and a sensor has none.
        if (chain.sensor)
            continue;
        painter.setPen(screenPen(withAlpha(color, 0.7), pixel));
        painter.drawLines(ticksAlong(chain.points, style.scale));
    }
}

} // namespace kerf
