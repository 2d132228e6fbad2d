#include "class_fields.h"
#include "controls/controls.h"
#include "document/background_job.h"
#include "images/material_choice.h"
#include "sections.h"
#include "shell.h"

#include <kerf/level/apply_material.h>
#include <kerf/level/areas.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/fixture_cache.h>
#include <kerf/level/named_materials.h>

#include <QLabel>
#include <QTimer>

namespace kerf {
namespace {

using Bodies = std::vector<std::shared_ptr<const Body>>;

size_t fixturesIn(const Bodies& bodies, FixtureCache& fixtures, const Progress& progress)
{
    size_t count = 0;
    for (const auto& body : bodies) {
        for (const Solid& solid : solidsOf(*body)) {
            progress.report(0, 1);
            count += solid.polygon ? fixtures.fixturesOf(*solid.polygon)->size() : 1;
        }
    }
    return count;
}

// A detailed outline takes a while to partition, so the count comes from another thread.
void addFixtureCount(Form& form, const SelectedObjects& subject)
{
    const auto job = std::make_shared<BackgroundJob>();
    QLabel* label = plainLabel("body.fixtures");
    QObject::connect(job.get(), &BackgroundJob::failed, label, &QLabel::clear);
    Document& document = form.context().document;
    const auto count = [job, label, &subject, &document] {
        if (document.isInGesture())
            return;
        job->start([bodies = subject.selected<Body>(), &fixtures = document.fixtures()](
                       const Progress& progress) { return fixturesIn(bodies, fixtures, progress); },
                   [label](size_t total) { label->setText(QString::number(total)); });
        // The old count stays for a blink only, so that a quick one does not flicker.
        constexpr int blink = 200;
        QTimer::singleShot(blink, job.get(), [counting = job.get(), label] {
            if (counting->isRunning())
                label->setText("…");
        });
    };
    form.add(Sections::tr("Fixtures"), {label, count})
        .tip(Sections::tr("The convex parts that Box2D needs. A breakable body counts those of all its pieces."));
}

QString totalOf(const SelectedObjects& subject, const std::function<double(const Body&)>& measure, const QString& unit)
{
    double total = 0;
    for (const auto& body : subject.selected<Body>())
        total += measure(*body);
    const QString text = QString::fromStdString(roundedText(total, total < 1e5 ? 5 : 9)) + ' ' + unit;
    return subject.selected<Body>().size() > 1 ? Sections::tr("%1 in all").arg(text) : text;
}

// The icons read their images, so the list is made anew only when the materials change.
class MaterialOptions {
public:
    explicit MaterialOptions(const Context& context) : m_context(context) {}

    std::vector<Option> with(const std::optional<std::string>& chosen)
    {
        const Level& level = m_context.document.level();
        const LevelSettings* library = libraryOf(level);
        Source source{level.settings.materials, library ? library->materials : std::vector<NamedMaterial>(),
                      m_context.document.folder()};
        if (m_options.empty() || source != m_source) {
            m_source = std::move(source);
            m_options = {{"", Sections::tr("Custom"), swatch({})}};
            for (const MaterialChoice& choice : materialChoices(m_context))
                m_options.push_back({choice.name,
                                     choice.isPreset ? Sections::tr("%1 (preset)").arg(choice.text) : choice.text,
                                     choice.icon});
        }
        std::vector<Option> options = m_options;
        if (chosen && std::ranges::count(options, *chosen, &Option::key) == 0)
            options.push_back(
                {*chosen, Sections::tr("%1 (not defined)").arg(QString::fromStdString(*chosen)), swatch({})});
        return options;
    }

private:
    using Source = std::tuple<std::vector<NamedMaterial>, std::vector<NamedMaterial>, QString>;

    const Context& m_context;
    Source m_source;
    std::vector<Option> m_options;
};

// A whole body also gets the material's cracks, as it would if it were drawn in it.
void chooseMaterial(Context& context, const SelectedObjects& subject, Level& level, const std::string& name)
{
    const auto hasIt = [&](const Surface& surface) { return surface.material.name == name; };
    if (subject.surfaces().all(hasIt))
        return;
    provideMaterial(context, level, name);
    if (!subject.chosenShape().isEmpty() || !findMaterial(level, name)) {
        subject.surfaces().change(level, [&](Surface& surface) { assignMaterial(level, surface, name); });
        return;
    }
    context.tasks.run(Sections::tr("Material"), [&, bodies = subject.selected<Body>()](const Progress& progress) {
        for (size_t i = 0; i < bodies.size(); ++i) {
            progress.report(i, bodies.size());
            if (!std::ranges::all_of(bodies[i]->shapes, hasIt))
                applyMaterial(level, bodies[i]->id, name);
        }
    });
}

Form::Condition hasShapes(const SelectedObjects& subject)
{
    return [&subject] {
        return std::ranges::any_of(subject.selected<Body>(), [](const auto& body) { return !body->shapes.empty(); });
    };
}

} // namespace

void addBodySection(Sections& sections)
{
    const SelectedObjects& subject = sections.subject();
    const Values<Body> bodies = subject.bodies();
    Form& form = sections.addFor<Body>("body", Sections::tr("Body"));
    const auto types = bodies.derived<std::string>(
        [](const Body& body) { return std::to_string(static_cast<int>(body.type)); },
        [](Body& body, const std::string& key) { body.type = static_cast<BodyType>(std::stoi(key)); });
    form.choice("type", Sections::tr("Type"), types, [] {
        return std::vector<Option>{
            {"0", Sections::tr("Static")}, {"1", Sections::tr("Kinematic")}, {"2", Sections::tr("Dynamic")}};
    });
    form.pose(subject.poses<Body>());
    const auto setCuttable = [](Body& body, const bool& cuttable) {
        body.cuttable.reset();
        if (isCuttable(body) != cuttable)
            body.cuttable = cuttable;
    };
    form.flag("cuttable", Sections::tr("Cuttable"), bodies.derived<bool>(isCuttable, setCuttable))
        .tip(Sections::tr("Whether the knife, shattering and slicing in the game may divide the body."));
    form.readout("mass", Sections::tr("Mass"), [&subject] {
        return totalOf(
            subject, [&](const Body& body) { return massOf(subject.level(), body).mass; }, "kg");
    });
    addStatedMassRows(form, subject);
    form.readout("area", Sections::tr("Area"), [&subject] {
        return totalOf(
            subject, [](const Body& body) { return area(body); }, "m²");
    });
    addFixtureCount(form, subject);
}

std::vector<Form::Row*> addMaterialRows(Form& form, const Values<Material>& materials)
{
    const QString color = Sections::tr("Color");
    return {
        &form.number("density", Sections::tr("Density"), materials[&Material::density], {limits::coefficient, "kg/m²"}),
        &form.number("friction", Sections::tr("Friction"), materials[&Material::friction], {limits::coefficient}),
        &form.number("restitution", Sections::tr("Restitution"), materials[&Material::restitution],
                     {limits::coefficient})
             .tip(Sections::tr("How much it bounces, from 0 for not at all to 1 for fully.")),
        &form.number("toughness", Sections::tr("Toughness"), materials[&Material::toughness],
                     {limits::effort, "J/m", 5})
             .tip(Sections::tr("The energy that breaks a meter of bond in a breakable body.")),
        &form.add(color, colorField(form.spec("color", color), materials[&Material::color]))};
}

std::vector<Form::Row*> addBreakingRows(Form& form, const Values<Material>& materials)
{
    const NumberFormat strength{limits::effort, "N/m", 1000};
    const QString ignores = Sections::tr("Debris ignores");
    return {&form.optionalNumber("tensile", Sections::tr("Bears a pull of"), materials[&Material::tensileStrength],
                                 strength, Sections::tr("Not set"))
                 .tip(Sections::tr("The tensile strength of a meter of bond in a breakable body. Without one, no load "
                                   "breaks it, unless the Breakable panel gives the body a strength.")),
            &form.optionalNumber("compressive", Sections::tr("Bears a push of"),
                                 materials[&Material::compressiveStrength], strength, Sections::tr("10 × the pull"))
                 .tip(Sections::tr("The compressive strength of a meter of bond.")),
            &form.optionalNumber("debrisLife", Sections::tr("Debris lasts"), materials[&Material::debrisLife],
                                 {limits::coefficient, "s", 1}, Sections::tr("Forever"))
                 .tip(Sections::tr("The time until what has broken off has shrunk away.")),
            &form.add(ignores, bitsField(form.spec("debrisIgnores", ignores), materials[&Material::debrisIgnores]))
                 .tip(Sections::tr("What has broken off does not collide with these."))};
}

void addMaterialSection(Sections& sections)
{
    const SelectedObjects& subject = sections.subject();
    const Values<Surface> surfaces = subject.surfaces();
    const auto isOnlyForTheGame = [](const Body& body) {
        return isPath(body) || (isArea(body) && !body.className.empty());
    };
    Form& form = sections.add("material", Sections::tr("Material"), [&subject, isOnlyForTheGame] {
        return hasShapes(subject)() && !subject.bodies().all(isOnlyForTheGame);
    });
    Values<std::string> names = surfaces[&Surface::material][&Material::name];
    names.change = [&context = form.context(), &subject](Level& level, const auto& alter) {
        std::string name;
        alter(name);
        chooseMaterial(context, subject, level, name);
    };
    form.choice("name", Sections::tr("Material"), names,
                [names, options = std::make_shared<MaterialOptions>(form.context())] {
                    return options->with(names.shared());
                })
        .tip(Sections::tr("Changing one of its values here gives the shape a custom material. "
                          "To change a named one everywhere, use the Materials panel."));
    addPatternRows(form, subject);
}

void addMaterialValueSections(Sections& sections)
{
    const SelectedObjects& subject = sections.subject();
    const Values<Material> materials = subject.surfaces().derived<Material>(
        [&subject](const Surface& surface) { return materialOf(subject.level(), surface); },
        [](Surface& surface, const Material& material) {
            surface.material = material;
            surface.material.name.clear();
        });
    addMaterialRows(sections.add("surface", Sections::tr("Material values"), hasShapes(subject)), materials);
    addBreakingRows(sections.add("strength", Sections::tr("Strength and debris"), hasShapes(subject), false),
                    materials);
}

void addMotionSection(Sections& sections)
{
    const Values<Body> bodies = sections.subject().bodies();
    Form& form = sections.addFor<Body>("motion", Sections::tr("Motion"), false);
    form.point("velocity", Sections::tr("Velocity"), bodies[&Body::linearVelocity], {limits::coordinate, "m/s", 1});
    form.number("spin", Sections::tr("Angular velocity"), bodies[&Body::angularVelocity], NumberFormat::degrees("°/s"));
    form.number("linearDamping", Sections::tr("Linear damping"), bodies[&Body::linearDamping], {limits::coefficient});
    form.number("angularDamping", Sections::tr("Angular damping"), bodies[&Body::angularDamping],
                {limits::coefficient});
    form.number("gravityScale", Sections::tr("Gravity scale"), bodies[&Body::gravityScale], {});
    form.flag("bullet", Sections::tr("Bullet"), bodies[&Body::bullet])
        .tip(Sections::tr("Keeps a fast body from passing through other moving bodies."));
    form.flag("fixedRotation", Sections::tr("Fixed rotation"), bodies[&Body::fixedRotation]);
    form.flag("allowSleep", Sections::tr("May sleep"), bodies[&Body::allowSleep]);
    form.flag("awake", Sections::tr("Starts awake"), bodies[&Body::awake]);
    form.flag("enabled", Sections::tr("Enabled"), bodies[&Body::enabled]);
}

void addCollisionSection(Sections& sections)
{
    const Values<Surface> surfaces = sections.subject().surfaces();
    const Values<CollisionFilter> filters = surfaces[&Surface::filter];
    Form& form = sections.add("collision", Sections::tr("Collision"), hasShapes(sections.subject()), false);
    form.flag("sensor", Sections::tr("Sensor"), surfaces[&Surface::sensor])
        .tip(Sections::tr("Reports what touches it, and stops nothing."));
    const auto addBits = [&](const QString& id, const QString& label, std::uint16_t CollisionFilter::*member) {
        form.add(label, bitsField(form.spec(id, label), filters[member]));
    };
    addBits("category", Sections::tr("Belongs to"), &CollisionFilter::category);
    addBits("mask", Sections::tr("Collides with"), &CollisionFilter::mask);
    form.number("group", Sections::tr("Group"), asNumbers(filters[&CollisionFilter::group]),
                {.range = {-32768, 32767}, .step = 1, .isWhole = true})
        .tip(Sections::tr("Shapes of one positive group always collide, and those of one negative group never do."));
}

void addShapeSection(Sections& sections)
{
    const Values<Surface> surfaces = sections.subject().surfaces();
    const QString title = Sections::tr("Shape properties");
    Form& form = sections.add("shape", title, hasShapes(sections.subject()), false);
    const Classed classed{surfaces[&Surface::className], surfaces[&Surface::properties]};
    addClassRow(form, classed);
    addClassFields(form, classed);
    form.add({},
             propertiesField(form.spec("properties", title), propertiesBesideClass(form.context().document, classed)));
}

} // namespace kerf
