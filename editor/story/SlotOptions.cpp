#include "editor/story/SlotOptions.h"

#include "core/authoring/Parts.h"
#include "core/authoring/Triggers.h"
#include "core/authoring/Values.h"
#include "core/authoring/Whereabouts.h"
#include "core/openscenario/OpenScenarioSchema.h"
#include "editor/inspector/ChoiceWords.h"
#include "editor/story/Firings.h"
#include "editor/story/Patterns.h"
#include "viewer/look/Words.h"

namespace twinlane {

namespace {

using authoring::Change;
using authoring::Surroundings;
using xml::Element;
using xml::Reference;

struct SlotOptions {
    Q_DECLARE_TR_FUNCTIONS(SlotOptions)
};

Option valueOption(const QString &text, const Element &element, const std::string &attribute,
                   const std::string &value)
{
    // A parameter that gives the name may well name the actor too.
    const auto write = authoring::describe(element, attribute).reference == Reference::None
                           ? authoring::setValue
                           : authoring::setText;
    return {text, [=](const Project &) { return write(element, attribute, value); },
            Surroundings(element).valueOf(attribute) == value};
}

/// Whatever the scenario gives a name to for references of this kind.
std::vector<std::string> namesFor(const Project &project, Reference reference, const Element &within = {})
{
    std::vector<std::string> names;
    for (const Element &element :
         (within ? within : project.documents.root(project.scenarioFile)).descendants()) {
        const xml::Field *field =
            element.attribute("name") ? openscenario::schema().fieldOf(element, "name") : nullptr;
        const bool isLocal = reference == Reference::Parameter && element.parent().parent().parent();
        if (field && field->declares == reference && !isLocal)
            names.emplace_back(reference == Reference::Parameter
                                   ? std::string(openscenario::parameterName(element.value("name")))
                                   : Surroundings(element).valueOf("name"));
    }
    return names;
}

std::vector<std::string> signalsOf(const RoadNetwork &network)
{
    std::vector<std::string> ids;
    for (const Road &road : network.roads()) {
        for (const Signal &signal : road.signals) {
            if (signal.dynamic)
                ids.push_back(signal.id);
        }
    }
    return ids;
}

/// The level is written along with the name. A name that is not unique is told apart by those above it.
std::vector<Option> storyOptions(const Scenario &scenario, const Element &test)
{
    const Surroundings values(test);
    std::vector<Option> options;
    for (const StoryElement &element : scenario.elements) {
        if (!element.parent)
            continue;
        const auto isNamesake = [&](const StoryElement &other) {
            return other.level == element.level && other.name == element.name;
        };
        std::string name = element.name;
        const bool isAmbiguous = std::ranges::count_if(scenario.elements, isNamesake) > 1;
        for (StoryElementId id = element.parent; isAmbiguous && id != Scenario::storyboard;
             id = scenario[id].parent)
            name.insert(0, scenario[id].name + "::");
        const std::string level(nameOf(element.level));
        options.push_back({SlotOptions::tr("%1: %2").arg(Words::of(element.level), toQt(name)),
                           [=](const Project &) {
                               Change change = authoring::setText(test, "storyboardElementType", level);
                               change.add(authoring::setText(test, "storyboardElementRef", name));
                               return change;
                           },
                           values.valueOf("storyboardElementRef") == name
                               && values.valueOf("storyboardElementType") == level,
                           element.level != StoryLevel::Action});
    }
    std::ranges::stable_sort(options, {}, &Option::isRare);
    return options;
}

Session::Authoring filling(const Element &holder, const xml::NewElement &child)
{
    return [=](const Project &) {
        Change change;
        change.add(holder, holder.firstChild() ? xml::replaceElement(holder.firstChild(), child)
                                               : xml::insertChild(holder, child, openscenario::schema()));
        return change;
    };
}

} // namespace

QString wordOf(std::string_view attribute, std::string_view vocabulary, std::string_view value)
{
    for (const std::string_view own : {vocabulary, attribute}) {
        if (QString word = patterns::wordFor(own, value); !word.isNull())
            return word;
    }
    return wordForChoice(attribute, value);
}

authoring::Proposer proposerFor(Session &session, const Element &element, std::string_view trigger)
{
    const Project &project = session.project();
    const Element owner = authoring::triggerOwnerOf(element);
    const std::vector<Time> firings =
        firingsOf(session.playback().history(), authoring::refTo(owner), trigger);
    const Time time = firings.empty() ? session.playback().time() : firings.front();
    const Element group = owner.name() == "Event" ? owner.parent().parent() : owner.child("ManeuverGroup");
    const Element actor = group.child("Actors").firstChild();
    authoring::Proposer proposer(
        project, authoring::worldAt(project, session.playback().history(), time), time,
        actor ? project.scenario->findEntity(Surroundings(actor).valueOf("entityRef")) : AgentId());
    proposer.setVersion(authoring::versionOf(element));
    return proposer;
}

std::vector<Option> kindOptions(int minorVersion, std::string_view current,
                                const std::function<Change(std::string_view kind)> &edit)
{
    std::vector<std::string_view> kinds = authoring::conditionKinds(minorVersion, true);
    std::ranges::copy(authoring::conditionKinds(minorVersion, false), std::back_inserter(kinds));
    std::ranges::sort(kinds, {}, patterns::rankOf);
    std::vector<Option> options;
    options.reserve(kinds.size());
    for (const std::string_view kind : kinds)
        options.push_back(
            {patterns::titleOf(kind),
             [=, isSame = kind == current](const Project &) { return isSame ? Change() : edit(kind); },
             current.empty() ? std::nullopt : std::optional(kind == current), !patterns::isCommon(kind)});
    return options;
}

std::vector<Option> choiceOptions(const Element &element, const std::string &attribute,
                                  const std::string &vocabulary)
{
    const xml::Field field = authoring::describe(element, attribute);
    const int version = authoring::versionOf(element);
    std::vector<std::string> values;
    if (field.type == xml::FieldType::Boolean)
        values = {"true", "false"};
    for (const xml::Choice &choice : field.choices) {
        if (choice.versions.include(version))
            values.emplace_back(choice.name);
    }
    if (!field.isDemandedIn(version) && !patterns::wordFor(attribute, "").isNull())
        values.emplace_back();
    std::vector<Option> options;
    options.reserve(values.size());
    for (const std::string &value : values)
        options.push_back(valueOption(wordOf(attribute, vocabulary, value), element, attribute, value));
    return options;
}

std::vector<Option> referenceOptions(const Project &project, const Element &element,
                                     const std::string &attribute)
{
    const Reference reference = authoring::describe(element, attribute).reference;
    if (reference == Reference::StoryElement)
        return storyOptions(*project.scenario, element);
    const Element controller = project.documents.root(project.scenarioFile)
                                   .child("RoadNetwork")
                                   .child("TrafficSignals")
                                   .child("TrafficSignalController", "name",
                                          Surroundings(element).valueOf("trafficSignalControllerRef"));
    std::vector<Option> options;
    for (const std::string &name :
         reference == Reference::Signal
             ? signalsOf(*project.network)
             : namesFor(project, reference, reference == Reference::SignalPhase ? controller : Element()))
        options.push_back(valueOption(toQt(name), element, attribute, name));
    return options;
}

std::vector<Option> triggeringOptions(const Project &project, const Element &entities)
{
    const std::vector<Element> references = entities.children();
    const auto isListed = [&](const std::string &name) {
        return std::ranges::any_of(
            references, [&](const Element &own) { return Surroundings(own).valueOf("entityRef") == name; });
    };
    const auto toggling = [&](const std::string &name) -> Session::Authoring {
        return [=](const Project &) { return authoring::toggleTriggeringEntity(entities, name); };
    };
    std::vector<Option> options;
    const std::vector<std::string> names = namesFor(project, Reference::Entity);
    if (references.size() == 1) { // Choosing another takes its place, and a second is one step further.
        options = referenceOptions(project, references.front(), "entityRef");
        for (const std::string &name : names) {
            if (!isListed(name))
                options.push_back({.text = SlotOptions::tr("%1 as well").arg(toQt(name)),
                                   .edit = toggling(name),
                                   .isRare = true});
        }
        return options;
    }
    for (const std::string &name : names)
        options.push_back({toQt(name), toggling(name), isListed(name)});
    options.emplace_back();
    options.push_back(valueOption(SlotOptions::tr("Any of them"), entities, "triggeringEntitiesRule", "any"));
    options.push_back(
        valueOption(SlotOptions::tr("Each of them"), entities, "triggeringEntitiesRule", "all"));
    return options;
}

std::vector<Option> targetOptions(Session &session, const Element &holder)
{
    const Element target = holder.firstChild();
    const Surroundings values(target);
    std::vector<Option> options;
    for (const std::string &name : namesFor(session.project(), Reference::Entity))
        options.push_back({toQt(name), filling(holder, {"EntityRef", {{"entityRef", name}}}),
                           values.valueOf("entityRef") == name});
    options.emplace_back();
    if (holder.name() == "CollisionCondition") {
        for (const xml::Choice &type :
             openscenario::schema().kindIn(holder.name(), "ByType")->field("type")->choices) {
            if (type.versions.include(authoring::versionOf(holder)))
                options.push_back({wordOf("type", "type", type.name),
                                   filling(holder, {"ByType", {{"type", std::string(type.name)}}}),
                                   values.valueOf("type") == type.name});
        }
    } else if (target.name() != "Position") {
        options.push_back(
            {SlotOptions::tr("A place"),
             filling(holder, proposerFor(session, holder, "StartTrigger").blank(holder.name(), "Position")),
             false});
    }
    return options;
}

} // namespace twinlane
