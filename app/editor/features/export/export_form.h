#pragma once

#include <kerf/formats/exporter.h>

#include <QCoreApplication>
#include <QWidget>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace kerf {

/// The format, file and options of one export target. The fields for the options are made from the exporter's list.
class ExportForm : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(kerf::ExportForm)

public:
    /// `folder` is what a target's file is relative to; it is empty for a level without a file.
    ExportForm(QString folder, QString startFolder, double pixelsPerMeter);

    void showTarget(const ExportTarget& target);
    /// With a suffix of its format. Throws an Error that names a field that is wrong.
    ExportTarget target() const;

private:
    const Exporter& exporter() const;
    QString file() const;
    void followFormat();
    void showDestination();
    void browse();
    void showOptions(const Properties& options);
    void addField(const ExportOption& option, const Properties& options);

    QString m_folder;
    QString m_startFolder;
    double m_pixelsPerMeter;
    ExportTarget m_shown;
    QFormLayout* m_rows;
    QComboBox* m_format;
    QLineEdit* m_file;
    QLabel* m_destination;
    /// For each option, its value as text, or nothing while it has its default.
    std::vector<std::function<std::optional<std::string>()>> m_values;
};

} // namespace kerf
