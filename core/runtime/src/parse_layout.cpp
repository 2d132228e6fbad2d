#include <kerf/runtime/detail/faults.h>
#include <kerf/runtime/detail/fields.h>
#include <kerf/runtime/detail/layout_schema.h>

namespace kerf {

ParsedLayout parseLayout(std::string_view json)
{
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

} // namespace kerf
