#pragma once

#include <kerf/base/result.h>

#include <concepts>
#include <cstdint>
#include <limits>

// A shape of modest size can ask for minutes of work, and a clock would refuse it on one day and take it on the next.
// So each loop that can outgrow its input counts its steps, and ends early once they have run out. A step is about one
// test of two boxes: 3 ns.

namespace kerf::work {

using Steps = std::int64_t;

/// For one operation on one shape.
inline constexpr Steps limit = 1'000'000'000;
/// For one that makes or joins tens of thousands of pieces.
inline constexpr Steps largeLimit = 1'500'000'000;

/// Of the innermost `finishesWithin` on this thread. Outside of one, it never runs out.
inline constinit thread_local Steps stepsLeft = std::numeric_limits<Steps>::max();

void spend(std::integral auto steps)
{
    stepsLeft -= static_cast<Steps>(steps);
}

/// Once this is true, each call returns soon, with a result that is safe to hold but must not be used or kept.
inline bool exhausted()
{
    return stepsLeft < 0;
}

/// Runs `task`, and returns the steps that it spent on this thread.
template <class Task>
Steps spentOn(Task task)
{
    const Steps before = stepsLeft;
    task();
    return before - stepsLeft;
}

/// Runs `task`, and returns false if it was cut short by spending more than `steps` on this thread. Calls nest: the
/// steps count for each, so `exhausted` stays true after the call if an enclosing one has run out.
template <class Task>
[[nodiscard]] bool finishesWithin(Steps steps, Task task)
{
    struct Reserve {
        Steps kept = 0;
        ~Reserve() { stepsLeft += kept; }
    };
    const Steps granted = steps > 0 ? steps : 0;
    const Reserve reserve{stepsLeft > granted ? stepsLeft - granted : 0};
    stepsLeft -= reserve.kept;
    task();
    return !exhausted();
}

/// Says `cause` and names the limit.
inline Message refusal(const Message& cause, Steps steps)
{
    return Message::tr("%1 (the limit is %2 million steps of work)").arg(cause).arg(steps / 1'000'000);
}

/// What `task` returns, or the `refusal` if it does not finish within `steps`.
template <class Task>
auto resultWithin(Steps steps, const Message& cause, Task task) -> Result<decltype(task())>
{
    decltype(task()) result;
    if (!finishesWithin(steps, [&] { result = task(); }))
        return refusal(cause, steps);
    return result;
}

} // namespace kerf::work
