#include "import/svg/walk.h"

#include "import/common/scanner.h"
#include "import/svg/basic_shapes.h"

#include <kerf/base/error.h>
#include <kerf/cutting/booleans.h>
#include <kerf/geometry/measure.h>

namespace kerf {
namespace {

struct Context {
    Affine toMeters;
    Vec2 page;
    Paint paint;
    std::shared_ptr<const Clip> clip;
    const XmlElement* layer = nullptr;
    const XmlElement* use = nullptr;
    bool isInBody = false;
    bool isHidden = false;
};

// Fits a view box into a port of that size, as `preserveAspectRatio` says.
Affine fitted(const std::array<double, 4>& box, Vec2 size, std::string_view aspect)
{
    Vec2 scale{size.x / box[2], size.y / box[3]};
    const auto says = [&](std::string_view word) { return aspect.find(word) != std::string_view::npos; };
    if (!says("none"))
        scale.x = scale.y = says("slice") ? std::max(scale.x, scale.y) : std::min(scale.x, scale.y);
    const auto share = [&](std::string_view low, std::string_view high) {
        return says(low) ? 0 : says(high) ? 1 : 0.5;
    };
    const Vec2 margin{(size.x - box[2] * scale.x) * share("xMin", "xMax"),
                      (size.y - box[3] * scale.y) * share("YMin", "YMax")};
    return Affine::shift(margin) * Affine::scale(scale) * Affine::shift({-box[0], -box[1]});
}

Message placeOf(const XmlElement& element)
{
    return nameOr(labelOf(element), element.place());
}

class SvgTraversal {
public:
    SvgTraversal(const XmlElement& root, SvgDocument& document, LevelBuilder& builder)
        : m_root(root), m_document(document), m_budget(builder.budget()), m_builder(builder)
    {
    }

    std::vector<Figure> figures()
    {
        const auto box = viewBoxOf(m_root);
        const Vec2 page = box ? Vec2{(*box)[2], (*box)[3]}
                              : Vec2{lengthOf(m_root, "width", 300, 300), lengthOf(m_root, "height", 150, 150)};
        try {
            visit(m_root, {Affine::scale(m_builder.fromPixels({1, 1})), page});
        } catch (const Error& error) {
            // The fault lies in the element that was left open.
            failAt((m_open.empty() ? m_root : *m_open.back()).place(), error);
        }
        return std::move(m_figures);
    }

private:
    void spendOnLooking(const XmlElement& element)
    {
        // In steps of reading one character. Higher costs refuse honest drawings; lower ones let clones run long.
        constexpr size_t stepsOfLook = 50;
        constexpr size_t stepsOfAttribute = 5;
        m_budget.drawingSteps.spend(stepsOfLook + stepsOfAttribute * element.attributes.size());
    }

    const Declarations& styleOf(const XmlElement& element)
    {
        const Declarations& style = m_document.styleOf(element);
        for (const auto& [name, value] : style)
            m_budget.drawingSteps.spend(value.size());
        return style;
    }

    // Elements stay open while they are drawn, which shows a reference that leads back to itself.
    void enter(const XmlElement& element)
    {
        constexpr size_t stepsOfElement = 150;
        size_t steps = stepsOfElement;
        for (const auto& [name, value] : element.attributes)
            steps += value.size();
        m_budget.drawingSteps.spend(steps);
        const bool leadsBack = std::ranges::count(m_open, &element) > 0;
        m_open.push_back(&element);
        if (leadsBack)
            element.fail(Message::tr("a reference leads back to the element that holds it"));
        if (m_open.size() > limits::nesting)
            element.fail(Message::tr("nested more than %1 levels deep").arg(limits::nesting));
    }

    void visit(const XmlElement& element, Context context)
    {
        constexpr std::array containers{"svg", "g", "a", "switch", "use"};
        spendOnLooking(element);
        if (element.find("data-kerf-decoration"))
            return;
        const bool isContainer = std::ranges::count(containers, element.name) > 0 ||
                                 (element.name == "symbol" && context.use == m_open.back());
        if (element.name == "text" || element.name == "flowRoot")
            m_builder.leftOut(Message::tr("text; convert it to paths to bring it in"), placeOf(element));
        else if (element.name == "image" || element.name == "foreignObject")
            m_builder.leftOut(Message::tr("pictures inside the drawing"), placeOf(element));
        if (!isContainer && !isShapeElement(element))
            return;
        const Declarations& style = styleOf(element);
        if (hidesAll(style) && element.find("data-kerf-layer")) {
            context.isHidden = true;
        } else if (hidesAll(style)) {
            m_builder.leftOut(Message::tr("hidden layers and shapes"), placeOf(element));
            return;
        }
        enter(element);
        apply(element, style, context);
        if (!context.isInBody && (element.find("data-kerf-body") || element.find("data-kerf-marker")))
            addExportedGroup(element, context);
        if (element.name == "use")
            visitUse(element, context);
        else if (isContainer)
            visitChildren(element, context);
        else
            addFigure(element, context);
        m_open.pop_back();
    }

    void apply(const XmlElement& element, const Declarations& style, Context& context)
    {
        context.paint = context.paint.with(style);
        if (const auto transform = parseTransform(declared(style, "transform")))
            context.toMeters = context.toMeters * *transform;
        else
            m_builder.leftOut(Message::tr("transforms that cannot be read"), placeOf(element));
        if (element.name == "use" || (element.name == "svg" && &element != &m_root)) {
            context.toMeters = context.toMeters * Affine::shift({lengthOf(element, "x", context.page.x),
                                                                 lengthOf(element, "y", context.page.y)});
        }
        if (m_document.target(declared(style, "mask")) || m_document.target(declared(style, "filter")))
            m_builder.leftOut(Message::tr("masks and filters; their shapes came in whole"), placeOf(element));
        if (const XmlElement* path = m_document.target(declared(style, "clip-path"))) {
            if (path->value("clipPathUnits") == "objectBoundingBox")
                m_builder.leftOut(Message::tr("clip paths in units of a bounding box"), placeOf(element));
            else
                context.clip = clipOf(*path, context);
        }
    }

    std::shared_ptr<const Clip> clipOf(const XmlElement& path, const Context& user)
    {
        Context context{user.toMeters, user.page};
        std::vector<Figure> drawn = std::exchange(m_figures, {});
        enter(path);
        apply(path, styleOf(path), context);
        for (const XmlElement& child : path.children)
            visit(child, context);
        m_open.pop_back();
        Clip clip{{}, user.clip};
        for (const Figure& figure : std::exchange(m_figures, std::move(drawn))) {
            std::vector<Polygon> area = filled(figure.rings(), fillRuleNamed(figure.paint.clipRule), m_budget.fill);
            if (figure.clip)
                area = clipped(area, figure.clip->area, m_budget);
            clip.area.insert(clip.area.end(), area.begin(), area.end());
        }
        return std::make_shared<const Clip>(std::move(clip));
    }

    void visitUse(const XmlElement& use, Context context)
    {
        const auto link =
            std::ranges::find_if(use.attributes, [](const auto& entry) { return entry.first.ends_with("href"); });
        const XmlElement* target = link == use.attributes.end() ? nullptr : m_document.target(link->second);
        context.use = &use;
        if (target)
            visit(*target, context);
        else
            m_builder.leftOut(Message::tr("clones of something that is not in this file"), placeOf(use));
    }

    void visitChildren(const XmlElement& element, Context context)
    {
        // The root's view box is no transform here, since its user units count as pixels.
        if (const auto box = viewBoxOf(element); box && &element != &m_root) {
            Vec2 size{lengthOf(element, "width", context.page.x, context.page.x),
                      lengthOf(element, "height", context.page.y, context.page.y)};
            if (const XmlElement* use = m_open[m_open.size() - 2]; use->name == "use")
                size = {lengthOf(*use, "width", context.page.x, size.x),
                        lengthOf(*use, "height", context.page.y, size.y)};
            context.toMeters = context.toMeters * fitted(*box, size, element.value("preserveAspectRatio"));
            context.page = {(*box)[2], (*box)[3]};
        }
        const bool isIllustratorLayer = m_open.size() == 2 && element.value("id").starts_with("Layer_");
        if (!context.use && (element.value("inkscape:groupmode") == "layer" || isIllustratorLayer))
            context.layer = &element;
        for (const XmlElement& child : element.children) {
            // Illustrator offers its private data first, and the drawing as the fallback.
            const bool isChoice = element.name == "switch";
            if (isChoice &&
                (child.find("requiredExtensions") || child.name == "foreignObject" || child.name == "title")) {
                spendOnLooking(child);
                continue;
            }
            m_builder.progress().report(0, 1);
            visit(child, context);
            if (isChoice)
                break;
        }
    }

    void addExportedGroup(const XmlElement& element, Context& context)
    {
        const Affine& frame = context.toMeters;
        m_figures.push_back({.element = &element,
                             .named = &element,
                             .layer = context.layer,
                             .pose = Pose{frame.origin, std::atan2(frame.x.y, frame.x.x)},
                             .isHidden = context.isHidden});
        context.isInBody = element.find("data-kerf-body") != nullptr;
    }

    void addFigure(const XmlElement& element, const Context& context)
    {
        if (!context.paint.isVisible() || (context.isHidden && !context.isInBody)) {
            m_builder.leftOut(Message::tr("hidden layers and shapes"), placeOf(element));
            return;
        }
        Pen pen(context.toMeters, m_builder.options().curveTolerance, m_budget.drawingSteps);
        if (const auto fault = drawShape(element, context.page, pen)) {
            m_builder.leftOut(Message::tr("the rest of paths whose data has a fault"),
                              Message::tr("character %1").arg(*fault + 1).at(placeOf(element)));
        }
        if (pen.subpaths().empty())
            return;
        Figure figure{
            &element,    context.use ? context.use : &element, context.layer, context.paint, pen.subpaths(), {},
            context.clip};
        figure.isOfBody = context.isInBody;
        if ((element.name == "circle" || element.name == "ellipse") && context.toMeters.keepsCircles()) {
            if (const auto [center, radii] = ellipseOf(element, context.page); radii.x == radii.y)
                figure.circle = Circle{context.toMeters(center), radii.x * length(context.toMeters.x)};
        }
        m_figures.push_back(std::move(figure));
    }

    const XmlElement& m_root;
    SvgDocument& m_document;
    ImportBudget& m_budget;
    LevelBuilder& m_builder;
    std::vector<const XmlElement*> m_open;
    std::vector<Figure> m_figures;
};

} // namespace

std::vector<Ring> Figure::rings() const
{
    std::vector<Ring> result;
    for (const Subpath& subpath : subpaths) {
        Ring& ring = result.emplace_back(subpath.points);
        if (ring.size() > 1 && distance(ring.front(), ring.back()) < 1e-6)
            ring.pop_back();
    }
    return result;
}

std::optional<std::array<double, 4>> viewBoxOf(const XmlElement& element)
{
    const std::vector<double> box = Scanner(element.value("viewBox")).numbers();
    if (box.size() != 4 || box[2] <= 0 || box[3] <= 0)
        return std::nullopt;
    return std::array{box[0], box[1], box[2], box[3]};
}

const std::string& labelOf(const XmlElement& element)
{
    static const std::string none;
    for (const std::string_view attribute : {"inkscape:label", "data-name", "id"}) {
        if (const std::string* label = element.find(attribute))
            return *label;
    }
    return none;
}

std::vector<Polygon> clipped(const std::vector<Polygon>& polygons, const std::vector<Polygon>& window,
                             ImportBudget& budget)
{
    // What clipping costs, in the same steps.
    constexpr size_t stepsOfOverlay = 2000;
    constexpr size_t stepsOfPolygon = 500;
    constexpr size_t stepsOfVertex = 20;
    std::vector<Polygon> both = polygons;
    both.insert(both.end(), window.begin(), window.end());
    budget.drawingSteps.spend(stepsOfOverlay);
    for (const Polygon& polygon : both)
        budget.drawingSteps.spend(stepsOfPolygon + stepsOfVertex * vertexCount(polygon));
    spendOnCrossings(both, budget.overlay);
    return intersected(polygons, window);
}

std::vector<Figure> figuresOf(const XmlElement& root, SvgDocument& document, LevelBuilder& builder)
{
    return SvgTraversal(root, document, builder).figures();
}

} // namespace kerf
