#pragma once

class QObject;

namespace kerf {

/// Qt answers a message box on the bare letter of a button, which may have been meant as a tool's key. While `owner`
/// lives, only Alt with that letter does, and arrow keys do not move the focus off the safe answer. This also holds
/// for the questions of Qt's own file dialogs.
void ignoreStrayKeysInQuestions(QObject& owner);

} // namespace kerf
