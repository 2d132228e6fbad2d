#include "reimport/matching.h"

#include "reimport/snapshot.h"

#include <kerf/geometry/box_tree.h>

#include <utility>

namespace kerf {
namespace {

// Less is a neighbor or a part of the object, and more would lose one that has grown.
constexpr double leastOverlap = 0.2;

// Empty for an object that takes no part in a round.
using Signature = std::function<std::string(const ImportedObject&)>;

// As an import names the islands of a sprite or of a tile layer, whose numbers shift.
bool hasCountedName(const ImportedObject& object)
{
    const size_t dot = object.name.find_last_not_of("0123456789");
    return dot != std::string::npos && dot + 1 < object.name.size() && object.name[dot] == '.';
}

std::string likenessOf(const ImportedObject& object)
{
    std::string likeness = "like";
    for (const char* name : {aspect::outline, aspect::ends, aspect::className})
        likeness += ' ' + digestIn(object.digests, name);
    // A body's texture is often a picture of the whole file, which changes with any part of it.
    if (!object.digests.contains(aspect::outline))
        likeness += digestIn(object.digests, aspect::picture);
    return hasCountedName(object) ? likeness : likeness + object.name;
}

std::string samenessOf(const ImportedObject& object)
{
    return likenessOf(object) + digestOfPose(object.pose) + digestIn(object.digests, aspect::anchors);
}

Box boundsInFile(const ImportedObject& object)
{
    const auto& [min, max] = object.bounds;
    // A straight chain has no area to overlap with.
    constexpr double margin = 0.01;
    return bounds(toWorld(Ring{min, {max.x, min.y}, max, {min.x, max.y}}, object.pose)).grown(margin);
}

class Matcher {
public:
    Matcher(const std::vector<const ImportedObject*>& before, const std::vector<ImportedObject>& now)
        : m_before(before), m_now(now), m_matches(now.size(), -1), m_isTaken(before.size())
    {
    }

    // Objects of one signature are paired in the file's order. With `onlySingles`, only where each side has just one.
    void pairBy(const Signature& signatureOf, bool onlySingles)
    {
        std::unordered_map<std::string, std::pair<std::vector<int>, std::vector<int>>> groups;
        for (int i = 0; i < std::ssize(m_before); ++i) {
            if (!m_isTaken[i])
                groups[signatureOf(*m_before[i])].first.push_back(i);
        }
        for (int i = 0; i < std::ssize(m_now); ++i) {
            if (m_matches[i] < 0)
                groups[signatureOf(m_now[i])].second.push_back(i);
        }
        groups.erase("");
        for (const auto& [signature, sides] : groups) {
            if (onlySingles && (sides.first.size() != 1 || sides.second.size() != 1))
                continue;
            for (size_t i = 0; i < std::min(sides.first.size(), sides.second.size()); ++i)
                pair(sides.first[i], sides.second[i]);
        }
    }

    // The key of an island, such as that of a tile layer's largest, can pass to another one.
    void dropStrayIslands()
    {
        for (size_t i = 0; i < m_now.size(); ++i) {
            if (m_matches[i] < 0 || m_now[i].bounds.isEmpty())
                continue;
            const ImportedObject& old = *m_before[m_matches[i]];
            if ((hasCountedName(old) || hasCountedName(m_now[i])) && !old.bounds.isEmpty() &&
                digestIn(old.digests, aspect::outline) != digestIn(m_now[i].digests, aspect::outline) &&
                overlapShare(boundsInFile(old), boundsInFile(m_now[i])) < leastOverlap)
                m_isTaken[std::exchange(m_matches[i], -1)] = false;
        }
    }

    void pairByOverlap()
    {
        // Keeps a pile of thousands from costing the square of their number.
        constexpr size_t mostCandidates = 16;
        std::vector<int> free;
        std::vector<Box> boxes;
        for (int i = 0; i < std::ssize(m_before); ++i) {
            if (!m_isTaken[i] && !m_before[i]->bounds.isEmpty()) {
                free.push_back(i);
                boxes.push_back(boundsInFile(*m_before[i]));
            }
        }
        if (free.empty())
            return;
        const BoxTree tree(boxes);
        std::vector<std::tuple<double, int, int>> candidates;
        for (int i = 0; i < std::ssize(m_now); ++i) {
            if (m_matches[i] >= 0 || m_now[i].bounds.isEmpty())
                continue;
            const Box box = boundsInFile(m_now[i]);
            const size_t first = candidates.size();
            tree.search(box, [&](int found) {
                const ImportedObject& old = *m_before[free[found]];
                const double share = overlapShare(box, boxes[found]);
                if (share >= leastOverlap && !(isFileKey(old.key) && isFileKey(m_now[i].key)) &&
                    digestIn(old.digests, aspect::layer) == digestIn(m_now[i].digests, aspect::layer))
                    candidates.emplace_back(-share, free[found], i);
            });
            std::sort(candidates.begin() + static_cast<std::ptrdiff_t>(first), candidates.end());
            candidates.resize(std::min(candidates.size(), first + mostCandidates));
        }
        std::ranges::sort(candidates);
        for (const auto& [share, before, now] : candidates) {
            if (!m_isTaken[before] && m_matches[now] < 0)
                pair(before, now);
        }
    }

    const std::vector<int>& matches() const { return m_matches; }

private:
    void pair(int before, int now)
    {
        m_matches[now] = before;
        m_isTaken[before] = true;
    }

    const std::vector<const ImportedObject*>& m_before;
    const std::vector<ImportedObject>& m_now;
    std::vector<int> m_matches;
    std::vector<bool> m_isTaken;
};

} // namespace

double overlapShare(const Box& a, const Box& b)
{
    if (a.isEmpty() || b.isEmpty() || !a.overlaps(b))
        return 0;
    const auto areaOf = [](const Box& box) { return box.size().x * box.size().y; };
    const double common = areaOf({{std::max(a.min.x, b.min.x), std::max(a.min.y, b.min.y)},
                                  {std::min(a.max.x, b.max.x), std::min(a.max.y, b.max.y)}});
    return common > 0 ? common / (areaOf(a) + areaOf(b) - common) : 0;
}

std::vector<int> matchImported(const std::vector<const ImportedObject*>& before, const std::vector<ImportedObject>& now)
{
    using Entry = const ImportedObject&;
    const auto withoutKey = [](const Signature& signatureOf) -> Signature {
        return [signatureOf](Entry object) { return isFileKey(object.key) ? "" : signatureOf(object); };
    };
    Matcher matcher(before, now);
    const auto keyOf = [](Entry object) { return isFileKey(object.key) ? object.key : ""; };
    matcher.pairBy(keyOf, false);
    matcher.dropStrayIslands();
    matcher.pairBy(withoutKey([](Entry object) { return hasCountedName(object) ? "" : object.name; }), true);
    // Also for objects with keys, since a program may hand out new ones as it saves.
    matcher.pairBy(samenessOf, false);
    matcher.pairBy(
        [](Entry object) {
            const std::string& outline = digestIn(object.digests, aspect::outline);
            return outline.empty() ? outline : outline + digestOfPose(object.pose);
        },
        true);
    matcher.pairByOverlap();
    matcher.pairBy(keyOf, false);
    matcher.pairBy(withoutKey(likenessOf), false);
    // Renamed, where it is told from the others by its bodies or by its place alone.
    matcher.pairBy(withoutKey([](Entry object) {
                       return digestIn(object.digests, aspect::ends) + digestOfPose(object.pose) +
                              digestIn(object.digests, aspect::outline);
                   }),
                   true);
    return matcher.matches();
}

} // namespace kerf
