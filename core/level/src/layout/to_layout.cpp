#include "layout/flat_layout.h"
#include "layout/layout_body.h"

#include <kerf/base/error.h>
#include <kerf/base/parallel.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/looks.h>
#include <kerf/level/names.h>
#include <kerf/level/replace.h>
#include <kerf/level/size.h>
#include <kerf/runtime/trial.h>

namespace kerf {
namespace {

class LayoutBuilder {
public:
    LayoutBuilder(const FlatLevel& flat, FixtureCache& fixtures)
        : m_flat(flat), m_level(m_flat.level), m_fixtures(fixtures)
    {
    }

    BuiltLayout build(const Progress& progress)
    {
        const LevelSettings& settings = m_level.settings;
        m_layout = {settings.gravity, settings.pixelsPerMeter, settings.className, settings.properties,
                    collisionBitNames(m_level)};
        addLooks();
        m_problems = m_flat.problems;
        addBodies(progress.part(0, 0.9));
        addJoints();
        addImages();
        for (const auto& marker : m_level.markers.ordered())
            m_layout.markers.push_back({tagsOf(*marker), marker->pose, marker->image});
        for (const auto& instance : m_level.instances.ordered())
            m_layout.instances.push_back({tagsOf(*instance), instance->source, instance->pose});
        progress.report(9, 10);
        addEngineFaults();
        for (Problem& problem : m_problems)
            problem.object = m_flat.owner(problem.object);
        return {std::move(m_layout), std::move(m_problems)};
    }

private:
    Tags tagsOf(const Object& object) const
    {
        Tags tags{object.id.text, object.name, object.className};
        if (const Layer* layer = findLayer(m_level, object.layer))
            tags.layer = layer->name;
        if (const auto holder = m_flat.instanceOf.find(object.id); holder != m_flat.instanceOf.end())
            tags.instance = m_level.instances.find(holder->second)->name;
        tags.properties = object.properties;
        return tags;
    }

    void addLooks()
    {
        m_layout.looks = looksInUse(m_level);
        m_layout.pixelArt = m_level.settings.pixelArt;
        if (m_layout.looks.empty())
            return;
        std::vector<std::string>& names = m_layout.layers;
        for (const Layer& layer : m_level.settings.layers)
            names.insert(layer.id.isEmpty() ? names.begin() : names.end(), layer.name);
    }

    void addBodies(const Progress& progress)
    {
        const auto bodies = m_level.bodies.ordered();
        m_layout.bodies.resize(bodies.size());
        std::vector<std::vector<Problem>> problems(bodies.size());
        // With few bodies, the threads share the pieces of each instead.
        constexpr size_t fewestBodiesPerThread = 4;
        // Each shape has a limit of its own, but a level can hold thousands of shapes.
        Budget allBodies =
            Budget::ofWork(2 * work::limit, Message::tr("the level's shapes are too intricate, all told"));
        forEachInParallel(bodies.size(), fewestBodiesPerThread, progress, [&](size_t i, const Progress& own) {
            try {
                m_layout.bodies[i] =
                    layoutBodyOf(m_level, *bodies[i], m_layout.looks, m_fixtures, allBodies, problems[i], own);
            } catch (const Error& error) {
                throw Error(error.message().at(describe(*bodies[i])));
            }
        });

        // Every name is reserved first, so that a made-up one never takes that of a later body.
        NameSource spareNames(m_level.bodies);
        std::unordered_set<std::string> given;
        for (int index = 0; index < std::ssize(bodies); ++index) {
            const auto& body = bodies[index];
            LayoutBody& result = m_layout.bodies[index];
            std::ranges::move(problems[index], std::back_inserter(m_problems));
            static_cast<Tags&>(result) = tagsOf(*body);
            if (body->name.empty() || !given.insert(body->name).second)
                result.name = spareNames.unique(body->name.empty() ? "body" : body->name);
            m_indexOf[body->id] = index;
        }
    }

    // Gears come last, since Box2D needs the joints that they couple.
    void addJoints()
    {
        auto joints = m_level.joints.ordered();
        std::stable_partition(joints.begin(), joints.end(),
                              [](const auto& joint) { return joint->type != JointType::Gear; });
        for (const auto& stored : joints) {
            Joint joint = *stored;
            if (!m_level.bodies.find(joint.bodyA) || !m_level.bodies.find(joint.bodyB)) {
                const Id& missing = m_level.bodies.find(joint.bodyA) ? joint.bodyB : joint.bodyA;
                report(joint, Message::tr("its body \"%1\" is not in the level").arg(missing.text).at(describe(joint)));
                continue;
            }
            for (const Id& end : {joint.bodyA, joint.bodyB}) {
                const LayoutBody& body = m_layout.bodies[m_indexOf.at(end)];
                if (body.originShift != Vec2())
                    reframe(joint, end, m_level.bodies.find(end)->pose, body.pose);
            }
            const auto coupled = [&](const Id& id) {
                return joint.type == JointType::Gear && m_level.joints.find(id) && m_indexOf.contains(id)
                           ? m_indexOf.at(id)
                           : -1;
            };
            m_layout.joints.push_back({tagsOf(joint), joint, m_indexOf.at(joint.bodyA), m_indexOf.at(joint.bodyB),
                                       coupled(joint.joint1), coupled(joint.joint2)});
            m_indexOf[joint.id] = static_cast<int>(m_layout.joints.size()) - 1;
        }
    }

    void addImages()
    {
        for (const auto& image : m_level.images.ordered()) {
            LayoutImage result{tagsOf(*image), *image};
            if (m_level.bodies.find(image->body)) {
                result.body = m_indexOf.at(image->body);
                result.pose.position -= m_layout.bodies[result.body].originShift;
            } else if (!image->body.isEmpty()) {
                report(*image, Message::tr("image %1: its body \"%2\" is not in the level")
                                   .arg(image->file)
                                   .arg(image->body.text));
            }
            m_layout.images.push_back(std::move(result));
        }
    }

    void addEngineFaults()
    {
        std::unordered_set<Id> reported;
        for (const Problem& problem : m_problems)
            reported.insert(problem.object);
        for (const LayoutFault& fault : tryInBox2D(m_layout)) {
            Problem problem{Severity::Error, fault.message, {fault.id}};
            if (const auto body = m_level.bodies.find(problem.object))
                problem.at = body->pose.toWorld(massOf(m_level, *body).center);
            if (!reported.contains(problem.object))
                m_problems.push_back(std::move(problem));
        }
    }

    void report(const Object& culprit, const Message& message)
    {
        m_problems.push_back({Severity::Error, message, culprit.id});
    }

    const FlatLevel& m_flat;
    const Level& m_level;
    FixtureCache& m_fixtures;
    Layout m_layout;
    std::vector<Problem> m_problems;
    std::unordered_map<Id, int> m_indexOf;
};

} // namespace

void BuiltLayout::requireNoErrors() const
{
    const auto first = std::ranges::find(problems, Severity::Error, &Problem::severity);
    if (first == problems.end())
        return;
    const auto count = std::ranges::count(problems, Severity::Error, &Problem::severity);
    throw Error(count == 1 ? first->message
                           : Message::tr("%1 (the first of %2 errors)").arg(first->message).arg(count));
}

BuiltLayout buildFlatLayout(const FlatLevel& flat, FixtureCache& fixtures, const Progress& progress)
{
    try {
        requireWithinLimits(flat.level);
        return LayoutBuilder(flat, fixtures).build(progress);
    } catch (const Error& error) {
        return {{}, {{Severity::Error, error.message()}}};
    }
}

BuiltLayout buildLayout(const Level& level, FixtureCache& fixtures, const Progress& progress)
{
    return buildFlatLayout(flatten(level), fixtures, progress);
}

void requireBuildable(const Level& level, const std::vector<Id>& bodies, FixtureCache& fixtures,
                      const Progress& progress)
{
    std::vector<std::shared_ptr<const Body>> chosen;
    for (const Id& id : std::unordered_set<Id>(bodies.begin(), bodies.end())) {
        if (auto body = level.bodies.find(id))
            chosen.push_back(std::move(body));
    }
    Level part{.settings = level.settings, .links = level.links};
    part.bodies.putAll(std::move(chosen));
    buildLayout(part, fixtures, progress).requireNoErrors();
}

} // namespace kerf
