#include "curves/bezier.h"
#include "ropes/rope_parts.h"

#include <set>
#include <span>

namespace kerf {
namespace {

// Above what rounding the poses and outlines of the links can add up to.
constexpr double unmoved = 2e-4;

bool holdAlike(const std::shared_ptr<const Joint>& a, const std::shared_ptr<const Joint>& b)
{
    return a && b ? a->bodyA == b->bodyA && a->bodyB == b->bodyB && distance(a->anchorA, b->anchorA) < unmoved &&
                        distance(a->anchorB, b->anchorB) < unmoved
                  : a == b;
}

bool lieAlike(const std::shared_ptr<const Body>& a, const std::shared_ptr<const Body>& b)
{
    return a->pose == b->pose;
}

// An end is where its hinge holds the other body. A loose one is where its link ends.
void readEnds(Rope& rope, const RopeParts& parts)
{
    const auto tip = [&](const Body& link, double side, Vec2 stated) {
        const Vec2 found = link.pose.toWorld(tipOfLink(link, rope) * side);
        return distance(found, stated) < unmoved ? stated : roundedForFile(found);
    };
    const auto& first = parts.hinges.front();
    const auto& last = parts.hinges.back();
    rope.anchorA = first ? first->anchorA : tip(*parts.links.front(), -1, rope.anchorA);
    rope.anchorB = last ? last->anchorB : tip(*parts.links.back(), 1, rope.anchorB);
    rope.bodyA = first ? first->bodyA : Id();
    rope.bodyB = last ? last->bodyB : Id();
}

// What was given to all the links or all the hinges at once, as by renaming a material, becomes the recipe's.
void readSharedValues(Rope& rope, const RopeParts& parts)
{
    std::set<std::string> materials;
    std::set<std::optional<double>> forces;
    for (const auto& link : parts.links)
        materials.insert(link->shapes.empty() ? std::string() : link->shapes[0].material.name);
    for (const auto& hinge : parts.hinges) {
        if (hinge)
            forces.insert(hinge->breakForce);
    }
    if (materials.size() == 1)
        rope.material = *materials.begin();
    if (forces.size() == 1)
        rope.breakForce = *forces.begin();
}

void followRope(Level& level, const Level& before, Group& group, const RopeParts& parts, const RopeParts* oldParts)
{
    const Rope* old = findRope(before, group.id);
    Rope& rope = *group.rope;
    const bool hasSameRecipe = old && *old == rope && oldParts->isWhole;
    readEnds(rope, parts);
    readSharedValues(rope, parts);
    if (!hasSameRecipe)
        return;
    if (parts.links.size() != oldParts->links.size()) {
        rope.links = std::min(static_cast<int>(parts.links.size()), static_cast<int>(linksOfRope.max));
        return;
    }
    const bool linksMoved = !std::ranges::equal(parts.links, oldParts->links, lieAlike);
    const Segment was = endsOf(before, *old);
    const Segment now = endsOf(level, rope);
    const bool endsMoved = distance(was.from, now.from) > unmoved || distance(was.to, now.to) > unmoved;
    // A loose end is carried along by the other.
    if (!linksMoved && endsMoved && rope.bodyA.isEmpty())
        rope.anchorA = roundedForFile(now.from + now.to - was.to);
    else if (!linksMoved && endsMoved && rope.bodyB.isEmpty())
        rope.anchorB = roundedForFile(now.to + now.from - was.from);
    // Links that have moved and are hinged as before were moved as a whole, or kept from a play test.
    const bool isStrained = linksMoved ? !std::ranges::equal(parts.hinges, oldParts->hinges, holdAlike) : endsMoved;
    const auto innerHinges = [](const RopeParts& some) {
        return std::span(some.hinges).subspan(1, some.links.size() - 1);
    };
    if (isStrained || !std::ranges::equal(innerHinges(parts), innerHinges(*oldParts), holdAlike) ||
        rope.material != old->material || leastMassOfLink(level, rope) != leastMassOfLink(before, *old))
        changeRope(level, Id(group.id), Rope(rope));
}

} // namespace

void followRopes(Level& level, const Level& before)
{
    const std::unordered_map<Id, RopeParts> ropes = ropePartsOf(level);
    if (ropes.empty())
        return;
    const std::unordered_map<Id, RopeParts> oldRopes = ropePartsOf(before);
    // Rebuilding a rope may remove groups, so each is looked up anew, in an order that does not depend on a hash.
    for (const Group& listed : std::vector(level.settings.groups)) {
        const auto group =
            listed.rope ? std::ranges::find(level.settings.groups, listed.id, &Group::id) : level.settings.groups.end();
        if (group == level.settings.groups.end())
            continue;
        const RopeParts& parts = ropes.at(listed.id);
        const auto old = oldRopes.find(listed.id);
        if (parts.isWhole)
            followRope(level, before, *group, parts, old == oldRopes.end() ? nullptr : &old->second);
        else if (old != oldRopes.end() && old->second.isWhole)
            group->rope.reset();
    }
}

} // namespace kerf
