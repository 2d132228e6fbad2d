#include "theme/flat_style.h"

#include "theme/icons.h"
#include "theme/theme.h"

#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

namespace kerf {
namespace {

QColor shade(const QStyleOption& option, double share)
{
    return mixed(option.palette.window().color(), option.palette.windowText().color(), share);
}

void drawRounded(QPainter& painter, const QRect& rect, const QPen& pen, const QBrush& brush, double radius)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(pen);
    painter.setBrush(brush);
    painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

void drawToolButtonPanel(QPainter& painter, const QStyleOption& option)
{
    const QColor accent = option.palette.color(QPalette::Active, QPalette::Highlight);
    const bool isOn = option.state.testFlag(QStyle::State_On) && option.state.testFlag(QStyle::State_Enabled);
    const QColor fill =
        isOn ? withAlpha(accent, 0.18) : shade(option, option.state & QStyle::State_Sunken ? 0.16 : 0.08);
    const QPen pen = option.state & QStyle::State_HasFocus ? QPen(accent)
                     : isOn                                ? QPen(withAlpha(accent, 0.55))
                                                           : QPen(Qt::NoPen);
    drawRounded(painter, option.rect.adjusted(1, 1, -1, -1), pen, fill, 4);
}

// Fusion's frame is darker than the window, which leaves an empty field unseen in the dark theme.
void outlineDarkField(QPainter& painter, const QStyleOption& option)
{
    if (!(option.state & QStyle::State_HasFocus) && option.palette.window().color().lightness() < 128)
        drawRounded(painter, option.rect, shade(option, 0.18), Qt::NoBrush, 2);
}

class FlatStyle : public QProxyStyle {
public:
    FlatStyle() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        const QRect rect = option->rect;
        if (element == PE_PanelButtonTool) {
            drawToolButtonPanel(*painter, *option);
        } else if (element == PE_PanelButtonCommand && !(option->state & State_Enabled)) {
            // Fusion lightens every button, which in the dark theme makes a disabled one stand out.
            drawRounded(*painter, rect, shade(*option, 0.1), Qt::NoBrush, 2);
        } else if (element == PE_IndicatorToolBarSeparator) {
            painter->fillRect(option->state & State_Horizontal
                                  ? QRect(rect.center().x(), rect.top() + 6, 1, rect.height() - 12)
                                  : QRect(rect.left() + 6, rect.center().y(), rect.width() - 12, 1),
                              shade(*option, 0.18));
        } else {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
        if (element == PE_FrameLineEdit)
            outlineDarkField(*painter, *option);
        const bool isRound = element == PE_IndicatorRadioButton;
        if ((isRound || element == PE_IndicatorCheckBox) && !(option->state & State_HasFocus))
            drawRounded(*painter, rect, shade(*option, 0.45), Qt::NoBrush, isRound ? rect.height() / 2.0 : 1.5);
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override
    {
        const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
        if (element == CE_MenuItem && item && item->state.testFlags(State_Selected | State_Enabled) &&
            !item->icon.isNull()) {
            // Fusion asks for the icon's active look, whose accent is the color of the highlight.
            QStyleOptionMenuItem lit = *item;
            const int side = pixelMetric(PM_SmallIconSize, option, widget);
            lit.icon = item->icon.pixmap({side, side}, painter->device()->devicePixelRatioF(), QIcon::Selected);
            QProxyStyle::drawControl(element, &lit, painter, widget);
            return;
        }
        const auto* bar = qstyleoption_cast<const QStyleOptionToolBar*>(option);
        if (element != CE_ToolBar || !bar) {
            QProxyStyle::drawControl(element, option, painter, widget);
            return;
        }
        const QRect rect = option->rect;
        painter->fillRect(rect, option->palette.window());
        painter->fillRect(bar->toolBarArea == Qt::LeftToolBarArea ? QRect(rect.topRight(), rect.bottomRight())
                                                                  : QRect(rect.bottomLeft(), rect.bottomRight()),
                          shade(*option, 0.12));
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override
    {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        if (control == CC_SpinBox)
            outlineDarkField(*painter, *option);
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override
    {
        if (hint == SH_EtchDisabledText || hint == SH_DialogButtonBox_ButtonsHaveIcons)
            return 0;
        return QProxyStyle::styleHint(hint, option, widget, result);
    }

    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const override
    {
        if (icon == SP_MessageBoxQuestion)
            return themedIcon("message-question");
        if (icon == SP_MessageBoxWarning)
            return themedIcon("message-warning");
        // Qt's own are black, also in the dark theme.
        if (icon == SP_ToolBarHorizontalExtensionButton)
            return themedIcon("section-closed");
        if (icon == SP_ToolBarVerticalExtensionButton)
            return themedIcon("section-open");
        return QProxyStyle::standardIcon(icon, option, widget);
    }
};

} // namespace

QStyle* createFlatStyle()
{
    return new FlatStyle;
}

} // namespace kerf
