#pragma once

#include <kerf/base/progress.h>
#include <kerf/runtime/layout.h>

#include <functional>

namespace kerf {

/// A dynamic body that starts inside a static or kinematic one with which it collides.
struct InitialOverlap {
    int body = 0; ///< An index into the layout's bodies.
    int obstacle = 0;
    Vec2 at; ///< In the world.
};

/// Calls `visit` once for each buried body. It spends steps of work.
void findInitialOverlaps(const Layout& layout, const Progress& progress,
                         const std::function<void(const InitialOverlap&)>& visit);

} // namespace kerf
