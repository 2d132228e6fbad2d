#pragma once

#include "export/object_notes.h"

#include <kerf/json/writer.h>
#include <kerf/runtime/layout.h>

namespace kerf {

/// JSON with the forms of value that R.U.B.E uses.
class RubeWriter : public JsonWriter {
public:
    void vector(std::string_view name, Vec2 value);
    /// As two parallel lists.
    void vertices(std::string_view name, const std::vector<Vec2>& values);
    void numbers(std::string_view name, const std::vector<double>& values);
    /// The user's, and Kerf's own under `metadataName` unless that is null.
    void customProperties(const Properties& properties, const char* metadataName, const std::string& metadata);
};

void writeRubeJoint(RubeWriter& out, const LayoutJoint& joint, const Layout& layout, ObjectNotes& notes);
/// The layout's images, and the textures that can be drawn as one.
void writeRubeImages(RubeWriter& out, const Layout& layout, const std::string& folder, ObjectNotes& notes);

} // namespace kerf
