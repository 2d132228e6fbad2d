#include "fuzz/target.h"

#include <QDir>
#include <QTest>

// Runs a target on its stored inputs. One whose name starts with "refused" must be refused, and any other taken.
class Replay : public QObject {
    Q_OBJECT

private slots:
    void storedInput_data()
    {
        QTest::addColumn<QString>("path");
        const QFileInfoList files = QDir(qEnvironmentVariable("KERF_FUZZ_INPUTS")).entryInfoList(QDir::Files);
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files)
            QTest::newRow(qPrintable(file.fileName())) << file.filePath();
    }

    void storedInput()
    {
        QFETCH(QString, path);
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(kerf::fuzz::run(file.readAll().toStdString()), !QFileInfo(path).fileName().startsWith("refused"));
    }
};

QTEST_GUILESS_MAIN(Replay)
#include "replay.moc"
