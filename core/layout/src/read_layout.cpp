#include <kerf/base/error.h>
#include <kerf/json/fields.h>
#include <kerf/layout/faults.h>
#include <kerf/layout/layout_schema.h>

#include <array>
#include <filesystem>
#include <fstream>

namespace kerf {
namespace {

// It stops soon after the limit, since a device or a pipe tells no size.
std::optional<std::string> bytesOf(std::string_view utf8Path)
{
    try {
        std::ifstream file(std::filesystem::path(std::u8string(utf8Path.begin(), utf8Path.end())), std::ios::binary);
        std::string bytes;
        for (std::array<char, 16384> block{}; file && bytes.size() <= limits::fileBytes;) {
            file.read(block.data(), std::ssize(block));
            bytes.append(block.data(), static_cast<size_t>(file.gcount()));
        }
        return file.eof() || file.good() ? std::optional(std::move(bytes)) : std::nullopt;
    } catch (const std::system_error&) {
        // On Windows, for a path that is not UTF-8.
        return std::nullopt;
    }
}

} // namespace

ParsedLayout parseLayout(std::string_view json)
{
    if (json.size() > limits::fileBytes)
        return {std::nullopt, Message::tr("the file is larger than %1 MiB").arg(limits::fileBytes >> 20U).text()};
    Layout layout;
    try {
        readFields(JsonValue::parse(json), [&](Fields& fields) { describeLayout(fields, layout); });
    } catch (const Error& error) {
        return {std::nullopt, error.what()};
    }
    if (const std::vector<LayoutFault> faults = findFaults(layout); !faults.empty())
        return {std::nullopt, faults.front().message.text()};
    return {std::move(layout), {}};
}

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
