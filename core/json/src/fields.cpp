#include <kerf/json/fields.h>

namespace kerf {

void Fields::color(Key key, std::string& value)
{
    text(key, value);
    if (isReading() && !value.empty() && !isColor(value))
        source()->at(key).fail(Message::tr("expected a color, as \"#rrggbb\" or \"#rrggbbaa\""));
}

void describeHeader(Fields& fields, const std::string& format, int version)
{
    const JsonValue* root = fields.source();
    if (root && (root->kind() != JsonValue::Kind::Object || !root->find("format")))
        root->fail(Message::tr("this is not a %1 file: it has no \"format\" key").arg(format));
    std::string foundFormat = format;
    fields.required().text("format", foundFormat);
    if (root && foundFormat != format)
        root->at("format").fail(Message::tr("this is a \"%1\" file, not a %2 file").arg(foundFormat).arg(format));
    int foundVersion = version;
    fields.required().integer("version", foundVersion, version, {1, std::numeric_limits<int>::max()});
    if (root && foundVersion > version) {
        root->at("version").fail(Message::tr("version %1 needs a later Kerf; this one reads up to version %2")
                                     .arg(foundVersion)
                                     .arg(version));
    }
}

bool isColor(std::string_view text)
{
    return (text.size() == 7 || text.size() == 9) && text[0] == '#' &&
           text.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string_view::npos;
}

} // namespace kerf
