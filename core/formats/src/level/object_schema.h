#pragma once

#include <kerf/json/fields.h>
#include <kerf/level/level.h>

// The keys of the parts of a level that have a file of their own here.

namespace kerf {

void describeId(Fields& fields, Fields::Key key, Id& id);

void describeNamedMaterial(Fields& fields, NamedMaterial& material);
void describeCurve(Fields& fields, Curve& curve);
void describeGroup(Fields& fields, Group& group);
void describeClass(Fields& fields, ObjectClass& objectClass);
void describeOrigin(Fields& fields, Origin& origin);
void describeImportRecord(Fields& fields, ImportRecord& record);

} // namespace kerf
