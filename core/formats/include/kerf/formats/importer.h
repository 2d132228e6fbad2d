#pragma once

#include <kerf/base/limits.h>
#include <kerf/cutting/image_trace.h>
#include <kerf/formats/files.h>
#include <kerf/level/fixture_cache.h>
#include <kerf/level/level.h>

#include <span>

namespace kerf {

class LevelBuilder;
struct SourceFile;

enum class SpriteShape { Outline, Hull, Box, Circle };

struct ImportOptions {
    std::optional<double> pixelsPerMeter; ///< Without a value, the level's own.
    double scale = 1;                     ///< Multiplies every length.
    std::optional<BodyType> bodyType;     ///< For every body. Without one, the file or its format decides.
    TraceSettings trace;
    bool splitIslands = false;              ///< A body for each island of a sprite.
    double curveTolerance = 0.005;          ///< How far a flattened curve may stray, in meters.
    bool joinShapes = false;                ///< One body for the shapes of a drawing that touch.
    bool keepOffPage = false;               ///< Also what lies outside a drawing's page.
    std::optional<PatternSettings> shatter; ///< Makes every body breakable, in this pattern.
    std::optional<Vec2> grid;               ///< The size in pixels of each cell of a sprite sheet.
    SpriteShape spriteShape = SpriteShape::Outline;
    std::optional<double> spriteWidth; ///< In meters, in place of the scale.
    std::string material;              ///< For every body: one of the level's, or a preset.
    bool keepsLook = false;            ///< A drawing, as it is painted, becomes its bodies' texture.

    bool operator==(const ImportOptions&) const = default;
};

namespace limits {
inline constexpr Range importScale{1e-6, 1e6};
inline constexpr Range traceThreshold{1, 255};
inline constexpr Range traceTolerance{0, 100};
inline constexpr Range curveTolerance{0.0001, 10};
} // namespace limits

/// What a format holds, and so which options matter to it.
enum class ImportKind { Sprite, Drawing, PixelMap, PixelBodies, UnitBodies, Scene };

struct Importer {
    Message title;                          ///< For file dialogs, and for the list of what Kerf reads.
    std::vector<std::string_view> suffixes; ///< For file dialogs only. Without the dot.
    ImportKind kind;
    bool (*recognizes)(const SourceFile&);          ///< False for any file of another format; it does not throw.
    void (*read)(const SourceFile&, LevelBuilder&); ///< Throws an Error that names the place and the cause.
};

std::span<const Importer> importers();

/// A file that is parsed and recognized. It can be imported many times, from any thread.
struct ImportSource {
    std::string path;
    const Importer* importer = nullptr;
    std::shared_ptr<const SourceFile> file;
};

/// Tells the format from the content. Throws an Error that names the file, the place and the cause. With
/// `confinedTo`, an absolute folder, the import opens no other file whose path lies outside it.
ImportSource openImport(const std::string& path, const std::string& confinedTo = {});

struct ImportReport {
    Message imported;
    std::vector<Message> repaired;
    std::vector<Message> leftOut;
};

struct ImportTarget {
    /// The level to add to; it keeps its settings. Without one, a new level takes those of the file.
    std::optional<Level> level;
    std::string folder; ///< What the level's paths are relative to. Empty for absolute paths.
    Id layer;           ///< For objects that bring none.
    /// The absolute folder for the files that the import makes. Empty for `madeFolderIn(folder)`.
    std::string madeFolder;
};

struct ImportResult {
    Level level;
    std::vector<Id> added; ///< None of them has an error.
    ImportReport report;
    double pixelsPerMeter = 0; ///< The one that was used.
    std::string folder;        ///< What the level's paths are relative to.
    /// The files that the import made and the level names, by absolute path. `MadeFilesOnDisk` writes them.
    std::vector<OutputFile> madeFiles;
};

/// The same content, options and target give the same result. Throws an Error as `openImport` does.
ImportResult importLevel(const ImportSource& source, const ImportOptions& options, const ImportTarget& target,
                         FixtureCache& fixtures, const Progress& progress = {});

} // namespace kerf
