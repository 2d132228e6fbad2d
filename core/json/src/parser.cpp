#include "parser.h"

#include <algorithm>

namespace kerf {
namespace {

// "line 3, column 14", counting characters rather than bytes.
Message lineAndColumn(std::string_view text, size_t offset)
{
    const std::string_view before = text.substr(0, offset);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    const auto startsCharacter = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; };
    return Message::tr("line %1, column %2")
        .arg(std::ranges::count(before, '\n') + 1)
        .arg(std::ranges::count_if(line, startsCharacter) + 1);
}

Message syntaxFault(std::string_view text, size_t offset)
{
    if (text.find_first_not_of(" \t\r\n") == std::string_view::npos)
        return Message::tr("the file is empty");
    const Message place = lineAndColumn(text, offset);
    if (offset >= text.size())
        return Message::tr("the file ends in the middle of its JSON").at(place);
    const char found = text[offset];
    const size_t before = offset > 0 ? text.find_last_not_of(" \t\r\n", offset - 1) : std::string_view::npos;
    if ((found == ']' || found == '}') && before != std::string_view::npos && text[before] == ',')
        return Message::tr("JSON allows no comma after the last item").at(lineAndColumn(text, before));
    if (text.substr(offset).starts_with("<<<<<<<"))
        return Message::tr("a merge conflict is not resolved").at(place);
    if (found == '/')
        return Message::tr("JSON allows no comments").at(place);
    if (found == '\'' || text.substr(offset).starts_with("“"))
        return Message::tr("JSON needs straight double quotes").at(place);
    if (found > ' ' && found <= '~')
        return Message::tr("not valid JSON: '%1' cannot stand here").arg(std::string(1, found)).at(place);
    return Message::tr("not valid JSON: this character cannot stand here").at(place);
}

// How far the library has read, which it tells only with a fault of syntax.
struct Input {
    std::string_view text;
    size_t offset = 0;
    // The library keeps all that it has read since the last string or number, and spells a control character in
    // eight letters.
    size_t tokenLetters = 0;

    bool isTokenTooLong() const { return tokenLetters > limits::jsonMemory / copiesOfToken; }
};

struct InputIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = char;

    Input* input = nullptr;

    char operator*() const { return input->text[input->offset]; }
    bool operator==(const InputIterator&) const
    {
        return input->offset == input->text.size() || input->isTokenTooLong();
    }
    InputIterator& operator++()
    {
        input->tokenLetters += static_cast<unsigned char>(input->text[input->offset++]) < ' ' ? 8 : 1;
        return *this;
    }
};

// Builds the document from the library's events, and stops it at a limit.
class DocumentBuilder final : public nlohmann::json_sax<Json> {
public:
    DocumentBuilder(Input& input, JsonSize& size) : m_input(input), m_size(size) {}

    bool null() override { return addScalar(nullptr); }
    bool boolean(bool value) override { return addScalar(value); }
    bool number_integer(number_integer_t value) override { return addScalar(value); }
    bool number_unsigned(number_unsigned_t value) override { return addScalar(value); }
    bool number_float(number_float_t value, const std::string& /*text*/) override { return addScalar(value); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(size_t /*count*/) override { return open(Json::value_t::object); }
    bool start_array(size_t /*count*/) override { return open(Json::value_t::array); }
    bool end_object() override { return end_array(); }

    bool end_array() override
    {
        m_size.close();
        m_open.pop_back();
        return m_fault.isEmpty();
    }

    bool string(std::string& value) override
    {
        m_input.tokenLetters = 0;
        m_size.addText(value.size());
        add(value);
        return m_size.fault().isEmpty();
    }

    bool key(std::string& name) override
    {
        m_input.tokenLetters = 0;
        m_size.addKey(name.size());
        const auto [member, isNew] = m_open.back()->get_ref<Json::object_t&>().try_emplace(name);
        m_member = &member->second;
        if (!isNew && m_fault.isEmpty()) {
            size_t quote = m_input.text.rfind('"', m_input.offset - 2);
            while (m_input.text[quote - 1] == '\\')
                quote = m_input.text.rfind('"', quote - 1);
            m_fault = Message::tr("the key \"%1\" stands twice in one object")
                          .arg(name)
                          .at(lineAndColumn(m_input.text, quote));
        }
        return m_size.fault().isEmpty();
    }

    bool parse_error(size_t end, const std::string& token, const Json::exception& error) override
    {
        constexpr int numberOverflow = 406;
        if (!m_fault.isEmpty())
            return false;
        m_fault = error.id == numberOverflow ? Message::tr("the number %1 is too large")
                                                   .arg(token.substr(0, 30))
                                                   .at(lineAndColumn(m_input.text, end - token.size()))
                                             : syntaxFault(m_input.text, std::max<size_t>(end, 1) - 1);
        return false;
    }

    Result<Json> finish()
    {
        if (m_input.isTokenTooLong())
            m_size.fail(JsonSize::memoryFault());
        if (!m_size.fault().isEmpty())
            return m_size.fault().at(lineAndColumn(m_input.text, m_input.offset - 1));
        if (!m_fault.isEmpty())
            return m_fault;
        return Result<Json>(std::move(m_root));
    }

private:
    Json& add(Json value)
    {
        if (!m_open.empty() && m_open.back()->is_array())
            return m_open.back()->get_ref<Json::array_t&>().emplace_back(std::move(value));
        return *m_member = std::move(value);
    }

    bool addScalar(Json value)
    {
        if (value.is_number())
            m_input.tokenLetters = 0;
        m_size.addScalar();
        add(std::move(value));
        return m_size.fault().isEmpty();
    }

    bool open(Json::value_t type)
    {
        m_size.open(type == Json::value_t::object);
        m_open.push_back(&add(type));
        return m_size.fault().isEmpty();
    }

    Input& m_input;
    JsonSize& m_size;
    Json m_root;
    Json* m_member = &m_root;
    std::vector<Json*> m_open;
    Message m_fault;
};

} // namespace

Result<Json> parseJson(std::string_view text, JsonValue::Comments comments, JsonSize& size)
{
    Input input{text};
    DocumentBuilder builder(input, size);
    const InputIterator iterator{&input};
    Json::sax_parse(iterator, iterator, &builder, Json::input_format_t::json, true,
                    comments == JsonValue::Comments::Allow);
    return builder.finish();
}

} // namespace kerf
