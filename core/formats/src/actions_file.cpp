#include "level/shot_schema.h"

#include <kerf/base/limits.h>
#include <kerf/formats/actions_file.h>
#include <kerf/formats/files.h>

namespace kerf {
namespace {

LoadedActions readActions(const JsonValue& document, const Layout& layout, const std::string& path)
{
    constexpr size_t mostWarnings = 10;
    Message fault;
    const JsonValue list = document.reportingTo(&fault);
    const std::vector<JsonValue> items = list.items();
    if (items.size() > limits::steps)
        list.fail(Message::tr("a file can have at most %1 actions").arg(limits::steps));
    if (!fault.isEmpty())
        throw Error(fault);
    LoadedActions loaded;
    for (const JsonValue& item : items) {
        TimedAction& timed = loaded.actions.emplace_back();
        orThrow(readFields(item, [&](Fields& fields) {
            describeAction(fields, timed);
            if (const std::string* body = bodyNamedBy(timed.action); body && !findBody(layout, *body))
                fields.source()->at("body").fail(Message::tr("the level has no body named \"%1\"").arg(*body));
        }));
        for (auto key = timed.unknown.begin(); key != timed.unknown.end() && loaded.warnings.size() < mostWarnings;
             ++key) {
            const Message warning = Message::tr("this action has no key \"%1\", so it is ignored").arg(key->first);
            loaded.warnings.push_back(warning.at(item.place()).at(path));
        }
    }
    return loaded;
}

} // namespace

LoadedActions loadActions(const QString& path, const Layout& layout)
{
    const QByteArray bytes = readFile(path);
    return inFile(
        path, [&] { return readActions(orThrow(JsonValue::parse(decodeText(bytes))), layout, path.toStdString()); });
}

} // namespace kerf
