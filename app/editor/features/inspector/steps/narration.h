#pragma once

#include <QString>

namespace kerf {

class Subject;
struct Stage;

struct Narration {
    QString title;
    QString sentence; ///< With the stage's real numbers.
};

Narration narrate(const Subject& subject, const Stage& stage);

} // namespace kerf
