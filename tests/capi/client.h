#pragma once

#include <kerf/kerf.h>

#include <QByteArray>
#include <QList>

#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

/// The first two arguments of `Client::call`.
#define KERF_NAMED(function) #function, function

namespace kerf::test {

template <class Item>
std::span<const Item> itemsAt(const KerfResult* result, KerfArray array)
{
    return {KERF_AT(Item, result, array.offset), static_cast<size_t>(array.count)};
}

template <class Item>
std::span<const Item> itemsOf(const KerfResult* result)
{
    return itemsAt<Item>(result, result->items);
}

inline std::string textAt(const KerfResult* result, KerfArray array)
{
    return {KERF_AT(char, result, array.offset), static_cast<size_t>(array.count)};
}

template <class Data>
const Data& dataOf(const KerfResult* result, const KerfCommand& command)
{
    return *KERF_AT(Data, result, command.data);
}

inline int32_t countOf(const auto& items)
{
    return static_cast<int32_t>(items.size());
}

/// An argument that can be recorded: a number, or a pointer that knows how far it leads.
template <class Number>
struct Argument {
    Argument(Number number) : value(number) {}
    QByteArray word() const
    {
        const char* tag = std::is_same_v<Number, double> ? "d" : std::is_same_v<Number, KerfId> ? "u" : "i";
        return tag + QByteArray::fromRawData(reinterpret_cast<const char*>(&value), sizeof value).toBase64();
    }

    Number value;
};

template <class Item>
struct Argument<const Item*> {
    Argument(std::nullptr_t) {}
    Argument(const Item& item) : value(&item), count(1) {}
    Argument(const std::vector<Item>& items) : value(items.data()), count(items.size()) {}
    Argument(const std::string& text) : value(text.data()), count(text.size()) {}
    QByteArray word() const
    {
        const auto* bytes = reinterpret_cast<const char*>(value);
        return value ? 'm' + QByteArray::fromRawData(bytes, count * sizeof(Item)).toBase64() : "n";
    }

    const Item* value = nullptr;
    size_t count = 0;
};

/// Calls on one core, and what they gave. A call is the function's name and a word for each argument after the core:
/// `n` for null, or its bytes in base64 after `i` for a 32-bit integer, `u` for an id, `d` for a double or `m` for what
/// a pointer leads to. An answer is the bytes of the result or of the integer.
struct Recording {
    QList<QByteArray> calls;
    QList<QByteArray> answers;
};

/// Owns a core, and can record all that is asked of it.
class Client {
public:
    explicit Client(Recording* recording = nullptr) : m_recording(recording) {}
    ~Client() { kerf_destroy(m_core); }
    Client(const Client&) = delete;
    Client& operator=(const Client&) = delete;

    KerfCore* core() const { return m_core; }

    template <class Answer, class Core, class... Parameter>
    Answer call(const char* name, Answer (*function)(Core*, Parameter...),
                std::type_identity_t<Argument<Parameter>>... arguments)
    {
        const Answer answer = function(m_core, arguments.value...);
        if (m_recording) {
            m_recording->calls.append(QList<QByteArray>{name, arguments.word()...}.join(' '));
            if constexpr (std::is_pointer_v<Answer>)
                m_recording->answers.append({reinterpret_cast<const char*>(answer), answer->size});
            else
                m_recording->answers.append({reinterpret_cast<const char*>(&answer), sizeof answer});
        }
        return answer;
    }

    KerfId load(const std::string& json) { return call(KERF_NAMED(kerf_load), json, countOf(json))->id; }
    const KerfResult* restore(const std::string& state)
    {
        return call(KERF_NAMED(kerf_restore), state, countOf(state));
    }
    /// Empty if it fails.
    std::string save()
    {
        const KerfResult* result = call(KERF_NAMED(kerf_save));
        return textAt(result, result->items);
    }

private:
    KerfCore* m_core = kerf_create(KERF_VERSION);
    Recording* m_recording;
};

} // namespace kerf::test
