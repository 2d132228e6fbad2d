#include "import/common/xml_screen.h"

#include "import/common/budget.h"
#include "import/common/scanner.h"

#include <kerf/base/error.h>

#include <algorithm>

namespace kerf {
namespace {

class XmlScreen {
public:
    // `markup` runs from a "<" to the end of the document. Gives how much of it has been looked at.
    size_t check(std::string_view markup)
    {
        using Stretch = std::pair<std::string_view, std::string_view>;
        for (const auto& [start, end] : {Stretch{"<!--", "-->"}, {"<![CDATA[", "]]>"}, {"<?", "?>"}}) {
            if (markup.starts_with(start))
                return std::min(markup.find(end, start.size()), markup.size());
        }
        const Tag tag = tagAt(markup);
        if (tag.text.starts_with("<!"))
            checkDeclaration(tag.text);
        else if (!tag.text.starts_with("</"))
            checkElement(tag);
        return tag.text.size();
    }

private:
    struct Tag {
        std::string_view text;
        size_t values = 0;
    };

    // A DOCTYPE ends here where its first declaration starts.
    static Tag tagAt(std::string_view markup)
    {
        size_t values = 0;
        size_t end = 1;
        for (; end < markup.size() && markup[end] != '<' && markup[end] != '>'; ++end) {
            if (markup[end] == '"' || markup[end] == '\'') {
                end = std::min(markup.find(markup[end], end + 1), markup.size());
                ++values;
            }
        }
        return {markup.substr(0, end), values};
    }

    void checkDeclaration(std::string_view text)
    {
        constexpr std::string_view entity = "<!ENTITY";
        m_declarations.spend(text.size());
        if (text.starts_with(entity) && trimmed(text.substr(entity.size())).starts_with('%'))
            throw Error(Message::tr("Kerf does not read XML with parameter entities"));
        if (!text.starts_with("<!ATTLIST"))
            return;
        if (text.find('&') != std::string_view::npos)
            throw Error(Message::tr("Kerf does not read XML with entities in default attributes"));
        m_defaults.spend(text.size());
    }

    // Qt compares each attribute of an element with every other.
    void checkElement(const Tag& tag)
    {
        constexpr size_t mostOfElement = 200;
        if (tag.values > mostOfElement)
            throw Error(Message::tr("an element has more than the limit of %1 attributes").arg(mostOfElement));
        m_elements.spend(1);
        m_attributes.spend(tag.values);
    }

    Allowance m_declarations{1'000'000, Message::tr("the DOCTYPE is longer than the limit of %1 characters")};
    // Each element gets a copy of its defaults.
    Allowance m_defaults{200, Message::tr("the default attributes are longer than the limit of %1 characters")};
    Allowance m_elements{1'000'000, Message::tr("more than the limit of %1 XML elements")};
    Allowance m_attributes{2'000'000, Message::tr("more than the limit of %1 XML attributes")};
};

} // namespace

void screenXml(std::string_view utf8)
{
    constexpr size_t mostMebibytes = 64;
    if (utf8.size() > mostMebibytes << 20)
        throw Error(Message::tr("the XML is larger than the limit of %1 MiB").arg(mostMebibytes));
    XmlScreen screen;
    size_t at = utf8.find('<');
    try {
        while (at != std::string_view::npos)
            at = utf8.find('<', at + screen.check(utf8.substr(at)));
    } catch (const Error& error) {
        throw Error(error.message().at(Message::tr("line %1").arg(std::ranges::count(utf8.substr(0, at), '\n') + 1)));
    }
}

} // namespace kerf
