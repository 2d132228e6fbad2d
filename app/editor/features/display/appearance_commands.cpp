#include "display.h"
#include "shell.h"

#include <QActionGroup>
#include <QTimer>

namespace kerf {
namespace {

void addThemeChoice(Context& context)
{
    QAction* dark = context.actions.add(
        {.id = "view.darkTheme", .text = Texts::tr("&Dark Theme"), .menu = Menu::View, .group = 80}, [&] {
            context.theme.setDark(!context.theme.isDark());
            context.settings.setValue("darkTheme", context.theme.isDark());
        });
    dark->setCheckable(true);
    const auto follow = [&context, dark] { dark->setChecked(context.theme.isDark()); };
    QObject::connect(&context.theme, &Theme::changed, &context.owner, follow);
    follow();
}

void addLanguageChoice(Context& context)
{
    Workspace& workspace = context.workspace;
    auto* choice = new QActionGroup(&context.owner);
    const auto add = [&](const QString& language, const QString& name) {
        // Later, since the change deletes the window that this action is in.
        const auto choose = [&workspace, language] {
            QTimer::singleShot(0, &workspace, [&workspace, language] { workspace.setLanguage(language); });
        };
        QAction* action = context.actions.add({.id = "language." + (language.isEmpty() ? "system" : language),
                                               .text = name,
                                               .menu = Menu::View,
                                               .group = 80,
                                               .submenu = Texts::tr("&Language")},
                                              choose);
        action->setCheckable(true);
        action->setChecked(workspace.language() == language);
        choice->addAction(action);
    };
    add({}, Texts::tr("&System Language"));
    // Each in its own words, for someone who cannot read the present one.
    add("en", "English");
    add("zh_CN", "简体中文");
}

} // namespace

void addAppearanceCommands(Context& context)
{
    addThemeChoice(context);
    addLanguageChoice(context);
}

} // namespace kerf
