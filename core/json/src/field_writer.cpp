#include <kerf/json/fields.h>
#include <kerf/json/writer.h>

#include <algorithm>
#include <utility>

namespace kerf {
namespace {

class FieldWriter : public Fields {
public:
    explicit FieldWriter(JsonWriter& out) : m_out(out) {}

    const JsonValue* source() const override { return nullptr; }
    Fields& required() override { return always(); }
    Fields& always() override
    {
        m_nextIsForced = true;
        return *this;
    }

    void flag(Key key, bool& value, bool standard) override
    {
        if (start(key, value != standard))
            m_out.flag(value);
    }

    void number(Key key, double& value, double standard, Range /*range*/) override
    {
        if (start(key, value != standard))
            m_out.number(value);
    }

    void text(Key key, std::string& value) override
    {
        if (start(key, !value.empty()))
            m_out.text(value);
    }

    void texts(Key key, std::vector<std::string>& values) override
    {
        row(key, values, [](const std::string& value) { return quotedJson(value); });
    }

    void point(Key key, Vec2& value, Vec2 standard) override
    {
        if (start(key, value != standard))
            m_out.point(value);
    }

    void points(Key key, std::vector<Vec2>& values) override
    {
        if (start(key, !values.empty()))
            m_out.points(values);
    }

    void rings(Key key, std::vector<Ring>& values) override
    {
        if (start(key, !values.empty()))
            m_out.rings(values);
    }

    void indices(Key key, std::vector<int>& values) override
    {
        row(key, values, [](int value) { return std::to_string(value); });
    }

    void members(Key key, bool isPresent, const ReadMember& /*read*/, const WriteMembers& write) override
    {
        if (!start(key, isPresent))
            return;
        m_out.beginObject();
        write([&](const std::string& name, const std::string& json) { m_out.key(name).embed(json); });
        m_out.endObject();
    }

    bool object(Key key, bool isPresent, const Describe& describe) override
    {
        if (start(key, isPresent))
            writeFields(m_out, describe);
        return isPresent;
    }

    void objects(Key key, size_t count, const std::function<void(Fields&, size_t)>& describe) override
    {
        if (!start(key, count > 0))
            return;
        m_out.beginArray();
        for (size_t index = 0; index < count && !m_out.hasFailed(); ++index)
            writeFields(m_out, [&](Fields& fields) { describe(fields, index); });
        m_out.endArray();
    }

    void unknown(UnknownKeys& keys) override
    {
        // An edit can make a key known, as a change of joint type does.
        for (const auto& [key, json] : keys) {
            if (std::ranges::find(m_known, key) == m_known.end())
                m_out.key(key).embed(json);
        }
    }

private:
    long long wholeNumber(Key key, long long value, long long standard, Range /*range*/) override
    {
        if (start(key, value != standard))
            m_out.integer(value);
        return value;
    }

    int nameIndex(Key key, int value, int standard, std::span<const std::string_view> names) override
    {
        if (start(key, value != standard))
            m_out.text(names[value]);
        return value;
    }

    template <class Value, class ToJson>
    void row(Key key, const std::vector<Value>& values, ToJson toJson)
    {
        if (!start(key, !values.empty()))
            return;
        std::vector<std::string> items(values.size());
        std::ranges::transform(values, items.begin(), toJson);
        m_out.row(items);
    }

    bool start(Key key, bool saysSomething)
    {
        m_known.push_back(key);
        if (!std::exchange(m_nextIsForced, false) && !saysSomething)
            return false;
        m_out.key(key);
        return true;
    }

    JsonWriter& m_out;
    std::vector<Key> m_known;
    bool m_nextIsForced = false;
};

} // namespace

void writeFields(JsonWriter& writer, const Fields::Describe& describe)
{
    writer.beginObject();
    FieldWriter fields(writer);
    describe(fields);
    writer.endObject();
}

} // namespace kerf
