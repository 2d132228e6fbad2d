#pragma once

#include "document/tasks.h"
#include "theme/theme.h"

#include <QTranslator>

#include <memory>

class QSettings;

namespace kerf {

class Document;
class MainWindow;
struct Context;

/// Gives a new window its commands, tools and panels.
using AddFeatures = void (*)(Context&);

/// What the windows of one running editor share.
class Workspace : public QObject {
    Q_OBJECT

public:
    /// `dataFolder` is for autosaves.
    Workspace(QSettings& settings, QString dataFolder, AddFeatures addFeatures);
    ~Workspace() override;

    /// Sets the name, version and icon. QSettings and the standard paths depend on it.
    static void nameApplication();

    /// Opens a window for each file, or one with the sample.
    void start(const QStringList& files);
    /// Shows a window with an empty level. It deletes itself when it is closed.
    MainWindow& openWindow();
    /// A window that shows this file, or no file, and has no unsaved work; or else a new one.
    MainWindow& windowFor(const QString& path);
    const QList<MainWindow*>& windows() const { return m_windows; }

    QSettings& settings() { return m_settings; }
    const QString& dataFolder() const { return m_dataFolder; }
    Theme& theme() { return m_theme; }
    Tasks& tasks() { return m_tasks; }

    /// "en" or "zh_CN"; empty to follow the system.
    QString language() const;
    /// Builds each window anew in that language. The documents and their histories stay.
    void setLanguage(const QString& language);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void takeFromDesktop(const QString& path);
    MainWindow& openWindow(std::shared_ptr<Document> document);
    void installTranslators();

    QSettings& m_settings;
    QString m_dataFolder;
    AddFeatures m_addFeatures;
    Theme m_theme;
    Tasks m_tasks;
    QTranslator m_ownTexts;
    QTranslator m_qtTexts;
    QList<MainWindow*> m_windows;
};

} // namespace kerf
