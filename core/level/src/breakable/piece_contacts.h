#pragma once

#include <kerf/geometry/contact.h>
#include <kerf/level/body.h>

namespace kerf {

/// The borders that pieces share, sorted by index. Where two shapes share none, but overlap or all but touch, the
/// places where their pieces do so count as borders.
std::vector<SharedBorder> contactsOf(const std::vector<Piece>& pieces);

} // namespace kerf
