#include "support/checks.h"

#include <kerf/base/error.h>
#include <kerf/formats/exporter.h>
#include <kerf/formats/level_file.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace kerf;

namespace {

const QString levelPath = "tests/formats/version1/level.kerf";
const QString layoutPath = "tests/formats/version1/layout.json";

QJsonObject jsonOf(const QByteArray& bytes)
{
    return QJsonDocument::fromJson(bytes).object();
}

QByteArray bytesOf(const Layout& layout)
{
    return findExporter("layout")->write({.layout = layout, .level = Level()}).bytes;
}

QStringList unknownKeysIn(const Level& level)
{
    QStringList keys;
    const auto add = [&](const UnknownKeys& unknown) {
        for (const auto& [key, json] : unknown)
            keys << QString::fromStdString(key);
    };
    const auto addEach = [&](const auto& items) {
        for (const auto& item : items)
            add(item.unknown);
    };
    add(level.settings.unknown);
    addEach(level.settings.layers);
    addEach(level.settings.materials);
    addEach(level.settings.exports);
    forEachKind(level, [&](const auto& objects) {
        for (const auto& object : objects)
            add(object->unknown);
    });
    for (const auto& body : level.bodies) {
        const Breakable breakable = body->breakable.value_or(Breakable());
        add(body->unknownInTexture);
        add(breakable.unknown);
        addEach(body->shapes);
        addEach(breakable.steps);
        addEach(breakable.pieces);
        addEach(breakable.bondEdits);
    }
    return keys;
}

// The places at which `built` lacks a value of `stored`. A later Kerf may divide a piece in a better way.
QStringList lossesOf(const QJsonValue& built, const QJsonValue& stored, const QString& place = {})
{
    QStringList losses;
    if (stored.isObject()) {
        for (const QString& key : stored.toObject().keys()) {
            if (built[key].isUndefined() || (key != "fixtures" && key != "mesh"))
                losses << lossesOf(built[key], stored[key], place + '.' + key);
        }
    } else if (stored.isArray() && built.isArray() && built.toArray().size() == stored.toArray().size()) {
        for (qsizetype i = 0; i < stored.toArray().size(); ++i)
            losses << lossesOf(built[i], stored[i], QString("%1[%2]").arg(place).arg(i));
    } else if (stored.isDouble() && built.isDouble() ? std::abs(built.toDouble() - stored.toDouble()) > 1e-9
                                                     : built != stored) {
        losses << place;
    }
    return losses;
}

using Variant = std::pair<QString, QJsonValue>;

// The value once without each of its keys, at any depth, and the keys that lead to that one.
std::vector<Variant> withoutEachKey(const QJsonValue& value)
{
    std::vector<Variant> variants;
    for (const QString& key : value.toObject().keys()) {
        QJsonObject object = value.toObject();
        object.remove(key);
        variants.emplace_back('.' + key, object);
        for (const auto& [place, inner] : withoutEachKey(value[key])) {
            object[key] = inner;
            variants.emplace_back('.' + key + place, object);
        }
    }
    for (qsizetype i = 0; i < value.toArray().size(); ++i) {
        QJsonArray array = value.toArray();
        for (const auto& [place, inner] : withoutEachKey(value[i])) {
            array[i] = inner;
            variants.emplace_back(place, array);
        }
    }
    return variants;
}

// The keys that could be dropped wherever they stand, since the file then still reads the same. `nameOf` says which
// places count as one key.
template <class NameOf, class ReadsTheSame>
QStringList idleKeysOf(const QString& path, NameOf nameOf, ReadsTheSame readsTheSame)
{
    QMap<QString, bool> isIdle;
    for (const auto& [place, variant] : withoutEachKey(jsonOf(readFile(path)))) {
        if (isIdle.value(nameOf(place), true))
            isIdle[nameOf(place)] = readsTheSame(QJsonDocument(variant.toObject()).toJson(QJsonDocument::Compact));
    }
    return isIdle.keys(true);
}

} // namespace

// The files in version1/ use every key of their format, which tests/cli/schema_test.cpp checks. They are never edited:
// a later format version adds a folder.
class VersionsTest : public QObject {
    Q_OBJECT

private slots:
    void aVersion1LevelOpensWhole()
    {
        const LoadedLevel loaded = loadLevel(levelPath);
        QVERIFY(loaded.repairs.empty());
        QCOMPARE(levelBytes(loaded.level), readFile(levelPath));
        // A key that is no longer understood would still be written back, as one of the user's own.
        QCOMPARE(unknownKeysIn(loaded.level), QStringList{"note"});
    }

    void aVersion1LevelStillMeansTheSame()
    {
        FixtureCache fixtures;
        const QJsonObject built = jsonOf(bytesOf(buildLayout(loadLevel(levelPath).level, fixtures).layout));
        QCOMPARE(lossesOf(built, jsonOf(readFile(layoutPath))), QStringList());
        QCOMPARE(
            lossesOf(built, jsonOf(readFile(layoutPath).replace("\"motorSpeed\": 1.5", "\"motorSpeed\": 1.6"))).size(),
            3);
    }

    void aVersion1LayoutLoadsWhole()
    {
        const QByteArray bytes = readFile(layoutPath);
        const ParsedLayout parsed = parseLayout(bytes.toStdString());
        QCOMPARE(parsed.error, "");
        QCOMPARE(bytesOf(parsed.layout.value_or(Layout())), bytes);
    }

    // A key that held only its default would pass the tests above even if reading dropped it.
    void eachKeyOfTheLevelSaysSomething()
    {
        const Level whole = parseLevel(readFile(levelPath)).level;
        const auto readsTheSame = [&](const QByteArray& bytes) {
            try {
                const LoadedLevel loaded = parseLevel(bytes);
                return loaded.repairs.empty() && loaded.level == whole;
            } catch (const Error&) {
                return false;
            }
        };
        QVERIFY(readsTheSame(QJsonDocument(jsonOf(readFile(levelPath))).toJson()));
        QCOMPARE(idleKeysOf(levelPath, std::identity(), readsTheSame), QStringList());
    }

    void eachKeyOfTheLayoutSaysSomething()
    {
        const std::optional<Layout> whole = parseLayout(readFile(layoutPath).toStdString()).layout;
        const auto readsTheSame = [&](const QByteArray& bytes) {
            return parseLayout(bytes.toStdString()).layout == whole;
        };
        QVERIFY(readsTheSame(QJsonDocument(jsonOf(readFile(layoutPath))).toJson()));
        // A layout spells out defaults in many places.
        QCOMPARE(idleKeysOf(
                     layoutPath, [](const QString& place) { return place.section('.', -1); }, readsTheSame),
                 QStringList());
    }
};

QTEST_GUILESS_MAIN(VersionsTest)
#include "versions_test.moc"
