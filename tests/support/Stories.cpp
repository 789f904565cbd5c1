#include "tests/support/Stories.h"

#include "core/base/Text.h"

namespace twinlane::test {

namespace {

std::string references(const std::string &names)
{
    std::string text;
    for (const char name : names)
        text += std::string("<EntityRef entityRef='") + name + "'/>";
    return text;
}

} // namespace

std::string car(const std::string &name)
{
    return "<ScenarioObject name='" + name
           + "'><Vehicle name='car' vehicleCategory='car'><BoundingBox><Center x='0' y='0' z='0.75'/>"
             "<Dimensions length='4' width='2' height='1.5'/></BoundingBox>"
             "<Performance maxSpeed='50' maxAcceleration='5' "
             "maxDeceleration='8'/></Vehicle></ScenarioObject>\n";
}

std::string lanePosition(int lane, double s, const std::string &road)
{
    return "<LanePosition roadId='" + road + "' laneId='" + std::to_string(lane) + "' s='" + formatNumber(s)
           + "'/>";
}

std::string teleport(const std::string &position)
{
    return "<PrivateAction><TeleportAction><Position>" + position
           + "</Position></TeleportAction></PrivateAction>";
}

std::string within(const std::string &names, const std::string &inner)
{
    const std::size_t slash = names.find('/');
    const std::string name = names.substr(0, slash);
    return '<' + name + '>' + (slash == std::string::npos ? inner : within(names.substr(slash + 1), inner))
           + "</" + name + '>';
}

std::string worldPosition(double x, double y)
{
    return "<WorldPosition x='" + formatNumber(x) + "' y='" + formatNumber(y) + "'/>";
}

std::string speedTo(const std::string &speed, const std::string &dynamics)
{
    return "<PrivateAction><LongitudinalAction><SpeedAction><SpeedActionDynamics " + dynamics
           + "/><SpeedActionTarget><AbsoluteTargetSpeed value='" + speed
           + "'/></SpeedActionTarget></SpeedAction></LongitudinalAction></PrivateAction>";
}

std::string startOf(const std::string &entity, const std::string &position, double speed,
                    const std::string &moreActions)
{
    return "<Private entityRef='" + entity + "'>" + teleport(position) + speedTo(formatNumber(speed))
           + moreActions + "</Private>\n";
}

std::string byValue(const std::string &test, const std::string &edge, double delay)
{
    return "<Condition name='c' conditionEdge='" + edge + "' delay='" + formatNumber(delay)
           + "'><ByValueCondition>" + test + "</ByValueCondition></Condition>";
}

std::string byEntity(const std::string &entities, const std::string &test, const std::string &rule)
{
    return "<Condition name='c' conditionEdge='none' delay='0'><ByEntityCondition><TriggeringEntities "
           "triggeringEntitiesRule='"
           + rule + "'>" + references(entities) + "</TriggeringEntities><EntityCondition>" + test
           + "</EntityCondition></ByEntityCondition></Condition>";
}

std::string atTime(const std::string &rule, double time, const std::string &edge, double delay)
{
    return byValue("<SimulationTimeCondition rule='" + rule + "' value='" + formatNumber(time) + "'/>", edge,
                   delay);
}

std::string whenElement(const std::string &type, const std::string &name, const std::string &state)
{
    return byValue("<StoryboardElementStateCondition storyboardElementType='" + type
                   + "' storyboardElementRef='" + name + "' state='" + state + "'/>");
}

std::string trigger(const std::string &tag, const std::string &conditions)
{
    return conditions.empty()
               ? ""
               : '<' + tag + "><ConditionGroup>" + conditions + "</ConditionGroup></" + tag + '>';
}

std::string storyEvent(const std::string &name, const std::string &action, const std::string &conditions,
                       const std::string &attributes)
{
    return "<Event name='" + name + "' " + attributes + "><Action name='" + name + "'>" + action + "</Action>"
           + trigger("StartTrigger", conditions) + "</Event>\n";
}

std::string group(const std::string &actor, const std::string &events, int count)
{
    return "<ManeuverGroup name='group" + actor + "' maximumExecutionCount='" + std::to_string(count)
           + "'><Actors selectTriggeringEntities='" + (actor.empty() ? "true" : "false") + "'>"
           + references(actor) + "</Actors><Maneuver name='maneuver" + actor + "'>" + events
           + "</Maneuver></ManeuverGroup>";
}

std::string story(const std::string &groups, const std::string &actTriggers)
{
    return "<Story name='story'><Act name='act'>" + groups + actTriggers + "</Act></Story>\n";
}

std::string roadsIn(const std::string &openDriveText)
{
    const std::size_t begin = openDriveText.find("<road ");
    return openDriveText.substr(begin, openDriveText.rfind("</OpenDRIVE>") - begin);
}

std::string Sample::text() const
{
    return "<OpenSCENARIO><FileHeader revMajor='1' revMinor='2'/>\n<ParameterDeclarations>" + parameters
           + "</ParameterDeclarations>\n" + declarations
           + "<CatalogLocations/><RoadNetwork><LogicFile filepath='road.xodr'/>"
           + within("TrafficSignals", signalControllers) + "</RoadNetwork>\n<Entities>" + car("A") + car("B")
           + moreEntities + "</Entities>\n<Storyboard><Init><Actions>" + init + "</Actions></Init>\n"
           + stories + "</Storyboard></OpenSCENARIO>";
}

Project Sample::load(const LoadOptions &options) const
{
    DocumentSet documents;
    documents.put({openDrive(roads), "road.xodr"});
    documents.put({text(), "sample.xosc"});
    return loadProject("sample.xosc", documents, options);
}

std::vector<double> timesOf(const History &history, const std::string &name, Transition transition,
                            StoryLevel level)
{
    std::vector<double> times;
    for (const auto &chunk : history.chunks()) {
        for (const StoryEvent &happened : chunk->storyEvents) {
            const StoryElement &element = history.scenario()[happened.element];
            if (element.name == name && element.level == level && happened.transition == transition)
                times.push_back(toSeconds(happened.time));
        }
    }
    return times;
}

History runAction(const std::string &action, Sample sample)
{
    sample.stories += story(group("A", storyEvent("e", action, "")));
    return simulate(sample.load(), 20);
}

double firstTrue(const std::string &condition, Sample sample)
{
    sample.stories += story(group(
        "A", storyEvent("probe", within("UserDefinedAction", "<CustomCommandAction type=''/>"), condition)));
    const std::vector<double> times = timesOf(simulate(sample.load(), 20), "probe", Transition::Start);
    return times.empty() ? -1 : times.front();
}

} // namespace twinlane::test
