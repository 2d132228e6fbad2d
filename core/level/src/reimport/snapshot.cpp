#include "reimport/snapshot.h"

#include <kerf/base/limits.h>
#include <kerf/level/edit/transform.h>
#include <kerf/level/stated_mass.h>

#include <unordered_set>

namespace kerf {
namespace {

constexpr char madeUpMark = '~';

// In millimeters, which is enough to tell what overlaps, and within what a file may hold.
Box roundedOutward(const Box& box)
{
    if (box.isEmpty())
        return box;
    const auto rounded = [](double millimeters) {
        return std::clamp(millimeters / 1000 + 0.0, limits::coordinate.min, limits::coordinate.max);
    };
    return {{rounded(std::floor(box.min.x * 1000)), rounded(std::floor(box.min.y * 1000))},
            {rounded(std::ceil(box.max.x * 1000)), rounded(std::ceil(box.max.y * 1000))}};
}

template <class T, class Change>
void changeImported(Objects<T>& objects, const Id& import, Change change)
{
    for (const auto& object : Objects<T>(objects)) {
        if (object->origin.import == import)
            objects.change(object->id, change);
    }
}

} // namespace

bool isFileKey(std::string_view key)
{
    const size_t space = key.find(' ');
    return space != std::string_view::npos && space + 1 < key.size() && key[space + 1] != madeUpMark;
}

SnapshotMaker::SnapshotMaker(const FileContent& content)
    : m_content(content), m_names{[this](const Id& id) { return m_keys.contains(id) ? m_keys.at(id) : id.text; },
                                  content.lastingPath}
{
}

void SnapshotMaker::assignKey(const Id& object, std::string_view kind, const std::string& spare)
{
    const std::string& own = m_content.identities.at(object).key;
    m_keys[object] = std::string(kind) + ' ' + (own.empty() || own[0] == madeUpMark ? madeUpMark + spare : own);
}

ImportedObject SnapshotMaker::entryOf(const Object& object, const Pose& pose, AspectDigests digests) const
{
    const FileIdentity& identity = m_content.identities.at(object.id);
    if (const Layer* layer = identity.hasLayer ? findLayer(m_content.level, object.layer) : nullptr)
        digests[aspect::layer] = digestOfText(layer->name);
    return {m_keys.at(object.id), identity.name, object.layer, pose, {}, std::move(digests)};
}

ImportedObject SnapshotMaker::entryOf(const Body& body) const
{
    ImportedObject entry = entryOf(body, body.pose, digestsOf(body, m_names));
    entry.bounds = roundedOutward(localBounds(body));
    entry.digests[aspect::area] = digestOfArea(bulkOf(body.shapes).mass);
    return entry;
}

ImportedObject SnapshotMaker::entryOf(const Marker& marker) const
{
    return entryOf(marker, marker.pose, digestsOf(marker, m_names));
}

ImportedObject SnapshotMaker::entryOf(const Image& image) const
{
    ImportedObject entry = entryOf(image, image.pose, digestsOf(image, m_names));
    if (image.body.isEmpty())
        entry.bounds = roundedOutward(bounds(Segment{-image.size / 2, image.size / 2}));
    return entry;
}

ImportedObject SnapshotMaker::entryOf(const Joint& joint) const
{
    return entryOf(joint, {}, digestsOf(joint, m_names));
}

void recordImport(Level& level, ImportRecord record, const FileContent& content)
{
    SnapshotMaker maker(content);
    forEachImportedKind([&](auto kind, std::string_view word) {
        for (const auto& object : maker.objectsOf(kind))
            maker.assignKey(object->id, word, object->id.text);
    });
    ImportSnapshot snapshot;
    forEachImportedKind([&](auto kind, std::string_view /*word*/) {
        for (const auto& object : maker.objectsOf(kind)) {
            const std::string& key = snapshot.objects.emplace_back(maker.entryOf(*object)).key;
            (level.*kind).change(object->id, [&](Object& own) { own.origin = {record.id, key}; });
        }
    });
    if (content.settings)
        snapshot.settings = digestsOf(*content.settings, maker.names());
    record.snapshot = std::make_shared<const ImportSnapshot>(std::move(snapshot));
    level.settings.imports.push_back(std::move(record));
}

void moveImport(Level& level, const Id& import, Vec2 by)
{
    std::vector<Id> ids;
    forEachKind(level, [&](const auto& objects) {
        for (const auto& object : objects) {
            if (object->origin.import == import)
                ids.push_back(object->id);
        }
    });
    transformObjects(level, ids, Transform::move(by));
    for (ImportRecord& record : level.settings.imports) {
        if (record.id == import)
            record.offset += by;
    }
}

void forgetImport(Level& level, const Id& import)
{
    forEachKind(level, [&](auto& objects) { changeImported(objects, import, [](Object& own) { own.origin = {}; }); });
    std::erase_if(level.settings.imports, [&](const ImportRecord& record) { return record.id == import; });
}

std::vector<const ImportRecord*> followedImports(const Level& level)
{
    std::vector<const ImportRecord*> followed;
    if (level.settings.imports.empty())
        return followed;
    std::unordered_set<std::string_view> used;
    forEachKind(level, [&](const auto& objects) {
        for (const auto& object : objects)
            used.insert(object->origin.import.text);
    });
    for (const ImportRecord& record : level.settings.imports) {
        if (used.contains(record.id.text) || !record.snapshot || record.snapshot->objects.empty())
            followed.push_back(&record);
    }
    return followed;
}

} // namespace kerf
