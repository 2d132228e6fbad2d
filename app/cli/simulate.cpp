#include "console.h"
#include "level_io.h"
#include "progress_line.h"
#include "verbs.h"

#include <kerf/formats/actions_file.h>
#include <kerf/formats/frame_folder.h>
#include <kerf/formats/simulation_report.h>
#include <kerf/level/play/verdicts.h>
#include <kerf/level/to_layout.h>

namespace kerf::cli {
namespace {

class SimulateVerb : public Verb {
public:
    std::string name() const override { return "simulate"; }
    Message summary() const override { return Message::tr("Run the level as a game would and print its end state."); }
    std::string example() const override { return "level.kerf --seconds 2 --frames frames"; }

    std::vector<Flag> flags() override
    {
        const auto number = [](double& value, Range range) {
            return [&value, range](const std::string& text) { value = parseNumber(text, range); };
        };
        const auto path = [](std::optional<QString>& value) {
            return [&value](const std::string& text) { value = QString::fromStdString(text); };
        };
        return {
            levelArgument(m_level),
            {"--seconds", "S", Message::tr("How long to run. A shot has its own length."),
             [this](const std::string& text) {
                 m_seconds = parseNumber(text, {0, 3600});
             }},
            {"--rate", "N", Message::tr("Steps in a second. The default is 60."),
             number(m_plan.stepsPerSecond, {1, 2000})},
            {"--actions", "FILE",
             Message::tr("A JSON list of timed slices, blasts and throws. The manual gives its form."),
             path(m_actions)},
            {"--shot", "NAME", Message::tr("One of the level's shots, in place of --actions."),
             [this](const std::string& name) { m_shot = name; }},
            jsonFlag(m_json),
            switchFlag("--pieces", Message::tr("With --json, add the outlines and fixtures of each body."), m_pieces),
            {"--frames", "FOLDER", Message::tr("Write pictures of the run into this folder."), path(m_frames)},
            {"--frame-interval", "S", Message::tr("The time between pictures. The default is 0.1."),
             number(m_plan.frameInterval, {1e-4, 3600})},
            {"--view", lineForm, Message::tr("Two opposite corners of what the pictures show."),
             [this](const std::string& text) { takeView(text); }},
            forceFramesFlag()};
    }

    void run() override
    {
        if (m_shot && m_actions)
            throw UsageError(Message::tr("give either --shot or --actions, not both"));
        if (!m_shot && !m_seconds)
            throw UsageError(Message::tr("%1 is required").arg("--seconds"));
        m_plan.seconds = m_seconds.value_or(0);
        requireSoundFrames();
        const Level level = openLevel(m_level);
        const Layout layout = build(level);
        if (m_shot)
            takeShot(level, layout);
        if (m_actions) {
            LoadedActions loaded = loadActions(*m_actions, layout);
            std::ranges::for_each(loaded.warnings, printMessage);
            m_plan.actions = std::move(loaded.actions);
        }
        std::optional<FrameFolder> frames;
        if (m_frames) {
            frames.emplace(
                FrameFolder::Request{*m_frames, m_view.value_or(stageOf(layout, m_plan.actions)), m_overwrite}, level,
                levelPath(), layout);
            m_plan.onFrame = [&frames](const PlayFrame& frame) { frames->add(frame); };
        }
        const std::string report = inFile(levelPath(), [&] {
            ProgressLine line(Message::tr("Simulating"));
            const Simulation simulation = simulate(layout, m_plan, line.progress());
            return m_json ? simulationJson(simulation, m_pieces) : simulationText(simulation).toStdString();
        });
        if (frames)
            std::ranges::for_each(frames->commit(), printMessage);
        print(report);
    }

private:
    QString levelPath() const { return QString::fromStdString(m_level); }

    void takeShot(const Level& level, const Layout& layout)
    {
        const auto shot = std::ranges::find(level.settings.shots, *m_shot, &Shot::name);
        if (shot == level.settings.shots.end())
            throw Error(Message::tr("the level has no shot named \"%1\"").arg(*m_shot).at(m_level));
        for (const Message& cause : judgeShot(layout, {.actions = shot->actions}).missingBodies)
            printMessage(cause.at(Message::tr("shot \"%1\"").arg(shot->name)).at(m_level));
        m_plan.actions = shot->actions;
        m_plan.seconds = m_seconds.value_or(shot->seconds);
        requireSoundFrames();
    }

    Flag forceFramesFlag()
    {
        Flag flag = forceFlag(m_overwrite);
        flag.help = Message::tr("Write the pictures even into a folder that holds other files.");
        return flag;
    }

    void takeView(const std::string& text)
    {
        constexpr double leastSide = 0.01;
        m_view = bounds(parseLine(text));
        if (std::min(m_view->size().x, m_view->size().y) < leastSide)
            throw Error(Message::tr("the view must be at least %1 m wide and high").arg(leastSide));
    }

    void requireSoundFrames() const
    {
        const double count = m_plan.seconds / std::max(m_plan.frameInterval, 1 / m_plan.stepsPerSecond) + 2;
        if (m_frames && count > FrameFolder::mostFrames) {
            const Message cause = Message::tr("a run can have at most %1 pictures; give a longer --frame-interval");
            throw UsageError(cause.arg(FrameFolder::mostFrames).at("--frames"));
        }
        if (m_frames && m_frames->isEmpty())
            throw UsageError(Message::tr("%1 is required").arg("FOLDER").at("--frames"));
    }

    Layout build(const Level& level) const
    {
        return inFile(levelPath(), [&] {
            ProgressLine line(Message::tr("Simulating"));
            FixtureCache fixtures;
            BuiltLayout built = buildLayout(level, fixtures, line.progress());
            built.requireNoErrors();
            return std::move(built.layout);
        });
    }

    std::string m_level;
    RunPlan m_plan;
    std::optional<double> m_seconds;
    std::optional<std::string> m_shot;
    std::optional<QString> m_actions;
    std::optional<QString> m_frames;
    std::optional<Box> m_view;
    Overwrite m_overwrite = Overwrite::IfNothingIsLost;
    bool m_json = false;
    bool m_pieces = false;
};

} // namespace

std::unique_ptr<Verb> simulateVerb()
{
    return std::make_unique<SimulateVerb>();
}

} // namespace kerf::cli
