#include "support/checks.h"
#include "support/levels.h"
#include "support/shapes.h"

#include <kerf/level/check.h>

using namespace kerf;
using namespace kerf::test;

namespace {

BuiltLayout checked(const Level& level)
{
    FixtureCache fixtures;
    return checkLevel(level, fixtures);
}

QString onlyProblem(const Level& level, Severity severity)
{
    const std::vector<Problem> problems = checked(level).problems;
    return problems.size() == 1 && problems[0].severity == severity ? problems[0].message.text().c_str() : "";
}

} // namespace

class CheckTest : public QObject {
    Q_OBJECT

private slots:
    void thePiecesOfACutDoNotOverlap()
    {
        QVERIFY(checked(afterCut(levelWith({bodyNamed("comb", {comb()})}), {{{-1, 0}, {6, 3}}})).problems.empty());
    }

    void overlapsAreWarnedOfUnlessTheBodiesCannotCollide()
    {
        Level level = levelWith({bodyNamed("a", {square()}), bodyNamed("b", {square()}, {{3, 3}})});
        QVERIFY(onlyProblem(level, Severity::Warning).contains("overlap at (3.5, 3.5)"));
        level.bodies.change({"b"}, [](Body& body) { body.shapes[0].filter.mask = 0; });
        QVERIFY(checked(level).problems.empty());
    }

    void aBuriedBodyIsNamedAndARestingOneIsNot()
    {
        const Polygon valley{{{-5, -3}, {5, -3}, {5, 4}, {3, 0}, {-3, 0}, {-5, 4}}};
        using Geometry = decltype(Shape::geometry);
        for (const Geometry& below :
             {Geometry(valley), Geometry(Circle{{0, -3}, 3}), Geometry(Chain{{{5, 0}, {-5, 0}}})}) {
            for (const Geometry& above : {Geometry(rectangle({-1, 0}, {1, 2})), Geometry(Circle{{0, 1}, 1})}) {
                Body ground = bodyNamed("ground", {square()});
                Body crate = bodyNamed("crate", {square()}, {{0, -0.015}});
                ground.type = BodyType::Static;
                ground.shapes[0].geometry = below;
                crate.shapes[0].geometry = above;
                QVERIFY(checked(levelWith({ground, crate})).problems.empty());
                crate.pose.position.y = -0.5;
                const Level level = levelWith({ground, crate});
                QVERIFY(onlyProblem(level, Severity::Warning).contains("\"crate\" is buried in body \"ground\""));
                QCOMPARE(checked(level).problems[0].object.text, "crate");
            }
        }
    }

    void aBodyMayLieInOneThatItDoesNotCollideWith()
    {
        Body wall = bodyNamed("wall", {square()});
        wall.type = BodyType::Kinematic;
        Level level = levelWith({wall, bodyNamed("nail", {rectangle({1, 1}, {1.2, 1.2})})});
        QVERIFY(onlyProblem(level, Severity::Warning).contains("buried"));
        const std::vector<std::function<void(Body&)>> excuses{[](Body& body) { body.shapes[0].sensor = true; },
                                                              [](Body& body) { body.shapes[0].filter.mask = 0; },
                                                              [](Body& body) { body.enabled = false; }};
        for (const auto& excuse : excuses) {
            for (const char* id : {"wall", "nail"}) {
                Level excused = level;
                excused.bodies.change({id}, excuse);
                QVERIFY(!onlyProblem(excused, Severity::Warning).contains("buried"));
            }
        }
        level.joints.put(Joint{{{"pin"}}, {}, {"wall"}, {"nail"}});
        QVERIFY(checked(level).problems.empty());
        level.joints.change({"pin"}, [](Joint& joint) { joint.collideConnected = true; });
        QVERIFY(onlyProblem(level, Severity::Warning).contains("buried"));
    }

    void aHeavyBodyOnALightOneIsWarnedOf()
    {
        const Body chip = bodyNamed("chip", {rectangle({1, -0.1}, {1.1, 0})});
        Level level = levelWith({bodyNamed("slab", {square()}), chip});
        QVERIFY(onlyProblem(level, Severity::Warning).contains("1600 times as heavy"));
        level.bodies.change({"chip"}, [](Body& body) { body.pose.position.y = 4.1; });
        QVERIFY(checked(level).problems.empty());
    }

    void whatAbortsBox2DIsAnError()
    {
        Body body = bodyNamed("odd", {square()});
        Level level = levelWith({body});
        level.joints.put(Joint{{{"loop"}}, {}, {"odd"}, {"odd"}});
        QVERIFY(!onlyProblem(level, Severity::Error).isEmpty());
        level.joints.put(Joint{{{"loop"}}, {}, {"odd"}, {"gone"}});
        QVERIFY(onlyProblem(level, Severity::Error).contains("\"gone\" is not in the level"));

        body.type = BodyType::Static;
        body.shapes[0].geometry = Circle{{0, 0}, 0};
        QVERIFY(onlyProblem(levelWith({body}), Severity::Error).contains("radius"));
        body.shapes[0].geometry = Chain{{{0, 0}, {0.01, 0}, {4, 0}}};
        QVERIFY(onlyProblem(levelWith({body}), Severity::Error).contains("chain"));
    }

    void aFarOriginMovesToTheCenterOfMassWithItsJoints()
    {
        Level level =
            levelWith({bodyNamed("far", {rectangle({80, 0}, {80.5, 0.5})}, {{1, 1}}), bodyNamed("post", {square()})});
        level.joints.put(Joint{{{"pin"}}, {.anchorA = {80, 0}}, {"far"}, {"post"}});
        const Layout layout = checked(level).layout;
        QCOMPARE(layout.bodies[0].originShift, (Vec2{80.25, 0.25}));
        QCOMPARE(layout.bodies[0].pose.position, (Vec2{81.25, 1.25}));
        QCOMPARE(layout.joints[0].anchorA, (Vec2{-0.25, -0.25}));
    }

    void namesAreMadeUniqueWithoutTakingAnothers()
    {
        std::vector<Body> bodies{bodyNamed("a", {}), bodyNamed("b", {}), bodyNamed("c", {}), bodyNamed("a.1", {})};
        bodies[1].name = "a";
        bodies[2].name = "";
        std::vector<std::string> names;
        for (const LayoutBody& body : checked(levelWith(bodies)).layout.bodies)
            names.push_back(body.name);
        QCOMPARE(names, (std::vector<std::string>{"a", "a.2", "body", "a.1"}));
    }

    void longWorkCanBeCancelled()
    {
        FixtureCache fixtures;
        const Progress cancel([](double /*share*/) { return false; });
        QVERIFY_THROWS_EXCEPTION(Cancelled, checkLevel(levelWith({bodyNamed("a", {square()})}), fixtures, cancel));
    }
};

QTEST_GUILESS_MAIN(CheckTest)
#include "check_test.moc"
