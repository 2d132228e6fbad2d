#pragma once

#include <kerf/formats/importer.h>

#include <QWidget>

class QCheckBox;
class QComboBox;

namespace kerf {

class FormGrid;
class NumberField;

/// What the form needs to know of the file and the level.
struct ImportChoices {
    ImportKind kind = ImportKind::Sprite;
    ImportOptions start;
    QSize imageSize;                 ///< Empty unless the file is an image, which a grid can divide.
    std::optional<Vec2> likelyGrid;  ///< If that image looks like a sheet.
    std::vector<Material> materials; ///< The level's.
};

/// The options that matter to one kind of file.
class ImportForm : public QWidget {
    Q_OBJECT

public:
    explicit ImportForm(ImportChoices choices);

    const ImportOptions& options() const { return m_options; }
    bool makesNewLevel() const { return m_makesNewLevel; }
    /// What the level or the file gives, until the user types a figure.
    void showPixelsPerMeter(double value);
    /// That of a sprite's widest body in meters, until the user asks for another.
    void showWidth(double value);

signals:
    void changed();

private:
    void addDestination();
    void addSize(ImportKind kind);
    void addWidth();
    void addMaterial();
    void listMaterialChoices();
    void addSpriteShape();
    void addTracing();
    void addGrid();
    void addDrawingOptions();
    void addBodyType(ImportKind kind);
    void addBreaking();
    NumberField* numberField(const QString& name, const QString& label, Range range, double value,
                             const std::function<void(double)>& take);
    void addSlider(const QString& label, NumberField* field, Range range, double step);
    QCheckBox* addSwitch(const QString& name, const QString& text, const std::function<void(bool)>& take);

    ImportChoices m_choices;
    FormGrid* m_rows;
    NumberField* m_pixelsPerMeter = nullptr;
    NumberField* m_width = nullptr;
    QComboBox* m_material = nullptr;
    ImportOptions m_options;
    bool m_makesNewLevel = false;
};

} // namespace kerf
