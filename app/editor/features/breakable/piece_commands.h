#pragma once

#include "piece_selection.h"

#include <QAction>

namespace kerf {

struct Context;

struct PieceCommand {
    PickKind kind = PickKind::Pieces;
    int key = 0; ///< Works only in the Pieces tool.
    size_t fewestPicked = 1;
    QAction* action = nullptr;
};

/// Adds the actions on whole breakable bodies and those on picked pieces and bonds, which it returns.
std::vector<PieceCommand> addPieceCommands(Context& context, PieceSelection& selection);

} // namespace kerf
