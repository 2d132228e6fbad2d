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
    /// What follows the verb's name in a typical call.
    virtual std::string example() const = 0;
    virtual std::vector<Flag> flags() = 0;
    /// Throws an Error for bad input, and a UsageError for flags that do not go together.
    virtual void run() = 0;
};

std::unique_ptr<Verb> cutVerb();
std::unique_ptr<Verb> explainVerb();
std::unique_ptr<Verb> shatterVerb();
std::unique_ptr<Verb> importVerb();
std::unique_ptr<Verb> reimportVerb();
std::unique_ptr<Verb> exportVerb();
std::unique_ptr<Verb> checkVerb();
std::unique_ptr<Verb> simulateVerb();
std::unique_ptr<Verb> mergeVerb();

/// What the help says before and after the verbs.
Message programSummary();
Message exitStatuses();
Message whereToReadOn();

/// The whole line of the verb's example.
std::string exampleOf(const Verb& verb);

/// In the order of the help.
std::vector<std::unique_ptr<Verb>> allVerbs();

} // namespace kerf::cli
