#include "driver.h"
#include "import_dialog.h"

#include <kerf/formats/files.h>
#include <kerf/level/body_geometry.h>

#include <QFileDialog>
#include <QLabel>
#include <QUndoStack>

using namespace kerf;
using namespace kerf::test;

namespace {

// An opaque square of 32 pixels, and a fainter one beside it.
QString writeSprite(const Driver& editor)
{
    QImage image(96, 32, QImage::Format_ARGB32);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            image.setPixel(x, y, qRgba(200, 90, 0, x < 32 ? 255 : x < 64 ? 0 : 150));
    }
    image.save(editor.path("木 箱.PNG"), "png");
    return editor.path("木 箱.PNG");
}

QString write(const Driver& editor, const QString& name, const QByteArray& content)
{
    writeFile(editor.path(name), content);
    return editor.path(name);
}

QString countsIn(QDialog& dialog)
{
    const bool isDone = QTest::qWaitFor([&] { return !dynamic_cast<ImportDialog&>(dialog).isWorking(); }, 30'000);
    return isDone ? dialog.findChild<QLabel*>("importCounts")->text().simplified() : "";
}

const QByteArray map = "<map tilewidth='16'><objectgroup><object><text/></object></objectgroup>"
                       "<objectgroup><object name='wall' width='64' height='32'/></objectgroup></map>";

} // namespace

class ImportUiTest : public QObject {
    Q_OBJECT

private slots:
    void aDroppedSpriteBecomesABreakableBodyInOneStep()
    {
        Driver editor{Level()};
        editor.saveAs(editor.path("level.kerf"));
        editor.lookAt({});
        editor.answer([&](QDialog& dialog) {
            QTest::keyClick(&editor.find("importBreakable"), Qt::Key_Space);
            QTest::keyClick(&editor.find("importPieces"), Qt::Key_Down);
            dialog.accept();
        });
        QVERIFY(editor.drop({writeSprite(editor)}, {2, 1}));
        QTRY_COMPARE(editor.level().bodies.size(), 1U);
        const Body body = **editor.level().bodies.begin();
        QVERIFY(body.texture->file == "木 箱.PNG");
        QCOMPARE(body.breakable->pieces.size(), 19U);
        KERF_COMPARE_NEAR(worldBounds(body).center(), (Vec2{2, 1}), 0.03);
        QVERIFY(editor.document().isSelected(body.id));
        QVERIFY(editor.notice().startsWith("Imported 1 body, 2 shapes from 木 箱.PNG."));
        editor.trigger("edit.undo");
        QVERIFY(editor.level().bodies.empty());
    }

    void aChangedFileIsOfferedAndComesInAsOneStep()
    {
        const auto drawing = [](const QByteArray& width, const QByteArray& more) {
            return "<svg xmlns='http://www.w3.org/2000/svg'><rect id='wall' height='64' fill='red' width='" + width +
                   "'/>" + more + "</svg>";
        };
        Driver editor{Level()};
        editor.saveAs(editor.path("level.kerf"));
        editor.lookAt({});
        editor.answer([](QDialog& dialog) { dialog.accept(); });
        QVERIFY(editor.drop({write(editor, "yard.svg", drawing("128", ""))}, {2, 1}));
        QTRY_COMPARE(editor.level().bodies.size(), 1U);
        editor.lookAt({});
        editor.cut({2, -2}, {2, 4});
        const Level before = editor.level();
        QWidget& button = editor.find("changedSources");
        QVERIFY(before.bodies.size() == 2 && !button.isVisible());

        write(editor, "yard.svg", drawing("160", "<rect id='step' y='64' width='32' height='32' fill='red'/>"));
        QTRY_VERIFY_WITH_TIMEOUT(button.isVisible(), 30'000);
        QVERIFY(editor.notice().startsWith("yard.svg has changed.") && editor.level() == before);
        QTest::mouseClick(&button, Qt::LeftButton);
        QVERIFY(editor.notice().startsWith("Imported yard.svg again: 1 new, 1 changed."));
        Box box;
        for (const auto& body : editor.level().bodies)
            box.add(worldBounds(*body));
        QCOMPARE(editor.level().bodies.size(), 3U);
        KERF_COMPARE_NEAR(box.min, (Vec2{0, -1}), 0.03);
        KERF_COMPARE_NEAR(box.max, (Vec2{5, 2}), 0.03);
        QTRY_VERIFY_WITH_TIMEOUT(!button.isVisible(), 30'000);
        editor.trigger("edit.undo");
        QVERIFY(editor.level() == before);

        QFile::remove(editor.path("yard.svg"));
        editor.answerButton("OK");
        editor.trigger("file.importAgain");
        QVERIFY(editor.lastMessage().startsWith("yard.svg is missing.") && editor.level() == before);
    }

    void aChosenSpriteLandsInTheMiddleOfTheView()
    {
        Driver editor;
        editor.lookAt({40, 7});
        editor.answerFile(writeSprite(editor));
        editor.answer([](QDialog& dialog) { dialog.accept(); });
        editor.trigger("file.import");
        QCOMPARE(editor.document().selection().size(), 1U);
        const auto body = editor.level().bodies.find(editor.document().selection().front());
        KERF_COMPARE_NEAR(worldBounds(*body).center(), (Vec2{40, 7}), 0.03);
    }

    void thePreviewFollowsTheOptions()
    {
        Driver editor{Level()};
        QStringList seen;
        editor.answerFile(writeSprite(editor));
        editor.answer([&](QDialog& dialog) {
            seen.append(countsIn(dialog));
            QTest::keyClick(&editor.find("importThresholdSlider"), Qt::Key_End);
            seen.append(countsIn(dialog));
            QTest::keyClick(&editor.find("importPixelsPerMeter"), Qt::Key_Down);
            seen.append(countsIn(dialog));
            dialog.reject();
        });
        editor.press("Ctrl+I");
        QCOMPARE(seen.size(), 3);
        QVERIFY2(seen[0].contains("Vertices: 8") && seen[0].contains("Fixtures: 2"), qPrintable(seen[0]));
        QVERIFY2(seen[1].contains("Vertices: 4") && seen[1].endsWith("1 × 1 m"), qPrintable(seen[1]));
        QVERIFY2(seen[2].endsWith("1.03 × 1.03 m"), qPrintable(seen[2]));
        QCOMPARE(editor.document().undoStack().count(), 0);
    }

    void aSheetIsOfferedAGrid()
    {
        Driver editor{Level()};
        QImage sheet(96, 24, QImage::Format_ARGB32);
        for (int y = 0; y < sheet.height(); ++y) {
            for (int x = 0; x < sheet.width(); ++x)
                sheet.setPixel(x, y, qRgba(200, 90, 0, std::hypot(x % 24 - 11.5, y - 11.5) < 10 ? 255 : 0));
        }
        sheet.save(editor.path("balls.png"));
        bool isOffered = false;
        editor.answerFile(editor.path("balls.png"));
        editor.answer([&](QDialog& dialog) {
            isOffered = editor.find("importGridOffer").isVisible();
            QTest::keyClick(&editor.find("importGrid"), Qt::Key_Space);
            QTest::keyClick(&editor.find("importShape"), Qt::Key_End);
            QTest::keyClicks(&editor.find("importMaterial"), "metal");
            QTest::keyClick(&editor.find("importSetsWidth"), Qt::Key_Space);
            QTest::keyClick(&editor.find("importWidth"), Qt::Key_A, Qt::ControlModifier);
            QTest::keyClicks(&editor.find("importWidth"), "0.5\r");
            dialog.accept();
        });
        editor.trigger("file.import");
        QVERIFY(isOffered);
        QCOMPARE(editor.level().bodies.size(), 4U);
        const Shape shape = (*editor.level().bodies.begin())->shapes[0];
        KERF_COMPARE_NEAR(shape.circle()->radius, 0.25, 1e-6);
        QVERIFY(shape.material.name == "metal");
    }

    void theFolderAndTheScaleAreRemembered()
    {
        Driver editor{Level()};
        editor.saveAs(editor.path("level.kerf"));
        QVERIFY(QDir().mkpath(editor.path("art")));
        QVERIFY(QFile::rename(writeSprite(editor), editor.path("art/a.png")));
        editor.answerFile(editor.path("art/a.png"));
        editor.answer([&](QDialog& dialog) {
            QTest::keyClick(&editor.find("importPixelsPerMeter"), Qt::Key_A, Qt::ControlModifier);
            QTest::keyClicks(&editor.find("importPixelsPerMeter"), "8\r");
            dialog.accept();
        });
        editor.trigger("file.import");

        QString folder;
        editor.answer([&](QDialog& dialog) {
            folder = dynamic_cast<QFileDialog&>(dialog).directory().absolutePath();
            dialog.reject();
        });
        editor.trigger("file.import");
        QCOMPARE(folder, editor.path("art"));

        QString counts;
        editor.answerFile(editor.path("art/a.png"));
        editor.answer([&](QDialog& dialog) {
            counts = countsIn(dialog);
            dialog.reject();
        });
        editor.trigger("file.import");
        QVERIFY2(counts.endsWith("12 × 4 m"), qPrintable(counts));
    }

    void enterInAFieldOnlyTakesItsValue()
    {
        Driver editor{Level()};
        QString counts;
        editor.answerFile(
            write(editor, "bodies.json", "{\"rigidBodies\": [{\"circles\": [{\"cx\": 0, \"cy\": 0, \"r\": 0.5}]}]}"));
        editor.answer([&](QDialog& dialog) {
            QTest::keyClick(&editor.find("importScale"), Qt::Key_A, Qt::ControlModifier);
            QTest::keyClicks(&editor.find("importScale"), "2,5\r");
            counts = dialog.isVisible() ? countsIn(dialog) : "closed";
            QTest::keyClick(&editor.find("importScale"), Qt::Key_Return);
        });
        editor.trigger("file.import");
        QVERIFY2(counts.endsWith("2.5 × 2.5 m"), qPrintable(counts));
        QCOMPARE((*editor.level().bodies.begin())->shapes[0].circle()->radius, 1.25);
    }

    void aMapCanStartANewLevel()
    {
        Driver editor;
        editor.answerFile(write(editor, "cave.tmx", map));
        editor.answer([&](QDialog& dialog) {
            QTest::keyClick(&editor.find("importDestination"), Qt::Key_Down);
            dialog.accept();
        });
        editor.answerButton("OK");
        editor.trigger("file.import");
        QCOMPARE(editor.level().bodies.size(), 1U);
        QCOMPARE((*editor.level().bodies.begin())->pose.position, (Vec2{1, -0.5}));
        QVERIFY(editor.document().isModified());
        QVERIFY2(editor.lastMessage().contains("Left out: text"), qPrintable(editor.lastMessage()));
    }

    void thePicturesOfAMapFollowTheLevelToItsFirstFile()
    {
        Driver editor{Level()};
        writeSprite(editor);
        const QString tiles = write(editor, "tiles.tmx",
                                    "<map tilewidth='32' tileheight='32'><tileset firstgid='1' tilewidth='32' "
                                    "tileheight='32'><image source='木 箱.PNG'/></tileset>"
                                    "<layer width='2' height='1'><data encoding='csv'>1,1</data></layer></map>");
        editor.answerFile(tiles);
        editor.answer([](QDialog& dialog) { dialog.accept(); });
        editor.trigger("file.import");
        const auto file = [&] { return QString::fromStdString((*editor.level().images.begin())->file); };
        QCOMPARE(editor.level().images.size(), 1U);
        const QByteArray picture = readFile(file());
        QVERIFY(!QFile::exists(editor.path("kerf-images")));

        editor.saveAs(editor.path("level.kerf"));
        QCOMPARE(editor.notice(), "Saved level.kerf, with its parts in the folder kerf-images.");
        editor.trigger("edit.undo");
        editor.trigger("edit.redo");
        QVERIFY(file().startsWith("kerf-images/"));
        QCOMPARE(readFile(editor.path(file())), picture);
    }

    void aBrokenFileLeavesTheLevelAsItWas()
    {
        Driver editor;
        const Level before = editor.level();
        editor.answerFile(write(editor, "cave.tmx", map.left(60)));
        editor.answerButton("OK");
        editor.trigger("file.import");
        QVERIFY2(editor.lastMessage().contains("line 1"), qPrintable(editor.lastMessage()));
        QVERIFY(editor.level() == before);
        QVERIFY(!editor.drop({write(editor, "notes.txt", "words")}));
    }
};

QTEST_MAIN(ImportUiTest)
#include "import_test.moc"
