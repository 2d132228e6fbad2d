#include "support/checks.h"

#include <sstream>

namespace kerf {
namespace {

void print(std::ostream& out, const Ring& ring)
{
    out << '{';
    for (const Vec2 point : ring)
        out << point << ", ";
    out << '}';
}

template <class Value>
QByteArray describeBoth(Value actual, Value expected)
{
    std::ostringstream out;
    out.precision(17);
    out << actual << " instead of " << expected;
    return QByteArray::fromStdString(out.str());
}

} // namespace

std::ostream& operator<<(std::ostream& out, Vec2 point)
{
    out.precision(17);
    return out << '{' << point.x << ", " << point.y << '}';
}

std::ostream& operator<<(std::ostream& out, const Segment& segment)
{
    return out << '{' << segment.from << ", " << segment.to << '}';
}

std::ostream& operator<<(std::ostream& out, const Polygon& polygon)
{
    out << '{';
    print(out, polygon.outline);
    out << ", {";
    for (const Ring& hole : polygon.holes) {
        print(out, hole);
        out << ", ";
    }
    return out << "}}";
}

char* toString(Vec2 point)
{
    return toString(Ring{point});
}

char* toString(const Ring& ring)
{
    std::ostringstream out;
    print(out, ring);
    return qstrdup(out.str().c_str());
}

QByteArray test::difference(double actual, double expected, double tolerance)
{
    return std::abs(actual - expected) <= tolerance ? QByteArray() : describeBoth(actual, expected);
}

QByteArray test::difference(Vec2 actual, Vec2 expected, double tolerance)
{
    return distance(actual, expected) <= tolerance ? QByteArray() : describeBoth(actual, expected);
}

} // namespace kerf
