#include "player.h"

#include "shell.h"

#include <kerf/formats/messages.h>
#include <kerf/level/play/keep_state.h>
#include <kerf/level/play/simulation.h>
#include <kerf/level/play/trials.h>
#include <kerf/level/to_layout.h>

#include <utility>

namespace kerf {
namespace {

constexpr int millisecondsPerTick = 16;
// Time beyond this is dropped: a level that is too heavy runs slowly instead of falling ever further behind.
constexpr long long mostStepsDue = 6;
constexpr long long stepsOfCatchingUp = 60;
constexpr long long stepsBetweenStresses = 6;
constexpr double slowStepMilliseconds = 10;
constexpr qsizetype mostErrorsShown = 8;

Level playedPartOf(Level level)
{
    level.settings.shots.clear();
    level.settings.exports.clear();
    level.settings.exportsOnSave = false;
    return level;
}

// Only the last place of the pointer in each step has any effect.
std::vector<TimedAction> withoutIdleDrags(const std::vector<TimedAction>& actions)
{
    std::vector<TimedAction> kept;
    for (const TimedAction& timed : actions) {
        if (!kept.empty() && kept.back().at == timed.at && std::holds_alternative<DragAction>(timed.action) &&
            std::holds_alternative<DragAction>(kept.back().action))
            kept.pop_back();
        kept.push_back(timed);
    }
    return kept;
}

} // namespace

Player::Player(Context& context) : QObject(&context.owner), m_context(context)
{
    m_ticks.setTimerType(Qt::PreciseTimer);
    m_ticks.setInterval(millisecondsPerTick);
    connect(&m_ticks, &QTimer::timeout, this, &Player::tick);
    connect(&context.document, &Document::settled, this, &Player::followEdit);
    connect(&context.document, &Document::linksChanged, this, [this] {
        m_level = {};
        followEdit();
    });
    connect(&context.document, &Document::replaced, this, [this] {
        stop();
        m_take = {};
        emit stateChanged();
    });
    for (const BackgroundJob* job : {&m_job, &m_building}) {
        connect(job, &BackgroundJob::failed, this, [this](const QString& reason) {
            stop();
            m_context.notices.warn(reason);
        });
    }
}

void Player::play()
{
    if (start())
        setState(State::Running);
}

void Player::step()
{
    if (start())
        seek(m_moment + 1);
}

void Player::playShot(const std::string& name)
{
    m_take.load(m_context.document.level().settings.shots, name);
    playFromStart();
}

void Player::playLastRun()
{
    m_take.loadLastRun();
    playFromStart();
}

void Player::playFromStart()
{
    if (m_state == State::Stopped || isDropTest()) {
        const Take chosen = m_take;
        stop();
        m_take = chosen;
    } else {
        m_moment = 0;
        runAgain();
    }
    play();
    emit stateChanged();
}

void Player::playDropTest()
{
    stop();
    m_take.load({}, {});
    m_dropped = m_context.document.selection();
    play();
}

void Player::pause()
{
    if (m_state == State::Running)
        setState(State::Paused);
}

void Player::reset()
{
    goTo(0);
}

void Player::seek(long long step)
{
    if (!m_layout)
        return;
    setState(State::Paused);
    goTo(step);
}

void Player::explain(const BreakNote& note)
{
    const BreakNote own = note;
    seek(own.step);
    m_explained = own;
    emit frameChanged();
}

void Player::goTo(long long step)
{
    if (m_state == State::Stopped || m_isKeeping)
        return;
    m_moment = std::max(step, 0LL);
    m_explained.reset();
    if (m_moment < lastStep() && !m_recording.holds(m_moment))
        runAgain();
    else
        pursue();
}

void Player::stop()
{
    if (m_state == State::Stopped)
        return;
    m_job.cancel();
    m_building.cancel();
    m_isKeeping = m_isCatchingUp = false;
    // The next run starts afresh, unless it is of a shot.
    if (m_take.isRecorded())
        m_take.load({}, {});
    m_dropped.clear();
    setState(State::Stopped);
    m_sandbox.reset();
    m_layout.reset();
    m_level = {};
    m_recording = Recording();
    m_breaks.clear();
    m_explained.reset();
    m_frame = {};
}

void Player::keep()
{
    if (m_state == State::Stopped || isDropTest())
        return;
    pause();
    m_isKeeping = true;
    if (m_moment < lastStep() + m_stepsUnderWay)
        runAgain();
    else if (isIdle())
        finishKeeping();
}

void Player::keepShot(const std::string& name)
{
    // What the last action set off needs time to end.
    constexpr double aftermath = 5;
    const std::vector<TimedAction>& actions = m_take.actions();
    const double seconds =
        std::clamp(std::ceil(actions.empty() ? 0 : actions.back().at) + aftermath, Shot().seconds, Shot::duration.max);
    const bool isKept = m_context.document.edit(tr("Keep Shot"), [&](Level& level) {
        std::vector<Shot>& shots = level.settings.shots;
        const auto known = std::ranges::find(shots, name, &Shot::name);
        Shot& shot = known == shots.end() ? shots.emplace_back(Shot{name}) : *known;
        shot.actions = withoutIdleDrags(actions);
        shot.seconds = std::max(shot.seconds, seconds);
    });
    if (!isKept)
        return;
    m_take.markKept(name);
    followEdit();
    emit stateChanged();
}

void Player::setSpeed(double speed)
{
    if (std::exchange(m_speed, speed) != speed)
        emit stateChanged();
}

void Player::setShowsStress(bool shows)
{
    m_showsStress = shows;
    if (shows && m_state != State::Stopped)
        runAgain();
    emit frameChanged();
}

void Player::setDropHeight(double meters)
{
    if (std::exchange(m_dropHeight, meters) != meters && isDropTest()) {
        m_level = {};
        followEdit();
    }
}

void Player::act(PlayAction action)
{
    if (m_state == State::Stopped || m_isKeeping)
        return;
    const long long reached = lastStep() + m_stepsUnderWay;
    const long long step = m_state == State::Running && !m_isCatchingUp ? std::min(m_moment, reached) : m_moment;
    const bool wasRecorded = m_take.isRecorded();
    m_take.record(step, std::move(action));
    m_hasNewActions = true;
    if (step < reached)
        runAgain();
    else if (m_state == State::Paused)
        pursue();
    if (!wasRecorded)
        emit stateChanged();
}

bool Player::isIdle() const
{
    return !m_job.isRunning() && !m_building.isRunning() &&
           (m_state == State::Stopped || (!m_hasNewActions && m_moment <= lastStep()));
}

PlayFrame Player::shownFrame() const
{
    const bool isBetween =
        m_state == State::Running && m_speed < 1 && m_recording.holds(m_moment - 1) && m_recording.holds(m_moment);
    return isBetween ? interpolated(m_recording.at(m_moment - 1), m_frame, m_stepShare) : m_frame;
}

std::optional<std::uint64_t> Player::stateHash() const
{
    return m_sandbox && isIdle() && m_moment == lastStep() ? std::optional(kerf::stateHash(m_sandbox->world()))
                                                           : std::nullopt;
}

bool Player::start()
{
    if (m_state != State::Stopped)
        return true;
    // A field commits what was typed into it when it loses the focus, and that must be played.
    m_context.canvas.setFocus();
    m_context.document.cancelGesture();
    if (!m_take.isRecorded())
        m_take.load(m_context.document.level().settings.shots, std::string(m_take.shotName()));
    m_moment = m_stepsUnderWay = 0;
    Batch first;
    const auto load = [&] {
        m_context.tasks.run(tr("Preparing the play test"),
                            [&first, work = nextBatch()](const Progress& progress) { first = work(progress); });
    };
    if (!buildLayout() || !m_context.notices.attempt(tr("This level cannot be played."), load)) {
        m_dropped.clear();
        m_layout.reset();
        return false;
    }
    emit restarted();
    m_frame = first.frames.back();
    takeBatch(std::move(first));
    setState(State::Paused);
    if (hasNothingToLandOn(*m_layout))
        m_context.notices.warn(
            tr("There is nothing to land on. Draw a static body, or select a body and choose Play > Drop Test."));
    return true;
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
        m_level = playedPartOf(document.level());
        takeLayout(std::move(built.layout));
        return true;
    }
    if (const qsizetype more = errors.size() - mostErrorsShown; more > 0)
        errors = errors.first(mostErrorsShown) << tr("More errors: %1").arg(more);
    document.select(std::move(faultyObjects));
    m_context.notices.report(headline, errors);
    return false;
}

void Player::takeLayout(Layout layout)
{
    std::vector<size_t> dropped;
    for (size_t index = 0; isDropTest() && index < layout.bodies.size(); ++index) {
        if (std::ranges::binary_search(m_dropped, objectOf(m_level, layout.bodies[index].id)))
            dropped.push_back(index);
    }
    m_layout =
        std::make_shared<const Layout>(isDropTest() ? dropTestOf(layout, dropped, m_dropHeight) : std::move(layout));
    emit layoutChanged();
}

void Player::followEdit()
{
    Document& document = m_context.document;
    if (m_state == State::Stopped || m_isKeeping)
        return;
    if (!m_take.isRecorded() && m_take.load(document.level().settings.shots, std::string(m_take.shotName())))
        runAgain();
    emit stateChanged();
    Level level = playedPartOf(document.level());
    if (level == m_level)
        return;
    m_level = std::move(level);
    m_building.start(
        [level = m_level, &fixtures = document.fixtures()](const Progress& progress) {
            return kerf::buildLayout(level, fixtures, progress);
        },
        [this](BuiltLayout built) {
            const auto error = std::ranges::find(built.problems, Severity::Error, &Problem::severity);
            if (error != built.problems.end()) {
                stop();
                m_context.notices.warn(tr("The play test has stopped: %1").arg(translated(error->message)));
                return;
            }
            takeLayout(std::move(built.layout));
            runAgain();
        });
}

void Player::setState(State state)
{
    const State before = std::exchange(m_state, state);
    if (before == state)
        return;
    m_stepShare = 0;
    m_pace = 1;
    m_clock.start();
    if (state == State::Running) {
        m_isKeeping = false;
        m_explained.reset();
        m_ticks.start();
    } else {
        m_ticks.stop();
        if (before == State::Running && !m_isCatchingUp)
            m_moment = std::min(m_moment, lastStep() + m_stepsUnderWay);
        pursue();
    }
    emit stateChanged();
}

void Player::tick()
{
    const double seconds = static_cast<double>(m_clock.nsecsElapsed()) * 1e-9;
    m_clock.start();
    if (isCatchingUp())
        return;
    const double wanted = seconds * m_speed / Sandbox::secondsPerStep;
    const auto room = static_cast<double>(mostStepsDue - std::max(m_moment - lastStep(), 0LL));
    const double affordable = std::clamp(room - m_stepShare, 0.0, wanted);
    double whole = 0;
    m_stepShare = std::modf(m_stepShare + affordable, &whole);
    m_moment += std::llround(whole);
    if (wanted > 0)
        m_pace = std::lerp(m_pace, affordable / wanted, std::min(seconds, 1.0));
    pursue();
}

void Player::runAgain()
{
    m_job.cancel();
    m_sandbox.reset();
    m_recording = Recording();
    m_breaks.clear();
    m_explained.reset();
    m_stepsUnderWay = 0;
    m_isCatchingUp = true;
    emit restarted();
    pursue();
}

// Shows the present moment as soon as it is recorded, and has the sandbox go on toward it.
void Player::pursue()
{
    if (m_state == State::Stopped)
        return;
    m_isCatchingUp = m_isCatchingUp && m_moment > lastStep();
    if (const long long shown = std::min(m_moment, lastStep()); !m_isCatchingUp && m_recording.holds(shown))
        m_frame = m_recording.at(shown);
    emit frameChanged();
    if (!m_job.isRunning() && (m_hasNewActions || m_moment > lastStep()))
        m_job.start(nextBatch(), [this](Batch batch) { takeBatch(std::move(batch)); });
}

std::function<Player::Batch(const Progress&)> Player::nextBatch()
{
    const long long most = m_isCatchingUp ? stepsOfCatchingUp : m_areStepsSlow ? 1 : mostStepsDue;
    const long long steps = std::clamp(m_moment - std::max(lastStep(), 0LL), 0LL, most);
    const bool isScriptNew = std::exchange(m_hasNewActions, false) || !m_sandbox;
    m_stepsUnderWay = steps + (m_sandbox ? 0 : 1);
    return [sandbox = m_sandbox, layout = m_layout, steps, showsStress = m_showsStress,
            script = isScriptNew ? std::optional(m_take.actions()) : std::nullopt](const Progress& progress) {
        Batch batch{sandbox ? sandbox : std::make_shared<Sandbox>(*layout)};
        Sandbox& running = *batch.sandbox;
        running.noteBreaks();
        running.showStress(showsStress);
        if (script) {
            running.setScript(*script);
            running.performDue();
            batch.frames.push_back(running.frame());
        }
        for (long long step = 0; step < steps; ++step) {
            progress.report(step, steps);
            batch.samples.push_back(running.step());
            running.performDue();
            batch.frames.push_back(running.frame(running.steps() % stepsBetweenStresses == 0));
        }
        batch.breaks = running.takeBreaks();
        return batch;
    };
}

void Player::takeBatch(Batch batch)
{
    m_stepsUnderWay = 0;
    m_sandbox = std::move(batch.sandbox);
    long long step = m_sandbox->steps() - std::ssize(batch.frames);
    for (const PlayFrame& frame : batch.frames)
        m_recording.put(++step, frame);
    std::ranges::move(batch.breaks, std::back_inserter(m_breaks));
    if (!batch.samples.empty())
        m_areStepsSlow = batch.samples.back().milliseconds > slowStepMilliseconds;
    emit sampled(batch.samples);
    pursue();
    if (m_isKeeping && isIdle())
        finishKeeping();
}

void Player::finishKeeping()
{
    Document& document = m_context.document;
    KeepOutcome outcome;
    int fallen = 0;
    const bool isKept =
        document.longEdit(tr("Keep Played State"), [&, sandbox = m_sandbox](Level& level, const Progress& progress) {
            fallen = sandbox->dropFallenBodies();
            outcome = keepState(level, sandbox->world(), document.ids(), progress);
        });
    m_isKeeping = false;
    if (!isKept) {
        if (m_state != State::Stopped)
            runAgain();
        return;
    }
    stop();
    QStringList account{tr("The level now has this state.")};
    if (fallen > 0)
        account.append(tr("Bodies that fell out of it were removed: %1.").arg(fallen));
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
