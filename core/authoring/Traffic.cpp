#include "core/authoring/Traffic.h"

#include "core/authoring/ProjectDraft.h"
#include "core/authoring/Values.h"
#include "core/base/Text.h"
#include "core/xml/Editing.h"
#include "core/xml/ElementPath.h"

namespace twinlane::authoring {

namespace {

using xml::Element;
using xml::NewElement;

Change added(const Project &project, const std::vector<NewElement> &children)
{
    ProjectDraft draft(project);
    for (const NewElement &child : children)
        draft.insert(draft.traffic(), child);
    return draft.change();
}

Element elementOf(ProjectDraft &draft, const Archetype &archetype)
{
    if (!archetype.origin.element.path.empty())
        return draft.find(archetype.origin.element);
    const std::string kind = spelling("Archetype", "kind", archetype.kind);
    for (const Element &element : draft.traffic().children("Archetype")) {
        if (element.value("name") == archetype.name && element.value("kind") == kind)
            return element;
    }
    return {};
}

/// One archetype in the file puts an end to the default mix, so that must go there too.
void writeDefaults(ProjectDraft &draft, const Project &project)
{
    for (const Archetype &archetype : project.traffic.archetypes) {
        if (archetype.origin.element.path.empty() && !elementOf(draft, archetype))
            draft.insert(draft.traffic(), {"Archetype", attributesOf(archetype)});
    }
}

NewElement phaseElement(const Phase &phase)
{
    NewElement element{"Phase",
                       {{"green", secondsText(phase.green)},
                        {"amber", secondsText(phase.amber)},
                        {"clearance", secondsText(phase.clearance)}}};
    for (const SignalGroupName &group : phase.groups)
        element.children.push_back({"Green",
                                    {{"road", group.road},
                                     {"end", spelling("Green", "end", group.end)},
                                     {"movement", spelling("Green", "movement", group.movement)}}});
    return element;
}

void updatePhase(ProjectDraft &draft, const std::function<Element()> &element, const Phase &before,
                 const Phase &after)
{
    for (const auto &[attribute, time] :
         {std::pair{"green", &Phase::green}, {"amber", &Phase::amber}, {"clearance", &Phase::clearance}}) {
        if (before.*time != after.*time)
            draft.set(element(), attribute, secondsText(after.*time));
    }
    for (std::size_t i = before.groups.size(); i-- > 0;) {
        if (std::ranges::count(after.groups, before.groups[i]) == 0)
            draft.apply({xml::removeElement(element().children("Green").at(i))});
    }
    const NewElement wanted = phaseElement(after);
    for (std::size_t i = 0; i < after.groups.size(); ++i) {
        if (std::ranges::count(before.groups, after.groups[i]) == 0)
            draft.insert(element(), wanted.children[i]);
    }
}

} // namespace

bool hasProjectFile(const Project &project)
{
    return project.documents.root(project.mainFile).name() == "Twinlane";
}

Element trafficElement(const Project &project)
{
    return hasProjectFile(project) ? project.documents.root(project.mainFile).child("Traffic") : Element();
}

Change setSetting(const Project &project, const std::string &element, std::string_view attribute,
                  const std::string &text)
{
    ProjectDraft draft(project);
    draft.set(draft.section(element), attribute, text);
    return draft.change();
}

std::vector<std::pair<std::string, std::string>> attributesOf(const Archetype &archetype)
{
    return {{"name", archetype.name},
            {"kind", spelling("Archetype", "kind", archetype.kind)},
            {"share", formatNumber(archetype.share)},
            {"length", formatNumber(archetype.length)},
            {"width", formatNumber(archetype.width)},
            {"height", formatNumber(archetype.height)},
            {"topSpeed", formatNumber(archetype.topSpeed)},
            {"acceleration", formatNumber(archetype.acceleration)},
            {"personality", spelling("Archetype", "personality", archetype.personality)}};
}

Change setArchetypeValue(const Project &project, std::size_t index, std::string_view attribute,
                         const std::string &text)
{
    ProjectDraft draft(project);
    const Archetype &archetype = project.traffic.archetypes.at(index);
    if (archetype.origin.element.path.empty())
        writeDefaults(draft, project);
    if (const Element element = elementOf(draft, archetype))
        draft.set(element, attribute, text);
    return draft.change();
}

Change copyArchetype(const Project &project, std::size_t index)
{
    const std::vector<Archetype> &all = project.traffic.archetypes;
    Archetype copy = all.at(index);
    for (int number = 2; std::ranges::count(all, copy.name, &Archetype::name) > 0; ++number)
        copy.name = all[index].name + ' ' + std::to_string(number);
    ProjectDraft draft(project);
    writeDefaults(draft, project);
    draft.insert(draft.traffic(), {"Archetype", attributesOf(copy)});
    return draft.change();
}

Change addFlow(const Project &project, const Flow &flow)
{
    return added(project, {timed({"Flow",
                                  {{"perHour", formatNumber(flow.perHour)}},
                                  {placed({"From"}, project, flow.from), placed({"To"}, project, flow.to)}},
                                 flow.period)});
}

Change addBlockage(const Project &project, const Blockage &blockage)
{
    NewElement element = placed({"Blockage", {{"kind", spelling("Blockage", "kind", blockage.isClosure)}}},
                                project, blockage.place);
    element.attributes.emplace_back("length", formatRounded(blockage.length, 3));
    return added(project, {timed(std::move(element), blockage.period)});
}

Change addFocus(const Project &project, AgentId entity)
{
    return added(project, {{"Focus", {{"entity", (*project.scenario)[entity].name}}}});
}

Change addHeat(const Project &project, const std::vector<HeatSpot> &spots)
{
    std::vector<NewElement> elements;
    elements.reserve(spots.size());
    for (const HeatSpot &spot : spots)
        elements.push_back({"Heat",
                            {{"x", formatRounded(spot.center.x, 1)},
                             {"y", formatRounded(spot.center.y, 1)},
                             {"radius", formatRounded(spot.radius, 1)},
                             {"heat", formatRounded(spot.heat, 3)}}});
    return added(project, elements);
}

Change setSignalPlan(const Project &project, const SignalPlan &plan)
{
    ProjectDraft draft(project);
    const auto element = [&] { return draft.traffic().child("SignalPlan", "junction", plan.junction); };
    const auto written = std::ranges::find(project.traffic.signalPlans, plan.junction,
                                           [](const UserSignalPlan &own) { return own.plan.junction; });
    SignalPlan before = written == project.traffic.signalPlans.end() ? SignalPlan() : written->plan;
    if (!element())
        draft.insert(draft.traffic(), {"SignalPlan", {{"junction", plan.junction}}});
    if (before.offset != plan.offset)
        draft.set(element(), "offset", secondsText(plan.offset));
    while (before.phases.size() > plan.phases.size()) {
        const auto gone = std::ranges::mismatch(before.phases, plan.phases).in1;
        draft.apply({xml::removeElement(element().children("Phase").at(gone - before.phases.begin()))});
        before.phases.erase(gone);
    }
    for (std::size_t i = 0; i < plan.phases.size(); ++i) {
        if (i < before.phases.size())
            updatePhase(
                draft, [&] { return element().children("Phase").at(i); }, before.phases[i], plan.phases[i]);
        else
            draft.insert(element(), phaseElement(plan.phases[i]));
    }
    return draft.change();
}

Change removeFromTraffic(const Project &project, const std::vector<ElementRef> &elements,
                         const std::vector<std::size_t> &archetypes)
{
    ProjectDraft draft(project);
    if (!archetypes.empty())
        writeDefaults(draft, project);
    std::map<std::size_t, Element> doomed; // By where they begin, so that each goes once.
    const auto doom = [&doomed](const Element &element) {
        if (element)
            doomed[element.begin()] = element;
    };
    for (const std::size_t index : archetypes)
        doom(elementOf(draft, project.traffic.archetypes.at(index)));
    for (const ElementRef &element : elements)
        doom(draft.find(element));
    xml::Edit edit;
    for (const auto &[offset, element] : doomed)
        edit.push_back(xml::removeElement(element));
    if (!edit.empty())
        draft.apply(std::move(edit));
    return draft.change();
}

} // namespace twinlane::authoring
