#include "document/tasks.h"

#include <QApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QProgressBar>
#include <QScopedValueRollback>
#include <QSemaphore>
#include <QTimer>
#include <QVBoxLayout>
#include <QtConcurrentRun>

#include <atomic>

namespace kerf {
namespace {

constexpr int blinkMilliseconds = 250;
constexpr int barSteps = 1000;

struct TaskState {
    std::atomic<double> share = 0;
    std::atomic<bool> cancelled = false;
    QSemaphore ended;
    std::exception_ptr failure;
};

/// Unlike QProgressDialog it stays up after Cancel until the work has really stopped, so nothing is edited meanwhile.
class TaskDialog : public QDialog {
public:
    TaskDialog(const QString& title, TaskState& state) : QDialog(QApplication::activeWindow()), m_state(state)
    {
        setObjectName("task");
        setMinimumWidth(360);
        auto* label = new QLabel(title);
        label->setTextFormat(Qt::PlainText);
        m_bar.setAccessibleName(title);
        m_bar.setTextVisible(false);
        m_bar.setRange(0, 0);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(label);
        layout->addWidget(&m_bar);
        layout->addWidget(&m_buttons);
        connect(&m_buttons, &QDialogButtonBox::rejected, this, &TaskDialog::reject);
        connect(&m_poll, &QTimer::timeout, this, &TaskDialog::follow);
        m_poll.start(20);
    }

    void reject() override
    {
        m_state.cancelled = true;
        m_buttons.setEnabled(false);
    }

private:
    void follow()
    {
        if (const double share = m_state.share; share > 0) {
            m_bar.setMaximum(barSteps);
            m_bar.setValue(static_cast<int>(share * barSteps));
        }
        if (m_state.ended.available() > 0)
            accept();
    }

    TaskState& m_state;
    QProgressBar m_bar;
    QDialogButtonBox m_buttons{QDialogButtonBox::Cancel};
    QTimer m_poll;
};

} // namespace

void Tasks::run(const QString& title, const std::function<void(const Progress&)>& work)
{
    const QScopedValueRollback running(m_running, m_running + 1);
    TaskState state;
    // A pool of its own, so that it never queues behind background jobs.
    QThreadPool pool;
    QFuture<void> future = QtConcurrent::run(&pool, [&] {
        try {
            work(Progress([&](double share) {
                state.share = share;
                return !state.cancelled;
            }));
        } catch (...) {
            state.failure = std::current_exception();
        }
        state.ended.release();
    });
    if (!state.ended.tryAcquire(1, blinkMilliseconds))
        TaskDialog(title, state).exec();
    future.waitForFinished();
    if (state.failure)
        std::rethrow_exception(state.failure);
    if (state.cancelled)
        throw Cancelled();
}

} // namespace kerf
