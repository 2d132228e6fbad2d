#include <kerf/level/level.h>
#include <kerf/level/named_materials.h>

namespace kerf {

bool operator==(const Level& a, const Level& b)
{
    return a.settings == b.settings && a.bodies == b.bodies && a.joints == b.joints && a.markers == b.markers &&
           a.images == b.images && a.instances == b.instances;
}

std::shared_ptr<const Object> findObject(const Level& level, const Id& id)
{
    std::shared_ptr<const Object> found;
    forEachKind(level, [&](const auto& objects) {
        if (!found)
            found = objects.find(id);
    });
    return found;
}

int nextOrder(const Level& level)
{
    int highest = 0;
    forEachKind(level, [&](const auto& objects) {
        for (const auto& object : objects)
            highest = std::max(highest, object->order);
    });
    return highest + 1;
}

const Material& materialOf(const Level& level, const Surface& surface)
{
    const Material* named = findMaterial(level, surface.material.name);
    return named ? *named : surface.material;
}

std::vector<std::string> collisionBitNames(const Level& level)
{
    std::vector<std::string> names = level.settings.collisionBits;
    if (const LevelSettings* library = libraryOf(level)) {
        names.resize(std::max(names.size(), library->collisionBits.size()));
        for (size_t bit = 0; bit < library->collisionBits.size(); ++bit) {
            if (names[bit].empty())
                names[bit] = library->collisionBits[bit];
        }
    }
    return names;
}

const Layer* findLayer(const Level& level, const Id& id)
{
    const auto layer = std::ranges::find(level.settings.layers, id, &Layer::id);
    return layer != level.settings.layers.end() ? &*layer : nullptr;
}

Message describe(const Body& body)
{
    if (body.name.empty())
        return Message::tr("the body at (%1, %2)").arg(body.pose.position.x).arg(body.pose.position.y);
    return Message::tr("body \"%1\"").arg(body.name);
}

Message describe(const Joint& joint)
{
    return Message::tr("joint \"%1\"").arg(joint.name.empty() ? joint.id.text : joint.name);
}

} // namespace kerf
