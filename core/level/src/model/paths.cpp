#include <kerf/layout/strips.h>
#include <kerf/level/paths.h>

namespace kerf {
namespace {

// Calls `visit` on each set of properties that an object has. The object may be const.
template <class T, class Visit>
void forEachPropertySet(T& object, Visit visit)
{
    visit(object.properties);
    if constexpr (std::is_same_v<std::remove_const_t<T>, Body>) {
        for (auto& shape : object.shapes)
            visit(shape.properties);
    }
    if constexpr (std::is_same_v<std::remove_const_t<T>, Instance>) {
        for (auto& [id, properties] : object.overrides)
            visit(properties);
    }
}

void changeOfType(Properties& properties, PropertyType type, const std::function<void(Property&)>& change)
{
    for (auto& [name, property] : properties) {
        if (property.type == type)
            change(property);
    }
}

// Changing an object copies it, so `needsChange` spares those that have nothing to change.
template <class T, class NeedsChange, class Change>
void changeEach(Objects<T>& objects, NeedsChange needsChange, Change change)
{
    const Objects<T> before = objects;
    for (const auto& object : before) {
        if (needsChange(*object))
            objects.change(object->id, change);
    }
}

std::function<void(std::string&)> inPlace(const PathRewrite& rewrite)
{
    return [&rewrite](std::string& path) {
        if (!path.empty())
            path = rewrite(path);
    };
}

void rewriteFileProperty(Property& property, const PathRewrite& rewrite)
{
    if (!property.text.empty() && !isAddress(property.text))
        property.text = rewrite(property.text);
}

void updateImagesOf(LayoutBody& body, const std::function<void(std::string&)>& update)
{
    const auto updateTextures = [&](auto& shapes) {
        for (auto& shape : shapes) {
            if (shape.texture)
                update(shape.texture->file);
        }
    };
    if (body.texture)
        update(body.texture->file);
    updateTextures(body.pieces);
    updateTextures(body.intact);
    updateTextures(body.circles);
    for (Strip& strip : body.strips)
        update(strip.file);
    for (EdgeArt& art : body.edging.arts)
        update(art.file);
    for (auto& [material, art] : body.edging.fresh)
        update(art.file);
}

} // namespace

std::string besideSource(std::string source, std::string path)
{
    std::replace(source.begin(), source.end(), '\\', '/');
    std::replace(path.begin(), path.end(), '\\', '/');
    if (path.starts_with('/') || (path.size() > 1 && path[1] == ':'))
        return path;
    const auto withoutLast = [](const std::string& text) { return text.substr(0, text.rfind('/') + 1); };
    std::string folder = withoutLast(source);
    while (path.starts_with("../") && folder.size() > 1 && !folder.ends_with("./") && !folder.ends_with(":/")) {
        folder = withoutLast(folder.substr(0, folder.size() - 1));
        path.erase(0, 3);
    }
    return folder + path;
}

bool isAddress(std::string_view path)
{
    const auto isLetter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); };
    const auto isOfScheme = [&](char c) { return isLetter(c) || (c >= '0' && c <= '9') || c == '+' || c == '-'; };
#ifdef _WIN32
    // Kerf writes this system's own paths with forward slashes.
    if (path.starts_with("//") || (path.size() > 2 && path.substr(1, 2) == ":/"))
        return false;
#endif
    if (path.starts_with("\\\\") || path.starts_with("//") || path.starts_with("~/"))
        return true;
    const size_t colon = path.find(':');
    return colon != std::string_view::npos && isLetter(path.front()) &&
           std::ranges::all_of(path.substr(0, colon), isOfScheme);
}

void changeProperties(Level& level, PropertyType type, const std::function<void(Property&)>& change)
{
    const auto changeSet = [&](Properties& properties) { changeOfType(properties, type, change); };
    const auto hasType = [&](const auto& object) {
        bool found = false;
        forEachPropertySet(object, [&](const Properties& properties) {
            found =
                found || std::ranges::any_of(properties, [&](const auto& entry) { return entry.second.type == type; });
        });
        return found;
    };
    changeSet(level.settings.properties);
    for (ObjectClass& objectClass : level.settings.classes) {
        for (ClassField& field : objectClass.fields) {
            if (field.standard.type == type)
                change(field.standard);
        }
    }
    forEachKind(level, [&](auto& objects) {
        changeEach(objects, hasType, [&](auto& object) { forEachPropertySet(object, changeSet); });
    });
}

void rewritePaths(Level& level, const PathRewrite& rewrite)
{
    const auto update = inPlace(rewrite);
    const auto always = [](const Object& /*object*/) { return true; };
    changeEach(
        level.bodies, [](const Body& body) { return body.texture.has_value(); },
        [&](Body& body) { update(body.texture->file); });
    changeEach(level.markers, always, [&](Marker& marker) { update(marker.image); });
    changeEach(level.images, always, [&](Image& image) { update(image.file); });
    changeEach(level.instances, always, [&](Instance& instance) { update(instance.source); });
    changeProperties(level, PropertyType::File, [&](Property& property) { rewriteFileProperty(property, rewrite); });
    update(level.settings.library);
    for (ExportTarget& target : level.settings.exports)
        update(target.file);
    for (NamedMaterial& material : level.settings.materials)
        forEachImageOf(material.look, update);
    for (ObjectClass& objectClass : level.settings.classes)
        update(objectClass.icon);
    for (ImportRecord& record : level.settings.imports) {
        update(record.file);
        std::ranges::for_each(record.namedFiles, update);
    }
    std::map<std::string, LinkedLevel> links;
    for (const auto& [path, link] : level.links)
        links[rewrite(path)] = link;
    level.links = std::move(links);
}

void rewritePaths(Layout& layout, const PathRewrite& rewrite)
{
    const auto update = inPlace(rewrite);
    const auto updateSet = [&](Properties& properties) {
        changeOfType(properties, PropertyType::File,
                     [&](Property& property) { rewriteFileProperty(property, rewrite); });
    };
    const auto updateSetsOf = [&](auto&... lists) {
        (std::ranges::for_each(lists, [&](auto& item) { updateSet(item.properties); }), ...);
    };
    updateSet(layout.properties);
    updateSetsOf(layout.bodies, layout.joints, layout.markers, layout.images, layout.instances);
    for (LayoutBody& body : layout.bodies) {
        updateSetsOf(body.pieces, body.intact, body.circles, body.chains);
        updateImagesOf(body, update);
    }
    for (LayoutMarker& marker : layout.markers)
        update(marker.image);
    for (LayoutImage& image : layout.images)
        update(image.file);
    for (LayoutInstance& instance : layout.instances)
        update(instance.source);
    for (auto& [material, look] : layout.looks)
        forEachImageOf(look, update);
}

} // namespace kerf
