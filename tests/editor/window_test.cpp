#include "driver.h"

#include "canvas/level_scene.h"
#include "canvas/overlay.h"
#include "support/shapes.h"
#include "theme/theme.h"
#include "tools/tools.h"
#include "window/docks.h"
#include "window/main_window.h"
#include "window/notices.h"
#include "window/workspace.h"

#include <QAccessible>
#include <QCheckBox>
#include <QDockWidget>
#include <QLabel>
#include <QToolBar>
#include <QToolButton>
#include <QTreeWidget>

using namespace kerf;
using namespace kerf::test;

namespace {

QString describeWidget(const QWidget* widget)
{
    const QString own = widget->metaObject()->className() + ('(' + widget->objectName() + ')');
    return widget->parentWidget() ? describeWidget(widget->parentWidget()) + '/' + own : own;
}

QStringList unnamedControls(const QWidget& window)
{
    QStringList unnamed;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        const bool isControl = (widget->focusPolicy() & Qt::TabFocus) && !widget->focusProxy();
        if (!isControl || widget->window() != &window || widget->objectName().startsWith("qt_") ||
            widget->inherits("QTabBar") || widget->parent()->inherits("QTabBar") || widget->inherits("QScrollArea"))
            continue;
        if (QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
            unnamed.append(describeWidget(widget));
    }
    return unnamed;
}

QStringList idsStartingWith(const Driver& editor, const QString& prefix)
{
    QStringList ids;
    for (const Actions::Entry& entry : editor.context().actions.entries()) {
        if (entry.spec.id.startsWith(prefix))
            ids.append(entry.spec.id.mid(prefix.size()));
    }
    return ids;
}

/// Pixels that differ by more than antialiasing explains.
int differingPixels(const QImage& a, const QImage& b)
{
    int count = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x)
            count += std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y))) > 48;
    }
    return count;
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void aSlowLevelIsStretchedDuringAZoomAndSharpAfterIt()
    {
        struct SlowDecoration : Overlay {
            void paintOverlay(QPainter&, const View& view) override
            {
                scale = view.scale;
                QTest::qSleep(20);
            }
            double scale = 0;
        } decoration;
        Driver editor(levelOf({bodyOf("crate", rectangle({0, 0}, {2, 2}))}));
        Canvas& canvas = editor.context().canvas;
        canvas.addDecoration(&decoration);
        editor.lookAt({}, 50);
        const QColor fill = editor.colorAt({1.9, 1.9});
        canvas.zoomBy(1.5);
        canvas.viewport()->repaint();
        QCOMPARE(decoration.scale, 50);
        QCOMPARE(editor.colorAt({1.9, 1.9}), fill);
        QTRY_COMPARE(decoration.scale, 75);
        canvas.removeOverlay(&decoration);
    }

    void opensFittedAndZoomsAboutThePointer()
    {
        Driver editor;
        // The palette shrinks its icons to fit the window, which widens the canvas.
        QTest::qWait(50);
        const View& view = editor.context().canvas.view();
        const Box level = editor.context().scene.visibleBounds();
        QVERIFY(view.visible().contains(level.min) && view.visible().contains(level.max));
        const double fitted = view.scale;
        const QPointF pointer = view.toScreen({3, 1});
        editor.turnWheel({3, 1}, 2, Qt::ControlModifier);
        QVERIFY(view.scale > fitted);
        KERF_COMPARE_NEAR(view.toWorld(pointer), (Vec2{3, 1}), 1e-9);
        editor.press("Ctrl+/");
        QCOMPARE(view.scale, fitted);
        editor.press("Ctrl+0");
        QCOMPARE(view.scale, editor.level().settings.pixelsPerMeter);
    }

    void pansAndShowsThePointersPlace()
    {
        Driver editor(levelOf({}));
        editor.pressAt({0, 0}, {}, Qt::MiddleButton);
        editor.moveTo({2, 1});
        editor.releaseAt({0, 0}, {}, Qt::MiddleButton);
        KERF_COMPARE_NEAR(editor.context().canvas.view().center, (Vec2{-2, -1}), 1e-9);
        editor.moveTo({1.5, -2});
        QCOMPARE(editor.find<QLabel>("position").text(), "1.50, -2.00 m");
    }

    void theKeptPictureEqualsAFreshOne()
    {
        Driver editor(levelOf({bodyOf("comb", comb()), bodyOf("frame", frame(), {{-6, 4}, 0.4})}));
        const auto staleness = [&] {
            const QImage kept = editor.picture();
            editor.context().canvas.updateLevel();
            return differingPixels(kept, editor.picture());
        };
        editor.turnWheel({}, 2);
        QCOMPARE(staleness(), 0);
        editor.document().edit("Move", [](Level& level) {
            level.bodies.change({"comb"}, [](Body& body) { body.pose = {{2, -1}, 1}; });
        });
        QCOMPARE(staleness(), 0);
        editor.document().select({{"frame"}});
        QCOMPARE(staleness(), 0);
        editor.document().edit("Delete", [](Level& level) { level.bodies.remove({{"frame"}}); });
        QCOMPARE(staleness(), 0);
    }

    void paintsALongSlantedEdgeInTheDeepestZoom()
    {
        Driver editor(levelOf({bodyOf("ramp", rectangle({-500, -1}, {500, 0}), {{}, 0.3})}));
        editor.document().select({{"ramp"}});
        editor.drag({-5, 3}, {5, -3});
        editor.type(editor.find("knife.fromX"), "-900");
        editor.lookAt({}, 50000);
        const Vec2 below{0, -0.002};
        QVERIFY(editor.colorAt(below) != editor.colorAt(-below));
    }

    void findsObjectsByPlaceAndLayer()
    {
        Level level = levelOf({bodyOf("above", square()), bodyOf("frame", frame()), bodyOf("locked", square())});
        level.settings.layers = {{{"top"}, "top"}, {{"lock"}, "lock", false, true}};
        level.bodies.change({"above"}, [](Body& body) { body.layer = {"top"}; });
        level.bodies.change({"locked"}, [](Body& body) { body.layer = {"lock"}; });
        Driver editor(level);
        const LevelScene& scene = editor.context().scene;
        QVERIFY(scene.objectsAt({0.5, 0.5}, 0.1) == (std::vector<Id>{{"above"}, {"frame"}}));
        QVERIFY(scene.objectsAt({2, 2}, 0.1, Locked::Include) == (std::vector<Id>{{"locked"}, {"above"}}));
        QVERIFY(scene.objectsIn({{1.5, 1.5}, {2.5, 2.5}}) == std::vector<Id>{{"above"}});
        editor.document().edit("Hide", [](Level& edited) { edited.settings.layers[0].hidden = true; });
        QVERIFY(scene.objectsAt({2, 2}, 0.1).empty());
    }

    void showsFixtures()
    {
        Driver editor(levelOf({bodyOf("nine", workedExample())}));
        const QColor plain = editor.colorAt({0.3, 1.3});
        editor.press("F");
        QTRY_COMPARE(editor.find<QLabel>("fixtureCount").text(), "Fixtures: 2");
        QVERIFY(editor.colorAt({0.3, 1.3}) != plain);
    }

    void remembersThemeAndToggles()
    {
        Driver editor(levelOf({}));
        editor.context().theme.setDark(false);
        editor.trigger("view.darkTheme");
        editor.press("Ctrl+'");
        QCOMPARE(editor.colorAt({0, 0}), editor.context().theme.colors().background);
        editor.context().theme.setDark(false);
        editor.restart();
        QVERIFY(editor.context().theme.isDark());
        QVERIFY(!editor.action("view.grid").isChecked());
        editor.context().theme.setDark(false);
    }

    void remembersAndResetsTheLayout()
    {
        Driver editor;
        const QStringList panels = idsStartingWith(editor, "panel.");
        const auto hiddenPanels = [&] {
            QStringList hidden = panels;
            hidden.removeIf([&](const QString& id) { return !editor.find<QDockWidget>(id).isHidden(); });
            return hidden;
        };
        const QStringList byDefault = hiddenPanels();
        for (const QString& id : panels)
            editor.find<QDockWidget>(id).close();
        QVERIFY(editor.window().close());
        editor.restart();
        QCOMPARE(hiddenPanels(), panels);
        editor.trigger("view.resetLayout");
        QCOMPARE(hiddenPanels(), byDefault);
    }

    void onlyAPanelWithoutATabHasATitle()
    {
        Driver editor;
        const QWidget& title = *editor.find<QDockWidget>("outliner").titleBarWidget();
        const QLabel& name = *title.findChild<QLabel*>();
        QTRY_VERIFY(!name.isVisible() && title.height() <= 16);
        for (QDockWidget* other : editor.window().tabifiedDockWidgets(&editor.find<QDockWidget>("outliner")))
            other->close();
        QTRY_VERIFY(name.isVisible() && title.height() >= title.fontMetrics().height());
        title.findChild<QToolButton*>()->click();
        QVERIFY(editor.find("outliner").isHidden());
    }

    void changesLanguageAndKeepsTheWork()
    {
        Driver editor(levelOf({bodyOf("crate", square())}));
        editor.cut({-1, 2}, {5, 2});
        editor.trigger("language.zh_CN");
        QTRY_COMPARE(plainText(editor.action("file.save").text()), "保存");
        QCOMPARE(plainText(QCoreApplication::translate("QPlatformTheme", "Cancel")), "取消");
        QCOMPARE(editor.workspace().windows().size(), 1);
        QVERIFY(editor.window().isWindowModified());
        editor.press("Ctrl+Z");
        QCOMPARE(editor.level().bodies.size(), 1U);
    }

    void commandSearchRunsTheBestMatch()
    {
        Driver editor;
        editor.answer([&](QDialog& dialog) {
            QTest::keyClicks(dialog.focusWidget(), "show gr");
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
        });
        editor.press("Ctrl+Shift+P");
        QVERIFY(!editor.action("view.grid").isChecked());
    }

    void listsEveryShortcutAndNoneIsTakenTwice()
    {
        Driver editor;
        QStringList listed;
        editor.answer([&](QDialog& dialog) {
            for (QTreeWidgetItemIterator row(dialog.findChild<QTreeWidget*>()); *row; ++row)
                listed.append((*row)->text(0));
            dialog.reject();
        });
        editor.press("Shift+F1");
        std::map<QKeySequence, QString> owners;
        for (const Actions::Entry& entry : editor.context().actions.entries()) {
            for (const QKeySequence& key : entry.action->shortcuts()) {
                QVERIFY2(!entry.action->isVisible() || listed.contains(plainText(entry.spec.text)),
                         qPrintable(entry.spec.id));
                QVERIFY2(owners.emplace(key, entry.spec.id).second, qPrintable(entry.spec.id + ", " + owners[key]));
            }
            QVERIFY2(entry.spec.icon.isEmpty() || QFile::exists(":/icons/" + entry.spec.icon + ".svg"),
                     qPrintable(entry.spec.icon));
        }
    }

    void everyControlHasANameAndEveryToolAHint()
    {
        Driver editor;
        editor.document().select({(*editor.level().bodies.begin())->id});
        for (const QString& id : idsStartingWith(editor, "tool.")) {
            if (!editor.tool(id))
                continue;
            editor.context().tools.activate(*editor.tool(id));
            QVERIFY2(!editor.context().notices.hint().isEmpty(), qPrintable(id));
        }
        for (const QString& id : idsStartingWith(editor, "panel.")) {
            editor.context().docks.show(id);
            QCoreApplication::processEvents();
        }
        const QStringList unnamed = unnamedControls(editor.window());
        QVERIFY2(unnamed.isEmpty(), qPrintable(unnamed.join('\n')));
    }

    void aLowWindowShowsEveryTool()
    {
        Driver editor;
        const auto& palette = editor.find<QToolBar>("toolPalette");
        editor.window().resize(1366, 660);
        QTRY_VERIFY(palette.sizeHint().height() <= palette.height() && palette.height() < 660);
        const auto& second = editor.find<QToolBar>("toolPalette.second");
        const auto isShown = [&](const Actions::Entry& entry) {
            const QWidget* button =
                (second.actions().contains(entry.action) ? second : palette).widgetForAction(entry.action);
            return !entry.spec.id.startsWith("tool.") || (button && button->isVisible());
        };
        QTRY_VERIFY(std::ranges::all_of(editor.context().actions.entries(), isShown));
        editor.window().resize(1366, 1000);
        QTRY_VERIFY(second.isHidden());
        QTRY_COMPARE(palette.iconSize(), QSize(22, 22));
    }

    void aNarrowWindowScrollsTheToolOptions()
    {
        Driver editor;
        auto& more = editor.find<QToolButton>("toolOptions.next");
        const auto& last = editor.find<QCheckBox>("knife.cutOnRelease");
        editor.window().resize(760, 700);
        QTRY_VERIFY(more.isVisible() && more.isEnabled());
        QTest::mouseClick(&more, Qt::LeftButton);
        QTRY_COMPARE(last.visibleRegion().boundingRect().width(), last.sizeHint().width());
        editor.window().resize(1366, 700);
        QTRY_VERIFY(!more.isVisible());
    }

    void theInspectorDoesNotCoverItsShape()
    {
        Driver editor(levelOf({bodyOf("wedge", {{{-1, -1}, {1, -1}, {0, 1}}})}));
        const Canvas& canvas = editor.context().canvas;
        editor.lookAt({0, canvas.height() / 100.0 - 1.5});
        editor.drag({-2, 0}, {2, 0});
        editor.press("I");
        QCoreApplication::processEvents();
        QVERIFY(editor.find("inspector").isVisible());
        QTRY_VERIFY(canvas.view().visible().contains({0, -1}) && canvas.view().visible().contains({0, 1}));
    }

    void fitsASmallScreen()
    {
        Driver editor;
        editor.window().resize(1366, 700);
        editor.trigger("view.resetLayout");
        QCOMPARE(editor.window().size(), QSize(1366, 700));
        const QSize canvas = editor.context().canvas.size();
        QVERIFY(canvas.width() >= 850 && canvas.height() >= 500);
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
