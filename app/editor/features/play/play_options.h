#pragma once

#include <kerf/level/play/actions.h>

#include <QWidget>

#include <array>

class QButtonGroup;

namespace kerf {

class NumberField;
class Player;
struct Context;

/// What the pointer does during a play test.
enum class PlayMode { Drag, Slice, Ball, Blast, Dig, Select };

/// The options bar of the play test. Its numbers are remembered between sessions.
class PlayOptions : public QWidget {
    Q_OBJECT

public:
    PlayOptions(Context& context, Player& player);

    static std::optional<PlayMode> modeFor(const QKeyEvent& event);
    PlayMode mode() const;
    void setMode(PlayMode mode);
    ThrowAction ball() const;
    Explosion blastAt(Vec2 center) const;
    double digRadius() const;

signals:
    void changed();

private:
    QWidget* createModeButtons();
    NumberField* addField(QList<QWidget*>& row, const QString& id, const QString& label, const QString& tip,
                          const QString& unit, const std::array<double, 3>& leastUsualMost);

    Context& m_context;
    QButtonGroup* m_modes;
    NumberField* m_ballMass;
    NumberField* m_ballRadius;
    NumberField* m_blastEnergy;
    NumberField* m_blastRadius;
    NumberField* m_blastSpeed;
    NumberField* m_blastCrater;
    NumberField* m_digRadius;
};

} // namespace kerf
