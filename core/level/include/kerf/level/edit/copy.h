#pragma once

#include <kerf/level/level.h>

namespace kerf {

/// A level of these objects, with the joints among the bodies, the images that ride on them, the layers, named
/// materials and classes that they use, and the groups that they fill. Ids, places and paths stay. A joint that lacks
/// one of its bodies is left out.
Level extractObjects(const Level& level, const std::vector<Id>& ids);

struct Insertion {
    Id layer; ///< Where objects go that do not keep their layer.
    /// Layers are matched by id or name, and added if they are missing. Nothing goes on a hidden or locked one.
    bool keepsLayers = false;
    std::vector<Vec2> offsets{Vec2()}; ///< One copy is made for each.
    Id group;                          ///< Takes what lies in no group of the part.
};

/// Adds copies of all objects of `part` on top, with new ids and unique names. References among them follow, and others
/// stay. Materials keep their values: one that the level lacks is added, under a numbered name if its own is taken.
/// Groups are copied too; a rope that lacks a body at its end becomes a plain group. A class that the level lacks is
/// added. Paths must already suit the level.
/// Returns the new ids, bottom first. Throws an Error if `Insertion::layer` is needed, and is hidden or locked.
std::vector<Id> insertObjects(Level& level, const Level& part, IdSource& ids, const Insertion& insertion = {});

/// As `extractObjects`, with every other joint that would go if the objects were removed.
Level extractWithOuterJoints(const Level& level, const std::vector<Id>& ids);

struct Pasted {
    std::vector<Id> objects;
    std::vector<Message> notes; ///< Sentences on materials that had to be renamed.
};

/// As `insertObjects`, for one copy. If the level has none of the objects, as after a cut to the clipboard, they keep
/// their ids, so that references lead to them again, and get back their joints to the level's bodies.
Pasted pasteObjects(Level& level, const Level& part, IdSource& ids, const Insertion& insertion = {});

/// Of objects of every kind, bottom first.
std::vector<Id> allIds(const Level& level);

/// The offsets of all cells but the first. Every other row is shifted by `stagger`.
std::vector<Vec2> gridOffsets(int columns, int rows, Vec2 pitch, double stagger = 0);

} // namespace kerf
