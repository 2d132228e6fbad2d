#include "driver.h"

#include "feature_list.h"
#include "knife_tool.h"
#include "support/levels.h"
#include "tools/tools.h"
#include "window/actions.h"
#include "window/main_window.h"
#include "window/notices.h"
#include "window/workspace.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>

namespace kerf::test {

Body bodyOf(const std::string& name, Polygon polygon, Pose pose)
{
    Body body = bodyNamed(name, {std::move(polygon)}, pose);
    body.shapes.front().id = {name + "-shape"};
    return body;
}

Level levelOf(std::vector<Body> bodies)
{
    return levelWith(std::move(bodies));
}

Driver::Driver() : m_settings(path("settings.ini"), QSettings::IniFormat)
{
    // Qt's own file dialog keeps settings too.
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, path("config"));
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    m_settings.setValue("language", "en");
    // Points land where a test puts them, unless it asks for snapping.
    m_settings.setValue("toggles/snap.vertices", false);
    m_settings.setValue("toggles/snap.edges", false);
    m_settings.setValue("files/folder", m_folder.path());
    QObject::connect(&m_dialogWatch, &QTimer::timeout, [this] { answerOpenDialog(); });
    m_dialogWatch.start(5);
    restart();
}

Driver::Driver(Level level) : Driver()
{
    document().reset(std::move(level));
    lookAt({0, 0});
}

Driver::~Driver()
{
    if (!m_answers.empty() && !QTest::currentTestFailed())
        QTest::qFail("A dialog that was expected did not open", __FILE__, __LINE__);
}

void Driver::restart(const QStringList& files)
{
    m_workspace.reset();
    m_workspace = std::make_unique<Workspace>(m_settings, path("data"), addFeatures);
    m_workspace->start(files);
    window().resize(1366, 768);
    activateWindow();
}

void Driver::activateWindow() const
{
    QCoreApplication::processEvents();
    if (window().isActiveWindow() || QApplication::activeModalWidget() || QApplication::activePopupWidget())
        return;
    window().activateWindow();
    // qWaitForWindowActive is content with a popup of the window, which stays active offscreen after it has closed.
    QVERIFY(QTest::qWaitFor([this] { return window().isActiveWindow(); }));
}

Context& Driver::context() const
{
    return m_workspace->windows().last()->context();
}

QAction& Driver::action(const QString& id) const
{
    QAction* found = window().findChild<QAction*>(id);
    if (!found)
        qFatal("There is no action %s", qPrintable(id));
    return *found;
}

Tool* Driver::tool(const QString& id) const
{
    return context().tools.findChild<Tool*>(id);
}

QString Driver::chosenTool() const
{
    return context().tools.chosen().objectName();
}

PendingCut& Driver::pendingCut() const
{
    return static_cast<KnifeTool*>(tool("knife"))->pendingCut();
}

void Driver::trigger(const QString& id) const
{
    QVERIFY2(action(id).isEnabled(), qPrintable(id + " is disabled"));
    action(id).trigger();
    QCoreApplication::processEvents();
}

void Driver::press(const QString& keys) const
{
    activateWindow();
    const QKeySequence sequence(keys);
    QVERIFY2(sequence[0].key() != Qt::Key_unknown, qPrintable(keys + " is not a key"));
    QWidget* focused = QApplication::focusWidget();
    QTest::keyClick((focused ? focused->window() : &window())->windowHandle(), sequence[0].key(),
                    sequence[0].keyboardModifiers());
    QCoreApplication::processEvents();
}

void Driver::type(QWidget& field, const QString& text) const
{
    activateWindow();
    field.setFocus();
    QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&field, text);
    QTest::keyClick(&field, Qt::Key_Return);
}

void Driver::lookAt(Vec2 center, double pixelsPerMeter) const
{
    QCoreApplication::processEvents();
    context().canvas.setView(center, pixelsPerMeter);
}

void Driver::sendMouse(QEvent::Type type, Vec2 at, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    Canvas& canvas = context().canvas;
    if (type != QEvent::MouseMove) {
        m_buttons.setFlag(button, type != QEvent::MouseButtonRelease);
        canvas.setFocus();
    }
    // QTest's own functions round to whole pixels.
    const QPointF screen = canvas.view().toScreen(at);
    QMouseEvent event(type, screen, canvas.viewport()->mapToGlobal(screen), button, m_buttons, modifiers);
    QCoreApplication::sendEvent(canvas.viewport(), &event);
    QCoreApplication::processEvents();
}

void Driver::moveTo(Vec2 at, Qt::KeyboardModifiers modifiers)
{
    sendMouse(QEvent::MouseMove, at, Qt::NoButton, modifiers);
}

void Driver::pressAt(Vec2 at, Qt::KeyboardModifiers modifiers, Qt::MouseButton button)
{
    moveTo(at, modifiers);
    sendMouse(QEvent::MouseButtonPress, at, button, modifiers);
}

void Driver::releaseAt(Vec2 at, Qt::KeyboardModifiers modifiers, Qt::MouseButton button)
{
    sendMouse(QEvent::MouseButtonRelease, at, button, modifiers);
}

void Driver::click(Vec2 at, Qt::KeyboardModifiers modifiers, Qt::MouseButton button)
{
    pressAt(at, modifiers, button);
    releaseAt(at, modifiers, button);
}

void Driver::doubleClick(Vec2 at, Qt::KeyboardModifiers modifiers)
{
    click(at, modifiers);
    sendMouse(QEvent::MouseButtonDblClick, at, Qt::LeftButton, modifiers);
    releaseAt(at, modifiers);
}

void Driver::drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers, Qt::MouseButton button)
{
    pressAt(from, modifiers, button);
    moveTo(lerp(from, to, 0.5), modifiers);
    moveTo(to, modifiers);
    releaseAt(to, modifiers, button);
}

void Driver::turnWheel(Vec2 at, int notches, Qt::KeyboardModifiers modifiers) const
{
    QWidget* viewport = context().canvas.viewport();
    const QPointF screen = context().canvas.view().toScreen(at);
    QWheelEvent event(screen, viewport->mapToGlobal(screen), {}, {0, notches * 120}, m_buttons, modifiers,
                      Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(viewport, &event);
}

bool Driver::drop(const QStringList& paths, Vec2 at) const
{
    QList<QUrl> urls;
    for (const QString& file : paths)
        urls.append(QUrl::fromLocalFile(file));
    QMimeData data;
    data.setUrls(urls);
    const Canvas& canvas = context().canvas;
    const QPointF position = canvas.viewport()->mapTo(&window(), canvas.view().toScreen(at));
    // Qt 6.4 has only this constructor.
    QT_IGNORE_DEPRECATIONS(QDragEnterEvent enter(position.toPoint(), Qt::CopyAction, &data, Qt::LeftButton, {});)
    QCoreApplication::sendEvent(&window(), &enter);
    if (!enter.isAccepted())
        return false;
    QDropEvent event(position, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&window(), &event);
    QCoreApplication::processEvents();
    return true;
}

void Driver::cut(Vec2 from, Vec2 to)
{
    trigger("tool.knife");
    drag(from, to);
    press("Return");
}

void Driver::answer(std::function<void(QDialog&)> respond)
{
    m_answers.push_back(std::move(respond));
}

void Driver::answerButton(const QString& text)
{
    answer([text](QDialog& dialog) {
        for (QAbstractButton* button : dialog.findChildren<QAbstractButton*>()) {
            if (plainText(button->text()) == text)
                return button->click();
        }
        dialog.done(QDialog::Rejected);
        QFAIL(qPrintable("The dialog has no button " + text));
    });
}

void Driver::answerFile(const QString& path)
{
    answer([path](QDialog& dialog) {
        auto* chooser = qobject_cast<QFileDialog*>(&dialog);
        if (!chooser) {
            dialog.done(QDialog::Rejected);
            QFAIL("The dialog does not ask for a file");
        }
        chooser->setOption(QFileDialog::DontConfirmOverwrite);
        chooser->findChild<QLineEdit*>("fileNameEdit")->setText(path);
        dialog.accept();
    });
}

void Driver::answerOpenDialog()
{
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (!dialog || dialog->objectName() == "task" || dialog->property("isBeingAnswered").toBool())
        return;
    if (const auto* box = qobject_cast<QMessageBox*>(dialog))
        m_lastMessage = box->text();
    if (m_answers.empty()) {
        dialog->done(QDialog::Rejected);
        QFAIL(qPrintable("An unexpected dialog opened: " + dialog->windowTitle() + ": " + m_lastMessage));
    }
    // From the event loop, so that this timer goes on and can answer a dialog that the answer opens.
    dialog->setProperty("isBeingAnswered", true);
    QTimer::singleShot(0, dialog, [dialog, respond = m_answers.front()] {
        const QPointer<QDialog> alive(dialog);
        respond(*dialog);
        if (alive)
            dialog->setProperty("isBeingAnswered", false);
    });
    m_answers.pop_front();
}

void Driver::open(const QString& path)
{
    answerFile(path);
    press("Ctrl+O");
}

void Driver::saveAs(const QString& path)
{
    answerFile(path);
    press("Ctrl+Shift+S");
}

QString Driver::notice() const
{
    return context().notices.current();
}

QImage Driver::picture() const
{
    QCoreApplication::processEvents();
    QCoreApplication::processEvents();
    return context().canvas.viewport()->grab().toImage();
}

QColor Driver::colorAt(Vec2 at) const
{
    const QImage image = picture();
    return image.pixelColor((context().canvas.view().toScreen(at) * image.devicePixelRatio()).toPoint());
}

} // namespace kerf::test
