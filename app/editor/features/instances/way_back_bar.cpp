#include "way_back_bar.h"

#include "controls/controls.h"
#include "shell.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace kerf {

WayBackBar::WayBackBar(Context& context, const QStringList& trail, size_t copies, QAction* goBack)
    : QToolBar(tr("Editing in place")), m_context(context), m_back(new QPushButton),
      m_discard(new QPushButton(tr("Discard…")))
{
    setObjectName("wayBack");
    setMovable(false);
    m_back->setObjectName("wayBack.back");
    m_back->setToolTip(goBack->toolTip());
    // Wide enough for either text, so that the names beside it stay put.
    m_back->setMinimumWidth(fontMetrics().horizontalAdvance(tr("‹  Save and Go Back")) + 24);
    m_discard->setObjectName("wayBack.discard");
    for (QPushButton* button : {m_back, m_discard})
        button->setFocusPolicy(Qt::TabFocus);
    // Queued, since closing the window ends the life of this bar.
    connect(m_back, &QPushButton::clicked, goBack, &QAction::trigger, Qt::QueuedConnection);
    connect(m_discard, &QPushButton::clicked, &context.window, &QWidget::close, Qt::QueuedConnection);

    QLabel* outer = plainLabel("wayBack.trail");
    outer->setText(trail.join("  ›  ") + "  ›");
    QLabel* name = plainLabel("wayBack.source");
    name->setText(context.document.displayName());
    name->setFont(boldFont(name->font()));
    QLabel* note = plainLabel("wayBack.note");
    note->setText(copies > 1 ? tr("You are editing the source. All %1 copies follow.").arg(copies)
                             : tr("You are editing the source. Every copy follows."));

    auto* row = new QWidget;
    // Long names must not widen the window.
    row->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(6, 2, 8, 2);
    layout->addWidget(m_back);
    layout->addSpacing(8);
    layout->addWidget(outer);
    layout->addWidget(name);
    layout->addSpacing(16);
    layout->addWidget(note, 1);
    layout->addWidget(m_discard);
    addWidget(row);

    connect(&context.document, &Document::fileStateChanged, this, &WayBackBar::present);
    connect(&context.theme, &Theme::changed, this, &WayBackBar::present);
    present();
    context.window.addToolBarBreak();
    context.window.addToolBar(this);
    show();
}

void WayBackBar::present()
{
    const bool isModified = m_context.document.isModified();
    m_back->setText(isModified ? tr("‹  Save and Go Back") : tr("‹  Go Back"));
    m_discard->setVisible(isModified);
    const Colors& colors = m_context.theme.colors();
    setStyleSheet(QString("#wayBack { background: %1; border: none; border-bottom: 2px solid %2 }")
                      .arg(mixed(colors.plate, colors.accent, 0.18).name(), colors.accent.name()));
}

} // namespace kerf
