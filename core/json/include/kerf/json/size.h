#pragma once

#include <kerf/base/message.h>

#include <vector>

namespace kerf {

/// Holds one JSON document to the limits on nesting, keys and memory. The parser and the writer tell it the same
/// things in the same order, so the writer knows whether its text could be read again.
class JsonSize {
public:
    void addScalar();
    void addText(size_t bytes);
    /// Before its value.
    void addKey(size_t bytes);
    void open(bool isObject);
    void close() { m_itemsAtDepth.pop_back(); }

    /// The first limit that was passed. Empty if none.
    const Message& fault() const { return m_fault; }
    void fail(const Message& cause);
    static Message memoryFault();

private:
    void addString(size_t bytes);
    void addMemory(size_t bytes);

    std::vector<size_t> m_itemsAtDepth;
    size_t m_memory = 0;
    size_t m_longestString = 0;
    Message m_fault;
};

} // namespace kerf
