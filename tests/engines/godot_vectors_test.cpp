#include "engines/probe.h"

#include <kerf/base/error.h>
#include <kerf/formats/files.h>
#include <kerf/fracture/core.h>
#include <kerf/geometry/measure.h>

#include <QCoreApplication>
#include <QJsonDocument>
#include <QRandomGenerator>
#include <QTest>

#include <numbers>

using namespace kerf;
using namespace kerf::test;

namespace {

QJsonArray jsonOf(Vec2 point)
{
    return {point.x, point.y};
}

// Makes random calls on the core, and writes down each with the bodies that it leaves.
class VectorWriter {
public:
    VectorWriter(Layout layout, quint32 seed) : m_random(seed)
    {
        m_core.setRules({.workPerStep = std::numeric_limits<std::int32_t>::max()});
        m_core.setGravity({});
        orThrow(m_core.spawn(std::move(layout)));
    }

    const QJsonArray& calls() const { return m_calls; }

    // The last of the strikers touches the target, and the first is the one that moves.
    void strike(QStringList names, double restitution = 0)
    {
        const LayoutBody target = largest();
        const auto [point, way] = placeOn(target);
        names.append(QString::fromStdString(target.name));
        const double speed = between(2, restitution > 0 ? 6 : 16);
        const double momentum = bodyNamed(names[0]).mass.mass * speed;
        double mass = 0;
        for (const QString& name : names)
            mass += bodyNamed(name).mass.mass;
        const double speedAfter = target.type == BodyType::Dynamic ? momentum / mass : 0;

        fracture::Step step{.seconds = 1 / 60.0};
        QJsonArray states;
        QJsonArray contacts;
        double impulse = momentum;
        for (qsizetype index = 0; index < names.size(); ++index) {
            const LayoutBody body = bodyNamed(names[index]);
            const auto behind = static_cast<double>(names.size() - 2 - index);
            const Pose pose = behind < 0 ? body.pose : Pose{point - way * (ballWidth * (behind + 0.5))};
            const Vec2 before = index == 0 ? way * speed : Vec2();
            const Vec2 after = way * (speedAfter * (1 + restitution)) - before * restitution;
            step.bodies.push_back({idOf(names[index]), body.type, pose, {after}, {before}});
            QJsonObject state{{"name", names[index]}, {"before", jsonOf(before)}, {"after", jsonOf(after)}};
            if (behind >= 0)
                state["position"] = jsonOf(pose.position);
            states.append(state);
            if (index > 0) {
                const Vec2 at = point - way * (ballWidth * (behind + 1));
                const fracture::BodyState& first = step.bodies[index - 1];
                const double approach = index == 1 ? speed : 0;
                const fracture::ContactPoint touch{first.pose.toLocal(at), pose.toLocal(at), approach,
                                                   impulse * (1 + restitution)};
                step.contacts.push_back({.a = first.id,
                                         .b = step.bodies.back().id,
                                         .normal = way,
                                         .restitution = restitution,
                                         .points = {touch}});
                contacts.append(QJsonObject{{"a", names[index - 1]},
                                            {"b", names[index]},
                                            {"point", jsonOf(at)},
                                            {"normal", jsonOf(way)},
                                            {"speed", approach},
                                            {"impulse", impulse}});
            }
            impulse -= body.mass.mass * speedAfter;
        }
        record({{"do", "step"}, {"states", states}, {"contacts", contacts}, {"restitution", restitution}},
               m_core.step(step));
    }

    void crack()
    {
        const LayoutBody target = largest();
        const QString name = QString::fromStdString(target.name);
        const Vec2 point = placeOn(target).first;
        const double energy = between(5, 80);
        record({{"do", "break"}, {"body", name}, {"point", jsonOf(point)}, {"energy", energy}},
               m_core.breakBody(idOf(name), point, energy));
    }

    void explode()
    {
        const auto [point, way] = placeOn(largest());
        Explosion blast;
        blast.center = point - way * between(0.05, 0.5);
        blast.radius = between(0.8, 2);
        blast.energy = between(20, 300);
        blast.speed = 10;
        record({{"do", "explode"},
                {"center", jsonOf(blast.center)},
                {"radius", blast.radius},
                {"energy", blast.energy},
                {"speed", blast.speed}},
               m_core.explode(blast));
    }

    void slice()
    {
        const Vec2 point{between(0.3, 2.7), between(0.3, 3.7)};
        const Vec2 half = rotated({10, 0}, between(0, std::numbers::pi));
        record({{"do", "slice"}, {"from", jsonOf(point - half)}, {"to", jsonOf(point + half)}},
               m_core.slice({point - half, point + half}));
    }

private:
    static constexpr double ballWidth = 0.8;

    double between(double low, double high) { return low + m_random.bounded(high - low); }

    BodyId idOf(const QString& name) const
    {
        const std::vector<BodyId> ids = m_core.bodies();
        return *std::ranges::find(ids, name.toStdString(), [&](BodyId id) { return m_core.tagsOf(id)->name; });
    }

    LayoutBody bodyNamed(const QString& name) const { return m_core.describe(idOf(name))->definition; }

    LayoutBody largest() const
    {
        const auto pieceCount = [&](BodyId id) { return m_core.describe(id)->definition.pieces.size(); };
        return m_core.describe(std::ranges::max(m_core.bodies(), {}, pieceCount))->definition;
    }

    // A point of the body's outside, and the way into it.
    std::pair<Vec2, Vec2> placeOn(const LayoutBody& body)
    {
        for (;;) {
            const Ring& ring = body.pieces[m_random.bounded(static_cast<int>(body.pieces.size()))].polygon.outline;
            const size_t corner = m_random.bounded(static_cast<int>(ring.size()));
            const Vec2 edge = ring[(corner + 1) % ring.size()] - ring[corner];
            const Vec2 point = ring[corner] + edge * between(0.1, 0.9);
            const Vec2 inward = leftNormal(edge) / length(edge);
            const auto covers = [&](const LayoutPiece& piece) {
                return contains(piece.polygon, point - inward * 1e-3);
            };
            if (std::ranges::none_of(body.pieces, covers))
                return {body.pose.toWorld(point), rotated(inward, body.pose.angle)};
        }
    }

    void record(QJsonObject call, const fracture::Changes& changes)
    {
        QJsonArray bodies;
        for (const BodyId id : m_core.bodies()) {
            const LayoutBody body = m_core.describe(id)->definition;
            double total = 0;
            for (const LayoutPiece& piece : body.pieces)
                total += area(piece.polygon);
            const Vec2 center = body.pose.toWorld(body.mass.center);
            const Vec2 velocity = body.linearVelocity;
            const bool isDynamic = body.type == BodyType::Dynamic;
            const QJsonArray figures{total,    body.mass.mass, body.mass.inertia, center.x,
                                     center.y, velocity.x,     velocity.y};
            bodies.append(QJsonObject{{"name", QString::fromStdString(body.name)},
                                      {"type", isDynamic ? "dynamic" : "static"},
                                      {"figures", isDynamic ? figures : QJsonArray{total}}});
        }
        call["spentEnergy"] = changes.report.spentEnergy;
        call["brokenBonds"] = changes.report.brokenBonds;
        call["bodies"] = bodies;
        m_calls.append(call);
    }

    fracture::Core m_core;
    QRandomGenerator m_random;
    QJsonArray m_calls;
};

// Each fills about the box from (0, 0) to (3, 4), and has a gap for the seed.
const std::pair<const char*, const char*> targets[] = {
    {"an anchored wall", R"({"name": "wall", "type": "static", "shapes": [{"outline": [[0,0],[3,0],[3,4],[0,4]]}],
        "breakable": {"toughness": 20, "anchors": [[0.5,0.1],[2.5,0.1]],
                      "steps": [{"type": "shatter", "pattern": "voronoi", "pieces": 60, "seed": %1}]}})"},
    {"a wall on the ground",
     R"({"name": "wall", "type": "static", "shapes": [{"outline": [[0,0],[1.2,0],[1.2,4],[0,4]]}],
        "breakable": {"toughness": 25, "steps": [{"type": "shatter", "pattern": "voronoi", "pieces": 40, "seed": %1}]}},
        {"name": "ground", "type": "static", "cuttable": false, "shapes": [{"outline": [[-9,-1],[9,-1],[9,0],[-9,0]]}]})"},
    {"a turned crate with a hole", R"({"name": "crate", "position": [1.5,2], "angle": 0.4,
        "shapes": [{"outline": [[-1.5,-2],[1.5,-2],[1.5,2],[-1.5,2]], "holes": [[[-0.5,-0.5],[0.6,-0.4],[0,0.7]]]}],
        "breakable": {"toughness": 15, "steps": [{"type": "shatter", "pattern": "voronoi", "pieces": 50, "seed": %1}]}})"},
    {"two materials",
     R"({"name": "sign", "shapes": [{"outline": [[0,0],[3,0],[3,2],[0,2]], "toughness": 90, "density": 5},
        {"outline": [[0,2],[3,2],[3,4],[0,4]], "toughness": 8}],
        "breakable": {"steps": [{"type": "shatter", "pattern": "voronoi", "pieces": 50, "seed": %1}]}})"},
    {"a ledge that falls whole",
     R"({"name": "ledge", "type": "static", "shapes": [{"outline": [[0,0],[3,0],[3,4],[0,4]]}],
        "breakable": {"toughness": 30, "fallsWhole": true,
                      "steps": [{"type": "shatter", "pattern": "voronoi", "pieces": 40, "seed": %1}]}})"}};

constexpr const char* balls = R"(,
    {"name": "ball", "cuttable": false, "position": [-5,9], "shapes": [{"radius": 0.4, "density": 6}]},
    {"name": "plug", "cuttable": false, "position": [-7,9], "shapes": [{"radius": 0.4, "density": 4}]})";

} // namespace

// The Godot add-on is the one port of the rule, so the core's answers to random calls are its test.
class GodotVectorsTest : public QObject {
    Q_OBJECT

private slots:
    void theAddOnDoesWhatTheCoreDoes()
    {
        constexpr quint32 seeds = 16;
        const Shell shell;
        QJsonArray cases;
        for (const auto& [title, bodies] : targets) {
            for (quint32 seed = 1; seed <= seeds; ++seed) {
                shell.writeLevel("level.kerf", QString(bodies).arg(seed).toUtf8() + balls);
                const QByteArray layout = runKerf(shell, "export level.kerf -o -").out;
                VectorWriter writer(parseLayout(layout.toStdString()).layout.value(), seed);
                writer.strike({"ball"}, 0.6);
                for (int blow = 0; blow < 3; ++blow)
                    writer.strike({"ball"});
                writer.strike({"ball", "plug"});
                writer.crack();
                writer.explode();
                writer.slice();
                writer.slice();
                cases.append(QJsonObject{{"name", QString("%1, seed %2").arg(title).arg(seed)},
                                         {"layout", QJsonDocument::fromJson(layout).object()},
                                         {"calls", writer.calls()}});
            }
        }
        const QByteArray vectors = QJsonDocument(cases).toJson(QJsonDocument::Compact);
        // For tests/engines/godot4, which is run by hand.
        writeFile(QCoreApplication::applicationDirPath() + "/vectors.json", vectors);

        shell.write("vectors.json", vectors);
        copyInto(shell, "resources/loaders/godot3", ".");
        copyInto(shell, "tests/engines/godot3", ".");
        const QString output = runProgram(shell, {"godot3-server", "vectors.tscn"});
        QVERIFY2(output.contains(QString("\n%1 of %1 cases agree").arg(cases.size())), qPrintable(output));
    }
};

QTEST_GUILESS_MAIN(GodotVectorsTest)
#include "godot_vectors_test.moc"
