#include "cli/every_key.h"

#include <kerf/formats/level_file.h>

#include <QDir>
#include <QProcess>
#include <QTest>

using namespace kerf;
using namespace kerf::test;

namespace {

QString faultsOf(const QString& kind, const QStringList& arguments)
{
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start("/usr/bin/python3",
                  QStringList{"tests/cli/validate_schema", "resources/schemas/" + kind + ".schema.json"} + arguments);
    return process.waitForFinished(120'000) ? process.readAll() : process.errorString();
}

} // namespace

class SchemaTest : public QObject {
    Q_OBJECT

    Shell m_shell;

private slots:
    void initTestCase()
    {
        addEveryKeyLevel(m_shell);
        m_shell.write("saved.kerf", levelBytes(loadLevel(m_shell.path("every-key.kerf")).level));
        KERF_RUN(m_shell, "export every-key.kerf -o layout.json");
    }

    void theSchemasListExactlyTheKeysThatKerfWrites()
    {
        QCOMPARE(faultsOf("level", {"--every-key", m_shell.path("saved.kerf")}), "");
        QCOMPARE(faultsOf("layout", {"--every-key", m_shell.path("layout.json")}), "");
    }

    void theSamplesAndTheirLayoutsAreValid()
    {
        QStringList levels;
        QStringList layouts;
        for (const QFileInfo& sample : QDir("resources/samples").entryInfoList({"*.kerf"})) {
            levels.append(sample.absoluteFilePath());
            layouts.append(m_shell.path(sample.baseName() + ".json"));
            KERF_RUN(m_shell, QString("export \"%1\" -o \"%2\"").arg(levels.last(), layouts.last()));
        }
        QVERIFY(levels.size() > 2);
        QCOMPARE(faultsOf("level", levels), "");
        QCOMPARE(faultsOf("layout", layouts), "");
    }

    void badFilesFail()
    {
        const QList<std::pair<QByteArray, QByteArray>> changes{{"\"version\": 1", "\"version\": 2"},
                                                               {"\"density\": 5", "\"density\": -5"},
                                                               {"\"kinematic\"", "\"floating\""},
                                                               {"[1, -9]", "[1, -9, 0]"},
                                                               {"\"radius\"", "\"size\""},
                                                               {"\"bodyA\"", "\"bodyC\""},
                                                               {"11223380", "1122338"}};
        for (const QString kind : {"level", "layout"}) {
            QStringList files;
            for (const auto& [good, bad] : changes) {
                const QString name = QString("bad%1.json").arg(files.size());
                m_shell.write(name, m_shell.read(kind == "level" ? "saved.kerf" : "layout.json").replace(good, bad));
                files.append(m_shell.path(name));
            }
            const QString faults = faultsOf(kind, files);
            for (const QString& file : files)
                QVERIFY2(faults.contains(QFileInfo(file).fileName() + ": $"), qPrintable(file + '\n' + faults));
        }
    }
};

QTEST_GUILESS_MAIN(SchemaTest)
#include "schema_test.moc"
