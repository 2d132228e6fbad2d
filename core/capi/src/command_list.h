#pragma once

#include "result_writer.h"

#include <kerf/fracture/exchange.h>

namespace kerf::capi {

/// Turns what the core answers into one flat list, in the order in which an engine can carry it out.
class CommandList {
public:
    explicit CommandList(ResultWriter& out) : m_out(out) {}

    void add(const fracture::Changes& changes);
    void add(const fracture::Spawn& spawn);
    void add(const fracture::NewJoint& joint);
    void removeBodies(const std::vector<BodyId>& bodies);
    void setGravity(Vec2 gravity);

    KerfArray finish() { return m_out.array(m_commands); }

private:
    void addSplit(const fracture::Split& split);
    void addBodies(const std::vector<fracture::NewBody>& bodies, BodyId parent);
    void addFixture(const fracture::NewFixture& fixture, BodyId body);

    template <class Id>
    void push(int32_t type, Id id, KerfArray data = {}, BodyId body = {})
    {
        m_commands.push_back({type, data.offset, static_cast<KerfId>(id), static_cast<KerfId>(body)});
    }

    ResultWriter& m_out;
    std::vector<KerfCommand> m_commands;
};

/// For a call that gives only these.
KerfArray writeChanges(ResultWriter& out, const fracture::Changes& changes);

} // namespace kerf::capi
