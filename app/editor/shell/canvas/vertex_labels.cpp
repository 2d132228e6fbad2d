#include "canvas/vertex_labels.h"

#include "canvas/view.h"

#include <QPainter>

#include <algorithm>
#include <numbers>

namespace kerf {
namespace {

// In pixels.
constexpr double gapToVertex = 7;
constexpr double sameSpot = 0.5;
constexpr double shortestLeader = 16;
constexpr double longestPlainLeader = 64;
constexpr double longestLeader = 260;
constexpr double leaderClearance = 6;
constexpr double labelClearance = 12;

// Any other vertex is this many times as far from a label without a leader as its own.
constexpr double clearlyFarther = 1.4;
constexpr int leaderDirections = 24;
// More leaders than this could not be followed by eye, and the search would slow a drag.
constexpr int mostLeaderSearches = 400;

QRectF labelArea(const VertexLabelPlacer::Request& request, Vec2 direction, double gap)
{
    const QSizeF size = request.size;
    const double reach = (std::abs(direction.x) * size.width() + std::abs(direction.y) * size.height()) / 2;
    QRectF area({}, size);
    area.moveCenter(toPoint(request.vertex + direction * (gap + reach)));
    return area;
}

bool passesThrough(const Segment& leader, const QRectF& area)
{
    return distance(leader, toVec2(area.center())) < std::max(area.width(), area.height()) / 2 + 2;
}

bool leadersCross(const Segment& a, const Segment& b)
{
    return distance(a.from, b.from) >= sameSpot &&
           QLineF(toPoint(a.from), toPoint(a.to)).intersects({toPoint(b.from), toPoint(b.to)}) ==
               QLineF::BoundedIntersection;
}

/// 0, 1, -1, 2, -2 and so on.
int alternating(int index)
{
    return index % 2 == 1 ? (index + 1) / 2 : -index / 2;
}

template <class Predicate>
bool anyInStrip(const std::vector<Vec2>& sortedByX, double left, double right, Predicate predicate)
{
    return std::any_of(std::ranges::lower_bound(sortedByX, left, {}, &Vec2::x),
                       std::ranges::upper_bound(sortedByX, right, {}, &Vec2::x), predicate);
}

} // namespace

VertexLabelPlacer::VertexLabelPlacer(const QRectF& screen, std::vector<Vec2> vertices)
    : m_space(screen), m_vertices(std::move(vertices))
{
    std::erase_if(m_vertices, [&](Vec2 vertex) { return !screen.contains(toPoint(vertex)); });
    std::ranges::sort(m_vertices, {}, &Vec2::x);
}

std::optional<VertexLabelPlacer::Place> VertexLabelPlacer::beside(const Request& request)
{
    for (const double extra : {0, 5, 11}) {
        for (const double turn : {0.0, 0.45, -0.45, 0.9, -0.9}) {
            const QRectF area = labelArea(request, rotated(request.direction, turn), gapToVertex + extra);
            const Vec2 center = toVec2(area.center());
            if (isFree(area) &&
                !hasOtherVertexWithin(clearlyFarther * distance(center, request.vertex), center, request.vertex) &&
                (!request.allows || request.allows(center)))
                return reserve({area, std::nullopt});
        }
    }
    return std::nullopt;
}

std::optional<VertexLabelPlacer::Place> VertexLabelPlacer::onLeader(const Request& request)
{
    return searchOutward(request, longestPlainLeader, Crossing::Forbidden);
}

std::optional<VertexLabelPlacer::Place> VertexLabelPlacer::onLongLeader(const Request& request)
{
    const std::optional<Place> place = searchOutward(request, longestLeader, Crossing::Forbidden);
    return place ? place : searchOutward(request, longestLeader, Crossing::Allowed);
}

std::optional<VertexLabelPlacer::Place> VertexLabelPlacer::searchOutward(const Request& request, double longest,
                                                                         Crossing crossing)
{
    if (++m_searches > mostLeaderSearches)
        return std::nullopt;
    const double clearance = std::max(request.size.width(), request.size.height()) / 2 + labelClearance;
    for (int step = 0; shortestLeader + 8 * step <= longest; ++step) {
        for (int i = 0; i < leaderDirections; ++i) {
            const Vec2 direction = rotated(request.direction, alternating(i) * 2 * std::numbers::pi / leaderDirections);
            const QRectF area = labelArea(request, direction, shortestLeader + 8 * step);
            const Segment leader{request.vertex, toVec2(area.center())};
            if (isFree(area) && !hasOtherVertexWithin(clearance, leader.to, request.vertex) && !crossesLabel(leader) &&
                (crossing == Crossing::Allowed || !crossesVertexOrLeader(leader)) &&
                (!request.allows || request.allows(leader.to)))
                return reserve({area, QLineF(toPoint(leader.from), area.center())});
        }
    }
    return std::nullopt;
}

bool VertexLabelPlacer::take(const QRectF& area)
{
    return isFree(area) && m_space.take(area);
}

bool VertexLabelPlacer::isFree(const QRectF& area) const
{
    return m_space.isFree(area) &&
           std::ranges::none_of(m_leaders, [&](const Segment& leader) { return passesThrough(leader, area); });
}

bool VertexLabelPlacer::crossesLabel(const Segment& leader) const
{
    return std::ranges::any_of(m_labels, [&](const QRectF& area) { return passesThrough(leader, area); });
}

bool VertexLabelPlacer::crossesVertexOrLeader(const Segment& leader) const
{
    // From a vertex with a close neighbor, it is enough that the leader heads away from that one.
    const auto isInTheWay = [&](Vec2 other) {
        const double apart = distance(other, leader.from);
        return apart >= sameSpot && distance(leader, other) < std::min(leaderClearance, 0.9 * apart);
    };
    const auto [left, right] = std::minmax(leader.from.x, leader.to.x);
    return std::ranges::any_of(m_leaders, [&](const Segment& other) { return leadersCross(leader, other); }) ||
           anyInStrip(m_vertices, left - leaderClearance, right + leaderClearance, isInTheWay);
}

bool VertexLabelPlacer::hasOtherVertexWithin(double radius, Vec2 center, Vec2 own) const
{
    return anyInStrip(m_vertices, center.x - radius, center.x + radius,
                      [&](Vec2 other) { return distance(other, center) < radius && distance(other, own) >= sameSpot; });
}

VertexLabelPlacer::Place VertexLabelPlacer::reserve(const Place& place)
{
    m_space.reserve(place.area);
    m_labels.push_back(place.area);
    if (place.leader)
        m_leaders.push_back({toVec2(place.leader->p1()), toVec2(place.leader->p2())});
    return place;
}

void drawLeader(QPainter& painter, const QLineF& leader, const QRectF& label, const QColor& color)
{
    QLineF shown = leader;
    shown.setLength(leader.length() - label.height() / 2);
    painter.setPen(QPen(color, 1));
    painter.setBrush(color);
    painter.drawLine(shown);
    // A vertex that is close to another has no marker of its own.
    painter.drawEllipse(leader.p1(), 1.5, 1.5);
}

} // namespace kerf
