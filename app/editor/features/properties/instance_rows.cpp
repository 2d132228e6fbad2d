#include "controls/controls.h"
#include "sections.h"
#include "shell.h"

#include <kerf/level/edit/transform.h>

#include <QRandomGenerator>

namespace kerf {
namespace {

constexpr Range instanceScales{0.001, 1000};
// Short enough to read and to type.
constexpr std::uint32_t highestDrawnSeed = 99'999;

// Changed by a transform about the instance's origin, so that the joints on it follow.
template <class T, class Factors>
Values<T> transformedMember(const SelectedObjects& subject, T Instance::*member, Factors factorsFor)
{
    return {subject.instances()[member].forEach, [&subject, member, factorsFor](Level& level, const auto& alter) {
                for (const auto& instance : subject.selected<Instance>()) {
                    const T old = *instance.*member;
                    T wanted = old;
                    alter(wanted);
                    if (wanted == old)
                        continue;
                    transformObjects(level, {instance->id}, Transform::scale(instance->pose, factorsFor(old, wanted)));
                    level.instances.change(instance->id, [&](Instance& changed) { changed.*member = wanted; });
                }
            }};
}

void addSeedRow(Form& form, const Values<std::uint32_t>& seeds)
{
    const FieldSpec spec = form.spec("seed", Sections::tr("Seed"));
    const Field number = numberField(
        spec,
        seeds.derived<double>([](std::uint32_t seed) { return seed; },
                              [](std::uint32_t& seed, double entry) { seed = static_cast<std::uint32_t>(entry); }),
        {.range = {0, UINT32_MAX}, .step = 1, .isWhole = true});
    QToolButton* dice = iconButton("instance.reseed", "dice", Sections::tr("Give each copy cracks of its own"));
    QObject::connect(dice, &QToolButton::clicked, &form, [spec, seeds] {
        spec.edit([&](Level& level) {
            seeds.change(level,
                         [](std::uint32_t& seed) { seed = 1 + QRandomGenerator::global()->bounded(highestDrawnSeed); });
        });
    });
    form.add(spec.label, {sideBySide({number.widget, dice}), number.refresh})
        .tip(Sections::tr("Any seed but 0 lays the patterns of its breakable bodies anew."));
}

} // namespace

void addInstanceFormRows(Form& form, const SelectedObjects& subject)
{
    const auto growth = [](double old, double wanted) { return Vec2{wanted / old, wanted / old}; };
    form.number("scale", Sections::tr("Scale"), transformedMember(subject, &Instance::scale, growth), {instanceScales});
    addSeedRow(form, subject.instances()[&Instance::seed]);
    form.flag("mirrored", Sections::tr("Mirrored"), transformedMember(subject, &Instance::mirrored, [](bool, bool) {
                  return Vec2{-1, 1};
              }));
}

} // namespace kerf
