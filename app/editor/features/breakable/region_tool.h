#pragma once

namespace kerf {

class PieceSelection;
struct Context;

/// The tool that paints regions, and the tint that shows them.
void addRegions(Context& context, const PieceSelection& selection);

} // namespace kerf
