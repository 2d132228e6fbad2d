#include "layout/source_forms.h"

#include <kerf/base/error.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/classes.h>
#include <kerf/level/flatten.h>
#include <kerf/level/instance_parts.h>
#include <kerf/level/looks.h>
#include <kerf/level/names.h>
#include <kerf/level/paths.h>
#include <kerf/level/size.h>

namespace kerf {
namespace {

// One missing file can stand for thousands of instances further in.
constexpr size_t mostProblemsOfSource = 10;
// In multiples of the pieces that a level can have. Nested instances are reseeded once at each depth.
constexpr size_t mostReseedings = 4;

Pose composed(const Pose& outer, const Pose& inner)
{
    return {outer.toWorld(inner.position), outer.angle + inner.angle};
}

// The first of each name keeps it.
class InstanceNames {
public:
    explicit InstanceNames(const Level& level) : m_spare(level.instances) {}

    std::string forOwn(const std::string& name)
    {
        if (name.empty())
            return m_spare.unique("instance");
        return m_given.insert(name).second ? name : m_spare.numbered(name);
    }
    std::string forNested(const std::string& name) { return m_spare.unique(name); }

private:
    NameSource m_spare;
    std::unordered_set<std::string> m_given;
};

// Turns the objects of a flat source level into objects of the level that holds the instance.
class InstancePlacement {
public:
    InstancePlacement(const Instance& instance, std::string name) : m_instance(instance), m_name(std::move(name)) {}

    Id idOf(const Id& inner) const { return inner.isEmpty() ? inner : flatIdOf(m_instance.id, inner); }

    template <class T>
    T place(T object, const char* kind) const
    {
        if constexpr (std::is_same_v<T, Body> || std::is_same_v<T, Marker>)
            override(object.properties, m_instance.properties);
        if constexpr (std::is_same_v<T, Body>) {
            for (Id& ancestor : object.ancestors) {
                overrideAs(object.properties, ancestor);
                ancestor = idOf(ancestor);
            }
        }
        overrideAs(object.properties, object.id);
        object.id = idOf(object.id);
        object.name = m_name + '/' + (object.name.empty() ? kind : object.name);
        object.layer = m_instance.layer;
        object.hidden = object.hidden || m_instance.hidden;
        object.locked = object.locked || m_instance.locked;
        move(object);
        return object;
    }

private:
    static void override(Properties& properties, const Properties& overrides)
    {
        for (const auto& [name, value] : overrides)
            properties[name] = value;
    }

    void overrideAs(Properties& properties, const Id& id) const
    {
        if (const auto own = m_instance.overrides.find(id); own != m_instance.overrides.end())
            override(properties, own->second);
    }

    void move(Body& body) const
    {
        body.pose = composed(m_instance.pose, body.pose);
        body.linearVelocity = rotated(body.linearVelocity, m_instance.pose.angle);
    }

    void move(Joint& joint) const
    {
        for (Id* id : {&joint.bodyA, &joint.bodyB, &joint.joint1, &joint.joint2})
            *id = idOf(*id);
        for (Vec2* point : {&joint.groundAnchorA, &joint.groundAnchorB, &joint.target})
            *point = m_instance.pose.toWorld(*point);
    }

    void move(Image& image) const
    {
        if (image.body.isEmpty())
            image.pose = composed(m_instance.pose, image.pose);
        image.body = idOf(image.body);
    }

    template <class T>
    void move(T& markerOrInstance) const
    {
        markerOrInstance.pose = composed(m_instance.pose, markerOrInstance.pose);
    }

    const Instance& m_instance;
    std::string m_name;
};

// The objects of one kind: the level's own, and those that its instances bring, to be numbered in drawing order.
template <class T>
struct FlatObjects {
    std::vector<std::pair<const Object*, T>> entries; // Each with the object of this level that it stands under.

    void addOwn(const Objects<T>& objects)
    {
        for (const auto& object : objects)
            entries.emplace_back(object.get(), *object);
    }

    void addPlaced(const Objects<T>& objects, const Instance& instance, const InstancePlacement& placement,
                   const char* kind)
    {
        for (const auto& object : objects.ordered())
            entries.emplace_back(&instance, placement.place(*object, kind));
    }

    Objects<T> numbered()
    {
        std::stable_sort(entries.begin(), entries.end(),
                         [](const auto& a, const auto& b) { return comesBefore(*a.first, *b.first); });
        std::vector<std::shared_ptr<const T>> items;
        for (auto& [under, object] : entries) {
            object.order = static_cast<int>(items.size());
            items.push_back(std::make_shared<const T>(std::move(object)));
        }
        Objects<T> objects;
        objects.putAll(std::move(items));
        return objects;
    }
};

// Keeps one set of values under each name.
class MaterialNames {
public:
    /// Numbers the material's name if need be. Returns whether that made a new name.
    bool makeNameUnique(Material& material, const Looks& looks)
    {
        if (material.name.empty())
            return false;
        const auto found = looks.find(material.name);
        const Look look = found == looks.end() ? Look() : found->second;
        NameSource names;
        for (bool isRenamed = false;; isRenamed = true, material.name = names.numbered(material.name)) {
            const auto [known, isNew] = m_byName.try_emplace(material.name, NamedMaterial{material, {}, look});
            if (static_cast<const Material&>(known->second) == material && known->second.look == look)
                return isNew && isRenamed;
        }
    }

    std::vector<NamedMaterial> thoseWithLooks() const
    {
        std::vector<NamedMaterial> materials;
        for (const auto& [name, material] : m_byName) {
            if (material.look != Look())
                materials.push_back(material);
        }
        return materials;
    }

private:
    std::map<std::string, NamedMaterial> m_byName;
};

// A file may still name a body of a source that has since been cut.
void followSuccessors(Level& level)
{
    std::optional<std::map<Id, Id>> successors;
    const Level before = level;
    changeProperties(level, PropertyType::Reference, [&](Property& reference) {
        if (reference.text.empty() || findObject(before, {reference.text}))
            return;
        if (!successors)
            successors = successorsByAncestor(before);
        if (const auto successor = successors->find({reference.text}); successor != successors->end())
            reference.text = successor->second.text;
    });
}

class Flattener {
public:
    FlatLevel flatten(const Level& level)
    {
        FlatLevel flat{{level.settings}};
        flat.level.settings.collisionBits = collisionBitNames(level);
        FlatObjects<Body> bodies;
        FlatObjects<Joint> joints;
        FlatObjects<Marker> markers;
        FlatObjects<Image> images;
        FlatObjects<Instance> instances;
        bodies.addOwn(level.bodies);
        MaterialNames materials;
        const Looks ownLooks = looksOf(level);
        for (auto& [under, body] : bodies.entries) {
            for (Shape& shape : body.shapes) {
                shape.material = materialOf(level, shape);
                materials.makeNameUnique(shape.material, ownLooks);
            }
        }
        joints.addOwn(level.joints);
        tieJointsToParts(level, joints, flat);
        markers.addOwn(level.markers);
        images.addOwn(level.images);

        InstanceNames names(level);
        for (const auto& instance : level.instances.ordered()) {
            Instance& named = instances.entries.emplace_back(instance.get(), *instance).second;
            named.name = names.forOwn(instance->name);
            const InstancePlacement placement(*instance, named.name);
            const Level inner = bring(level, *instance, placement, flat);
            const Looks innerLooks = looksOf(inner);
            const size_t firstBody = bodies.entries.size();
            bodies.addPlaced(inner.bodies, *instance, placement, "body");
            for (size_t i = firstBody; i < bodies.entries.size(); ++i)
                renameClashingMaterials(bodies.entries[i].second, named, innerLooks, materials, flat);
            joints.addPlaced(inner.joints, *instance, placement, "joint");
            markers.addPlaced(inner.markers, *instance, placement, "marker");
            images.addPlaced(inner.images, *instance, placement, "image");
            const size_t firstNested = instances.entries.size();
            instances.addPlaced(inner.instances, *instance, placement, "instance");
            for (size_t i = firstNested; i < instances.entries.size(); ++i)
                instances.entries[i].second.name = names.forNested(instances.entries[i].second.name);
        }
        flat.level.settings.materials = materials.thoseWithLooks();
        flat.level.bodies = bodies.numbered();
        flat.level.joints = joints.numbered();
        flat.level.markers = markers.numbered();
        flat.level.images = images.numbered();
        flat.level.instances = instances.numbered();
        fillClassDefaults(flat.level, level);
        followSuccessors(flat.level);
        return flat;
    }

    std::shared_ptr<const FlatLevel> formOf(const std::shared_ptr<const Level>& source, const SourceForm& form)
    {
        auto& known = m_forms[{source.get(), form.seed, form.scale, form.mirrored}];
        if (!known)
            known = recallForm(source, form);
        if (!known) {
            known = std::make_shared<const FlatLevel>(form == SourceForm() ? flatten(*source) : derive(source, form));
            keepForm(source, form, known);
        }
        return known;
    }

private:
    // In two stages, so that dragging a scale handle does not lay the patterns again.
    FlatLevel derive(const std::shared_ptr<const Level>& source, const SourceForm& form)
    {
        FlatLevel flat = *formOf(source, {.seed = form.isResizedOrMirrored() ? form.seed : 0});
        try {
            if (form.isResizedOrMirrored()) {
                resizeAndMirror(flat.level, form.scale, form.mirrored);
                return flat;
            }
            // A file can state fewer pieces than its steps make, so the count before flattening is not enough.
            requireWithinLimits(LevelSize{.pieces = m_reseededPieces / mostReseedings});
            reseed(flat.level, form.seed);
            for (const auto& body : flat.level.bodies)
                m_reseededPieces += body->breakable ? body->breakable->pieces.size() : 0;
            return flat;
        } catch (const Error& error) {
            return {{}, {}, {{Severity::Error, error.message()}}};
        }
    }

    // Null if the source is missing.
    std::shared_ptr<const FlatLevel> formFor(const Level& level, const Instance& instance)
    {
        if (!sourceOf(level, instance))
            return nullptr;
        return formOf(level.links.at(instance.source).level, {instance.seed, instance.scale, instance.mirrored});
    }

    // A joint that has lost its part is left out. If the whole source has failed, that is problem enough.
    void tieJointsToParts(const Level& level, FlatObjects<Joint>& joints, FlatLevel& flat)
    {
        const auto tie = [&](Joint& joint, const Id& end) {
            const auto instance = level.instances.find(end);
            const auto source = instance ? formFor(level, *instance) : nullptr;
            if (!source || (source->level.bodies.empty() && !source->problems.empty()))
                return !instance;
            try {
                tieToFlatBodies(level, joint, *instance, source->level);
                return true;
            } catch (const Error& error) {
                flat.problems.push_back({Severity::Error, error.message(), joint.id});
                return false;
            }
        };
        for (auto& [under, joint] : joints.entries) {
            if (!tie(joint, joint.bodyA) || !tie(joint, joint.bodyB))
                under = nullptr;
        }
        std::erase_if(joints.entries, [](const auto& entry) { return !entry.first; });
    }

    static void renameClashingMaterials(Body& body, const Instance& instance, const Looks& looks,
                                        MaterialNames& materials, FlatLevel& flat)
    {
        for (Shape& shape : body.shapes) {
            const std::string name = shape.material.name;
            if (!materials.makeNameUnique(shape.material, looks))
                continue;
            const Message cause =
                Message::tr("its material \"%1\" differs from another of that name, so it is exported as \"%2\"");
            flat.problems.push_back(
                {Severity::Warning,
                 cause.arg(name).arg(shape.material.name).at(Message::tr("instance \"%1\"").arg(instance.name)),
                 instance.id, instance.pose.position});
        }
    }

    // The instance's source, flat, with its paths and references as the outer level needs them.
    Level bring(const Level& level, const Instance& instance, const InstancePlacement& placement, FlatLevel& outer)
    {
        const auto report = [&](const Message& cause, Severity severity) {
            const Message place =
                Message::tr("instance \"%1\"").arg(instance.name.empty() ? instance.source : instance.name);
            outer.problems.push_back({severity, cause.at(place), instance.id, instance.pose.position});
        };
        const std::shared_ptr<const FlatLevel> source = formFor(level, instance);
        if (!source) {
            const auto link = level.links.find(instance.source);
            report(link != level.links.end() ? link->second.failure
                                             : Message::tr("%1 has not been read").arg(instance.source),
                   Severity::Error);
            return {};
        }
        const FlatLevel& flatSource = *source;
        for (size_t i = 0; i < std::min(flatSource.problems.size(), mostProblemsOfSource); ++i)
            report(flatSource.problems[i].message, flatSource.problems[i].severity);

        Level inner = flatSource.level;
        if (const Id taken = firstTakenId(inner, placement, level, outer); !taken.isEmpty()) {
            report(Message::tr("it brings the id \"%1\", which another object has").arg(taken.text), Severity::Error);
            return {};
        }
        rewritePaths(inner, [&](const std::string& path) { return besideSource(instance.source, path); });
        changeProperties(inner, PropertyType::Reference, [&](Property& reference) {
            reference.text = reference.text.starts_with(outwardPrefix) ? reference.text.substr(outwardPrefix.size())
                                                                       : placement.idOf({reference.text}).text;
        });
        forEachKind(inner, [&](const auto& objects) {
            for (const auto& object : objects) {
                const auto holder = flatSource.instanceOf.find(object->id);
                outer.instanceOf[placement.idOf(object->id)] =
                    holder != flatSource.instanceOf.end() ? placement.idOf(holder->second) : instance.id;
            }
        });
        return inner;
    }

    // Only an id that was written by hand, with a slash in it, can be.
    static Id firstTakenId(const Level& inner, const InstancePlacement& placement, const Level& level,
                           const FlatLevel& outer)
    {
        Id taken;
        forEachKind(inner, [&](const auto& objects) {
            for (const auto& object : objects) {
                const Id id = placement.idOf(object->id);
                if (taken.isEmpty() && (findObject(level, id) || outer.instanceOf.contains(id)))
                    taken = id;
            }
        });
        return taken;
    }

    std::map<std::tuple<const Level*, std::uint32_t, double, bool>, std::shared_ptr<const FlatLevel>> m_forms;
    size_t m_reseededPieces = 0;
};

} // namespace

Id FlatLevel::owner(Id object) const
{
    for (auto holder = instanceOf.find(object); holder != instanceOf.end(); holder = instanceOf.find(object))
        object = holder->second;
    return object;
}

std::map<Id, Id> successorsByAncestor(const Level& level)
{
    std::map<Id, Id> successors;
    std::map<Id, double> areas;
    for (const auto& body : level.bodies) {
        const double size = body->ancestors.empty() ? 0 : area(*body);
        for (const Id& ancestor : body->ancestors) {
            if (!findObject(level, ancestor) && (!successors.contains(ancestor) || size > areas[ancestor])) {
                successors[ancestor] = body->id;
                areas[ancestor] = size;
            }
        }
    }
    return successors;
}

const Level* sourceOf(const Level& level, const Instance& instance)
{
    const auto link = level.links.find(instance.source);
    return link != level.links.end() ? link->second.level.get() : nullptr;
}

std::shared_ptr<const FlatLevel> flatSourceOf(const Level& level, const Instance& instance)
{
    if (!sourceOf(level, instance))
        return nullptr;
    const std::shared_ptr<const Level>& source = level.links.at(instance.source).level;
    const SourceForm form{instance.seed, instance.scale, instance.mirrored};
    if (auto known = recallForm(source, form))
        return known;
    try {
        requireRoomToFlatten(*source);
        return Flattener().formOf(source, form);
    } catch (const Error&) {
        return nullptr;
    }
}

FlatLevel flatten(const Level& level)
{
    try {
        if (level.instances.empty()) {
            FlatLevel flat{level};
            fillClassDefaults(flat.level, level);
            return flat;
        }
        requireRoomToFlatten(level);
        return Flattener().flatten(level);
    } catch (const Error& error) {
        return {level, {}, {{Severity::Error, error.message()}}};
    }
}

} // namespace kerf
