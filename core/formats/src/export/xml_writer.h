#pragma once

#include "metadata/metadata.h"

#include <kerf/formats/files.h>

#include <QXmlStreamWriter>

namespace kerf {

/// Writes XML in which any text stays text. A character that XML cannot hold becomes U+FFFD.
class XmlWriter {
public:
    using Attributes = std::vector<std::pair<const char*, std::string>>;

    XmlWriter()
    {
        m_writer.setAutoFormatting(true);
        m_writer.setAutoFormattingIndent(1);
        m_writer.writeStartDocument();
    }

    /// Attributes without a value are left out.
    void open(const char* name, const Attributes& attributes = {})
    {
        requireRoomInFile(static_cast<size_t>(m_bytes.size()));
        m_writer.writeStartElement(name);
        for (const auto& [key, value] : attributes) {
            if (!value.empty())
                m_writer.writeAttribute(key, wholeText(xmlSafe(value)));
        }
    }
    void close() { m_writer.writeEndElement(); }
    void leaf(const char* name, const Attributes& attributes = {}, const std::string& text = {})
    {
        open(name, attributes);
        if (!text.empty())
            m_writer.writeCharacters(wholeText(xmlSafe(text)));
        close();
    }

    QByteArray finish()
    {
        m_writer.writeEndDocument();
        return m_bytes;
    }

private:
    QByteArray m_bytes;
    QXmlStreamWriter m_writer{&m_bytes};
};

/// "x,y x,y".
inline std::string pointList(const std::vector<Vec2>& points)
{
    std::string text;
    for (const Vec2 point : points)
        text += (text.empty() ? "" : " ") + exactText(point.x) + ',' + exactText(point.y);
    return text;
}

} // namespace kerf
