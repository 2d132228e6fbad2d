#pragma once

#include <kerf/level/ropes.h>

#include <QCoreApplication>
#include <QObject>

#include <functional>

class QCheckBox;
class QComboBox;
class QStackedWidget;

namespace kerf {

struct Context;
class EntryBox;
class NumberField;
class Tool;

/// The fields of the selected rope, and of the next one. They stand above the canvas while the rope tool is active, and
/// in place of the Select tool's while a rope is selected.
class RopeBar : public QObject {
    Q_DECLARE_TR_FUNCTIONS(kerf::RopeBar)

public:
    explicit RopeBar(Context& context);

    void follow(const Tool& ropeTool);
    /// The kind, material and breaking force of the next rope.
    const Rope& next() const { return m_next; }
    bool isNextLoose() const { return m_isNextLoose; }

private:
    void createFields();
    void connectFields();
    void change(const QString& field, const std::function<void(Level&, Rope&)>& edit);
    void enterBreakForce(const QString& text);
    void setLoose(bool isLoose);
    void present();
    void presentMaterial(const std::string& name);

    Context& m_context;
    const Tool* m_ropeTool = nullptr;
    Rope m_next;
    bool m_isNextLoose = false;
    QStackedWidget* m_pages = nullptr;
    QWidget* m_page = nullptr;
    QWidget* m_coveredPage = nullptr;
    QComboBox* m_kind = nullptr;
    NumberField* m_links = nullptr;
    NumberField* m_sag = nullptr;
    NumberField* m_thickness = nullptr;
    QComboBox* m_material = nullptr;
    EntryBox* m_breakForce = nullptr;
    QCheckBox* m_loose = nullptr;
};

} // namespace kerf
