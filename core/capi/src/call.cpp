#include "call.h"

#include <cmath>
#include <cstddef>
#include <utility>

namespace kerf::capi {

void Call::fail(int32_t status, std::string cause)
{
    if (hasFailed())
        return;
    m_status = status;
    m_cause = std::move(cause);
}

bool Call::require(bool holds, std::string_view name, std::string_view cause)
{
    if (!holds)
        fail(KERF_BAD_ARGUMENT, std::string(name) + ' ' + std::string(cause));
    return holds;
}

double Call::number(double value, std::string_view name, Range range)
{
    if (range.contains(value))
        return value;
    if (std::isnan(value))
        require(false, name, "is not a number");
    else if (std::isinf(value) && range.max != unlimited)
        require(false, name, "is not finite");
    else if (value < range.min)
        require(false, name, "is below " + roundedText(range.min));
    else
        require(false, name, "is above " + roundedText(range.max));
    return 0;
}

int Call::choice(int32_t value, std::string_view name, int32_t last)
{
    return require(value >= 0 && value <= last, name, "is not one of its constants") ? value : 0;
}

uint32_t Call::flags(uint32_t value, std::string_view name, uint32_t known)
{
    return require((value & ~known) == 0, name, "has an unknown flag") ? value : 0;
}

std::string_view Call::text(const char* first, int32_t size, std::string_view name)
{
    const std::span<const char> bytes = many(first, size, name, limits::fileBytes);
    return bytes.empty() ? "" : std::string_view(bytes.data(), bytes.size());
}

bool Call::requireId(bool exists, std::string_view kind, KerfId value)
{
    if (!exists)
        fail(KERF_UNKNOWN_ID, "there is no " + std::string(kind) + ' ' + std::to_string(value));
    return exists;
}

BodyId Call::body(const fracture::Core& core, KerfId value)
{
    requireId(core.isOwn(BodyId{value}), "body", value);
    return BodyId{value};
}

std::vector<char> Call::finish(std::string_view function)
{
    if (!hasFailed())
        return out.finish({.status = KERF_OK, .message = out.text({}), .items = items, .id = id});
    ResultWriter failure;
    const KerfArray message = failure.text(std::string(function) + ": " + m_cause);
    return failure.finish({.status = m_status, .message = message, .items = failure.text({})});
}

const KerfResult* resultWithoutCore()
{
    struct Block {
        KerfResult head;
        char message[24];
    };
    static constexpr Block block{
        {KERF_BAD_ARGUMENT, sizeof(Block), {offsetof(Block, message), 16}, {offsetof(Block, message) + 16, 0}, 0},
        "the core is null"};
    return &block.head;
}

} // namespace kerf::capi
