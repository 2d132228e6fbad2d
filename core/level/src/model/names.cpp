#include <kerf/level/names.h>

namespace kerf {

std::string NameSource::unique(const std::string& wanted)
{
    return m_taken.insert(wanted).second ? wanted : numbered(wanted);
}

std::string NameSource::numbered(const std::string& name)
{
    const size_t dot = name.find_last_not_of("0123456789");
    const bool hasNumber = dot != std::string::npos && dot + 1 < name.size() && name[dot] == '.';
    const std::string stem = hasNumber ? name.substr(0, dot) : name;
    for (int& number = m_lastNumber[stem];;) {
        std::string candidate = stem + '.' + std::to_string(++number);
        if (m_taken.insert(candidate).second)
            return candidate;
    }
}

} // namespace kerf
