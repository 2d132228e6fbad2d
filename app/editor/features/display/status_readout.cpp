#include "display.h"
#include "shell.h"

#include <QLabel>
#include <QStatusBar>

namespace kerf {
namespace {

QLabel* addLabel(Context& context, const QString& id, const QString& widestText)
{
    auto* label = new QLabel;
    label->setObjectName(id);
    label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    label->setContentsMargins(0, 0, 6, 0);
    label->setMinimumWidth(label->fontMetrics().horizontalAdvance(widestText) + 12);
    context.window.statusBar()->addPermanentWidget(label);
    return label;
}

} // namespace

void addStatusReadout(Context& context)
{
    Canvas& canvas = context.canvas;
    QLabel* position = addLabel(context, "position", "-00.000, -00.000 m");
    QObject::connect(&canvas, &Canvas::pointerLeft, position, &QLabel::clear);
    QObject::connect(&canvas, &Canvas::pointerMoved, position, [&canvas, position](Vec2 at) {
        const int decimals = std::clamp(static_cast<int>(std::ceil(std::log10(canvas.view().scale))), 0, 5);
        position->setText(QString("%1, %2 m").arg(at.x, 0, 'f', decimals).arg(at.y, 0, 'f', decimals));
    });
    QLabel* grid = addLabel(context, "gridSpacing", Texts::tr("Grid %1 m").arg(0.05));
    QObject::connect(&canvas, &Canvas::viewChanged, grid,
                     [&canvas, grid] { grid->setText(Texts::tr("Grid %1 m").arg(canvas.gridStep())); });
}

} // namespace kerf
