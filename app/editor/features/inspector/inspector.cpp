#include "inspector.h"

#include "plots/plot_pane.h"
#include "save_picture.h"
#include "shell.h"
#include "steps/canvas_link.h"
#include "steps/stage_page.h"
#include "steps/stage_pane.h"
#include "table/vertex_model.h"
#include "table/vertex_table.h"
#include "theme/icons.h"
#include "trace/inspection.h"
#include "trace/subject.h"

#include <QClipboard>
#include <QDockWidget>
#include <QGuiApplication>
#include <QPainter>
#include <QScrollArea>
#include <QSplitter>
#include <QTimer>
#include <QToolBar>
#include <QToolButton>

namespace kerf {
namespace {

/// The knife draws each move at once. The panel catches up this often.
constexpr int refreshMilliseconds = 60;
constexpr int narrowestSideBySide = 640;

/// The stages, the table and the plots: side by side in a wide dock, one above the other in a tall one.
class InspectorPanel : public QSplitter {
    Q_DECLARE_TR_FUNCTIONS(kerf::InspectorPanel)

public:
    InspectorPanel(Context& context, Inspection& inspection, const StageButtons& buttons)
        : m_context(context), m_inspection(inspection), m_table(new VertexTable(inspection, context.theme)),
          m_plots(new PlotPane(context, inspection)), m_refreshTimer(this)
    {
        const QList<QAction*> sharing = addSharingActions();
        m_stages = new StagePane(context, inspection, buttons, sharing);
        m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
        m_table->addActions(sharing.first(2));
        m_plots->setContextMenuPolicy(Qt::ActionsContextMenu);
        m_plots->addAction(sharing.last());
        connect(m_table, &VertexTable::copyRequested, sharing.first(), &QAction::trigger);
        for (QWidget* pane : QList<QWidget*>{m_stages, m_table, m_plots})
            addWidget(pane);
        setSizes({2900, 4400, 3100});

        m_refreshTimer.setObjectName("inspector.refresh");
        m_refreshTimer.setSingleShot(true);
        connect(&m_refreshTimer, &QTimer::timeout, this, &InspectorPanel::refresh);
        connect(&inspection, &Inspection::subjectChanged, this, [this] {
            if (!m_refreshTimer.isActive())
                m_refreshTimer.start(refreshMilliseconds);
        });
        refresh();
    }

    QSize sizeHint() const override
    {
        return m_stages->minimumSizeHint() + QSize(100, 2 * fontMetrics().height() + 12);
    }

    QSize minimumSizeHint() const override
    {
        constexpr int stackedHeight = 560;
        return m_stages->minimumSizeHint().expandedTo({0, orientation() == Qt::Vertical ? stackedHeight : 0});
    }

protected:
    void resizeEvent(QResizeEvent* event) override
    {
        setOrientation(width() >= narrowestSideBySide ? Qt::Horizontal : Qt::Vertical);
        QSplitter::resizeEvent(event);
    }

private:
    QList<QAction*> addSharingActions()
    {
        QList<QAction*> added;
        const auto add = [&](const QString& name, const QString& text, const QString& tip, std::function<void()> run) {
            added.append(m_context.actions.add({.id = "inspector." + name,
                                                .text = text,
                                                .menu = Menu::View,
                                                .group = 60,
                                                .submenu = tr("&Inspector"),
                                                .tip = tip},
                                               std::move(run)));
        };
        add("copyCsv", tr("Copy Vertices as CSV"), tr("Copy the table in the order shown, with every digit."), [this] {
            m_table->refresh();
            copy(m_table->csv());
        });
        add("copyArray", tr("Copy as b2Vec2 Array"),
            tr("Copy each piece as C++, counter-clockwise in the body's frame."),
            [this] { copy(box2dArrays(*m_inspection.subject())); });
        add("saveStep", tr("Save Step as Picture…"), tr("Save the current step as PNG or SVG."),
            [this] { saveStage(); });
        add("savePlot", tr("Save Plot as Picture…"), tr("Save the current plot as PNG or SVG."),
            [this] { m_plots->save(); });
        const auto enable = [this, added] {
            for (QAction* action : added)
                action->setEnabled(action == added.last() ? m_inspection.isActive()
                                                          : m_inspection.subject() != nullptr);
        };
        connect(&m_inspection, &Inspection::subjectChanged, this, enable);
        enable();
        return added;
    }

    void refresh()
    {
        m_stages->refresh();
        m_table->refresh();
        m_plots->refresh();
    }

    void copy(const QString& text)
    {
        QGuiApplication::clipboard()->setText(text);
        m_context.notices.inform(tr("Copied the vertices."));
    }

    void saveStage()
    {
        const std::shared_ptr<const Subject> subject = m_inspection.subject();
        m_inspection.setPlaying(false);
        const Stage stage = m_inspection.stage();
        const QRect page(0, 0, m_inspection.showsCollected() ? 860 : 640, 520);
        savePicture(m_context, "step-" + QString::number(m_inspection.stageIndex() + 1), page.size(),
                    [&](QPaintDevice& device) {
                        QPainter painter(&device);
                        painter.setRenderHint(QPainter::Antialiasing);
                        painter.setFont(font());
                        painter.fillRect(page, m_context.theme.colors().background);
                        paintStagePage(painter, page, *subject, stage, m_inspection.showsCollected(),
                                       m_context.theme.colors());
                    });
    }

    Context& m_context;
    Inspection& m_inspection;
    VertexTable* m_table;
    PlotPane* m_plots;
    StagePane* m_stages = nullptr;
    QTimer m_refreshTimer;
};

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
