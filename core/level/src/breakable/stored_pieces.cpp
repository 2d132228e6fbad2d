#include "breakable/apply_step.h"

#include <kerf/base/error.h>
#include <kerf/cutting/tiling.h>
#include <kerf/fracture/shatter.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/bonds.h>
#include <kerf/level/stored_pieces.h>

#include <unordered_map>

namespace kerf {
namespace {

// Empty if they fit.
Message misfitOfPieces(const Body& body)
{
    const Breakable& breakable = *body.breakable;
    if (breakable.pieces.empty())
        return Message::tr("no pieces were stored");
    std::vector<Vec2> removedAt;
    for (const Step& step : breakable.steps) {
        if (const auto* removal = std::get_if<RemoveStep>(&step.action); removal && step.enabled)
            removedAt.insert(removedAt.end(), removal->pieces.begin(), removal->pieces.end());
    }
    std::unordered_map<Id, std::vector<const Polygon*>> byShape;
    for (const Piece& piece : breakable.pieces)
        byShape[piece.shape].push_back(&piece.polygon);
    for (const Shape& shape : body.shapes) {
        if (shape.chain())
            continue;
        const std::vector<const Polygon*> pieces = std::move(byShape[shape.id]);
        byShape.erase(shape.id);
        if ((shape.polygon() || !pieces.empty()) && !tiles(pieces, *outlineOf(shape), removedAt))
            return Message::tr("the stored pieces did not tile their shape");
    }
    return byShape.empty() ? Message() : Message::tr("stored pieces named a shape that is gone");
}

// In pieces made. Every step also looks at the pieces that are there, and a path may cross itself.
double replayCostOf(const Step& step, const Body& body)
{
    const std::vector<Piece>& pieces = body.breakable->pieces;
    double corners = 0;
    for (const Shape& shape : body.shapes)
        corners += std::max(50.0, static_cast<double>(vertexCount(outlineOf(shape).value_or(Polygon()))));
    for (const Piece& piece : pieces)
        corners += static_cast<double>(vertexCount(piece.polygon));
    if (const auto* shatter = std::get_if<ShatterStep>(&step.action)) {
        for (size_t i = 0; shatter->basis && i < shatter->basis->outlines.size(); ++i)
            corners += std::max(50.0, static_cast<double>(vertexCount(shatter->basis->outlines[i].polygon)));
        return corners / (shatter->piece ? 100 : 5) + shatter->pieces * (1 + shatter->roughness);
    }
    if (const auto* cut = std::get_if<CutStep>(&step.action)) {
        const auto points = static_cast<double>(cut->path.size());
        return corners / 100 + points * (points / 4 + std::sqrt(corners) / 4);
    }
    double united = 0;
    if (const auto* merge = std::get_if<MergeStep>(&step.action)) {
        for (const int piece : piecesAt(pieces, merge->pieces))
            united += piece < 0 ? 0 : static_cast<double>(vertexCount(pieces[piece].polygon));
    }
    return corners / 100 + united / 2;
}

// A shape that is past a limit of its own uses up the budget too.
template <class Task>
bool payFor(Budget& budget, Task task)
{
    try {
        return budget.tryRun(task);
    } catch (const Error&) {
        return budget.trySpend(budget.left() + 1);
    }
}

class PieceRepairer {
public:
    PieceRepairer(Body& body, ReplayBudget& budget, std::vector<Problem>& repairs)
        : m_body(body), m_budget(budget), m_repairs(repairs)
    {
    }

    void repair()
    {
        Message misfit;
        if (!payFor(m_budget.comparing, [&] { misfit = misfitOfPieces(m_body); }))
            throw Error(
                Message::tr("the stored pieces are too intricate to compare with their shapes").at(describe(m_body)));
        if (misfit.isEmpty())
            return;
        const bool hadPieces = !m_body.breakable->pieces.empty();
        const std::vector<Message> notes = replay();
        // A body without steps, or of whole circles and chains, has no pieces worth storing.
        if (hadPieces || (!m_body.breakable->pieces.empty() && !m_body.breakable->steps.empty()))
            report(Message::tr("%1, so its steps were replayed").arg(misfit));
        for (const Message& note : notes)
            report(note);
    }

private:
    std::vector<Message> replay()
    {
        std::vector<Message> notes;
        bool isTooMuch = false;
        resetPieces(m_body);
        for (Step& step : m_body.breakable->steps) {
            if (!step.enabled)
                continue;
            isTooMuch = isTooMuch || !applyIfAffordable(step);
            step.enabled = !isTooMuch;
            if (isTooMuch)
                continue;
            if (const auto* shatter = std::get_if<ShatterStep>(&step.action); shatter && !findPattern(shatter->pattern))
                notes.push_back(Message::tr("the pattern \"%1\" is unknown, so \"%2\" stands in for it")
                                    .arg(shatter->pattern)
                                    .arg(std::string(patterns().front().name)));
        }
        if (isTooMuch)
            notes.push_back(Message::tr("steps that would take too long to replay on opening were switched off"));
        return notes;
    }

    bool applyIfAffordable(const Step& step)
    {
        const auto before = static_cast<double>(m_body.breakable->pieces.size());
        double expected = 0;
        std::optional<int> slivers;
        const bool isDone = payFor(m_budget.replaying, [&] {
            expected = replayCostOf(step, m_body);
            if (expected <= m_budget.pieces)
                slivers = replayStep(m_body, step, {});
        });
        if (!isDone)
            m_budget.pieces = 0;
        if (slivers)
            m_budget.pieces -=
                std::max(expected, static_cast<double>(m_body.breakable->pieces.size()) + *slivers - before);
        return slivers.has_value();
    }

    void report(const Message& message)
    {
        m_repairs.push_back({Severity::Warning, message.at(describe(m_body)), m_body.id, m_body.pose.position});
    }

    Body& m_body;
    ReplayBudget& m_budget;
    std::vector<Problem>& m_repairs;
};

} // namespace

void repairStoredPieces(std::vector<Body>& bodies, std::vector<Problem>& repairs, ReplayBudget& budget)
{
    for (Body& body : bodies) {
        if (body.breakable)
            PieceRepairer(body, budget, repairs).repair();
    }
}

void repairStoredPieces(std::vector<Body>& bodies, std::vector<Problem>& repairs)
{
    ReplayBudget budget;
    repairStoredPieces(bodies, repairs, budget);
}

} // namespace kerf
