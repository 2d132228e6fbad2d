#pragma once

#include "fields.h"

#include <QWidget>

class QVBoxLayout;

namespace kerf {

/// Lines of controls that are made anew only when their outline changes, so that typing in one is not disturbed.
class LineList : public QWidget {
public:
    LineList();

    /// Calls `fill` if `outline` is not what it was the last time, and then shows the values anew.
    void refresh(const QString& outline, const std::function<void()>& fill);
    /// For `fill`.
    void add(const Field& line);

private:
    QVBoxLayout* m_column;
    QString m_outline;
    std::vector<Field> m_lines;
    QWidget* m_lastControl = nullptr;
};

} // namespace kerf
