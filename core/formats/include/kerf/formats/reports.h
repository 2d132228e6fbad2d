#pragma once

#include <kerf/level/knife.h>
#include <kerf/level/to_layout.h>

#include <QString>

// What `explain` and `check` print. The text is translated; the JSON is the same in every language.

namespace kerf {

QString explanationText(const CutPlan& plan);
std::string explanationJson(const CutPlan& plan);

QString checkText(const BuiltLayout& checked);
std::string checkJson(const BuiltLayout& checked);

/// "warning: ..." or "error: ...".
Message withSeverity(const Problem& problem);

} // namespace kerf
