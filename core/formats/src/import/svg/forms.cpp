#include "import/svg/forms.h"

#include "import/svg/areas.h"

#include <kerf/geometry/fixtures.h>
#include <kerf/level/edit/extent.h>

namespace kerf {
namespace {

bool paintsArea(const Figure& figure)
{
    return figure.fill.shows() && !figure.isPicture() &&
           std::ranges::any_of(figure.subpaths, [](const Subpath& subpath) { return subpath.points.size() > 2; });
}

// Too thin for a fixture.
bool isHairline(const Figure& figure)
{
    return figure.strokeStyle.widthInMeters() < FixtureRule().minSpacing;
}

std::vector<Chain> chainsOf(const Figure& figure)
{
    std::vector<Ring> rings = figure.rings();
    std::vector<Chain> chains;
    chains.reserve(rings.size());
    for (size_t i = 0; i < rings.size(); ++i) {
        const bool isClosed = figure.subpaths[i].closed || rings[i].size() < figure.subpaths[i].points.size();
        const bool isLoop = isClosed && rings[i].size() > 2;
        chains.push_back({std::move(rings[i]), isLoop});
    }
    return chains;
}

class FormMaker {
public:
    FormMaker(const SvgDrawing& drawing, LevelBuilder& builder)
        : m_builder(builder), m_options(builder.options()), m_areas(builder.budget(), m_options.curveTolerance),
          m_hasFills(std::ranges::any_of(drawing.figures, paintsArea)),
          m_hasStrokes(std::ranges::any_of(drawing.figures, [](const Figure& each) { return each.stroke.shows(); }))
    {
        const auto isOnPage = [&](const Figure& figure) {
            return (figure.fill.shows() || figure.stroke.shows()) && !isOutline(figure) &&
                   figure.reach().overlaps(*drawing.page);
        };
        if (drawing.page && !m_options.keepOffPage && std::ranges::any_of(drawing.figures, isOnPage))
            m_page = drawing.page;
    }

    FigureForm formOf(const Figure& figure)
    {
        FigureForm form{.figure = &figure, .isOutline = isOutline(figure)};
        if (form.isOutline)
            addOutline(form);
        else if (figure.fill.shows() || figure.stroke.shows())
            addPaint(form);
        else
            m_builder.leftOut(Message::tr("shapes with neither fill nor stroke"), placeOf(*figure.named));
        confine(form);
        return form;
    }

private:
    // Whether its lines only trace the edge of something solid, in a drawing that fills nothing.
    bool isOutline(const Figure& figure) const
    {
        // In a browser's pixels. Drawing programs start with a pen of 1.
        constexpr double widestPen = 1.5;
        if (m_hasFills || figure.isPicture())
            return false;
        // Line icons come with an unpainted frame, which is no part of the drawing.
        if (!figure.stroke.shows())
            return !m_hasStrokes;
        return isHairline(figure) ||
               (!m_options.keepsLook && figure.strokeStyle.widthInMeters() < widestPen * m_builder.pixelSize());
    }

    // Nothing says which side of a line is inside, so each outline within another is a hole.
    void addOutline(FigureForm& form)
    {
        m_builder.repaired(Message::tr("nothing is filled, so closed outlines became shapes and open ones chains"));
        std::vector<Ring> closed;
        for (Chain& chain : chainsOf(*form.figure)) {
            if (chain.loop)
                closed.push_back(std::move(chain.points));
            else
                form.chains.push_back(std::move(chain));
        }
        form.polygons = filled(std::move(closed), FillRule::EvenOdd, m_builder.budget().fill);
        form.circle = form.figure->circle;
        if (form.polygons.empty() && form.chains.empty())
            m_builder.leftOut(Message::tr("shapes without area"), placeOf(*form.figure->named));
    }

    void addPaint(FigureForm& form)
    {
        const Figure& figure = *form.figure;
        if (figure.fill.shows())
            form.polygons = m_areas.ofFill(figure);
        if (!form.polygons.empty()) {
            form.color = figure.colorOf(figure.fill);
            form.circle = figure.circle;
            if (figure.stroke.shows())
                addBorder(form);
        } else if (figure.stroke.shows()) {
            form.color = figure.colorOf(figure.stroke);
            if (isHairline(figure))
                form.chains = chainsOf(figure);
            else
                form.polygons = m_areas.ofStroke(figure);
        }
        if (form.polygons.empty() && form.chains.empty())
            m_builder.leftOut(Message::tr("shapes without area"), placeOf(*figure.named));
    }

    // A texture shows only within its body, so with the look the body reaches as far as the stroke.
    void addBorder(FigureForm& form)
    {
        const Figure& figure = *form.figure;
        if (!m_options.keepsLook) {
            m_builder.leftOut(Message::tr("the strokes of filled shapes; they come along with the drawing's look"),
                              placeOf(*figure.named));
            return;
        }
        if (isHairline(figure))
            return;
        form.polygons = m_areas.withBorder(form.polygons, figure);
        if (form.circle)
            form.circle->radius += figure.strokeStyle.widthInMeters() / 2;
    }

    void confine(FigureForm& form)
    {
        const Figure& figure = *form.figure;
        const bool areChainsCut = m_areas.confineAsFigure(form.chains, figure);
        if (m_areas.confineAsFigure(form.polygons, figure) || areChainsCut) {
            m_builder.leftOut(Message::tr("what clip paths, masks and viewports hide"), placeOf(*figure.named));
            form.circle.reset();
        }
        if (!m_page || form.isOutline)
            return;
        const Box box = form.box();
        const Box lenient = m_page->grown(m_options.curveTolerance);
        if (box.isEmpty() || (lenient.contains(box.min) && lenient.contains(box.max)))
            return;
        const std::vector<Polygon> page{{cornersOf(*m_page)}};
        if (m_areas.confine(form.chains, page) || m_areas.confine(form.polygons, page)) {
            m_builder.leftOut(Message::tr("what lies outside the page"), placeOf(*figure.named));
            form.circle.reset();
        }
    }

    LevelBuilder& m_builder;
    const ImportOptions& m_options;
    Areas m_areas;
    bool m_hasFills;
    bool m_hasStrokes;
    std::optional<Box> m_page;
};

} // namespace

Box FigureForm::box() const
{
    Box around;
    for (const Polygon& polygon : polygons)
        around.add(bounds(polygon.outline));
    for (const Chain& chain : chains)
        around.add(bounds(chain.points));
    return around;
}

std::vector<FigureForm> formsOf(const SvgDrawing& drawing, LevelBuilder& builder)
{
    FormMaker maker(drawing, builder);
    std::vector<FigureForm> forms;
    for (size_t i = 0; i < drawing.figures.size(); ++i) {
        builder.progress().report(i, drawing.figures.size());
        atPlace(drawing.figures[i].element->place(), [&] {
            FigureForm form = maker.formOf(drawing.figures[i]);
            if (!form.polygons.empty() || !form.chains.empty())
                forms.push_back(std::move(form));
        });
    }
    return forms;
}

} // namespace kerf
