#include "display.h"
#include "shell.h"

namespace kerf {
namespace {

constexpr double zoomStep = 1.5;

void addZoomCommands(Context& context)
{
    const auto add = [&](ActionSpec spec, std::function<void()> run) {
        spec.menu = Menu::View;
        spec.group = 10;
        context.actions.add(spec, std::move(run));
    };
    Canvas& canvas = context.canvas;
    const auto fitLevel = [&] { canvas.fit(context.scene.visibleBounds()); };
    add({.id = "view.zoomIn", .text = Texts::tr("Zoom &In"), .icon = "zoom-in", .keys = {{"Ctrl++"}, {"Ctrl+="}}},
        [&] { canvas.zoomBy(zoomStep); });
    add({.id = "view.zoomOut", .text = Texts::tr("Zoom &Out"), .icon = "zoom-out", .keys = {{"Ctrl+-"}}},
        [&] { canvas.zoomBy(1 / zoomStep); });
    add({.id = "view.resetZoom",
         .text = Texts::tr("&Actual Size"),
         .keys = {{"Ctrl+0"}},
         .tip = Texts::tr("Zoom to the level's pixels per meter.")},
        [&] { canvas.setView(canvas.view().center, context.document.level().settings.pixelsPerMeter); });
    add({.id = "view.fit", .text = Texts::tr("&Fit Level"), .icon = "fit", .keys = {{"Ctrl+/"}}, .onToolBar = true},
        fitLevel);
    add({.id = "view.fitSelection", .text = Texts::tr("Fit &Selection"), .keys = {{"Ctrl+."}}}, [&] {
        const Box selected = context.scene.boundsOf(context.document.selection());
        canvas.fit(selected.isEmpty() ? context.scene.visibleBounds() : selected);
    });
    QObject::connect(&context.document, &Document::replaced, &context.owner, fitLevel);
    fitLevel();
}

/// Follows a selection that an edit, such as a typed position, takes wholly out of view.
void keepSelectionInView(Context& context)
{
    const auto boundsNow = [&context] { return context.scene.boundsOf(context.document.selection()); };
    const auto last = std::make_shared<Box>();
    QObject::connect(&context.document, &Document::selectionChanged, &context.owner, [=] { *last = boundsNow(); });
    QObject::connect(&context.document, &Document::settled, &context.owner, [=, &canvas = context.canvas] {
        const Box before = std::exchange(*last, boundsNow());
        if (before.overlaps(canvas.view().visible()) && !last->overlaps(canvas.view().visible()))
            canvas.reveal(*last);
    });
}

} // namespace

void addViewCommands(Context& context)
{
    addZoomCommands(context);
    keepSelectionInView(context);
    context.actions.addToggle({.id = "view.grid",
                               .text = Texts::tr("Show &Grid"),
                               .menu = Menu::View,
                               .group = 20,
                               .icon = "grid",
                               .keys = {{"Ctrl+'"}},
                               .onToolBar = true},
                              true, [&](bool shown) { context.canvas.setGridVisible(shown); });
    context.actions.add({.id = "view.resetLayout", .text = Texts::tr("&Reset Panels"), .menu = Menu::View, .group = 70},
                        [&] { context.docks.resetLayout(); });
    context.actions.addToggle({.id = "view.wheelZooms",
                               .text = Texts::tr("&Wheel Zooms"),
                               .menu = Menu::View,
                               .group = 80,
                               .tip = Texts::tr("Zoom with the bare wheel, and scroll with Ctrl and the wheel.")},
                              false, [&](bool zooms) { context.canvas.setWheelZooms(zooms); });
}

} // namespace kerf
