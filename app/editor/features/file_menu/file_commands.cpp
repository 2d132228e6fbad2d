#include "file_menu.h"
#include "shell.h"

#include <QApplication>

namespace kerf {

void addFileCommands(Context& context)
{
    const auto add = [&](ActionSpec spec, int group, std::function<void()> run) {
        spec.menu = Menu::File;
        spec.group = group;
        return context.actions.add(spec, std::move(run));
    };
    Files& files = context.files;
    add({.id = "file.new",
         .text = Files::tr("&New Level"),
         .icon = "new",
         .keys = {QKeySequence::New},
         .onToolBar = true},
        10, [&] { files.newLevel(); });
    add({.id = "file.newWindow", .text = Files::tr("New &Window"), .keys = {{"Ctrl+Shift+N"}}}, 10,
        [&] { context.workspace.openWindow(); });
    add({.id = "file.open",
         .text = Files::tr("&Open…"),
         .icon = "open",
         .keys = {QKeySequence::Open},
         .onToolBar = true},
        10, [&] { files.chooseAndOpen(); });
    const std::pair<QString, QString> samples[] = {{"first-cut", Files::tr("&First Cut")},
                                                   {"slingshot", Files::tr("&Slingshot")},
                                                   {"platformer", Files::tr("&Platformer")},
                                                   {"window", Files::tr("Glass &Window")},
                                                   {"wrecking-ball", Files::tr("Wrecking &Ball")},
                                                   {"castle", Files::tr("&Castle")},
                                                   {"bridge", Files::tr("B&ridge")},
                                                   {"arch", Files::tr("Stone &Arch")},
                                                   {"tower", Files::tr("&Tower to Fell")},
                                                   {"island", Files::tr("Artillery &Island")}};
    for (const auto& sample : samples) {
        add({.id = "file.sample." + sample.first, .text = sample.second, .submenu = Files::tr("Open Sa&mple")}, 10,
            [&files, name = sample.first] { files.openSample(name); });
    }
    add({.id = "file.save",
         .text = Files::tr("&Save"),
         .icon = "save",
         .keys = {QKeySequence::Save},
         .onToolBar = true},
        20, [&] { files.save(); });
    add({.id = "file.saveAs", .text = Files::tr("Save &As…"), .keys = {{"Ctrl+Shift+S"}}}, 20, [&] { files.saveAs(); });
    add({.id = "file.close", .text = Files::tr("&Close Window"), .keys = {{"Ctrl+W"}}}, 90,
        [&] { context.window.close(); });
    add({.id = "file.quit", .text = Files::tr("&Quit"), .keys = {{"Ctrl+Q"}}}, 90, QApplication::closeAllWindows)
        ->setMenuRole(QAction::QuitRole);
}

} // namespace kerf
