#pragma once

class QPainter;

// The painter is in screen pixels, as for an overlay.

namespace kerf {

class Subject;
struct Colors;
struct Stage;
struct View;

void paintStage(QPainter& painter, const View& view, const Subject& subject, const Stage& stage, const Colors& colors);

/// Only the names of the vertices.
void paintLetters(QPainter& painter, const View& view, const Subject& subject, const Colors& colors);

} // namespace kerf
