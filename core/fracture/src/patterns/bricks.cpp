#include "patterns/catalog.h"
#include "patterns/pattern_input.h"

namespace kerf {
namespace {

// Length over height, near that of a real brick. A higher one makes more courses, with fewer bricks in each.
constexpr double brickAspect = 2.2;

using Stretch = std::pair<double, double>;

// From where to where in x the shape has something between two heights, from left to right.
std::vector<Stretch> solidStretches(const PatternInput& input, double bottom, double top)
{
    const double middle = (bottom + top) / 2;
    std::vector<Stretch> parts;
    std::vector<double> crossings;
    input.border.tree().search({{input.box.min.x, bottom}, {input.box.max.x, top}}, [&](int index) {
        const Segment& edge = input.border.edges()[index];
        const auto xAt = [&](double y) { return meetingPoint(edge, {{0, y}, {1, y}}).x; };
        const auto clipped = [&](Vec2 end) { return end.y < bottom ? xAt(bottom) : end.y > top ? xAt(top) : end.x; };
        parts.emplace_back(std::minmax({clipped(edge.from), clipped(edge.to)}));
        if ((edge.from.y > middle) != (edge.to.y > middle))
            crossings.push_back(xAt(middle));
    });
    work::spend(80 * parts.size());
    std::ranges::sort(crossings);
    for (size_t i = 1; i < crossings.size(); i += 2)
        parts.emplace_back(crossings[i - 1], crossings[i]);
    std::ranges::sort(parts);
    std::vector<Stretch> stretches;
    for (const Stretch& part : parts) {
        if (stretches.empty() || part.first > stretches.back().second)
            stretches.push_back(part);
        stretches.back().second = std::max(stretches.back().second, part.second);
    }
    return stretches;
}

std::vector<Segment> brickCracks(const PatternInput& input)
{
    Random random(input.seed);
    const Vec2 size = input.box.size();
    const double idealCourses = size.y / std::max(thinnestPiece, input.spacing() / std::sqrt(brickAspect));
    const double courses = std::clamp(std::round(idealCourses), 1.0, std::ceil(input.pieces));
    const double height = size.y / courses;
    // Every other course has two half bricks in place of a whole one.
    const double perCourse = size.x * height / (input.spacing() * input.spacing()) - (courses > 1 ? 0.5 : 0);
    const double width = std::max(thinnestPiece, size.x / std::max(1.0, std::round(perCourse)));
    const double shift = 0.5 + random.within(0.15);
    const int shiftedCourse = random.chance(0.5) ? 1 : 0;

    const Box reach = input.box.grown(thinnestPiece);
    std::vector<Segment> cracks;
    for (int course = 0; course < courses && !work::exhausted(); ++course) {
        const double bottom = input.box.min.y + course * height;
        const double top = input.box.min.y + (course + 1) * height;
        if (course > 0)
            cracks.push_back({{reach.min.x, bottom}, {reach.max.x, bottom}});
        const double start = input.box.min.x + (courses > 1 && course % 2 == shiftedCourse ? shift * width : 0);
        for (const auto& [left, right] : solidStretches(input, bottom + height / 100, top - height / 100)) {
            // A mason leaves no stub at the end of a course.
            const auto first = static_cast<int>(std::ceil((left - start) / width + 0.2));
            for (int joint = first; start + (joint + 0.2) * width < right && !work::exhausted(); ++joint) {
                work::spend(stepsOfCrack);
                cracks.push_back({{start + joint * width, bottom}, {start + joint * width, top}});
            }
        }
    }
    return cracks;
}

} // namespace

Pattern bricksPattern()
{
    return {.name = "bricks",
            .title = Message::tr("Bricks"),
            .summary = Message::tr("Masonry: courses with staggered joints"),
            .cracks = brickCracks,
            .grain = Grain::Level};
}

} // namespace kerf
