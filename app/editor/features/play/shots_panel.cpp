#include "shots_panel.h"

#include "controls/controls.h"
#include "controls/number_field.h"
#include "player.h"
#include "shell.h"
#include "theme/icons.h"

#include <kerf/base/error.h>
#include <kerf/formats/messages.h>
#include <kerf/level/edit/extent.h>
#include <kerf/level/play/verdicts.h>
#include <kerf/level/to_layout.h>

#include <QLabel>
#include <QMenu>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace kerf {
namespace {

using Outcome = Expectation::Outcome;

class ShotsPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(kerf::ShotsPanel)

public:
    ShotsPanel(Context& context, Player& player)
        : m_context(context), m_player(player), m_tree(new QTreeWidget),
          m_invitation(wrappingLabel("shots.invitation", QPalette::PlaceholderText)),
          m_seconds(
              new NumberField("shots.seconds", tr("How long the shot runs before it is judged"), Shot::duration, " s")),
          m_expect(new QToolButton)
    {
        m_invitation->setText(tr("Play the level, throw, slice, blast or dig, and choose Play > Keep as Shot. A shot "
                                 "can be played again, and can test the level."));
        m_invitation->setAlignment(Qt::AlignTop);
        m_tree->setObjectName("shots.list");
        m_tree->setAccessibleName(tr("Shots"));
        m_tree->setHeaderHidden(true);
        m_tree->setFrameShape(QFrame::NoFrame);
        m_tree->setEditTriggers(QAbstractItemView::EditKeyPressed | QAbstractItemView::SelectedClicked);
        m_tree->setExpandsOnDoubleClick(false);
        m_tree->setMinimumHeight(2 * fontMetrics().height());
        m_seconds->setSingleStep(1);
        m_seconds->setPrefix(tr("after "));
        m_expect->setObjectName("shots.expect");
        m_expect->setText(tr("Expect") + "  "); // The style draws the arrow right against the text.
        m_expect->setToolTip(tr("Say what must become of the selected bodies."));
        m_expect->setPopupMode(QToolButton::InstantPopup);
        m_expect->setMenu(new QMenu(this));
        QToolButton* play = iconButton("shots.play", "play", tr("Play this shot"));
        QToolButton* remove = iconButton("shots.remove", "remove", tr("Remove"));
        m_buttons = sideBySide({play, m_expect, m_seconds, remove});
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(4, 4, 4, 0);
        for (QWidget* part : QList<QWidget*>{m_invitation, m_buttons, m_tree})
            layout->addWidget(part);

        connect(play, &QToolButton::clicked, this, &ShotsPanel::playCurrent);
        connect(remove, &QToolButton::clicked, this, &ShotsPanel::removeCurrent);
        connect(m_expect->menu(), &QMenu::aboutToShow, this, &ShotsPanel::offerExpectations);
        connect(m_tree, &QTreeWidget::itemDoubleClicked, this, &ShotsPanel::playCurrent);
        connect(m_tree, &QTreeWidget::currentItemChanged, this, &ShotsPanel::showCurrent);
        // The edit lists the items anew, which must wait until the view is done with this one.
        connect(m_tree, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
            QTimer::singleShot(0, this, [this, name = item->text(0).trimmed().toStdString()] { rename(name); });
        });
        connect(m_seconds, &NumberField::valueChanged, this, [this](double seconds) {
            editCurrent(tr("Change the Shot's Length"), [&](Shot& shot) { shot.seconds = seconds; });
        });
        connect(&context.document, &Document::settled, this, &ShotsPanel::refresh);
        connect(&player, &Player::stateChanged, this, &ShotsPanel::followPlayer);
        connect(&context.document, &Document::linksChanged, this, &ShotsPanel::refresh);
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    struct Findings {
        std::vector<ShotVerdict> verdicts;
        std::vector<std::vector<Message>> titles;
    };

    const std::vector<Shot>& shots() const { return m_context.document.level().settings.shots; }

    // The indices of the shot and of its expectation, each -1 for none.
    std::pair<int, int> current() const
    {
        QTreeWidgetItem* item = m_tree->currentItem();
        QTreeWidgetItem* shot = item && item->parent() ? item->parent() : item;
        const int index = m_tree->indexOfTopLevelItem(shot);
        return {index < std::ssize(shots()) ? index : -1, shot ? shot->indexOfChild(item) : -1};
    }

    void refresh()
    {
        m_judging.cancel();
        if (!isVisible())
            return;
        list({});
        if (shots().empty())
            return;
        Document& document = m_context.document;
        const auto judge = [level = document.level(), &fixtures = document.fixtures()](const Progress& progress) {
            const BuiltLayout built = buildLayout(level, fixtures, progress);
            built.requireNoErrors();
            Findings findings;
            for (const Shot& shot : level.settings.shots) {
                findings.verdicts.push_back(judgeShot(built.layout, shot, progress));
                std::vector<Message>& titles = findings.titles.emplace_back();
                for (const Expectation& expected : shot.expectations)
                    titles.push_back(describe(built.layout, expected));
            }
            return findings;
        };
        m_judging.start(judge, [this](const Findings& findings) { list(findings); });
    }

    // Items that are there already stay, with the selection and any name that is being typed.
    void list(const Findings& findings)
    {
        const QSignalBlocker blocker(m_tree);
        const auto resize = [](QTreeWidgetItem& parent, size_t count) {
            while (parent.childCount() > static_cast<int>(count))
                delete parent.child(parent.childCount() - 1);
            while (parent.childCount() < static_cast<int>(count))
                new QTreeWidgetItem(&parent, {"…"});
        };
        const auto mark = [](QTreeWidgetItem& item, std::optional<bool> holds, const QStringList& causes) {
            item.setIcon(0, holds ? themedIcon(*holds ? "problem-none" : "problem-error") : themedIcon("play-shot"));
            item.setToolTip(0, causes.isEmpty() ? QString() : plainTip(causes.join('\n')));
            item.setData(0, Qt::AccessibleDescriptionRole, !holds ? QString() : *holds ? tr("Holds") : tr("Fails"));
        };
        resize(*m_tree->invisibleRootItem(), shots().size());
        for (size_t index = 0; index < shots().size(); ++index) {
            const Shot& shot = shots()[index];
            const ShotVerdict* verdict = index < findings.verdicts.size() ? &findings.verdicts[index] : nullptr;
            QTreeWidgetItem& item = *m_tree->topLevelItem(static_cast<int>(index));
            item.setText(0, QString::fromStdString(shot.name));
            item.setFlags(item.flags() | Qt::ItemIsEditable);
            resize(item, shot.expectations.size());
            item.setExpanded(true);
            QStringList causes;
            for (const Message& missing : verdict ? verdict->missingBodies : std::vector<Message>())
                causes.append(asSentence(translated(missing)));
            const bool isJudged = verdict && (!shot.expectations.empty() || !causes.isEmpty());
            mark(item, isJudged ? std::optional(verdict->holds() && causes.isEmpty()) : std::nullopt, causes);
            for (int child = 0; child < item.childCount(); ++child) {
                const Message failure = verdict ? verdict->failures[child] : Message();
                if (verdict)
                    item.child(child)->setText(0, translated(findings.titles[index][child]));
                mark(*item.child(child), verdict ? std::optional(failure.isEmpty()) : std::nullopt,
                     failure.isEmpty() ? QStringList() : QStringList(asSentence(translated(failure))));
            }
        }
        if (!m_tree->currentItem())
            m_tree->setCurrentItem(m_tree->topLevelItem(0));
        followPlayer();
        showCurrent();
        m_invitation->setVisible(shots().empty());
        m_buttons->setVisible(!shots().empty());
        m_tree->setVisible(!shots().empty());
    }

    void followPlayer()
    {
        const std::string& played = m_player.take().shotName();
        const auto shot = std::ranges::find(shots(), played, &Shot::name);
        QTreeWidgetItem* item = m_tree->topLevelItem(static_cast<int>(shot - shots().begin()));
        if (shot != shots().end() && item && std::exchange(m_followed, played) != played)
            m_tree->setCurrentItem(item);
    }

    void showCurrent()
    {
        if (const int index = current().first; index >= 0)
            m_seconds->showValue(shots()[index].seconds);
    }

    void playCurrent()
    {
        if (const int index = current().first; index >= 0)
            m_player.playShot(std::string(shots()[index].name));
    }

    void editCurrent(const QString& undoText, const std::function<void(Shot&)>& change)
    {
        if (const int index = current().first; index >= 0)
            m_context.document.edit(undoText, [&](Level& level) { change(level.settings.shots[index]); });
    }

    void rename(const std::string& name)
    {
        editCurrent(tr("Rename Shot"), [&](Shot& shot) {
            if (name != shot.name && (name.empty() || std::ranges::count(shots(), name, &Shot::name) > 0))
                throw Error(Message::tr("Each shot needs a name of its own."));
            shot.name = name;
        });
        refresh();
    }

    void removeCurrent()
    {
        const int index = current().first;
        const int expectation = current().second;
        if (expectation >= 0)
            editCurrent(tr("Remove Expectation"),
                        [&](Shot& shot) { shot.expectations.erase(shot.expectations.begin() + expectation); });
        else if (index >= 0)
            m_context.document.edit(tr("Remove Shot"), [&](Level& level) {
                level.settings.shots.erase(level.settings.shots.begin() + index);
            });
    }

    // The ids in a layout of the selected bodies. Those inside an instance are known only while it plays.
    std::vector<std::string> selectedBodies() const
    {
        const Document& document = m_context.document;
        std::vector<std::string> ids;
        if (m_player.state() == Player::State::Stopped) {
            for (const Id& id : document.selectedBodies())
                ids.push_back(id.text);
            return ids;
        }
        for (const LayoutBody& body : m_player.layout().bodies) {
            if (document.isSelected(objectOf(document.level(), body.id)))
                ids.push_back(body.id);
        }
        return ids;
    }

    // A box around all that is left of the body, with room for the chance in a collapse.
    Ring placeOf(const std::string& body) const
    {
        constexpr double room = 1.5;
        Box place;
        for (const PlayFrame::Entry& part : m_player.frame().bodies) {
            if (const Vec2 center = part.pose.toWorld(part.look->center); part.look->source == body)
                place.add(Vec2{std::round(center.x * 10), std::round(center.y * 10)} / 10);
        }
        return place.isEmpty() ? Ring() : cornersOf(place.grown(room));
    }

    void offerExpectations()
    {
        QMenu& menu = *m_expect->menu();
        menu.clear();
        const std::vector<std::string> bodies = selectedBodies();
        if (bodies.empty()) {
            menu.addAction(tr("Select a body first"))->setEnabled(false);
            return;
        }
        using AreaOf = std::function<decltype(Expectation::area)(const std::string&)>;
        const auto offer = [&](const QString& text, Outcome outcome, const AreaOf& areaOf = {}) {
            return menu.addAction(text, this, [=, this] {
                editCurrent(tr("Expect"), [&](Shot& shot) {
                    for (const std::string& body : bodies) {
                        const Expectation expected{body, outcome, areaOf ? areaOf(body) : std::string()};
                        if (expected.area == decltype(expected.area)(Ring()))
                            throw Error(Message::tr("Nothing is left of that body."));
                        std::erase_if(shot.expectations, [&](const Expectation& old) {
                            return old.body == body && (old.outcome == Outcome::EndIn) == (outcome == Outcome::EndIn);
                        });
                        shot.expectations.push_back(expected);
                    }
                });
            });
        };
        offer(tr("The Selection Breaks"), Outcome::Break);
        offer(tr("The Selection Holds"), Outcome::Hold);
        offer(tr("It Ends Where It Is Now in the Play Test"), Outcome::EndIn, [this](const std::string& body) {
            return placeOf(body);
        })->setEnabled(m_player.state() != Player::State::Stopped);
        constexpr int mostOffered = 24;
        for (const auto& area : m_context.document.level().bodies) {
            if (menu.actions().size() < mostOffered && !area->shapes.empty() &&
                std::ranges::all_of(area->shapes, &Shape::sensor)) {
                const QString name =
                    QString::fromStdString(area->name.empty() ? area->id.text : area->name).replace('&', "&&");
                offer(tr("It Ends in “%1”").arg(name), Outcome::EndIn,
                      [id = area->id.text](const std::string&) { return id; });
            }
        }
    }

    Context& m_context;
    Player& m_player;
    QTreeWidget* m_tree;
    QLabel* m_invitation;
    NumberField* m_seconds;
    QToolButton* m_expect;
    QWidget* m_buttons = nullptr;
    std::string m_followed;
    BackgroundJob m_judging;
};

} // namespace

void addShotsPanel(Context& context, Player& player)
{
    context.docks.add({.id = "shots", .title = ShotsPanel::tr("Shots"), .place = DockPlace::RightTop},
                      new ShotsPanel(context, player));
}

} // namespace kerf
