#include "editor/driver.h"
#include "stress_view.h"
#include "support/measure.h"
#include "support/scenes.h"
#include "support/shapes.h"

#include <kerf/formats/files.h>
#include <kerf/formats/level_file.h>

#include <QApplication>
#include <QGraphicsPolygonItem>
#include <QScrollBar>
#include <QThreadPool>

// The real window, with all of its panels, driven as in the tests. The argument is the side of the square of crates.

namespace kerf::bench {
namespace {

constexpr double pixelsPerMeter = 4;
constexpr Vec2 middle{largeSide * crateSpacing / 2, largeSide* crateSpacing / 2};
constexpr int panPixels = 12;

void paintFrame()
{
    // A change reaches the scene in one turn of the event loop, and the screen in the next.
    QCoreApplication::processEvents();
    QCoreApplication::processEvents();
}

// Lets the checks that follow an edit finish, so that their threads are not counted with a frame.
void settle()
{
    QTest::qWait(600);
    QThreadPool::globalInstance()->waitForDone();
    paintFrame();
}

// One window serves all benchmarks of a size.
std::unique_ptr<test::Driver> window;

test::Driver& editorWith(int64_t side)
{
    if (!window || std::ssize(window->level().bodies) != side * side) {
        window.reset();
        window = std::make_unique<test::Driver>(crates(static_cast<int>(side)));
    }
    window->press("Escape");
    window->trigger("tool.select");
    window->document().select({});
    window->lookAt(middle, pixelsPerMeter);
    settle();
    return *window;
}

// In pixels, round a circle.
QPoint panAt(int frame)
{
    const Vec2 offset = rotated({2 * panPixels, 0}, frame / 2.0);
    return QPointF(offset.x, offset.y).toPoint();
}

void panByKerf(benchmark::State& state)
{
    Canvas& canvas = editorWith(largeSide).context().canvas;
    int frame = 0;
    measure(state, [&] {
        const QPointF offset = QPointF(panAt(++frame)) / pixelsPerMeter;
        canvas.setView(middle + Vec2{offset.x(), offset.y()}, pixelsPerMeter);
        paintFrame();
    });
}

void zoomByKerf(benchmark::State& state)
{
    Canvas& canvas = editorWith(largeSide).context().canvas;
    int frame = 0;
    measure(state, [&] {
        canvas.setView(middle, pixelsPerMeter + 0.1 * std::sin(++frame));
        paintFrame();
    });
}

// With argument 0 the view keeps its defaults, and scrolls its pixels as Kerf does. With 1 it paints each frame anew.
void panByStockItems(benchmark::State& state)
{
    const test::Driver& editor = editorWith(largeSide);
    QGraphicsScene scene(-1000, -1000, 2000, 2000);
    for (const auto& body : editor.level().bodies) {
        for (const Piece& piece : body->breakable.value().pieces) {
            QPolygonF polygon;
            for (const Vec2 point : piece.polygon.outline)
                polygon << toPoint(body->pose.toWorld(point));
            scene.addPolygon(polygon, QPen(Qt::black, 0), Qt::gray);
        }
    }
    QGraphicsView view(&scene);
    view.setRenderHint(QPainter::Antialiasing);
    view.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view.setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    if (state.range() == 1)
        view.setViewportUpdateMode(QGraphicsView::FullViewportUpdate);
    view.resize(editor.context().canvas.size());
    view.scale(pixelsPerMeter, pixelsPerMeter);
    view.show();
    settle();
    int frame = 0;
    measure(state, [&] {
        view.centerOn(toPoint(middle) + QPointF(panAt(++frame)) / pixelsPerMeter);
        paintFrame();
    });
}

// The same line through the same ten crates, whatever the level's size.
void knifeFrame(benchmark::State& state)
{
    test::Driver& editor = editorWith(state.range());
    editor.trigger("tool.knife");
    editor.pressAt({-1, 0.1});
    int frame = 0;
    measure(state, [&] {
        editor.moveTo({9.5 * crateSpacing, 0.3 * std::sin(++frame)});
        paintFrame();
    });
    editor.releaseAt({9.5 * crateSpacing, 0});
}

// Drags a crate along a deck of 1,000 pieces. With argument 1 the stress view is on, and with 2 each frame also waits
// until the view has caught up.
void dragFrame(benchmark::State& state)
{
    Body deck = breakableOf("deck", test::rectangle({-20, -2}, {20, 0}), 1000);
    deck.type = BodyType::Static;
    deck.shapes[0].material.tensileStrength = 1e5;
    deck.breakable.value().anchors = {{-19.9, -1}, {19.9, -1}};
    window.reset();
    test::Driver editor(test::levelOf({deck, test::bodyOf("crate", test::rectangle({-1, 0.02}, {1, 2}))}));
    editor.trigger("tool.select");
    editor.lookAt({}, 18);
    editor.action("view.stress").setChecked(state.range() > 0);
    settle();
    const StressView& view = *editor.context().owner.findChild<StressView*>();
    editor.pressAt({0, 1});
    int frame = 0;
    measure(state, [&] {
        editor.moveTo({8 * std::sin(++frame), 1});
        paintFrame();
        while (state.range() == 2 && !view.isCurrent())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    });
    editor.releaseAt({0, 1});
    settle();
    if (state.range() > 0 && view.stresses().empty())
        state.SkipWithError("No stress was measured.");
    editor.action("view.stress").setChecked(false);
}

void selectAll(benchmark::State& state)
{
    const test::Driver& editor = editorWith(state.range());
    measure(state, [&] {
        for (const char* action : {"edit.selectAll", "edit.selectNone"}) {
            editor.trigger(action);
            paintFrame();
        }
    });
}

// Undoes and redoes a move of every crate.
void undoOfAll(benchmark::State& state)
{
    const test::Driver& editor = editorWith(state.range());
    editor.trigger("edit.selectAll");
    editor.context().canvas.setFocus();
    editor.press("Right");
    settle();
    measure(state, [&] {
        for (const char* action : {"edit.undo", "edit.redo"}) {
            editor.trigger(action);
            paintFrame();
        }
    });
    editor.trigger("edit.undo");
}

// Until the first frame is painted.
void openInEditor(benchmark::State& state)
{
    const test::Driver& editor = editorWith(state.range());
    writeFile(editor.path("crates.kerf"), levelBytes(editor.level()));
    editor.document().reset({});
    settle();
    for ([[maybe_unused]] const auto iteration : state) {
        editor.document().open(editor.path("crates.kerf"));
        paintFrame();
    }
}

KERF_BENCHMARK(dragFrame)->Arg(2)->Iterations(20);

// These count only the UI thread, and not the checks that an edit starts behind it.
BENCHMARK(dragFrame)->Arg(0)->Arg(1)->Iterations(40);
BENCHMARK(knifeFrame)->Arg(10);
BENCHMARK(selectAll)->Arg(smallSide);
BENCHMARK(undoOfAll)->Arg(smallSide);
BENCHMARK(knifeFrame)->Arg(largeSide);
BENCHMARK(panByKerf)->Iterations(25);
BENCHMARK(zoomByKerf);
BENCHMARK(panByStockItems)->Arg(0)->Iterations(25);
BENCHMARK(panByStockItems)->Arg(1)->Iterations(2);
BENCHMARK(selectAll)->Arg(largeSide);
BENCHMARK(undoOfAll)->Arg(largeSide);
BENCHMARK(openInEditor)->Arg(largeSide)->Iterations(1);

} // namespace
} // namespace kerf::bench

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
    kerf::bench::window.reset();
    return 0;
}
