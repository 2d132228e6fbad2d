#include "capi/damaged_states.h"
#include "capi/random_calls.h"

#include <kerf/base/random.h>

#include <QTest>

using namespace kerf;
using namespace kerf::test;

namespace {

std::string stateAfterRandomCalls(int seed)
{
    Client client;
    Ledger ledger;
    makeRandomCalls(client, ledger, randomBytes(seed, 90));
    return client.save();
}

} // namespace

class RandomTest : public QObject {
    Q_OBJECT

private slots:
    void randomCallsKeepEachPromise_data() { addSeedRows(12); }

    void randomCallsKeepEachPromise()
    {
        QFETCH(int, seed);
        Client client;
        Ledger ledger;
        makeRandomCalls(client, ledger, randomBytes(seed, 450));
        QCOMPARE(ledger.brokenPromise.c_str(), "");
        QVERIFY(ledger.splitsByCause.size() >= 3);
    }

    void aStateWithAChangedByteIsRefused()
    {
        const std::string state = stateAfterRandomCalls(1);
        Random random(1);
        for (size_t round = 0; round < 100; ++round) {
            std::string damaged = state;
            damaged.at(round < 40 ? round : random.below(state.size())) ^= 1;
            Ledger ledger;
            QVERIFY(!restoreAndPlay(damaged, ledger, {}));
            QCOMPARE(ledger.brokenPromise.c_str(), "");
        }
    }

    void aSealedStateWithWrongContentIsRefusedOrSafe_data() { addSeedRows(4); }

    void aSealedStateWithWrongContentIsRefusedOrSafe()
    {
        QFETCH(int, seed);
        const std::string state = stateAfterRandomCalls(seed);
        constexpr int rounds = 20;
        int taken = 0;
        for (int round = seed * rounds; round < (seed + 1) * rounds; ++round) {
            Ledger ledger;
            taken += restoreAndPlay(withWrongContent(state, round), ledger, randomBytes(round, 45)) ? 1 : 0;
            QCOMPARE(ledger.brokenPromise.c_str(), "");
        }
        QVERIFY(taken > 0 && taken < rounds);
    }
};

QTEST_GUILESS_MAIN(RandomTest)
#include "random_test.moc"
