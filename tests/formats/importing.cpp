#include "importing.h"

#include "support/levels.h"

#include <kerf/formats/files.h>
#include <kerf/formats/level_file.h>
#include <kerf/formats/made_files.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/check.h>

#include <QBuffer>
#include <QTest>

namespace kerf::test {
namespace {

template <class T>
const T& objectNamed(const Objects<T>& objects, const std::string& name)
{
    for (const auto& object : objects) {
        if (object->name == name)
            return *object;
    }
    qFatal("Nothing named %s came in", name.c_str());
}

void verifySound(const Level& level)
{
    FixtureCache fixtures;
    QCOMPARE(QString::fromStdString(errorOf([&] { checkLevel(level, fixtures).requireNoErrors(); })), QString());
    const LoadedLevel reopened = parseLevel(levelBytes(level));
    QVERIFY(reopened.repairs.empty());
    QCOMPARE(levelBytes(reopened.level), levelBytes(level));
}

} // namespace

const Body& Imported::body(const std::string& name) const
{
    return objectNamed(level.bodies, name);
}

const Joint& Imported::joint(const std::string& name) const
{
    return objectNamed(level.joints, name);
}

const Marker& Imported::marker(const std::string& name) const
{
    return objectNamed(level.markers, name);
}

double Imported::area() const
{
    double sum = 0;
    for (const auto& each : level.bodies)
        sum += kerf::area(*each);
    return sum;
}

Box Imported::bounds() const
{
    Box box;
    for (const auto& each : level.bodies)
        box.add(worldBounds(*each));
    return box;
}

bool Imported::tells(const std::string& text) const
{
    const auto holds = [&](const Message& line) { return line.text().find(text) != std::string::npos; };
    return std::ranges::any_of(report.repaired, holds) || std::ranges::any_of(report.leftOut, holds);
}

QString ImportFolder::write(const QString& name, const QByteArray& content) const
{
    QString path = m_folder.filePath(name);
    QDir().mkpath(folderOf(path));
    writeFile(path, content);
    return path;
}

Imported ImportFolder::read(const QByteArray& content, const QString& name) const
{
    FixtureCache fixtures;
    const ImportSource source = openImport(write(name, content).toStdString());
    Imported result{importLevel(source, options, {into, m_folder.path().toStdString()}, fixtures)};
    MadeFilesOnDisk{result.madeFiles}.keep();
    verifySound(result.level);
    return result;
}

QString ImportFolder::refusal(const QByteArray& content) const
{
    return QString::fromStdString(errorOf([&] { read(content); }));
}

QByteArray pngOf(const QImage& image)
{
    QBuffer buffer;
    image.save(&buffer, "png");
    return buffer.data();
}

} // namespace kerf::test
