#include "materials/library_section.h"

#include "document/document.h"
#include "files/files.h"
#include "instances/source_files.h"
#include "properties/controls.h"
#include "window/context.h"
#include "window/docks.h"
#include "window/notices.h"

#include <kerf/formats/files.h>
#include <kerf/formats/level_file.h>
#include <kerf/formats/messages.h>
#include <kerf/level/named_materials.h>

#include <QFileDialog>
#include <QMainWindow>

namespace kerf {
namespace {

void makeLibrary(Context& context)
{
    Document& document = context.document;
    QFileDialog dialog(&context.window, MaterialTexts::tr("New Library"),
                       QDir(context.files.startFolder()).filePath("materials.kerf"), SourceFiles::filter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("kerf");
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().constFirst();
    const QString failure = MaterialTexts::tr("The library could not be made.");
    // Other levels may depend on what is there, and Undo could not bring it back.
    if (QFileInfo::exists(path)) {
        context.notices.report(failure, {MaterialTexts::tr("%1 already exists. Choose another name.").arg(path)});
        return;
    }
    if (!context.notices.attempt(failure, [&] { writeFile(path, levelBytes(libraryFrom(document.level()))); }))
        return;
    document.edit(MaterialTexts::tr("New Library"), [&](Level& level) {
        level.settings.materials.clear();
        level.settings.collisionBits.clear();
        level.settings.library = SourceFiles(context).stored(path);
    });
}

void openLibrary(Context& context)
{
    if (const Context* opened = SourceFiles(context).open(context.document.level().settings.library))
        opened->docks.show("materials");
}

QString failureOf(const Level& level)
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
    auto* form = new Form(context, "library", MaterialTexts::tr("Shared library"));
    form->file("file", MaterialTexts::tr("Library file"), settingsOf(document)[&LevelSettings::library],
               SourceFiles::filter())
        .tip(MaterialTexts::tr("A level whose materials and collision bits this one shares."));
    form->readout("failure", {}, [&document] { return asSentence(failureOf(document.level())); }).when([=] {
        return isShared() && !isRead();
    });
    form->button("make", MaterialTexts::tr("New Library…"), [&context] { makeLibrary(context); })
        .when([=] { return !isShared(); })
        .tip(MaterialTexts::tr("Move this level's materials and collision bits to a new file that others can share."));
    form->button("open", MaterialTexts::tr("Edit the Library"), [&context] { openLibrary(context); }).when(isRead);
    form->button("absorb", MaterialTexts::tr("Stop Sharing"),
                 [&document] { document.edit(MaterialTexts::tr("Stop Sharing"), absorbLibrary); })
        .when(isRead)
        .tip(MaterialTexts::tr("Copy the library's materials and collision bits into this level."));
    return form;
}

} // namespace kerf
