#include "canvas/area_item.h"
#include "canvas/long_strokes.h"
#include "canvas/marks.h"
#include "class_fields.h"
#include "classes.h"
#include "shell.h"
#include "tools/editing.h"

#include <kerf/level/areas.h>
#include <kerf/level/edit/extent.h>

#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>

namespace kerf {
namespace {

/// Draws an area, as a box or point by point, or a path.
class AreaTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(kerf::AreaTool)

public:
    enum class Kind { Area, Path };

    AreaTool(Context& context, Kind kind) : Tool(context), m_isPath(kind == Kind::Path)
    {
        setCursor(Qt::CrossCursor);
        setHint(m_isPath
                    ? tr("Click points in the order of travel. Enter ends the path, and the first point closes it.")
                    : tr("Drag a box, or click points and then the first one. Backspace drops the last."));
        connect(&context.document, &Document::settled, this, &AreaTool::listChoices);
        connect(&context.document, &Document::linksChanged, this, &AreaTool::listChoices);
    }

    void activated() override { listChoices(); }

    void cancel() override
    {
        m_points.clear();
        m_pressedAt.reset();
        m_isBox = m_closes = false;
    }

    QWidget* createOptions() override
    {
        m_classes = new QComboBox;
        m_classes->setObjectName(m_isPath ? "path.class" : "area.class");
        m_classes->setFocusPolicy(Qt::TabFocus);
        m_classes->setMinimumContentsLength(14);
        m_classes->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        auto* label = new QLabel(tr("Class"));
        label->setBuddy(m_classes);
        listChoices();
        return typedOptionsRow(context(), {label, m_classes});
    }

    void pointerPressed(const PointerEvent& event) override
    {
        if (event.button == Qt::RightButton)
            finish(!m_isPath);
        if (event.button != Qt::LeftButton)
            return;
        pointerMoved(event);
        if (m_points.empty() && !m_isPath)
            m_pressedAt = event.screen;
        if (m_closes)
            finish(true);
        else if (m_points.empty() || distance(m_points.back(), m_next) > event.reach / 2)
            m_points.push_back(m_next);
    }

    void pointerMoved(const PointerEvent& event) override
    {
        m_isBox = m_isBox || (m_pressedAt && QLineF(*m_pressedAt, event.screen).length() >= dragThreshold);
        const auto from = m_points.empty() || m_isBox ? std::nullopt : std::optional(m_points.back());
        m_closes = m_points.size() >= 3 && distance(event.world, m_points.front()) <= event.reach;
        m_next = m_closes ? m_points.front() : snappedPoint(context(), {event.world, event.modifiers, from});
        if (!m_points.empty())
            updateOverlay();
    }

    void pointerReleased(const PointerEvent& event) override
    {
        if (event.button != Qt::LeftButton)
            return;
        m_pressedAt.reset();
        if (!m_isBox)
            return;
        m_points = draft();
        finish(true);
        cancel();
    }

    void pointerDoubleClicked(const PointerEvent& event) override
    {
        if (event.button == Qt::LeftButton)
            finish(!m_isPath);
    }

    bool claimsKey(const QKeyEvent& event) const override
    {
        return !m_points.empty() &&
               (event.key() == Qt::Key_Backspace || event.key() == Qt::Key_Delete || event.matches(QKeySequence::Undo));
    }

    bool keyPressed(const QKeyEvent& event) override
    {
        if (m_points.empty())
            return false;
        if (event.key() == Qt::Key_Escape || (claimsKey(event) && m_points.size() == 1)) {
            cancel();
        } else if (claimsKey(event)) {
            m_points.pop_back();
            m_closes = false;
        } else if (isEnterKey(event)) {
            finish(!m_isPath);
        } else {
            return false;
        }
        return true;
    }

    void paintOverlay(QPainter& painter, const View& view) override
    {
        if (m_points.empty())
            return;
        const Colors& colors = context().theme.colors();
        const std::string own = findClass(context().document.level(), chosenClass()).value_or(ListedClass()).color;
        const QColor color = areaColor(storedColor(own), colors);
        const QPolygonF line = view.toScreen(draft());
        const LongStrokes guard(painter, line.boundingRect());
        painter.setPen(QPen(color, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(withAlpha(color, 0.15));
        if (m_isPath)
            painter.drawPolyline(line);
        else
            painter.drawPolygon(line);
        for (size_t i = 1; i < m_points.size(); ++i)
            drawSquareHandle(painter, view.toScreen(m_points[i]), colors, false);
        drawHandle(painter, view.toScreen(m_points.front()), colors, m_closes);
    }

private:
    std::string chosenClass() const { return m_classes->currentData().toString().toStdString(); }

    void listChoices()
    {
        if (!m_classes || !isActive())
            return;
        const QVariant chosen = m_classes->currentData();
        m_classes->clear();
        m_classes->addItem(Field::tr("None"), QString(""));
        for (const ListedClass& listed : listClasses(context().document.level())) {
            const QString name = QString::fromStdString(listed.name);
            m_classes->addItem(iconOf(context(), listed), name, name);
        }
        m_classes->setCurrentIndex(std::max(m_classes->findData(chosen), 0));
    }

    std::vector<Vec2> draft() const
    {
        if (m_isBox)
            return cornersOf(bounds(Segment{m_points.front(), m_next}));
        std::vector<Vec2> points = m_points;
        points.push_back(m_next);
        return points;
    }

    // What is refused stays on the canvas, to be mended.
    void finish(bool isClosed)
    {
        if (m_points.size() < (isClosed ? 3U : 2U))
            return;
        Document& document = context().document;
        const std::string className = chosenClass();
        Id made;
        const bool isDone = document.edit(m_isPath ? tr("Draw Path") : tr("Draw Area"), [&](Level& level) {
            const std::string plain = m_isPath ? "path" : "area";
            Object object =
                newObject(level, className.empty() ? plain : className, document.currentLayer(), document.ids());
            object.className = className;
            made = m_isPath ? addPath(level, std::move(object), {m_points, isClosed}, document.ids())
                            : addArea(level, std::move(object), Polygon{m_points}, document.ids());
        });
        if (isDone) {
            cancel();
            document.select({made});
        }
    }

    bool m_isPath;
    QComboBox* m_classes = nullptr;
    std::vector<Vec2> m_points;
    Vec2 m_next;
    std::optional<QPointF> m_pressedAt; ///< While the press that began an area lasts.
    bool m_isBox = false;
    bool m_closes = false;
};

} // namespace

void addAreaTools(Context& context)
{
    context.tools.add({.id = "area",
                       .text = AreaTool::tr("Area"),
                       .group = 45,
                       .icon = "area",
                       .keys = {{"A"}},
                       .tip = AreaTool::tr("Draw a trigger: it tells the game what enters it, and stops nothing.")},
                      std::make_unique<AreaTool>(context, AreaTool::Kind::Area));
    context.tools.add({.id = "path",
                       .text = AreaTool::tr("Path"),
                       .group = 45,
                       .icon = "path",
                       .keys = {{"Shift+A"}},
                       .tip = AreaTool::tr("Draw a route for the game to follow. Nothing collides with it.")},
                      std::make_unique<AreaTool>(context, AreaTool::Kind::Path));
}

} // namespace kerf
