#pragma once

#include <QJsonObject>
#include <QTemporaryDir>

class QProcess;

namespace kerf::test {

struct Run {
    int status = -1;
    QByteArray out;
    QString err;

    QJsonObject json() const;
};

/// A scratch folder in which kerf-cli runs, as from a build script.
class Shell {
public:
    QString path(const QString& name) const { return m_folder.filePath(name); }
    /// Makes the folders on the way.
    void write(const QString& name, const QByteArray& content) const;
    /// Wraps the JSON of the bodies, and of any further keys, in a level.
    void writeLevel(const QString& name, const QByteArray& bodies, const QByteArray& moreKeys = {}) const;
    QByteArray read(const QString& name) const;
    /// `command` is split at spaces outside double quotes.
    Run run(const QString& command, const QString& locale = "C.UTF-8") const;
    /// Runs it from `sh`, after commands such as `ulimit`.
    Run runUnder(const QString& shellCommands, const QString& command) const;
    /// As `run`, without waiting.
    void start(QProcess& process, const QString& command) const;

private:
    void prepare(QProcess& process, const QString& locale = "C.UTF-8") const;

    QTemporaryDir m_folder;
};

/// The test fails, with kerf-cli's message, if kerf-cli does.
Run runKerf(const Shell& shell, const QString& command);

} // namespace kerf::test
