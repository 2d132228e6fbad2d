#pragma once

#include "flags.h"

#include <memory>

namespace kerf::cli {

/// One thing that kerf-cli does. Its flags fill in its members, and then it runs.
class Verb {
public:
    virtual ~Verb() = default;

    virtual std::string name() const = 0;
    virtual Message summary() const = 0;
    virtual std::vector<Flag> flags() = 0;
    /// Throws an Error for bad input, and a UsageError for flags that do not go together.
    virtual void run() = 0;
};

/// In the order of the help.
std::vector<std::unique_ptr<Verb>> allVerbs();

} // namespace kerf::cli
