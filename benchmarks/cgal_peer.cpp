#include "cgal_peer.h"

#include <CGAL/Constrained_Delaunay_triangulation_2.h>
#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/Triangulation_face_base_with_info_2.h>

namespace kerf::bench {

std::vector<std::array<Vec2, 3>> trianglesOf(const std::vector<Ring>& rings)
{
    using Kernel = CGAL::Exact_predicates_inexact_constructions_kernel;
    using Face = CGAL::Triangulation_face_base_with_info_2<std::optional<bool>, Kernel,
                                                           CGAL::Constrained_triangulation_face_base_2<Kernel>>;
    using Data = CGAL::Triangulation_data_structure_2<CGAL::Triangulation_vertex_base_2<Kernel>, Face>;
    CGAL::Constrained_Delaunay_triangulation_2<Kernel, Data, CGAL::Exact_predicates_tag> mesh;
    std::vector<Kernel::Point_2> points;
    std::vector<std::pair<size_t, size_t>> edges;
    for (const Ring& ring : rings) {
        const size_t first = points.size();
        for (size_t index = 0; index < ring.size(); ++index) {
            points.emplace_back(ring[index].x, ring[index].y);
            edges.emplace_back(first + index, first + (index + 1) % ring.size());
        }
    }
    mesh.insert_constraints(points.begin(), points.end(), edges.begin(), edges.end());

    std::vector<std::array<Vec2, 3>> triangles;
    std::vector pending{mesh.infinite_face()};
    pending.front()->info() = false;
    while (!pending.empty()) {
        const auto face = pending.back();
        pending.pop_back();
        const bool isInside = face->info().value();
        const auto corner = [&](int index) {
            return Vec2{face->vertex(index)->point().x(), face->vertex(index)->point().y()};
        };
        if (isInside)
            triangles.push_back({corner(0), corner(1), corner(2)});
        for (int side = 0; side < 3; ++side) {
            if (const auto next = face->neighbor(side); !next->info()) {
                next->info() = isInside != face->is_constrained(side);
                pending.push_back(next);
            }
        }
    }
    return triangles;
}

} // namespace kerf::bench
