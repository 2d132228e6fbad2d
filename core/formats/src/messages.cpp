#include <kerf/formats/messages.h>

#include <QCoreApplication>

namespace kerf {

QString translated(const Message& message)
{
    return QString::fromStdString(message.text([](const std::string& source) {
        return QCoreApplication::translate("Message", source.c_str()).toStdString();
    }));
}

QStringList translationFolders()
{
    return {QCoreApplication::applicationDirPath() + "/../share/kerf/translations", ":/translations"};
}

} // namespace kerf
