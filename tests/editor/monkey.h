#pragma once

#include "driver.h"

#include <QFile>

#include <random>
#include <set>

class QAbstractItemView;
class QFileDialog;
class QMenu;

namespace kerf::test {

/// What monkeys have got done, by the ids of the actions.
struct Tally {
    int actions = 0;
    int edits = 0;
    int dialogs = 0;
    int playTests = 0; ///< In which time has passed.
    std::set<QString> commandsTried;
    std::set<QString> commandsRun; ///< They were enabled when they were tried.
    std::set<QString> toolsThatEdited;
};

/// Uses the editor without a plan: through the window's own mouse and key events, and with whatever tools and commands
/// it registers. It answers every dialog and menu, and names no file outside the driver's folder.
/// A seed gives the same actions until the clock has a say, as in a play test.
class Monkey : public QObject {
public:
    Monkey(Driver& editor, unsigned seed, Tally& tally);

    /// A few actions that belong together. No button is down afterwards, and there is one window.
    void act();
    /// Enables New, Open, Close and the like, which drop the history, and runs one. Turns in a row go through them all.
    void leaveLevel(unsigned turn);

    /// Has a line for each action before it is done, so that it outlasts a crash.
    QString logFile() const { return m_log.fileName(); }
    QString lastActions() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    // The standard distributions differ between libraries.
    size_t below(size_t count) { return m_random() % count; }
    bool oneIn(size_t count) { return below(count) == 0; }
    double within(double reach) { return reach * (static_cast<double>(below(2001)) / 1000 - 1); }
    template <class List>
    auto oneOf(const List& list)
    {
        return *std::next(std::begin(list), static_cast<std::ptrdiff_t>(below(std::size(list))));
    }
    /// Each id comes once before any comes again.
    QString deal(QStringList& deck, bool ofTools);

    void note(const QString& action);
    void settle();
    void closeOtherWindows();
    void guardLevel();
    QStringList enabledCommands() const;
    bool isPlaying() const;

    void useTool();
    void tryTool(const QString& tool);
    void useCommands();
    void usePanels();
    void playTest();
    void trigger(const QString& id);
    void pressKey(QKeyCombination key);
    void pressAnyKey();
    void pressClaimedKey();
    void interrupt();

    void chooseObjects();
    void openLayer(const Id& layer);
    Vec2 aim();
    Qt::KeyboardModifiers anyModifiers();
    QPoint onCanvas(Vec2 world) const;
    void sendMouse(QTest::MouseAction action, QWidget& widget, QPoint at, Qt::MouseButton button = Qt::LeftButton,
                   Qt::KeyboardModifiers modifiers = {});
    void onCanvasDo(QTest::MouseAction action, Vec2 at, Qt::MouseButton button, Qt::KeyboardModifiers modifiers);
    void useCanvas();
    void drag();
    void clickPoints();
    void creditTool(const std::function<void()>& input);

    void useControlIn(QWidget& parent);
    void useList(QAbstractItemView& list);
    void typeInto(QWidget& field);
    void answer(QWidget& window);
    void answerMenu(QMenu& menu);
    void answerFileDialog(QFileDialog& dialog);
    void answerDialog(QDialog& dialog);

    Driver& m_editor;
    std::mt19937 m_random;
    Tally& m_tally;
    QFile m_log;
    QStringList m_lines;
    QStringList m_toolDeck;
    QStringList m_commandDeck;
    std::set<QString> m_accomplished; ///< The commands that have run, and the tools that have edited.
    bool m_mayLeaveLevel = false;
    bool m_isActing = false;
    bool m_wasDiverted = false; ///< The last input went to a shortcut or a menu rather than to the tool.
};

} // namespace kerf::test
