#include "cli/shell.h"
#include "support/checks.h"
#include "support/levels.h"
#include "support/shapes.h"

#include <kerf/formats/level_file.h>
#include <kerf/level/edit/create.h>
#include <kerf/level/edit/transform.h>
#include <kerf/level/steps.h>

#include <QDir>
#include <QProcess>

using namespace kerf;
using namespace kerf::test;

namespace {

constexpr const char* documentedDriver = "kerf-cli merge %O %A %B -o %A || { git merge-file %A %O %B; exit 1; }";

using Edit = std::function<void(Level&)>;

// A real repository with one level, which no settings of the user or the machine reach.
class Repository : public Shell {
public:
    explicit Repository(const Level& level)
    {
        write("level.kerf", levelBytes(level));
        git({"init", "--initial-branch=main"});
        git({"add", "."});
        git({"commit", "-m", "Start"});
    }

    Run git(const QStringList& arguments) const
    {
        QProcessEnvironment environment;
        environment.insert("PATH", QCoreApplication::applicationDirPath() + "/../bin" + QDir::listSeparator() +
                                       qEnvironmentVariable("PATH"));
        environment.insert("GIT_CONFIG_NOSYSTEM", "1");
        environment.insert("HOME", path("."));
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(path("."));
        process.start("git", QStringList{"-c", "user.name=Test", "-c", "user.email=test@example.com"} + arguments);
        const bool hasRun = process.waitForFinished();
        return {hasRun ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
    }

    LoadedLevel open() const { return loadLevel(path("level.kerf")); }

    void edit(const Edit& change) const
    {
        Level level = open().level;
        change(level);
        write("level.kerf", levelBytes(level));
    }

    /// Makes each edit on a branch of its own. Returns whether they merged.
    bool merge(const Edit& ours, const Edit& theirs) const
    {
        git({"checkout", "-B", "theirs"});
        edit(theirs);
        git({"commit", "-am", "Theirs"});
        git({"checkout", "main"});
        edit(ours);
        git({"commit", "-am", "Ours"});
        return git({"merge", "--no-edit", "theirs"}).status == 0;
    }
};

Id crate(int number)
{
    return {"crate." + std::to_string(number)};
}

Level crates(int count)
{
    std::vector<Body> bodies(count);
    for (int i = 0; i < count; ++i)
        bodies[i] = bodyNamed(crate(i).text, {rectangle({0, 0}, {1, 1})}, {{2.0 * i, 1}});
    return levelWith(bodies);
}

Edit moving(int number)
{
    return [number](Level& level) { transformObjects(level, {crate(number)}, Transform::move({0, 5})); };
}

Edit adding(int count, std::uint64_t seed)
{
    return [=](Level& level) {
        IdSource ids(Digest().add(seed));
        for (int i = 0; i < count; ++i)
            addBody(level, newObject(level, "box", {}, ids), BodyType::Dynamic, rectangle({0, 3}, {1, 4.0 + i}), ids);
    };
}

} // namespace

class GitTest : public QObject {
    Q_OBJECT

private slots:
    void savingAnUntouchedLevelChangesNoByte()
    {
        for (const char* name : {"slingshot", "platformer", "castle", "window", "wrecking-ball", "bridge", "arch",
                                 "tower", "island", "parts/tower", "parts/materials"}) {
            QFile file(QString("resources/samples/%1.kerf").arg(name));
            QVERIFY(file.open(QIODevice::ReadOnly));
            const QByteArray bytes = file.readAll();
            QVERIFY2(levelBytes(parseLevel(bytes).level) == bytes, name);
        }
    }

    void movingOneBodyChangesOnlyItsLine()
    {
        const Repository repository(crates(5));
        repository.edit(moving(2));
        QCOMPARE(repository.git({"diff", "--numstat"}).out, "1\t1\tlevel.kerf\n");
        QVERIFY(repository.git({"diff"}).out.contains("+      \"position\": [4, 6],"));
    }

    void editsToNeighboringBodiesMerge()
    {
        const Repository repository(crates(2));
        QVERIFY(repository.merge(moving(1), [](Level& level) {
            level.bodies.change(crate(0), [](Body& body) { addStep(body, CutStep{{{0.5, -1}, {0.5, 2}}}); });
        }));
        const LoadedLevel merged = repository.open();
        QVERIFY(merged.repairs.empty());
        QCOMPARE(merged.level.bodies.find(crate(0))->breakable.value_or(Breakable()).pieces.size(), 2U);
        QCOMPARE(merged.level.bodies.find(crate(1))->pose.position, Vec2({2, 6}));
    }

    void aCutMergesWithAMoveOfAnotherBody()
    {
        const Repository repository(crates(3));
        QVERIFY(repository.merge(moving(2), [](Level& level) { level = afterCut(level, {{{2.5, 0}, {2.5, 3}}}); }));
        QCOMPARE(repository.open().level.bodies.size(), 4U);
        QCOMPARE(repository.open().level.bodies.find(crate(2))->pose.position, Vec2({4, 6}));
    }

    void twoBranchesThatAddBodiesMerge()
    {
        const Repository repository(crates(30));
        QVERIFY(repository.merge(adding(10, 1), adding(10, 2)));
        const LoadedLevel merged = repository.open();
        QVERIFY(merged.repairs.empty());
        QCOMPARE(merged.level.bodies.size(), 50U);
        QCOMPARE(repository.run("export level.kerf -o -").status, 0);
    }

    // They conflict only where both pick the same of the 31 places.
    void additionsSeldomConflictHoweverManyTheyAre()
    {
        const Repository repository(crates(30));
        const Level base = repository.open().level;
        int conflicts = 0;
        for (int round = 0; round < 100; ++round) {
            for (const int side : {0, 1}) {
                Level level = base;
                adding(8, 2 * round + side)(level);
                repository.write(QString::number(side), levelBytes(level));
            }
            conflicts += repository.git({"merge-file", "0", "level.kerf", "1"}).status != 0 ? 1 : 0;
        }
        qInfo("%d of 100 merges conflict", conflicts);
        QVERIFY(conflicts <= 8);
    }

    void theMergeDriverJoinsWhatGitCannot()
    {
        QVERIFY(!Repository({}).merge(adding(2, 1), adding(3, 2)));
        const Repository repository({});
        repository.write(".gitattributes", "*.kerf merge=kerf\n");
        repository.git({"config", "merge.kerf.driver", documentedDriver});
        QVERIFY(repository.merge(adding(2, 1), adding(3, 2)));
        QCOMPARE(repository.open().level.bodies.size(), 5U);

        const std::vector<std::shared_ptr<const Body>> bodies = repository.open().level.bodies.ordered();
        const auto renaming = [&](int index, const char* name) {
            return [=](Level& level) { level.bodies.change(bodies[index]->id, [&](Body& body) { body.name = name; }); };
        };
        QVERIFY(repository.merge([&](Level& level) { level.bodies.remove({bodies[1]->id}); }, renaming(0, "red")));
        QCOMPARE(repository.open().level.bodies.size(), 4U);
        QCOMPARE(repository.open().level.bodies.find(bodies[0]->id)->name, "red");
        QVERIFY(!repository.merge(renaming(0, "green"), renaming(0, "blue")));
        QVERIFY(repository.read("level.kerf").contains("green") && repository.read("level.kerf").contains("blue"));
    }

    void theMergeDriverStopsWhereOnlyTheLinesFit()
    {
        QFile manual("docs/git.md");
        QVERIFY(manual.open(QIODevice::ReadOnly) && manual.readAll().contains(documentedDriver));
        const Edit hinge = [](Level& level) { level.joints.put(Joint{{{"hinge"}}, {}, crate(0), crate(1)}); };
        QVERIFY(Repository(crates(5)).merge(moving(1), hinge));
        const Repository repository(crates(5));
        repository.write(".gitattributes", "*.kerf merge=kerf\n");
        repository.git({"config", "merge.kerf.driver", documentedDriver});
        QVERIFY(!repository.merge(moving(1), hinge));
    }

    void stalePiecesAfterAMergeAreReplayedAndTold()
    {
        Level level = crates(1);
        level.bodies.change(crate(0), [](Body& body) { addStep(body, CutStep{{{0.5, -1}, {0.5, 3}}}); });
        const Repository repository(level);
        // As a script would: it knows nothing of pieces.
        const Edit widen = [](Level& edited) {
            edited.bodies.change(crate(0), [](Body& body) { body.shapes[0].geometry = rectangle({0, 0}, {2, 1}); });
        };
        QVERIFY(repository.merge(widen, [](Level& edited) {
            edited.bodies.change(crate(0), [](Body& body) { addStep(body, CutStep{{{-1, 0.5}, {3, 0.5}}}); });
        }));
        const LoadedLevel merged = repository.open();
        QCOMPARE(merged.repairs.size(), 1U);
        QCOMPARE(merged.repairs.front().message.text(),
                 "body \"crate.0\": the stored pieces did not tile their shape, so its steps were replayed");
        const Breakable breakable = merged.level.bodies.find(crate(0))->breakable.value_or(Breakable());
        QCOMPARE(breakable.pieces.size(), 4U);
        double total = 0;
        for (const Piece& piece : breakable.pieces)
            total += area(piece.polygon);
        QCOMPARE(total, 2);
        QVERIFY(repository.run("export level.kerf -o -").err.contains("replayed"));
    }
};

QTEST_GUILESS_MAIN(GitTest)
#include "git_test.moc"
