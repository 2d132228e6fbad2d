#include <kerf/fracture/core.h>

#include "api/call.h"
#include "loads/loads.h"
#include "splitting/heirs.h"
#include "splitting/spawning.h"
#include "state/description.h"
#include "state/saving.h"

#include <kerf/layout/fault_causes.h>
#include <kerf/layout/strips.h>

#include <utility>

namespace kerf::fracture {
namespace {

Rules withinLimits(Rules rules)
{
    // In this order of arguments, a NaN gives way to the limit.
    rules.minImpactSpeed = std::max(1e-3, rules.minImpactSpeed);
    rules.keptShare = std::min(1.0, std::max(0.0, rules.keptShare));
    rules.strainShare = std::max(0.0, rules.strainShare);
    rules.workPerStep = std::clamp<std::int64_t>(rules.workPerStep, 1, std::int64_t{1} << 60);
    return rules;
}

// What a game's own body may not have, since the geometry would not be safe with it.
bool isLendable(const LayoutBody& body)
{
    const auto isSoundRing = [](const Ring& ring) { return ring.size() >= 2 && std::ranges::all_of(ring, isUsable); };
    const auto isSoundPiece = [&](const LayoutPiece& piece) {
        return isSoundRing(piece.polygon.outline) && piece.polygon.holes.empty() && area(piece.polygon) > 0 &&
               std::ranges::all_of(piece.fixtures, isSoundRing) && limits::effort.contains(piece.material.density);
    };
    const auto isSoundCircle = [](const LayoutCircle& circle) {
        return isUsable(circle.center) && circle.radius > 0 && limits::length.contains(circle.radius) &&
               limits::effort.contains(circle.material.density);
    };
    return !body.toughness && body.bonds.empty() && body.intact.empty() &&
           std::ranges::all_of(body.pieces, isSoundPiece) && std::ranges::all_of(body.circles, isSoundCircle) &&
           std::ranges::all_of(body.chains, [&](const LayoutChain& chain) { return isSoundRing(chain.points); });
}

} // namespace

Core::Core(const Rules& rules) : m_scene(std::make_unique<Scene>())
{
    setRules(rules);
}

Core::~Core() = default;

void Core::setRules(const Rules& rules)
{
    m_scene->rules = withinLimits(rules);
}

void Core::setGravity(Vec2 gravity)
{
    if (gravity == m_scene->gravity || !isUsable(gravity))
        return;
    m_scene->gravity = gravity;
    for (const auto& [id, body] : m_scene->bodies) {
        if (body->bearing)
            m_scene->underLoad.insert(body->key);
    }
}

Vec2 Core::gravity() const
{
    return m_scene->gravity;
}

Result<Spawn> Core::spawn(Layout layout, const Launch& launch)
{
    Result<Spawn> spawned = spawnLayout(*m_scene, std::move(layout), launch);
    returnGuests(*m_scene);
    return spawned;
}

Result<NewJoint> Core::join(const JointSettings& settings, BodyId a, BodyId b)
{
    if (!isOwn(b) || (!isOwn(a) && a != BodyId()))
        return Message::tr("there is no body %1").arg(static_cast<std::uint64_t>(isOwn(b) ? a : b));
    if (a == b)
        return Message::tr("it has the same body at both ends");
    if (settings.type == JointType::Gear)
        return Message::tr("a gear must couple two joints that come before it");
    if (Message fault = jointSettingsFault(settings); !fault.isEmpty())
        return fault;
    const NewJoint joint{.id = static_cast<JointId>(++m_scene->lastId), .settings = settings, .a = a, .b = b};
    m_scene->add(joint);
    return joint;
}

BodyId Core::addGuest()
{
    Body& guest = m_scene->add(std::make_unique<Body>());
    guest.isGuest = true;
    guest.graph = m_scene->noShapes;
    return guest.id;
}

void Core::lend(BodyId guest, const LayoutBody& body)
{
    Body* own = m_scene->find(guest);
    if (!own || !own->isGuest || !isLendable(body))
        return;
    fillBody(*own, body);
    own->mass = {};
    own->settings.pose = {};
    applyState(
        *m_scene,
        {guest, body.type, body.pose, {body.linearVelocity, body.angularVelocity}, {}, body.mass, body.gravityScale});
    m_scene->lent.push_back(guest);
}

void Core::forget(BodyId id)
{
    if (Body* body = m_scene->find(id)) {
        liftWeight(*m_scene, *body);
        m_scene->retire(*body, *body);
    }
}

void Core::forget(JointId id)
{
    m_scene->remove(id);
}

void Core::update(const BodyState& state)
{
    applyState(*m_scene, state);
}

void Core::update(BodyId id, const BodySettings& settings)
{
    Body* body = m_scene->find(id);
    if (!body || !limits::coefficient.contains(settings.linearDamping) ||
        !limits::coefficient.contains(settings.angularDamping))
        return;
    const Velocity velocity{settings.linearVelocity, settings.angularVelocity};
    applyState(*m_scene,
               {id, settings.type, settings.pose, velocity, velocity, {}, settings.gravityScale, settings.awake});
    if (!body->isLost)
        body->settings = settings;
}

bool Core::update(BodyId id, ShapeRef shape, const Surface& surface)
{
    Body* body = m_scene->find(id);
    const Material& material = surface.material;
    const auto isCoefficient = [](double value) { return limits::coefficient.contains(value); };
    if (!body ||
        !std::ranges::all_of(std::array{material.density, material.friction, material.restitution}, isCoefficient))
        return false;
    body->bulk.reset();
    Graph& graph = *body->graph;
    // Only what an engine holds can have been changed there.
    const auto restyled = [&](Surface own) {
        own.material.density = material.density;
        own.material.friction = material.friction;
        own.material.restitution = material.restitution;
        own.filter = surface.filter;
        own.sensor = surface.sensor;
        return own;
    };
    const auto restyle = [&](const Surface*& own) {
        own = graph.keep(restyled(*own));
        return true;
    };
    if (shape.kind == ShapeRef::Kind::Piece && isIndexInto(graph.owners, shape.index) &&
        graph.owners[shape.index] == body->key)
        return restyle(graph.pieces[shape.index].surface);
    if (shape.kind == ShapeRef::Kind::Circle && std::ranges::count(body->circles, shape.index) > 0)
        return restyle(graph.circles[shape.index].surface);
    if (shape.kind == ShapeRef::Kind::Chain && std::ranges::count(body->chains, shape.index) > 0)
        return restyle(graph.chains[shape.index].surface);
    if (shape.kind != ShapeRef::Kind::Intact || !isIndexInto(graph.intact, shape.index))
        return false;
    LayoutPiece& intact = graph.intact[shape.index];
    static_cast<Surface&>(intact) = restyled(intact);
    for (const int number : body->pieces) {
        if (Piece& piece = graph.pieces[number];
            !piece.isOpen && contains(intact.polygon, interiorPoint(piece.polygon)))
            restyle(piece.surface);
    }
    return true;
}

void Core::update(JointId id, const JointSettings& settings, std::optional<Spring> spring)
{
    const auto found = m_scene->joints.find(id);
    if (found == m_scene->joints.end() || found->second.settings.type != settings.type ||
        !jointSettingsFault(settings).isEmpty() ||
        (spring && (!limits::effort.contains(spring->stiffness) || !limits::effort.contains(spring->damping))))
        return;
    found->second.settings = settings;
    found->second.spring = spring;
}

bool Core::setToughness(BodyId id, double toughness)
{
    Body* body = m_scene->find(id);
    if (!body || !body->toughness || !limits::effort.contains(toughness))
        return false;
    body->toughness = toughness;
    body->toughnessByPiece = false;
    return true;
}

void Core::setUnbreakable(BodyId id, bool isUnbreakable)
{
    Body* body = m_scene->find(id);
    if (body && std::exchange(body->isUnbreakable, isUnbreakable) && !isUnbreakable)
        reviseBearing(*m_scene, *body, false);
}

void Core::setCuttable(BodyId id, bool isCuttable)
{
    if (Body* body = m_scene->find(id))
        body->isCuttable = isCuttable;
}

std::vector<BodyId> Core::bodies() const
{
    std::vector<BodyId> ids;
    for (const auto& [id, body] : m_scene->bodies) {
        if (!body->isGuest)
            ids.push_back(id);
    }
    return ids;
}

bool Core::isOwn(BodyId id) const
{
    const Body* body = m_scene->find(id);
    return body && !body->isGuest;
}

bool Core::isGuest(BodyId id) const
{
    const Body* body = m_scene->find(id);
    return body && body->isGuest;
}

const Tags* Core::tagsOf(BodyId id) const
{
    const Form* form = m_scene->formOf(id);
    return form ? &form->tags : nullptr;
}

const NewJoint* Core::find(JointId id) const
{
    const auto found = m_scene->joints.find(id);
    return found == m_scene->joints.end() ? nullptr : &found->second;
}

std::optional<Description> Core::describe(BodyId id) const
{
    const Form* form = m_scene->formOf(id);
    if (!form || !form->family)
        return std::nullopt;
    Description description = fracture::describe(*form);
    description.definition.strips = stripsOf(description.definition).value_or(std::vector<Strip>());
    return description;
}

std::optional<Heir> Core::heirOf(BodyId parent, Vec2 point) const
{
    const auto found = m_scene->retired.find(parent);
    return found != m_scene->retired.end() && isUsable(point) ? heirAt(*m_scene, found->second, point) : std::nullopt;
}

std::vector<BondLoad> Core::loads(BodyId id)
{
    Body* body = m_scene->find(id);
    if (!body)
        return {};
    std::vector<BondLoad> loads = loadsOf(*m_scene, *body);
    std::unordered_map<int, int> indexOf;
    for (const int piece : body->pieces)
        indexOf.emplace(piece, static_cast<int>(indexOf.size()));
    for (BondLoad& load : loads) {
        load.a = indexOf[load.a];
        load.b = indexOf[load.b];
        load.border = {load.border.from - body->origin, load.border.to - body->origin};
    }
    return loads;
}

Result<std::string> Core::save() const
{
    const SavedState state = stateOf(*m_scene);
    if (Message fault = stateFault(state); !fault.isEmpty())
        return fault;
    return writeState(state);
}

Result<Spawn> Core::restore(std::string_view state)
{
    Result<SavedState> saved = readState(state);
    if (!saved)
        return saved.error();
    if (Message fault = stateFault(*saved); !fault.isEmpty())
        return fault;
    auto scene = std::make_unique<Scene>();
    scene->rules = m_scene->rules;
    scene->lastId = m_scene->lastId;
    scene->lastFixture = m_scene->lastFixture;
    m_scene = std::move(scene);
    return restoreInto(*m_scene, std::move(*saved));
}

Message Core::faultOf(std::string_view state)
{
    const Result<SavedState> saved = readState(state);
    return saved ? stateFault(*saved) : saved.error();
}

} // namespace kerf::fracture
