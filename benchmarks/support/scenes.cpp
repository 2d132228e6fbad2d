#include "support/scenes.h"

#include <kerf/level/steps.h>

#include <numbers>

namespace kerf::bench {

Polygon flower(int vertices, double radius)
{
    Polygon polygon;
    for (int i = 0; i < vertices; ++i) {
        const double angle = 2 * std::numbers::pi * i / vertices;
        polygon.outline.push_back(rotated({radius * (1 + std::sin(7 * angle) / 3), 0}, angle));
    }
    return polygon;
}

Body breakableOf(const std::string& name, const Polygon& shape, int pieces, std::uint32_t seed)
{
    Body body;
    body.id = {name};
    body.name = name;
    body.shapes.push_back({{}, {name + "-shape"}, shape});
    addStep(body, ShatterStep{{.pieces = pieces, .seed = seed}});
    return body;
}

Level crates(int side, int piecesEach)
{
    const Polygon square{{{-0.5, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}}};
    std::vector<std::shared_ptr<const Body>> bodies;
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const int number = row * largeSide + column;
            Body body = breakableOf("crate." + std::to_string(number), square, piecesEach, number);
            body.place = {number / double{largeSide * largeSide}}; // As if read from a file.
            body.pose.position = {column * crateSpacing, row * crateSpacing};
            bodies.push_back(std::make_shared<const Body>(std::move(body)));
        }
    }
    Level level;
    level.bodies.putAll(std::move(bodies));
    return level;
}

} // namespace kerf::bench
