#include "knife.h"

#include "shell.h"

namespace kerf {

KnifeTool& addKnife(Context& context)
{
    const auto addSwitch = [&](const QString& id, const QString& text, const QString& tip) {
        return context.actions.addToggle({.id = id,
                                          .text = text,
                                          .menu = Menu::Tools,
                                          .group = 70,
                                          .submenu = KnifeTool::tr("Knife &Options"),
                                          .tip = tip},
                                         false, [](bool) {});
    };
    const KnifeSwitches switches{
        addSwitch("knife.extend", KnifeTool::tr("Extend line"),
                  KnifeTool::tr("Carry the line on through everything, in both directions.")),
        addSwitch("knife.onlySelection", KnifeTool::tr("Only selection"),
                  KnifeTool::tr("Leave the bodies that are not selected whole.")),
        addSwitch("knife.keepBreakable", KnifeTool::tr("Keep as breakable"),
                  KnifeTool::tr("Keep the pieces together as one body, which breaks along the cut in the game.")),
        addSwitch("knife.cutOnRelease", KnifeTool::tr("Cut on release"),
                  KnifeTool::tr("Cut as soon as the line is drawn, without waiting for Enter."))};
    auto owned = std::make_unique<KnifeTool>(context, switches);
    KnifeTool& knife = *owned;
    context.tools.add({.id = "knife",
                       .text = KnifeTool::tr("&Knife"),
                       .group = 20,
                       .icon = "knife",
                       .keys = {{"K"}},
                       .tip = KnifeTool::tr("Cut bodies along a straight or bent line.")},
                      std::move(owned));
    return knife;
}

} // namespace kerf
