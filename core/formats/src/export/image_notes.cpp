#include "export/image_notes.h"

#include <kerf/base/error.h>
#include <kerf/formats/images.h>
#include <kerf/runtime/drawing.h>

namespace kerf {

QDir gameFolder(const QString& exportFolder, const QString& mainFile)
{
    QDir folder(exportFolder);
    while (!folder.exists(mainFile)) {
        if (folder.isRoot() || !folder.cdUp())
            return {exportFolder};
    }
    return folder;
}

void noteUnreadableImages(const ExportJob& job, ObjectNotes& notes)
{
    for (const std::string& file : drawnImageFiles(job.layout)) {
        try {
            imageSize(resolvePath(folderOf(job.file), file));
        } catch (const Error& error) {
            notes.add(Message::tr("a game may fail to load this image: %1").arg(error.message()), file);
        }
    }
}

void noteImagesOutsideGame(const ExportJob& job, const QString& mainFile, ObjectNotes& notes)
{
    const QString folder = folderOf(job.file);
    const QDir game = gameFolder(folder, mainFile);
    const Message cause = Message::tr("this image must be moved into the game's folder, the one with %1");
    for (const std::string& file : drawnImageFiles(job.layout)) {
        const QString fromGame = game.relativeFilePath(resolvePath(folder, file));
        if (fromGame.startsWith("../") || QDir::isAbsolutePath(fromGame))
            notes.add(cause.arg(mainFile.toStdString()), file);
    }
}

} // namespace kerf
