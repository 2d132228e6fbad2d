#include "panels.h"

#include "project_scan.h"
#include "window/docks.h"
#include "window/workspace.h"

#include <kerf/formats/files.h>
#include <kerf/formats/level_file.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/edit/resting.h>
#include <kerf/level/to_layout.h>

#include <QAbstractItemView>
#include <QComboBox>
#include <QDir>
#include <QLineEdit>
#include <QUndoStack>

using namespace kerf;
using namespace kerf::test;

namespace {

void writeImage(const QString& path, QColor color)
{
    QImage image(64, 32, QImage::Format_RGB32);
    image.fill(color);
    QDir().mkpath(folderOf(path));
    QVERIFY(image.save(path));
}

// Ground with its top at y = 0, in a folder with a level, an image and a broken level.
QAbstractItemView& openProject(Driver& editor)
{
    writeImage(editor.path("game/art/moss.png"), Qt::green);
    writeFile(editor.path("game/hut.kerf"), levelBytes(levelOf({blockAt("hut", {10, 10})})));
    writeFile(editor.path("game/torn.kerf"), "{");
    Level level = levelOf({blockAt("ground", {0, -1}, {21, 2})});
    level.bodies.change({"ground"}, [](Body& body) { body.type = BodyType::Static; });
    level.settings.classes.push_back({.name = "coin"});
    writeFile(editor.path("game/level.kerf"), levelBytes(level));
    editor.open(editor.path("game/level.kerf"));
    QAbstractItemView& list = viewNamed(editor, "palette.items");
    editor.lookAt({0, 3}, 25);
    editor.press("S");
    if (!QTest::qWaitFor([&] { return rowOf(list, "moss").isValid(); }))
        qFatal("The folder was not scanned");
    return list;
}

void sendMouse(QAbstractItemView& list, QEvent::Type type, QPointF global, Qt::KeyboardModifiers modifiers = {})
{
    QMouseEvent event(type, list.viewport()->mapFromGlobal(global), global,
                      type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, modifiers);
    QCoreApplication::sendEvent(list.viewport(), &event);
    QCoreApplication::processEvents();
}

// Returns where the pointer is, with its button still down.
QPointF carry(const Driver& editor, QAbstractItemView& list, const QString& item, Vec2 to)
{
    list.scrollTo(rowOf(list, item));
    const Canvas& canvas = editor.context().canvas;
    const QPointF end = canvas.viewport()->mapToGlobal(canvas.view().toScreen(to));
    sendMouse(list, QEvent::MouseButtonPress,
              list.viewport()->mapToGlobal(list.visualRect(rowOf(list, item)).center()));
    sendMouse(list, QEvent::MouseMove, end);
    return end;
}

void dragOut(const Driver& editor, QAbstractItemView& list, const QString& item, Vec2 to,
             Qt::KeyboardModifiers modifiers = {})
{
    sendMouse(list, QEvent::MouseButtonRelease, carry(editor, list, item, to), modifiers);
}

const Body& newestBody(const Driver& editor)
{
    return *editor.level().bodies.ordered().back();
}

bool showsColor(QAbstractItemView& list, const QString& item, QColor color)
{
    list.scrollTo(rowOf(list, item));
    const QRect cell = list.visualRect(rowOf(list, item));
    return list.viewport()->grab().toImage().pixelColor(cell.center().x(), cell.top() + 27) == color;
}

PlacedBody placed(Body body)
{
    const Pose pose = body.pose;
    return {std::make_shared<const Body>(std::move(body)), pose};
}

} // namespace

class PaletteTest : public QObject {
    Q_OBJECT

private slots:
    void aTowerIsOneDragOrClickForEachBlock()
    {
        Driver editor(Level{});
        QAbstractItemView& list = openProject(editor);
        const QColor sky = editor.colorAt({3.2, 0.3});
        const QPointF end = carry(editor, list, "wood", {3, 5});
        QVERIFY(editor.colorAt({3.2, 0.3}) != sky);
        sendMouse(list, QEvent::MouseButtonRelease, end);
        QCOMPARE(newestBody(editor).pose.position, Vec2({3, 0.5}));
        QVERIFY(newestBody(editor).breakable && newestBody(editor).shapes[0].material.name == "wood");
        QCOMPARE(editor.chosenTool(), "select");
        dragOut(editor, list, "stone", {3.12, 1.2});
        QCOMPARE(newestBody(editor).pose.position, Vec2({3, 1.5}));

        clickRow(list, rowOf(list, "glass"));
        editor.click({3, 2.4});
        const std::vector<Piece> first = newestBody(editor).breakable->pieces;
        editor.click({3, 2.4});
        QCOMPARE(newestBody(editor).pose.position, Vec2({3, 3.5}));
        QVERIFY(newestBody(editor).breakable->pieces != first);
        enter(editor, "stamp.width", "3");
        editor.moveTo({-3, 4});
        editor.press("Z");
        editor.click({-3, 4});
        QCOMPARE(newestBody(editor).pose.position, Vec2({-3, 1.5}));
        editor.click({-7, 4}, Qt::ShiftModifier);
        QCOMPARE(newestBody(editor).pose.position, Vec2({-7, 4}));
        QCOMPARE(editor.document().undoStack().count(), 6);
        QVERIFY(buildLayout(editor.level(), editor.document().fixtures()).problems.empty());

        const QPointF abandoned = carry(editor, list, "wood", {7, 5});
        editor.press("Escape");
        sendMouse(list, QEvent::MouseButtonRelease, abandoned);
        QCOMPARE(editor.document().undoStack().count(), 6);
    }

    void levelsImagesAndClassesAreStampedToo()
    {
        Driver editor(Level{});
        QAbstractItemView& list = openProject(editor);
        dragOut(editor, list, "hut", {-5, 4});
        QCOMPARE((*editor.level().instances.begin())->source, "hut.kerf");
        QCOMPARE((*editor.level().instances.begin())->pose.position, Vec2({-15, -9}));
        dragOut(editor, list, "coin", {-5.6, 6});
        QCOMPARE((*editor.level().markers.begin())->className, "coin");
        QCOMPARE((*editor.level().markers.begin())->pose.position, Vec2({-5.6, 2}));
        dragOut(editor, list, "moss", {5, 4});
        QCOMPARE((*editor.level().images.begin())->file, "art/moss.png");
        QCOMPARE((*editor.level().images.begin())->pose.position, Vec2({5, 0.5}));
        dragOut(editor, list, "torn", {0, 4});
        QVERIFY(editor.notice().contains("torn.kerf"));
        QCOMPARE(editor.document().undoStack().count(), 3);
    }

    void aBodyTakesAMaterialOrAnImageThatIsDroppedOnIt()
    {
        Driver editor(Level{});
        QAbstractItemView& list = openProject(editor);
        dragOut(editor, list, "ice", {2, -1});
        QCOMPARE(newestBody(editor).shapes[0].material.name, "ice");
        dragOut(editor, list, "moss", {2, -1});
        QCOMPARE(newestBody(editor).texture->file, "art/moss.png");
        writeImage(editor.path("rust.png"), Qt::red);
        QVERIFY(editor.drop({editor.path("rust.png")}, {2, -1}));
        QTRY_COMPARE(newestBody(editor).texture->file, "../rust.png");
        QCOMPARE(editor.level().bodies.size(), 1U);
    }

    void theListIsFilteredAndFollowsTheDisk()
    {
        Driver editor(Level{});
        QAbstractItemView& list = openProject(editor);
        QVERIFY(!rowOf(list, "level").isValid());
        QTRY_VERIFY(showsColor(list, "moss", Qt::green));
        writeImage(editor.path("game/art/moss.png"), Qt::blue);
        writeImage(editor.path("game/art/fern.png"), Qt::red);
        QTRY_VERIFY(rowOf(list, "fern").isValid() && showsColor(list, "moss", Qt::blue));
        pick(editor, "palette.kind", "Levels");
        QCOMPARE(list.model()->rowCount(), 2);
        pick(editor, "palette.kind", "All");
        enter(editor, "palette.filter", "ART/ fe");
        QCOMPARE(list.model()->rowCount(), 1);
        QCOMPARE(editor.chosenTool(), "stamp");
    }

    void theImagesThatKerfMakesAreNotListed()
    {
        Driver editor(Level{});
        QAbstractItemView& list = openProject(editor);
        const ProjectScan before = scanProject(editor.path("game"), {});
        dragOut(editor, list, "wood", {3, 5});
        QVERIFY(!QDir(editor.path("game/kerf-images")).isEmpty());
        QCOMPARE(scanProject(editor.path("game"), {}), before);
    }

    void presetsAreShownTranslatedAndStoredAsTheyAre()
    {
        Driver editor(Level{});
        editor.workspace().setLanguage("zh_CN");
        dragOut(editor, openProject(editor), "木材", {3, 5});
        QCOMPARE(newestBody(editor).shapes[0].material.name, "wood");
        QCOMPARE(shownIn(editor, "material.name"), "木材");
        QVERIFY(rowOf(viewNamed(editor, "materials.list"), "木材").isValid());
        for (const char* word : {"玻璃", "glass"}) {
            editor.find<QLineEdit>("palette.filter").setText(word);
            QCOMPARE(viewNamed(editor, "palette.items").model()->rowCount(), 1);
        }
    }

    void afterAListIsClickedTheKeysGoToTheCanvas()
    {
        Driver editor(threeBlocks());
        const auto chooseWood = [&](const QString& control) {
            auto& box = static_cast<QComboBox&>(reach(editor, control));
            QTest::mouseClick(&box, Qt::LeftButton);
            box.view()->setCurrentIndex(rowOf(*box.view(), "wood"));
            QTest::keyClick(box.view(), Qt::Key_Return);
            // Without a window manager, nothing does this when the list closes.
            editor.window().activateWindow();
        };
        editor.press("D");
        reach(editor, "freehand.smoothing").setFocus();
        chooseWood("freehand.material");
        editor.press("S");
        QCOMPARE(editor.chosenTool(), "select");

        editor.document().select({{"crate"}});
        chooseWood("material.name");
        editor.press("Up");
        QCOMPARE(editor.level().bodies.find({"crate"})->shapes[0].material.name, "wood");
        QVERIFY(editor.level().bodies.find({"crate"})->pose.position.y > 0);

        // With the keyboard alone, one keeps one's place.
        reach(editor, "material.name").setFocus();
        editor.press("Down");
        QVERIFY(editor.level().bodies.find({"crate"})->shapes[0].material.name != "wood");
        QCOMPARE(editor.window().focusWidget(), &editor.find("material.name"));
    }

    void aCoveredPanelTakesNoKeys()
    {
        Driver editor(threeBlocks());
        editor.document().select({{"crate"}});
        enter(editor, "object.name", "chest");
        reach(editor, "materials.list");
        QCoreApplication::processEvents();
        editor.press("R");
        QCOMPARE(editor.chosenTool(), "rectangle");
        QCOMPARE(shownIn(editor, "object.name"), "chest");
    }

    void theScanIsBounded()
    {
        const QTemporaryDir folder;
        QVERIFY(QFile::link(folder.path(), folder.filePath("loop")));
        writeImage(folder.filePath(".cache/hidden.png"), Qt::red);
        QCOMPARE(scanProject(folder.path(), {}), ProjectScan());
        for (size_t i = 0; i <= ProjectScan::mostFiles; ++i)
            QVERIFY(QFile(folder.filePath(QString::number(i) + ".kerf")).open(QIODevice::WriteOnly));
        const ProjectScan scan = scanProject(folder.path(), {});
        QVERIFY(scan.isCutShort);
        QCOMPARE(scan.files.size(), ProjectScan::mostFiles);
    }

    void aLoadRestsOnSlopesInHollowsAndAlongAnyGravity()
    {
        const auto offsetOf = [](Vec2 at, const Body& obstacle, RestingRule rule = {}) {
            return restingOffset({placed(blockAt("load", at))}, {placed(obstacle)}, rule);
        };
        const Body ramp = bodyOf("ramp", {{{0, 0}, {10, 0}, {10, 5}}});
        QCOMPARE(offsetOf({5, 10}, ramp).y, -6.0);
        QCOMPARE(offsetOf({5, 1}, ramp).y, 3.0);
        QCOMPARE(offsetOf({5, 10}, ramp, {.mostDrop = 5}), Vec2());
        QCOMPARE(offsetOf({11, 10}, ramp), Vec2());
        QCOMPARE(offsetOf({20, 2}, ramp, {.gravity = {-3, 0}}).x, -9.0);

        const Body room = bodyOf("room", {{{0, 0}, {10, 0}, {10, 10}, {0, 10}}, {{{1, 1}, {1, 9}, {9, 9}, {9, 1}}}});
        QCOMPARE(offsetOf({5, 6}, room).y, -4.0);
        QCOMPARE(offsetOf({1, 6}, room).y, 5.0);

        Body other = blockAt("other", {});
        other.shapes[0].geometry = Circle{{}, 1};
        QCOMPARE(offsetOf({0, 5}, other).y, -3.0);
        other.shapes[0].geometry = Chain{{{4, 0}, {0, 0}, {-4, 4}}};
        QCOMPARE(offsetOf({0, 5}, other).y, -3.0);
        other.shapes[0].sensor = true;
        QCOMPARE(offsetOf({0, 5}, other), Vec2());
    }
};

QTEST_MAIN(PaletteTest)
#include "palette_test.moc"
