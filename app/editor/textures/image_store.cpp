#include "textures/image_store.h"

#include "document/document.h"
#include "textures/picture.h"

#include <kerf/formats/files.h>
#include <kerf/formats/images.h>
#include <kerf/formats/level_links.h>

#include <QThreadPool>
#include <QTimer>

namespace kerf {
namespace {

// In pixels.
constexpr qint64 readAtOnce = 1 << 19;
constexpr qint64 fullStore = 96 << 20;
constexpr int longestSideWhenFull = 512;

// Polling also sees a file that is replaced, that comes back with its folder, or that lies on a network drive.
constexpr int millisecondsBetweenLooks = 500;

QSize sizeIfReadable(const QString& path)
{
    try {
        return imageSize(path);
    } catch (const Error&) {
        return {0, 0};
    }
}

qint64 pixelsIn(QSize size)
{
    return static_cast<qint64>(size.width()) * size.height();
}

Picture pictureOf(const QString& path, QSize size, int longestSide)
{
    try {
        return {readImage(path, longestSide), size};
    } catch (const Error&) {
        return Picture::missing();
    }
}

} // namespace

struct ImageStore::Entry {
    QString path;
    FileStamp stamp;
    qint64 pixels = 0;
    Picture picture;
};

struct ImageStore::State {
    std::map<QString, std::shared_ptr<Entry>> entries;
    QTimer watch;
    QThreadPool readers;
};

ImageStore::ImageStore(const Document& document) : m_document(document), m_state(std::make_unique<State>())
{
    m_state->readers.setMaxThreadCount(1);
    connect(&m_state->watch, &QTimer::timeout, this, &ImageStore::lookAtFiles);
    m_state->watch.start(millisecondsBetweenLooks);
}

ImageStore::~ImageStore()
{
    m_state->readers.clear();
}

std::shared_ptr<const Picture> ImageStore::find(const std::string& stored)
{
    const QString path = resolvePath(m_document.folder(), stored);
    std::shared_ptr<Entry>& entry = m_state->entries[path];
    if (!entry) {
        entry = std::make_shared<Entry>(Entry{path});
        load(entry);
    }
    return {entry, &entry->picture};
}

void ImageStore::load(const std::shared_ptr<Entry>& entry)
{
    entry->stamp = fileStamp(entry->path);
    qint64 held = -entry->pixels;
    for (const auto& [path, other] : m_state->entries)
        held += other->pixels;
    const int side = held < fullStore ? longestSide : longestSideWhenFull;
    const QSize size = sizeIfReadable(entry->path);
    entry->pixels = pixelsIn(size.boundedTo({side, side}));
    if (pixelsIn(size) <= readAtOnce) {
        entry->picture = pictureOf(entry->path, size, side);
        return;
    }
    m_state->readers.start([this, entry, stamp = entry->stamp, size, side] {
        QMetaObject::invokeMethod(this, [this, entry, stamp, picture = pictureOf(entry->path, size, side)] {
            if (entry->stamp != stamp)
                return;
            entry->picture = picture;
            emit changed();
        });
    });
}

void ImageStore::lookAtFiles()
{
    std::erase_if(m_state->entries, [](const auto& entry) { return entry.second.use_count() == 1; });
    bool isAnyNew = false;
    for (const auto& [path, entry] : m_state->entries) {
        if (fileStamp(path) != entry->stamp) {
            load(entry);
            isAnyNew = true;
        }
    }
    if (isAnyNew)
        emit changed();
}

} // namespace kerf
