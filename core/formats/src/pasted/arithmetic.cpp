#include "pasted/tokens.h"

#include <cmath>

namespace kerf::pasted {
namespace {

bool namesFloatType(const Token& token)
{
    return token.isWord() && (token.text == "float" || token.text == "float32" || token.text == "double");
}

class Arithmetic {
public:
    Arithmetic(Tokens tokens, const Constants& constants) : m_all(tokens), m_rest(tokens), m_constants(constants) {}

    std::optional<Value> result()
    {
        const Value value = sum();
        if (!m_isSound || !m_rest.empty())
            return std::nullopt;
        if (!std::isfinite(value.number))
            fail(m_all.front().line, Message::tr("\"%1\" is not a number that Kerf can read").arg(spelled(m_all)));
        if (m_dropsRemainder) {
            fail(m_all.front().line,
                 Message::tr("\"%1\" divides whole numbers, so C drops the remainder and JavaScript keeps it; write "
                             "one of them with a decimal point")
                     .arg(spelled(m_all)));
        }
        return value;
    }

private:
    const Token& take()
    {
        const Token& token = m_rest.front();
        m_rest = m_rest.subspan(1);
        return token;
    }

    Value sum()
    {
        Value total = product();
        while (!m_rest.empty() && m_rest.front().isSign()) {
            const double sign = take().is("-") ? -1 : 1;
            const Value term = product();
            total = {total.number + sign * term.number, total.isInteger && term.isInteger};
        }
        return total;
    }

    Value product()
    {
        Value total = factor();
        while (!m_rest.empty() && (m_rest.front().is("*") || m_rest.front().is("/"))) {
            const bool divides = take().is("/");
            const Value other = factor();
            total = {divides ? total.number / other.number : total.number * other.number,
                     total.isInteger && other.isInteger};
            m_dropsRemainder = m_dropsRemainder || (total.isInteger && total.number != std::trunc(total.number));
        }
        return total;
    }

    Value factor()
    {
        double sign = 1;
        bool isCast = false;
        while (!m_rest.empty()) {
            const Token& token = take();
            if (token.isSign()) {
                sign *= token.is("-") ? -1 : 1;
            } else if (namesFloatType(token) || (token.inner.size() == 1 && namesFloatType(token.inner.front()))) {
                isCast = true;
            } else if (const std::optional<Value> value = operand(token)) {
                return {sign * value->number, value->isInteger && !isCast};
            } else {
                break;
            }
        }
        m_isSound = false;
        return {};
    }

    std::optional<Value> operand(const Token& token) const
    {
        if (token.isNumber())
            return Value{token.value,
                         std::all_of(token.text.begin(), token.text.end(), [](QChar c) { return c.isDigit(); })};
        if (token.isGroup())
            return token.text == "(" ? evaluate(token.inner, m_constants) : std::nullopt;
        const auto found = m_constants.find(token.text);
        return found == m_constants.end() ? std::nullopt : std::optional(found->second);
    }

    Tokens m_all;
    Tokens m_rest;
    const Constants& m_constants;
    bool m_isSound = true;
    bool m_dropsRemainder = false;
};

} // namespace

std::optional<Value> evaluate(Tokens tokens, const Constants& constants)
{
    return Arithmetic(tokens, constants).result();
}

} // namespace kerf::pasted
