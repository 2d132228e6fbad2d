#include "export/exporters.h"
#include "export/image_notes.h"
#include "export/layout_json.h"
#include "export/shared_options.h"

namespace kerf {
namespace {

ExportResult writeLayout(const ExportJob& job)
{
    ObjectNotes notes;
    noteUnreadableImages(job, notes);
    return {QByteArray::fromStdString(layoutJson(job.layout)), notes.messages()};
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
