#include "cli/shell.h"
#include "support/checks.h"
#include "support/levels.h"
#include "support/shapes.h"

#include <kerf/formats/files.h>
#include <kerf/formats/level_links.h>
#include <kerf/level/edit/copy.h>
#include <kerf/level/edit/instances.h>
#include <kerf/level/fixture_cache.h>
#include <kerf/level/steps.h>
#include <kerf/level/to_layout.h>
#include <kerf/runtime/lookup.h>

#include <QJsonArray>

#include <numbers>
#include <set>

using namespace kerf;
using namespace kerf::test;

namespace {

constexpr double quarterTurn = std::numbers::pi / 2;

Property number(double value)
{
    return {PropertyType::Number, {}, value};
}

Property reference(const std::string& id)
{
    return {PropertyType::Reference, id};
}

Instance instanceOf(const std::string& source, const std::string& name, Pose pose = {})
{
    return {{.id = {name}, .name = name}, source, pose};
}

Level holding(const std::vector<Instance>& instances)
{
    Level level;
    for (const Instance& instance : instances)
        level.instances.put(instance);
    return level;
}

NamedMaterial wood(double density)
{
    NamedMaterial material;
    material.name = "wood";
    material.density = density;
    return material;
}

// Two bodies of wood on a hinge, and a marker.
Level cart()
{
    Body bed = bodyNamed("bed", {rectangle({-1, -0.25}, {1, 0.25})}, {{1, 0}});
    bed.linearVelocity = {2, 0};
    bed.shapes[0].material.name = "wood";
    bed.properties = {{"hp", number(1)}, {"towing", reference("wheel")}, {"sound", {PropertyType::File, "../a.ogg"}}};
    Level level = levelWith({bed, bodyNamed("wheel", {regularPolygon(8, 0.5)}, {{1, -1}})});
    level.settings.materials = {wood(7)};
    Joint axle{{.id = {"axle"}, .name = "axle"}};
    axle.type = JointType::Revolute;
    axle.bodyA = {"bed"};
    axle.bodyB = {"wheel"};
    axle.anchorA = {0, -1};
    level.joints.put(axle);
    level.markers.put(Marker{{.id = {"seat"}, .name = "seat"}, {{1, 1}}, "art/seat.png"});
    return level;
}

void save(const Shell& shell, const QString& name, const Level& level)
{
    shell.write(name, levelBytes(level));
}

Level saved(const Shell& shell, const QString& name, const Level& level)
{
    save(shell, name, level);
    return loadLevel(shell.path(name)).level;
}

// Holds a yard, in another folder, which holds a cart.
Level town(const Shell& shell)
{
    save(shell, "parts/vehicles/cart.kerf", cart());
    Instance inner = instanceOf("vehicles/cart.kerf", "cart", {{3, 0}});
    inner.properties = {{"hp", number(2)}, {"team", number(2)}};
    save(shell, "parts/yard.kerf", holding({inner}));
    Instance outer = instanceOf("../parts/yard.kerf", "yard", {{10, 20}, quarterTurn});
    outer.properties = {{"team", number(3)}, {"goal", reference("flag")}};
    outer.overrides[{"cart/wheel"}] = {{"team", number(4)}};
    Level level = holding({outer});
    level.settings.materials = {wood(1)};
    level.markers.put(Marker{{.id = {"flag"}, .name = "flag", .properties = {{"guard", reference("yard/cart/bed")}}}});
    return saved(shell, "levels/town.kerf", level);
}

Layout layoutOf(const Level& level)
{
    FixtureCache fixtures;
    BuiltLayout built = buildLayout(level, fixtures);
    built.requireNoErrors();
    return built.layout;
}

} // namespace

class InstancesTest : public QObject {
    Q_OBJECT

private slots:
    void thirtyCratesInTwoLevelsFollowTheirSource()
    {
        const Shell shell;
        Body crate = bodyNamed("crate", {rectangle({0, 0}, {1, 1})});
        QVERIFY(addStep(crate, CutStep{{{0.5, -1}, {0.5, 2}}}));
        std::vector<Instance> crates(30);
        for (int i = 0; i < 30; ++i)
            crates[i] = instanceOf("../crate.kerf", "crate." + std::to_string(i), {{2.0 * i, 0}});
        save(shell, "one/level.kerf", holding(crates));
        save(shell, "two/level.kerf", holding(crates));
        for (const double toughness : {20.0, 350.0}) {
            crate.breakable->toughness = toughness;
            save(shell, "crate.kerf", levelWith({crate}));
            for (const QString& folder : QStringList{"one", "two"}) {
                const QJsonArray bodies = shell.run("export " + folder + "/level.kerf -o -").json()["bodies"].toArray();
                QCOMPARE(bodies.size(), 30);
                for (const QJsonValue body : bodies) {
                    QCOMPARE(body["toughness"].toDouble(), toughness);
                    QCOMPARE(body["bonds"].toArray().size(), 1);
                }
            }
        }
    }

    void nestedObjectsLandInTheWorld()
    {
        const FlatLevel flat = flatten(town(Shell()));
        QVERIFY(flat.problems.empty());
        const Body& bed = *flat.level.bodies.find({"yard/cart/bed"});
        QCOMPARE(bed.name, "yard/cart/bed");
        KERF_COMPARE_NEAR(bed.pose.position, Vec2({10, 24}), 1e-12);
        QCOMPARE(bed.pose.angle, quarterTurn);
        KERF_COMPARE_NEAR(bed.linearVelocity, Vec2({0, 2}), 1e-12);
        KERF_COMPARE_NEAR(flat.level.markers.find({"yard/cart/seat"})->pose.position, Vec2({9, 24}), 1e-12);
        const Joint& axle = *flat.level.joints.find({"yard/cart/axle"});
        KERF_COMPARE_NEAR(bed.pose.toWorld(axle.anchorA), flat.level.bodies.find(axle.bodyB)->pose.position, 1e-12);
        QCOMPARE(axle.bodyA.text, bed.id.text);
        QCOMPARE(flat.owner(bed.id).text, "yard");
    }

    void pathsReferencesAndMaterialsKeepTheirMeaning()
    {
        const Level flat = flatten(town(Shell())).level;
        const Body& bed = *flat.bodies.find({"yard/cart/bed"});
        QCOMPARE(bed.properties.at("sound").text, "../parts/a.ogg");
        QCOMPARE(flat.markers.find({"yard/cart/seat"})->image, "../parts/vehicles/art/seat.png");
        QCOMPARE(bed.properties.at("towing").text, "yard/cart/wheel");
        QCOMPARE(bed.properties.at("goal").text, "flag");
        QCOMPARE(materialOf(flat, bed.shapes[0]).name, "wood");
        QCOMPARE(materialOf(flat, bed.shapes[0]).density, 7);
    }

    void theOuterAndTheMoreExactOverrideWins()
    {
        const Level flat = flatten(town(Shell())).level;
        QCOMPARE(flat.bodies.find({"yard/cart/bed"})->properties.at("hp").number, 2);
        QCOMPARE(flat.bodies.find({"yard/cart/bed"})->properties.at("team").number, 3);
        QCOMPARE(flat.bodies.find({"yard/cart/wheel"})->properties.at("team").number, 4);
        QCOMPARE(flat.markers.find({"yard/cart/seat"})->properties.at("team").number, 3);
    }

    void everyInstanceHasANameOfItsOwn()
    {
        const Shell shell;
        Level level = town(shell);
        for (const char* name : {"yard", "yard/cart", "", "instance"}) {
            Instance twin = instanceOf("../parts/yard.kerf", name);
            twin.id = {std::to_string(level.instances.size())};
            twin.order = 1;
            level.instances.put(twin);
        }
        const Layout layout = layoutOf(level);
        std::set<std::string> names;
        for (const LayoutInstance& instance : layout.instances) {
            QVERIFY2(names.insert(instance.name).second, instance.name.c_str());
            const Layout part = extractInstance(layout, instance.name).value_or(Layout());
            QCOMPARE(part.bodies.size(), 2U);
            QCOMPARE(part.joints.size(), 1U);
        }
        QCOMPARE(names.size(), 10U);
    }

    void anIdThatAnInstanceAlsoBringsIsAnError()
    {
        Level level = town(Shell());
        level.bodies.put(bodyNamed("yard/cart/bed", {square()}));
        QCOMPARE(errorOf([&] { layoutOf(level); }),
                 "instance \"yard\": it brings the id \"yard/cart/bed\", which another object has");
    }

    void unlinkingChangesNothingThatTheGameSees()
    {
        Level level = town(Shell());
        const Layout before = layoutOf(level);
        IdSource ids(Digest{});
        QCOMPARE(unlinkInstance(level, {"yard"}, ids).size(), 4U);
        QVERIFY(level.instances.empty());
        const Layout after = layoutOf(level);
        QCOMPARE(after.joints.size(), 1U);
        for (size_t i = 0; i < before.bodies.size(); ++i) {
            QCOMPARE(after.bodies.at(i).name, before.bodies[i].name);
            QCOMPARE(after.bodies[i].mass.mass, before.bodies[i].mass.mass);
            KERF_COMPARE_NEAR(after.bodies[i].pose.position, before.bodies[i].pose.position, 1e-9);
        }
        const auto bed = level.bodies.find({level.markers.find({"flag"})->properties.at("guard").text});
        QVERIFY(bed && level.bodies.find({bed->properties.at("towing").text}));
        QCOMPARE(bed->properties.at("goal").text, "flag");
        QCOMPARE(bed->shapes[0].material.name, "wood.1");
    }

    void makingAnInstanceKeepsPlacesAndReferences()
    {
        const Shell shell;
        Level level = cart();
        level.markers.change({"seat"}, [](Marker& seat) { seat.properties["on"] = reference("bed"); });
        level.bodies.change({"wheel"}, [](Body& wheel) { wheel.properties["driver"] = reference("seat"); });
        const Instance instance = instanceOf("part.kerf", "part");
        Level half = level;
        save(shell, "part.kerf", replaceWithInstance(half, {{"bed"}}, instance));
        const Joint axle = *flatten(saved(shell, "half.kerf", half)).level.joints.find({"axle"});
        QCOMPARE(axle.bodyA.text, "part/bed");
        KERF_COMPARE_NEAR(axle.anchorA, Vec2({0, -1}), 1e-12);

        save(shell, "part.kerf", replaceWithInstance(level, {{"bed"}, {"wheel"}}, instance));
        QCOMPARE(allIds(level).size(), 2U);
        const Level flat = flatten(saved(shell, "level.kerf", level)).level;
        KERF_COMPARE_NEAR(flat.bodies.find({"part/wheel"})->pose.position, Vec2({1, -1}), 1e-12);
        QCOMPARE(flat.bodies.find({"part/bed"})->shapes[0].material.density, 7);
        QCOMPARE(flat.bodies.find({"part/wheel"})->properties.at("driver").text, "seat");
        QCOMPARE(flat.markers.find({"seat"})->properties.at("on").text, "part/bed");
        QCOMPARE(flat.joints.size(), 1U);
    }

    void aCycleIsRefusedWithItsPath()
    {
        const Shell shell;
        save(shell, "a.kerf", holding({instanceOf("sub/b.kerf", "b")}));
        save(shell, "sub/b.kerf", holding({instanceOf("../a.kerf", "a")}));
        const Run run = shell.run("export a.kerf -o -");
        QCOMPARE(run.status, 1);
        QVERIFY2(run.err.contains("a.kerf -> b.kerf -> a.kerf"), qPrintable(run.err));
    }

    void aLibraryMayPlaceTheLevelsThatShareIt()
    {
        const Shell shell;
        Level library = holding({instanceOf("cart.kerf", "cart")});
        library.settings.materials = {wood(9)};
        Level part = cart();
        part.settings.materials.clear();
        part.settings.library = "library.kerf";
        save(shell, "cart.kerf", part);
        QCOMPARE(layoutOf(saved(shell, "library.kerf", library)).bodies.front().mass.mass, 9);
    }

    void aMissingSourceIsListedAndLosesNothing()
    {
        const Shell shell;
        Instance instance = instanceOf("gone.kerf", "lost", {{1, 2}});
        instance.overrides[{"bed"}] = {{"hp", number(5)}};
        Level level = saved(shell, "level.kerf", holding({instance}));
        QCOMPARE(levelBytes(level), shell.read("level.kerf"));
        IdSource ids(Digest{});
        QCOMPARE(errorOf([&] { unlinkInstance(level, {"lost"}, ids); }),
                 "instance \"lost\": gone.kerf: there is no such file");
        QCOMPARE(shell.run("check level.kerf").status, 1);
    }

    void instancesThatMultiplyAreRefused_data()
    {
        QTest::addColumn<int>("depth");
        QTest::addColumn<int>("lengthOfName");
        QTest::newRow("in number") << 40 << 1;
        QTest::newRow("in text") << 14 << 100'000;
    }

    void instancesThatMultiplyAreRefused()
    {
        QFETCH(int, depth);
        QFETCH(int, lengthOfName);
        const Shell shell;
        save(shell, "0.kerf", levelWith({bodyNamed(std::string(lengthOfName, 'x'), {square()})}));
        for (int i = 1; i <= depth; ++i) {
            const std::string source = std::to_string(i - 1) + ".kerf";
            save(shell, QString("%1.kerf").arg(i), holding({instanceOf(source, "a"), instanceOf(source, "b")}));
        }
        const Run run = shell.run(QString("export %1.kerf -o -").arg(depth));
        QCOMPARE(run.status, 1);
        QVERIFY2(run.err.contains("add up to more than"), qPrintable(run.err));
    }

    void nestingIsLimitedAlsoThroughFilesThatWereReadBefore()
    {
        const Shell shell;
        save(shell, "0.kerf", {});
        for (int i = 1; i <= 250; ++i) {
            save(shell, QString("%1.kerf").arg(i), holding({instanceOf(std::to_string(i - 1) + ".kerf", "a")}));
        }
        Instance deep = instanceOf("250.kerf", "deep");
        deep.order = 1;
        const Level top = holding({instanceOf("125.kerf", "shallow"), deep});
        const std::vector<Problem> problems = flatten(saved(shell, "top.kerf", top)).problems;
        QCOMPARE(problems.size(), 1U);
        QVERIFY(problems.front().message.text().find("nested more than 200") != std::string::npos);
    }
};

QTEST_GUILESS_MAIN(InstancesTest)
#include "instances_test.moc"
