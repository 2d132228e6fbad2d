#include <kerf/level/material_presets.h>
#include <kerf/runtime/materials.h>

#include <numbers>

namespace kerf {
namespace {

// The sizes here are those at which scripts/paint-materials paints the images.
constexpr double presetStripLength = 2;
constexpr double presetBorderHeight = 0.125;
constexpr double presetFrameHeight = 0.1875;
constexpr double presetSlope = 50 * std::numbers::pi / 180;

EdgeArt presetStrip(const std::string& name, double height, double overhang = 0)
{
    return {name + ".png", {presetStripLength, height}, overhang};
}

// One border all round, so that a block looks the same however it comes to lie.
Look blockLook(const std::string& name, double borderHeight = presetBorderHeight)
{
    const EdgeArt border = presetStrip(name + "-edge", borderHeight);
    return {.texture = name + ".png",
            .textureSize = {2, 2},
            .top = border,
            .side = border,
            .bottom = border,
            .fresh = presetStrip(name + "-fresh", presetBorderHeight),
            .slope = presetSlope};
}

Look iceLook()
{
    Look look = blockLook("ice");
    look.top = presetStrip("ice-top", 0.375, 0.0625);
    return look;
}

Look earthLook()
{
    const auto longStrip = [](const std::string& name, double height, double overhang) {
        return EdgeArt{name + ".png", {2 * presetStripLength, height}, overhang};
    };
    const EdgeArt rock = longStrip("earth-edge", 0.5, 0.0625);
    return {.texture = "earth.png",
            .textureSize = {4, 4},
            .top = longStrip("earth-top", 0.625, 0.1875),
            .side = rock,
            .bottom = rock,
            .fresh = presetStrip("earth-fresh", 0.25),
            .slope = presetSlope};
}

std::vector<NamedMaterial> dressPresets()
{
    const std::map<std::string, std::pair<Look, MaterialFracture>> extras{
        {"glass", {blockLook("glass"), {"voronoi", 0.35}}},
        {"wood", {blockLook("wood", presetFrameHeight), {"splinters", 0.35}}},
        {"stone", {blockLook("stone"), {"voronoi", 0.55}}},
        {"metal", {blockLook("metal", presetFrameHeight), {"voronoi", 1}}},
        {"brick", {blockLook("brick"), {"bricks", 0.36}}},
        {"ice", {iceLook(), {"voronoi", 0.45}}},
        {"earth", {earthLook(), {"voronoi", 1.5}}}};
    std::vector<NamedMaterial> presets;
    presets.reserve(materialPresets().size());
    for (const Material& material : materialPresets()) {
        const auto& [look, fracture] = extras.at(material.name);
        presets.push_back({material, {}, look, fracture});
    }
    return presets;
}

} // namespace

const std::vector<NamedMaterial>& presetsWithLooks()
{
    static const std::vector<NamedMaterial> presets = dressPresets();
    return presets;
}

const NamedMaterial* findPreset(std::string_view name)
{
    const auto preset = std::ranges::find(presetsWithLooks(), name, &Material::name);
    return preset != presetsWithLooks().end() ? &*preset : nullptr;
}

} // namespace kerf
