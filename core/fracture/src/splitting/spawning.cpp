#include "splitting/spawning.h"

#include "fixtures/body_fixtures.h"
#include "loads/loads.h"
#include "model/clusters.h"
#include "model/supports.h"

#include <kerf/fracture/shatter.h>
#include <kerf/layout/fault_causes.h>
#include <kerf/layout/faults.h>
#include <kerf/layout/move_layout.h>

namespace kerf::fracture {
namespace {

void addMotion(LayoutBody& body, const Launch& launch)
{
    if (body.type == BodyType::Static)
        return;
    const Vec2 arm = body.pose.toWorld(centerOfMotion(body)) - launch.pose.position;
    body.linearVelocity += launch.linearVelocity + leftNormal(arm) * launch.angularVelocity;
    body.angularVelocity += launch.angularVelocity;
}

void addShapes(Body& body, LayoutBody& definition)
{
    Graph& graph = *body.graph;
    const int cluster = graph.addCluster();
    for (LayoutPiece& piece : definition.pieces) {
        const PieceTraits traits{.surface = graph.keep(piece),
                                 .rootPiece = static_cast<int>(body.pieces.size()),
                                 .isAnchor = piece.anchor,
                                 .texture = graph.keep(piece.texture)};
        body.pieces.push_back(graph.addPiece(std::move(piece.polygon), traits, cluster, body.key));
        graph.pieces.back().convexParts = std::move(piece.fixtures);
        graph.pieces.back().mesh = std::move(piece.mesh);
    }
    for (const LayoutCircle& circle : definition.circles) {
        body.circles.push_back(static_cast<int>(graph.circles.size()));
        graph.circles.push_back(
            {static_cast<const Circle&>(circle), graph.keep(circle), {}, graph.keep(circle.texture)});
    }
    for (const LayoutChain& chain : definition.chains) {
        body.chains.push_back(static_cast<int>(graph.chains.size()));
        graph.chains.push_back({static_cast<const Chain&>(chain), graph.keep(chain)});
    }
    for (const Bond& bond : definition.bonds)
        graph.addBond({bond});
    graph.intact = std::move(definition.intact);
    graph.edging = std::move(definition.edging);
}

} // namespace

void fillBody(Body& body, LayoutBody definition)
{
    static_cast<BodyTraits&>(body) = {.tags = static_cast<const Tags&>(definition),
                                      .cutFrom = definition.cutFrom,
                                      .settings = static_cast<const BodySettings&>(definition),
                                      .family = std::make_shared<Family>(Family{definition.name, body.id}),
                                      .graph = std::make_shared<Graph>(),
                                      .rootShift = definition.originShift,
                                      .texture = definition.texture,
                                      .toughness = definition.toughness,
                                      .onImpact = definition.onImpact,
                                      .toughnessByPiece = definition.toughnessByPiece,
                                      .reinforce = definition.reinforce,
                                      .fallsWhole = definition.fallsWhole,
                                      .isCuttable = definition.cuttable,
                                      .isWelded = !definition.toughness && !definition.bonds.empty()};
    body.mass = definition.mass;
    body.isWhole = isIntact(definition);
    body.pieces.clear();
    body.circles.clear();
    body.chains.clear();
    addShapes(body, definition);
    body.box = boxOf(body);
    findClusters(*body.graph, body.pieces);
    if (body.toughness) {
        body.graph->index();
        body.bulk = bulkOf(*body.graph, body.pieces, body.circles);
    }
}

Message spawningFault(const Layout& layout)
{
    if (const std::vector<LayoutFault> faults = findFaults(layout); !faults.empty())
        return faults.front().message;
    for (size_t index = 0; index < layout.bodies.size(); ++index) {
        const LayoutBody& body = layout.bodies[index];
        if (body.onImpact && !findPattern(body.onImpact->pattern))
            return Message::tr("there is no pattern \"%1\"").arg(body.onImpact->pattern).at(bodyPlace(body, index));
    }
    return {};
}

NewBody firstCommand(Scene& scene, Body& body)
{
    NewBody command{.id = body.id,
                    .settings = body.settings,
                    .mass = body.mass,
                    .isBreakable = body.toughness.has_value(),
                    .hasSeams = body.hasSeams};
    addFirstFixtures(scene, body, command);
    return command;
}

NewJoint jointOf(const LayoutJoint& joint, JointId id, const std::vector<NewBody>& bodies,
                 const std::vector<NewJoint>& joints)
{
    const auto bodyAt = [&](int index) { return isIndexInto(bodies, index) ? bodies[index].id : BodyId(); };
    NewJoint made{.id = id,
                  .settings = static_cast<const JointSettings&>(joint),
                  .a = bodyAt(joint.bodyA),
                  .b = bodyAt(joint.bodyB),
                  .tags = static_cast<const Tags&>(joint)};
    if (joint.type == JointType::Gear) {
        made.joint1 = joints[joint.joint1].id;
        made.joint2 = joints[joint.joint2].id;
        made.a = joints[joint.joint1].b;
        made.b = joints[joint.joint2].b;
    }
    return made;
}

Result<Spawn> spawnLayout(Scene& scene, Layout layout, const Launch& launch)
{
    moveLayout(layout, launch.pose);
    for (LayoutBody& body : layout.bodies)
        addMotion(body, launch);
    if (Message fault = spawningFault(layout); !fault.isEmpty())
        return fault;

    Spawn spawn{.markers = std::move(layout.markers)};
    std::vector<Body*> breakables;
    for (LayoutBody& definition : layout.bodies) {
        Body& body = scene.add(std::make_unique<Body>());
        fillBody(body, std::move(definition));
        body.startedAsleep = !body.settings.awake && !body.isFixed();
        body.settlesUntil = body.startedAsleep ? unlimited : scene.clock + settlingTime;
        spawn.bodies.push_back(firstCommand(scene, body));
        if (body.toughness)
            breakables.push_back(&body);
    }
    for (const LayoutJoint& joint : layout.joints) {
        spawn.joints.push_back(jointOf(joint, static_cast<JointId>(++scene.lastId), spawn.bodies, spawn.joints));
        scene.add(spawn.joints.back());
    }
    for (LayoutImage& image : layout.images)
        (image.body < 0 ? spawn.images : scene.find(spawn.bodies[image.body].id)->images).push_back(std::move(image));
    findSupports(scene, breakables);
    for (Body* body : breakables)
        startBearing(scene, *body, body->reinforce);
    return spawn;
}

} // namespace kerf::fracture
