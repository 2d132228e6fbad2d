#pragma once

#include <kerf/base/error.h>
#include <kerf/formats/overwrite.h>
#include <kerf/formats/typed_values.h>

namespace kerf::cli {

/// A flag that cannot be understood: exit status 2.
class UsageError : public Error {
public:
    using Error::Error;
};

struct Flag {
    std::string name;  ///< "--seed", "-o,--output", or a word in capitals for an argument without a flag.
    std::string value; ///< What stands for the value in the help. Empty for a switch.
    Message help;
    /// Gets each value in the order of the command line. An Error that it throws is bad usage.
    std::function<void(const std::string&)> take;
    bool isRequired = false;
    bool mayRepeat = false;
};

/// With a word on whether it is required.
Message helpOf(const Flag& flag);

Flag required(Flag flag);
Flag switchFlag(std::string name, Message help, bool& isSet);
Flag levelArgument(std::string& path);
Flag outputFlag(std::string& path);
Flag forceFlag(Overwrite& overwrite);
Flag jsonFlag(bool& isSet);
Flag bodyFlag(std::vector<std::string>& names);

} // namespace kerf::cli
