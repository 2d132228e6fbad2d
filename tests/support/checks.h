#pragma once

#include <kerf/geometry/polygon.h>

#include <QTest>

#include <ostream>

namespace kerf {

// For the failure messages of RapidCheck and Qt Test.
std::ostream& operator<<(std::ostream& out, Vec2 point);
std::ostream& operator<<(std::ostream& out, const Segment& segment);
std::ostream& operator<<(std::ostream& out, const Polygon& polygon);
char* toString(Vec2 point);
char* toString(const Ring& ring);

namespace test {

/// Empty when the values agree within `tolerance`; otherwise both values, for a failure message.
QByteArray difference(double actual, double expected, double tolerance);
QByteArray difference(Vec2 actual, Vec2 expected, double tolerance);

} // namespace test
} // namespace kerf

#define KERF_COMPARE_NEAR(actual, expected, tolerance)                                                                 \
    QCOMPARE(kerf::test::difference(actual, expected, tolerance), QByteArray())
