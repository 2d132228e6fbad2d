#pragma once

#include <QJsonObject>
#include <QTemporaryDir>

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

private:
    QTemporaryDir m_folder;
};

} // namespace kerf::test
