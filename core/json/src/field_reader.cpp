#include <kerf/json/fields.h>

#include <algorithm>
#include <utility>

namespace kerf {
namespace {

std::string lettersOf(std::string_view key)
{
    std::string letters;
    for (const char c : key) {
        if (c != '_' && c != '-' && c != ' ')
            letters += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    }
    return letters;
}

// Whether they differ only in case and word breaks, or also by one letter added, dropped or swapped with the next.
bool looksLike(std::string_view typed, std::string_view known)
{
    const std::string a = lettersOf(typed);
    const std::string b = lettersOf(known);
    const size_t same = std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin();
    const auto rest = [same](const std::string& text, size_t skip) {
        return text.substr(std::min(same + skip, text.size()));
    };
    const bool isSwap = a.size() == b.size() && same + 1 < a.size() && a[same] == b[same + 1] && a[same + 1] == b[same];
    // Short words and first letters differ on purpose too often: "mask" and "task", "layer" and "player".
    return a == b || (b.size() >= 5 && same > 0 &&
                      (rest(a, 1) == rest(b, 0) || rest(a, 0) == rest(b, 1) || (isSwap && rest(a, 2) == rest(b, 2))));
}

// What the readers of one document's objects share.
struct Reading {
    std::vector<Message> warnings;
    std::map<std::string, size_t> itemsUnderKey;
};

class FieldReader : public Fields {
public:
    FieldReader(const JsonValue& object, Reading& reading) : m_object(object), m_reading(reading) {}

    const JsonValue* source() const override { return &m_object; }
    Fields& always() override { return *this; }
    Fields& required() override
    {
        m_nextIsRequired = true;
        return *this;
    }

    void flag(Key key, bool& value, bool standard) override
    {
        const auto member = take(key);
        value = member ? member->flag() : standard;
    }

    void number(Key key, double& value, double standard, Range range) override
    {
        const auto member = take(key);
        value = member ? member->number(range) : standard;
    }

    void text(Key key, std::string& value) override
    {
        const auto member = take(key);
        value = member ? member->text() : std::string();
    }

    void texts(Key key, std::vector<std::string>& values) override
    {
        readItems(key, values, [](const JsonValue& item) { return item.text(); });
    }

    void point(Key key, Vec2& value, Vec2 standard) override
    {
        const auto member = take(key);
        value = member ? member->point() : standard;
    }

    void points(Key key, std::vector<Vec2>& values) override
    {
        if (const auto member = take(key))
            values = member->points();
    }

    void rings(Key key, std::vector<Ring>& values) override
    {
        readItems(key, values, [](const JsonValue& item) { return item.points(); });
    }

    void indices(Key key, std::vector<int>& values) override
    {
        readItems(key, values, [](const JsonValue& item) {
            return static_cast<int>(item.integer({0, std::numeric_limits<int>::max()}));
        });
    }

    void members(Key key, bool /*isPresent*/, const ReadMember& read, const WriteMembers& /*write*/) override
    {
        if (const auto member = take(key)) {
            for (const auto& [name, value] : member->members())
                read(name, value);
        }
    }

    bool object(Key key, bool /*isPresent*/, const Describe& describe) override
    {
        const auto member = take(key);
        if (member) {
            FieldReader reader(*member, m_reading);
            describe(reader);
        }
        return member.has_value();
    }

    void objects(Key key, size_t /*count*/, const std::function<void(Fields&, size_t)>& describe) override
    {
        const auto member = take(key);
        if (!member)
            return;
        countItems(key, *member);
        size_t index = 0;
        for (const JsonValue& item : member->items()) {
            if (item.hasFailed())
                return;
            FieldReader reader(item, m_reading);
            describe(reader, index++);
        }
    }

    void unknown(UnknownKeys& keys) override
    {
        if (m_found.size() == m_object.size() || m_object.hasFailed())
            return;
        for (const auto& [key, value] : m_object.members()) {
            if (std::ranges::find(m_found, key) == m_found.end() && !isKnownNull(key)) {
                keys[key] = value.json();
                warnIfMisspelt(key, value);
            }
        }
    }

private:
    long long wholeNumber(Key key, long long /*value*/, long long standard, Range range) override
    {
        const auto member = take(key);
        return member ? member->integer(range) : standard;
    }

    int nameIndex(Key key, int /*value*/, int standard, std::span<const std::string_view> names) override
    {
        const auto member = take(key);
        if (!member)
            return standard;
        if (const auto name = std::ranges::find(names, member->text()); name != names.end())
            return static_cast<int>(name - names.begin());
        std::string choices;
        for (const std::string_view name : names)
            choices.append(choices.empty() ? "" : ", ").append(name);
        member->fail(Message::tr("%1 is not one of: %2").arg(member->json()).arg(choices));
        return standard;
    }

    std::optional<JsonValue> take(Key key)
    {
        auto member = std::exchange(m_nextIsRequired, false) ? m_object.at(key) : m_object.find(key);
        if (m_object.hasFailed())
            return std::nullopt;
        (member ? m_found : m_absent).push_back(key);
        return member;
    }

    template <class Value, class Read>
    void readItems(Key key, std::vector<Value>& values, Read read)
    {
        const auto member = take(key);
        for (const JsonValue& item : member ? member->items() : std::vector<JsonValue>()) {
            if (!item.hasFailed())
                values.push_back(read(item));
        }
    }

    // Two bytes of JSON can ask for an object of several hundred, so this comes before any is made.
    void countItems(Key key, const JsonValue& list)
    {
        const size_t most =
            key == "bonds" ? limits::bonds : std::max({limits::objects, limits::shapes, limits::steps, limits::pieces});
        size_t& count = m_reading.itemsUnderKey[std::string(key)];
        count += list.size();
        if (count > most)
            list.fail(
                Message::tr("a file can have at most %1 items in its \"%2\" lists").arg(most).arg(std::string(key)));
    }

    bool isKnownNull(Key key) const { return std::ranges::find(m_absent, key) != m_absent.end(); }

    void warnIfMisspelt(Key key, const JsonValue& value)
    {
        constexpr size_t mostWarnings = 10;
        constexpr size_t longestKey = 40;
        if (m_reading.warnings.size() >= mostWarnings || key.size() > longestKey)
            return;
        const auto meant = std::ranges::find_if(m_absent, [&](Key known) { return looksLike(key, known); });
        if (meant != m_absent.end()) {
            const Message warning = Message::tr("this key is kept but has no effect; did you mean \"%1\"?");
            m_reading.warnings.push_back(warning.arg(std::string(*meant)).at(value.place()));
        }
    }

    const JsonValue& m_object;
    Reading& m_reading;
    std::vector<Key> m_found;
    std::vector<Key> m_absent;
    bool m_nextIsRequired = false;
};

} // namespace

Result<std::vector<Message>> readFields(const JsonValue& object, const Fields::Describe& describe)
{
    Reading reading;
    Message fault;
    const JsonValue root = object.reportingTo(&fault);
    FieldReader reader(root, reading);
    describe(reader);
    if (!fault.isEmpty())
        return fault;
    return std::move(reading.warnings);
}

Result<std::vector<Message>> readFields(std::string_view json, const Fields::Describe& describe)
{
    const Result<JsonValue> root = JsonValue::parse(json);
    return root ? readFields(*root, describe) : root.error();
}

} // namespace kerf
