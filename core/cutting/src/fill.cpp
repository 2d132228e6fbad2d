#include <kerf/cutting/fill.h>

#include "geos_work.h"
#include "painting.h"

namespace kerf {

Budget fillBudget(work::Steps steps)
{
    return Budget::ofWork(steps, Message::tr("outlines cross or retrace themselves too often to be filled"));
}

void spendOnCrossings(const std::vector<Ring>& rings, Budget& budget)
{
    budget.run([&] { spendOnGeos(rings, overlayCosts); });
}

std::vector<Polygon> filled(std::vector<Ring> rings, FillRule rule, Budget& budget)
{
    return budget.run([&] { return paintedFaces(std::move(rings), rule); });
}

} // namespace kerf
