#include "blows/heap.h"

namespace kerf::fracture {

Heap::Heap(std::vector<Body*> bodies, Vec2 reference, Vec2 fall) : m_bodies(std::move(bodies)), m_fall(fall)
{
    for (const Body* body : m_bodies) {
        const Velocity now = body->velocity();
        const Velocity change = changeOf(*body);
        const MassProperties& mass = body->mass;
        m_mass += mass.mass;
        m_square +=
            (mass.mass * dot(change.linear, change.linear) + mass.inertia * change.angular * change.angular) / 2;
        m_linear +=
            mass.mass * dot(now.linear - reference, change.linear) + mass.inertia * now.angular * change.angular;
    }
    m_calmest = m_square > 0 ? std::clamp(-m_linear / (2 * m_square), 0.0, 1.0) : 1;
}

Velocity Heap::changeOf(const Body& body) const
{
    return {body.before.linear + m_fall * body.settings.gravityScale - body.settings.linearVelocity,
            body.before.angular - body.settings.angularVelocity};
}

double Heap::claim(double energy)
{
    const double claimed = std::max(std::min(energy, lossAt(m_calmest) - m_claimed), 0.0);
    m_claimed += claimed;
    return claimed;
}

void Heap::spend(double energy, bool hasFreed)
{
    m_spent += energy;
    m_hasFreed = m_hasFreed || hasFreed;
}

void Heap::jolt(double impulse, double fallSpeed)
{
    m_isJolted = m_isJolted || impulse > m_mass * fallSpeed;
}

void Heap::settle(Scene& scene) const
{
    const bool blends = m_square > 0 && (m_hasFreed || m_spent > std::max(lossAt(0), 0.0));
    if (!blends && !m_isJolted)
        return;
    const double root = std::sqrt(std::max(m_linear * m_linear + 4 * m_square * (lossAt(0) - m_spent), 0.0));
    const double blend = blends ? std::clamp((-m_linear + (m_hasFreed ? root : -root)) / (2 * m_square), 0.0, 1.0) : 0;
    for (Body* body : m_bodies) {
        const Velocity now = body->velocity();
        const Velocity change = changeOf(*body);
        scene.setVelocity(*body, {now.linear + change.linear * blend, now.angular + change.angular * blend},
                          m_hasFreed || m_isJolted);
    }
}

} // namespace kerf::fracture
