#include <kerf/formats/files.h>
#include <kerf/formats/level_links.h>
#include <kerf/formats/overwrite.h>
#include <kerf/json/value.h>
#include <kerf/layout/strips.h>

#include <QFileInfo>

#include <filesystem>
#include <set>

namespace kerf {
namespace {

std::set<std::string> inputsNamedBy(const Level& level)
{
    std::set<std::string> named{level.settings.library};
    for (const auto& body : level.bodies) {
        if (body->texture)
            named.insert(body->texture->file);
    }
    for (const auto& image : level.images)
        named.insert(image->file);
    for (const auto& marker : level.markers)
        named.insert(marker->image);
    for (const auto& instance : level.instances)
        named.insert(instance->source);
    for (const NamedMaterial& material : level.settings.materials)
        forEachImageOf(material.look, [&](const std::string& file) { named.insert(file); });
    for (const ObjectClass& objectClass : level.settings.classes)
        named.insert(objectClass.icon);
    named.erase("");
    return named;
}

using Resolver = std::function<QString(const std::string&)>;

bool readsFile(const Level& level, const Resolver& resolve, const QString& file, std::set<const Level*>& visited)
{
    const auto isFile = [&](const std::string& stored) { return isSameFile(resolve(stored), file); };
    return std::ranges::any_of(inputsNamedBy(level), isFile) || std::ranges::any_of(level.links, [&](const auto& link) {
               const Level* source = link.second.level.get();
               return source && visited.insert(source).second &&
                      readsFile(*source, std::bind_front(pathInSource, resolve(link.first)), file, visited);
           });
}

bool holdsLevel(const QString& path)
{
    try {
        return orThrow(JsonValue::parse(decodeText(readFile(path)))).at("format").text() == "kerf-level";
    } catch (const Error&) {
        return false;
    }
}

} // namespace

bool isSameFile(const QString& a, const QString& b)
{
    std::error_code eitherIsMissing;
    return std::filesystem::equivalent(QFileInfo(a).filesystemFilePath(), QFileInfo(b).filesystemFilePath(),
                                       eitherIsMissing);
}

bool isReadBy(const Level& level, const QString& levelPath, const QString& file)
{
    std::set<const Level*> visited;
    return QFileInfo::exists(file) &&
           readsFile(level, std::bind_front(resolvePath, folderOf(levelPath)), file, visited);
}

void requireLevelMayReplace(const Level& level, const QString& levelPath, const QString& out)
{
    const QFileInfo info(out);
    if (!info.isFile() || info.size() == 0)
        return;
    if (!isSameFile(levelPath, out) && isReadBy(level, levelPath, out))
        throw OverwriteRefused(Message::tr("the level reads this file").at(out.toStdString()), true);
    if (!holdsLevel(out))
        throw OverwriteRefused(Message::tr("this file is not a level").at(out.toStdString()), false);
}

} // namespace kerf
