#pragma once

namespace kerf {

struct Context;

/// The Palette panel and its Stamp tool.
void addPalette(Context& context);
/// Makes an image file that is dropped on a body its texture. Add it after the window's other drops, to come first.
void addImageDrops(Context& context);

} // namespace kerf
