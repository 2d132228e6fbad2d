#include "driver.h"
#include "panels.h"

#include <kerf/formats/level_file.h>
#include <kerf/level/check.h>
#include <kerf/level/paths.h>
#include <kerf/level/play/simulation.h>

#include <QComboBox>
#include <QDir>
#include <QSpinBox>

#include <numbers>
#include <set>

using namespace kerf;
using namespace kerf::test;

namespace {

void drawGround(Driver& editor)
{
    editor.press("R");
    auto& outcome = editor.find<QComboBox>("rectangle.outcome");
    outcome.setCurrentText("A static body");
    editor.drag({-9, -2}, {-3, 0});
    editor.drag({3, -2}, {9, 0});
    outcome.setCurrentText("A dynamic body");
    editor.press("L");
    editor.click({-3, -2});
    editor.click({0, -3});
    editor.doubleClick({3, -2});
}

void repeat(Driver& editor, int columns, int rows)
{
    editor.answer([=](QDialog& dialog) {
        dialog.findChild<QDoubleSpinBox*>("repeat.columns")->setValue(columns);
        dialog.findChild<QDoubleSpinBox*>("repeat.rows")->setValue(rows);
        dialog.accept();
    });
    editor.press("Ctrl+Shift+D");
}

void buildTower(Driver& editor)
{
    editor.press("R");
    editor.drag({6, 0.06}, {7, 1});
    repeat(editor, 1, 3);
    editor.press("P");
    for (const Vec2 point : Ring{{6.04, 3.04}, {7.04, 2.96}, {6.5, 4}, {6, 3}})
        editor.click(point);
}

void hangBridge(Driver& editor)
{
    editor.press("R");
    editor.drag({-3, 0}, {-2, -0.3});
    repeat(editor, 6, 1);
    editor.press("J");
    for (int x = -3; x <= 3; ++x)
        editor.click({x * 1.0, -0.15});
}

void buildCart(Driver& editor)
{
    editor.press("R");
    editor.drag({-8, 0.3}, {-5, 1.2});
    for (const double x : {-7.5, -5.5}) {
        editor.press("C");
        editor.drag({x, 0.5}, {x, 0.04});
        editor.press("W");
        editor.click({x, 0.5});
    }
}

/// Counts what it does. A key, a click and a drag are one gesture each, so a choice from a list is two.
class Hand {
public:
    explicit Hand(Driver& editor) : m_editor(editor) {}

    int gestures() const { return m_gestures; }

    void press(const QString& keys)
    {
        ++m_gestures;
        m_editor.press(keys);
    }

    void choose(const QString& list, const QString& entry)
    {
        m_gestures += 2;
        pick(m_editor, list, entry);
    }

    void drag(const std::vector<Vec2>& way)
    {
        ++m_gestures;
        m_editor.pressAt(way.front());
        for (const Vec2 point : way)
            m_editor.moveTo(point);
        m_editor.releaseAt(way.back());
    }

private:
    Driver& m_editor;
    int m_gestures = 0;
};

// From the edge of a gorge outward: level at y = -3 for 5 m, and then over a knoll.
std::vector<Vec2> skyline(double side)
{
    std::vector<Vec2> way;
    for (int step = 0; step <= 40; ++step) {
        const double knoll = 1 - std::cos(std::max(step - 20, 0) * std::numbers::pi / 14);
        way.push_back({side * (2 + step * 0.25), -3 + 0.6 * knoll});
    }
    return way;
}

void buildGorgeWithTower(Hand& hand)
{
    hand.press("D");
    hand.choose("freehand.material", "earth");
    hand.drag(skyline(-1));
    hand.drag(skyline(1));

    hand.press("R");
    double floor = -3;
    for (const auto& [material, storeys] : {std::pair{"stone", 1}, {"wood", 2}, {"glass", 1}}) {
        hand.choose("rectangle.material", material);
        for (int storey = 0; storey < storeys; ++storey, floor += 2) {
            hand.drag({{3.2, floor}, {4, floor + 1.4}});
            hand.drag({{5, floor}, {5.8, floor + 1.4}});
            hand.drag({{3.2, floor + 1.4}, {5.8, floor + 2}});
        }
    }

    hand.press("U");
    hand.choose("rope.kind", "Bridge");
    hand.choose("rope.material", "wood");
    hand.drag({{-2.1, -3.1}, {2.1, -3.1}});
}

} // namespace

class WholeLevelTest : public QObject {
    Q_OBJECT

private slots:
    void buildsALevelFromNothingAndFindsItEqual()
    {
        Driver editor;
        editor.press("Ctrl+N");
        editor.lookAt({0, 0});
        editor.trigger("snap.vertices");
        editor.trigger("snap.edges");
        drawGround(editor);
        buildTower(editor);
        hangBridge(editor);
        buildCart(editor);
        const Level built = editor.level();
        QCOMPARE(built.bodies.size(), 16U);
        QCOMPARE(built.joints.size(), 9U);

        editor.saveAs(editor.path("built.kerf"));
        editor.restart({editor.path("built.kerf")});
        QVERIFY(editor.level() == built);
        QVERIFY(!editor.document().isModified());

        const Layout start = checkLevel(editor.level(), editor.document().fixtures()).layout;
        const auto end = simulate(start, {3});
        QCOMPARE(end.bodies.size(), 16U);
        for (size_t i = 0; i < end.bodies.size(); ++i)
            QVERIFY2(distance(end.bodies[i].pose.position, start.bodies[i].pose.position) < 0.4,
                     end.bodies[i].name.c_str());
    }

    void buildsHillsATowerAndABridgeInFortyGestures()
    {
        Driver editor;
        Hand hand(editor);
        hand.press("Ctrl+N");
        editor.lookAt({0, 0}, 30);
        buildGorgeWithTower(hand);
        QVERIFY2(hand.gestures() <= 40, qPrintable(QString::number(hand.gestures())));

        const Level& level = editor.level();
        QCOMPARE(level.settings.groups.size(), 1U);
        const Rope bridge = level.settings.groups.front().rope.value();
        QVERIFY(bridge.kind == RopeKind::Bridge && bridge.bodyA != bridge.bodyB);
        QCOMPARE(level.joints.size(), static_cast<size_t>(bridge.links) + 1);
        const auto checked = checkLevel(level, editor.document().fixtures());
        QVERIFY(checked.problems.empty());
        for (const Id& id : {bridge.bodyA, bridge.bodyB}) {
            const auto hill = level.bodies.find(id);
            QVERIFY(hill && hill->type == BodyType::Static && !hill->shapes.front().curves.empty());
            const LayoutBody& built = *std::ranges::find(checked.layout.bodies, id.text, &Tags::id);
            QVERIFY(std::ranges::any_of(
                built.strips, [](const Strip& strip) { return strip.file.find("earth-top") != std::string::npos; }));
        }
        std::map<std::string, int> blocks;
        for (const auto& body : level.bodies) {
            if (body->type == BodyType::Dynamic && body->breakable)
                ++blocks[body->shapes.front().material.name];
        }
        QCOMPARE(blocks, (std::map<std::string, int>{{"glass", 3}, {"stone", 3}, {"wood", 6}}));

        const auto end = simulate(checked.layout, {5});
        QCOMPARE(end.bodies.size(), checked.layout.bodies.size());
        for (size_t i = 0; i < end.bodies.size(); ++i)
            QVERIFY2(distance(end.bodies[i].pose.position, checked.layout.bodies[i].pose.position) < 0.3,
                     end.bodies[i].name.c_str());
    }

    void eachSampleTakesItsArtAlongWhenItIsSaved()
    {
        Driver editor;
        for (const QFileInfo& sample : QDir("resources/samples").entryInfoList({"*.kerf"})) {
            editor.trigger("file.sample." + sample.baseName());
            const QString folder = editor.path(sample.baseName());
            QVERIFY(QDir().mkdir(folder));
            editor.saveAs(folder + "/mine.kerf");
            const QString moved = editor.path("moved-" + sample.baseName());
            editor.press("Ctrl+N");
            QVERIFY(QDir().rename(folder, moved));
            Layout layout = checkLevel(loadLevel(moved + "/mine.kerf").level, editor.document().fixtures()).layout;
            std::set<std::string> files;
            rewritePaths(layout, [&](const std::string& stored) { return *files.insert(stored).first; });
            QVERIFY(files.size() > 5);
            for (const std::string& file : files)
                QVERIFY2(!file.starts_with("..") && QFile::exists(moved + '/' + file.c_str()), file.c_str());
        }
    }
};

QTEST_MAIN(WholeLevelTest)
#include "whole_level_test.moc"
