#include "progress_line.h"

#include "console.h"

namespace kerf::cli {

ProgressLine::ProgressLine(const Message& title)
{
    if (!isOnTerminal())
        return;
    m_ticker = std::async(std::launch::async, [this, title, end = m_end.get_future()] {
        using namespace std::chrono_literals;
        const auto start = std::chrono::steady_clock::now();
        for (auto pause = 300ms; end.wait_for(pause) == std::future_status::timeout; pause = 100ms) {
            const double share = m_share;
            const auto seconds = static_cast<int>((std::chrono::steady_clock::now() - start) / 1s);
            showStatus(share < 0 ? Message::tr("%1 (%2 s)").arg(title).arg(seconds)
                                 : Message::tr("%1 (%2%)").arg(title).arg(static_cast<int>(100 * share)));
        }
        showStatus({});
    });
}

ProgressLine::~ProgressLine()
{
    m_end.set_value();
    if (m_ticker.valid())
        m_ticker.wait();
}

Progress ProgressLine::progress()
{
    return Progress([this](double share) {
        m_share = share;
        return true;
    });
}

} // namespace kerf::cli
