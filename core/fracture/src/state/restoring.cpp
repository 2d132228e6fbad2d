#include "state/saving.h"

#include "loads/bearing.h"
#include "loads/loads.h"
#include "model/clusters.h"
#include "splitting/spawning.h"

#include <kerf/layout/fault_causes.h>

namespace kerf::fracture {
namespace {

constexpr size_t mostCutPoints = 1024;

bool agrees(const SavedBody& saved, const LayoutBody& body)
{
    if (saved.pieces.size() != body.pieces.size() || saved.bonds.size() < body.bonds.size())
        return false;
    for (size_t index = 0; index < saved.bonds.size(); ++index) {
        const PieceBond& bond = saved.bonds[index];
        const bool isSoundCrack =
            isIndexInto(body.pieces, bond.a) && isIndexInto(body.pieces, bond.b) && bond.a != bond.b;
        if (bond.holds() != (index < body.bonds.size()) || (!bond.holds() && !isSoundCrack))
            return false;
    }
    const auto isSoundCut = [](const PendingCut& cut) {
        return cut.points.size() >= 2 && cut.points.size() <= mostCutPoints &&
               (!cut.carves || signedArea(cut.points) > 0);
    };
    const auto isSoundTrail = [](const SavedTrail& trail) {
        return !trail.points.empty() && trail.points.size() < mostCutPoints;
    };
    return std::ranges::all_of(saved.cuts, isSoundCut) && std::ranges::all_of(saved.trails, isSoundTrail);
}

void restoreShapes(Body& body, const SavedBody& saved)
{
    Graph& graph = *body.graph;
    for (size_t index = 0; index < saved.pieces.size(); ++index) {
        Piece& piece = graph.pieces[index];
        const PieceTraits& traits = saved.pieces[index];
        piece.rootPiece = traits.rootPiece;
        piece.generation = traits.generation;
        piece.across = traits.across;
        piece.baredBorders = traits.baredBorders;
        graph.setSupported(static_cast<int>(index), traits.isSupported);
    }
    for (size_t index = 0; index < saved.bonds.size(); ++index) {
        const PieceBond& bond = saved.bonds[index];
        if (!bond.holds()) {
            graph.addBond(bond);
            continue;
        }
        graph.bonds[index].damage = bond.damage;
        graph.bonds[index].reinforcement = bond.reinforcement;
    }
    settleClusters(graph, body.pieces);
}

void restoreRecord(Scene& scene, Body& body, const SavedBody& saved)
{
    restoreShapes(body, saved);
    body.cuts = saved.cuts;
    for (const SavedTrail& trail : saved.trails)
        body.bladeTrails[trail.blade] = trail.points;
    body.birth = saved.birth;
    body.end = saved.end.value_or(unlimited);
    body.settlesUntil = saved.settlesUntil.value_or(unlimited);
    body.isUnbreakable = saved.isUnbreakable;
    body.isSliced = saved.isSliced;
    body.isLoosePart = saved.isLoosePart;
    body.startedAsleep = saved.startedAsleep;
    body.hasSeams = saved.hasSeams;
    body.knowsSupports = saved.knowsSupports;
    for (const PendingCut& cut : body.cuts) {
        scene.withCuts.insert(body.key);
        scene.lastCut = std::max(scene.lastCut, cut.turn);
    }
    if (saved.isDebris)
        scene.debris.insert(body.id);
    startBearing(scene, body, false);
    if (body.bearing)
        body.bearing->learns = saved.learns;
}

template <class Item>
void restoreSleepers(const Scene& scene, const Body& body, const std::vector<Item>& saved, std::vector<Item>& items)
{
    for (const Item& item : saved) {
        if (Body* sleeper = scene.find(item.other); sleeper && !sleeper->settings.awake) {
            sleeper->restsOn.push_back(body.key);
            items.push_back(item);
        }
    }
}

} // namespace

Message stateFault(const SavedState& state)
{
    if (Message fault = spawningFault(state.layout); !fault.isEmpty())
        return fault;
    const Layout& layout = state.layout;
    bool isSound = state.bodies.size() + 1 == layout.bodies.size() && state.joints.size() == layout.joints.size();
    std::set<std::uint64_t> ids;
    const auto isNew = [&](auto id) {
        const auto number = static_cast<std::uint64_t>(id);
        return number > 0 && number <= state.lastId && ids.insert(number).second;
    };
    for (size_t index = 0; isSound && index < state.bodies.size(); ++index)
        isSound = isNew(state.bodies[index].id) && agrees(state.bodies[index], layout.bodies[index]);
    const int world = static_cast<int>(state.bodies.size());
    for (size_t index = 0; isSound && index < state.joints.size(); ++index) {
        isSound = isNew(state.joints[index].id) && layout.joints[index].bodyB != world &&
                  (index == 0 || state.joints[index - 1].id < state.joints[index].id);
    }
    const auto ridesOnBody = [&](const LayoutImage& image) { return image.body >= 0 && image.body < world; };
    isSound = isSound && std::ranges::all_of(layout.images, ridesOnBody) &&
              std::ranges::all_of(state.blades, [](const SavedTrail& blade) { return blade.points.size() == 1; });
    return isSound ? Message() : Message::tr("the saved state is damaged");
}

Spawn restoreInto(Scene& scene, SavedState state)
{
    scene.gravity = state.layout.gravity;
    scene.clock = state.clock;
    scene.preciseUntil = state.preciseUntil;
    scene.lastId = std::max(scene.lastId, state.lastId);
    Spawn spawn;
    std::map<BodyId, std::shared_ptr<Family>> families;
    for (size_t index = 0; index < state.bodies.size(); ++index) {
        const SavedBody& saved = state.bodies[index];
        auto made = std::make_unique<Body>();
        made->id = saved.id;
        Body& body = scene.add(std::move(made));
        fillBody(body, std::move(state.layout.bodies[index]));
        std::shared_ptr<Family>& family = families[saved.root];
        if (!family)
            family = std::make_shared<Family>(Family{saved.rootName, saved.root, saved.children});
        body.family = family;
        restoreRecord(scene, body, saved);
        spawn.bodies.push_back(firstCommand(scene, body));
    }
    for (const SavedBody& saved : state.bodies) {
        if (const Body& body = *scene.find(saved.id); body.bearing) {
            restoreSleepers(scene, body, saved.resting.presses, body.bearing->resting.presses);
            restoreSleepers(scene, body, saved.resting.pulls, body.bearing->resting.pulls);
        }
    }
    for (size_t index = 0; index < state.joints.size(); ++index) {
        spawn.joints.push_back(jointOf(state.layout.joints[index], state.joints[index].id, spawn.bodies, spawn.joints));
        spawn.joints.back().spring = state.joints[index].spring;
        scene.add(spawn.joints.back());
    }
    for (LayoutImage& image : state.layout.images)
        scene.find(spawn.bodies[image.body].id)->images.push_back(std::move(image));
    for (const SavedTrail& blade : state.blades)
        scene.blades[blade.blade] = blade.points.front();
    return spawn;
}

} // namespace kerf::fracture
