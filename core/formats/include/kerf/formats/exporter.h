#pragma once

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
};

struct ExportResult {
    QByteArray bytes;
    std::vector<Message> notes; ///< Warnings, and what the format could not hold.
};

struct Exporter {
    std::string_view name; ///< As `--format` takes it.
    Message title;
    std::vector<std::string_view> suffixes; ///< Without the dot; the usual one first.
    ExportResult (*write)(const ExportJob&);
};

std::span<const Exporter> exporters();

/// Null if there is none by that name.
const Exporter* findExporter(std::string_view name);

/// Builds the layout and runs the target's exporter; it writes no file. `levelFolder` is what the level's paths and
/// the target's file are relative to. Throws an Error for the level's first error.
ExportResult exportLevel(const Level& level, const QString& levelFolder, const ExportTarget& target,
                         FixtureCache& fixtures, const Progress& progress = {});

} // namespace kerf
