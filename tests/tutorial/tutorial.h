#pragma once

#include "cli/shell.h"
#include "editor/driver.h"

namespace kerf::test {

/// Follows docs/tutorial.md in the real window. Call the steps in this order.
class Tutorial {
public:
    explicit Tutorial(Driver& editor) : m_editor(editor) {}

    void importSprite();
    void previewSplinters();
    void hangOverGround();
    /// Gives the number of bodies after three seconds, and leaves the play test paused there.
    size_t play();
    void soften();
    void exportForLove();
    /// Runs the page's program in LÖVE, with one click. Gives the picture after three seconds.
    QImage runGame() const;

private:
    /// By the words of the page, such as "File > Save".
    void choose(const QString& menuItem) const;

    Driver& m_editor;
    Shell m_game;
};

} // namespace kerf::test
