#pragma once

#include <kerf/base/limits.h>
#include <kerf/level/level.h>

// A rope is a group whose `rope` is the recipe for its links and hinges. An end without a body is loose, and its anchor
// is then in the world.

namespace kerf {

inline constexpr Range linksOfRope{1, 500};
inline constexpr Range sagOfRope{0, 10000};
inline constexpr Range thicknessOfRope{0.05, 100};

/// Null unless the level has this group, and it is a rope.
const Rope* findRope(const Level& level, const Id& group);

/// In the world, from end A to end B.
Segment endsOf(const Level& level, const Rope& rope);

/// The way of the level's gravity, of unit length. Without any, down the screen.
Vec2 sagDirection(const Level& level);

/// Twice its span across gravity. With more, the two halves would hang in each other.
double mostSag(const Level& level, const Rope& rope);

/// Where its links meet, with both ends, in the world. They lie on a catenary, so that it starts at rest. It sags by no
/// more than `mostSag`, and there are no more links than fit.
std::vector<Vec2> hingesOf(const Level& level, const Rope& rope);

/// Its links as they would be built, without ids and material, for a preview.
std::vector<Body> draftLinks(const Level& level, const Rope& rope);

double standardThickness(RopeKind kind);

/// As many as suit its kind and length.
int standardLinks(const Level& level, const Rope& rope);

/// Moves each end that would leave links buried in its body to where the rope comes out. A bridge that ends at a corner
/// is made flush with it.
void moveEndsToBorders(const Level& level, Rope& rope);

/// Adds the group with its links and hinges, and returns its id. Throws an Error if the layer is hidden or locked.
Id addRope(Level& level, const Rope& rope, const Id& layer, IdSource& ids);

/// Gives a rope another recipe. Links and hinges that stay keep their ids, names, properties and collision filters.
void changeRope(Level& level, const Id& group, const Rope& rope);

/// Its links, and then its hinges.
std::vector<Id> partsOfRope(const Level& level, const Id& group);

/// Call it after an edit of `before`. Each rope follows its end bodies, and comes loose from one that is gone. One that
/// has been parted, by a cut or by deleting from its middle, loses its recipe and stays as it is.
void followRopes(Level& level, const Level& before);

} // namespace kerf
