#include "cli/shell.h"

#include <QFile>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

#include <cmath>

using namespace kerf::test;

namespace {

#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define KERF_HAS_SANITIZER
#endif
#endif

// A sanitizer reserves terabytes of address space, and it or an unoptimized build takes many times as long.
#if defined(__OPTIMIZE__) && !defined(__SANITIZE_ADDRESS__) && !defined(KERF_HAS_SANITIZER)
// Each thread reserves memory too, so there are as many on every machine.
const QString caps = "export KERF_THREADS=2 && ulimit -v 1000000 && ulimit -t 10";
#else
const QString caps = "true";
#endif

QJsonArray listOf(int count, const std::function<QJsonValue(int)>& item)
{
    QJsonArray list;
    for (int i = 0; i < count; ++i)
        list.append(item(i));
    return list;
}

QJsonArray copiesOf(int count, const QJsonValue& item)
{
    return listOf(count, [&](int) { return item; });
}

QJsonObject with(QJsonObject object, const QString& key, const QJsonValue& value)
{
    object[key] = value;
    return object;
}

QJsonArray point(double x, double y)
{
    return {x, y};
}

QJsonObject square(double side)
{
    return {{"outline", QJsonArray{point(0, 0), point(side, 0), point(side, side), point(0, side)}}};
}

QJsonObject bodyOf(const QJsonObject& shape)
{
    return {{"type", "static"}, {"shapes", QJsonArray{shape}}};
}

QJsonObject shattered(int pieces)
{
    const QJsonObject step{{"type", "shatter"}, {"pattern", "voronoi"}, {"pieces", pieces}};
    return with(bodyOf(square(1000)), "breakable", QJsonObject{{"steps", QJsonArray{step}}});
}

QJsonObject placing(const QString& level)
{
    return {{"source", level + ".kerf"}};
}

QJsonArray starOf(int corners)
{
    return listOf(corners, [](int i) { return point(100 * std::cos(3.0 * i), 100 * std::sin(3.0 * i)); });
}

} // namespace

// Small files and flags that ask for much. Each must be refused with its cause, within 1 GB and 10 s of CPU time.
class LimitsTest : public QObject {
    Q_OBJECT

    Shell m_shell;

    void write(const QString& name, QJsonObject level) const
    {
        level["format"] = "kerf-level";
        level["version"] = 1;
        m_shell.write(name + ".kerf", QJsonDocument(level).toJson(QJsonDocument::Compact));
    }

    void writeBodies(const QString& name, const QJsonArray& bodies) const { write(name, {{"bodies", bodies}}); }

    void writeLargeFiles() const
    {
        QFile huge(m_shell.path("huge.kerf"));
        QVERIFY(huge.open(QIODevice::WriteOnly) && huge.resize(200 << 20));
        m_shell.write("deep.kerf", QByteArray(100000, '['));
        m_shell.writeLevel("zeros.kerf", "", "\"zeros\": [" + QByteArray("0,").repeated(16 << 20) + "0]");
        m_shell.writeLevel("crowd.kerf", QByteArray("{},").repeated(200000) + "{}");
    }

    void writeLevelsThatMultiply() const
    {
        const QJsonObject essay{{"essay", QString(100000, 'x')}};
        writeBodies("slab", {bodyOf(square(1000))});
        writeBodies("slabs", copiesOf(40, bodyOf(square(1000))));
        writeBodies("greedy", {shattered(1000000000)});
        writeBodies("wordy", {with(bodyOf(square(1000)), "properties", essay)});
        writeBodies("wheel", {bodyOf({{"outline", listOf(8000, [](int i) { return point(i, i % 2 + 1); })
                                                      << point(8000, -1) << point(0, -1)},
                                      {"properties", essay}})});
        writeBodies("star", {bodyOf({{"outline", starOf(5000)}})});
        writeBodies("stars", copiesOf(400, bodyOf({{"outline", starOf(200)}})));
        writeBodies("edge", {with(bodyOf(square(1000)), "position", point(99900, 0))});
        writeBodies("escapes", {with(bodyOf(square(100)), "properties", QJsonObject{{"bell", QString(100000, '\a')}})});
        write("loop", {{"instances", QJsonArray{placing("loop")}}});
        write("tree9", {{"instances", copiesOf(10, placing("slab"))}});
        for (int depth = 0; depth < 9; ++depth)
            write(QString("tree%1").arg(depth),
                  {{"instances", copiesOf(10, placing(QString("tree%1").arg(depth + 1)))}});
        for (int i = 0; i < 30; ++i) {
            writeBodies(QString("pane%1").arg(i), {shattered(50000)});
            m_shell.writeLevel(QString("mob%1.kerf").arg(i), QByteArray("{},").repeated(90000) + "{}");
        }
        for (const QString stem : {"pane", "mob"})
            write(stem + 's', {{"instances", listOf(30, [&](int i) { return placing(stem + QString::number(i)); })}});
    }

    void writePictures() const
    {
        QImage image(5000, 5000, QImage::Format_Mono);
        image.fill(0);
        QVERIFY(image.save(m_shell.path("wide.png")));
        const auto part = [](int i) {
            return QJsonObject{{"file", "wide.png"}, {"sourceOrigin", point(i, 0)}, {"sourceSize", point(4000, 4000)}};
        };
        write("parts", {{"images", listOf(500, part)}});
        writeBodies("heap", copiesOf(500, bodyOf(square(100))));
        writeBodies("zigzag",
                    {bodyOf({{"points", listOf(7000, [](int i) { return point(i / 100.0, 100 * (i % 2)); })}})});
        write("targets", {{"exports", copiesOf(1000, QJsonObject{{"format", "png"}, {"file", "out.png"}})}});
    }

private slots:
    void initTestCase()
    {
        writeLargeFiles();
        writeLevelsThatMultiply();
        writePictures();
    }

    void isRefused_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        const auto row = [](const QString& command, int status, const char* message) {
            QTest::newRow(qPrintable(command)) << command << status << message;
        };
        row("shatter slab.kerf --pattern voronoi --pieces 1e9 -o out", 2, "--pieces: 1e9 is not between 2 and 50000");
        row("simulate slab.kerf --seconds 1e9", 2, "--seconds: 1e9 is not between 0 and 3600");
        row("cut slab.kerf --line 0,0,1e9,0 -o out", 2, "--line: 1e9 is not between -100000 and 100000");
        row("export slab.kerf --format png --max-size 1e9 -o out", 2, "--max-size: 1e9 is not between 64 and 8192");
        row("export slab.kerf --ppm 1e9 -o out", 2, "--ppm: 1e9 is not between");
        row("import wide.png --scale 1e9 -o out", 2, "--scale: 1e9 is not between");

        row("check /dev/zero", 1, "/dev/zero: the file is larger than the limit of 128 MiB");
        row("import /dev/zero -o out", 1, "/dev/zero: the file is larger than the limit of 128 MiB");
        row("merge slab.kerf slab.kerf huge.kerf -o out", 1, "huge.kerf: the file is larger than the limit of 128 MiB");
        row("check deep.kerf", 1, "deep.kerf: line 1, column 201: nested more than 200 levels deep");
        row("check zeros.kerf", 1, "more than 450 MB of memory");
        row("check crowd.kerf", 1, "100000");
        row("check greedy.kerf", 1, "steps[0].pieces: 1000000000 is above the highest value allowed, 50000");
        row("check star.kerf", 1, "star.kerf: bodies[0].shapes[0]: the outline crosses itself");
        row("check stars.kerf", 1, "past the limit of work for a level");

        row("export loop.kerf -o out", 1, "a level cannot be placed inside itself");
        row("simulate tree0.kerf --seconds 1", 1, "the instances add up to more than 100000 objects");
        row("export panes.kerf -o out", 1, "the instances add up to more than 100000 pieces");
        row("export mobs.kerf -o out", 1, "more than");

        row("shatter slabs.kerf --pattern voronoi --pieces 50000 -o out", 1, "100000 pieces");
        row("shatter wordy.kerf --pattern voronoi --pieces 20000 --loose -o out", 1, "100 MB of names and properties");
        row("shatter escapes.kerf --pattern voronoi --pieces 400 --loose -o out --force", 1,
            "the level could not be opened again: the file would be larger than 128 MiB");
        row("cut edge.kerf --line 99950,-1,99950,2000 -o out", 1, "outside the range from -100000 to 100000");
        for (const QString format : {"rube", "godot3"})
            row("export wheel.kerf -o out --format " + format, 1, "the file would be larger than 128 MiB");

        const char* tooMuch = "the picture would take more work than the limit";
        row("export heap.kerf --format png --ppm 1000 -o out", 1, tooMuch);
        row("export zigzag.kerf --format png --ppm 1000 --max-size 8192 -o out", 1, tooMuch);
        row("export parts.kerf --format svg -o out", 1, tooMuch);
        row("export slab.kerf --format atlas --bodies all --ppm 1e6 -o out", 1, "do not fit into 4096 by 4096 pixels");
        row("export targets.kerf --all", 1,
            "targets.kerf: the level remembers 1000 export targets, and the limit is 32");
    }

    void isRefused()
    {
        QFETCH(QString, command);
        QFETCH(int, status);
        QFETCH(QString, message);
        m_shell.write("out", "earlier work");
        const Run run = m_shell.runUnder(caps, command);
        QVERIFY2(run.status == status && run.err.contains(message),
                 qPrintable(QString("%1: %2").arg(run.status).arg(run.err.right(500))));
        QCOMPARE(m_shell.read("out"), "earlier work");
    }

    void theLargestAtlasFitsTheCaps()
    {
        const Run run = m_shell.runUnder(
            caps, "export slab.kerf --format atlas --bodies all --ppm 8 --max-size 8192 -o sheet.json");
        QVERIFY2(run.status == 0, qPrintable(run.err));
        QCOMPARE(QJsonDocument::fromJson(m_shell.read("sheet.json"))["meta"]["size"]["h"].toInt(), 8192);
    }
};

QTEST_GUILESS_MAIN(LimitsTest)
#include "limits_test.moc"
