#pragma once

#include <kerf/level/id.h>

#include <QObject>
#include <QStringList>
#include <QTimer>

#include <memory>

namespace kerf {

class Document;
class PendingCut;
class Subject;
struct Body;
struct CutPlan;
struct ShapeCut;
struct Stage;

/// What the inspector is looking at. Its views change this and follow it; they do not know each other.
class Inspection : public QObject {
    Q_OBJECT

public:
    Inspection(Document& document, PendingCut& pendingCut, QObject* parent);

    PendingCut& pendingCut() const { return m_pendingCut; }
    /// While it is off there is no subject, and following the knife costs nothing.
    void setActive(bool active);
    bool isActive() const { return m_isActive; }

    /// Null if there is nothing to inspect.
    const std::shared_ptr<const Subject>& subject() const { return m_subject; }
    /// The shapes that the line divides, or else those of the selection.
    QStringList choices() const;
    int choice() const { return m_choice; }
    void choose(int choice);

    int stageCount() const;
    int stageIndex() const { return m_stageIndex; }
    /// Only with a subject.
    const Stage& stage() const;
    void goTo(int stageIndex);
    bool isPlaying() const { return m_player.isActive(); }
    void setPlaying(bool playing);

    bool showsCollected() const { return m_showsCollected; }
    void setShowsCollected(bool shows);

    /// Points are indices into the subject's trace, or -1.
    int hovered() const { return m_hovered; }
    int selected() const { return m_selected; }
    /// The hovered one, or else the one that the stage is about.
    int lit() const;
    void hover(int point);
    void select(int point);

signals:
    void subjectChanged();
    /// Also for playing and for `showsCollected`.
    void stageChanged();
    /// The hovered or the selected point.
    void highlightChanged();

private:
    struct Choice {
        std::shared_ptr<const Body> body;
        size_t solid = 0;
        const ShapeCut* cut = nullptr; ///< In `m_plan`.
    };

    void gather();
    void load(int choice);
    void advance();

    Document& m_document;
    PendingCut& m_pendingCut;
    std::shared_ptr<const CutPlan> m_plan;
    std::vector<Choice> m_choices;
    std::pair<Id, size_t> m_preferred;
    std::shared_ptr<const Subject> m_subject;
    QTimer m_player;
    int m_choice = -1;
    int m_stageIndex = 0;
    int m_hovered = -1;
    int m_selected = -1;
    bool m_isActive = false;
    bool m_showsCollected = false;
};

} // namespace kerf
