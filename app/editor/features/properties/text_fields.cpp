#include "controls/controls.h"
#include "fields.h"
#include "files/art_chooser.h"
#include "shell.h"

#include <kerf/formats/files.h>

#include <QColorDialog>
#include <QFileDialog>
#include <QLabel>
#include <QtMath>

namespace kerf {
namespace {

std::optional<double> parsedNumber(QString text, const QString& unit)
{
    text = text.trimmed();
    if (!unit.isEmpty() && text.endsWith(unit))
        text.chop(unit.size());
    // An input method for Chinese gives full-width digits and stops.
    text = text.normalized(QString::NormalizationForm_KC).replace(',', '.').replace(QChar(0x3002), '.');
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

double shownNumber(double stored, const NumberFormat& format)
{
    return format.isAngle ? qRadiansToDegrees(stored) : stored;
}

double storedNumber(double shown, const NumberFormat& format)
{
    const double stored = format.isAngle ? qDegreesToRadians(shown) : format.isWhole ? std::round(shown) : shown;
    return std::clamp(stored, format.range.min, format.range.max) + 0.0;
}

// Short numbers in full, and long ones, which come from dragging and cutting, to a tenth of a millimeter.
QString numberText(double number)
{
    std::string text = roundedText(number, 15);
    const double size = std::abs(number);
    if (text.size() > 10 && size < 1e6)
        text = size > 1e-9 && size < 1e-3 ? roundedText(number, 4) : roundedText(std::round(number * 1e4) / 1e4, 15);
    return QString::fromStdString(text);
}

std::string colorText(const QColor& color)
{
    const QString alpha = color.alpha() < 255 ? color.name(QColor::HexArgb).mid(1, 2) : QString();
    return (color.name() + alpha).toStdString();
}

} // namespace

FieldSpec FieldSpec::part(const QString& partId, const QString& partLabel) const
{
    return {context, id + '.' + partId, label + ' ' + partLabel};
}

bool FieldSpec::edit(const std::function<void(Level&)>& change, bool merges) const
{
    return context.document.edit(Field::tr("Change %1").arg(label), change, merges ? id : QString());
}

NumberFormat NumberFormat::degrees(const QString& unit)
{
    return {.unit = unit, .step = 1, .isAngle = true};
}

Field numberField(const FieldSpec& spec, const Values<double>& values, const NumberFormat& format)
{
    auto* box = new EntryBox(spec.id, spec.label);
    box->setAffixes({}, format.unit);
    box->setAccessibleDescription(format.unit);
    const auto refresh = [box, values, format] {
        const std::optional<double> value = values.shared();
        box->present(value ? std::optional(numberText(shownNumber(*value, format))) : std::nullopt);
    };
    box->entered = [spec, values, format, refresh](const QString& text) {
        if (const std::optional<double> number = parsedNumber(text, format.unit)) {
            const double stored = format.isAngle ? qDegreesToRadians(*number) : *number;
            if (spec.assign(values, storedNumber(*number, format)) && !format.range.contains(stored)) {
                spec.context.notices.inform(Field::tr("%1 goes from %2 to %3.")
                                                .arg(spec.label, numberText(shownNumber(format.range.min, format)),
                                                     numberText(shownNumber(format.range.max, format))));
            }
        } else if (!text.isEmpty()) {
            spec.context.notices.warn(Field::tr("“%1” is not a number.").arg(text));
        }
        refresh();
    };
    box->stepped = [spec, values, format, refresh](int steps) {
        const auto step = [&](double& value) {
            const double sum = shownNumber(value, format) + steps * format.step;
            value = storedNumber(std::abs(sum) < 1e6 ? std::round(sum * 1e9) / 1e9 : sum, format);
        };
        spec.edit([&](Level& level) { values.change(level, step); }, true);
        refresh();
    };
    return {box, refresh};
}

Field optionalNumberField(const FieldSpec& spec, const Values<std::optional<double>>& values,
                          const NumberFormat& format, const QString& absent)
{
    const Values<double> numbers{
        [values](const auto& read) {
            values.forEach([&](const std::optional<double>& value) { read(value.value_or(0)); });
        },
        [values](Level& level, const auto& alter) {
            values.change(level, [&](std::optional<double>& value) { alter(value ? *value : value.emplace()); });
        }};
    auto* box = static_cast<EntryBox*>(numberField(spec, numbers, format).widget);
    const auto isSet = [](const std::optional<double>& value) { return value.has_value(); };
    const auto refresh = [box, values, format, absent] {
        const auto shared = values.shared();
        if (shared && *shared)
            box->present(numberText(shownNumber(**shared, format)));
        else
            box->present(shared ? std::optional(QString()) : std::nullopt, absent);
    };
    box->entered = [spec, values, refresh, enterNumber = box->entered](const QString& text) {
        if (text.trimmed().isEmpty())
            spec.assign(values, std::optional<double>());
        else
            enterNumber(text);
        refresh();
    };
    box->stepped = [values, isSet, step = box->stepped](int steps) {
        if (values.all(isSet))
            step(steps);
    };
    return {box, refresh};
}

Field pointField(const FieldSpec& spec, const Values<Vec2>& values, const NumberFormat& format)
{
    const Field x = numberField(spec.part("x", "x"), values[&Vec2::x], format);
    const Field y = numberField(spec.part("y", "y"), values[&Vec2::y], format);
    static_cast<EntryBox*>(x.widget)->setAffixes("x", {});
    static_cast<EntryBox*>(y.widget)->setAffixes("y", {});
    return {sideBySide({x.widget, y.widget}), [x, y] {
                x.refresh();
                y.refresh();
            }};
}

Field textField(const FieldSpec& spec, const Values<std::string>& values, const std::function<QString()>& placeholder)
{
    auto* box = new EntryBox(spec.id, spec.label);
    const auto refresh = [box, values, placeholder] {
        const std::optional<std::string> text = values.shared();
        box->present(text ? std::optional(QString::fromStdString(*text)) : std::nullopt,
                     placeholder ? placeholder() : QString());
    };
    box->entered = [spec, values, refresh](const QString& text) {
        spec.assign(values, text.toStdString());
        refresh();
    };
    return {box, refresh};
}

Field colorField(const FieldSpec& spec, const Values<std::string>& values)
{
    const Field text = textField(spec, values, [] { return Field::tr("None"); });
    QToolButton* button = iconButton(spec.id + ".choose", "add", Field::tr("Choose %1").arg(spec.label));
    const auto refresh = [text, button, values] {
        text.refresh();
        button->setIcon(swatch(storedColor(values.shared().value_or(""))));
    };
    static_cast<EntryBox*>(text.widget)->entered = [spec, values, refresh](const QString& entry) {
        const QString name = entry.trimmed();
        QColor color = storedColor((name.startsWith('#') ? name : '#' + name).toStdString());
        if (!color.isValid())
            color = QColor::fromString(name);
        if (color.isValid() || name.isEmpty())
            spec.assign(values, name.isEmpty() ? std::string() : colorText(color));
        else
            spec.context.notices.warn(Field::tr("“%1” is not a color. Write it as #rrggbb or #rrggbbaa.").arg(entry));
        refresh();
    };
    QObject::connect(button, &QToolButton::clicked, button, [spec, values, button] {
        const QColor present = storedColor(values.shared().value_or(""));
        const QColor color = QColorDialog::getColor(present.isValid() ? present : Qt::white, button->window(),
                                                    spec.label, QColorDialog::ShowAlphaChannel);
        if (color.isValid())
            spec.assign(values, colorText(color));
    });
    return {sideBySide({text.widget, button}), refresh};
}

Field fileField(const FieldSpec& spec, const Values<std::string>& values, const QString& filter)
{
    Document& document = spec.context.document;
    const auto stored = [&document](const std::string& path) {
        return path.empty() ? path : movedPaths(document.folder(), document.folder())(path);
    };
    const Field text = textField(
        spec,
        values.derived<std::string>([](const std::string& path) { return path; },
                                    [stored](std::string& path, const std::string& entry) { path = stored(entry); }),
        [] { return Field::tr("None"); });
    QToolButton* button = iconButton(spec.id + ".choose", "open", Field::tr("Choose %1").arg(spec.label));
    QObject::connect(button, &QToolButton::clicked, button, [spec, values, filter, button, stored, &document] {
        const std::string present = values.shared().value_or("");
        const QString path = present.empty()
                                 ? chooseArtFile(spec.context, spec.label, filter)
                                 : QFileDialog::getOpenFileName(button->window(), spec.label,
                                                                resolvePath(document.folder(), present), filter);
        if (!path.isEmpty())
            spec.assign(values, stored(path.toStdString()));
    });
    return {sideBySide({text.widget, button}), text.refresh};
}

Field readoutField(const FieldSpec& spec, const std::function<QString()>& text)
{
    QLabel* label = wrappingLabel(spec.id);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setFocusPolicy(Qt::NoFocus);
    return {label, [label, text] { label->setText(text()); }};
}

} // namespace kerf
