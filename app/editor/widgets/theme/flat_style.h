#pragma once

class QStyle;

namespace kerf {

/// Fusion with flat bars, and with outlines that still show on a dark palette. The caller owns it.
QStyle* createFlatStyle();

} // namespace kerf
