#include "manual_page.h"

#include "theme/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QFile>
#include <QImage>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

namespace kerf {
namespace {

constexpr int widestPicture = 680;
constexpr int pageMargin = 24;

// Qt's Markdown reader leaves an empty line in a table that follows code, and ends a header's bold at inline code.
void mendHeader(QTextTable& table)
{
    if (QTextCursor first = table.cellAt(0, 0).firstCursorPosition();
        first.atBlockEnd() && first != table.cellAt(0, 0).lastCursorPosition())
        first.deleteChar();
    QTextCharFormat bold;
    bold.setFontWeight(QFont::Bold);
    for (int column = 0; column < table.columns(); ++column) {
        QTextCursor cell = table.cellAt(0, column).firstCursorPosition();
        cell.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        cell.mergeCharFormat(bold);
    }
}

void typesetTable(QTextTable& table, const Colors& colors)
{
    mendHeader(table);
    QTextTableFormat format = table.format();
    format.setBorder(1);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush(withAlpha(colors.ink, 0.2));
    format.setBorderCollapse(true);
    format.setCellSpacing(0);
    format.setCellPadding(5);
    format.setTopMargin(6);
    format.setBottomMargin(12);
    table.setFormat(format);
}

void typesetBlock(const QTextBlock& block, const Colors& colors)
{
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
        format.setBackground(withAlpha(colors.ink, 0.08));
        format.setNonBreakableLines(false);
        format.setTopMargin(block.previous().blockFormat().hasProperty(QTextFormat::BlockCodeLanguage) ? 0 : 8);
        format.setBottomMargin(0);
    } else if (!cursor.currentTable()) {
        format.setTopMargin(format.headingLevel() > 1 ? 24 : block.textList() ? 3 : 10);
        format.setBottomMargin(block.textList() ? 3 : 6);
        format.setLineHeight(4, QTextBlockFormat::LineDistanceHeight);
    }
    cursor.setBlockFormat(format);
}

void colorLinks(const QTextBlock& block, const Colors& colors)
{
    QTextCursor cursor(block);
    for (QTextLayout::FormatRange span : block.textFormats()) {
        if (!span.format.isAnchor())
            continue;
        cursor.setPosition(block.position() + span.start);
        cursor.setPosition(block.position() + span.start + span.length, QTextCursor::KeepAnchor);
        span.format.setForeground(colors.accent);
        cursor.setCharFormat(span.format);
    }
}

// The view would scale it without smoothing.
void fitPicture(QTextDocument& document, const QString& name, int room, double pixelRatio)
{
    const QUrl file = document.baseUrl().resolved(name);
    QImage picture(':' + file.path());
    picture = picture.scaledToWidth(qRound(std::min(picture.width(), room) * pixelRatio), Qt::SmoothTransformation);
    picture.setDevicePixelRatio(pixelRatio);
    document.addResource(QTextDocument::ImageResource, file, picture);
}

} // namespace

ManualPage::ManualPage(const Theme& theme) : m_theme(theme), m_roomForPictures(widestPicture)
{
    setObjectName("manual.page");
    setFrameShape(NoFrame);
    setOpenLinks(false);
    document()->setDocumentMargin(pageMargin);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        const QUrl url = source().resolved(link);
        if (url.scheme() == "https")
            QDesktopServices::openUrl(url);
        else if (url.path().endsWith(".md") && QFile::exists(':' + url.path()))
            setSource(url);
    });
    // Also after Back and Forward, which do not pass through doSetSource.
    connect(this, &QTextBrowser::sourceChanged, this, &ManualPage::typeset);
    connect(&theme, &Theme::changed, this, &ManualPage::typeset);
}

void ManualPage::doSetSource(const QUrl& url, QTextDocument::ResourceType type)
{
    QTextBrowser::doSetSource(url, type);
    scrollToHeading(url.fragment());
}

void ManualPage::typeset()
{
    QTextCursor edit(document());
    edit.beginEditBlock();
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame))
            typesetTable(*table, m_theme.colors());
    }
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        typesetBlock(block, m_theme.colors());
        colorLinks(block, m_theme.colors());
    }
    edit.endEditBlock();
    fitPictures();
    markFinds();
}

void ManualPage::resizeEvent(QResizeEvent* event)
{
    // In steps, so that a drag of the window's edge does not scale them at every pixel.
    constexpr int step = 40;
    const int room = std::clamp((viewport()->width() - 2 * pageMargin) / step * step, 2 * step, widestPicture);
    if (std::exchange(m_roomForPictures, room) != room)
        fitPictures();
    QTextBrowser::resizeEvent(event);
}

void ManualPage::fitPictures()
{
    constexpr int cellFrame = 12;
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange& span : block.textFormats()) {
            if (!span.format.isImageFormat())
                continue;
            const QTextTable* table = QTextCursor(block).currentTable();
            const int room = table ? m_roomForPictures / table->columns() - cellFrame : m_roomForPictures;
            fitPicture(*document(), span.format.toImageFormat().name(), room, devicePixelRatioF());
        }
    }
    document()->markContentsDirty(0, document()->characterCount());
}

void ManualPage::mark(const ManualSearch& search)
{
    m_search = search;
    markFinds();
}

void ManualPage::markFinds()
{
    QTextCharFormat tint;
    tint.setBackground(withAlpha(m_theme.colors().accent, 0.25));
    QList<QTextEdit::ExtraSelection> marks;
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        for (const auto [start, length] : m_search.placesIn(block.text())) {
            QTextCursor found(block);
            found.setPosition(block.position() + start);
            found.setPosition(block.position() + start + length, QTextCursor::KeepAnchor);
            marks.append({found, tint});
        }
    }
    setExtraSelections(marks);
}

void ManualPage::scrollToHeading(const QString& anchor)
{
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 1 && anchorOf(block.text()) == anchor) {
            // Asking for the last block lays out the whole page, which gives the scroll bar its range.
            const QAbstractTextDocumentLayout& layout = *document()->documentLayout();
            layout.blockBoundingRect(document()->lastBlock());
            verticalScrollBar()->setMaximum(qRound(layout.documentSize().height()) - viewport()->height());
            verticalScrollBar()->setValue(qRound(layout.blockBoundingRect(block).top()) - 12);
            return;
        }
    }
    verticalScrollBar()->setValue(0);
}

} // namespace kerf
