#pragma once

#include <kerf/level/import_snapshot.h>
#include <kerf/level/reimport.h>

#include <set>

// An aspect is a part of an object that is taken from the file, or kept as it is in Kerf, as a whole. Geometry is
// given to these functions in the frames that the file has, so that a move or a cut in Kerf changes no digest.

namespace kerf {

namespace aspect {
inline constexpr const char* outline = "outline";
inline constexpr const char* area = "area";
inline constexpr const char* layer = "layer";
inline constexpr const char* picture = "picture";
inline constexpr const char* picturePlace = "picturePlace";
inline constexpr const char* mass = "mass";
inline constexpr const char* className = "class";
inline constexpr const char* ends = "ends"; ///< The bodies that a joint holds, or that an image rides on.
inline constexpr const char* anchors = "anchors";
} // namespace aspect

/// What digests take in the place of ids and paths, which differ from one import to the next.
struct LastingNames {
    std::function<std::string(const Id&)> ofObject;
    PathRewrite ofPath;
};

AspectDigests digestsOf(const Body& body, const LastingNames& names);
AspectDigests digestsOf(const Joint& joint, const LastingNames& names);
AspectDigests digestsOf(const Marker& marker, const LastingNames& names);
AspectDigests digestsOf(const Image& image, const LastingNames& names);
AspectDigests digestsOf(const LevelSettings& settings, const LastingNames& names);

std::string digestOfText(std::string_view text);
std::string digestOfArea(double area);
/// To a tenth of a millimeter.
std::string digestOfPose(const Pose& pose);

/// Empty if the aspect has its standard value.
const std::string& digestIn(const AspectDigests& digests, std::string_view name);

/// Decides, for one imported object and all its pieces, which side's value of each aspect counts.
class Arbiter {
public:
    Arbiter(const AspectDigests& base, const AspectDigests& file, Preference preference)
        : m_base(base), m_file(file), m_preference(preference)
    {
    }

    /// The digests of the object or piece that the next questions are about.
    void consider(AspectDigests inKerf) { m_kerf = std::move(inKerf); }

    bool isChangedInFile(const std::string& name) const { return digestIn(m_file, name) != digestIn(m_base, name); }
    bool isChangedInKerf(const std::string& name) const { return digestIn(m_kerf, name) != digestIn(m_base, name); }
    bool hasKerfChanges() const;
    /// Whether the file has a change that counts. `title` names the aspect in a conflict.
    bool takesChange(const std::string& name, const Message& title);
    /// As `takesChange`, and also true if neither side has a change.
    bool followsFile(const std::string& name, const Message& title);
    /// Notes a conflict, and returns whether the file wins it.
    bool settle(const Message& title);

    const std::vector<Message>& conflicts() const { return m_conflicts; }
    /// Those of the properties that the file has or had.
    std::set<std::string> propertyNames() const;

private:
    const AspectDigests& m_base;
    const AspectDigests& m_file;
    AspectDigests m_kerf;
    Preference m_preference;
    std::vector<Message> m_conflicts;
};

// Each takes the file's changes to all that is not geometry, a name or a layer. `file` has the level's ids and frames.
void mergeAspects(Body& body, const Body& file, Arbiter& arbiter);
void mergeAspects(Joint& joint, const Joint& file, Arbiter& arbiter);
void mergeAspects(Marker& marker, const Marker& file, Arbiter& arbiter);
void mergeAspects(Image& image, const Image& file, Arbiter& arbiter);
void mergeAspects(LevelSettings& settings, const LevelSettings& file, Arbiter& arbiter);

/// For a shape and its counterpart in the file. With `isReplaced`, the shape has just taken that one's geometry.
void mergeSurface(Surface& surface, const Surface& file, bool isReplaced, Arbiter& arbiter);

} // namespace kerf
