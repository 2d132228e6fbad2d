#include "player.h"

#include "shell.h"

#include <kerf/formats/messages.h>
#include <kerf/level/play/keep_state.h>
#include <kerf/level/to_layout.h>

namespace kerf {
namespace {

constexpr int millisecondsPerTick = 16;
// Time beyond this is dropped: a level that is too heavy runs slowly instead of falling ever further behind.
constexpr double mostStepsDue = 6;
constexpr double slowStepMilliseconds = 10;
constexpr qsizetype mostErrorsShown = 8;

} // namespace

Player::Player(Context& context) : QObject(&context.owner), m_context(context)
{
    m_ticks.setTimerType(Qt::PreciseTimer);
    m_ticks.setInterval(millisecondsPerTick);
    connect(&m_ticks, &QTimer::timeout, this, &Player::tick);
    connect(&context.document, &Document::changed, this, &Player::stop);
    connect(&m_job, &BackgroundJob::failed, this, [this](const QString& reason) {
        stop();
        m_context.notices.warn(reason);
    });
}

void Player::play()
{
    if (start())
        setState(State::Running);
}

void Player::step()
{
    if (!start())
        return;
    setState(State::Paused);
    ++m_stepsDue;
    sendBatch();
}

void Player::pause()
{
    if (m_state == State::Running)
        setState(State::Paused);
}

void Player::reset()
{
    const State state = m_state;
    pause();
    if (state != State::Stopped && loadWorld())
        setState(state);
    else
        stop();
}

void Player::stop()
{
    if (m_state == State::Stopped)
        return;
    m_job.cancel();
    m_isKeeping = false;
    setState(State::Stopped);
    m_sandbox.reset();
    m_layout.reset();
    m_frameBefore = m_frame = {};
}

void Player::keep()
{
    if (m_state == State::Stopped)
        return;
    pause();
    m_isKeeping = true;
    if (isIdle())
        finishKeeping();
}

void Player::setSpeed(double speed)
{
    if (std::exchange(m_speed, speed) != speed)
        emit stateChanged();
}

void Player::setShowsStress(bool shows)
{
    m_showsStress = shows;
    act([shows](Sandbox& sandbox) { sandbox.showStress(shows); });
}

void Player::act(Input input)
{
    if (m_state == State::Stopped || m_isKeeping)
        return;
    m_inputs.push_back(std::move(input));
    if (m_state == State::Paused)
        sendBatch();
}

bool Player::isIdle() const
{
    return !m_job.isRunning() && m_inputs.empty() && m_stepsDue < 1;
}

PlayFrame Player::shownFrame() const
{
    const bool isBetween = m_state == State::Running && m_speed < 1 && m_stepsUnderWay == 0 && m_stepsDue < 1;
    return isBetween ? interpolated(m_frameBefore, m_frame, m_stepsDue) : m_frame;
}

bool Player::start()
{
    if (m_state != State::Stopped)
        return true;
    // A field commits what was typed into it when it loses the focus, and that must be played.
    m_context.canvas.setFocus();
    m_context.document.cancelGesture();
    return buildLayout() && loadWorld();
}

bool Player::buildLayout()
{
    const QString headline = tr("This level cannot be played.");
    Document& document = m_context.document;
    BuiltLayout built;
    const auto build = [&built, level = document.level(), &fixtures = document.fixtures()](const Progress& progress) {
        built = kerf::buildLayout(level, fixtures, progress);
    };
    if (!m_context.notices.attempt(headline, [&] { m_context.tasks.run(tr("Preparing the play test"), build); }))
        return false;
    QStringList errors;
    std::vector<Id> faultyObjects;
    for (const Problem& problem : built.problems) {
        if (problem.severity == Severity::Error) {
            errors.append(translated(problem.message));
            faultyObjects.push_back(problem.object);
        }
    }
    if (errors.isEmpty()) {
        m_layout = std::make_shared<const Layout>(std::move(built.layout));
        return true;
    }
    if (const qsizetype more = errors.size() - mostErrorsShown; more > 0)
        errors = errors.first(mostErrorsShown) << tr("More errors: %1").arg(more);
    document.select(std::move(faultyObjects));
    m_context.notices.report(headline, errors);
    return false;
}

bool Player::loadWorld()
{
    m_job.cancel();
    std::shared_ptr<Sandbox> sandbox;
    PlayFrame frame;
    const auto load = [&sandbox, &frame, layout = m_layout, showsStress = m_showsStress](const Progress& progress) {
        sandbox = std::make_shared<Sandbox>(*layout);
        sandbox->showStress(showsStress);
        frame = sandbox->frame();
        progress.report(1, 1);
    };
    if (!m_context.notices.attempt(tr("This level cannot be played."),
                                   [&] { m_context.tasks.run(tr("Preparing the play test"), load); }))
        return false;
    m_sandbox = std::move(sandbox);
    m_frameBefore = m_frame = std::move(frame);
    m_inputs.clear();
    m_stepsDue = m_stepsUnderWay = 0;
    m_isKeeping = false;
    emit restarted();
    emit frameChanged();
    return true;
}

void Player::setState(State state)
{
    if (std::exchange(m_state, state) == state)
        return;
    m_stepsDue = 0;
    m_pace = 1;
    m_clock.start();
    if (state == State::Running) {
        m_isKeeping = false;
        m_ticks.start();
    } else {
        m_ticks.stop();
        sendBatch();
    }
    emit stateChanged();
}

void Player::tick()
{
    const double seconds = static_cast<double>(m_clock.nsecsElapsed()) * 1e-9;
    m_clock.start();
    const double wanted = seconds * m_speed / Sandbox::secondsPerStep;
    const double affordable = std::min(wanted, mostStepsDue - m_stepsDue);
    m_stepsDue += affordable;
    if (wanted > 0)
        m_pace = std::lerp(m_pace, affordable / wanted, std::min(seconds, 1.0));
    sendBatch();
    if (m_speed < 1)
        emit frameChanged();
}

void Player::sendBatch()
{
    if (m_state == State::Stopped || m_job.isRunning() || isIdle())
        return;
    m_stepsUnderWay = static_cast<int>(std::min(m_stepsDue, m_areStepsSlow ? 1 : mostStepsDue));
    m_stepsDue -= m_stepsUnderWay;
    m_job.start(
        [sandbox = m_sandbox, inputs = std::exchange(m_inputs, {}), steps = m_stepsUnderWay](const Progress& progress) {
            for (const Input& input : inputs)
                input(*sandbox);
            Batch batch;
            for (int i = 0; i < steps; ++i) {
                progress.report(i, steps);
                batch.samples.push_back(sandbox->step());
            }
            batch.frame = sandbox->frame();
            return batch;
        },
        [this](Batch batch) { takeBatch(std::move(batch)); });
}

void Player::takeBatch(Batch batch)
{
    m_stepsUnderWay = 0;
    if (!batch.samples.empty()) {
        m_frameBefore = std::move(m_frame);
        m_areStepsSlow = batch.samples.back().milliseconds > slowStepMilliseconds;
    }
    m_frame = std::move(batch.frame);
    emit sampled(batch.samples);
    emit frameChanged();
    sendBatch();
    if (m_isKeeping && isIdle())
        finishKeeping();
}

void Player::finishKeeping()
{
    Document& document = m_context.document;
    KeepOutcome outcome;
    // The edit stops the play test, which lets go of the sandbox.
    const std::shared_ptr<Sandbox> sandbox = m_sandbox;
    const bool isKept = document.longEdit(tr("Keep Played State"),
                                          [&outcome, &document, sandbox](Level& level, const Progress& progress) {
                                              sandbox->dropFallingBodies();
                                              outcome = keepState(level, sandbox->world(), document.ids(), progress);
                                          });
    m_isKeeping = false;
    if (!isKept)
        return;
    stop();
    QStringList account{tr("The level now has this state.")};
    if (sandbox->lostBodies() > 0)
        account.append(tr("Bodies that fell out of it were removed: %1.").arg(sandbox->lostBodies()));
    if (outcome.unlinkedInstances > 0)
        account.append(tr("Instances that broke or came apart were unlinked: %1.").arg(outcome.unlinkedInstances));
    if (outcome.strangers > 0)
        account.append(tr("Thrown balls were left out."));
    if (account.size() > 1)
        m_context.notices.warn(account.join(' '));
    else
        m_context.notices.inform(account.first());
}

} // namespace kerf
