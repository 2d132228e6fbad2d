#include "breakable/piece_contacts.h"

#include <kerf/geometry/box_tree.h>
#include <kerf/level/bonds.h>

#include <set>

namespace kerf {
namespace {

// Box2D's skin: a gap this narrow cannot be seen in a game.
constexpr double widestGap = 0.01;

// Sums the stretches of one piece's border that lie in or beside another.
struct Contact {
    double length = 0;
    Segment longest;

    void add(const EdgeIndex& piece, const EdgeIndex& other)
    {
        for (const Segment& edge : piece.edges()) {
            std::vector<double> stops{0, 1};
            other.tree().searchAlong(edge, widestGap, [&](int index) {
                const Segment& near = other.edges()[index];
                stops.insert(stops.end(), {nearestShare(edge, near.from), nearestShare(edge, near.to)});
                if (crossProperly(edge, near))
                    stops.push_back(nearestShare(edge, meetingPoint(edge, near)));
            });
            std::ranges::sort(stops);
            for (size_t i = 1; i < stops.size(); ++i)
                add({lerp(edge.from, edge.to, stops[i - 1]), lerp(edge.from, edge.to, stops[i])}, other);
        }
    }

    void add(const Segment& stretch, const EdgeIndex& other)
    {
        const Vec2 middle = lerp(stretch.from, stretch.to, 0.5);
        if (!other.isNearBorder(middle, widestGap) && !other.contains(middle))
            return;
        const double own = distance(stretch.from, stretch.to);
        length += own;
        if (own > distance(longest.from, longest.to))
            longest = stretch;
    }
};

} // namespace

std::vector<SharedBorder> contactsOf(const std::vector<Piece>& pieces)
{
    std::vector<SharedBorder> contacts = sharedBorders(polygonsOf(pieces));
    if (std::ranges::all_of(pieces, [&](const Piece& piece) { return piece.shape == pieces.front().shape; }))
        return contacts;

    const auto shapesOf = [&](int a, int b) {
        return std::pair<std::string_view, std::string_view>(std::minmax(pieces[a].shape.text, pieces[b].shape.text));
    };
    std::set<std::pair<std::string_view, std::string_view>> flush;
    for (const SharedBorder& border : contacts)
        flush.insert(shapesOf(border.a, border.b));
    std::vector<Box> boxes(pieces.size());
    std::ranges::transform(pieces, boxes.begin(), [](const Piece& piece) { return bounds(piece.polygon.outline); });
    const BoxTree tree(boxes);
    std::vector<std::optional<EdgeIndex>> borders(pieces.size());
    const auto borderOf = [&](int piece) -> const EdgeIndex& {
        return borders[piece] ? *borders[piece] : borders[piece].emplace(pieces[piece].polygon);
    };
    for (int a = 0; a < std::ssize(pieces); ++a) {
        tree.search(boxes[a].grown(widestGap), [&](int b) {
            if (b <= a || pieces[a].shape == pieces[b].shape || flush.contains(shapesOf(a, b)))
                return;
            Contact contact;
            contact.add(borderOf(a), borderOf(b));
            contact.add(borderOf(b), borderOf(a));
            if (contact.length > widestGap)
                contacts.push_back({a, b, contact.length / 2, lerp(contact.longest.from, contact.longest.to, 0.5)});
        });
    }
    std::ranges::sort(contacts, {}, [](const SharedBorder& border) { return std::pair(border.a, border.b); });
    return contacts;
}

} // namespace kerf
