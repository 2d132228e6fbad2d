#pragma once

#include <kerf/json/value.h>

#include <limits>
#include <map>
#include <span>

namespace kerf {

class JsonWriter;

/// Keys that this version does not know, each with its value as JSON.
using UnknownKeys = std::map<std::string, std::string>;

/// The keys of one JSON object. A type lists its keys once, in a `describe` function, and that list both reads and
/// writes it. Reading gives an absent key its `standard` value; writing leaves out a key that has it.
/// `describe` goes on after a fault, and every key is then absent, so it must not trust what it has read. It reports a
/// fault of its own with `source()->fail`.
class Fields {
public:
    using Key = std::string_view;
    using Describe = std::function<void(Fields&)>;

    virtual ~Fields() = default;

    /// The object being read, or null while writing.
    virtual const JsonValue* source() const = 0;
    bool isReading() const { return source() != nullptr; }
    /// Writes the next key even if it has its standard value.
    virtual Fields& always() = 0;
    /// As `always`, and reading fails if the key is absent.
    virtual Fields& required() = 0;

    virtual void flag(Key key, bool& value, bool standard) = 0;
    virtual void number(Key key, double& value, double standard, Range range) = 0;
    virtual void text(Key key, std::string& value) = 0;
    virtual void texts(Key key, std::vector<std::string>& values) = 0;
    virtual void point(Key key, Vec2& value, Vec2 standard) = 0;
    virtual void points(Key key, std::vector<Vec2>& values) = 0;
    virtual void rings(Key key, std::vector<Ring>& values) = 0;
    virtual void indices(Key key, std::vector<int>& values) = 0;
    /// A nested object. `isPresent` says whether to write it. Returns whether it was there.
    virtual bool object(Key key, bool isPresent, const Describe& describe) = 0;
    /// `count` is for writing. Reading calls `describe` for each item of the file.
    virtual void objects(Key key, size_t count, const std::function<void(Fields&, size_t)>& describe) = 0;
    /// Every key that was not asked for, so it comes last.
    virtual void unknown(UnknownKeys& keys) = 0;

    /// Whether the key is in the file when reading, and `isPresent` when writing.
    bool has(Key key, bool isPresent) const { return isReading() ? source()->find(key).has_value() : isPresent; }
    void color(Key key, std::string& value);

    template <std::integral Integer>
    void integer(Key key, Integer& value, std::type_identity_t<Integer> standard,
                 Range range = {std::numeric_limits<Integer>::min(), std::numeric_limits<Integer>::max()})
    {
        const long long result = wholeNumber(key, value, standard, range);
        if (isReading())
            value = static_cast<Integer>(result);
    }

    /// An object whose keys are the user's. `readProperty` and `propertyJson`, beside the type of its values, convert
    /// them.
    template <class Map>
    void properties(Key key, Map& values)
    {
        const auto read = [&](const std::string& name, const JsonValue& value) { readProperty(value, values[name]); };
        members(key, !values.empty(), read, [&](const WriteMember& write) {
            for (const auto& [name, value] : values)
                write(name, propertyJson(value));
        });
    }

    /// `names` follow the order of the enum.
    template <class Enum>
    void choice(Key key, Enum& value, Enum standard, std::span<const std::string_view> names)
    {
        const int result = nameIndex(key, static_cast<int>(value), static_cast<int>(standard), names);
        if (isReading())
            value = static_cast<Enum>(result);
    }

    template <class Item, class DescribeItem>
    void list(Key key, std::vector<Item>& items, DescribeItem describe)
    {
        objects(key, items.size(), [&](Fields& fields, size_t index) {
            describe(fields, fields.isReading() ? items.emplace_back() : items[index]);
        });
    }

    template <class Item, class DescribeItem>
    void optional(Key key, std::optional<Item>& item, DescribeItem describe)
    {
        object(key, item.has_value(),
               [&](Fields& fields) { describe(fields, fields.isReading() ? item.emplace() : *item); });
    }

    /// A plain value that may be absent. `describe` gets the value and names its key.
    template <class Value, class DescribeValue>
    void optionalValue(Key key, std::optional<Value>& value, DescribeValue describe)
    {
        if (has(key, value.has_value()))
            describe(always(), key, isReading() ? value.emplace() : *value);
    }

protected:
    using ReadMember = std::function<void(const std::string& name, const JsonValue& value)>;
    using WriteMember = std::function<void(const std::string& name, const std::string& json)>;
    using WriteMembers = std::function<void(const WriteMember&)>;

    virtual void members(Key key, bool isPresent, const ReadMember& read, const WriteMembers& write) = 0;
    virtual long long wholeNumber(Key key, long long value, long long standard, Range range) = 0;
    virtual int nameIndex(Key key, int value, int standard, std::span<const std::string_view> names) = 0;
};

/// Fails with the place of the first bad value. Returns a warning for each of the first few unknown
/// keys that look like a slip of the pen for a known one.
Result<std::vector<Message>> readFields(const JsonValue& object, const Fields::Describe& describe);
/// Parses the text first.
Result<std::vector<Message>> readFields(std::string_view json, const Fields::Describe& describe);

/// Writes one object. It never changes the values that `describe` shows it, so they may be const.
/// `JsonWriter::finish` tells of a fault.
void writeFields(JsonWriter& writer, const Fields::Describe& describe);

/// The first number that `describe` lists which is not finite or which reading a file would refuse. Empty if none.
Message firstOutOfRange(const Fields::Describe& describe);

/// The `format` and `version` keys. Reading refuses another format or a later version.
void describeHeader(Fields& fields, const std::string& format, int version);

/// Whether the text is "#rrggbb" or "#rrggbbaa".
bool isColor(std::string_view text);

} // namespace kerf
