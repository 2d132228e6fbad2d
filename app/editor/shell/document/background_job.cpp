#include "document/background_job.h"

#include <kerf/base/error.h>
#include <kerf/formats/messages.h>

namespace kerf {

BackgroundJob::BackgroundJob()
{
    m_pool.setMaxThreadCount(1);
}

BackgroundJob::~BackgroundJob()
{
    cancel();
    m_pool.waitForDone();
}

void BackgroundJob::cancel()
{
    ++m_latest;
    m_pool.clear();
    m_isRunning = false;
}

void BackgroundJob::enqueue(std::function<Delivery(const Progress&)> work)
{
    cancel();
    m_isRunning = true;
    m_pool.start([this, work = std::move(work), generation = m_latest.load()] {
        Delivery delivery;
        try {
            delivery = work(Progress([&](double) { return m_latest == generation; }));
        } catch (const Cancelled&) {
            return;
        } catch (const Error& error) {
            delivery = [this, message = error.message()] { emit failed(translated(message)); };
        }
        QMetaObject::invokeMethod(this, [this, generation, delivery = std::move(delivery)] {
            if (m_latest != generation)
                return;
            m_isRunning = false;
            delivery();
        });
    });
}

} // namespace kerf
