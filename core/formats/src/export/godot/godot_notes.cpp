#include "export/godot/godot_scene.h"

#include <algorithm>

namespace kerf {
namespace {

void noteBreakingLeftOut(const LayoutBody& body, ObjectNotes& notes)
{
    const auto bearsLoads = [](const LayoutPiece& piece) { return piece.material.tensileStrength.has_value(); };
    const auto hasDebrisRule = [](const LayoutPiece& piece) {
        return piece.material.debrisLife || piece.material.debrisIgnores != 0;
    };
    if (body.toughness && std::ranges::any_of(body.pieces, bearsLoads))
        notes.add(Message::tr("in Godot no steady load breaks a body, so tensileStrength is left out"), body.name);
    if (body.onImpact)
        notes.add(Message::tr("in Godot no piece shatters where it is hit, so onImpact is left out"), body.name);
    if (body.toughness && std::ranges::any_of(body.pieces, hasDebrisRule))
        notes.add(Message::tr("Godot leaves out debrisLife and debrisIgnores"), body.name);
}

void noteSurfacesLeftOut(const LayoutBody& body, ObjectNotes& notes)
{
    const std::vector<const Surface*> solids = solidSurfacesOf(body);
    for (const Surface* surface : solids) {
        const Surface& first = *solids.front();
        if (surface->filter != first.filter || surface->material.friction != first.material.friction ||
            surface->material.restitution != first.material.restitution)
            notes.add(Message::tr("Godot gives a body one material and one filter: its first shape's"), body.name);
        if (surface->filter.group > 0)
            notes.add(Message::tr("in Godot a positive collision group does not override the masks"), body.name);
    }
    const auto chains = std::ranges::count(body.chains, false, &Surface::sensor);
    if (chains > 0 && chains < std::ssize(solids))
        notes.add(Message::tr("in Godot a chain is solid on both sides if its body has other solid shapes"), body.name);
}

} // namespace

void noteWhatGodotLacks(const Layout& layout, ObjectNotes& notes)
{
    for (const LayoutBody& body : layout.bodies) {
        noteBreakingLeftOut(body, notes);
        noteSurfacesLeftOut(body, notes);
        if (!body.enabled)
            notes.add(Message::tr("in Godot the body starts enabled"), body.name);
    }
    for (const LayoutJoint& joint : layout.joints) {
        if (joint.breakForce || joint.breakTorque) {
            notes.add(Message::tr("in Godot no joint breaks, so breakForce and breakTorque are left out"),
                      noteLabel(joint, layout));
        }
    }
}

} // namespace kerf
