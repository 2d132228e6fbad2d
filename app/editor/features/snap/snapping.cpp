#include "controls/number_field.h"
#include "shell.h"
#include "snap.h"
#include "snapper.h"
#include "tools/editing.h"

#include <QLabel>
#include <QToolBar>

namespace kerf {
namespace {

constexpr auto gridSizeKey = "snap/gridSize";

void addGridSizeField(Context& context, QAction* after)
{
    auto* field = new NumberField(
        "snap.gridSize", Texts::tr("Side of a grid cell, in meters. With 0 it follows the zoom."), {0, 1000}, " m");
    field->setSpecialValueText(Texts::tr("Auto"));
    QObject::connect(field, &NumberField::valueChanged, &context.owner, [&context](double size) {
        context.settings.setValue(gridSizeKey, size);
        context.canvas.setGridSize(size);
    });
    field->setValue(context.settings.value(gridSizeKey, 0).toDouble());

    QWidget* row = typedOptionsRow(context, {new QLabel(Texts::tr("Grid")), field});
    row->setContentsMargins(6, 0, 2, 0);
    row->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    QToolBar& bar = context.actions.toolBar();
    bar.insertWidget(bar.actions().value(bar.actions().indexOf(after) + 1), row);
}

} // namespace

QAction* addSnapping(Context& context)
{
    const auto addSwitch = [&](const QString& what, const QString& text, const QString& tip, bool byDefault) {
        return context.actions.addToggle({.id = "snap." + what,
                                          .text = text,
                                          .menu = Menu::Tools,
                                          .group = 60,
                                          .submenu = Texts::tr("Sn&ap"),
                                          .icon = "snap-" + what,
                                          .tip = tip,
                                          .onToolBar = true},
                                         byDefault, [](bool) {});
    };
    const SnapSwitches switches{
        addSwitch("grid", Texts::tr("Snap to &Grid"),
                  Texts::tr("Hold Ctrl for the opposite, and Ctrl+Shift for a finer grid."), false),
        addSwitch("vertices", Texts::tr("Snap to &Vertices"),
                  Texts::tr("Corners and centers draw the pointer. Hold Alt to pass them by."), true),
        addSwitch("edges", Texts::tr("Snap to &Edges"), Texts::tr("Edges draw the pointer. Hold Alt to pass them by."),
                  true),
        addSwitch("angles", Texts::tr("Snap to &Angles"),
                  Texts::tr("Lines go in steps of 15°. Hold Shift for the opposite."), false)};
    addGridSizeField(context, switches.angles);
    new Snapper(context, switches);
    return switches.angles;
}

} // namespace kerf
