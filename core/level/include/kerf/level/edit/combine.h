#pragma once

#include <kerf/base/progress.h>
#include <kerf/level/level.h>

// Each throws an Error, a sentence, if there is nothing to do or nothing would be left. A circle that is reshaped
// becomes a polygon, chains stay as they are, and pieces away from the change stay as they are.

namespace kerf {

struct Combination {
    Id body; ///< It has the steps, texture, class, properties and unknown keys of all the bodies.
    std::vector<Message> conflicts; ///< A sentence for each value that had to give way to another.
};

/// Makes one body of them all, with the settings of the largest, or of the largest breakable one. Shapes with equal
/// surfaces and no steps merge; where others overlap, the upper one stays. Joints and images follow, and joints among
/// the bodies go. Momentum is kept, and the pieces of a cut get their old name back.
Combination uniteBodies(Level& level, const std::vector<Id>& bodies, IdSource& ids, const Progress& progress = {});

/// Takes the topmost body out of each of the others, and removes it. Returns those that are left.
std::vector<Id> subtractBodies(Level& level, const std::vector<Id>& bodies, IdSource& ids,
                               const Progress& progress = {});

/// Leaves of the lowest body what all the others cover, and removes those.
Combination intersectBodies(Level& level, const std::vector<Id>& bodies, IdSource& ids, const Progress& progress = {});

/// Takes a region of the world out of the first of the bodies that it overlaps. Returns that body.
Id cutHole(Level& level, const std::vector<Id>& bodies, const Polygon& hole, IdSource& ids,
           const Progress& progress = {});

/// Takes an area of the world out of each of the bodies that is cuttable, and removes those that it covers. Throws an
/// Error if it reaches none.
void carveBodies(Level& level, const std::vector<Id>& bodies, const std::vector<Polygon>& area, IdSource& ids,
                 const Progress& progress = {});

} // namespace kerf
