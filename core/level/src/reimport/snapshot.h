#pragma once

#include "reimport/aspects.h"

namespace kerf {

/// Calls `visit` with a pointer to each member of `Level` that a file can fill, and the word that starts its keys.
/// What others hang on comes first.
template <class Visit>
void forEachImportedKind(Visit visit)
{
    visit(&Level::bodies, "body");
    visit(&Level::markers, "marker");
    visit(&Level::images, "image");
    visit(&Level::joints, "joint");
}

/// Whether the file gave this key. The others are made up.
bool isFileKey(std::string_view key);

/// Turns a file's objects into the entries of a snapshot.
class SnapshotMaker {
public:
    explicit SnapshotMaker(const FileContent& content);

    /// Gives the object the file's key, or else one made of `spare`.
    void assignKey(const Id& object, std::string_view kind, const std::string& spare);
    void setKey(const Id& object, const std::string& key) { m_keys[object] = key; }
    const LastingNames& names() const { return m_names; }

    /// Other objects count by their keys, so its digests are final only once all have theirs.
    ImportedObject entryOf(const Body& body) const;
    ImportedObject entryOf(const Marker& marker) const;
    ImportedObject entryOf(const Image& image) const;
    ImportedObject entryOf(const Joint& joint) const;

    /// The file's objects of one kind, in its order.
    template <class T>
    std::vector<std::shared_ptr<const T>> objectsOf(Objects<T> Level::*kind) const
    {
        auto objects = (m_content.level.*kind).ordered();
        std::erase_if(objects, [&](const auto& object) { return !m_content.identities.contains(object->id); });
        return objects;
    }

    SnapshotMaker(const SnapshotMaker&) = delete;
    SnapshotMaker& operator=(const SnapshotMaker&) = delete;

private:
    ImportedObject entryOf(const Object& object, const Pose& pose, AspectDigests digests) const;

    const FileContent& m_content;
    std::unordered_map<Id, std::string> m_keys;
    LastingNames m_names;
};

} // namespace kerf
