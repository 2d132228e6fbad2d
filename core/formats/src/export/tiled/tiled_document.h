#pragma once

#include "import/tiled/tiled_map.h"

#include <QByteArray>

namespace kerf {

/// A map of object layers, ready for either form. A reference property holds its object's id in `number`.
struct TiledDocument {
    int tileSize = 32;
    std::string className;
    Properties properties;
    std::vector<std::pair<TiledLayer, std::vector<TiledObject>>> layers;
    long long nextObjectId = 1;
};

/// Whether the property came from a class or a list, and can go back as one.
bool isTiledCompound(const Property& property);

/// With the types that they were imported with.
std::vector<TiledValue> tiledValuesOf(const Properties& properties);

QByteArray tmxOf(const TiledDocument& map);
QByteArray tiledJsonOf(const TiledDocument& map);

} // namespace kerf
