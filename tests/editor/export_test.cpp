#include "driver.h"

#include "support/shapes.h"

#include <kerf/formats/exporter.h>
#include <kerf/formats/files.h>
#include <kerf/runtime/layout.h>

#include <QAbstractButton>
#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>

using namespace kerf;
using namespace kerf::test;

namespace {

/// Queues the filling in of the export dialog.
void answerExport(Driver& editor, const char* format, const QString& file,
                  const std::function<void(QDialog&)>& more = {})
{
    editor.answer([=](QDialog& dialog) {
        dialog.findChild<QComboBox*>("export.format")
            ->setCurrentIndex(static_cast<int>(findExporter(format) - exporters().data()));
        dialog.findChild<QLineEdit*>("export.file")->setText(file);
        if (more)
            more(dialog);
        QTest::keyClick(dialog.findChild<QLineEdit*>("export.file"), Qt::Key_Return);
    });
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    void asksOnceAndThenRepeats()
    {
        Driver editor(levelOf({bodyOf("box", square())}));
        editor.saveAs(editor.path("level.kerf"));
        const auto exportedBodies = [&] {
            return parseLayout(readFile(editor.path("out.json")).toStdString()).layout.value().bodies.size();
        };
        answerExport(editor, "layout", "out");
        editor.press("Ctrl+E");
        QCOMPARE(exportedBodies(), 1U);
        QVERIFY(editor.level().settings.exports == (std::vector<ExportTarget>{{"layout", "out.json"}}));
        editor.cut({-1, 2}, {5, 2});
        editor.press("Ctrl+E");
        QCOMPARE(exportedBodies(), 2U);
    }

    void remembersOptionsAndForgetsTargets()
    {
        Driver editor(levelOf({bodyOf("box", square())}));
        editor.saveAs(editor.path("level.kerf"));
        answerExport(editor, "png", "shot.png", [](QDialog& dialog) {
            dialog.findChild<QLineEdit*>("export.line")->setText("1,2");
            dialog.accept();
            QVERIFY(dialog.findChild<QLabel*>("export.fault")->text().contains("X1,Y1,X2,Y2"));
            dialog.findChild<QLineEdit*>("export.line")->setText("-1, 2, 5, 2");
            dialog.findChild<QAbstractButton*>("export.transparent")->click();
        });
        editor.press("Ctrl+Shift+E");
        QCOMPARE(QImage(editor.path("shot.png")).pixelColor(0, 0).alpha(), 0);
        QCOMPARE(editor.level().settings.exports.at(0).options.size(), 2U);
        answerExport(editor, "tiled", "map.tmj");
        editor.press("Ctrl+Shift+E");
        QCOMPARE(editor.level().settings.exports.size(), 2U);

        editor.answer([](QDialog& dialog) {
            dialog.findChild<QListWidget*>("export.targets")->setCurrentRow(0);
            const QString line = dialog.findChild<QLineEdit*>("export.line")->text();
            dialog.findChild<QAbstractButton*>("export.remove")->click();
            dialog.reject();
            QCOMPARE(line, "-1, 2, 5, 2");
        });
        editor.press("Ctrl+Shift+E");
        QVERIFY(editor.level().settings.exports == (std::vector<ExportTarget>{{"tiled", "map.tmj"}}));
        editor.press("Ctrl+Z");
        QCOMPARE(editor.level().settings.exports.size(), 2U);
    }

    void tellsWhereTheFileGoes()
    {
        Driver editor(levelOf({bodyOf("box", square())}));
        answerExport(editor, "layout", "game/out.json", [&](QDialog& dialog) {
            const QString folder = QDir::toNativeSeparators(editor.path("game"));
            dialog.accept();
            QVERIFY(QDir().mkdir(folder));
            QCOMPARE(dialog.findChild<QLabel*>("export.destination")->text(), "In " + folder);
            QCOMPARE(dialog.findChild<QLabel*>("export.fault")->text(), "There is no folder " + folder + '.');
        });
        editor.press("Ctrl+E");
        QVERIFY(QFile::exists(editor.path("game/out.json")));
    }

    void asksBeforeItReplacesAChangedExportOrThatOfAnotherLevel()
    {
        Driver editor(levelOf({bodyOf("box", square())}));
        editor.saveAs(editor.path("first.kerf"));
        answerExport(editor, "godot3", "scene.tscn");
        editor.press("Ctrl+E");
        const QString scene = editor.path("scene.tscn");
        const QByteArray exported = readFile(scene);
        const QByteArray changed = exported + "[node name=\"Player\" type=\"Node2D\" parent=\".\"]\n";
        writeFile(scene, changed);
        editor.answer([](QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
        editor.press("Ctrl+E");
        QCOMPARE(readFile(scene), changed);
        editor.answerButton("Replace");
        editor.press("Ctrl+E");
        QCOMPARE(readFile(scene), exported);

        editor.saveAs(editor.path("second.kerf"));
        editor.cut({-1, 2}, {5, 2});
        editor.answerButton("Cancel");
        editor.press("Ctrl+E");
        QCOMPARE(readFile(scene), exported);
    }

    void replacesAStrangersFileOnlyWhenTold()
    {
        Level level = levelOf({bodyOf("box", square())});
        Driver editor(level);
        const QString path = editor.path("package.json");
        writeFile(path, "{}");
        editor.document().edit("Target", [&](Level& edited) {
            edited.settings.exports = {{"layout", path.toStdString()}};
        });
        editor.answerButton("Cancel");
        editor.press("Ctrl+E");
        QCOMPARE(readFile(path), "{}");
        answerExport(editor, "layout", path);
        editor.answer([](QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
        editor.press("Ctrl+Shift+E");
        QCOMPARE(readFile(path), "{}");
        for (const QString answer : {"Cancel", "Replace"}) {
            answerExport(editor, "layout", path);
            editor.answerButton(answer);
            editor.press("Ctrl+Shift+E");
            QCOMPARE(readFile(path) == "{}", answer == "Cancel");
        }
        QCOMPARE(editor.level().settings.exports.size(), 1U);
    }
};

QTEST_MAIN(ExportTest)
#include "export_test.moc"
