#include <kerf/formats/frame_folder.h>

namespace kerf {
namespace {

Box boxAround(Vec2 center, double radius)
{
    return Box{center, center}.grown(radius);
}

// A line or a stroke may start far from what it cuts, so it does not count.
Box extentOf(const TimedAction& timed)
{
    if (const auto* explosion = std::get_if<BlastAction>(&timed.action))
        return boxAround(explosion->center, explosion->craterRadius);
    const auto* carve = std::get_if<CarveAction>(&timed.action);
    if (!carve)
        return {};
    const auto* circle = std::get_if<Circle>(&carve->area);
    return circle ? boxAround(circle->center, circle->radius) : bounds(std::get<Ring>(carve->area));
}

} // namespace

Box stageOf(const Layout& layout, const std::vector<TimedAction>& actions)
{
    Box stage;
    Box whole;
    for (const LayoutBody& body : layout.bodies) {
        const Box extent = worldBounds(body);
        whole.add(extent);
        if (body.type != BodyType::Static || body.toughness)
            stage.add(extent);
    }
    if (stage.isEmpty())
        stage = whole.isEmpty() ? Box{{}, {}} : whole;
    for (const TimedAction& action : actions)
        stage.add(extentOf(action));
    // Things fall, so the ground belongs in the picture if it is not far below.
    const double depth = stage.min.y - whole.min.y;
    if (layout.gravity.y < 0 && depth > 0 && depth < 10 + length(stage.size()))
        stage.min.y = whole.min.y;
    return stage.grown(1 + 0.08 * length(stage.size()));
}

} // namespace kerf
