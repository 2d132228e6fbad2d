// The only source of this library that needs a file system.

#include <kerf/json/value.h>
#include <kerf/runtime/layout.h>

#include <array>
#include <filesystem>
#include <fstream>

namespace kerf {
namespace {

// It stops soon after the limit, since a device or a pipe tells no size.
std::optional<std::string> bytesOf(std::string_view utf8Path)
{
#ifdef _WIN32
    // Converting a path that is not UTF-8 would throw. Quoting replaces the bytes that are not.
    if (const auto quoted = JsonValue::parse(quotedJson(utf8Path)); !quoted || quoted->text() != utf8Path)
        return std::nullopt;
#endif
    std::ifstream file(std::filesystem::path(std::u8string(utf8Path.begin(), utf8Path.end())), std::ios::binary);
    std::string bytes;
    for (std::array<char, 16384> block{}; file && bytes.size() <= limits::fileBytes;) {
        file.read(block.data(), std::ssize(block));
        bytes.append(block.data(), static_cast<size_t>(file.gcount()));
    }
    return file.eof() || file.good() ? std::optional(std::move(bytes)) : std::nullopt;
}

} // namespace

ParsedLayout readLayout(std::string_view path)
{
    const std::optional<std::string> json = bytesOf(path);
    ParsedLayout parsed =
        json ? parseLayout(*json) : ParsedLayout{std::nullopt, Message::tr("the file cannot be read").text()};
    if (!parsed.layout)
        parsed.error = std::string(path) + ": " + parsed.error;
    return parsed;
}

} // namespace kerf
