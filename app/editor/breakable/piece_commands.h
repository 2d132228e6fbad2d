#pragma once

#include "breakable/piece_selection.h"

namespace kerf {

struct Context;

struct PieceCommand {
    const char* id = nullptr; ///< Of its action.
    PickKind kind = PickKind::Pieces;
    int key = 0; ///< Works only in the Pieces tool.
    size_t fewestPicked = 1;
};

const std::vector<PieceCommand>& pieceCommands();

/// The actions on picked pieces and bonds, and on whole breakable bodies.
void addPieceCommands(Context& context, PieceSelection& selection);

} // namespace kerf
