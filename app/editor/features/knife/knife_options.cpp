#include "knife_options.h"

#include "controls/number_field.h"
#include "tools/tool.h"
#include "window/actions.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>

namespace kerf {

KnifeOptions::KnifeOptions(const QList<QAction*>& switches)
    : m_cut(new QPushButton(tr("Cut", "with the knife"))), m_cancel(new QPushButton(tr("Cancel")))
{
    const std::array<std::pair<const char*, QString>, 4> names{{{"knife.fromX", tr("Start x, in meters")},
                                                                {"knife.fromY", tr("Start y, in meters")},
                                                                {"knife.toX", tr("End x, in meters")},
                                                                {"knife.toY", tr("End y, in meters")}}};
    for (size_t i = 0; i < m_fields.size(); ++i) {
        m_fields[i] = new NumberField(names[i].first, names[i].second, limits::coordinate);
        // The other coordinates keep all their digits.
        connect(m_fields[i], &NumberField::valueChanged, this, [this, i](double value) {
            *coordinates()[i] = value;
            emit endsTyped(Segment(m_ends));
        });
    }
    m_cut->setObjectName("knife.cut");
    m_cut->setToolTip(tr("Make the cut (Enter)"));
    m_cancel->setToolTip(tr("Drop the line (Esc)"));
    for (QPushButton* button : {m_cut, m_cancel})
        button->setFocusPolicy(Qt::TabFocus);
    connect(m_cut, &QPushButton::clicked, this, &KnifeOptions::cutRequested);
    connect(m_cancel, &QPushButton::clicked, this, &KnifeOptions::cancelRequested);

    QList<QWidget*> controls{new QLabel(tr("From")),
                             m_fields[0],
                             m_fields[1],
                             new QLabel(tr("to")),
                             m_fields[2],
                             m_fields[3],
                             nullptr,
                             m_cut,
                             m_cancel,
                             nullptr};
    for (QAction* action : switches)
        controls.append(checkBoxFor(action));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(optionsRow(controls));
}

std::array<double*, 4> KnifeOptions::coordinates()
{
    return {&m_ends.from.x, &m_ends.from.y, &m_ends.to.x, &m_ends.to.y};
}

void KnifeOptions::showLine(const Segment& ends, bool hasLine, bool cutsSomething)
{
    m_ends = ends;
    for (size_t i = 0; i < m_fields.size(); ++i)
        m_fields[i]->showValue(*coordinates()[i]);
    m_cut->setEnabled(cutsSomething);
    m_cancel->setEnabled(hasLine);
}

void KnifeOptions::keyPressEvent(QKeyEvent* event)
{
    if (isEnterKey(*event)) {
        emit typingEnded();
    } else if (event->key() == Qt::Key_Escape) {
        emit typingEnded();
        emit cancelRequested();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace kerf
