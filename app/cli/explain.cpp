#include "console.h"
#include "cutting.h"
#include "level_io.h"
#include "verbs.h"

#include <kerf/formats/reports.h>

namespace kerf::cli {
namespace {

class ExplainVerb : public Verb {
public:
    std::string name() const override { return "explain"; }
    Message summary() const override { return Message::tr("Show how a line groups and orders the vertices."); }
    std::string example() const override { return "level.kerf --line -7,2,7,-2"; }

    std::vector<Flag> flags() override
    {
        return {levelArgument(m_level),
                required({"--line", lineForm, Message::tr("The cut, in meters in the world."),
                          [this](const std::string& text) { m_line = parseLine(text); }}),
                bodyFlag(m_bodies), jsonFlag(m_json)};
    }

    void run() override
    {
        const Level level = openLevel(m_level);
        const CutPlan plan = inFile(QString::fromStdString(m_level), [&] {
            return planCut(level, {{m_line.from, m_line.to}, bodiesToDivide(level, m_bodies)});
        });
        print(m_json ? explanationJson(plan) : explanationText(plan).toStdString());
        printOutcome(level, plan, m_bodies);
    }

private:
    std::string m_level;
    Segment m_line;
    std::vector<std::string> m_bodies;
    bool m_json = false;
};

} // namespace

std::unique_ptr<Verb> explainVerb()
{
    return std::make_unique<ExplainVerb>();
}

} // namespace kerf::cli
