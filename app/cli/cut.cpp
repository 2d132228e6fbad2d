#include "cutting.h"
#include "level_io.h"
#include "progress_line.h"
#include "verbs.h"

#include <kerf/level/ropes.h>
#include <kerf/level/to_layout.h>

namespace kerf::cli {
namespace {

class CutVerb : public Verb {
public:
    std::string name() const override { return "cut"; }
    Message summary() const override { return Message::tr("Cut bodies along lines or paths, one after another."); }
    std::string example() const override { return "level.kerf --line -7,2,7,-2 -o cut.kerf"; }

    std::vector<Flag> flags() override
    {
        const std::string pathForm = "X1,Y1,X2,Y2,X3,Y3,...";
        return {
            levelArgument(m_level),
            {.name = "--line",
             .value = lineForm,
             .help = Message::tr("A straight cut, in meters in the world. May be repeated."),
             .take =
                 [this](const std::string& text) {
                     m_paths.push_back(parsePoints(text, {2, 2}, lineForm));
                 },
             .mayRepeat = true},
            {.name = "--path",
             .value = pathForm,
             .help = Message::tr("A bent cut; end it where it starts for a loop. May be repeated."),
             .take =
                 [this, pathForm](const std::string& text) {
                     m_paths.push_back(parsePoints(text, {2, 1e6}, pathForm));
                 },
             .mayRepeat = true},
            bodyFlag(m_bodies),
            switchFlag("--breakable", Message::tr("Keep each body whole and breakable along the cut."), m_breakable),
            outputFlag(m_out),
            forceFlag(m_overwrite)};
    }

    void run() override
    {
        if (m_paths.empty())
            throw UsageError(Message::tr("give at least one --line or --path"));
        Level level = openLevel(m_level);
        const Level before = level;
        inFile(QString::fromStdString(m_level), [&] { cutInTurn(level); });
        followRopes(level, before);
        writeLevel(std::move(level), m_level, m_out, m_overwrite);
    }

private:
    void cutInTurn(Level& level) const
    {
        std::optional<std::vector<Id>> only = bodiesToDivide(level, m_bodies);
        std::vector<Id> changed;
        ProgressLine line(Message::tr("Cutting"));
        for (size_t i = 0; i < m_paths.size(); ++i) {
            line.progress().part(0, 0.5).report(i, m_paths.size());
            const CutPlan plan = planCut(level, {m_paths[i], only, m_breakable});
            printOutcome(level, plan, m_bodies, m_paths.size() > 1 ? Message::tr("cut %1").arg(i + 1) : Message());
            const std::vector<Id> made = applyCut(level, plan);
            changed.insert(changed.end(), made.begin(), made.end());
            // A later cut goes on through the pieces of a named body.
            if (only) {
                only->insert(only->end(), made.begin(), made.end());
                std::ranges::sort(*only);
                only->erase(std::unique(only->begin(), only->end()), only->end());
            }
        }
        FixtureCache fixtures;
        requireBuildable(level, changed, fixtures, line.progress().part(0.5, 1));
    }

    std::string m_level;
    std::vector<std::vector<Vec2>> m_paths;
    std::vector<std::string> m_bodies;
    bool m_breakable = false;
    std::string m_out;
    Overwrite m_overwrite = Overwrite::IfNothingIsLost;
};

} // namespace

std::unique_ptr<Verb> cutVerb()
{
    return std::make_unique<CutVerb>();
}

} // namespace kerf::cli
