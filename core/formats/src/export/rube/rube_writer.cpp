#include "export/rube/rube_writer.h"

#include "metadata/metadata.h"

namespace kerf {
namespace {

std::string vectorJson(Vec2 value)
{
    return "{\"x\": " + exactText(value.x) + ", \"y\": " + exactText(value.y) + '}';
}

} // namespace

void RubeWriter::vector(std::string_view name, Vec2 value)
{
    key(name).raw(vectorJson(value));
}

void RubeWriter::vertices(std::string_view name, const std::vector<Vec2>& values)
{
    std::vector<double> xs;
    std::vector<double> ys;
    for (const Vec2 value : values) {
        xs.push_back(value.x);
        ys.push_back(value.y);
    }
    key(name).beginObject();
    numbers("x", xs);
    numbers("y", ys);
    endObject();
}

void RubeWriter::numbers(std::string_view name, const std::vector<double>& values)
{
    std::vector<std::string> texts;
    texts.reserve(values.size());
    for (const double value : values)
        texts.push_back(exactText(value));
    key(name).row(texts);
}

void RubeWriter::customProperties(const Properties& properties, const char* metadataName, const std::string& metadata)
{
    const auto entry = [&](const std::string& name, const std::string& type, const std::string& json) {
        raw("{\"name\": " + quotedJson(name) + ", \"" + type + "\": " + json + '}');
    };
    if (properties.empty() && !metadataName)
        return;
    key("customProperties").beginArray();
    if (metadataName)
        entry(metadataName, "string", quotedJson(metadata));
    for (const auto& [name, value] : nativeProperties(properties, HostFormat::Rube)) {
        if (value.type == PropertyType::Flag) {
            entry(name, "bool", value.flag ? "true" : "false");
        } else if (value.type == PropertyType::Color) {
            const std::string digits = value.text.substr(1) + "ff";
            std::string channels;
            for (size_t i = 0; i < 4; ++i)
                channels += (i > 0 ? ", " : "") + std::to_string(std::stoi(digits.substr(2 * i, 2), nullptr, 16));
            entry(name, "color", '[' + channels + ']');
        } else if (const std::optional<Vec2> point = declaredVector(value)) {
            entry(name, "vec2", vectorJson(*point));
        } else if (value.type != PropertyType::Number) {
            entry(name, "string", quotedJson(value.text));
        } else if (value.declaredType != "float" && value.number == std::floor(value.number) &&
                   std::abs(value.number) <= std::numeric_limits<std::int32_t>::max()) {
            entry(name, "int", std::to_string(std::llround(value.number)));
        } else {
            entry(name, "float", exactText(value.number));
        }
    }
    endArray();
}

} // namespace kerf
