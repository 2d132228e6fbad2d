#include "draw.h"
#include "shell.h"
#include "tools/brush_tool.h"

#include <kerf/level/edit/combine.h>

namespace kerf {
namespace {

class CarveTool : public BrushTool {
    Q_DECLARE_TR_FUNCTIONS(kerf::CarveTool)

public:
    explicit CarveTool(Context& context) : BrushTool(context, "carve")
    {
        setHint(tr("Click or drag to dig into bodies. Shift+drag takes a rectangle; [ and ] size the brush."));
    }

protected:
    QColor brushColor() const override { return context().theme.colors().accent; }

    Effect effect() const override
    {
        return {tr("Carve"), [&ids = context().document.ids()](
                                 Level& level, const std::vector<Id>& objects, const std::vector<Polygon>& area,
                                 const Progress& progress) { carveBodies(level, objects, area, ids, progress); }};
    }
};

} // namespace

void addCarveTool(Context& context)
{
    context.tools.add({.id = "carve",
                       .text = CarveTool::tr("Carve"),
                       .group = 30,
                       .icon = "carve",
                       .keys = {{"G"}},
                       .tip = CarveTool::tr("Dig craters, caves and tunnels with a brush.")},
                      std::make_unique<CarveTool>(context));
}

} // namespace kerf
