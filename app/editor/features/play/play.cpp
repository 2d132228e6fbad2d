#include "play.h"

#include "play_tool.h"
#include "player.h"
#include "shell.h"
#include "theme/icons.h"
#include "timeline.h"

namespace kerf {
namespace {

constexpr double slowSpeed = 0.25;

PlayButtons addPlayCommands(Actions& actions, Player& player)
{
    const auto add = [&](ActionSpec spec, std::function<void()> run) {
        spec.menu = Menu::Play;
        return actions.add(spec, std::move(run));
    };
    QAction* play = add({.id = "play.play",
                         .text = Texts::tr("&Play"),
                         .group = 10,
                         .icon = "play",
                         .keys = {{"F5"}},
                         .tip = Texts::tr("Run the level as the game will, or pause it."),
                         .onToolBar = true},
                        [&] { player.state() == Player::State::Running ? player.pause() : player.play(); });
    QAction* stop = add({.id = "play.stop",
                         .text = Texts::tr("&Stop"),
                         .group = 10,
                         .icon = "stop",
                         .keys = {{"Shift+F5"}},
                         .tip = Texts::tr("Go back to editing, with the level as it was."),
                         .onToolBar = true},
                        [&] { player.stop(); });
    QAction* reset = add({.id = "play.reset",
                          .text = Texts::tr("&Reset"),
                          .group = 10,
                          .icon = "play-reset",
                          .keys = {{"Ctrl+F5"}},
                          .tip = Texts::tr("Start the play test over.")},
                         [&] { player.reset(); });
    QAction* step = add({.id = "play.step",
                         .text = Texts::tr("Single S&tep"),
                         .group = 20,
                         .icon = "play-step",
                         .keys = {{"F6"}},
                         .tip = Texts::tr("Pause, and go on by a sixtieth of a second.")},
                        [&] { player.step(); });
    QAction* slow = add({.id = "play.slow",
                         .text = Texts::tr("Slow &Motion"),
                         .group = 20,
                         .keys = {{"F7"}},
                         .tip = Texts::tr("Play at a quarter of the speed.")},
                        [&] { player.setSpeed(player.speed() < 1 ? 1 : slowSpeed); });
    slow->setCheckable(true);
    QAction* keep = add({.id = "play.keep",
                         .text = Texts::tr("&Keep This State"),
                         .group = 30,
                         .icon = "play-keep",
                         .keys = {{"F8"}},
                         .tip = Texts::tr("Stop, and make the bodies as they lie now an edit that can be undone.")},
                        [&] { player.keep(); });

    const auto follow = [=, &player] {
        const bool isRunning = player.state() == Player::State::Running;
        play->setText(isRunning ? Texts::tr("&Pause") : Texts::tr("&Play"));
        play->setIconText(plainText(play->text()));
        play->setIcon(themedIcon(isRunning ? "pause" : "play"));
        slow->setChecked(player.speed() < 1);
        for (QAction* action : {stop, reset, keep})
            action->setEnabled(player.state() != Player::State::Stopped);
    };
    QObject::connect(&player, &Player::stateChanged, play, follow);
    follow();
    return {reset, step, keep};
}

} // namespace

void addPlayTest(Context& context, const QAction* showStress)
{
    auto* player = new Player(context);
    player->setShowsStress(showStress->isChecked());
    QObject::connect(showStress, &QAction::toggled, player, &Player::setShowsStress);
    new PlayTool(context, *player, addPlayCommands(context.actions, *player));
    addTimeline(context, *player);
}

} // namespace kerf
