#include "tutorial/tutorial.h"

#include "editor/panels.h"
#include "engines/probe.h"
#include "import_dialog.h"
#include "player.h"
#include "window/actions.h"

#include <kerf/formats/files.h>

#include <QAbstractItemView>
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

const Player& playerOf(const Driver& editor)
{
    return *editor.context().owner.findChild<Player*>();
}

const PlayFrame& settledFrame(const Driver& editor)
{
    if (!QTest::qWaitFor([&] { return playerOf(editor).isIdle(); }, 60'000))
        qFatal("The play test never came to rest");
    return playerOf(editor).frame();
}

} // namespace

void Tutorial::importSprite()
{
    copyInto(m_game, "examples/crate.png", "crate.png");
    choose("File > New Level");
    // Cracks come from the bodies' ids, so fixed ids give the same pictures every time.
    m_editor.document().ids() = IdSource(Digest().add("tutorial"));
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

void Tutorial::giveMaterial()
{
    m_editor.press("S");
    pick(m_editor, "material.name", "wood (preset)");
    QTRY_VERIFY((*m_editor.level().bodies.begin())->breakable);
    enter(m_editor, "select.x", "0");
    enter(m_editor, "select.y", "6.5");
    choose("View > Actual Size");
}

void Tutorial::drawTower()
{
    choose("Tools > Snap > Snap to Grid");
    enter(m_editor, "snap.gridSize", "0.5");
    m_editor.press("R");
    draw("A static body", "stone", {-3, 0}, {-2.5, 5});
    draw("A static body", "stone", {2.5, 0}, {3, 5});
    draw("A static body", "earth", {-10, 0}, {10, -2});
    draw("A dynamic body", "wood", {-3.5, 5}, {3.5, 5.5});
    QTRY_COMPARE(m_editor.level().bodies.size(), 5U);
    choose("View > Fit Level");
}

void Tutorial::recordShot()
{
    // Single steps give what F5 does, without the wait.
    const auto advance = [this](int steps) {
        for (int step = 0; step < steps; ++step)
            m_editor.press("F6");
        settledFrame(m_editor);
    };
    advance(60);
    QCOMPARE(bodyCount(), 5U);
    m_editor.press("B");
    // A drag of 125 pixels throws at 15 m/s.
    const Vec2 hand{-8, 2};
    m_editor.drag(hand, hand + Vec2{125, 10} / m_editor.context().canvas.view().scale);
    advance(240);
    m_editor.answer([](QDialog& dialog) { dialog.accept(); });
    choose("Play > Keep as Shot");
    QCOMPARE(m_editor.level().settings.shots.size(), 1U);
}

void Tutorial::select(const QString& name)
{
    // Where a body's pieces land depends on its cracks, so it is picked in the outliner.
    QAbstractItemView& outliner = viewNamed(m_editor, "outliner.tree");
    const QAbstractItemModel& rows = *outliner.model();
    const Qt::MatchFlags exactly = Qt::MatchFixedString | Qt::MatchRecursive;
    clickRow(outliner, rows.match(rows.index(0, 0), Qt::DisplayRole, name, 1, exactly).value(0));
    QCOMPARE(shownIn(m_editor, "object.name"), name);
}

void Tutorial::setToughness(const QString& toughness)
{
    enter(m_editor, "material.toughness", toughness);
}

size_t Tutorial::bodyCount() const
{
    return settledFrame(m_editor).bodies.size();
}

QImage Tutorial::playPage()
{
    choose("Play > Stop");
    exportAs("Web page that plays the level", "level.html");
    runProgram(m_game, {"node", sourcePath("tests/engines/javascript/drive_tutorial.js")});
    return QImage(m_game.path("page.png"));
}

QImage Tutorial::playGame()
{
    exportAs("LÖVE module", "level.lua");
    const QRegularExpression program("```lua\n(.*?)```", QRegularExpression::DotMatchesEverythingOption);
    m_game.write("main.lua", program.match(tutorialPage()).captured(1).toUtf8());
    copyInto(m_game, "tests/engines/love/tutorial.lua", "conf.lua");
    runProgram(m_game, {"love", "."}, {"SDL_VIDEODRIVER=offscreen"});
    return QImage(m_game.path("frame.png"));
}

void Tutorial::draw(const QString& outcome, const QString& material, Vec2 from, Vec2 to)
{
    pick(m_editor, "rectangle.outcome", outcome);
    pick(m_editor, "rectangle.material", material);
    m_editor.drag(from, to);
}

void Tutorial::exportAs(const QString& format, const QString& file)
{
    m_editor.answer([format](QDialog& dialog) {
        stepTo(*dialog.findChild<QComboBox*>("export.format"), format);
        dialog.accept();
    });
    choose("File > Export As");
    QTRY_VERIFY(QFile::exists(m_game.path(file)));
    m_editor.press("Ctrl+S");
}

void Tutorial::choose(const QString& menuItem) const
{
    QVERIFY2(tutorialPage().contains("**" + menuItem + "**"), qPrintable(menuItem));
    for (const Actions::Entry& entry : m_editor.context().actions.entries()) {
        if (QString(entry.place).replace("›", ">") + " > " + plainText(entry.spec.text) == menuItem)
            return m_editor.trigger(entry.spec.id);
    }
    QFAIL(qPrintable("There is no " + menuItem));
}

} // namespace kerf::test
