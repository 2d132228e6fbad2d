#include "canvas/canvas.h"
#include "edit/editing.h"
#include "snap/snapper.h"
#include "window/number_field.h"

#include <QCoreApplication>
#include <QLabel>
#include <QMainWindow>
#include <QSettings>
#include <QToolBar>

namespace kerf {
namespace {

constexpr auto gridSizeKey = "snap/gridSize";

struct Snapping {
    Q_DECLARE_TR_FUNCTIONS(kerf::Snapping)
};

void addGridSizeField(Context& context, QAction* after)
{
    auto* field =
        new NumberField(Snapping::tr("Side of a grid cell, in meters. With 0 it follows the zoom."), {0, 1000});
    field->setObjectName("snap.gridSize");
    field->setSuffix(" m");
    field->setSpecialValueText(Snapping::tr("Auto"));
    QObject::connect(field, &NumberField::valueChanged, &context.owner, [&context](double size) {
        context.settings.setValue(gridSizeKey, size);
        context.canvas.setGridSize(size);
    });
    field->setValue(context.settings.value(gridSizeKey, 0).toDouble());

    QWidget* row = typedOptionsRow(context, {new QLabel(Snapping::tr("Grid")), field});
    row->setContentsMargins(6, 0, 2, 0);
    row->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    auto* bar = context.window.findChild<QToolBar*>("mainToolBar");
    bar->insertWidget(bar->actions().value(bar->actions().indexOf(after) + 1), row);
}

} // namespace

void addSnapping(Context& context)
{
    const auto addSwitch = [&](const QString& what, const QString& text, const QString& tip, bool byDefault) {
        return context.actions.addToggle({.id = "snap." + what,
                                          .text = text,
                                          .menu = Menu::Tools,
                                          .group = 60,
                                          .submenu = Snapping::tr("Sn&ap"),
                                          .icon = "snap-" + what,
                                          .tip = tip,
                                          .onToolBar = true},
                                         byDefault, [](bool) {});
    };
    const SnapSwitches switches{
        addSwitch("grid", Snapping::tr("Snap to &Grid"),
                  Snapping::tr("Hold Ctrl for the opposite, and Ctrl+Shift for a finer grid."), false),
        addSwitch("vertices", Snapping::tr("Snap to &Vertices"),
                  Snapping::tr("Corners and centers draw the pointer. Hold Alt to pass them by."), true),
        addSwitch("edges", Snapping::tr("Snap to &Edges"),
                  Snapping::tr("Edges draw the pointer. Hold Alt to pass them by."), true),
        addSwitch("angles", Snapping::tr("Snap to &Angles"),
                  Snapping::tr("Lines go in steps of 15°. Hold Shift for the opposite."), false)};
    addGridSizeField(context, switches.angles);
    new Snapper(context, switches);
}

} // namespace kerf
