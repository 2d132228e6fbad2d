#pragma once

#include "canvas/body_painter.h"

#include <kerf/formats/importer.h>
#include <kerf/geometry/measure.h>

#include <QImage>
#include <QWidget>

namespace kerf {

class Theme;
struct View;

/// What an import would add, ready to paint. Points are in the world.
struct ImportSketch {
    /// Takes as long as finding the fixtures does. Throws Cancelled.
    ImportSketch(const ImportResult& result, FixtureCache& cache, const Progress& progress);

    ImportReport report;
    double pixelsPerMeter = 0;
    double widestBody = 0;
    Box bounds;
    std::vector<std::pair<Pose, BodyPainter>> bodies;
    std::vector<std::pair<Sprite, std::shared_ptr<const Picture>>> images; ///< Lowest first.
    std::vector<Polygon> outlines;
    std::vector<Circle> circles;
    std::vector<Polygon> pieces;
    std::vector<Ring> fixtures;
    std::vector<Vec2> markers;
    std::optional<Texture> texture; ///< Nothing if a body has none, or has a picture that the import made.
    size_t objectCount = 0;
    size_t vertexCount = 0;
    size_t fixtureCount = 0;

private:
    void add(const Body& body, FixtureCache& cache, const Progress& progress);
};

/// Shows a sketch, fitted to the widget. With a sprite, the outlines are drawn over it.
class ImportPreview : public QWidget {
public:
    /// `sprite` is a copy of the source, which has `spriteSize` pixels. It is null unless that is an image.
    ImportPreview(const Theme& theme, ImportKind kind, QImage sprite, QSize spriteSize);

    /// Null for an import that failed.
    void setSketch(std::shared_ptr<const ImportSketch> sketch, std::optional<Vec2> grid);
    QSize sizeHint() const override { return {520, 380}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintSprite(QPainter& painter, const View& view) const;
    void paintOutlines(QPainter& painter, const View& view) const;

    const Theme& m_theme;
    ImportKind m_kind;
    QImage m_sprite;
    QSize m_spriteSize;
    std::optional<Vec2> m_grid;
    std::shared_ptr<const ImportSketch> m_sketch;
};

} // namespace kerf
