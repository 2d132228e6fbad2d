#include "images/image_choice.h"
#include "shell.h"
#include "textures.h"
#include "tools/editing.h"

#include <kerf/level/edit/create.h>
#include <kerf/level/edit/transform.h>
#include <kerf/level/textures.h>

#include <QFileInfo>

namespace kerf {
namespace {

class TextureCommands : public QObject {
    Q_DECLARE_TR_FUNCTIONS(kerf::TextureCommands)

public:
    explicit TextureCommands(Context& context)
        : QObject(&context.owner), m_context(context), m_document(context.document)
    {
        const auto hasTexture = [this] {
            return std::ranges::any_of(m_document.selectedBodies(), [this](const Id& id) {
                return m_document.level().bodies.find(id)->texture.has_value();
            });
        };
        m_textureActions << addEditCommand(
            context, specFor("texture.set", tr("&Choose Image…"), tr("Lay an image over the selected bodies.")),
            [this] { return !m_document.selectedBodies().empty(); }, [this] { setTexture(); });
        m_textureActions << addEditCommand(
            context, specFor("texture.stretch", tr("&Stretch"), tr("Stretch the image to just cover the body.")),
            hasTexture, [this] { changeTextures(tr("Stretch Texture"), &TextureCommands::stretch); });
        m_textureActions << addEditCommand(
            context, specFor("texture.tile", tr("&Tile"), tr("Repeat the image, at the level's pixels per meter.")),
            hasTexture, [this] { changeTextures(tr("Tile Texture"), &TextureCommands::tile); });
        m_textureActions << addEditCommand(
            context, specFor("texture.remove", tr("&Remove"), tr("Show the body in the color of its material again.")),
            hasTexture, [this] { changeTextures(tr("Remove Texture"), &TextureCommands::remove); });
        addEditCommand(
            context,
            {.id = "image.attach",
             .text = tr("Attach &Image…"),
             .menu = Menu::Body,
             .group = menuGroup,
             .tip = tr("Add an image that rides on the selected body, and is never cut.")},
            [this] { return m_document.selectedBodies().size() == 1; },
            [this] { addImage(m_document.selectedBodies().front()); });
        context.actions.add({.id = "image.background",
                             .text = tr("Add &Background Image…"),
                             .menu = Menu::File,
                             .group = 30,
                             .tip = tr("Add an image that stands behind the bodies.")},
                            [this] { addImage({}); });
    }

    const QList<QAction*>& textureActions() const { return m_textureActions; }

private:
    static constexpr int menuGroup = 80;

    static ActionSpec specFor(const QString& id, const QString& text, const QString& tip)
    {
        return {.id = id, .text = text, .menu = Menu::Body, .group = menuGroup, .submenu = tr("&Texture"), .tip = tip};
    }

    void setTexture()
    {
        const std::optional<ChosenImage> image = chooseImage(m_context, tr("Choose a Texture"));
        if (!image)
            return;
        m_document.edit(tr("Set Texture"), [&](Level& level) {
            notePixelArt(level, image->path);
            // Chains are passed over, unless there is nothing else: then the edit says why it fails.
            std::vector<Id> bodies = m_document.selectedBodies();
            const auto canShow = [&](const Id& id) { return canShowTexture(*level.bodies.find(id)); };
            if (std::ranges::any_of(bodies, canShow))
                std::erase_if(bodies, std::not_fn(canShow));
            for (const Id& id : bodies)
                level.bodies.change(id, [&](Body& body) { setTextureFile(body, image->stored); });
        });
    }

    void stretch(Body& body) const { body.texture = stretchedOver(body, body.texture->file); }
    void tile(Body& body) const
    {
        body.texture = tiledOver(body, body.texture->file, naturalSize(m_context, body.texture->file));
    }
    void remove(Body& body) const { setTextureFile(body, {}); }

    void changeTextures(const QString& undoText, void (TextureCommands::*change)(Body&) const)
    {
        m_document.edit(undoText, [&](Level& level) {
            for (const Id& id : m_document.selectedBodies()) {
                if (level.bodies.find(id)->texture)
                    level.bodies.change(id, [&](Body& body) { (this->*change)(body); });
            }
        });
    }

    void addImage(const Id& carrier)
    {
        const std::optional<ChosenImage> chosen = chooseImage(m_context, tr("Add an Image"));
        if (!chosen)
            return;
        Id added;
        const bool isAdded = m_document.edit(tr("Add Image"), [&](Level& level) {
            notePixelArt(level, chosen->path);
            const auto body = level.bodies.find(carrier);
            const std::string name = QFileInfo(chosen->path).completeBaseName().toStdString();
            const Vec2 center = body ? stretchedOver(*body, {}).pose.position
                                     : roundedForZoom(m_context, m_context.canvas.view().center);
            Image image{newObject(level, name, body ? body->layer : m_document.currentLayer(), m_document.ids()),
                        {.file = chosen->stored,
                         .pose = {withoutRoundoff(center)},
                         .size = chosen->size,
                         .drawOrder = body ? 0 : -1},
                        body ? carrier : Id()};
            added = image.id;
            level.images.put(std::move(image));
        });
        if (isAdded)
            m_document.select({added});
    }

    Context& m_context;
    Document& m_document;
    QList<QAction*> m_textureActions;
};

} // namespace

QList<QAction*> addTextureCommands(Context& context)
{
    return (new TextureCommands(context))->textureActions();
}

} // namespace kerf
