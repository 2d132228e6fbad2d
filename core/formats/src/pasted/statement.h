#pragma once

#include "pasted/tokens.h"

namespace kerf::pasted {

/// One statement, argument or element of a list.
struct Statement {
    Tokens all;
    Tokens target; ///< Before the last `=` or `:`.
    Tokens value;
    bool isListed = false; ///< A comma stands next to it.

    int line() const { return all.front().line; }
    /// What it assigns to or calls a method of, such as "v" in `v[2].Set(1, 2)`. Digits at the end are dropped.
    QString subject() const;
    /// The `[2]` of that, or null.
    const Token* subscript() const;
    /// 0 if it assigns to an x, 1 for a y, and else -1.
    int axis() const;
};

std::vector<Statement> statementsOf(Tokens tokens);

} // namespace kerf::pasted
