#include "support/checks.h"
#include "support/levels.h"
#include "support/shapes.h"

#include <kerf/base/error.h>
#include <kerf/formats/level_file.h>
#include <kerf/formats/level_version.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/edit/combine.h>
#include <kerf/level/edit/create.h>
#include <kerf/level/edit/transform.h>
#include <kerf/level/joints.h>
#include <kerf/level/layers.h>
#include <kerf/level/named_materials.h>
#include <kerf/level/replace.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <random>

using namespace kerf;
using namespace kerf::test;

namespace {

using Edit = std::function<void(Level&)>;

constexpr int crateCount = 6;

Id crateId(int number)
{
    return {std::string("crate-") + static_cast<char>('a' + number)};
}

Level yard()
{
    std::vector<Body> bodies(crateCount);
    for (int i = 0; i < crateCount; ++i)
        bodies[i] = bodyNamed(crateId(i).text, {rectangle({0, 0}, {2, 2})}, {{4.0 * i, 0}});
    Level level = levelWith(bodies);
    level.settings.layers.push_back({{"art"}, "art"});
    addMaterial(level, {.name = "oak", .density = 7});
    return level;
}

Level mergedFiles(const QByteArray& base, const QByteArray& ours, const QByteArray& theirs)
{
    std::vector<Problem> repairs;
    const auto version = [&](const QByteArray& bytes) { return parseLevelVersion(bytes, repairs); };
    return parseLevel(levelBytes(mergeLevels(version(base), version(ours), version(theirs)))).level;
}

Level edited(Level level, const Edit& edit)
{
    edit(level);
    return level;
}

Level mergedEdits(const Edit& ours, const Edit& theirs)
{
    return mergedFiles(levelBytes(yard()), levelBytes(edited(yard(), ours)), levelBytes(edited(yard(), theirs)));
}

// Whether it is a conflict that holds this text, whichever side is ours.
bool conflictOver(const std::string& text, const Edit& a, const Edit& b)
{
    return errorOf([&] { mergedEdits(a, b); }).find(text) != std::string::npos &&
           errorOf([&] { mergedEdits(b, a); }).find(text) != std::string::npos;
}

Edit both(const Edit& first, const Edit& second)
{
    return [=](Level& level) { level = edited(edited(level, first), second); };
}

Edit changing(int crate, const std::function<void(Body&)>& change)
{
    return [=](Level& level) { level.bodies.change(crateId(crate), change); };
}

Edit moving(int crate, double up = 5)
{
    return [=](Level& level) { transformObjects(level, {crateId(crate)}, Transform::move({0, up})); };
}

Edit stretching(int crate, double factor = 2)
{
    return changing(crate, [=](Body& body) { body.shapes[0].geometry = rectangle({0, 0}, {2, 2 * factor}); });
}

Edit cutting(int crate, double at = 1)
{
    return [=](Level& level) { level = afterCut(level, {{{4 * crate + at, -1}, {4 * crate + at, 3}}}); };
}

Edit deleting(int crate)
{
    return [=](Level& level) { removeObjects(level, {crateId(crate)}); };
}

Edit uniting(int a, int b)
{
    return [=](Level& level) {
        IdSource ids(Digest().add(a).add(b));
        uniteBodies(level, {crateId(a), crateId(b)}, ids);
    };
}

Edit hinging(int a, int b)
{
    return [=](Level& level) {
        IdSource ids(Digest().add("hinge").add(a).add(b));
        const Vec2 pivot{2.0 * (a + b), 1};
        const Id id = addJoint(level, {JointType::Revolute, crateId(a), crateId(b), pivot, pivot}, {}, ids);
        // The default torque follows the bodies' weight, so it would depend on which edit comes first.
        level.joints.change(id, [](Joint& joint) { joint.maxTorque = 100; });
    };
}

Edit decorating(int crate)
{
    return [=](Level& level) { level.images.put(Image{{{"sign-" + crateId(crate).text}}, {"a.png"}, crateId(crate)}); };
}

Edit referring(int from, int to)
{
    return changing(from, [=](Body& body) { body.properties["opens"] = {PropertyType::Reference, crateId(to).text}; });
}

Edit adding(const std::string& name, double y)
{
    return [=](Level& level) {
        IdSource ids(Digest().add(Vec2{0, y}));
        addBody(level, newObject(level, name, {}, ids), BodyType::Dynamic, rectangle({0, y}, {1, y + 1}), ids);
    };
}

Edit makingOak(int crate)
{
    return changing(crate, [](Body& body) { body.shapes[0].material = {.name = "oak", .density = 7}; });
}

Edit movingToArt(int crate)
{
    return [=](Level& level) { moveToLayer(level, {crateId(crate)}, {"art"}); };
}

void removeArt(Level& level)
{
    removeLayer(level, {"art"});
}

void removeOak(Level& level)
{
    removeMaterial(level, "oak");
}

using Crates = std::vector<std::pair<QString, int>>;

// A level as someone would write it, without ids. Each crate has a name and an x.
QByteArray byHand(const Crates& crates, const QJsonArray& joints = {})
{
    const QJsonObject shape{{"outline", QJsonArray{QJsonArray{0, 0}, QJsonArray{1, 0}, QJsonArray{0, 1}}}};
    QJsonArray bodies;
    for (const auto& [name, x] : crates)
        bodies.append(QJsonObject{{"name", name}, {"position", QJsonArray{x, 0}}, {"shapes", QJsonArray{shape}}});
    return QJsonDocument({{"format", "kerf-level"}, {"version", 1}, {"bodies", bodies}, {"joints", joints}}).toJson();
}

Crates named(const QString& name, const std::vector<int>& places)
{
    Crates crates;
    for (const int x : places)
        crates.emplace_back(name, x);
    return crates;
}

Crates cratesIn(const Level& level)
{
    Crates crates;
    for (const auto& body : level.bodies.ordered())
        crates.emplace_back(QString::fromStdString(body->name), static_cast<int>(body->pose.position.x));
    return crates;
}

struct RandomEdit {
    Edit apply;
    std::set<int> touches; ///< Crates by their number, and the settings by negative ones.
};

RandomEdit randomEdit(std::mt19937& random)
{
    const int a = static_cast<int>(random() % crateCount);
    const int b = (a + 1 + static_cast<int>(random() % (crateCount - 1))) % crateCount;
    const double amount = static_cast<double>(random() % 100'000 + 10'000) / 100'000;
    const std::vector<RandomEdit> edits{{moving(a, amount), {a}},
                                        {stretching(a, 1 + amount), {a}},
                                        {cutting(a, amount), {a}},
                                        {deleting(a), {a}},
                                        {hinging(a, b), {a, b}},
                                        {uniting(a, b), {a, b}},
                                        {decorating(a), {a}},
                                        {referring(a, b), {a, b}},
                                        {adding("box", 10 + amount), {}},
                                        {movingToArt(a), {a, -1}},
                                        {removeArt, {-1}},
                                        {makingOak(a), {a, -2}},
                                        {removeOak, {-2}},
                                        {[=](Level& level) { level.settings.gravity.y = -amount; }, {-3}},
                                        {[=](Level& level) {
                                             level.settings.properties[crateId(a).text] = {PropertyType::Text, "seen"};
                                         },
                                         {}}};
    return edits[random() % edits.size()];
}

// Without what depends on which edit came first.
Level comparable(const Level& level)
{
    Level plain = parseLevel(levelBytes(level)).level;
    forEachKind(plain, [](auto& objects) {
        for (const auto& old : std::vector(objects.begin(), objects.end())) {
            objects.change(old->id, [](Object& object) {
                object.order = 0;
                object.name = object.name.substr(0, object.name.find('.'));
            });
        }
    });
    return plain;
}

} // namespace

class MergeTest : public QObject {
    Q_OBJECT

private slots:
    void aBodyThatBothSidesReplaceIsAConflict()
    {
        for (const Edit& other : {cutting(0, 0.5), deleting(0), moving(0), both(cutting(0), adding("lid", 1))})
            QVERIFY(conflictOver("\"crate-a\"", cutting(0), other));
        QVERIFY(conflictOver("\"crate-b\"", both(stretching(0), uniting(0, 1)), deleting(1)));
        QVERIFY(conflictOver("\"crate-b\"", both(stretching(0), uniting(0, 1)), both(stretching(2), uniting(2, 1))));
    }

    void whatBothSidesDoIsDoneOnce()
    {
        QCOMPARE(mergedEdits(cutting(0), cutting(0)).bodies.size(), 7U);
        QCOMPARE(mergedEdits(deleting(0), both(deleting(0), both(cutting(1), adding("lid", 9)))).bodies.size(), 7U);
    }

    void whatAnEditReliesOnMustStay()
    {
        for (const Edit& other : {moving(1), stretching(1), cutting(1), deleting(1)})
            QVERIFY(conflictOver("\"crate-b\"", hinging(0, 1), other));
        for (const Edit& other : {stretching(1), cutting(1), deleting(1)})
            QVERIFY(conflictOver("\"crate-b\"", decorating(1), other));
        for (const Edit& other : {cutting(1), deleting(1)})
            QVERIFY(conflictOver("\"crate-b\"", referring(0, 1), other));
        QVERIFY(conflictOver("layer \"art\"", movingToArt(0), removeArt));
        QVERIFY(conflictOver("material \"oak\"", makingOak(0), removeOak));
        QVERIFY(
            conflictOver("material \"oak\"", makingOak(0), [](Level& level) { renameMaterial(level, "oak", "ash"); }));
        QCOMPARE(mergedEdits(hinging(0, 1), makingOak(1)).joints.size(), 1U);
        QCOMPARE(mergedEdits(decorating(1), moving(1)).images.size(), 1U);
    }

    void aChosenNameConflictsAndAStockNameIsNumbered()
    {
        QVERIFY(conflictOver("\"door\"", adding("door", 5), adding("door", 8)));
        const Crates crates = cratesIn(mergedEdits(adding("box", 5), adding("box", 8)));
        QCOMPARE((std::set{crates[6].first, crates[7].first}), (std::set<QString>{"box", "box.1"}));
    }

    void settingsMergeOneByOne()
    {
        const auto furnishing = [](const std::string& name, size_t bit) -> Edit {
            return [=](Level& level) {
                IdSource ids(Digest().add(name));
                addLayer(level, "Layer", {}, ids);
                addMaterial(level, {.name = name});
                nameCollisionBit(level.settings, bit, name);
                level.settings.exports.push_back({"layout", name + ".json"});
            };
        };
        const LevelSettings merged = mergedEdits(furnishing("ice", 1), furnishing("mud", 2)).settings;
        QCOMPARE(merged.layers.size(), 3U);
        QCOMPARE(merged.materials.size(), 3U);
        QCOMPARE(merged.exports.size(), 2U);
        QCOMPARE(merged.collisionBits, (std::vector<std::string>{"", "ice", "mud"}));
        QVERIFY(conflictOver("collision bit", furnishing("ice", 1), furnishing("mud", 1)));
        QVERIFY(conflictOver("\"ice\"", furnishing("ice", 1), furnishing("ice", 2)));
    }

    void namesakesWithoutIdsAreToldApart()
    {
        for (const QString& name : {QString("c"), QString()}) {
            const QByteArray base = byHand(named(name, {0, 2, 4}));
            const auto merged = [&](const std::vector<int>& ours, const std::vector<int>& theirs) {
                return cratesIn(mergedFiles(base, byHand(named(name, ours)), byHand(named(name, theirs))));
            };
            QCOMPARE(merged({2, 4}, {0, 2}), named(name, {2}));
            QCOMPARE(merged({2, 4}, {0, 2, 9}), named(name, {2, 9}));
            QCOMPARE(merged({7, 0, 2, 4}, {0, 2, 4, 9}), named(name, {7, 0, 2, 4, 9}));
            QCOMPARE(merged({0, 2, 4, 9}, {0, 2, 4, 9}), named(name, {0, 2, 4, 9}));
            QCOMPARE(merged({1, 2, 4}, {4, 2, 0}), named(name, {4, 2, 1}));
            QVERIFY_THROWS_EXCEPTION(Error, merged({2, 4}, {1, 2, 4}));
            QVERIFY_THROWS_EXCEPTION(Error, merged({1, 3, 4}, {2, 4}));
            // Saving writes down ids that have moved on to the next namesake.
            const QByteArray saved = levelBytes(parseLevel(byHand(named(name, {2, 4}))).level);
            QCOMPARE(cratesIn(mergedFiles(base, saved, byHand(named(name, {0, 2})))), named(name, {2}));
        }
    }

    void aRenamedBodyWithoutAnIdIsNotDoubled()
    {
        const QByteArray base = byHand({{"a", 0}, {"z", 5}});
        const QByteArray renamed = byHand({{"b", 0}, {"z", 5}});
        for (const QByteArray& other : {byHand({{"c", 9}, {"z", 5}}), byHand({{"a", 1}, {"z", 5}}), byHand({{"z", 5}})})
            QVERIFY(errorOf([&] { mergedFiles(base, renamed, other); }).find("\"a\"") != std::string::npos);
        QCOMPARE(cratesIn(mergedFiles(base, renamed, byHand({{"a", 0}, {"z", 6}}))), (Crates{{"b", 0}, {"z", 6}}));
    }

    void aJointFollowsABodyWhoseDerivedIdHasShifted()
    {
        const QJsonArray hinge{QJsonObject{{"type", "revolute"}, {"bodyA", "c"}, {"bodyB", "z"}}};
        const Level merged =
            mergedFiles(byHand({{"c", 0}, {"c", 2}, {"z", 5}}), byHand({{"c", 0}, {"c", 2}, {"z", 5}, {"y", 9}}),
                        byHand({{"c", 2}, {"z", 5}}, hinge));
        QCOMPARE(merged.bodies.find((*merged.joints.begin())->bodyA)->pose.position.x, 2);
    }

    // A clean merge is what making one edit after the other gives, in either order.
    void randomPairsOfEditsConflictOrBothArrive()
    {
        int conflicts = 0;
        for (unsigned seed = 0; seed < 600; ++seed) {
            std::mt19937 random(seed);
            const RandomEdit ours = randomEdit(random);
            const RandomEdit theirs = randomEdit(random);
            const QByteArray which = "seed " + QByteArray::number(seed) + ' ';
            Level merged;
            const std::string conflict = errorOf([&] { merged = mergedEdits(ours.apply, theirs.apply); });
            if (!conflict.empty()) {
                const auto isShared = [&](int touched) { return theirs.touches.contains(touched); };
                QVERIFY2(std::ranges::any_of(ours.touches, isShared), which + conflict.c_str());
                ++conflicts;
            } else if (edited(yard(), ours.apply) == edited(yard(), theirs.apply)) {
                QVERIFY2(comparable(merged) == comparable(edited(yard(), ours.apply)), which);
            } else {
                for (const Edit& inTurn : {both(ours.apply, theirs.apply), both(theirs.apply, ours.apply)})
                    QVERIFY2(comparable(merged) == comparable(edited(yard(), inTurn)), which);
            }
        }
        QVERIFY(conflicts > 20);
    }
};

QTEST_GUILESS_MAIN(MergeTest)
#include "merge_test.moc"
