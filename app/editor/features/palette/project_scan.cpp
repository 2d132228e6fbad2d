#include "project_scan.h"

#include "files/files.h"

#include <kerf/formats/images.h>
#include <kerf/formats/made_files.h>

#include <QDirIterator>
#include <QImageReader>

#include <deque>

namespace kerf {

bool isImageFile(const QString& path)
{
    static const QList<QByteArray> readable = QImageReader::supportedImageFormats();
    const QByteArray suffix = QFileInfo(path).suffix().toLower().toUtf8();
    return readable.contains(suffix) && isRasterFormat(suffix);
}

ProjectScan scanProject(const QString& folder, const Progress& progress)
{
    ProjectScan scan;
    std::deque<std::pair<QString, int>> waiting;
    if (!folder.isEmpty())
        waiting.emplace_back(folder, 0);
    for (int seen = 0; !waiting.empty(); waiting.pop_front()) {
        const auto [current, depth] = waiting.front();
        QFileInfoList entries;
        QDirIterator walk(current, QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot);
        for (; walk.hasNext() && seen < ProjectScan::mostEntries; ++seen) {
            progress.report(seen, ProjectScan::mostEntries);
            entries.append(walk.nextFileInfo());
        }
        scan.isCutShort = scan.isCutShort || walk.hasNext();
        std::ranges::sort(entries, {}, &QFileInfo::fileName);
        for (const QFileInfo& entry : entries) {
            const QString path = entry.filePath();
            if (entry.isDir()) {
                // What Kerf has made, such as the presets' art, is in the palette already in another form.
                if (QDir::cleanPath(entry.absoluteFilePath()) == madeFolderIn(current))
                    continue;
                if (depth == ProjectScan::mostDepth)
                    scan.isCutShort = true;
                else if (!entry.isSymLink())
                    waiting.emplace_back(path, depth + 1);
            } else if (const bool isLevel = Files::isLevel(path); isLevel || isImageFile(path)) {
                if (scan.files.size() == ProjectScan::mostFiles)
                    return {std::move(scan.files), true};
                scan.files.push_back({isLevel ? PaletteItem::Kind::Level : PaletteItem::Kind::Image, path});
            }
        }
    }
    return scan;
}

} // namespace kerf
