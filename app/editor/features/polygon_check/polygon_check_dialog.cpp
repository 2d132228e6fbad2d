#include "controls/controls.h"
#include "controls/number_field.h"
#include "diagnosis_report.h"
#include "document/background_job.h"
#include "polygon_check.h"
#include "shell.h"

#include <kerf/base/error.h>
#include <kerf/cutting/diagnosis.h>
#include <kerf/formats/failures.h>
#include <kerf/formats/messages.h>
#include <kerf/formats/pasted_points.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/edit/create.h>

#include <QCheckBox>
#include <QClipboard>
#include <QDialog>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace kerf {
namespace {

constexpr const char* exampleVertices =
    "b2Vec2 v[7];\nv[0].Set(-2.0f, -1.0f);\nv[1].Set(-2.0f, 1.5f);\nv[2].Set(0.0f, 0.5f);\n"
    "v[3].Set(2.0f, 1.5f);\nv[4].Set(2.0f, -1.0f);\nv[5].Set(0.0f, -1.0f);\n"
    "v[6].Set(-1.99f, -1.01f);\n";
constexpr const char* exampleLine = "(0.01, -2), (0.01, 2)";

/// Takes vertices pasted from a game, and says what is wrong with them.
class PolygonCheckDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(kerf::PolygonCheckDialog)

public:
    explicit PolygonCheckDialog(Context& context)
        : QDialog(&context.window), m_context(context), m_vertices(new QPlainTextEdit), m_line(new QLineEdit),
          m_scale(new NumberField("polygon.scale", tr("Pixels per meter"), {0.001, limits::pixelsPerMeter.max})),
          m_yDown(new QCheckBox(tr("&y points down"))), m_status(wrappingLabel("polygon.status")),
          m_repairNote(wrappingLabel("polygon.mending", QPalette::PlaceholderText)),
          m_view(new DiagnosisView(context.theme)), m_report(new DiagnosisReport(context.theme)),
          m_copy(new QPushButton(tr("Copy &Report"))), m_add(new QPushButton(tr("&Add Mended Polygon")))
    {
        setObjectName("polygon.dialog");
        setWindowTitle(tr("Check My Polygon"));
        m_view->setAccessibleName(tr("The vertices in the given order"));
        m_view->setMinimumSize(200, 140);
        auto* layout = new QGridLayout(this);
        layout->addLayout(createInputs(), 0, 0);
        layout->addWidget(m_view, 1, 0);
        layout->addWidget(m_report, 0, 1, 2, 1);
        layout->addLayout(createButtons(), 2, 0, 1, 2);
        layout->setColumnStretch(0, 2);
        layout->setColumnStretch(1, 3);
        layout->setRowStretch(0, 1);
        layout->setRowStretch(1, 1);
        resize(1060, 660);

        connect(m_vertices, &QPlainTextEdit::textChanged, this, &PolygonCheckDialog::check);
        connect(m_line, &QLineEdit::textChanged, this, &PolygonCheckDialog::check);
        connect(m_scale, &NumberField::valueChanged, this, &PolygonCheckDialog::check);
        connect(m_yDown, &QCheckBox::toggled, this, &PolygonCheckDialog::check);
        connect(&context.theme, &Theme::changed, this, &PolygonCheckDialog::check);
        connect(&m_checking, &BackgroundJob::failed, this, [this](const QString& reason) { display({}, reason); });
        connect(m_report, &QListWidget::currentRowChanged, this, &PolygonCheckDialog::redraw);
        display({});
    }

private:
    static std::optional<Segment> readCutLine(const QString& text)
    {
        const std::vector<Vec2> ends =
            atPlace(Message::verbatim(tr("Cut line").toStdString()), [&] { return readPastedPoints(text); });
        if (ends.empty())
            return std::nullopt;
        if (ends.size() != 2 || ends[0] == ends[1])
            throw Error(Message::verbatim(tr("The cut line needs two different points.").toStdString()));
        return Segment{ends[0], ends[1]};
    }

    QLayout* createInputs()
    {
        m_vertices->setObjectName("polygon.vertices");
        m_vertices->setTabChangesFocus(true);
        m_vertices->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        m_vertices->setPlaceholderText(
            tr("Paste them as you have them: b2Vec2(1.0f, 2.0f), v[0].Set(1, 2);, JSON, a Lua list or two columns."));
        m_line->setObjectName("polygon.line");
        m_line->setPlaceholderText(tr("Optional: two points in the same frame"));
        m_scale->showValue(1);
        m_scale->setToolTip(tr("Leave it at 1 if the numbers are in meters."));
        m_yDown->setObjectName("polygon.yDown");

        auto* heading = new QLabel(tr("&Vertices:"));
        heading->setBuddy(m_vertices);
        auto* scaleLabel = new QLabel(tr("&Pixels per meter:"));
        scaleLabel->setBuddy(m_scale);
        auto* units = new QHBoxLayout;
        units->addWidget(m_scale, 1);
        units->addWidget(m_yDown);
        auto* form = new QFormLayout;
        form->addRow(tr("Cut &line:"), m_line);
        form->addRow(scaleLabel, units);
        auto* column = new QVBoxLayout;
        column->addWidget(heading);
        column->addWidget(m_vertices, 1);
        column->addLayout(form);
        column->addWidget(m_status);
        return column;
    }

    QLayout* createButtons()
    {
        auto* example = new QPushButton(tr("&Example"));
        example->setObjectName("polygon.example");
        connect(example, &QPushButton::clicked, this, [this] {
            // As edits, which Undo can take back.
            m_vertices->selectAll();
            m_vertices->insertPlainText(exampleVertices);
            m_line->selectAll();
            m_line->insert(exampleLine);
            m_scale->setValue(1);
            m_yDown->setChecked(false);
        });
        auto* close = new QPushButton(tr("Close"));
        connect(close, &QPushButton::clicked, this, &QDialog::reject);
        m_copy->setObjectName("polygon.copy");
        connect(m_copy, &QPushButton::clicked, this,
                [this] { QGuiApplication::clipboard()->setText(m_report->text()); });
        m_add->setObjectName("polygon.add");
        connect(m_add, &QPushButton::clicked, this, &PolygonCheckDialog::addToLevel);
        m_repairNote->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

        auto* row = new QHBoxLayout;
        for (QPushButton* button : {example, m_copy, m_add, close}) {
            button->setAutoDefault(false);
            row->addWidget(button);
        }
        row->insertWidget(2, m_repairNote, 1);
        return row;
    }

    void check()
    {
        m_add->setEnabled(false);
        m_checking.start(
            [vertices = m_vertices->toPlainText(), line = m_line->text(), scale = m_scale->value(),
             yDown = m_yDown->isChecked()](const Progress&) {
                const Ring points = readPastedPoints(vertices);
                return points.empty() ? Diagnosis() : diagnose({points, readCutLine(line), scale, yDown});
            },
            [this](Diagnosis diagnosis) { display(std::move(diagnosis)); });
    }

    void display(Diagnosis diagnosis, const QString& failure = {})
    {
        m_diagnosis = std::move(diagnosis);
        QPalette tone;
        tone.setColor(QPalette::WindowText,
                      failure.isEmpty() ? m_context.theme.colors().faintInk : m_context.theme.colors().error);
        m_status->setPalette(tone);
        m_status->setText(m_diagnosis.points.empty()
                              ? asSentence(failure)
                              : tr("Vertices read: %1, numbered from 0 and rounded to 32-bit floats.")
                                    .arg(m_diagnosis.points.size()));
        m_repairNote->setText(translated(m_diagnosis.mending));
        m_copy->setEnabled(!m_diagnosis.points.empty());
        m_add->setEnabled(!m_diagnosis.mended.empty());
        m_report->display(m_diagnosis);
        redraw();
    }

    void redraw() { m_view->display(m_diagnosis.points, m_diagnosis.line, m_report->focus()); }

    void addToLevel()
    {
        Document& document = m_context.document;
        Body body;
        for (const Polygon& polygon : m_diagnosis.mended)
            body.shapes.push_back({{}, document.ids().next(), polygon});
        // The pasted coordinates stay as they are, unless they are too far from the origin for Box2D.
        if (!localBounds(body).grown(length(localBounds(body).size())).contains({})) {
            moveOrigin(body, massOf(document.level(), body).center);
            std::ranges::for_each(body.shapes, repairRounding);
        }
        body.pose.position = m_context.canvas.view().center - localBounds(body).center();
        const auto add = [&, layer = document.currentLayer()](Level& level, const Progress&) {
            static_cast<Object&>(body) = newObject(level, "polygon", layer, document.ids());
            level.bodies.put(body);
        };
        if (!document.longEdit(tr("Add Polygon"), add))
            return;
        document.select({body.id});
        m_context.canvas.reveal(worldBounds(body));
        accept();
    }

    Context& m_context;
    QPlainTextEdit* m_vertices;
    QLineEdit* m_line;
    NumberField* m_scale;
    QCheckBox* m_yDown;
    QLabel* m_status;
    QLabel* m_repairNote;
    DiagnosisView* m_view;
    DiagnosisReport* m_report;
    QPushButton* m_copy;
    QPushButton* m_add;
    Diagnosis m_diagnosis;
    BackgroundJob m_checking;
};

} // namespace

QAction* addPolygonCheck(Context& context)
{
    // One dialog, made when first needed, so that it keeps its text.
    auto dialog = std::make_shared<PolygonCheckDialog*>();
    return context.actions.add(
        {.id = "polygon.check",
         .text = PolygonCheckDialog::tr("Check My Polygon…"),
         .menu = Menu::Tools,
         .group = 90,
         .icon = "check-polygon",
         .keys = {{"Shift+I"}},
         .tip = PolygonCheckDialog::tr("Paste vertices from your game, and see what each engine does with them.")},
        [&context, dialog] {
            if (!*dialog) {
                *dialog = new PolygonCheckDialog(context);
                // Before the document goes, which the window's other children outlive.
                QObject::connect(&context.owner, &QObject::destroyed, [dialog] { delete *dialog; });
            }
            (*dialog)->show();
            (*dialog)->raise();
            (*dialog)->activateWindow();
        });
}

} // namespace kerf
