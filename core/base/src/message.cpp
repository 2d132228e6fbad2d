#include <kerf/base/message.h>

#include <array>
#include <charconv>
#include <cmath>

namespace kerf {

Message Message::tr(const char* source)
{
    Message message = verbatim(source);
    message.m_isSource = true;
    return message;
}

Message Message::verbatim(std::string text)
{
    Message message;
    message.m_text = std::move(text);
    return message;
}

Message Message::arg(Message value) const
{
    Message message = *this;
    message.m_arguments.push_back(std::move(value));
    return message;
}

Message Message::arg(double value) const
{
    return arg(roundedText(value));
}

Message Message::at(const Message& place) const
{
    return place.isEmpty() ? *this : Message::tr("%1: %2").arg(place).arg(*this);
}

std::string Message::text(const Translator& translate) const
{
    if (!m_isSource)
        return m_text;
    const std::string pattern = translate ? translate(m_text) : m_text;
    std::string result;
    for (size_t i = 0; i < pattern.size(); ++i) {
        const auto argument = static_cast<size_t>(pattern[i + 1] - '1');
        if (pattern[i] == '%' && argument < m_arguments.size()) {
            result += m_arguments[argument].text(translate);
            ++i;
        } else {
            result += pattern[i];
        }
    }
    return result;
}

std::string exactText(double value)
{
    std::array<char, 48> digits{};
    // People expect 100000 and 0.0005 rather than the shorter 1e+05 and 5e-04.
    const bool isEveryday = value == 0 || (std::abs(value) >= 1e-6 && std::abs(value) < 1e15);
    const auto format = isEveryday ? std::chars_format::fixed : std::chars_format::scientific;
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value + 0.0, format).ptr};
}

std::string roundedText(double value, int digits)
{
    std::array<char, 48> text{};
    return {text.data(),
            std::to_chars(text.data(), text.data() + text.size(), value + 0.0, std::chars_format::general, digits).ptr};
}

} // namespace kerf
