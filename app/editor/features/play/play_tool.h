#pragma once

#include "canvas/view.h"
#include "edit_lock.h"
#include "frame_painter.h"
#include "play_options.h"
#include "tools/tool.h"

#include <kerf/level/id.h>

#include <QVariantAnimation>

#include <variant>

namespace kerf {

/// Takes over the canvas while the Player is not stopped: shows the frames, and turns the pointer into inputs.
class PlayTool : public Tool {
    Q_OBJECT

public:
    PlayTool(Context& context, Player& player, const QAction& gameView, const QList<QAction*>& history);

    QWidget* createOptions() override;
    void cancel() override;
    void pointerPressed(const PointerEvent& event) override;
    void pointerMoved(const PointerEvent& event) override;
    void pointerReleased(const PointerEvent& event) override;
    void pointerLeft() override;
    bool keyPressed(const QKeyEvent& event) override;
    bool claimsKey(const QKeyEvent& event) const override;
    void paintOverlay(QPainter& painter, const View& view) override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void followLayout();
    void followPlayer();
    void present();
    void select(const PointerEvent& event);
    void moveSelection(Vec2 offset);
    void paintStartOfSelection(QPainter& painter, const View& view) const;
    void digToward(Vec2 point);
    Vec2 throwVelocity() const;
    void paintGesture(QPainter& painter, const View& view) const;
    void paintThrow(QPainter& painter, const View& view) const;
    void paintFlash(QPainter& painter, const View& view) const;
    void paintStatus(QPainter& painter, const View& view) const;

    Player& m_player;
    const QAction& m_gameView;
    QList<QAction*> m_history;
    PlayOptions* m_options = nullptr;
    std::optional<FramePainter> m_framePainter;
    std::optional<EditLock> m_lock;
    std::optional<Vec2> m_pointer;
    std::optional<Vec2> m_pressedAt;
    bool m_isGripping = false;
    std::string m_launched; ///< The body on which a throw was started, or empty for a ball.
    std::optional<View> m_viewBeforeDrop;
    std::variant<Segment, Circle> m_flash;
    QVariantAnimation m_flashFade;
};

} // namespace kerf
