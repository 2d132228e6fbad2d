#pragma once

#include <kerf/formats/files.h>

#include <QStringList>

class QImage;

// Files that Kerf makes for a level, such as the picture of a tile layer. Each is named by its content, so levels can
// share one folder of them, and none is ever replaced.

namespace kerf {

/// The absolute folder for the made files of the levels in `levelFolder`.
QString madeFolderIn(const QString& levelFolder);

/// A file in `folder`, named by the plain letters of `stem` and a digest of the bytes. Nothing is written.
OutputFile madeFile(const QString& folder, std::string_view stem, const QString& suffix, const QByteArray& bytes);

/// As `madeFile`, for a PNG of the picture. Throws an Error if the picture is null.
OutputFile madePicture(const QString& folder, std::string_view stem, const QImage& picture);

/// Writes the files that are not there yet, and their folders. Unless `keep` is called, it removes them again.
class MadeFilesOnDisk {
public:
    /// Throws an Error, and has then left nothing behind.
    explicit MadeFilesOnDisk(const std::vector<OutputFile>& files);
    ~MadeFilesOnDisk() { takeBack(); }
    Q_DISABLE_COPY_MOVE(MadeFilesOnDisk)

    void keep();

private:
    void takeBack();

    QStringList m_files;
    QStringList m_folders;
};

} // namespace kerf
