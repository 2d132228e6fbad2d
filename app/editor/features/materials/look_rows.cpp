#include "look_rows.h"

#include "controls/controls.h"
#include "files/level_parts.h"
#include "images/image_choice.h"
#include "images/picture.h"
#include "shell.h"

#include <kerf/formats/preset_art.h>
#include <kerf/level/material_presets.h>

#include <QButtonGroup>
#include <QHBoxLayout>
#include <QPainter>

#include <array>

namespace kerf {
namespace {

// The parts of a look, in the order of their buttons.
constexpr int texturePart = 0;
constexpr int freshPart = 4;
constexpr std::array edgeOfPart{&Look::top, &Look::side, &Look::bottom, &Look::fresh};
constexpr Range artSides{0.01, 1000};

/// The texture too, which has no overhang. The file is empty for a part that the look lacks.
EdgeArt artOfPart(const Look& look, int part)
{
    if (part == texturePart)
        return {look.texture, look.textureSize};
    return (look.*edgeOfPart[part - 1]).value_or(EdgeArt());
}

void setArtOfPart(Look& look, int part, EdgeArt art)
{
    if (part == texturePart) {
        look.texture = art.file;
        look.textureSize = art.file.empty() ? Look().textureSize : art.size;
        return;
    }
    art.overhang = std::min(art.overhang, art.size.y);
    look.*edgeOfPart[part - 1] = art.file.empty() ? std::nullopt : std::optional(art);
}

/// A first image gets its natural size. A later one keeps the height, and its own proportions.
void setArtFile(const Context& context, EdgeArt& art, const std::string& file)
{
    if (!file.empty()) {
        const Vec2 natural = naturalSize(context, file);
        const Vec2 size = art.file.empty() ? natural : Vec2{natural.x * art.size.y / natural.y, art.size.y};
        art.size = {std::clamp(size.x, artSides.min, artSides.max), std::clamp(size.y, artSides.min, artSides.max)};
    }
    art.file = file;
}

class PartButton : public QAbstractButton {
public:
    PartButton(const Theme& theme, const QString& id, const QString& text, const QString& tip) : m_theme(theme)
    {
        setObjectName(id);
        setText(text);
        setToolTip(tip);
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

    /// Null for none.
    void present(std::shared_ptr<const Picture> picture)
    {
        m_picture = std::move(picture);
        update();
    }

    QSize sizeHint() const override { return {44, pictureHeight + fontMetrics().height() + 2}; }

protected:
    void paintEvent(QPaintEvent*) override
    {
        const Colors& colors = m_theme.colors();
        QPainter painter(this);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        const QRectF frame = QRectF(0, 0, width(), pictureHeight).adjusted(1, 1, -1, -1);
        QPainterPath border;
        border.addRoundedRect(frame, 3, 3);
        painter.fillPath(border, mixed(palette().window().color(), colors.ink, m_picture ? 0.16 : 0.03));
        if (m_picture && m_picture->state() == Picture::State::Ready) {
            // A strip is long, so only its start shows.
            const QSizeF size = QSizeF(m_picture->size()) * frame.height() / m_picture->size().height();
            const QImage image = m_picture->imageFor(size * devicePixelRatioF());
            QBrush brush(image);
            brush.setTransform(QTransform::fromTranslate(frame.left(), frame.top())
                                   .scale(size.width() / image.width(), size.height() / image.height()));
            painter.fillPath(border, brush);
        } else if (m_picture && m_picture->state() == Picture::State::Missing) {
            painter.fillPath(border, QBrush(colors.warning, Qt::DiagCrossPattern));
        }
        painter.strokePath(border, isChecked() ? QPen(colors.accent, 2) : QPen(palette().mid(), 1));
        painter.setPen(hasFocus() ? colors.accent : isChecked() ? colors.ink : colors.faintInk);
        painter.drawText(rect(), Qt::AlignHCenter | Qt::AlignBottom,
                         fontMetrics().elidedText(text(), Qt::ElideRight, width()));
    }

private:
    static constexpr int pictureHeight = 34;

    const Theme& m_theme;
    std::shared_ptr<const Picture> m_picture;
};

Field partsField(Form& form, const Values<Look>& look, QButtonGroup* parts)
{
    Context& context = form.context();
    const std::vector<std::tuple<const char*, QString, QString>> specs{
        {"texture", Texts::tr("Fill"), Texts::tr("The texture that is repeated over each shape.")},
        {"top", Texts::tr("Top"), Texts::tr("The art along edges that face up.")},
        {"side", Texts::tr("Side"), Texts::tr("The art along steep edges.")},
        {"bottom", Texts::tr("Bottom"), Texts::tr("The art along edges that face down.")},
        {"fresh", Texts::tr("Fresh"), Texts::tr("The art along faces that a break, a slice or a crater opens.")}};
    auto* row = new QWidget;
    auto* line = new QHBoxLayout(row);
    line->setContentsMargins({});
    line->setSpacing(3);
    std::vector<PartButton*> buttons;
    buttons.reserve(specs.size());
    for (const auto& [id, text, tip] : specs) {
        auto* button = new PartButton(context.theme, form.spec(id, text).id, text, tip);
        parts->addButton(button, static_cast<int>(buttons.size()));
        line->addWidget(buttons.emplace_back(button), 1);
    }
    buttons.front()->setChecked(true);
    QObject::connect(&context.images, &ImageStore::changed, row, qOverload<>(&QWidget::update));
    return {row, [&context, look, buttons] {
                const Look shown = look.shared().value_or(Look());
                for (int part = 0; part < std::ssize(buttons); ++part) {
                    const std::string file = artOfPart(shown, part).file;
                    buttons[part]->present(file.empty() ? nullptr : context.images.find(file));
                }
            }};
}

void dressAsPreset(const Context& context, NamedMaterial& material)
{
    const QString folder = context.document.folder();
    std::vector<OutputFile> files;
    material.look = presetLook(material.name, madeFolderFor(context, folder), folder, files);
    MadeFilesOnDisk(files).keep();
    if (!material.fracture)
        material.fracture = findPreset(material.name)->fracture;
}

} // namespace

void addLookRows(Form& form, const Values<NamedMaterial>& material, const Form::Condition& isShown,
                 const Form::Condition& isOwn)
{
    Context& context = form.context();
    const Values<Look> look = material[&NamedMaterial::look];
    auto* parts = new QButtonGroup(&form);
    form.add({}, partsField(form, look, parts)).when(isShown);
    QObject::connect(parts, &QButtonGroup::idPressed, &form, [&form] { dropTyping(form); });
    QObject::connect(parts, &QButtonGroup::idToggled, &form, [&form](int /*part*/, bool isChosen) {
        if (isChosen)
            form.refresh();
    });
    const auto art = look.derived<EdgeArt>(
        [parts](const Look& whole) { return artOfPart(whole, parts->checkedId()); },
        [parts](Look& whole, const EdgeArt& wanted) { setArtOfPart(whole, parts->checkedId(), wanted); });
    const auto file =
        art.derived<std::string>([](const EdgeArt& own) { return own.file; },
                                 [&context](EdgeArt& own, const std::string& path) { setArtFile(context, own, path); });
    const auto hasImage = [=] { return isShown() && !file.shared().value_or("").empty(); };
    const auto isEdge = [=] { return hasImage() && parts->checkedId() != texturePart; };
    form.file("image", Texts::tr("Image"), file, imageFileFilter()).when(isShown).enabledWhen(isOwn);
    form.point("size", Texts::tr("Size"), art[&EdgeArt::size], {artSides, "m"})
        .when(hasImage)
        .enabledWhen(isOwn)
        .tip(Texts::tr("The width and the height of one repeat of the image."));
    form.number("overhang", Texts::tr("Overhang"), art[&EdgeArt::overhang], {{0, artSides.max}, "m", 0.02})
        .when(isEdge)
        .enabledWhen(isOwn)
        .tip(Texts::tr("How much of the image's height lies outside the outline."));
    NumberFormat slopes = NumberFormat::degrees();
    slopes.range = {0, 1.57};
    form.number("slope", Texts::tr("Side from"), look[&Look::slope], slopes)
        .when([=] { return isEdge() && parts->checkedId() != freshPart; })
        .enabledWhen(isOwn)
        .tip(Texts::tr("An edge that is steeper than this gets the side's art."));
    const QString dressText = Texts::tr("Use the Preset's Look");
    const auto dress = [&context, material](Level& level) {
        material.change(level, [&](NamedMaterial& own) { dressAsPreset(context, own); });
    };
    form.button("dress", dressText, [&context, dressText, dress] { context.document.edit(dressText, dress); })
        .when([=] {
            return isShown() && isOwn() &&
                   material.all([](const NamedMaterial& own) { return own.look == Look() && findPreset(own.name); });
        });
}

} // namespace kerf
