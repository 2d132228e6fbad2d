#pragma once

#include <kerf/geometry/vec2.h>

#include <QObject>
#include <QStringList>

#include <functional>
#include <optional>

namespace kerf {

struct Context;
struct Problem;

/// Takes files of some kind that are dropped on the window or named on the command line.
struct FileHandler {
    std::function<bool(const QString& path)> accepts;
    /// `at` is where on the canvas the file was dropped, in the world.
    std::function<void(const QString& path, std::optional<Vec2> at)> take;
};

/// Opens and saves a window's document, with the questions and messages that go with it.
/// Each call returns false if it failed or was cancelled, and the user has then been told.
class Files : public QObject {
    Q_OBJECT

public:
    explicit Files(Context& context) : m_context(context) {}

    /// Offers to save unsaved work. Returns whether the level may now be replaced.
    bool mayDiscard();
    bool newLevel();
    /// Opens an untitled copy of resources/samples/NAME.kerf.
    bool openSample(const QString& name = "first-cut");
    bool chooseAndOpen();
    /// Asks about unsaved work first.
    bool open(const QString& path);
    /// Reads the document's file again, as a step that can be undone.
    bool reload();
    /// Asks first if another program has changed the file.
    bool save();
    bool saveAs();

    void addHandler(FileHandler handler) { m_handlers.push_back(std::move(handler)); }
    static bool isLevel(const QString& path);
    /// Whether it is a level, or a handler accepts it.
    bool canTake(const QString& path) const;
    /// Gives the file to its handler. Any other file is opened as a level.
    void take(const QString& path, std::optional<Vec2> at = {});

    /// Where a file dialog should start.
    QString startFolder() const;
    static QString levelFilter() { return tr("Kerf levels (*.kerf)"); }
    /// Asks for the name of a level that is to be written. Returns its absolute path, or nothing.
    QString chooseNewLevel(const QString& title, const QString& suggestion, bool confirmsOverwrite = true) const;

signals:
    /// The document was opened from this file or saved to it.
    void used(const QString& path);

private:
    bool load(const std::function<std::vector<Problem>()>& read);
    bool write(const QString& path);
    const FileHandler* handlerFor(const QString& path) const;

    Context& m_context;
    std::vector<FileHandler> m_handlers;
};

} // namespace kerf
