#pragma once

#include "document/background_job.h"

#include <kerf/level/body.h>

#include <QCoreApplication>

namespace kerf {

class Document;
class NumberField;
struct Level;

/// The selected bodies that are breakable, by their ids.
std::vector<std::shared_ptr<const Body>> selectedBreakables(const Document& document);

/// Sets a breakable body's strength where it comes from: on the body, or on a named material that has one.
void tuneStrength(Level& level, const Id& id, double strength);

/// Two fields that say what the first selected body's toughness and strength mean: the height from which it breaks,
/// and the weight that it bears. Both are measured by running it. Typing in either tunes all the selected bodies.
class TrialFields : public QObject {
    Q_DECLARE_TR_FUNCTIONS(kerf::TrialFields)

public:
    /// The caller puts both fields in a layout.
    TrialFields(Document& document, QObject* parent);

    NumberField* height() const { return m_height; }
    NumberField* weight() const { return m_weight; }
    /// Measures anew, unless the fields are hidden.
    void refresh();

private:
    void setHeight(double meters);
    void setWeight(double kilograms);

    Document& m_document;
    NumberField* m_height;
    NumberField* m_weight;
    BackgroundJob m_measuring;
};

} // namespace kerf
