#pragma once

#include <kerf/base/progress.h>
#include <kerf/level/paths.h>

#include <unordered_map>

// Importing a file again is a merge of three versions: what the file held last time, what it holds now, and what the
// level has made of it. Nothing here reads a file.

namespace kerf {

/// What a file says of an object, before the level has had its say.
struct FileIdentity {
    std::string key;      ///< It stays the same as the file is edited. Empty where the format has nothing that does.
    std::string name;     ///< Without the number that keeps it apart from others.
    bool hasLayer = true; ///< False if it went to the layer that the user chose.
    bool hasPlace = true; ///< False if the import chose one, since the file gives none.
};

/// What one reading of a file gave.
struct FileContent {
    /// Holds the objects where the file has them, with their layers and materials.
    Level level;
    std::unordered_map<Id, FileIdentity> identities; ///< Of those objects of `level` that came from the file.
    std::optional<LevelSettings> settings;           ///< The file's own, if the level follows them.
    /// Gives a path of the level a form that stays the same wherever the level is saved.
    PathRewrite lastingPath;
};

/// Adds the record, with a snapshot of the content, to the level that was just imported into, and gives each of the
/// objects its origin.
void recordImport(Level& level, ImportRecord record, const FileContent& content);

/// Moves all objects of an import that was just made, and remembers that for those that the file gets later.
void moveImport(Level& level, const Id& import, Vec2 by);

/// Removes the record. Its objects stay, as the user's own.
void forgetImport(Level& level, const Id& import);

/// The level's records, without those whose objects have all been deleted.
std::vector<const ImportRecord*> followedImports(const Level& level);

/// Whose change counts where the file and the level have changed the same thing.
enum class Preference { Level, File };

/// Each list names objects, or holds a clause for each.
struct ReimportReport {
    std::vector<Message> added;
    std::vector<Message> changed;
    std::vector<Message> removed;
    std::vector<Message> stillDeleted; ///< Changed in the file, but deleted in Kerf.
    std::vector<Message> conflicts;    ///< Changed on both sides.
    std::vector<Message> lost;         ///< Made in Kerf, and gone with an object that the file no longer has.
    std::vector<Id> objects;           ///< Those that are new or changed.
};

/// Brings the file's changes into the level. `record` replaces the level's record with its id, which must be there,
/// and gets a new snapshot. `formerLastingPath` differs from the content's only if the file has moved. After an Error
/// or Cancelled the level is half done: work on a copy.
ReimportReport mergeImport(Level& level, ImportRecord record, const FileContent& content,
                           const PathRewrite& formerLastingPath, Preference preference, const Progress& progress = {});

} // namespace kerf
