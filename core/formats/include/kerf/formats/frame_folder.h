#pragma once

#include <kerf/formats/overwrite.h>
#include <kerf/level/play/simulation.h>

#include <memory>

namespace kerf {

/// The part of the world in which a run is likely to take place: around what can move or break, and the actions.
Box stageOf(const Layout& layout, const std::vector<TimedAction>& actions);

/// Pictures of a run, as frame-0000.png and so on. The folder stays as it was until `commit`.
class FrameFolder {
public:
    static constexpr int mostFrames = 10'000;

    struct Request {
        QString folder;
        Box view; ///< In the world. It is widened to the shape of the pictures.
        Overwrite overwrite = Overwrite::IfNothingIsLost;
    };

    /// The layout must outlive it. Throws OverwriteRefused unless the folder is new, or holds only unchanged frames
    /// that the level does not read.
    FrameFolder(const Request& request, const Level& level, const QString& levelPath, const Layout& layout);
    ~FrameFolder();

    /// Throws an Error if it cannot be written.
    void add(const PlayFrame& frame);
    /// Puts the new frames in the place of all earlier ones. Returns notes on images that could not be read.
    std::vector<Message> commit();

private:
    class Draft;
    std::unique_ptr<Draft> m_draft;
};

} // namespace kerf
