#include "core/authoring/Interventions.h"

#include "core/authoring/ProjectDraft.h"
#include "core/base/Text.h"

namespace twinlane::authoring {

namespace {

using xml::Element;
using xml::NewElement;

std::string textOf(Time time)
{
    return formatRounded(toSeconds(time), 6);
}

NewElement about(const char *name, const Project &project, const std::string &agent)
{
    return {name, {{project.scenario->findEntity(agent) ? "entity" : "agent", agent}}};
}

Change appended(const Project &project, const std::string &section, const NewElement &element)
{
    ProjectDraft draft(project);
    draft.insert(draft.section(section), element);
    return draft.change();
}

Change intervened(const Project &project, NewElement element, Time begin, std::optional<double> duration = {})
{
    element.attributes.emplace_back("begin", textOf(begin));
    if (duration)
        element.attributes.emplace_back("duration", formatRounded(*duration, 6));
    return appended(project, "Interventions", element);
}

Element lastWheelOf(ProjectDraft &draft)
{
    const std::vector<Element> all = draft.section("Interventions").children("TakeWheel");
    if (all.empty())
        throw Refusal(Message("edit.no-wheel", "nobody is at the wheel"), {});
    return all.back();
}

std::string sinceBeginOf(const Element &wheel, Time time)
{
    return textOf(std::max(time - fromSeconds(parseFinite(wheel.value("begin")).value_or(0.0)), Time()));
}

} // namespace

Change orderSpeed(const Project &project, const std::string &agent, Time begin, double speed,
                  std::optional<double> duration)
{
    NewElement element = about("SetSpeed", project, agent);
    element.attributes.emplace_back("speed", formatRounded(speed, 4));
    return intervened(project, std::move(element), begin, duration);
}

Change removeAgent(const Project &project, const std::string &agent, Time begin)
{
    return intervened(project, about("RemoveAgent", project, agent), begin);
}

Change addAgent(const Project &project, const Entrance &entrance, Time begin, std::optional<double> duration)
{
    double last = 0.0;
    for (const Element &other :
         project.documents.root(project.mainFile).child("Interventions").children("AddAgent"))
        last = std::max(last, parseFinite(other.value("number")).value_or(0.0));
    NewElement element = placed(
        {"AddAgent",
         {{"number", formatRounded(last + 1, 0)}, {"kind", spelling("AddAgent", "kind", entrance.kind)}}},
        project, entrance.place);
    if (entrance.heading != 0.0)
        element.attributes.emplace_back("heading", formatRounded(entrance.heading, 4));
    element.attributes.emplace_back("speed", formatRounded(entrance.speed, 4));
    return intervened(project, std::move(element), begin, duration);
}

Change holdSignal(const Project &project, const SignalHold &hold)
{
    return appended(
        project, "Interventions",
        timed({"HoldSignal", {{"junction", hold.junction}, {"phase", std::to_string(hold.phase)}}},
              hold.period));
}

Change takeWheel(const Project &project, const std::string &agent, Time begin)
{
    return intervened(project, about("TakeWheel", project, agent), begin);
}

Change addDriverInputs(const Project &project, Time time, DriverInputs inputs)
{
    ProjectDraft draft(project);
    const Element wheel = lastWheelOf(draft);
    draft.insert(wheel, {"Input",
                         {{"after", sinceBeginOf(wheel, time)},
                          {"pedal", formatRounded(inputs.pedal, 3)},
                          {"steering", formatRounded(inputs.steering, 3)}}});
    return draft.change();
}

Change letGoOfWheel(const Project &project, Time time)
{
    ProjectDraft draft(project);
    const Element wheel = lastWheelOf(draft);
    draft.set(wheel, "duration", sinceBeginOf(wheel, time));
    return draft.change();
}

Change addBookmark(const Project &project, Time time, const std::string &name)
{
    return appended(project, "Bookmarks", {"Bookmark", {{"name", name}, {"time", textOf(time)}}});
}

bool isInterventionOrBookmark(const Element &element)
{
    const Element parent = element.parent();
    const bool isListed = (parent.name() == "Interventions" || parent.name() == "Bookmarks")
                          && parent.parent().name() == "Twinlane";
    return isListed || (parent.name() == "TakeWheel" && isInterventionOrBookmark(parent));
}

} // namespace twinlane::authoring
