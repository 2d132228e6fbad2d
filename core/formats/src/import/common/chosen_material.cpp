#include "import/common/level_builder.h"

#include <kerf/formats/preset_art.h>
#include <kerf/formats/typed_values.h>
#include <kerf/level/apply_material.h>
#include <kerf/level/material_presets.h>
#include <kerf/level/named_materials.h>

namespace kerf {

void LevelBuilder::applyChosenMaterial(Level& part, const Progress& progress)
{
    const std::string& name = m_options.material;
    if (name.empty())
        return;
    if (const NamedMaterial* own = m_target.level ? findMaterial(*m_target.level, name) : nullptr) {
        // Only its values and its fracture are needed here, and the paths of its look are not absolute.
        std::erase_if(part.settings.materials, [&](const NamedMaterial& each) { return each.name == name; });
        part.settings.materials.emplace_back(*own).look = {};
    }
    for (const OutputFile& file : addPreset(part, name, madeFolder(), {}))
        keepMade(file);
    if (!findMaterial(part, name)) {
        throw Error(Message::tr("the level has no material \"%1\", and the presets are %2")
                        .arg(name)
                        .arg(joinedNames(namesIn(presetsWithLooks()))));
    }
    Budget pieces{limits::pieces, Message::tr("the material's cracks make more than the limit of %1 pieces")};
    const auto bodies = part.bodies.ordered();
    for (size_t i = 0; i < bodies.size(); ++i) {
        progress.report(i, bodies.size());
        applyMaterial(part, bodies[i]->id, name);
        if (const auto body = part.bodies.find(bodies[i]->id); body->breakable)
            pieces.spend(body->breakable->pieces.size());
    }
}

} // namespace kerf
