#pragma once

#include "cli/shell.h"
#include "editor/driver.h"

namespace kerf::test {

/// Follows docs/tutorial.md in the real window. Call the steps in this order.
class Tutorial {
public:
    explicit Tutorial(Driver& editor) : m_editor(editor) {}

    void importSprite();
    void giveMaterial();
    void drawTower();
    /// Throws the ball and keeps the shot. The play test is left paused five seconds in.
    void recordShot();
    /// The left post is "box".
    void select(const QString& name);
    void setToughness(const QString& toughness);
    /// In the play test, once it has caught up.
    size_t bodyCount() const;
    /// Exports the page, and throws a ball in Chromium. Gives the picture of the collapse.
    QImage playPage();
    /// Exports for LÖVE, and runs the page's program with two clicks. Gives the picture after three seconds.
    QImage playGame();

private:
    /// By the words of the page, such as "File > Save".
    void choose(const QString& menuItem) const;
    void draw(const QString& outcome, const QString& material, Vec2 from, Vec2 to);
    void exportAs(const QString& format, const QString& file);

    Driver& m_editor;
    Shell m_game;
};

} // namespace kerf::test
