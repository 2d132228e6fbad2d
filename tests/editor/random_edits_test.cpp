#include "driver.h"

#include "select/selection_frame.h"
#include "support/shapes.h"

#include <kerf/formats/files.h>
#include <kerf/formats/level_file.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/edit/extent.h>
#include <kerf/level/edit/transform.h>
#include <kerf/level/steps.h>
#include <kerf/level/to_layout.h>

#include <QUndoStack>

#include <random>
#include <set>

using namespace kerf;
using namespace kerf::test;

namespace {

Level startingLevel()
{
    Body pane = bodyOf("pane", square(), {{-7, -2}});
    addStep(pane, ShatterStep{{.pieces = 6}});
    Level level = levelOf({pane, bodyOf("frame", frame(), {{-2, -2}, 0.2}), bodyOf("comb", comb(), {{3, -2}})});
    level.joints.put(Joint{{.id = {"hinge"}}, {.anchorA = {4, 1}, .anchorB = {-1, 2}}, {"frame"}, {"comb"}});
    level.markers.put(Marker{{.id = {"start"}, .name = "start"}, {{0, 4}}});
    return level;
}

/// Uses the editor without a plan.
class Monkey {
public:
    Monkey(Driver& editor, unsigned seed) : m_editor(editor), m_dice(seed) {}

    void act()
    {
        const std::array moves{&Monkey::drawSpan, &Monkey::drawPath, &Monkey::move,    &Monkey::dragHandle,
                               &Monkey::reshape,  &Monkey::cut,      &Monkey::command, &Monkey::command};
        if (m_editor.level().bodies.size() > 12)
            thinOut();
        else
            (this->*(m_editor.level().bodies.empty() ? moves[0] : moves[below(moves.size())]))();
    }

private:
    // The standard distributions differ between libraries.
    size_t below(size_t count) { return m_dice() % count; }
    double within(double reach) { return reach * (static_cast<double>(below(2001)) / 1000 - 1); }
    Vec2 near(Vec2 point, double reach) { return point + Vec2{within(reach), within(reach)}; }
    Vec2 anywhere() { return {within(7), within(4)}; }
    const char* oneOf(std::initializer_list<const char*> texts) { return texts.begin()[below(texts.size())]; }
    Body anyBody() { return *m_editor.level().bodies.ordered()[below(m_editor.level().bodies.size())]; }

    Vec2 pointOnAnyBody()
    {
        const Body body = anyBody();
        const std::optional<Polygon> outline = outlineOf(body.shapes.front());
        return body.pose.toWorld(outline ? interiorPoint(*outline) : body.shapes.front().chain()->points.front());
    }

    Vec2 selectSome(size_t count)
    {
        m_editor.press("S");
        m_editor.press("Escape");
        Vec2 at;
        for (size_t i = 0; i < count; ++i)
            m_editor.click(at = pointOnAnyBody(), Qt::ShiftModifier);
        return at;
    }

    void thinOut()
    {
        selectSome(5);
        m_editor.press("Del");
    }

    void drawSpan()
    {
        m_editor.press(oneOf({"R", "C", "N"}));
        const Vec2 from = anywhere();
        m_editor.drag(from, near(from, 2));
    }

    void drawPath()
    {
        m_editor.press(oneOf({"P", "L", "H"}));
        const Vec2 first = pointOnAnyBody();
        m_editor.click(first);
        for (size_t left = 2 + below(2); left > 0; --left)
            m_editor.click(near(first, 2));
        m_editor.click(first);
        m_editor.press("Escape");
    }

    void move()
    {
        const Vec2 from = selectSome(1 + below(2));
        m_editor.drag(from, anywhere());
    }

    void dragHandle()
    {
        const Vec2 at = selectSome(1 + below(2));
        if (below(2) == 0)
            m_editor.click(at);
        const SelectionFrame frame = SelectionFrame::of(m_editor.level(), m_editor.document().selection());
        if (!frame.hasHandles)
            return;
        const Vec2 handle = frame.pointAt({1, 1}) + rotated({0.16, 0.16}, frame.pose.angle);
        m_editor.drag(handle, near(handle, 1));
    }

    void reshape()
    {
        selectSome(1);
        m_editor.press("O");
        for (const Id& id : m_editor.document().selectedBodies()) {
            const Ring points = Extents(m_editor.level()).pointsOf(id);
            const Vec2 vertex = points[1 + below(points.size() - 1)];
            if (below(3) == 0)
                m_editor.doubleClick(lerp(points[0], points[1], 0.5));
            m_editor.drag(vertex, near(vertex, 1.5));
            if (below(3) == 0)
                m_editor.press("Del");
        }
    }

    void cut()
    {
        const Vec2 middle = pointOnAnyBody();
        const Vec2 arm = rotated({3, 0}, within(3));
        m_editor.cut(middle - arm, middle + arm);
    }

    void command()
    {
        selectSome(1 + below(3));
        const QString id = oneOf({"edit.flipX", "edit.flipY", "edit.turnLeft", "edit.duplicate", "edit.cut",
                                  "edit.alignTop", "edit.distributeX", "edit.raiseToTop", "edit.lower", "body.unite",
                                  "body.subtract", "body.intersect", "body.flipChain"});
        if (!m_editor.action(id).isEnabled())
            return;
        m_editor.trigger(id);
        if (id == "edit.cut")
            m_editor.press("Ctrl+V");
    }

    Driver& m_editor;
    std::mt19937 m_dice;
};

} // namespace

class RandomEditsTest : public QObject {
    Q_OBJECT

private slots:
    void undoAndRedoGiveTheSameBytes()
    {
        constexpr int edits = 300;
        Driver editor;
        const QString file = editor.path("level.kerf");
        const QByteArray start = levelBytes(startingLevel());
        writeFile(file, start);
        editor.open(file);
        editor.lookAt({0, 0});
        editor.trigger("snap.vertices");
        editor.trigger("snap.edges");
        // Painting would take most of the time.
        editor.window().setUpdatesEnabled(false);

        const QUndoStack& history = editor.document().undoStack();
        Monkey monkey(editor, qEnvironmentVariableIntValue("KERF_SEED"));
        for (int tries = 0; history.count() < edits; ++tries) {
            QVERIFY(tries < 3 * edits);
            monkey.act();
            const LoadedLevel reread = parseLevel(levelBytes(editor.level()));
            QVERIFY2(reread.repairs.empty() && reread.level == editor.level(), qPrintable(history.undoText()));
        }
        std::set<QString> kinds;
        for (int i = 0; i < history.count(); ++i)
            kinds.insert(history.text(i));
        QVERIFY(kinds.size() >= 20);
        buildLayout(editor.level(), editor.document().fixtures()).requireNoErrors();
        editor.press("Ctrl+S");
        const QByteArray end = readFile(file);

        for (int left = history.count(); left > 0; --left)
            editor.press("Ctrl+Z");
        QCOMPARE(levelBytes(editor.level()), start);
        editor.press("Ctrl+S");
        QCOMPARE(readFile(file), start);
        for (int left = history.count(); left > 0; --left)
            editor.press("Ctrl+Y");
        editor.press("Ctrl+S");
        QCOMPARE(readFile(file), end);
    }
};

QTEST_MAIN(RandomEditsTest)
#include "random_edits_test.moc"
