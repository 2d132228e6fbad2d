#include "panels.h"

#include "window/workspace.h"

#include <kerf/formats/files.h>
#include <kerf/formats/level_file.h>

using namespace kerf;
using namespace kerf::test;

namespace {

const Shape& shapeOf(const Driver& editor, const char* body)
{
    return editor.level().bodies.find({body})->shapes.front();
}

} // namespace

class MaterialsTest : public QObject {
    Q_OBJECT

private slots:
    void shapesFollowANamedMaterial()
    {
        Driver editor(threeBlocks());
        pick(editor, "materials.add", "stone");
        pick(editor, "materials.add", "wood");
        editor.document().select({{"crate"}, {"door"}});
        pick(editor, "material.name", "wood");
        enter(editor, "materials.density", "3");
        QCOMPARE(shownIn(editor, "body.mass"), "24 kg in all");
        enter(editor, "materials.name", "stone");
        QCOMPARE(editor.notice(), "Each material needs a name of its own.");
        enter(editor, "materials.name", "oak");
        QCOMPARE(shapeOf(editor, "door").material.name, "oak");
        QCOMPARE(shownIn(editor, "materials.uses"), "2");
        enter(editor, "materials.density", "4");
        clickOn(editor, "materials.remove");
        QVERIFY(shapeOf(editor, "door").material.name.empty());
        QCOMPARE(shownIn(editor, "body.mass"), "32 kg in all");
    }

    void bitsAreChosenByName()
    {
        Driver editor(threeBlocks());
        enter(editor, "bits.2", "player");
        editor.document().select({{"door"}});
        reach(editor, "collision.mask").setFocus();
        editor.press("F4");
        clickOn(editor, "collision.mask.2");
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Escape);
        QCOMPARE(shapeOf(editor, "door").filter.mask, 0xFFFB);
        QCOMPARE(shownIn(editor, "collision.mask"), "All but player");
    }

    void aLibraryIsMadeSharedAndOverridden()
    {
        Driver editor(threeBlocks());
        editor.saveAs(editor.path("level.kerf"));
        pick(editor, "materials.add", "glass");
        enter(editor, "bits.0", "ground");
        const QByteArray saved = readFile(editor.path("level.kerf"));
        editor.answerFile(editor.path("level.kerf"));
        editor.answer([](QDialog& refusal) { refusal.accept(); });
        clickOn(editor, "library.make");
        QCOMPARE(readFile(editor.path("level.kerf")), saved);
        editor.answerFile(editor.path("shared.kerf"));
        clickOn(editor, "library.make");
        QCOMPARE(editor.level().settings.library, "shared.kerf");
        QCOMPARE(loadLevel(editor.path("shared.kerf")).level.settings.materials.size(), 1U);
        QVERIFY(rowOf(viewNamed(editor, "materials.list"), "glass (library)").isValid());
        QCOMPARE(shownIn(editor, "bits.0"), "ground (library)");
        QVERIFY(!reach(editor, "materials.density").isEnabled());
        clickOn(editor, "materials.override");
        enter(editor, "materials.density", "7");
        QCOMPARE(editor.level().settings.materials.front().density, 7.0);

        clickOn(editor, "library.open");
        QCOMPARE(editor.document().path(), editor.path("shared.kerf"));
        QCOMPARE(shownIn(editor, "materials.density"), "2.5");
        editor.window().close();
        QTRY_COMPARE(editor.workspace().windows().size(), 1);

        enter(editor, "library.file", "gone.kerf");
        QVERIFY(shownIn(editor, "library.failure").contains("gone.kerf"));
        editor.press("Ctrl+Z");
        clickOn(editor, "library.absorb");
        QVERIFY(editor.level().settings.library.empty());
        QCOMPARE(shownIn(editor, "bits.0"), "ground");
    }
};

QTEST_MAIN(MaterialsTest)
#include "materials_test.moc"
