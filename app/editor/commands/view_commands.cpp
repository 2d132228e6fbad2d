#include "canvas/canvas.h"
#include "canvas/level_scene.h"
#include "document/document.h"
#include "window/actions.h"
#include "window/context.h"
#include "window/docks.h"

#include <QCoreApplication>

namespace kerf {
namespace {

constexpr double zoomStep = 1.5;

struct ViewCommands {
    Q_DECLARE_TR_FUNCTIONS(kerf::ViewCommands)
};

void addZoomCommands(Context& context)
{
    const auto add = [&](ActionSpec spec, std::function<void()> run) {
        spec.menu = Menu::View;
        spec.group = 10;
        context.actions.add(spec, std::move(run));
    };
    Canvas& canvas = context.canvas;
    const auto fitLevel = [&] { canvas.fit(context.scene.visibleBounds()); };
    add({.id = "view.zoomIn",
         .text = ViewCommands::tr("Zoom &In"),
         .icon = "zoom-in",
         .keys = {{"Ctrl++"}, {"Ctrl+="}}},
        [&] { canvas.zoomBy(zoomStep); });
    add({.id = "view.zoomOut", .text = ViewCommands::tr("Zoom &Out"), .icon = "zoom-out", .keys = {{"Ctrl+-"}}},
        [&] { canvas.zoomBy(1 / zoomStep); });
    add({.id = "view.resetZoom",
         .text = ViewCommands::tr("&Actual Size"),
         .keys = {{"Ctrl+0"}},
         .tip = ViewCommands::tr("Zoom to the level's pixels per meter.")},
        [&] { canvas.setView(canvas.view().center, context.document.level().settings.pixelsPerMeter); });
    add({.id = "view.fit",
         .text = ViewCommands::tr("&Fit Level"),
         .icon = "fit",
         .keys = {{"Ctrl+/"}},
         .onToolBar = true},
        fitLevel);
    add({.id = "view.fitSelection", .text = ViewCommands::tr("Fit &Selection"), .keys = {{"Ctrl+."}}}, [&] {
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
                               .text = ViewCommands::tr("Show &Grid"),
                               .menu = Menu::View,
                               .group = 20,
                               .icon = "grid",
                               .keys = {{"Ctrl+G"}},
                               .onToolBar = true},
                              true, [&](bool shown) { context.canvas.setGridVisible(shown); });
    context.actions.add(
        {.id = "view.resetLayout", .text = ViewCommands::tr("&Reset Panels"), .menu = Menu::View, .group = 70},
        [&] { context.docks.resetLayout(); });
    context.actions.addToggle(
        {.id = "view.wheelZooms",
         .text = ViewCommands::tr("&Wheel Zooms"),
         .menu = Menu::View,
         .group = 80,
         .tip = ViewCommands::tr("Zoom with the bare wheel, and scroll with Ctrl and the wheel.")},
        false, [&](bool zooms) { context.canvas.setWheelZooms(zooms); });
}

} // namespace kerf
