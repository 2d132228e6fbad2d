#include "level/object_schema.h"

#include <kerf/layout/schema.h>
#include <kerf/level/import_snapshot.h>

namespace kerf {
namespace {

// Each is its aspect, a space and the digest, so that an object's digests take one line.
void describeDigests(Fields& fields, AspectDigests& digests)
{
    std::vector<std::string> entries;
    entries.reserve(digests.size());
    for (const auto& [aspect, digest] : digests)
        entries.push_back(std::string(aspect).append(" ").append(digest));
    fields.texts("digests", entries);
    if (!fields.isReading())
        return;
    for (const std::string& entry : entries) {
        if (const size_t space = entry.rfind(' '); space != std::string::npos)
            digests[entry.substr(0, space)] = entry.substr(space + 1);
    }
}

void describeImportedObject(Fields& fields, ImportedObject& object)
{
    fields.required().text("key", object.key);
    fields.text("name", object.name);
    describeId(fields, "layer", object.layer);
    describePose(fields, object.pose, Spelling::Brief);
    std::vector<Vec2> corners;
    if (!object.bounds.isEmpty())
        corners = {object.bounds.min, object.bounds.max};
    fields.points("bounds", corners);
    if (fields.isReading())
        object.bounds = bounds(corners);
    describeDigests(fields, object.digests);
}

void describeSnapshot(Fields& fields, ImportSnapshot& snapshot)
{
    fields.optional("settings", snapshot.settings, describeDigests);
    fields.list("objects", snapshot.objects, describeImportedObject);
}

} // namespace

void describeOrigin(Fields& fields, Origin& origin)
{
    describeId(fields.required(), "import", origin.import);
    fields.text("key", origin.key);
    std::vector<Vec2> frame;
    if (origin.frame != Origin().frame)
        frame.assign(origin.frame.begin(), origin.frame.end());
    fields.points("frame", frame);
    if (!fields.isReading() || frame.empty())
        return;
    if (frame.size() == origin.frame.size())
        std::ranges::copy(frame, origin.frame.begin());
    else
        fields.source()->fail(Message::tr("an origin's \"frame\" needs three points"));
}

void describeImportRecord(Fields& fields, ImportRecord& record)
{
    describeId(fields.required(), "id", record.id);
    fields.required().text("file", record.file);
    fields.texts("namedFiles", record.namedFiles);
    fields.text("digest", record.digest);
    fields.properties("options", record.options);
    fields.point("offset", record.offset, {});
    if (fields.isReading()) {
        ImportSnapshot snapshot;
        describeSnapshot(fields, snapshot);
        record.snapshot = std::make_shared<const ImportSnapshot>(std::move(snapshot));
    } else if (record.snapshot) {
        // Writing changes nothing.
        describeSnapshot(fields, const_cast<ImportSnapshot&>(*record.snapshot));
    }
    fields.unknown(record.unknown);
}

} // namespace kerf
