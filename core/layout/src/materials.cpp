#include <kerf/runtime/materials.h>

namespace kerf {

const std::vector<Material>& materialPresets()
{
    static const std::vector<Material> presets{
        {.name = "glass", .density = 2.5, .friction = 0.2, .restitution = 0.1, .toughness = 4, .color = "#9fd4e6"},
        {.name = "wood", .density = 1.2, .friction = 0.5, .restitution = 0.1, .toughness = 40, .color = "#c08a4e"},
        {.name = "stone", .density = 4, .friction = 0.7, .restitution = 0, .toughness = 120, .color = "#9a968c"},
        {.name = "metal", .density = 12, .friction = 0.3, .restitution = 0.05, .toughness = 3000, .color = "#71808f"},
    };
    return presets;
}

} // namespace kerf
