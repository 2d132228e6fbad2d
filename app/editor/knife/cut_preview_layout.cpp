#include "knife/cut_preview.h"

#include "canvas/marks.h"
#include "canvas/view.h"

#include <kerf/level/knife.h>

#include <QFontMetricsF>

#include <set>

namespace kerf {
namespace {

// In pixels.
constexpr double smallestDetailedShape = 44;
constexpr double vertexRoom = 5;
constexpr double labelGap = 7;
constexpr double closestLabeledVertices = 22;
constexpr double arrowInset = 8;
constexpr double arrowSpacing = 46;
constexpr double shortestEdgeWithArrow = 34;

using Kind = CutPreview::LabelKind;

Vec2 unit(Vec2 vector)
{
    const double size = length(vector);
    return size > 0 ? vector / size : Vec2{};
}

/// On the screen, where y is down, a counter-clockwise ring has its inside here.
Vec2 inwardNormal(Vec2 along)
{
    return -leftNormal(unit(along));
}

Vec2 inwardAt(const Ring& ring, size_t index)
{
    const Vec2 before = ring[index] - ring[(index + ring.size() - 1) % ring.size()];
    const Vec2 after = ring[(index + 1) % ring.size()] - ring[index];
    const Vec2 sum = inwardNormal(before) + inwardNormal(after);
    return unit(length(sum) > 1e-6 ? sum : -before);
}

QRectF around(Vec2 center, QSizeF size)
{
    return {toPoint(center) - QPointF(size.width(), size.height()) / 2, size};
}

struct ScreenPiece {
    Polygon polygon;
    Side side = Side::Left;
};

/// A ShapeCut on the screen.
struct ScreenCut {
    const ShapeCut* cut = nullptr;
    Ring points;
    std::vector<ScreenPiece> pieces;
    bool isDetailed = false;
};

ScreenCut toScreen(const ShapeCut& cut, const QTransform& transform)
{
    ScreenCut shown{&cut};
    for (const TracedPoint& point : cut.trace.points)
        shown.points.push_back(toVec2(transform.map(toPoint(point.at))));
    const auto ringOf = [&](const std::vector<int>& order) {
        Ring ring;
        for (const int index : order)
            ring.push_back(shown.points[index]);
        return ring;
    };
    for (const PieceTrace& piece : cut.trace.pieces) {
        shown.pieces.push_back({{ringOf(piece.order)}, piece.side});
        for (const std::vector<int>& hole : piece.holes)
            shown.pieces.back().polygon.holes.push_back(ringOf(hole));
    }
    shown.isDetailed = length(bounds(shown.points).size()) >= smallestDetailedShape;
    return shown;
}

class PreviewLayout {
public:
    PreviewLayout(CutPreview& preview, const QRectF& screen)
        : m_preview(preview), m_screen(screen), m_space(screen), m_metrics(preview.font)
    {
    }

    void keepClear(const QRectF& area) { m_space.reserve(area); }

    void addPieces(const ScreenCut& cut)
    {
        for (const ScreenPiece& piece : cut.pieces)
            m_preview.tints.push_back({toPath(piece.polygon), piece.side});
        for (const auto& [from, to] : cut.cut->trace.chords)
            m_preview.chords.append({toPoint(cut.points[from]), toPoint(cut.points[to])});
        for (const int index : cut.cut->trace.cutPoints)
            addVertex(cut.points[index], Side::On);
    }

    void addVertices(const ScreenCut& cut)
    {
        for (int i = 0; i < cut.cut->trace.vertexCount; ++i)
            addVertex(cut.points[i], cut.cut->trace.points[i].side);
    }

    void addCutPointLabels(const ScreenCut& cut)
    {
        const std::vector<int>& cutPoints = cut.cut->trace.cutPoints;
        for (const auto& [from, to] : cut.cut->trace.chords) {
            for (const auto& [end, other] : {std::pair(from, to), std::pair(to, from)}) {
                if (std::count(cutPoints.begin(), cutPoints.end(), end) == 0 || !m_named.emplace(&cut, end).second)
                    continue;
                // Outside the shape, and beside the knife's line.
                const Vec2 outward = unit(cut.points[end] - cut.points[other]);
                for (const double turn : {0.9, -0.9, 1.5, -1.5}) {
                    if (addLabel(cut.points[end], rotated(outward, turn), labelOf(cut, end), Kind::CutPoint, Side::On))
                        break;
                }
            }
        }
    }

    void addNumbers(const ScreenCut& cut)
    {
        for (const ScreenPiece& piece : cut.pieces) {
            const Ring& ring = piece.polygon.outline;
            forEachSpacedVertex(ring, [&](size_t i) {
                addLabel(ring[i], inwardAt(ring, i), QString::number(i), Kind::Number, piece.side, &piece.polygon);
            });
        }
    }

    void addLetters(const ScreenCut& cut)
    {
        int first = 0;
        forEachRing(cut.cut->whole, [&](const Ring& local) {
            const Ring ring(cut.points.begin() + first, cut.points.begin() + first + local.size());
            forEachSpacedVertex(ring, [&](size_t i) {
                const int index = first + static_cast<int>(i);
                if (!m_named.contains({&cut, index}))
                    addLabel(ring[i], -inwardAt(ring, i), labelOf(cut, index), Kind::Letter,
                             cut.cut->trace.points[index].side);
            });
            first += static_cast<int>(local.size());
        });
    }

    void addArrows(const ScreenCut& cut)
    {
        for (const ScreenPiece& piece : cut.pieces) {
            double sinceArrow = 0;
            for (const Segment& edge : edgesOf(piece.polygon)) {
                const Vec2 along = edge.to - edge.from;
                sinceArrow += length(along);
                if (length(along) < shortestEdgeWithArrow && sinceArrow < arrowSpacing)
                    continue;
                const Vec2 at = lerp(edge.from, edge.to, 0.5) + inwardNormal(along) * arrowInset;
                const QRectF area = around(at, {9, 9});
                if (m_space.isFree(area) && contains(piece.polygon, at + inwardNormal(along) * 4)) {
                    m_space.reserve(area);
                    m_preview.arrows.push_back({toPoint(at), toPoint(along), piece.side});
                    sinceArrow = 0;
                }
            }
        }
    }

private:
    static QString labelOf(const ScreenCut& cut, int index) { return QString::fromStdString(cut.cut->labels[index]); }

    template <class Visit>
    void forEachSpacedVertex(const Ring& ring, Visit visit) const
    {
        // On a dense outline only some vertices are tried. A ring of few vertices has each one tried.
        constexpr size_t fewVertices = 24;
        std::optional<Vec2> last;
        for (size_t i = 0; i < ring.size(); ++i) {
            const bool isCrowded =
                ring.size() > fewVertices && last && distance(*last, ring[i]) < closestLabeledVertices;
            if (isCrowded || !m_screen.contains(toPoint(ring[i])))
                continue;
            last = ring[i];
            visit(i);
        }
    }

    void addVertex(Vec2 at, Side side)
    {
        if (m_space.take(around(at, {2 * vertexRoom, 2 * vertexRoom})))
            m_preview.vertices.push_back({toPoint(at), side});
    }

    /// Tries a few distances from the vertex. With `within`, the label must lie inside that piece.
    bool addLabel(Vec2 vertex, Vec2 direction, const QString& text, Kind kind, Side side,
                  const Polygon* within = nullptr)
    {
        const double height = std::ceil(m_metrics.capHeight()) + 7;
        const QSizeF size(std::max(height, m_metrics.horizontalAdvance(text) + 6), height);
        const double reach = (std::abs(direction.x) * size.width() + std::abs(direction.y) * size.height()) / 2;
        for (const double extra : {0, 5, 12, 22}) {
            // Only in the sharp corner of a piece is it still clear which vertex a far label belongs to.
            if (!within && extra > 5)
                break;
            const Vec2 center = vertex + direction * (labelGap + reach + extra);
            const QRectF area = around(center, size);
            if (!m_space.isFree(area) ||
                (within && (!contains(*within, center) || distanceToBorder(*within, center) < height / 2)))
                continue;
            m_space.reserve(area);
            m_preview.labels.push_back({area, text, kind, side});
            return true;
        }
        return false;
    }

    CutPreview& m_preview;
    QRectF m_screen;
    LabelSpace m_space;
    QFontMetricsF m_metrics;
    std::set<std::pair<const ScreenCut*, int>> m_named;
};

} // namespace

CutPreview layOutPreview(const CutPlan& plan, const View& view, const QFont& font, const std::vector<QRectF>& keepClear)
{
    std::vector<ScreenCut> cuts;
    for (const BodyCut& body : plan.cuts) {
        for (const ShapeCut& shape : body.shapes) {
            ScreenCut cut = toScreen(shape, view.transform(body.body->pose));
            if (bounds(cut.points).overlaps(toBox(view.rect())))
                cuts.push_back(std::move(cut));
        }
    }
    CutPreview preview;
    preview.font = font;
    preview.font.setPointSizeF(std::max(font.pointSizeF() - 1, 7.5));
    preview.font.setBold(true);
    PreviewLayout layout(preview, view.rect());
    for (const ScreenCut& cut : cuts)
        layout.addPieces(cut);
    for (const QRectF& area : keepClear)
        layout.keepClear(area);
    // The most telling marks get their room first.
    for (const auto add : {&PreviewLayout::addVertices, &PreviewLayout::addCutPointLabels, &PreviewLayout::addNumbers,
                           &PreviewLayout::addArrows, &PreviewLayout::addLetters}) {
        for (const ScreenCut& cut : cuts) {
            if (cut.isDetailed)
                (layout.*add)(cut);
        }
    }
    return preview;
}

} // namespace kerf
