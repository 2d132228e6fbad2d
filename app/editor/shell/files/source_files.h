#pragma once

#include <QCoreApplication>

#include <memory>
#include <string>

namespace kerf {

struct Context;
struct Level;

/// The source or library at this stored path, as it was last read. Null if it is missing.
std::shared_ptr<const Level> linkedLevel(const Level& level, const std::string& stored);

/// The files that a window's instances and its library come from.
class SourceFiles {
    Q_DECLARE_TR_FUNCTIONS(kerf::SourceFiles)

public:
    explicit SourceFiles(Context& context) : m_context(context) {}

    /// Asks for a level. Returns its absolute path, or nothing.
    QString choose(const QString& title) const;
    /// An absolute path as the level stores it.
    std::string stored(const QString& path) const;
    QString resolved(const std::string& stored) const;

    /// Raises the window that has it, or opens one. Null if that fails, which the user is told.
    Context* open(const std::string& stored) const;
    /// Asks for the file that every instance of this source is to use in its place.
    void relink(const std::string& stored) const;

private:
    Context& m_context;
};

} // namespace kerf
