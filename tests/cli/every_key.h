#pragma once

#include "cli/shell.h"

#include <kerf/formats/files.h>

#include <QImage>

namespace kerf::test {

/// Puts every-key.kerf, a level that uses each key of the format, into the shell's folder with all that it names.
/// Its tile.png is red on the left and blue on the right.
inline void addEveryKeyLevel(const Shell& shell)
{
    for (const QString name : {"every-key.kerf", "part.kerf"})
        shell.write(name, readFile("tests/cli/levels/" + name));
    QImage tile(8, 8, QImage::Format_RGB32);
    for (int pixel = 0; pixel < 64; ++pixel)
        tile.setPixelColor(pixel % 8, pixel / 8, pixel % 8 < 4 ? Qt::red : Qt::blue);
    tile.save(shell.path("tile.png"));
}

} // namespace kerf::test

/// Runs kerf-cli, and fails the test with its message unless it succeeds.
#define KERF_RUN(shell, command)                                                                                       \
    do {                                                                                                               \
        const kerf::test::Run done = (shell).run(command);                                                             \
        QVERIFY2(done.status == 0, qPrintable(done.err));                                                              \
    } while (false)
