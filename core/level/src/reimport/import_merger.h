#pragma once

#include "edit/transform_parts.h"
#include "reimport/placing.h"
#include "reimport/snapshot.h"

#include <kerf/level/names.h>

namespace kerf {

/// One run of `mergeImport`.
class ImportMerger {
public:
    ImportMerger(Level& level, const ImportRecord& record, const FileContent& content,
                 const PathRewrite& formerLastingPath, Preference preference);

    /// Gives `record` its new snapshot and offset.
    ReimportReport run(ImportRecord& record, const Progress& progress);

private:
    template <class T>
    using Pointers = std::vector<std::shared_ptr<const T>>;

    /// One object that the file has now.
    struct Arrival {
        Id inFile;
        ImportedObject entry;
        const ImportedObject* base = nullptr; ///< What it was before. Null for a new one.
        std::vector<Id> members;              ///< What the level has of it: one object, its pieces, or nothing.
    };

    // Which object is which: merge_import.cpp.
    template <class T>
    void match(Objects<T> Level::*kind, std::string_view word);
    void findPlacement();
    void placeFile();
    Id layerFor(const Arrival& arrival);
    template <class T>
    void bring(Objects<T> Level::*kind, const Progress& progress);
    template <class T>
    void add(Objects<T> Level::*kind, Arrival& arrival, NameSource& names, Pointers<T>& added);
    template <class T>
    void update(Objects<T> Level::*kind, Arrival& arrival, NameSource& names, const Progress& progress);
    template <class T>
    void arrange(Objects<T> Level::*kind);
    template <class T>
    void findRemoved(Objects<T> Level::*kind);
    void removeWithDependents();
    void adoptDefinitions();
    void mergeNameAndLayer(Object& object, const Arrival& arrival, NameSource* names, Arbiter& arbiter) const;

    // What becomes of each kind: merge_objects.cpp. `file` is the arrival as `m_placed` has it.
    void merge(std::vector<Body>& bodies, Body file, const Arrival& arrival, Arbiter& arbiter,
               const Progress& progress);
    void merge(std::vector<Marker>& markers, const Marker& file, const Arrival& arrival, Arbiter& arbiter,
               const Progress& progress);
    void merge(std::vector<Image>& images, const Image& file, const Arrival& arrival, Arbiter& arbiter,
               const Progress& progress);
    void merge(std::vector<Joint>& joints, const Joint& file, const Arrival& arrival, Arbiter& arbiter,
               const Progress& progress);
    void followFile(std::vector<Body>& bodies, const std::vector<Body>& asImported, const Arrival& arrival,
                    bool isReshaped);
    void followFile(Pose& pose, const Arrival& arrival) const;
    /// Fastens an object of `m_placed` to the level's bodies. False if one of them was deleted.
    bool fasten(Joint& joint) const;
    bool fasten(Image& image) const;
    /// The body or piece that holds a point of a body of `m_placed`, and the map into its frame.
    std::optional<std::pair<Id, FrameMap>> holderOf(const Id& inFile, Vec2 point) const;
    void keepOwnJointsFastened();

    /// In the frames that the file had.
    AspectDigests digestsInKerf(const Body& body) const;
    AspectDigests digestsInKerf(const Marker& marker) const;
    AspectDigests digestsInKerf(Image image) const;
    AspectDigests digestsInKerf(Joint joint) const;
    bool outgrewImport(const Body& body, const ImportedObject& base) const;

    Level& m_level;
    const Level m_before;
    const ImportRecord m_record;
    const FileContent& m_content;
    Preference m_preference;
    SnapshotMaker m_maker;
    LastingNames m_formerNames;
    IdSource m_ids;
    std::unordered_map<std::string, const ImportedObject*> m_bases;  ///< By key.
    std::unordered_map<std::string, std::vector<Id>> m_membersByKey; ///< As before the merge.
    std::unordered_map<std::string, Id> m_layersByDigest;
    std::vector<Arrival> m_arrivals;
    std::unordered_map<Id, size_t> m_arrivalOf; ///< By the id in the file.
    std::unordered_map<Id, Id> m_idInLevel;     ///< Likewise. Empty for what was deleted in Kerf.
    std::unordered_set<const ImportedObject*> m_matchedBases;
    FrameMap m_placement;
    Level m_placed; ///< The file's objects where the import now lies, with references to the level's ids.
    Id m_commonGroup;
    Transforms m_moves;
    std::vector<Id> m_gone;
    std::vector<Id> m_emptiedPieces;
    ReimportReport m_report;
};

} // namespace kerf
