#include "driver.h"

#include <kerf/level/body_geometry.h>

#include <QAbstractButton>
#include <QClipboard>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>

using namespace kerf;
using namespace kerf::test;

namespace {

void paste(const Driver& editor, const QString& text)
{
    auto& field = editor.find<QPlainTextEdit>("polygon.vertices");
    QGuiApplication::clipboard()->setText(text);
    field.selectAll();
    field.paste();
}

bool reports(const Driver& editor, const QString& text)
{
    return !editor.find<QListWidget>("polygon.report").findItems(text, Qt::MatchContains).isEmpty();
}

QString statusOf(const Driver& editor)
{
    return editor.find<QLabel>("polygon.status").text();
}

} // namespace

class PolygonCheckTest : public QObject {
    Q_OBJECT

private slots:
    void reportsAndAddsTheMendedPolygon()
    {
        Driver editor(levelOf({}));
        editor.press("Shift+I");
        editor.type(editor.find("polygon.scale"), "32");
        editor.find<QAbstractButton>("polygon.yDown").click();
        paste(editor, "{0,0, 64,32, 64,0, 0,32}");
        QTRY_VERIFY(reports(editor, "Crosses or touches itself at (1, -0.5)"));
        QVERIFY(reports(editor, "Box2D 2.4.1 — Puts the vertices in another order"));
        QVERIFY(!reports(editor, "cannot tell"));

        editor.type(editor.find("polygon.line"), "16,-9 16,99");
        QTRY_VERIFY(reports(editor, "P and Q both have x = 0.5"));
        QVERIFY(reports(editor, "The body is rotated or moving"));
        editor.find<QAbstractButton>("polygon.copy").click();
        QVERIFY(QGuiApplication::clipboard()->text().contains("- Kerf cuts it into 2 pieces.\n"));

        QTRY_VERIFY(editor.find("polygon.add").isEnabled());
        QTest::mouseClick(&editor.find("polygon.add"), Qt::LeftButton);
        QCOMPARE(editor.document().selectedBodies().size(), 1U);
        const Body& body = **editor.level().bodies.begin();
        QCOMPARE(body.shapes[0].polygon()->outline, (Ring{{0, -1}, {2, -1}, {2, 0}, {0, 0}}));
        KERF_COMPARE_NEAR(worldBounds(body).center(), Vec2(), 1e-9);
        editor.press("Ctrl+Z");
        QVERIFY(editor.level().bodies.empty());
    }

    void centersAPolygonThatIsFarFromItsOrigin()
    {
        Driver editor(levelOf({}));
        editor.trigger("polygon.check");
        paste(editor, "900 900\n901 900\n901 901\n900 901");
        QTRY_VERIFY(reports(editor, "Far from the body's origin"));
        editor.find<QAbstractButton>("polygon.add").click();
        QCOMPARE(editor.level().bodies.size(), 1U);
        KERF_COMPARE_NEAR(localBounds(**editor.level().bodies.begin()).center(), Vec2(), 1e-9);
    }

    void dropsTheReportWhenItCannotRead()
    {
        Driver editor;
        editor.trigger("polygon.check");
        editor.find<QAbstractButton>("polygon.example").click();
        QTRY_VERIFY(reports(editor, "Concave at vertex 2"));
        editor.type(editor.find("polygon.line"), "1 2");
        QTRY_COMPARE(statusOf(editor), "The cut line needs two different points.");
        paste(editor, "v[0].Set(0, 0);\nv[1].Set(32/PTM_RATIO, 0);");
        QTRY_VERIFY(statusOf(editor).startsWith("Line 2: "));
        QCOMPARE(editor.find<QListWidget>("polygon.report").count(), 0);
        QVERIFY(!editor.find("polygon.add").isEnabled());
    }
};

QTEST_MAIN(PolygonCheckTest)
#include "polygon_check_test.moc"
