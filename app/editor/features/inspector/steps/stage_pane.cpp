#include "steps/stage_pane.h"

#include "controls/controls.h"
#include "shell.h"
#include "steps/narration.h"
#include "steps/slot_rows.h"
#include "trace/inspection.h"
#include "trace/subject.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QSlider>

namespace kerf {
namespace {

class SlotStrip : public QWidget {
public:
    SlotStrip(Inspection& inspection, const Theme& theme) : m_inspection(inspection), m_theme(theme)
    {
        setFixedHeight(SlotPicture::height);
        setMouseTracking(true);
        connect(&inspection, &Inspection::highlightChanged, this, qOverload<>(&QWidget::update));
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        if (!m_inspection.subject())
            return;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        picture().paint(painter, m_theme.colors(),
                        m_inspection.hovered() >= 0 ? m_inspection.hovered() : m_inspection.selected());
    }
    void mouseMoveEvent(QMouseEvent* event) override { m_inspection.hover(pointUnder(*event)); }
    void mousePressEvent(QMouseEvent* event) override { m_inspection.select(pointUnder(*event)); }
    void leaveEvent(QEvent*) override { m_inspection.hover(-1); }

private:
    SlotPicture picture() const { return {*m_inspection.subject(), m_inspection.stage(), rect(), font()}; }
    int pointUnder(const QMouseEvent& event) const
    {
        return m_inspection.subject() ? picture().pointAt(event.position()) : -1;
    }

    Inspection& m_inspection;
    const Theme& m_theme;
};

constexpr QSize buttonIconSize(18, 18);

} // namespace

StagePane::StagePane(Context& context, Inspection& inspection, const StageButtons& buttons, const QList<QAction*>& menu)
    : m_context(context), m_inspection(inspection), m_choice(new QComboBox), m_slider(new QSlider(Qt::Horizontal)),
      m_counter(plainLabel("inspector.counter", QPalette::PlaceholderText)), m_title(plainLabel("inspector.title")),
      m_sentence(plainLabel("inspector.sentence")), m_slots(new SlotStrip(inspection, context.theme))
{
    m_title->setFont(boldFont(font()));
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_sentence->setWordWrap(true);
    m_sentence->setAlignment(Qt::AlignTop);
    m_sentence->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_sentence->setMinimumHeight(2 * fontMetrics().height());
    m_slots->setObjectName("inspector.slots");
    m_slots->setAccessibleName(tr("Slots"));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 2, 8, 2);
    layout->setSpacing(3);
    layout->addLayout(createHeader(buttons.header, menu));
    layout->addLayout(createTransport(buttons.stepping));
    auto* heading = new QHBoxLayout;
    heading->addWidget(m_title, 1);
    heading->addWidget(m_counter);
    layout->addLayout(heading);
    layout->addWidget(m_sentence, 1);
    layout->addWidget(m_slots);
    connect(&inspection, &Inspection::stageChanged, this, &StagePane::showStage);
}

QLayout* StagePane::createHeader(const QList<QAction*>& buttons, const QList<QAction*>& menu)
{
    m_choice->setObjectName("inspector.choice");
    m_choice->setAccessibleName(tr("Shape to inspect"));
    m_choice->setToolTip(tr("Shape to inspect"));
    m_choice->setPlaceholderText(tr("No shape"));
    m_choice->setFocusPolicy(Qt::TabFocus);
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(m_choice, &QComboBox::activated, this, [this](int choice) {
        m_inspection.choose(choice);
        if (const auto subject = m_inspection.subject())
            m_context.canvas.reveal(subject->worldBounds());
    });

    QToolButton* share = iconButton("inspector.share", "export", tr("Copy or save"));
    share->setIconSize(buttonIconSize);
    share->setPopupMode(QToolButton::InstantPopup);
    share->setMenu(new QMenu(share));
    share->menu()->addActions(menu);

    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    row->addWidget(m_choice, 1);
    for (QAction* action : buttons)
        row->addWidget(iconButton(action, buttonIconSize));
    row->addWidget(share);
    return row;
}

QLayout* StagePane::createTransport(const QList<QAction*>& buttons)
{
    m_slider->setObjectName("inspector.slider");
    m_slider->setAccessibleName(tr("Step"));
    m_slider->setFocusPolicy(Qt::TabFocus);
    connect(m_slider, &QSlider::valueChanged, &m_inspection, &Inspection::goTo);
    m_counter->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    for (QAction* action : buttons)
        row->addWidget(iconButton(action, buttonIconSize));
    row->addSpacing(6);
    row->addWidget(m_slider, 1);
    return row;
}

void StagePane::refresh()
{
    if (const QStringList names = m_inspection.choices(); names != m_names) {
        m_names = names;
        m_choice->clear();
        m_choice->addItems(names);
    }
    m_choice->setCurrentIndex(m_inspection.choice());
    m_choice->setEnabled(!m_names.isEmpty());
    showStage();
}

void StagePane::showStage()
{
    const Subject* subject = m_inspection.subject().get();
    const int count = m_inspection.stageCount();
    const QSignalBlocker quiet(m_slider);
    m_slider->setRange(0, std::max(count - 1, 0));
    m_slider->setValue(m_inspection.stageIndex());
    m_slider->setEnabled(count > 1);
    m_counter->setText(subject ? QString("%1/%2").arg(m_inspection.stageIndex() + 1).arg(count) : QString());

    const Narration narration =
        subject
            ? narrate(*subject, m_inspection.stage())
            : Narration{
                  tr("See why a cut comes out as it does"),
                  tr("Draw a line across a body with the knife, or select a body. Then step through the method here.")};
    m_title->setText(narration.title);
    m_sentence->setText(narration.sentence);
    QStringList rows;
    for (const SlotRow& row : subject ? slotRowsOf(*subject, m_inspection.stage()) : std::vector<SlotRow>())
        rows.append(row.caption + ": " + textOf(row, *subject));
    m_slots->setAccessibleDescription(rows.join('\n'));
    m_slots->update();
}

} // namespace kerf
