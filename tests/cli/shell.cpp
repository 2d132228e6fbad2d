#include "cli/shell.h"

#include <kerf/formats/files.h>

#include <QCoreApplication>
#include <QJsonDocument>
#include <QProcess>

namespace kerf::test {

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

Run Shell::run(const QString& command, const QString& locale) const
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LC_ALL", locale);
    for (const char* variable : {"LANGUAGE", "DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(variable);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(m_folder.path());
    process.start(QCoreApplication::applicationDirPath() + "/../bin/kerf-cli", QProcess::splitCommand(command));
    const bool ended = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace kerf::test
