#include "shape_input.h"

#include <kerf/base/error.h>
#include <kerf/cutting/tiling.h>
#include <kerf/fracture/shatter.h>

// A polygon, then the settings. The largest part that repair makes of the polygon is shattered.

namespace kerf::fuzz {
namespace {

PatternSettings settingsFrom(ShapeInput& input)
{
    PatternSettings settings{std::string(patterns()[input.byte() % patterns().size()].name)};
    settings.pieces = static_cast<int>(input.byte() % 64);
    settings.seed = input.byte();
    const unsigned options = input.byte();
    const auto number = [&](double unit) { return options >= 224 ? input.raw() : input.byte() * unit; };
    if ((options & 1U) != 0)
        settings.focus = input.point();
    if ((options & 2U) != 0)
        settings.angle = number(std::numbers::pi / 16);
    if ((options & 4U) != 0)
        settings.roughness = number(1.0 / 255);
    return settings;
}

} // namespace

bool run(std::string_view input)
{
    ShapeInput shapes(input);
    const std::vector<Polygon> parts = validParts(shapes.scribble());
    if (parts.empty())
        return false;
    const Polygon& shape = *std::ranges::max_element(parts, {}, area);
    const PatternSettings settings = settingsFrom(shapes);
    Cut cut;
    try {
        cut = orThrow(shatter(shape, settings));
    } catch (const Error&) {
        return false;
    }
    requireTiling(cut, shape);
    // Holes that all but touch the outline can part a shape into regions that no seam joins.
    require(static_cast<double>(cut.pieces.size()) <= 1.2 * settings.pieces ||
                (!shape.holes.empty() && !isCrisp(shape)),
            "there are not too many pieces");
    std::vector<const Polygon*> pieces(cut.pieces.size());
    std::ranges::transform(cut.pieces, pieces.begin(), [](const Polygon& piece) { return &piece; });
    require(pieces.empty() || tiles(pieces, shape, {}) || !isCrisp(shape),
            "a saved level keeps these pieces when it is opened");
    return true;
}

} // namespace kerf::fuzz
