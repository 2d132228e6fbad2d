#pragma once

#include <kerf/base/limits.h>
#include <kerf/base/message.h>
#include <kerf/geometry/vec2.h>
#include <kerf/runtime/properties.h>

#include <optional>

namespace kerf {

/// One setting of an export. The command line's flag and the dialog's field are both made from it.
struct ExportOption {
    enum class Kind { Number, Choice, Flag, Line };
    struct Choice {
        std::string name;
        Message title;
    };

    std::string name; ///< The key in a target's options, and the flag without its dashes.
    Kind kind = Kind::Flag;
    Message label;
    Message help;
    std::vector<Choice> choices; ///< The default first.
    Range range;
    double standard = 0; ///< A number's default. Zero stands for the level's pixels per meter.

    /// From what a person typed. Throws an Error that says what was expected.
    Property parse(const std::string& text) const;

    /// Nothing if the options have no value for it. Throws an Error that names the option for a bad one.
    std::optional<Property> valueIn(const Properties& options) const;

    // As `valueIn`, with the default for no value.
    double numberIn(const Properties& options) const;
    std::string choiceIn(const Properties& options) const;
    bool flagIn(const Properties& options) const;
    std::optional<Segment> lineIn(const Properties& options) const;
};

} // namespace kerf
