#include "edit.h"
#include "shell.h"
#include "tools/editing.h"

#include <kerf/base/error.h>
#include <kerf/formats/files.h>
#include <kerf/formats/level_file.h>
#include <kerf/formats/messages.h>
#include <kerf/level/edit/copy.h>
#include <kerf/level/edit/extent.h>
#include <kerf/level/groups.h>
#include <kerf/level/replace.h>

#include <QApplication>
#include <QClipboard>

#include <set>

namespace kerf {
namespace {

/// The clipboard holds a level file whose paths are absolute, so it can also be pasted into a text editor, or from one.
class Clipboard : public QObject {
    Q_DECLARE_TR_FUNCTIONS(kerf::Clipboard)

public:
    explicit Clipboard(Context& context) : QObject(&context.owner), m_context(context)
    {
        connect(&context.canvas, &Canvas::pointerMoved, this, [this](Vec2 at) { m_pointer = at; });
        connect(&context.canvas, &Canvas::pointerLeft, this, [this] {
            // The context menu pastes where it was opened.
            if (!QApplication::activePopupWidget())
                m_pointer.reset();
        });
        const auto add = [&](ActionSpec spec, size_t least, std::function<void()> run) {
            spec.menu = Menu::Edit;
            spec.group = 20;
            addSelectionCommand(context, spec, least, std::move(run));
        };
        add({.id = "edit.cut", .text = tr("Cu&t"), .keys = {QKeySequence::Cut}}, 1, [this] { cut(); });
        add({.id = "edit.copy", .text = tr("&Copy"), .keys = {QKeySequence::Copy}}, 1,
            [this] { copy(extractObjects); });
        add({.id = "edit.paste",
             .text = tr("&Paste"),
             .keys = {QKeySequence::Paste},
             .tip = tr("Paste at the pointer.")},
            0, [this] { paste(m_pointer.value_or(m_context.canvas.view().center)); });
        add({.id = "edit.pasteInPlace",
             .text = tr("Paste &in Place"),
             .keys = {{"Ctrl+Shift+V"}},
             .tip = tr("Paste where the objects were when they were copied.")},
            0, [this] { paste({}); });
    }

private:
    bool copy(Level (*extract)(const Level&, const std::vector<Id>&)) const
    {
        const Document& document = m_context.document;
        Level part = extract(document.level(), document.selection());
        if (allIds(part).size() == part.joints.size()) {
            m_context.notices.warn(tr("A joint is copied with its two bodies. Select them too."));
            return false;
        }
        rewritePaths(part, movedPaths(document.folder(), {}));
        return m_context.notices.attempt(tr("The selection could not be copied."), [&] {
            QApplication::clipboard()->setText(QString::fromUtf8(levelBytes(part)));
        });
    }

    void cut() const
    {
        if (copy(extractWithOuterJoints))
            m_context.document.edit(tr("Cut", "to the clipboard"),
                                    [&](Level& level) { removeObjects(level, editableSelection(m_context)); });
    }

    static LoadedLevel read(const QString& text)
    {
        if (!text.contains("kerf-level"))
            throw Error(Message::verbatim(tr("The clipboard holds no Kerf objects. Copy some first.").toStdString()));
        try {
            return parseLevel(text.toUtf8());
        } catch (const Error& error) {
            const QString cause = translated(error.message());
            throw Error(
                Message::verbatim(tr("The level on the clipboard cannot be read: %1").arg(cause).toStdString()));
        }
    }

    static bool spansLayers(const Level& part)
    {
        std::set<Id> layers;
        for (const Id& id : allIds(part)) {
            const auto joint = part.joints.find(id);
            if (!joint || (findObject(part, joint->bodyA) && findObject(part, joint->bodyB)))
                layers.insert(findObject(part, id)->layer);
        }
        return layers.size() > 1;
    }

    Vec2 offsetTo(const Level& part, Vec2 target) const
    {
        const Level inner = extractObjects(part, allIds(part));
        const Box box = Extents(inner).boundsOf(allIds(inner));
        return box.isEmpty() ? Vec2() : draggedOffset(m_context, box.min, {target - box.size() / 2, Qt::AltModifier});
    }

    void paste(std::optional<Vec2> target) const
    {
        Document& document = m_context.document;
        const QString text = QApplication::clipboard()->text();
        LoadedLevel loaded;
        Pasted pasted;
        const bool isDone = document.edit(tr("Paste"), [&](Level& level) {
            m_context.tasks.run(tr("Paste"), [&](const Progress&) {
                loaded = read(text);
                rewritePaths(loaded.level, movedPaths({}, document.folder()));
                loadLinks(loaded.level, document.path());
            });
            const Level& part = loaded.level;
            pasted = pasteObjects(level, part, document.ids(),
                                  {document.currentLayer(),
                                   spansLayers(part),
                                   {target ? offsetTo(part, *target) : Vec2()},
                                   groupAround(level, document.selection())});
        });
        if (!isDone)
            return;
        document.select(pasted.objects);
        if (pasted.objects.empty())
            m_context.notices.warn(tr("The level on the clipboard is empty."));
        else if (!loaded.repairs.empty())
            m_context.notices.warn(tr("Pasted with repairs: %1").arg(translated(loaded.repairs.front().message)));
        else
            warnOfOtherNames(loaded.level, pasted.notes);
    }

    void warnOfOtherNames(const Level& part, const std::vector<Message>& notes) const
    {
        QStringList lines;
        for (const Message& note : notes)
            lines.append(translated(note));
        const std::vector<std::string> theirs = collisionBitNames(part);
        const std::vector<std::string> ours = collisionBitNames(m_context.document.level());
        for (size_t bit = 0; bit < theirs.size(); ++bit) {
            if (!theirs[bit].empty() && (bit >= ours.size() || ours[bit] != theirs[bit])) {
                lines.append(tr("Collision bit %1 was \"%2\" in the copy, but is not in this level. Check "
                                "what the pasted bodies collide with.")
                                 .arg(QString::number(bit + 1), QString::fromStdString(theirs[bit])));
                break;
            }
        }
        if (!lines.isEmpty())
            m_context.notices.warn(lines.join('\n'));
    }

    Context& m_context;
    std::optional<Vec2> m_pointer;
};

} // namespace

void addClipboard(Context& context)
{
    new Clipboard(context);
}

} // namespace kerf
