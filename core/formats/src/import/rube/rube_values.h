#pragma once

#include "import/common/json_values.h"
#include "metadata/unpacker.h"

namespace kerf {

/// One object of a R.U.B.E scene. An absent number is zero. Lengths and points come out with the import's scale.
class RubeObject {
public:
    RubeObject(CheckedJson source, LevelBuilder& builder, Message place)
        : m_source(std::move(source)), m_builder(builder), m_place(std::move(place))
    {
    }
    /// The item of one of the root's lists.
    RubeObject(const CheckedJson& source, LevelBuilder& builder, const std::string& list, size_t index);

    const CheckedJson& source() const { return m_source; }
    const Message& place() const { return m_place; }
    bool has(std::string_view key) const { return m_source.find(key).has_value(); }
    RubeObject part(const CheckedJson& value) const { return {value, m_builder, m_place}; }

    bool flag(std::string_view key, bool absent = false) const { return flagOr(m_source, key, absent); }
    double number(std::string_view key, double absent = 0) const;
    /// Brought into the range.
    double number(std::string_view key, Range range, double absent = 0) const;
    double length(std::string_view key, Range range = limits::length) const;
    Vec2 vector(std::string_view key) const;
    Vec2 vector(std::string_view key, Range range) const;
    Vec2 point(std::string_view key) const { return vector(key) * m_builder.options().scale; }
    /// From two parallel lists.
    std::vector<Vec2> points(std::string_view key) const;
    /// Nothing unless it is an index into a list of `count`.
    std::optional<size_t> index(std::string_view key, size_t count) const;

    Properties properties() const;
    /// Fills in the name and the properties.
    void describe(Object& object) const;

private:
    CheckedJson m_source;
    LevelBuilder& m_builder;
    Message m_place;
};

Id rubeBodyId(const LevelBuilder& builder, size_t index);

/// Gives a dynamic body the file's `massData`, where that differs from what its shapes give.
void readRubeMass(const RubeObject& source, Body& body, LevelBuilder& builder);

/// A dynamic body of nothing but slivers would be lost with its joints, so straight ones are widened. It keeps its
/// mass.
void widenThinBody(Body& body, const Message& place, LevelBuilder& builder);

void readRubeJoints(const CheckedJson& root, const Unpacker& unpacker, LevelBuilder& builder);

} // namespace kerf
