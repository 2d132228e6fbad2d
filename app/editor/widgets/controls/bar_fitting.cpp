#include "controls/bar_fitting.h"

#include "theme/icons.h"

#include <QAction>
#include <QCoreApplication>
#include <QHBoxLayout>
#include <QMainWindow>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolBar>
#include <QToolButton>

#include <algorithm>
#include <cmath>
#include <utility>

namespace kerf {
namespace {

constexpr int smallestPaletteIcon = 16;
constexpr int largestPaletteIcon = 22;
// In pixels. It keeps a bar that comes and goes, such as the timeline, from moving the canvas each time.
constexpr int roomToRejoinColumns = 80;

class ScrollingRow : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(kerf::ScrollingRow)

public:
    explicit ScrollingRow(QWidget* row) : m_area(new QScrollArea)
    {
        m_area->setFrameShape(QFrame::NoFrame);
        m_area->setFocusPolicy(Qt::NoFocus);
        m_area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_area->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_area->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        m_area->setWidgetResizable(true);
        m_area->setWidget(row);
        m_area->viewport()->setAutoFillBackground(false);
        row->setAutoFillBackground(false);

        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(0);
        layout->addWidget(m_area, 1);
        m_back = addArrow("back", tr("Earlier options"), QAbstractSlider::SliderPageStepSub);
        m_next = addArrow("next", tr("More options"), QAbstractSlider::SliderPageStepAdd);
        // Queued: an arrow that appears in the middle of a layout gets no width.
        connect(m_area->horizontalScrollBar(), &QScrollBar::rangeChanged, this, &ScrollingRow::updateArrows,
                Qt::QueuedConnection);
        connect(m_area->horizontalScrollBar(), &QScrollBar::valueChanged, this, &ScrollingRow::updateArrows,
                Qt::QueuedConnection);
    }

private:
    QToolButton* addArrow(const QString& name, const QString& text, QAbstractSlider::SliderAction step)
    {
        auto* arrow = new QToolButton;
        arrow->setObjectName("toolOptions." + name);
        arrow->setIcon(themedIcon("inspect-" + name));
        arrow->setText(text);
        arrow->setToolTip(text);
        arrow->setAutoRaise(true);
        arrow->setFocusPolicy(Qt::NoFocus);
        layout()->addWidget(arrow);
        arrow->hide();
        connect(arrow, &QToolButton::clicked, this,
                [this, step] { m_area->horizontalScrollBar()->triggerAction(step); });
        return arrow;
    }

    void updateArrows()
    {
        const QScrollBar& bar = *m_area->horizontalScrollBar();
        const bool overflows = m_area->widget()->minimumSizeHint().width() > width();
        m_back->setVisible(overflows);
        m_next->setVisible(overflows);
        m_back->setEnabled(bar.value() > 0);
        m_next->setEnabled(bar.value() < bar.maximum());
    }

    QScrollArea* m_area;
    QToolButton* m_back = nullptr;
    QToolButton* m_next = nullptr;
};

class IconFitter : public QObject {
public:
    explicit IconFitter(QToolBar& bar)
        : QObject(&bar), m_bar(bar), m_window(*static_cast<QMainWindow*>(bar.parentWidget())),
          m_second(new QToolBar(bar.windowTitle(), &m_window))
    {
        m_second->setObjectName(bar.objectName() + ".second");
        m_second->setAccessibleName(bar.accessibleName());
        m_second->setMovable(false);
        m_window.addToolBar(m_window.toolBarArea(&bar), m_second);
        m_second->hide();
        bar.setIconSize({largestPaletteIcon, largestPaletteIcon});
        bar.installEventFilter(this);
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override
    {
        // Later, since the window is in the middle of its layout.
        if (event->type() == QEvent::Resize)
            QMetaObject::invokeMethod(this, &IconFitter::fit, Qt::QueuedConnection);
        return false;
    }

private:
    // How many pixels each of the bar's icons could grow by.
    int growthIn(const QToolBar& bar) const
    {
        const auto buttons = std::ranges::count(bar.actions(), false, &QAction::isSeparator);
        const double spare = m_bar.height() - bar.sizeHint().height();
        return buttons == 0 ? largestPaletteIcon : static_cast<int>(std::floor(spare / static_cast<double>(buttons)));
    }

    // At the line between two groups that is nearest to the middle.
    void split()
    {
        const QList<QAction*> actions = m_bar.actions();
        qsizetype line = 0;
        for (qsizetype i = 1; i < actions.size(); ++i) {
            if (actions[i]->isSeparator() && std::abs(2 * i - actions.size()) < std::abs(2 * line - actions.size()))
                line = i;
        }
        if (line == 0)
            return;
        m_line = actions[line];
        for (QAction* action : actions.mid(line))
            m_bar.removeAction(action);
        m_second->addActions(actions.mid(line + 1));
    }

    void rejoin()
    {
        m_bar.addAction(std::exchange(m_line, nullptr));
        m_bar.addActions(m_second->actions());
        m_second->clear();
    }

    bool fitsInOneColumn() const
    {
        const auto buttons = std::ranges::count(m_bar.actions() + m_second->actions(), false, &QAction::isSeparator);
        const int second = m_line ? m_second->sizeHint().height() + roomToRejoinColumns : 0;
        const auto saved = buttons * (m_bar.iconSize().height() - smallestPaletteIcon);
        return m_bar.sizeHint().height() + second - saved <= m_bar.height();
    }

    void fit()
    {
        if (const bool fits = fitsInOneColumn(); fits && m_line)
            rejoin();
        else if (!fits && !m_line)
            split();
        // A stored layout may have put it under the first.
        if (m_line && !m_window.toolBarBreak(m_second))
            m_window.insertToolBarBreak(m_second);
        m_second->setVisible(m_line != nullptr);
        m_second->setIconSize(m_bar.iconSize());
        const int growth = std::min(growthIn(m_bar), growthIn(*m_second));
        const int side = std::clamp(m_bar.iconSize().height() + growth, smallestPaletteIcon, largestPaletteIcon);
        m_bar.setIconSize({side, side});
        m_second->setIconSize({side, side});
    }

    QToolBar& m_bar;
    QMainWindow& m_window;
    QToolBar* m_second;
    QAction* m_line = nullptr; ///< The separator at which the tools are split, while they are.
};

} // namespace

QWidget* scrollingRow(QWidget* row)
{
    return new ScrollingRow(row);
}

void fitIconsToHeight(QToolBar& bar)
{
    new IconFitter(bar);
}

} // namespace kerf
