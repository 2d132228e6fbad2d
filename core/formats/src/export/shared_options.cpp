#include "export/shared_options.h"

namespace kerf {

ExportOption pixelsOption()
{
    return {.name = "ppm",
            .kind = ExportOption::Kind::Number,
            .label = Message::tr("Pixels per meter"),
            .help = Message::tr("Pixels per meter, instead of the level's own."),
            .range = limits::pixelsPerMeter};
}

ExportOption profileOption()
{
    return {"profile",
            ExportOption::Kind::Choice,
            Message::tr("Engine"),
            Message::tr("The engine that must accept the fixtures. Old ones need vertices 0.055 m apart."),
            {{"current", Message::tr("Any current Box2D")},
             {"box2d-2.3", Message::tr("Box2D 2.3.0, 2.3.1 or old libGDX")}}};
}

ExportOption breakablesOption()
{
    return {"breakables",
            ExportOption::Kind::Choice,
            Message::tr("Breakable bodies"),
            Message::tr("Write each breakable body whole, or as a loose body for each piece."),
            {{"whole", Message::tr("Whole bodies")}, {"loose", Message::tr("Loose pieces")}}};
}

ExportOption lineOption()
{
    return {"line", ExportOption::Kind::Line, Message::tr("Cut line"),
            Message::tr("Show the groups and the order that this cut would give.")};
}

ExportOption orderOption()
{
    return {"order", ExportOption::Kind::Flag, Message::tr("Number the vertices"),
            Message::tr("Show the counter-clockwise order of every piece.")};
}

ExportOption transparentOption()
{
    return {"transparent", ExportOption::Kind::Flag, Message::tr("Transparent background"),
            Message::tr("Leave the background unpainted.")};
}

ExportOption maxSizeOption()
{
    return {.name = "max-size",
            .kind = ExportOption::Kind::Number,
            .label = Message::tr("Longest side"),
            .help = Message::tr("The most pixels on a side of the image. The default is 4096."),
            .range = {64, 8192},
            .standard = 4096};
}

} // namespace kerf
