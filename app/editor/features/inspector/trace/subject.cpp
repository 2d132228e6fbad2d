#include "trace/subject.h"

#include <kerf/level/body_geometry.h>
#include <kerf/level/labels.h>

#include <QStringList>

#include <numeric>

namespace kerf {
namespace {

ShapeCut wholeShape(const Body& body, size_t solid)
{
    const auto [shape, polygon] = solidsOf(body)[solid];
    ShapeCut whole{solid, polygon ? *polygon : *outlineOf(*shape)};
    whole.listedClockwise = shape->listedClockwise && shape->polygon() && *shape->polygon() == whole.whole;
    whole.labels = vertexLabels(whole.whole, whole.listedClockwise);
    whole.cut.pieces = {whole.whole};

    CutTrace& trace = whole.trace;
    std::vector<std::vector<int>> rings;
    forEachRing(whole.whole, [&](const Ring& ring) {
        std::vector<int>& indices = rings.emplace_back(ring.size());
        std::iota(indices.begin(), indices.end(), static_cast<int>(trace.points.size()));
        for (const Vec2 point : ring)
            trace.points.push_back({point, 0, Side::Left});
    });
    trace.vertexCount = static_cast<int>(trace.points.size());
    trace.usedConvexMethod = rings.size() == 1 && isConvex(whole.whole.outline);
    std::vector<int> listed = listedOrder({whole.whole.outline}, whole.listedClockwise);
    if (trace.usedConvexMethod)
        trace.pieces = {orderGroup(whole.whole.outline, std::move(listed))};
    else
        trace.pieces = {
            {.collected = std::move(listed), .order = rings.front(), .holes = {rings.begin() + 1, rings.end()}}};
    return whole;
}

} // namespace

Subject::Subject(const std::shared_ptr<const Body>& body, const ShapeCut& cut, const std::vector<Vec2>& worldPath)
    : m_plan{{worldPath}, {{body, {cut}}}}
{
    std::vector<Vec2>& path = m_plan.request.path;
    path.erase(std::unique(path.begin(), path.end()), path.end());
    if (path.size() == 2)
        m_basis = Basis::Cut;
    else if (!isCut() && trace().usedConvexMethod)
        m_basis = Basis::Baseline;
    index();
    measure();
    if (isCut())
        addCuttingStages();
    addOrderingStages();
}

Subject::Subject(const std::shared_ptr<const Body>& body, size_t solid) : Subject(body, wholeShape(*body, solid), {}) {}

void Subject::index()
{
    m_listed = listedOrder(shape().whole, shape().listedClockwise);
    for (int point = trace().vertexCount; point < pointCount(); ++point)
        m_listed.push_back(point);
    m_places.resize(pointCount());
    for (size_t piece = 0; piece < trace().pieces.size(); ++piece) {
        const std::vector<int>& order = trace().pieces[piece].order;
        for (size_t slot = 0; slot < order.size(); ++slot)
            m_places[order[slot]].push_back({static_cast<int>(piece), static_cast<int>(slot)});
    }
}

void Subject::measure()
{
    m_determinants.resize(pointCount());
    if (m_basis == Basis::Cut) {
        std::ranges::transform(trace().points, m_determinants.begin(), &TracedPoint::det);
    } else if (m_basis == Basis::Baseline) {
        for (const OrderStep& step : trace().pieces.front().steps)
            m_determinants[step.point] = step.det;
    } else {
        auto next = m_determinants.begin();
        forEachRing(shape().whole, [&](const Ring& ring) {
            for (size_t i = 0; i < ring.size(); ++i)
                *next++ = det(ring[(i + ring.size() - 1) % ring.size()], ring[i], ring[(i + 1) % ring.size()]);
        });
    }
}

void Subject::addCuttingStages()
{
    const std::vector<int>& cutPoints = trace().cutPoints;
    if (m_basis == Basis::Cut) {
        m_stages.push_back({Stage::Kind::RayIn, cutPoints.front(), -1, 1});
        m_stages.push_back({Stage::Kind::RayBack, cutPoints.back(), -1, 2});
    }
    m_stages.push_back({Stage::Kind::Local});
    if (m_basis == Basis::Cut) {
        for (int i = 0; i < trace().vertexCount; ++i)
            m_stages.push_back({Stage::Kind::Determinant, m_listed[i], -1, i + 1});
    }
    if (trace().usedConvexMethod)
        return;
    for (size_t i = 0; i < cutPoints.size(); ++i)
        m_stages.push_back({Stage::Kind::Crossing, cutPoints[i], -1, static_cast<int>(i) + 1});
    m_stages.push_back({Stage::Kind::Chords});
}

void Subject::addOrderingStages()
{
    for (int piece = 0; piece < static_cast<int>(trace().pieces.size()); ++piece) {
        const std::vector<OrderStep>& steps = trace().pieces[piece].steps;
        if (trace().usedConvexMethod) {
            m_stages.push_back({Stage::Kind::Sort, -1, piece});
            m_stages.push_back({Stage::Kind::Baseline, -1, piece});
        }
        int done = 0;
        for (const OrderStep& step : steps)
            m_stages.push_back(
                {trace().usedConvexMethod ? Stage::Kind::Slot : Stage::Kind::Walk, step.point, piece, ++done});
        if (!steps.empty())
            m_stages.push_back({Stage::Kind::Closed, -1, piece, done});
    }
    m_stages.push_back({Stage::Kind::Result});
}

Box Subject::worldBounds() const
{
    return bounds(toWorld(shape().whole.outline, body().pose));
}

Ring Subject::localRing(const std::vector<int>& points) const
{
    Ring ring(points.size());
    std::ranges::transform(points, ring.begin(), [&](int point) { return local(point); });
    return ring;
}

QString Subject::labels(const std::vector<int>& points) const
{
    constexpr size_t mostShown = 13;
    constexpr size_t shownAtEachEnd = 3;
    QStringList shown;
    for (size_t i = 0; i < points.size(); ++i) {
        if (points.size() <= mostShown || i < shownAtEachEnd || i + shownAtEachEnd >= points.size())
            shown.append(label(points[i]));
        else if (i == shownAtEachEnd)
            shown.append("…");
    }
    return shown.join(' ');
}

} // namespace kerf
