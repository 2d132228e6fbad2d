#include "canvas/body_painter.h"

#include "canvas/view.h"
#include "images/picture.h"
#include "theme/theme.h"

#include <kerf/level/body_geometry.h>

#include <QPainter>

namespace kerf {
namespace {

// In pixels.
constexpr double shortestSeam = 2.5;
constexpr double shortestWideSeam = 16;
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

} // namespace

BodyPainter::BodyPainter(const Level& level, const Body& body) : m_type(body.type)
{
    std::map<const Shape*, std::vector<const Polygon*>> piecesOf;
    for (const Solid& solid : solidsOf(body)) {
        if (solid.polygon)
            piecesOf[solid.shape].push_back(solid.polygon);
        else if (const Circle* circle = solid.shape->circle())
            add(*circle, materialOf(level, *solid.shape), solid.shape->sensor);
        else if (const Chain* chain = solid.shape->chain())
            add(*chain, materialOf(level, *solid.shape));
    }
    for (const auto& [shape, pieces] : piecesOf) {
        const Material& material = materialOf(level, *shape);
        const bool fillsAtOnce = pieces.size() > 1 && isWhole(*shape, pieces);
        if (fillsAtOnce)
            add(*shape->polygon(), material, shape->sensor);
        for (const Polygon* piece : pieces) {
            if (fillsAtOnce)
                addSeams(*piece);
            else
                add(*piece, material, shape->sensor);
        }
    }
}

void BodyPainter::add(const Polygon& polygon, const Material& material, bool sensor)
{
    m_areas.push_back({toPath(polygon), storedColor(material.color), sensor});
}

void BodyPainter::add(const Circle& circle, const Material& material, bool sensor)
{
    QPainterPath path;
    path.addEllipse(toPoint(circle.center), circle.radius, circle.radius);
    m_areas.push_back({path, storedColor(material.color), sensor});
    m_spokes.append({toPoint(circle.center), toPoint(circle.center + Vec2{circle.radius, 0})});
}

void BodyPainter::add(const Chain& chain, const Material& material)
{
    QPolygonF points = toPolygon(chain.points);
    if (chain.loop && !chain.points.empty())
        points.append(toPoint(chain.points.front()));
    m_chains.push_back({points, storedColor(material.color)});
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

void BodyPainter::setTexture(std::shared_ptr<const Picture> picture, const Texture& texture)
{
    m_picture = std::move(picture);
    m_texture = texture;
}

QColor BodyPainter::fillFor(const QColor& own, const Colors& colors) const
{
    if (own.isValid())
        return own;
    if (m_type == BodyType::Dynamic)
        return colors.dynamicBody;
    return m_type == BodyType::Static ? colors.staticBody : colors.kinematicBody;
}

void BodyPainter::paint(QPainter& painter, const PaintStyle& style) const
{
    const Colors& colors = style.colors;
    const double pixel = painter.device()->devicePixelRatioF();
    const bool hasLines = style.outlinesTextures || !m_picture || m_picture->state() != Picture::State::Ready;
    if (m_picture) {
        for (const Area& part : m_areas)
            drawTexture(painter, part.path, *m_picture, m_texture, fillFor(part.color, colors), colors);
    }
    QColor edge;
    for (const Area& part : m_areas) {
        QColor fill = fillFor(part.color, colors);
        edge = mixed(fill, colors.ink, 0.55);
        const double width = isFine(part.path, style.scale) ? 1 : pixel * (style.selected ? 2 : 1);
        QPen pen = screenPen(style.selected ? colors.accent : edge, width);
        if (style.selected)
            fill = withAlpha(mixed(fill, colors.accent, 0.22), fill.alphaF());
        if (part.sensor) {
            fill = withAlpha(fill, 0.25);
            pen.setStyle(Qt::DashLine);
        }
        painter.setPen(pen);
        if (m_picture)
            painter.setBrush(style.selected ? withAlpha(colors.accent, 0.12) : QBrush());
        else
            painter.setBrush(fill);
        if (hasLines)
            painter.drawPath(part.path);
    }
    if (hasLines && (m_seamLength * style.scale >= shortestSeam || !m_spokes.empty())) {
        const bool isWide = m_seamLength * style.scale >= shortestWideSeam;
        // A texture may have any color, so its seams are drawn in two.
        if (m_picture && isWide) {
            painter.setPen(screenPen(withAlpha(colors.plate, 0.55), 3 * pixel));
            painter.drawLines(m_seams);
        }
        painter.setPen(screenPen(m_picture ? withAlpha(colors.ink, 0.85) : withAlpha(edge, 0.6), isWide ? pixel : 1));
        painter.drawLines(m_seams);
        painter.drawLines(m_spokes);
    }
    for (const Line& chain : m_chains) {
        const QColor own = chain.color.isValid() ? chain.color : colors.faintInk;
        const QColor color = style.selected ? colors.accent : own;
        painter.setPen(screenPen(color, 2 * pixel));
        painter.drawPolyline(chain.points);
        painter.setPen(screenPen(withAlpha(color, 0.7), pixel));
        painter.drawLines(ticksAlong(chain.points, style.scale));
    }
}

} // namespace kerf
