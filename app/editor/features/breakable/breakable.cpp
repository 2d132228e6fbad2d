#include "breakable.h"

#include "breakable_panel.h"
#include "impact_preview.h"
#include "piece_commands.h"
#include "piece_view.h"
#include "pieces_tool.h"
#include "region_tool.h"
#include "shatter_tool.h"
#include "shell.h"

namespace kerf {

void addBreakables(Context& context)
{
    auto* selection = new PieceSelection(context.document, &context.owner);
    auto* view = new PieceView(context, *selection);
    const std::vector<PieceCommand> commands = addPieceCommands(context, *selection);

    QAction* showBonds =
        context.actions.addToggle({.id = "view.bonds",
                                   .text = PiecesTool::tr("Show &Bonds"),
                                   .menu = Menu::View,
                                   .group = 20,
                                   .tip = PiecesTool::tr("Draw what holds the selected body's pieces together.")},
                                  false, [view](bool shows) { view->setShowsBonds(shows); });
    showBonds->setIconText(PiecesTool::tr("Bonds"));
    QAction* loose = context.actions.addToggle(
        {.id = "shatter.loose",
         .text = ShatterTool::tr("Shatter into Loose Bodies"),
         .menu = Menu::Tools,
         .group = 70,
         .tip = ShatterTool::tr("Make a plain body of each piece, instead of one body that breaks.")},
        false, [](bool) {});
    loose->setIconText(ShatterTool::tr("Loose"));

    context.tools.add({.id = "shatter",
                       .text = ShatterTool::tr("S&hatter"),
                       .group = 20,
                       .icon = "shatter",
                       .keys = {{"B"}},
                       .tip = ShatterTool::tr("Make bodies breakable with a fracture pattern.")},
                      std::make_unique<ShatterTool>(context, *selection, loose));
    context.tools.add({.id = "pieces",
                       .text = PiecesTool::tr("P&ieces"),
                       .group = 20,
                       .icon = "pieces",
                       .keys = {{"Shift+B"}},
                       .tip = PiecesTool::tr("Pick the pieces and bonds of a breakable body, and drag its steps.")},
                      std::make_unique<PiecesTool>(context, *selection, commands));
    addRegions(context, *selection);
    new ImpactPreview(context, *selection);
    context.docks.add({.id = "breakable", .title = BreakablePanel::tr("Breakable"), .place = DockPlace::RightBottom},
                      new BreakablePanel(context, *selection, showBonds));

    // Other tools know nothing of picked pieces or the explosion. The shatter tool takes the picks along.
    QObject::connect(&context.tools, &Tools::activeChanged, selection, [&context, selection] {
        if (context.tools.isChosen<PiecesTool>() || context.tools.isTakenOver())
            return;
        selection->setExplosion(0);
        if (!context.tools.isChosen<ShatterTool>())
            selection->pick({});
    });
}

} // namespace kerf
