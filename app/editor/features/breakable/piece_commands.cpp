#include "piece_commands.h"

#include "shatter_tool.h"
#include "shell.h"

#include <kerf/base/error.h>
#include <kerf/level/pieces.h>
#include <kerf/level/steps.h>

namespace kerf {
namespace {

class PieceCommands : public QObject {
    Q_DECLARE_TR_FUNCTIONS(kerf::PieceCommands)

public:
    PieceCommands(Context& context, PieceSelection& selection)
        : QObject(&context.owner), m_context(context), m_selection(selection)
    {
        addForPieces();
        addForBonds();
        addForBodies();
        connect(&selection, &PieceSelection::changed, this, &PieceCommands::enable);
        connect(&context.document, &Document::selectionChanged, this, &PieceCommands::enable);
        connect(&context.document, &Document::settled, this, &PieceCommands::enable);
        enable();
    }

    const std::vector<PieceCommand>& onPicked() const { return m_onPicked; }

private:
    QAction* add(const QString& id, const QString& submenu, const QString& text, const QString& tip,
                 std::function<void()> run)
    {
        return m_context.actions.add(
            {.id = id, .text = text, .menu = Menu::Body, .group = 70, .submenu = submenu, .tip = tip}, std::move(run));
    }

    void add(PieceCommand command, const QString& id, const QString& text, const QString& tip,
             std::function<void()> run)
    {
        command.action =
            add(id, command.kind == PickKind::Pieces ? tr("&Pieces") : tr("B&onds"), text, tip, std::move(run));
        m_onPicked.push_back(command);
    }

    void addForPieces()
    {
        add({PickKind::Pieces}, "pieces.shatter", tr("&Shatter Further"),
            tr("Break each picked piece with a pattern of its own."),
            [this] { m_context.tools.activate<ShatterTool>(); });
        add({PickKind::Pieces, Qt::Key_M, 2}, "pieces.merge", tr("&Merge"),
            tr("Make one piece of picked pieces that share a border."), [this] {
                addStepOn<MergeStep>(tr("Merge Pieces"),
                                     Message::tr("Only pieces of one shape that share a border can merge."));
            });
        add({PickKind::Pieces, Qt::Key_Delete}, "pieces.remove", tr("&Remove"),
            tr("Leave a gap where the picked pieces are."), [this] {
                addStepOn<RemoveStep>(tr("Remove Pieces"),
                                      Message::tr("The last piece of a body or of a circle stays."));
            });
        add({PickKind::Pieces, Qt::Key_A}, "pieces.anchor", tr("&Anchor"),
            tr("In a static body, what is still bonded to an anchor stays in place. Use it again to release."),
            [this] { toggleAnchors(); });
        add({PickKind::Pieces}, "pieces.separate", tr("Se&parate"), tr("Make a plain body of each picked piece."),
            [this] {
                separate([id = m_selection.body()->id, pieces = m_selection.pickedPieces()](Level& level) {
                    return separatePieces(level, id, pieces);
                });
            });
    }

    void addForBonds()
    {
        const auto scale = [this](const QString& undoText, double factor) {
            editBonds(undoText, [factor](BondEdit& edit) {
                edit.strength = std::clamp(edit.strength * factor, 1.0 / 1024, 1024.0);
                edit.unbreakable = false;
            });
        };
        add({PickKind::Bonds, Qt::Key_BracketLeft}, "bonds.weaken", tr("&Weaken"),
            tr("Halve the energy that breaks the picked bonds."), [scale] { scale(tr("Weaken Bonds"), 0.5); });
        add({PickKind::Bonds, Qt::Key_BracketRight}, "bonds.strengthen", tr("&Strengthen"),
            tr("Double the energy that breaks the picked bonds."), [scale] { scale(tr("Strengthen Bonds"), 2); });
        add({PickKind::Bonds, Qt::Key_U}, "bonds.unbreakable", tr("Make &Unbreakable"),
            tr("No impact breaks the picked bonds."),
            [this] { editBonds(tr("Make Bonds Unbreakable"), [](BondEdit& edit) { edit.unbreakable = true; }); });
        add({PickKind::Bonds}, "bonds.reset", tr("&Reset"), tr("Give the picked bonds the body's own toughness again."),
            [this] { editBonds(tr("Reset Bonds"), [](BondEdit& edit) {
                         edit = {edit.a, edit.b};
                     }); });
    }

    void addForBodies()
    {
        m_onBodies << add("breakable.separate", {}, tr("Separate All P&ieces"),
                          tr("Replace each selected breakable body with a plain body for each piece."), [this] {
                              separate([ids = breakableBodies()](Level& level) { return separateBodies(level, ids); });
                          });
        m_onBodies << add("breakable.makePlain", {}, tr("Make P&lain"),
                          tr("Drop the steps and pieces of the selected bodies, so that they no longer break."),
                          [this] {
                              m_context.document.edit(tr("Make Plain"), [ids = breakableBodies()](Level& level) {
                                  for (const Id& id : ids)
                                      level.bodies.change(id, [](Body& body) { body.breakable.reset(); });
                              });
                          });
    }

    std::vector<Id> breakableBodies() const
    {
        std::vector<Id> ids = m_context.document.selectedBodies();
        std::erase_if(ids, [&](const Id& id) { return !m_context.document.level().bodies.find(id)->breakable; });
        return ids;
    }

    void enable()
    {
        for (const PieceCommand& command : m_onPicked)
            command.action->setEnabled(command.kind == m_selection.kind() &&
                                       m_selection.picked().size() >= command.fewestPicked);
        const bool hasBodies = !breakableBodies().empty();
        for (QAction* action : m_onBodies)
            action->setEnabled(hasBodies);
    }

    void editBody(const QString& undoText, const std::function<void(Body&)>& change)
    {
        m_context.document.longEdit(undoText, [&, id = m_selection.body()->id](Level& level, const Progress&) {
            level.bodies.change(id, change);
        });
    }

    template <class Action>
    void addStepOn(const QString& undoText, const Message& refusal)
    {
        editBody(undoText, [&, pieces = m_selection.pickedPieces()](Body& body) {
            if (!addStep(body, Action{pointsIn(*body.breakable, pieces)}))
                throw Error(refusal);
        });
    }

    void toggleAnchors()
    {
        const std::vector<int> pieces = m_selection.pickedPieces();
        const bool releases = std::ranges::includes(m_selection.anchors(), pieces);
        editBody(releases ? tr("Release Anchors") : tr("Anchor Pieces"),
                 [&](Body& body) { setAnchored(*body.breakable, pieces, !releases); });
    }

    void editBonds(const QString& undoText, const std::function<void(BondEdit&)>& change)
    {
        editBody(undoText,
                 [&, bonds = m_selection.pickedBonds()](Body& body) { changeBonds(*body.breakable, bonds, change); });
    }

    void separate(const std::function<std::vector<Id>(Level&)>& change)
    {
        std::vector<Id> parts;
        const auto edit = [&](Level& level, const Progress&) { parts = change(level); };
        if (m_context.document.longEdit(tr("Separate Pieces"), edit) && !parts.empty())
            m_context.document.select(std::move(parts));
    }

    Context& m_context;
    PieceSelection& m_selection;
    std::vector<PieceCommand> m_onPicked;
    QList<QAction*> m_onBodies;
};

} // namespace

std::vector<PieceCommand> addPieceCommands(Context& context, PieceSelection& selection)
{
    return (new PieceCommands(context, selection))->onPicked();
}

} // namespace kerf
