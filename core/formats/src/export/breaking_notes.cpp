#include "export/breaking_notes.h"

#include <algorithm>

namespace kerf {

void noteBreakingLeftOut(const Layout& layout, ObjectNotes& notes)
{
    const auto bearsLoads = [](const LayoutPiece& piece) { return piece.material.tensileStrength.has_value(); };
    const auto hasDebrisRule = [](const LayoutPiece& piece) {
        return piece.material.debrisLife || piece.material.debrisIgnores != 0;
    };
    for (const LayoutBody& body : layout.bodies) {
        const auto noteIf = [&](bool isUsed, const char* keys) {
            if (isUsed)
                notes.add(Message::tr("this engine's loader leaves out %1").arg(keys), body.name);
        };
        noteIf(!body.bonds.empty() && std::ranges::any_of(body.pieces, bearsLoads), "tensileStrength");
        noteIf(body.toughness && std::ranges::any_of(body.pieces, hasDebrisRule), "debrisLife, debrisIgnores");
        noteIf(body.toughnessByPiece, "toughnessByPiece");
        noteIf(body.fallsWhole, "fallsWhole");
        noteIf(body.onImpact.has_value(), "onImpact");
    }
    for (const LayoutJoint& joint : layout.joints) {
        if (joint.breakForce || joint.breakTorque) {
            notes.add(Message::tr("this engine's loader leaves out %1").arg("breakForce, breakTorque"),
                      noteLabel(joint, layout));
        }
    }
}

} // namespace kerf
