#pragma once

#include <QCoreApplication>

#include <string>

namespace kerf {

struct Context;

/// The files that a window's instances come from.
class SourceFiles {
    Q_DECLARE_TR_FUNCTIONS(kerf::SourceFiles)

public:
    explicit SourceFiles(Context& context) : m_context(context) {}

    /// Asks for a level. Returns its absolute path, or nothing.
    QString choose(const QString& title) const;
    /// As `choose`, for a file that is to be written.
    QString chooseNew(const QString& title, const QString& name) const;
    /// An absolute path as the level stores it.
    std::string stored(const QString& path) const;
    QString resolved(const std::string& stored) const;

    /// Raises the window that has it, or opens one.
    void open(const std::string& stored) const;
    /// Asks for the file that every instance of this source is to use in its place.
    void relink(const std::string& stored) const;

private:
    Context& m_context;
};

} // namespace kerf
