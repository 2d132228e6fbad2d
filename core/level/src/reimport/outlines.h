#pragma once

#include "reimport/aspects.h"

namespace kerf {

/// Whether an outline that the file has changed stands where it stood, though its origin has moved. `pieces` are what
/// the level has of it, in the frame that the body had in the file, which was at `before`.
bool isReshapedInPlace(const std::vector<Body>& pieces, const Pose& before, const Body& now);

/// Gives the body the shapes of `file`, which is in its frame. Each takes the id and Kerf's changes from the shape
/// that lay nearest, and a breakable body's pieces follow.
void replaceOutline(Body& body, const Body& file, Arbiter& arbiter, IdSource& ids, const Progress& progress);

/// Takes the file's changes to materials and filters, for a body that keeps its shapes. `file` is in its frame.
void mergeSurfaces(Body& body, const Body& file, Arbiter& arbiter);

/// For the bodies that one imported body was cut into: each loses what the new outline has lost, and what it has
/// gained joins those beside it. A body may be left without shapes. `file` is in the frame that their origins name.
void refitCutBodies(std::vector<Body>& bodies, const Body& file, IdSource& ids, const Progress& progress);

} // namespace kerf
