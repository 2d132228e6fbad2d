#include "import/common/level_builder.h"
#include "import/common/masses.h"
#include "import/common/shapes.h"
#include "listed_objects.h"

#include <kerf/base/error.h>
#include <kerf/formats/files.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/named_materials.h>
#include <kerf/level/names.h>
#include <kerf/level/pieces.h>
#include <kerf/level/replace.h>
#include <kerf/level/size.h>
#include <kerf/level/to_layout.h>

namespace kerf {
namespace {

// Names that are free are handed out first, so that a made-up one never takes that of a later object.
template <class T>
void makeNamesUnique(std::vector<T>& list, const Objects<T>& existing, Notes& notes)
{
    NameSource names(existing);
    std::unordered_set<std::string> taken;
    for (const auto& object : existing)
        taken.insert(object->name);
    for (const T& object : list)
        names.reserve(object.name);
    // Games look for all the markers of one name, so only bodies must also differ from each other.
    for (T& object : list) {
        if (!object.name.empty() && taken.contains(object.name)) {
            notes.add(Message::tr("names that were taken got a number"), nameOr(object.name, {}));
            object.name = names.numbered(object.name);
        } else if (std::is_same_v<T, Body>) {
            taken.insert(object.name);
        }
    }
}

Message summaryOf(const Level& part)
{
    size_t shapes = 0;
    for (const auto& body : part.bodies)
        shapes += body->shapes.size();
    std::vector<Message> counts;
    const auto count = [&](size_t number, const Message& one, const Message& many) {
        if (number > 0)
            counts.push_back(number == 1 ? one : many.arg(number));
    };
    count(part.bodies.size(), Message::tr("1 body"), Message::tr("%1 bodies"));
    count(shapes, Message::tr("1 shape"), Message::tr("%1 shapes"));
    count(part.joints.size(), Message::tr("1 joint"), Message::tr("%1 joints"));
    count(part.markers.size(), Message::tr("1 marker"), Message::tr("%1 markers"));
    count(part.images.size(), Message::tr("1 image"), Message::tr("%1 images"));
    return counts.empty() ? Message::tr("nothing") : listOf(counts);
}

} // namespace

void LevelBuilder::orientChains()
{
    // Each chain is tested against all of them, so more would cost time and seldom change a side.
    constexpr size_t mostDynamicCenters = 100;
    std::vector<Vec2> dynamicCenters;
    for (const Body& body : m_bodies) {
        if (body.type == BodyType::Dynamic && dynamicCenters.size() < mostDynamicCenters && area(body) > 0)
            dynamicCenters.push_back(worldBounds(body).center());
    }
    for (Body& body : m_bodies) {
        if (m_exactBodies.contains(body.id))
            continue;
        for (Shape& shape : body.shapes) {
            if (auto* chain = std::get_if<Chain>(&shape.geometry); chain && !runsThereAndBack(*chain)) {
                orientChain(*chain, body.pose, dynamicCenters);
                repaired(
                    Message::tr("chains have one solid side in Box2D, and now face up or toward the moving bodies"),
                    nameOr(body.name, {}));
            }
        }
    }
}

// Whatever `check` would call an error goes: first single shapes, then whole objects with what hangs on them.
void LevelBuilder::dropFaulty(Level& part, FixtureCache& fixtures, const Progress& progress)
{
    const auto hasNoFixture = [&](const Shape& shape) {
        return shape.polygon() && fixtures.fixturesOf(*shape.polygon())->empty();
    };
    for (;;) {
        const size_t jointCount = part.joints.size();
        size_t faultyJoints = 0;
        std::unordered_set<Id> seen;
        std::vector<Id> faulty;
        for (const Problem& problem : buildLayout(part, fixtures, progress).problems) {
            if (problem.severity != Severity::Error || !seen.insert(problem.object).second)
                continue;
            if (!findObject(part, problem.object))
                throw Error(problem.message);
            leftOut(problem.message);
            size_t droppedShapes = 0;
            part.bodies.change(problem.object,
                               [&](Body& body) { droppedShapes = std::erase_if(body.shapes, hasNoFixture); });
            if (droppedShapes == 0)
                faulty.push_back(problem.object);
            faultyJoints += part.joints.find(problem.object) ? 1 : 0;
        }
        if (seen.empty())
            return;
        removeObjects(part, faulty);
        if (part.joints.size() + faultyJoints < jointCount)
            leftOut(Message::tr("joints that hung on something that was left out"));
    }
}

void LevelBuilder::dropDanglingReferences(Level& part)
{
    const Level whole = part;
    changeProperties(part, PropertyType::Reference, [&](Property& reference) {
        if (const auto alias = m_aliases.find(reference.text); alias != m_aliases.end() && !reference.text.empty())
            reference.text = alias->second.text;
        if (!reference.text.empty() && !findObject(whole, {reference.text})) {
            leftOut(Message::tr("references to objects that did not come in"));
            reference.text.clear();
        }
    });
}

Level LevelBuilder::withSettings(LevelSettings settings)
{
    if (!m_target.level)
        return {std::move(settings)};
    Level level = *m_target.level;
    level.settings.layers.insert(level.settings.layers.end(), settings.layers.begin(), settings.layers.end());
    const auto chosen = std::ranges::find(settings.materials, m_options.material, &Material::name);
    if (chosen != settings.materials.end() && !findMaterial(level, chosen->name))
        level.settings.materials.push_back(*chosen);
    std::unordered_set<std::string> ownClasses;
    for (const ObjectClass& own : level.settings.classes)
        ownClasses.insert(own.name);
    std::ranges::copy_if(settings.classes, std::back_inserter(level.settings.classes),
                         [&](const ObjectClass& added) { return !ownClasses.contains(added.name); });
    const bool hasOtherGravity =
        settings.gravity != LevelSettings().gravity && settings.gravity != level.settings.gravity;
    if (hasOtherGravity || !settings.properties.empty() || !settings.className.empty() ||
        !settings.collisionBits.empty())
        leftOut(Message::tr("the file's own settings, such as gravity and properties; the level keeps its own"));
    return level;
}

ImportResult LevelBuilder::finish(FixtureCache& fixtures, const Progress& progress)
{
    const Level existing = m_target.level.value_or(Level());
    makeNamesUnique(m_bodies, existing.bodies, m_repaired);
    makeNamesUnique(m_joints, existing.joints, m_repaired);
    makeNamesUnique(m_markers, existing.markers, m_repaired);
    makeNamesUnique(m_images, existing.images, m_repaired);
    orientChains();

    // The objects keep the order of the file, above all that the level has.
    const int order = m_target.level ? nextOrder(existing) : 0;
    Level part{m_settings, objectsOf(std::move(m_bodies), order), objectsOf(std::move(m_joints), order),
               objectsOf(std::move(m_markers), order), objectsOf(std::move(m_images), order)};
    if (m_options.shatter) {
        for (const Message& note : shatterBodies(part, {*m_options.shatter}, progress.part(0, 0.3)).notes)
            repaired(note);
    }
    applyChosenMaterial(part, progress.part(0.3, 0.3));
    repairMasses(part, m_repaired);
    dropFaulty(part, fixtures, progress.part(0.3, 1));
    // A body may have lost the only shape that had a density.
    repairMasses(part, m_repaired);
    dropDanglingReferences(part);
    std::vector<OutputFile> madeFiles = madeFilesOf(part);
    rewritePaths(part, movedPaths({}, QString::fromStdString(m_target.folder)));

    ImportResult result{withSettings(part.settings)};
    const auto add = [&](auto& to, const auto& from) {
        for (const auto& object : from.ordered())
            result.added.push_back(object->id);
        to.putAll({from.begin(), from.end()});
    };
    add(result.level.bodies, part.bodies);
    add(result.level.joints, part.joints);
    add(result.level.markers, part.markers);
    add(result.level.images, part.images);
    requireWithinLimits(result.level);
    result.report = {summaryOf(part), m_repaired.lines(), m_leftOut.lines()};
    result.pixelsPerMeter = m_settings.pixelsPerMeter;
    result.folder = m_target.folder;
    result.madeFiles = std::move(madeFiles);
    return result;
}

} // namespace kerf
