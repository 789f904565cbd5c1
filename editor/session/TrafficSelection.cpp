#include "editor/session/TrafficSelection.h"

#include "core/authoring/Interventions.h"
#include "core/authoring/Traffic.h"
#include "core/history/Picking.h"
#include "viewer/Subject.h"

namespace twinlane {

namespace {

const UserSignalPlan *writtenPlanOf(const Project &project, const std::string &junction)
{
    const auto found = std::ranges::find_if(project.traffic.signalPlans, [&](const UserSignalPlan &own) {
        return own.plan.junction == junction;
    });
    return found == project.traffic.signalPlans.end() ? nullptr : &*found;
}

} // namespace

const Streets *surveyedStreets(const Project &project, const History &history)
{
    return history.traffic() && history.inputs().network == project.network ? history.traffic()->streets.get()
                                                                            : nullptr;
}

std::optional<std::string> junctionOf(const Project &project, const ElementRef &subject)
{
    if (subjectOf(subject) == Subject::Signals)
        return keyOf(subject);
    const xml::Element element = authoring::find(project, subject);
    if (element.name() != "junction" && element.name() != "SignalPlan")
        return std::nullopt;
    return std::string(element.value(element.name() == "junction" ? "id" : "junction"));
}

std::optional<JunctionSignals> signalsOf(const Project &project, const History &history,
                                         const ElementRef &subject)
{
    const Streets *streets = surveyedStreets(project, history);
    const std::optional<std::string> junction = streets ? junctionOf(project, subject) : std::nullopt;
    const SignalSite *site = junction ? signalSiteOf(*streets, *junction) : nullptr;
    if (!site)
        return std::nullopt;
    if (const UserSignalPlan *own = writtenPlanOf(project, *junction))
        return JunctionSignals{site, own->plan, own->origin.element};
    return JunctionSignals{site, site->heads.empty() ? SignalPlan{*junction} : site->inferredPlan};
}

std::optional<ElementRef> segmentOf(const Project &project, const History &history, CorridorId lane)
{
    const Streets *streets = surveyedStreets(project, history);
    if (!streets || lane.index() >= streets->corridors.size())
        return std::nullopt;
    const Segment &segment = (*streets)[(*streets)[lane].segment];
    const xml::Element element = project.documents.root(project.roadFile)
                                     .child(segment.isJunction ? "junction" : "road", "id", segment.id);
    return element ? std::optional(authoring::refTo(element)) : std::nullopt;
}

TrafficParts trafficPartsOf(const Project &project, const std::vector<ElementRef> &selection)
{
    TrafficParts parts;
    const xml::Element traffic = authoring::trafficElement(project);
    for (const ElementRef &subject : selection) {
        if (subjectOf(subject) == Subject::Archetype) {
            parts.archetypes.push_back(indexOf(subject));
        } else if (subjectOf(subject) == Subject::Heat) {
            for (const HeatSpot &spot : project.traffic.heat)
                parts.elements.push_back(spot.origin.element);
        } else if (subjectOf(subject) == Subject::Signals) {
            if (const UserSignalPlan *own = writtenPlanOf(project, keyOf(subject)))
                parts.elements.push_back(own->origin.element);
        } else if (const xml::Element element =
                       subject.file == project.mainFile ? authoring::find(project, subject) : xml::Element();
                   (traffic && element.parent() == traffic) || authoring::isInterventionOrBookmark(element)) {
            parts.elements.push_back(subject);
        }
    }
    return parts;
}

} // namespace twinlane
