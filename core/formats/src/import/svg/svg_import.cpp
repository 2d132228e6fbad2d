#include "import/common/scanner.h"
#include "import/common/shapes.h"
#include "import/importers.h"
#include "import/svg/exported_objects.h"

#include <kerf/cutting/booleans.h>
#include <kerf/geometry/measure.h>
#include <kerf/level/edit/extent.h>

// Qt's own SVG module only paints, knows little CSS, and opens the files that a drawing links to. So Kerf walks the
// XML.

namespace kerf {
namespace {

Box boundsOf(const Figure& figure)
{
    Box box;
    for (const Subpath& subpath : figure.subpaths)
        box.add(bounds(subpath.points));
    return box;
}

bool paintsArea(const Figure& figure)
{
    return figure.paint.isFilled() &&
           std::ranges::any_of(figure.subpaths, [](const Subpath& subpath) { return subpath.points.size() > 2; });
}

class BodyMaker {
public:
    BodyMaker(LevelBuilder& builder, std::optional<Box> page) : m_builder(builder), m_page(page) {}

    void addFill(const Figure& figure)
    {
        const Message place = placeOf(figure);
        if (figure.paint.isStroked())
            m_builder.leftOut(Message::tr("strokes; convert them to paths to bring them in"), place);
        else if (!figure.paint.isFilled())
            m_builder.leftOut(Message::tr("shapes with neither fill nor stroke"), place);
        if (figure.paint.isFilled())
            addArea(figure, filled(figure.rings(), fillRuleNamed(figure.paint.fillRule), m_builder.budget().fill),
                    {.color = figure.paint.fillColor()});
    }

    // Nothing says which side of a line is inside, so each outline within another is a hole.
    void addOutline(const Figure& figure)
    {
        std::vector<Ring> rings = figure.rings();
        std::vector<Ring> closed;
        Body lines = bodyFor(figure);
        for (size_t i = 0; i < rings.size(); ++i) {
            if (figure.subpaths[i].closed || rings[i].size() < figure.subpaths[i].points.size())
                closed.push_back(std::move(rings[i]));
            else
                lines.shapes.push_back(shapeOf(Chain{std::move(rings[i])}));
        }
        if (!closed.empty())
            addArea(figure, filled(std::move(closed), FillRule::EvenOdd, m_builder.budget().fill), {});
        if (!lines.shapes.empty())
            m_builder.addBody(std::move(lines), BodyPlacement::Centered, placeOf(figure));
    }

    void addJoined(const std::string& name)
    {
        std::vector<Polygon> islands = joined(m_toJoin, m_builder.budget());
        for (size_t i = 0; i < islands.size(); ++i) {
            Body body{{.name = islands.size() == 1 ? name : name + '.' + std::to_string(i + 1)},
                      {BodyType::Static},
                      {shapeOf(std::move(islands[i]))}};
            const Message place = nameOr(body.name, {});
            m_builder.addBody(std::move(body), BodyPlacement::Centered, place);
        }
    }

private:
    static Message placeOf(const Figure& figure) { return nameOr(labelOf(*figure.named), figure.named->place()); }

    Body bodyFor(const Figure& figure)
    {
        Body body{{.name = labelOf(*figure.named)}, {BodyType::Static}};
        if (figure.layer)
            body.layer = m_builder.layerNamed(labelOf(*figure.layer));
        return body;
    }

    // False if nothing was cut away.
    bool clip(std::vector<Polygon>& polygons, const std::vector<Polygon>& window)
    {
        std::vector<Polygon> inside = clipped(polygons, window, m_builder.budget());
        if (totalArea(inside) >= totalArea(polygons) * (1 - 1e-9))
            return false;
        polygons = std::move(inside);
        return true;
    }

    void addArea(const Figure& figure, std::vector<Polygon> polygons, const Material& material)
    {
        const Message place = placeOf(figure);
        if (polygons.empty())
            m_builder.leftOut(Message::tr("shapes without area"), place);
        bool isCut = false;
        for (const Clip* window = figure.clip.get(); window; window = window->outer.get())
            isCut = clip(polygons, window->area) || isCut;
        if (isCut)
            m_builder.leftOut(Message::tr("what clip paths hide"), place);
        if (m_page) {
            const Box box = boundsOf(figure);
            const Box lenient = m_page->grown(m_builder.options().curveTolerance);
            if ((!lenient.contains(box.min) || !lenient.contains(box.max)) && clip(polygons, {{cornersOf(*m_page)}})) {
                m_builder.leftOut(Message::tr("what lies outside the page"), place);
                isCut = true;
            }
        }
        if (m_builder.options().joinShapes) {
            m_builder.budget().objects.spend(1);
            m_toJoin.insert(m_toJoin.end(), polygons.begin(), polygons.end());
        } else if (!polygons.empty()) {
            Body body = bodyFor(figure);
            for (Polygon& polygon : polygons)
                body.shapes.push_back(shapeOf(std::move(polygon), {material}));
            if (figure.circle && !isCut)
                body.shapes = {shapeOf(*figure.circle, {material})};
            m_builder.addBody(std::move(body), BodyPlacement::Centered, place);
        }
    }

    LevelBuilder& m_builder;
    std::optional<Box> m_page;
    std::vector<Polygon> m_toJoin;
};

// Nothing if the drawing is not to be cut to its page.
std::optional<Box> pageOf(const XmlElement& root, const std::vector<Figure>& figures, const LevelBuilder& builder)
{
    const auto box = viewBoxOf(root);
    if (!box || builder.options().keepOffPage)
        return std::nullopt;
    const auto [left, top, width, height] = *box;
    const Box page{builder.fromPixels({left, top + height}), builder.fromPixels({left + width, top})};
    const auto isOnPage = [&](const Figure& figure) { return paintsArea(figure) && boundsOf(figure).overlaps(page); };
    return std::ranges::any_of(figures, isOnPage) ? std::optional(page) : std::nullopt;
}

bool isSvg(const SourceFile& file)
{
    return file.xml && file.xml->name == "svg";
}

void readSvg(const SourceFile& file, LevelBuilder& builder)
{
    SvgDocument document(*file.xml, builder.budget().drawingSteps);
    for (const std::string& rule : document.skippedRules())
        builder.leftOut(Message::tr("style rules that Kerf does not follow"), Message::verbatim(excerpt(rule)));
    Unpacker unpacker(builder, file, HostFormat::Svg);
    if (const std::string* metadata = file.xml->find("data-kerf-level"))
        unpacker.level(*metadata);
    std::vector<Figure> figures = figuresOf(*file.xml, document, builder);
    takeExportedObjects(figures, unpacker, builder);
    const bool hasFills = std::ranges::any_of(figures, paintsArea);
    const bool hasStrokes = std::ranges::any_of(figures, [](const Figure& figure) { return figure.paint.isStroked(); });
    if (!hasFills && !figures.empty())
        builder.repaired(Message::tr("nothing is filled, so closed outlines became shapes and open ones chains"));

    BodyMaker maker(builder, pageOf(*file.xml, figures, builder));
    for (size_t i = 0; i < figures.size(); ++i) {
        builder.progress().report(i, figures.size());
        atPlace(figures[i].element->place(), [&] {
            // Line icons come with an unpainted frame, which is no part of the drawing.
            if (hasFills || (hasStrokes && !figures[i].paint.isStroked()))
                maker.addFill(figures[i]);
            else
                maker.addOutline(figures[i]);
        });
    }
    maker.addJoined(file.stem);
}

} // namespace

Importer svgImporter()
{
    return {Message::tr("SVG drawing"), {"svg"}, ImportKind::Drawing, isSvg, readSvg};
}

} // namespace kerf
