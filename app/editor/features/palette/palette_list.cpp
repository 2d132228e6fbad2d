#include "palette_list.h"

#include "controls/controls.h"
#include "stamp_tool.h"
#include "theme/icons.h"
#include "theme/theme.h"
#include "thumbnails.h"
#include "tools/editing.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace kerf {
namespace {

// In pixels.
constexpr int pictureSide = 44;
constexpr int leastCellWidth = 58;
constexpr int cellPadding = 4;
constexpr int badgeSide = 14;

QFont labelFont(QFont font)
{
    font.setPointSizeF(font.pointSizeF() * 0.88);
    return font;
}

} // namespace

class PaletteList::Cells : public QStyledItemDelegate {
public:
    explicit Cells(PaletteList& list) : QStyledItemDelegate(&list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return m_list.gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const PaletteEntry& entry = m_list.m_entries.at(index.row());
        const Colors& colors = m_list.m_theme.colors();
        const bool isChosen = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (isChosen || option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_HasFocus)) {
            painter->setPen(isChosen ? QPen(colors.accent) : QPen(Qt::NoPen));
            painter->setBrush(withAlpha(isChosen ? colors.accent : colors.ink, isChosen ? 0.16 : 0.07));
            painter->drawRoundedRect(QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -0.5), 5, 5);
        }
        const QRect area(option.rect.center().x() - pictureSide / 2 + 1, option.rect.top() + cellPadding + 1,
                         pictureSide, pictureSide);
        paintPicture(*painter, entry, area, colors);
        painter->setFont(labelFont(option.font));
        painter->setPen(option.palette.color(QPalette::Text));
        const QRect label = option.rect.adjusted(3, cellPadding + pictureSide + 1, -3, 0);
        painter->drawText(label, Qt::AlignCenter | Qt::TextSingleLine,
                          painter->fontMetrics().elidedText(entry.text, Qt::ElideRight, label.width()));
        painter->restore();
    }

private:
    void paintPicture(QPainter& painter, const PaletteEntry& entry, const QRect& area, const Colors& colors) const
    {
        const Thumbnails::Thumbnail none;
        const Thumbnails::Thumbnail& thumbnail = entry.picture.isEmpty() ? none : m_list.m_thumbnails.of(entry.picture);
        if (thumbnail.image.isNull()) {
            const int inset = entry.item.kind == PaletteItem::Kind::Material ? 0 : pictureSide / 5;
            (thumbnail.fault.isEmpty() ? entry.icon : m_faultIcon)
                .paint(&painter, area.adjusted(inset, inset, -inset, -inset));
            return;
        }
        QRectF shown({}, QSizeF(thumbnail.image.size()).scaled(area.size(), Qt::KeepAspectRatio));
        shown.moveCenter(QRectF(area).center());
        // A tiny image is most likely pixel art.
        painter.setRenderHint(QPainter::SmoothPixmapTransform, thumbnail.image.width() > shown.width());
        painter.drawImage(shown, thumbnail.image);
        if (entry.item.kind == PaletteItem::Kind::Image)
            return;
        // A level or a class could be taken for an image.
        const QRect badge(area.right() - badgeSide + 4, area.bottom() - badgeSide + 2, badgeSide, badgeSide);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colors.plate);
        painter.drawRoundedRect(badge, 3, 3);
        entry.icon.paint(&painter, badge);
    }

    PaletteList& m_list;
    QIcon m_faultIcon = themedIcon("problem-warning");
};

PaletteList::PaletteList(StampTool& tool, Thumbnails& thumbnails, const Theme& theme)
    : m_tool(tool), m_thumbnails(thumbnails), m_theme(theme)
{
    setObjectName("palette.items");
    setAccessibleName(tr("Things to stamp"));
    setFrameShape(QFrame::NoFrame);
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::TabFocus);
    setMinimumHeight(pictureSide);
    setItemDelegate(new Cells(*this));
    viewport()->setAttribute(Qt::WA_Hover);
    connect(&thumbnails, &Thumbnails::changed, viewport(), qOverload<>(&QWidget::update));
}

void PaletteList::present(std::vector<PaletteEntry> entries)
{
    const bool hasSameRows = std::ranges::equal(entries, m_entries, {}, &PaletteEntry::item, &PaletteEntry::item);
    viewport()->update();
    if (hasSameRows) {
        m_entries = std::move(entries);
        return;
    }
    const int scrolled = verticalScrollBar()->value();
    clear();
    m_entries = std::move(entries);
    for (const PaletteEntry& entry : m_entries)
        addItem(entry.text);
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

void PaletteList::markChosen(bool isInUse)
{
    clearSelection();
    for (int row = 0; isInUse && row < count(); ++row) {
        if (m_entries[row].item == m_tool.item())
            item(row)->setSelected(true);
    }
}

void PaletteList::chooseRow(int row)
{
    if (row >= 0 && row < count())
        m_tool.choose(PaletteItem(m_entries[row].item));
}

void PaletteList::mousePressEvent(QMouseEvent* event)
{
    const QModelIndex index = indexAt(event->position().toPoint());
    if (event->button() != Qt::LeftButton || !index.isValid())
        return;
    m_isDragging = false;
    m_pressedAt.reset();
    if (m_tool.choose(PaletteItem(m_entries[index.row()].item)))
        m_pressedAt = event->position();
}

void PaletteList::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_pressedAt || !event->buttons().testFlag(Qt::LeftButton))
        return;
    m_isDragging = m_isDragging || QLineF(*m_pressedAt, event->position()).length() > dragThreshold;
    if (m_isDragging) {
        viewport()->setCursor(Qt::ClosedHandCursor);
        m_tool.dragTo(event->globalPosition(), event->modifiers());
    }
}

void PaletteList::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    m_pressedAt.reset();
    viewport()->unsetCursor();
    if (std::exchange(m_isDragging, false)) {
        m_tool.dragTo(event->globalPosition(), event->modifiers());
        m_tool.endDrag();
    }
}

void PaletteList::keyPressEvent(QKeyEvent* event)
{
    if (isEnterKey(*event) || event->key() == Qt::Key_Space)
        chooseRow(currentRow());
    else
        QListWidget::keyPressEvent(event);
}

bool PaletteList::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QListWidget::viewportEvent(event);
    const auto& help = *static_cast<QHelpEvent*>(event);
    if (const QModelIndex index = indexAt(help.pos()); index.isValid()) {
        const PaletteEntry& entry = m_entries[index.row()];
        const QString fault = entry.picture.isEmpty() ? QString() : m_thumbnails.of(entry.picture).fault;
        QToolTip::showText(help.globalPos(),
                           plainTip(fault.isEmpty() ? entry.tip : entry.tip + '\n' + asSentence(fault)), viewport(),
                           visualRect(index));
    }
    return true;
}

// The cells share the width. The scroll bar's room is always left free, or it could come and go without end.
void PaletteList::resizeEvent(QResizeEvent* event)
{
    const int room = std::max(width() - verticalScrollBar()->sizeHint().width() - 2, leastCellWidth);
    setGridSize(
        {room / (room / leastCellWidth), pictureSide + 2 * cellPadding + QFontMetrics(labelFont(font())).height()});
    QListWidget::resizeEvent(event);
}

} // namespace kerf
