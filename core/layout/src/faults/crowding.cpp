#include <kerf/geometry/box_tree.h>
#include <kerf/layout/faults.h>

#include <kerf/layout/fault_causes.h>
#include <kerf/layout/shapes.h>

namespace kerf {
namespace {

// What Box2D adds on each side of a fixture's box.
constexpr double proxyMargin = 0.11;
// It lists all pairs of boxes, also within one body, and makes a contact for each pair that can collide.
constexpr size_t mostPairs = 10'000'000;
constexpr size_t mostContacts = 1'000'000;
// For each new contact it walks those that one of the bodies has.
constexpr size_t mostWalked = 250'000'000;

struct Proxies {
    struct Owner {
        int body = 0;
        CollisionFilter filter;
    };

    std::vector<Box> boxes;
    std::vector<Owner> owners;

    void add(const LayoutBody& body, int index)
    {
        const auto addBox = [&](const Box& box, const Surface& surface) {
            if (box.isEmpty())
                return;
            boxes.push_back(box.grown(proxyMargin));
            owners.push_back({index, surface.filter});
        };
        for (const LayoutPiece& piece : isIntact(body) ? body.intact : body.pieces) {
            for (const Ring& fixture : piece.fixtures)
                addBox(bounds(toWorld(fixture, body.pose)), piece);
        }
        for (const LayoutCircle& circle : body.circles) {
            const Vec2 center = body.pose.toWorld(circle.center);
            addBox(Box{center, center}.grown(circle.radius), circle);
        }
        for (const LayoutChain& chain : body.chains) {
            const Ring points = toWorld(chain.points, body.pose);
            for (const Segment& link : chain.loop ? edgesOf({points}) : segmentsOf(points))
                addBox(bounds(link), chain);
        }
    }
};

} // namespace

bool collide(const CollisionFilter& a, const CollisionFilter& b)
{
    if (a.group != 0 && a.group == b.group)
        return a.group > 0;
    return (a.category & b.mask) != 0 && (b.category & a.mask) != 0;
}

std::optional<LayoutFault> findCrowding(const Layout& layout)
{
    Proxies proxies;
    for (int index = 0; index < std::ssize(layout.bodies); ++index) {
        if (layout.bodies[index].enabled)
            proxies.add(layout.bodies[index], index);
    }
    const auto isDynamic = [&](int body) { return layout.bodies[body].type == BodyType::Dynamic; };
    const BoxTree tree(proxies.boxes);
    std::vector<size_t> contactsOf(layout.bodies.size());
    size_t pairs = 0;
    size_t contacts = 0;
    size_t walked = 0;
    for (int proxy = 0; proxy < std::ssize(proxies.boxes); ++proxy) {
        const Proxies::Owner& a = proxies.owners[proxy];
        tree.search(proxies.boxes[proxy], [&](int other) {
            if (other <= proxy)
                return;
            ++pairs;
            const Proxies::Owner& b = proxies.owners[other];
            if (a.body == b.body)
                return;
            walked += contactsOf[b.body];
            if ((isDynamic(a.body) || isDynamic(b.body)) && collide(a.filter, b.filter)) {
                ++contacts;
                ++contactsOf[a.body];
                ++contactsOf[b.body];
            }
        });
        if (pairs > mostPairs || contacts > mostContacts || walked > mostWalked) {
            const LayoutBody& body = layout.bodies[a.body];
            const Message cause = Message::tr(
                "too many fixtures overlap or nearly touch for Box2D to take a step in good time: %1 pairs or more");
            return LayoutFault{cause.arg(pairs).at(bodyPlace(body, a.body)), body.id};
        }
    }
    return std::nullopt;
}

} // namespace kerf
