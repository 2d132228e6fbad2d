#include "support/properties.h"
#include "support/shapes.h"

#include <kerf/base/error.h>
#include <kerf/cutting/diagnosis.h>
#include <kerf/cutting/repair.h>
#include <kerf/geometry/measure.h>

#include <box2d/b2_polygon_shape.h>

using namespace kerf;
using namespace kerf::test;

namespace {

std::vector<Defect> defectsOf(const Specimen& specimen)
{
    std::vector<Defect> defects;
    for (const Finding& finding : diagnose(specimen).findings)
        defects.push_back(finding.defect);
    return defects;
}

/// A letter for each of Box2D 2.3, 2.4.1, 2.4.2, 3, planck and LÖVE: keeps, changes, refuses or fails.
QByteArray outcomesOf(const Ring& points)
{
    QByteArray letters;
    for (const Verdict& verdict : diagnose({points}).verdicts)
        letters += "KCRF"[static_cast<int>(verdict.outcome)];
    return letters;
}

std::vector<Pitfall> pitfallsOf(const Ring& points, Segment line, Risk risk = Risk::Triggered)
{
    std::vector<Pitfall> pitfalls;
    for (const PitfallCheck& check : diagnose({points, line}).pitfalls) {
        if (check.risk == risk)
            pitfalls.push_back(check.pitfall);
    }
    return pitfalls;
}

Ring strip(double width)
{
    return rectangle({0, 0}, {1, width}).outline;
}

const Ring bowTie{{0, 0}, {2, 2}, {2, 0}, {0, 2}};
const Ring dented{{0, 0}, {4, 0}, {4, 4}, {2, 1}, {0, 4}};
const Ring withMidpoint{{0, 0}, {4, 0}, {4, 4}, {0, 4}, {0, 2}};

} // namespace

class DiagnosisTest : public QObject {
    Q_OBJECT

private slots:
    void namesEachDefect()
    {
        QVERIFY(defectsOf({square().outline}).empty());
        QCOMPARE(defectsOf({{{0, 0}, {1, 0}}}), std::vector{Defect::TooFew});
        QCOMPARE(defectsOf({{{0, 0}, {0.1, 0.3}, {0.3, 0.9}}}), std::vector{Defect::NoArea});
        QCOMPARE(defectsOf({{{0, 0}, {0, 1}, {1, 0}}}), std::vector{Defect::Clockwise});
        QCOMPARE(defectsOf({bowTie}), std::vector{Defect::CrossesItself});
        QCOMPARE(defectsOf({dented}), std::vector{Defect::Concave});
        QCOMPARE(defectsOf({withMidpoint}), std::vector{Defect::Collinear});
        QCOMPARE(defectsOf({{{0, 0}, {1, 0}, {1, 1}, {0, 0}}}), std::vector{Defect::TooClose});
        QCOMPARE(defectsOf({regularPolygon(9, 2).outline}), std::vector{Defect::TooMany});
        QCOMPARE(defectsOf({translated(strip(1), {90, 0})}), std::vector{Defect::OffCenter});
        QCOMPARE(diagnose({dented}).findings[0].places, (Ring{{2, 1}}));
        QCOMPARE(diagnose({bowTie}).findings[0].places, (Ring{{1, 1}}));
    }

    void scalesFlipsAndRounds()
    {
        const Diagnosis found = diagnose({{{0, 0}, {0, 30}, {3, 0}}, {}, 30, true});
        QCOMPARE(found.points, (Ring{{0, 0}, {0, -1}, {0.1F, 0}}));
        QVERIFY(found.findings.empty());
        QCOMPARE(found.mended[0].outline, (Ring{{0, 0}, {0, -1}, {0.1, 0}}));
        // Apart as doubles, the same as floats.
        QCOMPARE(diagnose({{{70000, 0}, {70000.003, 0}, {70000, 1}}}).verdicts[1].outcome, Outcome::Fails);
        QVERIFY_THROWS_EXCEPTION(Error, diagnose({{{0, 0}, {1e39, 0}, {0, 1}}}));
    }

    void followsEachEngine()
    {
        QCOMPARE(outcomesOf(square().outline), "KKKKKK");
        QCOMPARE(outcomesOf({{0, 0}, {0, 1}, {1, 0}}), "KKKKKK");
        QCOMPARE(outcomesOf(dented), "CCCCCC");
        QCOMPARE(outcomesOf(bowTie), "CCCCCC");
        QCOMPARE(outcomesOf(withMidpoint), "CCCCCC");
        QCOMPARE(outcomesOf({{0, 0}, {1, 0}}), "FFRFFR");
        QCOMPARE(outcomesOf({{0, 0}, {1, 0}, {2, 0}}), "FFRFFR");
        QCOMPARE(outcomesOf(regularPolygon(9, 2).outline), "FFRFKR");
        QCOMPARE(outcomesOf(regularPolygon(13, 2).outline), "FFRFCR");
        QCOMPARE(verdictOf(Engine::Planck, regularPolygon(13, 2).outline).shape.size(), 12U);
        QCOMPARE(verdictOf(Engine::Box2D241, regularPolygon(13, 2).outline).shape.size(), 8U);
        QCOMPARE(signedArea(verdictOf(Engine::Box2D241, strip(0.001)).shape), 4);
        QCOMPARE(signedArea(verdictOf(Engine::Box2D3, strip(0.001)).shape), 1);
    }

    void keepsToTheThresholds()
    {
        QCOMPARE(outcomesOf(strip(0.0501)), "KKKKKK");
        QCOMPARE(outcomesOf(strip(0.0499)), "FKKKKK");
        QCOMPARE(outcomesOf(strip(0.0201)), "FKKKKK");
        QCOMPARE(outcomesOf(strip(0.0199)), "FKRFKK");
        QCOMPARE(outcomesOf(strip(0.0026)), "FKRFKK");
        QCOMPARE(outcomesOf(strip(0.0024)), "FFRFFR");
        QCOMPARE(outcomesOf({{0, 0}, {1, 0}, {0.5, 0.0101}}), "KKKKKK");
        QCOMPARE(outcomesOf({{0, 0}, {1, 0}, {0.5, 0.0099}}), "KKRFKK");
        QCOMPARE(outcomesOf({{0, 0}, {1, 0}, {0.5, 1e-7}}), "FFRFKR");
        QCOMPARE(outcomesOf({{0, 0}, {1, -0.009}, {2, 0}, {1, 2}}), "KKCCKK");
    }

    // Box2D 2.4.1 aborts on this triangle with a fourth point on an edge.
    void findsAHullThatNeverCloses()
    {
        const Ring points{{2.57, 1.88}, {0.15, 1.03}, {0.83, 2.19}, {1.844, 1.625}};
        QCOMPARE(outcomesOf(points).left(4), "FFCC");
        QVERIFY(diagnose({points}).verdicts[1].text.text().starts_with("Asserts: with these nearly collinear points"));
    }

    void predictsTheHullOfTheLinkedBox2D()
    {
        QVERIFY(holds([] {
            Ring points{anyPoint(3), anyPoint(3), anyPoint(3), anyPoint(3)};
            points.push_back(lerp(points[0], points[1], anyNumber(0, 1)));
            points.push_back(points[2] + anyPoint(0.004));
            const Diagnosis found = diagnose({points});
            RC_PRE(found.verdicts[1].outcome != Outcome::Fails);
            std::vector<b2Vec2> given;
            for (const Vec2 point : found.points)
                given.emplace_back(static_cast<float>(point.x), static_cast<float>(point.y));
            b2PolygonShape shape;
            shape.Set(given.data(), static_cast<int>(given.size()));
            Ring built;
            for (int i = 0; i < shape.m_count; ++i)
                built.push_back({shape.m_vertices[i].x, shape.m_vertices[i].y});
            RC_ASSERT(built == found.verdicts[1].shape);
        }));
    }

    void namesThePitfallsOfALine()
    {
        const Ring box = square().outline;
        QVERIFY(pitfallsOf(box, {{-1, 1}, {5, 2}}).empty());
        QCOMPARE(pitfallsOf(box, {{-1, 1}, {5, 2}}, Risk::Unknown),
                 (std::vector{Pitfall::MovingBody, Pitfall::OwnMaterial, Pitfall::TwoFixtures}));
        QCOMPARE(pitfallsOf(box, {{1, -1}, {1, 5}}), std::vector{Pitfall::UprightLine});
        QVERIFY(pitfallsOf(box, {{1, -1}, {1, 2}}).empty());
        QCOMPARE(pitfallsOf({{-1, -2}, {1, -2}, {2, -1}, {2, 1}, {1, 2}, {-1, 2}, {-2, 1}, {-2, -1}},
                            {{-0.5, 2.5}, {3.5, 0.5}}),
                 std::vector{Pitfall::TooManyVertices});
        QCOMPARE(pitfallsOf(box, {{-1, 1.001}, {1.001, -1}}), std::vector{Pitfall::NearVertex});
        QCOMPARE(pitfallsOf(box, {{-1, -1}, {5, 5}}), std::vector{Pitfall::NearVertex});
        QCOMPARE(pitfallsOf(withMidpoint, {{1, -1}, {3, 5}}), std::vector{Pitfall::CollinearPoints});
        QCOMPARE(pitfallsOf(dented, {{-1, 0.5}, {5, 0.5}}), std::vector{Pitfall::Concave});
    }

    void mends()
    {
        QCOMPARE(diagnose({bowTie}).mended, std::vector{rectangle({0, 0}, {2, 2})});
        QCOMPARE(diagnose({withMidpoint}).mended, std::vector{square()});
        QCOMPARE(diagnose({dented}).mended, std::vector{Polygon{dented}});
        QVERIFY(diagnose({strip(0.01)}).mended.empty());
        QVERIFY(holds([] {
            Ring points(*rc::gen::inRange(1, 12));
            for (Vec2& point : points)
                point = {std::round(anyNumber(-3, 3)), std::round(anyNumber(-3, 3))};
            for (const Polygon& polygon : diagnose({points, Segment{anyPoint(5), anyPoint(5)}}).mended)
                RC_ASSERT(!findFlaw(polygon) && signedArea(polygon.outline) > 0);
        }));
    }
};

QTEST_GUILESS_MAIN(DiagnosisTest)
#include "diagnosis_test.moc"
