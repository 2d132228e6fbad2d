#include "monkey.h"

#include "canvas/level_scene.h"
#include "player.h"
#include "selection_frame.h"
#include "tools/tools.h"
#include "window/docks.h"
#include "window/main_window.h"
#include "window/workspace.h"

#include <kerf/level/edit/extent.h>

#include <QAbstractItemView>
#include <QApplication>
#include <QClipboard>
#include <QDockWidget>
#include <QMenu>
#include <QScopedValueRollback>
#include <QUndoStack>

namespace kerf::test {
namespace {

constexpr qsizetype actionsShown = 40;
constexpr int patienceMilliseconds = 2000;

bool leavesLevel(const QString& id)
{
    return id.startsWith("file.sample.") ||
           QStringList{"file.new", "file.open", "file.close", "file.quit"}.contains(id);
}

std::vector<Id> objectsOf(const Level& level)
{
    std::vector<Id> ids;
    forEachKind(level, [&](const auto& objects) {
        for (const auto& object : objects)
            ids.push_back(object->id);
    });
    return ids;
}

QString described(Vec2 at, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    return QString("(%1, %2) %3button %4")
        .arg(at.x)
        .arg(at.y)
        .arg(QKeySequence(modifiers.toInt()).toString(), QString::number(button));
}

Player& playerOf(const Driver& editor)
{
    return *editor.context().owner.findChild<Player*>();
}

} // namespace

Monkey::Monkey(Driver& editor, unsigned seed, Tally& tally)
    : m_editor(editor), m_random(seed), m_tally(tally), m_log(editor.path("actions.txt"))
{
    QVERIFY(m_log.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
    editor.ignoreDialogs();
    editor.document().ids() = IdSource(Digest().add(std::uint64_t{seed}));
    QApplication::clipboard()->clear();
    qApp->installEventFilter(this);
    guardLevel();
}

void Monkey::act()
{
    const QScopedValueRollback acting(m_isActing, true);
    const size_t roll = below(20);
    if (roll == 0)
        playTest();
    else if (roll < 6)
        usePanels();
    else if (roll < 12)
        useCommands();
    else
        useTool();
}

void Monkey::leaveLevel(unsigned turn)
{
    m_mayLeaveLevel = true;
    guardLevel();
    QStringList ids = enabledCommands();
    ids.removeIf(std::not_fn(leavesLevel));
    trigger(ids[turn % ids.size()]);
}

QString Monkey::lastActions() const
{
    return m_lines.join('\n');
}

bool Monkey::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Shortcut)
        m_wasDiverted = true;
    auto* widget = event->type() == QEvent::Show && !event->spontaneous() ? qobject_cast<QWidget*>(watched) : nullptr;
    if (!widget || !(widget->windowType() == Qt::Popup || qobject_cast<QDialog*>(widget)))
        return false;
    if (widget->objectName() == "task") {
        if (m_isActing)
            QTimer::singleShot(patienceMilliseconds, static_cast<QDialog*>(widget), &QDialog::reject);
        return false;
    }
    m_wasDiverted = true;
    // From the event loop that waits for the answer.
    const auto respond = [this, window = QPointer(widget)] {
        if (window && window->isVisible())
            answer(*window);
    };
    QMetaObject::invokeMethod(this, respond, Qt::QueuedConnection);
    return false;
}

QString Monkey::deal(QStringList& deck, bool ofTools)
{
    if (deck.isEmpty()) {
        for (const Actions::Entry& entry : m_editor.context().actions.entries()) {
            const QString& id = entry.spec.id;
            if (ofTools == (id.startsWith("tool.") && m_editor.tool(id.section('.', 1))))
                deck.append(id);
        }
    }
    return deck.takeAt(static_cast<qsizetype>(below(deck.size())));
}

void Monkey::note(const QString& action)
{
    ++m_tally.actions;
    m_log.write(action.toUtf8() + '\n');
    m_lines.append(action);
    if (m_lines.size() > actionsShown)
        m_lines.removeFirst();
}

void Monkey::settle()
{
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    closeOtherWindows();
    // A change of language makes the window anew.
    guardLevel();
    if (!m_editor.window().isActiveWindow()) {
        m_editor.window().activateWindow();
        QCoreApplication::processEvents();
    }
}

void Monkey::closeOtherWindows()
{
    while (m_editor.workspace().windows().size() > 1) {
        m_editor.window().close();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    if (m_editor.workspace().windows().isEmpty())
        m_editor.restart();
}

void Monkey::guardLevel()
{
    for (const Actions::Entry& entry : m_editor.context().actions.entries()) {
        if (leavesLevel(entry.spec.id))
            entry.action->setEnabled(m_mayLeaveLevel);
    }
    m_editor.find<QMenu>("recentFiles").menuAction()->setEnabled(m_mayLeaveLevel);
}

QStringList Monkey::enabledCommands() const
{
    QStringList ids;
    for (const Actions::Entry& entry : m_editor.context().actions.entries()) {
        if (entry.action->isEnabled())
            ids.append(entry.spec.id);
    }
    return ids;
}

bool Monkey::isPlaying() const
{
    return playerOf(m_editor).state() != Player::State::Stopped;
}

void Monkey::useTool()
{
    const QString tool = deal(m_toolDeck, true);
    tryTool(tool);
    // Some tools have an effect on few objects.
    for (int left = 3; left > 0 && !m_accomplished.contains(tool); --left)
        tryTool(tool);
}

void Monkey::tryTool(const QString& tool)
{
    if (isPlaying())
        trigger("play.stop");
    const QStringList enabledBefore = enabledCommands();
    if (!oneIn(5))
        chooseObjects();
    trigger(tool);
    // It has nothing to stamp until something is chosen.
    if (tool == "tool.stamp" && !oneIn(4)) {
        m_editor.context().docks.show("palette");
        settle();
        useList(m_editor.find<QAbstractItemView>("palette.items"));
        settle();
    }
    for (size_t left = 1 + below(3); left > 0; --left) {
        if (oneIn(4)) {
            useControlIn(m_editor.find("toolOptions"));
            settle();
        }
        useCanvas();
        if (oneIn(2))
            pressClaimedKey();
    }
    if (oneIn(2))
        creditTool([&] { pressKey(oneOf(std::array{Qt::Key_Return, Qt::Key_Return, Qt::Key_Delete})); });
    // Some commands need what only a tool gives, such as picked pieces.
    QStringList fresh = enabledCommands();
    fresh.removeIf([&](const QString& id) { return enabledBefore.contains(id) || m_accomplished.contains(id); });
    if (!fresh.isEmpty())
        trigger(oneOf(fresh));
}

void Monkey::useCommands()
{
    if (isPlaying() && !oneIn(4))
        trigger("play.stop");
    chooseObjects();
    for (size_t left = 8; left > 0; --left)
        trigger(deal(m_commandDeck, false));
}

void Monkey::usePanels()
{
    if (oneIn(2))
        chooseObjects();
    const QString id = oneOf(m_editor.window().findChildren<QDockWidget*>())->objectName();
    note("show " + id);
    m_editor.context().docks.show(id);
    settle();
    const bool usesToolBar = oneIn(12);
    for (size_t left = 2 + below(7); left > 0; --left) {
        useControlIn(usesToolBar ? m_editor.find("mainToolBar") : m_editor.find<QDockWidget>(id));
        settle();
    }
}

void Monkey::playTest()
{
    trigger(oneIn(3) ? "play.step" : "play.play");
    for (size_t left = 2 + below(8); left > 0 && isPlaying(); --left) {
        const size_t roll = below(6);
        if (roll == 0)
            useControlIn(m_editor.find(oneIn(3) ? (oneIn(3) ? "timeline" : "timelineStrip") : "toolOptions"));
        else if (roll == 1)
            trigger(oneOf(std::array{"play.step", "play.play", "play.reset", "play.slow"}));
        else if (roll == 2)
            pressKey(oneOf(std::array{Qt::Key_D, Qt::Key_K, Qt::Key_B, Qt::Key_X}));
        else
            useCanvas();
        QTest::qWait(5);
        settle();
    }
    m_tally.playTests += isPlaying() && playerOf(m_editor).frame().time > 0;
    trigger(oneIn(3) ? "play.keep" : "play.stop");
}

void Monkey::trigger(const QString& id)
{
    QAction& action = m_editor.action(id);
    m_tally.commandsTried.insert(id);
    if (!action.isEnabled())
        return;
    note("command " + id);
    m_tally.commandsRun.insert(id);
    if (!id.startsWith("tool."))
        m_accomplished.insert(id);
    action.trigger();
    settle();
}

void Monkey::pressKey(QKeyCombination key)
{
    note("key " + QKeySequence(key).toString());
    QTest::keyClick(m_editor.window().windowHandle(), key.key(), key.keyboardModifiers());
    settle();
}

void Monkey::pressAnyKey()
{
    const QKeySequence shortcut = oneOf(m_editor.context().actions.entries()).action->shortcut();
    const Qt::Key plain =
        oneOf(std::array{Qt::Key_Return, Qt::Key_Escape, Qt::Key_Backspace, Qt::Key_Delete, Qt::Key_Left, Qt::Key_Right,
                         Qt::Key_Up, Qt::Key_Down, Qt::Key_Tab, Qt::Key_Space, Qt::Key_Shift, Qt::Key_Menu, Qt::Key_A});
    pressKey(!shortcut.isEmpty() && oneIn(2) ? shortcut[0] : QKeyCombination(anyModifiers(), plain));
}

// One of the keys that the tool would take from the commands now.
void Monkey::pressClaimedKey()
{
    std::vector<Qt::Key> keys{Qt::Key_Delete, Qt::Key_Backspace};
    for (int key = Qt::Key_A; key <= Qt::Key_BracketRight; ++key)
        keys.push_back(static_cast<Qt::Key>(key));
    std::erase_if(keys, [&](Qt::Key key) {
        return !m_editor.context().tools.active()->claimsKey(QKeyEvent(QEvent::KeyPress, key, Qt::NoModifier));
    });
    if (!keys.empty())
        creditTool([&] { pressKey(oneOf(keys)); });
}

void Monkey::interrupt()
{
    const size_t roll = below(10);
    if (roll < 4) {
        pressKey(std::array<QKeyCombination, 4>{Qt::Key_Escape, Qt::Key_Delete, Qt::CTRL | Qt::Key_Z,
                                                Qt::CTRL | Qt::Key_Y}[roll]);
    } else if (roll < 7) {
        QStringList deck;
        trigger(deal(deck, roll == 4));
    } else if (roll == 7) {
        const Vec2 at = aim();
        const Qt::MouseButton button = oneIn(3) ? Qt::MiddleButton : Qt::RightButton;
        note("click " + described(at, button, {}));
        onCanvasDo(QTest::MouseClick, at, button, {});
    } else {
        pressAnyKey();
    }
}

// Selects something and looks at it, since chance alone would seldom give a tool what it works on.
void Monkey::chooseObjects()
{
    const Level& level = m_editor.level();
    std::vector<Id> all = objectsOf(level);
    const size_t roll = below(8);
    std::erase_if(all, [&](const Id& id) {
        const auto body = level.bodies.find(id);
        return body ? roll >= 6 && !body->breakable : roll >= 2;
    });
    if (all.empty() || isPlaying())
        return;
    if (oneIn(2))
        openLayer(Id(findObject(level, oneOf(all))->layer));
    std::vector<Id> chosen;
    QString line = "select";
    for (size_t left = oneIn(4) ? 2 + below(2) : 1; left > 0; --left) {
        if (const Id id = oneOf(all); m_editor.context().scene.isEditable(id)) {
            chosen.push_back(id);
            line += ' ' + QString::fromStdString(id.text);
        }
    }
    note(line);
    m_editor.document().select(chosen);
    if (const Box box = m_editor.context().scene.boundsOf(chosen); !box.isEmpty())
        m_editor.context().canvas.setView(box.center(), oneIn(20) ? std::pow(10, within(4)) : 30);
    settle();
}

// Hidden and locked layers would otherwise soon stop all work.
void Monkey::openLayer(const Id& layer)
{
    const Layer* listed = findLayer(m_editor.level(), layer);
    const Layer state = listed ? *listed : Layer();
    m_editor.document().setCurrentLayer(layer);
    if (state.hidden)
        trigger("layer.hide");
    if (state.locked)
        trigger("layer.lock");
}

Vec2 Monkey::aim()
{
    const View& view = m_editor.context().canvas.view();
    const std::vector<Id>& selection = m_editor.document().selection();
    const bool isOnSelection = !selection.empty() && !oneIn(4);
    const std::vector<Id> ids = isOnSelection ? selection : m_editor.context().scene.objectsIn(view.visible());
    const std::vector<Vec2> points = ids.empty() ? Ring() : Extents(m_editor.level()).pointsOf(oneOf(ids));
    const size_t roll = below(10);
    if (points.empty() || roll < 2)
        return view.center + Vec2{within(view.size.width()), within(view.size.height())} / (2 * view.scale);
    if (const SelectionFrame frame = SelectionFrame::of(m_editor.level(), selection); roll == 2 && frame.hasHandles) {
        const Vec2 handle{oneIn(2) ? -1.0 : 1.0, static_cast<double>(below(3)) - 1};
        return frame.pointAt(handle) + rotated(handle * view.toMeters(7), frame.pose.angle);
    }
    const size_t index = below(points.size());
    if (roll < 5)
        return points[index];
    if (roll == 5)
        return lerp(points[index], points[(index + 1) % points.size()], 0.5);
    return lerp(bounds(points).center(), points[index], within(1.4));
}

Qt::KeyboardModifiers Monkey::anyModifiers()
{
    Qt::KeyboardModifiers modifiers;
    for (const Qt::KeyboardModifier modifier : {Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier})
        modifiers.setFlag(modifier, oneIn(9));
    return modifiers;
}

QPoint Monkey::onCanvas(Vec2 world) const
{
    const View& view = m_editor.context().canvas.view();
    const QPointF at = view.toScreen(world);
    return QPointF(std::clamp(at.x(), 1.0, view.size.width() - 2), std::clamp(at.y(), 1.0, view.size.height() - 2))
        .toPoint();
}

void Monkey::sendMouse(QTest::MouseAction action, QWidget& widget, QPoint at, Qt::MouseButton button,
                       Qt::KeyboardModifiers modifiers)
{
    QWidget* window = widget.window();
    const QPoint place = widget.mapTo(window, at);
    QTest::mouseEvent(action, window->windowHandle(), button, modifiers,
                      {std::clamp(place.x(), 1, window->width() - 1), std::clamp(place.y(), 1, window->height() - 1)});
}

void Monkey::onCanvasDo(QTest::MouseAction action, Vec2 at, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    creditTool([&] {
        sendMouse(action, *m_editor.context().canvas.viewport(), onCanvas(at), button, modifiers);
        settle();
    });
}

void Monkey::useCanvas()
{
    const size_t roll = below(16);
    if (roll < 7) {
        drag();
    } else if (roll < 10) {
        clickPoints();
    } else if (roll < 14) {
        const Vec2 at = aim();
        const Qt::MouseButton button = oneIn(6) ? Qt::RightButton : Qt::LeftButton;
        const Qt::KeyboardModifiers modifiers = anyModifiers();
        note((roll == 13 ? "double-click " : "click ") + described(at, button, modifiers));
        onCanvasDo(QTest::MouseMove, at, Qt::NoButton, modifiers);
        onCanvasDo(roll == 13 ? QTest::MouseDClick : QTest::MouseClick, at, button, modifiers);
    } else if (roll == 14) {
        const Vec2 at = m_editor.context().canvas.view().toWorld(onCanvas(aim()));
        const int notches = static_cast<int>(below(9)) - 4;
        const Qt::KeyboardModifiers modifiers = oneIn(2) ? Qt::ControlModifier : anyModifiers();
        note(QString("wheel %1 at ").arg(notches) + described(at, Qt::NoButton, modifiers));
        m_editor.turnWheel(at, notches, modifiers);
        settle();
    } else {
        creditTool([&] { pressAnyKey(); });
    }
}

void Monkey::drag()
{
    const Qt::MouseButton button = oneIn(10) ? oneOf(std::array{Qt::MiddleButton, Qt::RightButton}) : Qt::LeftButton;
    Qt::KeyboardModifiers modifiers = anyModifiers();
    Vec2 at = aim();
    note("press " + described(at, button, modifiers));
    onCanvasDo(QTest::MouseMove, at, Qt::NoButton, modifiers);
    onCanvasDo(QTest::MousePress, at, button, modifiers);
    for (size_t left = 1 + below(2); left > 0; --left) {
        at = oneIn(3) ? at + Vec2{within(30), within(30)} / m_editor.context().canvas.view().scale : aim();
        if (oneIn(4))
            modifiers = anyModifiers();
        note("drag to " + described(at, button, modifiers));
        onCanvasDo(QTest::MouseMove, at, Qt::NoButton, modifiers);
        if (oneIn(5))
            interrupt();
    }
    onCanvasDo(QTest::MouseRelease, at, button, modifiers);
    onCanvasDo(QTest::MouseMove, at, Qt::NoButton, {});
}

void Monkey::clickPoints()
{
    const Vec2 first = aim();
    const size_t count = 2 + below(3);
    for (size_t i = 0; i <= count; ++i) {
        const Vec2 at = i == 0 || (i == count && !oneIn(3)) ? first : aim();
        note("click " + described(at, Qt::LeftButton, {}));
        onCanvasDo(QTest::MouseMove, at, Qt::NoButton, {});
        onCanvasDo(QTest::MouseClick, at, Qt::LeftButton, {});
        if (oneIn(12))
            interrupt();
    }
}

void Monkey::creditTool(const std::function<void()>& input)
{
    const QPointer<QUndoStack> history = &m_editor.document().undoStack();
    const int before = history->index();
    const QString tool = "tool." + m_editor.chosenTool();
    m_wasDiverted = isPlaying() || !m_editor.context().canvas.hasFocus();
    input();
    if (history && history->index() > before && !m_wasDiverted) {
        m_tally.toolsThatEdited.insert(tool);
        m_accomplished.insert(tool);
    }
}

} // namespace kerf::test
