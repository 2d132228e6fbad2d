#include "images/image_store.h"

#include "document/document.h"
#include "images/picture.h"

#include <kerf/base/error.h>
#include <kerf/formats/files.h>
#include <kerf/formats/images.h>
#include <kerf/formats/level_links.h>

#include <QThreadPool>
#include <QTimer>

namespace kerf {
namespace {

// In pixels.
constexpr int shortestSide = 16;
constexpr qint64 largestReadAtOnce = 1 << 19;
constexpr qint64 mostReadAtOnce = 1 << 22; // In one turn of the event loop.
constexpr qint64 costOfFile = 1 << 13;

// Images that arrive close together are announced as one change.
constexpr int millisecondsBetweenChanges = 50;
// Polling also sees a file that is replaced, that comes back with its folder, or that lies on a network drive.
constexpr int millisecondsBetweenLooks = 500;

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
    QSize size;     ///< Of the file.
    QSize keptSize; ///< Of the picture, or of the one that is being read.
    Picture picture;
    /// Points back here while the file is read in the background. Dropping it calls that off.
    std::shared_ptr<Entry*> reading;

    QSize sizeWithin(int side) const { return size.boundedTo({side, side}); }
};

struct ImageStore::State {
    std::map<QString, std::shared_ptr<Entry>> entries;
    qint64 mostPixels = 0;
    int side = longestSide;
    qint64 readInThisTurn = 0;
    QTimer watch;
    QTimer balancing;
    QTimer announcing;
    QThreadPool readers;
};

ImageStore::ImageStore(const Document& document, qint64 mostPixels)
    : m_document(document), m_state(std::make_unique<State>())
{
    m_state->mostPixels = mostPixels;
    m_state->readers.setMaxThreadCount(1);
    m_state->balancing.setSingleShot(true);
    m_state->announcing.setSingleShot(true);
    connect(&m_state->balancing, &QTimer::timeout, this, &ImageStore::balance);
    connect(&m_state->announcing, &QTimer::timeout, this, &ImageStore::changed);
    connect(&m_state->watch, &QTimer::timeout, this, &ImageStore::lookAtFiles);
    // The canvas is painted anew after any change of the settings.
    connect(&document, &Document::changed, this, [this](const Patch& patch) {
        if (!patch.settingsAfter)
            return;
        for (const auto& [path, entry] : m_state->entries)
            entry->picture.setInPixelLevel(m_document.level().settings.pixelArt);
    });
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
        examine(*entry);
    }
    return {entry, &entry->picture};
}

QStringList ImageStore::damagedFiles() const
{
    QStringList files;
    for (const auto& [path, entry] : m_state->entries) {
        if (entry.use_count() > 1 && !entry->size.isEmpty() && entry->picture.state() == Picture::State::Missing &&
            !entry->reading)
            files.append(path);
    }
    return files;
}

void ImageStore::show(Entry& entry, const Picture& picture) const
{
    entry.picture = picture;
    entry.picture.setInPixelLevel(m_document.level().settings.pixelArt);
}

// What is not read here waits for `balance`, which by then knows the other images of the level too.
void ImageStore::examine(Entry& entry)
{
    entry.stamp = fileStamp(entry.path);
    entry.size = imageSizeIfReadable(entry.path);
    entry.keptSize = {};
    entry.reading.reset();
    if (pixelsIn(entry.size) <= largestReadAtOnce && m_state->readInThisTurn < mostReadAtOnce) {
        m_state->readInThisTurn += pixelsIn(entry.size) + costOfFile;
        entry.keptSize = entry.sizeWithin(m_state->side);
        show(entry, pictureOf(entry.path, entry.size, m_state->side));
    }
    m_state->balancing.start(0);
}

void ImageStore::readLater(Entry& entry)
{
    entry.keptSize = entry.sizeWithin(m_state->side);
    entry.reading = std::make_shared<Entry*>(&entry);
    m_state->readers.start(
        [this, path = entry.path, size = entry.size, side = m_state->side, wanted = std::weak_ptr(entry.reading)] {
            if (wanted.expired())
                return;
            QMetaObject::invokeMethod(this, [this, wanted, picture = pictureOf(path, size, side)] {
                if (const auto reading = wanted.lock()) {
                    show(**reading, picture);
                    (*reading)->reading.reset();
                }
                if (!m_state->announcing.isActive())
                    m_state->announcing.start(millisecondsBetweenChanges);
            });
        });
}

void ImageStore::balance()
{
    auto& entries = m_state->entries;
    std::erase_if(entries, [](const auto& entry) { return entry.second.use_count() == 1; });
    m_state->readInThisTurn = 0;
    const auto pixelsWithin = [&](int side) {
        qint64 sum = 0;
        for (const auto& [path, entry] : entries)
            sum += pixelsIn(entry->sizeWithin(side));
        return sum;
    };
    int& side = m_state->side;
    side = longestSide;
    while (side > shortestSide && pixelsWithin(side) > m_state->mostPixels)
        side /= 2;
    // Those that shrink come first, to make room for the others.
    for (const auto& [path, entry] : entries) {
        if (entry->keptSize.width() > side || entry->keptSize.height() > side)
            readLater(*entry);
    }
    for (const auto& [path, entry] : entries) {
        if (entry->keptSize != entry->sizeWithin(side))
            readLater(*entry);
    }
}

void ImageStore::lookAtFiles()
{
    balance();
    bool isAnyNew = false;
    for (const auto& [path, entry] : m_state->entries) {
        if (fileStamp(path) != entry->stamp) {
            examine(*entry);
            isAnyNew = true;
        }
    }
    if (isAnyNew)
        emit changed();
}

} // namespace kerf
