#include "import/common/xml.h"

#include "import/common/scanner.h"

#include <kerf/base/error.h>
#include <kerf/base/limits.h>

#include <QRegularExpression>
#include <QStringDecoder>

// Expat declares its limit on entities only with this.
#define XML_DTD
#include <expat.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <memory>

namespace kerf {
namespace {

// Expat 2.9 has deprecated the older three, which are all that Debian 12 has.
#if XML_MAJOR_VERSION > 2 || XML_MINOR_VERSION >= 9
const auto currentByte = XML_GetCurrentByteIndex64;
const auto currentLine = XML_GetCurrentLineNumber64;
const auto currentColumn = XML_GetCurrentColumnNumber64;
#else
const auto currentByte = XML_GetCurrentByteIndex;
const auto currentLine = XML_GetCurrentLineNumber;
const auto currentColumn = XML_GetCurrentColumnNumber;
#endif

// docs/limits.md states these. Together they keep the tree to a few hundred megabytes.
constexpr size_t mostXmlMebibytes = 64;
constexpr size_t mostElements = 1'000'000;
constexpr size_t mostAttributes = 2'000'000;
constexpr size_t mostAttributesOfElement = 200;
constexpr size_t mostExpandedCharacters = 20'000'000;
constexpr XML_Index longestDoctype = 1'000'000;
// Each element gets a copy of its default attributes.
constexpr size_t longestDefaults = 200;

// Expat stores the name of each attribute before it reports the element, which takes seconds for millions. A sound
// element needs a few hundred allocations, so many more are refused.
constexpr size_t mostAllocationsPerEvent = 100'000;
thread_local size_t allocationsSinceEvent = 0;

void* limitedMalloc(size_t bytes)
{
    return ++allocationsSinceEvent > mostAllocationsPerEvent ? nullptr : std::malloc(bytes);
}

Message tooManyAttributes()
{
    return Message::tr("an element has more than the limit of %1 attributes").arg(mostAttributesOfElement);
}

// Expat itself knows Unicode and Latin-1. Qt supplies the other encodings that have one byte for each character.
int describeEncoding(void* /*context*/, const char* name, XML_Encoding* encoding)
{
    for (int code = 0; code < std::ssize(encoding->map); ++code) {
        QStringDecoder decoder(name, QStringConverter::Flag::Stateless);
        if (!decoder.isValid())
            return XML_STATUS_ERROR;
        const QString text = decoder(QByteArray(1, static_cast<char>(code)));
        encoding->map[code] = text.size() == 1 && !decoder.hasError() ? text[0].unicode() : -1;
    }
    return XML_STATUS_OK;
}

// Builds the tree from Expat's events, and stops it at a limit.
class XmlTreeBuilder {
public:
    explicit XmlTreeBuilder(XML_Parser parser) : m_parser(parser)
    {
        XML_SetUserData(parser, this);
        XML_SetElementHandler(parser, handler<&XmlTreeBuilder::open>, handler<&XmlTreeBuilder::close>);
        XML_SetCharacterDataHandler(parser, handler<&XmlTreeBuilder::addText>);
        XML_SetEntityDeclHandler(parser, handler<&XmlTreeBuilder::checkEntity>);
        XML_SetAttlistDeclHandler(parser, handler<&XmlTreeBuilder::checkDefault>);
        XML_SetDoctypeDeclHandler(parser, handler<&XmlTreeBuilder::openDoctype>,
                                  handler<&XmlTreeBuilder::checkDoctype>);
    }

    XmlElement parse(std::string_view bytes)
    {
        if (XML_Parse(m_parser, bytes.data(), static_cast<int>(bytes.size()), XML_TRUE) == XML_STATUS_OK)
            return std::move(m_open.front().children.front());
        if (m_failure)
            std::rethrow_exception(m_failure);
        if (allocationsSinceEvent > mostAllocationsPerEvent)
            refuse(tooManyAttributes());
        const std::string_view rest = bytes.substr(std::max<long long>(0, currentByte(m_parser)));
        if (XML_GetErrorCode(m_parser) == XML_ERROR_INVALID_TOKEN && !rest.empty() &&
            static_cast<unsigned char>(rest[0]) > 0x7F)
            refuse(
                Message::tr("this character is out of place, or not in the file's encoding; save the file as UTF-8"));
        throw Error(syntaxFault().at(
            Message::tr("line %1, column %2").arg(currentLine(m_parser)).arg(currentColumn(m_parser) + 1)));
    }

private:
    // An exception must not pass through Expat, which is C.
    template <auto method, class... Arguments>
    static void handler(void* builder, Arguments... arguments)
    {
        auto& self = *static_cast<XmlTreeBuilder*>(builder);
        allocationsSinceEvent = 0;
        if (self.m_failure)
            return;
        try {
            (self.*method)(arguments...);
        } catch (...) {
            self.m_failure = std::current_exception();
            XML_StopParser(self.m_parser, XML_FALSE);
        }
    }

    void open(const char* name, const char** attributes)
    {
        XmlElement& element = m_open.emplace_back();
        element.name = name;
        element.line = static_cast<long long>(currentLine(m_parser));
        if (m_open.size() == 2)
            m_rootPrefix = element.name.substr(0, element.name.find(':') + 1);
        if (element.name.starts_with(m_rootPrefix))
            element.name.erase(0, m_rootPrefix.size());
        const size_t count = XML_GetSpecifiedAttributeCount(m_parser) / 2;
        if (m_open.size() - 1 > limits::nesting)
            refuse(Message::tr("nested more than %1 levels deep").arg(limits::nesting));
        if (count > mostAttributesOfElement)
            refuse(tooManyAttributes());
        if (++m_elements > mostElements)
            refuse(Message::tr("more than the limit of %1 XML elements").arg(mostElements));
        element.attributes.reserve(count);
        for (; *attributes; attributes += 2)
            element.attributes.emplace_back(attributes[0], attributes[1]);
        m_attributes += element.attributes.size();
        if (m_attributes > mostAttributes)
            refuse(Message::tr("more than the limit of %1 XML attributes").arg(mostAttributes));
    }

    void close(const char* /*name*/)
    {
        m_open[m_open.size() - 2].children.push_back(std::move(m_open.back()));
        m_open.pop_back();
    }

    void addText(const char* text, int length)
    {
        if (m_open.back().children.empty())
            m_open.back().text.append(text, length);
    }

    // Illustrator declares entities, so they cannot be refused. Expat would follow a chain of them by recursion.
    void checkEntity(const char* name, int isParameter, const char* value, int length, const char* /*base*/,
                     const char* /*systemId*/, const char* /*publicId*/, const char* /*notation*/)
    {
        static const QRegularExpression markup("<|&(?!(amp|lt|gt|quot|apos);)");
        checkDoctype();
        if (isParameter != 0)
            refuse(Message::tr("Kerf does not read XML with parameter entities"));
        if (QString::fromUtf8(value, length).contains(markup)) {
            refuse(Message::tr("the XML entity \"%1\" holds elements or other entities; Kerf reads only plain ones")
                       .arg(excerpt(name)));
        }
    }

    void checkDefault(const char* /*element*/, const char* name, const char* /*type*/, const char* value,
                      int /*isRequired*/)
    {
        m_defaultCharacters += std::strlen(name) + (value ? std::strlen(value) : 0);
        if (m_defaultCharacters > longestDefaults)
            refuse(
                Message::tr("the default attributes are longer than the limit of %1 characters").arg(longestDefaults));
    }

    void openDoctype(const char* /*name*/, const char* /*systemId*/, const char* /*publicId*/, int /*hasSubset*/)
    {
        m_doctypeStart = currentByte(m_parser);
    }

    void checkDoctype()
    {
        if (currentByte(m_parser) - m_doctypeStart > longestDoctype)
            refuse(Message::tr("the DOCTYPE is longer than the limit of %1 characters").arg(longestDoctype));
    }

    [[noreturn]] void refuse(const Message& cause) const
    {
        throw Error(cause.at(Message::tr("line %1").arg(currentLine(m_parser))));
    }

    Message syntaxFault() const
    {
        const XML_Error code = XML_GetErrorCode(m_parser);
        if (code == XML_ERROR_AMPLIFICATION_LIMIT_BREACH)
            return Message::tr("the XML entities expand to more than the limit of %1 characters")
                .arg(mostExpandedCharacters);
        if (code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN || code == XML_ERROR_PARTIAL_CHAR)
            return Message::tr("the file ends in the middle of its XML");
        if (code == XML_ERROR_UNKNOWN_ENCODING || code == XML_ERROR_INCORRECT_ENCODING)
            return Message::tr(
                "the XML cannot be read in the encoding that it declares; save it as UTF-8, and declare that");
        return Message::tr("not valid XML: %1").arg(std::string(XML_ErrorString(code)));
    }

    XML_Parser m_parser;
    std::vector<XmlElement> m_open = std::vector<XmlElement>(1);
    std::string m_rootPrefix;
    std::exception_ptr m_failure;
    size_t m_elements = 0;
    size_t m_attributes = 0;
    size_t m_defaultCharacters = 0;
    long long m_doctypeStart = 0;
};

} // namespace

const std::string* XmlElement::find(std::string_view attribute) const
{
    for (const auto& [key, content] : attributes) {
        if (key == attribute)
            return &content;
    }
    return nullptr;
}

std::string XmlElement::value(std::string_view attribute, const std::string& absent) const
{
    const std::string* found = find(attribute);
    return found ? *found : absent;
}

double XmlElement::number(std::string_view attribute, double absent) const
{
    const std::string* found = find(attribute);
    if (!found)
        return absent;
    if (const auto parsed = numberIn(*found))
        return *parsed;
    fail(Message::tr("%1 is \"%2\", which is not a number").arg(std::string(attribute)).arg(excerpt(*found)));
}

const XmlElement* XmlElement::child(std::string_view childName) const
{
    const auto found = std::ranges::find(children, childName, &XmlElement::name);
    return found == children.end() ? nullptr : &*found;
}

Message XmlElement::place() const
{
    return Message::tr("line %1").arg(line);
}

void XmlElement::fail(const Message& cause) const
{
    throw Error(cause.at(place()));
}

XmlElement parseXml(std::string_view bytes, bool isUtf8)
{
    if (bytes.size() > mostXmlMebibytes << 20)
        throw Error(Message::tr("the XML is larger than the limit of %1 MiB").arg(mostXmlMebibytes));
    static constexpr XML_Memory_Handling_Suite memory{limitedMalloc, std::realloc, std::free};
    allocationsSinceEvent = 0;
    const std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser(
        XML_ParserCreate_MM(isUtf8 ? "UTF-8" : nullptr, &memory, nullptr), XML_ParserFree);
    if (!parser)
        throw std::bad_alloc();
    XML_SetUnknownEncodingHandler(parser.get(), describeEncoding, nullptr);
    XML_SetBillionLaughsAttackProtectionActivationThreshold(parser.get(), bytes.size() + mostExpandedCharacters);
    XML_SetBillionLaughsAttackProtectionMaximumAmplification(parser.get(), 1);
    return XmlTreeBuilder(parser.get()).parse(bytes);
}

} // namespace kerf
