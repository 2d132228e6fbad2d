#include "command_line.h"
#include "console.h"

#include <kerf/base/error.h>
#include <kerf/formats/messages.h>
#include <kerf/formats/overwrite.h>

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

using namespace kerf;
using namespace kerf::cli;

namespace {

enum class ExitStatus { Done = 0, BadInput = 1, BadUsage = 2 };

ExitStatus runCommand(const QStringList& words)
{
    std::vector<std::string> arguments;
    for (const QString& word : words)
        arguments.push_back(word.toStdString());
    try {
        const auto verbs = allVerbs();
        if (Verb* verb = parseCommandLine(std::move(arguments), verbs))
            verb->run();
        return ExitStatus::Done;
    } catch (const UsageError& error) {
        printMessage(Message::tr("%1 (see --help)").arg(error.message()));
        return ExitStatus::BadUsage;
    } catch (const OverwriteRefused& refusal) {
        printMessage(Message::tr("%1; choose another name, or give --force to replace it").arg(refusal.message()));
    } catch (const Error& error) {
        printMessage(error.message());
    } catch (const std::bad_alloc&) {
        printMessage(Message::tr("out of memory"));
    }
    return ExitStatus::BadInput;
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    [[maybe_unused]] const Utf8Console console;
    QTranslator translator;
    const auto load = [&](const QString& folder) { return translator.load(QLocale(), "kerf", "_", folder); };
    if (std::ranges::any_of(translationFolders(), load))
        QCoreApplication::installTranslator(&translator);
    // On Windows Qt takes these from the wide command line, whereas `argv` has lost what the code page lacks.
    return static_cast<int>(runCommand(QCoreApplication::arguments().mid(1)));
}
