#include "engines/probe.h"

#include <kerf/formats/files.h>
#include <kerf/runtime/layout.h>

#include <QCoreApplication>
#include <QDirIterator>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTest>

using namespace kerf;
using namespace kerf::test;

namespace {

QString buildFolder()
{
    return QCoreApplication::applicationDirPath() + "/..";
}

size_t bodiesOfLayout(const Shell& shell, const QString& file)
{
    const ParsedLayout parsed = parseLayout(shell.read(file).toStdString());
    return parsed.layout ? parsed.layout->bodies.size() : 0;
}

// Each check is of what is installed in the shell's folder usr/.
void checkPrograms(const Shell& shell)
{
    QVERIFY(runProgram(shell, {shell.path("usr/bin/kerf"), "--version"}).contains("Kerf"));
    const QString cli = shell.path("usr/bin/kerf-cli");
    const QString sample = "usr/share/kerf/samples/first-cut.kerf";
    runProgram(shell, {cli, "export", sample, "-o", "whole.json"});
    runProgram(shell, {cli, "cut", sample, "--body", "house", "--line", "10,0,20,-2", "-o", "cut.kerf"});
    runProgram(shell, {cli, "export", "cut.kerf", "-o", "cut.json"});
    QCOMPARE(bodiesOfLayout(shell, "cut.json"), bodiesOfLayout(shell, "whole.json") + 1);
    runProgram(shell, {cli, "export", sample, "--format", "html", "-o", "page.html"});
    QVERIFY(shell.read("page.html").contains("javascript/kerf/core/binary.js"));
    QVERIFY(runProgram(shell, {cli, "--help"}, {"LANGUAGE=zh_CN"}).contains("关卡"));
}

void checkData(const Shell& shell)
{
    for (const QString file : {"include/kerf/runtime/world.h", "share/kerf/translations/kerf_zh_CN.qm",
                               "share/kerf/examples/crate.png", "share/doc/kerf/README.md"})
        QVERIFY2(QFile::exists(shell.path("usr/" + file)), qPrintable(file));
    const QByteArray manPage = shell.read("usr/share/man/man1/kerf-cli.1");
    QVERIFY(manPage.startsWith(".TH") && manPage.contains(".SS shatter") && manPage.contains("\\-\\-pieces"));
    const QStringList samples = QDir("resources/samples").entryList({"*.kerf"});
    QVERIFY(!samples.isEmpty());
    for (const QString& sample : samples)
        runProgram(shell, {shell.path("usr/bin/kerf-cli"), "check", "usr/share/kerf/samples/" + sample});
}

void checkLinksOfManual(const Shell& shell)
{
    const QRegularExpression link("\\]\\(([\\w./-]+)[#)]");
    int count = 0;
    for (QDirIterator pages(shell.path("usr/share/doc/kerf"), {"*.md"}, QDir::Files, QDirIterator::Subdirectories);
         pages.hasNext();) {
        const QFileInfo page = pages.nextFileInfo();
        for (const QRegularExpressionMatch& match : link.globalMatch(QString(readFile(page.filePath())))) {
            QVERIFY2(page.dir().exists(match.captured(1)), qPrintable(page.fileName() + ": " + match.captured(1)));
            ++count;
        }
    }
    QVERIFY(count > 100);
}

void checkDesktopEntry(const Shell& shell)
{
    QCOMPARE(runProgram(shell, {"desktop-file-validate", "usr/share/applications/kerf.desktop"}), "");
    QVERIFY(QFile::exists(shell.path("usr/share/icons/hicolor/scalable/apps/kerf.svg")));
    runProgram(shell, {"update-mime-database", "usr/share/mime"});
    runProgram(shell, {"update-desktop-database", "usr/share/applications"});
    QVERIFY(shell.read("usr/share/mime/globs").contains("application/x-kerf-level:*.kerf"));
    QVERIFY(shell.read("usr/share/applications/mimeinfo.cache").contains("application/x-kerf-level=kerf.desktop"));
}

} // namespace

class ToolsInstallTest : public QObject {
    Q_OBJECT

private slots:
    void cmakeInstallsAKerfThatWorks()
    {
        const Shell shell;
        runProgram(shell, {"cmake", "--install", buildFolder(), "--prefix", shell.path("usr")});
        checkPrograms(shell);
        checkData(shell);
        if (QSysInfo::kernelType() == "linux") {
            checkLinksOfManual(shell);
            checkDesktopEntry(shell);
        }
    }

    void aCatalogInTheInstalledFolderIsRead()
    {
        const Shell shell;
        runProgram(shell, {"cmake", "--install", buildFolder(), "--prefix", shell.path("usr"), "--component", "tools"});
        const QString folder = shell.path("usr/share/kerf/translations/");
        QVERIFY(QFile::copy(folder + "kerf_zh_CN.qm", folder + "kerf_ja.qm"));
        QVERIFY(runProgram(shell, {shell.path("usr/bin/kerf-cli"), "--help"}, {"LANGUAGE=ja"}).contains("关卡"));
    }

    void theDebianPackageHoldsTheSame()
    {
        if (QStandardPaths::findExecutable("dpkg-shlibdeps").isEmpty())
            QSKIP("This is not Debian.");
        const Shell shell;
        runProgram(shell, {"cpack", "--config", buildFolder() + "/CPackConfig.cmake"});
        const QStringList packages = QDir(shell.path(".")).entryList({"kerf_*.deb"});
        QCOMPARE(packages.size(), 1);
        const QString needs = runProgram(shell, {"dpkg-deb", "--field", packages[0], "Depends"});
        for (const char* package : {"libbox2d", "libgeos", "libqcustomplot", "libqt6svg6", "qt6-qpa-plugins"})
            QVERIFY2(needs.contains(package), package);
        runProgram(shell, {"dpkg-deb", "--extract", packages[0], "."});
        checkPrograms(shell);
        checkData(shell);
        checkLinksOfManual(shell);
        checkDesktopEntry(shell);
    }
};

QTEST_GUILESS_MAIN(ToolsInstallTest)
#include "tools_test.moc"
