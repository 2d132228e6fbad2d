#pragma once

namespace kerf {

struct PointerEvent;

/// Grips that belong to an object rather than to a tool. The tool does not get a press on one.
class Handles {
public:
    virtual ~Handles() = default;

    /// Returns whether a handle is under the pointer. A drag that starts next is of that one.
    virtual bool hover(const PointerEvent& event) = 0;
    /// Must begin a gesture of the document. Releasing the button commits it, and Escape cancels it.
    virtual void beginDrag() = 0;
    virtual void drag(const PointerEvent& event) = 0;
};

} // namespace kerf
