#include "diagnosis_report.h"

#include "controls/controls.h"
#include "theme/theme.h"

#include <kerf/formats/messages.h>

#include <QPainter>
#include <QStyledItemDelegate>
#include <QTextLayout>
#include <QtMath>

namespace kerf {
namespace {

const QString afterName = " — ";

/// Wraps each line, with the name that it starts with in bold.
class LineDelegate : public QStyledItemDelegate {
public:
    explicit LineDelegate(QListWidget& list) : QStyledItemDelegate(&list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        if (!index.data(Qt::DecorationRole).isValid())
            return QStyledItemDelegate::sizeHint(option, index);
        QTextLayout layout;
        layOut(layout, index);
        return {indent, qCeil(layout.boundingRect().height()) + 4};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        if (!index.data(Qt::DecorationRole).isValid()) {
            QStyledItemDelegate::paint(painter, option, index);
            return;
        }
        if (option.state & QStyle::State_Selected)
            painter->fillRect(option.rect, withAlpha(option.palette.color(QPalette::Active, QPalette::Highlight), 0.2));
        index.data(Qt::DecorationRole)
            .value<QIcon>()
            .paint(painter, option.rect.left() + 3, option.rect.top() + 1, 16, 16);
        QTextLayout layout;
        layOut(layout, index);
        painter->setPen(option.palette.text().color());
        layout.draw(painter, option.rect.topLeft() + QPoint(indent, 2));
    }

private:
    static constexpr int indent = 26;

    void layOut(QTextLayout& layout, const QModelIndex& index) const
    {
        layout.setText(index.data().toString());
        layout.setFont(m_list.font());
        QTextLayout::FormatRange name{0, std::max(static_cast<int>(layout.text().indexOf(afterName)), 0), {}};
        name.format.setFontWeight(QFont::Bold);
        layout.setFormats({name});
        layout.beginLayout();
        double top = 0;
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            // With room for a scroll bar, so that its coming and going changes no height.
            line.setLineWidth(m_list.width() - indent - 28);
            line.setPosition({0, top});
            top += line.height();
        }
        layout.endLayout();
    }

    const QListWidget& m_list;
};

QIcon badge(const QString& sign, const QColor& color, const QColor& ink, QFont font)
{
    QPixmap picture(48, 48);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawEllipse(picture.rect().adjusted(2, 2, -2, -2));
    font.setPixelSize(34);
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(ink);
    painter.drawText(picture.rect(), Qt::AlignCenter, sign);
    return picture;
}

} // namespace

DiagnosisReport::DiagnosisReport(const Theme& theme) : m_theme(theme)
{
    setObjectName("polygon.report");
    setAccessibleName(tr("Findings"));
    setWordWrap(true);
    setSpacing(1);
    setItemDelegate(new LineDelegate(*this));
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void DiagnosisReport::addHeading(const QString& text)
{
    auto* item = new QListWidgetItem(text, this);
    item->setFont(boldFont(font()));
    item->setForeground(m_theme.colors().accent);
    item->setFlags(Qt::ItemIsEnabled);
    item->setTextAlignment(Qt::AlignBottom | Qt::AlignLeft);
    item->setSizeHint({0, fontMetrics().height() + (count() > 1 ? 10 : 2)});
    m_focuses.push_back(m_overall);
}

void DiagnosisReport::addLine(Mark mark, const QString& text, DiagnosisView::Focus focus)
{
    const Colors& colors = m_theme.colors();
    const QList<std::pair<QString, QColor>> looks{
        {"✓", colors.accent}, {"?", colors.faintInk}, {"!", colors.warning}, {"×", colors.error}};
    const auto& [sign, color] = looks[static_cast<int>(mark)];
    addItem(new QListWidgetItem(badge(sign, color, colors.background, font()), text));
    m_focuses.push_back(std::move(focus));
}

void DiagnosisReport::display(const Diagnosis& diagnosis)
{
    clear();
    m_focuses.clear();
    m_overall = {};
    if (diagnosis.points.empty())
        return;
    for (const Finding& finding : diagnosis.findings)
        m_overall.places.insert(m_overall.places.end(), finding.places.begin(), finding.places.end());

    addHeading(tr("The polygon"));
    if (diagnosis.findings.empty())
        addLine(Mark::Fine, tr("Nothing is wrong: it is convex, counter-clockwise and well spaced."));
    for (const Finding& finding : diagnosis.findings)
        addLine(finding.defect == Defect::Clockwise ? Mark::Warning : Mark::Error, translated(finding.text),
                {finding.places});
    addHeading(tr("What each engine does with it"));
    for (const Verdict& verdict : diagnosis.verdicts) {
        const Mark mark = verdict.outcome == Outcome::Keeps     ? Mark::Fine
                          : verdict.outcome == Outcome::Changes ? Mark::Warning
                                                                : Mark::Error;
        addLine(mark, QString::fromStdString(nameOf(verdict.engine)) + afterName + translated(verdict.text),
                {{}, verdict.shape});
    }
    if (diagnosis.line)
        addPitfalls(diagnosis);
}

void DiagnosisReport::addPitfalls(const Diagnosis& diagnosis)
{
    const auto addEach = [&](Risk risk, Mark mark) {
        for (const PitfallCheck& check : diagnosis.pitfalls) {
            if (check.risk == risk)
                addLine(mark, translated(check.name) + afterName + translated(check.text), {check.places});
        }
    };
    addHeading(tr("Where plain slicing code goes wrong on this cut"));
    const int before = count();
    addEach(Risk::Triggered, Mark::Error);
    if (count() == before)
        addLine(Mark::Fine, tr("It triggers none of the faults that vertices can show."));
    addLine(diagnosis.isCut ? Mark::Fine : Mark::Warning, translated(diagnosis.cutSummary));
    addHeading(tr("What vertices alone cannot tell"));
    addEach(Risk::Unknown, Mark::Unknown);
}

DiagnosisView::Focus DiagnosisReport::focus() const
{
    const auto row = static_cast<size_t>(currentRow());
    return row < m_focuses.size() ? m_focuses[row] : m_overall;
}

QString DiagnosisReport::text() const
{
    QString all;
    for (int row = 0; row < count(); ++row)
        all += (item(row)->icon().isNull() ? "" : "- ") + item(row)->text() + '\n';
    return all;
}

} // namespace kerf
