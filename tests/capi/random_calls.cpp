#include "capi/random_calls.h"

#include "capi/layouts.h"

#include <kerf/base/random.h>
#include <kerf/geometry/angles.h>

#include <QFile>
#include <QTest>

#include <algorithm>
#include <array>
#include <cstring>
#include <limits>

namespace kerf::test {
namespace {

constexpr double endless = std::numeric_limits<double>::infinity();
/// More would only slow the test down.
constexpr size_t mostBodies = 250;

// It has every key, and so every type of joint.
std::string storedLayout()
{
    QFile file("tests/formats/version1/layout.json");
    return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "";
}

// Each call takes three bytes of the choices: one says which call it is, and two seed its arguments. So that
// all compilers make the same calls, at most one argument of any function draws a random number.
class RandomCalls {
public:
    RandomCalls(Client& client, Ledger& ledger) : m_client(client), m_ledger(ledger)
    {
        static const std::array files{yardLayout(), storedLayout(), ballLayout()};
        for (const std::string& file : files)
            m_layouts.push_back(client.load(file));
        ledger.require(std::ranges::count(m_layouts, 0) == 0, "each layout loads");
        if (ledger.bodies.empty())
            ledger.apply(client.call(KERF_NAMED(kerf_spawn), m_layouts[0], nullptr, nullptr));
    }

    void makeOne(std::uint8_t which, std::uint16_t seed)
    {
        using Self = RandomCalls;
        constexpr std::array calls{&Self::step,    &Self::step,    &Self::step,      &Self::step,   &Self::slice,
                                   &Self::blade,   &Self::carve,   &Self::breakBody, &Self::blast,  &Self::spawn,
                                   &Self::join,    &Self::lend,    &Self::forget,    &Self::update, &Self::control,
                                   &Self::inquire, &Self::restore, &Self::configure};
        m_random = Random(seed * 256U + which);
        m_isWild = m_random.chance(0.3);
        (this->*calls[which % calls.size()])();
        while (m_ledger.bodies.size() > mostBodies) {
            const KerfId id = knownBody();
            m_ledger.require(m_client.call(KERF_NAMED(kerf_forget_body), id)->status == KERF_OK, "a body is known");
            m_ledger.removeBody(id);
        }
        compareBodies();
    }

private:
    bool slips() { return m_isWild && m_random.chance(0.1); }
    int32_t below(size_t count) { return static_cast<int32_t>(m_random.below(count)); }

    double number(double usual)
    {
        constexpr std::array extremes{
            0.0,  -1.0, 1e-300, 1e-9,   1e-3,    1e3,      1e5,
            -1e6, 1e18, 1e30,   -1e300, endless, -endless, std::numeric_limits<double>::quiet_NaN()};
        return slips() ? extremes[below(extremes.size())] : usual;
    }

    int32_t whole(int32_t usual)
    {
        constexpr std::array extremes{-1, 0, 3, 10, 1000, INT32_MAX, INT32_MIN};
        return slips() ? extremes[below(extremes.size())] : usual;
    }

    double upTo(double most) { return number(most * m_random.share()); }
    KerfVec2 near(Vec2 point, double reach)
    {
        return {number(point.x + m_random.within(reach)), number(point.y + m_random.within(reach))};
    }

    // No count is past the end of its array, unless it is past the limit too.
    int32_t count(const auto& items)
    {
        constexpr std::array wrong{-2, 0, KERF_MAX_COUNT + 1, INT32_MIN};
        return slips() ? wrong[below(wrong.size())] : countOf(items);
    }

    template <class Item>
    Argument<const Item*> orNull(const Item& item)
    {
        return slips() ? Argument<const Item*>(nullptr) : item;
    }

    // Now and then, one of its bytes is anything.
    template <class Struct>
    Struct spoiled(Struct value)
    {
        if (slips()) {
            const int32_t place = below(sizeof value);
            reinterpret_cast<unsigned char*>(&value)[place] = below(256);
        }
        return value;
    }

    KerfId anyOf(const auto& objects)
    {
        return objects.empty() ? 0 : std::next(objects.begin(), below(objects.size()))->first;
    }

    KerfId knownBody() { return anyOf(m_ledger.bodies); }
    KerfId orStale(KerfId id) { return slips() ? static_cast<KerfId>(whole(below(300))) : id; }

    // The middle of one of its fixtures, or a corner, in its frame.
    Vec2 pointOn(const Ledger::Body& body)
    {
        if (body.fixtures.empty())
            return {};
        const std::vector<KerfVec2>& points = body.fixtures.at(anyOf(body.fixtures)).points;
        const KerfVec2 corner = points[below(points.size())];
        const KerfVec2 other = m_random.chance(0.5) ? corner : points[below(points.size())];
        return Vec2{corner.x + other.x, corner.y + other.y} / 2;
    }

    Vec2 target(KerfId id)
    {
        if (!m_ledger.bodies.contains(id))
            return {};
        const Ledger::Body& body = m_ledger.bodies[id];
        const KerfPose& pose = body.settings.pose;
        return Pose{{pose.position.x, pose.position.y}, pose.angle}.toWorld(pointOn(body));
    }

    KerfBodyState stateOf(KerfId id, const Ledger::Body& body)
    {
        KerfBodyState state{id, body.settings.type, m_random.chance(0.9) ? uint32_t{KERF_AWAKE} : 0,
                            body.settings.pose};
        if (state.type != KERF_STATIC) {
            state.velocity = {near({}, 3), m_random.within(1)};
            state.before = {near({}, 30), number(0)};
        }
        state.mass = body.mass;
        state.gravityScale = number(1);
        state.width = upTo(2);
        return spoiled(state);
    }

    KerfContact contact()
    {
        const Vec2 normal = direction(m_random.within(4));
        KerfContact made{knownBody(), knownBody(), near(normal, 0), upTo(0.5), 1 + below(2)};
        const double speed = m_random.chance(0.5) ? 0 : upTo(30);
        for (KerfContactPoint& point : made.points) {
            point = {near(pointOn(m_ledger.bodies[made.a]), 0),
                     near(pointOn(m_ledger.bodies[made.b]), 0),
                     speed,
                     upTo(60),
                     upTo(3),
                     number(m_random.within(0.03))};
        }
        made.b = orStale(made.b);
        return spoiled(made);
    }

    void step()
    {
        std::vector<KerfBodyState> states;
        std::vector<KerfContact> contacts;
        std::vector<KerfJointForce> forces;
        for (int left = m_ledger.bodies.empty() ? 0 : below(6); left > 0; --left)
            contacts.push_back(contact());
        // So that one of many records does not fail nearly each wild step.
        const bool isWild = m_isWild;
        for (const auto& [id, body] : m_ledger.bodies) {
            m_isWild = isWild && m_random.below(m_ledger.bodies.size()) < 4;
            states.push_back(stateOf(id, body));
        }
        m_isWild = isWild;
        for (const auto& [id, joint] : m_ledger.joints) {
            if (m_random.chance(0.3)) {
                forces.push_back(
                    spoiled(KerfJointForce{orStale(id), joint.a, joint.b, joint.settings.anchorA,
                                           joint.settings.anchorB, near({}, 500), near({}, 500), upTo(99)}));
            }
        }
        const double seconds = number(m_random.chance(0.8) ? 1.0 / 60 : 0.25);
        const std::array counts{count(states), count(contacts), count(forces)};
        m_ledger.apply(
            m_client.call(KERF_NAMED(kerf_step), seconds, states, counts[0], contacts, counts[1], forces, counts[2]));
    }

    struct Reach {
        std::vector<KerfId> bodies;
        int32_t count = KERF_EVERY_BODY;
    };

    Reach reach(KerfId aim)
    {
        if (m_random.chance(0.7))
            return {};
        const std::vector<KerfId> bodies{aim, orStale(knownBody()), aim};
        return {bodies, count(bodies)};
    }

    KerfSliceSettings sliceSettings() { return spoiled(KerfSliceSettings{upTo(2), static_cast<uint32_t>(below(2))}); }

    void slice()
    {
        const KerfId id = knownBody();
        const Vec2 middle = target(id);
        const Vec2 way = direction(m_random.chance(0.3) ? 0 : m_random.within(4));
        const Vec2 half = way * (0.5 + 8 * m_random.share());
        const KerfSegment line{near(middle - half, 0), near(middle + half, 0)};
        const KerfSliceSettings settings = sliceSettings();
        const Reach scope = reach(id);
        const auto given = orNull(line);
        m_ledger.apply(m_client.call(KERF_NAMED(kerf_slice), given, settings, scope.bodies, scope.count));
    }

    void blade()
    {
        const int32_t which = whole(below(2));
        const Vec2 middle = target(knownBody());
        const Vec2 stride = direction(m_random.within(4));
        const KerfSliceSettings settings = sliceSettings();
        for (int move = -4; move <= 4; ++move) {
            const KerfVec2 point = near(middle + stride * move, 0.7);
            m_ledger.apply(m_client.call(KERF_NAMED(kerf_move_blade), which, point.x, point.y, orNull(settings),
                                         nullptr, KERF_EVERY_BODY));
        }
        m_ledger.check(m_client.call(KERF_NAMED(kerf_place_of_blade), which));
        if (m_random.chance(0.7))
            m_ledger.check(m_client.call(KERF_NAMED(kerf_lift_blade), which));
    }

    void carve()
    {
        const KerfId id = knownBody();
        const Vec2 center = target(id);
        const double radius = 0.05 + 1.5 * m_random.share();
        const double turn = m_random.chance(0.5) ? 6.28 : slips() ? 19 : -6.28;
        std::vector<KerfVec2> outline(3 + below(12));
        for (size_t index = 0; index < outline.size(); ++index)
            outline[index] = near(center + direction(turn * index / outline.size()) * radius, radius / 8);
        const Reach scope = reach(id);
        const std::array counts{count(outline), whole(below(2) * 6)};
        m_ledger.apply(m_client.call(KERF_NAMED(kerf_carve), outline, counts[0], counts[1], scope.bodies, scope.count));
    }

    void breakBody()
    {
        const KerfId id = orStale(knownBody());
        const KerfVec2 point = near(target(id), 0.1);
        const double energy = upTo(600);
        for (const KerfCommand& command : itemsOf<KerfCommand>(
                 m_ledger.apply(m_client.call(KERF_NAMED(kerf_break), id, point.x, point.y, energy)))) {
            if (command.type == KERF_SPLIT) {
                const KerfVec2 local = near({}, 2);
                m_ledger.check(m_client.call(KERF_NAMED(kerf_heir), command.id, local.x, local.y));
                m_ledger.require(m_client.call(KERF_NAMED(kerf_describe), command.id, 0)->status == KERF_OK,
                                 "a body that has just split can be described");
            }
        }
    }

    void blast()
    {
        const KerfId id = knownBody();
        const KerfExplosion explosion =
            spoiled(KerfExplosion{near(target(id), 1), upTo(4), upTo(900), upTo(10), upTo(20),
                                  m_random.chance(0.5) ? upTo(1) : 0, whole(below(8))});
        const Reach scope = reach(id);
        m_ledger.apply(m_client.call(KERF_NAMED(kerf_explode), orNull(explosion), scope.bodies, scope.count));
    }

    void spawn()
    {
        KerfId layout = orStale(m_layouts[below(m_layouts.size())]);
        if (m_random.chance(0.2)) {
            const std::string name = "copy";
            const KerfResult* part = m_client.call(KERF_NAMED(kerf_load_instance), layout, name, count(name) % 5);
            layout = m_ledger.check(part)->id;
        }
        const KerfPose pose{near({0, 20}, 20), upTo(7)};
        const KerfVelocity velocity{near({}, 5), upTo(1)};
        m_ledger.apply(m_client.call(KERF_NAMED(kerf_spawn), layout, orNull(pose), velocity));
        if (std::ranges::count(m_layouts, layout) == 0)
            m_ledger.check(m_client.call(KERF_NAMED(kerf_unload), layout));
    }

    KerfJointSettings jointSettings(int32_t type)
    {
        KerfJointSettings settings;
        kerf_default_joint(&settings);
        settings.type = type;
        settings.flags = below(16);
        settings.anchorA = near({}, 2);
        settings.anchorB = near({}, 2);
        settings.frequency = upTo(5);
        settings.stiffness = upTo(1000);
        settings.breakForce = m_random.chance(0.5) ? upTo(600) : endless;
        return spoiled(settings);
    }

    void join()
    {
        const KerfJointSettings settings = jointSettings(whole(below(10)));
        const std::array ends{m_random.chance(0.2) ? 0 : orStale(knownBody()), orStale(knownBody())};
        m_ledger.apply(m_client.call(KERF_NAMED(kerf_join), orNull(settings), ends[0], ends[1]));
    }

    KerfSurface surface() { return spoiled(KerfSurface{upTo(5), upTo(1), upTo(1), 1, 0xFFFF, whole(0)}); }

    void lend()
    {
        const Vec2 place = target(knownBody());
        const KerfId guest = m_client.call(KERF_NAMED(kerf_add_guest))->id;
        Ledger::Body& body = m_ledger.bodies[guest];
        body = {{below(3), KERF_AWAKE | KERF_ENABLED, {{place.x, place.y}}, {}, 0, 0, 1}, {4, {}, 2}, {}, true};
        const KerfBodySettings settings = spoiled(body.settings);
        const KerfMass mass = spoiled(body.mass);
        const std::vector<KerfVec2> points{near({-1, -1}, 0.2), near({1, -1}, 0.2), near({1, 1}, 0.2),
                                           near({-1, 1}, 0.2)};
        std::vector<KerfGuestShape> shapes{{KERF_PIECE, 0, whole(0), whole(4), 0, surface()},
                                           {KERF_CIRCLE, 0, 2, 1, upTo(1), surface()},
                                           spoiled(KerfGuestShape{KERF_CHAIN, KERF_LOOP, 0, 3, 0, surface()})};
        shapes.resize(1 + below(3));
        const std::array counts{count(shapes), count(points), whole(KERF_CUTTABLE)};
        m_ledger.check(m_client.call(KERF_NAMED(kerf_lend), guest, orNull(settings), mass, counts[2], shapes, counts[0],
                                     points, counts[1]));
        const KerfSegment line{near(place - Vec2{3, 0}, 0.5), near(place + Vec2{3, 0}, 0.5)};
        if (m_random.chance(0.5))
            m_ledger.apply(m_client.call(KERF_NAMED(kerf_slice), line, nullptr, nullptr, KERF_EVERY_BODY));
        else
            blast();
    }

    void forget()
    {
        const KerfId body = orStale(knownBody());
        const bool isBody = m_client.call(KERF_NAMED(kerf_forget_body), body)->status == KERF_OK;
        m_ledger.require(isBody == m_ledger.bodies.contains(body), "just the bodies that exist can be forgotten");
        if (isBody)
            m_ledger.removeBody(body);
        const KerfId joint = orStale(anyOf(m_ledger.joints));
        const bool isJoint = m_client.call(KERF_NAMED(kerf_forget_joint), joint)->status == KERF_OK;
        m_ledger.require(isJoint == m_ledger.joints.contains(joint), "just the joints that exist can be forgotten");
        if (isJoint)
            m_ledger.removeJoint(joint);
    }

    void update()
    {
        if (const KerfId joint = anyOf(m_ledger.joints); joint != 0) {
            const KerfJointSettings settings = jointSettings(m_ledger.joints[joint].settings.type);
            m_ledger.check(m_client.call(KERF_NAMED(kerf_update_joint), orStale(joint), settings));
        }
        const KerfId id = knownBody();
        if (id == 0)
            return;
        Ledger::Body& body = m_ledger.bodies[id];
        KerfBodySettings settings = body.settings;
        settings.type = below(3);
        settings.pose.angle += m_random.within(1);
        body.settings = settings;
        m_ledger.check(m_client.call(KERF_NAMED(kerf_update_body), id, spoiled(settings)));
        const std::vector<KerfBodyState> states{stateOf(orStale(id), body)};
        m_ledger.check(m_client.call(KERF_NAMED(kerf_update_states), states, count(states)));
        if (const KerfId fixture = anyOf(body.fixtures); fixture != 0) {
            const KerfShapeRef shape = spoiled(body.fixtures[fixture].shape);
            const KerfResult* result = m_client.call(KERF_NAMED(kerf_update_surface), id, shape, surface());
            m_ledger.require(m_isWild || result->status == KERF_OK, "a fixture stands for a shape of its body");
        }
    }

    void control()
    {
        const KerfId id = orStale(knownBody());
        m_ledger.check(m_client.call(KERF_NAMED(kerf_set_toughness), id, upTo(80)));
        m_ledger.check(m_client.call(KERF_NAMED(kerf_set_unbreakable), id, m_random.chance(0.2)));
        m_ledger.check(m_client.call(KERF_NAMED(kerf_set_cuttable), id, m_random.chance(0.8)));
    }

    void inquire()
    {
        for (int round = 0; round < 4; ++round) {
            const KerfId id = orStale(knownBody());
            m_ledger.check(m_client.call(KERF_NAMED(kerf_describe), id, below(2)));
            m_ledger.check(m_client.call(KERF_NAMED(kerf_tags), id));
            m_ledger.check(m_client.call(KERF_NAMED(kerf_loads), id));
            const std::array points{near({}, 1), near(direction(m_random.within(4)), 0)};
            m_client.call(KERF_NAMED(kerf_is_on_seam), id, points[0].x, points[0].y, points[1].x, points[1].y,
                          upTo(-0.01));
        }
        m_ledger.check(m_client.call(KERF_NAMED(kerf_describe_joint), orStale(anyOf(m_ledger.joints))));
        m_client.call(KERF_NAMED(kerf_is_idle));
        m_client.call(KERF_NAMED(kerf_needs_precision));
        if (m_client.call(KERF_NAMED(kerf_has_pending_cuts)))
            m_ledger.apply(m_client.call(KERF_NAMED(kerf_finish_cuts)));
    }

    void restore()
    {
        const std::string state = m_client.save();
        if (state.empty())
            return;
        if (m_isWild) {
            const std::string start = state.substr(0, below(state.size()));
            return m_ledger.require(m_client.call(KERF_NAMED(kerf_check_state), start, countOf(start))->status ==
                                            KERF_REFUSED &&
                                        m_client.restore(start)->status == KERF_REFUSED,
                                    "a state that is cut short is refused");
        }
        const KerfResult* restored = m_client.restore(state);
        m_ledger.require(restored->status == KERF_OK,
                         "what was saved is restored: " + textAt(restored, restored->message));
        std::erase_if(m_ledger.bodies, [](const auto& entry) { return entry.second.isGuest; });
        m_ledger.apply(restored);
    }

    void configure()
    {
        KerfRules rules;
        kerf_default_rules(&rules);
        rules.keptShare = upTo(1);
        rules.workPerStep = m_random.chance(0.3) ? 1 + below(20'000) : rules.workPerStep;
        rules.maxDebris = whole(20 + below(200));
        rules.maxDebrisAge = upTo(20);
        rules.minDebrisArea = upTo(0.02);
        rules = spoiled(rules);
        m_ledger.check(m_client.call(KERF_NAMED(kerf_set_rules), orNull(rules)));
        const KerfVec2 gravity = near({0, -10}, 5);
        m_ledger.check(m_client.call(KERF_NAMED(kerf_set_gravity), gravity.x, gravity.y));
    }

    void compareBodies()
    {
        std::vector<KerfId> expected;
        for (const auto& [id, body] : m_ledger.bodies) {
            if (!body.isGuest)
                expected.push_back(id);
        }
        m_ledger.require(std::ranges::equal(itemsOf<KerfId>(kerf_bodies(m_client.core())), expected),
                         "the commands leave the engine with the core's bodies");
    }

    Client& m_client;
    Ledger& m_ledger;
    std::vector<KerfId> m_layouts;
    Random m_random;
    bool m_isWild = false;
};

} // namespace

void makeRandomCalls(Client& client, Ledger& ledger, std::string_view choices)
{
    RandomCalls calls(client, ledger);
    for (; choices.size() >= 3 && ledger.brokenPromise.empty(); choices.remove_prefix(3)) {
        std::uint16_t seed = 0;
        std::memcpy(&seed, &choices[1], sizeof seed);
        calls.makeOne(choices[0], seed);
    }
}

std::string randomBytes(std::uint64_t seed, size_t count)
{
    Random random(seed);
    std::string bytes(count, '\0');
    for (char& byte : bytes)
        byte = static_cast<char>(random.below(256));
    return bytes;
}

void addSeedRows(int count)
{
    QTest::addColumn<int>("seed");
    const int first = qEnvironmentVariableIntValue("KERF_SEED");
    const int wanted = qEnvironmentVariableIntValue("KERF_SEEDS");
    for (int seed = first; seed < first + (wanted > 0 ? wanted : count); ++seed)
        QTest::addRow("%d", seed) << seed;
}

} // namespace kerf::test
