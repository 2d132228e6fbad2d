#include "canvas/long_strokes.h"
#include "canvas/marks.h"
#include "controls/controls.h"
#include "images/picture.h"
#include "shell.h"
#include "textures.h"
#include "tools/editing.h"

#include <kerf/level/edit/transform.h>
#include <kerf/level/textures.h>

#include <QKeyEvent>
#include <QPainter>

namespace kerf {
namespace {

// The handles are the four corners, then these.
constexpr size_t turnHandle = 4;
constexpr size_t moveHandle = 5;
constexpr double stemPixels = 26;

/// Moves, sizes and turns the texture of the selected body.
class TextureTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(kerf::TextureTool)

public:
    TextureTool(Context& context, QList<QAction*> buttons)
        : Tool(context), m_document(context.document), m_buttons(std::move(buttons))
    {
        connect(&m_document, &Document::selectionChanged, this, &TextureTool::follow);
        connect(&m_document, &Document::settled, this, &TextureTool::follow);
        follow();
    }

    QWidget* createOptions() override { return optionsRow(iconButtons(m_buttons)); }

    void cancel() override
    {
        if (std::exchange(m_drag, std::nullopt))
            m_document.cancelGesture();
    }

    void pointerPressed(const PointerEvent& event) override
    {
        cancel();
        if (event.button != Qt::LeftButton)
            return;
        if (const std::optional<size_t> handle = handleAt(event)) {
            m_drag = Drag{textured(), *handle, event.world};
            m_document.beginGesture(tr("Place Texture"));
            return;
        }
        const std::optional<Id> body = bodyAt(event);
        m_document.select(body ? std::vector{*body} : std::vector<Id>());
    }

    void pointerMoved(const PointerEvent& event) override
    {
        if (m_drag) {
            m_document.updateGesture([&](Level& level) {
                level.bodies.change(m_drag->body->id, [&](Body& body) { body.texture = dragged(event); });
            });
            return;
        }
        m_hot = handleAt(event);
        setCursor(m_hot == moveHandle ? Qt::SizeAllCursor : Qt::ArrowCursor);
        updateOverlay();
    }

    void pointerReleased(const PointerEvent&) override
    {
        if (std::exchange(m_drag, std::nullopt))
            m_document.commitGesture();
    }

    bool keyPressed(const QKeyEvent& event) override
    {
        if (event.key() != Qt::Key_Escape || !m_drag)
            return false;
        cancel();
        return true;
    }

    void paintOverlay(QPainter& painter, const View& view) override
    {
        const auto body = textured();
        if (!body)
            return;
        const Colors& colors = context().theme.colors();
        const Texture& texture = *body->texture;
        painter.setWorldTransform(toTransform(texture.pose) * view.transform(body->pose));
        drawSprite(painter, *context().images.find(texture.file), {.size = texture.size, .opacity = 0.3}, colors);
        painter.resetTransform();
        const QPolygonF handles = view.toScreen(handlesOf(*body));
        const LongStrokes guard(painter, handles.boundingRect());
        painter.setPen(QPen(colors.accent, 1, Qt::DashLine));
        painter.drawPolygon(handles.constData(), 4);
        painter.drawLine((handles[0] + handles[1]) / 2, handles[turnHandle]);
        for (size_t handle = 0; handle <= turnHandle; ++handle)
            drawHandle(painter, handles[handle], colors, m_hot == handle);
    }

private:
    struct Drag {
        std::shared_ptr<const Body> body;
        size_t handle = 0;
        Vec2 start;
    };

    void follow()
    {
        if (textured())
            setHint(tr("Drag the image, a corner or the stem. Ctrl keeps proportions, or turns in steps of 15°."));
        else if (m_document.selectedBodies().size() == 1)
            setHint(tr("This body has no texture. Choose an image for it in the bar above."));
        else
            setHint(tr("Click a body to place its texture."));
        if (isActive())
            updateOverlay();
    }

    /// Null unless one body is selected, and it has a texture.
    std::shared_ptr<const Body> textured() const
    {
        const std::vector<Id>& selection = m_document.selection();
        const auto body = selection.size() == 1 ? m_document.level().bodies.find(selection.front()) : nullptr;
        return body && body->texture ? body : nullptr;
    }

    std::optional<Id> bodyAt(const PointerEvent& event) const
    {
        for (const Id& id : context().scene.objectsAt(event.world, event.reach)) {
            if (m_document.level().bodies.find(id))
                return id;
        }
        return std::nullopt;
    }

    Ring handlesOf(const Body& body) const
    {
        const Texture& texture = *body.texture;
        const double stem = std::copysign(context().canvas.view().toMeters(stemPixels), texture.size.y);
        Ring handles = cornersOf(texture);
        handles.push_back(texture.pose.toWorld({0, texture.size.y / 2 + stem}));
        return toWorld(std::move(handles), body.pose);
    }

    std::optional<size_t> handleAt(const PointerEvent& event) const
    {
        const auto body = textured();
        if (!body)
            return std::nullopt;
        Ring handles = handlesOf(*body);
        for (size_t handle = 0; handle <= turnHandle; ++handle) {
            if (distance(handles[handle], event.world) <= event.reach)
                return handle;
        }
        handles.pop_back();
        const std::optional<Id> under = bodyAt(event);
        return (under ? *under == body->id : contains(handles, event.world)) ? std::optional(moveHandle) : std::nullopt;
    }

    Texture dragged(const PointerEvent& event) const
    {
        const Body& body = *m_drag->body;
        Texture texture = *body.texture;
        const bool isConstrained = event.modifiers.testFlag(Qt::ControlModifier);
        const Vec2 from = body.pose.toLocal(m_drag->start) - texture.pose.position;
        const Vec2 to = body.pose.toLocal(event.world) - texture.pose.position;
        if (from == to)
            return texture;
        if (m_drag->handle == moveHandle) {
            texture.pose.position += roundedForZoom(context(), to - from);
        } else if (m_drag->handle == turnHandle) {
            const double angle = texture.pose.angle + std::atan2(cross(from, to), dot(from, to));
            texture.pose.angle = isConstrained ? std::round(angle / angleStep) * angleStep : angle;
        } else {
            const Vec2 corner = isConstrained ? event.world : snappedPoint(context(), {event.world, event.modifiers});
            texture = withCornerAt(texture, m_drag->handle, body.pose.toLocal(corner), isConstrained);
        }
        texture.pose.position = withoutRoundoff(texture.pose.position);
        texture.size = withoutRoundoff(texture.size);
        return texture;
    }

    Document& m_document;
    QList<QAction*> m_buttons;
    std::optional<Drag> m_drag;
    std::optional<size_t> m_hot;
};

} // namespace

QAction* addTextureTool(Context& context, const QList<QAction*>& buttons)
{
    return context.tools.add({.id = "texture",
                              .text = TextureTool::tr("&Texture"),
                              .group = 40,
                              .icon = "texture",
                              .keys = {{"T"}},
                              .tip = TextureTool::tr("Give a body an image, and move, size or turn it.")},
                             std::make_unique<TextureTool>(context, buttons));
}

} // namespace kerf
