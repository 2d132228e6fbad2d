#include "flags.h"

#include <kerf/base/error.h>

namespace kerf::cli {

Message helpOf(const Flag& flag)
{
    return flag.isRequired ? Message::tr("%1 Required.").arg(flag.help) : flag.help;
}

Flag required(Flag flag)
{
    flag.isRequired = true;
    return flag;
}

Flag switchFlag(std::string name, Message help, bool& isSet)
{
    return {std::move(name), "", std::move(help), [&isSet](const std::string& /*text*/) { isSet = true; }};
}

Flag levelArgument(std::string& path)
{
    return required(
        {"LEVEL", "FILE", Message::tr("The level to read."), [&path](const std::string& text) { path = text; }});
}

Flag outputFlag(std::string& path)
{
    return required({"-o,--output", "OUT", Message::tr("The file to write, or - for standard output."),
                     [&path](const std::string& text) {
                         if (text.empty())
                             throw Error(Message::tr("expected the name of a file"));
                         path = text;
                     }});
}

Flag forceFlag(Overwrite& overwrite)
{
    return {"--force", "", Message::tr("Replace the output file, whatever it holds."),
            [&overwrite](const std::string& /*text*/) { overwrite = Overwrite::Always; }};
}

Flag jsonFlag(bool& isSet)
{
    return switchFlag("--json", Message::tr("Print JSON instead of text."), isSet);
}

Flag bodyFlag(std::vector<std::string>& names)
{
    return {.name = "--body",
            .value = "NAME",
            .help = Message::tr("Only the body with this name or id, even if it is hidden or locked. May be repeated."),
            .take = [&names](const std::string& name) { names.push_back(name); },
            .mayRepeat = true};
}

} // namespace kerf::cli
