#include "panels.h"

#include "manual_search.h"
#include "window/actions.h"

#include <kerf/formats/files.h>

#include <QAbstractButton>
#include <QDirIterator>
#include <QDockWidget>
#include <QLineEdit>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>
#include <QTreeWidget>

using namespace kerf;
using namespace kerf::test;

namespace {

bool exists(const QUrl& url)
{
    return std::ranges::any_of(manualSections(), [&](const ManualSection& section) {
        return section.url == url || section.url.adjusted(QUrl::RemoveFragment) == url;
    });
}

} // namespace

class ManualTest : public QObject {
    Q_OBJECT

private slots:
    void eachToolAndPanelHasASection()
    {
        Driver editor;
        QStringList subjects{"play"};
        for (const Actions::Entry& entry : editor.context().actions.entries()) {
            if (entry.spec.id.startsWith("tool.") || entry.spec.id.startsWith("panel."))
                subjects.append(entry.spec.id.section('.', 1));
        }
        QVERIFY(subjects.size() > 30);
        subjects.removeIf([](const QString& subject) {
            return manualUrlFor(subject) != manualUrlFor({}) && exists(manualUrlFor(subject));
        });
        QCOMPARE(subjects.join(' '), "");
    }

    void eachPageIsListedAndEachLinkFindsItsHeading()
    {
        Driver editor;
        const QRegularExpression link(R"(\]\(((?:[\w./-]+\.md)?#[^)]+)\))");
        QStringList lost;
        for (QDirIterator pages("docs", {"*.md"}, QDir::Files, QDirIterator::Subdirectories); pages.hasNext();) {
            const QString page = pages.next();
            if (!exists(manualUrl(page)))
                lost.append(page);
            for (const QRegularExpressionMatch& match : link.globalMatch(QString(readFile(page)))) {
                if (!exists(manualUrl(page).resolved(match.captured(1))))
                    lost.append(page + ": " + match.captured(1));
            }
        }
        QCOMPARE(lost.join('\n'), "");
    }

    void eachPageFitsTheWindowWithItsPictures()
    {
        Driver editor;
        editor.press("F1");
        auto& page = editor.find<QTextBrowser>("manual.page");
        for (const char* path : {"README.md", "docs/tutorial.md", "docs/inspector.md", "README.md"}) {
            page.setSource(manualUrl(path));
            QVERIFY2(page.document()->size().width() <= page.viewport()->width(), path);
        }
        page.backward();
        QVERIFY(page.document()->size().width() <= page.viewport()->width());
    }

    void aNarrowWindowGivesItsWidthToThePage()
    {
        Driver editor;
        editor.trigger("help.tutorial");
        auto& page = editor.find<QTextBrowser>("manual.page");
        page.setSource(manualUrl("README.md"));
        page.window()->resize(480, 600);
        QTRY_COMPARE(page.width(), 480);
        QVERIFY(page.document()->size().width() <= page.viewport()->width());
        QVERIFY(!editor.find("manual.sections").isVisible());
        QTest::keyClicks(&editor.find("manual.search"), "rope");
        QVERIFY(editor.find("manual.sections").isVisible());
    }

    void aTableAfterCodeHasAWholeHeader()
    {
        Driver editor;
        editor.press("F1");
        auto& page = editor.find<QTextBrowser>("manual.page");
        page.setSource(manualUrl("docs/breakables.md"));
        const auto* table = qobject_cast<QTextTable*>(page.document()->rootFrame()->childFrames().first());
        QCOMPARE(table->cellAt(0, 0).firstCursorPosition().block().text(), "Pattern");
        for (int column = 0; column < table->columns(); ++column)
            QCOMPARE(table->cellAt(0, column).lastCursorPosition().charFormat().fontWeight(), QFont::Bold);
    }

    void aPanelUnderATabShowsTheWayToItsPage()
    {
        Driver editor;
        clickOn(editor, "help.breakable.button");
        QCOMPARE(editor.find<QTextBrowser>("manual.page").source(), manualUrlFor("breakable"));
    }

    void theTutorialGoesOnWhereItsReaderWas()
    {
        Driver editor;
        editor.trigger("help.tutorial");
        QScrollBar& bar = *editor.find<QTextBrowser>("manual.page").verticalScrollBar();
        bar.setValue(500);
        editor.trigger("help.tutorial");
        QCOMPARE(bar.value(), 500);
    }

    void aSearchTakesPhrasesAndTheStartsOfWords()
    {
        const Driver editor;
        QCOMPARE(ManualSearch("love").sections().first().url.fileName(), "love.md");
        QVERIFY(!ManualSearch("\"keep as  shot\"").sections().isEmpty());
        QVERIFY(ManualSearch("\"shot as keep\"").sections().isEmpty());
        QCOMPARE(ManualSearch("as").placesIn("The canvas has asked, as ever").size(), 2);
        QCOMPARE(ManualSearch("试射").placesIn("保留为试射").value(0).start, 3);
        QVERIFY(ManualSearch("\"\" ").isEmpty());
    }

    void itOpensAtTheToolInUseAndCanBeSearched()
    {
        Driver editor;
        editor.press("F1");
        const auto& page = editor.find<QTextBrowser>("manual.page");
        QCOMPARE(page.source(), manualUrl("docs/editor.md#the-knife"));
        QVERIFY(page.verticalScrollBar()->value() > 0);
        auto& search = editor.find<QLineEdit>("manual.search");
        QTest::keyClicks(&search, "drop TEST");
        QTest::keyClick(&search, Qt::Key_Return);
        QCOMPARE(page.source(), manualUrl("docs/play-test.md#the-drop-test"));
        QVERIFY(!page.extraSelections().isEmpty());
        editor.find<QAbstractButton>("manual.back").click();
        QCOMPARE(page.source().fileName(), "editor.md");
        QTest::keyClicks(&search, " zzzz");
        QVERIFY(editor.find<QTreeWidget>("manual.sections").topLevelItem(0)->isDisabled());
    }
};

QTEST_MAIN(ManualTest)
#include "manual_test.moc"
