#include "properties/sections.h"

// A section is a `void addSomething(Sections&)` in any file, and needs no header. textures/texture_section.cpp is one.
#define KERF_SECTION(add)                                                                                              \
    void add(Sections&);                                                                                               \
    (add)(sections)

namespace kerf {

void addSections(Sections& sections)
{
    KERF_SECTION(addLevelSection);
    KERF_SECTION(addObjectSection);
    KERF_SECTION(addBodySection);
    KERF_SECTION(addMaterialSection);
    KERF_SECTION(addTextureSection);
    KERF_SECTION(addMotionSection);
    KERF_SECTION(addCollisionSection);
    KERF_SECTION(addShapeSection);
    KERF_SECTION(addJointSections);
    KERF_SECTION(addMarkerSection);
    KERF_SECTION(addImageSection);
    KERF_SECTION(addInstanceSection);
    KERF_SECTION(addCustomPropertiesSection);
    KERF_SECTION(addOverridesSection);
}

Sections::Sections(Context& context, const SelectedObjects& subject) : m_context(context), m_subject(subject)
{
    addSections(*this);
}

Form& Sections::add(const QString& id, const QString& title, Form::Condition applies, bool startsOpen)
{
    return *m_entries.emplace_back(Entry{new Form(m_context, id, title, startsOpen), std::move(applies)}).form;
}

} // namespace kerf
