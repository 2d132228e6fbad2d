#include "panels.h"

#include "window/number_field.h"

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
        NumberField field("Length", {0, 100});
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
