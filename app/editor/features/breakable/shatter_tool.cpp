#include "shatter_tool.h"

#include "canvas/body_item.h"
#include "canvas/long_strokes.h"
#include "canvas/marks.h"
#include "controls/controls.h"
#include "pattern_fields.h"
#include "piece_selection.h"
#include "shell.h"
#include "tools/editing.h"

#include <kerf/formats/messages.h>
#include <kerf/fracture/shatter.h>

#include <QAction>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>

#include <set>

namespace kerf {
namespace {

ShatterPreview previewOf(const std::vector<std::shared_ptr<const Body>>& bodies, ShatterRequest request,
                         const Progress& progress)
{
    Level level;
    level.bodies.putAll(bodies);
    const Level before = level;
    request.loose = false;
    const ShatterOutcome outcome = shatterBodies(level, request, progress);
    ShatterPreview preview;
    size_t count = 0;
    for (const Id& id : outcome.bodies) {
        const Body& body = *preview.bodies.emplace_back(level.bodies.find(id));
        count += body.breakable->pieces.size();
        const QTransform toLevel = toTransform(body.pose);
        const Body& original = *before.bodies.find(id);
        std::set<Ring> unchanged;
        if (original.breakable) {
            for (const Piece& piece : original.breakable->pieces)
                unchanged.insert(piece.polygon.outline);
        }
        for (const Piece& piece : body.breakable->pieces) {
            if (unchanged.contains(piece.polygon.outline))
                continue;
            for (const auto& [from, to] : edgesOf(piece.polygon)) {
                // The neighbor has the same edge the other way round.
                if (from < to)
                    preview.cracks.append(toLevel.map(QLineF(toPoint(from), toPoint(to))));
            }
        }
    }
    for (const QLineF& crack : std::as_const(preview.cracks))
        preview.longestCrack = std::max(preview.longestCrack, crack.length());
    if (count > 0)
        preview.caption = ShatterTool::tr("Enter makes %1 pieces.").arg(count) + ' ';
    if (!outcome.notes.empty())
        preview.caption += asSentence(translated(outcome.notes.front()));
    preview.caption = preview.caption.trimmed();
    return preview;
}

} // namespace

ShatterTool::ShatterTool(Context& context, const PieceSelection& selection, QAction* loose)
    : Tool(context), m_selection(selection), m_loose(loose)
{
    setCursor(Qt::CrossCursor);
    const auto follow = [this] {
        if (isActive() && !m_isCommitting)
            retarget();
    };
    connect(&context.document, &Document::changed, this, follow);
    connect(&context.document, &Document::selectionChanged, this, [this, follow] {
        m_settings.focus.reset();
        follow();
    });
    connect(loose, &QAction::toggled, this, [this] {
        m_committed.reset();
        if (isActive())
            refresh();
    });
    connect(&m_job, &BackgroundJob::failed, this, [this](const QString& reason) { showPreview({.caption = reason}); });
}

QWidget* ShatterTool::createOptions()
{
    m_fields = new PatternFields("shatter", this);
    connect(m_fields, &PatternFields::edited, this, &ShatterTool::setSettings);
    m_apply = new QPushButton(tr("Shatter"));
    m_apply->setObjectName("shatter.apply");
    m_apply->setToolTip(tr("Make these pieces (Enter)"));
    m_apply->setFocusPolicy(Qt::TabFocus);
    connect(m_apply, &QPushButton::clicked, this, &ShatterTool::commit);
    QList<QWidget*> controls;
    for (const auto& [label, control] : m_fields->rows()) {
        // The patterns' names need no label.
        if (!label.isEmpty() && !controls.empty())
            controls.append(new QLabel(label));
        controls.append(control);
    }
    return typedOptionsRow(context(), controls + QList<QWidget*>{checkBoxFor(m_loose), nullptr, m_apply});
}

void ShatterTool::cancel()
{
    m_job.cancel();
    m_beforeDrag.reset();
    m_hot.reset();
    m_committed.reset();
    m_preview = {};
}

void ShatterTool::retarget()
{
    m_bodies.clear();
    for (const Id& id : context().document.selectedBodies())
        m_bodies.push_back(context().document.level().bodies.find(id));
    const auto& body = m_selection.body();
    m_pieces = body ? pointsIn(*body->breakable, m_selection.pickedPieces()) : std::vector<Vec2>();
    m_outline = {};
    if (!m_bodies.empty()) {
        const std::optional<Vec2> piece = m_pieces.empty() ? std::nullopt : std::optional(m_pieces.front());
        m_outline = patternShape(*m_bodies.front(), piece);
    }
    // While the user tunes the new step in the panel, no second pattern is offered over it.
    const auto hasCommittedStep = [&](const auto& own) {
        return own->breakable && std::ranges::count(own->breakable->steps, m_committedStep, &Step::id) > 0;
    };
    if (!std::ranges::any_of(m_bodies, hasCommittedStep))
        m_committed.reset();
    m_preview = {};
    refresh();
}

void ShatterTool::setSettings(const PatternSettings& settings)
{
    m_settings = settings;
    refresh();
}

ShatterRequest ShatterTool::request() const
{
    std::vector<Id> ids(m_bodies.size());
    std::ranges::transform(m_bodies, ids.begin(), [](const auto& body) { return body->id; });
    return {m_settings, std::move(ids), {}, m_loose->isChecked(), m_pieces};
}

void ShatterTool::refresh()
{
    const Pose pose = m_bodies.empty() ? Pose() : m_bodies.front()->pose;
    ShatterStep local{m_settings};
    if (local.focus)
        local.focus = pose.toLocal(*local.focus);
    if (local.angle)
        *local.angle -= pose.angle;
    m_handles = StepHandles(local, pose, m_outline);
    m_fields->show(m_settings, m_outline.outline.empty() ? Vec2() : pose.toWorld(interiorPoint(m_outline)));

    const bool usesFocus = findPattern(m_settings.pattern)->usesFocus;
    if (m_bodies.empty())
        setHint(tr("Click a body to shatter it. Shift+click takes several."));
    else if (m_committed == m_settings)
        setHint(tr("Shattered. Tune the pattern in the Breakable panel, or press F5 to play."));
    else
        setHint(usesFocus ? tr("Click or drag in the body to place the impact. Enter shatters.")
                          : tr("Drag in the body to turn the grain; Ctrl turns it in steps. Enter shatters."));
    if (m_bodies.empty() || m_committed == m_settings) {
        m_job.cancel();
        showPreview({});
        return;
    }
    m_apply->setEnabled(true);
    m_job.start(
        [bodies = m_bodies, asked = request()](const Progress& progress) { return previewOf(bodies, asked, progress); },
        [this](ShatterPreview preview) { showPreview(std::move(preview)); });
    updateOverlay();
}

void ShatterTool::showPreview(ShatterPreview preview)
{
    m_preview = std::move(preview);
    m_apply->setEnabled(!m_preview.bodies.empty());
    updateOverlay();
}

void ShatterTool::commit()
{
    if (m_bodies.empty() || m_committed == m_settings)
        return;
    Document& document = context().document;
    const ShatterRequest asked = request();
    ShatterOutcome outcome;
    m_isCommitting = true;
    const bool isDone =
        document.longEdit(tr("Shatter"), [&, bodies = m_bodies](Level& level, const Progress& progress) {
            level.bodies.putAll(bodies);
            outcome = shatterBodies(level, asked, progress);
        });
    m_isCommitting = false;
    if (!isDone)
        return;
    if (!outcome.notes.empty())
        context().notices.inform(asSentence(translated(outcome.notes.front())));
    if (outcome.bodies.empty())
        return;
    if (asked.loose) {
        document.select({});
        retarget();
        return;
    }
    m_committed = m_settings;
    m_committedStep = document.level().bodies.find(outcome.bodies.front())->breakable->steps.back().id;
    refresh();
    context().docks.show("breakable");
}

void ShatterTool::pointerPressed(const PointerEvent& event)
{
    if (event.button != Qt::LeftButton)
        return;
    Document& document = context().document;
    m_hot = m_handles.handleAt(event);
    if (m_hot) {
        m_beforeDrag = m_settings;
        return;
    }
    const bool toggles = event.modifiers & Qt::ShiftModifier;
    const auto isUnderPointer = [&](const auto& body) { return isHit(*body, event.world, event.reach / 2); };
    if (!toggles && std::ranges::any_of(m_bodies, isUnderPointer)) {
        m_hot = findPattern(m_settings.pattern)->usesFocus ? StepHandles::Impact : StepHandles::GrainTip;
        m_beforeDrag = m_settings;
        if (m_hot == StepHandles::Impact)
            pointerMoved(event);
        return;
    }
    std::vector<Id> ids = toggles ? document.selectedBodies() : std::vector<Id>();
    for (const Id& id : context().scene.objectsAt(event.world, event.reach)) {
        if (document.level().instances.find(id)) {
            context().notices.inform(tr("An instance is not shattered here. Open its source, or unlink it."));
            break;
        }
        if (!document.level().bodies.find(id))
            continue;
        if (std::erase(ids, id) == 0)
            ids.push_back(id);
        break;
    }
    document.select(std::move(ids));
}

void ShatterTool::pointerMoved(const PointerEvent& event)
{
    if (!m_beforeDrag || !m_hot || m_outline.outline.empty()) {
        const std::optional<int> hot = m_handles.handleAt(event);
        setCursor(hot ? Qt::SizeAllCursor : Qt::CrossCursor);
        if (std::exchange(m_hot, hot) != hot)
            updateOverlay();
        return;
    }
    m_handles.drag(*m_hot, event, context());
    const auto& local = std::get<ShatterStep>(m_handles.action());
    const Pose& pose = m_bodies.front()->pose;
    if (m_hot == StepHandles::Impact)
        m_settings.focus = pose.toWorld(local.focus.value_or(Vec2()));
    else
        m_settings.angle = pose.angle + local.angle.value_or(0);
    refresh();
}

void ShatterTool::pointerReleased(const PointerEvent& event)
{
    if (event.button == Qt::LeftButton)
        m_beforeDrag.reset();
}

bool ShatterTool::keyPressed(const QKeyEvent& event)
{
    if (event.key() == Qt::Key_Escape && m_beforeDrag) {
        setSettings(*std::exchange(m_beforeDrag, std::nullopt));
        return true;
    }
    if (isEnterKey(event))
        commit();
    return isEnterKey(event);
}

void ShatterTool::paintOverlay(QPainter& painter, const View& view)
{
    constexpr qsizetype mostSmoothLines = 4000;
    const Colors& colors = context().theme.colors();
    const bool isDense = m_preview.cracks.size() > mostSmoothLines;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, !isDense);
    painter.setWorldTransform(view.transform(), true);
    const auto drawCracks = [&](const QColor& color, double width) {
        QPen pen(color, width * painter.device()->devicePixelRatioF(), Qt::SolidLine, Qt::FlatCap);
        pen.setCosmetic(true);
        painter.setPen(pen);
        const LongStrokes guard(painter, m_preview.longestCrack * view.scale);
        painter.drawLines(m_preview.cracks);
    };
    // The pale line beneath shows them on a material of any color.
    if (!isDense)
        drawCracks(withAlpha(colors.plate, 0.55), 3.5);
    drawCracks(colors.accent, isDense ? 0 : 1.5);
    painter.restore();
    m_handles.paint(painter, view, colors, m_hot);
    if (!m_preview.caption.isEmpty())
        drawCaption(painter, view, m_preview.caption, m_preview.bodies.empty() ? colors.warning : colors.accent,
                    colors);
    else if (m_job.isRunning())
        drawCaption(painter, view, tr("Working out the pieces…"), colors.faintInk, colors);
}

} // namespace kerf
