#include "rope_bar.h"

#include "canvas/marks.h"
#include "controls/bar_fitting.h"
#include "controls/controls.h"
#include "controls/number_field.h"
#include "images/material_choice.h"
#include "rope_editing.h"
#include "shell.h"
#include "tools/editing.h"

#include <QCheckBox>
#include <QLabel>
#include <QStackedWidget>
#include <QToolBar>

namespace kerf {

RopeBar::RopeBar(Context& context) : QObject(&context.owner), m_context(context)
{
    m_pages = context.window.findChild<QToolBar*>("toolOptions")->findChild<QStackedWidget*>();
}

void RopeBar::follow(const Tool& ropeTool)
{
    m_ropeTool = &ropeTool;
    connect(&m_context.document, &Document::selectionChanged, this, &RopeBar::present);
    connect(&m_context.document, &Document::settled, this, &RopeBar::present);
    connect(&m_context.tools, &Tools::activeChanged, this, &RopeBar::present);
}

void RopeBar::createFields()
{
    m_kind = new QComboBox;
    m_kind->setObjectName("rope.kind");
    m_kind->setAccessibleName(tr("Kind"));
    m_kind->setFocusPolicy(Qt::TabFocus);
    m_kind->addItems({tr("Rope"), tr("Chain"), tr("Bridge")});
    m_links = NumberField::forCount("rope.links", tr("Links"), linksOfRope, m_next.links);
    m_links->setKeyboardTracking(false);
    m_links->setToolTip(tr("The more links, the more Box2D lets it stretch."));
    m_sag = new NumberField("rope.sag", tr("Sag"), sagOfRope, " m");
    m_sag->setSingleStep(0.1);
    m_thickness = new NumberField("rope.thickness", tr("Thickness"), thicknessOfRope, " m");
    m_thickness->setSingleStep(0.05);
    m_material = new QComboBox;
    m_material->setObjectName("rope.material");
    m_material->setAccessibleName(tr("Material"));
    m_material->setFocusPolicy(Qt::TabFocus);
    m_material->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_material->setMinimumContentsLength(7);
    m_breakForce = new EntryBox("rope.breakForce", tr("Breaking force"));
    m_breakForce->setAffixes({}, " N");
    m_breakForce->setFixedWidth(m_sag->sizeHint().width());
    m_breakForce->setToolTip(tr("The pull that parts it, its own weight included. Leave it empty for no limit."));
    m_loose = new QCheckBox(tr("Loose end"));
    m_loose->setObjectName("rope.loose");
    m_loose->setFocusPolicy(Qt::TabFocus);
    m_loose->setToolTip(tr("Let an end hang free, and do not pin one that is drawn into open space."));
    m_page = scrollingRow(
        typedOptionsRow(m_context, {m_kind, nullptr, new QLabel(tr("Links")), m_links, new QLabel(tr("Sag")), m_sag,
                                    new QLabel(tr("Thickness")), m_thickness, nullptr, new QLabel(tr("Material")),
                                    m_material, new QLabel(tr("Breaks at")), m_breakForce, nullptr, m_loose}));
    m_pages->addWidget(m_page);
    connectFields();
}

void RopeBar::connectFields()
{
    connect(m_kind, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_next.kind = RopeKind(index);
        change("kind", [this](Level& level, Rope& rope) {
            rope.kind = m_next.kind;
            rope.thickness = standardThickness(rope.kind);
            moveEndsToBorders(level, rope);
            rope.links = standardLinks(level, rope);
        });
    });
    connect(m_links, &NumberField::valueChanged, this, [this](double links) {
        change("links", [links](Level& level, Rope& rope) {
            rope.links = static_cast<int>(links);
            rope.links = static_cast<int>(hingesOf(level, rope).size()) - 1;
        });
    });
    connect(m_sag, &NumberField::valueChanged, this, [this](double sag) {
        change("sag", [sag](Level& level, Rope& rope) { rope.sag = std::min(sag, mostSag(level, rope)); });
    });
    connect(m_thickness, &NumberField::valueChanged, this, [this](double thickness) {
        change("thickness", [thickness](Level&, Rope& rope) { rope.thickness = thickness; });
    });
    connect(m_material, &QComboBox::currentIndexChanged, this, [this] {
        m_next.material = m_material->currentData().toString().toStdString();
        change("material", [this](Level& level, Rope& rope) {
            provideMaterial(m_context, level, m_next.material);
            rope.material = m_next.material;
        });
    });
    m_breakForce->entered = [this](const QString& text) { enterBreakForce(text); };
    connect(m_loose, &QCheckBox::toggled, this, &RopeBar::setLoose);
}

void RopeBar::change(const QString& field, const std::function<void(Level&, Rope&)>& edit)
{
    Document& document = m_context.document;
    const Id group = selectedRope(m_context);
    const auto rebuild = [&](Level& level) {
        Rope rope = *findRope(level, group);
        edit(level, rope);
        changeRope(level, group, rope);
    };
    if (!group.isEmpty()) {
        document.edit(tr("Change Rope"), rebuild, field == "sag" || field == "thickness" ? "rope " + field : QString());
        document.select(partsOfRope(document.level(), group));
    }
    present();
}

void RopeBar::enterBreakForce(const QString& text)
{
    bool isNumber = false;
    const double force = QString(text).remove('N').replace(',', '.').toDouble(&isNumber);
    if (!text.trimmed().isEmpty() && !(isNumber && limits::effort.contains(force))) {
        m_context.notices.warn(tr("The breaking force must be a number of newtons, or empty for no limit."));
        m_breakForce->revert();
        return;
    }
    m_next.breakForce = isNumber ? std::optional(force) : std::nullopt;
    change("force", [this](Level&, Rope& rope) { rope.breakForce = m_next.breakForce; });
}

void RopeBar::setLoose(bool isLoose)
{
    Document& document = m_context.document;
    const Id group = selectedRope(m_context);
    m_isNextLoose = isLoose;
    change("loose", [&](Level& level, Rope& rope) {
        const Segment ends = endsOf(level, rope);
        const auto fasten = [&](Id& body, Vec2& anchor, Vec2 at, const Id& other) {
            const Id holder = isLoose ? Id() : holderAt(m_context, at, rope.thickness, group, other);
            fastenEnd(level, body, anchor, {holder, at}, isLoose, document.currentLayer(), document.ids());
        };
        if (!isLoose && rope.bodyA.isEmpty())
            fasten(rope.bodyA, rope.anchorA, ends.from, rope.bodyB);
        if (isLoose || rope.bodyB.isEmpty())
            fasten(rope.bodyB, rope.anchorB, ends.to, rope.bodyA);
    });
}

void RopeBar::present()
{
    const Tool* active = m_context.tools.active();
    const bool mayShow = active == m_ropeTool || active == m_context.tools.fallback();
    const Level& level = m_context.document.level();
    const Id group = mayShow ? selectedRope(m_context) : Id();
    const Rope* selected = findRope(level, group);
    if (!selected && active != m_ropeTool) {
        if (m_page && m_pages->currentWidget() == m_page) {
            dropTyping(*m_page);
            m_pages->setCurrentWidget(m_coveredPage);
        }
        return;
    }
    if (!m_page)
        createFields();
    if (m_pages->currentWidget() != m_page) {
        m_coveredPage = m_pages->currentWidget();
        dropTyping(*m_coveredPage);
        m_pages->setCurrentWidget(m_page);
    }
    const Rope& rope = selected ? *selected : m_next;
    const QSignalBlocker quietKind(m_kind);
    const QSignalBlocker quietLoose(m_loose);
    m_kind->setCurrentIndex(static_cast<int>(rope.kind));
    m_links->showValue(rope.links);
    m_sag->showValue(rope.sag);
    m_thickness->showValue(selected ? rope.thickness : standardThickness(rope.kind));
    for (QWidget* field : {m_links, m_sag, m_thickness}) {
        if (!selected)
            dropTyping(*field);
        field->setEnabled(selected != nullptr);
    }
    presentMaterial(rope.material);
    m_breakForce->present(rope.breakForce ? shortNumber(*rope.breakForce) : QString(), tr("never"));
    m_loose->setChecked(selected ? rope.bodyA.isEmpty() || rope.bodyB.isEmpty() : m_isNextLoose);
}

void RopeBar::presentMaterial(const std::string& name)
{
    const QSignalBlocker quiet(m_material);
    m_material->clear();
    m_material->addItem(tr("None"), QString());
    for (const MaterialChoice& choice : materialChoices(m_context))
        m_material->addItem(choice.icon, choice.text, QString::fromStdString(choice.name));
    const auto indexOf = [this](const std::string& some) { return m_material->findData(QString::fromStdString(some)); };
    m_material->setCurrentIndex(std::max(indexOf(name), 0));
    // It may be of a level that has since been closed.
    if (indexOf(m_next.material) < 0)
        m_next.material.clear();
}

} // namespace kerf
