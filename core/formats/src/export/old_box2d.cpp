#include "export/old_box2d.h"

#include <kerf/base/error.h>
#include <kerf/base/parallel.h>
#include <kerf/geometry/fixture_fit.h>
#include <kerf/geometry/measure.h>
#include <kerf/geometry/widening.h>
#include <kerf/level/flatten.h>
#include <kerf/runtime/trial.h>

#include <utility>

namespace kerf {
namespace {

// Coarser than the default rule: outlines lose some detail, and older Box2D takes every fixture.
constexpr FixtureRule oldBox2DRule{.minSpacing = 0.055, .minArea = 6e-4};

enum class OldFit { Close, Strays, Widened };

Ring widenedForOldBox2D(const Ring& fixture)
{
    // Far from the origin, rounding to floats can take the margin away. A few more tries cover the whole range.
    constexpr int tries = 12;
    Ring widened = fixture;
    double side = 1.01 * oldBox2DRule.minSpacing;
    for (int i = 0; i < tries && !keepsRule(widened, oldBox2DRule); ++i, side *= 1.1)
        widened = widenedRectangle(fixture, side);
    return widened;
}

OldFit refitForOldBox2D(LayoutPiece& piece)
{
    if (std::vector<Ring> fixtures = partition(piece.polygon, oldBox2DRule); !fixtures.empty()) {
        piece.fixtures = std::move(fixtures);
        return findMisfit(piece.polygon, piece.fixtures, oldBox2DRule) ? OldFit::Strays : OldFit::Close;
    }
    for (Ring& fixture : piece.fixtures)
        fixture = widenedForOldBox2D(fixture);
    return OldFit::Widened;
}

struct Refit {
    const LayoutBody* body = nullptr;
    LayoutPiece* piece = nullptr;
    OldFit fit = OldFit::Close;
};

// The user can make a whole shape larger, but has no say in how small a pattern makes a piece.
void requirePiece(const Level& flat, const Refit& refit)
{
    const auto body = flat.bodies.find({refit.body->id});
    if (body->breakable || !body->ancestors.empty())
        return;
    const Vec2 at = refit.body->pose.toWorld(interiorPoint(refit.piece->polygon));
    throw Error(Message::tr("the shape at (%1, %2) is too small for the profile box2d-2.3, which needs vertices "
                            "0.055 m apart")
                    .arg(at.x)
                    .arg(at.y)
                    .at(describe(*body)));
}

} // namespace

BuiltLayout buildForOldBox2D(const Level& level, FixtureCache& fixtures, ObjectNotes& notes, const Progress& progress)
{
    BuiltLayout built = buildLayout(level, fixtures, progress.part(0, 0.5));
    built.requireNoErrors();
    std::vector<Refit> refits;
    for (LayoutBody& body : built.layout.bodies) {
        for (std::vector<LayoutPiece>* pieces : {&body.pieces, &body.intact}) {
            for (LayoutPiece& piece : *pieces)
                refits.push_back({&body, &piece});
        }
    }
    // Fewer would not repay starting a thread.
    constexpr size_t fewestPerThread = 32;
    forEachInParallel(refits.size(), fewestPerThread, progress.part(0.5, 1),
                      [&](size_t i, const Progress& /*own*/) { refits[i].fit = refitForOldBox2D(*refits[i].piece); });

    const Level flat = flatten(level).level;
    const Message strays = Message::tr("has detail too fine for the profile box2d-2.3, which its fixtures miss");
    const Message widened = Message::tr("has pieces too small for the profile box2d-2.3, whose fixtures were widened");
    std::map<OldFit, const LayoutBody*> lastNoted;
    for (const Refit& refit : refits) {
        if (refit.fit == OldFit::Widened)
            requirePiece(flat, refit);
        if (refit.fit != OldFit::Close && std::exchange(lastNoted[refit.fit], refit.body) != refit.body)
            notes.add(refit.fit == OldFit::Widened ? widened : strays, refit.body->name);
    }
    if (const std::vector<LayoutFault> faults = tryInBox2D(built.layout); !faults.empty())
        throw Error(faults.front().message);
    return built;
}

} // namespace kerf
