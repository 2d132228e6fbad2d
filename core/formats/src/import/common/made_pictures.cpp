#include "import/common/level_builder.h"

#include <kerf/formats/made_files.h>

#include <QImage>

#include <set>

namespace kerf {

QString LevelBuilder::madeFolder() const
{
    return m_target.madeFolder.empty() ? madeFolderIn(QString::fromStdString(m_target.folder))
                                       : QString::fromStdString(m_target.madeFolder);
}

std::string LevelBuilder::keepMade(const OutputFile& file)
{
    const auto [entry, isNew] = m_madeFiles.emplace(file.path.toStdString(), file.bytes);
    if (isNew)
        m_budget.madeBytes.spend(file.bytes.size());
    return entry->first;
}

std::string LevelBuilder::addPicture(std::string_view stem, const QImage& picture)
{
    std::string path = keepMade(madePicture(madeFolder(), stem, picture));
    m_pictureSizes[path] = Vec2{static_cast<double>(picture.width()), static_cast<double>(picture.height())};
    return path;
}

std::string LevelBuilder::addMadeFile(std::string_view stem, const QString& suffix, const QByteArray& bytes)
{
    return keepMade(madeFile(madeFolder(), stem, suffix, bytes));
}

std::vector<OutputFile> LevelBuilder::madeFilesOf(Level part) const
{
    std::vector<OutputFile> files;
    if (m_madeFiles.empty())
        return files;
    std::set<std::string> named;
    rewritePaths(part, [&](const std::string& path) { return *named.insert(path).first; });
    for (const auto& [path, bytes] : m_madeFiles) {
        if (named.contains(path))
            files.push_back({QString::fromStdString(path), bytes});
    }
    return files;
}

} // namespace kerf
