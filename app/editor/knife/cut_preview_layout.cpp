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
                    if (addLabel(cut, cut.points[end], rotated(outward, turn), {{}, labelOf(cut, end), Kind::CutPoint}))
                        break;
                }
            }
        }
    }

    void addNumbers(const ScreenCut& cut)
    {
        int inside = 0;
        int outside = 0;
        for (size_t p = 0; p < cut.pieces.size(); ++p) {
            const ScreenPiece& piece = cut.pieces[p];
            const Ring& ring = piece.polygon.outline;
            forEachSpacedVertex(ring, [&](size_t i) {
                const QString text = QString::number(i);
                const Vec2 inward = inwardAt(ring, i);
                // A cut point has a number in each of its pieces, so those must stay inside.
                const bool isShared = cut.cut->trace.points[cut.cut->trace.pieces[p].order[i]].side == Side::On;
                if (addLabel(cut, ring[i], inward, {{}, text, Kind::Number, piece.side}, &piece.polygon))
                    ++inside;
                else if (!isShared && addLabel(cut, ring[i], -inward, {{}, text, Kind::Number, piece.side}))
                    ++outside;
            });
        }
        if (outside * 3 > inside)
            m_crowded.insert(&cut);
    }

    void addLetters(const ScreenCut& cut)
    {
        if (m_crowded.contains(&cut))
            return;
        int first = 0;
        forEachRing(cut.cut->whole, [&](const Ring& local) {
            const Ring ring(cut.points.begin() + first, cut.points.begin() + first + local.size());
            forEachSpacedVertex(ring, [&](size_t i) {
                const int index = first + static_cast<int>(i);
                if (!m_named.contains({&cut, index}))
                    addLabel(cut, ring[i], -inwardAt(ring, i), {{}, labelOf(cut, index), Kind::Letter});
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

    /// Whether a label there would be read as that of another vertex.
    static bool isMisleading(const Ring& points, Vec2 vertex, Vec2 label)
    {
        const double clearlyNearer = distance(vertex, label) * 0.85;
        return std::any_of(points.begin(), points.end(),
                           [&](Vec2 other) { return distance(other, label) < clearlyNearer; });
    }

    /// Tries a few distances from the vertex. With `within`, the label must lie inside that piece.
    bool addLabel(const ScreenCut& cut, Vec2 vertex, Vec2 direction, CutPreview::Label label,
                  const Polygon* within = nullptr)
    {
        const double height = std::ceil(m_metrics.capHeight()) + 7;
        const QSizeF size(std::max(height, m_metrics.horizontalAdvance(label.text) + 6), height);
        const double reach = (std::abs(direction.x) * size.width() + std::abs(direction.y) * size.height()) / 2;
        for (const double extra : {0, 4, 11, 20}) {
            // Only the sharp corner of a piece leads the eye from a far label to its vertex.
            if (!within && extra > 4)
                break;
            const Vec2 center = vertex + direction * (labelGap + reach + extra);
            label.area = around(center, size);
            if (!m_space.isFree(label.area) || isMisleading(cut.points, vertex, center) ||
                (within && (!contains(*within, center) || distanceToBorder(*within, center) < height * 0.4)))
                continue;
            m_space.reserve(label.area);
            m_preview.labels.push_back(std::move(label));
            return true;
        }
        return false;
    }

    CutPreview& m_preview;
    QRectF m_screen;
    LabelSpace m_space;
    QFontMetricsF m_metrics;
    std::set<std::pair<const ScreenCut*, int>> m_named;
    std::set<const ScreenCut*> m_crowded; ///< Their numbers have taken the room outside, so they get no letters.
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
