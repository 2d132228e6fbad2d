#include "cli/stored_levels.h"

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
        addStoredLevels(m_shell);
        m_shell.write("awkward.kerf", levelBytes(loadLevel(m_shell.path("awkward.kerf")).level));
        runKerf(m_shell, "export level.kerf -o layout.json");
        runKerf(m_shell, "export awkward.kerf -o awkward.json");
    }

    void theSchemasListExactlyTheKeysThatKerfWrites()
    {
        QCOMPARE(faultsOf("level", {"--every-key", m_shell.path("level.kerf"), m_shell.path("awkward.kerf")}), "");
        QCOMPARE(faultsOf("layout", {"--every-key", m_shell.path("layout.json"), m_shell.path("awkward.json")}), "");
    }

    // A key that comes later is named here as one that these files lack.
    void theStoredFilesOfVersion1UseEveryKeyAndChoice()
    {
        QCOMPARE(faultsOf("level", {"--every-key", "tests/formats/version1/level.kerf"}), "");
        QCOMPARE(faultsOf("layout", {"--every-key", "tests/formats/version1/layout.json"}), "");
    }

    void aKeyOrChoiceThatNoFileUsesIsFound()
    {
        m_shell.write("less.kerf",
                      m_shell.read("level.kerf")
                          .replace("\"kinematic\"", "\"static\"")
                          .replace("\"angle\": 0.5,\n      \"overrides", "\"angle\": 0.5,\n      \"other"));
        const QString faults = faultsOf("level", {"--every-key", m_shell.path("less.kerf")});
        for (const char* fault : {"no file uses /$defs/instance/properties/overrides", "type/enum/kinematic",
                                  "the schema lacks the key other"})
            QVERIFY2(faults.contains(fault), qPrintable(faults));
    }

    void theSamplesAndTheirLayoutsAreValid()
    {
        QStringList levels;
        QStringList layouts;
        for (const QFileInfo& sample : QDir("resources/samples").entryInfoList({"*.kerf"})) {
            levels.append(sample.absoluteFilePath());
            layouts.append(m_shell.path(sample.baseName() + ".json"));
            runKerf(m_shell, QString("export \"%1\" -o \"%2\"").arg(levels.last(), layouts.last()));
        }
        QVERIFY(levels.size() > 2);
        QCOMPARE(faultsOf("level", levels), "");
        QCOMPARE(faultsOf("layout", layouts), "");
    }

    void badFilesFail()
    {
        const QList<std::pair<QByteArray, QByteArray>> changes{{"\"version\": 1", "\"version\": 2"},
                                                               {"\"density\": 7", "\"density\": -7"},
                                                               {"\"kinematic\"", "\"floating\""},
                                                               {"[0.5, -9.8]", "[0.5, -9.8, 0]"},
                                                               {"\"radius\"", "\"size\""},
                                                               {"\"bodyA\"", "\"bodyC\""},
                                                               {"9fd3e8aa", "9fd3e8a"}};
        for (const QString kind : {"level", "layout"}) {
            QStringList files;
            for (const auto& [good, bad] : changes) {
                const QString name = QString("bad%1.json").arg(files.size());
                m_shell.write(name, m_shell.read(kind == "level" ? "level.kerf" : "layout.json").replace(good, bad));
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
