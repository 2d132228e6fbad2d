#pragma once

#include <kerf/formats/files.h>

// A small file in each format that Kerf imports. The fuzz targets start from the same ones.

namespace kerf::test {

inline const QByteArray svgSample = readFile("tests/fuzz/inputs/svg/sample.svg");
inline const QByteArray rubeSample = readFile("tests/fuzz/inputs/rube/sample.json");
inline const QByteArray tiledXmlSample = readFile("tests/fuzz/inputs/tiled_xml/sample.tmx");
inline const QByteArray tiledJsonSample = readFile("tests/fuzz/inputs/tiled_json/sample.tmj");
inline const QByteArray bodyEditorSample = readFile("tests/fuzz/inputs/body_editor/sample.json");
inline const QByteArray plistSample = readFile("tests/fuzz/inputs/physics_editor/sample.plist");
inline const QByteArray phaserSample = readFile("tests/fuzz/inputs/physics_editor/sample.json");

} // namespace kerf::test
