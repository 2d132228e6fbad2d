#include <kerf/base/parallel.h>

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

namespace kerf {
namespace {

thread_local bool isSharingWork = false;

class SharedLoop {
public:
    SharedLoop(size_t count, const std::function<void(size_t, const Progress&)>& work)
        : m_count(count), m_work(work), m_firstFailed(count)
    {
    }

    // Without `progress`, on a thread that only helps.
    void run(const Progress* progress)
    {
        for (size_t index = m_next++; index < m_firstFailed; index = m_next++) {
            try {
                runOne(index, progress);
            } catch (...) {
                const std::scoped_lock lock(m_mutex);
                if (index < m_firstFailed) {
                    m_firstFailed = index;
                    m_failure = std::current_exception();
                }
            }
        }
    }

    void throwFailure() const
    {
        if (m_failure)
            std::rethrow_exception(m_failure);
    }

private:
    void runOne(size_t index, const Progress* progress)
    {
        const Progress own([this, &index, progress](double share) {
            if (progress && !progress->tell((static_cast<double>(index) + share) / static_cast<double>(m_count)))
                m_isCancelled = true;
            return !m_isCancelled;
        });
        own.report(0, 1);
        m_work(index, own);
    }

    size_t m_count;
    const std::function<void(size_t, const Progress&)>& m_work;
    std::atomic<size_t> m_next = 0;
    std::atomic<size_t> m_firstFailed;
    std::atomic<bool> m_isCancelled = false;
    std::mutex m_mutex;
    std::exception_ptr m_failure;
};

} // namespace

size_t threadCount()
{
    constexpr long most = 64;
    static const long cores = std::thread::hardware_concurrency();
    const char* wanted = std::getenv("KERF_THREADS");
    return std::clamp(wanted ? std::strtol(wanted, nullptr, 10) : cores, 1L, most);
}

void forEachInParallel(size_t count, size_t fewestPerThread, const Progress& progress,
                       const std::function<void(size_t, const Progress&)>& work)
{
    const size_t shares = count / fewestPerThread;
    const size_t threads = isSharingWork || shares < 2 ? 1 : std::min(threadCount(), shares);
    SharedLoop loop(count, work);
    std::vector<std::thread> helpers;
    helpers.reserve(threads - 1);
    try {
        while (helpers.size() + 1 < threads) {
            helpers.emplace_back([&loop] {
                isSharingWork = true;
                loop.run(nullptr);
            });
        }
    } catch (const std::system_error&) {
        // The threads that did start do all of the work.
    }
    const bool wasSharing = std::exchange(isSharingWork, isSharingWork || !helpers.empty());
    loop.run(&progress);
    isSharingWork = wasSharing;
    for (std::thread& helper : helpers)
        helper.join();
    loop.throwFailure();
}

} // namespace kerf
