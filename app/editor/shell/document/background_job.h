#pragma once

#include <kerf/base/progress.h>

#include <QThreadPool>

#include <atomic>

namespace kerf {

/// Work that nobody waits for, such as a preview. Only the latest request counts: starting one cancels the one before.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    BackgroundJob();
    /// Cancels, and waits for the thread.
    ~BackgroundJob() override;

    /// Runs `work(progress)` on another thread, then `done(result)` on this one. `work` must own what it reads.
    template <class Work, class Done>
    void start(Work work, Done done)
    {
        enqueue([work, done](const Progress& progress) -> Delivery {
            return [done, result = work(progress)]() mutable { done(std::move(result)); };
        });
    }

    void cancel();
    /// From `start` until its result has been delivered.
    bool isRunning() const { return m_isRunning; }

signals:
    /// The work threw an Error.
    void failed(const QString& reason);

private:
    using Delivery = std::function<void()>;

    void enqueue(std::function<Delivery(const Progress&)> work);

    std::atomic<int> m_latest = 0;
    bool m_isRunning = false;
    QThreadPool m_pool;
};

} // namespace kerf
