#include "import/svg/walk.h"

#include "import/common/shapes.h"
#include "import/svg/areas.h"
#include "import/svg/basic_shapes.h"
#include "import/svg/blur.h"
#include "import/svg/css_color.h"
#include "import/svg/embedded_pictures.h"
#include "import/svg/gradient.h"
#include "import/svg/units.h"
#include "import/svg/viewport.h"

#include <kerf/base/error.h>

#include <array>

namespace kerf {
namespace {

enum class WalkPurpose {
    Drawing,
    Painting, ///< The content of a mask or a pattern.
    Clipping, ///< Only the geometry of a clip path counts, however it is painted.
    Measuring ///< As for a bounding box, not even clipping counts.
};

struct WalkState {
    Affine toMeters;
    Vec2 page;
    Paint paint;
    WalkPurpose purpose = WalkPurpose::Drawing;
    std::shared_ptr<const Effect> effect;
    const XmlElement* layer = nullptr;
    const XmlElement* use = nullptr;
    std::string_view scope; ///< The key of the nearest clone, or group with an id.
    std::string_view clone; ///< The key of the nearest clone.
    bool isInBody = false;
    bool isHidden = false;

    bool paints() const { return purpose == WalkPurpose::Drawing || purpose == WalkPurpose::Painting; }
    void add(Effect inner)
    {
        inner.outer = effect;
        effect = std::make_shared<const Effect>(std::move(inner));
    }
};

Ring cornersUnder(const Affine& transform, const Box& box)
{
    Ring corners{transform(box.min), transform({box.max.x, box.min.y}), transform(box.max),
                 transform({box.min.x, box.max.y})};
    requireWithinReach(corners);
    return corners;
}

Box boundsUnder(const Affine& transform, const std::vector<Subpath>& subpaths)
{
    Box box;
    for (const Subpath& subpath : subpaths) {
        for (const Vec2 point : subpath.points)
            box.add(transform(point));
    }
    return box;
}

bool isSet(std::string_view value)
{
    return !value.empty() && value != "none" && value != "normal";
}

class SvgTraversal {
public:
    SvgTraversal(const XmlElement& root, SvgDocument& document, LevelBuilder& builder)
        : m_root(root), m_document(document), m_budget(builder.budget()), m_builder(builder),
          m_areas(builder.budget(), builder.options().curveTolerance),
          m_fromPixels(Affine::scale(builder.fromPixels({1, 1})))
    {
    }

    SvgDrawing drawing()
    {
        const Viewport viewport = rootViewport(m_root);
        try {
            visit(m_root, {m_fromPixels * viewport.toOuter, viewport.page});
        } catch (const Error& error) {
            // The fault lies in the element that was left open.
            failAt((m_open.empty() ? m_root : *m_open.back()).place(), error);
        }
        SvgDrawing result{std::move(m_figures)};
        if (viewport.port)
            result.page = bounds(Ring{m_fromPixels(viewport.port->min), m_fromPixels(viewport.port->max)});
        return result;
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
        // A picture's data is read only once, however often it is used.
        for (const auto& [name, value] : element.attributes)
            steps += element.name == "image" && name.ends_with("href") ? 0 : value.size();
        m_budget.drawingSteps.spend(steps);
        const bool leadsBack = std::ranges::count(m_open, &element) > 0;
        m_open.push_back(&element);
        if (leadsBack)
            element.fail(Message::tr("a reference leads back to the element that holds it"));
        if (m_open.size() > limits::nesting)
            element.fail(Message::tr("nested more than %1 levels deep").arg(limits::nesting));
    }

    void leaveOut(const Message& what, const XmlElement& element, const WalkState& state)
    {
        if (state.purpose != WalkPurpose::Measuring)
            m_builder.leftOut(what, placeOf(element));
    }

    // An id, which a clone's key precedes. Without one, the place among the like elements of the same scope.
    std::string_view keyOf(const XmlElement& element, const WalkState& state)
    {
        if (state.purpose != WalkPurpose::Drawing)
            return {};
        const std::string* id = element.find("id");
        std::string key =
            id ? std::string(state.clone) + '#' + *id : '~' + std::string(state.scope) + '/' + element.name;
        m_budget.drawingSteps.spend(key.size());
        if (const int count = ++m_keyCounts[key]; count > 1)
            key += ' ' + std::to_string(count);
        return m_keyCounts.try_emplace(std::move(key), 1).first->first;
    }

    void visit(const XmlElement& element, WalkState state)
    {
        constexpr std::array containers{"svg", "g", "a", "switch", "use"};
        spendOnLooking(element);
        if (element.find("data-kerf-decoration"))
            return;
        const bool isContainer = std::ranges::count(containers, element.name) > 0 ||
                                 (element.name == "symbol" && state.use == m_open.back());
        if (element.name == "text" || element.name == "flowRoot" || element.name == "foreignObject")
            leaveOut(Message::tr("text; convert it to paths to bring it in"), element, state);
        if (!isContainer && !isShapeElement(element) && element.name != "image")
            return;
        const Declarations& style = styleOf(element);
        const double opacity = state.paints() ? opacityIn(declared(style, "opacity")) : 1;
        if (declared(style, "display") == "none" || opacity == 0) {
            if (!element.find("data-kerf-layer")) {
                leaveOut(Message::tr("hidden layers and shapes"), element, state);
                return;
            }
            state.isHidden = true;
        }
        enter(element);
        state.paint = state.paint.with(style);
        applyTransform(element, style, state);
        if (opacity > 0 && opacity < 1)
            state.add({.opacity = opacity});
        if (state.purpose != WalkPurpose::Measuring)
            applyEffects(element, style, state);
        const bool isExported = element.find("data-kerf-body") || element.find("data-kerf-marker");
        if (isExported && !state.isInBody && state.purpose == WalkPurpose::Drawing)
            addExportedGroup(element, state);
        visitContent(element, state);
        m_open.pop_back();
    }

    void visitContent(const XmlElement& element, const WalkState& state)
    {
        if (element.name == "use")
            visitUse(element, state);
        else if (element.name == "image" || isShapeElement(element))
            addFigure(element, state);
        else
            visitChildren(element, state);
    }

    template <class Visit>
    std::vector<Figure> collect(Visit visitSome)
    {
        std::vector<Figure> drawn = std::exchange(m_figures, {});
        visitSome();
        return std::exchange(m_figures, std::move(drawn));
    }

    // Around what the open element draws, in its user units and without strokes.
    Box boxOf(const XmlElement& element, const WalkState& state)
    {
        const double scale = state.toMeters.meanScale();
        const auto [entry, isNew] = m_boxes.try_emplace({&element, state.page}, Box{{0, 0}, {0, 0}});
        if (!isNew || !std::isnormal(scale))
            return entry->second;
        WalkState measuring{Affine::scale({scale, scale}), state.page, {}, WalkPurpose::Measuring};
        Box box;
        for (const Figure& figure : collect([&] { visitContent(element, measuring); }))
            box.add(boundsUnder(Affine::scale({1 / scale, 1 / scale}), figure.subpaths));
        if (!box.isEmpty())
            entry->second = box;
        return entry->second;
    }

    void applyTransform(const XmlElement& element, const Declarations& style, WalkState& state)
    {
        const std::string_view text = declared(style, "transform");
        const std::string_view reference = declared(style, "transform-box");
        const Vec2 shift = element.name == "use"
                               ? Vec2{lengthOf(element, "x", state.page.x), lengthOf(element, "y", state.page.y)}
                               : Vec2();
        Box box{{0, 0}, state.page};
        if (isSet(text) && reference.ends_with("-box") && reference != "view-box") {
            box = boxOf(element, state);
            box = {box.min + shift, box.max + shift};
        }
        if (const auto transform = parseTransform(text, declared(style, "transform-origin"), box))
            state.toMeters = state.toMeters * *transform;
        else
            leaveOut(Message::tr("transforms that cannot be read"), element, state);
        state.toMeters = state.toMeters * Affine::shift(shift);
    }

    void applyEffects(const XmlElement& element, const Declarations& style, WalkState& state)
    {
        const std::string_view link = declared(style, "clip-path");
        if (const XmlElement* path = m_document.target(link); path && path->name == "clipPath")
            state.add(clipOf(*path, element, state));
        else if (isSet(link))
            leaveOut(Message::tr("clipping by anything but a clip path of this file"), element, state);
        if (!state.paints())
            return;
        if (const XmlElement* mask = m_document.target(declared(style, "mask")); mask && mask->name == "mask")
            applyMask(*mask, element, state);
        const XmlElement* filter = m_document.target(declared(style, "filter"));
        const std::optional<double> blur = filter && paintsLook(m_builder.options()) ? blurOf(*filter) : std::nullopt;
        if (blur)
            state.add({.blur = std::min(limits::coordinate.max, *blur * state.toMeters.meanScale())});
        if ((!blur && isSet(declared(style, "filter"))) || isSet(declared(style, "mix-blend-mode")))
            leaveOut(Message::tr("filters and blend modes; their shapes came in plain"), element, state);
        for (const std::string_view property : {"marker", "marker-start", "marker-mid", "marker-end"}) {
            if (isSet(declared(style, property)))
                leaveOut(Message::tr("arrowheads and other marks on lines"), element, state);
        }
    }

    // The figures of a clip path, a mask or a pattern.
    std::vector<Figure> contentOf(const XmlElement& holder, const Affine& toMeters, Vec2 page, WalkPurpose purpose)
    {
        const WalkState state{toMeters, page, paintAt(holder, m_document, m_budget.drawingSteps), purpose};
        return collect([&] {
            for (const XmlElement& child : holder.children)
                visit(child, state);
        });
    }

    Effect clipOf(const XmlElement& path, const XmlElement& user, const WalkState& outer)
    {
        const bool fitsBox = path.value("clipPathUnits") == "objectBoundingBox";
        const Affine units = fitsBox ? Affine::onto(boxOf(user, outer)) : Affine();
        enter(path);
        const Declarations& style = styleOf(path);
        WalkState state{outer.toMeters, outer.page};
        applyTransform(path, style, state);
        std::vector<Polygon> window =
            m_areas.ofClipPath(contentOf(path, state.toMeters * units, state.page, WalkPurpose::Clipping));
        if (const XmlElement* own = m_document.target(declared(style, "clip-path")); own && own->name == "clipPath")
            m_areas.confine(window, clipOf(*own, user, outer).window.value_or(window));
        m_open.pop_back();
        return {.window = std::move(window)};
    }

    std::vector<Polygon> windowOf(const Box& box, const Affine& toMeters)
    {
        return filled({cornersUnder(toMeters, box)}, FillRule::NonZero, m_budget.fill);
    }

    void applyMask(const XmlElement& mask, const XmlElement& user, WalkState& state)
    {
        const bool fitsBox = mask.value("maskUnits") != "userSpaceOnUse";
        const bool contentFitsBox = mask.value("maskContentUnits") == "objectBoundingBox";
        const bool hasRegion = mask.find("width") || mask.find("height");
        const Affine ontoBox = contentFitsBox || (fitsBox && hasRegion) ? Affine::onto(boxOf(user, state)) : Affine();
        enter(mask);
        if (hasRegion) {
            const Vec2 whole = fitsBox ? Vec2{1, 1} : state.page;
            const Vec2 corner{lengthOf(mask, "x", whole.x, -0.1 * whole.x),
                              lengthOf(mask, "y", whole.y, -0.1 * whole.y)};
            const Vec2 size{lengthOf(mask, "width", whole.x, 1.2 * whole.x),
                            lengthOf(mask, "height", whole.y, 1.2 * whole.y)};
            state.add({.window = windowOf({corner, corner + size}, state.toMeters * (fitsBox ? ontoBox : Affine()))});
        }
        Effect effect{.masksByAlpha = declared(styleOf(mask), "mask-type") == "alpha"};
        effect.mask =
            contentOf(mask, state.toMeters * (contentFitsBox ? ontoBox : Affine()), state.page, WalkPurpose::Painting);
        effect.window = m_areas.ofMask(effect.mask, effect.masksByAlpha);
        state.add(std::move(effect));
        m_open.pop_back();
    }

    void visitUse(const XmlElement& use, WalkState state)
    {
        state.use = &use;
        state.scope = state.clone = keyOf(use, state);
        if (const XmlElement* target = m_document.target(linkOf(use)))
            visit(*target, state);
        else
            leaveOut(Message::tr("clones of something that is not in this file"), use, state);
    }

    void enterViewport(const XmlElement& element, WalkState& state)
    {
        const XmlElement* holder = m_open[m_open.size() - 2];
        const Viewport viewport = nestedViewport(element, holder->name == "use" ? holder : nullptr, state.page);
        const std::string_view overflow = declared(styleOf(element), "overflow");
        if (viewport.port && overflow != "visible" && overflow != "auto" && state.purpose != WalkPurpose::Measuring)
            state.add({.window = windowOf(*viewport.port, state.toMeters)});
        state.toMeters = state.toMeters * viewport.toOuter;
        state.page = viewport.page;
    }

    void visitChildren(const XmlElement& element, WalkState state)
    {
        if ((element.name == "svg" || element.name == "symbol") && &element != &m_root)
            enterViewport(element, state);
        // Drawing programs change the root's id as they please.
        if (element.find("id") && &element != &m_root)
            state.scope = keyOf(element, state);
        const bool isIllustratorLayer = m_open.size() == 2 && element.value("id").starts_with("Layer_");
        if (!state.use && (element.value("inkscape:groupmode") == "layer" || isIllustratorLayer))
            state.layer = &element;
        for (const XmlElement& child : element.children) {
            // Illustrator offers its private data first, and the drawing as the fallback.
            const bool isChoice = element.name == "switch";
            if (isChoice &&
                (child.find("requiredExtensions") || child.name == "foreignObject" || child.name == "title")) {
                spendOnLooking(child);
                continue;
            }
            m_builder.progress().report(0, 1);
            visit(child, state);
            if (isChoice)
                break;
        }
    }

    void addExportedGroup(const XmlElement& element, WalkState& state)
    {
        const Affine& frame = state.toMeters;
        m_figures.push_back({.element = &element,
                             .named = &element,
                             .layer = state.layer,
                             .pose = Pose{frame.origin, std::atan2(frame.x.y, frame.x.x)},
                             .isHidden = state.isHidden});
        state.isInBody = element.find("data-kerf-body") != nullptr;
    }

    Ink patternInk(const XmlElement& pattern, const UserSpace& user)
    {
        const PaintServer server(pattern, m_document, m_budget.drawingSteps);
        const bool fitsBox = server.value("patternUnits") != "userSpaceOnUse";
        const Vec2 whole = fitsBox ? Vec2{1, 1} : user.page;
        const Affine units = fitsBox ? Affine::onto(user.box) : Affine();
        const Vec2 corner = units({server.length("x", whole.x), server.length("y", whole.y)});
        const Vec2 size = units.direction({server.length("width", whole.x), server.length("height", whole.y)});
        if (size.x <= 0 || size.y <= 0)
            return {};
        Ink ink{QColor()};
        if (!paintsLook(m_builder.options()))
            return ink;
        const Affine toMeters =
            user.toMeters * parseTransform(server.value("patternTransform")).value_or(Affine()) * Affine::shift(corner);
        Affine inner;
        if (const std::optional<Box> view = viewBoxIn(server.value("viewBox")))
            inner = fitted(*view, size, server.value("preserveAspectRatio"));
        else if (server.value("patternContentUnits") == "objectBoundingBox")
            inner = Affine::scale(user.box.size());
        enter(pattern);
        ink.tile = std::make_shared<const PatternTile>(
            PatternTile{toMeters * Affine::scale(size),
                        contentOf(server.content(), toMeters * inner, user.page, WalkPurpose::Painting)});
        m_open.pop_back();
        return ink;
    }

    Ink inkOf(std::string_view paint, std::string_view opacity, const Figure& figure, const WalkState& state)
    {
        m_budget.drawingSteps.spend(paint.size() + opacity.size());
        const XmlElement* server = paint.starts_with("url(") ? m_document.target(paint) : nullptr;
        Ink ink;
        if (server && (server->name.ends_with("Gradient") || server->name == "pattern")) {
            const UserSpace user{state.toMeters, state.page,
                                 boundsUnder(state.toMeters.inverse().value_or(Affine()), figure.subpaths)};
            ink = server->name == "pattern" ? patternInk(*server, user)
                                            : gradientInk(*server, user, m_document, m_budget.drawingSteps);
        } else {
            const bool isLink = paint.starts_with("url(");
            const std::string_view name = isLink ? trimmed(paint.substr(paint.find(')') + 1)) : paint;
            if (const QColor color = cssColor(name == "currentcolor" ? state.paint.color : name); color.isValid())
                ink.color = color;
        }
        ink.opacity = opacityIn(opacity);
        return ink;
    }

    void paintShape(Figure& figure, const WalkState& state)
    {
        const Paint& paint = state.paint;
        const bool keepsWidth = declared(m_document.styleOf(*figure.element), "vector-effect") == "non-scaling-stroke";
        if (figure.element->name != "line")
            figure.fill = inkOf(paint.fill, paint.fillOpacity, figure, state);
        if (paint.stroke == "none")
            return;
        m_budget.drawingSteps.spend(paint.dashes.size());
        figure.strokeStyle = strokeStyleOf(paint, keepsWidth ? m_fromPixels : state.toMeters, state.page);
        if (figure.strokeStyle.widthInMeters() > 0)
            figure.stroke = inkOf(paint.stroke, paint.strokeOpacity, figure, state);
        figure.paintsStrokeFirst = paint.paintsStrokeFirst();
    }

    void drawPath(Figure& figure, const WalkState& state)
    {
        const XmlElement& element = *figure.element;
        Pen pen(state.toMeters, m_builder.options().curveTolerance, m_budget.drawingSteps);
        if (const auto fault = drawShape(element, state.page, pen); fault && state.purpose != WalkPurpose::Measuring) {
            m_builder.leftOut(Message::tr("the rest of paths whose data has a fault"),
                              Message::tr("character %1").arg(*fault + 1).at(placeOf(element)));
        }
        figure.subpaths = pen.subpaths();
        figure.fillRule = fillRuleNamed(state.paints() ? state.paint.fillRule : state.paint.clipRule);
        if ((element.name == "circle" || element.name == "ellipse") && state.toMeters.keepsCircles()) {
            if (const auto [center, radii] = ellipseOf(element, state.page); radii.x == radii.y)
                figure.circle = Circle{state.toMeters(center), radii.x * length(state.toMeters.x)};
        }
        if (state.paints() && !figure.subpaths.empty())
            paintShape(figure, state);
    }

    void drawPicture(Figure& figure, const WalkState& state)
    {
        const XmlElement& element = *figure.element;
        const bool isWanted =
            state.paints() && (paintsLook(m_builder.options()) || state.purpose == WalkPurpose::Painting);
        const QImage picture = isWanted ? m_pictures.of(element) : QImage();
        if (picture.isNull() && state.paints()) {
            leaveOut(isWanted ? Message::tr("pictures that are not embedded in the drawing as PNG or the like")
                              : Message::tr("pictures inside the drawing; they come along with its look"),
                     element, state);
            // A mask that cannot be read should not hide what it applies to.
            if (state.purpose == WalkPurpose::Drawing)
                return;
        }
        const PicturePlace place = placeOfPicture(element, picture.size(), state.page);
        figure.toMeters = state.toMeters * place.fromPixels;
        figure.subpaths = {{cornersUnder(state.toMeters, place.shown), true}};
        figure.fill = {.color = picture.isNull() ? QColor(Qt::white) : QColor(), .picture = picture};
    }

    void addFigure(const XmlElement& element, const WalkState& state)
    {
        // For the memory that one takes.
        constexpr size_t stepsOfFigure = 100;
        const bool isSeen = state.paint.isVisible() && (!state.isHidden || state.isInBody);
        if (!isSeen && state.purpose != WalkPurpose::Measuring) {
            leaveOut(Message::tr("hidden layers and shapes"), element, state);
            return;
        }
        m_budget.drawingSteps.spend(stepsOfFigure);
        Figure figure{.element = &element,
                      .named = state.use ? state.use : &element,
                      .layer = state.layer,
                      .key = std::string(keyOf(element, state)),
                      .toMeters = state.toMeters,
                      .effect = state.effect,
                      .isOfBody = state.isInBody};
        if (element.name == "image")
            drawPicture(figure, state);
        else
            drawPath(figure, state);
        if (!figure.subpaths.empty())
            m_figures.push_back(std::move(figure));
    }

    const XmlElement& m_root;
    SvgDocument& m_document;
    ImportBudget& m_budget;
    LevelBuilder& m_builder;
    Areas m_areas;
    Affine m_fromPixels;
    EmbeddedPictures m_pictures;
    std::vector<const XmlElement*> m_open;
    std::vector<Figure> m_figures;
    std::map<std::string, int> m_keyCounts;
    std::map<std::pair<const XmlElement*, Vec2>, Box> m_boxes;
};

} // namespace

SvgDrawing drawingOf(const XmlElement& root, SvgDocument& document, LevelBuilder& builder)
{
    return SvgTraversal(root, document, builder).drawing();
}

} // namespace kerf
