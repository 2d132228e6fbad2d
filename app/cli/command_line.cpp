#include "command_line.h"

#include "console.h"
#include "man_page.h"

#include <kerf/base/error.h>
#include <kerf/formats/messages.h>

#include <CLI/CLI.hpp>

namespace kerf::cli {
namespace {

std::string shown(const Message& message)
{
    return translated(message).toStdString();
}

std::string longName(const Flag& flag)
{
    return flag.name.substr(flag.name.find(',') + 1);
}

// A verb's flags, as CLI11 knows them. CLI11 only splits the command line: the values are read here, in its order.
class BoundVerb {
public:
    BoundVerb(CLI::App& app, Verb& verb)
        : m_verb(&verb), m_command(app.add_subcommand(verb.name(), shown(verb.summary())))
    {
        m_command->allow_extras();
        m_command->footer(shown(Message::tr("Example: %1").arg(exampleOf(verb))) + '\n' + shown(exitStatuses()));
        m_command->get_help_ptr()->group(app.get_help_ptr()->get_group());
        for (Flag& flag : verb.flags()) {
            std::string help = shown(helpOf(flag));
            CLI::Option* option =
                flag.value.empty()
                    ? m_command->add_flag(flag.name)->disable_flag_override()->description(std::move(help))
                    : m_command->add_option(flag.name, CLI::callback_t(), std::move(help))->type_name(flag.value);
            option->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
            m_flags.emplace_back(option, std::move(flag));
        }
    }

    bool wasNamed() const { return m_command->parsed(); }

    Verb* take() const
    {
        if (const std::vector<std::string> extras = m_command->remaining(); !extras.empty() && extras.back() != "--")
            throw UsageError(Message::tr("%1 does not take \"%2\"").arg(m_verb->name()).arg(extras.front()));
        std::map<const CLI::Option*, size_t> taken;
        for (const CLI::Option* option : m_command->parse_order()) {
            const auto bound = std::ranges::find(m_flags, option, &BoundFlag::first);
            if (bound != m_flags.end())
                takeValue(bound->second, *option, taken[option]++);
        }
        for (const auto& [option, flag] : m_flags) {
            if (flag.isRequired && option->count() == 0)
                throw UsageError(Message::tr("%1 is required").arg(flag.name.starts_with("-o,") ? "-o" : flag.name));
        }
        return m_verb;
    }

private:
    using BoundFlag = std::pair<const CLI::Option*, Flag>;

    static void takeValue(const Flag& flag, const CLI::Option& option, size_t index)
    {
        if (index > 0 && !flag.mayRepeat && !flag.value.empty())
            throw UsageError(Message::tr("%1 may be given only once").arg(longName(flag)));
        try {
            flag.take(index < option.results().size() ? option.results()[index] : "");
        } catch (const Error& error) {
            throw UsageError(error.message().at(longName(flag)));
        }
    }

    Verb* m_verb;
    CLI::App* m_command;
    std::vector<BoundFlag> m_flags;
};

} // namespace

Verb* parseCommandLine(std::vector<std::string> arguments, const std::vector<std::unique_ptr<Verb>>& verbs)
{
    CLI::App app(shown(programSummary()), "kerf-cli");
    app.allow_windows_style_options(false);
    app.option_defaults()->group(shown(Message::tr("Options")));
    app.group(shown(Message::tr("Verbs")));
    app.set_help_flag("-h,--help", shown(Message::tr("Print this help.")));
    app.set_version_flag("--version", "kerf-cli " KERF_VERSION, shown(Message::tr("Print the version.")));
    const CLI::Option* man =
        app.add_flag("--man")->description(shown(Message::tr("Print the help of all verbs as a man page.")));
    app.footer(shown(exitStatuses()) + '\n' + shown(whereToReadOn()));
    app.get_formatter()->label("Usage", shown(Message::tr("Usage")));
    app.get_formatter()->label("SUBCOMMAND", shown(Message::tr("VERB")));
    app.get_formatter()->label("OPTIONS", shown(Message::tr("OPTIONS")));
    app.get_formatter()->label("Positionals", shown(Message::tr("Arguments")));
    app.require_subcommand(0, 1)->allow_extras();
    std::vector<BoundVerb> bound;
    bound.reserve(verbs.size());
    std::string names;
    for (const auto& verb : verbs) {
        bound.emplace_back(app, *verb);
        names += (names.empty() ? "" : ", ") + verb->name();
    }

    std::ranges::reverse(arguments);
    try {
        app.parse(arguments);
    } catch (const CLI::CallForHelp&) {
        print(app.help());
        return nullptr;
    } catch (const CLI::CallForVersion& version) {
        print(version.what() + std::string("\n"));
        return nullptr;
    } catch (const CLI::ParseError& error) {
        throw UsageError(Message::verbatim(error.what()));
    }
    if (man->count() > 0) {
        print(manPage(verbs));
        return nullptr;
    }
    if (const std::vector<std::string> extras = app.remaining(); !extras.empty())
        throw UsageError(Message::tr("\"%1\" is not a verb; the verbs are %2").arg(extras.front()).arg(names));
    const auto named = std::ranges::find_if(bound, &BoundVerb::wasNamed);
    if (named == bound.end())
        throw UsageError(Message::tr("name a verb: %1").arg(names));
    return named->take();
}

} // namespace kerf::cli
