#pragma once

#include <kerf/formats/export_options.h>
#include <kerf/formats/files.h>
#include <kerf/formats/overwrite.h>
#include <kerf/level/to_layout.h>

#include <QByteArray>
#include <QString>

#include <span>

namespace kerf {

/// What an exporter is given.
struct ExportJob {
    const Layout& layout; ///< Accepted by Box2D. Its paths are relative to the folder of `file`.
    QString file;         ///< Absolute. For standard output, a name in the current folder.
    Properties options;
    Progress progress;
    const Level& level; ///< What the layout was built from.
};

struct ExportResult {
    QByteArray bytes;
    std::vector<Message> notes;         ///< Warnings, and what the format could not hold.
    std::vector<OutputFile> companions; ///< Further files that belong beside the one that was asked for.
    /// Likewise, but the same for every level, so that exports may share them. Standard output goes without them.
    std::vector<OutputFile> libraries;
};

struct Exporter {
    std::string_view name; ///< As `--format` takes it.
    Message title;
    std::vector<std::string_view> suffixes;  ///< Without the dot; the usual one first.
    ExportResult (*write)(const ExportJob&); ///< Writes no file. Throws an Error for what the format cannot do.
    std::vector<ExportOption> options;
    std::string_view mark; ///< Text that each file of this export holds, and a stranger's file does not.

    /// Null if it has no such option.
    const ExportOption* findOption(std::string_view optionName) const;
    bool hasSuffixOf(const QString& path) const;
};

/// The default comes first.
std::span<const Exporter> exporters();

/// Null if there is none by that name.
const Exporter* findExporter(std::string_view name);

/// Builds the layout and runs the target's exporter; it writes no file. `levelFolder` is what the level's paths and
/// the target's file are relative to. Throws an Error for a bad option, or for the level's first error.
ExportResult exportLevel(const Level& level, const QString& levelFolder, const ExportTarget& target,
                         FixtureCache& fixtures, const Progress& progress = {});

/// Anyone may have written the targets in a level file, so they are not trusted as the user's own choice is.
enum class TargetOrigin { User, LevelFile };

/// Stamps the files of the export and writes them, as `writeFiles` does. `levelPath` is empty for a level without a
/// file. Before any is written, it throws OverwriteRefused if one would replace the level, a file that it reads, or
/// anything but an unchanged export in this format. A target from the level file must also have a suffix of its
/// format, and does not replace the export of another level.
void writeExport(const Level& level, const QString& levelPath, const ExportTarget& target, const ExportResult& result,
                 TargetOrigin origin, Overwrite overwrite);

/// The main file with its stamp, for standard output.
QByteArray stampedBytes(const ExportTarget& target, const ExportResult& result);

} // namespace kerf
