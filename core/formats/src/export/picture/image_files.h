#pragma once

#include "export/object_notes.h"

#include <kerf/runtime/body.h>

#include <QImage>

namespace kerf {

/// Reads the images that a layout names, and keeps as many as memory allows.
class ImageFiles {
public:
    ImageFiles(QString folder, ObjectNotes& notes) : m_folder(std::move(folder)), m_notes(notes) {}

    /// Null if it cannot be read, which is noted.
    QImage whole(const std::string& file);
    /// At this size, and then with `rim` pixels all round that repeat its edges.
    QImage resized(const std::string& file, QSize size, int rim);
    QImage partFor(const Sprite& sprite);

private:
    QString m_folder;
    ObjectNotes& m_notes;
    std::map<std::string, QImage> m_images;
    std::tuple<std::string, QSize, int> m_lastRequest;
    QImage m_lastResized;
    qsizetype m_bytes = 0;
};

/// `software` goes into the file as text, by which a later export knows it.
QByteArray pngBytes(QImage image, const QString& software = {});

} // namespace kerf
