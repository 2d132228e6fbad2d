#include "outline_rows.h"

#include "document/object_names.h"

#include <kerf/level/areas.h>
#include <kerf/level/groups.h>
#include <kerf/level/layers.h>

namespace kerf {
namespace {

const char* iconFor(const Body& body)
{
    if (isArea(body) || isPath(body))
        return isArea(body) ? "area" : "path";
    if (body.breakable)
        return "object-breakable";
    return body.type == BodyType::Static ? "object-static" : "object-body";
}

const char* iconFor(const Joint&)
{
    return "object-joint";
}

const char* iconFor(const Marker&)
{
    return "object-marker";
}

const char* iconFor(const Image&)
{
    return "object-image";
}

const char* iconFor(const Instance&)
{
    return "object-instance";
}

template <class T>
bool changesList(const std::vector<Change<T>>& changes)
{
    const auto listing = [](const Object& object) {
        return std::tie(object.name, object.className, object.layer, object.group, object.order, object.hidden,
                        object.locked);
    };
    return std::ranges::any_of(changes, [&](const Change<T>& change) {
        if (!change.before || !change.after)
            return true;
        if constexpr (std::is_same_v<T, Joint>) {
            if (change.before->bodyA != change.after->bodyA || change.before->bodyB != change.after->bodyB)
                return true;
        }
        return listing(*change.before) != listing(*change.after) ||
               std::string_view(iconFor(*change.before)) != iconFor(*change.after);
    });
}

class OutlineBuilder {
public:
    OutlineBuilder(const Level& level, QString filter) : m_level(level), m_groups(level), m_filter(std::move(filter)) {}

    OutlineRows build()
    {
        for (const Layer& layer : layersFromTop(m_level)) {
            m_layerRows[layer.id] = m_outline.layers;
            m_outline.rows.push_back({.kind = OutlineRow::Kind::Layer,
                                      .id = layer.id,
                                      .name = layer.name,
                                      .hidden = layer.hidden,
                                      .locked = layer.locked,
                                      .place = m_outline.layers++});
        }
        std::vector<const Joint*> joints;
        std::unordered_set<Id> holders;
        for (const auto& joint : m_level.joints.ordered()) {
            if (matches(*joint)) {
                joints.push_back(joint.get());
                holders.insert({joint->bodyA, joint->bodyB});
            }
        }
        std::vector<std::pair<const Object*, const char*>> listed;
        forEachKind(m_level, [&]<class T>(const Objects<T>& objects) {
            for (const auto& object : objects) {
                if (!std::is_same_v<T, Joint> && (holders.contains(object->id) || matches(*object)))
                    listed.emplace_back(object.get(), iconFor(*object));
            }
        });
        std::sort(listed.begin(), listed.end(),
                  [](const auto& a, const auto& b) { return comesBefore(*b.first, *a.first); });
        for (const auto& [object, icon] : listed)
            addInItsGroup(*object, icon);
        std::reverse(joints.begin(), joints.end());
        for (const Joint* joint : joints)
            addJoint(*joint);
        return std::move(m_outline);
    }

private:
    template <class T>
    bool matches(const T& object) const
    {
        const auto holds = [this](const QString& text) { return text.contains(m_filter, Qt::CaseInsensitive); };
        if (m_filter.isEmpty() || holds(nameOf(object)) || holds(QString::fromStdString(object.className)))
            return true;
        return std::ranges::any_of(m_groups.chainOf(object.group), [&](const Id& group) {
            return holds(QString::fromStdString(m_groups.find(group)->name));
        });
    }

    int append(OutlineRow row, int parent)
    {
        const int index = static_cast<int>(m_outline.rows.size());
        std::vector<int>& siblings = m_outline.rows[parent].children;
        row.parent = parent;
        row.place = static_cast<int>(siblings.size());
        siblings.push_back(index);
        (row.kind == OutlineRow::Kind::Group ? m_outline.ofGroups : m_outline.ofObjects).emplace(row.id, index);
        m_outline.rows.push_back(std::move(row));
        return index;
    }

    int addObject(const Object& object, const char* icon, int parent)
    {
        return append({OutlineRow::Kind::Object, object.id, object.name, icon, object.hidden, object.locked,
                       isOpen(m_level, object)},
                      parent);
    }

    int layerRowOf(const Object& object) const
    {
        const auto found = m_layerRows.find(object.layer);
        return found != m_layerRows.end() ? found->second : m_outline.layers - 1;
    }

    int groupRow(const Id& id, int layerRow)
    {
        const Group* group = m_groups.find(id);
        if (!group)
            return layerRow;
        if (const auto known = m_groupRows.find({group, layerRow}); known != m_groupRows.end())
            return known->second;
        const int row = append({OutlineRow::Kind::Group, id, group->name, "group", true, true, false},
                               groupRow(group->parent, layerRow));
        return m_groupRows[{group, layerRow}] = row;
    }

    void addInItsGroup(const Object& object, const char* icon)
    {
        const int added = addObject(object, icon, groupRow(object.group, layerRowOf(object)));
        std::vector<OutlineRow>& rows = m_outline.rows;
        for (int above = rows[added].parent; above >= 0; above = rows[above].parent) {
            OutlineRow& holder = rows[above];
            ++holder.objects;
            if (holder.kind == OutlineRow::Kind::Group) {
                holder.hidden = holder.hidden && object.hidden;
                holder.locked = holder.locked && object.locked;
                holder.isOpen = holder.isOpen || rows[added].isOpen;
            }
        }
    }

    void addJoint(const Joint& joint)
    {
        std::vector<int> parents;
        for (const Id& end : {joint.bodyA, joint.bodyB}) {
            const auto body = m_outline.ofObjects.find(end);
            if (body != m_outline.ofObjects.end() && !m_level.joints.find(end) &&
                std::ranges::count(parents, body->second) == 0)
                parents.push_back(body->second);
        }
        if (parents.empty())
            parents.push_back(layerRowOf(joint));
        for (const int parent : parents)
            addObject(joint, iconFor(joint), parent);
    }

    const Level& m_level;
    GroupTree m_groups;
    QString m_filter;
    OutlineRows m_outline;
    std::unordered_map<Id, int> m_layerRows;
    std::map<std::pair<const Group*, int>, int> m_groupRows;
};

} // namespace

OutlineRows OutlineRows::of(const Level& level, const QString& filter)
{
    return OutlineBuilder(level, filter).build();
}

bool OutlineRows::areChangedBy(const Patch& patch)
{
    if (const LevelSettings* after = patch.settingsAfter.get();
        after && (after->layers != patch.settingsBefore->layers || after->groups != patch.settingsBefore->groups))
        return true;
    return changesList(patch.bodies) || changesList(patch.joints) || changesList(patch.markers) ||
           changesList(patch.images) || changesList(patch.instances);
}

} // namespace kerf
