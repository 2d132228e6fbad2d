#include <kerf/formats/exporter.h>

#include <QFileInfo>

#include <utility>

namespace kerf {

const ExportOption* Exporter::findOption(std::string_view optionName) const
{
    const auto found = std::ranges::find(options, optionName, &ExportOption::name);
    return found != options.end() ? &*found : nullptr;
}

bool Exporter::hasSuffixOf(const QString& path) const
{
    return std::ranges::count(suffixes, QFileInfo(path).suffix().toLower().toStdString()) > 0;
}

bool Exporter::isStranger(const QString& path) const
{
    const QFileInfo info(path);
    if (!info.exists())
        return info.isSymLink();
    QFile file(path);
    if (!info.isFile() || std::cmp_greater(info.size(), limits::fileBytes) || !file.open(QIODevice::ReadOnly))
        return true;
    constexpr qint64 blockSize = 1 << 20;
    for (QByteArray seen; !mark.empty() && !file.atEnd() && file.error() == QFileDevice::NoError;) {
        seen = seen.right(std::ssize(mark)) + file.read(blockSize);
        if (seen.contains(QByteArrayView(mark.data(), std::ssize(mark))))
            return false;
    }
    return info.size() > 0;
}

} // namespace kerf
