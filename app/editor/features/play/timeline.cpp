#include "timeline.h"

#include "controls/controls.h"
#include "player.h"
#include "scrubber.h"
#include "shell.h"

#include <QLabel>
#include <QToolBar>

namespace kerf {
namespace {

class Timeline : public QToolBar {
    Q_DECLARE_TR_FUNCTIONS(kerf::Timeline)

public:
    Timeline(Context& context, Player& player, const TimelineButtons& buttons)
        : QToolBar(tr("Timeline"), &context.window), m_context(context), m_player(player),
          m_shots(new ChoiceBox("play.shot", tr("Shot"))), m_time(plainLabel("play.time"))
    {
        setObjectName("timelineStrip");
        setAccessibleName(windowTitle());
        setMovable(false);
        toggleViewAction()->setVisible(false);
        addActions(buttons.transport);
        addWidget(createSpeedBox());
        addSeparator();
        m_shots->setFixedWidth(11 * fontMetrics().height());
        m_shots->setFocusPolicy(Qt::TabFocus);
        m_shots->setToolTip(tr("What is done to the level in this run."));
        addWidget(m_shots);
        addAction(buttons.keepShot);
        addWidget(new Scrubber(player, context.theme));
        m_time->setFixedWidth(fontMetrics().horizontalAdvance(tr("%L1 s").arg(888.88)) + 8);
        m_time->setAlignment(Qt::AlignCenter);
        addWidget(m_time);
        addSeparator();
        addActions(buttons.views);
        context.window.addToolBar(Qt::BottomToolBarArea, this);
        hide();

        connect(m_shots, &QComboBox::activated, this, &Timeline::choose);
        connect(&player, &Player::stateChanged, this, &Timeline::followState);
        connect(&player, &Player::frameChanged, this,
                [this] { m_time->setText(tr("%L1 s").arg(m_player.frame().time, 0, 'f', 2)); });
        // A window that was closed while it played has saved this as shown.
        connect(this, &QToolBar::visibilityChanged, this, &Timeline::followState, Qt::QueuedConnection);
    }

protected:
    bool event(QEvent* event) override
    {
        if (const auto hash = event->type() == QEvent::Enter ? m_player.stateHash() : std::nullopt)
            m_time->setToolTip(tr("The state's hash is %1.").arg(*hash, 16, 16, QChar('0')));
        else if (event->type() == QEvent::Enter)
            m_time->setToolTip({});
        return QToolBar::event(event);
    }

private:
    enum class Choice { Nothing, Recording, LastRun, Shot };

    QWidget* createSpeedBox()
    {
        auto* box = new QComboBox;
        box->setObjectName("play.speed");
        box->setAccessibleName(tr("Speed"));
        box->setToolTip(tr("Slow motion gives the same result as full speed."));
        box->setFocusPolicy(Qt::TabFocus);
        for (const double speed : {1.0, 0.5, 0.25, 0.1})
            box->addItem(tr("%1% speed").arg(speed * 100), speed);
        connect(&m_player, &Player::stateChanged, box,
                [this, box] { box->setCurrentIndex(box->findData(m_player.speed())); });
        connect(box, &QComboBox::activated, box, [this, box] { m_player.setSpeed(box->currentData().toDouble()); });
        return box;
    }

    void followState()
    {
        const bool plays = m_player.state() != Player::State::Stopped;
        if (plays == isHidden()) {
            // A view that is still fitted would follow the canvas's size.
            const View view = m_context.canvas.view();
            if (plays)
                m_context.canvas.setView(view.center, view.scale);
            setVisible(plays);
        }
        m_shots->clear();
        const auto add = [&](const QString& text, Choice choice, bool isCurrent) {
            m_shots->addItem(text, static_cast<int>(choice));
            if (isCurrent)
                m_shots->setCurrentIndex(m_shots->count() - 1);
        };
        const Take& take = m_player.take();
        add(tr("No shot"), Choice::Nothing, true);
        if (take.isRecorded())
            add(tr("Recording"), Choice::Recording, true);
        if (take.hasLastRun())
            add(tr("Last recording"), Choice::LastRun, false);
        for (const Shot& shot : m_context.document.level().settings.shots)
            add(QString::fromStdString(shot.name), Choice::Shot, !take.isRecorded() && shot.name == take.shotName());
    }

    void choose(int index)
    {
        const auto choice = static_cast<Choice>(m_shots->itemData(index).toInt());
        if (choice == Choice::LastRun)
            m_player.playLastRun();
        else if (choice != Choice::Recording)
            m_player.playShot(choice == Choice::Shot ? m_shots->itemText(index).toStdString() : std::string());
    }

    Context& m_context;
    Player& m_player;
    QComboBox* m_shots;
    QLabel* m_time;
};

} // namespace

void addTimeline(Context& context, Player& player, const TimelineButtons& buttons)
{
    new Timeline(context, player, buttons);
}

} // namespace kerf
