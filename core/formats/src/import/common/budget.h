#pragma once

#include <kerf/base/budget.h>
#include <kerf/cutting/fill.h>
#include <kerf/level/body.h>

namespace kerf {

/// All that one import may ask for. References, templates and curves let a few lines ask for any amount.
struct ImportBudget {
    ImportBudget();

    Budget objects;
    Budget shapes;
    Budget vertices;
    Budget textBytes;
    Budget joinedVertices;         ///< Of the fixtures that are joined into outlines.
    Budget drawingSteps;           ///< In SVG. A step is about the work of reading one character.
    Budget passedOnBytes;          ///< What Tiled's objects and layers take over from others.
    Budget linkedBytes;            ///< Of the other files that are read.
    Budget fill = fillBudget();    ///< For outlines that cross themselves.
    Budget overlay = fillBudget(); ///< For shapes that cross each other, where they are joined or clipped.
};

/// Roughly what they take in memory.
size_t bytesOf(const Properties& properties);
size_t bytesOf(const Surface& surface);

} // namespace kerf
