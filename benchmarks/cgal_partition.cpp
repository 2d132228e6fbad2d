#include "cgal_partition.h"

#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/Partition_traits_2.h>
#include <CGAL/partition_2.h>

namespace kerf::bench {

size_t optimalPartCount(const Ring& outline)
{
    using Traits = CGAL::Partition_traits_2<CGAL::Exact_predicates_inexact_constructions_kernel>;
    std::vector<Traits::Point_2> points;
    points.reserve(outline.size());
    for (const Vec2 point : outline)
        points.emplace_back(point.x, point.y);
    std::vector<Traits::Polygon_2> parts;
    CGAL::optimal_convex_partition_2(points.begin(), points.end(), std::back_inserter(parts));
    return parts.size();
}

} // namespace kerf::bench
