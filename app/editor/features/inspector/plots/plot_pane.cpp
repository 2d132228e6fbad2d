#include "plots/plot_pane.h"

#include "plots/plot.h"
#include "save_picture.h"
#include "shell.h"
#include "trace/inspection.h"

#include <QTabBar>
#include <QVBoxLayout>

namespace kerf {

PlotPane::PlotPane(Context& context, Inspection& inspection)
    : m_context(context), m_inspection(inspection), m_tabs(new QTabBar), m_plot(new Plot(inspection, context.theme))
{
    m_tabs->setObjectName("inspector.plots");
    m_tabs->setAccessibleName(tr("Plots"));
    m_tabs->setDocumentMode(true);
    m_tabs->setElideMode(Qt::ElideRight);
    m_tabs->setUsesScrollButtons(false);
    const QList<std::pair<QString, QString>> tabs{
        {tr("Determinant"), tr("The determinant of each vertex")},
        {tr("Turn"), tr("How far each piece's outline turns at each vertex")},
        {tr("Area"), tr("The areas of the pieces in the selection, or else the level")},
        {tr("Fixtures"), tr("The vertices per fixture in the selection, or else the level")}};
    for (const auto& [title, tip] : tabs)
        m_tabs->setTabToolTip(m_tabs->addTab(title), tip);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_tabs);
    layout->addWidget(m_plot, 1);

    connect(m_tabs, &QTabBar::currentChanged, this, [this] {
        m_counting.cancel();
        m_plot->setChart({.note = tr("Counting…")});
        refresh();
        recount();
    });
    connect(&context.document, &Document::settled, this, &PlotPane::recount);
    connect(&context.document, &Document::selectionChanged, this, &PlotPane::recount);
}

void PlotPane::refresh()
{
    if (m_tabs->currentIndex() >= Areas)
        return;
    if (const Subject* subject = m_inspection.subject().get())
        m_plot->setChart(m_tabs->currentIndex() == Turns ? turnChart(*subject) : determinantChart(*subject));
    else
        m_plot->setChart({.note = tr("No shape to plot")});
}

void PlotPane::recount()
{
    if (m_tabs->currentIndex() < Areas || !isVisible())
        return;
    Document& document = m_context.document;
    m_counting.start(
        [level = document.level(), bodies = document.selectedBodies(), fixtures = &document.fixtures(),
         byArea = m_tabs->currentIndex() == Areas](const Progress& progress) {
            return byArea ? areaChart(level, bodies) : fixtureChart(level, bodies, *fixtures, progress);
        },
        [this](Chart chart) { m_plot->setChart(std::move(chart)); });
}

void PlotPane::showEvent(QShowEvent*)
{
    recount();
}

void PlotPane::save()
{
    constexpr QSize size(640, 360);
    const QString name = QStringList{"determinants", "turns", "areas", "fixtures"}[m_tabs->currentIndex()];
    savePicture(m_context, name, size, [&](QPaintDevice& device) { m_plot->paintOn(device, size); });
}

} // namespace kerf
