#include "inspecting.h"

#include "pending_cut.h"
#include "support/shapes.h"
#include "theme/theme.h"

#include <kerf/formats/files.h>
#include <kerf/formats/pasted_points.h>
#include <kerf/level/knife.h>

#include <qcustomplot.h>

using namespace kerf;
using namespace kerf::test;

namespace {

enum Column { Label, LocalX, LocalY, WorldX, WorldY, Det, VertexGroup, Place };

/// The editor with its inspector open.
class Inspecting : public Driver {
public:
    /// With the worked example and its line.
    Inspecting()
    {
        openInspector(*this);
        lookAt({0, 0}, 40);
        draw(workedExampleLine.from, workedExampleLine.to);
    }
    explicit Inspecting(Level level) : Driver(std::move(level)) { openInspector(*this); }

    void draw(Vec2 from, Vec2 to)
    {
        drag(from, to);
        awaitInspector(*this);
    }

    QTableView& table() const { return find<QTableView>("inspector.table"); }
    QCustomPlot& plot() const { return find<QCustomPlot>("inspector.plot"); }
    QString text(const QString& name) const { return find<QLabel>("inspector." + name).text(); }
    QStringList slotRows() const { return find("inspector.slots").accessibleDescription().split('\n'); }

    void showPlot(int tab) const
    {
        auto& tabs = find<QTabBar>("inspector.plots");
        QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(tab).center());
        QCoreApplication::processEvents();
    }

    QString column(int column) const
    {
        QStringList cells;
        for (int row = 0; row < table().model()->rowCount(); ++row)
            cells.append(table().model()->index(row, column).data().toString());
        return cells.join(column == Place ? ", " : " ");
    }

    /// "key:value" for each bar, or for those of one color.
    QString bars(const QColor& color = {}) const
    {
        std::map<double, double> values;
        for (int i = 0; i < plot().plottableCount(); ++i) {
            const auto* bars = qobject_cast<QCPBars*>(plot().plottable(i));
            if (bars && (!color.isValid() || bars->brush().color() == color)) {
                for (const QCPBarsData& bar : *bars->data())
                    values[bar.key] = std::round(bar.value * 100) / 100;
            }
        }
        QStringList shown;
        for (const auto& [key, value] : values)
            shown.append(QString("%1:%2").arg(key).arg(value));
        return shown.join(' ');
    }

    /// The keys of the lit bars.
    QList<int> litBars() const
    {
        QList<int> keys;
        for (int i = 0; i < plot().itemCount(); ++i) {
            if (const auto* band = qobject_cast<QCPItemRect*>(plot().item(i)))
                keys.append(qRound(band->topLeft->key() + 0.5));
        }
        return keys;
    }

    /// The labels of the rows that are tinted or selected.
    QStringList litRows() const
    {
        QStringList labels;
        for (int row = 0; row < table().model()->rowCount(); ++row) {
            const QModelIndex index = table().model()->index(row, Label);
            if (index.data(Qt::BackgroundRole).isValid() || table().selectionModel()->isRowSelected(row))
                labels.append(index.data().toString());
        }
        return labels;
    }

    bool hasHalo(Vec2 at) const
    {
        const QColor color = colorAt(at - Vec2{context().canvas.view().toMeters(10), 0});
        return color.green() > color.red() + 50 && color.green() > color.blue();
    }

    QPoint rowCenter(int row) const { return table().visualRect(table().model()->index(row, Det)).center(); }
    QPoint barCenter(double key) const
    {
        return {qRound(plot().xAxis->coordToPixel(key)), plot().axisRect()->center().y()};
    }
};

void hoverOver(QWidget& widget, QPoint at)
{
    QMouseEvent move(QEvent::MouseMove, at, widget.mapToGlobal(at), Qt::NoButton, {}, {});
    QCoreApplication::sendEvent(&widget, &move);
}

constexpr Vec2 vertexA{-3, 2};
constexpr Vec2 vertexC{0.5, 3.5};
constexpr Vec2 vertexG{0, -3.5};

} // namespace

class InspectorTest : public QObject {
    Q_OBJECT

private slots:
    void tabulatesSortsAndCopiesTheWorkedExample()
    {
        Inspecting editor;
        QCOMPARE(editor.column(Label), "A B C D E F G H I P Q");
        QCOMPARE(editor.column(LocalX), "-3 -1.5 0.5 2.5 4 3 0 -3 -4 -3.5 3.5");
        QCOMPARE(editor.column(Det), "8 19.75 25.5 22.5 11.5 -11.5 -24.5 -23.5 -8 0 0");
        QCOMPARE(editor.column(VertexGroup), "left left left left left right right right right both both");
        QCOMPARE(editor.column(Place), "6, 5, 4, 3, 2, 3, 2, 1, 0, 0 | 5, 1 | 4");

        QHeaderView& header = *editor.table().horizontalHeader();
        QTest::mouseClick(header.viewport(), Qt::LeftButton, {}, {editor.rowCenter(0).x(), 5});
        QCOMPARE(editor.column(Label), "G H F I P Q A E B D C");
        editor.table().setFocus();
        editor.press("Ctrl+C");
        const QString csv = QGuiApplication::clipboard()->text();
        QVERIFY2(csv.startsWith("Vertex,x,y,World x,World y,det,Group,Place\nG,0,-3.5,0,-3.5,-24.5,right,2\n"),
                 qPrintable(csv));
        QCOMPARE(readPastedPoints(csv).size(), 11U);
        editor.table().setCurrentIndex(editor.table().model()->index(0, Place));
        editor.press("Space");
        QCOMPARE(editor.column(Label), "P Q E D C B A I H G F");

        editor.trigger("inspector.copyArray");
        const QStringList arrays = QGuiApplication::clipboard()->text().split("\n\n");
        QVERIFY(arrays[0].startsWith("b2Vec2 left[7] = {\n    b2Vec2(-3.5f, 1.0f), // P\n"));
        QCOMPARE(readPastedPoints(arrays[1]), (Ring{{-4, 0}, {-3, -2.5}, {0, -3.5}, {3, -2.5}, {3.5, -1}, {-3.5, 1}}));
    }

    void stepsThroughTheWorkedExample()
    {
        Inspecting editor;
        QCOMPARE(editor.slotRows(), (QStringList{"Left: P Q E D C B A", "Right: I H G F Q P"}));
        QCOMPARE(editor.text("sentence"), "Two pieces of 19.8125 m² and 20.375 m² make up the whole 40.1875 m².");
        editor.press("<");
        QVERIFY(editor.text("sentence").contains("P (-3.5, 1)"));
        QVERIFY(!editor.pendingCut().showsPreview());
        editor.press(".");
        QVERIFY(editor.text("sentence").contains("Q (3.5, -1)"));
        goToStep(editor, 4);
        QCOMPARE(editor.text("sentence"),
                 "det(P, Q, A) = (7, -2) × (0.5, 1) = 8 is positive, so A is left of the line.");
        QCOMPARE(editor.litRows(), QStringList{"A"});
        goToStep(editor, 13);
        QCOMPARE(editor.slotRows(), (QStringList{"By x: P A B C D Q E", "Slots: . . . . . . ."}));
        editor.press(".");
        QVERIFY(editor.text("sentence").contains("P (-3.5, 1), to the rightmost, E (4, 0.5)"));
        for (const QString row : {"P . . . . . .", "P . . . . . A", "P . . . . B A", "P . . . C B A", "P . . D C B A",
                                  "P Q . D C B A", "P Q E D C B A"}) {
            editor.press(".");
            QCOMPARE(editor.slotRows().last(), "Slots: " + row);
        }
        editor.press(",");
        QCOMPARE(editor.text("sentence"), "Q is below the baseline (det = -11.5), so it takes the first free slot, 1.");
        goToStep(editor, 22);
        QCOMPARE(editor.text("sentence"), "The ring P Q E D C B A runs counter-clockwise and encloses 19.8125 m².");
        editor.press(">");
        QCOMPARE(editor.text("counter"), "32/32");
        QVERIFY(editor.pendingCut().showsPreview());

        editor.press("/");
        QCOMPARE(editor.text("counter"), "1/32");
        QTRY_VERIFY(editor.text("counter") != "1/32");
        editor.press("I");
        QVERIFY(editor.pendingCut().showsPreview());
    }

    void plotsTheDeterminantsAndTheTurns()
    {
        Inspecting editor;
        const Colors& colors = editor.context().theme.colors();
        QCOMPARE(editor.plot().yAxis->label(), "det(P, Q, V) (m²)");
        QCOMPARE(editor.bars(colors.left), "0:8 1:19.75 2:25.5 3:22.5 4:11.5");
        editor.context().theme.setDark(true);
        QCOMPARE(editor.bars(colors.right), "5:-11.5 6:-24.5 7:-23.5 8:-8");
        editor.context().theme.setDark(false);

        editor.press("Escape");
        editor.document().reset(levelOf({bodyOf("ell", {{{0, 0}, {1, 0}, {2, 0}, {2, 1}, {1, 1}, {1, 2}, {0, 2}}})}));
        editor.document().select({{"ell"}});
        editor.showPlot(1);
        QCOMPARE(editor.bars(), "0:90 1:0 2:90 3:90 4:-90 5:90 6:90");
        QCOMPARE(editor.bars(colors.error), "4:-90");
        QCOMPARE(editor.bars(colors.warning), "1:0");
    }

    void countsTheLevelOrTheSelection()
    {
        Inspecting editor(levelOf(
            {bodyOf("a", square()), bodyOf("b", square(), {{5, 0}}), bodyOf("c", regularPolygon(6, 0.5), {{-3, 0}})}));
        editor.showPlot(2);
        QTRY_COMPARE(editor.bars(), "-0.25:1 1.25:2");
        editor.showPlot(3);
        QTRY_COMPARE(editor.bars(), "4:2 6:1");
        QCOMPARE(editor.plot().findChildren<QCPItemStraightLine*>().last()->point1->key(), 8.5);
        editor.document().select({{"c"}});
        QTRY_COMPARE(editor.bars(), "6:1");
    }

    void linksHovering()
    {
        Inspecting editor;
        editor.moveTo(vertexC);
        QCOMPARE(editor.litRows(), QStringList{"C"});
        QCOMPARE(editor.litBars(), QList{2});
        editor.moveTo({0, 2});
        QVERIFY(editor.litRows().isEmpty() && editor.litBars().isEmpty() && !editor.hasHalo(vertexC));

        hoverOver(*editor.table().viewport(), editor.rowCenter(0));
        QVERIFY(editor.hasHalo(vertexA));
        QCOMPARE(editor.litBars(), QList{0});

        hoverOver(editor.plot(), editor.barCenter(6));
        QVERIFY(editor.hasHalo(vertexG) && !editor.hasHalo(vertexA));
        QCOMPARE(editor.litRows(), QStringList{"G"});
    }

    void linksSelecting()
    {
        Inspecting editor;
        const auto plan = editor.pendingCut().plan();
        editor.click(vertexC);
        editor.moveTo({0, 2});
        QCOMPARE(editor.pendingCut().plan(), plan);
        QCOMPARE(editor.litRows(), QStringList{"C"});
        QCOMPARE(editor.litBars(), QList{2});

        QTest::mouseClick(editor.table().viewport(), Qt::LeftButton, {}, editor.rowCenter(0));
        QVERIFY(editor.hasHalo(vertexA));
        QCOMPARE(editor.litBars(), QList{0});

        QTest::mouseClick(&editor.plot(), Qt::LeftButton, {}, editor.barCenter(5));
        editor.moveTo({0, 2});
        editor.plot().setFocus();
        editor.press("Right");
        QVERIFY(editor.hasHalo(vertexG));
        QCOMPARE(editor.litRows(), QStringList{"G"});

        editor.draw(vertexC, vertexG);
        KERF_COMPARE_NEAR(editor.pendingCut().plan()->request.path.front(), vertexC, 1e-9);
    }

    void walksConcaveShapesAndOffersEachDividedOne()
    {
        Inspecting editor(levelOf({bodyOf("comb", comb(), {{-6, 0}}), bodyOf("<b>frame</b>", frame(), {{1, 0}})}));
        editor.draw({-7, 2}, {6, 2});
        auto& choice = editor.find<QComboBox>("inspector.choice");
        QCOMPARE(choice.count(), 2);
        QCOMPARE(editor.text("sentence"), "4 pieces make up the whole 11 m².");
        QTest::keyClick(&choice, Qt::Key_Down);
        awaitInspector(editor);
        QCOMPARE(choice.currentText(), "<b>frame</b>");
        QCOMPARE(editor.column(LocalX), "0 4 4 0 1 1 3 3 0 1 3 4");
        QCOMPARE(editor.column(WorldX), "1 5 5 1 2 2 4 4 1 2 4 5");

        QStringList told;
        for (int step = 1; step <= editor.find<QSlider>("inspector.slider").maximum(); ++step) {
            goToStep(editor, step);
            editor.picture();
            told.append(editor.text("sentence"));
        }
        QVERIFY(told.contains("Crossing 2 of 4 along the cut is X1, at (1, 2)."));
        QVERIFY(told.contains("The cut divides where it has solid on both sides: P–X1, X2–Q."));
        QCOMPARE(told.filter("follows the cut").size(), 4);

        editor.draw({6, 2}, {6, 2.4});
        QCOMPARE(choice.currentText(), "<b>frame</b>");
        QCOMPARE(editor.text("title"), "Piece 2: close the ring");
    }

    void followsABentCut()
    {
        Inspecting editor(levelOf({bodyOf("box", square())}));
        editor.click({-1, 1});
        editor.click({2, 2});
        editor.doubleClick({5, 1});
        editor.trigger("inspector.collected");
        QStringList titles;
        awaitInspector(editor);
        for (editor.press("<"); editor.action("inspector.next").isEnabled(); editor.press("."))
            titles.append(editor.text("title"));
        QCOMPARE(titles.count("Find the crossings"), 3);
        QCOMPARE(titles.count("Group the vertices"), 0);
    }

    void tellsOfALoopInsideAShape()
    {
        Inspecting editor(levelOf({bodyOf("box", square())}));
        for (const Vec2 corner : {Vec2{1, 1}, Vec2{3, 1}, Vec2{2, 3}, Vec2{1, 1}})
            editor.click(corner);
        awaitInspector(editor);
        QCOMPARE(editor.text("sentence").left(14), "Two pieces of ");
        editor.trigger("inspector.collected");
        for (editor.press("<"); editor.action("inspector.next").isEnabled(); editor.press("."))
            QVERIFY(!editor.window().grab().isNull() && !editor.text("sentence").isEmpty());
    }

    void theSliderKeepsHomeAndEnd()
    {
        Inspecting editor(levelOf({bodyOf("a", square()), bodyOf("b", square(), {{5, 0}})}));
        editor.document().select({{"a"}});
        const Level start = editor.level();
        awaitInspector(editor);
        editor.find("inspector.slider").setFocus();
        editor.press("Home");
        QVERIFY(editor.text("counter").startsWith("1/"));
        editor.table().setFocus();
        editor.press("PgUp");
        QVERIFY(editor.level() == start);
    }

    void ordersASelectedBody()
    {
        Inspecting editor;
        const Id body = editor.pendingCut().plan()->cuts[0].body->id;
        editor.press("Escape");
        awaitInspector(editor);
        QCOMPARE(editor.column(Label), "");
        QVERIFY(!editor.action("inspector.play").isEnabled());
        editor.document().select({body});
        awaitInspector(editor);
        QCOMPARE(editor.slotRows(), QStringList{"Slots: I H G F E D C B A"});
        QCOMPARE(editor.plot().yAxis->label(), "det(I, E, V) (m²)");
    }

    void showsBeforeAndAfterAndSavesPictures()
    {
        Inspecting editor;
        const QImage plain = editor.picture();
        editor.press("\\");
        QVERIFY(editor.picture() != plain);
        goToStep(editor, 20);
        for (const QString name : {"saveStep.svg", "saveStep.png", "savePlot.svg", "savePlot.png"}) {
            editor.answerFile(editor.path(name));
            editor.trigger("inspector." + name.chopped(4));
        }
        const QByteArray step = readFile(editor.path("saveStep.svg"));
        QVERIFY(step.contains("P Q A E D C B") && step.contains("P Q E D C B A") &&
                step.contains("is below the baseline"));
        QVERIFY(readFile(editor.path("savePlot.svg")).contains("det(P, Q, V)"));
        QCOMPARE(QImage(editor.path("saveStep.png")).size(), QSize(1720, 1040));
        QCOMPARE(QImage(editor.path("savePlot.png")).size(), QSize(1280, 720));
    }

    void linksAnOutlineOfTenThousandVertices()
    {
        const Polygon disc = regularPolygon(10000, 4);
        Inspecting editor(levelOf({bodyOf("disc", disc)}));
        editor.draw({-6, 0.5}, {6, -1});
        QCOMPARE(editor.table().model()->rowCount(), 10002);
        editor.moveTo(disc.outline[2500]);
        QCOMPARE(editor.litRows(), QStringList{"V2501"});
        QCOMPARE(editor.litBars(), QList{2500});
        QVERIFY(editor.table().viewport()->rect().contains(editor.rowCenter(2500)));
        goToStep(editor, 12000);
        QCOMPARE(editor.text("title"), "Left group: fill the slots");
    }

    void stacksItsPanesInANarrowDock()
    {
        Inspecting editor;
        editor.window().addDockWidget(Qt::LeftDockWidgetArea, &editor.find<QDockWidget>("inspector"));
        const auto topOf = [&](const QWidget& pane) { return pane.mapTo(&editor.window(), QPoint()).y(); };
        QTRY_VERIFY(topOf(editor.plot()) > topOf(editor.table()) + editor.table().height());
        QVERIFY(editor.plot().height() > 100 && editor.table().height() > 100);
    }

    void leavesTheCanvasMostOfASmallScreen()
    {
        Inspecting editor;
        QCOMPARE(editor.window().size(), QSize(1366, 768));
        QVERIFY(editor.context().canvas.height() > 1.5 * editor.find("inspector").height());
        const auto& sentence = editor.find<QLabel>("inspector.sentence");
        for (editor.press("<"); editor.action("inspector.next").isEnabled(); editor.press("."))
            QVERIFY2(sentence.heightForWidth(sentence.width()) <= sentence.height(), qPrintable(sentence.text()));
    }
};

QTEST_MAIN(InspectorTest)
#include "inspector_test.moc"
