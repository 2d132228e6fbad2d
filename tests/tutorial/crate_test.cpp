#include "tutorial/tutorial.h"

#include <kerf/formats/files.h>

using namespace kerf::test;

namespace {

// The smallest rectangle around the wood in a part of the picture.
QRect woodIn(const QImage& picture, QRect part)
{
    QRect found;
    for (int y = part.top(); y <= part.bottom(); ++y) {
        for (int x = part.left(); x <= part.right(); ++x) {
            if (qRed(picture.pixel(x, y)) > qBlue(picture.pixel(x, y)) + 20)
                found |= QRect(x, y, 1, 1);
        }
    }
    return found;
}

} // namespace

class CrateTest : public QObject {
    Q_OBJECT

private slots:
    void theTutorialEndsWithACollapseInABrowserAndInAGame()
    {
        Driver editor;
        editor.window().resize(1366, 768);
        Tutorial tutorial(editor);
        tutorial.importSprite();
        tutorial.giveMaterial();
        tutorial.drawTower();
        tutorial.recordShot();
        constexpr size_t towerAndBall = 6;
        QVERIFY(tutorial.bodyCount() > towerAndBall);

        tutorial.select("box");
        tutorial.setToughness("5000");
        QCOMPARE(tutorial.bodyCount(), towerAndBall);
        tutorial.setToughness("20");
        const size_t crumbled = tutorial.bodyCount();
        QVERIFY(crumbled > towerAndBall);
        tutorial.select("crate");
        tutorial.setToughness("1");
        QVERIFY(tutorial.bodyCount() > crumbled + 10);

        QVERIFY(!tutorial.playPage().isNull());
        const QImage game = tutorial.playGame();
        QVERIFY(!editor.document().isModified());
        QCOMPARE(game.size(), QSize(800, 600));
        constexpr int crateSide = 64;
        QVERIFY(std::abs(woodIn(game, {0, 0, 280, 400}).width() - crateSide) <= 2);
    }

    void theChineseTutorialShowsTheSameProgram()
    {
        const auto programOf = [](const char* page) { return QString(kerf::readFile(page)).section("```", -2, -2); };
        QVERIFY(programOf("docs/tutorial.md").startsWith("lua"));
        QCOMPARE(programOf("docs/tutorial.zh-CN.md"), programOf("docs/tutorial.md"));
    }
};

QTEST_MAIN(CrateTest)
#include "crate_test.moc"
