#include "merge/merging.h"
#include "reimport/import_merger.h"
#include "reimport/matching.h"

#include <kerf/level/replace.h>

namespace kerf {
namespace {

// Whether `name` is `given`, or that with the number which a cut or a clash of names adds.
bool isGivenName(const std::string& name, const std::string& given)
{
    const auto stemOf = [](const std::string& text) { return NameSource().numbered(text); };
    return name == given || stemOf(name) == stemOf(given.empty() ? "body" : given);
}

bool isChangedInFile(const ImportedObject& base, const ImportedObject& now)
{
    return base.digests != now.digests || base.name != now.name || digestOfPose(base.pose) != digestOfPose(now.pose);
}

template <class T>
std::vector<T> copiesOf(const Objects<T>& objects, const std::vector<Id>& ids)
{
    std::vector<T> copies;
    copies.reserve(ids.size());
    for (const Id& id : ids)
        copies.push_back(*objects.find(id));
    return copies;
}

template <class T>
void adoptNamed(std::vector<T>& own, const std::vector<T>& offered, std::set<std::string> wanted)
{
    for (const T& item : own)
        wanted.erase(item.name);
    std::ranges::copy_if(offered, std::back_inserter(own), [&](const T& item) { return wanted.erase(item.name) > 0; });
}

// A piece goes by the name of the body that it was cut from.
template <class T>
Message mentionOfImported(const T& object, const ImportedObject& entry, size_t pieces)
{
    return pieces > 1 && !entry.name.empty() ? inQuotes(entry.name) : mention(object);
}

} // namespace

ImportMerger::ImportMerger(Level& level, const ImportRecord& record, const FileContent& content,
                           const PathRewrite& formerLastingPath, Preference preference)
    : m_level(level), m_before(level),
      m_record(*std::ranges::find(level.settings.imports, record.id, &ImportRecord::id)), m_content(content),
      m_preference(preference), m_maker(content),
      m_ids(Digest().add(record.id.text).add(m_record.digest).add(record.digest))
{
    m_formerNames.ofPath = formerLastingPath;
    m_formerNames.ofObject = [this](const Id& id) {
        const auto object = findObject(m_before, id);
        return object && object->origin.import == m_record.id ? object->origin.key : id.text;
    };
    if (m_record.snapshot) {
        for (const ImportedObject& base : m_record.snapshot->objects) {
            m_bases.emplace(base.key, &base);
            if (base.layer.isEmpty() || findLayer(level, base.layer))
                m_layersByDigest.emplace(digestIn(base.digests, aspect::layer), base.layer);
        }
    }
    std::set<Id> groups;
    forEachImportedKind([&](auto kind, const std::string& word) {
        for (const auto& object : (level.*kind).ordered()) {
            const Origin& origin = object->origin;
            if (origin.import == record.id && origin.key.starts_with(word + ' ') && m_bases.contains(origin.key)) {
                m_membersByKey[origin.key].push_back(object->id);
                if (word != "joint")
                    groups.insert(object->group);
            }
        }
    });
    m_commonGroup = groups.size() == 1 && m_membersByKey.size() > 1 ? *groups.begin() : Id();
}

template <class T>
void ImportMerger::match(Objects<T> Level::*kind, std::string_view word)
{
    std::vector<const ImportedObject*> before;
    for (size_t i = 0; m_record.snapshot && i < m_record.snapshot->objects.size(); ++i) {
        const ImportedObject& base = m_record.snapshot->objects[i];
        if (base.key.starts_with(std::string(word) + ' ') && m_bases.at(base.key) == &base)
            before.push_back(&base);
    }
    const Pointers<T> objects = m_maker.objectsOf(kind);
    std::vector<ImportedObject> now;
    now.reserve(objects.size());
    for (const auto& object : objects) {
        m_maker.assignKey(object->id, word, {});
        now.push_back(m_maker.entryOf(*object));
    }
    const std::vector<int> matches = matchImported(before, now);
    for (size_t i = 0; i < objects.size(); ++i) {
        const Id& inFile = objects[i]->id;
        m_arrivalOf[inFile] = m_arrivals.size();
        Arrival& arrival = m_arrivals.emplace_back(Arrival{inFile});
        Id& id = m_idInLevel[inFile];
        if (matches[i] < 0) {
            do {
                id = m_ids.next();
            } while (findObject(m_before, id) || m_bases.contains(std::string(word) + " ~" + id.text));
            m_maker.assignKey(inFile, word, id.text);
            continue;
        }
        arrival.base = before[matches[i]];
        arrival.members = m_membersByKey[arrival.base->key];
        m_matchedBases.insert(arrival.base);
        id = arrival.members.empty() ? Id() : arrival.members.front();
        if (isFileKey(arrival.base->key))
            m_maker.assignKey(inFile, word, m_ids.next().text);
        else if (!isFileKey(now[i].key))
            m_maker.setKey(inFile, arrival.base->key);
    }
}

void ImportMerger::findPlacement()
{
    std::vector<Whereabouts> objects;
    for (size_t i = 0; m_record.snapshot && i < m_record.snapshot->objects.size(); ++i) {
        const ImportedObject& base = m_record.snapshot->objects[i];
        const std::vector<Id>& members = m_membersByKey[base.key];
        const Id id = members.empty() ? Id() : members.front();
        if (const auto body = m_before.bodies.find(id))
            objects.push_back(whereaboutsOf(*body, base));
        else if (const auto marker = m_before.markers.find(id))
            objects.push_back(whereaboutsOf(marker->pose, base));
        else if (const auto image = m_before.images.find(id); image && image->body.isEmpty())
            objects.push_back(whereaboutsOf(image->pose, base));
    }
    m_placement = commonPlacement(objects, m_record.offset);
}

void ImportMerger::placeFile()
{
    m_placed = m_content.level;
    if (m_content.settings)
        m_placed.settings = *m_content.settings;
    std::vector<Id> ids;
    ids.reserve(m_arrivals.size());
    for (const Arrival& arrival : m_arrivals) {
        ids.push_back(arrival.inFile);
        // With an origin, a body's frame is carried through the transform.
        m_placed.bodies.change(arrival.inFile, [&](Body& body) { body.origin = {m_record.id}; });
    }
    changeProperties(m_placed, PropertyType::Reference, [&](Property& reference) {
        const auto found = m_idInLevel.find({reference.text});
        reference.text = found == m_idInLevel.end() ? "" : found->second.text;
    });
    if (!m_placement.isNear({}))
        transformObjects(m_placed, ids, m_placement.asTransform());
}

// A layer that was renamed in Kerf is found by the objects that went to it before.
Id ImportMerger::layerFor(const Arrival& arrival)
{
    const std::string& digest = digestIn(arrival.entry.digests, aspect::layer);
    if (arrival.base && digest == digestIn(arrival.base->digests, aspect::layer))
        return arrival.base->layer;
    return m_layersByDigest.emplace(digest, arrival.entry.layer).first->second;
}

// Without `names`, objects of this kind may share a name.
void ImportMerger::mergeNameAndLayer(Object& object, const Arrival& arrival, NameSource* names, Arbiter& arbiter) const
{
    const ImportedObject& base = *arrival.base;
    const ImportedObject& now = arrival.entry;
    // The numbers of islands shift as others come and go, which is no reason to rename one.
    const bool isRenumbered = isGivenName(now.name, base.name) && (!isFileKey(now.key) || object.name != base.name);
    if (now.name != base.name && now.name != object.name && !isRenumbered &&
        (isGivenName(object.name, base.name) || arbiter.settle(Message::tr("the name")))) {
        if (!names || now.name.empty())
            object.name = now.name;
        else
            object.name = arrival.members.size() > 1 ? names->numbered(now.name) : names->unique(now.name);
    }
    if (now.layer != base.layer && now.layer != object.layer &&
        (object.layer == base.layer || arbiter.settle(Message::tr("the layer"))))
        object.layer = now.layer;
    object.origin.key = now.key;
}

template <class T>
void ImportMerger::add(Objects<T> Level::*kind, Arrival& arrival, NameSource& names, Pointers<T>& added)
{
    T object = *(m_placed.*kind).find(arrival.inFile);
    object.id = m_idInLevel.at(arrival.inFile);
    object.name = arrival.entry.name;
    if constexpr (std::is_same_v<T, Joint> || std::is_same_v<T, Image>) {
        if (!fasten(object)) {
            m_report.stillDeleted.push_back(mention(object));
            return;
        }
    }
    if (std::is_same_v<T, Body> && !object.name.empty())
        object.name = names.unique(object.name);
    object.layer = arrival.entry.layer;
    object.group = std::is_same_v<T, Joint> ? Id() : m_commonGroup;
    object.order = 0;
    object.origin.import = m_record.id;
    object.origin.key = arrival.entry.key;
    arrival.members = {object.id};
    m_report.added.push_back(mention(object));
    m_report.objects.push_back(object.id);
    added.push_back(std::make_shared<const T>(std::move(object)));
}

template <class T>
void ImportMerger::update(Objects<T> Level::*kind, Arrival& arrival, NameSource& names, const Progress& progress)
{
    const T& file = *(m_placed.*kind).find(arrival.inFile);
    const bool hasChange = isChangedInFile(*arrival.base, arrival.entry);
    if (arrival.members.empty()) {
        if (hasChange)
            m_report.stillDeleted.push_back(mention(file));
        return;
    }
    Arbiter arbiter(arrival.base->digests, arrival.entry.digests, m_preference);
    std::vector<T> objects = copiesOf(m_level.*kind, arrival.members);
    merge(objects, file, arrival, arbiter, progress);
    bool isChanged = false;
    for (T& object : objects) {
        mergeNameAndLayer(object, arrival, std::is_same_v<T, Body> ? &names : nullptr, arbiter);
        T old = *(m_level.*kind).find(object.id);
        if (object == old)
            continue;
        old.origin = object.origin;
        if (object != old) {
            isChanged = true;
            m_report.objects.push_back(object.id);
        }
        (m_level.*kind).put(object);
    }
    const Message name = mentionOfImported(objects.front(), arrival.entry, objects.size());
    if (isChanged)
        m_report.changed.push_back(name);
    for (const Message& what : arbiter.conflicts())
        m_report.conflicts.push_back(what.at(name));
}

template <class T>
void ImportMerger::bring(Objects<T> Level::*kind, const Progress& progress)
{
    Pointers<T> objects = m_maker.objectsOf(kind);
    NameSource names(m_level.*kind);
    if constexpr (std::is_same_v<T, Body>) {
        // A name that leaves is free for one that comes.
        Objects<Body> staying = m_level.bodies;
        staying.remove(m_gone);
        names = NameSource(staying);
    }
    // A gear needs the joints that it couples.
    const auto isGear = [](const auto& object) {
        if constexpr (std::is_same_v<T, Joint>)
            return object->type == JointType::Gear;
        return false;
    };
    for (const bool takesGears : {false, true}) {
        Pointers<T> added;
        for (size_t i = 0; i < objects.size(); ++i) {
            if (isGear(objects[i]) != takesGears)
                continue;
            progress.report(i, objects.size());
            Arrival& arrival = m_arrivals[m_arrivalOf.at(objects[i]->id)];
            arrival.entry = m_maker.entryOf(*objects[i]);
            arrival.entry.layer = layerFor(arrival);
            const double done = static_cast<double>(i) / static_cast<double>(objects.size());
            if (arrival.base)
                update(kind, arrival, names, progress.part(done, done));
            else
                add(kind, arrival, names, added);
        }
        (m_level.*kind).putAll(std::move(added));
    }
    arrange(kind);
}

// Gives the objects the file's order among themselves, unless they were reordered in Kerf, and puts each new one after
// the one that it follows in the file.
template <class T>
void ImportMerger::arrange(Objects<T> Level::*kind)
{
    std::vector<const Arrival*> arrivals;
    std::vector<const Arrival*> known;
    for (const auto& object : m_maker.objectsOf(kind)) {
        const Arrival& arrival = m_arrivals[m_arrivalOf.at(object->id)];
        if (!arrival.members.empty())
            arrivals.push_back(&arrival);
        if (!arrival.members.empty() && arrival.base)
            known.push_back(&arrival);
    }
    // The snapshot lists them in the order that the file had.
    std::ranges::sort(known, {}, &Arrival::base);
    Pointers<T> places;
    places.reserve(known.size());
    for (const Arrival* arrival : known)
        places.push_back((m_before.*kind).find(arrival->members.front()));
    const bool followsFile =
        !std::is_same_v<T, Joint> &&
        std::ranges::is_sorted(places, [](const auto& a, const auto& b) { return comesBefore(*a, *b); });

    // Far less than lies between the places of two objects.
    constexpr double step = 1e-11;
    std::pair last{places.empty() ? nextOrder(m_before) : places.front()->order,
                   places.empty() ? 0.0
                                  : places.front()->place.share - step * static_cast<double>(arrivals.size() + 1)};
    size_t next = 0;
    bool isReordered = false;
    for (const Arrival* arrival : arrivals) {
        if (arrival->base) {
            const auto own = (m_before.*kind).find(arrival->members.front());
            const auto& place = followsFile ? places[next++] : own;
            last = {place->order, place->place.share};
            if (place == own)
                continue;
            isReordered = true;
        } else {
            last.second = std::max(last.second, 0.0) + step;
        }
        for (T& object : copiesOf(m_level.*kind, arrival->members)) {
            std::tie(object.order, object.place.share) = last;
            (m_level.*kind).put(std::move(object));
        }
    }
    if (!isReordered)
        return;
    // A place in the list alone is no change that an undo step could hold.
    int order = 0;
    for (const auto& object : (m_level.*kind).ordered())
        (m_level.*kind).change(object->id, [&](Object& own) { own.order = order++; });
    if (const Message what = Message::tr("which lies on top"); std::ranges::count(m_report.changed, what) == 0)
        m_report.changed.push_back(what);
}

template <class T>
void ImportMerger::findRemoved(Objects<T> Level::*kind)
{
    for (size_t i = 0; m_record.snapshot && i < m_record.snapshot->objects.size(); ++i) {
        const ImportedObject& base = m_record.snapshot->objects[i];
        const std::vector<Id>& members = m_membersByKey[base.key];
        if (m_matchedBases.contains(&base) || m_bases.at(base.key) != &base || members.empty() ||
            !(m_before.*kind).find(members.front()))
            continue;
        Arbiter arbiter(base.digests, base.digests, m_preference);
        const std::vector<T> objects = copiesOf(m_before.*kind, members);
        const Message name = mentionOfImported(objects.front(), base, objects.size());
        bool hasWork = false;
        bool isUnited = false;
        for (const T& object : objects) {
            arbiter.consider(digestsInKerf(object));
            hasWork = hasWork || arbiter.hasKerfChanges();
            if constexpr (std::is_same_v<T, Body>) {
                hasWork = hasWork || object.breakable;
                isUnited = isUnited || outgrewImport(object, base);
            }
        }
        if (isUnited)
            m_report.conflicts.push_back(Message::tr("gone from the file, but united with another body").at(name));
        if (isUnited && m_preference == Preference::Level) {
            for (const Id& id : members)
                (m_level.*kind).change(id, [](Object& object) { object.origin = {}; });
            continue;
        }
        m_gone.insert(m_gone.end(), members.begin(), members.end());
        m_report.removed.push_back(name);
        if (hasWork)
            m_report.lost.push_back(Message::tr("what was changed on %1, which is gone from the file").arg(name));
    }
}

void ImportMerger::removeWithDependents()
{
    for (const Id& id : m_emptiedPieces) {
        m_report.lost.push_back(
            Message::tr("the piece %1, which lies outside the new outline").arg(mention(*m_level.bodies.find(id))));
        m_gone.push_back(id);
    }
    const Level whole = m_level;
    removeObjects(m_level, m_gone);
    const std::unordered_set<Id> meant(m_gone.begin(), m_gone.end());
    const auto reportLost = [&](const auto& before, const auto& after, const Message& what) {
        for (const auto& object : before.ordered()) {
            if (!meant.contains(object->id) && !after.find(object->id))
                m_report.lost.push_back(what.arg(mention(*object)));
        }
    };
    reportLost(whole.joints, m_level.joints, Message::tr("the joint %1, which held something that is gone"));
    reportLost(whole.images, m_level.images, Message::tr("the image %1, which rode on a body that is gone"));
    std::erase_if(m_report.objects, [&](const Id& id) { return !findObject(m_level, id); });
}

// Layers, materials and classes: only those that a new or changed object uses, so that what was removed in Kerf stays
// so.
void ImportMerger::adoptDefinitions()
{
    std::set<Id> layers;
    std::set<std::string> materials;
    std::set<std::string> classes;
    for (const Id& id : m_report.objects) {
        layers.insert(findObject(m_level, id)->layer);
        classes.insert(findObject(m_level, id)->className);
        if (const auto body = m_level.bodies.find(id)) {
            for (const Shape& shape : body->shapes)
                materials.insert(shape.material.name);
        }
    }
    LevelSettings& settings = m_level.settings;
    for (const Layer& layer : m_content.level.settings.layers) {
        if (layers.erase(layer.id) > 0 && !findLayer(m_level, layer.id))
            settings.layers.push_back(layer);
    }
    for (const Id& id : m_report.objects) {
        if (const Id layer = findObject(m_level, id)->layer; !layer.isEmpty() && !findLayer(m_level, layer))
            forEachKind(m_level, [&](auto& objects) { objects.change(id, [](Object& object) { object.layer = {}; }); });
    }
    adoptNamed(settings.materials, m_content.level.settings.materials, std::move(materials));
    adoptNamed(settings.classes, m_content.level.settings.classes, std::move(classes));
}

ReimportReport ImportMerger::run(ImportRecord& record, const Progress& progress)
{
    forEachImportedKind([&](auto kind, std::string_view word) { match(kind, word); });
    findPlacement();
    placeFile();
    forEachImportedKind([&](auto kind, std::string_view /*word*/) { findRemoved(kind); });
    forEachImportedKind(
        [&](auto kind, std::string_view word) { bring(kind, word == "body" ? progress : progress.part(1, 1)); });
    keepOwnJointsFastened();
    removeWithDependents();
    adoptDefinitions();

    ImportSnapshot snapshot;
    snapshot.objects.reserve(m_arrivals.size());
    for (Arrival& arrival : m_arrivals)
        snapshot.objects.push_back(std::move(arrival.entry));
    if (m_content.settings && m_record.snapshot && m_record.snapshot->settings) {
        snapshot.settings = digestsOf(*m_content.settings, m_maker.names());
        Arbiter arbiter(*m_record.snapshot->settings, *snapshot.settings, m_preference);
        arbiter.consider(digestsOf(m_before.settings, m_formerNames));
        const LevelSettings before = m_level.settings;
        mergeAspects(m_level.settings, m_placed.settings, arbiter);
        const Message name = Message::tr("the level's settings");
        if (m_level.settings != before)
            m_report.changed.push_back(name);
        for (const Message& what : arbiter.conflicts())
            m_report.conflicts.push_back(what.at(name));
    }
    record.snapshot = std::make_shared<const ImportSnapshot>(std::move(snapshot));
    record.offset =
        FrameMap{m_placement.x, m_placement.y}.isNear({}) ? withoutRoundoff(m_placement.shift) : m_record.offset;
    return std::move(m_report);
}

ReimportReport mergeImport(Level& level, ImportRecord record, const FileContent& content,
                           const PathRewrite& formerLastingPath, Preference preference, const Progress& progress)
{
    ReimportReport report = ImportMerger(level, record, content, formerLastingPath, preference).run(record, progress);
    const auto own = std::ranges::find(level.settings.imports, record.id, &ImportRecord::id);
    *own = std::move(record);
    return report;
}

} // namespace kerf
