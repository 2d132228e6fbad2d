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
    QString id; ///< Such as "knife". It is the tool's object name, and its action's is "tool.knife".
    QString text;
    int group = 50; ///< In the palette and the menu: 10 selects, 20 cuts, 30 draws, 40 joins and places.
    QString icon;   ///< A name in resources/icons.
    QList<QKeySequence> keys;
    QString tip;
    bool isFallback = false; ///< Escape ends at this tool.
};

/// The tool palette and the options bar. It hands the canvas's input to the active tool.
class Tools : public QObject, private CanvasInput, private Overlay {
    Q_OBJECT

public:
    explicit Tools(Context& context);
    ~Tools() override;

    /// Returns the tool's action.
    QAction* add(const ToolSpec& spec, std::unique_ptr<Tool> tool);
    void activate(Tool& tool);
    template <class T>
    void activate()
    {
        for (const auto& [tool, entry] : m_tools) {
            if (dynamic_cast<T*>(tool))
                activate(*tool);
        }
    }
    Tool* active() const { return m_active; }
    /// The tool chosen in the palette, which is the active one unless another has taken over.
    Tool& chosen() const { return *m_chosen; }
    template <class T>
    bool isChosen() const
    {
        return dynamic_cast<const T*>(m_chosen) != nullptr;
    }
    Tool* fallback() const { return m_fallback; }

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
    std::map<Tool*, Entry> m_tools;
    std::map<Tool*, QWidget*> m_options;
    Tool m_noTool;
    Tool* m_active = &m_noTool;
    Tool* m_chosen = &m_noTool;
    Tool* m_fallback = nullptr;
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
