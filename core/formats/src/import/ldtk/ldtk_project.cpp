#include "import/ldtk/ldtk_project.h"

#include <kerf/json/fields.h>

#include <QColor>

#include <set>

namespace kerf {
namespace {

std::map<long long, CheckedJson> byUid(const CheckedJson& definitions, std::string_view key)
{
    std::map<long long, CheckedJson> found;
    for (const CheckedJson& definition : itemsAt(definitions, key))
        found.emplace(ldtkUid(definition, "uid").value_or(-1), definition);
    return found;
}

std::optional<CheckedJson> definitionIn(const std::map<long long, CheckedJson>& list, std::optional<long long> uid)
{
    const auto found = uid ? list.find(*uid) : list.end();
    return found == list.end() ? std::nullopt : std::optional(found->second);
}

// Empty unless it is a color.
std::string plainColor(const std::string& text)
{
    const std::string lower = QByteArray::fromStdString(text).toLower().toStdString();
    return isColor(lower) ? lower : "";
}

// "Int" of "Array<Int>". Empty for a type that is no array.
std::string_view itemTypeOf(std::string_view type)
{
    constexpr std::string_view start = "Array<";
    return type.starts_with(start) && type.ends_with('>') ? type.substr(start.size(), type.size() - start.size() - 1)
                                                          : "";
}

// "Item" of "LocalEnum.Item". Empty for a type that is no enum.
std::string enumNameOf(std::string_view type)
{
    const bool isEnum = type.starts_with("LocalEnum.") || type.starts_with("ExternEnum.");
    return isEnum ? std::string(type.substr(type.find('.') + 1)) : "";
}

// Kerf keeps these up to date only where each is a property of its own.
bool isLinkType(std::string_view type)
{
    return type == "EntityRef" || type == "FilePath" || type == "Tile";
}

std::string jsonTextOf(const Property& property)
{
    if (property.type == PropertyType::Number)
        return exactText(property.number);
    if (property.type == PropertyType::Flag)
        return property.flag ? "true" : "false";
    return property.type == PropertyType::Json ? property.text : quotedJson(property.text);
}

Property numberOfType(double number, std::string_view type)
{
    const bool isWholeFloat = type == "Float" && number == std::floor(number);
    return {.type = PropertyType::Number, .number = number, .declaredType = isWholeFloat ? "float" : ""};
}

} // namespace

std::optional<long long> ldtkUid(const CheckedJson& object, std::string_view key)
{
    const auto value = object.find(key);
    return value ? std::optional(value->integer({-1e15, 1e15})) : std::nullopt;
}

LdtkProject::LdtkProject(const SourceFile& file, LevelBuilder& builder)
    : m_file(file), m_builder(builder), m_sheets(builder), m_layers(byUid(file.json->at("defs"), "layers")),
      m_entities(byUid(file.json->at("defs"), "entities")), m_tilesets(byUid(file.json->at("defs"), "tilesets"))
{
    for (const char* list : {"enums", "externalEnums"}) {
        for (const CheckedJson& definition : itemsAt(file.json->at("defs"), list)) {
            std::vector<std::string>& choices = m_enums[textOr(definition, "identifier")];
            for (const CheckedJson& value : itemsAt(definition, "values"))
                choices.push_back(textOr(value, "id"));
        }
    }
    for (const auto& [uid, layer] : m_layers) {
        const std::vector<CheckedJson> values = itemsAt(layer, "intGridValues");
        for (size_t i = 0; i < values.size(); ++i) {
            const long long value = ldtkUid(values[i], "value").value_or(i + 1);
            m_kinds[{uid, value}] = {textOr(values[i], "identifier"), {}, plainColor(textOr(values[i], "color"))};
        }
    }
    for (const auto& [uid, definition] : m_entities)
        addClass(definition);
}

std::optional<CheckedJson> LdtkProject::layerDefinition(const CheckedJson& layer) const
{
    return definitionIn(m_layers, ldtkUid(layer, "layerDefUid"));
}

std::optional<CheckedJson> LdtkProject::entityDefinition(const CheckedJson& entity) const
{
    return definitionIn(m_entities, ldtkUid(entity, "defUid"));
}

const TileKind& LdtkProject::kindOf(const CheckedJson& layer, long long value)
{
    TileKind& kind = m_kinds[{ldtkUid(layer, "layerDefUid").value_or(-1), value}];
    kind.properties["value"] = numberOfType(static_cast<double>(value), "Int");
    return kind;
}

std::pair<QImage, double> LdtkProject::tileset(std::optional<long long> uid)
{
    const auto definition = definitionIn(m_tilesets, uid);
    const std::string file = definition ? m_file.resolve(textOr(*definition, "relPath")) : "";
    if (file.empty()) {
        m_builder.leftOut(Message::tr("the art of tilesets that have no image file, such as LDtk's own icons"),
                          definition ? nameOr(textOr(*definition, "identifier"), {}) : Message());
        return {};
    }
    return {m_sheets.find({file}), numberOr(*definition, "tileGridSize")};
}

std::string LdtkProject::shownFile(const std::string& named, const std::string& name)
{
    const SheetSource source{m_file.resolve(named)};
    const auto [entry, isNew] = m_pictures.try_emplace(source.file, source.file);
    if (const QImage picture = isNew && source.needsPicture() ? m_sheets.find(source) : QImage(); !picture.isNull()) {
        spendOnPicture(picture.size(), m_builder.budget());
        entry->second = m_builder.addPicture(name, picture);
    }
    return entry->second;
}

std::string LdtkProject::pictureOf(const std::optional<CheckedJson>& rectangle, const std::string& name)
{
    if (!rectangle || !rectangle->find("x"))
        return {};
    const auto [entry, isNew] = m_pictures.try_emplace(rectangle->json());
    if (isNew) {
        const QImage sheet = tileset(ldtkUid(*rectangle, "tilesetUid")).first;
        const Vec2 origin = namedPoint(*rectangle);
        const Vec2 size{numberOr(*rectangle, "w"), numberOr(*rectangle, "h")};
        const QRect part = pixelsAround({origin, origin + size}) & sheet.rect();
        if (!part.isEmpty()) {
            spendOnPicture(part.size(), m_builder.budget());
            entry->second = m_builder.addPicture(name, sheet.copy(part));
        }
    }
    return entry->second;
}

std::optional<Property> LdtkProject::valueOf(const CheckedJson& value, std::string_view type, const LdtkGrid& grid)
{
    using enum PropertyType;
    if (value.kind() == CheckedJson::Kind::Null)
        return std::nullopt;
    if (type == "Int" || type == "Float")
        return numberOfType(value.number(), type);
    if (type == "Bool")
        return Property{.type = Flag, .flag = value.flag()};
    if (type == "Color" && !plainColor(value.text()).empty())
        return Property{Color, plainColor(value.text())};
    if (type == "FilePath" && !m_file.resolveProperty(value.text()).empty())
        return Property{File, m_file.resolveProperty(value.text())};
    if (type == "Tile")
        return Property{File, pictureOf(value, "tile")};
    if (type == "EntityRef")
        return Property{Reference, entityId(value.at("entityIid").text()).text};
    if (type == "Point") {
        const Vec2 cell{value.at("cx").number(limits::signedValue), value.at("cy").number(limits::signedValue)};
        const Vec2 point = m_builder.fromPixels(grid.origin + (cell + Vec2{0.5, 0.5}) * grid.cellSize);
        const std::string json = "{\"x\":" + exactText(point.x) + ",\"y\":" + exactText(point.y) + '}';
        return Property{.type = Json, .text = orThrow(JsonValue::parse(json)).json(), .declaredType = "Point"};
    }
    if (value.kind() == CheckedJson::Kind::Text)
        return Property{.type = Text, .text = value.text(), .declaredType = enumNameOf(type)};
    m_builder.leftOut(Message::tr("fields of a type that Kerf does not know"), nameOr(type, {}));
    return std::nullopt;
}

void LdtkProject::readFields(const CheckedJson& owner, const LdtkGrid& grid, const std::string& prefix,
                             Properties& properties)
{
    for (const CheckedJson& field : itemsAt(owner, "fieldInstances")) {
        const std::string name = prefix + field.at("__identifier").text();
        const std::string type = textOr(field, "__type");
        const std::string_view itemType = itemTypeOf(type);
        const auto value = field.find("__value");
        const auto put = [&](const std::string& key, std::optional<Property> property) {
            m_builder.budget().passedOnBytes.spend(key.size());
            if (property)
                properties[key] = std::move(*property);
        };
        if (!value)
            continue;
        if (itemType.empty()) {
            put(name, valueOf(*value, type, grid));
            continue;
        }
        std::string list;
        size_t index = 0;
        for (const CheckedJson& item : value->items()) {
            const std::optional<Property> property = valueOf(item, itemType, grid);
            if (isLinkType(itemType))
                put(name + '.' + std::to_string(index++), property);
            else
                list += (list.empty() ? "" : ",") + (property ? jsonTextOf(*property) : "null");
        }
        if (!isLinkType(itemType))
            put(name, Property{PropertyType::Json, orThrow(JsonValue::parse('[' + list + ']')).json()});
    }
}

// Nothing where no value could stand for an entity that sets none.
std::optional<ClassField> LdtkProject::fieldOf(const CheckedJson& definition) const
{
    using enum PropertyType;
    const std::string type = textOr(definition, "__type");
    ClassField field{textOr(definition, "identifier")};
    Property& standard = field.standard;
    const auto stated = definition.find("defaultOverride");
    const std::vector<CheckedJson> values = stated ? itemsAt(*stated, "params") : std::vector<CheckedJson>();
    const auto has = [&](CheckedJson::Kind kind) { return !values.empty() && values[0].kind() == kind; };
    const bool hasNumber = has(CheckedJson::Kind::Number);
    if (const std::string_view itemType = itemTypeOf(type); !itemType.empty()) {
        standard = {Json, "[]"};
        return isLinkType(itemType) ? std::nullopt : std::optional(field);
    }
    if (type == "Point" || ((type == "Int" || type == "Float") && !hasNumber && flagOr(definition, "canBeNull")))
        return std::nullopt;
    if (type == "Int" || type == "Float") {
        standard = numberOfType(hasNumber ? values[0].number() : 0, type);
    } else if (type == "Bool") {
        standard = {.type = Flag, .flag = has(CheckedJson::Kind::Flag) && values[0].flag()};
    } else if (type == "Color") {
        const auto rgb = static_cast<QRgb>(hasNumber ? values[0].integer({0, 0xffffff}) : 0);
        standard = {Color, QColor(rgb).name().toStdString()};
    } else if (isLinkType(type)) {
        standard = {type == "EntityRef" ? Reference : File};
    } else {
        standard = {.text = has(CheckedJson::Kind::Text) ? values[0].text() : "", .declaredType = enumNameOf(type)};
    }
    if (const auto choices = m_enums.find(standard.declaredType); standard.type == Text && choices != m_enums.end()) {
        field.choices = choices->second;
        if (std::ranges::find(field.choices, standard.text) == field.choices.end())
            field.choices.insert(field.choices.begin(), standard.text);
    }
    return field;
}

void LdtkProject::addClass(const CheckedJson& definition)
{
    ObjectClass added{textOr(definition, "identifier")};
    std::vector<ObjectClass>& classes = m_builder.settings().classes;
    m_builder.budget().objects.spend(1);
    if (added.name.empty() || std::ranges::find(classes, added.name, &ObjectClass::name) != classes.end())
        return;
    added.icon = pictureOf(definition.find("tileRect"), added.name);
    added.color = plainColor(textOr(definition, "color"));
    std::set<std::string> names{""};
    for (const CheckedJson& source : itemsAt(definition, "fieldDefs")) {
        std::optional<ClassField> field = fieldOf(source);
        if (!field || !names.insert(field->name).second)
            continue;
        for (const std::string& choice : field->choices)
            m_builder.budget().textBytes.spend(sizeof(std::string) + choice.size());
        added.fields.push_back(std::move(*field));
    }
    classes.push_back(std::move(added));
}

} // namespace kerf
