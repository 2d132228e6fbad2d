#include <kerf/level/play/sandbox.h>
#include <kerf/level/play/verdicts.h>
#include <kerf/runtime/convert.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace kerf {
namespace {

using Outcome = Expectation::Outcome;

std::string titleOf(const Layout& layout, const std::string& idOrName)
{
    const std::optional<size_t> index = findBody(layout, idOrName);
    return index && !layout.bodies[*index].name.empty() ? layout.bodies[*index].name : idOrName;
}

Message missing(const std::string& idOrName)
{
    return Message::tr("the level has no body named \"%1\"").arg(idOrName);
}

bool isInside(const Sandbox& sandbox, BodyId root, Vec2 point)
{
    return std::ranges::any_of(sandbox.world().bodies(), [&](const LiveBody* body) {
        const Vec2 local = poseOf(*body->body).toLocal(point);
        const auto inPiece = [&](const LayoutPiece& piece) { return contains(piece.polygon, local); };
        const auto inCircle = [&](const Circle& circle) { return distance(circle.center, local) <= circle.radius; };
        return body->root == root && (std::ranges::any_of(body->definition.pieces, inPiece) ||
                                      std::ranges::any_of(body->definition.circles, inCircle));
    });
}

Message failureOf(const Layout& layout, const Sandbox& sandbox, const Expectation& expected)
{
    const std::optional<size_t> index = findBody(layout, expected.body);
    if (!index)
        return missing(expected.body);
    const std::string name = titleOf(layout, expected.body);
    const bool isWhole = sandbox.world().find(sandbox.rootOf(*index)) != nullptr;
    if (expected.outcome == Outcome::Break)
        return isWhole ? Message::tr("body \"%1\" should break, but it held").arg(name) : Message();
    if (expected.outcome == Outcome::Hold)
        return isWhole ? Message() : Message::tr("body \"%1\" should hold, but it broke").arg(name);

    const auto* host = std::get_if<std::string>(&expected.area);
    const std::optional<size_t> hostIndex = host ? findBody(layout, *host) : std::nullopt;
    if (host && !hostIndex)
        return missing(*host);
    const LiveBody* part = sandbox.heaviestPartOf(sandbox.rootOf(*index));
    if (!part)
        return Message::tr("body \"%1\" should end in its area, but nothing is left of it").arg(name);
    const Vec2 center = poseOf(*part->body).toWorld(part->definition.mass.center);
    if (hostIndex ? isInside(sandbox, sandbox.rootOf(*hostIndex), center)
                  : contains(std::get<Ring>(expected.area), center))
        return {};
    const auto rounded = [](double meters) { return std::round(meters * 100) / 100; };
    return Message::tr("body \"%1\" should end in its area, but it ended at (%2, %3)")
        .arg(name)
        .arg(rounded(center.x))
        .arg(rounded(center.y));
}

} // namespace

bool ShotVerdict::holds() const
{
    return std::ranges::all_of(failures, &Message::isEmpty);
}

ShotVerdict judgeShot(const Layout& layout, const Shot& shot, const Progress& progress)
{
    ShotVerdict verdict;
    std::set<std::string> named;
    for (const TimedAction& timed : shot.actions) {
        if (const std::string* body = bodyNamedBy(timed.action);
            body && named.insert(*body).second && !findBody(layout, *body))
            verdict.missingBodies.push_back(missing(*body));
    }
    if (shot.expectations.empty())
        return verdict;
    Sandbox sandbox(layout, shot.actions);
    for (const long long steps = std::llround(shot.seconds * Sandbox::usualStepsPerSecond); sandbox.steps() < steps;
         sandbox.step())
        progress.report(sandbox.steps(), steps);
    for (const Expectation& expected : shot.expectations)
        verdict.failures.push_back(failureOf(layout, sandbox, expected));
    return verdict;
}

std::vector<Problem> checkShots(const Layout& layout, const std::vector<Shot>& shots, const Progress& progress)
{
    std::vector<Problem> problems;
    const double share = 1 / static_cast<double>(std::max<size_t>(shots.size(), 1));
    for (size_t index = 0; index < shots.size(); ++index) {
        const Shot& shot = shots[index];
        const double done = share * static_cast<double>(index);
        const ShotVerdict verdict = judgeShot(layout, shot, progress.part(done, done + share));
        const Message place = Message::tr("shot \"%1\"").arg(shot.name);
        for (const Message& failure : verdict.failures) {
            if (!failure.isEmpty())
                problems.push_back({Severity::Error, failure.at(place)});
        }
        for (const Message& cause : verdict.missingBodies)
            problems.push_back({Severity::Warning, cause.at(place)});
    }
    return problems;
}

Message describe(const Layout& layout, const Expectation& expectation)
{
    const std::string name = titleOf(layout, expectation.body);
    if (expectation.outcome != Outcome::EndIn)
        return (expectation.outcome == Outcome::Break ? Message::tr("“%1” breaks") : Message::tr("“%1” holds"))
            .arg(name);
    const auto* host = std::get_if<std::string>(&expectation.area);
    return host ? Message::tr("“%1” ends in “%2”").arg(name).arg(titleOf(layout, *host))
                : Message::tr("“%1” ends in its area").arg(name);
}

} // namespace kerf
