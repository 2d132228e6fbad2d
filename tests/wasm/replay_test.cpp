#include "capi/box2d_game.h"
#include "capi/random_calls.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <algorithm>

using namespace kerf::test;

namespace {

void compareWithWebAssembly(const Recording& native)
{
    const QTemporaryDir folder;
    QFile calls(folder.filePath("calls"));
    QVERIFY(calls.open(QIODevice::WriteOnly));
    calls.write(native.calls.join('\n'));
    calls.close();

    QFile answers(folder.filePath("answers"));
    const QString library = QCoreApplication::applicationDirPath() + "/../wasm/bin/kerf.wasm";
    QCOMPARE(QProcess::execute(
                 "node", {"tests/engines/javascript/replay_calls.js", library, calls.fileName(), answers.fileName()}),
             0);
    QVERIFY(answers.open(QIODevice::ReadOnly));
    const QList<QByteArray> lines = answers.readAll().split('\n');
    QCOMPARE(lines.size(), native.answers.size());
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QByteArray& expected = native.answers[index];
        if (const QByteArray actual = QByteArray::fromBase64(lines[index]); actual != expected) {
            QFAIL(qPrintable(QString("Call %1, to %2, gave %3 bytes for %4, which first differ at %5")
                                 .arg(index)
                                 .arg(QString(native.calls[index].split(' ')[0]))
                                 .arg(actual.size())
                                 .arg(expected.size())
                                 .arg(std::ranges::mismatch(actual, expected).in1 - actual.begin())));
        }
    }
}

} // namespace

class ReplayTest : public QObject {
    Q_OBJECT

private slots:
    void aGameInBox2DGivesTheSameBytes_data() { addSeedRows(2); }

    void aGameInBox2DGivesTheSameBytes()
    {
        QFETCH(int, seed);
        Recording recording;
        Client client(&recording);
        Box2DGame game(client);
        playYard(client, game, seed);
        for (int cause = KERF_BY_IMPACT; cause <= KERF_BY_CARVE; ++cause)
            QVERIFY2(game.ledger.splitsByCause[cause] > 0, qPrintable(QString::number(cause)));
        compareWithWebAssembly(recording);
    }

    void randomCallsGiveTheSameBytes_data() { addSeedRows(8); }

    void randomCallsGiveTheSameBytes()
    {
        QFETCH(int, seed);
        Recording recording;
        Client client(&recording);
        Ledger ledger;
        makeRandomCalls(client, ledger, randomBytes(seed, 450));
        QCOMPARE(ledger.brokenPromise.c_str(), "");
        compareWithWebAssembly(recording);
    }
};

QTEST_GUILESS_MAIN(ReplayTest)
#include "replay_test.moc"
