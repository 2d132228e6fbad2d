#include "cli/shell.h"

#include <kerf/formats/files.h>

#include <QCoreApplication>
#include <QDir>
#include <QJsonDocument>
#include <QProcess>
#include <QTest>

namespace kerf::test {
namespace {

QString kerfCli()
{
    return QCoreApplication::applicationDirPath() + "/../bin/kerf-cli";
}

Run outcomeOf(QProcess& process)
{
    const bool ended = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace

QJsonObject Run::json() const
{
    return QJsonDocument::fromJson(out).object();
}

void Shell::write(const QString& name, const QByteArray& content) const
{
    QDir().mkpath(folderOf(path(name)));
    writeFile(path(name), content);
}

void Shell::writeLevel(const QString& name, const QByteArray& bodies, const QByteArray& moreKeys) const
{
    write(name, R"({"format": "kerf-level", "version": 1, "bodies": [)" + bodies + "]" +
                    (moreKeys.isEmpty() ? "" : ", ") + moreKeys + "}");
}

QByteArray Shell::read(const QString& name) const
{
    return readFile(path(name));
}

void Shell::prepare(QProcess& process, const QString& locale) const
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LC_ALL", locale);
    for (const char* variable : {"LANGUAGE", "DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(variable);
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(m_folder.path());
}

void Shell::start(QProcess& process, const QString& command) const
{
    prepare(process);
    process.start(kerfCli(), QProcess::splitCommand(command));
}

Run Shell::run(const QString& command, const QString& locale) const
{
    QProcess process;
    prepare(process, locale);
    process.start(kerfCli(), QProcess::splitCommand(command));
    return outcomeOf(process);
}

Run Shell::runUnder(const QString& shellCommands, const QString& command) const
{
    QProcess process;
    prepare(process);
    process.start("sh", QStringList{"-c", shellCommands + " && exec \"$@\"", "sh", kerfCli()} +
                            QProcess::splitCommand(command));
    return outcomeOf(process);
}

Run runKerf(const Shell& shell, const QString& command)
{
    Run run = shell.run(command);
    if (run.status != 0)
        QTest::qFail(qPrintable(command + ": " + run.err), __FILE__, __LINE__);
    return run;
}

} // namespace kerf::test
