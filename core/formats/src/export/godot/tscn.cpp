#include "export/godot/tscn.h"

#include "export/object_notes.h"

#include <kerf/base/error.h>
#include <kerf/formats/files.h>
#include <kerf/json/fields.h>
#include <kerf/json/writer.h>
#include <kerf/layout/property_json.h>

namespace kerf {
namespace {

constexpr const char* byteOrderMark = "\xEF\xBB\xBF";

// Godot drops one U+FEFF from the start of each string, and reads no escape for it.
std::string withLeadingMarksDoubled(const std::string& scene)
{
    const std::string opening = std::string("\"") + byteOrderMark;
    std::string result;
    size_t done = 0;
    for (size_t at = scene.find(opening); at != std::string::npos; at = scene.find(opening, at + 1)) {
        if (scene[at - 1] == '\\')
            continue;
        result.append(scene, done, at + 1 - done).append(byteOrderMark);
        done = at + 1;
    }
    return result.append(scene, done);
}

std::string assignments(const Tscn::Values& values)
{
    std::string text;
    for (const auto& [key, value] : values)
        text.append(key).append(" = ").append(value).append("\n");
    return text;
}

// Godot reads JSON as one of its own values.
JsonValue jsonOf(const std::function<void(Fields&)>& describe)
{
    JsonWriter writer;
    writeFields(writer, describe);
    return orThrow(JsonValue::parse(orThrow(writer.finish())));
}

std::string dictionaryOf(Properties properties)
{
    return jsonOf([&](Fields& fields) { fields.properties("all", properties); }).at("all").json();
}

bool isPastInt64(const Property& property)
{
    return property.type == PropertyType::Json && property.text.find_first_not_of("0123456789") == std::string::npos &&
           !QByteArray::fromStdString(property.text).toLongLong();
}

} // namespace

std::string Tscn::number(double value)
{
    // The fewest that give back every 32-bit float.
    constexpr int floatDigits = 9;
    return roundedText(value, floatDigits);
}

std::string Tscn::vector(Vec2 value)
{
    return "Vector2(" + number(value.x) + ", " + number(value.y) + ')';
}

std::string Tscn::color(const std::string& hex)
{
    const std::string rgba = (hex.empty() ? "#9aa3ad" : hex) + "ff";
    const auto channel = [&](size_t at) { return roundedText(std::stoi(rgba.substr(at, 2), nullptr, 16) / 255.0); };
    return "Color(" + channel(1) + ", " + channel(3) + ", " + channel(5) + ", " + channel(7) + ')';
}

Tscn::Values Tscn::placed(const Pose& pose)
{
    return {{"position", vector(pose.position)}, {"rotation", number(pose.angle)}};
}

std::string Tscn::dictionary(const std::function<void(Fields&)>& describe)
{
    return jsonOf(describe).json();
}

Properties Tscn::readable(Properties properties)
{
    for (auto& [key, property] : properties) {
        if (isPastInt64(property)) {
            property.type = PropertyType::Text;
            m_notes.add(Message::tr("the number is too large for Godot, so the property holds it as text"), key);
        }
    }
    return properties;
}

std::string Tscn::vectors(const std::vector<Vec2>& values) const
{
    std::string text;
    for (const Vec2 value : values)
        text.append(text.empty() ? "" : ", ").append(number(value.x)).append(", ").append(number(value.y));
    return pick("PoolVector2Array(", "PackedVector2Array(") + text + ')';
}

std::string Tscn::idText(size_t id) const
{
    return isFour() ? quotedJson(std::to_string(id)) : std::to_string(id);
}

std::string Tscn::resource(const std::string& type, const Values& values)
{
    const std::string content = assignments(values);
    const auto [entry, isNew] = m_resourceIds.try_emplace(type + content, m_resourceIds.size() + 1);
    if (isNew)
        m_resources += "\n[sub_resource type=\"" + type + "\" id=" + idText(entry->second) + "]\n" + content;
    return "SubResource(" + idText(entry->second) + ')';
}

std::string Tscn::external(const std::string& path, const char* type)
{
    const auto [entry, isNew] = m_externalIds.try_emplace(path, m_externalIds.size() + 1);
    if (isNew)
        m_externals +=
            "\n[ext_resource path=" + quotedJson(path) + " type=\"" + type + "\" id=" + idText(entry->second) + "]\n";
    return "ExtResource(" + idText(entry->second) + ')';
}

std::string Tscn::texture(const std::string& file)
{
    return external(file, pick("Texture", "Texture2D"));
}

std::string Tscn::script(const std::string& name)
{
    return external("res://" + addOnFolder() + '/' + name + ".gd", "Script");
}

std::string Tscn::freePath(const std::string& parent, const std::string& name)
{
    std::string wanted = parent == "." ? "" : parent + '/';
    const QByteArray unmarked = QByteArray::fromStdString(name).replace(byteOrderMark, "_");
    for (const char character : unmarked) {
        const bool isRefused = static_cast<unsigned char>(character) < ' ' ||
                               std::string_view(".:@/\\\"%").find(character) != std::string_view::npos;
        wanted += isRefused ? '_' : character;
    }
    std::string path = wanted;
    while (!m_paths.insert(path).second)
        path = wanted + '_' + std::to_string(++m_lastNumbers[wanted] + 1);
    return path;
}

Tscn::Values Tscn::metaOf(const Tags& tags)
{
    Values meta;
    for (const auto& [key, text] : Values{{"kerf_name", tags.name},
                                          {"kerf_id", tags.id},
                                          {"kerf_class", tags.className},
                                          {"kerf_layer", tags.layer},
                                          {"kerf_instance", tags.instance}}) {
        if (!text.empty())
            meta.emplace_back(key, quotedJson(text));
    }
    if (!tags.properties.empty())
        meta.emplace_back("kerf_properties", dictionaryOf(readable(tags.properties)));
    for (const auto& [key, text] : meta) {
        if (QByteArray::fromStdString(text).replace("\\\\", "").contains("\\u0000"))
            m_notes.add(Message::tr("Godot's text cannot hold the character U+0000"), tags.name);
    }
    return meta;
}

std::string Tscn::addNode(const std::string& parent, const std::string& name, const std::string& type, Values values,
                          const Tags& tags, Values meta)
{
    const bool isRoot = m_nodes.empty();
    std::string path = isRoot ? "." : freePath(parent, name.empty() ? type : name);
    m_nodes += "\n[node name=" + quotedJson(isRoot ? name : path.substr(path.rfind('/') + 1)) + " type=\"" + type + '"';
    if (!isRoot)
        m_nodes += " parent=" + quotedJson(parent);
    if (!tags.className.empty())
        m_nodes += " groups=[" + quotedJson(tags.className) + ']';

    const Values ofTags = metaOf(tags);
    meta.insert(meta.begin(), ofTags.begin(), ofTags.end());
    std::string entries;
    for (const auto& [key, value] : meta) {
        if (isFour())
            values.emplace_back("metadata/" + key, value);
        else
            entries.append(entries.empty() ? "" : ",\n").append(quotedJson(key)).append(": ").append(value);
    }
    if (!entries.empty())
        values.emplace_back("__meta__", "{\n" + entries + "\n}");
    m_nodes += "]\n" + assignments(values);
    requireRoomInFile(m_resources.size() + m_nodes.size());
    return path;
}

std::string Tscn::text() const
{
    const size_t steps = m_externalIds.size() + m_resourceIds.size() + 1;
    return withLeadingMarksDoubled("[gd_scene load_steps=" + std::to_string(steps) +
                                   pick(" format=2]\n", " format=3]\n") + m_externals + m_resources + m_nodes);
}

} // namespace kerf
