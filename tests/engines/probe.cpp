#include "engines/probe.h"

#include <kerf/formats/files.h>

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QDirIterator>
#include <QJsonDocument>
#include <QProcess>
#include <QTest>

namespace kerf::test {
namespace {

void fail(const QString& cause)
{
    QTest::qFail(qPrintable(cause), __FILE__, __LINE__);
}

} // namespace

QString sourcePath(const QString& path)
{
    return QDir::current().absoluteFilePath(path);
}

QString javaScriptPackage()
{
    return QCoreApplication::applicationDirPath() + "/../share/kerf/javascript/kerf";
}

void copyInto(const Shell& shell, const QString& source, const QString& target)
{
    if (!QFileInfo(source).isDir()) {
        shell.write(target, readFile(source));
        return;
    }
    for (QDirIterator files(sourcePath(source), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString file = files.next();
        shell.write(target + '/' + QDir(source).relativeFilePath(file), readFile(file));
    }
}

QString runProgram(const Shell& shell, const QStringList& command, const QStringList& variables)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* variable : {"DISPLAY", "WAYLAND_DISPLAY", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"})
        environment.remove(variable);
    // Node may be a version manager's shim, which needs the user's home.
    if (command[0] == "love" || command[0] == "godot3-server")
        environment.insert("HOME", shell.path("."));
    environment.insert("KERF_PACKAGE", javaScriptPackage());
    for (const QString& variable :
         variables + QStringList{"SDL_AUDIODRIVER=dummy", "LC_ALL=C.UTF-8", "LANG=en_US.UTF-8"})
        environment.insert(variable.section('=', 0, 0), variable.section('=', 1));
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(shell.path("."));
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(command[0], command.mid(1));
    // Godot runs on after an error, and may never end.
    QByteArray printed;
    for (const QDeadlineTimer deadline(240'000); !printed.contains("ERROR") && !deadline.hasExpired();) {
        const bool isOver = process.state() == QProcess::NotRunning || process.waitForFinished(200);
        printed += process.readAll();
        if (isOver)
            break;
    }
    const bool ended = process.state() == QProcess::NotRunning && process.exitStatus() == QProcess::NormalExit &&
                       process.error() != QProcess::FailedToStart;
    process.kill();
    process.waitForFinished();
    QString output = printed;
    if (process.error() == QProcess::FailedToStart)
        output = "it is not installed; scripts/test installs it";
    if (!ended || process.exitCode() != 0 || output.contains("ERROR"))
        fail(command.join(' ') + ": " + output.left(3000));
    return output;
}

QJsonObject probe(const Shell& shell, const QString& engine, int steps)
{
    const QStringList variables{"STEPS=" + QString::number(steps)};
    shell.write("report.json", "{}");
    QString notes;
    if (engine == "love") {
        notes = runKerf(shell, "export level.kerf --format love -o level.lua").err;
        copyInto(shell, "tests/engines/love/conf.lua", "conf.lua");
        copyInto(shell, "tests/engines/love/probe.lua", "main.lua");
        runProgram(shell, {"love", "."}, variables);
    } else if (engine == "godot3") {
        notes = runKerf(shell, "export level.kerf --format godot3 -o level.tscn").err;
        copyInto(shell, "tests/engines/godot3", ".");
        runProgram(shell, {"godot3-server", "--fixed-fps", "60", "--script", "probe.gd"}, variables);
    } else {
        notes = runKerf(shell, "export level.kerf -o level.json").err;
        runProgram(shell, {"node", sourcePath("tests/engines/javascript/probe.js"), engine}, variables);
    }
    QJsonObject report = QJsonDocument::fromJson(shell.read("report.json")).object();
    report["notes"] = notes + report["notes"].toVariant().toStringList().join('\n');
    return report;
}

QJsonObject simulated(const Shell& shell, int steps)
{
    return runKerf(shell, "simulate level.kerf --json --seconds " + QString::number(steps / 60.0)).json();
}

void addDressedLevel(const Shell& shell, int pixels)
{
    copyInto(shell, "tests/engines/levels/dressed.kerf", "level.kerf");
    const auto save = [&](const QString& name, int side, QRgb upper, QRgb lower) {
        QImage image(side, side, QImage::Format_RGB32);
        for (int i = 0; i < side * side; ++i)
            image.setPixel(i % side, i / side, 2 * i < side * side ? upper : lower);
        QVERIFY(image.save(shell.path(name)));
    };
    save("earth.png", pixels, qRgb(128, 64, 0), qRgb(64, 32, 0));
    save("top.png", pixels, qRgb(0, 255, 0), qRgb(0, 128, 0));
    save("side.png", pixels, qRgb(0, 0, 255), qRgb(0, 0, 255));
    save("fresh.png", pixels, qRgb(255, 0, 0), qRgb(255, 0, 0));
    save("marker.png", 20, qRgb(255, 0, 255), qRgb(255, 255, 0));
}

void verifyDressedPicture(const QImage& picture)
{
    const std::vector<std::pair<Vec2, const char*>> spots{
        {{-1, 3.2}, "#00ff00"}, {{-1, 2.8}, "#008000"}, {{5.9, 1.5}, "#0000ff"},  {{-1, 1.1}, "#804000"},
        {{-1, 0.9}, "#402000"}, {{-1, 2.2}, "#402000"}, {{-3.5, 1.5}, "#00ffff"}, {{-5, 7.2}, "#00ff00"},
        {{-5, 5.7}, "#804000"}, {{0, 6.2}, "#00ff00"},  {{0, 5.8}, "#008000"},    {{0, 9.1}, "#ff00ff"}};
    for (const auto& [point, color] : spots) {
        const QString seen = picture.pixelColor(qRound(400 + 50 * point.x), qRound(550 - 50 * point.y)).name();
        QVERIFY2(seen == color, qPrintable(QString("%1 at (%2, %3)").arg(seen).arg(point.x).arg(point.y)));
    }
}

Vec2 pointOf(const QJsonValue& json)
{
    return {json[0].toDouble(NAN), json[1].toDouble(NAN)};
}

QJsonObject named(const QJsonValue& list, const QString& name)
{
    for (const QJsonValue item : list.toArray()) {
        if (item["name"] == name)
            return item.toObject();
    }
    fail("nothing is named " + name);
    return {};
}

} // namespace kerf::test
