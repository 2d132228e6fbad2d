#include "console.h"

#include <kerf/base/error.h>
#include <kerf/formats/messages.h>

#include <iostream>
#include <mutex>

#ifdef _WIN32
#include <cstdio>
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

namespace kerf::cli {
namespace {

// Wipes with spaces, since not every console knows escape sequences. No character takes more columns than bytes.
void writeOverStatus(const std::string& text)
{
    static std::mutex mutex;
    static size_t statusWidth = 0;
    const std::scoped_lock lock(mutex);
    std::cerr << (statusWidth > 0 ? '\r' + std::string(statusWidth, ' ') + '\r' + text : text);
    statusWidth = text.ends_with('\n') ? 0 : text.size();
}

} // namespace

#ifdef _WIN32
Utf8Console::Utf8Console() : m_formerCodePage(GetConsoleOutputCP())
{
    SetConsoleOutputCP(CP_UTF8);
    _setmode(_fileno(stdout), _O_BINARY);
}

Utf8Console::~Utf8Console()
{
    SetConsoleOutputCP(m_formerCodePage);
}
#endif

void print(std::string_view bytes)
{
    if (!(std::cout << bytes << std::flush))
        throw Error(Message::tr("standard output cannot be written"));
}

void printMessage(const Message& message)
{
    if (!message.isEmpty())
        writeOverStatus("kerf-cli: " + translated(message).toStdString() + '\n');
}

bool isOnTerminal()
{
    constexpr int standardError = 2;
#ifdef _WIN32
    return _isatty(standardError) != 0;
#else
    return isatty(standardError) != 0;
#endif
}

void showStatus(const Message& status)
{
    writeOverStatus(translated(status).toStdString());
}

} // namespace kerf::cli
