#pragma once

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <exception>
#include <limits>

// A shape of modest size can ask for minutes of work, and a clock would refuse it on one day and take it on the next.
// So each loop that can outgrow its input counts its steps. A step is about one test of two boxes: 3 ns.

namespace kerf::work {

using Steps = std::int64_t;

/// For one operation on one shape.
inline constexpr Steps limit = 1'000'000'000;
/// For one that makes or joins tens of thousands of pieces.
inline constexpr Steps largeLimit = 1'500'000'000;

struct Exhausted : std::exception {};

/// Of the innermost `finishesWithin` on this thread. Outside of one, it never runs out.
inline constinit thread_local Steps stepsLeft = std::numeric_limits<Steps>::max();

/// Throws Exhausted, for `finishesWithin` to catch, once the steps have run out.
void spend(std::integral auto steps)
{
    stepsLeft -= static_cast<Steps>(steps);
    if (stepsLeft < 0)
        throw Exhausted();
}

/// Runs `task`, but abandons it and returns false once it has spent more than `steps` on this thread. Calls nest: the
/// steps count for each, and the outermost that has run out is the one that returns false.
template <class Task>
[[nodiscard]] bool finishesWithin(Steps steps, Task task)
{
    struct Reserve {
        Steps kept = 0;
        ~Reserve() { stepsLeft += kept; }
    };
    const Reserve reserve{std::max<Steps>(0, stepsLeft - steps)};
    stepsLeft -= reserve.kept;
    try {
        task();
        return true;
    } catch (const Exhausted&) {
        if (stepsLeft + reserve.kept < 0)
            throw;
        return false;
    }
}

} // namespace kerf::work
