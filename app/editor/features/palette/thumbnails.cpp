#include "thumbnails.h"

#include "files/files.h"

#include <kerf/formats/exporter.h>
#include <kerf/formats/images.h>
#include <kerf/formats/messages.h>
#include <kerf/level/flatten.h>
#include <kerf/level/size.h>

#include <QSet>

namespace kerf {
namespace {

// A larger level is shown by an icon. Its picture would be a blur, and take seconds.
constexpr qint64 mostLevelBytes = 4'000'000;
constexpr size_t mostVertices = 50'000;

QImage pictureOfLevel(const QString& path, std::map<QString, FileStamp>& madeFrom, const Progress& progress)
{
    if (madeFrom.at(path).second > mostLevelBytes)
        return {};
    Level level = parseLevel(readFile(path)).level;
    madeFrom.merge(readLinks(level, path).files);
    const QString folder = folderOf(path);
    Level flat = flatten(level).level;
    flat.settings.exports.clear();
    flat.instances = {};
    LevelSize size;
    for (const auto& body : flat.bodies)
        size += sizeOf(*body);
    if (size.vertices > mostVertices || (flat.bodies.empty() && flat.images.empty() && flat.markers.empty()))
        return {};
    rewritePaths(flat, [&](const std::string& stored) {
        if (const QString file = resolvePath(folder, stored); !madeFrom.contains(file))
            madeFrom[file] = fileStamp(file);
        return stored;
    });

    // The export shrinks the level to fit within its margin, most of which is then cut off.
    constexpr int margin = 20;
    constexpr int cut = margin - 2;
    const Properties options{{"ppm", {PropertyType::Number, {}, 1000}},
                             {"max-size", {PropertyType::Number, {}, Thumbnails::side + 2 * cut}},
                             {"transparent", {.type = PropertyType::Flag, .flag = true}}};
    FixtureCache fixtures;
    const QImage picture =
        decodeImage(exportLevel(level, folder, {"png", "thumbnail.png", options}, fixtures, progress).bytes);
    return picture.copy(picture.rect().adjusted(cut, cut, -cut, -cut));
}

Thumbnails::Thumbnail thumbnailOf(const QString& path, const Progress& progress)
{
    Thumbnails::Thumbnail made{.madeFrom = {{path, fileStamp(path)}}};
    try {
        made.image =
            Files::isLevel(path) ? pictureOfLevel(path, made.madeFrom, progress) : readImage(path, Thumbnails::side);
    } catch (const Error& error) {
        made.fault = translated(error.message());
    }
    return made;
}

} // namespace

const Thumbnails::Thumbnail& Thumbnails::of(const QString& path)
{
    const auto [known, isNew] = m_known.try_emplace(path);
    if (isNew) {
        m_wanted.push_back(path);
        makeNext();
    }
    return known->second;
}

void Thumbnails::makeNext()
{
    if (m_making.isRunning() || m_wanted.empty())
        return;
    const QString path = m_wanted.front();
    m_wanted.pop_front();
    m_making.start([path](const Progress& progress) { return thumbnailOf(path, progress); },
                   [this, path](Thumbnail made) {
                       if (const auto known = m_known.find(path); known != m_known.end())
                           known->second = std::move(made);
                       emit changed();
                       makeNext();
                   });
}

void Thumbnails::refresh()
{
    if (m_making.isRunning() || m_checking.isRunning())
        return;
    const auto findOutdated = [known = m_known](const Progress& progress) {
        const auto hasChanged = [](const auto& file) { return fileStamp(file.first) != file.second; };
        std::vector<QString> outdated;
        for (const auto& [path, thumbnail] : known) {
            progress.report(outdated.size(), known.size());
            if (std::ranges::any_of(thumbnail.madeFrom, hasChanged))
                outdated.push_back(path);
        }
        return outdated;
    };
    m_checking.start(findOutdated, [this](const std::vector<QString>& outdated) {
        m_wanted.insert(m_wanted.end(), outdated.begin(), outdated.end());
        makeNext();
    });
}

void Thumbnails::keepOnly(const QSet<QString>& paths)
{
    std::erase_if(m_known, [&](const auto& entry) { return !paths.contains(entry.first); });
    std::erase_if(m_wanted, [&](const QString& path) { return !paths.contains(path); });
}

} // namespace kerf
