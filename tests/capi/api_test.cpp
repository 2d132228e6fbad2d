#include "capi/box2d_game.h"
#include "capi/layouts.h"
#include "support/checks.h"

#include <QProcess>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <numbers>

using namespace kerf;
using namespace kerf::test;

namespace {

struct Yard {
    Yard() { game.apply(kerf_spawn(core, client.load(yardLayout()), nullptr, nullptr)); }

    Client client;
    KerfCore* core = client.core();
    Box2DGame game{client};
};

QString failureOf(const KerfResult* result)
{
    return QString("%1 %2").arg(result->status).arg(QString::fromStdString(textAt(result, result->message)));
}

std::vector<KerfCommand> commandsOf(const KerfResult* result, int32_t type)
{
    std::vector<KerfCommand> found;
    std::ranges::copy_if(itemsOf<KerfCommand>(result), std::back_inserter(found),
                         [&](const KerfCommand& command) { return command.type == type; });
    return found;
}

double meshArea(const KerfResult* result, KerfArray shapes)
{
    double total = 0;
    for (const KerfShape& shape : itemsAt<KerfShape>(result, shapes)) {
        Ring corners;
        for (const int32_t index : itemsAt<int32_t>(result, shape.triangles)) {
            const KerfVec2 vertex = itemsAt<KerfVec2>(result, shape.vertices)[index];
            corners.push_back({vertex.x, vertex.y});
        }
        for (size_t first = 0; first < corners.size(); first += 3)
            total += det(corners[first], corners[first + 1], corners[first + 2]) / 2;
    }
    return total;
}

double dynamicMass(const Box2DGame& game)
{
    double total = 0;
    for (const auto& [id, body] : game.bodies)
        total += body->GetMass();
    return total;
}

} // namespace

class ApiTest : public QObject {
    Q_OBJECT

private slots:
    void theLibraryExportsJustTheHeadersFunctions()
    {
        if (QSysInfo::kernelType() != "linux")
            QSKIP("This reads an ELF file.");
        QFile header("core/capi/include/kerf/kerf.h");
        QVERIFY(header.open(QIODevice::ReadOnly));
        QStringList declared;
        for (const auto& match : QRegularExpression("(kerf_\\w+)\\(").globalMatch(QString(header.readAll())))
            declared.append(match.captured(1));
        QProcess nm;
        nm.start("nm", {"--dynamic", "--defined-only", "--just-symbols",
                        QCoreApplication::applicationDirPath() + "/../lib/libkerf.so"});
        QVERIFY(nm.waitForFinished());
        QStringList exported = QString(nm.readAllStandardOutput()).split('\n', Qt::SkipEmptyParts);
        declared.sort();
        exported.sort();
        QCOMPARE(exported, declared);
    }

    void aLaterVersionGetsNoCore()
    {
        QCOMPARE(kerf_version(), KERF_VERSION);
        QVERIFY(!kerf_create(KERF_VERSION + 1));
        QVERIFY(!kerf_create(0));
    }

    void badInputIsNamedAndChangesNothing()
    {
        Yard yard;
        KerfCore* core = yard.core;
        const KerfId wall = yard.game.named("wall");
        const std::string before = yard.client.save();
        const KerfSegment line{{-30, 1}, {30, 1}};
        QCOMPARE(failureOf(kerf_save(nullptr)), "1 the core is null");
        QCOMPARE(failureOf(kerf_slice(core, nullptr, nullptr, nullptr, 0)), "1 kerf_slice: line is null");
        QCOMPARE(failureOf(kerf_slice(core, &line, nullptr, nullptr, 2)), "1 kerf_slice: scope is null");
        QCOMPARE(failureOf(kerf_slice(core, &line, nullptr, &wall, -2)),
                 "1 kerf_slice: the count of scope is not from 0 to 1000000");
        const KerfSliceSettings later{.reserved = {0, 1}};
        QCOMPARE(failureOf(kerf_slice(core, &line, &later, &wall, 1)),
                 "1 kerf_slice: settings has a reserved member that is not zero");
        QCOMPARE(failureOf(kerf_break(core, wall, std::nan(""), 0, 100)), "1 kerf_break: the point is not a number");
        QCOMPARE(failureOf(kerf_break(core, wall, 0, 0, -1)), "1 kerf_break: energy is below 0");
        QCOMPARE(failureOf(kerf_break(core, 999, 0, 0, 100)), "2 kerf_break: there is no body 999");
        const KerfBodyState state{wall, 3};
        QCOMPARE(failureOf(kerf_step(core, 0.1, &state, 1, nullptr, 0, nullptr, 0)),
                 "1 kerf_step: a state's type is not one of its constants");
        QCOMPARE(kerf_load(core, "{}", 2)->status, KERF_REFUSED);
        QCOMPARE(kerf_load(core, nullptr, 0)->status, KERF_REFUSED);
        QCOMPARE(kerf_restore(core, "{}", 2)->status, KERF_REFUSED);
        QCOMPARE(kerf_spawn(core, 0, nullptr, nullptr)->status, KERF_UNKNOWN_ID);
        QVERIFY(!kerf_is_idle(nullptr) && !kerf_needs_precision(nullptr) && !kerf_has_pending_cuts(nullptr));
        QVERIFY(!kerf_is_on_seam(nullptr, wall, 0, 0, 1, 0, 0));
        QVERIFY(yard.client.save() == before);
    }

    void aSpawnGivesAllOfTheLayoutWhereItIsPut()
    {
        Client client;
        const KerfPose pose{{100, 0}, std::numbers::pi / 2};
        const KerfResult* result = kerf_spawn(client.core(), client.load(yardLayout()), &pose, nullptr);
        QCOMPARE(commandsOf(result, KERF_MAKE_BODY).size(), 13U);
        const auto hinge = dataOf<KerfJoint>(result, commandsOf(result, KERF_MAKE_JOINT).at(1));
        QCOMPARE(textAt(result, hinge.tags.name), "hinge");
        QCOMPARE(hinge.b, commandsOf(result, KERF_MAKE_BODY).at(2).id);
        QCOMPARE(hinge.settings.breakForce, 500);
        QVERIFY(std::isinf(hinge.settings.breakTorque));
        const auto marker = dataOf<KerfMarker>(result, commandsOf(result, KERF_MARKER).at(0));
        KERF_COMPARE_NEAR(Vec2({marker.pose.position.x, marker.pose.position.y}), Vec2({99, -5}), 1e-9);
        QCOMPARE(textAt(result, dataOf<KerfImage>(result, commandsOf(result, KERF_IMAGE).at(0)).file), "sky.png");
    }

    void aDescriptionHasAllThatADrawingNeeds()
    {
        Yard yard;
        const KerfResult* result = kerf_describe(yard.core, yard.game.named("crate"), 0);
        const KerfDescription& crate = itemsOf<KerfDescription>(result)[0];
        QCOMPARE(crate.flags, uint32_t{KERF_BREAKABLE | KERF_CUTTABLE});
        QCOMPARE(textAt(result, crate.tags.className), "loot");
        const auto properties = itemsAt<KerfProperty>(result, crate.tags.properties);
        QCOMPARE(properties[0].number, 7);
        QCOMPARE(textAt(result, properties[1].text), "木箱");
        QCOMPARE(crate.bonds.count, 12);
        QCOMPARE(textAt(result, itemsAt<KerfImage>(result, crate.texture)[0].file), "crate.png");
        QCOMPARE(textAt(result, itemsAt<KerfImage>(result, crate.images)[0].file), "stamp.png");
        const KerfShape& last = itemsAt<KerfShape>(result, crate.pieces).back();
        QCOMPARE(last.uvs.count, 4);
        QCOMPARE(textAt(result, itemsAt<KerfMaterial>(result, last.material)[0].name), "wood");
        KERF_COMPARE_NEAR(meshArea(result, crate.pieces), 2.25, 1e-9);

        result = kerf_describe(yard.core, yard.game.named("frame"), 1);
        KERF_COMPARE_NEAR(meshArea(result, itemsOf<KerfDescription>(result)[0].pieces), 3.5, 1e-9);
        result = kerf_describe(yard.core, yard.game.named("wheel"), 1);
        KERF_COMPARE_NEAR(meshArea(result, itemsOf<KerfDescription>(result)[0].circles), 0.64 * std::numbers::pi, 1e-9);
    }

    void aChipLeavesTheEnginesBodyToWhatStays()
    {
        Yard yard;
        const KerfId wall = yard.game.named("wall");
        const b2Body* engineBody = yard.game.bodies[wall];
        const KerfResult* result = yard.game.apply(kerf_break(yard.core, wall, 0, 5, 60));
        const auto split = dataOf<KerfSplit>(result, commandsOf(result, KERF_SPLIT).at(0));
        QCOMPARE(split.cause, KERF_BY_REQUEST);
        QCOMPARE(split.children.count, 2);
        QCOMPARE(yard.game.bodies[split.stays], engineBody);
        QVERIFY(split.freshEdges.count >= 2);
        QCOMPARE(dataOf<KerfReport>(result, itemsOf<KerfCommand>(result).back()).brokenBonds, split.brokenBonds);
        QCOMPARE(kerf_heir(yard.core, wall, 1, 1)->id, split.stays);
        QCOMPARE(kerf_heir(yard.core, wall, 0.2, 4.8)->id, itemsAt<KerfId>(result, split.children)[1]);
        QCOMPARE(kerf_set_toughness(yard.core, wall, 1)->status, KERF_UNKNOWN_ID);
        QCOMPARE(yard.game.ledger.brokenPromise.c_str(), "");
    }

    void aSliceKeepsMassAndHeedsItsScopeAndTheControls()
    {
        Yard yard;
        const double mass = dynamicMass(yard.game);
        const std::vector scope{yard.game.named("tower"), yard.game.named("radial")};
        const KerfSegment line{{-30, 1.2}, {30, 1.2}};
        QCOMPARE(kerf_slice(yard.core, &line, nullptr, nullptr, 0)->items.count, 0);
        kerf_set_cuttable(yard.core, scope[1], 0);
        kerf_set_unbreakable(yard.core, scope[0], 1);
        QCOMPARE(kerf_break(yard.core, scope[0], 3, 4, 1e6)->items.count, 0);
        const auto splits =
            commandsOf(yard.game.apply(kerf_slice(yard.core, &line, nullptr, scope.data(), 2)), KERF_SPLIT);
        QCOMPARE(splits.size(), 1U);
        QCOMPARE(splits[0].id, scope[0]);
        KERF_COMPARE_NEAR(dynamicMass(yard.game), mass, 1e-4);
    }

    void aLentGuestIsCutIntoKerfsBodies()
    {
        Client client;
        const KerfId guest = kerf_add_guest(client.core())->id;
        const KerfBodySettings settings{.type = KERF_DYNAMIC, .flags = KERF_ENABLED};
        const KerfMass mass{8, {}, 16.0 / 3};
        const KerfGuestShape shape{.kind = KERF_PIECE, .pointCount = 4, .surface = {.density = 2}};
        std::vector<KerfVec2> corners{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
        const auto lend = [&] {
            return kerf_lend(client.core(), guest, &settings, &mass, KERF_CUTTABLE, &shape, 1, corners.data(), 4);
        };
        QCOMPARE(lend()->status, KERF_BAD_ARGUMENT);
        std::swap(corners[2], corners[3]);
        QCOMPARE(lend()->status, KERF_OK);
        const KerfSegment line{{-2, 0}, {2, 0}};
        const KerfResult* result = kerf_slice(client.core(), &line, nullptr, nullptr, KERF_EVERY_BODY);
        QCOMPARE(kerf_bodies(client.core())->items.count, 2);
        for (const KerfCommand& half : commandsOf(result, KERF_FINISH_BODY))
            KERF_COMPARE_NEAR(dataOf<KerfNewBody>(result, half).mass.mass, 4, 1e-9);
    }

    void whatTheGameChangedIsSaved()
    {
        Yard yard;
        const KerfId frame = yard.game.named("frame");
        const KerfShapeRef shape = yard.game.ledger.bodies[frame].fixtures.begin()->second.shape;
        const KerfSurface ice{.density = 2, .friction = 0.01, .category = 4, .mask = 3};
        QCOMPARE(kerf_update_surface(yard.core, frame, &shape, &ice)->status, KERF_OK);
        KerfJointSettings spring;
        kerf_default_joint(&spring);
        spring.type = KERF_DISTANCE;
        spring.flags = KERF_HAS_STIFFNESS;
        spring.stiffness = 123;
        const KerfId joint = kerf_join(yard.core, &spring, 0, frame)->id;
        kerf_set_gravity(yard.core, 1, -2);

        Client other;
        const KerfResult* restored = other.restore(yard.client.save());
        QCOMPARE(dataOf<KerfVec2>(restored, commandsOf(restored, KERF_SET_GRAVITY).at(0)).y, -2);
        QCOMPARE(itemsOf<KerfJoint>(kerf_describe_joint(other.core(), joint))[0].settings.stiffness, 123);
        const KerfResult* result = kerf_describe(other.core(), frame, 0);
        const KerfSurface& surface = itemsAt<KerfShape>(result, itemsOf<KerfDescription>(result)[0].pieces)[0].surface;
        QCOMPARE(surface.friction, 0.01);
        QCOMPARE(surface.category, 4U);
    }

    void aGameInBox2DMeetsEachCause()
    {
        Client client;
        Box2DGame game(client);
        playYard(client, game, 1);
        QCOMPARE(game.ledger.brokenPromise.c_str(), "");
        for (int cause = KERF_BY_IMPACT; cause <= KERF_BY_CARVE; ++cause)
            QVERIFY2(game.ledger.splitsByCause[cause] > 0, qPrintable(QString::number(cause)));
        QCOMPARE(kerf_bodies(client.core())->items.count, countOf(game.bodies));
    }
};

QTEST_GUILESS_MAIN(ApiTest)
#include "api_test.moc"
