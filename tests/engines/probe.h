#pragma once

#include "cli/shell.h"

#include <kerf/geometry/vec2.h>

#include <QImage>
#include <QJsonArray>

namespace kerf::test {

/// A path in the checkout.
QString sourcePath(const QString& path);

/// The folder of the package that the build made, with its core.
QString javaScriptPackage();

/// Copies a file of the checkout, or all that is in one of its folders.
void copyInto(const Shell& shell, const QString& source, const QString& target);

/// Runs a program in the shell's folder, with no display, no sound and a home of its own. The test fails if it does,
/// or if Godot logs an error. Gives what it printed.
QString runProgram(const Shell& shell, const QStringList& command, const QStringList& variables = {});

/// Exports level.kerf and runs it in "planck", "box2d3", "phaser", "love" or "godot3". The report is in meters with y
/// up. It has the bodies at the `start` and at the `end` as `kerf-cli simulate` gives them, the `markers` and the
/// `notes`.
QJsonObject probe(const Shell& shell, const QString& engine, int steps);

QJsonObject simulated(const Shell& shell, int steps);

/// Writes dressed.kerf as level.kerf, with its images. Its earth is of two browns, its top edge green, its other edges
/// blue, its fresh edge red, and its marker magenta. The material's images are `pixels` wide and high.
void addDressedLevel(const Shell& shell, int pixels = 2);

/// The test fails unless the picture shows that level at 50 pixels to the meter, with its origin at (400, 550).
void verifyDressedPicture(const QImage& picture);

Vec2 pointOf(const QJsonValue& json);

/// The test fails if there is none.
QJsonObject named(const QJsonValue& list, const QString& name);

} // namespace kerf::test
