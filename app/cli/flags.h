#pragma once

#include <kerf/geometry/vec2.h>
#include <kerf/runtime/detail/limits.h>
#include <kerf/runtime/detail/message.h>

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

Flag required(Flag flag);
Flag switchFlag(std::string name, Message help, bool& isSet);
Flag levelArgument(std::string& path);
Flag outputFlag(std::string& path);
Flag jsonFlag(bool& isSet);

// Each reads a flag's value whatever the locale, and throws an Error that says what was expected.
double parseNumber(const std::string& text, Range range);
long long parseInteger(const std::string& text, Range range);
/// From "X1,Y1,X2,Y2,...", with as many points as `count` allows. `form` shows the user what is expected.
std::vector<Vec2> parsePoints(const std::string& text, Range count, const std::string& form);
std::vector<Vec2> parseLine(const std::string& text);

} // namespace kerf::cli
