#pragma once

#include <kerf/base/message.h>

#include <string_view>

namespace kerf::cli {

/// While it lives, a Windows console shows UTF-8, and standard output passes bytes unchanged. Other systems do so
/// anyway.
class Utf8Console {
public:
    Utf8Console(const Utf8Console&) = delete;
    Utf8Console& operator=(const Utf8Console&) = delete;

#ifdef _WIN32
    Utf8Console();
    ~Utf8Console();

private:
    unsigned m_formerCodePage = 0;
#else
    Utf8Console() = default;
#endif
};

/// To standard output. Throws an Error if that fails, as on a full disk.
void print(std::string_view bytes);

/// One line to standard error. An empty message prints nothing.
void printMessage(const Message& message);

/// Whether standard error is a terminal.
bool isOnTerminal();

/// Replaces the terminal's last line, which the next `printMessage` wipes. An empty message only wipes it.
/// Any thread may call this.
void showStatus(const Message& status);

} // namespace kerf::cli
