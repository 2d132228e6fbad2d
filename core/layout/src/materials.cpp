#include <kerf/runtime/materials.h>

namespace kerf {

const std::vector<Material>& materialPresets()
{
    // Tuned together: a bird of 5 kg at 18 m/s smashes glass, splinters a plank, chips stone and bounces off metal.
    static const std::vector<Material> presets{
        {.name = "glass",
         .density = 2.5,
         .friction = 0.2,
         .restitution = 0.1,
         .toughness = 4,
         .color = "#9fd4e6",
         .tensileStrength = 8'000,
         .compressiveStrength = 150'000},
        {.name = "wood",
         .density = 1.2,
         .friction = 0.5,
         .restitution = 0.1,
         .toughness = 15,
         .color = "#c08a4e",
         .tensileStrength = 40'000,
         .compressiveStrength = 60'000},
        {.name = "stone",
         .density = 4,
         .friction = 0.7,
         .restitution = 0,
         .toughness = 200,
         .color = "#9a968c",
         .tensileStrength = 15'000,
         .compressiveStrength = 300'000},
        {.name = "metal",
         .density = 12,
         .friction = 0.3,
         .restitution = 0.2,
         .toughness = 3000,
         .color = "#71808f",
         .tensileStrength = 1'000'000,
         .compressiveStrength = 2'000'000},
        {.name = "brick",
         .density = 3.2,
         .friction = 0.7,
         .restitution = 0,
         .toughness = 60,
         .color = "#b9583f",
         .tensileStrength = 10'000,
         .compressiveStrength = 200'000},
        {.name = "ice",
         .density = 1.5,
         .friction = 0.02,
         .restitution = 0.05,
         .toughness = 8,
         .color = "#a5dcf2",
         .tensileStrength = 10'000,
         .compressiveStrength = 100'000},
        // It has no strength, since a cliff or a cave must stand whatever its shape and its load.
        {.name = "earth", .density = 3, .friction = 0.8, .restitution = 0, .toughness = 800, .color = "#7d5236"},
    };
    return presets;
}

} // namespace kerf
