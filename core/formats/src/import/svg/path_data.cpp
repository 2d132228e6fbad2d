#include "import/common/scanner.h"
#include "import/svg/pen.h"

#include <array>
#include <numbers>

namespace kerf {
namespace {

constexpr std::string_view commandLetters = "MLHVCSQTAZmlhvcsqtaz";
constexpr std::array<size_t, 10> valueCounts{2, 2, 1, 1, 6, 4, 4, 2, 7, 0};

class PathReader {
public:
    PathReader(std::string_view data, Pen& pen) : m_scanner(data), m_pen(pen) {}

    // Gives the length of what could not be read.
    size_t drawAll()
    {
        while (!m_scanner.atEnd()) {
            const size_t left = m_scanner.rest().size();
            if (!readCommand() || !readValues())
                return left;
            draw();
        }
        return 0;
    }

private:
    // Without a new letter the last command repeats, and a move goes on as lines.
    bool readCommand()
    {
        const size_t letter = commandLetters.find(m_scanner.rest().front());
        m_previous = m_command;
        if (letter == std::string_view::npos) {
            m_command = m_command == 'M' ? 'L' : m_command;
            return m_command != 0 && m_command != 'Z';
        }
        m_scanner.skip(1);
        m_command = commandLetters[letter % valueCounts.size()];
        m_isRelative = letter >= valueCounts.size();
        return m_previous != 0 || m_command == 'M';
    }

    bool readValues()
    {
        for (size_t i = 0; i < valueCounts[commandLetters.find(m_command)]; ++i) {
            // An arc's flags are one digit each, and need nothing after them.
            const bool isFlag = m_command == 'A' && (i == 3 || i == 4);
            const auto value = isFlag ? numberIn(m_scanner.rest().substr(0, 1)) : m_scanner.number();
            if (!value)
                return false;
            m_scanner.skip(isFlag ? 1 : 0);
            m_values[i] = *value;
        }
        return true;
    }

    void draw()
    {
        const Vec2 from = m_pen.position();
        const Vec2 base = m_isRelative ? from : Vec2();
        const auto point = [&](size_t i) { return base + Vec2{m_values[i], m_values[i + 1]}; };
        const auto mirrored = [&](char full, char smooth) {
            return m_previous == full || m_previous == smooth ? 2 * from - m_control : from;
        };
        const auto cubic = [&](Vec2 first, Vec2 second, Vec2 end) {
            m_pen.cubicTo(first, second, end);
            m_control = second;
        };
        const auto quadratic = [&](Vec2 control, Vec2 end) {
            m_pen.cubicTo(lerp(from, control, 2.0 / 3), lerp(end, control, 2.0 / 3), end);
            m_control = control;
        };
        switch (m_command) {
        case 'M':
            return m_pen.moveTo(point(0));
        case 'L':
            return m_pen.lineTo(point(0));
        case 'H':
            return m_pen.lineTo({base.x + m_values[0], from.y});
        case 'V':
            return m_pen.lineTo({from.x, base.y + m_values[0]});
        case 'C':
            return cubic(point(0), point(2), point(4));
        case 'S':
            return cubic(mirrored('C', 'S'), point(0), point(2));
        case 'Q':
            return quadratic(point(0), point(2));
        case 'T':
            return quadratic(mirrored('Q', 'T'), point(0));
        case 'A':
            return m_pen.arcTo({m_values[0], m_values[1]}, m_values[2] * std::numbers::pi / 180, m_values[3] != 0,
                               m_values[4] != 0, point(5));
        default:
            return m_pen.close();
        }
    }

    Scanner m_scanner;
    Pen& m_pen;
    char m_command = 0;
    char m_previous = 0;
    bool m_isRelative = false;
    std::array<double, 7> m_values{};
    Vec2 m_control;
};

} // namespace

std::optional<size_t> drawPathData(std::string_view data, Pen& pen)
{
    const size_t left = trimmed(data) == "none" ? 0 : PathReader(data, pen).drawAll();
    return left == 0 ? std::nullopt : std::optional(data.size() - left);
}

} // namespace kerf
