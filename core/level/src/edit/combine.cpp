#include <kerf/base/error.h>
#include <kerf/cutting/booleans.h>
#include <kerf/geometry/cut.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/edit/combine.h>
#include <kerf/level/edit/outline.h>
#include <kerf/level/edit/transform.h>
#include <kerf/level/paths.h>
#include <kerf/level/replace.h>
#include <kerf/level/steps.h>
#include <kerf/level/textures.h>

#include <unordered_map>
#include <utility>

namespace kerf {
namespace {

using Bodies = std::vector<std::shared_ptr<const Body>>;
using Region = std::vector<Polygon>;
using Clip = std::function<Region(const Region&)>;

// In square meters. Less is rounding along a shared border.
constexpr double leastChange = 1e-9;

double areaOf(const Region& region)
{
    double sum = 0;
    for (const Polygon& polygon : region)
        sum += area(polygon);
    return sum;
}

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

std::vector<Shape> shapesIn(Body body, const Pose& frame)
{
    if (body.pose != frame)
        forEachLocalPoint(body, [&](Vec2& point) { point = neat(frame.toLocal(body.pose.toWorld(point))); });
    return std::move(body.shapes);
}

Region regionIn(const Body& body, const Pose& frame)
{
    Region region;
    for (const Shape& shape : shapesIn(body, frame)) {
        if (std::optional<Polygon> outline = outlineOf(shape))
            region.push_back(std::move(*outline));
    }
    return region;
}

// The first part keeps the model's id.
void appendParts(std::vector<Shape>& shapes, Shape model, Region parts, IdSource& ids)
{
    for (Polygon& part : parts) {
        model.geometry = std::move(part);
        shapes.push_back(model);
        model.id = ids.next();
    }
}

// Returns whether any shape has changed. Slivers, which Box2D could not hold, are dropped.
bool clipShapes(std::vector<Shape>& shapes, const Clip& clip, IdSource& ids)
{
    bool hasChanged = false;
    for (Shape& shape : std::exchange(shapes, {})) {
        const std::optional<Polygon> outline = outlineOf(shape);
        Region parts = outline ? clip({*outline}) : Region();
        if (!outline || area(*outline) - areaOf(parts) < leastChange) {
            shapes.push_back(std::move(shape));
            continue;
        }
        std::erase_if(parts, isSliver);
        appendParts(shapes, std::move(shape), std::move(parts), ids);
        hasChanged = true;
    }
    return hasChanged;
}

bool subtractFrom(Body& body, const Region& tool, IdSource& ids, const Progress& progress)
{
    const auto clip = [&](const Region& region) { return subtracted(region, tool); };
    if (!clipShapes(body.shapes, clip, ids))
        return false;
    replaySteps(body, progress);
    return true;
}

// Shapes with one surface become their union. A circle that overlaps nothing stays a circle.
std::vector<Shape> merged(std::vector<Shape> shapes, IdSource& ids)
{
    std::vector<Box> boxes;
    boxes.reserve(shapes.size());
    for (const Shape& shape : shapes)
        boxes.push_back(bounds(outlineOf(shape).value_or(Polygon()).outline));
    const auto overlapsItsLike = [&](size_t index) {
        for (size_t other = 0; other < shapes.size(); ++other) {
            if (other != index && boxes[other].overlaps(boxes[index]) &&
                static_cast<const Surface&>(shapes[other]) == shapes[index] &&
                areaOf(intersected({*outlineOf(shapes[other])}, {*outlineOf(shapes[index])})) > leastChange)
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
        auto group = std::ranges::find_if(groups, [&](const auto& other) {
            return !other.second.empty() && static_cast<const Surface&>(other.first) == shapes[i];
        });
        if (group == groups.end())
            group = groups.emplace(groups.end(), shapes[i], Region());
        group->second.push_back(*outlineOf(shapes[i]));
    }

    // From the top down, so that no mass is counted twice. Sensors and circles are meant to overlap.
    std::vector<Shape> result;
    Region covered;
    std::reverse(groups.begin(), groups.end());
    for (auto& [shape, outlines] : groups) {
        shape.id = ids.next();
        std::vector<Shape> own;
        if (outlines.empty()) {
            own.push_back(shape);
        } else {
            const Region whole = united(outlines);
            appendParts(own, shape, whole, ids);
            if (!shape.sensor) {
                const auto clip = [&](const Region& part) {
                    return covered.empty() ? part : subtracted(part, covered);
                };
                clipShapes(own, clip, ids);
                covered.insert(covered.end(), whole.begin(), whole.end());
            }
        }
        result.insert(result.begin(), own.begin(), own.end());
    }
    return result;
}

// The one whose settings a union gets.
const Body& leaderOf(const Bodies& parts)
{
    return **std::ranges::max_element(
        parts, {}, [](const auto& part) { return std::pair(part->breakable.has_value(), area(*part)); });
}

// Whether both show the same image in the same place of the world, as the pieces of a cut do.
bool shareTexture(const Body& a, const Body& b)
{
    const auto areNear = [](Vec2 p, Vec2 q) { return distance(p, q) < 1e-6; };
    return a.texture && b.texture && a.texture->file == b.texture->file && a.texture->tiled == b.texture->tiled &&
           std::ranges::equal(toWorld(cornersOf(*a.texture), a.pose), toWorld(cornersOf(*b.texture), b.pose), areNear);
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
        whole.linearVelocity = neat(momentum / total.mass);
        whole.angularVelocity = neat((spin - cross(total.center, momentum)) / total.inertia);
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
            image.pose = {neat(whole.pose.toLocal(pose.position)), neat(pose.angle - whole.pose.angle)};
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

Id uniteBodies(Level& level, const std::vector<Id>& bodies, IdSource& ids, const Progress& progress)
{
    const Bodies parts = twoOrMoreBottomFirst(level, bodies);
    Body whole = leaderOf(parts);
    std::vector<Shape> shapes;
    for (const auto& part : parts)
        std::ranges::move(shapesIn(*part, whole.pose), std::back_inserter(shapes));
    whole.shapes = merged(std::move(shapes), ids);
    replaySteps(whole, progress);
    if (area(whole) > 0)
        moveOrigin(whole, massOf(level, whole).center);
    whole.pose.position = neat(whole.pose.position);
    forEachLocalPoint(whole, [](Vec2& point) { point = neat(point); });
    for (Shape& shape : whole.shapes) {
        mendRounding(shape);
        if (shape.polygon())
            requireValid(shape.geometry, whole.pose);
    }
    takeCommonVelocity(whole, level, parts);
    takeBackName(whole, level, parts);
    replaceParts(level, parts, whole);
    return whole.id;
}

Message whatUnitingDrops(const Level& level, const std::vector<Id>& bodies)
{
    if (std::ranges::count_if(bodies, [&](const Id& id) { return level.bodies.find(id) != nullptr; }) < 2)
        return {};
    const Bodies parts = twoOrMoreBottomFirst(level, bodies);
    const Body& leader = leaderOf(parts);
    bool dropsSteps = false;
    bool dropsTexture = false;
    for (const auto& part : parts) {
        if (part.get() == &leader)
            continue;
        dropsSteps = dropsSteps || (part->breakable && !part->breakable->steps.empty());
        dropsTexture = dropsTexture || (part->texture && !shareTexture(*part, leader));
    }
    if (dropsSteps && dropsTexture)
        return Message::tr("The steps and the textures of all but %1 are dropped.").arg(describe(leader));
    if (dropsSteps)
        return Message::tr("The steps of all but %1 are dropped.").arg(describe(leader));
    return dropsTexture ? Message::tr("The textures of all but %1 are dropped.").arg(describe(leader)) : Message();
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

Id intersectBodies(Level& level, const std::vector<Id>& bodies, IdSource& ids, const Progress& progress)
{
    const Bodies parts = twoOrMoreBottomFirst(level, bodies);
    Body common = *parts.front();
    for (size_t i = 1; i < parts.size(); ++i) {
        const Region other = regionIn(*parts[i], common.pose);
        const auto clip = [&](const Region& region) { return other.empty() ? other : intersected(region, other); };
        clipShapes(common.shapes, clip, ids);
        if (std::ranges::all_of(common.shapes, &Shape::chain))
            throw Error(Message::tr("The bodies have no area in common, so nothing would be left."));
    }
    replaySteps(common, progress);
    replaceParts(level, parts, common);
    return common.id;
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
