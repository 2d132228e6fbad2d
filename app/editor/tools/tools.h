#pragma once

#include "tools/tool.h"
#include "window/actions.h"

#include <memory>
#include <optional>

class QActionGroup;
class QLabel;
class QStackedWidget;

namespace kerf {

class Handles;

struct ToolSpec {
    QString id; ///< Such as "knife". Its action is "tool.knife".
    QString text;
    int group = 50; ///< In the palette and the menu: 10 selects, 20 cuts, 30 draws, 40 joins and places.
    QString icon;   ///< A name in resources/icons.
    QList<QKeySequence> keys;
    QString tip;
};

/// The tool palette and the options bar. It hands the canvas's input to the active tool.
class Tools : public QObject, private CanvasInput, private Overlay {
    Q_OBJECT

public:
    explicit Tools(Context& context);
    ~Tools() override;

    /// Returns the tool's action.
    QAction* add(const ToolSpec& spec, std::unique_ptr<Tool> tool);
    /// Does nothing for an unknown id.
    void activate(const QString& id);
    Tool* active() const { return m_active; }
    /// The tool chosen in the palette.
    const QString& activeId() const { return m_activeId; }
    /// Null if there is none.
    Tool* find(const QString& id) const;

    /// Makes a tool that is not in the palette the active one, and disables the palette, until `release`.
    /// Meanwhile other overlays and handles are hidden, and the palette's tool keeps its state.
    /// The tool stays the caller's, and must last as long as the window.
    void takeOver(Tool& tool, const QString& title);
    void release();
    bool isTakenOver() const;

    /// They stay the caller's, and must last as long as the window.
    void addHandles(Handles& handles) { m_handles.push_back(&handles); }

signals:
    void activeChanged();

private:
    struct Entry {
        std::unique_ptr<Tool> tool;
        QAction* action = nullptr;
    };

    void switchTo(Tool* tool, const QString& title);
    void present();
    void abandon();
    void followLeftButton(const PointerEvent& event);
    Handles* handlesAt(const PointerEvent& event) const;

    void pointerPressed(const PointerEvent& event) override;
    void pointerMoved(const PointerEvent& event) override;
    void pointerReleased(const PointerEvent& event) override;
    void pointerDoubleClicked(const PointerEvent& event) override;
    void pointerLeft() override;
    bool keyPressed(const QKeyEvent& event) override;
    bool claimsKey(const QKeyEvent& event) const override;
    void paintOverlay(QPainter& painter, const View& view) override;

    Context& m_context;
    std::map<QString, Entry> m_tools;
    std::map<Tool*, QWidget*> m_options;
    Tool m_noTool;
    Tool* m_active = &m_noTool;
    QString m_activeId;
    std::vector<Handles*> m_handles;
    bool m_isLeftDown = false;
    Handles* m_grabbed = nullptr;
    std::optional<QPointF> m_grabbedAt; ///< Until the pointer has moved enough to drag.
    GroupedActions m_palette;
    QActionGroup* m_choice;
    QLabel* m_title;
    QStackedWidget* m_optionsStack;
};

} // namespace kerf
