#include "curves/bezier.h"
#include "ropes/rope_parts.h"

#include <kerf/level/body_geometry.h>
#include <kerf/level/edit/create.h>
#include <kerf/level/named_materials.h>
#include <kerf/level/names.h>
#include <kerf/level/replace.h>

namespace kerf {
namespace {

// Puts the members of a group in a row, as far as its hinges lead.
RopeParts inOneRow(const RopeParts& members)
{
    std::unordered_map<Id, std::shared_ptr<const Body>> links;
    std::unordered_map<Id, std::shared_ptr<const Joint>> hingeBefore;
    std::unordered_map<Id, std::shared_ptr<const Joint>> hingeAfter;
    for (const auto& link : members.links)
        links[link->id] = link;
    for (const auto& hinge : members.hinges)
        hingeAfter[hinge->bodyA] = hingeBefore[hinge->bodyB] = hinge;
    const auto first = std::ranges::find_if(members.links, [&](const auto& link) {
        return !hingeBefore[link->id] || !links.contains(hingeBefore[link->id]->bodyA);
    });
    if (first == members.links.end())
        return members;
    RopeParts row{{}, {hingeBefore[(*first)->id]}};
    for (auto link = links.find((*first)->id); link != links.end();) {
        row.links.push_back(link->second);
        const auto hinge = row.hinges.emplace_back(hingeAfter[link->first]);
        links.erase(link);
        link = hinge ? links.find(hinge->bodyB) : links.end();
    }
    row.isWhole =
        links.empty() && std::ssize(row.hinges) - std::ranges::count(row.hinges, nullptr) == std::ssize(members.hinges);
    return row.isWhole ? row : members;
}

class RopeBuilder {
public:
    /// New parts are like `model`.
    RopeBuilder(Level& level, const Group& group, Object model)
        : m_level(level), m_rope(*group.rope), m_name(group.name), m_model(std::move(model)), m_order(nextOrder(level))
    {
        m_model.group = group.id;
        forEachKind(level, [&](const auto& objects) {
            for (const auto& object : objects)
                m_names.reserve(object->name);
        });
    }

    void build(const RopeParts& old)
    {
        std::vector<Body> links = draftLinks(m_level, m_rope);
        const double leastMass = leastMassOfLink(m_level, m_rope);
        for (size_t i = 0; i < links.size(); ++i) {
            const bool stays = old.isWhole && i < old.links.size();
            inherit(links[i], stays ? old.links[i].get() : nullptr, old.links.empty() ? nullptr : old.links[0].get(),
                    i);
            weigh(links[i], leastMass);
            m_level.bodies.put(links[i]);
            m_made.insert(links[i].id);
        }
        for (size_t i = 0; i <= links.size(); ++i) {
            // The hinge at end B stays that, whatever the count of links.
            const size_t oldIndex = i == links.size() ? old.links.size() : i;
            const bool stays = old.isWhole && (i == links.size() || i < old.links.size());
            addHinge(links, i, stays ? old.hinges[oldIndex].get() : nullptr);
        }
        std::vector<Id> gone;
        const auto collect = [&](const auto& parts) {
            for (const auto& part : parts) {
                if (part && !m_made.contains(part->id))
                    gone.push_back(part->id);
            }
        };
        collect(old.links);
        collect(old.hinges);
        if (!gone.empty())
            removeObjects(m_level, std::move(gone));
    }

private:
    // The same part of the same rope gets the same id on every machine and branch.
    Object newPart(const std::string& kind, size_t index)
    {
        IdSource ids(Digest().add(m_model.group.text).add(kind).add(index));
        Object part = m_model;
        part.id = ids.next();
        while (findObject(m_level, part.id))
            part.id = ids.next();
        part.name = m_names.numbered(m_name + ' ' + kind);
        part.order = m_order++;
        return part;
    }

    void inherit(Body& link, const Body* own, const Body* first, size_t index)
    {
        static_cast<Object&>(link) = own ? static_cast<const Object&>(*own) : newPart("link", index);
        Shape& shape = link.shapes.front();
        const bool hasShape = own && !own->shapes.empty();
        shape.id = hasShape ? own->shapes[0].id : IdSource(Digest().add(link.id.text)).next();
        const Body* model = own ? own : first;
        if (!model)
            return;
        const Pose pose = link.pose;
        static_cast<BodySettings&>(link) = *model;
        link.pose = pose;
        link.cuttable = model->cuttable;
        link.texture = model->texture;
        link.className = model->className;
        link.properties = model->properties;
        if (!model->shapes.empty()) {
            const Material material = shape.material;
            static_cast<Surface&>(shape) = model->shapes[0];
            shape.material = material;
            shape.unknown = model->shapes[0].unknown;
        }
    }

    // A named material's density is not the rope's to change, so the link states its mass.
    void weigh(Body& link, double leastMass)
    {
        Shape& shape = link.shapes.front();
        if (m_rope.material.empty()) {
            shape.material.density = std::ceil(leastMass / area(*shape.polygon()) * 100) / 100;
            return;
        }
        assignMaterial(m_level, shape, m_rope.material);
        if (area(*shape.polygon()) * materialOf(m_level, shape).density < leastMass) {
            const MassProperties unit = massProperties(*shape.polygon(), 1);
            link.statedMass = {leastMass, {}, unit.inertia * leastMass / unit.mass};
        }
    }

    void addHinge(const std::vector<Body>& links, size_t index, const Joint* old)
    {
        const bool isFirst = index == 0;
        const bool isLast = index == links.size();
        if ((isFirst && !m_level.bodies.find(m_rope.bodyA)) || (isLast && !m_level.bodies.find(m_rope.bodyB)))
            return;
        Joint hinge = old ? *old : Joint{newPart("hinge", index)};
        hinge.bodyA = isFirst ? m_rope.bodyA : links[index - 1].id;
        hinge.bodyB = isLast ? m_rope.bodyB : links[index].id;
        hinge.anchorA = isFirst ? m_rope.anchorA : roundedForFile(tipOfLink(links[index - 1], m_rope));
        hinge.anchorB = isLast ? m_rope.anchorB : roundedForFile(-tipOfLink(links[index], m_rope));
        const double turn = m_level.bodies.find(hinge.bodyB)->pose.angle - m_level.bodies.find(hinge.bodyA)->pose.angle;
        hinge.referenceAngle = roundedForFile({turn, 0}).x;
        hinge.breakForce = m_rope.breakForce;
        m_made.insert(hinge.id);
        m_level.joints.put(std::move(hinge));
    }

    Level& m_level;
    Rope m_rope;
    std::string m_name;
    Object m_model;
    int m_order;
    NameSource m_names;
    std::unordered_set<Id> m_made;
};

} // namespace

const Rope* findRope(const Level& level, const Id& group)
{
    if (group.isEmpty())
        return nullptr;
    const auto found = std::ranges::find(level.settings.groups, group, &Group::id);
    return found != level.settings.groups.end() && found->rope ? &*found->rope : nullptr;
}

std::unordered_map<Id, RopeParts> ropePartsOf(const Level& level)
{
    std::unordered_map<Id, RopeParts> ropes;
    for (const Group& group : level.settings.groups) {
        if (group.rope)
            ropes.try_emplace(group.id);
    }
    if (ropes.empty())
        return ropes;
    const auto gather = [&](const auto& objects, auto list) {
        for (const auto& object : objects) {
            if (const auto rope = object->group.isEmpty() ? ropes.end() : ropes.find(object->group);
                rope != ropes.end())
                (rope->second.*list).push_back(object);
        }
    };
    gather(level.bodies, &RopeParts::links);
    gather(level.joints, &RopeParts::hinges);
    for (auto& [id, parts] : ropes)
        parts = inOneRow(parts);
    return ropes;
}

std::vector<Id> partsOfRope(const Level& level, const Id& group)
{
    std::vector<Id> ids;
    forEachKind(level, [&](const auto& objects) {
        for (const auto& object : objects) {
            if (object->group == group)
                ids.push_back(object->id);
        }
    });
    return ids;
}

double leastMassOfLink(const Level& level, const Rope& rope)
{
    // At Box2D's usual iterations, 16 links that swing ten times the mass of one stretch by under 3 percent.
    constexpr double mostLoadPerMass = 10;
    double mass = rope.kind == RopeKind::Bridge ? 1 : rope.kind == RopeKind::Chain ? 0.5 : 0.2;
    for (const Id* id : {&rope.bodyA, &rope.bodyB}) {
        if (const auto body = level.bodies.find(*id); body && body->type == BodyType::Dynamic)
            mass = std::max(mass, massOf(level, *body).mass / mostLoadPerMass);
    }
    return std::round(mass * 100) / 100;
}

Id addRope(Level& level, const Rope& rope, const Id& layer, IdSource& ids)
{
    requireOpenLayer(level, layer);
    NameSource names;
    for (const Group& group : level.settings.groups)
        names.reserve(group.name);
    const char* kind = rope.kind == RopeKind::Bridge ? "bridge" : rope.kind == RopeKind::Chain ? "chain" : "rope";
    const Group group{.id = ids.next(), .name = names.unique(kind), .rope = rope};
    level.settings.groups.push_back(group);
    RopeBuilder(level, group, {.layer = layer}).build({});
    return group.id;
}

void changeRope(Level& level, const Id& group, const Rope& rope)
{
    if (!findRope(level, group))
        return;
    Group& changed = *std::ranges::find(level.settings.groups, group, &Group::id);
    changed.rope = rope;
    const RopeParts old = ropePartsOf(level).at(group);
    Object model;
    if (!old.links.empty())
        model = {.layer = old.links[0]->layer, .hidden = old.links[0]->hidden, .locked = old.links[0]->locked};
    RopeBuilder(level, changed, std::move(model)).build(old);
}

} // namespace kerf
