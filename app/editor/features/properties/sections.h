#pragma once

#include "form.h"
#include "selected_objects.h"

namespace kerf {

/// The sections of the Properties panel, from top to bottom. Its constructor lists them.
class Sections {
    Q_DECLARE_TR_FUNCTIONS(kerf::Sections)

public:
    struct Entry {
        Form* form = nullptr;
        Form::Condition applies;
    };

    Sections(Context& context, const SelectedObjects& subject, QAction* textureTool);

    Context& context() const { return m_context; }
    const SelectedObjects& subject() const { return m_subject; }
    /// Returns the form to fill. It is shown, and refreshed after each change, while `applies` holds.
    Form& add(const QString& id, const QString& title, Form::Condition applies, bool startsOpen = true);
    /// For a section that is shown while an object of that kind is selected.
    template <class T>
    Form& addFor(const QString& id, const QString& title, bool startsOpen = true)
    {
        return add(
            id, title, [&subject = m_subject] { return subject.has<T>(); }, startsOpen);
    }
    const std::vector<Entry>& entries() const { return m_entries; }

private:
    Context& m_context;
    const SelectedObjects& m_subject;
    std::vector<Entry> m_entries;
};

void addLevelSection(Sections& sections);
void addObjectSection(Sections& sections);
void addMaterialSection(Sections& sections);
void addClassSection(Sections& sections);
void addBodySection(Sections& sections);
void addMaterialValueSections(Sections& sections);
void addTextureSection(Sections& sections, QAction* textureTool);
void addMotionSection(Sections& sections);
void addCollisionSection(Sections& sections);
void addShapeSection(Sections& sections);
void addJointSections(Sections& sections);
void addMarkerSection(Sections& sections);
void addImageSection(Sections& sections);
void addInstanceSection(Sections& sections);
void addCustomPropertiesSection(Sections& sections);
void addOverridesSection(Sections& sections);

/// An instance's scale, seed and mirroring.
void addInstanceFormRows(Form& form, const SelectedObjects& subject);

/// A list of typed custom properties, with a button that adds one.
Field propertiesField(const FieldSpec& spec, const Values<Properties>& values);

/// The pattern, the count of pieces and the toughness of the selected bodies.
void addPatternRows(Form& form, const SelectedObjects& subject);
/// The stated mass, and while there is one its center and inertia.
void addStatedMassRows(Form& form, const SelectedObjects& subject);

/// Density, friction, restitution, toughness and color.
std::vector<Form::Row*> addMaterialRows(Form& form, const Values<Material>& materials);
/// The two strengths, and what becomes of debris.
std::vector<Form::Row*> addBreakingRows(Form& form, const Values<Material>& materials);

} // namespace kerf
