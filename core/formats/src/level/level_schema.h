#pragma once

#include <kerf/json/fields.h>
#include <kerf/level/level.h>
#include <kerf/level/problem.h>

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

/// Gives an id to whatever has none, the same one each time, and a new one to whatever repeats an earlier id. A joint
/// or image that names its body instead of giving its id gets that id. Returns the ids that it gave to objects.
std::vector<Id> assignIds(LevelLists& level, std::vector<Problem>& repairs);

} // namespace kerf
