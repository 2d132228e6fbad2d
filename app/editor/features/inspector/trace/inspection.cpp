#include "trace/inspection.h"

#include "document/document.h"
#include "pending_cut.h"
#include "trace/subject.h"

#include <kerf/level/body_geometry.h>

namespace kerf {
namespace {

constexpr size_t mostSelectedShapes = 500;
constexpr int millisecondsToRead = 1400;
constexpr int millisecondsPerFrame = 40;
/// A long walk-through speeds up so as to last about this long.
constexpr int millisecondsToPlay = 60000;

} // namespace

Inspection::Inspection(Document& document, PendingCut& pendingCut, QObject* parent)
    : QObject(parent), m_document(document), m_pendingCut(pendingCut)
{
    const auto follow = [this] {
        if (m_isActive)
            gather();
    };
    connect(&pendingCut, &PendingCut::changed, this, follow);
    connect(&document, &Document::changed, this, follow);
    connect(&document, &Document::selectionChanged, this, follow);
    connect(&m_player, &QTimer::timeout, this, &Inspection::advance);
}

void Inspection::setActive(bool active)
{
    if (std::exchange(m_isActive, active) != active)
        gather();
}

void Inspection::gather()
{
    m_choices.clear();
    m_plan = m_isActive ? m_pendingCut.plan() : nullptr;
    if (m_plan && !m_plan->cuts.empty()) {
        for (const BodyCut& body : m_plan->cuts) {
            for (const ShapeCut& shape : body.shapes)
                m_choices.push_back({body.body, shape.solid, &shape});
        }
    } else if (m_isActive) {
        for (const Id& id : m_document.selection()) {
            const auto body = m_choices.size() < mostSelectedShapes ? m_document.level().bodies.find(id) : nullptr;
            const std::vector<Solid> solids = body ? solidsOf(*body) : std::vector<Solid>();
            for (size_t solid = 0; solid < solids.size(); ++solid) {
                if (!solids[solid].shape->chain())
                    m_choices.push_back({body, solid});
            }
        }
    }
    const auto claim = [&](const Choice& choice) {
        return std::pair(std::pair(choice.body->id, choice.solid) == m_preferred,
                         m_document.isSelected(choice.body->id));
    };
    load(m_choices.empty() ? -1 : static_cast<int>(std::ranges::max_element(m_choices, {}, claim) - m_choices.begin()));
}

void Inspection::load(int choice)
{
    const bool wasAtEnd = m_stageIndex + 1 >= stageCount();
    const std::shared_ptr<const Subject> old = std::exchange(m_subject, nullptr);
    m_choice = choice;
    if (choice >= 0) {
        const auto& [body, solid, cut] = m_choices[choice];
        m_subject =
            cut ? std::make_shared<Subject>(body, *cut, m_plan->request.path) : std::make_shared<Subject>(body, solid);
    }
    const bool isSameShape = old && m_subject && old->body().id == m_subject->body().id &&
                             old->shape().solid == m_subject->shape().solid && old->isCut() == m_subject->isCut();
    const int last = std::max(stageCount() - 1, 0);
    m_stageIndex = isSameShape && !wasAtEnd ? std::min(m_stageIndex, last) : last;
    m_hovered = -1;
    if (!isSameShape || !m_subject->has(m_selected))
        m_selected = -1;
    if (!isSameShape)
        m_player.stop();
    emit subjectChanged();
}

QStringList Inspection::choices() const
{
    QStringList names;
    for (const auto& [body, solid, cut] : m_choices) {
        const QString name = body->name.empty() ? tr("Unnamed body") : QString::fromStdString(body->name);
        if (body->breakable)
            names.append(tr("%1, piece %2").arg(name, QString::number(solid + 1)));
        else
            names.append(body->shapes.size() > 1 ? tr("%1, shape %2").arg(name, QString::number(solid + 1)) : name);
    }
    return names;
}

void Inspection::choose(int choice)
{
    if (choice < 0 || choice >= static_cast<int>(m_choices.size()))
        return;
    m_preferred = {m_choices[choice].body->id, m_choices[choice].solid};
    load(choice);
}

int Inspection::stageCount() const
{
    return m_subject ? static_cast<int>(m_subject->stages().size()) : 0;
}

const Stage& Inspection::stage() const
{
    return m_subject->stages()[m_stageIndex];
}

void Inspection::goTo(int stageIndex)
{
    m_player.stop();
    m_stageIndex = std::max(std::min(stageIndex, stageCount() - 1), 0);
    emit stageChanged();
}

void Inspection::setPlaying(bool playing)
{
    m_player.stop();
    if (playing && stageCount() > 1) {
        m_stageIndex = m_stageIndex + 1 == stageCount() ? 0 : m_stageIndex;
        m_player.start(std::clamp(millisecondsToPlay / stageCount(), millisecondsPerFrame, millisecondsToRead));
    }
    emit stageChanged();
}

void Inspection::advance()
{
    const int stride = std::max(1, stageCount() / (millisecondsToPlay / millisecondsPerFrame));
    m_stageIndex = std::min(m_stageIndex + stride, stageCount() - 1);
    if (m_stageIndex + 1 == stageCount())
        m_player.stop();
    emit stageChanged();
}

void Inspection::setShowsCollected(bool shows)
{
    m_showsCollected = shows;
    emit stageChanged();
}

int Inspection::lit() const
{
    return m_hovered < 0 && m_subject ? stage().point : m_hovered;
}

void Inspection::hover(int point)
{
    point = m_subject && m_subject->has(point) ? point : -1;
    if (std::exchange(m_hovered, point) != point)
        emit highlightChanged();
}

void Inspection::select(int point)
{
    point = m_subject && m_subject->has(point) ? point : -1;
    if (std::exchange(m_selected, point) != point)
        emit highlightChanged();
}

} // namespace kerf
