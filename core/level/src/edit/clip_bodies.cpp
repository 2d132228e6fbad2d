#include "breakable/apply_step.h"
#include "breakable/pattern_basis.h"
#include "edit/combining.h"
#include "edit/inherit.h"

#include <kerf/base/error.h>
#include <kerf/cutting/booleans.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/edit/combine.h>
#include <kerf/level/edit/outline.h>
#include <kerf/level/replace.h>
#include <kerf/level/stated_mass.h>

namespace kerf {
namespace {

bool subtractFrom(Body& body, const Region& tool, IdSource& ids, const Progress& progress)
{
    const auto clip = [&](const Region& region) { return subtracted(region, tool); };
    std::vector<Shape> before = body.shapes;
    ShapeOrigins origins;
    if (!clipShapes(body.shapes, clip, ids, origins))
        return false;
    followShapes(body, bulkOf(before));
    refitPieces(body, std::move(before), origins, progress);
    return true;
}

// Lays the steps of another body over the pieces.
void overlaySteps(Body& body, Body other, IdSource& ids, const Progress& progress)
{
    pinPatterns(other);
    for (Step& step : other.breakable->steps) {
        step.id = ids.next();
        step.shapes.clear();
        if (step.enabled)
            replayStep(body, step, progress);
    }
    appendEdits(*body.breakable, *other.breakable);
}

} // namespace

std::vector<Id> subtractBodies(Level& level, const std::vector<Id>& bodies, IdSource& ids, const Progress& progress)
{
    Bodies targets = twoOrMoreBottomFirst(level, bodies);
    const auto tool = targets.back();
    const Box reach = worldBounds(*tool);
    targets.pop_back();
    std::vector<Id> left;
    std::vector<Id> gone{tool->id};
    bool overlaps = false;
    for (const auto& target : targets) {
        Body body = *target;
        const bool isHit =
            reach.overlaps(worldBounds(body)) && subtractFrom(body, regionIn(*tool, body.pose), ids, progress);
        (isHit && body.shapes.empty() ? gone : left).push_back(body.id);
        if (isHit)
            level.bodies.put(std::move(body));
        overlaps = overlaps || isHit;
    }
    if (!overlaps)
        throw Error(Message::tr("The topmost body overlaps none of the others, so there is nothing to subtract."));
    if (left.empty())
        throw Error(Message::tr("The topmost body covers the others, so nothing would be left."));
    removeObjects(level, std::move(gone));
    return left;
}

Combination intersectBodies(Level& level, const std::vector<Id>& bodies, IdSource& ids, const Progress& progress)
{
    const Bodies parts = twoOrMoreBottomFirst(level, bodies);
    std::vector<Message> conflicts;
    Body common = successorOf(*parts.front(), parts, conflicts);
    if (common.breakable && !parts.front()->breakable)
        resetPieces(common);
    ShapeOrigins origins;
    for (size_t i = 1; i < parts.size(); ++i) {
        const Region other = regionIn(*parts[i], common.pose);
        const auto clip = [&](const Region& region) { return other.empty() ? other : intersected(region, other); };
        clipShapes(common.shapes, clip, ids, origins);
        if (std::ranges::all_of(common.shapes, &Shape::chain))
            throw Error(Message::tr("The bodies have no area in common, so nothing would be left."));
    }
    followShapes(common, bulkOf(parts.front()->shapes));
    refitPieces(common, parts.front()->shapes, origins, progress);
    for (size_t i = 1; i < parts.size(); ++i) {
        inheritShapeData(common, *parts[i], conflicts);
        if (parts[i]->breakable)
            overlaySteps(common, inFrame(*parts[i], common.pose), ids, progress);
    }
    replaceParts(level, parts, common, conflicts);
    return {common.id, std::move(conflicts)};
}

void carveBodies(Level& level, const std::vector<Id>& bodies, const std::vector<Polygon>& area, IdSource& ids,
                 const Progress& progress)
{
    Body tool;
    for (const Polygon& part : area)
        tool.shapes.emplace_back().geometry = part;
    std::vector<Id> gone;
    bool reachesAny = false;
    for (const Id& id : bodies) {
        const auto target = level.bodies.find(id);
        Body body = target && isCuttable(*target) ? *target : Body();
        if (!subtractFrom(body, regionIn(tool, body.pose), ids, progress))
            continue;
        reachesAny = true;
        if (body.shapes.empty())
            gone.push_back(id);
        level.bodies.put(std::move(body));
    }
    if (!reachesAny)
        throw Error(Message::tr("There is no cuttable body here to carve."));
    removeObjects(level, std::move(gone));
}

Id cutHole(Level& level, const std::vector<Id>& bodies, const Polygon& hole, IdSource& ids, const Progress& progress)
{
    Geometry region = hole;
    requireValid(region);
    Body tool;
    tool.shapes.emplace_back().geometry = std::move(region);
    for (const Id& id : bodies) {
        const auto target = level.bodies.find(id);
        Body body = target ? *target : Body();
        if (!subtractFrom(body, regionIn(tool, body.pose), ids, progress))
            continue;
        if (body.shapes.empty())
            throw Error(Message::tr("The hole covers the whole body, so nothing would be left."));
        level.bodies.put(std::move(body));
        return id;
    }
    throw Error(Message::tr("There is no body here to cut a hole in."));
}

} // namespace kerf
