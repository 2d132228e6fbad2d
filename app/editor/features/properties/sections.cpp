#include "sections.h"

namespace kerf {

Sections::Sections(Context& context, const SelectedObjects& subject, QAction* textureTool)
    : m_context(context), m_subject(subject)
{
    addLevelSection(*this);
    addObjectSection(*this);
    addMaterialSection(*this);
    addClassSection(*this);
    addBodySection(*this);
    addMaterialValueSections(*this);
    addTextureSection(*this, textureTool);
    addMotionSection(*this);
    addCollisionSection(*this);
    addShapeSection(*this);
    addJointSections(*this);
    addMarkerSection(*this);
    addImageSection(*this);
    addInstanceSection(*this);
    addCustomPropertiesSection(*this);
    addOverridesSection(*this);
}

Form& Sections::add(const QString& id, const QString& title, Form::Condition applies, bool startsOpen)
{
    return *m_entries.emplace_back(Entry{new Form(m_context, id, title, startsOpen), std::move(applies)}).form;
}

} // namespace kerf
