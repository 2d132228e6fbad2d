#include "level/object_schema.h"

#include <kerf/layout/schema.h>

namespace kerf {

void describeOrigin(Fields& fields, Origin& origin)
{
    describeId(fields.required(), "import", origin.import);
    fields.text("key", origin.key);
    fields.texts("digests", origin.digests);
}

void describeImportRecord(Fields& fields, ImportRecord& record)
{
    describeId(fields.required(), "id", record.id);
    fields.required().text("file", record.file);
    fields.properties("options", record.options);
    fields.text("digest", record.digest);
    fields.texts("keys", record.keys);
    fields.unknown(record.unknown);
}

} // namespace kerf
