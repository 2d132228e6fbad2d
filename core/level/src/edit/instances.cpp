#include <kerf/base/error.h>
#include <kerf/level/edit/copy.h>
#include <kerf/level/edit/extent.h>
#include <kerf/level/edit/instances.h>
#include <kerf/level/edit/transform.h>
#include <kerf/level/groups.h>
#include <kerf/level/instance_parts.h>
#include <kerf/level/paths.h>
#include <kerf/level/replace.h>
#include <kerf/level/to_layout.h>

#include <set>

namespace kerf {
namespace {

void searchForCycle(const Level& level, std::set<const Level*>& searched)
{
    for (const auto& instance : level.instances) {
        const auto link = level.links.find(instance->source);
        if (link == level.links.end())
            continue;
        if (link->second.isCycle)
            throw Error(link->second.failure);
        if (link->second.level && searched.insert(link->second.level.get()).second)
            searchForCycle(*link->second.level, searched);
    }
}

// A reference may also name an object that one of the level's instances brings.
bool leadsInto(const Level& level, const std::string& reference)
{
    return findObject(level, {reference}) || level.instances.find({reference.substr(0, reference.find('/'))});
}

// A joint between what goes into the source and what stays outside then holds a part of the instance.
void tieOuterJoints(Level& level, const Level& source, const Instance& instance)
{
    for (const auto& old : level.joints.ordered()) {
        if (source.joints.find(old->id))
            continue;
        if (source.joints.find(old->joint1) || source.joints.find(old->joint2)) {
            throw Error(Message::tr("A gear cannot couple a joint inside an instance, and %1 would. Select all of its "
                                    "bodies, or delete it.")
                            .arg(describe(*old)));
        }
        Joint joint = *old;
        for (const auto& [end, part] : {std::pair(&Joint::bodyA, &Joint::partA), {&Joint::bodyB, &Joint::partB}}) {
            if (const std::optional<Pose> frame = jointFrameOf(source, joint.*end)) {
                reframeEnd(joint, end, *frame, instance.pose);
                joint.*part = flatIdOf(joint, end);
                joint.*end = instance.id;
            }
        }
        if (joint != *old)
            level.joints.put(std::move(joint));
    }
}

std::vector<Joint> jointsTiedToParts(const Level& level, const Instance& instance)
{
    std::vector<Joint> joints;
    const std::shared_ptr<const FlatLevel> source = flatSourceOf(level, instance);
    for (const auto& joint : level.joints) {
        if (source && (joint->bodyA == instance.id || joint->bodyB == instance.id))
            tieToFlatBodies(level, joints.emplace_back(*joint), instance, source->level);
    }
    return joints;
}

// The source shares the library, so that it goes on following its materials.
void shareSettings(Level& source, const Level& level)
{
    source.settings.gravity = level.settings.gravity;
    source.settings.library = level.settings.library;
    source.settings.collisionBits = level.settings.collisionBits;
    source.settings.layers.clear();
    std::erase_if(source.settings.materials, [&](const Material& material) {
        return std::ranges::count(level.settings.materials, material.name, &Material::name) == 0;
    });
    std::erase_if(source.settings.classes, [&](const ObjectClass& objectClass) {
        return std::ranges::count(level.settings.classes, objectClass.name, &ObjectClass::name) == 0;
    });
}

// A source cannot refer to the level around it, but an override can. Shapes have no overrides, so their references
// say that they lead out.
std::map<Id, Properties> takeOutwardReferences(Level& source)
{
    const auto leadsOut = [&](const Property& property) {
        return property.type == PropertyType::Reference && !property.text.empty() && !leadsInto(source, property.text);
    };
    std::map<Id, Properties> overrides;
    const auto take = [&](const Id& id, const Properties& properties) {
        for (const auto& [name, property] : properties) {
            if (leadsOut(property))
                overrides[id][name] = property;
        }
    };
    for (const Id& id : allIds(source))
        take(id, findObject(source, id)->properties);
    for (const auto& nested : source.instances) {
        const Level contents = contentsOf(source, *nested).level;
        forEachKind(contents, [&](const auto& objects) {
            for (const auto& object : objects)
                take(object->id, object->properties);
        });
    }
    const Objects<Body> bodies = source.bodies;
    changeProperties(source, PropertyType::Reference, [&](Property& reference) {
        if (leadsOut(reference))
            reference.text.clear();
    });
    for (const auto& old : bodies) {
        source.bodies.change(old->id, [&](Body& body) {
            body.shapes = old->shapes;
            for (Shape& shape : body.shapes) {
                for (auto& [name, property] : shape.properties) {
                    if (leadsOut(property))
                        property.text.insert(0, outwardPrefix);
                }
            }
        });
    }
    return overrides;
}

} // namespace

FlatLevel contentsOf(const Level& level, const Instance& instance)
{
    Level holder;
    holder.instances.put(instance);
    if (const auto link = level.links.find(instance.source); link != level.links.end())
        holder.links.insert(*link);
    return flatten(holder);
}

void requireBuildableInstance(const Level& level, const Instance& instance, FixtureCache& fixtures,
                              const Progress& progress)
{
    Level holder{.links = level.links};
    holder.instances.put(instance);
    buildLayout(holder, fixtures, progress).requireNoErrors();
}

void requireNoCycle(const Level& level)
{
    std::set<const Level*> searched;
    searchForCycle(level, searched);
}

Level replaceWithInstance(Level& level, const std::vector<Id>& objects, Instance instance)
{
    Level source = extractObjects(level, objects);
    const std::vector<Id> taken = allIds(source);
    if (taken.empty())
        throw Error(Message::tr("A joint goes into an instance with its two bodies. Select them too."));
    shareSettings(source, level);

    // A round origin leaves round positions round.
    const Vec2 center = Extents(level).boundsOf(taken).center();
    instance.pose = {Vec2{std::round(center.x * 100), std::round(center.y * 100)} / 100};
    tieOuterJoints(level, source, instance);
    transformObjects(source, taken, Transform::move(-instance.pose.position));
    forEachKind(source, [&](auto& kind) {
        for (const Id& id : taken)
            kind.change(id, [](Object& object) { object.layer = {}; });
    });
    instance.overrides = takeOutwardReferences(source);

    changeProperties(level, PropertyType::Reference, [&](Property& reference) {
        if (leadsInto(source, reference.text))
            reference.text = instance.id.text + '/' + reference.text;
    });
    instance.group = groupAround(level, taken);
    level.instances.put(std::move(instance));
    removeObjects(level, taken);
    return source;
}

std::vector<Id> unlinkInstance(Level& level, const Id& id, IdSource& ids)
{
    const auto instance = level.instances.find(id);
    if (!instance)
        return {};
    FlatLevel contents = contentsOf(level, *instance);
    if (const auto error = std::ranges::find(contents.problems, Severity::Error, &Problem::severity);
        error != contents.problems.end())
        throw Error(error->message);
    Level& part = contents.level;
    part.instances = {};
    // Listed, each material comes along as a named one.
    for (const auto& body : part.bodies.ordered()) {
        for (const Shape& shape : body->shapes) {
            if (!shape.material.name.empty() && &materialOf(part, shape) == &shape.material)
                part.settings.materials.push_back({shape.material});
        }
    }

    std::vector<Joint> outerJoints = jointsTiedToParts(level, *instance);
    const std::vector<Id> before = allIds(part);
    std::vector<Id> made = insertObjects(level, part, ids, {.layer = instance->layer, .group = instance->group});
    level.instances.remove({id});
    pruneGroups(level);
    std::unordered_map<std::string, std::string> renamed;
    for (size_t i = 0; i < made.size(); ++i)
        renamed[before[i].text] = made[i].text;
    for (Joint& joint : outerJoints) {
        for (Id* end : {&joint.bodyA, &joint.bodyB}) {
            if (const auto body = renamed.find(end->text); body != renamed.end())
                end->text = body->second;
        }
        level.joints.put(std::move(joint));
    }
    for (const auto& [ancestor, successor] : successorsByAncestor(part))
        renamed.try_emplace(ancestor.text, renamed.at(successor.text));
    changeProperties(level, PropertyType::Reference, [&](Property& reference) {
        if (const auto target = renamed.find(reference.text); target != renamed.end())
            reference.text = target->second;
    });
    return made;
}

} // namespace kerf
