#include "capi/damaged_states.h"

#include "capi/layouts.h"
#include "capi/random_calls.h"

#include <kerf/base/random.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <array>

namespace kerf::test {
namespace {

QJsonValue damagedValue(const QJsonValue& value, Random& random);

QJsonArray damagedArray(QJsonArray items, Random& random)
{
    if (items.isEmpty())
        return {QJsonObject()};
    const auto index = static_cast<qsizetype>(random.below(items.size()));
    const auto otherIndex = static_cast<qsizetype>(random.below(items.size()));
    const QJsonValue item = items.at(index);
    const QJsonValue other = items.at(otherIndex);
    switch (random.below(16)) {
    case 0:
        items.removeAt(index);
        break;
    case 1:
        items.insert(index, other);
        break;
    case 2:
        items.replace(index, other);
        items.replace(otherIndex, item);
        break;
    case 3:
        // A key that has its standard value is absent, and so can only be changed in this way.
        if (const QJsonObject donor = other.toObject(); !donor.isEmpty()) {
            const QString key = donor.keys().at(static_cast<qsizetype>(random.below(donor.size())));
            QJsonObject object = item.toObject();
            object[key] = donor[key];
            items.replace(index, object);
        }
        break;
    default:
        items.replace(index, damagedValue(item, random));
    }
    return items;
}

QJsonObject damagedObject(QJsonObject object, Random& random)
{
    // Most of what can disagree is in the lists, which are few among the keys.
    QStringList keys = object.keys();
    for (const QString& key : object.keys()) {
        if (object[key].isObject() || !object[key].toArray().isEmpty())
            keys << key << key << key;
    }
    if (keys.isEmpty())
        return object;
    const QString key = keys.at(static_cast<qsizetype>(random.below(keys.size())));
    if (random.chance(0.05))
        object.remove(key);
    else
        object.insert(key, damagedValue(object.value(key), random));
    return object;
}

QJsonValue damagedValue(const QJsonValue& value, Random& random)
{
    if (value.isObject())
        return damagedObject(value.toObject(), random);
    if (value.isArray())
        return damagedArray(value.toArray(), random);
    if (value.isBool())
        return !value.toBool();
    if (value.isString()) {
        constexpr std::array words{"static", "kinematic", "dynamic", "cracked", "severed",
                                   "gear",   "mouse",     "bricks",  ""};
        return words[random.below(words.size())];
    }
    const double number = value.toDouble();
    const std::array numbers{number + 1, number - 1, number + 0.01, -number, number * 50, 0.0,  1.0,
                             1e-9,       1e-300,     1e5,           -1e5,    1e9,         9e15, 1e30};
    return numbers[random.below(numbers.size())];
}

} // namespace

std::string sealed(const std::string& json)
{
    std::uint64_t fnv1a = 0xCBF29CE484222325U;
    for (const char byte : json)
        fnv1a = (fnv1a ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
    return "kerf-state 1 " + std::to_string(fnv1a) + '\n' + json;
}

std::string withWrongContent(const std::string& state, std::uint64_t seed)
{
    Random random(seed);
    QJsonObject json = QJsonDocument::fromJson(QByteArray::fromStdString(state.substr(state.find('\n')))).object();
    for (size_t changes = 1 + random.below(4); changes > 0; --changes)
        json = damagedObject(json, random);
    return sealed(QJsonDocument(json).toJson(QJsonDocument::Compact).toStdString());
}

bool restoreAndPlay(const std::string& state, Ledger& ledger, std::string_view choices)
{
    Client client;
    ledger.apply(kerf_spawn(client.core(), client.load(ballLayout()), nullptr, nullptr));
    const std::string before = client.save();
    const bool isTaken = ledger.apply(client.restore(state))->status == KERF_OK;
    if (isTaken)
        makeRandomCalls(client, ledger, choices);
    else
        ledger.require(client.save() == before, "a state that is refused changes nothing");
    return isTaken;
}

} // namespace kerf::test
