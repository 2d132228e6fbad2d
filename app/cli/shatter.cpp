#include "console.h"
#include "cutting.h"
#include "level_io.h"
#include "progress_line.h"
#include "verbs.h"

#include <kerf/fracture/shatter.h>
#include <kerf/level/pieces.h>
#include <kerf/level/ropes.h>
#include <kerf/level/to_layout.h>

namespace kerf::cli {
namespace {

class ShatterVerb : public Verb {
public:
    std::string name() const override { return "shatter"; }
    Message summary() const override { return Message::tr("Break bodies into pieces with a fracture pattern."); }
    std::string example() const override
    {
        return "level.kerf --body crate --pattern radial --pieces 30 -o level.kerf";
    }

    std::vector<Flag> flags() override
    {
        using Text = const std::string&;
        constexpr Range counts{2, limits::piecesOfPattern.max};
        constexpr Range seeds{0, std::numeric_limits<std::uint32_t>::max()};
        PatternSettings& settings = m_request.settings;
        return {
            levelArgument(m_level),
            patternFlag(),
            required(
                {"--pieces", "N", Message::tr("How many pieces to make of each body."),
                 [&settings, counts](Text text) { settings.pieces = static_cast<int>(parseInteger(text, counts)); }}),
            {"--seed", "S", Message::tr("Another seed gives other pieces. The default is 1."),
             [&settings, seeds](Text text) { settings.seed = static_cast<std::uint32_t>(parseInteger(text, seeds)); }},
            {"--at", "X,Y", Message::tr("The impact point, in meters in the world."),
             [&](Text text) {
                 settings.focus = parsePoints(text, {1, 1}, "X,Y").front();
             }},
            {"--angle", "RADIANS", Message::tr("The direction of the courses, the grain or the slices in the world."),
             [&](Text text) {
                 settings.angle = parseNumber(text, {-1000, 1000});
             }},
            {"--roughness", "R", Message::tr("From 0 for straight edges to 1 for jagged ones."),
             [&](Text text) { settings.roughness = parseNumber(text, limits::share); }},
            {"--toughness", "J", Message::tr("The energy that breaks a meter of bond, in J/m."),
             [this](Text text) { m_request.toughness = parseNumber(text, limits::effort); }},
            bodyFlag(m_bodies),
            switchFlag("--loose", Message::tr("Make a plain body of each piece."), m_request.loose),
            outputFlag(m_out),
            forceFlag(m_overwrite)};
    }

    void run() override
    {
        const Pattern& pattern = *findPattern(m_request.settings.pattern);
        const Message unused = Message::tr("the %1 pattern does not use %2").arg(m_request.settings.pattern);
        if (m_request.settings.focus && !pattern.usesFocus)
            printMessage(unused.arg("--at"));
        if (m_request.settings.angle && !pattern.usesAngle())
            printMessage(unused.arg("--angle"));

        Level level = openLevel(m_level);
        const Level before = level;
        const ShatterOutcome outcome = inFile(QString::fromStdString(m_level), [&] {
            m_request.only = bodiesToDivide(level, m_bodies);
            ProgressLine line(Message::tr("Shattering"));
            ShatterOutcome done = shatterBodies(level, m_request, line.progress().part(0, 0.5));
            followRopes(level, before);
            FixtureCache fixtures;
            requireBuildable(level, done.bodies, fixtures, line.progress().part(0.5, 1));
            return done;
        });
        printProtected(m_bodies.empty() ? protectedBodies(level).size() : 0);
        std::ranges::for_each(outcome.notes, printMessage);
        writeLevel(std::move(level), m_level, m_out, m_overwrite);
    }

private:
    Flag patternFlag()
    {
        const std::vector<std::string_view> names = namesIn(patterns());
        return required(
            {"--pattern", "NAME", Message::tr("One of: %1.").arg(joinedNames(names)),
             [this, names](const std::string& text) { m_request.settings.pattern = names[parseChoice(text, names)]; }});
    }

    std::string m_level;
    ShatterRequest m_request;
    std::vector<std::string> m_bodies;
    std::string m_out;
    Overwrite m_overwrite = Overwrite::IfNothingIsLost;
};

} // namespace

std::unique_ptr<Verb> shatterVerb()
{
    return std::make_unique<ShatterVerb>();
}

} // namespace kerf::cli
