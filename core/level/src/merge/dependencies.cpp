#include "merge/merging.h"

#include <kerf/level/body_geometry.h>
#include <kerf/level/groups.h>

#include <tuple>

namespace kerf {
namespace {

bool haveSameForm(const Body& a, const Body& b)
{
    // A step that only divides a breakable body leaves its area, but for rounding.
    constexpr double rounding = 1e-6;
    return std::ranges::equal(a.shapes, b.shapes, {}, &Shape::geometry, &Shape::geometry) &&
           std::abs(area(a) - area(b)) <= rounding * area(a);
}

// All of a joint that was chosen for where its bodies stand.
auto placementOf(const Joint& joint)
{
    return std::tie(joint.type, joint.bodyA, joint.bodyB, joint.partA, joint.partB, joint.anchorA, joint.anchorB,
                    joint.axis, joint.referenceAngle, joint.length, joint.linearOffset, joint.groundAnchorA,
                    joint.groundAnchorB, joint.lengthA, joint.lengthB, joint.target);
}

void addReferences(const Properties& properties, std::set<Id>& targets)
{
    for (const auto& [name, property] : properties) {
        if (property.type == PropertyType::Reference)
            targets.insert({property.text});
    }
}

template <class T>
std::set<Id> referencesOf(const T* holder)
{
    std::set<Id> targets;
    if (!holder)
        return targets;
    addReferences(holder->properties, targets);
    if constexpr (std::is_same_v<T, Body>) {
        for (const Shape& shape : holder->shapes)
            addReferences(shape.properties, targets);
    } else if constexpr (std::is_same_v<T, Instance>) {
        for (const auto& [id, properties] : holder->overrides)
            addReferences(properties, targets);
    }
    return targets;
}

bool listsMaterial(const Level& level, const std::string& name)
{
    return std::ranges::count(level.settings.materials, name, &Material::name) > 0;
}

// Checks one thing that a side has added or changed. Its earlier state is null if it is new.
class DependencyCheck {
public:
    DependencyCheck(Message dependent, const Level& side, const Level& merged, Conflicts& conflicts)
        : m_dependent(std::move(dependent)), m_side(side), m_merged(merged), m_conflicts(conflicts)
    {
    }

    template <class T>
    void checkReferences(const T& holder, const T* before)
    {
        const std::set<Id> old = referencesOf(before);
        for (const Id& target : referencesOf(&holder)) {
            if (old.contains(target))
                continue;
            if (const auto object = findObject(m_side, target)) {
                if (!findObject(m_merged, target))
                    reportGone(mention(*object));
            } else if (const auto instance = m_side.instances.find({target.text.substr(0, target.text.find('/'))})) {
                const auto now = m_merged.instances.find(instance->id);
                if (!now || now->source != instance->source)
                    reportGone(mention(*instance));
            }
        }
    }

    void checkLayer(const Object& object)
    {
        const Layer* layer = findLayer(m_side, object.layer);
        if (layer && !object.layer.isEmpty() && !findLayer(m_merged, object.layer))
            reportGone(Message::tr("layer \"%1\"").arg(layer->name));
    }

    void checkClass(const Object& object)
    {
        const auto meant = std::ranges::find(m_side.settings.classes, object.className, &ObjectClass::name);
        const auto now = std::ranges::find(m_merged.settings.classes, object.className, &ObjectClass::name);
        if (meant == m_side.settings.classes.end())
            return;
        if (now == m_merged.settings.classes.end()) {
            // It may have moved into a new library.
            if (m_side.settings.library == m_merged.settings.library)
                reportGone(Message::tr("class \"%1\"").arg(object.className));
            return;
        }
        for (const ClassField& field : meant->fields) {
            if (object.properties.contains(field.name) &&
                std::ranges::count(now->fields, field.name, &ClassField::name) == 0)
                reportGone(Message::tr("the field \"%1\" of class \"%2\"").arg(field.name).arg(object.className));
        }
    }

    void checkGroup(const Id& id, const GroupTree& ofSide, const GroupTree& ofMerged)
    {
        if (const Group* group = ofSide.find(id); group && !ofMerged.find(id))
            reportGone(Message::tr("group \"%1\"").arg(group->name));
    }

    void checkOwn(const Object& /*object*/, const Object* /*before*/) {}

    void checkOwn(const Body& body, const Body* /*before*/)
    {
        for (const Shape& shape : body.shapes) {
            const std::string& name = shape.material.name;
            if (!name.empty() && !listsMaterial(m_merged, name) &&
                (listsMaterial(m_side, name) || m_side.settings.library != m_merged.settings.library))
                reportGone(Message::tr("material \"%1\"").arg(name));
        }
    }

    void checkOwn(const Joint& joint, const Joint* before)
    {
        const bool isPlaced = !before || placementOf(joint) != placementOf(*before);
        const auto checkEnd = [&](Id Joint::*body, Vec2 Joint::*anchor) {
            const bool isFastened = !before || joint.*body != before->*body || joint.*anchor != before->*anchor;
            checkBody(joint.*body, {.pose = isPlaced, .form = isFastened});
            checkInstance(joint.*body, isPlaced);
        };
        checkEnd(&Joint::bodyA, &Joint::anchorA);
        checkEnd(&Joint::bodyB, &Joint::anchorB);
        for (const Id& id : {joint.joint1, joint.joint2}) {
            const auto meant = m_side.joints.find(id);
            const auto now = m_merged.joints.find(id);
            if (meant && (!now || now->type != meant->type || now->bodyA != meant->bodyA || now->bodyB != meant->bodyB))
                reportGone(mention(*meant));
        }
    }

    // An image rides along with a body that moves.
    void checkOwn(const Image& image, const Image* before)
    {
        checkBody(image.body, {.form = !before || before->body != image.body || before->pose != image.pose});
    }

private:
    struct Needs {
        bool pose = false;
        bool form = false;
    };

    void checkBody(const Id& id, Needs needs)
    {
        const auto meant = m_side.bodies.find(id);
        const auto now = m_merged.bodies.find(id);
        if (!meant)
            return;
        if (!now) {
            reportGone(mention(*meant));
        } else if ((needs.pose && now->pose != meant->pose) || (needs.form && !haveSameForm(*meant, *now))) {
            reportMoved(mention(*meant));
        }
    }

    void checkInstance(const Id& id, bool needsPlace)
    {
        const auto meant = m_side.instances.find(id);
        const auto now = m_merged.instances.find(id);
        if (!meant)
            return;
        if (!now || now->source != meant->source) {
            reportGone(mention(*meant));
        } else if (needsPlace &&
                   (now->pose != meant->pose || now->scale != meant->scale || now->mirrored != meant->mirrored)) {
            reportMoved(mention(*meant));
        }
    }

    void reportMoved(const Message& needed)
    {
        m_conflicts.add(Message::tr("%1 is fastened to %2, which the other side has moved or reshaped")
                            .arg(m_dependent)
                            .arg(needed));
    }

    void reportGone(const Message& needed)
    {
        m_conflicts.add(
            Message::tr("%1 needs %2, which the other side has removed or replaced").arg(m_dependent).arg(needed));
    }

    Message m_dependent;
    const Level& m_side;
    const Level& m_merged;
    Conflicts& m_conflicts;
};

} // namespace

void checkDependencies(const Level& base, const Level& side, const Level& merged, Conflicts& conflicts)
{
    DependencyCheck(Message::tr("the level"), side, merged, conflicts).checkReferences(side.settings, &base.settings);
    const GroupTree sideGroups(side);
    const GroupTree mergedGroups(merged);
    for (const Group& group : merged.settings.groups) {
        DependencyCheck(Message::tr("group \"%1\"").arg(group.name), side, merged, conflicts)
            .checkGroup(group.parent, sideGroups, mergedGroups);
    }
    forEachKindMember([&](auto kind) {
        for (const auto& object : side.*kind) {
            const auto before = (base.*kind).find(object->id);
            if (areAlike(before, object))
                continue;
            DependencyCheck check(mention(*object), side, merged, conflicts);
            check.checkReferences(*object, before.get());
            check.checkLayer(*object);
            check.checkGroup(object->group, sideGroups, mergedGroups);
            check.checkClass(*object);
            check.checkOwn(*object, before.get());
        }
    });
}

} // namespace kerf
