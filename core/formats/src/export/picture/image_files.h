#pragma once

#include "export/object_notes.h"
#include "export/picture/paint_budget.h"

#include <kerf/runtime/body.h>

#include <QImage>

#include <map>
#include <tuple>

namespace kerf {

/// Reads the images that a layout names, and keeps as many as memory allows.
class ImageFiles {
public:
    ImageFiles(QString folder, bool arePixelArt, ObjectNotes& notes, Budget& budget)
        : m_folder(std::move(folder)), m_arePixelArt(arePixelArt), m_notes(notes), m_budget(budget)
    {
    }

    /// Null if it cannot be read, which is noted.
    QImage whole(const std::string& file);
    /// At this size, and then with `rim` pixels all round that repeat its edges.
    QImage resized(const std::string& file, QSize size, int rim);
    /// As `resized`, and no finer than suits that size on the picture. The file must be readable.
    QImage shownAt(const std::string& file, QSizeF shown, int rim);
    QImage partFor(const Sprite& sprite);
    /// Whether it is to be enlarged without smoothing.
    bool isCrisp(const std::string& file);

private:
    using Request = std::tuple<std::string, int, int, int>; ///< The file, and the width, height and rim or zeros.

    QImage keep(const Request& request, QImage image);
    void spendOn(const QImage& image);

    QString m_folder;
    bool m_arePixelArt;
    ObjectNotes& m_notes;
    Budget& m_budget;
    std::map<Request, QImage> m_images;
    std::map<std::string, bool> m_crispness;
    qsizetype m_bytes = 0;
};

inline double pixelCount(const QImage& image)
{
    return static_cast<double>(image.width()) * image.height();
}

/// The pixels of a 32-bit image and no metadata but `software`, by which a later export knows the file.
QByteArray pngBytes(const QImage& source, const QString& software = {});

} // namespace kerf
