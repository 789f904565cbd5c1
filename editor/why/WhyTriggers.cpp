#include "editor/why/WhyTriggers.h"

#include "core/authoring/Values.h"
#include "editor/story/Sentences.h"
#include "viewer/look/Words.h"

namespace twinlane {

namespace {

using Markup = Explanation::Markup;
using Fate = ConditionReport::Fate;

constexpr std::size_t mostConditions = 12;

struct Why {
    Q_DECLARE_TR_FUNCTIONS(WhyTriggers)
};

Markup valueOf(double value, Measured measured)
{
    const std::array texts{Words::number(value, 3),
                           Why::tr("%1 s").arg(Words::number(value, 2)),
                           Why::tr("%1 m").arg(Words::number(value, 2)),
                           Why::tr("%1 km/h").arg(Words::number(value * 3.6, 1)),
                           Why::tr("%1 m/s²").arg(Words::number(value, 2)),
                           Why::tr("%1°").arg(Words::number(value * 180 / pi, 1))};
    return Explanation::plain(texts.at(static_cast<std::size_t>(measured)));
}

Markup offerToDropEdge(Explanation &text, Session &session, const ElementRef &condition)
{
    return text.link(Why::tr("Drop the edge"), {.action = [&session, condition] {
                         session.tryEdit(Why::tr("Drop a condition's edge"), [&](const Project &project) {
                             const xml::Element element = authoring::find(project, condition);
                             return element ? authoring::setValue(element, "conditionEdge", "none")
                                            : authoring::Change();
                         });
                     }});
}

void addFate(Explanation &text, Session &session, const ConditionReport &report, const Condition &condition)
{
    const std::optional<Criterion> criterion = criterionOf(condition.test);
    const ConditionSample decisive = report.decisive.value_or(ConditionSample());
    switch (report.fate) {
    case Fate::Passed:
        text.add(Why::tr("Met at %1."), text.moment(decisive.time));
        return;
    case Fate::NeverWatched:
        return;
    case Fate::Unsupported:
        text.add(Why::tr("It cannot be simulated, so it is never met."));
        return;
    case Fate::Unmeasurable:
        text.add(Why::tr("There is never anything to measure: an entity is absent, is not ahead or "
                         "closing in, or has no road to the other."));
        return;
    case Fate::NeverHeld:
        if (criterion && decisive.value) {
            text.add(Why::tr("Never true. It comes closest at %1, with %2 against %3."),
                     text.moment(decisive.time), valueOf(*decisive.value, criterion->measured),
                     valueOf(criterion->threshold.value, criterion->measured));
            return;
        }
        if (const auto *state = std::get_if<StoryStateCondition>(&condition.test); state && state->element) {
            const StoryElement &awaited = text.history().scenario()[state->element];
            text.add(Why::tr("Never true. See %1."),
                     text.link(toQt(awaited.name), {{awaited.origin.element}}));
            return;
        }
        text.add(Why::tr("Never true."));
        return;
    case Fate::HeldFromTheStart:
        text.add(
            Why::tr(
                "It is true already at %1, when it is first looked at, so its rising edge never comes. %2"),
            text.moment(decisive.time), offerToDropEdge(text, session, condition.origin.element));
        return;
    case Fate::NeverFell:
        text.add(Why::tr("It is true from %1 on and stays so, so its falling edge never comes. %2"),
                 text.moment(decisive.time), offerToDropEdge(text, session, condition.origin.element));
        return;
    case Fate::DelayedTooLong:
        text.add(Why::tr("Met at %1, but its delay of %2 is not over in time."), text.moment(decisive.time),
                 Explanation::plain(Words::time(condition.delay)));
        return;
    }
}

void explainCondition(Explanation &text, Session &session, const ConditionReport &report)
{
    const Condition &condition = text.history().scenario().conditions[report.condition.index()];
    text.say(Why::tr("“%1”:"), Explanation::plain(clauseOf(session.project(), condition)));
    addFate(text, session, report, condition);
    const std::optional<ConditionSample> now = report.at(session.playback().time());
    const std::optional<Criterion> criterion = criterionOf(condition.test);
    if (now && now->value && criterion)
        text.note(now->holds ? Why::tr("Now %1 against %2: true") : Why::tr("Now %1 against %2: false"),
                  valueOf(*now->value, criterion->measured),
                  valueOf(criterion->threshold.value, criterion->measured));
    else if (now)
        text.note(now->holds ? Why::tr("Now true") : Why::tr("Now false"));
}

void explainOutcome(Explanation &text, const TriggerReport &report)
{
    const Scenario &scenario = text.history().scenario();
    const auto titleOf = [&](StoryElementId id) {
        return text.link(Why::tr("%1 “%2”").arg(Words::of(scenario[id].level), toQt(scenario[id].name)),
                         {{scenario[id].origin.element}});
    };
    if (report.element == Scenario::storyboard) {
        if (report.firings.empty())
            text.say(Why::tr("The stop trigger has not fired."));
        else
            text.say(Why::tr("The stop trigger ends the run at %1."), text.moment(report.firings.front()));
        return;
    }
    const Markup title = titleOf(report.element);
    if (report.firings.size() > 1)
        text.say(Why::tr("%1 starts %2 times, first at %3."), title,
                 Explanation::plain(QString::number(report.firings.size())),
                 text.moment(report.firings.front()));
    else if (!report.firings.empty())
        text.say(Why::tr("%1 starts at %2."), title, text.moment(report.firings.front()));
    else if (report.unstarted)
        text.say(Why::tr("%1 is never looked at, since %2 never starts."), title, titleOf(report.unstarted));
    else if (report.skipped)
        text.say(Why::tr("%1 is due at %2, but is skipped, since another event of its maneuver is running."),
                 title, text.moment(*report.skipped));
    else if (report.stopped && *report.stopped < text.history().end())
        text.say(Why::tr("%1 has not started when it is stopped at %2."), title,
                 text.moment(*report.stopped));
    else
        text.say(text.history().outcome() ? Why::tr("%1 never starts.")
                                          : Why::tr("%1 has not started so far."),
                 title);
}

} // namespace

StoryElementId selectedStoryElement(const Scenario &scenario, const std::vector<ElementRef> &selection)
{
    StoryElementId innermost;
    for (std::size_t i = 0; selection.size() == 1 && i < scenario.elements.size(); ++i) {
        const ElementRef &own = scenario.elements[i].origin.element;
        const bool holdsIt = !own.path.empty() && own.file == selection.front().file
                             && (selection.front().path + '/').starts_with(own.path + '/');
        if (holdsIt && (!innermost || own.path.size() > scenario[innermost].origin.element.path.size()))
            innermost = StoryElementId(i);
    }
    if (innermost == Scenario::storyboard)
        return selection.front().path.find("/StopTrigger") == std::string::npos ? StoryElementId()
                                                                                : innermost;
    return innermost && scenario[innermost].parent
                   && triggeredAround(scenario, innermost) != Scenario::storyboard
               ? innermost
               : StoryElementId();
}

QString clauseOf(const Project &project, const Condition &condition)
{
    const xml::Element element = condition.origin.element.path.empty()
                                     ? xml::Element()
                                     : authoring::find(project, condition.origin.element);
    QStringList words;
    for (const Phrase &phrase :
         element.name() == "Condition" ? phrasesOf(element).clause : std::vector<Phrase>())
        words.append(phrase.text);
    return words.isEmpty() ? Why::tr("A condition") : words.join(' ').simplified();
}

void explainTrigger(Explanation &text, Session &session, const TriggerReport &report)
{
    explainOutcome(text, report);
    if (report.unstarted || report.groups.empty())
        return;
    std::size_t told = 0;
    for (const std::vector<ConditionReport> &group : report.groups) {
        if (told > 0 && told < mostConditions)
            text.note(Why::tr("or else"));
        for (const ConditionReport &condition : group) {
            if (told++ < mostConditions)
                explainCondition(text, session, condition);
        }
        const bool haveAllPassed =
            std::cmp_equal(std::ranges::count(group, Fate::Passed, &ConditionReport::fate), group.size());
        if (told <= mostConditions && report.firings.empty() && !report.skipped && group.size() > 1
            && haveAllPassed)
            text.say(Why::tr("Each is met at some time, but never all in the same step."));
    }
    text.offer({text.link(Why::tr("Plot the conditions"), {.command = "view.plots"})});
}

} // namespace twinlane
