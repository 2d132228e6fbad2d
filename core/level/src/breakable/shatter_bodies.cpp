#include <kerf/base/error.h>
#include <kerf/base/parallel.h>
#include <kerf/fracture/shatter.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/knife.h>
#include <kerf/level/pieces.h>
#include <kerf/level/size.h>
#include <kerf/level/steps.h>

#include <mutex>

namespace kerf {
namespace {

std::vector<std::shared_ptr<const Body>> chosenBodies(const Level& level, std::optional<std::vector<Id>> only)
{
    std::vector<std::shared_ptr<const Body>> bodies = level.bodies.ordered();
    if (only) {
        std::ranges::sort(*only);
        std::erase_if(bodies, [&](const auto& body) { return !std::ranges::binary_search(*only, body->id); });
    }
    return bodies;
}

Message whySpared(const Body& body, int pieces)
{
    if (!isCuttable(body))
        return Message::tr("%1 is not cuttable, and stays whole.");
    if (std::ranges::all_of(body.shapes, [](const Shape& shape) { return shape.chain() != nullptr; }))
        return Message::tr("%1 has no polygon or circle to shatter.");
    return pieces <= std::ssize(body.shapes) || body.breakable
               ? Message::tr("The pattern adds no piece to %1.")
               : Message::tr("%1 is too small to shatter: its pieces would be too thin for Box2D.");
}

// Without the settings that its pattern does not use.
ShatterStep shatterStepFor(const Body& body, const PatternSettings& settings)
{
    const Pattern* pattern = findPattern(settings.pattern);
    ShatterStep step{settings};
    step.focus = settings.focus && pattern && pattern->usesFocus ? std::optional(body.pose.toLocal(*settings.focus))
                                                                 : std::nullopt;
    step.angle = settings.angle && pattern && pattern->usesAngle() ? std::optional(*settings.angle - body.pose.angle)
                                                                   : std::nullopt;
    return step;
}

// The first body gets the seed itself. The others lie far from it, so that the next seed repeats no cracks.
std::uint32_t seedOfBody(std::uint32_t seed, size_t index)
{
    constexpr std::uint32_t stride = 10'007;
    return seed + stride * static_cast<std::uint32_t>(index);
}

std::optional<int> addSteps(Body& body, size_t index, const ShatterRequest& request, const Progress& progress)
{
    ShatterStep step = shatterStepFor(body, request.settings);
    step.seed = seedOfBody(step.seed, index);
    if (request.pieces.empty())
        return addStep(body, step, progress);
    std::optional<int> joinedSlivers;
    for (size_t i = 0; i < request.pieces.size(); ++i, ++step.seed) {
        progress.report(i, request.pieces.size());
        step.piece = request.pieces[i];
        if (const std::optional<int> joined = addStep(body, step))
            joinedSlivers = joinedSlivers.value_or(0) + *joined;
    }
    return joinedSlivers;
}

} // namespace

void shatterWhereHit(const Level& level, Body& body)
{
    if (!body.breakable) {
        body.breakable.emplace();
        replaySteps(body);
        giveStrength(level, body);
    }
    if (!body.breakable->onImpact)
        body.breakable->onImpact.emplace();
}

ShatterOutcome shatterBodies(Level& level, const ShatterRequest& request, const Progress& progress)
{
    const std::vector<std::shared_ptr<const Body>> bodies = chosenBodies(level, request.only);
    const int asked = request.settings.pieces;
    const Pattern* pattern = findPattern(request.settings.pattern);
    const double enough = pattern && pattern->isExact ? asked : 0.7 * asked;
    ShatterOutcome outcome;
    std::vector<std::shared_ptr<const Body>> changed;
    int joinedSlivers = 0;
    std::vector<std::pair<Body, std::optional<int>>> shattered(bodies.size());
    LevelSize total;
    std::mutex totalMutex;
    forEachInParallel(bodies.size(), 1, progress, [&](size_t i, const Progress& own) {
        auto& [body, slivers] = shattered[i];
        body = *bodies[i];
        try {
            slivers = isCuttable(body) ? addSteps(body, i, request, own) : std::nullopt;
        } catch (const Error& error) {
            throw Error(error.message().at(describe(body)));
        }
        const LevelSize size = sizeOf(body);
        const std::scoped_lock lock(totalMutex);
        requireWithinLimits(total += size);
    });
    for (size_t i = 0; i < bodies.size(); ++i) {
        auto& [body, slivers] = shattered[i];
        if (!slivers) {
            outcome.notes.push_back(whySpared(body, asked).arg(describe(body)));
            continue;
        }
        joinedSlivers += *slivers;
        if (const size_t made = body.breakable->pieces.size();
            static_cast<double>(made) < enough && !bodies[i]->breakable)
            outcome.notes.push_back(Message::tr("%1 has room for only %2 pieces.").arg(describe(body)).arg(made));
        if (request.toughness)
            body.breakable->toughness = request.toughness;
        if (!request.loose)
            giveStrength(level, body);
        outcome.bodies.push_back(body.id);
        changed.push_back(std::make_shared<const Body>(std::move(body)));
    }
    if (joinedSlivers > 0)
        outcome.notes.push_back(CutPlan{.uncutSlivers = joinedSlivers}.sliverNotice());
    if (bodies.empty())
        outcome.notes.push_back(Message::tr("There is no body to shatter."));
    level.bodies.putAll(std::move(changed));
    if (request.loose)
        outcome.bodies = separateBodies(level, outcome.bodies);
    return outcome;
}

} // namespace kerf
