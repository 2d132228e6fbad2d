#include <kerf/geometry/box_tree.h>
#include <kerf/layout/joint_types.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/groups.h>
#include <kerf/level/named_materials.h>
#include <kerf/level/names.h>
#include <kerf/level/paths.h>
#include <kerf/level/replace.h>
#include <kerf/level/stated_mass.h>

namespace kerf {
namespace {

// A material's texture has a corner at the body's origin, so it stays in place only if that moves by whole repeats.
Vec2 originKeepingTextures(const Level& level, const Body& body, Vec2 wanted)
{
    std::optional<Vec2> repeat;
    for (const Shape& shape : body.shapes) {
        const NamedMaterial* material = findMaterial(level, shape.material.name);
        if (body.texture || shape.chain() || !material || material->look.texture.empty())
            continue;
        if (repeat && *repeat != material->look.textureSize)
            return {};
        repeat = material->look.textureSize;
    }
    if (!repeat)
        return wanted;
    return {std::round(wanted.x / repeat->x) * repeat->x, std::round(wanted.y / repeat->y) * repeat->y};
}

// Negative inside.
double gapToOutlines(const Body& body, Vec2 world)
{
    const Vec2 local = body.pose.toLocal(world);
    double gap = std::numeric_limits<double>::infinity();
    for (const Shape& shape : body.shapes) {
        if (const std::optional<Polygon> outline = outlineOf(shape))
            gap = std::min(gap, contains(*outline, local) ? -1 : distanceToBorder(*outline, local));
    }
    return gap;
}

std::vector<Box> outlineBoundsOf(const std::vector<std::shared_ptr<const Body>>& bodies)
{
    std::vector<Box> boxes;
    for (const auto& body : bodies) {
        Box& box = boxes.emplace_back();
        box.add(body->pose.position);
        for (const Shape& shape : body->shapes) {
            if (const std::optional<Polygon> outline = outlineOf(shape))
                box.add(bounds(toWorld(outline->outline, body->pose)));
        }
    }
    return boxes;
}

/// A body that is gone, and those that took its place: at least one. Of equals, the first is chosen.
class Successors {
public:
    Successors(std::shared_ptr<const Body> parent, std::vector<std::shared_ptr<const Body>> children)
        : m_parent(std::move(parent)), m_children(std::move(children))
    {
    }

    const Body& parent() const { return *m_parent; }

    /// The child that holds the point, or else the nearest.
    const Body& holding(Vec2 pointInParent)
    {
        // In meters. A small start measures few children, and each doubling costs one more search.
        constexpr double firstRadius = 1e-3;
        constexpr double lastRadius = 1e8;
        if (!m_places)
            m_places.emplace(outlineBoundsOf(m_children));
        const Vec2 world = m_parent->pose.toWorld(pointInParent);
        std::pair nearest{std::numeric_limits<double>::infinity(), 0};
        for (double radius = firstRadius; radius < lastRadius; radius *= 2) {
            m_places->search(Box{world, world}.grown(radius), [&](int child) {
                nearest = std::min(nearest, {gapToOutlines(*m_children[child], world), child});
            });
            if (nearest.first < radius)
                break;
        }
        return *m_children[nearest.second];
    }

    const Body& largest()
    {
        if (!m_largest)
            m_largest = std::ranges::max_element(m_children, {}, [](const auto& child) { return area(*child); })->get();
        return *m_largest;
    }

private:
    std::shared_ptr<const Body> m_parent;
    std::vector<std::shared_ptr<const Body>> m_children;
    // Made on first use, since nothing hangs on most bodies.
    std::optional<BoxTree> m_places;
    const Body* m_largest = nullptr;
};

using SuccessorsById = std::unordered_map<Id, Successors>;

void followSuccessor(Joint& joint, Id Joint::*end, Vec2 anchor, SuccessorsById& successorsById)
{
    const auto successors = successorsById.find(joint.*end);
    if (successors == successorsById.end())
        return;
    const bool hasAnchor = joint.type != JointType::Motor && joint.type != JointType::Gear;
    const Body& successor = hasAnchor ? successors->second.holding(anchor) : successors->second.largest();
    reframe(joint, joint.*end, successors->second.parent().pose, successor.pose);
    joint.*end = successor.id;
}

void moveJoints(Level& level, SuccessorsById& successors)
{
    for (const auto& old : Objects(level.joints)) {
        level.joints.change(old->id, [&](Joint& joint) {
            followSuccessor(joint, &Joint::bodyA, joint.anchorA, successors);
            followSuccessor(joint, &Joint::bodyB, joint.anchorB, successors);
        });
    }
    // A gear turns the second body of each joint that it couples, wherever those went.
    for (const auto& gear : Objects(level.joints)) {
        const auto first = level.joints.find(gear->joint1);
        const auto second = level.joints.find(gear->joint2);
        if (gear->type == JointType::Gear && first && second) {
            level.joints.change(gear->id, [&](Joint& joint) {
                joint.bodyA = first->bodyB;
                joint.bodyB = second->bodyB;
            });
        }
    }
}

void moveRopeEnds(Level& level, SuccessorsById& successorsById)
{
    const auto follow = [&](Id& body, Vec2& anchor) {
        const auto successors = successorsById.find(body);
        if (successors == successorsById.end())
            return;
        const Body& successor = successors->second.holding(anchor);
        anchor = successor.pose.toLocal(successors->second.parent().pose.toWorld(anchor));
        body = successor.id;
    };
    for (Group& group : level.settings.groups) {
        if (group.rope) {
            follow(group.rope->bodyA, group.rope->anchorA);
            follow(group.rope->bodyB, group.rope->anchorB);
        }
    }
}

void moveImages(Level& level, SuccessorsById& successorsById)
{
    for (const auto& old : Objects(level.images)) {
        const auto successors = successorsById.find(old->body);
        if (successors == successorsById.end())
            continue;
        const Pose& from = successors->second.parent().pose;
        const Body& successor = successors->second.holding(old->pose.position);
        level.images.change(old->id, [&](Image& image) {
            image.body = successor.id;
            image.pose = {successor.pose.toLocal(from.toWorld(image.pose.position)),
                          image.pose.angle + (from.angle - successor.pose.angle)};
        });
    }
}

} // namespace

std::vector<Body> partsOf(const Level& level, const Body& parent, std::vector<std::vector<Shape>> groups, IdSource& ids)
{
    // Box2D gives a kinematic body no mass, and turns it about its origin.
    const Vec2 parentCenter = parent.type == BodyType::Kinematic ? Vec2() : massOf(level, parent).center;
    Body pattern = parent;
    pattern.shapes.clear();
    pattern.breakable.reset();
    pattern.cutFrom = parent.cutFrom.empty() ? parent.name : parent.cutFrom;
    // Only one part gets a long list whole, or uniting many bodies and shattering them would square the file's size.
    constexpr size_t mostSharedAncestors = 16;
    pattern.ancestors.resize(std::min(pattern.ancestors.size(), mostSharedAncestors));
    pattern.ancestors.push_back(parent.id);

    std::vector<Body> parts(groups.size(), pattern);
    for (size_t i = 0; i < parts.size(); ++i)
        parts[i].shapes = std::move(groups[i]);
    shareStatedMass(level, parent, parts);
    for (Body& part : parts) {
        part.id = ids.next();
        const Vec2 center = massOf(level, part).center;
        part.linearVelocity += leftNormal(rotated(center - parentCenter, parent.pose.angle)) * parent.angularVelocity;
        moveOrigin(part, part.type == BodyType::Kinematic ? center : originKeepingTextures(level, part, center));
        for (Shape& shape : part.shapes) {
            shape.id = ids.next();
            repairRounding(shape);
        }
    }
    if (parent.ancestors.size() > mostSharedAncestors && !parts.empty()) {
        Body& largest = *std::ranges::max_element(parts, {}, [](const Body& part) { return area(part); });
        largest.ancestors = parent.ancestors;
        largest.ancestors.push_back(parent.id);
    }
    return parts;
}

void reframe(Joint& joint, const Id& body, const Pose& from, const Pose& to)
{
    const auto moved = [&](Vec2 point) { return to.toLocal(from.toWorld(point)); };
    const double turn = to.angle - from.angle;
    const bool hasAngle = hasReferenceAngle(joint.type);
    if (joint.type == JointType::Gear)
        return;
    if (joint.bodyA == body) {
        if (joint.type == JointType::Motor)
            joint.linearOffset = moved(joint.linearOffset);
        else if (joint.type != JointType::Mouse)
            joint.anchorA = moved(joint.anchorA);
        if (hasAxis(joint.type))
            joint.axis = rotated(joint.axis, -turn);
        joint.referenceAngle -= hasAngle ? turn : 0;
    } else if (joint.bodyB == body) {
        if (joint.type == JointType::Motor)
            joint.linearOffset += rotated(from.toLocal(to.position), joint.referenceAngle);
        else
            joint.anchorB = moved(joint.anchorB);
        joint.referenceAngle += hasAngle ? turn : 0;
    }
}

std::vector<Id> replaceBodies(Level& level, std::vector<Replacement> replacements)
{
    NameSource names(level.bodies);
    SuccessorsById successorsById;
    std::vector<Id> parents;
    std::vector<Id> childIds;
    std::vector<std::shared_ptr<const Body>> children;
    for (Replacement& replacement : replacements) {
        const std::shared_ptr<const Body> parent = level.bodies.find(replacement.parent);
        std::vector<std::shared_ptr<const Body>> successors;
        parents.push_back(replacement.parent);
        const std::string& name = parent->name;
        for (Body& child : replacement.children) {
            child.name = replacement.children.size() == 1 ? name : names.numbered(name.empty() ? "body" : name);
            childIds.push_back(child.id);
            children.push_back(successors.emplace_back(std::make_shared<const Body>(std::move(child))));
        }
        successorsById.try_emplace(replacement.parent, parent, std::move(successors));
    }
    level.bodies.remove(std::move(parents));
    level.bodies.putAll(std::move(children));
    moveJoints(level, successorsById);
    moveRopeEnds(level, successorsById);
    moveImages(level, successorsById);
    changeProperties(level, PropertyType::Reference, [&](Property& reference) {
        if (const auto successors = successorsById.find({reference.text}); successors != successorsById.end())
            reference.text = successors->second.largest().id.text;
    });
    return childIds;
}

void removeObjects(Level& level, std::vector<Id> ids)
{
    std::unordered_set<Id> gone(ids.begin(), ids.end());
    const auto removeIf = [&](const auto& objects, auto hangsOnGone) {
        for (const auto& object : objects) {
            if (hangsOnGone(*object) && gone.insert(object->id).second)
                ids.push_back(object->id);
        }
    };
    gone.erase(Id());
    removeIf(level.images, [&](const Image& image) { return gone.contains(image.body); });
    removeIf(level.joints,
             [&](const Joint& joint) { return gone.contains(joint.bodyA) || gone.contains(joint.bodyB); });
    removeIf(level.joints, [&](const Joint& gear) { return gone.contains(gear.joint1) || gone.contains(gear.joint2); });
    forEachKind(level, [&](auto& objects) { objects.remove(ids); });
    pruneGroups(level);
}

} // namespace kerf
