#pragma once

#include "export/godot/tscn.h"
#include "export/object_notes.h"

#include <kerf/level/level.h>

#include <QString>

// The parts of the Godot export. Everything here is in screen units.

namespace kerf {

struct GodotScene {
    Tscn& tscn;
    ObjectNotes& notes;
    QString folder; ///< What paths are relative to.
    const Layout& layout;
    const Level& level;
    std::map<std::string, Vec2> imageSizes;
};

struct GodotBody {
    const LayoutBody* body = nullptr;
    const LayoutBody* inMeters = nullptr; ///< As the add-on's rules take it.
    std::vector<LayoutImage> images;
    std::string path; ///< Of its node, once that is written.
};

/// All but what concerns a joint's type or an image, which is noted as it is written.
void noteWhatGodotLacks(const Layout& layout, ObjectNotes& notes);

/// The metadata of a shape or a picture that the add-on makes anew for each piece, unlike a node that a game added.
inline const Tscn::Values::value_type godotPartMark{"kerf_part", "true"};

/// Those that ride on each body, by its index.
std::vector<std::vector<LayoutImage>> imagesOfBodies(const Layout& layout);

/// The pieces that collide and show until the body breaks.
const std::vector<LayoutPiece>& solidPiecesOf(const LayoutBody& body);

/// Those of the shapes that collide at the start. The first gives the body its material and its filter.
std::vector<const Surface*> solidSurfacesOf(const LayoutBody& body);

/// Writes the body, with its shapes and pictures, and sets its path.
void addGodotBody(GodotScene& scene, const std::string& parent, GodotBody& source);

/// `origin` is where the node's origin lies in the frame that the body or the image is given in.
void addGodotLooks(GodotScene& scene, const std::string& parent, const LayoutBody& body, Vec2 origin);
void addGodotStrips(GodotScene& scene, const GodotBody& source, Vec2 origin);
void addGodotImage(GodotScene& scene, const std::string& parent, const LayoutImage& image, Vec2 origin);

/// Both bodies must have been written.
void addGodotJoint(GodotScene& scene, const std::string& parent, const LayoutJoint& joint, const GodotBody& a,
                   const GodotBody& b);

} // namespace kerf
