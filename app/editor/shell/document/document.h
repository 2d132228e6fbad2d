#pragma once

#include <kerf/base/progress.h>
#include <kerf/level/patch.h>
#include <kerf/level/paths.h>
#include <kerf/level/problem.h>

#include <QObject>

class QUndoStack;

namespace kerf {

class FixtureCache;
class Tasks;

/// One open level, with its file, history and selection. Every change to the level goes through here.
class Document : public QObject {
    Q_OBJECT

public:
    using Edit = std::function<void(Level&)>;
    using LongEdit = std::function<void(Level&, const Progress&)>;

    explicit Document(Tasks& tasks);
    ~Document() override;

    /// During a gesture, the level as the gesture has it now. A copy is cheap and safe on another thread.
    const Level& level() const { return m_level; }
    QUndoStack& undoStack() { return *m_undoStack; }
    FixtureCache& fixtures() { return *m_fixtures; }
    IdSource& ids() { return m_ids; }

    /// Runs `change` on a copy of the level, and makes the difference one undo step. If it throws an Error, makes a
    /// body that Box2D refuses or passes a limit of the file, nothing changes, `refused` says why, and the result is
    /// false. Edits in a row with the same `mergeKey` and selection, such as nudges, share one step.
    bool edit(const QString& undoText, const Edit& change, const QString& mergeKey = {});
    /// As `edit`, but `change` runs on another thread, with progress and Cancel. It may use `ids` and `fixtures`.
    bool longEdit(const QString& undoText, const LongEdit& change);

    /// A gesture shows its changes live and ends as one undo step. Any other edit, undo or redo cancels it.
    void beginGesture(const QString& undoText);
    /// `change` starts each time from the level as it was before the gesture. After an Error the last state stays.
    bool updateGesture(const Edit& change);
    bool commitGesture();
    void cancelGesture();
    bool isInGesture() const { return m_gesture.has_value(); }
    /// The level without the open gesture's changes.
    const Level& committedLevel() const { return m_gesture ? m_gesture->start : m_level; }

    /// Objects of any kind, sorted by id. Each one exists. Undo and redo restore it.
    const std::vector<Id>& selection() const { return m_selection; }
    std::vector<Id> selectedBodies() const;
    bool isSelected(const Id& id) const;
    void select(std::vector<Id> ids);

    /// Where new objects go. Empty for the base layer, which also stands in for a layer that is gone.
    Id currentLayer() const;
    void setCurrentLayer(const Id& layer);

    /// Absolute, or empty for a level that has no file yet.
    const QString& path() const { return m_path; }
    /// What the level's paths are relative to. Empty while it has no file.
    QString folder() const;
    QString displayName() const;
    bool isModified() const;
    /// What the file held when it was last read or written.
    const QByteArray& bytesOnDisk() const { return m_bytesOnDisk; }

    /// Starts over with this level, which has no file. The history is dropped.
    void reset(Level level);
    /// Takes up unsaved work on the file at `path`, which may be empty. A file that does not hold `bytesOnDisk` counts
    /// as changed by another program.
    void resume(Level level, const QString& path, const QByteArray& bytesOnDisk = {});
    /// Returns what reading had to mend. Throws Error or Cancelled, and then nothing has changed.
    std::vector<Problem> open(const QString& path);
    /// As `open` of its own file, but as one undo step, so the history stays.
    std::vector<Problem> reload();
    /// A level that is as it was opened keeps its bytes. Throws Error or Cancelled, and then the old file is whole.
    /// `relocate` gives the level's paths for the new file, where its files move along.
    void saveAs(const QString& path, const PathRewrite& relocate = {});
    /// Reads the instances' sources and the library anew.
    void reloadLinks();
    /// Takes links that were read for the level as it is now.
    void setLinks(std::map<std::string, LinkedLevel> links);

signals:
    /// Every change, also each update of a gesture and the opening of another level.
    void changed(const kerf::Patch& patch);
    /// The level has come to rest after an edit, undo, redo, gesture or opening. For work that is too slow for a drag.
    void settled();
    /// Another level was opened. Comes after `changed`.
    void replaced();
    /// The level is about to be changed to what its file holds.
    void aboutToReload();
    void saved();
    void selectionChanged();
    void currentLayerChanged();
    void linksChanged();
    /// The path or `isModified` has changed.
    void fileStateChanged();
    void refused(const QString& reason);

private:
    friend class EditCommand;

    struct Gesture {
        QString undoText;
        Level start;
        std::vector<Id> selection;
    };

    bool attempt(const std::function<void()>& work);
    void requireSound(const QString& title, const Level& before, const Level& after, const Patch& patch);
    void commit(const QString& undoText, const Level& edited, std::vector<Id> selection, const QString& mergeKey);
    void apply(const Patch& patch);
    void replace(Level level, const QString& path, const QByteArray& bytes);

    Tasks& m_tasks;
    Level m_level;
    std::optional<Gesture> m_gesture;
    bool m_isAnnouncingChange = false;
    std::vector<Id> m_selection;
    Id m_currentLayer;
    QString m_path;
    Level m_openedLevel;
    QByteArray m_openedBytes;
    QByteArray m_bytesOnDisk;
    IdSource m_ids = IdSource::random();
    std::unique_ptr<FixtureCache> m_fixtures;
    std::unique_ptr<QUndoStack> m_undoStack;
};

} // namespace kerf
