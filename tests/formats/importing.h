#pragma once

#include <kerf/formats/importer.h>
#include <kerf/geometry/measure.h>

#include <QImage>
#include <QTemporaryDir>

namespace kerf::test {

struct Imported : ImportResult {
    /// Ends the test program if there is no such object.
    const Body& body(const std::string& name) const;
    const Joint& joint(const std::string& name) const;
    const Marker& marker(const std::string& name) const;
    double area() const;
    Box bounds() const;
    /// Whether a line of the report holds this text.
    bool tells(const std::string& text) const;
};

/// A scratch folder from which files are imported. Each result must pass `check` and reopen unchanged.
class ImportFolder {
public:
    /// One pixel is one meter unless a test says otherwise.
    ImportOptions options{.pixelsPerMeter = 1};
    std::optional<Level> into;

    QString write(const QString& name, const QByteArray& content) const;
    Imported read(const QByteArray& content, const QString& name = "source") const;
    /// The message with which the content is refused, or nothing.
    QString refusal(const QByteArray& content) const;

private:
    QTemporaryDir m_folder;
};

QByteArray pngOf(const QImage& image);

} // namespace kerf::test

#define KERF_VERIFY_SAYS(text, part) QVERIFY2((text).contains(part), qPrintable(text))
