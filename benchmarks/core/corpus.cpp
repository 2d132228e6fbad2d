#include "core/corpus.h"

#include "support/scenes.h"

#include <kerf/formats/level_file.h>

#include <QDir>

namespace kerf::bench {
namespace {

std::vector<Polygon> polygonsIn(const QDir& folder)
{
    std::vector<Polygon> polygons;
    for (const QString& name : folder.entryList({"*.kerf"}, QDir::Files, QDir::Name)) {
        const Level level = loadLevel(folder.filePath(name)).level;
        for (const auto& body : level.bodies) {
            for (const Shape& shape : body->shapes) {
                if (shape.polygon())
                    polygons.push_back(*shape.polygon());
            }
        }
    }
    return polygons;
}

// Concave ones of 14 to 896 vertices, every other with a hole.
std::vector<Polygon> ownOutlines()
{
    std::vector<Polygon> polygons;
    for (int vertices = 14; vertices < 1000; vertices *= 2) {
        Polygon polygon = flower(vertices, 2 + vertices / 20.0);
        polygons.push_back(polygon);
        const Ring hole = flower(vertices / 2, 0.5 + vertices / 80.0).outline;
        polygon.holes.emplace_back(hole.rbegin(), hole.rend());
        polygons.push_back(std::move(polygon));
    }
    return polygons;
}

} // namespace

const std::vector<Polygon>& corpus()
{
    static const QString folder = qEnvironmentVariable("KERF_CORPUS");
    static const std::vector<Polygon> polygons = folder.isEmpty() ? ownOutlines() : polygonsIn(folder);
    return polygons;
}

} // namespace kerf::bench
