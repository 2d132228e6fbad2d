#include <kerf/formats/made_files.h>
#include <kerf/formats/preset_art.h>
#include <kerf/layout/strips.h>
#include <kerf/level/material_presets.h>
#include <kerf/level/named_materials.h>

#include <QFileInfo>

namespace kerf {

std::optional<NamedMaterial> builtInPreset(std::string_view name)
{
    const NamedMaterial* preset = findPreset(name);
    if (!preset)
        return std::nullopt;
    NamedMaterial material = *preset;
    forEachImageOf(material.look, [](std::string& path) { path.insert(0, ":/materials/"); });
    return material;
}

Look presetLook(std::string_view name, const QString& madeFolder, const QString& levelFolder,
                std::vector<OutputFile>& files)
{
    Look look = builtInPreset(name).value().look;
    forEachImageOf(look, [&](std::string& path) {
        const QFileInfo source(QString::fromStdString(path));
        const OutputFile file =
            madeFile(madeFolder, source.baseName().toStdString(), "png", readFile(source.filePath()));
        if (std::ranges::count(files, file.path, &OutputFile::path) == 0)
            files.push_back(file);
        path = movedPaths({}, levelFolder)(file.path.toStdString());
    });
    return look;
}

std::vector<OutputFile> addPreset(Level& level, const std::string& name, const QString& madeFolder,
                                  const QString& levelFolder)
{
    std::vector<OutputFile> files;
    if (const NamedMaterial* preset = findPreset(name); preset && !findMaterial(level, name))
        level.settings.materials.emplace_back(*preset).look = presetLook(name, madeFolder, levelFolder, files);
    return files;
}

} // namespace kerf
