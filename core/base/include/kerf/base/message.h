#pragma once

#include <concepts>
#include <functional>
#include <string>
#include <vector>

// Tells lupdate that a class has a tr() of its own.
#define KERF_TRANSLATABLE(context)

namespace kerf {

/// Text for the user, from code that knows no Qt. It stays apart from its arguments until it is shown, so that the
/// editor can translate it and a name that holds "%1" stays a name.
class Message {
    KERF_TRANSLATABLE(Message)

public:
    using Translator = std::function<std::string(const std::string&)>;

    Message() = default;
    /// `source` is English, with %1 to %9 for the arguments.
    static Message tr(const char* source);
    /// Text that is shown as it is.
    static Message verbatim(std::string text);

    Message arg(Message value) const;
    Message arg(std::string value) const { return arg(verbatim(std::move(value))); }
    /// With up to six significant digits.
    Message arg(double value) const;
    Message arg(std::integral auto value) const { return arg(std::to_string(value)); }
    /// "place: message", or the message itself if `place` is empty.
    Message at(const Message& place) const;
    Message at(std::string place) const { return at(verbatim(std::move(place))); }

    bool isEmpty() const { return m_text.empty(); }
    std::string text(const Translator& translate = {}) const;
    bool operator==(const Message&) const = default;

private:
    std::string m_text;
    bool m_isSource = false;
    std::vector<Message> m_arguments;
};

/// The fewest digits that read back as the same double, whatever the locale. Never "-0".
std::string exactText(double value);

/// Up to `digits` significant digits, whatever the locale. Never "-0".
std::string roundedText(double value, int digits = 6);

} // namespace kerf
