#include "parser.h"

#include <kerf/base/limits.h>

#include <algorithm>

namespace kerf {
namespace {

// What the JSON library takes, in bytes, with the heap's overhead and the room that lists keep for growing.
constexpr size_t bytesOfValue = 32;
constexpr size_t bytesOfArray = 32;
constexpr size_t bytesOfObject = 64;
constexpr size_t bytesOfString = 48;
constexpr size_t bytesOfMember = 48;

} // namespace

void JsonSize::addScalar()
{
    // A list or an object pays for its first item when it opens.
    if (!m_itemsAtDepth.empty() && m_itemsAtDepth.back()++ > 0)
        addMemory(bytesOfValue);
}

void JsonSize::addText(size_t bytes)
{
    addScalar();
    addString(bytes);
}

void JsonSize::addKey(size_t bytes)
{
    if (m_itemsAtDepth.back() == limits::keysOfObject)
        fail(Message::tr("an object has more than %1 keys").arg(limits::keysOfObject));
    addMemory(bytesOfMember);
    addString(bytes);
}

void JsonSize::open(bool isObject)
{
    addScalar();
    if (m_itemsAtDepth.size() == limits::nesting)
        fail(Message::tr("nested more than %1 levels deep").arg(limits::nesting));
    m_itemsAtDepth.push_back(0);
    addMemory(bytesOfValue + (isObject ? bytesOfObject : bytesOfArray));
}

void JsonSize::fail(const Message& cause)
{
    if (m_fault.isEmpty())
        m_fault = cause;
}

Message JsonSize::memoryFault()
{
    return Message::tr("the JSON would take more than %1 MB of memory").arg(limits::jsonMemory / 1'000'000);
}

void JsonSize::addString(size_t bytes)
{
    const size_t growth = std::max(bytes, m_longestString) - m_longestString;
    m_longestString += growth;
    addMemory(bytesOfString + bytes + growth * copiesOfToken);
}

void JsonSize::addMemory(size_t bytes)
{
    m_memory += bytes;
    if (m_memory > limits::jsonMemory && m_fault.isEmpty())
        m_fault = memoryFault();
}

} // namespace kerf
