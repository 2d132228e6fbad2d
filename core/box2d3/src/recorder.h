#pragma once

#include "registry.h"

#include <mutex>

namespace kerf::box2d3 {

/// Steps Box2D, and notes what the core must hear of it.
class Recorder {
public:
    explicit Recorder(Registry& registry);
    ~Recorder();
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;

    void setPreSolve(b2PreSolveFcn* callback, void* context);
    void step(double seconds);

    std::vector<KerfBodyState> states;
    std::vector<KerfContact> contacts;
    std::vector<KerfJointForce> forces;

private:
    using ShapePair = std::pair<uint64_t, uint64_t>;

    struct Touch {
        b2ContactData data;
        BodyRecord* a;
        BodyRecord* b;
    };

    bool preSolve(b2ShapeId shapeA, b2ShapeId shapeB, b2Manifold& manifold);
    bool isOnSeam(const BodyRecord* a, const BodyRecord* b, const b2Manifold& manifold);
    void noteMoved(BodyRecord& record);
    void findStruck();
    void noteContact(const Touch& touch, double seconds);
    void noteJoint(b2JointId joint, BodyRecord& a, BodyRecord& b);
    void list(BodyRecord& record);

    Registry& m_registry;
    uint64_t m_step = 1;
    std::vector<BodyRecord*> m_listed;
    std::vector<Touch> m_touches;
    std::vector<ShapePair> m_borne; ///< The contacts on bodies with seams that bore something in the last step. Sorted.
    std::mutex m_coreLock;          ///< Box2D calls back from all its threads.
    b2PreSolveFcn* m_gamePreSolve = nullptr;
    void* m_gameContext = nullptr;
};

} // namespace kerf::box2d3
