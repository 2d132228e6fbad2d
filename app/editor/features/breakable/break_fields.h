#pragma once

#include <kerf/level/body.h>

#include <QCoreApplication>
#include <QObject>

#include <functional>

class QCheckBox;
class QComboBox;

namespace kerf {

class FormGrid;
class Document;
class NumberField;
class TrialFields;

/// The rows of the Breakable panel that say how the body fails under load and shatters where it is hit.
class BreakFields : public QObject {
    Q_DECLARE_TR_FUNCTIONS(kerf::BreakFields)

public:
    /// Adds them to the form, which owns them.
    BreakFields(Document& document, const TrialFields& trials, FormGrid& form);

    /// Only while a breakable body is selected. It shows the first, and an edit changes all.
    void refresh();

private:
    void addLoadRows();
    void addImpactRows();
    QCheckBox* createFlag(const QString& id, const QString& text, const QString& tip,
                          const std::function<void(Body&, bool)>& change);
    void editImpact(const std::function<void(ImpactPattern&)>& change);
    void edit(const QString& label, const std::function<void(Body&)>& change);

    Document& m_document;
    NumberField* m_weight;
    FormGrid& m_form;
    QCheckBox* m_bearsLoads = nullptr;
    NumberField* m_strength = nullptr;
    QCheckBox* m_reinforce = nullptr;
    QCheckBox* m_fallsWhole = nullptr;
    QCheckBox* m_onImpact = nullptr;
    QComboBox* m_pattern = nullptr;
    NumberField* m_pieces = nullptr;
    NumberField* m_seed = nullptr;
    NumberField* m_minArea = nullptr;
};

} // namespace kerf
