#include "level/level_reader.h"

#include "level/level_schema.h"
#include "listed_objects.h"
#include "png_file.h"

#include <kerf/base/error.h>
#include <kerf/cutting/repair.h>
#include <kerf/formats/failures.h>
#include <kerf/formats/files.h>
#include <kerf/formats/level_version.h>
#include <kerf/geometry/cut.h>
#include <kerf/geometry/measure.h>
#include <kerf/level/curves.h>
#include <kerf/level/groups.h>
#include <kerf/level/size.h>

#include <utility>

namespace kerf {
namespace {

// Makes every polygon of one body valid, or says why it cannot be.
class ShapeRepairer {
public:
    /// `added` counts the shapes that repairs make, each with a copy of its properties.
    ShapeRepairer(Body& body, size_t index, LevelSize& added, std::vector<Problem>& repairs)
        : m_body(body), m_index(index), m_added(added), m_repairs(repairs)
    {
    }

    void repairAll()
    {
        std::vector<Shape> shapes = std::exchange(m_body.shapes, {});
        for (size_t i = 0; i < shapes.size(); ++i)
            repair(std::move(shapes[i]), i);
        if (m_body.breakable) {
            for (Piece& piece : m_body.breakable->pieces)
                piece.polygon = tidied(std::move(piece.polygon));
            std::vector<PaintedRegion> regions = std::exchange(m_body.breakable->regions, {});
            for (size_t i = 0; i < regions.size(); ++i)
                repair(std::move(regions[i]), i);
        }
    }

private:
    void repair(PaintedRegion region, size_t index)
    {
        region.polygon = tidied(std::move(region.polygon));
        const std::optional<Flaw> flaw = findFlaw(region.polygon);
        if (!flaw) {
            m_body.breakable->regions.push_back(std::move(region));
            return;
        }
        const std::string place =
            "bodies[" + std::to_string(m_index) + "].breakable.regions[" + std::to_string(index) + "]";
        std::vector<Polygon> parts = atPlace(Message::verbatim(place), [&] { return repaired(region.polygon); });
        const Message outcome = parts.empty() ? Message::tr("%1; left out") : Message::tr("%1; repaired");
        m_repairs.push_back(
            {Severity::Warning, outcome.arg(flaw->cause).at(place), m_body.id, m_body.pose.toWorld(flaw->at)});
        for (Polygon& part : parts) {
            m_body.breakable->regions.push_back(
                {region.kind, std::move(part), region.strength, std::exchange(region.unknown, {})});
        }
    }

    void repair(Shape shape, size_t index)
    {
        auto* polygon = std::get_if<Polygon>(&shape.geometry);
        std::optional<Flaw> flaw;
        if (polygon) {
            shape.listedClockwise = signedArea(polygon->outline) < 0;
            *polygon = tidied(std::move(*polygon));
            flaw = findFlaw(*polygon);
        }
        if (!flaw) {
            add(std::move(shape), index);
            return;
        }

        const std::string place = placeOfShape(index);
        if (polygon->outline.size() < 3)
            throw Error(Message::tr("an outline needs at least three different vertices").at(place + ".outline"));
        std::vector<Polygon> parts;
        Message outcome;
        try {
            parts = repaired(*polygon);
            outcome = dropSlivers(parts);
            requireWithinLimits(m_added +=
                                {.shapes = parts.size(), .textBytes = parts.size() * textOfPiece({}, shape)});
        } catch (const Error& error) {
            throw Error(error.message().at(flaw->cause).at(place));
        }
        if (parts.empty())
            throw Error(Message::tr("the shape has no area").at(place));
        m_repairs.push_back({Severity::Warning, outcome.arg(flaw->cause).arg(parts.size()).at(place), m_body.id,
                             m_body.pose.toWorld(flaw->at)});
        IdSource ids(Digest().add(shape.id.text));
        for (Polygon& part : parts) {
            shape.geometry = std::move(part);
            keepCurves(m_body.shapes.emplace_back(shape));
            shape.id = ids.next();
        }
    }

    void add(Shape shape, size_t index)
    {
        if (!keepCurves(shape)) {
            const Message cause = Message::tr("the shape no longer follows its \"curves\"; it is kept as it is, with "
                                              "corners where they differ");
            m_repairs.push_back({Severity::Warning, cause.at(placeOfShape(index)), m_body.id});
        }
        m_body.shapes.push_back(std::move(shape));
    }

    std::string placeOfShape(size_t index) const
    {
        return "bodies[" + std::to_string(m_index) + "].shapes[" + std::to_string(index) + "]";
    }

    // A crossing often leaves a tiny loop, which would only stop the export.
    static Message dropSlivers(std::vector<Polygon>& parts)
    {
        if (!std::ranges::all_of(parts, isSliver) && std::erase_if(parts, isSliver) > 0)
            return Message::tr("%1; repaired without the slivers that this made, shapes left: %2");
        return parts.size() == 1 ? Message::tr("%1; repaired") : Message::tr("%1; repaired as %2 shapes");
    }

    Body& m_body;
    size_t m_index;
    LevelSize& m_added;
    std::vector<Problem>& m_repairs;
};

void repairShapes(std::vector<Body>& bodies, std::vector<Problem>& repairs, Budget& budget)
{
    LevelSize added;
    size_t index = 0;
    const bool isDone = budget.tryRun([&] {
        for (; index < bodies.size(); ++index) {
            ShapeRepairer(bodies[index], index, added, repairs).repairAll();
            throwIfExhausted();
        }
    });
    if (!isDone) {
        throw Error(Message::tr("the outlines up to here cross or crowd each other too much: checking and repairing "
                                "them is past the limit of work for a level")
                        .at("bodies[" + std::to_string(index) + "]"));
    }
}

// The parser would blame the encoding or the first character.
void refuseArtwork(const QByteArray& bytes)
{
    if (isPng(bytes) || bytes.startsWith("\xFF\xD8\xFF"))
        throw Error(Message::tr("this is an image, not a level; import it instead"));
    if (bytes.startsWith("<?xml") || bytes.startsWith("<svg"))
        throw Error(Message::tr("this is XML, not a level; import it instead"));
}

LoadedLevel parseAndRepair(const QByteArray& bytes, RepairBudget& budget, std::vector<Id>& derivedIds)
{
    refuseArtwork(bytes);
    LevelLists lists;
    std::vector<Problem> repairs;
    const auto describe = [&](Fields& fields) { describeLevel(fields, lists); };
    for (const Message& warning : orThrow(readFields(decodeText(bytes), describe)))
        repairs.push_back({Severity::Warning, warning});
    requireWithinLimits(lists.bodies);
    derivedIds = assignIds(lists, repairs);
    repairShapes(lists.bodies, repairs, budget.onShapes);
    repairStoredPieces(lists.bodies, repairs, budget.onSteps);
    Level level{std::move(lists.settings),          objectsOf(std::move(lists.bodies)),
                objectsOf(std::move(lists.joints)), objectsOf(std::move(lists.markers)),
                objectsOf(std::move(lists.images)), objectsOf(std::move(lists.instances))};
    std::ranges::move(repairGroups(level), std::back_inserter(repairs));
    requireWithinLimits(level);
    return {std::move(level), std::move(repairs)};
}

} // namespace

LoadedLevel parseLevel(const QByteArray& bytes, RepairBudget& budget)
{
    std::vector<Id> derivedIds;
    return parseAndRepair(bytes, budget, derivedIds);
}

LevelVersion parseLevelVersion(const QByteArray& bytes, std::vector<Problem>& repairs)
{
    RepairBudget budget;
    std::vector<Id> derivedIds;
    LoadedLevel loaded = parseAndRepair(bytes, budget, derivedIds);
    repairs.insert(repairs.end(), loaded.repairs.begin(), loaded.repairs.end());
    return {std::move(loaded.level), {derivedIds.begin(), derivedIds.end()}};
}

LoadedLevel parseLevel(const QByteArray& bytes)
{
    RepairBudget budget;
    return parseLevel(bytes, budget);
}

} // namespace kerf
