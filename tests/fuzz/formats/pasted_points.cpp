#include "fuzz/target.h"

#include <kerf/base/error.h>
#include <kerf/formats/pasted_points.h>

#include <cmath>

bool kerf::fuzz::run(std::string_view input)
{
    std::vector<Vec2> points;
    try {
        points = readPastedPoints(QString::fromUtf8(input.data(), std::ssize(input)));
    } catch (const Error&) {
        return false;
    }
    std::string rows;
    for (const Vec2 point : points) {
        require(std::isfinite(point.x) && std::isfinite(point.y), "pasted points are finite");
        rows += exactText(point.x) + ' ' + exactText(point.y) + '\n';
    }
    require(readPastedPoints(QString::fromStdString(rows)) == points, "points that are written as rows read the same");
    return true;
}
