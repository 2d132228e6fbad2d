#include "stamp_tool.h"

#include "canvas/body_painter.h"
#include "controls/controls.h"
#include "controls/number_field.h"
#include "drop_target.h"
#include "images/material_title.h"
#include "shell.h"
#include "tools/editing.h"

#include <kerf/base/error.h>
#include <kerf/formats/messages.h>
#include <kerf/level/edit/extent.h>
#include <kerf/level/edit/transform.h>

#include <QFileInfo>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>

namespace kerf {
namespace {

// In meters. Box2D takes nothing much thinner.
constexpr Range blockSides{0.05, 1000};
// As near as the canvas lets the pointer grab something.
constexpr double reachInPixels = 7;

} // namespace

StampTool::StampTool(Context& context) : Tool(context)
{
    setCursor(Qt::CrossCursor);
    connect(&context.document, &Document::replaced, this, [this] {
        m_item.reset();
        m_stamp.reset();
        present();
        emit itemChanged();
    });
    const auto outdate = [this] { m_isOutdated = true; };
    connect(&context.document, &Document::linksChanged, this, outdate);
    connect(&context.images, &ImageStore::changed, this, outdate);
    connect(&context.document, &Document::changed, this, [this](const Patch& patch) {
        m_isOutdated = m_isOutdated || patch.settingsAfter;
        m_aim.reset();
    });
}

bool StampTool::choose(const PaletteItem& item)
{
    Tools& tools = context().tools;
    if (tools.isTakenOver()) {
        context().notices.inform(tr("Stop the play test to stamp."));
        emit itemChanged();
        return false;
    }
    if (m_item != item)
        m_settings.angle = 0;
    m_item = item;
    if (!prepare())
        return false;
    m_toolBefore = &tools.chosen();
    tools.activate(*this);
    present();
    emit itemChanged();
    return true;
}

bool StampTool::prepare()
{
    m_aim.reset();
    // The old one is held meanwhile, so that its images are not read again.
    std::unique_ptr<Stamp> stamp;
    try {
        if (m_item)
            stamp = stampFor(context(), *m_item, m_settings);
    } catch (const Error& error) {
        context().notices.warn(asSentence(translated(error.message())));
    } catch (const Cancelled&) {
        // The user asked for it, so there is nothing to tell.
    }
    m_isOutdated = false;
    m_stamp = std::move(stamp);
    if (!m_stamp) {
        m_item.reset();
        present();
        emit itemChanged();
    }
    return m_stamp != nullptr;
}

void StampTool::dragTo(QPointF global, Qt::KeyboardModifiers modifiers)
{
    if (!isActive())
        return;
    m_isDragging = true;
    const View& view = context().canvas.view();
    const QPointF screen = context().canvas.viewport()->mapFromGlobal(global);
    if (view.rect().contains(screen))
        aimAt({view.toWorld(screen), screen, Qt::NoButton, {}, modifiers, view.toMeters(reachInPixels)});
    else
        pointerLeft();
}

void StampTool::endDrag()
{
    if (!std::exchange(m_isDragging, false) || !m_aim)
        return;
    stamp();
    context().tools.activate(*m_toolBefore);
}

void StampTool::activated()
{
    present();
    if (!m_item)
        context().docks.show("palette");
}

void StampTool::cancel()
{
    m_aim.reset();
    m_isPressed = m_isDragging = false;
}

QWidget* StampTool::createOptions()
{
    m_name = plainLabel("stamp.item");
    const auto addBlockOption = [this](const QString& text, QWidget* field) {
        auto* label = new QLabel(text);
        label->setBuddy(field);
        m_blockOptions << label << field;
    };
    const auto addSide = [&](const QString& id, const QString& text, double Vec2::*side) {
        auto* field = new NumberField(id, text, blockSides, " m");
        field->setSingleStep(0.25);
        field->showValue(m_settings.blockSize.*side);
        connect(field, &NumberField::valueChanged, this, [this, side](double value) {
            m_settings.blockSize.*side = value;
            m_isOutdated = true;
        });
        addBlockOption(text, field);
    };
    addSide("stamp.width", tr("Width"), &Vec2::x);
    addSide("stamp.height", tr("Height"), &Vec2::y);
    auto* type = new QComboBox;
    type->setObjectName("stamp.type");
    type->setFocusPolicy(Qt::TabFocus);
    type->addItems({tr("A dynamic body"), tr("A static body")});
    connect(type, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_settings.blockType = index == 0 ? BodyType::Dynamic : BodyType::Static;
        m_isOutdated = true;
    });
    addBlockOption(tr("Makes"), type);
    return typedOptionsRow(context(), QList<QWidget*>{m_name, nullptr} + m_blockOptions);
}

void StampTool::present()
{
    setHint(m_item ? tr("Click to stamp it on the surface below. Shift places it freely, and Z turns it.")
                   : tr("Choose a material, a level, an image or a class in the Palette panel."));
    if (!m_name)
        return;
    const bool isMaterial = m_item && m_item->kind == PaletteItem::Kind::Material;
    m_name->setText(!m_item            ? tr("Nothing is chosen")
                    : isMaterial       ? materialTitle(m_item->key.toStdString())
                    : m_item->isFile() ? QFileInfo(m_item->key).fileName()
                                       : m_item->key);
    for (QWidget* option : m_blockOptions)
        option->setVisible(isMaterial);
}

void StampTool::aimAt(const PointerEvent& pointer)
{
    updateOverlay();
    if (!m_stamp || context().tasks.isBusy() || (m_isOutdated && !prepare()))
        return;
    const bool isFree = pointer.modifiers.testFlag(Qt::ShiftModifier);
    if (auto body = isFree ? nullptr : dropTargetAt(context(), pointer.world);
        body && !m_stamp->effectOn(*body).isEmpty()) {
        m_aim = Aim{pointer, {}, std::move(body)};
        return;
    }
    // It is held by its middle, wherever its origin is.
    const Vec2 middle = roundedForZoom(context(), rotated(m_stamp->box().center(), m_settings.angle));
    const Vec2 held = snappedPoint(context(), {pointer.world, pointer.modifiers & ~Qt::ShiftModifier});
    const Pose pose{withoutRoundoff(held - middle), m_settings.angle};
    m_aim = Aim{pointer, {isFree ? pose.position : restingPlace(pose, pointer.reach), pose.angle}};
}

Vec2 StampTool::restingPlace(const Pose& pose, double reach) const
{
    const Level& level = context().document.level();
    const Vec2 gravity = level.settings.gravity;
    if (gravity == Vec2())
        return pose.position;
    std::vector<PlacedBody> load = m_stamp->solids();
    for (PlacedBody& solid : load)
        solid.pose = {pose.toWorld(solid.pose.position), pose.angle + solid.pose.angle};

    // It falls only as far as the user can see it.
    const Vec2 down = gravity / length(gravity);
    const Box box = bounds(toWorld(cornersOf(m_stamp->box()), pose)).grown(reach);
    double mostDrop = 0;
    for (const Vec2 corner : cornersOf(context().canvas.view().visible()))
        mostDrop = std::max(mostDrop, dot(corner - box.center(), down));
    Box way;
    for (const double along : {mostDrop, limits::coordinate.min})
        way.add(Box{box.min + down * along, box.max + down * along});
    const std::vector<PlacedBody> obstacles = placedBodiesOf(level, context().scene.objectsNear(way, Locked::Include));
    return withoutRoundoff(pose.position + restingOffset(load, obstacles, {gravity, mostDrop, reach}));
}

void StampTool::stamp()
{
    if (!m_aim)
        return;
    const Aim aim = *m_aim;
    if (aim.target) {
        m_stamp->applyTo(aim.target->id);
        context().document.select({aim.target->id});
    } else if (const std::optional<Id> made = m_stamp->place(aim.pose)) {
        context().document.select({*made});
    }
}

void StampTool::pointerPressed(const PointerEvent& event)
{
    m_isPressed = event.button == Qt::LeftButton;
    aimAt(event);
}

void StampTool::pointerMoved(const PointerEvent& event)
{
    if (!m_isDragging)
        aimAt(event);
}

void StampTool::pointerReleased(const PointerEvent& event)
{
    if (event.button != Qt::LeftButton || !std::exchange(m_isPressed, false))
        return;
    aimAt(event);
    if (m_stamp && context().canvas.view().rect().contains(event.screen))
        stamp();
}

void StampTool::pointerLeft()
{
    m_aim.reset();
    updateOverlay();
}

bool StampTool::claimsKey(const QKeyEvent& event) const
{
    return m_stamp && event.key() == Qt::Key_Z && !(event.modifiers() & ~Qt::ShiftModifier);
}

bool StampTool::keyPressed(const QKeyEvent& event)
{
    if (event.key() == Qt::Key_Escape && (m_isDragging || m_isPressed)) {
        const bool wasDragging = m_isDragging;
        cancel();
        if (wasDragging)
            context().tools.activate(m_toolBefore != this ? *m_toolBefore : *context().tools.fallback());
        return true;
    }
    if (!claimsKey(event))
        return false;
    constexpr double quarter = std::numbers::pi / 2;
    const double quarters =
        std::round(m_settings.angle / quarter) + (event.modifiers().testFlag(Qt::ShiftModifier) ? 1 : -1);
    m_settings.angle = std::remainder(quarters, 4) * quarter + 0.0;
    m_isOutdated = true;
    if (m_aim)
        aimAt(PointerEvent(m_aim->pointer));
    return true;
}

void StampTool::paintOverlay(QPainter& painter, const View& view)
{
    if (!m_aim || !m_stamp)
        return;
    if (m_aim->target) {
        paintDropTarget(painter, view, context(), *m_aim->target, m_aim->pointer.screen,
                        m_stamp->effectOn(*m_aim->target));
        return;
    }
    const Colors& colors = context().theme.colors();
    // A thread leads from the pointer to where it has come to rest.
    painter.setPen(QPen(withAlpha(colors.accent, 0.7), 1, Qt::DashLine));
    painter.drawLine(m_aim->pointer.screen, view.toScreen(m_aim->pose.toWorld(m_stamp->box().center())));
    painter.setOpacity(0.75);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setWorldTransform(view.transform(m_aim->pose));
    m_stamp->ghost().draw(painter, {colors, view.scale, true});
}

} // namespace kerf
