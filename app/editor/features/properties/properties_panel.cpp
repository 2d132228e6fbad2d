#include "canvas/long_strokes.h"
#include "canvas/overlay.h"
#include "controls/controls.h"
#include "properties.h"
#include "sections.h"
#include "shell.h"

#include <kerf/level/body_geometry.h>

#include <QLabel>
#include <QPainter>
#include <QScrollArea>
#include <QTimer>
#include <QVBoxLayout>

namespace kerf {
namespace {

// Past this many objects, and during a drag, the fields follow a moment later.
constexpr size_t objectsShownAtOnce = 100;
constexpr int refreshMilliseconds = 80;

QString shapeText(const Shape& shape, size_t index)
{
    const QString kind = shape.circle()  ? Sections::tr("Circle %1")
                         : shape.chain() ? Sections::tr("Chain %1")
                                         : Sections::tr("Polygon %1");
    const QString text = kind.arg(index + 1);
    return shape.className.empty() ? text : text + " · " + QString::fromStdString(shape.className);
}

class PropertiesPanel : public QWidget, private Overlay {
public:
    PropertiesPanel(Context& context, QAction* textureTool)
        : m_context(context), m_subject(context.document), m_sections(context, m_subject, textureTool),
          m_heading(plainLabel("properties.heading")),
          m_shapes(new ChoiceBox("shape.choice", Sections::tr("Shapes to edit")))
    {
        m_heading->setMinimumHeight(m_shapes->sizeHint().height());
        m_shapes->setToolTip(Sections::tr("Material, Collision and Shape properties apply to these shapes."));
        QWidget* top = sideBySide({m_heading, m_shapes});
        top->layout()->setContentsMargins(8, 2, 8, 3);
        QList<QWidget*> forms;
        for (const Sections::Entry& entry : m_sections.entries())
            forms << entry.form;
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(0);
        column->addWidget(top);
        column->addWidget(scrollingColumn(forms), 1);

        m_delay.setSingleShot(true);
        m_delay.setInterval(refreshMilliseconds);
        connect(&m_delay, &QTimer::timeout, this, &PropertiesPanel::refresh);
        Document& document = context.document;
        connect(&document, &Document::changed, this, &PropertiesPanel::follow);
        connect(&document, &Document::settled, this, &PropertiesPanel::follow);
        connect(&document, &Document::linksChanged, this, &PropertiesPanel::follow);
        connect(&document, &Document::selectionChanged, this, [this] {
            // What was typed for one object must not land on the next.
            dropTyping(*this);
            follow();
        });
        connect(m_shapes, &QComboBox::activated, this, [this](int index) {
            m_subject.chooseShape({m_shapes->itemData(index).toString().toStdString()});
            refresh();
            m_context.canvas.updateOverlays();
        });
        context.canvas.addOverlay(this);
        refresh();
    }

    ~PropertiesPanel() override { m_context.canvas.removeOverlay(this); }

    QSize sizeHint() const override { return {320, 440}; }

private:
    void follow()
    {
        m_subject.update();
        if (!m_context.document.isInGesture() && m_context.document.selection().size() <= objectsShownAtOnce)
            refresh();
        else if (!m_delay.isActive())
            m_delay.start();
    }

    void refresh()
    {
        m_delay.stop();
        m_heading->setText(heading());
        listShapes();
        for (const auto& [form, applies] : m_sections.entries()) {
            const bool isShown = applies();
            if (isShown)
                form->refresh();
            else
                dropTyping(*form);
            form->setVisible(isShown);
        }
    }

    QString heading() const
    {
        const size_t count = m_context.document.selection().size();
        if (count == 1)
            return Sections::tr("Shapes to edit");
        const QString text = count == m_subject.selected<Body>().size()    ? Sections::tr("%1 bodies")
                             : count == m_subject.selected<Joint>().size() ? Sections::tr("%1 joints")
                                                                           : Sections::tr("%1 objects");
        const Group* group = m_subject.wholeGroup();
        if (!group)
            return text.arg(count);
        const QString name = QString::fromStdString(group->name).simplified();
        return Sections::tr("Group “%1”: %2")
            .arg(fontMetrics().elidedText(name, Qt::ElideRight, width() / 3), text.arg(count));
    }

    void listShapes()
    {
        const auto& bodies = m_subject.selected<Body>();
        const bool hasChoice = bodies.size() == 1 && bodies.front()->shapes.size() > 1;
        m_shapes->setVisible(hasChoice);
        m_heading->parentWidget()->setVisible(hasChoice || m_context.document.selection().size() > 1);
        m_shapes->clear();
        if (!hasChoice)
            return;
        const std::vector<Shape>& shapes = bodies.front()->shapes;
        m_shapes->addItem(Sections::tr("All %1 shapes").arg(shapes.size()), QString(""));
        for (size_t i = 0; i < shapes.size(); ++i)
            m_shapes->addItem(shapeText(shapes[i], i), QString::fromStdString(shapes[i].id.text));
        m_shapes->setCurrentIndex(m_shapes->findData(QString::fromStdString(m_subject.chosenShape().text)));
    }

    void paintOverlay(QPainter& painter, const View& view) override
    {
        if (m_subject.chosenShape().isEmpty())
            return;
        const Body& body = *m_subject.selected<Body>().front();
        const Shape& shape = *findShape(body, m_subject.chosenShape());
        const QColor accent = m_context.theme.colors().accent;
        const LongStrokes guard(painter, length(localBounds(body).size()) * view.scale);
        painter.setPen(QPen(accent, 3));
        painter.setBrush(withAlpha(accent, 0.3));
        if (const std::optional<Polygon> outline = outlineOf(shape))
            painter.drawPath(view.transform(body.pose).map(toPath(*outline)));
        else
            painter.drawPolyline(view.toScreen(toWorld(shape.chain()->points, body.pose)));
    }

    Context& m_context;
    SelectedObjects m_subject;
    Sections m_sections;
    QLabel* m_heading;
    ChoiceBox* m_shapes;
    QTimer m_delay;
};

} // namespace

void addPropertiesPanel(Context& context, QAction* textureTool)
{
    context.docks.add(
        {.id = "properties", .title = Sections::tr("Properties"), .place = DockPlace::RightBottom, .isFirstTab = true},
        new PropertiesPanel(context, textureTool));
}

} // namespace kerf
