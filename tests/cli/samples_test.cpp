#include "shell.h"
#include "support/checks.h"

#include <QDir>
#include <QJsonArray>

using namespace kerf::test;

namespace {

QString pathOf(const QString& sample)
{
    return '"' + QDir("resources/samples").absoluteFilePath(sample + ".kerf") + '"';
}

QStringList namesWhere(const QJsonObject& end, const std::function<bool(const QJsonObject&)>& test)
{
    QStringList names;
    for (const auto body : end["bodies"].toArray()) {
        if (test(body.toObject()))
            names << body.toObject()["name"].toString();
    }
    return names;
}

QStringList awakeIn(const QJsonObject& end)
{
    return namesWhere(end, [](const QJsonObject& body) { return body["awake"].toBool(); });
}

} // namespace

class SamplesTest : public QObject {
    Q_OBJECT

private slots:
    void eachStandsForAMinute_data()
    {
        QTest::addColumn<QString>("sample");
        QTest::addColumn<QString>("striker");
        for (const char* sample :
             {"first-cut", "slingshot", "platformer", "castle", "bridge", "arch", "tower", "island"})
            QTest::newRow(sample) << sample << "";
        QTest::newRow("window") << "window"
                                << "shot";
        QTest::newRow("wrecking ball") << "wrecking-ball"
                                       << "ball";
    }

    void eachStandsForAMinute()
    {
        QFETCH(QString, sample);
        QFETCH(QString, striker);
        QCOMPARE(runKerf(m_shell, "check --json " + pathOf(sample)).json().value("problems"), QJsonValue(QJsonArray()));
        const QString removal = QString(R"({"at": 0, "do": "destroy", "body": "%1"})").arg(striker);
        const QJsonObject end = play(sample, striker.isEmpty() ? "" : removal, 60, 60);
        QCOMPARE(end["brokenBonds"], 0);
        QCOMPARE(awakeIn(end), QStringList());
    }

    // `witness`, or a part of it, ends where it would not be if the hit had failed.
    void eachBreaksAlikeAtAnyRateAndComesToRest_data()
    {
        QTest::addColumn<QString>("sample");
        QTest::addColumn<QString>("hit");
        QTest::addColumn<QString>("witness");
        QTest::addColumn<QRectF>("place");
        const auto blast = [](const char* keys) { return QString(R"({"at": 1, "do": "explode", %1})").arg(keys); };
        const auto between = [](QPointF min, QPointF max) { return QRectF(min, max); };
        QTest::newRow("slingshot") << "slingshot"
                                   << R"({"at": 1, "do": "launch", "body": "bird.1", "velocity": [11.5, 10.9]})"
                                   << "king" << between({13, -2}, {18, 1});
        QTest::newRow("platformer") << "platformer"
                                    << blast(R"("center": [5.5, 2], "radius": 2.5, "energy": 4000, "speed": 8)")
                                    << "brick wall" << between({8, 0}, {17, 4});
        QTest::newRow("window") << "window"
                                << ""
                                << "shot" << between({4, 0}, {21, 3});
        QTest::newRow("wrecking ball") << "wrecking-ball"
                                       << ""
                                       << "chimney" << between({8, 0}, {22, 3});
        QTest::newRow("castle") << "castle" << blast(R"("center": [-5, 1], "radius": 3, "energy": 4000, "speed": 8)")
                                << "west tower/roof" << between({-23, 0}, {-8, 4});
        QTest::newRow("bridge") << "bridge"
                                << blast(R"("center": [-4, -0.5], "radius": 1.5, "energy": 3000, "speed": 5)")
                                << "front wheel" << between({-8, -8}, {8, -4});
        QTest::newRow("arch") << "arch"
                              << R"({"at": 1, "do": "carve", "center": [0, 7.6], "radius": 1.6})"
                              << "arch" << between({-3, 0}, {3, 2});
        QTest::newRow("tower") << "tower"
                               << R"({"at": 1, "do": "destroy", "body": "prop"})"
                               << "tower" << between({14, 0}, {25, 3});
        QTest::newRow("island") << "island"
                                << R"({"at": 1, "do": "carve", "center": [-1.7, 7.9], "radius": 2})"
                                << "boulder" << between({-5, 1}, {2, 5});
    }

    void eachBreaksAlikeAtAnyRateAndComesToRest()
    {
        QFETCH(QString, sample);
        QFETCH(QString, hit);
        QFETCH(QString, witness);
        QFETCH(QRectF, place);
        const auto isWitnessInPlace = [&](const QJsonObject& body) {
            const QJsonArray center = body["center"].toArray();
            return body["name"].toString().section('#', 0, 0) == witness && body["type"] == "dynamic" &&
                   place.contains(center[0].toDouble(), center[1].toDouble());
        };
        // The wrecking ball hits the rubble again as it swings to and fro.
        const int lastHit = sample == "wrecking-ball" ? 8 : 5;
        for (const int rate : {30, 60, 120, 240}) {
            const QJsonObject end = play(sample, hit, lastHit + 15, rate);
            const QString outcome = QString("at %1 steps a second").arg(rate);
            QVERIFY2(!namesWhere(end, isWitnessInPlace).isEmpty(), qPrintable(outcome));
            QVERIFY2(awakeIn(end).isEmpty(), qPrintable(outcome + ": " + awakeIn(end).join(' ')));
        }
    }

    // Change the hash only when a new result is meant. It holds for Debian 12's Box2D on x86-64.
    void theWindowPlaysAsItDid()
    {
        if (QSysInfo::productVersion() != "12" || QSysInfo::currentCpuArchitecture() != "x86_64")
            QSKIP("Box2D's own results differ between its builds.");
        QCOMPARE(play("window", "", 1, 60)["hash"], "840783ecf9402407");
    }

private:
    QJsonObject play(const QString& sample, const QString& action, int seconds, int rate)
    {
        m_shell.write("actions.json", '[' + action.toUtf8() + ']');
        const QString flags = QString("--json --actions actions.json --seconds %1 --rate %2 ").arg(seconds).arg(rate);
        return runKerf(m_shell, "simulate " + flags + pathOf(sample)).json();
    }

    Shell m_shell;
};

QTEST_GUILESS_MAIN(SamplesTest)
#include "samples_test.moc"
