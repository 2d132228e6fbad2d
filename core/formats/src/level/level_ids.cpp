#include "level/level_schema.h"

#include <unordered_map>
#include <unordered_set>

namespace kerf {
namespace {

// Keeps the ids of one scope apart: those of a level's objects, or of one body's shapes and steps.
class IdScope {
public:
    void reserve(const Id& id) { m_inFile.insert(id); }

    /// Returns whether an id had to be replaced because an earlier item has it.
    bool settle(Id& id, Digest seed)
    {
        if (!id.isEmpty() && m_given.insert(id).second)
            return false;
        const bool wasRepeated = !id.isEmpty();
        IdSource& source = m_sources.try_emplace(seed.value(), seed).first->second;
        do {
            id = source.next();
        } while (m_inFile.contains(id) || !m_given.insert(id).second);
        return wasRepeated;
    }

private:
    std::unordered_set<Id> m_inFile;
    std::unordered_set<Id> m_given;
    std::unordered_map<std::uint64_t, IdSource> m_sources;
};

void assignPartIds(Body& body)
{
    IdScope scope;
    const auto forEachPart = [&](auto visit) {
        for (Shape& shape : body.shapes)
            visit(shape.id);
        if (body.breakable) {
            for (Step& step : body.breakable->steps)
                visit(step.id);
        }
    };
    const Digest seed = Digest().add(body.id.text);
    forEachPart([&](const Id& id) { scope.reserve(id); });
    forEachPart([&](Id& id) { scope.settle(id, seed); });
}

template <class T>
void resolveNames(const std::vector<T>& objects, const std::vector<Id*>& references)
{
    if (references.empty())
        return;
    std::unordered_map<std::string, Id> targets;
    for (const T& object : objects)
        targets.emplace(object.id.text, object.id);
    for (const T& object : objects)
        targets.emplace(object.name, object.id);
    for (Id* reference : references) {
        if (const auto target = targets.find(reference->text); !reference->isEmpty() && target != targets.end())
            *reference = target->second;
    }
}

} // namespace

std::vector<Id> assignIds(LevelLists& level, std::vector<Problem>& repairs)
{
    IdScope scope;
    forEachKind(level, [&](const auto& objects) {
        for (const Object& object : objects)
            scope.reserve(object.id);
    });
    std::vector<Id> derived;
    std::uint64_t kind = 0;
    forEachKind(level, [&](auto& objects) {
        ++kind;
        for (auto& object : objects) {
            const Id repeated = object.id;
            Digest seed = Digest().add(kind).add(object.name);
            if constexpr (requires { object.pose; })
                seed.add(object.name.empty() ? object.pose.position : Vec2());
            if (scope.settle(object.id, seed)) {
                const Message cause = Message::tr("two objects have the id \"%1\"; the later one now has \"%2\"");
                repairs.push_back({Severity::Warning, cause.arg(repeated.text).arg(object.id.text), object.id});
            }
            if (object.id != repeated)
                derived.push_back(object.id);
        }
    });
    std::ranges::for_each(level.bodies, assignPartIds);

    std::vector<Id*> toBodies;
    std::vector<Id*> toJoints;
    std::vector<Id*> toInstances;
    for (Joint& joint : level.joints) {
        (joint.partA.isEmpty() ? toBodies : toInstances).push_back(&joint.bodyA);
        (joint.partB.isEmpty() ? toBodies : toInstances).push_back(&joint.bodyB);
        toJoints.insert(toJoints.end(), {&joint.joint1, &joint.joint2});
    }
    for (Image& image : level.images)
        toBodies.push_back(&image.body);
    resolveNames(level.bodies, toBodies);
    resolveNames(level.instances, toInstances);
    resolveNames(level.joints, toJoints);
    return derived;
}

} // namespace kerf
