#include "importing.h"
#include "support/checks.h"
#include "support/levels.h"

#include <kerf/formats/exporter.h>
#include <kerf/formats/import_again.h>
#include <kerf/formats/level_file.h>
#include <kerf/formats/made_files.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/edit/combine.h>
#include <kerf/level/edit/copy.h>
#include <kerf/level/edit/transform.h>
#include <kerf/level/knife.h>
#include <kerf/level/pieces.h>
#include <kerf/level/replace.h>

#include <QPainter>

using namespace kerf;
using namespace kerf::test;

namespace {

// A level that was imported from a file, which then changes.
class Project : public Imported {
public:
    Project(const QString& name, const QByteArray& content, const ImportOptions& options = {.pixelsPerMeter = 1})
        : m_name(name)
    {
        files.options = options;
        static_cast<Imported&>(*this) = files.read(content, name);
    }

    QString home() const { return QString::fromStdString(folder); }
    SourceState state() const { return sourceStateOf(level.settings.imports.at(0), home()); }

    // The level goes through its file before and after, and a second run must change nothing.
    ReimportReport again(const QByteArray& content, Preference preference = Preference::Level)
    {
        files.write(m_name, content);
        FixtureCache fixtures;
        const ReimportRequest request{level.settings.imports.at(0).id, home(), {}, {}, preference};
        const ReimportResult result = importAgain(parseLevel(levelBytes(level)).level, request, fixtures);
        MadeFilesOnDisk(result.madeFiles).keep();
        const LoadedLevel reopened = parseLevel(levelBytes(result.level));
        level = reopened.level;
        const ReimportResult second = importAgain(level, request, fixtures);
        [&] {
            QVERIFY(reopened.repairs.empty() && state() == SourceState::Unchanged);
            QVERIFY(summaryOf(second.report).isEmpty() && second.report.conflicts.empty());
            QCOMPARE(levelBytes(second.level), levelBytes(level));
        }();
        return result.report;
    }

    void change(const std::string& name, const std::function<void(Body&)>& edit)
    {
        level.bodies.change(Id(body(name).id), edit);
    }

    // Null if no body is there.
    const Body* bodyAt(Vec2 point) const
    {
        for (const auto& each : level.bodies) {
            for (const Shape& shape : each->shapes) {
                if (const auto outline = outlineOf(shape); outline && contains(*outline, each->pose.toLocal(point)))
                    return each.get();
            }
        }
        return nullptr;
    }

    ImportFolder files;
    IdSource ids = IdSource::random();

private:
    QString m_name;
};

QByteArray drawing(const QByteArray& shapes)
{
    return "<svg xmlns='http://www.w3.org/2000/svg'>" + shapes + "</svg>";
}

// Without a name, it has no id either.
QByteArray box(const QString& name, double x, double width, const QString& fill = "red")
{
    return QString("<rect %1 x='%2' y='0' width='%3' height='2' fill='%4'/>")
        .arg(name.isEmpty() ? "" : "id='" + name + "'")
        .arg(x)
        .arg(width)
        .arg(fill)
        .toUtf8();
}

QByteArray objectMap(const QByteArray& objects)
{
    return "<map tilewidth='1' tileheight='1'><objectgroup name='Things'>" + objects + "</objectgroup></map>";
}

QByteArray spriteOf(const std::vector<QRect>& islands)
{
    QImage image(64, 16, QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    for (const QRect& island : islands)
        QPainter(&image).fillRect(island, Qt::red);
    return pngOf(image);
}

void requireBounds(const Body& body, Vec2 min, Vec2 max)
{
    KERF_COMPARE_NEAR(worldBounds(body).min, min, 1e-6);
    KERF_COMPARE_NEAR(worldBounds(body).max, max, 1e-6);
}

QString textOf(const std::vector<Message>& lines)
{
    QStringList texts;
    for (const Message& line : lines)
        texts.append(QString::fromStdString(line.text()));
    return texts.join("; ");
}

} // namespace

class ReimportTest : public QObject {
    Q_OBJECT

private slots:
    void aDrawingBringsItsChangesAndKerfKeepsItsOwn()
    {
        Project project("yard.svg", drawing(box("wall", 0, 4) + box("post", 6, 1) + box("shed", 9, 3)));
        shatterBodies(project.level, {.settings = {.pieces = 8}, .only = {{project.body("wall").id}}});
        project.change("wall", [](Body& body) {
            body.name = "front";
            body.properties["hp"] = {.type = PropertyType::Number, .number = 3};
            body.shapes[0].material.friction = 0.9;
            body.breakable->regions.push_back({RegionKind::Weak, {{{-2, -1}, {0, -1}, {0, 1}}}});
        });
        moveObjects(project.level, {{project.body("post").id, {0, 5}}});
        Joint pin{{{"pin"}, "pin"}, {}, project.body("front").id, project.body("post").id};
        pin.anchorB = project.body("post").pose.toLocal(project.body("front").pose.position);
        project.level.joints.put(pin);
        const Body before = project.body("front");

        project.files.write("yard.svg", drawing(box("wall", 0, 5)));
        QVERIFY(project.state() == SourceState::Changed);
        const ReimportReport report =
            project.again(drawing(box("gate", 20, 2) + box("wall", 0, 5, "blue") + box("post", 7, 1)));
        QCOMPARE(textOf(changesIn(report)), "new: \"gate\"; changed: \"front\", \"post\"; removed: \"shed\"");
        QVERIFY(report.conflicts.empty() && report.lost.empty());
        const Body& front = project.body("front");
        requireBounds(front, {0, -2}, {5, 0});
        KERF_COMPARE_NEAR(area(front), 10, 1e-9);
        QVERIFY(front.id == before.id && front.properties == before.properties);
        QVERIFY(front.shapes[0].material.friction == 0.9 && front.shapes[0].material.color == "#0000ff");
        QVERIFY(front.breakable->pieces.size() == 8 && front.breakable->steps[0].id == before.breakable->steps[0].id);
        KERF_COMPARE_NEAR(front.pose.toWorld(front.breakable->regions[0].polygon.outline[0]), (Vec2{0, -2}), 1e-9);
        requireBounds(project.body("post"), {7, 3}, {8, 5});
        requireBounds(project.body("gate"), {20, -2}, {22, 0});
        QVERIFY(comesBefore(project.body("gate"), front));
        KERF_COMPARE_NEAR(front.pose.toWorld(project.joint("pin").anchorA),
                          project.body("post").pose.toWorld(project.joint("pin").anchorB), 1e-9);

        QCOMPARE(textOf(project.again(drawing(box("post", 7, 1))).lost),
                 "what was changed on \"front\", which is gone from the file; "
                 "the joint \"pin\", which held something that is gone");
    }

    void shapesWithoutIdsAreFoundByTheirPlace()
    {
        Project project("plain.svg", drawing(box("", 0, 2) + box("", 4, 2) + box("", 8, 2)));
        project.level.bodies.change(Id(project.bodyAt({5, -1})->id), [](Body& body) { body.className = "mine"; });
        removeObjects(project.level, {project.bodyAt({9, -1})->id});
        project.again(drawing(box("", -9, 3) + box("", 4, 3) + box("", 8, 2)));
        QCOMPARE(project.level.bodies.size(), 2U);
        QVERIFY(project.bodyAt({6.5, -1})->className == "mine" && project.bodyAt({-8, -1})->className.empty());
    }

    void deletionsStayAndCopiesAreTheUsersOwn()
    {
        Project project("yard.svg", drawing(box("a", 0, 2) + box("b", 4, 2)));
        const Id copy = insertObjects(project.level, extractObjects(project.level, {project.body("a").id}), project.ids,
                                      {.offsets = {{0, 9}}})[0];
        removeObjects(project.level, {project.body("b").id});
        QCOMPARE(textOf(project.again(drawing(box("a", 0, 3) + box("b", 4, 5))).stillDeleted), "\"b\"");
        QCOMPARE(project.level.bodies.size(), 2U);
        requireBounds(*project.level.bodies.find(copy), {0, 7}, {2, 9});
    }

    void aCutBodyIsNeitherDoubledNorLost()
    {
        Project project("beam.svg", drawing(box("beam", 0, 8)));
        for (const double x : {2.0, 6.0})
            applyCut(project.level, planCut(project.level, {.path = {{x, -5}, {x, 5}}}));
        moveObjects(project.level, {{project.bodyAt({7, -1})->id, {0, 10}}});

        project.again(drawing(box("beam", 1, 8, "blue")));
        QCOMPARE(project.level.bodies.size(), 3U);
        requireBounds(*project.bodyAt({4, -1}), {3, -2}, {7, 0});
        QVERIFY(project.bodyAt({4, -1})->shapes[0].material.color == "#0000ff");

        const ReimportReport report = project.again(drawing(box("beam", 1, 11, "blue")));
        QVERIFY(report.conflicts.empty() && project.level.bodies.size() == 3);
        requireBounds(*project.bodyAt({8, 9}), {7, 8}, {12, 10});
        KERF_COMPARE_NEAR(project.area(), 22, 1e-9);

        QCOMPARE(project.again(drawing(box("beam", 1, 5, "blue"))).lost.size(), 1U);
        KERF_COMPARE_NEAR(project.area(), 10, 1e-9);
    }

    void cutsAndPatternsGoOnIntoAddedArea()
    {
        const auto taller = [](const QByteArray& shapes) { return QByteArray(shapes).replace("'2' fill", "'9' fill"); };
        const QByteArray shapes = drawing(box("cut", 0.1, 7.3) + box("shattered", 20, 4));
        Project project("walls.svg", shapes);
        applyCut(project.level, planCut(project.level, {.path = {{2.9, -5}, {3.3, 5}}}));
        shatterBodies(project.level, {.settings = {.pattern = "bricks"}, .only = {{project.body("shattered").id}}});
        project.again(taller(shapes));
        QVERIFY(project.bodyAt({1, -8}) == project.bodyAt({1, -1}) &&
                project.bodyAt({6, -8}) == project.bodyAt({6, -1}));
        KERF_COMPARE_NEAR(project.area(), 9 * (7.3 + 4), 1e-6);
        for (const Piece& piece : project.body("shattered").breakable->pieces)
            QVERIFY(area(piece.polygon) < 4);
    }

    void aChangeOnBothSidesGoesAsPreferred()
    {
        for (const Preference preference : {Preference::Level, Preference::File}) {
            Project project("slab.svg", drawing(box("slab", 0, 4)));
            carveBodies(project.level, {project.body("slab").id}, {{{{-1, -3}, {1, -3}, {1, 1}, {-1, 1}}}},
                        project.ids);
            const ReimportReport report = project.again(drawing(box("slab", 0, 6, "blue")), preference);
            QCOMPARE(textOf(report.conflicts), "\"slab\": the outline");
            KERF_COMPARE_NEAR(project.area(), preference == Preference::Level ? 6 : 12, 1e-9);
            QVERIFY(project.body("slab").shapes[0].material.color == "#0000ff");
        }
    }

    void aUnitedBodyOutlivesItsPartInTheFile()
    {
        Project project("pair.svg", drawing(box("big", 0, 4) + box("small", 4, 2) + box("other", 9, 1)));
        uniteBodies(project.level, {project.body("big").id, project.body("small").id}, project.ids);
        QCOMPARE(project.again(drawing(box("small", 4, 2) + box("other", 9, 1))).conflicts.size(), 1U);
        KERF_COMPARE_NEAR(project.area(), 14, 1e-9);
    }

    void newObjectsJoinAnImportThatWasMovedAsAWhole_data()
    {
        QTest::addColumn<Vec2>("factors");
        QTest::newRow("turned") << Vec2{1, 1};
        QTest::newRow("stretched") << Vec2{2, 3};
        QTest::newRow("mirrored") << Vec2{-1, 1};
    }
    void newObjectsJoinAnImportThatWasMovedAsAWhole()
    {
        QFETCH(Vec2, factors);
        const Transform transform{{{1, 1}, 0.2}, factors, {{30, 7}, 0.9}};
        const QByteArray changed = drawing(box("a", 0, 3) + box("b", 5, 2) + box("c", 9, 1));
        Project project("yard.svg", drawing(box("a", 0, 2) + box("b", 4, 2)));
        transformObjects(project.level, allIds(project.level), transform);
        QVERIFY(project.again(changed).conflicts.empty());
        Project fresh("yard.svg", changed);
        transformObjects(fresh.level, allIds(fresh.level), transform);
        for (const char* name : {"a", "b", "c"})
            requireBounds(project.body(name), worldBounds(fresh.body(name)).min, worldBounds(fresh.body(name)).max);
    }

    void aMapKeepsLayersReferencesAndThePlaceItWasGiven()
    {
        const QByteArray door = "<object id='1' name='door' width='2' height='4'><properties>%1</properties></object>";
        const auto doorWith = [&](const char* properties) { return QByteArray(door).replace("%1", properties); };
        Project project("cave.tmx",
                        objectMap(doorWith("<property name='a' value='1'/><property name='b' value='1'/>")));
        moveImport(project.level, project.level.settings.imports[0].id, {100, 0});
        project.level.settings.layers[0].name = "Mine";
        project.change("door", [](Body& body) { body.properties["b"].text = "mine"; });
        project.again(
            objectMap(doorWith("<property name='b' value='1'/><property name='key' type='object' value='2'/>") +
                      "<object id='2' name='key' x='5' y='1'><point/></object>"));
        const Properties& properties = project.body("door").properties;
        QVERIFY(!properties.contains("a") && properties.at("b").text == "mine");
        QVERIFY(properties.at("key").text == project.marker("key").id.text);
        QCOMPARE(project.marker("key").pose.position, (Vec2{105, -1}));
        QVERIFY(project.level.settings.layers.size() == 1 && project.marker("key").layer == project.body("door").layer);
    }

    void aFileThatTheMapNamesCountsToo()
    {
        const QByteArray map = objectMap("<object id='1' name='crate' template='kit/crate.tx'/>");
        Project project("cave.tmx", objectMap("<object id='1' name='crate' width='1' height='1'/>"));
        project.files.write("kit/crate.tx", "<template><object width='2' height='2'/></template>");
        project.again(map);
        project.files.write("kit/crate.tx", "\xEF\xBB\xBF<template><object\r\nwidth='2' height='2'/></template>\r\n");
        QVERIFY(project.state() == SourceState::Unchanged);
        project.files.write("kit/crate.tx", "<template><object width='3' height='2'/></template>");
        QVERIFY(project.state() == SourceState::Changed);
        project.again(map);
        KERF_COMPARE_NEAR(project.area(), 6, 1e-9);
    }

    void aSpriteIsTracedWithItsOptionsAgain()
    {
        Project project("rocks.png", spriteOf({{20, 0, 8, 8}, {40, 0, 8, 8}}),
                        {.pixelsPerMeter = 8, .bodyType = BodyType::Static, .splitIslands = true});
        project.level.settings.pixelsPerMeter = 64;
        project.change("rocks.1", [](Body& body) { body.className = "mine"; });
        project.again(spriteOf({{0, 0, 8, 8}, {20, 0, 8, 16}, {40, 0, 8, 8}}));
        QCOMPARE(project.level.bodies.size(), 3U);
        const Body& grown = project.body("rocks.1");
        requireBounds(grown, {2.5, -2}, {3.5, 0});
        QVERIFY(grown.className == "mine" && project.bodyAt({0.5, -0.5})->type == BodyType::Static);
        KERF_COMPARE_NEAR(grown.pose.toWorld(grown.texture->pose.position), (Vec2{4, -1}), 1e-9);
    }

    void aJoinedDrawingIsPaintedAgain()
    {
        const auto painted = [](const QByteArray& color) {
            return "<svg><rect id='wall' width='20' height='10' fill='gray'/><circle cx='5' cy='5' r='2' fill='" +
                   color + "'/></svg>";
        };
        Project project("wall.svg", painted("red"), {.pixelsPerMeter = 1, .joinShapes = true});
        const Body before = project.body("wall");
        project.change("wall", [](Body& body) { body.className = "Wall"; });
        project.again(painted("blue"));
        QVERIFY(project.body("wall").id == before.id && project.body("wall").className == "Wall");
        QVERIFY(project.body("wall").texture->file != before.texture->file);
    }

    void aSceneIsMatchedByNameAndBringsJoints()
    {
        const auto scene = [](const QStringList& names, int gravity, const QString& joints) {
            QStringList bodies;
            for (const QString& name : names) {
                bodies.append(
                    QString("{\"name\": \"%1\", \"type\": 2, \"position\": {\"x\": %2, \"y\": 0}, \"fixture\": "
                            "[{\"density\": 1, \"polygon\": {\"vertices\": "
                            "{\"x\": [0, 4, 4, 0], \"y\": [0, 0, 1, 1]}}}]}")
                        .arg(name)
                        .arg(5 * (name[0].unicode() - 'a')));
            }
            return QString("{\"gravity\": {\"x\": 0, \"y\": %1}, \"body\": [%2], \"joint\": [%3]}")
                .arg(gravity)
                .arg(bodies.join(','), joints)
                .toUtf8();
        };
        Project project("cart.json", scene({"b", "c"}, -10, ""));
        applyCut(project.level, planCut(project.level, {.path = {{7, -5}, {7, 5}}}));
        project.again(scene({"a", "b", "c"}, -3,
                            "{\"type\": \"revolute\", \"name\": \"pin\", \"bodyA\": 1, \"bodyB\": 2, "
                            "\"anchorA\": {\"x\": 3.5, \"y\": 0.5}, \"anchorB\": {\"x\": -1.5, \"y\": 0.5}}"));
        QVERIFY(project.level.bodies.size() == 4 && project.level.settings.gravity.y == -3);
        const Body& piece = *project.bodyAt({8.5, 0.5});
        QVERIFY(project.joint("pin").bodyA == piece.id && project.joint("pin").bodyB == project.body("c").id);
        KERF_COMPARE_NEAR(piece.pose.toWorld(project.joint("pin").anchorA), (Vec2{8.5, 0.5}), 1e-9);
    }

    void theRecordChangesNoExportAndAMissingFileNoLevel()
    {
        Project project("yard.svg", drawing(box("a", 0, 2)));
        Level forgetful = project.level;
        forgetImport(forgetful, project.level.settings.imports[0].id);
        QFile::remove(project.home() + "/yard.svg");
        FixtureCache fixtures;
        for (const char* format : {"layout", "rube", "tiled", "svg", "godot4"}) {
            QCOMPARE(exportLevel(project.level, project.home(), {format, "out"}, fixtures).bytes,
                     exportLevel(forgetful, project.home(), {format, "out"}, fixtures).bytes);
        }
        QVERIFY(project.state() == SourceState::Missing);
        ReimportRequest request{project.level.settings.imports[0].id, project.home()};
        QVERIFY(errorOf([&] {
                    importAgain(project.level, request, fixtures);
                }).starts_with("yard.svg: the file is missing"));
        request.movedTo = project.files.write("art/new.svg", drawing(box("a", 0, 3)));
        QVERIFY(importAgain(project.level, request, fixtures).level.settings.imports[0].file == "art/new.svg");
    }
};

QTEST_GUILESS_MAIN(ReimportTest)
#include "reimport_test.moc"
