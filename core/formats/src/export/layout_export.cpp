#include "export/exporters.h"
#include "export/image_notes.h"
#include "export/shared_options.h"

#include <kerf/base/error.h>
#include <kerf/json/fields.h>
#include <kerf/json/writer.h>
#include <kerf/layout/layout_schema.h>

namespace kerf {
namespace {

ExportResult writeLayout(const ExportJob& job)
{
    ObjectNotes notes;
    noteUnreadableImages(job, notes);
    return {QByteArray::fromStdString(layoutJson(job.layout)), notes.messages()};
}

} // namespace

std::string layoutJson(const Layout& layout)
{
    JsonWriter writer;
    writeFields(writer, [&](Fields& fields) { describeLayout(fields, const_cast<Layout&>(layout)); });
    std::string json = orThrow(writer.finish());
    // Building the layout has checked its values, but not whether a game could afford to parse them.
    if (!writer.readingFault().isEmpty())
        throw Error(Message::tr("the layout would be past a limit: %1").arg(writer.readingFault()));
    return json;
}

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
