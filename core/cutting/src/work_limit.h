#pragma once

#include <kerf/base/error.h>
#include <kerf/base/work.h>

namespace kerf {

inline Error pastWorkLimit(const Message& cause, work::Steps steps)
{
    return Error(Message::tr("%1 (the limit is %2 million steps of work)").arg(cause).arg(steps / 1'000'000));
}

/// The result of `task`. If that takes more than `steps`, throws an Error that says `cause` and names the limit.
template <class Task>
auto withinSteps(work::Steps steps, const Message& cause, Task task)
{
    decltype(task()) result;
    if (!work::finishesWithin(steps, [&] { result = task(); }))
        throw pastWorkLimit(cause, steps);
    return result;
}

} // namespace kerf
