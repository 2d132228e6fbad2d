#pragma once

#include "export/godot/tscn.h"
#include "export/object_notes.h"

#include <QString>

// The parts of the Godot export. Everything here is in screen units.

namespace kerf {

struct GodotScene {
    Tscn& tscn;
    ObjectNotes& notes;
    QString folder; ///< What paths are relative to.
    const Layout& layout;
    std::map<std::string, Vec2> imageSizes;
};

/// What a breakable body is swapped for.
struct GodotPieces {
    Layout layout; ///< Bodies in the whole body's frame, and the images that ride on them. Empty if it cannot break.
    double breakEnergy = 0;
};

struct GodotBody {
    const LayoutBody* body = nullptr;
    std::vector<LayoutImage> images;
    GodotPieces pieces;
    std::string path; ///< Of its node, once that is written.
};

/// Those that ride on each body, by its index.
std::vector<std::vector<LayoutImage>> imagesOfBodies(const Layout& layout);

/// The pieces that collide and show until the body breaks.
const std::vector<LayoutPiece>& solidPiecesOf(const LayoutBody& body);

/// Writes the body, with its shapes, pictures and pieces, and sets its path.
void addGodotBody(GodotScene& scene, const std::string& parent, GodotBody& body);

/// `origin` is where the node's origin lies in the frame that the body or the image is given in.
void addGodotLooks(GodotScene& scene, const std::string& parent, const LayoutBody& body, Vec2 origin);
void addGodotImage(GodotScene& scene, const std::string& parent, const LayoutImage& image, Vec2 origin);

/// Both bodies must have been written.
void addGodotJoint(GodotScene& scene, const std::string& parent, const LayoutJoint& joint, const GodotBody& a,
                   const GodotBody& b);

} // namespace kerf
