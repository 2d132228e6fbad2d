#pragma once

#include "document/background_job.h"

#include <kerf/formats/level_links.h>

#include <QImage>

#include <deque>

namespace kerf {

/// Small pictures of levels and image files. Each is made on another thread when it is first asked for.
class Thumbnails : public QObject {
    Q_OBJECT

public:
    /// In pixels. Twice what is shown, for dense screens.
    static constexpr int side = 96;

    struct Thumbnail {
        QImage image;  ///< Null until it is ready, and for a file that gives no picture.
        QString fault; ///< Why it gives none, if the file is to blame.
        std::map<QString, FileStamp> madeFrom;
    };

    /// For an absolute path.
    const Thumbnail& of(const QString& path);
    /// Makes those anew whose files have changed.
    void refresh();
    /// Forgets those of other files.
    void keepOnly(const QSet<QString>& paths);

signals:
    void changed();

private:
    void makeNext();

    std::map<QString, Thumbnail> m_known;
    std::deque<QString> m_wanted;
    BackgroundJob m_making;
    BackgroundJob m_checking;
};

} // namespace kerf
