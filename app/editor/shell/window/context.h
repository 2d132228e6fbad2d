#pragma once

#include <kerf/level/id.h>

#include <Qt>

#include <functional>
#include <optional>
#include <vector>

class QMainWindow;
class QObject;
class QSettings;

namespace kerf {

class Actions;
class Canvas;
class Docks;
class Document;
class Files;
class ImageStore;
class LevelScene;
class Notices;
class Tasks;
class Theme;
class Tools;
class Workspace;

struct SnapRequest {
    Vec2 point; ///< In the world.
    Qt::KeyboardModifiers modifiers;
    std::optional<Vec2> from;     ///< The other end of the line being drawn, for snapping its angle.
    std::vector<Id> ignored;      ///< What is being moved, and so must not snap to itself.
    std::vector<Vec2> companions; ///< Points that move along with `point`, and may snap to an object in its place.
};

/// The parts of one window that a feature works with. They all outlive it.
struct Context {
    Document& document;
    ImageStore& images;
    LevelScene& scene;
    Canvas& canvas;
    Tools& tools;
    Actions& actions;
    Docks& docks;
    Notices& notices;
    Files& files;
    Tasks& tasks;
    Theme& theme;
    QSettings& settings;
    Workspace& workspace;
    QMainWindow& window; ///< The parent for dialogs.
    QObject& owner;      ///< The parent for a feature's own objects, and the receiver for its connections.

    /// Tools pass every point that the user places through this.
    std::function<Vec2(const SnapRequest&)> snap = [](const SnapRequest& request) { return request.point; };
};

} // namespace kerf
