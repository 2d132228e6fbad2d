#pragma once

namespace kerf {

struct Context;

void addFileCommands(Context& context);
void addRecentFiles(Context& context);
void addFileDrops(Context& context);
void addDiskWatch(Context& context);

} // namespace kerf
