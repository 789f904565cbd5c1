#include "editor/story/TriggerEditor.h"

#include "core/authoring/Parts.h"
#include "core/authoring/Triggers.h"
#include "core/openscenario/OpenScenarioSchema.h"
#include "editor/story/Firings.h"
#include "editor/story/FlowLayout.h"
#include "editor/story/SlotOptions.h"
#include "editor/story/Slots.h"
#include "viewer/look/Words.h"

#include <QApplication>
#include <QFrame>

namespace twinlane {

namespace {

using authoring::Change;
using authoring::Proposer;
using xml::Element;
using KindEdit = std::function<Change(const Proposer &, const Element &, std::string_view kind)>;

constexpr std::size_t maxConditions = 30;

/// A slot that offers the kinds of condition. For a <Condition> it also offers what else can be done with
/// one.
Phrase kindSlot(const QString &text, const QString &name, const Element &element, const std::string &trigger,
                const KindEdit &edit)
{
    const ElementRef target = authoring::refTo(element);
    const auto options = [target, trigger, edit](Session &session) {
        const Element own = authoring::find(session.project(), target);
        const auto proposer = std::make_shared<Proposer>(proposerFor(session, own, trigger));
        const int version = authoring::versionOf(own);
        std::vector<Option> all =
            kindOptions(version, authoring::testOf(own).name(),
                        [=](std::string_view kind) { return edit(*proposer, own, kind); });
        if (own.name() == "Condition") {
            all.emplace_back();
            // Here lupdate loses the namespace unless it is spelled out.
            all.push_back({.text = twinlane::TriggerEditor::tr("Show All Its Fields"),
                           .edit = [](const Project &) { return Change(); },
                           .afterwards = [&session, target] { session.selection().set({target}); }});
            all.push_back({twinlane::TriggerEditor::tr("Remove the Condition"),
                           [=](const Project &) { return authoring::removeCondition(own, version); }});
        }
        return all;
    };
    return {Phrase::Kind::Chosen, text, name, target, "kind", options};
}

QString headingOf(const Element &owner, const std::string &trigger)
{
    if (trigger == "StartTrigger")
        return TriggerEditor::tr("STARTS");
    return owner.name() == "Storyboard" ? TriggerEditor::tr("THE RUN ENDS") : TriggerEditor::tr("STOPS");
}

QString absenceOf(const Element &owner, const std::string &trigger)
{
    if (trigger == "StopTrigger")
        return owner.name() == "Storyboard" ? TriggerEditor::tr("at the time limit")
                                            : TriggerEditor::tr("when all in it is done");
    if (owner.child(trigger))
        return TriggerEditor::tr("never");
    return owner.name() == "Act" ? TriggerEditor::tr("with the run") : TriggerEditor::tr("with its act");
}

} // namespace

TriggerEditor::TriggerEditor(Session &session, QWidget *parent)
    : QWidget(parent), m_session(session), m_layout(new QVBoxLayout(this)), m_error(new Label({}, "error"))
{
    setObjectName("triggers");
    setAccessibleName(tr("Triggers"));
    m_error->setWordWrap(true);
    m_layout->setContentsMargins(14, 2, 14, 6);
    m_layout->addWidget(m_error);
    connect(&session, &Session::projectChanged, this, &TriggerEditor::refresh);
    connect(&session.selection(), &Selection::changed, this, &TriggerEditor::refresh);
    connect(&session.playback(), &Playback::historyChanged, this, &TriggerEditor::showFirings);
    hide();
}

Element TriggerEditor::owner() const
{
    const std::vector<ElementRef> &selection = m_session.selection().elements();
    return selection.size() == 1 && !selection.front().file.empty()
               ? authoring::triggerOwnerOf(authoring::find(m_session.project(), selection.front()))
               : Element();
}

void TriggerEditor::addTrigger(std::vector<Line> &lines, const Element &owner, const std::string &name)
{
    using enum Line::Role;
    lines.push_back({Heading, {{.text = headingOf(owner, name), .attribute = name}}});
    const Element trigger = owner.child(name);
    if (trigger.descendants("Condition").size() > maxConditions) {
        lines.push_back(
            {Outside,
             {{Phrase::Kind::Link, tr("by many conditions"), tr("Trigger"), authoring::refTo(trigger)}}});
        return;
    }
    const Phrase addGroup =
        kindSlot(trigger.firstChild() ? tr("+ or") : tr("+ when"), tr("Add an alternative"), owner, name,
                 [name](const Proposer &proposer, const Element &own, std::string_view kind) {
                     return authoring::addConditionGroup(proposer, own, name, kind);
                 });
    if (!trigger.firstChild())
        lines.push_back({Outside, {{.text = absenceOf(owner, name)}, addGroup}});
    const std::vector<Element> groups = trigger.children();
    for (const Element &group : groups) {
        for (const Element &condition : group.children()) {
            const bool isFirst = condition == group.firstChild();
            const QString opening = group == groups.front() ? tr("when") : tr("or when");
            Sentence sentence = phrasesOf(condition);
            sentence.clause.insert(sentence.clause.begin(),
                                   kindSlot((isFirst ? opening : tr("and")) + QStringLiteral(" ▾"),
                                            tr("Kind of condition"), condition, name,
                                            authoring::changeCondition));
            lines.push_back({isFirst ? FirstClause : Clause, std::move(sentence.clause)});
            lines.push_back({Details, std::move(sentence.details)});
        }
        lines.push_back(
            {group.firstChild() ? Details : FirstClause,
             {kindSlot(tr("+ and"), tr("Add a condition"), group, name, authoring::addCondition)}});
        if (group == groups.back())
            lines.back().phrases.push_back(addGroup);
    }
}

void TriggerEditor::refresh()
{
    const Element shown = owner();
    std::vector<Line> lines;
    for (const char *name : {"StartTrigger", "StopTrigger"}) {
        const xml::ElementKind *kind = shown ? openscenario::schema().kindOf(shown) : nullptr;
        if (kind && kind->slotOf(name))
            addTrigger(lines, shown, name);
    }
    // Keeping the controls keeps the focus, so that Tab goes on to the next slot after an edit.
    QStringList shape;
    for (const Line &line : lines) {
        shape.append(QString::number(static_cast<int>(line.role)));
        for (const Phrase &phrase : line.phrases)
            shape.append(phrase.kind == Phrase::Kind::Word
                             ? phrase.text
                             : QString::number(static_cast<int>(phrase.kind)) + phrase.name);
    }
    if (std::exchange(m_shape, shape) != shape)
        rebuild(lines);
    auto control = m_controls.begin();
    for (const Line &line : lines) {
        for (const Phrase &phrase : line.phrases) {
            if (auto *typed = qobject_cast<TypedSlot *>(*control))
                typed->display(phrase);
            else if (auto *chosen = qobject_cast<ChosenSlot *>(*control))
                chosen->display(phrase);
            ++control;
        }
    }
    m_error->hide();
    setVisible(!lines.empty());
    showFirings();
}

void TriggerEditor::rebuild(const std::vector<Line> &lines)
{
    using enum Line::Role;
    if (m_page) {
        for (TypedSlot *slot : m_page->findChildren<TypedSlot *>())
            slot->setModified(false); // Losing the focus would write to what is no longer selected.
        if (m_page->isAncestorOf(QApplication::focusWidget()))
            emit left();
        m_page->hide();
        m_page->deleteLater(); // One of its slots may be what caused this.
    }
    m_controls.clear();
    m_firings.clear();
    m_page = new QWidget;
    auto *column = new QVBoxLayout(m_page);
    column->setContentsMargins({});
    column->setSpacing(5);
    QVBoxLayout *card = nullptr;
    for (const Line &line : lines) {
        if (line.role == Heading) {
            auto *firing = new QToolButton;
            firing->setProperty("role", "link");
            firing->setFocusPolicy(Qt::TabFocus);
            connect(firing, &QToolButton::clicked, this, [this, trigger = line.phrases.front().attribute] {
                m_session.playback().setPlaying(false);
                m_session.playback().seek(
                    firingsOf(m_session.playback().history(), authoring::refTo(owner()), trigger).at(0));
            });
            m_firings.emplace_back(line.phrases.front().attribute, firing);
            auto *row = new QHBoxLayout;
            row->addWidget(m_controls.emplace_back(new Label(line.phrases.front().text, "heading")), 1);
            row->addWidget(firing);
            column->addLayout(row);
            continue;
        }
        if (line.role == FirstClause || line.role == Outside) {
            auto *frame = new QFrame;
            frame->setObjectName("sentence");
            card = new QVBoxLayout(frame);
            card->setContentsMargins(8, 8, 8, 6);
            card->setSpacing(3);
            column->addWidget(frame);
        }
        auto *flow = new FlowLayout;
        card->addSpacing(line.role == Clause ? 4 : 0);
        card->addLayout(flow);
        for (const Phrase &phrase : line.phrases)
            flow->addWidget(m_controls.emplace_back(makeControl(phrase, line.role == Details)));
    }
    m_layout->insertWidget(0, m_page);
}

QWidget *TriggerEditor::makeControl(const Phrase &phrase, bool isDetail)
{
    if (phrase.kind == Phrase::Kind::Word)
        return new Label(phrase.text, isDetail ? "note" : "");
    QWidget *control = nullptr;
    if (phrase.kind == Phrase::Kind::Typed) {
        auto *typed = new TypedSlot(m_session);
        connect(typed, &TypedSlot::left, this, &TriggerEditor::left);
        connect(typed, &TypedSlot::refused, this, [this](const QString &reason) {
            m_error->setText(reason);
            m_error->setVisible(!reason.isEmpty());
        });
        control = typed;
    } else {
        control = new ChosenSlot(m_session);
    }
    control->setProperty("detail", isDetail);
    control->setProperty("structure", phrase.attribute == "kind");
    return control;
}

void TriggerEditor::showFirings()
{
    const Element shown = owner();
    const Playback &playback = m_session.playback();
    for (const auto &[trigger, button] : m_firings) {
        const std::vector<Time> times = shown && !playback.isStale()
                                            ? firingsOf(playback.history(), authoring::refTo(shown), trigger)
                                            : std::vector<Time>();
        const bool isSettled =
            playback.history().outcome() && !playback.isStale() && shown.child(trigger).firstChild();
        if (times.empty())
            button->setText(isSettled ? tr("Never fires in this run") : QString());
        else if (times.size() == 1)
            button->setText(tr("Fires at %1").arg(Words::time(times.front())));
        else
            button->setText(tr("Fires %1 times, first at %2")
                                .arg(QString::number(times.size()), Words::time(times.front())));
        button->setEnabled(!times.empty());
    }
}

} // namespace twinlane
