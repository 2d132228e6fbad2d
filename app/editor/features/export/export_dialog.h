#pragma once

#include <kerf/level/level.h>

#include <QCoreApplication>
#include <QDialog>

class QLabel;
class QListWidget;

namespace kerf {

struct Context;
class ExportForm;

/// Lists the targets that the level remembers, forgets them, and asks for one to export.
class ExportDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(kerf::ExportDialog)

public:
    explicit ExportDialog(Context& context);

    const ExportTarget& target() const { return m_target; }
    /// The index of the remembered target that it takes the place of. For a new one, their count.
    size_t index() const;

    void accept() override;

private:
    const std::vector<ExportTarget>& remembered() const;
    void listTargets();
    void showCurrent();
    void forgetCurrent();

    Context& m_context;
    QListWidget* m_list;
    QPushButton* m_forget;
    ExportForm* m_form;
    QLabel* m_fault;
    ExportTarget m_target;
};

} // namespace kerf
