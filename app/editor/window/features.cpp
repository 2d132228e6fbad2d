#include "window/features.h"

// Each feature is a `void addSomething(Context&)` in a file of its own, and needs no header.
#define KERF_FEATURE(add)                                                                                              \
    void add(Context&);                                                                                                \
    (add)(context)

namespace kerf {

void addFeatures(Context& context)
{
    KERF_FEATURE(addFileCommands);
    KERF_FEATURE(addRecentFiles);
    KERF_FEATURE(addFileDrops);
    KERF_FEATURE(addAutosave);
    KERF_FEATURE(addDiskWatch);
    KERF_FEATURE(addAppearanceCommands);
    KERF_FEATURE(addHelpCommands);
    KERF_FEATURE(addImportCommands);
    KERF_FEATURE(addExportCommands);
    KERF_FEATURE(addUndoCommands);
    KERF_FEATURE(addViewCommands);
    KERF_FEATURE(addClipboard);
    KERF_FEATURE(addEditCommands);
    KERF_FEATURE(addRepeatCommand);
    KERF_FEATURE(addArrangeCommands);
    KERF_FEATURE(addShapeCommands);
    KERF_FEATURE(addSnapping);
    KERF_FEATURE(addSelectTool);
    KERF_FEATURE(addVertexTool);
    KERF_FEATURE(addSpanTools);
    KERF_FEATURE(addPathTools);

    // Tools
    KERF_FEATURE(addKnife);
    KERF_FEATURE(addBreakables);
    KERF_FEATURE(addJoints);
    KERF_FEATURE(addJointHandles);
    KERF_FEATURE(addMarkers);
    KERF_FEATURE(addInstances);
    KERF_FEATURE(addInstanceCommands);
    KERF_FEATURE(addLinkWatch);
    KERF_FEATURE(addTextureCommands);
    KERF_FEATURE(addTextureTool);

    // What the canvas shows
    KERF_FEATURE(addTextures);
    KERF_FEATURE(addFixtureView);

    // Panels
    KERF_FEATURE(addOutliner);
    KERF_FEATURE(addHistory);
    KERF_FEATURE(addPropertiesPanel);
    KERF_FEATURE(addMaterialsPanel);
    KERF_FEATURE(addPolygonCheck);
    KERF_FEATURE(addInspector);
    KERF_FEATURE(addStatusReadout);
    KERF_FEATURE(addProblemsPanel);
    KERF_FEATURE(addMissingImages);

    KERF_FEATURE(addPlayTest);
}

} // namespace kerf
