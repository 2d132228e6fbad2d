#include "tutorial/tutorial.h"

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
    void theTutorialEndsWithABrokenCrateInAGame()
    {
        Driver editor;
        Tutorial tutorial(editor);
        tutorial.importSprite();
        tutorial.previewSplinters();
        tutorial.hangOverGround();
        const size_t chipped = tutorial.play();
        QVERIFY2(chipped >= 7 && chipped <= 9, QByteArray::number(chipped));
        tutorial.soften();
        QCOMPARE(tutorial.play(), 13U);
        tutorial.exportForLove();
        QVERIFY(!editor.document().isModified());

        const QImage game = tutorial.runGame();
        QCOMPARE(game.size(), QSize(800, 600));
        constexpr int crateSide = 64;
        QVERIFY(std::abs(woodIn(game, {0, 0, 800, 400}).width() - crateSide) <= 2);
        QVERIFY(woodIn(game, {0, 400, 800, 100}).width() > 2 * crateSide);
    }
};

QTEST_MAIN(CrateTest)
#include "crate_test.moc"
