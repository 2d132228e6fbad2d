#include <kerf/level/id.h>

#include <bit>
#include <random>

namespace kerf {

Digest& Digest::add(std::uint64_t bits)
{
    // The SplitMix64 finalizer.
    std::uint64_t mixed = (m_state ^ bits) + 0x9E3779B97F4A7C15U;
    mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBU;
    m_state = mixed ^ (mixed >> 31U);
    return *this;
}

Digest& Digest::add(std::string_view text)
{
    for (const char byte : text)
        add(static_cast<unsigned char>(byte));
    return add(text.size());
}

Digest& Digest::add(Vec2 point)
{
    // Adding zero turns -0 into 0, which is what a file holds.
    return add(std::bit_cast<std::uint64_t>(point.x + 0.0)).add(std::bit_cast<std::uint64_t>(point.y + 0.0));
}

IdSource IdSource::random()
{
    std::random_device device;
    return IdSource(Digest().add(device()).add(device()).add(device()));
}

Id IdSource::next()
{
    std::uint64_t bits = m_digest.add(1).value();
    Id id{std::string(12, '0')};
    for (char& digit : id.text) {
        digit = "0123456789abcdef"[bits % 16];
        bits /= 16;
    }
    return id;
}

} // namespace kerf
