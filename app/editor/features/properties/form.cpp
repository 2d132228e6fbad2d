#include "form.h"

#include "controls/controls.h"
#include "shell.h"
#include "theme/icons.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>

namespace kerf {
namespace {

class SectionHeader : public QToolButton {
public:
    QSize sizeHint() const override { return {40, fontMetrics().height() + 10}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.fillRect(0, 0, width(), 1, palette().mid());
        icon().paint(&painter, QRect(5, (height() - 14) / 2 + 1, 14, 14));
        painter.setFont(boldFont(font()));
        painter.setPen(palette().color(hasFocus() ? QPalette::Highlight : QPalette::WindowText));
        painter.drawText(rect().adjusted(22, 1, 0, 0), Qt::AlignVCenter, text());
    }
};

} // namespace

Form::Row& Form::Row::when(Condition condition)
{
    m_isShown = std::move(condition);
    return *this;
}

Form::Row& Form::Row::enabledWhen(Condition condition)
{
    m_isEnabled = std::move(condition);
    return *this;
}

Form::Row& Form::Row::tip(const QString& text)
{
    m_field.widget->setToolTip(text);
    if (m_label)
        m_label->setToolTip(text);
    return *this;
}

Form::Form(Context& context, const QString& id, const QString& title, bool startsOpen)
    : m_context(context), m_header(new SectionHeader), m_body(new QWidget), m_grid(new QGridLayout(m_body))
{
    setObjectName(id);
    m_header->setObjectName(id + ".header");
    m_header->setText(title);
    m_header->setCheckable(true);
    m_header->setFocusPolicy(Qt::TabFocus);
    m_header->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_grid->setContentsMargins(8, 0, 8, 8);
    m_grid->setHorizontalSpacing(6);
    m_grid->setVerticalSpacing(3);
    m_grid->setColumnStretch(1, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_header);
    column->addWidget(m_body);

    const QString key = "sections/" + id;
    m_header->setChecked(context.settings.value(key, startsOpen).toBool());
    setOpen(m_header->isChecked());
    connect(m_header, &QToolButton::toggled, this, [this, key](bool open) {
        m_context.settings.setValue(key, open);
        setOpen(open);
    });
}

int Form::labelWidth(const QWidget& widget)
{
    return widget.fontMetrics().horizontalAdvance("Angular damping") + 4;
}

void Form::setOpen(bool open)
{
    m_header->setIcon(themedIcon(open ? "section-open" : "section-closed"));
    refresh();
    m_body->setVisible(open);
}

void Form::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        m_context.canvas.setFocus();
    else
        QWidget::keyPressEvent(event);
}

FieldSpec Form::spec(const QString& id, const QString& label) const
{
    return {m_context, objectName() + '.' + id, label};
}

Form::Row& Form::add(const QString& label, const Field& field)
{
    const int line = static_cast<int>(m_rows.size());
    Row& row = m_rows.emplace_back();
    row.m_field = field;
    if (label.isEmpty()) {
        m_grid->addWidget(field.widget, line, 0, 1, 2);
        return row;
    }
    QLabel* caption = plainLabel({});
    caption->setText(label);
    caption->setWordWrap(true);
    caption->setFixedWidth(labelWidth(*this));
    row.m_label = caption;
    m_grid->addWidget(caption, line, 0);
    m_grid->addWidget(field.widget, line, 1);
    return row;
}

Form::Row& Form::number(const QString& id, const QString& label, const Values<double>& values,
                        const NumberFormat& format)
{
    return add(label, numberField(spec(id, label), values, format));
}

Form::Row& Form::optionalNumber(const QString& id, const QString& label, const Values<std::optional<double>>& values,
                                const NumberFormat& format, const QString& absent)
{
    return add(label, optionalNumberField(spec(id, label), values, format, absent));
}

Form::Row& Form::point(const QString& id, const QString& label, const Values<Vec2>& values, const NumberFormat& format)
{
    const QString caption = format.unit.isEmpty() ? label : tr("%1 (%2)").arg(label, format.unit);
    return add(caption, pointField(spec(id, label), values, format));
}

void Form::pose(const Values<Pose>& poses)
{
    point("position", tr("Position"), poses[&Pose::position], {limits::coordinate, "m"});
    number("angle", tr("Angle"), poses[&Pose::angle], NumberFormat::degrees());
}

Form::Row& Form::text(const QString& id, const QString& label, const Values<std::string>& values)
{
    return add(label, textField(spec(id, label), values));
}

Form::Row& Form::flag(const QString& id, const QString& label, const Values<bool>& values)
{
    return add(label, flagField(spec(id, label), values, {}));
}

Form::Row& Form::choice(const QString& id, const QString& label, const Values<std::string>& values,
                        const Options& options)
{
    return add(label, choiceField(spec(id, label), values, options));
}

Form::Row& Form::file(const QString& id, const QString& label, const Values<std::string>& values, const QString& filter)
{
    return add(label, fileField(spec(id, label), values, filter));
}

Form::Row& Form::readout(const QString& id, const QString& label, const std::function<QString()>& text)
{
    return add(label, readoutField(spec(id, label), text));
}

Form::Row& Form::button(const QString& id, const QString& text, const std::function<void()>& run)
{
    auto* push = new QPushButton(text);
    push->setObjectName(objectName() + '.' + id);
    connect(push, &QPushButton::clicked, this, run);
    return add({}, {push});
}

void Form::refresh()
{
    if (!m_header->isChecked())
        return;
    for (const Row& row : m_rows) {
        const bool isShown = !row.m_isShown || row.m_isShown();
        if (isShown && row.m_field.refresh)
            row.m_field.refresh();
        const bool isEnabled = !row.m_isEnabled || row.m_isEnabled();
        if (!isShown || !isEnabled)
            dropTyping(*row.m_field.widget);
        for (QWidget* widget : {row.m_label, row.m_field.widget}) {
            if (widget) {
                widget->setVisible(isShown);
                widget->setEnabled(isEnabled);
            }
        }
    }
}

QScrollArea* scrollingColumn(const QList<QWidget*>& widgets)
{
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (QWidget* widget : widgets)
        column->addWidget(widget);
    column->addStretch(1);
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setMinimumWidth(std::min(Form::labelWidth(*area) * 5 / 2, 296));
    area->setWidget(content);
    return area;
}

} // namespace kerf
