#pragma once

#include <QImage>

#include <vector>

namespace kerf::test {

class Driver;

struct Scene {
    const char* name; ///< The picture is docs/images/NAME.png.
    /// Gets a fresh editor of 1366 x 768 with the start-up sample.
    QImage (*stage)(Driver& editor);
};

const std::vector<Scene>& scenes();

} // namespace kerf::test
