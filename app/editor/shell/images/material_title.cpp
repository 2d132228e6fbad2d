#include "images/material_title.h"

#include <QCoreApplication>

#include <map>

namespace kerf {
namespace {

struct PresetTitles {
    Q_DECLARE_TR_FUNCTIONS(kerf::PresetTitles)

public:
    static std::map<std::string_view, QString> all()
    {
        return {{"glass", tr("glass")}, {"wood", tr("wood")}, {"stone", tr("stone")}, {"metal", tr("metal")},
                {"brick", tr("brick")}, {"ice", tr("ice")},   {"earth", tr("earth")}};
    }
};

} // namespace

QString materialTitle(std::string_view name)
{
    const auto titles = PresetTitles::all();
    return titles.contains(name) ? titles.at(name) : QString::fromUtf8(name.data(), std::ssize(name));
}

} // namespace kerf
