#include <kerf/json/fields.h>
#include <kerf/layout/faults.h>
#include <kerf/layout/layout_schema.h>

namespace kerf {

ParsedLayout parseLayout(std::string_view json)
{
    if (json.size() > limits::fileBytes)
        return {std::nullopt, Message::tr("the file is larger than %1 MiB").arg(limits::fileBytes >> 20U).text()};
    Layout layout;
    const auto describe = [&](Fields& fields) { describeLayout(fields, layout); };
    if (const auto read = readFields(json, describe); !read)
        return {std::nullopt, read.error().text()};
    if (const std::vector<LayoutFault> faults = findFaults(layout); !faults.empty())
        return {std::nullopt, faults.front().message.text()};
    return {std::move(layout), {}};
}

} // namespace kerf
