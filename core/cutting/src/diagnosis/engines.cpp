#include "diagnosis/engine_hulls.h"
#include "diagnosis/parts.h"

#include <kerf/geometry/measure.h>

#include <array>

namespace kerf {
namespace {

using namespace diagnosis;

// Box2D's linear slop, in meters.
constexpr float slop = 0.005F;

struct EngineTraits {
    const char* name = nullptr;
    int mostVertices = 8;
    float squaredWeld = 0;
    bool isTolerant = false;
};

// 2.3 compares a squared distance with one that is not squared, and so welds at 0.05 m.
constexpr std::array<EngineTraits, 6> engineTraits{{{"Box2D 2.3.0, 2.3.1", 8, slop / 2},
                                                    {"Box2D 2.4.1", 8, slop / 2 * (slop / 2)},
                                                    {"Box2D 2.4.2", 8, 16 * slop* slop, true},
                                                    {"Box2D 3.0, 3.1", 8, 16 * slop* slop, true},
                                                    {"planck.js 1.5", 12, slop / 2 * (slop / 2)},
                                                    {"LÖVE 11.5", 8, slop / 2 * (slop / 2)}}};

const EngineTraits& traitsOf(Engine engine)
{
    return engineTraits[static_cast<size_t>(engine)];
}

Ring centeredBox(double half)
{
    return {{-half, -half}, {half, -half}, {half, half}, {-half, half}};
}

Verdict unusable(Engine engine, const Message& cause, bool isInLine = false)
{
    switch (engine) {
    case Engine::Box2D242:
        return {engine, Outcome::Refuses,
                Message::tr("Set returns false and leaves the shape untouched: %1.").arg(cause)};
    case Engine::Box2D3:
        return {
            engine, Outcome::Fails,
            Message::tr("The hull is empty: %1. Using it asserts, or without asserts gives a 1 × 1 m box.").arg(cause),
            centeredBox(0.5)};
    case Engine::Planck:
        return {engine, Outcome::Fails, Message::tr("Silently makes a 2 × 2 m box: %1.").arg(cause), centeredBox(1)};
    case Engine::Love:
        return {engine, Outcome::Refuses, Message::tr("Raises a Lua error: %1.").arg(cause)};
    case Engine::Box2D23:
    case Engine::Box2D241:
        break;
    }
    const Message text =
        isInLine && engine == Engine::Box2D23
            ? Message::tr("Asserts: %1. Without asserts 2.3.1 makes a 2 × 2 m box, and 2.3.0 a shape without area.")
            : Message::tr("Asserts: %1. Without asserts it makes a 2 × 2 m box.");
    return {engine, Outcome::Fails, text.arg(cause), centeredBox(1)};
}

Verdict endlessWalk(Engine engine)
{
    Message effect = Message::tr("Writes past the end of an array");
    if (engine == Engine::Box2D241)
        effect = Message::tr("Asserts");
    else if (engine == Engine::Planck)
        effect = Message::tr("Loops until memory runs out");
    return {engine, Outcome::Fails,
            Message::tr("%1: with these nearly collinear points, rounding keeps the walk round the hull from closing.")
                .arg(effect)};
}

Message followedBy(const Message& first, const Message& second)
{
    return first.isEmpty() ? second : Message::tr("%1 %2").arg(first).arg(second);
}

// Whether the hull visits its corners in the given order, one way round or the other.
bool keepsOrder(const std::vector<int>& hull)
{
    size_t rises = 0;
    for (size_t i = 0; i < hull.size(); ++i)
        rises += hull[(i + 1) % hull.size()] > hull[i] ? 1 : 0;
    return rises == 1 || rises + 1 == hull.size();
}

Verdict describeHull(Verdict verdict, const Ring& points, int count, const std::vector<int>& welded,
                     const std::vector<int>& hull)
{
    const EngineTraits& traits = traitsOf(verdict.engine);
    const double flat = traits.isTolerant ? 2 * slop + roundingOf(points) : roundingOf(points);
    std::vector<int> merged;
    std::vector<int> inLine;
    std::vector<int> inside;
    for (int i = 0; i < count; ++i) {
        if (std::ranges::count(welded, i) == 0)
            merged.push_back(i);
        else if (std::ranges::count(hull, i) == 0)
            (distanceToBorder({verdict.shape}, points[i]) <= flat || !contains(verdict.shape, points[i]) ? inLine
                                                                                                         : inside)
                .push_back(i);
    }
    const auto say = [&](bool applies, const Message& text) {
        if (applies) {
            verdict.outcome = Outcome::Changes;
            verdict.text = followedBy(verdict.text, text);
        }
    };
    say(!merged.empty(), Message::tr("Drops vertex %1: closer than %2 m to an earlier one.")
                             .arg(listOf(merged))
                             .arg(roundedText(std::sqrt(traits.squaredWeld), 3)));
    say(!inLine.empty(), Message::tr("Drops vertex %1 as collinear.").arg(listOf(inLine)));
    say(!inside.empty(), Message::tr("Silently fills the dent at vertex %1.").arg(listOf(inside)));
    say(!keepsOrder(hull), Message::tr("Puts the vertices in another order: %1.").arg(listOf(hull)));
    if (verdict.outcome == Outcome::Keeps)
        verdict.text = Message::tr("Keeps all %1 vertices.").arg(count);
    return verdict;
}

Verdict verdictOnFirst(Engine engine, const Ring& points, int count)
{
    const EngineTraits& traits = traitsOf(engine);
    const std::vector<int> welded = weld(points, count, traits.squaredWeld, traits.isTolerant);
    if (welded.size() < 3) {
        return unusable(engine, Message::tr("merging points closer than %1 m leaves fewer than 3")
                                    .arg(roundedText(std::sqrt(traits.squaredWeld), 3)));
    }
    const auto hull = traits.isTolerant
                          ? tolerantHull(points, welded, 2 * slop)
                          : wrapHull(points, welded, engine == Engine::Planck ? Precision::Double : Precision::Single);
    if (!hull)
        return endlessWalk(engine);
    if (hull->size() < 3) {
        return unusable(engine,
                        traits.isTolerant ? Message::tr("the points are within 0.01 m of one line")
                                          : Message::tr("the points are all on one line"),
                        true);
    }
    Verdict verdict{engine};
    for (const int index : *hull)
        verdict.shape.push_back(points[index]);
    // 2.3 measures from the origin, and so loses a small polygon that is far from it.
    const Vec2 apex = engine == Engine::Box2D23 || engine == Engine::Love ? Vec2() : verdict.shape.front();
    if (engine == Engine::Planck || fanArea(verdict.shape, apex) > std::numeric_limits<float>::epsilon())
        return describeHull(verdict, points, count, welded, *hull);
    const Message cause = Message::tr("the area is not above 1.2e-7 m²");
    return engine == Engine::Love ? unusable(engine, cause)
                                  : Verdict{engine, Outcome::Fails, Message::tr("Asserts: %1.").arg(cause)};
}

} // namespace

std::string nameOf(Engine engine)
{
    return traitsOf(engine).name;
}

Verdict verdictOf(Engine engine, const Ring& points)
{
    const EngineTraits& traits = traitsOf(engine);
    const int count = static_cast<int>(points.size());
    if (count < 3)
        return unusable(engine, Message::tr("there are fewer than 3 vertices"));
    if (count <= traits.mostVertices)
        return verdictOnFirst(engine, points, count);
    if (traits.isTolerant || engine == Engine::Love)
        return unusable(engine, Message::tr("there are more than 8 vertices"));

    Verdict verdict = verdictOnFirst(engine, points, traits.mostVertices);
    const Message cutShort =
        engine == Engine::Planck
            ? Message::tr("Silently uses only the first 12 vertices.")
            : Message::tr("Asserts: there are more than 8 vertices. Without asserts it uses the first 8.");
    verdict.text = verdict.outcome == Outcome::Keeps
                       ? cutShort
                       : Message::tr("%1 Then, with those: %2").arg(cutShort).arg(verdict.text);
    verdict.outcome = engine == Engine::Planck ? std::max(verdict.outcome, Outcome::Changes) : Outcome::Fails;
    return verdict;
}

} // namespace kerf
