#pragma once

#include <kerf/fracture/pattern.h>

#include <QObject>

class QCheckBox;
class QComboBox;

namespace kerf {

class NumberField;

/// The controls for a pattern's settings, for the caller to lay out. Their object names start with `prefix`.
class PatternFields : public QObject {
    Q_OBJECT

public:
    struct Row {
        QString label; ///< Empty for a control that has its own text.
        QWidget* control = nullptr;
    };

    PatternFields(const QString& prefix, QObject* parent);

    /// The pattern, the count of pieces, the seed, and then the rest.
    const std::vector<Row>& rows() const { return m_rows; }
    /// `middle` is where an impact point is put when it is switched on.
    void show(const PatternSettings& settings, Vec2 middle);

signals:
    void edited(const kerf::PatternSettings& settings);

private:
    template <class Change>
    void edit(Change change);
    QWidget* createSeedRow(const QString& prefix);

    PatternSettings m_settings;
    Vec2 m_middle;
    QComboBox* m_pattern;
    NumberField* m_pieces;
    NumberField* m_seed;
    NumberField* m_roughness;
    NumberField* m_angle;
    QCheckBox* m_ownAngle;
    QCheckBox* m_impact;
    std::vector<Row> m_rows;
};

/// Translated. An unknown pattern has its name.
QString patternTitle(const std::string& name);

} // namespace kerf
