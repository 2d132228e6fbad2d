#pragma once

#include "window/workspace.h"

#include <QMainWindow>

#include <memory>

namespace kerf {

/// The frame around one document. What it can do comes from the features.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(Workspace& workspace, std::shared_ptr<Document> document, AddFeatures addFeatures);
    ~MainWindow() override;

    Context& context() const;
    const std::shared_ptr<Document>& document() const { return m_document; }
    /// Stores the size and the panels' places for the next window.
    void rememberLayout();

    /// The tool bars cannot be hidden.
    QMenu* createPopupMenu() override { return nullptr; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    struct Parts;

    void restoreLayout();
    void updateTitle();

    std::shared_ptr<Document> m_document;
    std::unique_ptr<Parts> m_parts;
};

} // namespace kerf
