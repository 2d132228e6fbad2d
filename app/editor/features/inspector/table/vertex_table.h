#pragma once

#include <QTableView>

namespace kerf {

class Inspection;
class Theme;
class VertexModel;

class VertexTable : public QTableView {
    Q_OBJECT

public:
    VertexTable(Inspection& inspection, const Theme& theme);

    void refresh();
    QString csv() const;

signals:
    void copyRequested();

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showHighlight();
    void reveal(int point);
    void shareWidth();

    Inspection& m_inspection;
    VertexModel* m_model;
    bool m_isFollowing = false;
};

} // namespace kerf
