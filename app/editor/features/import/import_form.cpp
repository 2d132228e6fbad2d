#include "import_form.h"

#include "controls/controls.h"
#include "controls/form_grid.h"
#include "controls/number_field.h"
#include "images/material_title.h"
#include "window/actions.h"

#include <kerf/formats/messages.h>
#include <kerf/formats/sprites.h>
#include <kerf/fracture/shatter.h>
#include <kerf/runtime/materials.h>

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QSlider>

namespace kerf {

ImportForm::ImportForm(ImportChoices choices)
    : m_choices(std::move(choices)), m_rows(new FormGrid(this)), m_options(m_choices.start)
{
    const ImportKind kind = m_choices.kind;
    constexpr int gap = 8;
    const auto addGap = [this] { m_rows->addGap(gap); };
    addDestination();
    addSize(kind);
    if (kind == ImportKind::Sprite)
        addWidth();
    addBodyType(kind);
    if (kind == ImportKind::Sprite || kind == ImportKind::Drawing || kind == ImportKind::UnitBodies)
        addMaterial();
    addGap();
    if (kind == ImportKind::Sprite) {
        addSpriteShape();
        addTracing();
    }
    if (!m_choices.imageSize.isEmpty()) {
        addGap();
        addGrid();
    }
    if (kind == ImportKind::Drawing || kind == ImportKind::PixelMap) {
        const QString label = tr("C&urve tolerance");
        NumberField* field =
            numberField("importCurveTolerance", label, limits::curveTolerance, m_options.curveTolerance,
                        [this](double value) { m_options.curveTolerance = value; });
        field->setSingleStep(0.005);
        field->setSuffix(tr(" m"));
        field->setToolTip(tr("How far a flattened curve may stray."));
        m_rows->addRow(label, field);
    }
    if (kind == ImportKind::Drawing)
        addDrawingOptions();
    if (kind == ImportKind::PixelMap) {
        addSwitch("importSplit", tr("&Keep kinds of tiles apart"), [this](bool on) {
            m_options.splitIslands = on;
        })->setToolTip(tr("Tiles join only if their class and properties agree, so water is not part of the rock."));
    }
    if (kind != ImportKind::PixelMap && kind != ImportKind::Scene) {
        addGap();
        addBreaking();
    }
}

void ImportForm::showPixelsPerMeter(double value)
{
    if (m_pixelsPerMeter && !m_options.pixelsPerMeter && m_pixelsPerMeter->value() != value)
        m_pixelsPerMeter->showValue(value);
}

void ImportForm::showWidth(double value)
{
    if (m_width && !m_options.spriteWidth)
        m_width->showValue(value);
}

NumberField* ImportForm::numberField(const QString& name, const QString& label, Range range, double value,
                                     const std::function<void(double)>& take)
{
    auto* field = new NumberField(name, plainText(label), range);
    field->showValue(value);
    connect(field, &NumberField::valueChanged, this, [this, take](double entered) {
        take(entered);
        emit changed();
    });
    return field;
}

void ImportForm::addSlider(const QString& label, NumberField* field, Range range, double step)
{
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(field->objectName() + "Slider");
    slider->setAccessibleName(plainText(label));
    slider->setToolTip(field->toolTip());
    slider->setMinimumWidth(90);
    slider->setRange(qRound(range.min / step), qRound(range.max / step));
    slider->setValue(qRound(field->value() / step));
    field->setSingleStep(step);
    connect(slider, &QSlider::valueChanged, field, [field, step](int steps) { field->setValue(steps * step); });
    connect(field, &NumberField::valueChanged, slider, [slider, step](double value) {
        const QSignalBlocker quiet(slider);
        slider->setValue(qRound(value / step));
    });
    auto* row = new QHBoxLayout;
    row->addWidget(slider, 1);
    row->addWidget(field);
    auto* title = new QLabel(label);
    title->setBuddy(slider);
    m_rows->addRow(title, row);
}

QCheckBox* ImportForm::addSwitch(const QString& name, const QString& text, const std::function<void(bool)>& take)
{
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    connect(box, &QCheckBox::toggled, this, [this, take](bool on) {
        take(on);
        emit changed();
    });
    m_rows->addRow(box);
    return box;
}

void ImportForm::addDestination()
{
    auto* choice = new QComboBox;
    choice->setObjectName("importDestination");
    choice->addItems({tr("This level"), tr("A new level")});
    connect(choice, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_makesNewLevel = index == 1;
        if (m_material)
            listMaterialChoices();
        emit changed();
    });
    m_rows->addRow(tr("I&nto"), choice);
}

void ImportForm::addSize(ImportKind kind)
{
    if (kind != ImportKind::UnitBodies && kind != ImportKind::Scene) {
        const QString label = tr("&Pixels per meter");
        m_pixelsPerMeter = numberField("importPixelsPerMeter", label, {0.01, limits::pixelsPerMeter.max},
                                       m_options.pixelsPerMeter.value_or(LevelSettings().pixelsPerMeter),
                                       [this](double value) { m_options.pixelsPerMeter = value; });
        m_pixelsPerMeter->setSingleStep(1);
        m_rows->addRow(label, m_pixelsPerMeter);
        return;
    }
    const QString label = kind == ImportKind::Scene ? tr("&Scale") : tr("Image &width");
    NumberField* field = numberField("importScale", label, {0.001, limits::importScale.max}, m_options.scale,
                                     [this](double value) { m_options.scale = value; });
    if (kind == ImportKind::UnitBodies) {
        field->setSuffix(tr(" m"));
        field->setToolTip(tr("The file measures each body in widths of its image."));
    }
    m_rows->addRow(label, field);
}

void ImportForm::addWidth()
{
    auto* isSet = new QCheckBox(tr("&Width"));
    isSet->setObjectName("importSetsWidth");
    m_width = numberField("importWidth", tr("&Width"), limits::spriteWidth, m_options.spriteWidth.value_or(1),
                          [this](double value) { m_options.spriteWidth = value; });
    m_width->setDecimals(3);
    m_width->setSingleStep(0.1);
    m_width->setSuffix(tr(" m"));
    const QString tip = tr("How wide the body is, whatever its pixels. Of several, the widest.");
    isSet->setToolTip(tip);
    m_width->setToolTip(tip);
    const auto follow = [this](bool on) {
        m_width->setEnabled(on);
        m_pixelsPerMeter->setEnabled(!on);
        m_rows->labelForField(m_pixelsPerMeter)->setEnabled(!on);
    };
    isSet->setChecked(m_options.spriteWidth.has_value());
    follow(isSet->isChecked());
    connect(isSet, &QCheckBox::toggled, this, [this, follow](bool on) {
        m_options.spriteWidth = on ? std::optional(m_width->value()) : std::nullopt;
        follow(on);
        emit changed();
    });
    m_rows->addRow(isSet, m_width);
}

void ImportForm::addMaterial()
{
    m_material = new ChoiceBox("importMaterial", plainText(tr("&Material")));
    listMaterialChoices();
    connect(m_material, &QComboBox::currentIndexChanged, this, [this] {
        m_options.material = m_material->currentData().toString().toStdString();
        emit changed();
    });
    m_rows->addRow(tr("&Material"), m_material);
}

// A new level has only the presets.
void ImportForm::listMaterialChoices()
{
    const QSignalBlocker quiet(m_material);
    m_material->clear();
    m_material->addItem(swatch({}), tr("None"), QString());
    const auto add = [this](const std::vector<Material>& materials) {
        for (const Material& material : materials) {
            const QString name = QString::fromStdString(material.name);
            if (m_material->findData(name) < 0)
                m_material->addItem(swatch(QColor(QString::fromStdString(material.color).left(7))),
                                    materialTitle(material.name), name);
        }
    };
    if (!m_makesNewLevel)
        add(m_choices.materials);
    add(materialPresets());
    m_material->setCurrentIndex(std::max(0, m_material->findData(QString::fromStdString(m_options.material))));
    m_options.material = m_material->currentData().toString().toStdString();
}

void ImportForm::addSpriteShape()
{
    auto* choice = new QComboBox;
    choice->setObjectName("importShape");
    choice->addItems({tr("Outline"), tr("Convex hull"), tr("Box"), tr("Circle")});
    connect(choice, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_options.spriteShape = static_cast<SpriteShape>(index);
        emit changed();
    });
    m_rows->addRow(tr("&Shape"), choice);
}

void ImportForm::addGrid()
{
    const QSize image = m_choices.imageSize;
    const double side = std::min(image.width(), image.height());
    // Frames in a strip are square as a rule.
    const Vec2 cell =
        m_choices.likelyGrid.value_or(Vec2{1, 1} * (image.width() == image.height() ? std::ceil(side / 2) : side));
    const auto cellField = [&](const QString& name, const QString& label, double value, double Vec2::*axis) {
        NumberField* field = numberField(name, label, limits::gridCell, value, [this, axis](double entered) {
            if (m_options.grid)
                (*m_options.grid).*axis = std::round(entered);
        });
        field->setDecimals(0);
        field->setSingleStep(1);
        field->setSuffix(tr(" px"));
        field->setEnabled(false);
        return field;
    };
    NumberField* width = cellField("importCellWidth", tr("Width of a cell"), cell.x, &Vec2::x);
    NumberField* height = cellField("importCellHeight", tr("Height of a cell"), cell.y, &Vec2::y);
    auto* isSheet = new QCheckBox(tr("&Grid"));
    isSheet->setObjectName("importGrid");
    isSheet->setToolTip(tr("A body for each cell of a sprite sheet."));
    auto* row = new QHBoxLayout;
    row->addWidget(width, 1);
    row->addWidget(new QLabel("×"));
    row->addWidget(height, 1);
    m_rows->addRow(isSheet, row);
    QLabel* offer = wrappingLabel("importGridOffer", QPalette::Link);
    offer->setText(tr("This looks like a sheet. Tick Grid for a body of each cell."));
    m_rows->addRow(offer);
    QCheckBox* join =
        addSwitch("importJoin", tr("&Join cells that touch"), [this](bool on) { m_options.joinShapes = on; });
    const auto follow = [this, width, height, offer, join](bool on) {
        m_options.grid = on ? std::optional(Vec2{width->value(), height->value()}) : std::nullopt;
        width->setEnabled(on);
        height->setEnabled(on);
        m_rows->setRowVisible(offer, !on && m_choices.likelyGrid);
        m_rows->setRowVisible(join, on);
    };
    follow(false);
    connect(isSheet, &QCheckBox::toggled, this, [this, follow](bool on) {
        follow(on);
        emit changed();
    });
}

void ImportForm::addDrawingOptions()
{
    addSwitch("importLook", tr("Keep the drawing's &look"), [this](bool on) { m_options.keepsLook = on; })
        ->setToolTip(
            tr("Its strokes, gradients and pictures become the bodies' texture, so it breaks as it was painted."));
    addSwitch("importJoin", tr("&Join shapes that touch"), [this](bool on) { m_options.joinShapes = on; });
    addSwitch("importOffPage", tr("&Keep what lies outside the page"), [this](bool on) { m_options.keepOffPage = on; });
}

void ImportForm::addTracing()
{
    NumberField* threshold =
        numberField("importThreshold", tr("T&hreshold"), limits::traceThreshold, m_options.trace.threshold,
                    [this](double value) { m_options.trace.threshold = qRound(value); });
    threshold->setDecimals(0);
    threshold->setToolTip(tr("A pixel is solid if its alpha is at least this."));
    addSlider(tr("T&hreshold"), threshold, limits::traceThreshold, 1);

    NumberField* tolerance =
        numberField("importTolerance", tr("T&olerance"), limits::traceTolerance, m_options.trace.tolerance,
                    [this](double value) { m_options.trace.tolerance = value; });
    tolerance->setSuffix(tr(" px"));
    tolerance->setToolTip(tr("How far the outline may stray. More gives fewer vertices."));
    addSlider(tr("T&olerance"), tolerance, {0, 8}, 0.1);
    for (NumberField* field : {threshold, tolerance})
        field->setFixedWidth(tolerance->sizeHint().width());
    addSwitch("importSplit", tr("A body for &each island"), [this](bool on) { m_options.splitIslands = on; });
}

void ImportForm::addBodyType(ImportKind kind)
{
    auto* choice = new QComboBox;
    choice->setObjectName("importBodyType");
    choice->addItems({tr("Static"), tr("Kinematic"), tr("Dynamic")});
    if (kind == ImportKind::Scene || kind == ImportKind::PixelBodies) {
        choice->addItem(tr("As in the file"));
        choice->setCurrentIndex(choice->count() - 1);
    } else if (kind == ImportKind::Sprite || kind == ImportKind::UnitBodies) {
        choice->setCurrentIndex(static_cast<int>(BodyType::Dynamic));
    }
    connect(choice, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_options.bodyType.reset();
        if (index <= static_cast<int>(BodyType::Dynamic))
            m_options.bodyType = static_cast<BodyType>(index);
        emit changed();
    });
    m_rows->addRow(tr("Body t&ype"), choice);
}

void ImportForm::addBreaking()
{
    constexpr Range pieceCounts{2, 1000};
    auto* pattern = new QComboBox;
    pattern->setObjectName("importPattern");
    for (const Pattern& known : patterns())
        pattern->addItem(translated(known.title));
    NumberField* pieces =
        numberField("importPieces", tr("Pie&ces"), pieceCounts, PatternSettings().pieces, [this](double value) {
            if (m_options.shatter)
                m_options.shatter->pieces = qRound(value);
        });
    pieces->setDecimals(0);
    pieces->setSingleStep(1);
    const auto follow = [this, pattern, pieces](bool isBreakable) {
        m_options.shatter.reset();
        if (isBreakable)
            m_options.shatter = {std::string(patterns()[pattern->currentIndex()].name), qRound(pieces->value())};
        for (QWidget* field : std::initializer_list<QWidget*>{pattern, pieces}) {
            field->setEnabled(isBreakable);
            m_rows->labelForField(field)->setEnabled(isBreakable);
        }
    };
    const QCheckBox* box = addSwitch("importBreakable", tr("Make &breakable"), follow);
    connect(pattern, &QComboBox::currentIndexChanged, this, [this, follow, box] {
        follow(box->isChecked());
        emit changed();
    });
    m_rows->addRow(tr("P&attern"), pattern);
    m_rows->addRow(tr("Pie&ces"), pieces);
    follow(false);
}

} // namespace kerf
