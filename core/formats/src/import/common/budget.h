#pragma once

#include <kerf/base/error.h>
#include <kerf/cutting/fill.h>
#include <kerf/level/body.h>

namespace kerf {

/// One limit of an import.
class Allowance {
public:
    /// `refusal` gets the limit as its argument, counted in `unit`.
    Allowance(size_t most, const Message& refusal, size_t unit = 1) : m_most(most), m_refusal(refusal.arg(most / unit))
    {
    }

    /// Throws an Error once the limit is passed. Call it before the work is done.
    void spend(size_t amount)
    {
        m_spent += amount;
        if (isUsedUp())
            throw Error(m_refusal);
    }
    bool isUsedUp() const { return m_spent > m_most; }

private:
    size_t m_most;
    Message m_refusal;
    size_t m_spent = 0;
};

/// All that one import may ask for. References, templates and curves let a few lines ask for any amount.
struct ImportBudget {
    ImportBudget();

    Allowance objects;
    Allowance shapes;
    Allowance vertices;
    Allowance textBytes;
    Allowance joinedVertices;      ///< Of the fixtures that are joined into outlines.
    Allowance drawingSteps;        ///< In SVG. A step is about the work of reading one character.
    Allowance passedOnBytes;       ///< What Tiled's objects and layers take over from others.
    Allowance linkedBytes;         ///< Of the other files that are read.
    Budget fill = fillBudget();    ///< For outlines that cross themselves.
    Budget overlay = fillBudget(); ///< For shapes that cross each other, where they are joined or clipped.
};

/// Roughly what they take in memory.
size_t bytesOf(const Properties& properties);
size_t bytesOf(const Surface& surface);

} // namespace kerf
