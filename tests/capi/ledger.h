#pragma once

#include "capi/client.h"

#include <map>

namespace kerf::test {

/// Stands for an engine that only keeps count. It holds each command to what kerf.h promises: it names only what
/// exists, and asks for nothing that would abort Box2D.
class Ledger {
public:
    struct Fixture {
        KerfShapeRef shape{};
        std::vector<KerfVec2> points;
    };
    struct Body {
        KerfBodySettings settings{};
        KerfMass mass{};
        std::map<KerfId, Fixture> fixtures;
        bool isGuest = false;
    };

    /// For the result of a function that gives commands. Gives it back.
    const KerfResult* apply(const KerfResult* result);
    /// Checks the head of any result. Gives it back.
    const KerfResult* check(const KerfResult* result);
    void require(bool holds, const std::string& promise);
    void removeBody(KerfId id);
    void removeJoint(KerfId id);

    std::map<KerfId, Body> bodies;
    std::map<KerfId, KerfJoint> joints;
    std::map<int32_t, int> splitsByCause;
    std::string brokenPromise; ///< The first one.

private:
    void carryOut(const KerfResult* result, const KerfCommand& command);
    void addFixture(const KerfResult* result, const KerfCommand& command);
    void keepBody(const KerfCommand& command);
    void makeJoint(KerfId id, const KerfJoint& joint);
    Body& body(KerfId id);
};

} // namespace kerf::test
