#include "document/background_job.h"

#include <kerf/base/error.h>
#include <kerf/formats/messages.h>

#include <QThreadPool>

#include <atomic>

namespace kerf {

struct BackgroundJob::State {
    std::atomic<int> latest = 0;
    bool isRunning = false;
    QThreadPool pool;
};

BackgroundJob::BackgroundJob() : m_state(std::make_unique<State>())
{
    m_state->pool.setMaxThreadCount(1);
}

BackgroundJob::~BackgroundJob()
{
    cancel();
    m_state->pool.waitForDone();
}

void BackgroundJob::cancel()
{
    ++m_state->latest;
    m_state->pool.clear();
    m_state->isRunning = false;
}

bool BackgroundJob::isRunning() const
{
    return m_state->isRunning;
}

void BackgroundJob::enqueue(std::function<Delivery(const Progress&)> work)
{
    cancel();
    m_state->isRunning = true;
    m_state->pool.start([this, work = std::move(work), generation = m_state->latest.load()] {
        Delivery delivery;
        try {
            delivery = work(Progress([&](double) { return m_state->latest == generation; }));
        } catch (const Cancelled&) {
            return;
        } catch (const Error& error) {
            delivery = [this, message = error.message()] { emit failed(translated(message)); };
        }
        QMetaObject::invokeMethod(this, [this, generation, delivery = std::move(delivery)] {
            if (m_state->latest != generation)
                return;
            m_state->isRunning = false;
            delivery();
        });
    });
}

} // namespace kerf
