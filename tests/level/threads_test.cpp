#include "support/checks.h"
#include "support/levels.h"
#include "support/shapes.h"

#include <kerf/base/error.h>
#include <kerf/base/parallel.h>
#include <kerf/level/pieces.h>
#include <kerf/level/to_layout.h>

#include <thread>

using namespace kerf;
using namespace kerf::test;

namespace {

struct Outcome {
    Level level;
    Layout layout;
    std::vector<std::string> problems;
};

// Every fifth body is a sliver, so that there are problems whose order could change.
Outcome shatterAndBuild(const char* threads, int bodyCount, int pieces)
{
    qputenv("KERF_THREADS", threads);
    const Polygon sliver{{{0, 0}, {4, 0}, {4, 0.01}, {0, 0.01}}};
    std::vector<Body> bodies;
    bodies.reserve(bodyCount);
    for (int i = 0; i < bodyCount; ++i)
        bodies.push_back(
            bodyNamed("body" + std::to_string(i), {i % 5 == 1 ? sliver : workedExample()}, {{9.0 * i, 0}}));
    Outcome outcome{levelWith(bodies)};
    shatterBodies(outcome.level, {{.pieces = pieces, .roughness = 0.3}});
    FixtureCache fixtures;
    const BuiltLayout built = buildLayout(outcome.level, fixtures);
    outcome.layout = built.layout;
    for (const Problem& problem : built.problems)
        outcome.problems.push_back(problem.message.text());
    return outcome;
}

} // namespace

class ThreadsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { qputenv("KERF_THREADS", "4"); }

    void theThreadCountChangesNoResult()
    {
        for (const auto& [bodies, pieces] : {std::pair(2, 200), std::pair(30, 8)}) {
            const Outcome alone = shatterAndBuild("1", bodies, pieces);
            const Outcome shared = shatterAndBuild("5", bodies, pieces);
            QCOMPARE(threadCount(), size_t{5});
            QCOMPARE(std::ssize(alone.layout.bodies.front().pieces), pieces);
            QVERIFY(!alone.problems.empty());
            QVERIFY(shared.level == alone.level);
            QVERIFY(shared.layout == alone.layout);
            QVERIFY(shared.problems == alone.problems);
        }
    }

    void theLowestFailureIsThrown()
    {
        const auto failFrom500 = [](size_t index, const Progress& /*own*/) {
            if (index >= 500)
                throw Error(Message::verbatim(std::to_string(index)));
        };
        QCOMPARE(errorOf([&] { forEachInParallel(1000, 1, {}, failFrom500); }), std::string("500"));
    }

    void aCancelReachesEveryThread()
    {
        const std::thread::id caller = std::this_thread::get_id();
        bool isToldElsewhere = false;
        const Progress cancelling([&](double /*share*/) {
            isToldElsewhere = isToldElsewhere || std::this_thread::get_id() != caller;
            return false;
        });
        const auto endless = [](size_t /*index*/, const Progress& own) {
            for (;;)
                own.report(0, 1);
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, forEachInParallel(100, 1, cancelling, endless));
        QVERIFY(!isToldElsewhere);
    }
};

QTEST_GUILESS_MAIN(ThreadsTest)
#include "threads_test.moc"
