#include "breakable/pattern_basis.h"
#include "edit/combining.h"
#include "edit/inherit.h"

#include <kerf/cutting/booleans.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/edit/combine.h>
#include <kerf/level/edit/outline.h>
#include <kerf/level/edit/transform.h>
#include <kerf/level/stated_mass.h>

#include <unordered_set>
#include <utility>

namespace kerf {
namespace {

bool haveSameData(const Shape& a, const Shape& b)
{
    return static_cast<const Surface&>(a) == b && a.unknown == b.unknown;
}

Body withOnlyShape(const Body& body, const Shape& shape)
{
    Body reduced;
    static_cast<Object&>(reduced) = body;
    reduced.pose = body.pose;
    reduced.shapes = {shape};
    return reduced;
}

// Shapes with one surface become their union, but for those that steps work on. A circle that overlaps nothing stays
// a circle.
std::vector<Shape> merged(std::vector<Shape> shapes, const std::unordered_set<Id>& withSteps, IdSource& ids,
                          ShapeOrigins& origins)
{
    const auto canMerge = [&](const Shape& a, const Shape& b) {
        return haveSameData(a, b) && !withSteps.contains(a.id) && !withSteps.contains(b.id);
    };
    std::vector<Box> boxes;
    boxes.reserve(shapes.size());
    for (const Shape& shape : shapes)
        boxes.push_back(bounds(outlineOf(shape).value_or(Polygon()).outline));
    const auto overlapsItsLike = [&](size_t index) {
        for (size_t other = 0; other < shapes.size(); ++other) {
            if (other != index && boxes[other].overlaps(boxes[index]) &&
                static_cast<const Surface&>(shapes[other]) == shapes[index] &&
                totalArea(intersected({*outlineOf(shapes[other])}, {*outlineOf(shapes[index])})) > leastAreaChange)
                return true;
        }
        return false;
    };
    std::vector<std::pair<Shape, Region>> groups;
    for (size_t i = 0; i < shapes.size(); ++i) {
        if (shapes[i].chain() || (shapes[i].circle() && !overlapsItsLike(i))) {
            groups.emplace_back(shapes[i], Region());
            continue;
        }
        auto group = std::ranges::find_if(
            groups, [&](const auto& other) { return !other.second.empty() && canMerge(other.first, shapes[i]); });
        if (group == groups.end())
            group = groups.emplace(groups.end(), shapes[i], Region());
        group->second.push_back(*outlineOf(shapes[i]));
    }

    // From the top down, so that no mass is counted twice. Sensors and circles are meant to overlap.
    std::vector<Shape> result;
    Region covered;
    std::reverse(groups.begin(), groups.end());
    for (auto& [shape, outlines] : groups) {
        const bool hasSteps = withSteps.contains(shape.id);
        if (!hasSteps)
            shape.id = ids.next();
        std::vector<Shape> own;
        if (outlines.empty()) {
            own.push_back(shape);
        } else {
            const Region whole = hasSteps ? outlines : united(outlines);
            appendParts(own, shape, whole, ids, origins);
            if (!shape.sensor) {
                const auto clip = [&](const Region& part) {
                    return covered.empty() ? part : subtracted(part, covered);
                };
                clipShapes(own, clip, ids, origins);
                covered.insert(covered.end(), whole.begin(), whole.end());
            }
        }
        result.insert(result.begin(), own.begin(), own.end());
    }
    return result;
}

// A shape that those above it cover wholly is gone from the union, so the topmost of them takes over its data.
void inheritFromCoveredShapes(Body& whole, const Bodies& parts, std::vector<Message>& conflicts)
{
    const std::vector<Shape> survivors = whole.shapes;
    for (const auto& part : parts) {
        for (const Shape& original : part->shapes) {
            if (std::ranges::any_of(survivors, std::bind_front(haveSameData, std::cref(original))))
                continue;
            const Body covered = withOnlyShape(*part, original);
            const Region place = regionIn(covered, whole.pose);
            const auto cover = std::find_if(survivors.rbegin(), survivors.rend(), [&](const Shape& shape) {
                return shape.polygon() && !shape.sensor &&
                       totalArea(intersected({*shape.polygon()}, place)) > leastAreaChange;
            });
            if (cover == survivors.rend())
                continue;
            const auto owner = std::find_if(parts.rbegin(), parts.rend(), [&](const auto& other) {
                return std::ranges::any_of(other->shapes, std::bind_front(haveSameData, std::cref(*cover)));
            });
            Shape& taker = whole.shapes[survivors.rend() - cover - 1];
            Body successor = withOnlyShape(**owner, taker);
            inheritShapeData(successor, covered, conflicts);
            taker = successor.shapes.front();
        }
    }
}

// The one whose settings a union gets.
const Body& dominantPartOf(const Bodies& parts)
{
    return **std::ranges::max_element(
        parts, {}, [](const auto& part) { return std::pair(part->breakable.has_value(), area(*part)); });
}

// Ids need only differ within a body, so those of two bodies may be equal.
void renewPartIds(Body& body, IdSource& ids)
{
    std::unordered_map<Id, Id> renewed;
    for (Shape& shape : body.shapes)
        shape.id = renewed[shape.id] = ids.next();
    if (!body.breakable)
        return;
    for (Piece& piece : body.breakable->pieces)
        piece.shape = renewed.at(piece.shape);
    for (Step& step : body.breakable->steps) {
        step.id = ids.next();
        for (Id& shape : step.shapes)
            shape = renewed.contains(shape) ? renewed.at(shape) : shape;
    }
}

// Gives `whole` the shapes, steps and pieces of all parts, each step for the shapes of its own part. Returns those.
std::unordered_set<Id> gatherParts(Body& whole, const Bodies& parts, IdSource& ids)
{
    std::unordered_set<Id> withSteps;
    whole.shapes.clear();
    if (whole.breakable) {
        Breakable emptied{static_cast<const BreakSettings&>(*whole.breakable)};
        emptied.unknown = whole.breakable->unknown;
        whole.breakable = std::move(emptied);
    }
    for (const auto& original : parts) {
        Body part = inFrame(*original, whole.pose);
        if (part.id != whole.id)
            renewPartIds(part, ids);
        append(whole.shapes, part.shapes);
        if (!part.breakable)
            continue;
        std::vector<Id> shapes(part.shapes.size());
        std::ranges::transform(part.shapes, shapes.begin(), &Shape::id);
        for (Step& step : part.breakable->steps) {
            withSteps.insert(shapes.begin(), shapes.end());
            if (step.shapes.empty())
                step.shapes = shapes;
        }
        appendEdits(*whole.breakable, *part.breakable);
        append(whole.breakable->pieces, part.breakable->pieces);
    }
    return withSteps;
}

void sumStatedMasses(Body& whole, const Level& level, const Bodies& parts)
{
    if (std::ranges::none_of(parts, [](const auto& part) { return part->statedMass.has_value(); }))
        return;
    MassProperties total;
    for (const auto& part : parts) {
        MassProperties mass = massOf(level, *part);
        mass.center = whole.pose.toLocal(part->pose.toWorld(mass.center));
        total = total + mass;
    }
    stateMass(level, whole, total);
}

void takeCommonVelocity(Body& whole, const Level& level, const Bodies& parts)
{
    MassProperties total;
    Vec2 momentum;
    double spin = 0;
    for (const auto& part : parts) {
        MassProperties mass = massOf(level, *part);
        mass.center = part->pose.toWorld(mass.center) - whole.pose.position;
        total = total + mass;
        momentum += part->linearVelocity * mass.mass;
        spin += mass.inertia * part->angularVelocity + cross(mass.center, part->linearVelocity * mass.mass);
    }
    if (whole.type == BodyType::Dynamic && total.inertia > 0) {
        whole.linearVelocity = withoutRoundoff(momentum / total.mass);
        whole.angularVelocity = withoutRoundoff((spin - cross(total.center, momentum)) / total.inertia);
    }
}

void takeBackName(Body& whole, const Level& level, const Bodies& parts)
{
    const auto isPiece = [&](const auto& body) { return body->cutFrom == whole.cutFrom; };
    const auto hasOldName = [&](const auto& body) { return body->name == whole.cutFrom; };
    if (!whole.cutFrom.empty() && std::ranges::all_of(parts, isPiece) &&
        std::count_if(level.bodies.begin(), level.bodies.end(), isPiece) == std::ssize(parts) &&
        std::none_of(level.bodies.begin(), level.bodies.end(), hasOldName))
        whole.name = std::exchange(whole.cutFrom, {});
}

} // namespace

Combination uniteBodies(Level& level, const std::vector<Id>& bodies, IdSource& ids, const Progress& progress)
{
    const Bodies parts = twoOrMoreBottomFirst(level, bodies);
    std::vector<Message> conflicts;
    Body whole = successorOf(dominantPartOf(parts), parts, conflicts);
    const std::unordered_set<Id> withSteps = gatherParts(whole, parts, ids);
    std::vector<Shape> before = whole.shapes;
    ShapeOrigins origins;
    whole.shapes = merged(before, withSteps, ids, origins);
    inheritFromCoveredShapes(whole, parts, conflicts);
    refitPieces(whole, std::move(before), origins, progress);
    pinPatterns(whole);
    sumStatedMasses(whole, level, parts);
    if (area(whole) > 0)
        moveOrigin(whole, massOf(level, whole).center);
    whole.pose.position = withoutRoundoff(whole.pose.position);
    forEachLocalPoint(whole, [](Vec2& point) { point = withoutRoundoff(point); });
    for (Shape& shape : whole.shapes) {
        repairRounding(shape);
        if (shape.polygon())
            requireValid(shape.geometry, whole.pose);
    }
    takeCommonVelocity(whole, level, parts);
    takeBackName(whole, level, parts);
    replaceParts(level, parts, whole, conflicts);
    return {whole.id, std::move(conflicts)};
}

} // namespace kerf
