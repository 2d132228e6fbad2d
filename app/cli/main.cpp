#include "command_line.h"
#include "console.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

using namespace kerf;
using namespace kerf::cli;

namespace {

ExitStatus runCommand(const QStringList& words)
{
    std::vector<std::string> arguments;
    for (const QString& word : words)
        arguments.push_back(word.toStdString());
    try {
        const auto verbs = allVerbs();
        Verb* verb = parseCommandLine(std::move(arguments), verbs);
        return verb ? verb->run() : ExitStatus::Done;
    } catch (const UsageError& error) {
        tell(Message::tr("%1 (see --help)").arg(error.message()));
        return ExitStatus::BadUsage;
    } catch (const Error& error) {
        tell(error.message());
    } catch (const std::bad_alloc&) {
        tell(Message::tr("out of memory"));
    }
    return ExitStatus::BadInput;
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QTranslator translator;
    if (translator.load(QLocale(), "kerf", "_", ":/translations"))
        QCoreApplication::installTranslator(&translator);
    return static_cast<int>(runCommand(QCoreApplication::arguments().mid(1)));
}
