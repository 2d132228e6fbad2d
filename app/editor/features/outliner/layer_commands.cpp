#include "layer_commands.h"

#include "document/object_names.h"
#include "shell.h"

#include <kerf/level/edit/create.h>
#include <kerf/level/layers.h>

namespace kerf {
namespace {

int currentIndexFromTop(const Document& document)
{
    const std::vector<Layer> layers = layersFromTop(document.level());
    return static_cast<int>(std::ranges::find(layers, document.currentLayer(), &Layer::id) - layers.begin());
}

void deselectWhatIsClosed(Document& document)
{
    const Level& level = document.level();
    std::vector<Id> selection = document.selection();
    if (std::erase_if(selection, [&](const Id& id) { return !isOpen(level, *findObject(level, id)); }) > 0)
        document.select(std::move(selection));
}

void removeCurrentLayer(Context& context)
{
    Document& document = context.document;
    const Id layer = document.currentLayer();
    const bool holdsObjects = !objectsOnLayer(document.level(), layer).empty();
    if (document.edit(LayerCommands::tr("Delete Layer"), [&](Level& level) { removeLayer(level, layer); }) &&
        holdsObjects) {
        context.notices.inform(LayerCommands::tr("The layer's objects are now on “%1”.")
                                   .arg(nameOf(layersFromTop(document.level()).back())));
    }
}

} // namespace

void LayerCommands::toggleHidden(Document& document, const Id& layer)
{
    const Layer* listed = findLayer(document.level(), layer);
    const bool hides = !listed || !listed->hidden;
    document.edit(hides ? tr("Hide Layer") : tr("Show Layer"),
                  [&](Level& level) { changeLayer(level, layer, [&](Layer& changed) { changed.hidden = hides; }); });
}

void LayerCommands::toggleLocked(Document& document, const Id& layer)
{
    const Layer* listed = findLayer(document.level(), layer);
    const bool locks = !listed || !listed->locked;
    document.edit(locks ? tr("Lock Layer") : tr("Unlock Layer"),
                  [&](Level& level) { changeLayer(level, layer, [&](Layer& changed) { changed.locked = locks; }); });
}

LayerCommands LayerCommands::addTo(Context& context)
{
    Document& document = context.document;
    const auto addAction = [&](const QString& id, const QString& text, const QString& icon, const QKeySequence& key,
                               std::function<void()> run) {
        return context.actions.add({.id = "layer." + id,
                                    .text = text,
                                    .menu = Menu::Edit,
                                    .group = 80,
                                    .submenu = tr("La&yer"),
                                    .icon = icon,
                                    .keys = key.isEmpty() ? QList<QKeySequence>() : QList{key}},
                                   std::move(run));
    };
    const auto shift = [&document](int by) {
        return [&document, by] {
            document.edit(tr("Move Layer"), [&](Level& level) {
                moveLayer(level, document.currentLayer(), currentIndexFromTop(document) + by);
            });
        };
    };
    QAction* create = addAction("add", tr("New Layer"), "add", {"Ctrl+Shift+L"}, [&document] {
        Id layer;
        const auto addOne = [&](Level& level) {
            layer = addLayer(level, tr("layer").toStdString(), document.currentLayer(), document.ids());
        };
        if (document.edit(tr("New Layer"), addOne))
            document.setCurrentLayer(layer);
    });
    QAction* raise = addAction("raise", tr("Raise Layer"), "step-earlier", {}, shift(-1));
    QAction* lower = addAction("lower", tr("Lower Layer"), "step-later", {}, shift(1));
    QAction* remove =
        addAction("remove", tr("Delete Layer"), "remove", {}, [&context] { removeCurrentLayer(context); });
    // On macOS, Command+H hides the application.
    QAction* hide = addAction("hide", tr("Hide or Show Layer"), "shown", {isMacOs() ? "Ctrl+Shift+H" : "Ctrl+H"},
                              [&document] { toggleHidden(document, document.currentLayer()); });
    QAction* lock = addAction("lock", tr("Lock or Unlock Layer"), "locked", {"Ctrl+L"},
                              [&document] { toggleLocked(document, document.currentLayer()); });
    QAction* select = addAction("select", tr("Select the Layer's Objects"), {}, {}, [&document] {
        document.select(objectsOnLayer(document.level(), document.currentLayer()));
        deselectWhatIsClosed(document);
    });
    QAction* take = addAction("take", tr("Move Selection to Layer"), {}, {}, [&document] {
        document.edit(tr("Move to Layer"),
                      [&](Level& level) { moveToLayer(level, document.selection(), document.currentLayer()); });
    });

    const auto follow = [=, &document] {
        const int index = currentIndexFromTop(document);
        const int base = static_cast<int>(layersFromTop(document.level()).size()) - 1;
        raise->setEnabled(index > 0 && index < base);
        lower->setEnabled(index + 1 < base);
        remove->setEnabled(index < base);
        select->setEnabled(isOpenLayer(document.level(), document.currentLayer()));
        take->setEnabled(!document.selection().empty());
    };
    for (const auto signal : {&Document::settled, &Document::selectionChanged, &Document::currentLayerChanged})
        QObject::connect(&document, signal, &context.owner, follow);
    QObject::connect(&document, &Document::settled, &context.owner, [&document] { deselectWhatIsClosed(document); });
    follow();
    return {create, remove, {create, raise, lower, remove}, {hide, lock, select, take, raise, lower, create, remove}};
}

} // namespace kerf
