#include "panels.h"
#include "support/levels.h"
#include "window/docks.h"

#include <kerf/formats/level_file.h>
#include <kerf/formats/level_version.h>
#include <kerf/level/areas.h>
#include <kerf/level/check.h>
#include <kerf/level/edit/class_edits.h>
#include <kerf/level/edit/copy.h>
#include <kerf/level/groups.h>
#include <kerf/level/joints.h>
#include <kerf/level/named_materials.h>
#include <kerf/level/replace.h>

#include <QAbstractItemModelTester>
#include <QMimeData>
#include <QTreeView>

using namespace kerf;
using namespace kerf::test;

namespace {

std::vector<Id> idsOf(std::initializer_list<const char*> names)
{
    std::vector<Id> ids;
    for (const char* name : names)
        ids.push_back({name});
    std::ranges::sort(ids);
    return ids;
}

void put(Level& level, const char* body, const char* group)
{
    level.bodies.change({body}, [&](Body& member) { member.group = {group}; });
}

/// "yard" holds the door and "pile", which holds the crate and the barrel. The post lies in no group.
Level nestedBlocks()
{
    Level level = threeBlocks();
    level.bodies.put(blockAt("post", {0, 4}));
    level.settings.groups = {{{"yard"}, "yard"}, {{"pile"}, "pile", {"yard"}}};
    put(level, "crate", "pile");
    put(level, "barrel", "pile");
    put(level, "door", "yard");
    return level;
}

void weld(Level& level, const char* id, const char* a, const char* b)
{
    Joint joint;
    joint.id = {id};
    joint.name = id;
    joint.type = JointType::Weld;
    joint.bodyA = {a};
    joint.bodyB = {b};
    level.joints.put(joint);
}

/// The barrel is a rope from the crate to the door.
Level ropedBlocks()
{
    Level level = threeBlocks();
    level.settings.groups = {{{"rope"}, "rope", {}, Rope{.bodyA = {"crate"}, .bodyB = {"door"}, .anchorA = {0.5, 0}}}};
    put(level, "barrel", "rope");
    weld(level, "left", "crate", "barrel");
    weld(level, "right", "barrel", "door");
    return level;
}

std::string mergeFailure(const Level& base, const Level& ours, const Level& theirs)
{
    return errorOf([&] { mergeLevels({base}, {ours}, {theirs}); });
}

ObjectClass enemyClass()
{
    return {.name = "enemy",
            .icon = "art/enemy.png",
            .color = "#ff0000",
            .fields = {{"health", {.type = PropertyType::Number, .number = 3}},
                       {"mood", {PropertyType::Text, "calm"}, {"calm", "angry"}}}};
}

Level levelWithEnemy()
{
    Level level = threeBlocks();
    level.settings.classes = {enemyClass()};
    level.bodies.change({"crate"}, [](Body& body) { body.className = "enemy"; });
    return level;
}

Properties exportedProperties(const Level& level, const std::string& body)
{
    FixtureCache fixtures;
    const Layout layout = buildLayout(level, fixtures).layout;
    const auto found = std::ranges::find(layout.bodies, body, &LayoutBody::id);
    return found == layout.bodies.end() ? Properties() : found->properties;
}

} // namespace

class GroupsTest : public QObject {
    Q_OBJECT

private slots:
    void aClickTakesTheGroupAndADoubleClickEntersIt()
    {
        Driver editor(nestedBlocks());
        editor.lookAt({});
        editor.press("S");
        const std::vector<Id>& selection = editor.document().selection();
        editor.click({-4, 0});
        QVERIFY(selection == idsOf({"crate", "barrel", "door"}));
        editor.doubleClick({-4, 0});
        QVERIFY(selection == idsOf({"crate", "barrel"}));
        editor.doubleClick({-4, 0});
        QVERIFY(selection == idsOf({"crate"}));
        editor.click({0, 0});
        QVERIFY(selection == idsOf({"barrel"}));
        editor.press("Escape");
        QVERIFY(selection == idsOf({"crate", "barrel"}));
        editor.click({0, 4});
        editor.drag({4, 0}, {4, -1});
        QCOMPARE(editor.level().bodies.find({"crate"})->pose.position, Vec2({-4, -1}));
        editor.click({-7, -4});
        editor.drag({6, -3}, {4.5, -1.5});
        QVERIFY(selection == idsOf({"crate", "barrel", "door"}));
    }

    void propertiesNamesAWholeGroupAndNotItsMembers()
    {
        Driver editor(threeBlocks());
        editor.document().select(idsOf({"crate", "barrel"}));
        editor.press("Ctrl+G");
        enter(editor, "object.name", "cargo");
        QCOMPARE(editor.level().settings.groups.at(0).name, "cargo");
        QCOMPARE(shownIn(editor, "object.name"), "cargo");
        QCOMPARE(editor.level().bodies.find({"crate"})->name, "crate");
    }

    void groupsAreMadeCopiedCutAndDissolved()
    {
        Driver editor(nestedBlocks());
        editor.lookAt({});
        editor.press("S");
        const std::vector<Group>& groups = editor.level().settings.groups;
        editor.press("Ctrl+A");
        editor.press("Ctrl+G");
        QCOMPARE(groups.size(), 3U);
        QVERIFY(groups[0].parent == groups[2].id && editor.level().bodies.find({"post"})->group == groups[2].id);
        editor.press("Ctrl+Shift+G");
        QVERIFY(editor.level() == nestedBlocks());

        editor.document().select(idsOf({"crate", "barrel"}));
        editor.press("Ctrl+D");
        QVERIFY(groups.back().name == "pile.1" && groups.back().parent == Id{"yard"});
        QVERIFY(GroupTree(editor.level()).membersOf({groups.back().id}) == editor.document().selection());
        QVERIFY(readsBack(editor.level()));
        editor.press("Delete");
        QVERIFY(editor.level() == nestedBlocks());

        editor.document().select(idsOf({"crate", "barrel", "door"}));
        editor.press("Ctrl+X");
        QVERIFY(groups.empty());
        editor.press("Ctrl+Shift+V");
        QVERIFY(groups == nestedBlocks().settings.groups);
        editor.press("Ctrl+Shift+A");
        editor.cut({-6, 0}, {6, 0});
        QCOMPARE(GroupTree(editor.level()).membersOf({{"pile"}}).size(), 4U);
    }

    void aRopeFollowsItsEnds()
    {
        IdSource ids = IdSource::random();
        Level level = ropedBlocks();

        insertObjects(level, extractObjects(level, allIds(level)), ids, {.offsets = {{0, 5}, {0, 10}}});
        QCOMPARE(level.settings.groups.size(), 3U);
        QCOMPARE(level.bodies.find(level.settings.groups[1].rope->bodyA)->pose.position, Vec2({-4, 5}));
        QCOMPARE(level.bodies.find(level.settings.groups[2].rope->bodyB)->pose.position, Vec2({4, 10}));
        insertObjects(level, extractObjects(level, {{"barrel"}}), ids);
        QVERIFY(level.settings.groups.at(3).rope.value().bodyA.isEmpty());

        level = afterCut(ropedBlocks(), {{{-4, -2}, {-4, 2}}});
        const Rope rope = *level.settings.groups[0].rope;
        KERF_COMPARE_NEAR(level.bodies.find(rope.bodyA)->pose.toWorld(rope.anchorA), Vec2({-3.5, 0}), 1e-9);
        removeObjects(level, {{"door"}});
        QVERIFY(level.settings.groups.at(0).rope.value().bodyB.isEmpty());
    }

    void faultyGroupsAreMendedOrRefused()
    {
        Level level = nestedBlocks();
        level.settings.groups[0].parent = {"circle"};
        level.settings.groups.push_back({{"pile"}, "again"});
        level.settings.groups.push_back({{"empty"}, "empty"});
        put(level, "post", "nowhere");
        const LoadedLevel loaded = parseLevel(levelBytes(level).replace("circle", "pile"));
        QCOMPARE(loaded.repairs.size(), 3U);
        QVERIFY(loaded.level == nestedBlocks());

        Level base = nestedBlocks();
        base.settings.groups[1].parent = {};
        Level inside = base;
        moveToGroup(inside, {.groups = {{"yard"}}}, {"pile"});
        QVERIFY(mergeFailure(base, nestedBlocks(), inside).find("inside itself") != std::string::npos);
        Level dissolved = base;
        ungroup(dissolved, {{"pile"}});
        Level joined = base;
        put(joined, "post", "pile");
        QVERIFY(mergeFailure(base, dissolved, joined).find("needs group \"pile\"") != std::string::npos);
        Level ours = base;
        Level theirs = base;
        removeObjects(ours, {{"crate"}});
        removeObjects(theirs, {{"barrel"}});
        QCOMPARE(mergeLevels({base}, {ours}, {theirs}).settings.groups.size(), 1U);
    }

    void theOutlinerShowsGroupsAndJointsAsATree()
    {
        Level level = nestedBlocks();
        weld(level, "hinge", "door", "post");
        Driver editor(level);
        QAbstractItemView& tree = viewNamed(editor, "outliner.tree");
        const QAbstractItemModelTester tester(tree.model());
        QCOMPARE(rowOf(tree, "crate").parent(), rowOf(tree, "pile (2)"));
        QCOMPARE(rowOf(tree, "pile").parent(), rowOf(tree, "yard (3)"));
        for (const char* body : {"door", "post"})
            QCOMPARE(tree.model()->index(0, 0, rowOf(tree, body)).data().toString(), "hinge");
        clickRow(tree, rowOf(tree, "pile"));
        QVERIFY(editor.document().selection() == idsOf({"crate", "barrel"}));
        tree.setFocus();
        editor.press("F2");
        editor.type(*QApplication::focusWidget(), "heap");
        QTRY_COMPARE(findGroup(editor.level(), {"pile"})->name, "heap");

        const auto drag = [&](const char* what, const QModelIndex& onto) {
            clickRow(tree, rowOf(tree, what));
            const std::unique_ptr<QMimeData> data(tree.model()->mimeData({rowOf(tree, what)}));
            return tree.model()->dropMimeData(data.get(), Qt::MoveAction, -1, -1, onto);
        };
        QVERIFY(!drag("yard", rowOf(tree, "heap")));
        QVERIFY(drag("post", rowOf(tree, "heap")));
        QCOMPARE(editor.level().bodies.find({"post"})->group.text, "pile");
        QVERIFY(drag("heap", tree.model()->index(0, 0)));
        QVERIFY(drag("door", tree.model()->index(0, 0)));
        QCOMPARE(editor.level().settings.groups.size(), 1U);
    }

    void toolsSpareHiddenAndLockedObjects_data()
    {
        QTest::addColumn<int>("column");
        QTest::addColumn<QString>("release");
        QTest::newRow("hidden") << 1 << "edit.showAll";
        QTest::newRow("locked") << 2 << "edit.unlockAll";
    }

    void toolsSpareHiddenAndLockedObjects()
    {
        QFETCH(int, column);
        QFETCH(QString, release);
        Driver editor(nestedBlocks());
        editor.lookAt({});
        QAbstractItemView& tree = viewNamed(editor, "outliner.tree");
        const QColor shown = editor.colorAt({0.3, 0.3});
        editor.document().select({{"barrel"}});
        clickRow(tree, rowOf(tree, "pile").siblingAtColumn(column));
        QVERIFY(editor.document().selection().empty());
        QCOMPARE(editor.colorAt({0.3, 0.3}) == shown, column == 2);
        QVERIFY(readsBack(editor.level()));
        editor.cut({-6, 0.2}, {6, 0.2});
        QCOMPARE(editor.level().bodies.size(), 5U);
        editor.press("Ctrl+A");
        editor.press("Delete");
        QVERIFY(allIds(editor.level()).size() == 2 && editor.level().bodies.find({"barrel"}));
        editor.trigger(release);
        editor.press("Ctrl+A");
        QCOMPARE(editor.document().selection().size(), 2U);
    }

    void aBackgroundDoesNotCatchABox()
    {
        Driver editor(
            levelOf({blockAt("sky", {}, {12, 8}), blockAt("a", {-2, 0}, {1, 1}), blockAt("b", {2, 0}, {1, 1})}));
        editor.lookAt({}, 30);
        editor.press("S");
        const Level before = editor.level();
        editor.drag({-4, 2}, {3, -2});
        QVERIFY(editor.document().selection() == idsOf({"a", "b"}));
        editor.drag({-7, 5}, {0, -2});
        QVERIFY(editor.document().selection() == idsOf({"a"}));
        QVERIFY(editor.level() == before);
        editor.drag({-7, 5}, {7, -5});
        QCOMPARE(editor.document().selection().size(), 3U);
        editor.press("Escape");
        editor.click({-4, 2});
        editor.drag({-4, 2}, {-4, 3});
        KERF_COMPARE_NEAR(editor.level().bodies.find({"sky"})->pose.position, Vec2({0, 1}), 0.1);
    }

    void manyGroupsAreOneRangeOfTheOutliner()
    {
        std::vector<Body> bodies;
        bodies.reserve(10000);
        std::vector<Group> groups;
        for (int i = 0; i < 10000; ++i) {
            const Id group{"pair" + std::to_string(i / 2)};
            bodies.emplace_back(blockAt("block" + std::to_string(10000 + i), {i * 3.0, 0})).group = group;
            if (i % 2 == 0)
                groups.push_back({group, group.text});
        }
        Level level = levelOf(std::move(bodies));
        level.settings.groups = std::move(groups);
        Driver editor(std::move(level));
        QAbstractItemView& tree = viewNamed(editor, "outliner.tree");
        editor.trigger("edit.selectAll");
        QCOMPARE(tree.selectionModel()->selection().size(), 1);
        QCOMPARE(tree.selectionModel()->selection().first().height(), 5000);
    }

    void aClassIsDefinedUsedAndRenamed()
    {
        Driver editor(threeBlocks());
        clickOn(editor, "classes.add");
        enter(editor, "classes.name", "enemy");
        pick(editor, "fields.add", "Number");
        enter(editor, "fields.0.name", "health");
        enter(editor, "fields.0", "3");
        pick(editor, "fields.add", "Choice");
        enter(editor, "fields.1.name", "mood");
        enter(editor, "fields.1.choice.0", "calm");
        clickOn(editor, "fields.1.choice.add");
        QVERIFY(readsBack(editor.level()));

        editor.document().select({{"crate"}});
        const auto own = [&] { return editor.level().bodies.find({"crate"})->properties; };
        pick(editor, "object.class.choose", "enemy");
        QCOMPARE(shownIn(editor, "class.field.health"), "3");
        QCOMPARE(shownIn(editor, "class.field.mood"), "calm");
        QVERIFY(own().empty());
        enter(editor, "class.field.health", "7");
        pick(editor, "class.field.mood", "second");
        QVERIFY(!editor.window().findChild<QWidget*>("custom.properties.health"));

        enter(editor, "fields.1.choice.1", "angry");
        enter(editor, "fields.0.name", "lives");
        enter(editor, "classes.name", "guard");
        QCOMPARE(editor.level().bodies.find({"crate"})->className, "guard");
        QVERIFY(own().at("lives").number == 7 && own().at("mood").text == "angry");
        enter(editor, "fields.0.name", "mood");
        QCOMPARE(editor.notice(), "Each field needs a name of its own.");
        clickOn(editor, "class.field.lives.reset");
        clickOn(editor, "fields.1.choice.1.remove");
        QVERIFY(own().empty());
        QCOMPARE(exportedProperties(editor.level(), "crate").at("lives").number, 3.0);
    }

    void defaultsComeThroughLibrariesAndInstances()
    {
        Level shared = levelWithEnemy();
        shared.settings.classes.clear();
        shared.settings.library = "lib/shared.kerf";
        shared.links["lib/shared.kerf"] = {std::make_shared<const Level>(libraryFrom(levelWithEnemy()))};
        QCOMPARE(findClass(shared, "enemy")->icon, "lib/art/enemy.png");

        Level outer;
        outer.instances.put(Instance{{.id = {"camp"}}, "camp.kerf"});
        outer.links["camp.kerf"] = {std::make_shared<const Level>(shared)};
        QCOMPARE(exportedProperties(outer, "camp/crate").at("mood").text, "calm");
        outer.instances.change({"camp"}, [](Instance& instance) {
            instance.overrides[{"crate"}] = {{"mood", {PropertyType::Text, "sad"}}, {"health", {PropertyType::Flag}}};
        });
        FixtureCache fixtures;
        const std::vector<Problem> problems = checkLevel(outer, fixtures).problems;
        QCOMPARE(problems.size(), 2U);
        QVERIFY(problems[0].severity == Severity::Warning && problems[0].object == Id{"camp"});

        Level pasted;
        IdSource ids = IdSource::random();
        pasteObjects(pasted, extractObjects(shared, {{"crate"}}), ids);
        absorbLibrary(shared);
        QVERIFY(shared.settings.classes.size() == 1 && pasted.settings.classes == shared.settings.classes);
        const QByteArray wrong = levelBytes(shared).replace(R"("default": "calm")", R"("default": 1)");
        QVERIFY(errorOf([&] { parseLevel(wrong); }).find("not one of the choices") != std::string::npos);
    }

    void aMergeKeepsNoValueOfARenamedField()
    {
        Level ours = levelWithEnemy();
        renameField(ours, "enemy", "health", "lives");
        Level theirs = levelWithEnemy();
        theirs.bodies.change({"crate"}, [](Body& body) { body.properties["health"] = {PropertyType::Number}; });
        QVERIFY(mergeFailure(levelWithEnemy(), ours, theirs).find("needs the field") != std::string::npos);
    }

    void areasAndPathsAreDrawnInTheirClass()
    {
        Driver editor(levelWithEnemy());
        editor.lookAt({});
        editor.press("A");
        pick(editor, "area.class", "enemy");
        editor.drag({-5, 2}, {-1, 4});
        const auto area = editor.level().bodies.find(editor.document().selection().at(0));
        QVERIFY(isArea(*area) && area->className == "enemy");
        const QColor tint = editor.colorAt({-4.7, 2.3});
        QVERIFY(tint.red() > tint.green() + 30);

        editor.trigger("tool.path");
        for (const Vec2 point : {Vec2{-6, -1.2}, Vec2{0, -1.2}, Vec2{6, -1.4}})
            editor.click(point);
        editor.press("Return");
        const auto path = editor.level().bodies.find(editor.document().selection().at(0));
        QVERIFY(isPath(*path) && !path->enabled && path->shapes[0].filter.mask == 0);
        KERF_COMPARE_NEAR(path->pose.toWorld(path->shapes[0].chain()->points.front()), Vec2({-6, -1.2}), 0.1);
        FixtureCache fixtures;
        QVERIFY(checkLevel(editor.level(), fixtures).problems.empty());
    }

    void materialPatternAndToughnessFitASmallScreen()
    {
        Driver editor(levelWithEnemy());
        // What a title bar leaves of 1366 x 768.
        editor.window().resize(1366, 736);
        editor.trigger("view.resetLayout");
        editor.document().select({{"crate"}});
        const auto crate = [&] { return editor.level().bodies.find({"crate"}); };
        const auto areInSight = [&](const QStringList& names) {
            return std::ranges::all_of(names, [&](const QString& name) {
                const QWidget& control = editor.find(name);
                return control.isVisible() && control.visibleRegion().boundingRect() == control.rect();
            });
        };
        QTRY_VERIFY(areInSight({"material.name", "material.pattern", "material.toughness"}));
        pick(editor, "material.pattern", "Voronoi");
        enter(editor, "material.pieces", "5");
        enter(editor, "material.toughness", "77");
        QVERIFY(crate()->breakable->pieces.size() == 5 && crate()->breakable->toughness == 77);
        QTRY_VERIFY(
            areInSight({"object.name", "material.name", "material.pattern", "material.pieces", "material.toughness"}));
        editor.context().docks.show("breakable");
        QTRY_VERIFY(areInSight({"breakable.toughness", "step.pattern", "step.pieces", "step.seed"}));
        pick(editor, "material.pattern", "None");
        QVERIFY(!crate()->breakable);
    }
};

QTEST_MAIN(GroupsTest)
#include "groups_test.moc"
