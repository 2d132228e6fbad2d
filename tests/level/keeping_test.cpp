#include "support/levels.h"
#include "support/shapes.h"

#include <kerf/cutting/tiling.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/bonds.h>
#include <kerf/level/check.h>
#include <kerf/level/edit/combine.h>
#include <kerf/level/edit/copy.h>
#include <kerf/level/edit/instances.h>
#include <kerf/level/edit/outline.h>
#include <kerf/level/edit/transform.h>
#include <kerf/level/pieces.h>
#include <kerf/level/replace.h>
#include <kerf/level/steps.h>
#include <kerf/level/textures.h>

#include <QTest>

#include <random>
#include <set>

using namespace kerf;
using namespace kerf::test;

namespace {

Body shattered(const std::string& name, Pose pose = {}, const std::string& pattern = "voronoi")
{
    Body body = bodyNamed(name, {square()}, pose);
    addStep(body, ShatterStep{{.pattern = pattern, .pieces = 30, .focus = Vec2{1, 1.5}}});
    return body;
}

// How many pieces of `a` are also pieces of `b`, in the world.
size_t commonPieces(const Body& a, const Body& b)
{
    return std::ranges::count_if(a.breakable->pieces, [&](const Piece& own) {
        return std::ranges::any_of(b.breakable->pieces, [&](const Piece& other) {
            return distance(a.pose.toWorld(centroid(own.polygon)), b.pose.toWorld(centroid(other.polygon))) < 1e-6 &&
                   std::abs(area(own.polygon) - area(other.polygon)) < 1e-6;
        });
    });
}

bool replaysAlike(const Body& body)
{
    Body replayed = body;
    replaySteps(replayed);
    const size_t count = body.breakable->pieces.size();
    return replayed.breakable->pieces.size() == count && commonPieces(body, replayed) == count;
}

Property referenceTo(const std::string& id)
{
    return {PropertyType::Reference, id};
}

Level holding(const Level& source, Instance instance = {{.id = {"box"}, .name = "box"}, "box.kerf"})
{
    Level level;
    level.links[instance.source].level = std::make_shared<const Level>(source);
    level.instances.put(std::move(instance));
    return level;
}

// Four overlapping bodies, each with a value of its own under every key, and a joint to a post.
Level levelWithEveryKey()
{
    Level level = levelWith({bodyNamed("post", {square()}, {{90, 90}})});
    for (int i = 0; i < 4; ++i) {
        const std::string name = "body" + std::to_string(i);
        const Pose pose{{1.5 * i, 0.4 * i}, 0.2 * i};
        Body body = i % 2 == 0 ? shattered(name, pose) : bodyNamed(name, {square()}, pose);
        body.order = i + 1;
        body.className = "class of " + name;
        body.properties = {{name, {.text = name}}, {"next of " + name, referenceTo("body" + std::to_string(3 - i))}};
        body.unknown[name] = "1";
        body.texture = Texture{name + ".png", {{2, 2}}, {1, 1}, true};
        body.unknownInTexture["in texture of " + name] = "1";
        body.shapes[0].material.name = name;
        body.shapes[0].properties["shape of " + name] = referenceTo("post");
        body.shapes[0].unknown["shape key of " + name] = "1";
        if (body.breakable) {
            body.breakable->steps[0].unknown["step of " + name] = "1";
            body.breakable->unknown["breakable " + name] = "1";
            body.breakable->bondEdits.push_back({{1, 1}, {2, 2}, 3, false, {{"bond of " + name, "1"}}});
        }
        level.settings.materials.push_back({{.name = name, .density = 1.0 + i}});
        const auto tagged = [&](const std::string& kind) {
            const std::string id = std::string(kind).append(" of ").append(name);
            return Object{.id = {id}, .className = id, .properties = {{id, referenceTo(name)}}, .unknown = {{id, "1"}}};
        };
        level.joints.put(Joint{tagged("pin"), {.anchorB = {2, 2}}, {"post"}, body.id});
        level.images.put(Image{tagged("badge"), {.file = "badge.png"}, body.id});
        level.markers.put(Marker{tagged("hint")});
        level.bodies.put(std::move(body));
    }
    return level;
}

// A line for each thing that the level holds. A reference or a joint counts only while it leads somewhere.
std::set<std::string> inventoryOf(const Level& level)
{
    std::set<std::string> items;
    const auto addKeys = [&](const UnknownKeys& keys) {
        for (const auto& [key, value] : keys)
            items.insert("key " + key);
    };
    const auto addProperties = [&](const Properties& properties) {
        for (const auto& [name, value] : properties) {
            if (value.type != PropertyType::Reference || findObject(level, {value.text}))
                items.insert("property " + name);
        }
    };
    forEachKind(level, [&](const auto& objects) {
        for (const auto& object : objects) {
            addProperties(object->properties);
            addKeys(object->unknown);
        }
    });
    for (const auto& body : level.bodies) {
        items.insert("Class " + body->className);
        if (body->texture)
            items.insert("Texture " + body->texture->file + std::to_string(std::abs(body->texture->size.x)));
        addKeys(body->unknownInTexture);
        for (const Shape& shape : body->shapes) {
            items.insert("Material " + std::to_string(materialOf(level, shape).density));
            addProperties(shape.properties);
            addKeys(shape.unknown);
        }
        if (body->breakable) {
            addKeys(body->breakable->unknown);
            for (const Step& step : body->breakable->steps)
                addKeys(step.unknown);
            for (const BondEdit& edit : body->breakable->bondEdits)
                addKeys(edit.unknown);
        }
    }
    for (const auto& joint : level.joints) {
        if (level.bodies.find(joint->bodyA) && level.bodies.find(joint->bodyB))
            items.insert("joint " + joint->className);
    }
    for (const auto& image : level.images) {
        if (level.bodies.find(image->body))
            items.insert("image " + image->className);
    }
    return items;
}

// The markers stay outside, so references cross the border.
void intoAnInstanceAndBack(Level& level, IdSource& ids)
{
    std::vector<Id> objects = allIds(level);
    std::erase_if(objects, [&](const Id& id) { return level.markers.find(id) != nullptr; });
    const Id id = ids.next();
    const Level source = replaceWithInstance(level, objects, {{.id = id}, "part.kerf"});
    level.links["part.kerf"].level = std::make_shared<const Level>(source);
    unlinkInstance(level, id, ids);
}

// Returns the conflicts that the edit reported.
std::vector<Message> editAtRandom(Level& level, std::mt19937& random, IdSource& ids)
{
    std::vector<Id> bodies;
    for (const auto& body : level.bodies.ordered()) {
        if (!body->className.empty())
            bodies.push_back(body->id);
    }
    const Id first = bodies[random() % bodies.size()];
    const Id second = bodies[random() % bodies.size()];
    const Box box = worldBounds(*level.bodies.find(first));
    const Vec2 spot = lerp(box.min, box.max, 0.2 + static_cast<double>(random() % 600) / 1000);
    switch (random() % 13) {
    case 0:
        return uniteBodies(level, first == second ? bodies : std::vector{first, second}, ids).conflicts;
    case 1:
        return first == second ? std::vector<Message>() : intersectBodies(level, {first, second}, ids).conflicts;
    case 2:
        level = afterCut(level, {{spot - Vec2{3, 20}, spot + Vec2{3, 20}}});
        break;
    case 3:
        cutHole(level, {first}, rectangle(spot, spot + Vec2{0.3, 0.3}), ids);
        break;
    case 4:
        transformObjects(level, {first}, Transform::scale({box.center()}, {-1, 1}));
        break;
    case 5:
        transformObjects(level, {first}, Transform::scale({box.center()}, {1.3, 1.1}));
        break;
    case 6: {
        const Level part = extractWithOuterJoints(level, {first});
        removeObjects(level, {first});
        pasteObjects(level, part, ids);
        break;
    }
    case 7:
        insertObjects(level, extractObjects(level, {first}), ids, {.offsets = {{0.5, 0.5}}});
        break;
    case 8: {
        const std::vector<Id> originals = allIds(level);
        insertObjects(level, extractObjects(level, originals), ids);
        removeObjects(level, originals);
        break;
    }
    case 9:
        intoAnInstanceAndBack(level, ids);
        break;
    case 10:
        level.bodies.change(first, [](Body& body) {
            const Body before = body;
            moveVertices(body, {{0, 0, 0}}, {0.1, -0.07});
            finishReshaping(body, before);
        });
        break;
    case 11:
        transformObjects(level, {first}, Transform::turn(spot, 0.3));
        break;
    default:
        shatterBodies(level, {.settings = {.pieces = 4}, .only = std::vector{first}});
    }
    return {};
}

} // namespace

class KeepingTest : public QObject {
    Q_OBJECT

    IdSource m_ids{Digest()};

private slots:
    void randomEditsLoseNothingInSilence()
    {
        int done = 0;
        for (unsigned seed = 0; seed < 40; ++seed) {
            std::mt19937 random(seed);
            Level level = levelWithEveryKey();
            for (int turn = 0; turn < 6; ++turn) {
                Level edited = level;
                std::vector<Message> conflicts;
                if (!errorOf([&] { conflicts = editAtRandom(edited, random, m_ids); }).empty())
                    continue;
                ++done;
                const std::set<std::string> left = inventoryOf(edited);
                for (const std::string& item : inventoryOf(level)) {
                    const auto tellsOfIt = [&](const Message& conflict) {
                        return conflict.text().starts_with(item.substr(0, item.find(' ')) + ':');
                    };
                    QVERIFY2(left.contains(item) || std::ranges::any_of(conflicts, tellsOfIt),
                             qPrintable(QString("seed %1, edit %2: %3").arg(seed).arg(turn).arg(item.c_str())));
                }
                level = std::move(edited);
            }
        }
        QVERIFY(done > 200);
    }

    void anOutlineEditLeavesFarPiecesAlone()
    {
        for (const char* pattern : {"voronoi", "radial", "bricks", "splinters"}) {
            const Body before = shattered("pane", {{3, 1}, 0.4}, pattern);
            for (const Vec2 by : {Vec2{-0.3, -0.2}, Vec2{0.4, 0.3}, Vec2{0.3, -0.3}}) {
                Body body = before;
                moveVertices(body, {{0, 0, 2}}, by);
                finishReshaping(body, before);
                const std::vector<Piece>& pieces = body.breakable->pieces;
                for (const Piece& piece : before.breakable->pieces) {
                    const Vec2 reach = bounds(piece.polygon.outline).max;
                    QVERIFY(reach.x > 3.5 || reach.y > 3.5 || std::ranges::count(pieces, piece) == 1);
                }
                QVERIFY(tiles(polygonsOf(pieces), *body.shapes[0].polygon(), {}));
                QVERIFY(replaysAlike(body));
            }
        }
    }

    void aChipKeepsGapsAndAnchors()
    {
        Body before = shattered("pane");
        addStep(before, RemoveStep{{{2, 2}}});
        before.breakable->anchors = {{0.01, 0.01}};
        Level level = levelWith({before});
        cutHole(level, {before.id}, rectangle({-1, -1}, {0.05, 0.05}), m_ids);
        const Body& body = *level.bodies.find(before.id);
        QCOMPARE(commonPieces(before, body), before.breakable->pieces.size() - 1);
        QVERIFY(piecesAt(body.breakable->pieces, body.breakable->anchors)[0] >= 0);
        QVERIFY(replaysAlike(body));
    }

    void aFlipMirrorsThePatternForGood()
    {
        for (const char* pattern : {"voronoi", "radial", "bricks", "splinters"}) {
            const Body before = shattered("pane", {}, pattern);
            Level level = levelWith({before});
            const Transform flip = Transform::scale({}, {-1, 1});
            transformObjects(level, {before.id}, flip);
            const Body flipped = *level.bodies.find(before.id);
            for (size_t i = 0; i < before.breakable->pieces.size(); ++i) {
                QVERIFY(distance(flip.ofPoint(centroid(before.breakable->pieces[i].polygon)),
                                 centroid(flipped.breakable->pieces.at(i).polygon)) < 1e-6);
            }
            QVERIFY2(replaysAlike(flipped), pattern);
            transformObjects(level, {before.id}, flip);
            QVERIFY(level.bodies.find(before.id)->breakable->steps == before.breakable->steps);
        }
    }

    void aUnionKeepsThePiecesOfEachBody()
    {
        const Body left = shattered("left");
        const Body right = shattered("right", {{9, 0}, 0.5}, "bricks");
        Level level = levelWith({left, right, bodyNamed("plain", {square()}, {{0, 4}})});
        const Body& whole = *level.bodies.find(uniteBodies(level, allIds(level), m_ids).body);
        QCOMPARE(commonPieces(left, whole), left.breakable->pieces.size());
        QCOMPARE(commonPieces(right, whole), right.breakable->pieces.size());
        QVERIFY(replaysAlike(whole));
    }

    void aShapeThatAUnionCoversHandsOnItsData()
    {
        Body plank = bodyNamed("plank", {rectangle({1, 1}, {2, 2})});
        plank.shapes[0].material.density = 9;
        plank.shapes[0].properties["sound"] = {.text = "knock"};
        Body slab = bodyNamed("slab", {square()});
        slab.order = plank.order + 1;
        Level level = levelWith({plank, slab});
        const Combination united = uniteBodies(level, allIds(level), m_ids);
        QCOMPARE(level.bodies.find(united.body)->shapes.size(), 1U);
        QCOMPARE(level.bodies.find(united.body)->shapes[0].properties.at("sound").text, "knock");
        QCOMPARE(united.conflicts.size(), 1U);
        QCOMPARE(united.conflicts[0].text(), "Material: that of body \"slab\" is kept, not that of body \"plank\".");
    }

    void aPastedMaterialKeepsItsValues()
    {
        Level part = levelWith({bodyNamed("crate", {square()})});
        part.bodies.change({"crate"}, [](Body& body) { body.shapes[0].material.name = "oak"; });
        part.settings.materials.push_back({{.name = "oak", .density = 1}});
        Level level = holding(part);
        level.settings.materials.push_back({{.name = "oak", .density = 30}});
        QCOMPARE(flatten(level).level.bodies.find({"box/crate"})->shapes[0].material.name, "oak");

        level.bodies.put(*part.bodies.find({"crate"}));
        const FlatLevel flat = flatten(level);
        QCOMPARE(flat.level.bodies.find({"box/crate"})->shapes[0].material.name, "oak.1");
        QCOMPARE(flat.problems.size(), 1U);
        for (int copy = 0; copy < 2; ++copy) {
            const Pasted pasted = pasteObjects(level, part, m_ids);
            QCOMPARE(materialOf(level, level.bodies.find(pasted.objects[0])->shapes[0]).density, 1);
            QCOMPARE(pasted.notes.size(), 1U);
            QCOMPARE(level.settings.materials.size(), 2U);
        }
    }

    void overridesAndReferencesFollowACutInTheSource()
    {
        Level source = afterCut(levelWith({bodyNamed("lid", {square()})}), {{{1, -9}, {1, 9}}});
        source = afterCut(source, {{{-9, 1}, {9, 1}}});
        Level level = holding(source, {{.id = {"box"}}, "box.kerf", {}, {{{"lid"}, {{"loot", {.text = "key"}}}}}});
        level.markers.put(Marker{{.id = {"hint"}, .properties = {{"at", referenceTo("box/lid")}}}});
        const Level flat = flatten(level).level;
        QCOMPARE(flat.bodies.size(), 4U);
        for (const auto& body : flat.bodies)
            QCOMPARE(body->properties.at("loot").text, "key");
        QCOMPARE(area(*flat.bodies.find({flat.markers.find({"hint"})->properties.at("at").text})), 9);
        FixtureCache fixtures;
        QVERIFY(checkLevel(level, fixtures).problems.empty());
    }

    void aLongLineOfAncestorsGoesWholeToTheLargestPiece()
    {
        Body wall = bodyNamed("wall", {square()});
        for (int i = 0; i < 100; ++i)
            wall.ancestors.push_back({"brick" + std::to_string(i)});
        const Level level = afterCut(levelWith({wall}), {{{1, -9}, {1, 9}}});
        QCOMPARE(level.bodies.size(), 2U);
        for (const auto& piece : level.bodies)
            QCOMPARE(piece->ancestors.size(), area(*piece) > 8 ? 101U : 17U);
    }

    void referencesCrossTheBorderOfAnInstance()
    {
        Level level = holding(levelWith({bodyNamed("lid", {square()})}));
        level.instances.change({"box"}, [](Instance& box) { box.overrides[{"lid"}]["opens"] = referenceTo("door"); });
        level.markers.put(Marker{{.id = {"door"}}});
        Body lever = bodyNamed("lever", {square()});
        lever.properties["lifts"] = referenceTo("box/lid");
        lever.shapes[0].properties["opens"] = referenceTo("door");
        level.bodies.put(lever);

        const Id alone = insertObjects(level, extractObjects(level, {lever.id}), m_ids).front();
        QCOMPARE(level.bodies.find(alone)->properties.at("lifts").text, "box/lid");
        Level copies;
        insertObjects(copies, extractObjects(level, {lever.id, {"box"}}), m_ids);
        QCOMPARE((*copies.bodies.begin())->properties.at("lifts").text, (*copies.instances.begin())->id.text + "/lid");

        const Level source = replaceWithInstance(level, {lever.id, {"box"}}, {{.id = {"trap"}}, "trap.kerf"});
        level.links["trap.kerf"].level = std::make_shared<const Level>(source);
        const Level flat = flatten(level).level;
        QCOMPARE(flat.bodies.find({"trap/lever"})->properties.at("lifts").text, "trap/box/lid");
        QCOMPARE(flat.bodies.find({"trap/lever"})->shapes[0].properties.at("opens").text, "door");
        QCOMPARE(flat.bodies.find({"trap/box/lid"})->properties.at("opens").text, "door");
    }

    void tilesKeepTheirSize()
    {
        Body wall = bodyNamed("wall", {square()});
        wall.texture = tiledOver(wall, "brick.png", {1, 0.5});
        Level level = levelWith({wall});
        transformObjects(level, {wall.id}, Transform::scale({}, {3, 2}));
        const Body& grown = *level.bodies.find(wall.id);
        QVERIFY(grown.texture == tiledOver(grown, "brick.png", {1, 0.5}));
    }

    void aChainTakesNoTexture()
    {
        Body ground = bodyNamed("ground", {});
        ground.shapes.push_back({{}, {"line"}, Chain{{{4, 0}, {0, 0}}}});
        QVERIFY(errorOf([&] { setTextureFile(ground, "grass.png"); }).starts_with("A chain has no area"));
        QVERIFY(!ground.texture);
        ground.type = BodyType::Static;
        ground.texture = Texture{"grass.png"};
        FixtureCache fixtures;
        const std::vector<Problem> problems = checkLevel(levelWith({ground}), fixtures).problems;
        QCOMPARE(problems.size(), 1U);
        QVERIFY(problems[0].message.text().ends_with("since a chain has no area"));
    }
};

QTEST_GUILESS_MAIN(KeepingTest)
#include "keeping_test.moc"
