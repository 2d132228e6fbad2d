#pragma once

#include "import/common/budget.h"
#include "import/common/notes.h"
#include "import/common/source_file.h"

#include <kerf/base/error.h>
#include <kerf/formats/failures.h>
#include <kerf/formats/importer.h>
#include <kerf/level/reimport.h>

#include <unordered_set>
#include <utility>

class QImage;

namespace kerf {

/// How a body comes into the level.
enum class BodyPlacement {
    AsIs,     ///< It keeps its pose, and stays even without shapes.
    Exact,    ///< As `AsIs`, and its chains keep their solid side.
    Centered, ///< Its origin moves to the center of its area.
    InRow,    ///< The file gives no place, so it goes to the right of the body before it.
};

/// What every reader fills. It takes objects in meters, repairs or drops what Box2D could not take, and keeps the
/// report. Paths are absolute. An object without an id gets one. `place` names the object in the report and in
/// errors.
class LevelBuilder {
public:
    LevelBuilder(Digest content, const ImportOptions& options, const ImportTarget& target, Progress progress);

    const ImportOptions& options() const { return m_options; }
    const Progress& progress() const { return m_progress; }
    ImportBudget& budget() { return m_budget; }
    /// For gravity, class, properties and collision bits. Only a new level takes them.
    LevelSettings& settings() { return m_settings; }

    /// The file's own figure. It counts only for a new level, and unless the user gave one.
    void suggestPixelsPerMeter(double pixelsPerMeter);
    /// In meters, with the scale.
    double pixelSize() const { return m_options.scale / m_settings.pixelsPerMeter; }
    /// From pixels with y down.
    Vec2 fromPixels(Vec2 point) const { return Vec2{point.x, -point.y} * pixelSize(); }

    /// `pictureSize`, with each file read once.
    std::optional<Vec2> sizeOfPicture(const std::string& path);

    /// Makes a PNG file for the level, and returns the path for a texture, an image or a marker. It is named after
    /// `stem` and its content, and is written only once the import is taken, and only if something names it.
    std::string addPicture(std::string_view stem, const QImage& picture);
    /// As `addPicture`, for the bytes of a file.
    std::string addMadeFile(std::string_view stem, const QString& suffix, const QByteArray& bytes);

    /// The same id for the same key, so that an object can be referred to before it is read. Importing again finds the
    /// object by its key too, so one that an edit of the file can shift, such as a place in a list, must start with
    /// "~".
    Id idFor(std::string_view key) const;
    /// Of an object that was added.
    const FileIdentity& identityOf(const Id& id) const { return m_identities.at(id); }
    /// The level's layer of that name, which is added if there is none.
    Id layerNamed(const std::string& name, bool hidden = false, bool locked = false);

    /// Lets reference properties name the object by the id that it had before an export.
    void addAlias(const std::string& formerId, const Id& id) { m_aliases.emplace(formerId, id); }
    /// A new level gets it as a named material, if it has a name.
    void adoptMaterial(const Material& material);

    /// Unless it is placed exactly, its chains count as solid on both sides, and are turned to face the likelier one.
    void addBody(Body body, BodyPlacement placement, const Message& place);
    void addJoint(Joint joint);
    void addMarker(Marker marker, const Message& place);
    void addImage(Image image, const Message& place);

    void repaired(const Message& what, const Message& where = {}) { m_repaired.add(what, where); }
    void leftOut(const Message& what, const Message& where = {}) { m_leftOut.add(what, where); }
    /// The nearest value in the range. A change is told.
    double within(Range range, double value, std::string_view key, const Message& place);

    ImportResult finish(FixtureCache& fixtures, const Progress& progress);

private:
    void registerObject(Object& object);
    QString madeFolder() const;
    std::string keepMade(const OutputFile& file);
    std::vector<OutputFile> madeFilesOf(Level part) const;
    void registerImageFile(const std::string& path);
    void repairShape(Shape shape, std::vector<Shape>& shapes, const Message& place);
    void centerOrigin(Body& body, const Message& place);
    void orientChains();
    void applyChosenMaterial(Level& part, const Progress& progress);
    void dropFaulty(Level& part, FixtureCache& fixtures, const Progress& progress);
    void dropDanglingReferences(Level& part);
    Level withSettings(LevelSettings settings);

    const ImportOptions& m_options;
    const ImportTarget& m_target;
    Progress m_progress;
    Digest m_seed;
    IdSource m_ids;
    LevelSettings m_settings;
    std::map<std::string, Id> m_layerIds;
    std::vector<Body> m_bodies;
    std::vector<Joint> m_joints;
    std::vector<Marker> m_markers;
    std::vector<Image> m_images;
    mutable std::unordered_map<Id, std::string> m_keys;
    std::unordered_map<Id, FileIdentity> m_identities;
    std::unordered_set<Id> m_exactBodies;
    std::unordered_set<std::string> m_materialNames{""};
    std::map<std::string, Id> m_aliases;
    Notes m_repaired;
    Notes m_leftOut;
    std::optional<double> m_rowEnd;
    std::map<std::string, std::optional<Vec2>> m_pictureSizes;
    std::map<std::string, QByteArray> m_madeFiles;
    ImportBudget m_budget;
};

/// `"name"`, or `otherwise` for an object without one.
Message nameOr(std::string_view name, const Message& otherwise);

} // namespace kerf
