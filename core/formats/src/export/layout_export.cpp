#include "export/shared_options.h"

#include <kerf/formats/exporter.h>
#include <kerf/runtime/detail/fields.h>
#include <kerf/runtime/detail/json_writer.h>
#include <kerf/runtime/detail/layout_schema.h>

namespace kerf {
namespace {

ExportResult writeLayout(const ExportJob& job)
{
    JsonWriter writer;
    writeFields(writer, [&](Fields& fields) { describeLayout(fields, const_cast<Layout&>(job.layout)); });
    return {QByteArray::fromStdString(writer.finish())};
}

} // namespace

Exporter layoutExporter()
{
    return {.name = "layout",
            .title = Message::tr("Kerf layout"),
            .suffixes = {"json"},
            .write = writeLayout,
            .options = {pixelsOption(), profileOption()},
            .mark = "\"kerf-layout\""};
}

} // namespace kerf
