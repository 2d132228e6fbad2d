#include "level/object_schema.h"

#include <kerf/layout/schema.h>

namespace kerf {

void describeCurve(Fields& fields, Curve& curve)
{
    fields.required().list("points", curve.points, [](Fields& item, CurvePoint& point) {
        item.required().point("at", point.at, {});
        item.point("in", point.in, {});
        item.point("out", point.out, {});
        item.flag("smooth", point.smooth, false);
    });
}

} // namespace kerf
