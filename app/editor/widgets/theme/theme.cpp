#include "theme/theme.h"

#include "theme/flat_style.h"

#include <QApplication>
#include <QPalette>
#include <QToolTip>

namespace kerf {
namespace {

// The groups are blue and orange, which differ under every common kind of color blindness.
Colors lightColors()
{
    return {.background = 0xfbfbfa,
            .minorGrid = 0xf0f0ee,
            .majorGrid = 0xe2e3e2,
            .axis = 0xc3c7ca,
            .ink = 0x20252b,
            .faintInk = 0x646c76,
            .plate = 0xffffff,
            .accent = 0x0b8574,
            .left = 0x1668c4,
            .right = 0xc85a00,
            .warning = 0xa06a00,
            .error = 0xc62f3e,
            .dynamicBody = 0xd8d2c4,
            .kinematicBody = 0xcfc8e0,
            .staticBody = 0xb9c0c7};
}

Colors darkColors()
{
    return {.background = 0x191c20,
            .minorGrid = 0x1f2328,
            .majorGrid = 0x2a2f35,
            .axis = 0x434a53,
            .ink = 0xe8eaed,
            .faintInk = 0x9aa3ad,
            .plate = 0x2b3036,
            .accent = 0x2fc4ab,
            .left = 0x62b3f5,
            .right = 0xf5a340,
            .warning = 0xf0c64e,
            .error = 0xff7581,
            .dynamicBody = 0x625e56,
            .kinematicBody = 0x58526e,
            .staticBody = 0x3e464f};
}

QPalette paletteFor(const Colors& colors, bool dark)
{
    const QColor window(dark ? 0x25292e : 0xf0f1f2);
    const QColor base(dark ? 0x1c1f23 : 0xffffff);
    QPalette palette(QColor(dark ? 0x343a41 : 0xf7f7f8), window);
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, mixed(base, colors.ink, 0.035));
    palette.setColor(QPalette::Mid, mixed(window, colors.ink, 0.2));
    palette.setColor(QPalette::Highlight, colors.accent);
    palette.setColor(QPalette::HighlightedText, dark ? colors.background : colors.plate);
    palette.setColor(QPalette::Link, colors.accent);
    palette.setColor(QPalette::PlaceholderText, colors.faintInk);
    palette.setColor(QPalette::ToolTipBase, colors.plate);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colors.ink);
        palette.setColor(QPalette::Disabled, role, mixed(window, colors.ink, 0.38));
    }
    palette.setColor(QPalette::Disabled, QPalette::Base, window);
    palette.setColor(QPalette::Disabled, QPalette::Button, window);
    palette.setColor(QPalette::Disabled, QPalette::Light, window);
    return palette;
}

} // namespace

Theme::Theme()
{
    const bool desktopIsDark = QApplication::palette().window().color().lightness() < 128;
    QApplication::setStyle(createFlatStyle());
    setDark(desktopIsDark);
}

void Theme::setDark(bool dark)
{
    m_isDark = dark;
    m_colors = dark ? darkColors() : lightColors();
    const QPalette palette = paletteFor(m_colors, dark);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
    emit changed();
}

QColor withAlpha(QColor color, double alpha)
{
    color.setAlphaF(static_cast<float>(alpha));
    return color;
}

QColor mixed(const QColor& from, const QColor& to, double share)
{
    const auto mix = [&](int a, int b) { return qRound(a + (b - a) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QColor storedColor(const std::string& text)
{
    if (!text.starts_with('#') || (text.size() != 7 && text.size() != 9))
        return {};
    // Qt reads the alpha first.
    return QColor::fromString(QString::fromStdString('#' + text.substr(7) + text.substr(1, 6)));
}

} // namespace kerf
