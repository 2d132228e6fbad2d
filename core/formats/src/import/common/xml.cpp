#include "import/common/xml.h"

#include "import/common/scanner.h"
#include "import/common/xml_screen.h"

#include <kerf/base/error.h>
#include <kerf/base/limits.h>

#include <QRegularExpression>
#include <QXmlStreamReader>

#include <algorithm>

namespace kerf {
namespace {

Message placeOf(const QXmlStreamReader& reader)
{
    return Message::tr("line %1, column %2").arg(reader.lineNumber()).arg(reader.columnNumber() + 1);
}

// Illustrator declares entities, so they cannot be refused. Qt bounds neither how often one is used, nor the work for
// nested ones that expand to nothing.
void requireModestEntities(const QXmlStreamReader& reader, qsizetype references)
{
    constexpr qsizetype mostCharacters = 20'000'000;
    static const QRegularExpression markup("<|&(?!(amp|lt|gt|quot|apos);)");
    for (const QXmlStreamEntityDeclaration& entity : reader.entityDeclarations()) {
        if (entity.value().toString().contains(markup)) {
            throw Error(
                Message::tr("the XML entity \"%1\" holds elements or other entities; Kerf reads only plain ones")
                    .arg(excerpt(entity.name().toString().toStdString()))
                    .at(placeOf(reader)));
        }
        if (entity.value().size() * references > mostCharacters) {
            throw Error(Message::tr("the XML entities expand to more than the limit of %1 characters")
                            .arg(mostCharacters)
                            .at(placeOf(reader)));
        }
    }
}

XmlElement elementAt(const QXmlStreamReader& reader)
{
    XmlElement element{.name = reader.qualifiedName().toString().toStdString(), .line = reader.lineNumber()};
    element.attributes.reserve(reader.attributes().size());
    for (const QXmlStreamAttribute& attribute : reader.attributes()) {
        element.attributes.emplace_back(attribute.qualifiedName().toString().toStdString(),
                                        attribute.value().toString().toStdString());
    }
    return element;
}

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

XmlElement parseXml(std::string_view utf8)
{
    const std::string_view content = trimmed(utf8);
    const std::string_view document = content.starts_with("<?xml") ? content : utf8;
    screenXml(document);
    QXmlStreamReader reader(QString::fromUtf8(document.data(), std::ssize(document)));
    reader.setNamespaceProcessing(false);
    std::vector<XmlElement> open(1);
    std::string prefix;
    while (!reader.atEnd()) {
        const QXmlStreamReader::TokenType token = reader.readNext();
        if (token == QXmlStreamReader::DTD) {
            requireModestEntities(reader, std::ranges::count(utf8, '&'));
        } else if (token == QXmlStreamReader::StartElement) {
            if (open.size() > limits::nesting)
                throw Error(Message::tr("nested more than %1 levels deep").arg(limits::nesting).at(placeOf(reader)));
            std::string& name = open.emplace_back(elementAt(reader)).name;
            if (open.size() == 2)
                prefix = name.substr(0, name.find(':') + 1);
            if (name.starts_with(prefix))
                name.erase(0, prefix.size());
        } else if (token == QXmlStreamReader::EndElement) {
            open[open.size() - 2].children.push_back(std::move(open.back()));
            open.pop_back();
        } else if (token == QXmlStreamReader::Characters && open.back().children.empty()) {
            open.back().text += reader.text().toString().toStdString();
        }
    }
    if (reader.error() == QXmlStreamReader::PrematureEndOfDocumentError ||
        (!reader.hasError() && open[0].children.empty()))
        throw Error(Message::tr("the file ends in the middle of its XML").at(placeOf(reader)));
    if (reader.hasError())
        throw Error(Message::tr("not valid XML: %1").arg(reader.errorString().toStdString()).at(placeOf(reader)));
    return std::move(open[0].children.front());
}

} // namespace kerf
