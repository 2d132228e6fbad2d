#include <kerf/json/fields.h>

namespace kerf {
namespace {

class RangeCheck : public Fields {
public:
    const Message& fault() const { return m_fault; }

    const JsonValue* source() const override { return nullptr; }
    Fields& always() override { return *this; }
    Fields& required() override { return *this; }
    void flag(Key /*key*/, bool& /*value*/, bool /*standard*/) override {}
    void text(Key /*key*/, std::string& /*value*/) override {}
    void texts(Key /*key*/, std::vector<std::string>& /*values*/) override {}
    void indices(Key /*key*/, std::vector<int>& /*values*/) override {}
    void members(Key /*key*/, bool /*isPresent*/, const ReadMember& /*read*/, const WriteMembers& /*write*/) override {}
    void unknown(UnknownKeys& /*keys*/) override {}

    void number(Key key, double& value, double /*standard*/, Range range) override { check(key, value, range); }

    void point(Key key, Vec2& value, Vec2 /*standard*/) override
    {
        check(key, value.x, limits::coordinate);
        check(key, value.y, limits::coordinate);
    }

    void points(Key key, std::vector<Vec2>& values) override
    {
        for (Vec2& value : values)
            point(key, value, {});
    }

    void rings(Key key, std::vector<Ring>& values) override
    {
        for (Ring& ring : values)
            points(key, ring);
    }

    bool object(Key /*key*/, bool isPresent, const Describe& describe) override
    {
        if (isPresent)
            describe(*this);
        return isPresent;
    }

    void objects(Key key, size_t count, const std::function<void(Fields&, size_t)>& describe) override
    {
        for (size_t index = 0; index < count && m_fault.isEmpty(); ++index) {
            describe(*this, index);
            if (!m_fault.isEmpty())
                m_fault = m_fault.at(std::string(key) + '[' + std::to_string(index) + ']');
        }
    }

protected:
    // Indices are checked where it is known what they index.
    long long wholeNumber(Key /*key*/, long long value, long long /*standard*/, Range /*range*/) override
    {
        return value;
    }

    int nameIndex(Key key, int value, int /*standard*/, std::span<const std::string_view> names) override
    {
        check(key, value, {0, static_cast<double>(names.size() - 1)});
        return value;
    }

private:
    void check(Key key, double value, Range range)
    {
        if (range.contains(value) || !m_fault.isEmpty())
            return;
        m_fault = Message::tr("\"%1\" is %2, outside the range from %3 to %4")
                      .arg(std::string(key))
                      .arg(value)
                      .arg(range.min)
                      .arg(range.max);
    }

    Message m_fault;
};

} // namespace

Message firstOutOfRange(const Fields::Describe& describe)
{
    RangeCheck check;
    describe(check);
    return check.fault();
}

} // namespace kerf
