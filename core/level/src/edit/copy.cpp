#include <kerf/level/edit/copy.h>
#include <kerf/level/edit/create.h>
#include <kerf/level/edit/transform.h>
#include <kerf/level/names.h>
#include <kerf/level/paths.h>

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

void bringMaterials(Level& to, const Level& from, const Objects<Body>& users)
{
    for (const auto& body : users) {
        for (const Shape& shape : body->shapes) {
            if (hasNamedMaterial(from, shape) && !hasNamedMaterial(to, shape))
                to.settings.materials.push_back({materialOf(from, shape)});
        }
    }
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
            match = layers.insert(layers.end(), {layer.id, layer.name});
        matches[layer.id] = match->id;
    }
    std::erase_if(matches, [&](const auto& match) { return !isOpenLayer(level, match.second); });
    return matches;
}

class Inserter {
public:
    Inserter(Level& level, const Level& part, IdSource& ids, const Insertion& insertion)
        : m_level(level), m_part(part), m_ids(ids), m_insertion(insertion), m_partIds(allIds(part)),
          m_order(nextOrder(level))
    {
        if (insertion.keepsLayers)
            m_layers = bringLayers(level, part);
        forEachKind(level, [&](const auto& objects) {
            for (const auto& object : objects)
                m_names.reserve(object->name);
        });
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
            m_newIds.push_back(m_heads.emplace(id, headFor(*findObject(m_part, id))).first->second.id);
        Level copy = m_part;
        transformObjects(copy, m_partIds, Transform::move(offset));
        changeProperties(copy, PropertyType::Reference, [&](Property& reference) {
            const Id target{reference.text};
            if (m_heads.contains(target) || !findObject(m_level, target))
                reference.text = idOfCopy(target).text;
        });
        forEachKind(copy, [&]<class T>(const Objects<T>& objects) {
            for (const auto& object : objects)
                std::get<List<T>>(m_made).push_back(std::make_shared<const T>(renewed(*object)));
        });
    }

    Object headFor(const Object& original)
    {
        const auto kept = m_layers.find(original.layer);
        if (kept == m_layers.end())
            requireOpenLayer(m_level, m_insertion.layer);
        return {.id = m_ids.next(),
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
    int m_order;
    NameSource m_names;
    std::map<Id, Id> m_layers;
    std::unordered_map<Id, Object> m_heads;
    std::vector<Id> m_newIds;
    std::tuple<List<Body>, List<Joint>, List<Marker>, List<Image>, List<Instance>> m_made;
};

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
    copyWhere(level.joints, part.joints, [&](const Joint& joint) {
        return joint.type != JointType::Gear && part.bodies.find(joint.bodyA) && part.bodies.find(joint.bodyB);
    });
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
            part.settings.layers.push_back({layer.id, layer.name});
    }
    bringMaterials(part, level, part.bodies);
    bringBitNames(part, level, part.bodies);
    return part;
}

std::vector<Id> insertObjects(Level& level, const Level& part, IdSource& ids, const Insertion& insertion)
{
    bringMaterials(level, part, part.bodies);
    bringBitNames(level, part, part.bodies);
    return Inserter(level, part, ids, insertion).insertAll();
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
