#include "core/corpus.h"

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

} // namespace

const std::vector<Polygon>& corpus()
{
    static const QString folder = qEnvironmentVariable("KERF_CORPUS");
    static const std::vector<Polygon> polygons = folder.isEmpty() ? std::vector<Polygon>() : polygonsIn(folder);
    return polygons;
}

} // namespace kerf::bench
