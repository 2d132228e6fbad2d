#pragma once

#include <kerf/formats/importer.h>

#include <QWidget>

class QCheckBox;
class QFormLayout;

namespace kerf {

class NumberField;

/// The options that matter to one kind of file.
class ImportForm : public QWidget {
    Q_OBJECT

public:
    explicit ImportForm(ImportKind kind);

    const ImportOptions& options() const { return m_options; }
    bool makesNewLevel() const { return m_makesNewLevel; }
    /// What the level or the file gives, until the user types a figure.
    void showPixelsPerMeter(double value);

signals:
    void changed();

private:
    void addDestination();
    void addSize(ImportKind kind);
    void addTracing();
    void addBodyType(ImportKind kind);
    void addBreaking();
    NumberField* numberField(const QString& name, const QString& label, Range range, double value,
                             const std::function<void(double)>& take);
    void addSlider(const QString& label, NumberField* field, Range range, double step);
    QCheckBox* addSwitch(const QString& name, const QString& text, const std::function<void(bool)>& take);

    QFormLayout* m_rows;
    NumberField* m_pixelsPerMeter = nullptr;
    ImportOptions m_options;
    bool m_makesNewLevel = false;
};

} // namespace kerf
