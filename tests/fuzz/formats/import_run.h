#pragma once

#include "fuzz/target.h"

#include <kerf/base/error.h>
#include <kerf/formats/importer.h>
#include <kerf/formats/level_file.h>
#include <kerf/level/to_layout.h>

#include <QFile>
#include <QTemporaryDir>

// What the importers' targets share. An import opens no file outside the scratch folder.

namespace kerf::fuzz {

inline const QTemporaryDir& importFolder()
{
    static const QTemporaryDir folder;
    require(folder.isValid(), "there is a scratch folder");
    return folder;
}

inline std::string writeImportFile(const QString& name, std::string_view content)
{
    QFile file(importFolder().filePath(name));
    require(file.open(QIODevice::WriteOnly), "the scratch folder takes files");
    file.write(content.data(), std::ssize(content));
    return file.fileName().toStdString();
}

/// An Error that gets out of here is a finding too.
inline void requireSoundImport(const Level& level, FixtureCache& fixtures)
{
    const LoadedLevel reopened = parseLevel(levelBytes(level));
    require(reopened.repairs.empty(), "an imported level reopens without repairs");
    require(reopened.level.bodies.size() == level.bodies.size(), "an imported level reopens with all its bodies");
    buildLayout(reopened.level, fixtures).requireNoErrors();
}

/// False if the file is refused, or is for an importer whose title does not start with `title`.
inline bool importsSoundly(std::string_view title, std::string_view content, const ImportOptions& options)
{
    const std::string folder = importFolder().path().toStdString();
    FixtureCache fixtures;
    ImportResult result;
    try {
        const ImportSource source = openImport(writeImportFile("source", content), folder);
        if (!source.importer->title.text().starts_with(title))
            return false;
        result = importLevel(source, options, {.folder = folder}, fixtures);
    } catch (const Error& error) {
        require(error.message().text().starts_with(folder), "a refusal names the file");
        return false;
    }
    requireSoundImport(result.level, fixtures);
    return true;
}

/// An input that starts with "!" has its options in the next byte. After each line "=====" comes a further file; they
/// are named "a", "b" and "c".
inline bool runImport(std::string_view title, std::string_view input)
{
    // Coarse curves keep a run short.
    ImportOptions options{.curveTolerance = 0.05};
    if (input.size() >= 2 && input[0] == '!') {
        const auto has = [bits = input[1]](int bit) { return (bits >> bit & 1) != 0; };
        options.joinShapes = has(0);
        options.keepOffPage = has(1);
        options.bodyType = has(2) ? std::optional(BodyType::Dynamic) : std::nullopt;
        options.scale = (has(3) ? 30 : 1) * (has(4) ? 0.1 : 1);
        options.spriteShape = has(5) ? SpriteShape::Circle : SpriteShape::Outline;
        options.keepsLook = has(6);
        input.remove_prefix(2);
    }
    const auto nextFile = [&] {
        constexpr std::string_view border = "\n=====\n";
        const std::string_view content = input.substr(0, input.find(border));
        input.remove_prefix(std::min(content.size() + border.size(), input.size()));
        return content;
    };
    const std::string_view source = nextFile();
    for (const char* name : {"a", "b", "c"}) {
        if (input.empty())
            QFile::remove(importFolder().filePath(name));
        else
            writeImportFile(name, nextFile());
    }
    return importsSoundly(title, source, options);
}

} // namespace kerf::fuzz
