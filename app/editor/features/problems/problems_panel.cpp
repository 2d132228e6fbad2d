#include "canvas/overlay.h"
#include "controls/controls.h"
#include "problems.h"
#include "shell.h"
#include "theme/icons.h"

#include <QDockWidget>
#include <QLabel>
#include <QListView>
#include <QPainter>
#include <QPushButton>
#include <QStatusBar>
#include <QVBoxLayout>

namespace kerf {
namespace {

class ProblemsPanel : public QWidget, private Overlay {
public:
    explicit ProblemsPanel(Context& context)
        : m_context(context), m_problems(Problems::of(context)), m_list(new QListView),
          m_none(wrappingLabel("problems.none", QPalette::PlaceholderText)), m_fix(new QPushButton)
    {
        m_list->setObjectName("problems.list");
        m_list->setAccessibleName(Problems::tr("Problems"));
        m_list->setModel(&m_problems);
        m_list->setWordWrap(true);
        m_list->setSpacing(1);
        m_list->setIconSize({16, 16});
        m_list->setResizeMode(QListView::Adjust);
        m_list->setLayoutMode(QListView::Batched);
        m_list->setFrameShape(QFrame::NoFrame);
        m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_none->setAlignment(Qt::AlignCenter);
        m_fix->setObjectName("problems.fix");
        m_fix->setAccessibleName(Problems::tr("Fix the problem"));
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(3);
        column->addWidget(m_list);
        column->addWidget(m_none);
        column->addWidget(m_fix, 0, Qt::AlignRight);

        connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ProblemsPanel::jump);
        connect(m_list, &QListView::clicked, this, &ProblemsPanel::jump);
        connect(m_list, &QListView::activated, this, &ProblemsPanel::jump);
        connect(m_fix, &QPushButton::clicked, this, [this] {
            if (const std::optional<Fix> fix = currentFix())
                fix->run();
        });
        connect(&m_problems, &Problems::modelReset, this, &ProblemsPanel::followList);
        connect(&context.document, &Document::changed, this, &ProblemsPanel::unmark);
        connect(&context.document, &Document::selectionChanged, this, &ProblemsPanel::unmark);
        connect(&context.tools, &Tools::activeChanged, this, &ProblemsPanel::unmark);
        context.canvas.addOverlay(this, 120);
        followList();
    }

    ~ProblemsPanel() override { m_context.canvas.removeOverlay(this); }

    QSize sizeHint() const override { return {400, 120}; }

private:
    const Problem* current() const
    {
        const QModelIndex index = m_list->currentIndex();
        return index.isValid() ? &m_problems.list()[index.row()] : nullptr;
    }

    std::optional<Fix> currentFix() const { return current() ? m_problems.fixFor(*current()) : std::nullopt; }

    void followList()
    {
        m_list->setVisible(!m_problems.list().empty());
        m_none->setVisible(m_problems.list().empty());
        m_none->setText(m_problems.isKnown() ? Problems::tr("No problems. Box2D accepts this level as it is.")
                                             : Problems::tr("Checking…"));
        m_fix->hide();
        unmark();
    }

    void unmark()
    {
        m_marked.reset();
        m_context.canvas.updateOverlays();
    }

    void jump()
    {
        if (!current())
            return;
        Problem problem = *current();
        m_context.document.select(m_context.scene.isEditable(problem.object) || !isShownOnCanvas(problem.object)
                                      ? std::vector{problem.object}
                                      : std::vector<Id>());
        if (const Box box = m_context.scene.boundsOf({problem.object}); !problem.at && !box.isEmpty())
            problem.at = box.center();
        if (problem.at)
            m_context.canvas.reveal(Box{*problem.at, *problem.at}.grown(m_context.canvas.view().toMeters(60)));
        m_marked = problem;
        m_context.canvas.updateOverlays();
        const std::optional<Fix> fix = currentFix();
        m_fix->setVisible(fix.has_value());
        m_fix->setText(fix ? fix->text : QString());
    }

    // A joint that has lost a body has no place, but must be selected to be mended.
    bool isShownOnCanvas(const Id& id) const { return !m_context.scene.boundsOf({id}).isEmpty(); }

    void paintOverlay(QPainter& painter, const View& view) override
    {
        if (!m_marked || !m_marked->at)
            return;
        const Colors& colors = m_context.theme.colors();
        const QColor tone = m_marked->severity == Severity::Error ? colors.error : colors.warning;
        const QPointF spot = view.toScreen(*m_marked->at);
        for (const QPen& pen : {QPen(colors.background, 5), QPen(tone, 2.5)}) {
            painter.setPen(pen);
            painter.drawEllipse(spot, 16, 16);
            for (const QPointF way : {QPointF(1, 0), QPointF(0, 1), QPointF(-1, 0), QPointF(0, -1)})
                painter.drawLine(spot + way * 11, spot + way * 22);
        }
    }

    Context& m_context;
    Problems& m_problems;
    QListView* m_list;
    QLabel* m_none;
    QPushButton* m_fix;
    std::optional<Problem> m_marked;
};

void showCount(QToolButton& button, const Problems& model)
{
    const std::vector<Problem>& problems = model.list();
    if (problems.empty()) {
        button.setText(model.isKnown() ? Problems::tr("No problems") : Problems::tr("Checking…"));
        button.setIcon(model.isKnown() ? themedIcon("problem-none") : QIcon());
        return;
    }
    button.setText(problems.size() == 1 ? Problems::tr("1 problem") : Problems::tr("%1 problems").arg(problems.size()));
    button.setIcon(themedIcon(problems.front().severity == Severity::Error ? "problem-error" : "problem-warning"));
}

} // namespace

void addProblemsPanel(Context& context)
{
    QDockWidget* dock = context.docks.add({.id = "problems",
                                           .title = Problems::tr("Problems"),
                                           .place = DockPlace::Bottom,
                                           .shown = false,
                                           .keys = {{"Ctrl+Shift+M"}}},
                                          new ProblemsPanel(context));
    auto* count = new QToolButton;
    count->setObjectName("problems.count");
    count->setToolTip(Problems::tr("Show or hide the list of problems."));
    count->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    count->setAutoRaise(true);
    count->setFocusPolicy(Qt::TabFocus);
    context.window.statusBar()->addPermanentWidget(count);
    QObject::connect(count, &QToolButton::clicked, dock, [&context, dock] {
        if (dock->visibleRegion().isEmpty())
            context.docks.show("problems");
        else
            dock->hide();
    });
    const Problems& problems = Problems::of(context);
    QObject::connect(&problems, &Problems::modelReset, count, [count, &problems] { showCount(*count, problems); });
    showCount(*count, problems);
}

} // namespace kerf
