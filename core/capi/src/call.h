#pragma once

#include "result_writer.h"

#include <kerf/base/limits.h>
#include <kerf/fracture/core.h>

#include <map>
#include <span>
#include <string>

struct KerfCore {
    kerf::fracture::Core core;
    std::map<KerfId, kerf::Layout> layouts;
    KerfId lastLayout = 0;
    std::map<std::string_view, std::vector<char>> results; ///< The last of each function, by its name.
};

namespace kerf::capi {

inline constexpr Range anyFinite{std::numeric_limits<double>::lowest(), std::numeric_limits<double>::max()};
inline constexpr Range notNegative{0, unlimited};

/// One call of a function: the checks of its arguments, and its result. Only the first failure counts. Each check gives
/// a harmless value for a bad argument, so that a function can read them all and then ask `hasFailed` once.
class Call {
public:
    ResultWriter out;
    KerfArray items = out.text({});
    KerfId id = 0;

    void fail(int32_t status, std::string cause);
    bool hasFailed() const { return m_status != KERF_OK; }
    /// Unless it holds, fails with the argument's name and then `cause`.
    bool require(bool holds, std::string_view name, std::string_view cause);

    double number(double value, std::string_view name, Range range = anyFinite);
    /// From 0 to `last`.
    int choice(int32_t value, std::string_view name, int32_t last);
    uint32_t flags(uint32_t value, std::string_view name, uint32_t known);

    template <class Struct>
    Struct one(const Struct* pointer, std::string_view name)
    {
        return require(pointer != nullptr, name, "is null") ? *pointer : Struct{};
    }

    template <class Item>
    std::span<const Item> many(const Item* first, int32_t count, std::string_view name, int32_t most = KERF_MAX_COUNT)
    {
        if (count < 0 || count > most)
            fail(KERF_BAD_ARGUMENT, "the count of " + std::string(name) + " is not from 0 to " + std::to_string(most));
        else if (count > 0 && require(first != nullptr, name, "is null"))
            return {first, static_cast<size_t>(count)};
        return {};
    }

    std::string_view text(const char* first, int32_t size, std::string_view name);

    template <class Struct>
    void checkReserved(const Struct& value, std::string_view name)
    {
        for (const auto word : value.reserved)
            require(word == 0, name, "has a reserved member that is not zero");
    }

    /// Fails with KERF_UNKNOWN_ID unless `exists`. `kind` is "body" or the like.
    bool requireId(bool exists, std::string_view kind, KerfId value);
    /// A body that is there now, and is Kerf's.
    BodyId body(const fracture::Core& core, KerfId value);

    std::vector<char> finish(std::string_view function);

private:
    int32_t m_status = KERF_OK;
    std::string m_cause;
};

const KerfResult* resultWithoutCore();

/// Runs `task`, and keeps its result in place of the function's last, into which the arguments may have led.
template <class Task>
const KerfResult* serve(KerfCore* handle, std::string_view function, Task task)
{
    if (!handle)
        return resultWithoutCore();
    Call call;
    task(call, handle->core);
    const std::vector<char>& kept = handle->results[function] = call.finish(function);
    return reinterpret_cast<const KerfResult*>(kept.data());
}

} // namespace kerf::capi
