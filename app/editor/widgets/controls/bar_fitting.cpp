#include "controls/bar_fitting.h"

#include "theme/icons.h"

#include <QAction>
#include <QCoreApplication>
#include <QHBoxLayout>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolBar>
#include <QToolButton>

#include <algorithm>
#include <cmath>

namespace kerf {
namespace {

constexpr int smallestPaletteIcon = 16;
constexpr int largestPaletteIcon = 22;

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
    explicit IconFitter(QToolBar& bar) : QObject(&bar), m_bar(bar)
    {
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
    void fit()
    {
        const QList<QAction*> actions = m_bar.actions();
        const auto buttons = std::ranges::count(actions, false, &QAction::isSeparator);
        if (buttons == 0)
            return;
        const double spare = m_bar.height() - m_bar.sizeHint().height();
        const int growth = static_cast<int>(std::floor(spare / static_cast<double>(buttons)));
        const int side = std::clamp(m_bar.iconSize().height() + growth, smallestPaletteIcon, largestPaletteIcon);
        m_bar.setIconSize({side, side});
    }

    QToolBar& m_bar;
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
