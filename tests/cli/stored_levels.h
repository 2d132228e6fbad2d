#pragma once

#include "cli/shell.h"

#include <kerf/formats/files.h>

#include <QImage>

namespace kerf::test {

/// Puts two levels into the shell's folder, with all that they name. level.kerf is the stored one of version 1, which
/// uses every key. awkward.kerf has what other formats hold least well.
/// Each image is red on the left and blue on the right.
inline void addStoredLevels(const Shell& shell)
{
    for (const QString name : {"level.kerf", "part.kerf"})
        shell.write(name, readFile("tests/formats/version1/" + name));
    for (const QString name : {"awkward.kerf", "shed.kerf"})
        shell.write(name, readFile("tests/cli/levels/" + name));
    QImage tile(8, 8, QImage::Format_RGB32);
    for (int pixel = 0; pixel < 64; ++pixel)
        tile.setPixelColor(pixel % 8, pixel / 8, pixel % 8 < 4 ? Qt::red : Qt::blue);
    for (const char* name : {"tile.png", "pane.png", "flag.png", "decal.png"})
        tile.save(shell.path(name));
}

} // namespace kerf::test
