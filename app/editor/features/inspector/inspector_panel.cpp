#include "inspector_panel.h"

#include "plots/plot_pane.h"
#include "save_picture.h"
#include "shell.h"
#include "steps/stage_page.h"
#include "table/vertex_model.h"
#include "table/vertex_table.h"
#include "trace/inspection.h"
#include "trace/subject.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPainter>

namespace kerf {
namespace {

/// The knife draws each move at once. The panel catches up this often.
constexpr int refreshMilliseconds = 60;
constexpr int narrowestSideBySide = 640;

} // namespace

InspectorPanel::InspectorPanel(Context& context, Inspection& inspection, const StageButtons& buttons)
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
    setSizes({3000, 4450, 2950});

    m_refreshTimer.setObjectName("inspector.refresh");
    m_refreshTimer.setSingleShot(true);
    connect(&m_refreshTimer, &QTimer::timeout, this, &InspectorPanel::refresh);
    connect(&inspection, &Inspection::subjectChanged, this, [this] {
        if (!m_refreshTimer.isActive())
            m_refreshTimer.start(refreshMilliseconds);
    });
    refresh();
}

QList<QAction*> InspectorPanel::addSharingActions()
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
    add("copyArray", tr("Copy as b2Vec2 Array"), tr("Copy each piece as C++, counter-clockwise in the body's frame."),
        [this] { copy(box2dArrays(*m_inspection.subject())); });
    add("saveStep", tr("Save Step as Picture…"), tr("Save the current step as PNG or SVG."), [this] { saveStage(); });
    add("savePlot", tr("Save Plot as Picture…"), tr("Save the current plot as PNG or SVG."),
        [this] { m_plots->save(); });
    const auto enable = [this, added] {
        for (QAction* action : added)
            action->setEnabled(action == added.last() ? m_inspection.isActive() : m_inspection.subject() != nullptr);
    };
    connect(&m_inspection, &Inspection::subjectChanged, this, enable);
    enable();
    return added;
}

void InspectorPanel::refresh()
{
    m_stages->refresh();
    m_table->refresh();
    m_plots->refresh();
}

void InspectorPanel::copy(const QString& text)
{
    QGuiApplication::clipboard()->setText(text);
    m_context.notices.inform(tr("Copied the vertices."));
}

void InspectorPanel::saveStage()
{
    const std::shared_ptr<const Subject> subject = m_inspection.subject();
    m_inspection.setPlaying(false);
    const Stage stage = m_inspection.stage();
    const QRect page(0, 0, m_inspection.showsCollected() ? 860 : 640, 520);
    savePicture(
        m_context, "step-" + QString::number(m_inspection.stageIndex() + 1), page.size(), [&](QPaintDevice& device) {
            QPainter painter(&device);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setFont(font());
            painter.fillRect(page, m_context.theme.colors().background);
            paintStagePage(painter, page, *subject, stage, m_inspection.showsCollected(), m_context.theme.colors());
        });
}

QSize InspectorPanel::sizeHint() const
{
    return m_stages->minimumSizeHint() + QSize(100, 2 * fontMetrics().height() + 12);
}

QSize InspectorPanel::minimumSizeHint() const
{
    constexpr int stackedHeight = 560;
    return m_stages->minimumSizeHint().expandedTo({0, orientation() == Qt::Vertical ? stackedHeight : 0});
}

void InspectorPanel::resizeEvent(QResizeEvent* event)
{
    setOrientation(width() >= narrowestSideBySide ? Qt::Horizontal : Qt::Vertical);
    QSplitter::resizeEvent(event);
}

} // namespace kerf
