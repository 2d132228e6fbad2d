#include "support/checks.h"
#include "support/levels.h"

#include <kerf/formats/pasted_points.h>

#include <QRandomGenerator>

using namespace kerf;

namespace {

// Each spells the same four points.
const std::vector<std::pair<const char*, const char*>> forms{
    {"constructors", "b2Vec2(-1.5f, 0.0f), b2Vec2(2.f, -.5F), b2Vec2(3e0f, 2.5E+1), b2Vec2(0, +1),"},
    {"array",
     "const b2Vec2 v[4] = {\n b2Vec2(-1.5f, 0), // 1, 2\n b2Vec2(2, -0.5f), /* 3,\n4 */\n {3, 25}, {0, 1}\n};"},
    {"Set, out of order", "b2Vec2 v[4];\nv[1].Set(2, -0.5f);\nv[0].Set(-1.5f, 0);\nv[3].Set(0, 1); v[2].Set(3, 25);\n"
                          "b2PolygonShape shape;\nshape.Set(v, 4);\nbody->CreateFixture(&shape, 2.0f);"},
    {"members",
     "v[1].y = -0.5; v[0].x = -1.5; v[0].y = 0; v[1].x = 2;\nv[2].x = 3; v[2].y = 25; v[3].x = 0; v[3].y = 1;"},
    {"Java", "Vec2[] v = new Vec2[4];\nv[0] = new Vec2(-1.5f, 0);\nv[1] = new Vec2(2, -0.5f);\nv[2] = new Vec2();\n"
             "v[2].set(3, 25);\nv[3] = new Vec2(0, 1);"},
    {"C#",
     "var p = new List<Vector2> { new Vector2(-1.5f, 0), new Vector2(2, -.5f), new(3, 25), new Vector2(0, 1), };"},
    {"Vector3", "[Vector3(-1.5, 0, 0), Vector3(2, -0.5, 0), Vector3(3, 25, 0), Vector3(0, 1, 0)]"},
    {"Godot", "polygon = PackedVector2Array(-1.5, 0, 2, -0.5, 3, 25, 0, 1)"},
    {"C99",
     "b2Vec2 p[] = {(b2Vec2){-1.5f, 0}, {.x = 2, .y = -0.5f}, {3, 25}, {0, 1}};\nb2Hull h = b2ComputeHull(p, 4);"},
    {"std::array", "std::array<b2Vec2, 4> v{{{-1.5, 0}, {2, -0.5}, {3, 25}, {0, 1}}};"},
    {"push_back", "std::vector<b2Vec2> v;\nv.reserve(4);\nv.push_back({-1.5, 0});\nv.push_back(b2Vec2(2, -0.5));\n"
                  "v.emplace_back(3, 25);\nv.emplace_back(0, 1);"},
    {"in a function",
     "void make(float x, float y)\n{\n v[0].Set(-1.5, 0);\n v[1].Set(2, -0.5);\n v[2].Set(3, 25);\n v[3].Set(0, 1);\n"},
    {"variables", "a = Vec2(-1.5, 0)\nb = Vec2(2, -0.5)\nc = Vec2(3, 25)\nd = Vec2(0, 1)"},
    {"planck", "pl.Polygon([pl.Vec2(-1.5, 0), pl.Vec2(2, -0.5), pl.Vec2(3, 25), pl.Vec2(0, 1)])"},
    {"JSON pairs", "[[-1.5,0],[2,-0.5],[3,25],[0,1]]"},
    {"JSON over lines", "{\"density\": 2, \"outline\": [\n[\n-1.5,\n0\n],\n[2,-0.5],[3,25],[0,1]]}"},
    {"JSON objects",
     "[{\"x\":-1.5,\"y\":0},{\"y\":-0.5,\"x\":2},{\"id\":7,\"x\":3,\"y\":25},{\"X\":\"0\",\"Y\":\"1\"}]"},
    {"JavaScript", "{x:-1.5,y:0}, {y:-0.5,x:2}, {x:3,y:25}, {x:0,y:1},"},
    {"Python", "points = [(-1.5, 0), (2, -0.5),  # 9, 9\n (3, 25), (0, 1)]"},
    {"Lua", "local shape = { -1.5,0, 2,-0.5, -- 7, 7\n 3,25, --[[ 8,\n8 ]] 0,1, }"},
    {"LÖVE", "shape = love.physics.newPolygonShape(-1.5, 0, 2, -0.5, 3, 25, 0, 1)"},
    {"Lua tables", "{ [2] = {x = 2, y = -0.5}, [1] = {x = -1.5, y = 0}, [3] = {3, 25}, [4] = {0, 1} }"},
    {"flat indices", "f[0] = -1.5f; f[1] = 0; f[3] = -0.5f; f[2] = 2; f[4] = 3; f[5] = 25; f[6] = 0; f[7] = 1;"},
    {"constants", "#define PTM_RATIO 32.0\nconst float h = 50;\nv[0].Set(-48/PTM_RATIO, 0);\nv[1].Set(64 / PTM_RATIO, "
                  "-(float)1/2);\n"
                  "v[2].Set(1 + 2, h / 2);\nv[3].Set(0, (3 - 1) * 0.5f);"},
    {"debugger",
     "[0] {x=-1.50 y=0.00 } b2Vec2\n[1] {x=2.00 y=-0.50 } b2Vec2\n[2] {x=3 y=25 } b2Vec2\n[3] {x=0 y=1 } b2Vec2"},
    {"log", "x: -1.5 y: 0\nx: 2 y: -0.5\nx: 3 y: 25\nx: 0 y: 1"},
    {"labeled rows", "A: -1.5 0\nB: 2 -0.5\nC: 3 25\nD: 0 1"},
    {"numbered rows", "vertex 0: -1.5, 0\nvertex 1: 2, -0.5\nvertex 2: 3, 25\nvertex 3: 0, 1"},
    {"WKT", "POLYGON ((-1.5 0, 2 -0.5, 3 25, 0 1))"},
    {"SVG", "-1.5,0 2,-0.5 3,25 0,1"},
    {"points parted by semicolons", "-1.5,0;2,-0.5;3,25;0,1"},
    {"broken list", "-1.5, 0, 2, -0.5,\n3, 25, 0, 1"},
    {"spaces", "-1.5 0\n  2   -0.5\n\n3 25\n0 1\n"},
    {"commas", "-1.5,0\n2,-0.5\n3,25\n0,1"},
    {"tabs, Windows", "\uFEFF-1.5\t0\r\n2\t-0.5\r\n3\t25\r\n0\t1\r\n"},
    {"semicolons, Unicode", "−1.5;0\n2;–0.5\n3；\u00A025\n0;1"},
    {"header", "Export of 2024\nname,y (m),x (m),note\nA,0,-1.5,\"a, b\"\nB,-0.5,2,\n,,,\nC,25,3\nD,1,0,"},
    {"quoted cells", "\"-1.5\"\t\"0\"\n\"2\"\t\"-0.5\"\n\"3\"\t\"25\"\n\"0\"\t\"1\""},
    {"other header", "east north\n-1.5 0\n2 -0.5\n3 25\n0 1"},
    {"Markdown", "| x | y |\n|---|---|\n| -1.5 | 0 |\n| 2 | -0.5 |\n| 3 | 25 |\n| 0 | 1 |"},
    {"labels", "A -1.5 0\nB 2 -0.5\nC 3 25\nD 0 1"},
    {"counted rows", "1 -1.5 0\n2 2 -0.5\n3 3 25\n4 0 1"},
};

struct Refusal {
    const char* text;
    const char* start;
    const char* cause;
};

const std::vector<Refusal> refusals{
    {"v[0].Set(0, 0);\nv[1].Set(32/PTM_RATIO, 0);", "Line 2", "32/PTM_RATIO"},
    {"#define PTM 32\nv[0].Set(16/PTM, 0);", "Line 2", "divides whole numbers"},
    {"v[0].Set(w, h);", "Line 1", "cannot work out"},
    {"v[0].Set(0, 0);\nv[1].Set(w, 4);", "Line 2", "cannot work out"},
    {"Vec2(0, 0),\nVec2(w, h),\nVec2(1, 1)", "Line 2", "\"w\""},
    {"[Vec2(0, 0),\ncenter,\nVec2(1, 1)]", "Line 2", "center"},
    {"[[0, 0],\n[w, h],\n[1, 1]]", "Line 2", "[w, h]"},
    {"Vec2(0, 0),\nVec2(1, 1) / scale", "Line 2", "scale"},
    {"Vec2(0, 0),\nVec2(1, 1).mul(2)", "Line 2", "mul"},
    {"v[0].Set(0, 0);\nv[1] = tip;", "Line 2", "tip"},
    {"v[0].Set(0, 0); v[1].Set(1, 0);\nfor (int i = 0; i < 2; ++i) v[i] *= 0.5f;", "Line 2", "cannot work out"},
    {"p.add(new Vec2(0, 0)); p.add(new Vec2(1, 0));\np.add(tip);", "Line 2", "tip"},
    {"{0, 0, 1, 0,\nw, 1}", "Line 2", "\"w\""},
    {"{x: 0, y: 0},\n{x: NaN, y: 1}", "Line 2", "NaN"},
    {"0;0\n1,5;2\n3;4", "Line 2", "comma"},
    {"0,5 0,5\n1,5 2,5\n3,5 4,5", "Line 1", "comma"},
    {"x\ty\n0\t0\n1,5\t2", "Line 3", "comma"},
    {"x,y\n0,0\n1,5,2,5", "Line 3", "comma"},
    {"\"0,5\",\"0,5\"\n\"1,5\",\"2,5\"", "Line 1", "comma"},
    {"b2Vec2(0, 0),\nb2Vec2(1,5, 2,5)", "Line 2", "comma"},
    {"{x: 0, y: 0},\n{x: 1,5, y: 2}", "Line 2", "comma"},
    {"0,5;1,5;4,5;1,5;4,5;3,5", "Line 1", "decimal comma"},
    {"0,5;1,5 -4,5;1,5 4,5;3,5", "Line 1", "decimal comma"},
    {"0,5\t1,5\t4,5\t1,5\t4,5\t3,5", "Line 1", "decimal comma"},
    {"0,5|1,5|4,5|1,5|4,5|3,5", "Line 1", "decimal comma"},
    {R"("0,5","1,5","4,5","1,5","4,5","3,5")", "Line 1", "decimal comma"},
    {"(0,5; 1,5), (4,5; 1,5), (4,5; 3,5)", "Line 1", "decimal comma"},
    {"points = [0,5;1,5;4,5;1,5;4,5;3,5]", "Line 1", "decimal comma"},
    {"points: 0,5;1,5;4,5;1,5;4,5;3,5", "Line 1", "decimal comma"},
    {"0;1,5;4;1,5;4;3", "Line 1", "inside a number"},
    {"0 1,5 4 1,5 4 3", "Line 1", "inside a number"},
    {"0,05 1,5 4,5 1,5 4,5 3,5", "Line 1", "inside a number"},
    {"[[0, 0],\n[1],\n[1, 1]]", "Line 2", "pair up"},
    {"{0, 0, 1, 0, 1}", "Line 1", "pair up"},
    {"0 0\n1\n1 1", "Line 2", "pair up"},
    {"0 0\nn/a\n1 1", "Line 2", "n/a"},
    {"0 0\n#REF! #REF!\n1 1", "Line 2", "#REF!"},
    {"5 0 1\n7 2 3", "Line 1", "not clear"},
    {"{x: 0, y: 0},\n{x: 1}", "Line 2", "both x and y"},
    {"v[0].Set(0, 0);\nv[0].Set(1, 0);", "Line 2", "index 0 is given twice"},
    {"v[0].Set(0, 0);\nv[2].Set(1, 0);", "Line 2", "index 1 is missing"},
    {"b2Vec2 v[3];\nv[1].Set(0, 0);\nv[2].Set(1, 0);", "Line 2", "index 0 is missing"},
    {"def.position.Set(0, 9);\nv[0].Set(0, 0);\nv[1].Set(1, 0);", "Line 1", "stand apart"},
    {"[[[0, 0], [4, 0], [4, 4]],\n[[2, 1], [3, 2], [3, 1]]]", "Line 2", "stand apart"},
    {"0 0\n12px 3", "Line 2", "12px"},
    {"0 0\n1.2.3 3", "Line 2", "1.2.3"},
    {"0 0\n1e999 3", "Line 2", "1e999"},
    {"(0, 0),\n(1 / 0.0, 3)", "Line 2", "1 / 0.0"},
    {"0 0\n1 1 /* 2 2", "Line 2", "comment has no end"},
    {"b2Vec2 v[4];", "The text", "no pair"},
};

} // namespace

class PastedPointsTest : public QObject {
    Q_OBJECT

private slots:
    void readsWholeNumbersWhereACommaCannotBeDecimal()
    {
        for (const char* text :
             {"0,0 4,0 4,3", "0,0;4,0;4,3", "0, 0; 4, 0; 4, 3", "{0,0,\t4,0,\t4,3}", "0,0\n4,0\n4,3"})
            QCOMPARE(readPastedPoints(text), (Ring{{0, 0}, {4, 0}, {4, 3}}));
    }

    void readsEachForm_data()
    {
        QTest::addColumn<QString>("text");
        for (const auto& [name, text] : forms)
            QTest::newRow(name) << QString(text);
    }

    void readsEachForm()
    {
        QFETCH(QString, text);
        Ring points;
        QCOMPARE(QString::fromStdString(test::errorOf([&] { points = readPastedPoints(text); })), "");
        QCOMPARE(points, (Ring{{-1.5, 0}, {2, -0.5}, {3, 25}, {0, 1}}));
    }

    void namesTheLineThatItCannotRead_data()
    {
        QTest::addColumn<int>("index");
        for (size_t i = 0; i < refusals.size(); ++i)
            QTest::newRow(QByteArray(refusals[i].text).simplified()) << static_cast<int>(i);
    }

    void namesTheLineThatItCannotRead()
    {
        QFETCH(int, index);
        const Refusal& refusal = refusals[index];
        const std::string error = test::errorOf([&] { readPastedPoints(refusal.text); });
        QVERIFY2(error.starts_with(refusal.start) && error.find(refusal.cause) != std::string::npos, error.c_str());
    }

    void readsTheZeroVector()
    {
        QCOMPARE(readPastedPoints("[Vector2.ZERO, Vector2(1, 0), b2Vec2_zero]"), (Ring{{0, 0}, {1, 0}, {0, 0}}));
        QCOMPARE(readPastedPoints("v[1].SetZero(); v[0].Set(1, 2);"), (Ring{{1, 2}, {0, 0}}));
    }

    void findsNothingInBlankText() { QVERIFY(readPastedPoints(" \n// nothing yet\n").empty()); }

    void limitsNestingAndLength()
    {
        QVERIFY(test::errorOf([] { readPastedPoints(QString(5000, '[')); }).ends_with("nested too deeply."));
        QVERIFY(
            test::errorOf([] { readPastedPoints(QString(mostPastedCharacters + 1, ' ')); }).ends_with("characters."));
        QCOMPARE(readPastedPoints(QString("1 2\n").repeated(mostPastedPoints)).size(), mostPastedPoints);
        QVERIFY(!test::errorOf([] { readPastedPoints(QString("1 2\n").repeated(mostPastedPoints + 1)); }).empty());
    }

    void answersEveryHalfTypedText()
    {
        QRandomGenerator random(3);
        for (const auto& [name, whole] : forms) {
            for (int round = 0; round < 40; ++round) {
                QString text = whole;
                text.remove(random.bounded(text.size()), random.bounded(1, 12));
                Ring points;
                const std::string error = test::errorOf([&] { points = readPastedPoints(text); });
                QVERIFY2(points.empty() != error.empty() || text.startsWith("--"), qPrintable(text));
            }
        }
    }
};

QTEST_GUILESS_MAIN(PastedPointsTest)
#include "pasted_points_test.moc"
