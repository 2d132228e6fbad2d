#pragma once

#include "driver.h"
#include "knife_tool.h"

#include <QSlider>

namespace kerf::test {

inline void openInspector(Driver& editor)
{
    editor.trigger("panel.inspector");
    QCoreApplication::processEvents();
}

/// Waits until the panel has caught up with the knife.
inline void awaitInspector(Driver& editor)
{
    QTRY_VERIFY(!static_cast<KnifeTool*>(editor.tool("knife"))->isPlanning());
    QTRY_VERIFY(
        std::ranges::none_of(editor.find("inspector").findChildren<QTimer*>("inspector.refresh"), &QTimer::isActive));
    QCoreApplication::processEvents();
}

/// Counted from 1, as the panel does.
inline void goToStep(Driver& editor, int step)
{
    awaitInspector(editor);
    editor.find<QSlider>("inspector.slider").setValue(step - 1);
}

} // namespace kerf::test
