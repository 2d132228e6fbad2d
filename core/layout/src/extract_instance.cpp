#include <kerf/runtime/lookup.h>

#include <kerf/layout/fault_causes.h>
#include <kerf/layout/move_layout.h>

#include <set>

namespace kerf {
namespace {

std::set<std::string> namesWithin(const Layout& layout, const std::string& name)
{
    std::multimap<std::string_view, std::string_view> nested;
    for (const LayoutInstance& instance : layout.instances)
        nested.emplace(instance.instance, instance.name);
    std::set<std::string> names;
    for (std::vector<std::string_view> waiting{name}; !waiting.empty();) {
        const std::string_view holder = waiting.back();
        waiting.pop_back();
        if (!names.emplace(holder).second)
            continue;
        for (auto [entry, end] = nested.equal_range(holder); entry != end; ++entry)
            waiting.push_back(entry->second);
    }
    return names;
}

int renumbered(const std::vector<int>& numbers, int index)
{
    return isIndexInto(numbers, index) ? numbers[index] : -1;
}

// Copies the objects that `adopt` accepts, which may change them. Gives each one's new index, or -1.
template <class Object, class Adopt>
std::vector<int> copyOver(const std::vector<Object>& from, std::vector<Object>& to, const std::set<std::string>& names,
                          Adopt adopt)
{
    std::vector<int> numbers;
    for (const Object& object : from) {
        numbers.push_back(-1);
        if (!names.contains(object.instance))
            continue;
        if (Object copy = object; adopt(copy, numbers)) {
            numbers.back() = static_cast<int>(to.size());
            to.push_back(std::move(copy));
        }
    }
    return numbers;
}

} // namespace

std::optional<Layout> extractInstance(const Layout& layout, std::string_view name)
{
    const LayoutInstance* instance = findByName(layout.instances, name);
    if (!instance || name.empty())
        return std::nullopt;
    const std::set<std::string> names = namesWithin(layout, instance->name);
    Layout part{layout.gravity, layout.pixelsPerMeter, instance->className, instance->properties, layout.collisionBits};
    part.looks = layout.looks;
    part.pixelArt = layout.pixelArt;
    part.layers = layout.layers;

    const auto asItIs = [](const Tags& /*object*/, const std::vector<int>& /*numbers*/) { return true; };
    const std::vector<int> bodies = copyOver(layout.bodies, part.bodies, names, asItIs);
    copyOver(layout.markers, part.markers, names, asItIs);
    copyOver(layout.instances, part.instances, names, asItIs);
    copyOver(layout.joints, part.joints, names, [&](LayoutJoint& joint, const std::vector<int>& joints) {
        joint.bodyA = renumbered(bodies, joint.bodyA);
        joint.bodyB = renumbered(bodies, joint.bodyB);
        joint.joint1 = renumbered(joints, joint.joint1);
        joint.joint2 = renumbered(joints, joint.joint2);
        const bool lacksJoint = joint.type == JointType::Gear && (joint.joint1 < 0 || joint.joint2 < 0);
        return joint.bodyA >= 0 && joint.bodyB >= 0 && !lacksJoint;
    });
    copyOver(layout.images, part.images, names, [&](LayoutImage& image, const std::vector<int>& /*numbers*/) {
        const bool standsAlone = image.body < 0;
        image.body = renumbered(bodies, image.body);
        return standsAlone || image.body >= 0;
    });
    moveLayout(part, {instance->pose.toLocal({}), -instance->pose.angle});
    return part;
}

} // namespace kerf
