#pragma once

#include <kerf/base/result.h>
#include <kerf/fracture/exchange.h>

#include <memory>
#include <string>
#include <string_view>

namespace kerf::fracture {

struct Scene;

/// All that decides how bodies break, for any physics engine: data goes in, and commands come out. It calls nothing
/// back and throws nothing, and the same calls give the same bytes on every machine. Bad input changes nothing.
///
/// A body that has split or was forgotten can still be described until the next call that returns `Changes`.
class Core {
public:
    explicit Core(const Rules& rules = {});
    ~Core();
    Core(const Core&) = delete;
    Core& operator=(const Core&) = delete;

    /// Limits on debris hold for what is made from now on.
    void setRules(const Rules& rules);
    void setGravity(Vec2 gravity);
    Vec2 gravity() const;

    /// The layout's origin goes to the pose, and the whole moves as one body about it. Fails if the layout would abort
    /// Box2D or names an unknown pattern.
    Result<Spawn> spawn(Layout layout, const Launch& launch = {});
    /// Any joint but a gear. The default id as `a` is the fixed world.
    Result<NewJoint> join(const JointSettings& settings, BodyId a, BodyId b);

    /// An id for a body of the game's own, so that it can strike and weigh on Kerf's.
    BodyId addGuest();
    /// Gives a guest its shapes and settings until the next call that returns `Changes` or spawns. It then gives cover,
    /// support and takes a push, and a slice cuts it if it is `cuttable`. Its children are Kerf's.
    void lend(BodyId guest, const LayoutBody& body);

    /// Tells of something that the game has destroyed. A body's joints go with it, and a joint's gears.
    void forget(BodyId id);
    void forget(JointId id);
    /// Tells of the present state of a body, before a request that may reach it.
    void update(const BodyState& state);
    /// These three tell of what the game has changed in its engine, for `describe` and `save`.
    void update(BodyId id, const BodySettings& settings);
    /// False if the body has no such shape, or a figure is out of range.
    bool update(BodyId id, ShapeRef shape, const Surface& surface);
    void update(JointId id, const JointSettings& settings, std::optional<Spring> spring);

    /// Call it after each step of the engine.
    Changes step(const Step& step);
    /// Whether a step in which nothing is awake would do no more than count the time.
    bool isIdle() const;
    /// Whether the engine's next step should take many more iterations than usual, so that fresh debris comes to rest.
    bool needsPrecision() const;
    /// Whether a contact comes only from a border between two of the body's fixtures, so that the engine should drop
    /// it. The point and the normal, which points away from the body, are in its frame.
    bool isOnSeam(BodyId id, Vec2 point, Vec2 normal, double separation) const;

    /// Cuts each cuttable body that the segment passes through.
    Changes slice(const Segment& line, const SliceSettings& settings = {}, const Scope& scope = {});
    /// Moves one of any number of blades, which cuts what its path has now passed right through.
    Changes moveBlade(int blade, Vec2 point, const SliceSettings& settings = {}, const Scope& scope = {});
    void liftBlade(int blade);
    std::optional<Vec2> placeOfBlade(int blade) const;
    /// Takes a simple ring of either winding, with up to 1,024 points, out of each cuttable body. About `rubble`
    /// fragments are made of what a full one takes.
    Changes carve(const Ring& outline, int rubble = 0, const Scope& scope = {});
    /// Spends the energy on the body's bonds, outward from the point.
    Changes breakBody(BodyId id, Vec2 point, double energy);
    Changes explode(const Explosion& explosion, const Scope& scope = {});
    /// Cuts that did not fit `Rules::workPerStep` go on in the next steps. `finishCuts` does the next of them at once.
    bool hasPendingCuts() const;
    Changes finishCuts();

    /// These hold for the body's children too. A toughness, in J/m, replaces that of all its bonds; it is
    /// refused for a body that is not breakable.
    bool setToughness(BodyId id, double toughness);
    /// No blow, blast or load breaks an unbreakable body. It can still be cut.
    void setUnbreakable(BodyId id, bool isUnbreakable);
    void setCuttable(BodyId id, bool isCuttable);

    /// Oldest first, without the guests.
    std::vector<BodyId> bodies() const;
    /// Both are false of a body that has gone.
    bool isOwn(BodyId id) const;
    bool isGuest(BodyId id) const;
    /// Null for a stale id.
    const Tags* tagsOf(BodyId id) const;
    const NewJoint* find(JointId id) const;
    std::optional<Description> describe(BodyId id) const;
    /// For a point in the frame of a body that has just split. Nothing if that place was carved away.
    std::optional<Heir> heirOf(BodyId parent, Vec2 point) const;
    /// Of each bond that holds, if the body has a strength. It may take as long as a step's work.
    std::vector<BondLoad> loads(BodyId id);

    /// The whole state as text. Fails if it is past the limits of a file.
    Result<std::string> save() const;
    /// Takes the place of all that the core holds, guests included, and gives what the engine must now make. Fails,
    /// and changes nothing, if the state is damaged or of a later version.
    Result<Spawn> restore(std::string_view state);
    /// Why `restore` would fail, or an empty message.
    static Message faultOf(std::string_view state);

private:
    std::unique_ptr<Scene> m_scene;
};

} // namespace kerf::fracture
