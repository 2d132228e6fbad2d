#include "controls/controls.h"
#include "sections.h"
#include "shell.h"

#include <kerf/formats/messages.h>
#include <kerf/fracture/shatter.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/pieces.h>
#include <kerf/level/steps.h>

namespace kerf {
namespace {

bool shattersAllOfIt(const Step& step)
{
    const auto* shatter = std::get_if<ShatterStep>(&step.action);
    return shatter && step.enabled && !shatter->piece;
}

// That of the first step that shatters the whole body. The name is empty if there is none.
PatternSettings patternOf(const Body& body)
{
    if (body.breakable) {
        if (const auto step = std::ranges::find_if(body.breakable->steps, shattersAllOfIt);
            step != body.breakable->steps.end())
            return static_cast<const PatternSettings&>(std::get<ShatterStep>(step->action));
    }
    PatternSettings none;
    none.pattern.clear();
    return none;
}

void changePattern(Body& body, const PatternSettings& wanted, const Progress& progress)
{
    Breakable& breakable = *body.breakable;
    const auto step = std::ranges::find_if(breakable.steps, shattersAllOfIt);
    if (wanted.pattern.empty()) {
        std::erase_if(breakable.steps, shattersAllOfIt);
    } else {
        auto& shatter = std::get<ShatterStep>(step->action);
        static_cast<PatternSettings&>(shatter) = wanted;
        shatter.basis.reset();
    }
    if (breakable.steps.empty() && breakable.regions.empty() && !breakable.onImpact)
        body.breakable.reset();
    replaySteps(body, progress);
}

Values<PatternSettings> patternsOf(Context& context, const SelectedObjects& subject)
{
    const auto change = [&context, &subject](Level& level, const Values<PatternSettings>::Changer& alter) {
        std::vector<Message> notes;
        context.tasks.run(Sections::tr("Pattern"), [&, bodies = subject.selected<Body>()](const Progress& progress) {
            std::optional<ShatterRequest> first;
            for (const auto& body : bodies) {
                const PatternSettings before = patternOf(*body);
                PatternSettings wanted = before;
                alter(wanted);
                if (!before.pattern.empty() && wanted != before) {
                    level.bodies.change(body->id, [&](Body& edited) { changePattern(edited, wanted, progress); });
                } else if (before.pattern.empty() && !wanted.pattern.empty()) {
                    if (!first)
                        first = {wanted, std::vector<Id>()};
                    first->only->push_back(body->id);
                }
            }
            if (first)
                notes = shatterBodies(level, *first, progress).notes;
        });
        if (!notes.empty())
            context.notices.inform(translated(notes.front()));
    };
    return {[&subject](const auto& read) {
                for (const auto& body : subject.selected<Body>())
                    read(patternOf(*body));
            },
            change};
}

std::vector<Option> patternOptions(const std::optional<std::string>& chosen)
{
    std::vector<Option> options{{"", Field::tr("None")}};
    for (const Pattern& pattern : patterns())
        options.push_back({std::string(pattern.name), translated(pattern.title)});
    if (chosen && std::ranges::count(options, *chosen, &Option::key) == 0)
        options.push_back({*chosen, QString::fromStdString(*chosen)});
    return options;
}

Field piecesAndSeed(const Form& form, const Values<PatternSettings>& settings)
{
    const Field pieces =
        numberField(form.spec("pieces", Sections::tr("Pieces")), asNumbers(settings[&PatternSettings::pieces]),
                    {.range = {2, limits::piecesOfPattern.max}, .step = 1, .isWhole = true});
    const FieldSpec spec = form.spec("nextSeed", Sections::tr("Seed"));
    QToolButton* next = iconButton(spec.id, "dice", Sections::tr("Try the next seed"));
    QObject::connect(next, &QToolButton::clicked, next, [spec, settings] {
        spec.edit([&](Level& level) { settings.change(level, [](PatternSettings& own) { ++own.seed; }); }, true);
    });
    return {sideBySide({pieces.widget, next}), pieces.refresh};
}

Field toughnessField(const Form& form, const SelectedObjects& subject)
{
    const Values<Body> bodies = subject.bodies();
    const auto set = [](Body& body, const std::optional<double>& toughness) {
        if (body.breakable)
            body.breakable->toughness = toughness;
    };
    const FieldSpec spec = form.spec("toughness", Sections::tr("Toughness"));
    const Field number = numberField(
        spec, bodies.derived<double>([&subject](const Body& body) { return toughnessOf(subject.level(), body); }, set),
        {limits::effort, "J/m", 5});
    QToolButton* reset = iconButton(spec.id + ".reset", "undo", Sections::tr("Back to the Material's Toughness"));
    QObject::connect(reset, &QToolButton::clicked, reset, [spec, bodies, set] {
        spec.edit([&](Level& level) { bodies.change(level, [&](Body& body) { set(body, std::nullopt); }); });
    });
    return {sideBySide({number.widget, reset}), [number, reset, bodies] {
                number.refresh();
                reset->setEnabled(
                    !bodies.all([](const Body& body) { return !body.breakable || !body.breakable->toughness; }));
            }};
}

} // namespace

void addPatternRows(Form& form, const SelectedObjects& subject)
{
    const Values<PatternSettings> settings = patternsOf(form.context(), subject);
    const Values<std::string> names = settings[&PatternSettings::pattern];
    form.choice("pattern", Sections::tr("Pattern"), names, [names] { return patternOptions(names.shared()); })
        .tip(Sections::tr("How the body is cracked beforehand. The Breakable panel has all of its steps."));
    form.add(Sections::tr("Pieces"), piecesAndSeed(form, settings)).when([names] {
        return names.all([](const std::string& name) { return !name.empty(); });
    });
    form.add(Sections::tr("Toughness"), toughnessField(form, subject))
        .enabledWhen([bodies = subject.bodies()] {
            return bodies.all([](const Body& body) { return body.breakable.has_value(); });
        })
        .tip(Sections::tr("The energy that breaks a meter of bond in this body. It needs a pattern first."));
}

} // namespace kerf
