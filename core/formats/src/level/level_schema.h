#pragma once

#include <kerf/json/fields.h>
#include <kerf/level/level.h>

namespace kerf {

/// A level as its file lists it, before ids are given and shapes are checked.
struct LevelLists {
    LevelSettings settings;
    std::vector<Body> bodies;
    std::vector<Joint> joints;
    std::vector<Marker> markers;
    std::vector<Image> images;
    std::vector<Instance> instances;
};

/// Every key of the level file.
void describeLevel(Fields& fields, LevelLists& level);

} // namespace kerf
