#include "region_tool.h"

#include "canvas/region_painter.h"
#include "controls/number_field.h"
#include "piece_selection.h"
#include "shell.h"
#include "tools/brush_tool.h"

#include <kerf/level/body_geometry.h>
#include <kerf/level/layers.h>
#include <kerf/level/regions.h>

#include <QButtonGroup>
#include <QKeyEvent>
#include <QLabel>
#include <QLayout>
#include <QPainter>
#include <QToolButton>

#include <array>

namespace kerf {
namespace {

class RegionView : public QObject, private Overlay {
public:
    RegionView(Context& context, const PieceSelection& selection)
        : QObject(&context.owner), m_context(context), m_selection(selection)
    {
        context.canvas.addDecoration(this);
    }

    ~RegionView() override { m_context.canvas.removeOverlay(this); }

private:
    void paintOverlay(QPainter& painter, const View& view) override
    {
        const Level& level = m_context.document.level();
        for (const auto& body : level.bodies) {
            const bool isExploded = body == m_selection.body() && m_selection.explosion() > 0;
            if (body->breakable && !body->breakable->regions.empty() && !isExploded && !isHidden(level, *body) &&
                view.visible().overlaps(worldBounds(*body)))
                paintRegions(painter, view, m_context.theme.colors(), *body);
        }
    }

    Context& m_context;
    const PieceSelection& m_selection;
};

class RegionTool : public BrushTool {
    Q_DECLARE_TR_FUNCTIONS(kerf::RegionTool)

public:
    explicit RegionTool(Context& context) : BrushTool(context, "regions"), m_paints(new QButtonGroup(this))
    {
        setHint(tr("Drag over breakable bodies to paint; Shift+drag fills a rectangle. 1 to 4 choose the paint."));
    }

    bool keyPressed(const QKeyEvent& event) override
    {
        if (event.key() < Qt::Key_1 || event.key() > Qt::Key_4)
            return BrushTool::keyPressed(event);
        m_paints->button(event.key() - Qt::Key_1)->click();
        return true;
    }

protected:
    QList<QWidget*> ownOptions() override
    {
        // In the order of RegionKind, and then the eraser.
        const std::array<std::array<QString, 3>, 4> paints{
            {{"weak", tr("Weak"), tr("Bonds here break more easily.")},
             {"strong", tr("Strong"), tr("Bonds here are harder to break.")},
             {"anchor", tr("Anchor"), tr("In a static body, the pieces here hold the rest in place.")},
             {"erase", tr("Erase"), tr("Take paint off.")}}};
        QList<QWidget*> buttons;
        for (const auto& [name, text, tip] : paints) {
            auto* button = new QToolButton;
            button->setObjectName("regions." + name);
            button->setText(text);
            button->setToolTip(QString("%1 (%2)").arg(tip).arg(buttons.size() + 1));
            button->setAutoRaise(true);
            button->setCheckable(true);
            m_paints->addButton(button, static_cast<int>(buttons.size()));
            buttons.append(button);
        }
        QWidget* row = optionsRow(buttons);
        row->layout()->setSpacing(2);
        m_strength =
            new NumberField("regions.strength", tr("What the strength of the bonds is multiplied by"), {0, 1024}, " ×");
        m_strength->setToolTip(m_strength->accessibleName());
        auto* label = new QLabel(tr("Strength"));
        label->setBuddy(m_strength);
        connect(m_paints, &QButtonGroup::idClicked, this, [this] { showPaint(); });
        m_paints->button(0)->click();
        return {row, nullptr, label, m_strength, nullptr};
    }

    QColor brushColor() const override
    {
        const Colors& colors = context().theme.colors();
        return kind() ? tintOf(*kind(), colors) : colors.accent;
    }

    Effect effect() const override
    {
        const auto edit = [paint = kind(), strength = m_strength->value()](Level& level, const std::vector<Id>& objects,
                                                                           const std::vector<Polygon>& area,
                                                                           const Progress& progress) {
            bool reachesAny = false;
            for (size_t i = 0; i < objects.size(); ++i) {
                progress.report(i, objects.size());
                const auto target = level.bodies.find(objects[i]);
                const auto own = target && target->breakable ? areaOn(*target, area) : std::vector<Polygon>();
                if (own.empty())
                    continue;
                reachesAny = true;
                level.bodies.change(objects[i], [&](Body& body) {
                    paint ? paintRegion(*body.breakable, *paint, strength, own) : eraseRegions(*body.breakable, own);
                });
            }
            if (!reachesAny)
                throw Error(Message::tr("There is no breakable body here. Shatter one first."));
        };
        return {kind() ? tr("Paint Region") : tr("Erase Regions"), edit};
    }

private:
    /// Nothing for the eraser.
    std::optional<RegionKind> kind() const
    {
        const int paint = m_paints->checkedId();
        return paint <= static_cast<int>(RegionKind::Anchor) ? std::optional(static_cast<RegionKind>(paint))
                                                             : std::nullopt;
    }

    void showPaint()
    {
        const RegionKind shown = kind().value_or(RegionKind::Anchor);
        m_strength->showValue(standardStrength(shown));
        m_strength->setSingleStep(shown == RegionKind::Weak ? 0.05 : 1);
        m_strength->setEnabled(shown != RegionKind::Anchor);
    }

    QButtonGroup* m_paints;
    NumberField* m_strength = nullptr;
};

} // namespace

void addRegions(Context& context, const PieceSelection& selection)
{
    new RegionView(context, selection);
    context.tools.add({.id = "regions",
                       .text = RegionTool::tr("Regions"),
                       .group = 20,
                       .icon = "regions",
                       .keys = {{"Shift+R"}},
                       .tip = RegionTool::tr("Paint weak spots, strong spots and anchors on breakable bodies.")},
                      std::make_unique<RegionTool>(context));
}

} // namespace kerf
