#include "plots_panel.h"

#include "player.h"
#include "plots/plot.h"
#include "shell.h"

#include <qcustomplot.h>

namespace kerf {
namespace {

constexpr double secondsShown = 30;
constexpr double secondsKept = 600;
constexpr double shortestSpan = 5;
constexpr int millisecondsBetweenPlots = 200;

/// One quantity over time, with the run before it in gray.
class TimePlot : public QCustomPlot {
    Q_DECLARE_TR_FUNCTIONS(kerf::TimePlot)

public:
    TimePlot(const QString& id, const QString& title, const QString& timeTitle, int decimals)
        : m_decimals(decimals), m_before(addGraph()), m_now(addGraph()), m_cursor(new QCPItemStraightLine(this)),
          m_readout(new QCPTextElement(this))
    {
        setObjectName("timeline." + id);
        setAccessibleName(title);
        setFocusPolicy(Qt::NoFocus);
        setNotAntialiasedElements(QCP::aeFills);
        setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
        axisRect()->setRangeDrag(Qt::Horizontal);
        axisRect()->setRangeZoom(Qt::Horizontal);
        axisRect()->setMinimumSize(20, 20);
        axisRect()->setMinimumMargins({8, 2, 8, 2});
        plotLayout()->insertRow(0);
        plotLayout()->setRowSpacing(0);
        plotLayout()->addElement(0, 0, m_readout);
        m_readout->setTextFlags(Qt::AlignRight | Qt::AlignVCenter);
        m_readout->setMargins({0, 4, 8, 2});
        m_readout->setMinimumSize(1, fontMetrics().height());
        xAxis->setLabel(timeTitle);
        xAxis->ticker()->setTickCount(4);
        yAxis->setLabel(title);
        yAxis->ticker()->setTickCount(3);
        yAxis->ticker()->setTickStepStrategy(QCPAxisTicker::tssReadability);
    }

    void setColors(const Colors& colors)
    {
        stylePlot(*this, colors);
        m_before->setPen(withAlpha(colors.faintInk, 0.55));
        m_now->setPen(colors.accent);
        m_now->setBrush(withAlpha(colors.accent, 0.12));
        m_cursor->setPen(colors.faintInk);
        m_readout->setTextColor(colors.ink);
        m_readout->setFont(xAxis->labelFont());
    }

    void startOver()
    {
        if (m_now->dataCount() > 1)
            m_before->data()->set(*m_now->data());
        m_now->data()->clear();
    }

    void forget()
    {
        m_before->data()->clear();
        m_now->data()->clear();
    }

    void add(double time, double value)
    {
        m_now->addData(time, value);
        m_now->data()->removeBefore(time - secondsKept);
    }

    /// Reads out the greatest value near `time`, since an impact is a single step wide, or else the greatest in view.
    void present(const QCPRange& span, std::optional<double> time)
    {
        const QSignalBlocker quiet(xAxis);
        xAxis->setRange(span);
        yAxis->setRange(0, 1.08 * std::max({peakOf(*m_now, span), peakOf(*m_before, span), m_decimals > 0 ? 0.1 : 4}));
        const double reach = std::max(span.size() / 100, Sandbox::secondsPerStep / 2);
        const QString value =
            QLocale().toString(peakOf(*m_now, time ? QCPRange(*time - reach, *time + reach) : span), 'f', m_decimals);
        const QString text = time ? tr("%1 at %L2 s").arg(value).arg(*time, 0, 'f', 2) : tr("Peak: %1").arg(value);
        m_readout->setText(m_now->dataCount() > 0 ? text : " ");
        setAccessibleDescription(m_readout->text());
        m_cursor->setVisible(time.has_value());
        m_cursor->point1->setCoords(time.value_or(0), 0);
        m_cursor->point2->setCoords(time.value_or(0), 1);
        replot(rpQueuedReplot);
    }

private:
    static double peakOf(const QCPGraph& graph, const QCPRange& span)
    {
        bool isFound = false;
        const QCPRange values = graph.getValueRange(isFound, QCP::sdBoth, span);
        return isFound ? values.upper : 0;
    }

    int m_decimals;
    QCPGraph* m_before;
    QCPGraph* m_now;
    QCPItemStraightLine* m_cursor;
    QCPTextElement* m_readout;
};

class Plots : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(kerf::Plots)

public:
    Plots(Context& context, Player& player)
        : m_plots{new TimePlot("energy", tr("Impact energy (J)"), tr("Time (s)"), 0),
                  new TimePlot("bonds", tr("Broken bonds"), tr("Time (s)"), 0),
                  new TimePlot("bodies", tr("Bodies"), tr("Time (s)"), 0),
                  new TimePlot("cost", tr("Step time (ms)"), tr("Time (s)"), 2)}
    {
        setToolTip(tr("Gray is the run before. Drag or scroll to look around, and double-click to follow again."));
        setMinimumHeight(10 * fontMetrics().height());
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins({});
        row->setSpacing(0);
        for (TimePlot* plot : m_plots) {
            row->addWidget(plot, 1);
            link(*plot);
        }
        const auto paint = [this, &theme = context.theme] {
            for (TimePlot* plot : m_plots)
                plot->setColors(theme.colors());
            refresh();
        };
        paint();
        connect(&context.theme, &Theme::changed, this, paint);
        m_delay.setSingleShot(true);
        m_delay.setInterval(millisecondsBetweenPlots);
        connect(&m_delay, &QTimer::timeout, this, &Plots::refresh);
        connect(&player, &Player::sampled, this, &Plots::add);
        connect(&player, &Player::restarted, this, [this] { startOver(&TimePlot::startOver); });
        connect(&context.document, &Document::replaced, this, [this] { startOver(&TimePlot::forget); });
    }

    QSize sizeHint() const override { return {720, 170}; }

protected:
    void showEvent(QShowEvent*) override { refresh(); }
    void leaveEvent(QEvent*) override
    {
        m_pointer.reset();
        refresh();
    }

private:
    void link(TimePlot& plot)
    {
        connect(&plot, &QCustomPlot::mouseMove, this, [this, &plot](const QMouseEvent* event) {
            const double time = plot.xAxis->pixelToCoord(event->position().x());
            const bool isOnData = plot.xAxis->range().contains(time) && time <= m_time;
            m_pointer = isOnData ? std::optional(time) : std::nullopt;
            refresh();
        });
        connect(&plot, &QCustomPlot::mouseDoubleClick, this, [this] {
            m_chosenSpan.reset();
            refresh();
        });
        connect(plot.xAxis, qOverload<const QCPRange&>(&QCPAxis::rangeChanged), this, [this](const QCPRange& span) {
            const QCPRange wideEnough(span.lower, std::max(span.upper, span.lower + 0.1));
            m_chosenSpan = wideEnough.bounded(0, std::max(m_time, shortestSpan));
            refresh();
        });
    }

    void startOver(void (TimePlot::*clear)())
    {
        for (TimePlot* plot : m_plots)
            (plot->*clear)();
        m_time = m_brokenBonds = 0;
        m_chosenSpan.reset();
        refresh();
    }

    void add(const std::vector<PlaySample>& samples)
    {
        for (const PlaySample& sample : samples) {
            m_time = sample.time;
            m_brokenBonds += sample.brokenBonds;
            m_plots[0]->add(m_time, sample.impactEnergy);
            m_plots[1]->add(m_time, m_brokenBonds);
            m_plots[2]->add(m_time, sample.bodies);
            m_plots[3]->add(m_time, sample.milliseconds);
        }
        if (!m_delay.isActive())
            m_delay.start();
    }

    void refresh()
    {
        if (!isVisible())
            return;
        const double end = std::max(std::ceil(m_time / shortestSpan), 1.0) * shortestSpan;
        for (TimePlot* plot : m_plots)
            plot->present(m_chosenSpan.value_or(QCPRange(std::max(end - secondsShown, 0.0), end)), m_pointer);
    }

    std::array<TimePlot*, 4> m_plots;
    double m_time = 0;
    int m_brokenBonds = 0;
    std::optional<double> m_pointer;
    std::optional<QCPRange> m_chosenSpan;
    QTimer m_delay;
};

/// Brings the panel to the front for as long as the level plays, if the user had it open the last time.
class PlotsUsher : public QObject {
public:
    PlotsUsher(Context& context, Player& player, QDockWidget& dock) : QObject(&dock), m_context(context), m_dock(dock)
    {
        connect(&player, &Player::stateChanged, this, [this, &player] {
            const bool plays = player.state() != Player::State::Stopped;
            if (std::exchange(m_plays, plays) != plays)
                plays ? enter() : leave();
        });
        connect(dock.toggleViewAction(), &QAction::triggered, this, [this](bool isShown) {
            if (m_plays && isShown)
                uncoverLevel();
        });
        connect(dock.toggleViewAction(), &QAction::toggled, this, [this](bool isShown) {
            if (!isShown)
                restoreView();
        });
        connect(&context.canvas, &Canvas::viewChanged, this, [this] {
            if (m_dock.isHidden())
                m_viewBefore = m_context.canvas.view();
        });
    }

private:
    static constexpr const char* settingKey = "play/showsPlots";

    void enter()
    {
        m_wasOpen = !m_dock.isHidden();
        m_front.clear();
        m_viewBefore = m_context.canvas.view();
        if (m_wasOpen || m_context.settings.value(settingKey, false).toBool()) {
            for (QDockWidget* other : m_context.window.findChildren<QDockWidget*>()) {
                if (!other->visibleRegion().isEmpty())
                    m_front.append(other);
            }
            m_context.docks.show(m_dock.objectName());
            uncoverLevel();
        }
    }

    // The panel opens over the foot of the canvas, which is where the ground is.
    void uncoverLevel()
    {
        m_context.window.layout()->activate();
        const Box level = m_context.scene.visibleBounds();
        const Box seen = toBox(toRect(level) & toRect(m_viewBefore.visible()));
        const View covered = m_context.canvas.view();
        if (level.overlaps(m_viewBefore.visible()) && covered.scale == m_viewBefore.scale &&
            covered.size != m_viewBefore.size)
            m_context.canvas.reveal(seen);
        if (m_context.canvas.view().visible() != covered.visible())
            m_uncovered = m_context.canvas.view();
        m_viewCovered = m_viewBefore;
    }

    // Unless the user has moved the view since. A canvas that changes size keeps what is at its top left.
    void restoreView()
    {
        const std::optional<View> uncovered = std::exchange(m_uncovered, {});
        const View& view = m_context.canvas.view();
        if (!uncovered || uncovered->scale != view.scale ||
            distance(uncovered->toWorld(QPointF()), view.toWorld(QPointF())) * view.scale > 1)
            return;
        // The panel has yet to give its room back.
        QTimer::singleShot(0, this, [this, before = m_viewCovered] {
            m_context.window.layout()->activate();
            const QSizeF size = m_context.canvas.view().size;
            m_context.canvas.setView(before.toWorld(QPointF(size.width(), size.height()) / 2), before.scale);
        });
    }

    void leave()
    {
        m_context.settings.setValue(settingKey, !m_dock.isHidden());
        if (!m_wasOpen)
            m_dock.hide();
        restoreView();
        for (QDockWidget* other : m_front) {
            if (!other->isFloating())
                other->raise();
        }
    }

    Context& m_context;
    QDockWidget& m_dock;
    bool m_plays = false;
    bool m_wasOpen = false;
    QList<QDockWidget*> m_front;
    View m_viewBefore;  ///< The latest without the panel.
    View m_viewCovered; ///< That which the panel last opened over.
    std::optional<View> m_uncovered;
};

} // namespace

QAction* addPlotsPanel(Context& context, Player& player)
{
    QDockWidget* dock = context.docks.add({.id = "timeline",
                                           .title = Plots::tr("Plots"),
                                           .place = DockPlace::Bottom,
                                           .shown = false,
                                           .icon = "play-plots"},
                                          new Plots(context, player));
    new PlotsUsher(context, player, *dock);
    return dock->toggleViewAction();
}

} // namespace kerf
