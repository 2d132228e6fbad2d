#include "import/again/recording.h"

#include <kerf/formats/sprites.h>
#include <kerf/layout/schema.h>

namespace kerf {
namespace {

// Lists each option once, for both directions.
class OptionStore {
public:
    OptionStore(Properties& stored, bool isReading) : m_stored(stored), m_isReading(isReading) {}

    template <class Number>
    void number(const char* key, Number& value, std::type_identity_t<Number> standard, Range range)
    {
        std::optional<double> stated = value == standard ? std::nullopt : std::optional<double>(value);
        number(key, stated, range);
        value = stated ? static_cast<Number>(*stated) : standard;
    }

    void number(const char* key, std::optional<double>& value, Range range)
    {
        if (!m_isReading && value)
            m_stored[key] = {.type = PropertyType::Number, .number = *value};
        if (const Property* property = read(key, PropertyType::Number)) {
            if (!range.contains(property->number))
                refuse(key);
            value = property->number;
        }
    }

    void point(const std::string& key, std::optional<Vec2>& value, Range range)
    {
        std::optional<double> x = value ? std::optional(value->x) : std::nullopt;
        std::optional<double> y = value ? std::optional(value->y) : std::nullopt;
        number((key + 'X').c_str(), x, range);
        number((key + 'Y').c_str(), y, range);
        if (x && y)
            value = Vec2{*x, *y};
    }

    void flag(const char* key, bool& value, bool standard)
    {
        if (!m_isReading && value != standard)
            m_stored[key] = {.type = PropertyType::Flag, .flag = value};
        if (const Property* property = read(key, PropertyType::Flag))
            value = property->flag;
    }

    void text(const char* key, std::string& value)
    {
        if (!m_isReading && !value.empty())
            m_stored[key].text = value;
        if (const Property* property = read(key, PropertyType::Text))
            value = property->text;
    }

    template <class Enum>
    void choice(const char* key, std::optional<Enum>& value, std::span<const std::string_view> names)
    {
        std::string name(value ? names[static_cast<size_t>(*value)] : "");
        text(key, name);
        if (name.empty())
            return;
        const auto found = std::ranges::find(names, name);
        if (found == names.end())
            refuse(key);
        value = static_cast<Enum>(found - names.begin());
    }

    [[noreturn]] static void refuse(const std::string& key)
    {
        throw Error(Message::tr("the level has a bad value for the import option \"%1\"").arg(key));
    }

private:
    const Property* read(const char* key, PropertyType type) const
    {
        const auto found = m_stored.find(key);
        if (!m_isReading || found == m_stored.end())
            return nullptr;
        if (found->second.type != type)
            refuse(key);
        return &found->second;
    }

    Properties& m_stored;
    bool m_isReading;
};

void describeShatterOption(OptionStore& store, std::optional<PatternSettings>& shatter)
{
    const PatternSettings standard;
    std::string pattern = shatter ? shatter->pattern : "";
    store.text("pattern", pattern);
    if (pattern.empty())
        return;
    shatter = shatter.value_or(standard);
    shatter->pattern = pattern;
    store.number("pieces", shatter->pieces, standard.pieces, limits::piecesOfPattern);
    store.number("seed", shatter->seed, standard.seed, {0, std::numeric_limits<std::uint32_t>::max()});
    store.point("focus", shatter->focus, limits::coordinate);
    store.number("angle", shatter->angle, limits::signedValue);
    store.number("roughness", shatter->roughness, standard.roughness, limits::share);
}

void describeOptions(OptionStore store, ImportOptions& options)
{
    const ImportOptions standard;
    store.number("pixelsPerMeter", options.pixelsPerMeter, limits::pixelsPerMeter);
    store.number("scale", options.scale, standard.scale, limits::importScale);
    store.choice("type", options.bodyType, bodyTypeNames);
    store.number("threshold", options.trace.threshold, standard.trace.threshold, limits::traceThreshold);
    store.number("tolerance", options.trace.tolerance, standard.trace.tolerance, limits::traceTolerance);
    store.flag("split", options.splitIslands, standard.splitIslands);
    store.number("curveTolerance", options.curveTolerance, standard.curveTolerance, limits::curveTolerance);
    store.flag("join", options.joinShapes, standard.joinShapes);
    store.flag("offPage", options.keepOffPage, standard.keepOffPage);
    describeShatterOption(store, options.shatter);
    store.point("grid", options.grid, limits::gridCell);
    auto shape = options.spriteShape == standard.spriteShape ? std::nullopt : std::optional(options.spriteShape);
    store.choice("shape", shape, spriteShapeNames);
    options.spriteShape = shape.value_or(standard.spriteShape);
    store.number("width", options.spriteWidth, limits::spriteWidth);
    store.text("material", options.material);
    store.flag("look", options.keepsLook, standard.keepsLook);
}

} // namespace

Properties storedOptions(ImportOptions options)
{
    Properties stored;
    describeOptions({stored, false}, options);
    return stored;
}

ImportOptions optionsFrom(Properties stored)
{
    ImportOptions options;
    describeOptions({stored, true}, options);
    return options;
}

} // namespace kerf
