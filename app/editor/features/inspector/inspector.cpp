#include "inspector.h"

#include "inspector_panel.h"
#include "shell.h"
#include "steps/canvas_link.h"
#include "theme/icons.h"
#include "trace/inspection.h"

#include <QDockWidget>
#include <QScrollArea>
#include <QToolBar>
#include <QToolButton>

namespace kerf {
namespace {

ActionSpec inspectorAction(const QString& name, const QString& text, const char* key, const QString& tip)
{
    return {.id = "inspector." + name,
            .text = text,
            .menu = Menu::View,
            .group = 60,
            .submenu = InspectorPanel::tr("&Inspector"),
            .icon = "inspect-" + name,
            .keys = {QKeySequence(key)},
            .tip = tip};
}

QList<QAction*> addSteppingActions(Actions& actions, Inspection& inspection)
{
    QAction* first =
        actions.add(inspectorAction("first", InspectorPanel::tr("First Step"), "<", {}), [&] { inspection.goTo(0); });
    QAction* back = actions.add(inspectorAction("back", InspectorPanel::tr("Previous Step"), ",", {}),
                                [&] { inspection.goTo(inspection.stageIndex() - 1); });
    QAction* play = actions.add(inspectorAction("play", InspectorPanel::tr("Play or Pause the Steps"), "/",
                                                InspectorPanel::tr("Go through the method, step by step.")),
                                [&] { inspection.setPlaying(!inspection.isPlaying()); });
    QAction* next = actions.add(inspectorAction("next", InspectorPanel::tr("Next Step"), ".", {}),
                                [&] { inspection.goTo(inspection.stageIndex() + 1); });
    QAction* last = actions.add(inspectorAction("last", InspectorPanel::tr("Last Step"), ">", {}),
                                [&] { inspection.goTo(inspection.stageCount() - 1); });
    const auto update = [=, &inspection, wasPlaying = std::make_shared<bool>()] {
        for (QAction* action : {first, back})
            action->setEnabled(inspection.stageIndex() > 0);
        for (QAction* action : {next, last})
            action->setEnabled(inspection.stageIndex() + 1 < inspection.stageCount());
        play->setEnabled(inspection.stageCount() > 1);
        if (std::exchange(*wasPlaying, inspection.isPlaying()) != inspection.isPlaying())
            play->setIcon(themedIcon(inspection.isPlaying() ? "inspect-pause" : "inspect-play"));
    };
    for (const auto signal : {&Inspection::subjectChanged, &Inspection::stageChanged})
        QObject::connect(&inspection, signal, play, update);
    update();
    return {first, back, play, next, last};
}

// At the far end and with its name, since the dock starts closed and people must find it.
void addToolBarButton(QToolBar& toolBar, QAction* toggle)
{
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    toolBar.addWidget(gap);
    toolBar.addAction(toggle);
    static_cast<QToolButton*>(toolBar.widgetForAction(toggle))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

} // namespace

void addInspector(Context& context, PendingCut& pendingCut, QAction* checkPolygon)
{
    auto* inspection = new Inspection(context.document, pendingCut, &context.owner);
    auto* link = new CanvasLink(context, *inspection);
    const QList<QAction*> stepping = addSteppingActions(context.actions, *inspection);
    QAction* collected = context.actions.addToggle(
        inspectorAction("collected", InspectorPanel::tr("Before and After"), "\\",
                        InspectorPanel::tr("Draw each group as it was collected, beside the ordered one.")),
        false, [inspection](bool shows) { inspection->setShowsCollected(shows); });
    auto* panel = new QScrollArea;
    panel->setWidget(new InspectorPanel(context, *inspection, {{collected, checkPolygon}, stepping}));
    panel->setWidgetResizable(true);
    panel->setFrameShape(QFrame::NoFrame);
    panel->setFocusPolicy(Qt::NoFocus);
    QDockWidget* dock = context.docks.add({.id = "inspector",
                                           .title = InspectorPanel::tr("Inspector"),
                                           .place = DockPlace::Bottom,
                                           .shown = false,
                                           .icon = "inspector",
                                           .keys = {{"I"}}},
                                          panel);
    QObject::connect(dock, &QDockWidget::visibilityChanged, panel,
                     [inspection](bool visible) { inspection->setActive(visible); });
    // Queued, so that the canvas has its new size.
    QObject::connect(dock, &QDockWidget::visibilityChanged, link, &CanvasLink::uncoverSubject, Qt::QueuedConnection);
    addToolBarButton(context.actions.toolBar(), dock->toggleViewAction());
}

} // namespace kerf
