#include "import/common/scanner.h"
#include "import/common/shapes.h"
#include "import/importers.h"
#include "import/svg/areas.h"
#include "import/svg/exported_objects.h"
#include "import/svg/forms.h"
#include "import/svg/look.h"

#include <kerf/geometry/box_tree.h>

#include <set>

// Qt's own SVG module only paints, knows little CSS, and opens the files that a drawing links to. So Kerf walks the
// XML.

namespace kerf {
namespace {

// A body or an image in the making.
struct Draft {
    FigureForm form;
    std::string name;
    const XmlElement* layer = nullptr;
    std::vector<const Figure*> art; ///< Bottom first. Empty if it needs no picture.
    std::string keySuffix;          ///< Tells it from other drafts of the same figure.

    bool isPicture() const { return form.figure->isPicture(); }
};

BoxTree treeOf(const std::vector<Draft>& drafts)
{
    std::vector<Box> boxes;
    boxes.reserve(drafts.size());
    for (const Draft& draft : drafts)
        boxes.push_back(draft.form.box());
    return BoxTree(boxes);
}

// Each island takes the color, the layer and the key of its lowest shape.
std::vector<Draft> joinedDrafts(const std::vector<Draft>& solids, const std::string& stem, ImportBudget& budget)
{
    std::vector<Polygon> polygons;
    std::vector<const Draft*> owners;
    std::vector<Vec2> probes;
    for (const Draft& solid : solids) {
        for (const Polygon& polygon : solid.form.polygons) {
            polygons.push_back(polygon);
            owners.push_back(&solid);
            probes.push_back(interiorPoint(polygon));
        }
    }
    std::vector<Polygon> islands = joined(polygons, budget);
    const BoxTree tree(probes);
    std::vector<Draft> drafts;
    std::map<const Draft*, int> islandCounts;
    for (Polygon& island : islands) {
        const EdgeIndex index(island);
        std::set<const Draft*> members;
        tree.search(bounds(island.outline), [&](int i) {
            if (index.contains(probes[i]))
                members.insert(owners[i]);
        });
        throwIfExhausted();
        const Draft& lowest = members.empty() ? solids.front() : **members.begin();
        Draft& draft = drafts.emplace_back(Draft{{lowest.form.figure, {std::move(island)}}, stem, lowest.layer});
        draft.form.color = lowest.form.color;
        draft.form.isOutline = lowest.form.isOutline;
        if (const int count = ++islandCounts[&lowest]; count > 1)
            draft.keySuffix = " island " + std::to_string(count);
        if (islands.size() > 1)
            draft.name += '.' + std::to_string(drafts.size());
        for (const Draft* member : members)
            draft.art.push_back(member->form.figure);
    }
    return drafts;
}

// Paints a picture or a hairline onto the solids under it. False if some of it lies beside them.
bool decorate(std::vector<Draft>& solids, const BoxTree& tree, const FigureForm& detail, const Areas& areas)
{
    std::vector<Polygon> under;
    tree.search(detail.box(), [&](int i) {
        // The figures lie in one list, so their addresses tell their order.
        std::vector<const Figure*>& art = solids[i].art;
        if (art.empty() || solids[i].form.isOutline || art.front() > detail.figure)
            return;
        art.insert(std::ranges::upper_bound(art, detail.figure), detail.figure);
        under.insert(under.end(), solids[i].form.polygons.begin(), solids[i].form.polygons.end());
    });
    FigureForm covered = detail;
    return !under.empty() && !areas.confine(covered.polygons, under) && !areas.confine(covered.chains, under);
}

bool isSoftened(const Figure& figure)
{
    const Effect* effect = figure.effect.get();
    while (effect && effect->mask.empty() && effect->blur == 0)
        effect = effect->outer.get();
    return effect != nullptr;
}

// Whether one flat color shows all that there is to see.
bool isPlain(const Draft& draft)
{
    return std::ranges::all_of(draft.art, [&](const Figure* figure) {
        const Ink& ink = figure->fill.shows() ? figure->fill : figure->stroke;
        return !(figure->fill.shows() && figure->stroke.shows()) && ink.gradient.style() == Qt::NoBrush &&
               !isSoftened(*figure) && ink.color.isValid() && figure->colorOf(ink) == draft.form.color;
    });
}

std::vector<Draft> draftsOf(std::vector<FigureForm> forms, const std::string& stem, LevelBuilder& builder)
{
    const ImportOptions& options = builder.options();
    std::vector<Draft> solids;
    std::vector<Draft> details;
    for (FigureForm& form : forms) {
        const Figure* figure = form.figure;
        Draft draft{std::move(form), labelOf(*figure->named), figure->layer};
        // An outline has both, and its chains get a body of their own.
        if (!draft.form.chains.empty()) {
            const FigureForm lines{figure, {}, {}, std::exchange(draft.form.chains, {}), draft.form.color};
            details.push_back({lines, draft.name, draft.layer, {}, draft.form.polygons.empty() ? "" : " lines"});
            if (draft.form.polygons.empty())
                continue;
        }
        if (paintsLook(options))
            draft.art = {figure};
        (draft.isPicture() ? details : solids).push_back(std::move(draft));
    }
    if (options.joinShapes && !solids.empty()) {
        builder.budget().objects.spend(solids.size());
        solids = joinedDrafts(solids, stem, builder.budget());
    }
    if (paintsLook(options) && !solids.empty()) {
        const BoxTree tree = treeOf(solids);
        const Areas areas(builder.budget(), options.curveTolerance);
        std::erase_if(details, [&](const Draft& detail) {
            const bool isAbsorbed = decorate(solids, tree, detail.form, areas);
            if (isAbsorbed && !detail.isPicture())
                builder.repaired(
                    Message::tr("thin lines that lie on a body became part of its texture, and not chains"),
                    placeOf(*detail.form.figure->named));
            return isAbsorbed;
        });
        throwIfExhausted();
    }
    for (Draft& solid : solids) {
        if (solid.form.isOutline || (!options.keepsLook && isPlain(solid)))
            solid.art.clear();
    }
    solids.insert(solids.end(), std::make_move_iterator(details.begin()), std::make_move_iterator(details.end()));
    std::ranges::stable_sort(solids, {}, [](const Draft& draft) { return draft.form.figure; });
    return solids;
}

void addDraft(Draft draft, const PaintedLook* look, LevelBuilder& builder)
{
    FigureForm& form = draft.form;
    Object common{.name = draft.name};
    common.id = builder.idFor(form.figure->key + draft.keySuffix);
    if (draft.layer)
        common.layer = builder.layerNamed(labelOf(*draft.layer));
    const Message place = nameOr(draft.name, form.figure->named->place());
    if (look && draft.isPicture()) {
        Image image{std::move(common), look->sprite};
        image.drawOrder = -1;
        builder.addImage(std::move(image), place);
        return;
    }
    Body body{std::move(common), {BodyType::Static}};
    const Surface surface{.material = {.color = form.color}};
    for (Polygon& polygon : form.polygons)
        body.shapes.push_back(shapeOf(std::move(polygon), surface));
    if (form.circle)
        body.shapes = {shapeOf(*form.circle, surface)};
    for (Chain& chain : form.chains)
        body.shapes.push_back(shapeOf(std::move(chain), surface));
    if (look)
        body.texture = look->texture;
    builder.addBody(std::move(body), BodyPlacement::Centered, place);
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
    SvgDrawing drawing = drawingOf(*file.xml, document, builder);
    for (const std::string& color : document.unreadColors())
        builder.leftOut(Message::tr("colors that cannot be read"), Message::verbatim(color));
    takeExportedObjects(drawing.figures, unpacker, builder);

    std::vector<Draft> drafts = draftsOf(formsOf(drawing, builder), file.stem, builder);
    std::vector<LookRequest> requests;
    for (const Draft& draft : drafts) {
        if (!draft.art.empty())
            requests.push_back({draft.form.polygons, draft.art});
    }
    const std::vector<PaintedLook> looks = paintLooks(requests, file.stem, builder);
    size_t next = 0;
    for (Draft& draft : drafts) {
        builder.progress().report(1, 1);
        const PaintedLook* look = draft.art.empty() ? nullptr : &looks[next++];
        const Message line = draft.form.figure->element->place();
        atPlace(line, [&] { addDraft(std::move(draft), look, builder); });
    }
}

} // namespace

Importer svgImporter()
{
    return {Message::tr("SVG drawing"), {"svg"}, ImportKind::Drawing, isSvg, readSvg};
}

} // namespace kerf
