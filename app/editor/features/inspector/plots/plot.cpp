#include "plots/plot.h"

#include "theme/theme.h"
#include "trace/inspection.h"
#include "trace/subject.h"

#include <qcustomplot.h>

namespace kerf {
namespace {

using Tone = Chart::Tone;

constexpr size_t mostWideBars = 120;
const QString highlightLayer = "overlay";

QColor colorOfTone(Tone tone, const Colors& colors)
{
    const std::array<QColor, 6> tones{colors.left,   colors.right,   colors.ink,
                                      colors.accent, colors.warning, colors.error};
    return tones[static_cast<size_t>(tone)];
}

/// Names whole keys, as many as there is room for.
class KeyTicker : public QCPAxisTicker {
public:
    KeyTicker(const Chart& chart, const QCPAxis& axis)
        : m_labels(chart.keyLabels), m_firstKey(chart.firstKey), m_axis(axis)
    {
        qsizetype longest = 1;
        for (const QString& label : m_labels)
            longest = std::max(longest, label.size());
        m_labelWidth = QFontMetricsF(axis.tickLabelFont()).horizontalAdvance('0') * static_cast<double>(longest) + 4;
    }

protected:
    double getTickStep(const QCPRange& range) override
    {
        return std::ceil(range.size() * m_labelWidth / std::max(m_axis.parentPlot()->viewport().width() - 64, 50));
    }
    int getSubTickCount(double) override { return 0; }
    QString getTickLabel(double tick, const QLocale&, QChar, int) override
    {
        return m_labels.value(qRound(tick) - m_firstKey);
    }

private:
    QStringList m_labels;
    int m_firstKey;
    const QCPAxis& m_axis;
    double m_labelWidth = 0;
};

class CountTicker : public QCPAxisTicker {
protected:
    double getTickStep(const QCPRange& range) override
    {
        return std::max(std::floor(QCPAxisTicker::getTickStep(range)), 1.0);
    }
};

QCPRange keyRangeOf(const Chart& chart)
{
    return {chart.firstKey - 0.6, chart.firstKey + static_cast<double>(chart.keyLabels.size()) - 0.4};
}

QCPItemText* addText(QCustomPlot* plot, const QString& text, const QColor& color, Qt::Alignment alignment)
{
    auto* item = new QCPItemText(plot);
    item->setText(text);
    item->setFont(plot->xAxis->tickLabelFont());
    item->setColor(color);
    item->setClipToAxisRect(false);
    item->setPositionAlignment(alignment);
    item->position->setTypeY(QCPItemPosition::ptAxisRectRatio);
    return item;
}

} // namespace

void stylePlot(QCustomPlot& plot, const Colors& colors)
{
    QFont smaller = plot.font();
    smaller.setPointSizeF(std::max(smaller.pointSizeF() - 1, 7.5));
    plot.setLocale(QLocale::c());
    plot.setBackground(QGuiApplication::palette().base());
    for (QCPAxis* axis : plot.axisRect()->axes()) {
        axis->setBasePen(colors.axis);
        axis->setTickPen(colors.axis);
        axis->setSubTicks(false);
        axis->setTickLength(0, 3);
        axis->setTickLabelFont(smaller);
        axis->setTickLabelColor(colors.faintInk);
        axis->setTickLabelPadding(2);
        axis->setLabelFont(smaller);
        axis->setLabelColor(colors.ink);
        axis->setLabelPadding(2);
        axis->setPadding(4);
        axis->grid()->setPen(colors.majorGrid);
        axis->grid()->setZeroLinePen(colors.faintInk);
    }
}

Plot::Plot(Inspection& inspection, const Theme& theme)
    : m_inspection(inspection), m_theme(theme), m_plot(new QCustomPlot(this))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_plot);
    m_plot->setObjectName("inspector.plot");
    m_plot->setFocusPolicy(Qt::StrongFocus);
    m_plot->setAutoAddPlottableToLegend(false);
    m_plot->setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    m_plot->axisRect()->setRangeDrag(Qt::Horizontal);
    m_plot->axisRect()->setRangeZoom(Qt::Horizontal);
    m_plot->axisRect()->setMinimumSize(40, 20);
    m_plot->installEventFilter(this);
    connect(m_plot->xAxis, qOverload<const QCPRange&>(&QCPAxis::rangeChanged), this, [this](const QCPRange& range) {
        const QCPRange all = keyRangeOf(m_chart);
        const QSignalBlocker quiet(m_plot->xAxis);
        m_plot->xAxis->setRange(
            QCPRange(range.lower, std::max(range.upper, range.lower + 3)).bounded(all.lower, all.upper));
    });
    connect(&theme, &Theme::changed, this, &Plot::rebuild);
    for (const auto signal : {&Inspection::highlightChanged, &Inspection::stageChanged}) {
        connect(&inspection, signal, this, [this] {
            showHighlight();
            m_plot->layer(highlightLayer)->replot();
        });
    }
}

void Plot::setChart(Chart chart)
{
    m_chart = std::move(chart);
    m_plot->setAccessibleName(m_chart.valueTitle.isEmpty() ? m_chart.note : m_chart.valueTitle);
    m_plot->setAccessibleDescription(m_chart.note);
    rebuild();
}

void Plot::rebuild()
{
    m_plot->clearItems();
    m_plot->clearPlottables();
    styleAxes();
    addBars();
    addLimits();
    fitRanges();
    const bool isBlank = m_chart.keyLabels.isEmpty();
    QCPItemText* note = addText(m_plot, m_chart.note, m_theme.colors().faintInk,
                                isBlank ? Qt::AlignCenter : Qt::AlignRight | Qt::AlignBottom);
    note->position->setTypeX(QCPItemPosition::ptAxisRectRatio);
    note->position->setCoords(isBlank ? QPointF(0.5, 0.5) : QPointF(1, -0.01));
    showHighlight();
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void Plot::styleAxes()
{
    stylePlot(*m_plot, m_theme.colors());
    m_plot->axisRect()->setMinimumMargins({8, m_chart.note.isEmpty() ? 10 : 20, 10, 4});
    for (QCPAxis* axis : {m_plot->xAxis, m_plot->yAxis})
        axis->setVisible(!m_chart.keyLabels.isEmpty());
    m_plot->xAxis->setLabel(m_chart.keyTitle);
    m_plot->xAxis->setTicker(QSharedPointer<KeyTicker>::create(m_chart, *m_plot->xAxis));
    m_plot->xAxis->grid()->setVisible(false);
    m_plot->yAxis->setLabel(m_chart.valueTitle);
    m_plot->yAxis->setTicker(QSharedPointer<QCPAxisTicker>(m_chart.counts ? new CountTicker : new QCPAxisTicker));
    m_plot->yAxis->ticker()->setTickCount(4);
}

void Plot::addBars()
{
    std::map<Tone, std::pair<QList<double>, QList<double>>> byTone;
    for (const Chart::Bar& bar : m_chart.bars) {
        byTone[bar.tone].first.append(bar.key);
        byTone[bar.tone].second.append(bar.value);
    }
    for (const auto& [tone, series] : byTone) {
        const QColor color = colorOfTone(tone, m_theme.colors());
        const bool isDense = m_chart.bars.size() > mostWideBars;
        if (!isDense) {
            auto* bars = new QCPBars(m_plot->xAxis, m_plot->yAxis);
            bars->setData(series.first, series.second, true);
            bars->setWidth(m_chart.barWidth);
            bars->setPen(Qt::NoPen);
            bars->setBrush(color);
            bars->setAntialiased(false);
        }
        // A bar of no height needs a mark. Thousands of bars are quicker as lines, which QCustomPlot thins out.
        const bool isMarked = !m_chart.counts && (tone == Tone::OnCut || tone == Tone::Warning || tone == Tone::Error);
        if (!isDense && !isMarked)
            continue;
        QCPGraph* graph = m_plot->addGraph();
        graph->setData(series.first, series.second, true);
        graph->setPen(color);
        graph->setAntialiased(false);
        graph->setLineStyle(isDense ? QCPGraph::lsImpulse : QCPGraph::lsNone);
        if (isMarked && static_cast<size_t>(series.first.size()) <= mostWideBars)
            graph->setScatterStyle(
                {tone == Tone::Error ? QCPScatterStyle::ssTriangleInverted : QCPScatterStyle::ssDiamond, color, color,
                 8});
    }
}

void Plot::addLimits()
{
    const Colors& colors = m_theme.colors();
    for (const Chart::Limit& limit : m_chart.limits) {
        auto* line = new QCPItemStraightLine(m_plot);
        line->point1->setCoords(limit.key, 0);
        line->point2->setCoords(limit.key, 1);
        line->setPen(QPen(colors.error, 1, Qt::DashLine));
        line->setLayer("grid");
        const bool isOnTheRight = limit.key > keyRangeOf(m_chart).lower + 0.7 * keyRangeOf(m_chart).size();
        QCPItemText* text =
            addText(m_plot, limit.text, colors.error, Qt::AlignTop | (isOnTheRight ? Qt::AlignRight : Qt::AlignLeft));
        text->setPadding({3, 0, 3, 0});
        text->setBrush(QGuiApplication::palette().base());
        text->position->setCoords(limit.key + (isOnTheRight ? -0.06 : 0.06),
                                  &limit == &m_chart.limits.front() ? 0 : 0.13);
    }
}

void Plot::fitRanges()
{
    QCPRange values(0, 0);
    for (const Chart::Bar& bar : m_chart.bars)
        values.expand(bar.value);
    const double span = values.size() > 0 ? values.size() : 1;
    m_plot->yAxis->setRange(m_chart.counts ? 0 : values.lower - 0.08 * span,
                            m_chart.counts ? span * 1.4 : values.lower + 1.08 * span);
    m_plot->xAxis->setRange(keyRangeOf(m_chart));
}

void Plot::showHighlight()
{
    for (QCPLayerable* child : m_plot->layer(highlightLayer)->children()) {
        if (auto* item = qobject_cast<QCPAbstractItem*>(child))
            m_plot->removeItem(item);
    }
    const QColor accent = m_theme.colors().accent;
    const int lit = m_inspection.lit();
    for (const Chart::Bar& bar : m_chart.bars) {
        if (bar.point < 0 || (bar.point != lit && bar.point != m_inspection.selected()))
            continue;
        auto* band = new QCPItemRect(m_plot);
        band->setLayer(highlightLayer);
        band->topLeft->setTypeY(QCPItemPosition::ptAxisRectRatio);
        band->bottomRight->setTypeY(QCPItemPosition::ptAxisRectRatio);
        band->topLeft->setCoords(bar.key - 0.5, 0);
        band->bottomRight->setCoords(bar.key + 0.5, 1);
        const bool isOutlined = bar.point == m_inspection.selected() || m_chart.bars.size() > mostWideBars;
        band->setPen(isOutlined ? QPen(accent, 1.5) : QPen(Qt::NoPen));
        band->setBrush(withAlpha(accent, 0.2));
    }
}

int Plot::pointAt(QPointF position) const
{
    if (m_chart.bars.empty() || !m_plot->axisRect()->rect().contains(position.toPoint()))
        return -1;
    const double key = m_plot->xAxis->pixelToCoord(position.x());
    const auto offset = [&](const Chart::Bar& bar) { return std::abs(bar.key - key); };
    const auto nearest = std::ranges::min_element(m_chart.bars, {}, offset);
    return offset(*nearest) <= 0.5 ? nearest->point : -1;
}

void Plot::selectNeighbor(int direction)
{
    // A cut point has a bar in each piece, and would lead back to the first.
    std::vector<int> points;
    QSet<int> seen;
    for (const Chart::Bar& bar : m_chart.bars) {
        if (!seen.contains(bar.point))
            points.push_back(bar.point);
        seen.insert(bar.point);
    }
    const auto found = std::ranges::find(points, m_inspection.selected());
    if (!points.empty())
        m_inspection.select(found == points.end()
                                ? points.front()
                                : points[(found - points.begin() + points.size() + direction) % points.size()]);
}

bool Plot::eventFilter(QObject*, QEvent* event)
{
    switch (event->type()) {
    case QEvent::MouseMove:
        m_inspection.hover(pointAt(static_cast<QMouseEvent*>(event)->position()));
        break;
    case QEvent::MouseButtonPress:
        m_inspection.select(pointAt(static_cast<QMouseEvent*>(event)->position()));
        break;
    case QEvent::MouseButtonDblClick:
        rebuild();
        return true;
    case QEvent::Leave:
        m_inspection.hover(-1);
        break;
    case QEvent::KeyPress:
        if (const int key = static_cast<QKeyEvent*>(event)->key(); key == Qt::Key_Left || key == Qt::Key_Right) {
            selectNeighbor(key == Qt::Key_Left ? -1 : 1);
            return true;
        }
        break;
    default:
        break;
    }
    return false;
}

void Plot::paintOn(QPaintDevice& device, QSize size)
{
    QCPPainter painter(&device);
    painter.setMode(QCPPainter::pmVectorized);
    painter.setMode(QCPPainter::pmNonCosmetic);
    m_plot->toPainter(&painter, size.width(), size.height());
    // That laid the plot out for another size.
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

} // namespace kerf
