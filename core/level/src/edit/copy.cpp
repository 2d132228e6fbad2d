#include <kerf/level/edit/class_edits.h>
#include <kerf/level/edit/copy.h>
#include <kerf/level/edit/create.h>
#include <kerf/level/edit/transform.h>
#include <kerf/level/groups.h>
#include <kerf/level/named_materials.h>
#include <kerf/level/names.h>
#include <kerf/level/paths.h>
#include <kerf/level/replace.h>

#include <set>

namespace kerf {
namespace {

template <class T, class Wanted>
void copyWhere(const Objects<T>& from, Objects<T>& to, Wanted isWanted)
{
    std::vector<std::shared_ptr<const T>> chosen;
    std::copy_if(from.begin(), from.end(), std::back_inserter(chosen),
                 [&](const auto& item) { return isWanted(*item); });
    to.putAll(std::move(chosen));
}

// `materialOf` falls back on the surface's own material.
bool hasNamedMaterial(const Level& level, const Surface& surface)
{
    return &materialOf(level, surface) != &surface.material;
}

NamedMaterial namedMaterialOf(const Level& level, const Surface& surface)
{
    const Material& material = materialOf(level, surface);
    if (const std::optional<ListedMaterial> listed = listedMaterial(level, material.name))
        return *listed;
    return {material};
}

// The name under which the level has these very numbers. It is added if need be.
std::string adoptMaterial(Level& level, NamedMaterial wanted)
{
    NameSource names;
    for (Surface probe;; wanted.name = names.numbered(wanted.name)) {
        probe.material.name = wanted.name;
        if (!hasNamedMaterial(level, probe))
            level.settings.materials.push_back(wanted);
        else if (materialOf(level, probe) != static_cast<const Material&>(wanted))
            continue;
        return wanted.name;
    }
}

// Returns the bodies, whose shapes name materials of `to` with the values that they had in `from`.
Objects<Body> bringMaterials(Level& to, const Level& from, const Objects<Body>& users)
{
    Objects<Body> bodies = users;
    for (const auto& body : users) {
        for (size_t i = 0; i < body->shapes.size(); ++i) {
            const Shape& shape = body->shapes[i];
            if (!hasNamedMaterial(from, shape) && !hasNamedMaterial(to, shape))
                continue;
            const std::string name = adoptMaterial(to, namedMaterialOf(from, shape));
            if (name != shape.material.name)
                bodies.change(body->id, [&](Body& user) { user.shapes[i].material.name = name; });
        }
    }
    return bodies;
}

// An id is in use as long as a piece of its body is there.
std::unordered_set<Id> idsInUse(const Level& level, const Level& part)
{
    std::unordered_set<Id> used;
    for (const Id& id : allIds(level))
        used.insert(id);
    for (const auto& body : level.bodies) {
        std::ranges::copy_if(body->ancestors, std::inserter(used, used.end()),
                             [&](const Id& id) { return part.bodies.find(id) != nullptr; });
    }
    return used;
}

bool hasBothEnds(const Level& level, const Joint& joint)
{
    const auto has = [&](const Id& end) { return level.bodies.find(end) || level.instances.find(end); };
    return has(joint.bodyA) && has(joint.bodyB);
}

bool isWhole(const Level& level, const Joint& joint)
{
    return hasBothEnds(level, joint) &&
           (joint.type != JointType::Gear || (level.joints.find(joint.joint1) && level.joints.find(joint.joint2)));
}

// Gears come last, after the joints that they couple.
std::vector<std::shared_ptr<const Joint>> gearsLast(const Level& level)
{
    auto joints = level.joints.ordered();
    std::stable_partition(joints.begin(), joints.end(),
                          [](const auto& joint) { return joint->type != JointType::Gear; });
    return joints;
}

// A mask that leaves bits out depends on all of them.
unsigned bitsUsedBy(const Objects<Body>& bodies)
{
    unsigned used = 0;
    for (const auto& body : bodies) {
        for (const Shape& shape : body->shapes)
            used |= shape.filter.mask == CollisionFilter().mask ? shape.filter.category : CollisionFilter().mask;
    }
    return used;
}

void bringBitNames(Level& to, const Level& from, const Objects<Body>& users)
{
    const std::vector<std::string> offered = collisionBitNames(from);
    const std::vector<std::string> known = collisionBitNames(to);
    std::vector<std::string>& names = to.settings.collisionBits;
    unsigned used = bitsUsedBy(users);
    for (size_t bit = 0; bit < offered.size(); ++bit, used >>= 1U) {
        const bool isFree = bit >= known.size() || known[bit].empty();
        if ((used & 1U) && isFree && !offered[bit].empty() && std::ranges::find(known, offered[bit]) == known.end()) {
            names.resize(std::max(names.size(), bit + 1));
            names[bit] = offered[bit];
        }
    }
}

// For each layer of the part, the level's layer that takes its objects.
std::map<Id, Id> bringLayers(Level& level, const Level& part)
{
    std::map<Id, Id> matches{{}};
    std::vector<Layer>& layers = level.settings.layers;
    for (const Layer& layer : part.settings.layers) {
        if (layer.id.isEmpty())
            continue;
        auto match = std::ranges::find(layers, layer.id, &Layer::id);
        if (match == layers.end())
            match = std::ranges::find(layers, layer.name, &Layer::name);
        if (match == layers.end())
            match = layers.insert(layers.end(), {layer.id, layer.name, false, false, layer.unknown});
        matches[layer.id] = match->id;
    }
    std::erase_if(matches, [&](const auto& match) { return !isOpenLayer(level, match.second); });
    return matches;
}

void bringWholeGroups(Level& part, const Level& level)
{
    if (level.settings.groups.empty())
        return;
    const std::unordered_set<Id> whole = GroupTree(level).wholeGroups(allIds(part));
    for (const Group& group : level.settings.groups) {
        if (whole.contains(group.id))
            part.settings.groups.emplace_back(group).parent = whole.contains(group.parent) ? group.parent : Id();
    }
    forEachKind(part, [&](auto& objects) {
        const auto before = objects;
        for (const auto& old : before) {
            if (!old->group.isEmpty() && !whole.contains(old->group))
                objects.change(old->id, [](Object& object) { object.group = {}; });
        }
    });
}

class Inserter {
public:
    Inserter(Level& level, const Level& part, IdSource& ids, const Insertion& insertion, bool keepsIds)
        : m_level(level), m_part(part), m_ids(ids), m_insertion(insertion), m_partIds(allIds(part)),
          m_keepsIds(keepsIds), m_order(nextOrder(level))
    {
        if (insertion.keepsLayers)
            m_layers = bringLayers(level, part);
        forEachKind(level, [&](const auto& objects) {
            for (const auto& object : objects)
                m_names.reserve(object->name);
        });
        for (const Group& group : level.settings.groups) {
            m_groupNames.reserve(group.name);
            m_oldGroups.insert(group.id);
        }
    }

    std::vector<Id> insertAll()
    {
        for (const Vec2 offset : m_insertion.offsets)
            makeCopy(offset);
        forEachKind(m_level,
                    [&]<class T>(Objects<T>& objects) { objects.putAll(std::move(std::get<List<T>>(m_made))); });
        return std::move(m_newIds);
    }

private:
    template <class T>
    using List = std::vector<std::shared_ptr<const T>>;

    void makeCopy(Vec2 offset)
    {
        m_heads.clear();
        for (const Id& id : m_partIds)
            m_newIds.push_back(m_heads.emplace(id, identityOfCopy(*findObject(m_part, id))).first->second.id);
        copyGroups();
        Level copy = m_part;
        transformObjects(copy, m_partIds, Transform::move(offset));
        changeProperties(copy, PropertyType::Reference, [&](Property& reference) {
            // It may also name an object that an instance brings.
            const Id target{reference.text};
            const Id holder{m_heads.contains(target) ? target.text : target.text.substr(0, target.text.find('/'))};
            if (m_heads.contains(holder))
                reference.text.replace(0, holder.text.size(), idOfCopy(holder).text);
        });
        forEachKind(copy, [&]<class T>(const Objects<T>& objects) {
            for (const auto& object : objects)
                std::get<List<T>>(m_made).push_back(std::make_shared<const T>(renewed(*object)));
        });
    }

    void copyGroups()
    {
        for (const Group& group : m_part.settings.groups)
            m_groups[group.id] = m_keepsIds ? group.id : m_ids.next();
        for (Group group : m_part.settings.groups) {
            group.id = m_groups.at(group.id);
            // What was locked has kept the group there while the rest was on the clipboard.
            if (m_oldGroups.contains(group.id))
                continue;
            group.name = group.name.empty() ? std::string() : m_groupNames.unique(group.name);
            group.parent = groupOfCopy(group.parent);
            if (group.rope) {
                group.rope->bodyA = ropeEndOfCopy(group.rope->bodyA);
                group.rope->bodyB = ropeEndOfCopy(group.rope->bodyB);
            }
            m_level.settings.groups.push_back(std::move(group));
        }
    }

    Id groupOfCopy(const Id& original) const
    {
        const auto copied = m_groups.find(original);
        return copied == m_groups.end() ? m_insertion.group : copied->second;
    }

    // Empty where the copy is loose. Objects that keep their ids get their outer joints back.
    Id ropeEndOfCopy(const Id& body) const
    {
        if (m_heads.contains(body))
            return idOfCopy(body);
        return m_keepsIds && findObject(m_level, body) ? body : Id();
    }

    Object identityOfCopy(const Object& original)
    {
        const auto kept = m_layers.find(original.layer);
        if (kept == m_layers.end())
            requireOpenLayer(m_level, m_insertion.layer);
        return {.id = m_keepsIds ? original.id : m_ids.next(),
                .name = original.name.empty() ? std::string() : m_names.unique(original.name),
                .layer = kept == m_layers.end() ? m_insertion.layer : kept->second,
                .order = m_order++};
    }

    Id idOfCopy(const Id& original) const
    {
        const auto head = m_heads.find(original);
        return head == m_heads.end() ? Id() : head->second.id;
    }

    template <class T>
    T renewed(T object) const
    {
        const Object& head = m_heads.at(object.id);
        object.id = head.id;
        object.name = head.name;
        object.layer = head.layer;
        object.order = head.order;
        object.place = {};
        object.group = groupOfCopy(object.group);
        // A copy is the user's own. What is cut and pasted back is still the imported object.
        if (!m_keepsIds || std::ranges::count(m_level.settings.imports, object.origin.import, &ImportRecord::id) == 0)
            object.origin = {};
        if constexpr (std::is_same_v<T, Body>) {
            if (!m_keepsIds)
                object.ancestors.clear();
        }
        if constexpr (std::is_same_v<T, Joint>) {
            for (Id* id : {&object.bodyA, &object.bodyB, &object.joint1, &object.joint2})
                *id = idOfCopy(*id);
        }
        if constexpr (std::is_same_v<T, Image>)
            object.body = idOfCopy(object.body);
        return object;
    }

    Level& m_level;
    const Level& m_part;
    IdSource& m_ids;
    const Insertion& m_insertion;
    std::vector<Id> m_partIds;
    bool m_keepsIds;
    int m_order;
    NameSource m_names;
    NameSource m_groupNames;
    std::unordered_set<Id> m_oldGroups;
    std::unordered_map<Id, Id> m_groups;
    std::map<Id, Id> m_layers;
    std::unordered_map<Id, Object> m_heads;
    std::vector<Id> m_newIds;
    std::tuple<List<Body>, List<Joint>, List<Marker>, List<Image>, List<Instance>> m_made;
};

std::vector<Id> insertPart(Level& level, Level part, IdSource& ids, const Insertion& insertion, bool keepsIds)
{
    part.bodies = bringMaterials(level, part, part.bodies);
    bringBitNames(level, part, part.bodies);
    bringClasses(level, part, part);
    return Inserter(level, part, ids, insertion, keepsIds).insertAll();
}

} // namespace

Level extractObjects(const Level& level, const std::vector<Id>& ids)
{
    const std::unordered_set<Id> chosen(ids.begin(), ids.end());
    const auto isChosen = [&](const Object& object) { return chosen.contains(object.id); };
    Level part;
    part.settings.pixelsPerMeter = level.settings.pixelsPerMeter;
    copyWhere(level.bodies, part.bodies, isChosen);
    copyWhere(level.markers, part.markers, isChosen);
    copyWhere(level.instances, part.instances, isChosen);
    copyWhere(level.images, part.images,
              [&](const Image& image) { return isChosen(image) || part.bodies.find(image.body); });
    copyWhere(level.joints, part.joints,
              [&](const Joint& joint) { return joint.type != JointType::Gear && hasBothEnds(part, joint); });
    copyWhere(level.joints, part.joints, [&](const Joint& gear) {
        return gear.type == JointType::Gear && part.joints.find(gear.joint1) && part.joints.find(gear.joint2);
    });
    for (const auto& rider : Objects(part.images)) {
        if (!part.bodies.find(rider->body)) {
            part.images.change(rider->id, [&](Image& image) {
                image.pose = poseOf(level, image.id).value_or(image.pose);
                image.body = {};
            });
        }
    }
    for (const auto& instance : part.instances) {
        if (const auto link = level.links.find(instance->source); link != level.links.end())
            part.links.insert(*link);
    }

    std::set<Id> usedLayers;
    forEachKind(part, [&](const auto& objects) {
        for (const auto& object : objects)
            usedLayers.insert(object->layer);
    });
    for (const Layer& layer : level.settings.layers) {
        if (!layer.id.isEmpty() && usedLayers.contains(layer.id))
            part.settings.layers.push_back({layer.id, layer.name, false, false, layer.unknown});
    }
    bringMaterials(part, level, part.bodies);
    bringBitNames(part, level, part.bodies);
    bringClasses(part, level, part);
    bringWholeGroups(part, level);
    return part;
}

std::vector<Id> insertObjects(Level& level, const Level& part, IdSource& ids, const Insertion& insertion)
{
    return insertPart(level, part, ids, insertion, false);
}

Level extractWithOuterJoints(const Level& level, const std::vector<Id>& ids)
{
    Level part = extractObjects(level, ids);
    Level rest = level;
    removeObjects(rest, ids);
    for (const auto& joint : level.joints) {
        if (rest.joints.find(joint->id) || part.joints.find(joint->id))
            continue;
        Joint outer = *joint;
        if (!findGroup(part, outer.group))
            outer.group = {};
        part.joints.put(std::move(outer));
    }
    return part;
}

Pasted pasteObjects(Level& level, const Level& part, IdSource& ids, const Insertion& insertion)
{
    Level inner = part;
    std::vector<std::shared_ptr<const Joint>> outer;
    for (const auto& joint : gearsLast(part)) {
        if (!isWhole(inner, *joint)) {
            inner.joints.remove({joint->id});
            outer.push_back(joint);
        }
    }
    const std::unordered_set<Id> used = idsInUse(level, part);
    const bool isReturning = std::ranges::none_of(allIds(inner), [&](const Id& id) { return used.contains(id); });
    Pasted pasted{insertPart(level, inner, ids, {insertion.layer, insertion.keepsLayers, {Vec2()}, insertion.group},
                             isReturning)};
    for (const auto& joint : outer) {
        if (!isReturning || used.contains(joint->id) || !isWhole(level, *joint))
            continue;
        Joint restored = *joint;
        if (!findLayer(level, restored.layer))
            restored.layer = {};
        level.joints.put(std::move(restored));
    }
    transformObjects(level, pasted.objects, Transform::move(insertion.offsets.front()));

    std::set<std::string> seen;
    for (const auto& body : part.bodies.ordered()) {
        for (const Shape& shape : body->shapes) {
            if (!hasNamedMaterial(level, shape) || !seen.insert(shape.material.name).second)
                continue;
            if (const std::string name = adoptMaterial(level, namedMaterialOf(part, shape));
                name != shape.material.name)
                pasted.notes.push_back(
                    Message::tr("This level has another material \"%1\", so the pasted one is named \"%2\".")
                        .arg(shape.material.name)
                        .arg(name));
        }
    }
    return pasted;
}

std::vector<Id> allIds(const Level& level)
{
    std::vector<const Object*> all;
    forEachKind(level, [&](const auto& objects) {
        for (const auto& object : objects)
            all.push_back(object.get());
    });
    std::sort(all.begin(), all.end(), [](const Object* a, const Object* b) { return comesBefore(*a, *b); });
    std::vector<Id> ids(all.size());
    std::ranges::transform(all, ids.begin(), &Object::id);
    return ids;
}

std::vector<Vec2> gridOffsets(int columns, int rows, Vec2 pitch, double stagger)
{
    std::vector<Vec2> offsets;
    for (int row = 0; row < rows; ++row) {
        for (int column = row == 0 ? 1 : 0; column < columns; ++column)
            offsets.push_back({column * pitch.x + row % 2 * stagger, row * pitch.y});
    }
    return offsets;
}

} // namespace kerf
