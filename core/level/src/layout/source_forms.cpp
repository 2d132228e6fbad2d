#include "layout/source_forms.h"

#include "edit/transform_parts.h"

#include <kerf/base/error.h>
#include <kerf/base/limits.h>
#include <kerf/level/edit/copy.h>
#include <kerf/level/size.h>
#include <kerf/level/steps.h>

#include <list>
#include <mutex>

namespace kerf {
namespace {

template <class T, class Change>
void changeAll(Objects<T>& objects, Change change)
{
    std::vector<std::shared_ptr<const T>> changed;
    changed.reserve(objects.size());
    for (const auto& object : objects) {
        auto copy = std::make_shared<T>(*object);
        change(*copy);
        changed.push_back(std::move(copy));
    }
    objects.putAll(std::move(changed));
}

void reseedBody(Body& body, std::uint32_t seed)
{
    const auto mix = [&](std::uint32_t& own) {
        own = static_cast<std::uint32_t>(Digest().add(body.id.text).add(own).add(seed).value());
    };
    if (body.breakable->onImpact)
        mix(body.breakable->onImpact->seed);
    bool hasPattern = false;
    for (Step& step : body.breakable->steps) {
        if (auto* shatter = std::get_if<ShatterStep>(&step.action); shatter && step.enabled) {
            mix(shatter->seed);
            hasPattern = true;
        }
    }
    if (hasPattern)
        replaySteps(body);
}

// Weight grows with the area. A copy's motors cannot be tuned, so they keep up with it by themselves.
void scaleEfforts(Joint& joint, double scale)
{
    const auto grow = [](double& effort, double factor) { effort = std::min(effort * factor, limits::effort.max); };
    const double forces = scale * scale;
    grow(joint.maxForce, forces);
    grow(joint.maxTorque, forces * scale);
    if (joint.breakForce)
        grow(*joint.breakForce, forces);
    if (joint.breakTorque)
        grow(*joint.breakTorque, forces * scale);
}

class KeptForms {
public:
    std::shared_ptr<const FlatLevel> recall(const std::shared_ptr<const Level>& source, const SourceForm& form)
    {
        const std::scoped_lock lock(m_mutex);
        const auto found = std::ranges::find_if(m_entries, [&](const Entry& entry) {
            return entry.address == source.get() && entry.form == form && !entry.source.expired();
        });
        if (found == m_entries.end())
            return nullptr;
        m_entries.splice(m_entries.begin(), m_entries, found);
        return found->flat;
    }

    void keep(const std::shared_ptr<const Level>& source, const SourceForm& form, std::shared_ptr<const FlatLevel> flat)
    {
        const size_t weight = weightOf(flat->level);
        const std::scoped_lock lock(m_mutex);
        m_entries.push_front({source, source.get(), form, std::move(flat), weight});
        size_t total = 0;
        m_entries.remove_if([&](const Entry& entry) {
            return entry.source.expired() || std::exchange(total, total + entry.weight) > mostWeight;
        });
    }

private:
    // In vertices, of 16 bytes each. The least weight of a form keeps the list short enough to search.
    static constexpr size_t mostWeight = 4'000'000;
    static constexpr size_t leastWeight = 2'000;
    static constexpr size_t weightOfObject = 64;

    struct Entry {
        std::weak_ptr<const Level> source;
        const Level* address;
        SourceForm form;
        std::shared_ptr<const FlatLevel> flat;
        size_t weight;
    };

    static size_t weightOf(const Level& level)
    {
        size_t weight = leastWeight;
        forEachKind(level, [&](const auto& objects) { weight += objects.size() * weightOfObject; });
        for (const auto& body : level.bodies) {
            const LevelSize size = sizeOf(*body);
            weight += size.vertices + size.pieces * weightOfObject / 8;
        }
        return weight;
    }

    std::mutex m_mutex;
    std::list<Entry> m_entries; ///< The one used last comes first.
};

KeptForms& keptForms()
{
    static KeptForms forms;
    return forms;
}

} // namespace

void reseed(Level& flatSource, std::uint32_t seed)
{
    LevelSize total;
    changeAll(flatSource.bodies, [&](Body& body) {
        try {
            if (body.breakable)
                reseedBody(body, seed);
        } catch (const Error& error) {
            throw Error(error.message().at(describe(body)));
        }
        requireWithinLimits(total += sizeOf(body));
    });
}

void resizeAndMirror(Level& flatSource, double scale, bool mirrored)
{
    const Transform transform = Transform::scale({}, {mirrored ? -scale : scale, scale});
    const Objects<Body> before = flatSource.bodies;
    transformObjects(flatSource, allIds(flatSource), transform);
    changeAll(flatSource.joints, [&](Joint& joint) { scaleEfforts(joint, scale); });
    // A body's tiles keep their size when it is resized, but a copy should look like its source.
    changeAll(flatSource.bodies, [&](Body& body) {
        if (!body.texture || !body.texture->tiled)
            return;
        const auto old = before.find(body.id);
        body.texture = old->texture;
        transformPicture(body.texture->pose, body.texture->size, transform, old->pose, body.pose);
    });
}

std::shared_ptr<const FlatLevel> recallForm(const std::shared_ptr<const Level>& source, const SourceForm& form)
{
    return keptForms().recall(source, form);
}

void keepForm(const std::shared_ptr<const Level>& source, const SourceForm& form,
              std::shared_ptr<const FlatLevel> flatSource)
{
    keptForms().keep(source, form, std::move(flatSource));
}

} // namespace kerf
