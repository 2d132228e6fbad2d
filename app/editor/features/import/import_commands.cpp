#include "files/art_chooser.h"
#include "files/level_parts.h"
#include "import.h"
#include "import_dialog.h"
#include "shell.h"

#include <kerf/formats/messages.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/reimport.h>

#include <QFileInfo>

namespace kerf {
namespace {

QStringList patternsOf(const Importer& importer)
{
    QStringList patterns;
    for (const std::string_view suffix : importer.suffixes)
        patterns.append("*." + QString::fromUtf8(suffix.data(), std::ssize(suffix)));
    return patterns;
}

QStringList allPatterns()
{
    QStringList patterns;
    for (const Importer& importer : importers())
        patterns += patternsOf(importer);
    patterns.removeDuplicates();
    return patterns;
}

// A drag needs a quick answer, so this goes by the name. A level that is named .json is still opened.
bool mayImport(const QString& path)
{
    constexpr qint64 headerSize = 1024;
    QFile file(path);
    return allPatterns().contains("*." + QFileInfo(path).suffix(), Qt::CaseInsensitive) && QFileInfo(path).isFile() &&
           !(file.open(QIODevice::ReadOnly) && file.read(headerSize).contains("\"kerf-level\""));
}

void centerOn(Vec2 point, ImportResult& result)
{
    Box box;
    for (const Id& id : result.added) {
        if (const auto body = result.level.bodies.find(id))
            box.add(worldBounds(*body));
    }
    if (!box.isEmpty())
        moveImport(result.level, result.level.settings.imports.back().id, point - box.center());
}

class Import {
    Q_DECLARE_TR_FUNCTIONS(kerf::Import)

public:
    explicit Import(Context& context) : m_context(context) {}

    void chooseAndRun() const
    {
        QStringList filters{tr("All that Kerf imports") + " (" + allPatterns().join(' ') + ")"};
        for (const Importer& importer : importers())
            filters.append(translated(importer.title) + " (" + patternsOf(importer).join(' ') + ")");
        filters.append(tr("All files (*)"));
        const QString path = chooseArtFile(m_context, tr("Import"), filters.join(";;"));
        if (!path.isEmpty())
            run(path, {});
    }

    void run(const QString& path, std::optional<Vec2> at) const
    {
        const QString name = QFileInfo(path).fileName();
        m_context.notices.attempt(tr("%1 could not be imported. The level is as it was.").arg(name), [&] {
            ImportSource source;
            SpriteSurvey sprite;
            m_context.tasks.run(tr("Reading %1").arg(name), [&](const Progress& /*progress*/) {
                source = openImport(path.toStdString());
                sprite = SpriteSurvey::of(source);
            });
            ImportDialog dialog(m_context, source, sprite);
            if (dialog.exec() != QDialog::Accepted)
                return;
            ImportTarget target = dialog.target();
            target.madeFolder = madeFolderFor(m_context, QString::fromStdString(target.folder)).toStdString();
            ImportResult result;
            m_context.tasks.run(
                tr("Importing %1").arg(name), [&, options = dialog.options()](const Progress& progress) {
                    result = importLevel(source, options, target, m_context.document.fixtures(), progress);
                });
            if (const std::optional<Vec2> place = placeFor(source.importer->kind, at); place && target.level)
                centerOn(*place, result);
            // The question may end in a save, which must not find pictures that are then taken back.
            if (!target.level && !m_context.files.mayDiscard())
                return;
            MadeFilesOnDisk pictures(result.madeFiles);
            if (!target.level)
                m_context.document.resume(result.level, {});
            else if (!addToLevel(result, name))
                return;
            pictures.keep();
            tell(result.report, name);
        });
    }

private:
    // A map or a scene is laid out in coordinates that its game knows, and so may a drawing be. The others have no
    // place of their own, and at the origin they would hang under the ground.
    std::optional<Vec2> placeFor(ImportKind kind, std::optional<Vec2> dropped) const
    {
        if (kind == ImportKind::PixelMap || kind == ImportKind::Scene)
            return std::nullopt;
        if (dropped || kind == ImportKind::Drawing || m_context.document.level().bodies.empty())
            return dropped;
        return m_context.canvas.view().center;
    }

    bool addToLevel(const ImportResult& result, const QString& name) const
    {
        const bool wasEmpty = m_context.document.level().bodies.empty();
        if (!m_context.document.edit(tr("Import %1").arg(name), [&](Level& level) { level = result.level; }))
            return false;
        m_context.document.select(result.added);
        const Box box = m_context.scene.boundsOf(result.added);
        if (!box.isEmpty() && wasEmpty)
            m_context.canvas.fit(box);
        else if (!box.isEmpty())
            m_context.canvas.reveal(box);
        return true;
    }

    void tell(const ImportReport& report, const QString& name) const
    {
        const QString done = tr("Imported %1 from %2.").arg(translated(report.imported), name);
        const QStringList notes = notesOf(report);
        if (report.leftOut.empty() && notes.size() < 2)
            m_context.notices.inform((QStringList{done} + notes).join('\n'));
        else
            m_context.notices.report(done, notes);
    }

    Context& m_context;
};

} // namespace

void addImportCommands(Context& context)
{
    context.actions.add({.id = "file.import",
                         .text = Import::tr("&Import…"),
                         .menu = Menu::File,
                         .group = 30,
                         .icon = "import",
                         .keys = {{"Ctrl+I"}},
                         .tip = Import::tr("Bring in a sprite, a drawing, or a level made with another tool."),
                         .onToolBar = true},
                        [&] { Import(context).chooseAndRun(); });
    context.files.addHandler(
        {mayImport, [&](const QString& path, std::optional<Vec2> at) { Import(context).run(path, at); }});
}

} // namespace kerf
