#include "editor/driver.h"
#include "stress_view.h"
#include "support/measure.h"
#include "support/scenes.h"
#include "support/shapes.h"

#include <kerf/formats/files.h>
#include <kerf/formats/level_file.h>

#include <QApplication>
#include <QFileInfo>
#include <QGraphicsPolygonItem>
#include <QScrollBar>
#include <QThreadPool>

#include <malloc.h>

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

QString woodFile()
{
    return QFileInfo("resources/materials/wood.png").absoluteFilePath();
}

Level textured(Level level)
{
    std::vector<std::shared_ptr<const Body>> bodies;
    for (const auto& plain : level.bodies) {
        Body body = *plain;
        body.texture = Texture{.file = woodFile().toStdString()};
        bodies.push_back(std::make_shared<const Body>(std::move(body)));
    }
    level.bodies.putAll(std::move(bodies));
    return level;
}

// One window serves all benchmarks of a size.
std::unique_ptr<test::Driver> window;

test::Driver& editorWith(int64_t side)
{
    if (!window || std::ssize(window->level().bodies) != side * side) {
        window.reset();
        window = std::make_unique<test::Driver>(textured(crates(static_cast<int>(side))));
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

// A pinch in or out by a half, and the sharp picture that follows it. The time is for one of its frames.
void pinchByKerf(benchmark::State& state)
{
    constexpr int frames = 30;
    Canvas& canvas = editorWith(largeSide).context().canvas;
    double factor = std::pow(1.5, 1.0 / frames);
    while (state.KeepRunningBatch(frames)) {
        for (int frame = 0; frame < frames; ++frame) {
            canvas.zoomBy(factor);
            paintFrame();
        }
        QTest::qWait(200);
        factor = 1 / factor;
    }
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
    QBrush wood{QImage(woodFile())};
    wood.setTransform(QTransform::fromScale(1.0 / wood.textureImage().width(), 1.0 / wood.textureImage().height()));
    for (const auto& body : editor.level().bodies) {
        for (const Piece& piece : body->breakable.value().pieces) {
            QPolygonF polygon;
            for (const Vec2 point : piece.polygon.outline)
                polygon << toPoint(body->pose.toWorld(point));
            scene.addPolygon(polygon, QPen(Qt::black, 0), wood);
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

// 10,000 plain bodies with argument 0, as many joints among 100 bodies with 1, and as many markers with 2.
Level crowd(int64_t kind)
{
    std::vector<Body> bodies;
    std::vector<std::shared_ptr<const Joint>> joints;
    std::vector<std::shared_ptr<const Marker>> markers;
    for (int number = 0; number < largeSide * largeSide; ++number) {
        const auto [row, column] = std::div(number, largeSide);
        const Vec2 at = Vec2{1.0 * column, 1.0 * row} * crateSpacing;
        const std::string name = std::to_string(number);
        if (kind == 0 || (kind == 1 && row == 0))
            bodies.push_back(test::bodyOf(name, test::rectangle({}, {1, 1}), {at}));
        if (kind == 1) {
            Joint joint;
            joint.id = {"joint." + name};
            joint.bodyA = {std::to_string(column)};
            joint.bodyB = {std::to_string((column + 1) % largeSide)};
            joint.anchorA = {0, at.y};
            joint.anchorB = at - Vec2{(column + 1) % largeSide * crateSpacing, 0};
            joints.push_back(std::make_shared<const Joint>(std::move(joint)));
        } else if (kind == 2) {
            Marker marker;
            marker.id = {name};
            marker.pose.position = at;
            markers.push_back(std::make_shared<const Marker>(std::move(marker)));
        }
    }
    Level level = test::levelOf(std::move(bodies));
    level.joints.putAll(std::move(joints));
    level.markers.putAll(std::move(markers));
    return level;
}

void openMoveAndUndo(benchmark::State& state)
{
    window.reset();
    const test::Driver editor(Level{});
    writeFile(editor.path("crowd.kerf"), levelBytes(crowd(state.range())));
    editor.trigger("tool.select");
    for ([[maybe_unused]] const auto iteration : state) {
        editor.document().open(editor.path("crowd.kerf"));
        paintFrame();
        editor.trigger("edit.selectAll");
        editor.context().canvas.setFocus();
        editor.press("Right");
        paintFrame();
        editor.trigger("edit.undo");
        paintFrame();
    }
    settle();
}

// The counter is what the heap has grown by.
void historyOfTurns(benchmark::State& state)
{
    window.reset();
    const test::Driver editor(test::levelOf({breakableOf("flower", flower(200, 20), 10000)}));
    const auto turn = [&](int times) {
        for (int i = 0; i < times; ++i) {
            editor.document().edit("Turn", [](Level& level) {
                level.bodies.change({"flower"}, [](Body& body) { body.pose.angle += 0.01; });
            });
        }
        QTest::qWait(6000); // For the autosave too.
        settle();
        return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd);
    };
    const double before = turn(1);
    for ([[maybe_unused]] const auto iteration : state)
        state.counters["bytes"] = turn(200) - before;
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
BENCHMARK(pinchByKerf)->Iterations(60);
BENCHMARK(zoomByKerf);
BENCHMARK(panByStockItems)->Arg(0)->Iterations(25);
BENCHMARK(panByStockItems)->Arg(1)->Iterations(2);
BENCHMARK(selectAll)->Arg(largeSide);
BENCHMARK(undoOfAll)->Arg(largeSide);
BENCHMARK(openMoveAndUndo)->DenseRange(0, 2)->Iterations(1);
BENCHMARK(historyOfTurns)->Iterations(1)->Repetitions(1);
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
