#include "fracture_rows.h"

#include "images/material_choice.h"
#include "shell.h"

#include <kerf/formats/messages.h>
#include <kerf/fracture/shatter.h>

namespace kerf {
namespace {

std::vector<Option> fractureOptions()
{
    std::vector<Option> options{{"", Texts::tr("None")}};
    for (const Pattern& pattern : patterns())
        options.push_back({std::string(pattern.name), translated(pattern.title)});
    return options;
}

std::vector<Id> editableBodiesMadeOf(const Context& context, const std::string& material)
{
    const auto isOfIt = [&](const Shape& shape) { return shape.material.name == material; };
    std::vector<Id> bodies;
    for (const auto& body : context.document.level().bodies) {
        if (!body->shapes.empty() && std::ranges::all_of(body->shapes, isOfIt) && context.scene.isEditable(body->id))
            bodies.push_back(body->id);
    }
    return bodies;
}

} // namespace

void addFractureRows(Form& form, const Values<NamedMaterial>& material, const Form::Condition& isShown,
                     const Form::Condition& isOwn)
{
    using Fracture = std::optional<MaterialFracture>;
    Context& context = form.context();
    const Values<Fracture> fracture = material[&NamedMaterial::fracture];
    const auto pattern = fracture.derived<std::string>(
        [](const Fracture& own) { return own ? own->pattern : std::string(); },
        [](Fracture& own, const std::string& name) {
            own = name.empty() ? Fracture() : MaterialFracture{name, own.value_or(MaterialFracture()).pieceSize};
        });
    const auto pieceSize =
        fracture.derived<double>([](const Fracture& own) { return own.value_or(MaterialFracture()).pieceSize; },
                                 [](Fracture& own, const double& size) {
                                     if (own)
                                         own->pieceSize = size;
                                 });
    form.choice("pattern", Texts::tr("Pattern"), pattern, fractureOptions)
        .when(isShown)
        .enabledWhen(isOwn)
        .tip(Texts::tr("The cracks that a body gets when it is given this material."));
    form.number("pieceSize", Texts::tr("Piece size"), pieceSize, {{0.1, 1000}, "m", 0.05})
        .when([=] { return isShown() && !pattern.shared().value_or("").empty(); })
        .enabledWhen(isOwn)
        .tip(Texts::tr("The side of a square with the area of a mean piece."));
    const Values<std::string> name = material[&Material::name];
    const auto bodies = [&context, name] { return editableBodiesMadeOf(context, name.shared().value_or("")); };
    form.button("recrack", Texts::tr("Crack Its Bodies Anew"),
                [&context, name, bodies] { giveMaterial(context, bodies(), name.shared().value_or("")); })
        .when([=] { return isShown() && !bodies().empty(); })
        .tip(Texts::tr("Lay this pattern on the bodies of the material. Those with steps of your own keep them."));
}

} // namespace kerf
