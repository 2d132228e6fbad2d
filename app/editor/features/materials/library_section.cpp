#include "library_section.h"

#include "controls/controls.h"
#include "files/level_parts.h"
#include "files/source_files.h"
#include "shell.h"

#include <kerf/formats/files.h>
#include <kerf/formats/level_file.h>
#include <kerf/formats/messages.h>
#include <kerf/level/named_materials.h>

#include <QFileInfo>

namespace kerf {
namespace {

// Images that still lie in the user's data folder are copied beside the library, as saving a level would do.
void writeLibrary(const Context& context, const QString& path)
{
    const QString from = context.document.folder();
    const QString unsaved = QFileInfo(madeFolderFor(context, {})).canonicalFilePath();
    Level library = libraryFrom(context.document.level());
    std::vector<OutputFile> copies;
    rewritePaths(library, [&](const std::string& stored) {
        const QFileInfo file(resolvePath(from, stored));
        if (!file.isFile() || file.canonicalPath() != unsaved)
            return movedPaths(from, folderOf(path))(stored);
        copies.push_back({madeFolderIn(folderOf(path)) + '/' + file.fileName(), readFile(file.filePath())});
        return movedPaths({}, folderOf(path))(copies.back().path.toStdString());
    });
    MadeFilesOnDisk written(copies);
    writeFile(path, levelBytes(library));
    written.keep();
}

void makeLibrary(Context& context)
{
    Document& document = context.document;
    const QString path = context.files.chooseNewLevel(Texts::tr("New Library"), "materials.kerf", false);
    if (path.isEmpty())
        return;
    const QString failure = Texts::tr("The library could not be made.");
    // Other levels may depend on what is there, and Undo could not bring it back.
    if (QFileInfo::exists(path)) {
        context.notices.report(failure, {Texts::tr("%1 already exists. Choose another name.").arg(path)});
        return;
    }
    if (!context.notices.attempt(failure, [&] { writeLibrary(context, path); }))
        return;
    document.edit(Texts::tr("New Library"), [&](Level& level) {
        level.settings.materials.clear();
        level.settings.classes.clear();
        level.settings.collisionBits.clear();
        level.settings.library = SourceFiles(context).stored(path);
    });
}

void openLibrary(Context& context)
{
    if (const Context* opened = SourceFiles(context).open(context.document.level().settings.library))
        opened->docks.show("materials");
}

QString libraryFailureOf(const Level& level)
{
    const auto link = level.links.find(level.settings.library);
    return level.settings.library.empty() || link == level.links.end() ? QString() : translated(link->second.failure);
}

} // namespace

Form* createLibrarySection(Context& context)
{
    Document& document = context.document;
    const auto isShared = [&document] { return !document.level().settings.library.empty(); };
    const auto isRead = [&document] { return libraryOf(document.level()) != nullptr; };
    auto* form = new Form(context, "library", Texts::tr("Shared library"));
    form->file("file", Texts::tr("Library file"), settingsOf(document)[&LevelSettings::library], Files::levelFilter())
        .tip(Texts::tr("A level whose materials, classes and collision bits this one shares."));
    form->readout("failure", {}, [&document] { return asSentence(libraryFailureOf(document.level())); }).when([=] {
        return isShared() && !isRead();
    });
    form->button("make", Texts::tr("New Library…"), [&context] { makeLibrary(context); })
        .when([=] { return !isShared(); })
        .tip(Texts::tr("Move this level's materials, classes and collision bits to a new file that others can share."));
    form->button("open", Texts::tr("Edit the Library"), [&context] { openLibrary(context); }).when(isRead);
    form->button("absorb", Texts::tr("Stop Sharing"),
                 [&document] { document.edit(Texts::tr("Stop Sharing"), absorbLibrary); })
        .when(isRead)
        .tip(Texts::tr("Copy the library's materials, classes and collision bits into this level."));
    return form;
}

} // namespace kerf
