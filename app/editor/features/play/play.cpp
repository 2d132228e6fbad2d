#include "play.h"

#include "play_tool.h"
#include "player.h"
#include "plots_panel.h"
#include "shell.h"
#include "shots_panel.h"
#include "theme/icons.h"
#include "timeline.h"

#include <QInputDialog>

namespace kerf {
namespace {

constexpr double slowSpeed = 0.25;

QAction* addPlayCommand(Context& context, ActionSpec spec, std::function<void()> run)
{
    spec.menu = Menu::Play;
    return context.actions.add(spec, std::move(run));
}

void enableWhile(QAction* action, Player& player, const std::function<bool()>& isPossible = {})
{
    const auto follow = [=, &player] {
        action->setEnabled(player.state() != Player::State::Stopped && (!isPossible || isPossible()));
    };
    QObject::connect(&player, &Player::stateChanged, action, follow);
    follow();
}

void addRunCommands(Context& context, Player& player)
{
    QAction* play = addPlayCommand(context,
                                   {.id = "play.play",
                                    .text = Texts::tr("&Play"),
                                    .group = 10,
                                    .icon = "play",
                                    .keys = {{"F5"}},
                                    .tip = Texts::tr("Run the level as the game will, or pause it."),
                                    .onToolBar = true},
                                   [&] { player.state() == Player::State::Running ? player.pause() : player.play(); });
    enableWhile(addPlayCommand(context,
                               {.id = "play.stop",
                                .text = Texts::tr("&Stop"),
                                .group = 10,
                                .icon = "stop",
                                .keys = {{"Shift+F5"}},
                                .tip = Texts::tr("Go back to editing."),
                                .onToolBar = true},
                               [&] { player.stop(); }),
                player);
    addPlayCommand(context,
                   {.id = "play.drop",
                    .text = Texts::tr("&Drop Test"),
                    .group = 10,
                    .icon = "play-drop",
                    .keys = {{"F9"}},
                    .tip = Texts::tr("Drop the selected bodies on a floor that is only there for the test."),
                    .onToolBar = true},
                   [&] {
                       const Document& document = context.document;
                       const auto isInstance = [&](const Id& id) {
                           return document.level().instances.find(id) != nullptr;
                       };
                       if (document.selectedBodies().empty() && std::ranges::none_of(document.selection(), isInstance))
                           context.notices.inform(Texts::tr("Select a body first."));
                       else
                           player.playDropTest();
                   });
    QAction* slow = addPlayCommand(context,
                                   {.id = "play.slow",
                                    .text = Texts::tr("Slow &Motion"),
                                    .group = 20,
                                    .keys = {{"F7"}},
                                    .tip = Texts::tr("Play at a quarter of the speed.")},
                                   [&] { player.setSpeed(player.speed() < 1 ? 1 : slowSpeed); });
    slow->setCheckable(true);
    const auto follow = [=, &player] {
        const bool isRunning = player.state() == Player::State::Running;
        play->setText(isRunning ? Texts::tr("&Pause") : Texts::tr("&Play"));
        play->setIconText(plainText(play->text()));
        play->setIcon(themedIcon(isRunning ? "pause" : "play"));
        slow->setChecked(player.speed() < 1);
    };
    QObject::connect(&player, &Player::stateChanged, play, follow);
    follow();
}

// To the greatest break of the nearest step before or after this one.
void goToBreak(Player& player, bool isForward)
{
    const BreakNote* nearest = nullptr;
    const auto rankOf = [&](const BreakNote& note) {
        return std::pair(std::abs(note.step - player.moment()), -note.brokenBonds);
    };
    for (const BreakNote& note : player.breaks()) {
        const bool isAhead = isForward ? note.step > player.moment() : note.step < player.moment();
        if (isAhead && !note.reason.isEmpty() && (!nearest || rankOf(note) < rankOf(*nearest)))
            nearest = &note;
    }
    if (nearest)
        player.explain(*nearest);
}

QList<QAction*> addTransportCommands(Context& context, Player& player)
{
    QAction* reset = addPlayCommand(context,
                                    {.id = "play.reset",
                                     .text = Texts::tr("&Reset"),
                                     .group = 10,
                                     .icon = "play-reset",
                                     .keys = {{"Ctrl+F5"}},
                                     .tip = Texts::tr("Go back to the start, and replay what you did.")},
                                    [&] { player.reset(); });
    QAction* back = addPlayCommand(context,
                                   {.id = "play.stepBack",
                                    .text = Texts::tr("Step &Back"),
                                    .group = 20,
                                    .icon = "play-back",
                                    .keys = {{"Shift+F6"}},
                                    .tip = Texts::tr("Pause, and go back by a sixtieth of a second.")},
                                   [&] { player.seek(player.moment() - 1); });
    QAction* step = addPlayCommand(context,
                                   {.id = "play.step",
                                    .text = Texts::tr("Single S&tep"),
                                    .group = 20,
                                    .icon = "play-step",
                                    .keys = {{"F6"}},
                                    .tip = Texts::tr("Pause, and go on by a sixtieth of a second.")},
                                   [&] { player.step(); });
    QAction* earlier =
        addPlayCommand(context,
                       {.id = "play.previousBreak",
                        .text = Texts::tr("Pre&vious Break"),
                        .group = 20,
                        .keys = {{"Ctrl+Shift+F6"}},
                        .tip = Texts::tr("Go to the break before this moment, and read why it happened.")},
                       [&] { goToBreak(player, false); });
    QAction* later = addPlayCommand(context,
                                    {.id = "play.nextBreak",
                                     .text = Texts::tr("&Next Break"),
                                     .group = 20,
                                     .keys = {{"Ctrl+F6"}},
                                     .tip = Texts::tr("Go to the break after this moment, and read why it happened.")},
                                    [&] { goToBreak(player, true); });
    for (QAction* action : {reset, back, earlier, later})
        enableWhile(action, player);
    return {reset, back, step};
}

void askToKeepShot(Context& context, Player& player)
{
    player.pause();
    const std::vector<Shot>& shots = context.document.level().settings.shots;
    QString name = QString::fromStdString(player.take().shotName());
    for (int number = 1; name.isEmpty(); ++number) {
        const QString numbered = Texts::tr("Shot %1").arg(number);
        name = std::ranges::count(shots, numbered.toStdString(), &Shot::name) == 0 ? numbered : QString();
    }
    bool isAccepted = false;
    name = QInputDialog::getText(&context.window, Texts::tr("Keep as Shot"),
                                 Texts::tr("Name of a new shot, or of one to replace:"), QLineEdit::Normal, name,
                                 &isAccepted)
               .trimmed();
    if (isAccepted && !name.isEmpty()) {
        player.keepShot(name.toStdString());
        context.docks.show("shots");
    }
}

} // namespace

void addPlayTest(Context& context, const QAction* showStress, const QList<QAction*>& history)
{
    auto* player = new Player(context);
    player->setShowsStress(showStress->isChecked());
    QObject::connect(showStress, &QAction::toggled, player, &Player::setShowsStress);
    addRunCommands(context, *player);
    const QList<QAction*> transport = addTransportCommands(context, *player);
    QAction* keepShot = addPlayCommand(context,
                                       {.id = "play.keepShot",
                                        .text = Texts::tr("Keep as S&hot…"),
                                        .group = 30,
                                        .icon = "play-shot",
                                        .keys = {{"Shift+F8"}},
                                        .tip = Texts::tr("Keep what you did in this run in the level, under a name.")},
                                       [&context, player] { askToKeepShot(context, *player); });
    QAction* keep =
        addPlayCommand(context,
                       {.id = "play.keep",
                        .text = Texts::tr("&Keep This State"),
                        .group = 30,
                        .icon = "play-keep",
                        .keys = {{"F8"}},
                        .tip = Texts::tr("Stop, and make the bodies as they lie now an edit that can be undone.")},
                       [player] { player->keep(); });
    for (QAction* action : {keepShot, keep})
        enableWhile(action, *player, [player] { return !player->isDropTest(); });
    QAction* gameView =
        context.actions.addToggle({.id = "play.gameView",
                                   .text = Texts::tr("&Game View"),
                                   .menu = Menu::Play,
                                   .group = 40,
                                   .icon = "play-game",
                                   .keys = {{"F3"}},
                                   .tip = Texts::tr("Play without the grid, seams, joints and glyphs.")},
                                  false, [&context](bool /*isOn*/) { context.canvas.updateOverlays(); });
    new PlayTool(context, *player, *gameView, history);
    addTimeline(context, *player, {transport, keepShot, {gameView, addPlotsPanel(context, *player), keep}});
    addShotsPanel(context, *player);
}

} // namespace kerf
