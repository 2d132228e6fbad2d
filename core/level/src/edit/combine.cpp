#include "breakable/apply_step.h"
#include "breakable/pattern_basis.h"
#include "edit/inherit.h"
#include "edit/refit.h"

#include <kerf/base/error.h>
#include <kerf/cutting/booleans.h>
#include <kerf/geometry/cut.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/curves.h>
#include <kerf/level/edit/combine.h>
#include <kerf/level/edit/outline.h>
#include <kerf/level/edit/transform.h>
#include <kerf/level/paths.h>
#include <kerf/level/replace.h>
#include <kerf/level/stated_mass.h>

#include <functional>
#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace kerf {
namespace {

using Bodies = std::vector<std::shared_ptr<const Body>>;
using Region = std::vector<Polygon>;
using Clip = std::function<Region(const Region&)>;

// In square meters. Less is rounding along a shared border.
constexpr double leastChange = 1e-9;

Bodies twoOrMoreBottomFirst(const Level& level, const std::vector<Id>& ids)
{
    Bodies bodies;
    for (const Id& id : ids) {
        if (auto body = level.bodies.find(id))
            bodies.push_back(std::move(body));
    }
    if (bodies.size() < 2)
        throw Error(Message::tr("Select two or more bodies first."));
    const auto rank = [&](const Body& body) {
        const Layer* layer = body.layer.isEmpty() ? nullptr : findLayer(level, body.layer);
        return layer ? layer - level.settings.layers.data() : -1;
    };
    std::sort(bodies.begin(), bodies.end(), [&](const auto& a, const auto& b) {
        return rank(*a) != rank(*b) ? rank(*a) < rank(*b) : comesBefore(*a, *b);
    });
    return bodies;
}

// Nothing moves in the world.
Body inFrame(Body body, const Pose& frame)
{
    if (body.pose == frame)
        return body;
    const double turn = body.pose.angle - frame.angle;
    if (body.breakable) {
        pinPatterns(body);
        for (Step& step : body.breakable->steps) {
            if (auto* shatter = std::get_if<ShatterStep>(&step.action); shatter && shatter->angle)
                *shatter->angle += turn;
        }
        // The polygon of a circle does not turn with its pieces.
        for (Shape& shape : body.shapes) {
            if (turn != 0 && shape.circle() && std::ranges::count(body.breakable->pieces, shape.id, &Piece::shape) > 0)
                shape.geometry = *outlineOf(shape);
        }
    }
    if (body.texture)
        body.texture->pose.angle = withoutRoundoff(body.texture->pose.angle + turn);
    forEachLocalPoint(body, [&](Vec2& point) { point = withoutRoundoff(frame.toLocal(body.pose.toWorld(point))); });
    return body;
}

Region regionIn(const Body& body, const Pose& frame)
{
    const Body placed = inFrame(body, frame);
    Region region;
    for (const Shape& shape : placed.shapes) {
        if (std::optional<Polygon> outline = outlineOf(shape))
            region.push_back(std::move(*outline));
    }
    return region;
}

// The first part keeps the model's id.
void appendParts(std::vector<Shape>& shapes, Shape model, Region parts, IdSource& ids, ShapeOrigins& origins)
{
    const Id origin = origins.contains(model.id) ? origins.at(model.id) : model.id;
    for (Polygon& part : parts) {
        model.geometry = std::move(part);
        keepCurves(shapes.emplace_back(model));
        origins[model.id] = origin;
        model.id = ids.next();
    }
}

// Returns whether any shape has changed. Slivers, which Box2D could not hold, are dropped.
bool clipShapes(std::vector<Shape>& shapes, const Clip& clip, IdSource& ids, ShapeOrigins& origins)
{
    bool hasChanged = false;
    for (Shape& shape : std::exchange(shapes, {})) {
        const std::optional<Polygon> outline = outlineOf(shape);
        Region parts = outline ? clip({*outline}) : Region();
        if (!outline || area(*outline) - totalArea(parts) < leastChange) {
            shapes.push_back(std::move(shape));
            continue;
        }
        std::erase_if(parts, isSliver);
        appendParts(shapes, std::move(shape), std::move(parts), ids, origins);
        hasChanged = true;
    }
    return hasChanged;
}

bool subtractFrom(Body& body, const Region& tool, IdSource& ids, const Progress& progress)
{
    const auto clip = [&](const Region& region) { return subtracted(region, tool); };
    std::vector<Shape> before = body.shapes;
    ShapeOrigins origins;
    if (!clipShapes(body.shapes, clip, ids, origins))
        return false;
    followShapes(body, bulkOf(before));
    refitPieces(body, std::move(before), origins, progress);
    return true;
}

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
                totalArea(intersected({*outlineOf(shapes[other])}, {*outlineOf(shapes[index])})) > leastChange)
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
                       totalArea(intersected({*shape.polygon()}, place)) > leastChange;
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

template <class T>
void append(std::vector<T>& list, const std::vector<T>& more)
{
    list.insert(list.end(), more.begin(), more.end());
}

void appendEdits(Breakable& breakable, const Breakable& other)
{
    append(breakable.steps, other.steps);
    append(breakable.anchors, other.anchors);
    append(breakable.bondEdits, other.bondEdits);
    append(breakable.regions, other.regions);
}

// The leader, with all that it inherits from the other parts.
Body successorOf(const Body& leader, const Bodies& parts, std::vector<Message>& conflicts)
{
    Body successor = leader;
    std::unordered_set<Id> known(successor.ancestors.begin(), successor.ancestors.end());
    known.insert(successor.id);
    for (const auto& part : parts) {
        if (part->id == leader.id)
            continue;
        inherit(successor, inFrame(*part, leader.pose), conflicts);
        std::ranges::copy_if(part->ancestors, std::back_inserter(successor.ancestors),
                             [&](const Id& id) { return known.insert(id).second; });
        if (known.insert(part->id).second)
            successor.ancestors.push_back(part->id);
    }
    return successor;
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

// Lays the steps of another body over the pieces.
void overlaySteps(Body& body, Body other, IdSource& ids, const Progress& progress)
{
    pinPatterns(other);
    for (Step& step : other.breakable->steps) {
        step.id = ids.next();
        step.shapes.clear();
        if (step.enabled)
            replayStep(body, step, progress);
    }
    appendEdits(*body.breakable, *other.breakable);
}

void reportInnerJoints(const Level& level, const Bodies& parts, std::vector<Message>& conflicts)
{
    std::unordered_set<Id> ids;
    for (const auto& part : parts)
        ids.insert(part->id);
    for (const auto& joint : level.joints.ordered()) {
        if (ids.contains(joint->bodyA) && ids.contains(joint->bodyB))
            conflicts.push_back(
                Message::tr("Both ends of %1 are now one body, so it is removed.").arg(describe(*joint)));
    }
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

// Puts `whole` in the place of the parts, one of which has its id, and hands it what hung on them.
void replaceParts(Level& level, const Bodies& parts, const Body& whole)
{
    std::unordered_map<Id, Pose> frames;
    for (const auto& part : parts)
        frames.emplace(part->id, part->pose);
    std::vector<Id> gone;
    for (const auto& old : Objects(level.joints)) {
        if (frames.contains(old->bodyA) && frames.contains(old->bodyB)) {
            gone.push_back(old->id);
            continue;
        }
        level.joints.change(old->id, [&](Joint& joint) {
            for (Id* end : {&joint.bodyA, &joint.bodyB}) {
                if (const auto frame = frames.find(*end); frame != frames.end()) {
                    reframe(joint, *end, frame->second, whole.pose);
                    *end = whole.id;
                }
            }
        });
    }
    for (const auto& old : Objects(level.images)) {
        if (!frames.contains(old->body))
            continue;
        const Pose pose = poseOf(level, old->id).value_or(Pose());
        level.images.change(old->id, [&](Image& image) {
            image.pose = {withoutRoundoff(whole.pose.toLocal(pose.position)),
                          withoutRoundoff(pose.angle - whole.pose.angle)};
            image.body = whole.id;
        });
    }
    level.bodies.put(whole);
    changeProperties(level, PropertyType::Reference, [&](Property& reference) {
        if (frames.contains({reference.text}))
            reference.text = whole.id.text;
    });
    for (const auto& part : parts) {
        if (part->id != whole.id)
            gone.push_back(part->id);
    }
    removeObjects(level, std::move(gone));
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
    reportInnerJoints(level, parts, conflicts);
    replaceParts(level, parts, whole);
    return {whole.id, std::move(conflicts)};
}

std::vector<Id> subtractBodies(Level& level, const std::vector<Id>& bodies, IdSource& ids, const Progress& progress)
{
    Bodies targets = twoOrMoreBottomFirst(level, bodies);
    const auto tool = targets.back();
    const Box reach = worldBounds(*tool);
    targets.pop_back();
    std::vector<Id> left;
    std::vector<Id> gone{tool->id};
    bool overlaps = false;
    for (const auto& target : targets) {
        Body body = *target;
        const bool isHit =
            reach.overlaps(worldBounds(body)) && subtractFrom(body, regionIn(*tool, body.pose), ids, progress);
        (isHit && body.shapes.empty() ? gone : left).push_back(body.id);
        if (isHit)
            level.bodies.put(std::move(body));
        overlaps = overlaps || isHit;
    }
    if (!overlaps)
        throw Error(Message::tr("The topmost body overlaps none of the others, so there is nothing to subtract."));
    if (left.empty())
        throw Error(Message::tr("The topmost body covers the others, so nothing would be left."));
    removeObjects(level, std::move(gone));
    return left;
}

Combination intersectBodies(Level& level, const std::vector<Id>& bodies, IdSource& ids, const Progress& progress)
{
    const Bodies parts = twoOrMoreBottomFirst(level, bodies);
    std::vector<Message> conflicts;
    Body common = successorOf(*parts.front(), parts, conflicts);
    if (common.breakable && !parts.front()->breakable)
        resetPieces(common);
    ShapeOrigins origins;
    for (size_t i = 1; i < parts.size(); ++i) {
        const Region other = regionIn(*parts[i], common.pose);
        const auto clip = [&](const Region& region) { return other.empty() ? other : intersected(region, other); };
        clipShapes(common.shapes, clip, ids, origins);
        if (std::ranges::all_of(common.shapes, &Shape::chain))
            throw Error(Message::tr("The bodies have no area in common, so nothing would be left."));
    }
    followShapes(common, bulkOf(parts.front()->shapes));
    refitPieces(common, parts.front()->shapes, origins, progress);
    for (size_t i = 1; i < parts.size(); ++i) {
        inheritShapeData(common, *parts[i], conflicts);
        if (parts[i]->breakable)
            overlaySteps(common, inFrame(*parts[i], common.pose), ids, progress);
    }
    reportInnerJoints(level, parts, conflicts);
    replaceParts(level, parts, common);
    return {common.id, std::move(conflicts)};
}

void carveBodies(Level& level, const std::vector<Id>& bodies, const std::vector<Polygon>& area, IdSource& ids,
                 const Progress& progress)
{
    Body tool;
    for (const Polygon& part : area)
        tool.shapes.emplace_back().geometry = part;
    std::vector<Id> gone;
    bool reachesAny = false;
    for (const Id& id : bodies) {
        const auto target = level.bodies.find(id);
        Body body = target && isCuttable(*target) ? *target : Body();
        if (!subtractFrom(body, regionIn(tool, body.pose), ids, progress))
            continue;
        reachesAny = true;
        if (body.shapes.empty())
            gone.push_back(id);
        level.bodies.put(std::move(body));
    }
    if (!reachesAny)
        throw Error(Message::tr("There is no cuttable body here to carve."));
    removeObjects(level, std::move(gone));
}

Id cutHole(Level& level, const std::vector<Id>& bodies, const Polygon& hole, IdSource& ids, const Progress& progress)
{
    Geometry region = hole;
    requireValid(region);
    Body tool;
    tool.shapes.emplace_back().geometry = std::move(region);
    for (const Id& id : bodies) {
        const auto target = level.bodies.find(id);
        Body body = target ? *target : Body();
        if (!subtractFrom(body, regionIn(tool, body.pose), ids, progress))
            continue;
        if (body.shapes.empty())
            throw Error(Message::tr("The hole covers the whole body, so nothing would be left."));
        level.bodies.put(std::move(body));
        return id;
    }
    throw Error(Message::tr("There is no body here to cut a hole in."));
}

} // namespace kerf
