#include "screenshots/scenes.h"

#include "editor/driver.h"
#include "editor/inspecting.h"
#include "editor/panels.h"
#include "player.h"
#include "tutorial/tutorial.h"
#include "window/workspace.h"

#include <QAbstractButton>
#include <QTabBar>

namespace kerf::test {
namespace {

// Lets previews and panels catch up first.
QImage pictureOf(QWidget& widget, QRect area = {0, 0, -1, -1})
{
    QTest::qWait(300);
    return widget.grab(area).toImage();
}

QImage canvasAndInspector(Driver& editor)
{
    QMainWindow& window = editor.window();
    const QRect canvas(editor.context().canvas.mapTo(&window, QPoint()), editor.context().canvas.size());
    return pictureOf(window, canvas | editor.find("inspector").geometry());
}

void inspectWorkedExample(Driver& editor)
{
    openInspector(editor);
    editor.lookAt({0, 0.6}, 39);
    editor.drag({-5.25, 1.5}, {5.25, -1.5});
    editor.moveTo({0, 5});
}

// Leaves the play test paused.
void playSteps(Driver& editor, int steps)
{
    const Player& player = *editor.context().owner.findChild<Player*>();
    for (int step = 0; step < steps; ++step)
        editor.press("F6");
    while (!player.isIdle())
        QTest::qWait(10);
}

QImage knife(Driver& editor)
{
    QTest::qWait(100);
    editor.lookAt({2.4, 4.2}, 30.5);
    editor.drag({-5.25, 1.5}, {5.25, -1.5});
    editor.moveTo({-3, 6});
    // Until the status bar has its count of problems.
    QTest::qWait(1000);
    return pictureOf(editor.window());
}

QImage collapse(Driver& editor)
{
    editor.trigger("file.sample.slingshot");
    playSteps(editor, 1);
    editor.press("F3");
    editor.lookAt({0.4, 5.4}, 33);
    editor.context().owner.findChild<Player*>()->act(LaunchAction{"bird.1", {21, 4}});
    playSteps(editor, 72);
    return pictureOf(editor.window());
}

QImage determinantStep(Driver& editor)
{
    inspectWorkedExample(editor);
    goToStep(editor, 6);
    return canvasAndInspector(editor);
}

QImage slotStep(Driver& editor)
{
    inspectWorkedExample(editor);
    goToStep(editor, 20);
    return canvasAndInspector(editor);
}

QImage beforeAndAfter(Driver& editor)
{
    inspectWorkedExample(editor);
    editor.lookAt({-3, 0.6}, 39);
    editor.trigger("inspector.collected");
    return pictureOf(editor.context().canvas);
}

QImage boundaryWalk(Driver& editor)
{
    openInspector(editor);
    editor.lookAt({8.5, -0.8}, 58);
    editor.drag({4.6, -0.4}, {12.4, -0.8});
    goToStep(editor, 26);
    editor.find<QTabBar>("inspector.plots").setCurrentIndex(1);
    return canvasAndInspector(editor);
}

QImage areaHistogram(Driver& editor)
{
    editor.trigger("file.sample.castle");
    openInspector(editor);
    auto& plots = editor.find<QTabBar>("inspector.plots");
    plots.setCurrentIndex(2);
    return pictureOf(*plots.parentWidget());
}

QImage polygonCheck(Driver& editor)
{
    editor.trigger("polygon.check");
    editor.find<QAbstractButton>("polygon.example").click();
    return pictureOf(editor.find("polygon.dialog"));
}

QImage bridgeAndCart(Driver& editor)
{
    std::vector<Body> bodies{blockAt("west bank", {-6, -1.4}, {6, 3}), blockAt("east bank", {6, -1.4}, {6, 3})};
    for (Body& bank : bodies)
        bank.type = BodyType::Static;
    for (int i = 0; i < 5; ++i)
        bodies.push_back(blockAt("plank." + std::to_string(i + 1), {i * 1.2 - 2.4, 0}, {1.16, 0.2}));
    bodies.push_back(blockAt("cart", {-6, 1.1}, {3.6, 0.8}));
    for (const double x : {-7.2, -4.8}) {
        bodies.push_back(blockAt(x < -6 ? "rear wheel" : "front wheel", {x, 0.6}));
        bodies.back().shapes.front().geometry = Circle{{}, 0.5};
    }
    bodies.push_back(blockAt("gate", {5, 1.8}, {0.3, 3.2}));
    bodies.push_back(blockAt("lamp", {1, 3}, {0.8, 0.8}));
    editor.document().reset(levelOf(bodies));
    editor.lookAt({0, 1});
    editor.press("W");
    clickOn(editor, "joint.motor");
    editor.click({-7.2, 0.9});
    editor.click({-4.8, 0.9});
    editor.press("Shift+D");
    editor.drag({1, 3.3}, {0, 5.4});
    editor.press("J");
    for (int i = 0; i <= 5; ++i)
        editor.click({i * 1.2 - 3, 0});
    editor.click({5, 0.2});
    editor.press("S");
    enter(editor, "object.name", "gate hinge");
    clickOn(editor, "limit.enabled");
    editor.moveTo({8, 5});
    return pictureOf(editor.window());
}

QImage playTest(Driver& editor)
{
    editor.trigger("file.sample.castle");
    editor.press("F6");
    editor.lookAt({-4, 8.6}, 32);
    editor.press("B");
    editor.drag({-17, 4}, {-8, 4.8});
    playSteps(editor, 75);
    editor.pressAt({-14, 8});
    editor.moveTo({-8, 9});
    return pictureOf(editor.window());
}

void buildTutorialTower(Tutorial& tutorial)
{
    tutorial.importSprite();
    tutorial.giveMaterial();
    tutorial.drawTower();
}

void tuneTutorialTower(Tutorial& tutorial)
{
    buildTutorialTower(tutorial);
    tutorial.recordShot();
    tutorial.select("box");
    tutorial.setToughness("20");
    tutorial.select("crate");
    tutorial.setToughness("1");
    tutorial.bodyCount();
}

QImage pictureWithoutNotice(Driver& editor)
{
    while (!editor.notice().isEmpty())
        QTest::qWait(100);
    return pictureOf(editor.window());
}

// The steps go by their English labels.
void followInEnglish(Tutorial& tutorial, void (*steps)(Tutorial&), Driver& editor)
{
    const QString language = editor.workspace().language();
    editor.workspace().setLanguage("en");
    steps(tutorial);
    editor.workspace().setLanguage(language);
}

QImage tutorialTower(Driver& editor)
{
    Tutorial tutorial(editor);
    followInEnglish(tutorial, buildTutorialTower, editor);
    return pictureWithoutNotice(editor);
}

QImage tutorialPlay(Driver& editor)
{
    Tutorial tutorial(editor);
    followInEnglish(tutorial, tuneTutorialTower, editor);
    // A change of language makes the window anew, which ends the play test.
    QTest::qWait(300);
    Player& player = *editor.context().owner.findChild<Player*>();
    player.playShot(editor.level().settings.shots.front().name);
    player.seek(300);
    editor.document().select({editor.level().bodies.ordered().front()->id});
    while (!player.isIdle())
        QTest::qWait(10);
    return pictureWithoutNotice(editor);
}

QImage tutorialPage(Driver& editor)
{
    Tutorial tutorial(editor);
    tuneTutorialTower(tutorial);
    return tutorial.playPage();
}

QImage tutorialGame(Driver& editor)
{
    Tutorial tutorial(editor);
    tuneTutorialTower(tutorial);
    editor.trigger("play.stop");
    return tutorial.playGame().copy(0, 160, 800, 420);
}

} // namespace

const std::vector<Scene>& scenes()
{
    static const std::vector<Scene> all{
        {"knife", knife},
        {"collapse", collapse},
        {"inspector-determinant", determinantStep},
        {"inspector-slots", slotStep},
        {"inspector-before-after", beforeAndAfter},
        {"inspector-walk", boundaryWalk},
        {"inspector-areas", areaHistogram},
        {"check-polygon", polygonCheck},
        {"joints", bridgeAndCart},
        {"play-test", playTest},
        {"tutorial-tower", tutorialTower},
        {"tutorial-play", tutorialPlay},
        {"tutorial-page", tutorialPage},
        {"tutorial-game", tutorialGame},
    };
    return all;
}

} // namespace kerf::test
