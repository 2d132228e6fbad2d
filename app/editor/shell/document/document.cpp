#include "document/document.h"

#include "document/edit_command.h"
#include "document/new_faults.h"
#include "document/tasks.h"

#include <kerf/base/error.h>
#include <kerf/formats/files.h>
#include <kerf/formats/level_file.h>
#include <kerf/formats/messages.h>
#include <kerf/formats/overwrite.h>
#include <kerf/level/edit/instances.h>
#include <kerf/level/fixture_cache.h>
#include <kerf/level/ropes.h>

#include <QFileInfo>
#include <QScopedValueRollback>

namespace kerf {
namespace {

bool needsNewLinks(const Level& level, const Patch& patch)
{
    if (patch.settingsAfter && patch.settingsAfter->library != patch.settingsBefore->library)
        return true;
    return std::any_of(patch.instances.begin(), patch.instances.end(), [&](const Change<Instance>& change) {
        return change.after && !level.links.contains(change.after->source);
    });
}

void requireNoNewCycle(const Level& level, const Patch& patch, const QString& path)
{
    Level added{.links = level.links};
    for (const Change<Instance>& change : patch.instances) {
        if (change.after && (!change.before || change.before->source != change.after->source))
            added.instances.put(change.after);
    }
    if (needsNewLinks(level, patch))
        loadLinks(added, path);
    requireNoCycle(added);
}

std::pair<LoadedLevel, QByteArray> readLevelAndBytes(Tasks& tasks, const QString& path)
{
    QByteArray bytes;
    LoadedLevel loaded;
    tasks.run(Document::tr("Opening %1").arg(QFileInfo(path).fileName()), [&](const Progress&) {
        bytes = readFile(path);
        loaded = inFile(path, [&] { return parseLevel(bytes); });
        loadLinks(loaded.level, path);
        // Laying patterns is slow, and the canvas would do it on the window's thread.
        if (std::ranges::any_of(loaded.level.instances, [](const auto& instance) { return instance->seed != 0; }))
            flatten(loaded.level);
    });
    return {std::move(loaded), bytes};
}

} // namespace

Document::Document(Tasks& tasks)
    : m_tasks(tasks), m_fixtures(std::make_unique<FixtureCache>()), m_undoStack(std::make_unique<QUndoStack>())
{
    connect(m_undoStack.get(), &QUndoStack::cleanChanged, this, &Document::fileStateChanged);
    connect(m_undoStack.get(), &QUndoStack::indexChanged, this, &Document::settled);
}

Document::~Document()
{
    m_undoStack->disconnect();
}

bool Document::edit(const QString& undoText, const Edit& change, const QString& mergeKey)
{
    return attempt([&] {
        cancelGesture();
        std::vector<Id> selection = m_selection;
        Level edited = m_level;
        change(edited);
        followRopes(edited, m_level);
        commit(undoText, edited, std::move(selection), mergeKey);
    });
}

bool Document::longEdit(const QString& undoText, const LongEdit& change)
{
    return edit(undoText, [&](Level& level) {
        m_tasks.run(undoText, [&](const Progress& progress) { change(level, progress); });
    });
}

void Document::beginGesture(const QString& undoText)
{
    cancelGesture();
    m_gesture = Gesture{undoText, m_level, m_selection};
}

bool Document::updateGesture(const Edit& change)
{
    return m_gesture && attempt([&] {
               Level edited = m_gesture->start;
               change(edited);
               followRopes(edited, m_gesture->start);
               apply(Patch::between(m_level, edited));
           });
}

bool Document::commitGesture()
{
    if (!m_gesture)
        return false;
    Patch patch = Patch::between(m_gesture->start, m_level);
    if (!attempt([&] { requireSound(m_gesture->undoText, m_gesture->start, m_level, patch); })) {
        cancelGesture();
        return false;
    }
    Gesture gesture = *std::exchange(m_gesture, std::nullopt);
    if (gesture.start == m_level)
        emit settled();
    else
        m_undoStack->push(new EditCommand(*this, gesture.undoText, std::move(patch), std::move(gesture.selection), {}));
    return true;
}

void Document::cancelGesture()
{
    if (!m_gesture)
        return;
    Gesture gesture = *std::exchange(m_gesture, std::nullopt);
    apply(Patch::between(m_level, gesture.start));
    select(std::move(gesture.selection));
    emit settled();
}

bool Document::attempt(const std::function<void()>& work)
{
    // A view that follows a change may hide a field, which then hands over its text. That edit would enter the history
    // before the step that is being announced, or in the middle of an undo.
    if (m_tasks.isBusy() || m_isAnnouncingChange)
        return false;
    try {
        work();
        return true;
    } catch (const Error& error) {
        emit refused(translated(error.message()));
    } catch (const Cancelled&) {
        // The user asked for it, so there is nothing to tell.
    }
    return false;
}

void Document::requireSound(const QString& title, const Level& before, const Level& after, const Patch& patch)
{
    m_tasks.run(title, [&](const Progress& progress) {
        requireRoom(before, after);
        requireNoNewFaults(before, after, patch, *m_fixtures, progress);
        requireReadable(after, patch);
    });
}

void Document::commit(const QString& undoText, const Level& edited, std::vector<Id> selection, const QString& mergeKey)
{
    if (edited == m_level)
        return;
    Patch patch = Patch::between(m_level, edited);
    requireNoNewCycle(m_level, patch, m_path);
    requireSound(undoText, m_level, edited, patch);
    apply(patch);
    m_undoStack->push(new EditCommand(*this, undoText, std::move(patch), std::move(selection), mergeKey));
}

void Document::apply(const Patch& patch)
{
    if (patch.isEmpty())
        return;
    patch.applyTo(m_level);
    const bool relink = needsNewLinks(m_level, patch);
    if (relink)
        loadLinks(m_level, m_path);
    const bool deselected = std::erase_if(m_selection, [&](const Id& id) { return !findObject(m_level, id); }) > 0;
    const QScopedValueRollback announcing(m_isAnnouncingChange, true);
    emit changed(patch);
    if (relink)
        emit linksChanged();
    if (deselected)
        emit selectionChanged();
}

std::vector<Id> Document::selectedBodies() const
{
    // Both are sorted by id, so in a large selection the next body is nearly always the one.
    std::vector<Id> bodies;
    bodies.reserve(m_selection.size());
    auto next = m_level.bodies.begin();
    const auto end = m_level.bodies.end();
    for (const Id& id : m_selection) {
        if (next != end && (*next)->id < id)
            next = std::partition_point(next, end, [&](const auto& body) { return body->id < id; });
        if (next != end && (*next)->id == id)
            bodies.push_back((*next++)->id);
    }
    return bodies;
}

bool Document::isSelected(const Id& id) const
{
    return std::binary_search(m_selection.begin(), m_selection.end(), id);
}

void Document::select(std::vector<Id> ids)
{
    std::erase_if(ids, [&](const Id& id) { return !findObject(m_level, id); });
    std::sort(ids.begin(), ids.end());
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    if (ids == m_selection)
        return;
    m_selection = std::move(ids);
    emit selectionChanged();
}

Id Document::currentLayer() const
{
    return findLayer(m_level, m_currentLayer) ? m_currentLayer : Id();
}

void Document::setCurrentLayer(const Id& layer)
{
    if (std::exchange(m_currentLayer, layer) != layer)
        emit currentLayerChanged();
}

QString Document::folder() const
{
    return folderOf(m_path);
}

QString Document::displayName() const
{
    return m_path.isEmpty() ? tr("Untitled") : QFileInfo(m_path).fileName();
}

bool Document::isModified() const
{
    return !m_undoStack->isClean();
}

void Document::reset(Level level)
{
    replace(std::move(level), {}, {});
}

void Document::resume(Level level, const QString& path, const QByteArray& bytesOnDisk)
{
    loadLinks(level, path);
    replace(std::move(level), path, {});
    m_bytesOnDisk = bytesOnDisk;
    m_undoStack->resetClean();
}

std::vector<Problem> Document::open(const QString& path)
{
    const QString absolute = QFileInfo(path).absoluteFilePath();
    auto [loaded, bytes] = readLevelAndBytes(m_tasks, absolute);
    replace(std::move(loaded.level), absolute, bytes);
    return loaded.repairs;
}

std::vector<Problem> Document::reload()
{
    cancelGesture();
    const auto [loaded, bytes] = readLevelAndBytes(m_tasks, m_path);
    emit aboutToReload();
    m_openedLevel = loaded.level;
    m_bytesOnDisk = m_openedBytes = bytes;
    m_level.links = loaded.level.links;
    if (m_level != loaded.level) {
        std::vector<Id> selection = m_selection;
        Patch patch = Patch::between(m_level, loaded.level);
        apply(patch);
        m_undoStack->push(new EditCommand(*this, tr("Reload"), std::move(patch), std::move(selection), {}));
    }
    m_undoStack->setClean();
    emit linksChanged();
    return loaded.repairs;
}

void Document::replace(Level level, const QString& path, const QByteArray& bytes)
{
    cancelGesture();
    select({});
    setCurrentLayer({});
    const Patch patch = Patch::between(m_level, level);
    m_openedLevel = m_level = std::move(level);
    m_bytesOnDisk = m_openedBytes = bytes;
    m_path = path;
    emit changed(patch);
    emit linksChanged();
    // An empty stack ignores `clear`: it stays unclean and announces nothing.
    const bool wasEmpty = m_undoStack->count() == 0;
    m_undoStack->clear();
    m_undoStack->setClean();
    if (wasEmpty)
        emit settled();
    emit replaced();
    emit fileStateChanged();
}

void Document::saveAs(const QString& path, const PathRewrite& relocate)
{
    cancelGesture();
    const QFileInfo file(path);
    const QString absolute = file.absoluteFilePath();
    const bool changesFolder = relocate || folderOf(absolute) != folder();
    const PathRewrite rewrite = relocate ? relocate : movedPaths(folder(), folderOf(absolute));
    Level written = m_level;
    QByteArray bytes;
    m_tasks.run(tr("Saving %1").arg(file.fileName()), [&](const Progress&) {
        if (changesFolder)
            rewritePaths(written, rewrite);
        // Saving over one of its own sources, or its library, would destroy that.
        if (file.exists() && absolute != m_path) {
            loadLinks(written, absolute);
            requireNoCycle(written);
            if (!isSameFile(absolute, m_path) && isReadBy(written, absolute, absolute))
                throw Error(Message::tr("the level reads this file").at(absolute.toStdString()));
        }
        bytes = !m_openedBytes.isEmpty() && written == m_openedLevel ? m_openedBytes : levelBytes(written);
    });
    writeFile(absolute, bytes);

    m_bytesOnDisk = bytes;
    m_path = absolute;
    if (changesFolder) {
        for (int i = 0; i < m_undoStack->count(); ++i)
            static_cast<EditCommand*>(const_cast<QUndoCommand*>(m_undoStack->command(i)))->rewritePaths(rewrite);
        apply(Patch::between(m_level, written));
        reloadLinks();
    }
    m_undoStack->setClean();
    emit fileStateChanged();
    emit saved();
}

void Document::reloadLinks()
{
    loadLinks(m_level, m_path);
    emit linksChanged();
}

void Document::setLinks(std::map<std::string, LinkedLevel> links)
{
    m_level.links = std::move(links);
    emit linksChanged();
}

} // namespace kerf
