#include <kerf/geometry/triangulation.h>
#include <kerf/layout/mesh.h>

namespace kerf {

Vec2 textureCoordinate(const Texture& texture, Vec2 point)
{
    const Vec2 local = texture.pose.toLocal(point);
    return {0.5 + local.x / texture.size.x, 0.5 - local.y / texture.size.y};
}

Mesh meshFor(const Polygon& polygon, const Texture& texture)
{
    Triangulation triangulation = triangulate(polygon);
    Mesh mesh{std::move(triangulation.vertices)};
    for (const Vec2 vertex : mesh.vertices)
        mesh.uvs.push_back(textureCoordinate(texture, vertex));
    for (const auto& triangle : triangulation.triangles)
        mesh.triangles.insert(mesh.triangles.end(), triangle.begin(), triangle.end());
    return mesh;
}

} // namespace kerf
