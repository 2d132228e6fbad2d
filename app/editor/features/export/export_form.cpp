#include "export_form.h"

#include "controls/controls.h"
#include "controls/number_field.h"

#include <kerf/formats/failures.h>
#include <kerf/formats/files.h>
#include <kerf/formats/messages.h>

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace kerf {
namespace {

constexpr int fixedRows = 3;

QString dottedSuffix(std::string_view suffix)
{
    return '.' + QString::fromUtf8(suffix.data(), std::ssize(suffix));
}

// A level file may hold any value, and the field then starts at the default.
Properties validOptions(const Exporter& exporter, Properties options)
{
    std::erase_if(options, [&](const auto& entry) {
        const ExportOption* option = exporter.findOption(entry.first);
        return !option || failureOf([&] { option->valueIn({entry}); });
    });
    return options;
}

} // namespace

ExportForm::ExportForm(QString folder, QString startFolder, double pixelsPerMeter)
    : m_folder(std::move(folder)), m_startFolder(std::move(startFolder)), m_pixelsPerMeter(pixelsPerMeter),
      m_rows(new QFormLayout(this)), m_format(new QComboBox), m_file(new QLineEdit),
      m_destination(wrappingLabel("export.destination", QPalette::PlaceholderText))
{
    m_format->setObjectName("export.format");
    for (const Exporter& each : exporters())
        m_format->addItem(translated(each.title));
    m_file->setObjectName("export.file");
    m_file->setMinimumWidth(220);
    auto* choose = new QPushButton(tr("&Choose…"));
    choose->setAutoDefault(false);
    auto* fileRow = new QHBoxLayout;
    fileRow->addWidget(m_file, 1);
    fileRow->addWidget(choose);
    auto* fileLabel = new QLabel(tr("F&ile"));
    fileLabel->setBuddy(m_file);
    m_rows->setContentsMargins({});
    m_rows->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_rows->addRow(tr("&Format"), m_format);
    m_rows->addRow(fileLabel, fileRow);
    m_rows->addRow(QString(), m_destination);
    connect(m_file, &QLineEdit::textChanged, this, [this] { showDestination(); });
    connect(m_format, &QComboBox::currentIndexChanged, this, [this] { followFormat(); });
    setFocusProxy(m_format);
    connect(choose, &QPushButton::clicked, this, [this] { browse(); });
}

const Exporter& ExportForm::exporter() const
{
    return exporters()[m_format->currentIndex()];
}

void ExportForm::showTarget(const ExportTarget& target)
{
    m_shown = target;
    const Exporter* known = findExporter(target.format);
    const QSignalBlocker blocker(m_format);
    m_format->setCurrentIndex(known ? static_cast<int>(known - exporters().data()) : 0);
    m_file->setText(QString::fromStdString(target.file));
    showOptions(target.options);
}

QString ExportForm::file() const
{
    const QString path =
        resolvePath(m_folder.isEmpty() ? m_startFolder : m_folder, m_file->text().trimmed().toStdString());
    return exporter().hasSuffixOf(path) ? path : path + dottedSuffix(exporter().suffixes.front());
}

ExportTarget ExportForm::target() const
{
    if (m_file->text().trimmed().isEmpty())
        throw Error(Message::verbatim(tr("Name a file to write.").toStdString()));
    if (const QString folder = folderOf(file()); !QFileInfo(folder).isDir())
        throw Error(
            Message::verbatim(tr("There is no folder %1.").arg(QDir::toNativeSeparators(folder)).toStdString()));
    ExportTarget result{
        std::string(exporter().name), movedPaths({}, m_folder)(file().toStdString()), {}, m_shown.unknown};
    for (size_t i = 0; i < m_values.size(); ++i) {
        const ExportOption& option = exporter().options[i];
        if (const auto text = m_values[i]())
            result.options[option.name] = atPlace(option.label, [&] { return option.parse(*text); });
    }
    return result;
}

void ExportForm::followFormat()
{
    QString name = m_file->text();
    if (!name.isEmpty() && !exporter().hasSuffixOf(name)) {
        if (const QString suffix = QFileInfo(name).suffix(); !suffix.isEmpty())
            name.chop(suffix.size() + 1);
        m_file->setText(name + dottedSuffix(exporter().suffixes.front()));
    }
    showOptions(m_shown.options);
}

// A bare name does not tell where it goes, least of all while the level has no file.
void ExportForm::showDestination()
{
    m_destination->setText(tr("In %1").arg(QDir::toNativeSeparators(folderOf(file()))));
}

void ExportForm::browse()
{
    QStringList patterns;
    for (const std::string_view suffix : exporter().suffixes)
        patterns.append('*' + dottedSuffix(suffix));
    // The export itself asks, and only before it replaces something other than an earlier export.
    const QString path = QFileDialog::getSaveFileName(this, tr("Export To"), file(),
                                                      translated(exporter().title) + " (" + patterns.join(' ') + ')',
                                                      nullptr, QFileDialog::DontConfirmOverwrite);
    if (!path.isEmpty())
        m_file->setText(QString::fromStdString(movedPaths({}, m_folder)(path.toStdString())));
}

void ExportForm::showOptions(const Properties& options)
{
    m_values.clear();
    while (m_rows->rowCount() > fixedRows)
        m_rows->removeRow(fixedRows);
    const Properties valid = validOptions(exporter(), options);
    QWidget* previous = findChild<QPushButton*>();
    for (const ExportOption& option : exporter().options) {
        addField(option, valid);
        QWidget* field = m_rows->itemAt(m_rows->rowCount() - 1, QFormLayout::FieldRole)->widget();
        field->setObjectName("export." + QString::fromStdString(option.name));
        field->setToolTip(translated(option.help));
        setTabOrder(previous, field);
        previous = field;
    }
}

void ExportForm::addField(const ExportOption& option, const Properties& options)
{
    using Value = std::optional<std::string>;
    const QString label = translated(option.label);
    if (option.kind == ExportOption::Kind::Number) {
        const double standard = option.standard > 0 ? option.standard : m_pixelsPerMeter;
        auto* field = new NumberField({}, label, option.range);
        field->showValue(standard);
        const double shownStandard = field->value();
        field->showValue(options.contains(option.name) ? option.numberIn(options) : standard);
        m_values.emplace_back([=] {
            field->interpretText();
            return field->value() == shownStandard ? Value() : exactText(field->value());
        });
        m_rows->addRow(label, field);
    } else if (option.kind == ExportOption::Kind::Choice) {
        auto* field = new QComboBox;
        for (const ExportOption::Choice& choice : option.choices)
            field->addItem(translated(choice.title), QString::fromStdString(choice.name));
        field->setCurrentIndex(field->findData(QString::fromStdString(option.choiceIn(options))));
        m_values.emplace_back(
            [=] { return field->currentIndex() == 0 ? Value() : field->currentData().toString().toStdString(); });
        m_rows->addRow(label, field);
    } else if (option.kind == ExportOption::Kind::Flag) {
        auto* field = new QCheckBox(label);
        field->setChecked(option.flagIn(options));
        m_values.emplace_back([=] { return field->isChecked() ? Value("true") : Value(); });
        m_rows->addRow(QString(), field);
    } else {
        auto* field = new QLineEdit(QString::fromStdString(option.valueIn(options).value_or(Property()).text));
        field->setPlaceholderText(tr("None, or X1, Y1, X2, Y2"));
        m_values.emplace_back(
            [=] { return field->text().trimmed().isEmpty() ? Value() : field->text().toStdString(); });
        m_rows->addRow(label, field);
    }
}

} // namespace kerf
