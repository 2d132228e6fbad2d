#include <kerf/base/error.h>
#include <kerf/level/apply_material.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/material_presets.h>
#include <kerf/level/named_materials.h>
#include <kerf/level/steps.h>

namespace kerf {
namespace {

// Small enough to read and type in the step's Seed field.
constexpr std::uint64_t materialSeeds = 99'999;

// The id follows from the settings, so it no longer fits once somebody has changed them.
Id materialStepId(const PatternSettings& settings)
{
    const auto pieces = static_cast<std::uint64_t>(settings.pieces);
    return IdSource(Digest().add("material").add(settings.pattern).add(pieces).add(settings.seed)).next();
}

bool isMadeByMaterial(const Step& step)
{
    const auto* shatter = std::get_if<ShatterStep>(&step.action);
    return shatter && step.enabled && !shatter->focus && shatter->roughness == 0 && step.id == materialStepId(*shatter);
}

bool hasHandMadePieces(const Body& body)
{
    if (!body.breakable)
        return false;
    const Breakable& breakable = *body.breakable;
    return !breakable.bondEdits.empty() || !std::ranges::all_of(breakable.steps, isMadeByMaterial);
}

std::optional<Step> materialStepFor(const Body& body, const MaterialFracture& fracture)
{
    Step step;
    double total = 0;
    for (const Shape& shape : body.shapes) {
        if (const Polygon* polygon = shape.polygon()) {
            total += area(*polygon);
            step.shapes.push_back(shape.id);
        }
    }
    if (std::ranges::none_of(body.shapes, [](const Shape& shape) { return shape.circle() != nullptr; }))
        step.shapes.clear();
    const double pieces = std::round(total / (fracture.pieceSize * fracture.pieceSize));
    if (pieces < 2 || !isCuttable(body))
        return std::nullopt;
    const PatternSettings settings{
        .pattern = fracture.pattern,
        .pieces = static_cast<int>(std::min<double>(pieces, mostPiecesOfMaterial)),
        .seed = static_cast<std::uint32_t>(1 + Digest().add(body.id.text).value() % materialSeeds)};
    step.id = materialStepId(settings);
    step.action = ShatterStep{settings};
    return step;
}

void layMaterialCracks(Body& body, const std::optional<MaterialFracture>& fracture, const Progress& progress)
{
    const std::optional<Step> step = fracture ? materialStepFor(body, *fracture) : std::nullopt;
    if (!step && (!body.breakable || body.breakable->steps.empty()))
        return;
    Breakable& breakable = body.breakable ? *body.breakable : body.breakable.emplace();
    breakable.steps.clear();
    breakable.pieces.clear();
    if (step)
        breakable.steps.push_back(*step);
    if (breakable == Breakable())
        body.breakable.reset();
    replaySteps(body, progress);
}

} // namespace

void applyMaterial(Level& level, const Id& body, const std::string& name, const Progress& progress)
{
    const std::shared_ptr<const Body> before = level.bodies.find(body);
    if (!before)
        return;
    if (!name.empty() && !findMaterial(level, name) && !findPreset(name))
        throw Error(Message::tr("There is no material \"%1\".").arg(name));
    Body changed = *before;
    for (Shape& shape : changed.shapes)
        assignMaterial(level, shape, name);
    if (const NamedMaterial* material = findMaterial(level, name)) {
        if (changed.breakable && changed.shapes != before->shapes)
            changed.breakable->toughness.reset();
        if (!hasHandMadePieces(changed))
            layMaterialCracks(changed, material->fracture, progress);
    }
    if (changed != *before)
        level.bodies.put(std::move(changed));
}

} // namespace kerf
