#pragma once

#include <kerf/geometry/vec2.h>

#include <QString>

#include <optional>

namespace kerf {

struct Context;
struct Level;

struct ChosenImage {
    QString path;
    std::string stored; ///< As the level should store the path.
    Vec2 size;          ///< In meters, at the level's pixels per meter.
};

/// For a file dialog: the formats that Kerf reads.
QString imageFileFilter();

/// Asks for an image file. Nothing if the user cancels, or if it cannot be read, which the user is told.
std::optional<ChosenImage> chooseImage(Context& context, const QString& title);

/// Call it in the edit that adds the image, before it does. A level whose first image is pixel art is marked as such,
/// so that games show it as crisp as the editor does.
void notePixelArt(Level& level, const QString& path);

/// The size in meters at the level's pixels per meter. Throws an Error that names the file.
Vec2 naturalSize(const Context& context, const std::string& stored);

} // namespace kerf
