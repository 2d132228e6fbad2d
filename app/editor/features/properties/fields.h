#pragma once

#include "values.h"

#include <kerf/base/limits.h>
#include <kerf/level/id.h>

#include <QCoreApplication>
#include <QIcon>

#include <vector>

class QWidget;

// Controls that show the values of one or many things, and make each entry one undo step.

namespace kerf {

class Document;
struct Context;
struct LevelSettings;

struct Field {
    Q_DECLARE_TR_FUNCTIONS(kerf::Field)

public:
    QWidget* widget = nullptr;
    std::function<void()> refresh;
};

struct FieldSpec {
    Context& context;
    QString id;    ///< The control's object name.
    QString label; ///< For screen readers and the undo history.

    FieldSpec part(const QString& partId, const QString& partLabel) const;
    bool edit(const std::function<void(Level&)>& change, bool merges = false) const;
    template <class T>
    bool assign(const Values<T>& values, const T& wanted) const
    {
        return edit([&](Level& level) { values.change(level, [&](T& value) { value = wanted; }); });
    }
};

struct NumberFormat {
    Range range = limits::signedValue; ///< Of the stored value. An entry outside it is moved to its nearest end.
    QString unit;
    double step = 0.1; ///< For the arrow keys, in the unit shown.
    bool isAngle = false;
    bool isWhole = false;

    /// Shows radians as degrees.
    static NumberFormat degrees(const QString& unit = QStringLiteral("°"));
};

struct Option {
    std::string key;
    QString text;
    QIcon icon;
};
using Options = std::function<std::vector<Option>()>;

enum class Referable { Anything, Bodies, BodiesAndParts, GearJoints };

Field numberField(const FieldSpec& spec, const Values<double>& values, const NumberFormat& format);
/// An empty entry stands for no value, which shows as `absent`.
Field optionalNumberField(const FieldSpec& spec, const Values<std::optional<double>>& values,
                          const NumberFormat& format, const QString& absent);
/// Its two parts are named "ID.x" and "ID.y".
Field pointField(const FieldSpec& spec, const Values<Vec2>& values, const NumberFormat& format);
/// `placeholder` is shown while the text is empty.
Field textField(const FieldSpec& spec, const Values<std::string>& values,
                const std::function<QString()>& placeholder = {});
Field flagField(const FieldSpec& spec, const Values<bool>& values, const QString& text);
Field choiceField(const FieldSpec& spec, const Values<std::string>& values, const Options& options);
/// The id of another object.
Field referenceField(const FieldSpec& spec, const Values<std::string>& values, Referable referable, bool mayBeEmpty);
Field colorField(const FieldSpec& spec, const Values<std::string>& values);
/// A path as the level stores it. `filter` is for the file dialog.
Field fileField(const FieldSpec& spec, const Values<std::string>& values, const QString& filter = {});
/// A set of collision bits, by their names.
Field bitsField(const FieldSpec& spec, const Values<std::uint16_t>& values);
Field readoutField(const FieldSpec& spec, const std::function<QString()>& text);

Values<LevelSettings> settingsOf(const Document& document);

template <class Whole>
Values<double> asNumbers(const Values<Whole>& values)
{
    return values.template derived<double>(
        [](const Whole& whole) { return static_cast<double>(whole); },
        [](Whole& whole, const double& number) { whole = static_cast<Whole>(number); });
}

} // namespace kerf
