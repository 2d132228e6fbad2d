#pragma once

#include <kerf/base/message.h>
#include <kerf/base/progress.h>

#include <atomic>
#include <future>

namespace kerf::cli {

/// While it lives, and after a blink, the terminal's last line shows the title with the share that is done, or with the
/// seconds that have passed until there is one. It does nothing unless standard error is a terminal.
class ProgressLine {
public:
    explicit ProgressLine(const Message& title);
    ~ProgressLine();
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;

    Progress progress();

private:
    std::atomic<double> m_share = -1;
    std::promise<void> m_end;
    std::future<void> m_ticker;
};

} // namespace kerf::cli
