#include "feature_list.h"

#include "breakable.h"
#include "classes.h"
#include "display.h"
#include "draw.h"
#include "edit.h"
#include "export.h"
#include "file_menu.h"
#include "files/autosave.h"
#include "help.h"
#include "import.h"
#include "inspector.h"
#include "instances.h"
#include "joints.h"
#include "knife.h"
#include "markers.h"
#include "materials.h"
#include "outliner.h"
#include "palette.h"
#include "play.h"
#include "polygon_check.h"
#include "problems.h"
#include "properties.h"
#include "ropes.h"
#include "select.h"
#include "shell.h"
#include "snap.h"
#include "stress.h"
#include "textures.h"

namespace kerf {

// Within a group, menus and tabs are in this order. A feature gets another's commands only as arguments.
void addFeatures(Context& context)
{
    addFileCommands(context);
    addRecentFiles(context);
    addFileDrops(context);
    addImageDrops(context);
    new Autosave(context);
    addDiskWatch(context);
    addAppearanceCommands(context);
    addHelpCommands(context);
    addImportCommands(context);
    addImportAgain(context);
    addExportCommands(context);
    const QList<QAction*> history = addUndoCommands(context);
    addViewCommands(context);
    addClipboard(context);
    const QList<QAction*> objectCommands = addEditCommands(context);
    const QList<QAction*> groupCommands = addGroupCommands(context);
    addRepeatCommand(context);
    const QList<QAction*> turns = addArrangeCommands(context);
    const auto [combinations, flipChain] = addShapeCommands(context);

    // Tools
    const SelectActions selectActions{
        history, turns, combinations, flipChain, addSnapping(context), addInPlaceEditing(context)};
    addSelectTool(context, selectActions);
    addVertexTool(context, selectActions);
    addVelocityArrows(context);
    addSpanTools(context);
    addPathTools(context, flipChain);
    addFreehandTool(context);
    addCarveTool(context);
    KnifeTool& knife = addKnife(context);
    addBreakables(context);
    addJoints(context);
    addJointHandles(context);
    addRopes(context);
    addMarkers(context);
    addAreaTools(context);
    addInstances(context);
    addInstanceCommands(context);
    addLinkWatch(context);
    QAction* textureTool = addTextureTool(context, addTextureCommands(context));

    // What the canvas shows
    addTextures(context);
    addAreaBadges(context);
    addFixtureView(context);
    QAction* showStress = addStressView(context);

    // Panels
    addOutliner(context, objectCommands + groupCommands);
    addPalette(context);
    addHistory(context);
    addPropertiesPanel(context, textureTool);
    addMaterialsPanel(context);
    addClassesPanel(context);
    addInspector(context, knife.pendingCut(), addPolygonCheck(context));
    addStatusReadout(context);
    addProblemsPanel(context);
    addMissingImages(context);

    addPlayTest(context, showStress, history);
    addManual(context);
    addCanvasFocus(context);
    context.tools.activate(knife);
}

} // namespace kerf
