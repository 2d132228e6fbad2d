#include "play/play_tool.h"
#include "play/player.h"
#include "play/timeline.h"
#include "theme/icons.h"
#include "window/actions.h"
#include "window/context.h"

#include <QCoreApplication>

namespace kerf {
namespace {

constexpr double slowSpeed = 0.25;

struct PlayCommands {
    Q_DECLARE_TR_FUNCTIONS(kerf::PlayCommands)

public:
    static void add(Actions& actions, Player& player)
    {
        const auto add = [&](ActionSpec spec, std::function<void()> run) {
            spec.menu = Menu::Play;
            return actions.add(spec, std::move(run));
        };
        QAction* play = add({.id = "play.play",
                             .text = tr("&Play"),
                             .group = 10,
                             .icon = "play",
                             .keys = {{"F5"}},
                             .tip = tr("Run the level as the game will, or pause it."),
                             .onToolBar = true},
                            [&] { player.state() == Player::State::Running ? player.pause() : player.play(); });
        QAction* stop = add({.id = "play.stop",
                             .text = tr("&Stop"),
                             .group = 10,
                             .icon = "stop",
                             .keys = {{"Shift+F5"}},
                             .tip = tr("Go back to editing, with the level as it was."),
                             .onToolBar = true},
                            [&] { player.stop(); });
        QAction* reset = add({.id = "play.reset",
                              .text = tr("&Reset"),
                              .group = 10,
                              .icon = "play-reset",
                              .keys = {{"Ctrl+F5"}},
                              .tip = tr("Start the play test over.")},
                             [&] { player.reset(); });
        add({.id = "play.step",
             .text = tr("Single S&tep"),
             .group = 20,
             .icon = "play-step",
             .keys = {{"F6"}},
             .tip = tr("Pause, and go on by a sixtieth of a second.")},
            [&] { player.step(); });
        QAction* slow = add({.id = "play.slow",
                             .text = tr("Slow &Motion"),
                             .group = 20,
                             .keys = {{"F7"}},
                             .tip = tr("Play at a quarter of the speed.")},
                            [&] { player.setSpeed(player.speed() < 1 ? 1 : slowSpeed); });
        slow->setCheckable(true);
        QAction* keep = add({.id = "play.keep",
                             .text = tr("&Keep This State"),
                             .group = 30,
                             .icon = "play-keep",
                             .keys = {{"F8"}},
                             .tip = tr("Stop, and make the bodies as they lie now an edit that can be undone.")},
                            [&] { player.keep(); });

        const auto follow = [=, &player] {
            const bool isRunning = player.state() == Player::State::Running;
            play->setText(isRunning ? tr("&Pause") : tr("&Play"));
            play->setIconText(plainText(play->text()));
            play->setIcon(themedIcon(isRunning ? "pause" : "play"));
            slow->setChecked(player.speed() < 1);
            for (QAction* action : {stop, reset, keep})
                action->setEnabled(player.state() != Player::State::Stopped);
        };
        QObject::connect(&player, &Player::stateChanged, play, follow);
        follow();
    }
};

} // namespace

void addPlayTest(Context& context)
{
    auto* player = new Player(context);
    PlayCommands::add(context.actions, *player);
    new PlayTool(context, *player);
    addTimeline(context, *player);
}

} // namespace kerf
