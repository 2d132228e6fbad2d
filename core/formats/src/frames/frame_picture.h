#pragma once

#include "export/picture/image_files.h"

#include <kerf/geometry/measure.h>
#include <kerf/level/play/play_frame.h>

namespace kerf {

/// Shows at least `view`, in the middle of the picture. The layout gives the images that ride on no body.
QImage pictureOfFrame(const PlayFrame& frame, const Box& view, const Layout& layout, ImageFiles& images);

} // namespace kerf
