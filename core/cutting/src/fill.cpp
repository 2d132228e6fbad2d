#include <kerf/cutting/fill.h>

#include "geos_work.h"
#include "painting.h"
#include "work_limit.h"

namespace kerf {
namespace {

template <class Task>
void spendFrom(FillBudget& budget, Task task)
{
    const work::Steps before = work::stepsLeft;
    const bool isDone = work::finishesWithin(budget.steps, task);
    budget.steps = std::max<work::Steps>(0, budget.steps - (before - work::stepsLeft));
    if (!isDone)
        throw pastWorkLimit(Message::tr("outlines cross or retrace themselves too often to be filled"),
                            FillBudget().steps);
}

} // namespace

void spendOnCrossings(const std::vector<Ring>& rings, FillBudget& budget)
{
    spendFrom(budget, [&] { spendOnGeos(rings, overlayCosts); });
}

std::vector<Polygon> filled(std::vector<Ring> rings, FillRule rule, FillBudget& budget)
{
    std::vector<Polygon> polygons;
    spendFrom(budget, [&] { polygons = paintedFaces(std::move(rings), rule); });
    return polygons;
}

} // namespace kerf
