#include "panels.h"

#include "window/workspace.h"

#include <kerf/level/body_geometry.h>
#include <kerf/level/joints.h>

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QToolButton>
#include <QUndoStack>

#include <numbers>

using namespace kerf;
using namespace kerf::test;

namespace {

// One object of each kind, and a joint of each type, named "joint0" and so on.
Level oneOfEach()
{
    Body cart = blockAt("cart", {1.0 / 3, 0});
    cart.pose.angle = 0.123456789;
    cart.shapes.push_back(cart.shapes.front());
    cart.shapes.back().id = {"lamp"};
    cart.shapes.back().geometry = Circle{{0, 1.5}, 0.5};
    Level level = levelOf({cart, blockAt("crate", {4, 0})});
    for (int type = 0; type < 10; ++type) {
        Joint joint{{{"joint" + std::to_string(type)}},
                    jointSettingsFor(level, {static_cast<JointType>(type), {"cart"}, {"crate"}, {2, 0}, {2, 0}}),
                    {"cart"},
                    {"crate"}};
        joint.enableLimit = hasLimit(joint.type);
        joint.enableMotor = hasMotor(joint.type);
        level.joints.put(joint);
    }
    level.markers.put(Marker{{{"start"}, "start"}});
    level.images.put(Image{{{"sky"}}, {.file = "/sky.png"}});
    level.instances.put(Instance{{{"tower"}}, "/tower.kerf"});
    return level;
}

std::vector<std::vector<Id>> everySelection(const Level& level)
{
    std::vector<std::vector<Id>> selections{{}, {{"cart"}, {"crate"}}};
    forEachKind(level, [&](const auto& objects) {
        for (const auto& object : objects)
            selections.push_back({object->id});
    });
    return selections;
}

template <class Widget>
QList<Widget*> shownControls(const Driver& editor)
{
    for (QToolButton* button : editor.find("properties").findChildren<QToolButton*>()) {
        if (button->objectName().endsWith(".header"))
            button->setChecked(true);
    }
    reach(editor, "custom.header");
    QList<Widget*> found = editor.find("properties").findChildren<Widget*>();
    found.removeIf([](const Widget* widget) { return !widget->isVisible(); });
    return found;
}

const Body& bodyIn(const Driver& editor, const char* id)
{
    return *editor.level().bodies.find({id});
}

} // namespace

class PropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void eachEntryIsOneUndoStep()
    {
        const Level start = levelOf({blockAt("crate", {0, 0})});
        Driver editor(start);
        enter(editor, "level.gravity.y", "-1,6");
        QCOMPARE(editor.level().settings.gravity.y, -1.6);
        editor.document().select({{"crate"}});
        enter(editor, "object.name", "<b>box</b>");
        enter(editor, "body.angle", "90");
        enter(editor, "surface.density", "5");
        QCOMPARE(shownIn(editor, "body.mass"), "20 kg");
        QTRY_COMPARE(shownIn(editor, "body.fixtures"), "1");
        pick(editor, "body.type", "Kinematic");
        clickOn(editor, "motion.bullet");
        clickOn(editor, "collision.sensor");
        const Body& crate = bodyIn(editor, "crate");
        QCOMPARE(crate.name, "<b>box</b>");
        QCOMPARE(crate.pose.angle, std::numbers::pi / 2);
        QVERIFY(crate.type == BodyType::Kinematic && crate.bullet && crate.shapes.front().sensor);
        QVERIFY(!editor.find<QCheckBox>("body.cuttable").isChecked());
        QCOMPARE(editor.document().undoStack().count(), 7);
        reach(editor, "body.angle").setFocus();
        for (int i = 0; i < 7; ++i)
            editor.press("Ctrl+Z");
        QVERIFY(editor.level() == start);
    }

    void savingTakesInWhatWasJustTyped()
    {
        Driver editor(levelOf({}));
        editor.saveAs(editor.path("level.kerf"));
        QWidget& field = reach(editor, "level.class");
        field.setFocus();
        QTest::keyClicks(&field, "castle");
        editor.press("Ctrl+S");
        QCOMPARE(editor.level().settings.className, "castle");
        QVERIFY(!editor.document().isModified());
    }

    void typingOutlastsASourceThatChanges()
    {
        Driver editor(oneOfEach());
        QWidget& field = reach(editor, "level.class");
        field.setFocus();
        QTest::keyClicks(&field, "cas");
        editor.document().reloadLinks();
        QTest::keyClicks(&field, "tle\r");
        QCOMPARE(editor.level().settings.className, "castle");
    }

    void typingAfterAClickReplacesANumberButNotAName()
    {
        Driver editor(threeBlocks());
        editor.document().select({{"crate"}});
        for (const QString control : {"surface.density", "object.name"}) {
            QWidget& field = reach(editor, control);
            const QPoint behindText = field.mapTo(field.window(), QPoint(field.width() - 50, field.height() / 2));
            QTest::mouseClick(field.window()->windowHandle(), Qt::LeftButton, {}, behindText);
            QTest::keyClicks(&field, "50\r");
        }
        QCOMPARE(bodyIn(editor, "crate").shapes.front().material.density, 50.0);
        QCOMPARE(bodyIn(editor, "crate").name, "crate50");
    }

    void typingGoesWithItsField()
    {
        Driver editor(oneOfEach());
        const Level start = editor.document().level();
        pick(editor, "custom.properties.add", "Text");
        QTest::keyClicks(QApplication::focusWidget(), "motto");
        clickOn(editor, "custom.properties.property.remove");
        QVERIFY(editor.level() == start);

        editor.document().select({{"joint0"}});
        clickOn(editor, "motor.enabled");
        const Level stopped = editor.document().level();
        clickOn(editor, "motor.enabled");
        QWidget& speed = reach(editor, "motor.spin");
        speed.setFocus();
        QTest::keyClicks(&speed, "7");
        editor.trigger("edit.undo");
        QVERIFY(editor.level() == stopped && editor.document().undoStack().canRedo());
    }

    void theCanvasFollowsATypedPosition()
    {
        Driver editor(threeBlocks());
        editor.document().select({{"door"}});
        enter(editor, "body.position.y", "1");
        QCoreApplication::processEvents();
        QCOMPARE(editor.context().canvas.view().center, Vec2());
        enter(editor, "body.position.y", "300");
        QTRY_VERIFY(editor.context().canvas.view().visible().contains({4, 300}));
    }

    void aVeryLongListOfPropertiesIsCutShort()
    {
        Level level;
        for (int i = 0; i < 5000; ++i)
            level.settings.properties["key" + std::to_string(i)] = {PropertyType::Flag};
        Driver editor(level);
        QCOMPARE(shownIn(editor, "custom.properties.unlisted"), "Not listed here: 4800 more.");
        pick(editor, "custom.properties.add", "Number");
        enter(editor, "custom.properties.property", "3");
        QCOMPARE(editor.level().settings.properties.at("property").number, 3.0);
        QCOMPARE(editor.level().settings.properties.size(), 5001U);
    }

    void mixedValuesStayUntilTheyAreSet()
    {
        Driver editor(oneOfEach());
        editor.document().select({{"cart"}});
        clickOn(editor, "motion.bullet");
        editor.document().select({{"cart"}, {"crate"}});
        QCOMPARE(shownIn(editor, "body.position.x"), "Mixed");
        QCOMPARE(shownIn(editor, "body.position.y"), "0");
        QCOMPARE(editor.find<QCheckBox>("motion.bullet").checkState(), Qt::PartiallyChecked);
        enter(editor, "body.position.y", "3");
        reach(editor, "body.position.x").setFocus();
        editor.press("Shift+Up");
        clickOn(editor, "motion.bullet");
        enter(editor, "object.name", "box");
        QVERIFY(bodyIn(editor, "crate").pose.position == Vec2({5, 3}));
        QVERIFY(distance(bodyIn(editor, "cart").pose.position, {4.0 / 3, 3}) < 1e-8);
        QVERIFY(bodyIn(editor, "crate").bullet && bodyIn(editor, "cart").bullet);
        QCOMPARE(bodyIn(editor, "crate").name, "box.2");
    }

    void walkingThroughTheFieldsChangesNothing()
    {
        Driver editor(oneOfEach());
        for (const std::vector<Id>& selection : everySelection(editor.level())) {
            editor.document().select(selection);
            for (QLineEdit* field : shownControls<QLineEdit>(editor)) {
                field->setFocus();
                QTest::keyClick(field, Qt::Key_Return);
            }
        }
        editor.document().select({{"cart"}});
        QWidget& angle = reach(editor, "body.angle");
        angle.setFocus();
        QTest::keyClicks(&angle, "7");
        editor.press("Escape");
        enter(editor, "body.position.x", "fast");
        QCOMPARE(editor.notice(), "“fast” is not a number.");
        QTest::keyClicks(&angle, "7");
        editor.document().select({{"crate"}});
        editor.press("Tab");
        QCOMPARE(editor.document().undoStack().count(), 0);
    }

    void noEntryMakesAFileThatCannotBeRead()
    {
        Driver editor(oneOfEach());
        for (const std::vector<Id>& selection : everySelection(editor.level())) {
            editor.document().select(selection);
            for (QLineEdit* field : shownControls<QLineEdit>(editor)) {
                for (const char* entry : {"1e300", "-1e300"}) {
                    editor.type(*field, entry);
                    QVERIFY2(readsBack(editor.level()), qPrintable(field->objectName()));
                    editor.document().undoStack().undo();
                }
            }
        }
    }

    void oneShapeCanDiffer()
    {
        Driver editor(oneOfEach());
        editor.document().select({{"cart"}});
        pick(editor, "shape.choice", "Circle 2");
        pick(editor, "material.name", "glass");
        enter(editor, "shape.class", "lamp");
        const std::vector<Shape> shapes = bodyIn(editor, "cart").shapes;
        QVERIFY(shapes[0].material == Material() && shapes[0].className.empty());
        QVERIFY(shapes[1].material.name == "glass" && shapes[1].className == "lamp");
        enter(editor, "surface.friction", "0.9");
        QCOMPARE(shownIn(editor, "material.name"), "Custom");
        QCOMPARE(shownIn(editor, "surface.toughness"), "4");
        pick(editor, "shape.choice", "All 2 shapes");
        QCOMPARE(shownIn(editor, "surface.friction"), "Mixed");
    }

    void editsAJoint()
    {
        Driver editor(oneOfEach());
        const auto hinge = [&] { return *editor.level().joints.find({"joint0"}); };
        editor.document().select({{"joint0"}});
        enter(editor, "limit.lowerAngle", "90");
        QCOMPARE(hinge().upperLimit, std::numbers::pi / 2);
        enter(editor, "motor.spin", "-180");
        QCOMPARE(hinge().motorSpeed, -std::numbers::pi);
        pick(editor, "joint.bodyB", "cart");
        QCOMPARE(editor.notice(), "A joint needs two different bodies.");
        QCOMPARE(shownIn(editor, "joint.bodyB"), "crate");
        pick(editor, "joint.type", "Wheel");
        enter(editor, "spring.frequency", "3");
        QVERIFY(hinge().type == JointType::Wheel && hinge().frequency == 3);
        QVERIFY(readsBack(editor.level()));
    }

    void couplesAGear()
    {
        Driver editor(levelOf({blockAt("cog", {0, 0}), blockAt("rack", {4, 0})}));
        editor.press("J");
        editor.click({0, 0});
        editor.press("Shift+P");
        editor.click({4, 0});
        editor.press("Shift+D");
        editor.drag({0.5, 0.5}, {4.5, 0.5});
        pick(editor, "joint.type", "Gear");
        QTRY_COMPARE(shownIn(editor, "problems.count"), "1 problem");
        pick(editor, "joint.joint1", "revolute");
        pick(editor, "joint.joint2", "prismatic");
        QTRY_COMPARE(shownIn(editor, "problems.count"), "No problems");
        QVERIFY(readsBack(editor.level()));
    }

    void tabFollowsTheRows()
    {
        Driver editor(levelOf({}));
        for (const char* name : {"b", "a"}) {
            pick(editor, "custom.properties.add", "Text");
            enter(editor, "custom.properties.property.name", name);
        }
        reach(editor, "level.class.choose").setFocus();
        QStringList visited;
        for (int i = 0; i < 8; ++i) {
            editor.press("Tab");
            visited << QApplication::focusWidget()->objectName().remove("custom.").remove("properties.");
        }
        QCOMPARE(visited.join(' '), "header b.name b b.remove a.name a a.remove add");
        editor.press("Escape");
        QVERIFY(editor.context().canvas.hasFocus());
    }

    void customPropertiesOfEveryType()
    {
        Driver editor(oneOfEach());
        editor.saveAs(editor.path("level.kerf"));
        editor.document().select({{"crate"}});
        const auto add = [&](const QString& type, const QString& name) {
            pick(editor, "custom.properties.add", type);
            enter(editor, "custom.properties.property.name", name);
            return "custom.properties." + name;
        };
        enter(editor, add("Number", "health"), "0.00001");
        enter(editor, add("Text", "say"), "%1 <i>");
        clickOn(editor, add("Flag", "heavy"));
        enter(editor, add("Color", "tint"), "FF880080");
        enter(editor, add("File", "sound"), editor.path("sounds/crash.ogg"));
        pick(editor, add("Reference to an Object", "target"), "start");
        add("Text", "say");
        QCOMPARE(editor.notice(), "Each property needs a name of its own.");
        clickOn(editor, "custom.properties.property.remove");
        using enum PropertyType;
        const Properties expected{{"health", {Number, "", 0.00001}},     {"say", {Text, "%1 <i>"}},
                                  {"heavy", {Flag, "", 0, true}},        {"tint", {Color, "#ff880080"}},
                                  {"sound", {File, "sounds/crash.ogg"}}, {"target", {Reference, "start"}}};
        QVERIFY(bodyIn(editor, "crate").properties == expected);
        QVERIFY(readsBack(editor.level()));

        editor.document().select({{"crate"}, {"start"}});
        QCOMPARE(shownIn(editor, "custom.properties.health"), "Mixed");
        enter(editor, "custom.properties.health", "3");
        QVERIFY(editor.level().markers.find({"start"})->properties == Properties({{"health", {Number, "", 3}}}));
    }

    void fitsItsPanelInBothLanguages()
    {
        Driver editor(oneOfEach());
        for (const char* language : {"en", "zh_CN"}) {
            editor.workspace().setLanguage(language);
            for (const std::vector<Id>& selection : everySelection(editor.level())) {
                editor.document().select(selection);
                const QScrollArea* area = shownControls<QScrollArea>(editor).first();
                QVERIFY(area->widget()->minimumSizeHint().width() <= area->viewport()->width());
                for (const QLabel* label : shownControls<QLabel>(editor))
                    QVERIFY2(label->minimumSizeHint().width() <= label->width(), qPrintable(label->text()));
            }
        }
    }
};

QTEST_MAIN(PropertiesTest)
#include "properties_test.moc"
