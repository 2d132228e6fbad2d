#pragma once

#include "canvas/canvas.h"
#include "document/document.h"
#include "pending_cut.h"
#include "support/checks.h"
#include "tools/tool.h"
#include "window/context.h"

#include <QDialog>
#include <QMainWindow>
#include <QSettings>
#include <QTemporaryDir>
#include <QTimer>

#include <deque>

namespace kerf::test {

/// A plain body of one polygon. Its id and its name are both `name`.
Body bodyOf(const std::string& name, Polygon polygon, Pose pose = {});
Level levelOf(std::vector<Body> bodies);

/// Starts the real editor, with settings and files of its own, and uses it as a person would.
/// A dialog for which no answer is queued fails the test. Points are in the world.
class Driver {
public:
    /// With the sample.
    Driver();
    /// With this level, which has no file.
    explicit Driver(Level level);
    ~Driver();

    /// Of the newest window.
    Context& context() const;
    QMainWindow& window() const { return context().window; }
    Document& document() const { return context().document; }
    const Level& level() const { return document().level(); }
    Workspace& workspace() const { return *m_workspace; }
    /// A path in the test's own folder.
    QString path(const QString& name) const { return m_folder.filePath(name); }
    /// Ends the editor without a question and starts it again, with the same settings and data.
    void restart(const QStringList& files = {});

    /// The widget with this object name. Ends the test program if there is none.
    template <class Widget = QWidget>
    Widget& find(const QString& name) const
    {
        auto* widget = window().findChild<Widget*>(name);
        if (!widget)
            qFatal("There is no widget named %s", qPrintable(name));
        return *widget;
    }
    QAction& action(const QString& id) const;
    /// The tool of the palette with this id, or null.
    Tool* tool(const QString& id) const;
    QString chosenTool() const;
    PendingCut& pendingCut() const;
    /// Fails the test if the action is disabled.
    void trigger(const QString& id) const;
    /// Such as "Ctrl+Z", "K" or "Return". It goes to whatever has the focus, or to its shortcut.
    void press(const QString& keys) const;
    /// Replaces the field's text and presses Enter.
    void type(QWidget& field, const QString& text) const;

    /// Centers the canvas. At 50 pixels per meter, multiples of 0.02 m lie on whole pixels.
    void lookAt(Vec2 center, double pixelsPerMeter = 50) const;
    void moveTo(Vec2 at, Qt::KeyboardModifiers modifiers = {});
    void pressAt(Vec2 at, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void releaseAt(Vec2 at, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void click(Vec2 at, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void doubleClick(Vec2 at, Qt::KeyboardModifiers modifiers = {});
    void drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void turnWheel(Vec2 at, int notches, Qt::KeyboardModifiers modifiers = {}) const;
    /// Drops files on the canvas. Returns whether they were accepted.
    bool drop(const QStringList& paths, Vec2 at = {}) const;
    /// Drags the knife and presses Enter.
    void cut(Vec2 from, Vec2 to);

    /// Queues what to do with the next modal dialog. Call it before the action that opens the dialog.
    void answer(std::function<void(QDialog&)> respond);
    void answerButton(const QString& text);
    void answerFile(const QString& path);
    /// From now on, the test sees to dialogs itself.
    void ignoreDialogs() { m_dialogWatch.stop(); }
    /// The text of the last message box that was answered.
    const QString& lastMessage() const { return m_lastMessage; }
    void open(const QString& path);
    void saveAs(const QString& path);

    /// The note at the foot of the canvas, or empty.
    QString notice() const;
    /// The canvas as it is painted now.
    QImage picture() const;
    QColor colorAt(Vec2 at) const;

private:
    void sendMouse(QEvent::Type type, Vec2 at, Qt::MouseButton button, Qt::KeyboardModifiers modifiers);
    void answerOpenDialog();
    void activateWindow() const;

    QTemporaryDir m_folder;
    QSettings m_settings;
    std::unique_ptr<Workspace> m_workspace;
    Qt::MouseButtons m_buttons;
    std::deque<std::function<void(QDialog&)>> m_answers;
    QString m_lastMessage;
    QTimer m_dialogWatch;
};

} // namespace kerf::test
