#include "manual_page.h"

#include "manual.h"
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

void typesetTable(QTextTable& table, const Colors& colors)
{
    QTextTableFormat format = table.format();
    format.setBorder(1);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush(colors.majorGrid);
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
        format.setBackground(colors.minorGrid);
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

// Links take the accent color, and pictures are made small here since the view would scale them without smoothing.
void typesetSpans(const QTextBlock& block, const Colors& colors, double pixelRatio)
{
    QTextCursor cursor(block);
    for (const QTextLayout::FormatRange& span : block.textFormats()) {
        cursor.setPosition(block.position() + span.start);
        cursor.setPosition(block.position() + span.start + span.length, QTextCursor::KeepAnchor);
        QTextCharFormat format = span.format;
        if (format.isImageFormat()) {
            const QUrl file = block.document()->baseUrl().resolved(format.toImageFormat().name());
            QImage picture(':' + file.path());
            const int columns = cursor.currentTable() ? cursor.currentTable()->columns() : 1;
            const int width = std::min(picture.width(), widestPicture / columns - 12);
            picture = picture.scaledToWidth(qRound(width * pixelRatio), Qt::SmoothTransformation);
            picture.setDevicePixelRatio(pixelRatio);
            cursor.document()->addResource(QTextDocument::ImageResource, file, picture);
        } else if (format.isAnchor()) {
            format.setForeground(colors.accent);
            cursor.setCharFormat(format);
        }
    }
}

} // namespace

ManualPage::ManualPage(const Theme& theme) : m_theme(theme)
{
    setObjectName("manual.page");
    setFrameShape(NoFrame);
    setOpenLinks(false);
    document()->setDocumentMargin(24);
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
        typesetSpans(block, m_theme.colors(), devicePixelRatioF());
    }
    edit.endEditBlock();
    markWords();
}

void ManualPage::markWords(const QString& words)
{
    m_words = words.split(' ', Qt::SkipEmptyParts);
    markWords();
}

void ManualPage::markWords()
{
    QTextCharFormat mark;
    mark.setBackground(withAlpha(m_theme.colors().accent, 0.25));
    QList<QTextEdit::ExtraSelection> marks;
    for (const QString& word : m_words) {
        for (QTextCursor found = document()->find(word); !found.isNull(); found = document()->find(word, found))
            marks.append({found, mark});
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
