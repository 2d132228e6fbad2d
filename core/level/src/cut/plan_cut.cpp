#include <kerf/base/budget.h>
#include <kerf/geometry/network_cut.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/flatten.h>
#include <kerf/level/knife.h>
#include <kerf/level/labels.h>

namespace kerf {
namespace {

bool mayMeet(const std::vector<Segment>& path, const Box& box)
{
    return std::ranges::any_of(path, [&](const Segment& segment) { return meets(segment, box, 2 * onCutTolerance); });
}

bool crosses(const std::vector<Segment>& path, const Chain& chain)
{
    std::vector<Segment> links = chain.loop ? edgesOf({chain.points}) : segmentsOf(chain.points);
    return std::ranges::any_of(links, [&](const Segment& link) {
        return std::ranges::any_of(path, [&](const Segment& segment) { return crossProperly(link, segment); });
    });
}

Message reasonFor(Miss miss)
{
    switch (miss) {
    case Miss::OnlyTouches:
        return Message::tr("the line only touches %1");
    case Miss::EndsInside:
        return Message::tr("the line ends inside %1, and must pass from edge to edge");
    case Miss::SeparatesNothing:
        return Message::tr("the line only joins a hole of %1 to another edge, which separates nothing");
    case Miss::OnlySlivers:
        return Message::tr("the line would only shave a sliver off %1, too thin for Box2D");
    case Miss::None:
    case Miss::Misses:
        break;
    }
    return {};
}

void planBody(const std::shared_ptr<const Body>& body, CutPlan& plan)
{
    const std::vector<Vec2> path = toLocal(plan.request.path, body->pose);
    const std::vector<Segment> segments = segmentsOf(path);
    if (!mayMeet(segments, localBounds(*body)))
        return;

    BodyCut bodyCut{body};
    // Of several reasons, the later in Miss comes nearer to a cut and so tells more.
    Miss miss = Miss::Misses;
    bool crossesChain = false;
    const std::vector<Solid> solids = solidsOf(*body);
    for (size_t index = 0; index < solids.size(); ++index) {
        const auto [shape, polygon] = solids[index];
        if (shape->chain()) {
            crossesChain = crossesChain || crosses(segments, *shape->chain());
            continue;
        }
        if (polygon && !mayMeet(segments, bounds(polygon->outline)))
            continue;
        ShapeCut cut{index, polygon ? *polygon : *outlineOf(*shape)};
        cut.listedClockwise = shape->listedClockwise && shape->polygon() && *shape->polygon() == cut.whole;
        cut.cut = orThrow(cutAlongPath(cut.whole, path, cut.trace));
        miss = std::max(miss, cut.trace.miss);
        if (!cut.cut.pieces.empty()) {
            cut.labels = pointLabels(cut.whole, cut.listedClockwise, cut.trace);
            bodyCut.shapes.push_back(std::move(cut));
        } else {
            plan.uncutSlivers += isCuttable(*body) ? cut.cut.joinedSlivers : 0;
        }
    }

    const auto spare = [&](const Message& reason) { plan.spared.push_back({body, reason.arg(describe(*body))}); };
    if (!isCuttable(*body) && (!bodyCut.shapes.empty() || miss != Miss::Misses))
        spare(Message::tr("%1 is not cuttable"));
    else if (!bodyCut.shapes.empty())
        plan.cuts.push_back(std::move(bodyCut));
    else if (miss != Miss::Misses)
        spare(reasonFor(miss));
    else if (crossesChain)
        spare(Message::tr("the line crosses a chain of %1, and chains are not cut"));
}

// Past the limit the plan cuts nothing at all, and says why.
void planBodies(const std::vector<std::shared_ptr<const Body>>& bodies, CutPlan& plan)
{
    auto body = bodies.begin();
    try {
        Budget::ofWork(work::limit, Message::tr("the path and the shapes are too intricate")).run([&] {
            for (; body != bodies.end(); ++body) {
                planBody(*body, plan);
                throwIfExhausted();
            }
        });
    } catch (const Error& error) {
        plan = {plan.request, {}, {{*body, error.message().at(describe(**body))}}};
    }
}

void spareInstances(const Level& level, CutPlan& plan)
{
    const FlatLevel flat = flatten(level);
    std::vector<std::shared_ptr<const Body>> brought;
    for (const auto& body : flat.level.bodies) {
        if (flat.instanceOf.contains(body->id))
            brought.push_back(body);
    }
    CutPlan inside{plan.request};
    planBodies(brought, inside);
    const Message reason = Message::tr("%1 is part of an instance; cut its source, or unlink it");
    for (const BodyCut& cut : inside.cuts)
        plan.spared.push_back({cut.body, reason.arg(describe(*cut.body))});
    plan.spared.insert(plan.spared.end(), inside.spared.begin(), inside.spared.end());
}

} // namespace

size_t CutPlan::pieceCount() const
{
    size_t count = 0;
    for (const BodyCut& body : cuts) {
        for (const ShapeCut& shape : body.shapes)
            count += shape.cut.pieces.size();
    }
    return count;
}

int CutPlan::joinedSlivers() const
{
    int count = uncutSlivers;
    for (const BodyCut& body : cuts) {
        for (const ShapeCut& shape : body.shapes)
            count += shape.cut.joinedSlivers;
    }
    return count;
}

Message CutPlan::whyNothingIsCut() const
{
    Message reason = spared.empty() ? Message::tr("the line crosses no body") : spared.front().reason;
    if (request.path.empty() || length(bounds(request.path).size()) <= onCutTolerance)
        reason = Message::tr("the line has no length");
    return Message::tr("Nothing is cut: %1.").arg(reason);
}

Message CutPlan::sliverNotice() const
{
    const int count = joinedSlivers();
    if (count == 0)
        return {};
    return count == 1 ? Message::tr("One sliver, too thin for Box2D, stays joined to its neighbor.")
                      : Message::tr("%1 slivers, too thin for Box2D, stay joined to their neighbors.").arg(count);
}

CutPlan planCut(const Level& level, const CutRequest& request)
{
    CutPlan plan{request};
    if (request.only) {
        std::vector<std::shared_ptr<const Body>> chosen;
        for (const Id& id : *request.only) {
            if (auto body = level.bodies.find(id))
                chosen.push_back(std::move(body));
        }
        planBodies(chosen, plan);
    } else {
        planBodies({level.bodies.begin(), level.bodies.end()}, plan);
        if (plan.cuts.empty() && !level.instances.empty())
            spareInstances(level, plan);
    }
    const auto inLevelOrder = [](const auto& a, const auto& b) { return comesBefore(*a.body, *b.body); };
    std::sort(plan.cuts.begin(), plan.cuts.end(), inLevelOrder);
    std::sort(plan.spared.begin(), plan.spared.end(), inLevelOrder);
    return plan;
}

} // namespace kerf
