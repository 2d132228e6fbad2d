#include "machine.h"
#include "scenes.h"

#include <kerf/geometry/measure.h>

#include <atomic>
#include <cstdlib>
#include <random>

using namespace kerf;
using namespace kerf::test;

namespace {

std::atomic<long> liveAllocations = 0;

class Chaos {
public:
    explicit Chaos(unsigned seed) : m_random(seed) {}

    double number(double low, double high) { return low + (high - low) * m_random() / std::mt19937::max(); }
    Vec2 point(double reach) { return {number(-reach, reach), number(-reach, reach)}; }

    void fill(Scene& scene, const std::vector<LayoutBody>& stock)
    {
        scene.addFloor();
        for (int i = 0; i < 3; ++i)
            scene.add(stock[m_random() % stock.size()],
                      {{Vec2{6.0 * i - 6, 5}, number(-3, 3)}, point(10), number(-5, 5)});
        b2BodyDef def;
        def.type = b2_dynamicBody;
        def.position = {0, 12};
        b2PolygonShape box;
        box.SetAsBox(static_cast<float>(number(0.005, 2)), 1, {1, 0}, static_cast<float>(number(0, 3)));
        scene.physics.CreateBody(&def)->CreateFixture(&box, 1);
    }

    // Aims at or a hair from a vertex of some body.
    void act(Scene& scene)
    {
        const std::vector<const LiveBody*> bodies = scene.world.bodies();
        const LiveBody& victim = *bodies[1 + m_random() % (bodies.size() - 1)];
        Vec2 aim = poseOf(victim).position;
        if (const auto& pieces = victim.definition.pieces; !pieces.empty()) {
            const Ring& outline = pieces[m_random() % pieces.size()].polygon.outline;
            aim = poseOf(victim).toWorld(outline[m_random() % outline.size()]) + point(std::pow(10, number(-8, 0)));
        }
        const Vec2 direction = rotated({1, 0}, number(0, 7));
        const double choice = number(0, 1);
        if (choice < 0.55) {
            scene.world.slice({aim - direction * number(0, 6), aim + direction * number(0, 6)});
        } else if (choice < 0.95) {
            LayoutBody shot = ball(number(0.05, 0.4), number(1, 50));
            shot.bullet = choice < 0.7;
            shot.cuttable = false;
            m_shots.push_back(scene.add(shot, {{aim - direction * 0.7}, direction * number(5, 60)}));
        } else {
            scene.world.explode({aim, number(0.1, 4), number(0, 500), number(0, 30)});
        }
    }

    void removeShots(Scene& scene)
    {
        for (const BodyId id : std::exchange(m_shots, {}))
            scene.world.destroy(id);
        scene.world.applyRequests();
    }

private:
    std::mt19937 m_random;
    std::vector<BodyId> m_shots;
};

double solidArea(const Scene& scene)
{
    double total = 0;
    for (const LiveBody* body : scene.world.bodies()) {
        // The game's box has no name, and is not Kerf's until it is sliced.
        if (!body->definition.name.starts_with('#'))
            total += body->definition.mass.mass / Material().density;
    }
    return total;
}

} // namespace

// Counts the program's live allocations. Box2D takes its own from malloc, and reuses them.
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept
{
    ++liveAllocations;
    return std::malloc(std::max<std::size_t>(size, 1));
}

void* operator new(std::size_t size)
{
    if (void* memory = operator new(size, std::nothrow))
        return memory;
    throw std::bad_alloc();
}

[[gnu::noinline]] void operator delete(void* memory) noexcept
{
    liveAllocations -= memory ? 1 : 0;
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept
{
    operator delete(memory);
}

class EnduranceTest : public QObject {
    Q_OBJECT

private slots:
    void tenThousandSlicesAndImpactsLoseNothing()
    {
        const std::vector<LayoutBody> stock{shards(comb(), 4, 1, 10),
                                            shards(frame(), 5, 2, 30),
                                            wall(3, 5, {0.6, 0.3}, 20),
                                            plainBody({frame()}),
                                            ball(1.2),
                                            plainBody({workedExample()}),
                                            grid(6, 1, {0.05, 0.04}, 1),
                                            plainBody({square(), rectangle({4, 0}, {5, 0.1})})};
        const Layout jointed = machine();
        Chaos chaos(qEnvironmentVariableIntValue("KERF_SEED"));
        size_t slices = 0;
        size_t breaks = 0;
        for (int round = 0; round < 500; ++round) {
            Scene scene;
            chaos.fill(scene, stock);
            if (round % 5 == 0)
                scene.world.spawn(jointed, {{{-20, 8}}});
            const double before = solidArea(scene);
            for (int action = 0; action < 20; ++action) {
                chaos.act(scene);
                scene.run(2 * frameTime);
            }
            chaos.removeShots(scene);
            KERF_COMPARE_NEAR(solidArea(scene), before, 1e-6);
            QVERIFY(std::isfinite(scene.totals().kineticEnergy));
            QCOMPARE(scene.physics.GetJointCount(), round % 5 == 0 ? 10 : 0);
            slices += scene.slices.size();
            breaks += scene.breaks.size();
        }
        qInfo() << slices << "bodies sliced," << breaks << "broken";
        QVERIFY(slices > 3000 && breaks > 500);
    }

    void aThousandRoundsOfSpawnBreakAndDestroyStayFlat()
    {
        Layout crate{.bodies = {grid(3, 3, {0.5, 0.5}, 10), ball(0.2)}};
        crate.bodies[1].pose.position = {0, 3};
        crate.joints.push_back({.bodyA = 0, .bodyB = 1});
        b2World physics({0, -10});
        World world(physics, {.debris = {.maxAge = 100}});
        world.load({.bodies = {ground()}});
        long allocationsAtFirst = 0;
        for (int round = 0; round < 1000; ++round) {
            world.spawn(crate, {{{0, 0.1}}, {0, -10}});
            QVERIFY(world.step(frameTime).brokenBonds + world.step(frameTime).brokenBonds > 0);
            world.slice({{-5, 0.8}, {5, 0.8}});
            world.step(frameTime);
            for (const LiveBody* body : world.bodies()) {
                if (body->definition.cuttable && round % 2 == 0)
                    world.destroy(body->id);
                else if (body->definition.cuttable)
                    physics.DestroyBody(body->body);
            }
            world.step(frameTime);
            QCOMPARE(physics.GetBodyCount(), 1);
            QCOMPARE(physics.GetProxyCount(), 1);
            if (round == 10)
                allocationsAtFirst = liveAllocations;
        }
        // The two queues hold a block more or less, depending on where in it they stand.
        QVERIFY(liveAllocations <= allocationsAtFirst + 2);
    }
};

QTEST_GUILESS_MAIN(EnduranceTest)
#include "endurance_test.moc"
