#pragma once

#include "canvas/marks.h"

#include <kerf/geometry/polygon.h>

#include <QLineF>

#include <functional>
#include <optional>

namespace kerf {

/// Finds room for the labels of vertices, so that none can be read as that of another vertex. A label either is
/// clearly nearest to its own vertex, or stands clear of all others and has a leader line. All is in screen pixels.
class VertexLabelPlacer {
public:
    struct Request {
        Vec2 vertex;
        Vec2 direction; ///< A unit vector toward the best place.
        QSizeF size;
        std::function<bool(Vec2 center)> allows; ///< Empty allows any place.
    };
    struct Place {
        QRectF area;
        std::optional<QLineF> leader; ///< From the vertex to the label's center.
    };

    VertexLabelPlacer(const QRectF& screen, std::vector<Vec2> vertices);

    // Each of these reserves the place that it finds.
    std::optional<Place> beside(const Request& request);
    /// The leader is short, and crosses no vertex, label or other leader.
    std::optional<Place> onLeader(const Request& request);
    /// The last resort: the leader may be long, and avoids only labels.
    std::optional<Place> onLongLeader(const Request& request);

    void keepClear(const QRectF& area) { m_space.reserve(area); }
    /// Reserves the area for a mark, unless something is there.
    bool take(const QRectF& area);

private:
    enum class Crossing { Forbidden, Allowed };

    std::optional<Place> searchOutward(const Request& request, double longest, Crossing crossing);
    bool isFree(const QRectF& area) const;
    bool crossesLabel(const Segment& leader) const;
    bool crossesVertexOrLeader(const Segment& leader) const;
    bool hasOtherVertexWithin(double radius, Vec2 center, Vec2 own) const;
    Place reserve(const Place& place);

    LabelSpace m_space;
    std::vector<Vec2> m_vertices; ///< Sorted by x.
    std::vector<QRectF> m_labels;
    std::vector<Segment> m_leaders;
    int m_searches = 0;
};

/// Call it before the vertices and labels are drawn, which cover its ends.
void drawLeader(QPainter& painter, const QLineF& leader, const QRectF& label, const QColor& color);

} // namespace kerf
