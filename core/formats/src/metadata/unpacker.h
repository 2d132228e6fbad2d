#pragma once

#include "import/common/level_builder.h"
#include "metadata/metadata.h"

namespace kerf {

/// Removes the property, and gives its text.
std::optional<std::string> takeMetadata(Properties& properties, std::string_view key);

/// Adds an export's metadata to the objects that a reader has made of the format's own words. Each call throws an
/// Error for a line that cannot be read.
class Unpacker {
public:
    Unpacker(LevelBuilder& builder, const SourceFile& file, HostFormat host)
        : m_builder(builder), m_file(file), m_host(host)
    {
    }

    /// Call it first, since it may settle the pixels per meter.
    void level(const std::string& json);
    void object(const std::string& json, Object& object) const;
    void joint(const std::string& json, Joint& joint) const;
    void body(const std::string& json, Body& body) const;
    void marker(const std::string& json, Marker& marker) const;
    /// The hints come out at the scale of the import.
    ShapeHints shape(const std::string& json, Surface& surface) const;

private:
    double scale() const;
    void restore(const Tags& tags, Object& object) const;
    void restore(const Properties& metadata, Properties& properties) const;

    LevelBuilder& m_builder;
    const SourceFile& m_file;
    HostFormat m_host;
    double m_filePixelsPerMeter = Layout().pixelsPerMeter;
};

} // namespace kerf
