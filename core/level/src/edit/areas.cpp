#include <kerf/level/areas.h>

namespace kerf {
namespace {

bool hasOnlySensors(const Body& body, bool areChains)
{
    return body.type == BodyType::Static && !body.shapes.empty() &&
           std::ranges::all_of(body.shapes, [&](const Shape& shape) {
               return shape.sensor && (shape.chain() != nullptr) == areChains;
           });
}

} // namespace

bool isArea(const Body& body)
{
    return hasOnlySensors(body, false);
}

bool isPath(const Body& body)
{
    return hasOnlySensors(body, true);
}

Id addArea(Level& level, Object object, Geometry outline, IdSource& ids)
{
    Id id = addBody(level, std::move(object), BodyType::Static, std::move(outline), ids);
    level.bodies.change(id, [](Body& body) { body.shapes.front().sensor = true; });
    return id;
}

Id addPath(Level& level, Object object, Chain line, IdSource& ids)
{
    Id id = addArea(level, std::move(object), std::move(line), ids);
    level.bodies.change(id, [](Body& body) {
        body.enabled = false;
        body.shapes.front().filter.mask = 0;
    });
    return id;
}

} // namespace kerf
