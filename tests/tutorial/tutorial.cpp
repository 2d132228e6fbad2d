#include "tutorial/tutorial.h"

#include "editor/panels.h"
#include "engines/probe.h"
#include "import_dialog.h"
#include "player.h"
#include "window/actions.h"

#include <kerf/formats/files.h>

#include <QAbstractButton>
#include <QComboBox>
#include <QRegularExpression>

namespace kerf::test {
namespace {

QString tutorialPage()
{
    return readFile("docs/tutorial.md");
}

void stepTo(QComboBox& list, const QString& text)
{
    for (int step = 0; step < list.count() && list.currentText() != text; ++step)
        QTest::keyClick(&list, Qt::Key_Down);
    QCOMPARE(list.currentText(), text);
}

} // namespace

void Tutorial::importSprite()
{
    copyInto(m_game, "examples/crate.png", "crate.png");
    choose("File > New Level");
    m_editor.answerFile(m_game.path("level.kerf"));
    choose("File > Save");
    m_editor.answerFile(m_game.path("crate.png"));
    m_editor.answer([](QDialog& dialog) {
        QTRY_VERIFY(!dynamic_cast<ImportDialog&>(dialog).isWorking());
        dialog.accept();
    });
    choose("File > Import");
    QTRY_COMPARE(m_editor.level().bodies.size(), 1U);
}

void Tutorial::previewSplinters()
{
    m_editor.press("B");
    stepTo(m_editor.find<QComboBox>("shatter.pattern"), "Splinters");
    enter(m_editor, "shatter.pieces", "12");
    QTRY_VERIFY(m_editor.find("shatter.apply").isEnabled());
}

void Tutorial::hangOverGround()
{
    clickOn(m_editor, "shatter.apply");
    QTRY_VERIFY((*m_editor.level().bodies.begin())->breakable);
    m_editor.press("S");
    enter(m_editor, "select.x", "0");
    enter(m_editor, "select.y", "8");
    enter(m_editor, "select.angle", "20");
    m_editor.press("R");
    stepTo(m_editor.find<QComboBox>("rectangle.outcome"), "A static body");
    const Vec2 middle = m_editor.context().canvas.view().center;
    m_editor.drag(middle, middle + Vec2{0.7, 0.4});
    m_editor.press("S");
    enter(m_editor, "select.x", "0");
    enter(m_editor, "select.y", "-0.5");
    enter(m_editor, "select.width", "20");
    enter(m_editor, "select.height", "1");
    choose("View > Fit Level");
}

size_t Tutorial::play()
{
    // Single steps give what F5 does, without the wait.
    for (int step = 0; step < 180; ++step)
        m_editor.press("F6");
    const Player& player = *m_editor.context().owner.findChild<Player*>();
    return QTest::qWaitFor([&] { return player.isIdle(); }, 60'000) ? player.frame().bodies.size() : 0;
}

void Tutorial::soften()
{
    m_editor.press("Escape");
    m_editor.click({0, 8});
    enter(m_editor, "breakable.toughness", "8");
}

void Tutorial::exportForLove()
{
    m_editor.press("Escape");
    m_editor.answer([](QDialog& dialog) {
        stepTo(*dialog.findChild<QComboBox*>("export.format"), "LÖVE module");
        dialog.accept();
    });
    choose("File > Export As");
    QTRY_VERIFY(QFile::exists(m_game.path("level.lua")));
    m_editor.press("Ctrl+S");
}

QImage Tutorial::runGame() const
{
    const QRegularExpression program("```lua\n(.*?)```", QRegularExpression::DotMatchesEverythingOption);
    m_game.write("main.lua", program.match(tutorialPage()).captured(1).toUtf8());
    copyInto(m_game, "tests/engines/love/tutorial.lua", "conf.lua");
    runProgram(m_game, {"love", "."}, {"SDL_VIDEODRIVER=offscreen"});
    return QImage(m_game.path("frame.png"));
}

void Tutorial::choose(const QString& menuItem) const
{
    QVERIFY2(tutorialPage().contains("**" + menuItem + "**"), qPrintable(menuItem));
    for (const Actions::Entry& entry : m_editor.context().actions.entries()) {
        if (entry.place + " > " + plainText(entry.spec.text) == menuItem)
            return m_editor.trigger(entry.spec.id);
    }
    QFAIL(qPrintable("There is no " + menuItem));
}

} // namespace kerf::test
