#pragma once

#include <kerf/base/error.h>
#include <kerf/base/work.h>

#include <atomic>
#include <type_traits>

// For the authoring layers, like error.h.

namespace kerf {

/// Unwinds to the Budget whose steps of work have run out.
struct Exhausted : std::exception {};

/// Call it before a result of geometry is kept or shown, and in loops that would go on for long without one.
inline void throwIfExhausted()
{
    if (work::exhausted())
        throw Exhausted();
}

/// A limit on any count that input can blow up: steps of work, objects, bytes or pixels. Threads may share one.
class Budget {
public:
    /// `refusal` gets the limit as its last argument, counted in `unit`.
    explicit Budget(std::int64_t limit, const Message& refusal = {}, std::int64_t unit = 1)
        : m_limit(limit), m_refusal(refusal.arg(limit / unit))
    {
    }

    /// For steps of work. The refusal says `cause` and names the limit.
    static Budget ofWork(work::Steps limit, const Message& cause) { return Budget(limit, work::refusal(cause, limit)); }

    std::int64_t left() const { return m_limit - m_spent; }
    bool isUsedUp() const { return left() < 0; }

    /// Throws the refusal as an Error once the limit is passed. Call it before the work is done.
    template <class Number>
    void spend(Number amount)
    {
        if (!trySpend(amount))
            throw Error(m_refusal);
    }

    /// Returns false once the limit is passed.
    template <class Number>
    bool trySpend(Number amount)
    {
        const bool fits = static_cast<double>(amount) <= static_cast<double>(m_limit);
        return (m_spent += fits ? static_cast<std::int64_t>(amount) : m_limit + 1) <= m_limit;
    }

    /// Runs `task` and spends the steps of work that it takes, but abandons it and returns false if too few are left.
    /// Calls nest, and the outermost budget that has run out is the one that returns false.
    template <class Task>
    [[nodiscard]] bool tryRun(Task task)
    {
        const auto unwind = [&] {
            try {
                task();
            } catch (const Exhausted&) {
                // `finishesWithin` reports it.
            } catch (const Error&) {
                if (!work::exhausted())
                    throw;
            }
        };
        bool isDone = false;
        const bool fits = trySpend(work::spentOn([&] { isDone = work::finishesWithin(left(), unwind); }));
        throwIfExhausted();
        return isDone && fits;
    }

    /// Like `tryRun`, but returns what `task` does, and throws the refusal as an Error.
    template <class Task>
    auto run(Task task)
    {
        if constexpr (std::is_void_v<decltype(task())>) {
            if (!tryRun(task))
                throw Error(m_refusal);
        } else {
            decltype(task()) result;
            run([&] { result = task(); });
            return result;
        }
    }

private:
    std::int64_t m_limit;
    Message m_refusal;
    std::atomic<std::int64_t> m_spent = 0;
};

} // namespace kerf
