#pragma once

#include "fields.h"

#include <QWidget>

#include <deque>

class QGridLayout;
class QScrollArea;
class QToolButton;

namespace kerf {

/// A titled section of a panel that can be folded: a column of labels and one of fields.
/// The control for `id` has the object name "SECTION.id". It remembers whether it is open.
class Form : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(kerf::Form)

public:
    using Condition = std::function<bool()>;

    class Row {
    public:
        /// Shows the row only while this holds.
        Row& when(Condition condition);
        Row& enabledWhen(Condition condition);
        Row& tip(const QString& text);
        QWidget* widget() const { return m_field.widget; }

    private:
        friend class Form;

        QWidget* m_label = nullptr;
        Field m_field;
        Condition m_isShown;
        Condition m_isEnabled;
    };

    Form(Context& context, const QString& id, const QString& title, bool startsOpen = true);

    /// The same in every section, so that their fields line up.
    static int labelWidth(const QWidget& widget);

    Context& context() const { return m_context; }
    FieldSpec spec(const QString& id, const QString& label) const;

    /// With an empty label, the field takes the whole width.
    Row& add(const QString& label, const Field& field);
    Row& number(const QString& id, const QString& label, const Values<double>& values, const NumberFormat& format);
    Row& optionalNumber(const QString& id, const QString& label, const Values<std::optional<double>>& values,
                        const NumberFormat& format, const QString& absent);
    Row& point(const QString& id, const QString& label, const Values<Vec2>& values, const NumberFormat& format);
    /// "position" and "angle".
    void pose(const Values<Pose>& poses);
    Row& text(const QString& id, const QString& label, const Values<std::string>& values);
    Row& flag(const QString& id, const QString& label, const Values<bool>& values);
    Row& choice(const QString& id, const QString& label, const Values<std::string>& values, const Options& options);
    Row& file(const QString& id, const QString& label, const Values<std::string>& values, const QString& filter = {});
    Row& readout(const QString& id, const QString& label, const std::function<QString()>& text);
    Row& button(const QString& id, const QString& text, const std::function<void()>& run);

    /// Shows the values anew. It does nothing while the section is folded.
    void refresh();

protected:
    /// Escape gives the keyboard back to the canvas.
    void keyPressEvent(QKeyEvent* event) override;

private:
    void setOpen(bool open);

    Context& m_context;
    QToolButton* m_header;
    QWidget* m_body;
    QGridLayout* m_grid;
    std::deque<Row> m_rows;
};

/// A panel that stacks the widgets and scrolls only up and down.
QScrollArea* scrollingColumn(const QList<QWidget*>& widgets);

} // namespace kerf
