#include "window/workspace.h"

#include "canvas/canvas.h"
#include "controls/stray_keys.h"
#include "document/document.h"
#include "files/autosave.h"
#include "files/files.h"
#include "window/context.h"
#include "window/main_window.h"

#include <kerf/formats/messages.h>

#include <QApplication>
#include <QFileOpenEvent>
#include <QLibraryInfo>
#include <QSettings>
#include <QTimer>

namespace kerf {
namespace {

QString systemLanguage()
{
    for (const QString& name : QLocale::system().uiLanguages()) {
        const QLocale::Language language = QLocale(name).language();
        if (language == QLocale::Chinese)
            return "zh_CN";
        if (language == QLocale::English)
            break;
    }
    return "en";
}

} // namespace

Workspace::Workspace(QSettings& settings, QString dataFolder, AddFeatures addFeatures)
    : m_settings(settings), m_dataFolder(std::move(dataFolder)), m_addFeatures(addFeatures)
{
    installTranslators();
    if (const QVariant dark = settings.value("darkTheme"); dark.isValid())
        m_theme.setDark(dark.toBool());
    qApp->installEventFilter(this);
    ignoreStrayKeysInQuestions(*this);
}

Workspace::~Workspace()
{
    qDeleteAll(std::exchange(m_windows, {}));
}

void Workspace::nameApplication()
{
    QApplication::setOrganizationName("Kerf");
    QApplication::setApplicationName("Kerf");
    QApplication::setApplicationVersion(KERF_VERSION);
    QApplication::setWindowIcon(QIcon(":/icons/kerf.svg"));
}

void Workspace::start(const QStringList& files)
{
    if (files.isEmpty())
        openWindow().context().files.openSample();
    for (const QString& file : files)
        openWindow().context().files.take(file);
    Autosave::offerRecovery(*this);
}

MainWindow& Workspace::openWindow()
{
    return openWindow(std::make_shared<Document>(m_tasks));
}

MainWindow& Workspace::openWindow(std::shared_ptr<Document> document)
{
    auto* window = new MainWindow(*this, std::move(document), m_addFeatures);
    window->setAttribute(Qt::WA_DeleteOnClose);
    m_windows.append(window);
    connect(window, &QObject::destroyed, this, [this, window] { m_windows.removeOne(window); });
    window->show();
    return *window;
}

MainWindow& Workspace::windowFor(const QString& path)
{
    for (MainWindow* window : m_windows) {
        const Document& document = *window->document();
        if (!document.isModified() && (document.path().isEmpty() || document.path() == path))
            return *window;
    }
    return openWindow();
}

// macOS names a file that is opened from the Finder in this event, and not on the command line.
bool Workspace::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::FileOpen || watched != qApp)
        return false;
    takeFromDesktop(static_cast<QFileOpenEvent*>(event)->file());
    return true;
}

void Workspace::takeFromDesktop(const QString& path)
{
    constexpr int retryMilliseconds = 200;
    if (m_tasks.isBusy() || QApplication::activeModalWidget()) {
        QTimer::singleShot(retryMilliseconds, this, [this, path] { takeFromDesktop(path); });
        return;
    }
    const auto shown =
        std::ranges::find(m_windows, path, [](MainWindow* window) { return window->document()->path(); });
    const bool isOpen = shown != m_windows.end();
    MainWindow& window = isOpen ? **shown : windowFor(path);
    window.raise();
    window.activateWindow();
    if (!isOpen)
        window.context().files.take(path);
}

QString Workspace::language() const
{
    return m_settings.value("language").toString();
}

void Workspace::setLanguage(const QString& language)
{
    if (language == this->language())
        return;
    m_settings.setValue("language", language);
    installTranslators();
    for (MainWindow* old : std::exchange(m_windows, {})) {
        old->rememberLayout();
        const View view = old->context().canvas.view();
        openWindow(old->document()).context().canvas.setView(view.center, view.scale);
        delete old;
    }
}

void Workspace::installTranslators()
{
    QApplication::removeTranslator(&m_ownTexts);
    QApplication::removeTranslator(&m_qtTexts);
    const QString name = language().isEmpty() ? systemLanguage() : language();
    const auto load = [&](const QString& folder) { return m_ownTexts.load("kerf_" + name + ".qm", folder); };
    if (std::ranges::none_of(translationFolders(), load))
        return;
    QApplication::installTranslator(&m_ownTexts);
    if (m_qtTexts.load("qtbase_" + name, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QApplication::installTranslator(&m_qtTexts);
}

} // namespace kerf
