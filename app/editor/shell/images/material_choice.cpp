#include "images/material_choice.h"

#include "files/level_parts.h"
#include "images/material_icon.h"
#include "images/material_title.h"
#include "shell.h"

#include <kerf/formats/preset_art.h>
#include <kerf/level/apply_material.h>
#include <kerf/level/material_presets.h>
#include <kerf/level/named_materials.h>

namespace kerf {

std::vector<MaterialChoice> materialChoices(const Context& context)
{
    const Level& level = context.document.level();
    std::vector<MaterialChoice> choices;
    for (const ListedMaterial& listed : listMaterials(level)) {
        const QString name = materialTitle(listed.name);
        choices.push_back({listed.name, listed.isFromLibrary ? Texts::tr("%1 (library)").arg(name) : name,
                           materialIcon(listed, context.document.folder())});
    }
    for (const NamedMaterial& preset : presetsWithLooks()) {
        if (!findMaterial(level, preset.name))
            choices.push_back(
                {preset.name, materialTitle(preset.name), materialIcon(builtInPreset(preset.name).value(), {}), true});
    }
    return choices;
}

void provideMaterial(const Context& context, Level& level, const std::string& name)
{
    if (!findPreset(name) || findMaterial(level, name))
        return;
    const QString folder = context.document.folder();
    MadeFilesOnDisk(addPreset(level, name, madeFolderFor(context, folder), folder)).keep();
}

bool giveMaterial(Context& context, const std::vector<Id>& bodies, const std::string& name)
{
    return context.document.longEdit(Texts::tr("Set Material"), [&](Level& level, const Progress& progress) {
        if (!bodies.empty())
            provideMaterial(context, level, name);
        for (size_t i = 0; i < bodies.size(); ++i) {
            progress.report(i, bodies.size());
            applyMaterial(level, bodies[i], name);
        }
    });
}

} // namespace kerf
