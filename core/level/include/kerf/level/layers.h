#pragma once

#include <kerf/level/level.h>

// The base layer has the empty id. It is always there, below all others.

namespace kerf {

/// The base layer comes last, also where the level does not list it.
std::vector<Layer> layersFromTop(const Level& level);

/// Whether it or its layer is.
bool isHidden(const Level& level, const Object& object);
bool isLocked(const Level& level, const Object& object);
/// Neither hidden nor locked.
bool isOpen(const Level& level, const Object& object);

/// `flag` is `Object::hidden` or `Object::locked`.
void setObjectFlag(Level& level, const std::vector<Id>& objects, bool Object::*flag, bool value);

/// Puts it right above `below`, with a name that no layer has.
Id addLayer(Level& level, const std::string& name, const Id& below, IdSource& ids);

void changeLayer(Level& level, const Id& layer, const std::function<void(Layer&)>& change);

/// Gives it this index in `layersFromTop`, or the nearest one above the base layer.
void moveLayer(Level& level, const Id& layer, int indexFromTop);

/// Its objects go to the base layer.
void removeLayer(Level& level, const Id& layer);

/// For the base layer, also the objects whose layer is unknown.
std::vector<Id> objectsOnLayer(const Level& level, const Id& layer);

void moveToLayer(Level& level, const std::vector<Id>& objects, const Id& layer);

/// One object gets the name as it is, and several get it with a number each.
void renameObjects(Level& level, const std::vector<Id>& objects, const std::string& name);

} // namespace kerf
