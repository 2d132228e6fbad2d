#include "export/exporters.h"

#include <kerf/runtime/detail/fields.h>
#include <kerf/runtime/detail/json_writer.h>
#include <kerf/runtime/detail/layout_schema.h>

namespace kerf {

ExportResult writeLayout(const ExportJob& job)
{
    JsonWriter writer;
    writeFields(writer, [&](Fields& fields) { describeLayout(fields, const_cast<Layout&>(job.layout)); });
    const std::string json = writer.finish();
    // What a game could not load is better refused here.
    if (const ParsedLayout parsed = parseLayout(json); !parsed.layout)
        throw Error(Message::tr("the layout would be past a limit: %1").arg(parsed.error));
    return {QByteArray::fromStdString(json)};
}

} // namespace kerf
