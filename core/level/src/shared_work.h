#pragma once

#include <kerf/base/error.h>
#include <kerf/base/work.h>

#include <atomic>

namespace kerf {

/// One limit for tasks on many threads. Each shape has a limit of its own, but a level can hold thousands of shapes.
class SharedWork {
public:
    explicit SharedWork(work::Steps limit) : m_limit(limit) {}

    /// Throws an Error once all tasks together have taken too many steps. A task must not run another.
    template <class Task>
    void run(Task task)
    {
        const work::Steps before = work::stepsLeft;
        const bool isDone = work::finishesWithin(std::max<work::Steps>(0, m_limit - m_spent), task);
        if ((m_spent += before - work::stepsLeft) > m_limit || !isDone) {
            const Message cause =
                Message::tr("the level's shapes are too intricate, all told (the limit is %1 million steps of work)");
            throw Error(cause.arg(m_limit / 1'000'000));
        }
    }

private:
    work::Steps m_limit;
    std::atomic<work::Steps> m_spent = 0;
};

} // namespace kerf
