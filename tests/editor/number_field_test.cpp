#include "panels.h"

#include "controls/number_field.h"

#include <QLineEdit>
#include <QToolTip>

using namespace kerf;
using namespace kerf::test;

namespace {

void clickBehindText(const NumberField& field)
{
    auto* line = field.findChild<QLineEdit*>();
    QTest::mouseClick(line, Qt::LeftButton, {}, {line->width() - 2, line->height() / 2});
}

} // namespace

class NumberFieldTest : public QObject {
    Q_OBJECT

private slots:
    void aSquareInTheUnitStaysAsItIs()
    {
        NumberField field("area", "Area", {0.002, 100}, " m²");
        field.showValue(0.02);
        field.interpretText();
        QCOMPARE(field.text(), "0.02 m²");
        QCOMPARE(field.value(), 0.02);
    }

    void typingAfterAClickReplacesTheNumber()
    {
        Driver editor(threeBlocks());
        editor.press("S");
        editor.click({4, 0});
        auto& field = dynamic_cast<NumberField&>(editor.find("select.x"));
        clickBehindText(field);
        QTest::keyClicks(&field, "7\r");
        QCOMPARE(editor.level().bodies.find({"door"})->pose.position.x, 7);
    }

    void typingAfterASecondClickGoesBeforeTheUnit()
    {
        NumberField field("length", "Length", {0, 100});
        field.setSuffix(" m");
        field.setValue(4);
        field.show();
        QVERIFY(QTest::qWaitForWindowActive(&field));
        clickBehindText(field);
        clickBehindText(field);
        QTest::keyClicks(&field, "2\r");
        QCOMPARE(field.value(), 42);
    }

    void aNumberOutsideTheRangeMovesToItsEnd()
    {
        Driver editor(threeBlocks());
        editor.press("B");
        auto& field = dynamic_cast<NumberField&>(editor.find("shatter.pieces"));
        editor.type(field, "9999999");
        QCOMPARE(field.value(), 50'000);
        QTRY_COMPARE(QToolTip::text(), "This field takes 2 to 50000.");
        editor.type(field, "-5");
        QCOMPARE(field.value(), 2);
        editor.type(field, "12");
        QCOMPARE(field.value(), 12);
    }

    void typingInTheFirstFieldOfADialogReplacesItsNumber()
    {
        Driver editor(threeBlocks());
        editor.document().select({{"door"}});
        editor.answer([](QDialog& dialog) {
            dialog.activateWindow();
            const bool isActive = QTest::qWaitForWindowActive(&dialog);
            QTest::keyClicks(dialog.focusWidget(), "8");
            dialog.accept();
            QVERIFY(isActive);
        });
        editor.press("Ctrl+Shift+D");
        QCOMPARE(editor.level().bodies.size(), 2U + 8U);
    }

    void noKeyIsDroppedFromWhatIsTyped()
    {
        Driver editor(threeBlocks());
        editor.press("N");
        auto& sides = dynamic_cast<NumberField&>(editor.find("regularPolygon.sides"));
        for (const auto& [text, value] : {std::pair("100", 64), {"4.2", 4}, {"2e1", 20}}) {
            editor.type(sides, text);
            QCOMPARE(sides.value(), value);
        }
        editor.press("S");
        editor.click({4, 0});
        auto& x = dynamic_cast<NumberField&>(editor.find("select.x"));
        for (const auto& [text, value] : {std::pair("7 m", 7.0), {"0.00009", 0.0001}, {"1e1", 10.0}, {"1/2", 10.0}}) {
            editor.type(x, text);
            QCOMPARE(x.value(), value);
        }
        QTRY_COMPARE(QToolTip::text(), "This field takes a plain number.");
    }

    void theRangeIsAlsoSaidAfterTab()
    {
        Driver editor(threeBlocks());
        editor.press("B");
        auto& field = dynamic_cast<NumberField&>(editor.find("shatter.roughness"));
        clickBehindText(field);
        QTest::keyClicks(&field, "250\t");
        QCOMPARE(field.value(), 100);
        QTRY_COMPARE(QToolTip::text(), "This field takes 0 to 100.");
        QVERIFY(QToolTip::isVisible());
    }
};

QTEST_MAIN(NumberFieldTest)
#include "number_field_test.moc"
