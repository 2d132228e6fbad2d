#include "console.h"
#include "level_io.h"
#include "progress_line.h"
#include "verbs.h"

#include <kerf/formats/simulation_report.h>
#include <kerf/level/to_layout.h>

namespace kerf::cli {
namespace {

class SimulateVerb : public Verb {
public:
    std::string name() const override { return "simulate"; }
    Message summary() const override { return Message::tr("Run the level as a game would and print its end state."); }

    std::vector<Flag> flags() override
    {
        const auto takeSeconds = [this](const std::string& text) { m_seconds = parseNumber(text, {0, 3600}); };
        return {levelArgument(m_level),
                required({"--seconds", "S", Message::tr("How long to run, at 60 steps a second."), takeSeconds}),
                jsonFlag(m_json)};
    }

    void run() override
    {
        const Level level = openLevel(m_level);
        print(inFile(QString::fromStdString(m_level), [&] {
            ProgressLine line(Message::tr("Simulating"));
            FixtureCache fixtures;
            const BuiltLayout built = buildLayout(level, fixtures, line.progress().part(0, 0.1));
            built.requireNoErrors();
            const Progress steps = line.progress().part(0.1, 1);
            const Simulation simulation =
                simulate(built.layout, m_seconds, [&](size_t done, size_t all) { steps.report(done, all); });
            return m_json ? simulationJson(simulation) : simulationText(simulation).toStdString();
        }));
    }

private:
    std::string m_level;
    double m_seconds = 0;
    bool m_json = false;
};

} // namespace

std::unique_ptr<Verb> simulateVerb()
{
    return std::make_unique<SimulateVerb>();
}

} // namespace kerf::cli
