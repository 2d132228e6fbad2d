#include "canvas/vertex_labels.h"
#include "canvas/view.h"
#include "cut_preview.h"

#include <kerf/level/knife.h>

#include <QFontMetricsF>

#include <set>

namespace kerf {
namespace {

// In pixels.
constexpr double smallestDetailedShape = 44;
constexpr double vertexRoom = 5;
constexpr double closestLabeledVertices = 48;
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
    std::vector<bool> isCutPoint; ///< For each of the points.
    bool isDetailed = false;
};

ScreenCut toScreen(const ShapeCut& cut, const QTransform& transform)
{
    ScreenCut shown{&cut};
    for (const TracedPoint& point : cut.trace.points)
        shown.points.push_back(toVec2(transform.map(toPoint(point.at))));
    shown.isCutPoint.resize(shown.points.size());
    for (const int index : cut.trace.cutPoints)
        shown.isCutPoint[index] = true;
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

std::vector<Vec2> allPoints(const std::vector<ScreenCut>& cuts)
{
    std::vector<Vec2> points;
    for (const ScreenCut& cut : cuts)
        points.insert(points.end(), cut.points.begin(), cut.points.end());
    return points;
}

class PreviewLayout {
public:
    PreviewLayout(CutPreview& preview, const QRectF& screen, const std::vector<ScreenCut>& cuts)
        : m_preview(preview), m_screen(screen), m_placer(screen, allPoints(cuts)), m_metrics(preview.font)
    {
    }

    void keepClear(const QRectF& area) { m_placer.keepClear(area); }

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

    void addCutPointNumbers(const ScreenCut& cut)
    {
        for (size_t piece = 0; piece < cut.pieces.size(); ++piece) {
            const std::vector<int>& order = cut.cut->trace.pieces[piece].order;
            for (size_t slot = 0; slot < order.size(); ++slot) {
                if (cut.isCutPoint[order[slot]] && m_screen.contains(toPoint(cut.points[order[slot]])))
                    addNumber(cut, piece, slot);
            }
        }
    }

    void addCutPointNames(const ScreenCut& cut)
    {
        for (const auto& [from, to] : cut.cut->trace.chords) {
            for (const auto& [end, other] : {std::pair(from, to), std::pair(to, from)}) {
                if (cut.isCutPoint[end] && m_named.emplace(&cut, end).second &&
                    m_screen.contains(toPoint(cut.points[end])))
                    addCutPointName(labelOf(cut, end), cut.points[end], unit(cut.points[end] - cut.points[other]));
            }
        }
    }

    void addOtherNumbers(const ScreenCut& cut)
    {
        int inside = 0;
        int outside = 0;
        for (size_t piece = 0; piece < cut.pieces.size(); ++piece) {
            forEachSpacedVertex(cut.pieces[piece].polygon.outline, [&](size_t slot) {
                if (!cut.isCutPoint[cut.cut->trace.pieces[piece].order[slot]])
                    ++(addNumber(cut, piece, slot) ? inside : outside);
            });
        }
        if (outside * 2 > inside)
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
                if (m_named.contains({&cut, index}))
                    return;
                const CutPreview::Label label{.text = labelOf(cut, index), .kind = Kind::Letter};
                const Request request = requestFor(label, ring[i], -inwardAt(ring, i));
                if (!add(label, request, &Placer::beside))
                    add(label, request, &Placer::onLeader);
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
                if (m_screen.contains(area) && contains(piece.polygon, at + inwardNormal(along) * 4) &&
                    m_placer.take(area)) {
                    m_preview.arrows.push_back({toPoint(at), toPoint(along), piece.side});
                    sinceArrow = 0;
                }
            }
        }
    }

private:
    using Placer = VertexLabelPlacer;
    using Request = Placer::Request;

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
        if (!m_placer.take(around(at, {2 * vertexRoom, 2 * vertexRoom})))
            return;
        m_preview.vertices.push_back({toPoint(at), side});
        m_marked.insert(pixelOf(at));
    }

    static std::pair<double, double> pixelOf(Vec2 at) { return {std::round(at.x), std::round(at.y)}; }

    /// Returns whether it found room inside its piece.
    bool addNumber(const ScreenCut& cut, size_t pieceIndex, size_t slot)
    {
        const Polygon& piece = cut.pieces[pieceIndex].polygon;
        const CutPreview::Label label{
            .text = QString::number(slot), .side = cut.pieces[pieceIndex].side, .piece = static_cast<int>(pieceIndex)};
        Request inside = requestFor(label, piece.outline[slot], inwardAt(piece.outline, slot));
        Request outside = inside;
        inside.allows = [&, margin = inside.size.height() * 0.4](Vec2 center) {
            return contains(piece, center) && distanceToBorder(piece, center) >= margin;
        };
        // Inside another piece, it would be read as a number of that one.
        outside.allows = [&](Vec2 center) {
            return std::ranges::none_of(cut.pieces, [&](const ScreenPiece& other) {
                return &other.polygon != &piece && contains(other.polygon, center);
            });
        };
        if (add(label, inside, &Placer::beside))
            return true;
        // A cut point has a number in each of its pieces, so only a leader may take one outside.
        if (cut.isCutPoint[cut.cut->trace.pieces[pieceIndex].order[slot]]) {
            if (add(label, inside, &Placer::onLeader))
                return true;
            if (!add(label, outside, &Placer::onLongLeader))
                add(label, requestFor(label, inside.vertex, inside.direction), &Placer::onLongLeader);
            return false;
        }
        outside.direction = -inside.direction;
        if (add(label, outside, &Placer::beside))
            return false;
        if (add(label, inside, &Placer::onLeader))
            return true;
        add(label, outside, &Placer::onLeader);
        return false;
    }

    // Outside the shape, and beside the knife's line.
    void addCutPointName(const QString& name, Vec2 at, Vec2 outward)
    {
        const CutPreview::Label label{.text = name, .kind = Kind::CutPoint};
        const Request oneSide = requestFor(label, at, rotated(outward, 0.9));
        if (!add(label, oneSide, &Placer::beside) &&
            !add(label, requestFor(label, at, rotated(outward, -0.9)), &Placer::beside))
            add(label, oneSide, &Placer::onLongLeader);
    }

    Request requestFor(const CutPreview::Label& label, Vec2 vertex, Vec2 direction) const
    {
        const double height = std::ceil(m_metrics.capHeight()) + 7;
        return {vertex, direction, {std::max(height, m_metrics.horizontalAdvance(label.text) + 6), height}, {}};
    }

    bool add(CutPreview::Label label, const Request& request,
             std::optional<Placer::Place> (Placer::*search)(const Request&))
    {
        // Beside a vertex that had no room for a marker, the label would be read as that of the nearest marker.
        if (search == &Placer::beside && !m_marked.contains(pixelOf(request.vertex)))
            return false;
        const std::optional<Placer::Place> place = (m_placer.*search)(request);
        if (!place)
            return false;
        label.area = place->area;
        label.vertex = toPoint(request.vertex);
        label.hasLeader = place->leader.has_value();
        m_preview.labels.push_back(std::move(label));
        return true;
    }

    CutPreview& m_preview;
    QRectF m_screen;
    Placer m_placer;
    QFontMetricsF m_metrics;
    std::set<std::pair<double, double>> m_marked;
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
    PreviewLayout layout(preview, view.rect(), cuts);
    for (const ScreenCut& cut : cuts)
        layout.addPieces(cut);
    for (const QRectF& area : keepClear)
        layout.keepClear(area);
    // The most telling marks get their room first.
    for (const auto add :
         {&PreviewLayout::addVertices, &PreviewLayout::addCutPointNumbers, &PreviewLayout::addCutPointNames,
          &PreviewLayout::addOtherNumbers, &PreviewLayout::addLetters, &PreviewLayout::addArrows}) {
        for (const ScreenCut& cut : cuts) {
            if (cut.isDetailed)
                (layout.*add)(cut);
        }
    }
    return preview;
}

} // namespace kerf
