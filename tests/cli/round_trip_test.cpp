#include "cli/stored_levels.h"
#include "support/checks.h"

#include <kerf/geometry/measure.h>
#include <kerf/runtime/layout.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

using namespace kerf;
using namespace kerf::test;

namespace {

template <class Item>
Item named(const std::vector<Item>& items, const std::string& name)
{
    const auto found = std::ranges::find(items, name, &Item::name);
    return found != items.end() ? *found : Item();
}

// Ids change in an import, so a reference is compared by the name of what it refers to.
Properties resolved(Properties properties, const Layout& layout)
{
    for (auto& [name, property] : properties) {
        const auto follow = [&, &value = property](const auto& items) {
            for (const Tags& item : items)
                value.text = value.type == PropertyType::Reference && item.id == value.text ? item.name : value.text;
        };
        follow(layout.bodies);
        follow(layout.markers);
    }
    return properties;
}

void compareRings(const Ring& after, const Ring& before)
{
    QCOMPARE(after.size(), before.size());
    for (size_t i = 0; i < after.size(); ++i)
        KERF_COMPARE_NEAR(after[i], before[i], 1e-6);
}

void compareShapes(const LayoutBody& after, const LayoutBody& before)
{
    const std::vector<LayoutPiece>& pieces = before.toughness ? before.intact : before.pieces;
    QCOMPARE(after.pieces.size(), pieces.size());
    for (size_t i = 0; i < pieces.size(); ++i) {
        QVERIFY(static_cast<const Surface&>(after.pieces[i]) == static_cast<const Surface&>(pieces[i]));
        compareRings(after.pieces[i].polygon.outline, pieces[i].polygon.outline);
        QCOMPARE(after.pieces[i].polygon.holes.size(), pieces[i].polygon.holes.size());
        KERF_COMPARE_NEAR(area(after.pieces[i].polygon), area(pieces[i].polygon), 1e-6);
    }
    QCOMPARE(after.circles.size(), before.circles.size());
    for (size_t i = 0; i < before.circles.size(); ++i) {
        KERF_COMPARE_NEAR(after.circles[i].center, before.circles[i].center, 1e-6);
        KERF_COMPARE_NEAR(after.circles[i].radius, before.circles[i].radius, 1e-6);
    }
    QCOMPARE(after.chains.size(), before.chains.size());
    for (size_t i = 0; i < before.chains.size(); ++i) {
        QCOMPARE(after.chains[i].loop, before.chains[i].loop);
        compareRings(after.chains[i].points, before.chains[i].points);
    }
}

void compareLayouts(const Layout& after, const Layout& before)
{
    QCOMPARE(after.gravity, before.gravity);
    QCOMPARE(after.pixelsPerMeter, before.pixelsPerMeter);
    QCOMPARE(after.collisionBits, before.collisionBits);
    QVERIFY(resolved(after.properties, after) == resolved(before.properties, before));
    QCOMPARE(after.bodies.size(), before.bodies.size());
    for (const LayoutBody& old : before.bodies) {
        LayoutBody body = named(after.bodies, old.name);
        QCOMPARE(body.name, old.name);
        QCOMPARE(body.className, old.className);
        QCOMPARE(body.layer, old.layer);
        QCOMPARE(body.cuttable, old.cuttable);
        QVERIFY(body.texture == old.texture);
        QVERIFY(resolved(body.properties, after) == resolved(old.properties, before));
        KERF_COMPARE_NEAR(std::exchange(body.pose.position, old.pose.position), old.pose.position, 1e-6);
        KERF_COMPARE_NEAR(std::exchange(body.pose.angle, old.pose.angle), old.pose.angle, 1e-6);
        KERF_COMPARE_NEAR(std::exchange(body.linearVelocity, old.linearVelocity), old.linearVelocity, 1e-6);
        QVERIFY(static_cast<const BodySettings&>(body) == static_cast<const BodySettings&>(old));
        compareShapes(body, old);
    }
    QCOMPARE(after.markers.size(), 1U);
    KERF_COMPARE_NEAR(after.markers[0].pose.position, before.markers[0].pose.position, 1e-6);
    QCOMPARE(after.markers[0].className, before.markers[0].className);
    QCOMPARE(after.markers[0].image, before.markers[0].image);
}

void addLevelRows()
{
    QTest::addColumn<QString>("level");
    for (const char* level : {"level.kerf", "awkward.kerf"})
        QTest::newRow(level) << level;
}

} // namespace

class RoundTripTest : public QObject {
    Q_OBJECT

    Shell m_shell;

    Layout layoutOf(const QString& level) const
    {
        return parseLayout(m_shell.run("export -o - " + level).out.toStdString()).layout.value_or(Layout());
    }

    Layout imported(const QString& file) const
    {
        const Run run = m_shell.run("import " + file + " -o back.kerf");
        if (run.status != 0)
            qFatal("%s", qPrintable(run.err));
        return layoutOf("back.kerf");
    }

    QJsonObject rubeScene(const QString& level) const
    {
        return runKerf(m_shell, "export --format rube -o - " + level).json();
    }

private slots:
    void initTestCase() { addStoredLevels(m_shell); }

    void everythingComesBack_data()
    {
        QTest::addColumn<QString>("format");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("level");
        for (const char* level : {"level.kerf", "awkward.kerf"}) {
            for (const auto& [format, file] : {std::pair{"rube", "out.json"},
                                               {"tiled", "out.tmx"},
                                               {"tiled", "out.tmj"},
                                               {"svg --line -9,1.5,15,3", "out.svg"}})
                QTest::addRow("%s as %s", level, file) << format << file << level;
        }
    }

    void everythingComesBack()
    {
        QFETCH(QString, format);
        QFETCH(QString, file);
        QFETCH(QString, level);
        runKerf(m_shell, "export " + level + " --format " + format + " -o " + file);
        compareLayouts(imported(file), layoutOf(level));
    }

    void tiledItselfReadsAndSavesTheMap()
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_QPA_PLATFORM", "offscreen");
        for (const char* folder : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
            environment.insert(folder, m_shell.path(""));
        // Tiled 1.8 reads a control character from JSON, but saves it unescaped.
        m_shell.write("printable.kerf", m_shell.read("awkward.kerf").replace("\\u0001", ""));
        const QList<std::pair<QString, QString>> maps{{"level.kerf", "own.tmx"},
                                                      {"level.kerf", "own.tmj"},
                                                      {"awkward.kerf", "own.tmx"},
                                                      {"printable.kerf", "own.tmj"}};
        for (const auto& [level, file] : maps) {
            runKerf(m_shell, "export " + level + " --format tiled -o " + file);
            QProcess tiled;
            tiled.setProcessEnvironment(environment);
            tiled.start("tiled", {"--export-map", "json", m_shell.path(file), m_shell.path(file + ".json")});
            QVERIFY2(tiled.waitForFinished() && tiled.exitCode() == 0, tiled.readAllStandardError());
            QCOMPARE(QJsonDocument::fromJson(m_shell.read(file + ".json"))["layers"].toArray().size(), 2);
            compareLayouts(imported(file + ".json"), layoutOf(level));
        }
    }

    void editsInTheOtherToolCount()
    {
        m_shell.writeLevel("box.kerf", R"({"name": "box", "shapes": [{"outline": [[0,0], [4,0], [4,4], [0,4]]}]})");
        const QList<std::array<QByteArray, 3>> edits{
            {"rube", "[0, 4, 4, 0]", "[0, 8, 8, 0]"}, {"tiled", "128,", "256,"}, {"svg", "128,", "256,"}};
        for (const auto& [format, from, to] : edits) {
            m_shell.write("edited", m_shell.run("export box.kerf -o - --format " + format).out.replace(from, to));
            KERF_COMPARE_NEAR(area(imported("edited").bodies.at(0).pieces.at(0).polygon), 32, 1e-6);
        }
    }

    void rubeKeepsJointsAndImages_data() { addLevelRows(); }
    void rubeKeepsJointsAndImages()
    {
        QFETCH(QString, level);
        m_shell.write("joints.json", QJsonDocument(rubeScene(level)).toJson());
        const Layout before = layoutOf(level);
        const Layout after = imported("joints.json");
        QCOMPARE(after.joints.size(), before.joints.size());
        for (LayoutJoint old : before.joints) {
            // The format has no limit on a spring.
            if (old.frequency > 0) {
                old.enableLimit = false;
                old.lowerLimit = old.upperLimit = 0;
            }
            LayoutJoint joint = old.name.empty() ? after.joints.front() : named(after.joints, old.name);
            KERF_COMPARE_NEAR(std::exchange(joint.anchorB, old.anchorB), old.anchorB, 1e-9);
            QVERIFY2(static_cast<const JointSettings&>(joint) == static_cast<const JointSettings&>(old),
                     old.name.c_str());
            QCOMPARE(after.bodies.at(joint.bodyB).name, before.bodies[old.bodyB].name);
            if (old.type == JointType::Gear)
                QCOMPARE(after.joints.at(joint.joint2).name, before.joints[old.joint2].name);
        }
        KERF_COMPARE_NEAR(after.images.at(0).size, before.images.at(0).size, 1e-9);
    }

    void rubeAvoidsTheTrapsOfItsLoaders()
    {
        // Qt's parser takes no comments, so there are none.
        const QJsonObject scene = rubeScene("level.kerf");
        for (const char* key : {"allowSleep", "autoClearForces", "warmStarting", "continuousPhysics"})
            QVERIFY(scene[key].toBool());
        QCOMPARE(scene["joint"].toArray().last()["type"].toString(), "gear");
        QCOMPARE(scene["image"][0]["scale"].toDouble(), 2);
        QCOMPARE(scene["image"][0]["opacity"].toDouble(), 0.5);
        const auto pointIn = [](const QJsonValue& value) { return Vec2{value["x"].toDouble(), value["y"].toDouble()}; };
        const Layout layout = layoutOf("level.kerf");
        int loops = 0;
        for (int i = 0; i < std::ssize(layout.bodies); ++i) {
            const LayoutBody& own = layout.bodies[i];
            const QJsonValue body = scene["body"][i];
            QCOMPARE(body["awake"].toBool(), own.awake);
            if (own.type == BodyType::Dynamic) {
                const Vec2 center = pointIn(body["massData-center"]);
                QCOMPARE(body["massData-mass"].toDouble(), own.mass.mass);
                KERF_COMPARE_NEAR(body["massData-I"].toDouble() - own.mass.mass * dot(center, center), own.mass.inertia,
                                  1e-9);
                const Vec2 added = leftNormal(rotated(center, own.pose.angle)) * own.angularVelocity;
                KERF_COMPARE_NEAR(pointIn(body["linearVelocity"]) + added, own.linearVelocity, 1e-9);
            }
            for (const QJsonValue fixture : body["fixture"].toArray()) {
                QVERIFY(fixture["friction"].toDouble() > 0);
                const qsizetype corners = fixture["polygon"]["vertices"]["x"].toArray().size();
                QVERIFY(fixture["polygon"].isUndefined() || (corners >= 3 && corners <= 8));
                if (const QJsonValue chain = fixture["chain"]; chain["hasPrevVertex"].toBool()) {
                    QCOMPARE(chain["vertices"]["x"].toArray(), (QJsonArray{40, 44, 42, 40}));
                    QCOMPARE(pointIn(chain["prevVertex"]), (Vec2{42, 3}));
                    QCOMPARE(pointIn(chain["nextVertex"]), (Vec2{44, 0}));
                    ++loops;
                }
            }
        }
        QCOMPARE(loops, 1);
    }

    void rubeListsATinyOutlyingFixtureLast()
    {
        m_shell.writeLevel("speck.kerf", R"({"shapes": [{"outline": [[90,0], [90.05,0], [90.05,0.05], [90,0.05]]},
                                                       {"outline": [[0,0], [4,0], [4,4], [0,4]]}]})");
        const QJsonObject scene = m_shell.run("export speck.kerf --format rube -o -").json();
        QCOMPARE(scene["body"][0]["fixture"][1]["polygon"]["vertices"]["x"][0].toDouble(), 90);
    }

    void loosePiecesAreBodiesAlsoInsideInstances()
    {
        for (const auto& [level, body, pieces] :
             {std::tuple{"level.kerf", "pane", 5}, {"awkward.kerf", "shed/box", 2}}) {
            runKerf(m_shell, QString("export --format tiled --breakables loose -o loose.tmx ") + level);
            QCOMPARE(std::ranges::count(imported("loose.tmx").bodies, body, &LayoutBody::cutFrom), pieces);
        }
    }
};

QTEST_GUILESS_MAIN(RoundTripTest)
#include "round_trip_test.moc"
