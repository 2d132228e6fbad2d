#include "man_page.h"

#include <kerf/formats/messages.h>

namespace kerf::cli {
namespace {

// The leading mark keeps a line that starts with a dot from being a request.
QString roffOf(QString text)
{
    return "\\&" + text.replace('\\', "\\e").replace('-', "\\-");
}

QString roffOf(const Message& message)
{
    return roffOf(translated(message));
}

QString spellingOf(const Flag& flag)
{
    const QString name = QString::fromStdString(flag.name).replace(",", ", ");
    if (!name.startsWith('-'))
        return "\\fI" + roffOf(name) + "\\fR";
    const QString value = flag.value.empty() ? "" : " \\fI" + roffOf(QString::fromStdString(flag.value)) + "\\fR";
    return "\\fB" + roffOf(name) + "\\fR" + value;
}

// The verb with what it cannot do without.
QString synopsisOf(Verb& verb)
{
    QString line = "\\fBkerf\\-cli " + QString::fromStdString(verb.name()) + "\\fR";
    for (Flag flag : verb.flags()) {
        flag.name = flag.name.substr(0, flag.name.find(','));
        if (flag.isRequired)
            line += ' ' + spellingOf(flag);
    }
    return line + R"( [\fIOPTIONS\fR])";
}

} // namespace

std::string manPage(const std::vector<std::unique_ptr<Verb>>& verbs)
{
    QStringList lines{QString(R"(.TH KERF\-CLI 1 "" "Kerf %1")").arg(KERF_VERSION), ".SH NAME",
                      "kerf\\-cli \\- " + roffOf(programSummary()), ".SH SYNOPSIS", ".nf"};
    for (const auto& verb : verbs)
        lines << synopsisOf(*verb);
    lines << ".fi"
          << ".SH VERBS";
    for (const auto& verb : verbs) {
        lines << ".SS " + QString::fromStdString(verb->name()) << roffOf(verb->summary());
        for (const Flag& flag : verb->flags())
            lines << ".TP" << spellingOf(flag) << roffOf(helpOf(flag));
    }
    lines << ".SH EXIT STATUS" << roffOf(exitStatuses()) << ".SH EXAMPLES"
          << ".nf";
    for (const auto& verb : verbs)
        lines << roffOf(QString::fromStdString(exampleOf(*verb)));
    lines << ".fi"
          << ".SH SEE ALSO" << roffOf(whereToReadOn());
    return (lines.join('\n') + '\n').toStdString();
}

} // namespace kerf::cli
