#pragma once

#include <kerf/level/play/break_note.h>

class QPainter;

// Both paint in screen pixels.

namespace kerf {

struct Colors;
struct View;

/// A puff from each of the recent breaks, which are in the order of their steps. It depends only on the time, so it
/// runs backward too.
void paintDust(QPainter& painter, const View& view, const Colors& colors, const std::vector<BreakNote>& breaks,
               double seconds);

/// Marks the bonds that broke, and says why they did.
void paintExplanation(QPainter& painter, const View& view, const Colors& colors, const BreakNote& note);

} // namespace kerf
