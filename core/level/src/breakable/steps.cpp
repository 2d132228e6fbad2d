#include "breakable/apply_step.h"

namespace kerf {

void replaySteps(Body& body, const Progress& progress)
{
    if (!body.breakable)
        return;
    resetPieces(body);
    const std::vector<Step>& steps = body.breakable->steps;
    const auto count = static_cast<double>(steps.size());
    double done = 0;
    for (const Step& step : steps) {
        if (step.enabled)
            replayStep(body, step, progress.part(done / count, (done + 1) / count));
        ++done;
    }
}

std::optional<int> addStep(Body& body, StepAction action, const Progress& progress)
{
    const bool wasPlain = !body.breakable;
    if (wasPlain) {
        body.breakable.emplace();
        resetPieces(body);
    }
    // Every step that does something adds pieces or takes some away.
    const size_t before = body.breakable->pieces.size();
    const int joinedSlivers = applyStep(body, action, progress);
    if (body.breakable->pieces.size() == before) {
        if (wasPlain)
            body.breakable.reset();
        return std::nullopt;
    }
    std::vector<Step>& steps = body.breakable->steps;
    Digest seed = Digest().add(body.id.text).add(steps.size()).add(steps.empty() ? "" : steps.back().id.text);
    for (const Piece& piece : body.breakable->pieces)
        seed.add(piece.polygon.outline.back());
    steps.push_back({IdSource(seed).next(), std::move(action)});
    return joinedSlivers;
}

} // namespace kerf
