#include "editor/story/Patterns.h"

#include "editor/inspector/Labels.h"

#include <QCoreApplication>

#include <algorithm>
#include <map>
#include <vector>

namespace twinlane::patterns {

namespace {

struct Entry {
    std::string_view kind;
    const char *title = "";
    const char *pattern = "";
    const char *ifLess = nullptr; ///< In its place, for the rule "lessThan".
};

constexpr std::size_t commonCount = 8;

const std::vector<Entry> &entries()
{
    static const std::vector<Entry> table{
        {"SimulationTimeCondition", QT_TRANSLATE_NOOP("Patterns", "At a time"),
         QT_TRANSLATE_NOOP("Patterns", "the time {rule:time} {value}")},
        {"RelativeDistanceCondition", QT_TRANSLATE_NOOP("Patterns", "Distance to an entity"),
         QT_TRANSLATE_NOOP("Patterns", "{who} is {rule:distance} {value} from {entityRef}"),
         QT_TRANSLATE_NOOP("Patterns", "{who} is {rule:distance} {value} of {entityRef}")},
        {"DistanceCondition", QT_TRANSLATE_NOOP("Patterns", "Distance to a place"),
         QT_TRANSLATE_NOOP("Patterns", "{who} is {rule:distance} {value} from {Position}"),
         QT_TRANSLATE_NOOP("Patterns", "{who} is {rule:distance} {value} of {Position}")},
        {"ReachPositionCondition", QT_TRANSLATE_NOOP("Patterns", "Reaching a place"),
         QT_TRANSLATE_NOOP("Patterns", "{who} is within {tolerance} of {Position}")},
        {"TimeToCollisionCondition", QT_TRANSLATE_NOOP("Patterns", "Time to collision"),
         QT_TRANSLATE_NOOP("Patterns", "{who} would hit {target} in {rule} {value}")},
        {"TimeHeadwayCondition", QT_TRANSLATE_NOOP("Patterns", "Time headway"),
         QT_TRANSLATE_NOOP("Patterns", "{who} is {rule} {value} behind {entityRef}")},
        {"SpeedCondition", QT_TRANSLATE_NOOP("Patterns", "Speed"),
         QT_TRANSLATE_NOOP("Patterns", "{who} is {rule:speed} {value}")},
        {"StoryboardElementStateCondition", QT_TRANSLATE_NOOP("Patterns", "After another action or event"),
         QT_TRANSLATE_NOOP("Patterns", "{storyboardElementRef} {state:story}")},
        {"RelativeSpeedCondition", QT_TRANSLATE_NOOP("Patterns", "Speed relative to an entity"),
         QT_TRANSLATE_NOOP("Patterns", "{who} is {rule} {value} faster than {entityRef}")},
        {"AccelerationCondition", QT_TRANSLATE_NOOP("Patterns", "Acceleration"),
         QT_TRANSLATE_NOOP("Patterns", "{who} accelerates by {rule} {value}")},
        {"StandStillCondition", QT_TRANSLATE_NOOP("Patterns", "Standing still"),
         QT_TRANSLATE_NOOP("Patterns", "{who} has stood still for {duration}")},
        {"TraveledDistanceCondition", QT_TRANSLATE_NOOP("Patterns", "Distance travelled"),
         QT_TRANSLATE_NOOP("Patterns", "{who} has travelled {value}")},
        {"CollisionCondition", QT_TRANSLATE_NOOP("Patterns", "Collision"),
         QT_TRANSLATE_NOOP("Patterns", "{who} collides with {target}")},
        {"OffroadCondition", QT_TRANSLATE_NOOP("Patterns", "Off the road"),
         QT_TRANSLATE_NOOP("Patterns", "{who} has been off the road for {duration}")},
        {"EndOfRoadCondition", QT_TRANSLATE_NOOP("Patterns", "At the end of the road"),
         QT_TRANSLATE_NOOP("Patterns", "{who} has been at the end of the road for {duration}")},
        {"RelativeClearanceCondition", QT_TRANSLATE_NOOP("Patterns", "Clear lanes"),
         QT_TRANSLATE_NOOP(
             "Patterns", "{who} has clear lanes from {distanceBackward} behind to {distanceForward} ahead")},
        {"AngleCondition", QT_TRANSLATE_NOOP("Patterns", "Angle"),
         QT_TRANSLATE_NOOP("Patterns", "{who} has a {angleType} of {angle} give or take {angleTolerance}")},
        {"RelativeAngleCondition", QT_TRANSLATE_NOOP("Patterns", "Angle relative to an entity"),
         QT_TRANSLATE_NOOP(
             "Patterns",
             "{who} differs from {entityRef} in {angleType} by {angle} give or take {angleTolerance}")},
        {"VariableCondition", QT_TRANSLATE_NOOP("Patterns", "Variable"),
         QT_TRANSLATE_NOOP("Patterns", "the variable {variableRef} is {rule} {value}")},
        {"ParameterCondition", QT_TRANSLATE_NOOP("Patterns", "Parameter"),
         QT_TRANSLATE_NOOP("Patterns", "the parameter {parameterRef} is {rule} {value}")},
        {"TrafficSignalCondition", QT_TRANSLATE_NOOP("Patterns", "Signal"),
         QT_TRANSLATE_NOOP("Patterns", "the signal {name} shows {state}")},
        {"TrafficSignalControllerCondition", QT_TRANSLATE_NOOP("Patterns", "Signal controller's phase"),
         QT_TRANSLATE_NOOP("Patterns",
                           "the signal controller {trafficSignalControllerRef} is in phase {phase}")},
        {"TimeOfDayCondition", QT_TRANSLATE_NOOP("Patterns", "Time of day"),
         QT_TRANSLATE_NOOP("Patterns", "the time of day {rule:time} {dateTime}")},
        {"UserDefinedValueCondition", QT_TRANSLATE_NOOP("Patterns", "User-defined value"),
         QT_TRANSLATE_NOOP("Patterns", "the value named {name} is {rule} {value}")},
    };
    return table;
}

QString translated(const char *text)
{
    return QCoreApplication::translate("Patterns", text);
}

} // namespace

QString titleOf(std::string_view kind)
{
    return rankOf(kind) < entries().size() ? translated(entries()[rankOf(kind)].title) : labelOf(kind);
}

std::size_t rankOf(std::string_view kind)
{
    return static_cast<std::size_t>(std::ranges::find(entries(), kind, &Entry::kind) - entries().begin());
}

bool isCommon(std::string_view kind)
{
    return rankOf(kind) < commonCount;
}

QString patternOf(std::string_view kind, std::string_view rule)
{
    if (rankOf(kind) == entries().size())
        return titleOf(kind).remove('{');
    const Entry &entry = entries()[rankOf(kind)];
    return translated(entry.ifLess && rule == "lessThan" ? entry.ifLess : entry.pattern);
}

QString wordFor(std::string_view vocabulary, std::string_view value)
{
    static const std::map<std::string_view, const char *> words{
        {"rule/lessThan", QT_TRANSLATE_NOOP("Patterns", "less than")},
        {"rule/lessOrEqual", QT_TRANSLATE_NOOP("Patterns", "at most")},
        {"rule/greaterThan", QT_TRANSLATE_NOOP("Patterns", "more than")},
        {"rule/greaterOrEqual", QT_TRANSLATE_NOOP("Patterns", "at least")},
        {"rule/equalTo", QT_TRANSLATE_NOOP("Patterns", "exactly")},
        {"rule/notEqualTo", QT_TRANSLATE_NOOP("Patterns", "other than")},
        {"time/lessThan", QT_TRANSLATE_NOOP("Patterns", "is before")},
        {"time/lessOrEqual", QT_TRANSLATE_NOOP("Patterns", "is at most")},
        {"time/greaterThan", QT_TRANSLATE_NOOP("Patterns", "is past")},
        {"time/greaterOrEqual", QT_TRANSLATE_NOOP("Patterns", "reaches")},
        {"time/equalTo", QT_TRANSLATE_NOOP("Patterns", "is exactly")},
        {"time/notEqualTo", QT_TRANSLATE_NOOP("Patterns", "is other than")},
        {"speed/lessThan", QT_TRANSLATE_NOOP("Patterns", "slower than")},
        {"speed/lessOrEqual", QT_TRANSLATE_NOOP("Patterns", "no faster than")},
        {"speed/greaterThan", QT_TRANSLATE_NOOP("Patterns", "faster than")},
        {"speed/greaterOrEqual", QT_TRANSLATE_NOOP("Patterns", "no slower than")},
        {"speed/equalTo", QT_TRANSLATE_NOOP("Patterns", "going exactly")},
        {"speed/notEqualTo", QT_TRANSLATE_NOOP("Patterns", "not going exactly")},
        {"distance/lessThan", QT_TRANSLATE_NOOP("Patterns", "within")},
        {"story/completeState", QT_TRANSLATE_NOOP("Patterns", "is over")},
        {"story/runningState", QT_TRANSLATE_NOOP("Patterns", "is running")},
        {"story/standbyState", QT_TRANSLATE_NOOP("Patterns", "is waiting")},
        {"story/startTransition", QT_TRANSLATE_NOOP("Patterns", "starts")},
        {"story/endTransition", QT_TRANSLATE_NOOP("Patterns", "ends")},
        {"story/stopTransition", QT_TRANSLATE_NOOP("Patterns", "is stopped")},
        {"story/skipTransition", QT_TRANSLATE_NOOP("Patterns", "is skipped")},
        {"conditionEdge/none", QT_TRANSLATE_NOOP("Patterns", "while this holds")},
        {"conditionEdge/rising", QT_TRANSLATE_NOOP("Patterns", "as this begins")},
        {"conditionEdge/falling", QT_TRANSLATE_NOOP("Patterns", "as this ends")},
        {"conditionEdge/risingOrFalling", QT_TRANSLATE_NOOP("Patterns", "as this begins or ends")},
        {"freespace/true", QT_TRANSLATE_NOOP("Patterns", "between bodies")},
        {"freespace/false", QT_TRANSLATE_NOOP("Patterns", "between reference points")},
        {"freeSpace/true", QT_TRANSLATE_NOOP("Patterns", "by bodies")},
        {"freeSpace/false", QT_TRANSLATE_NOOP("Patterns", "by reference points")},
        {"alongRoute/true", QT_TRANSLATE_NOOP("Patterns", "along the route")},
        {"alongRoute/false", QT_TRANSLATE_NOOP("Patterns", "in a straight line")},
        {"oppositeLanes/true", QT_TRANSLATE_NOOP("Patterns", "oncoming lanes too")},
        {"oppositeLanes/false", QT_TRANSLATE_NOOP("Patterns", "own direction only")},
        {"relativeDistanceType/", QT_TRANSLATE_NOOP("Patterns", "in any direction")},
        {"relativeDistanceType/euclidianDistance", QT_TRANSLATE_NOOP("Patterns", "in a straight line")},
        {"relativeDistanceType/cartesianDistance", QT_TRANSLATE_NOOP("Patterns", "in a straight line")},
        {"relativeDistanceType/longitudinal", QT_TRANSLATE_NOOP("Patterns", "lengthwise")},
        {"relativeDistanceType/lateral", QT_TRANSLATE_NOOP("Patterns", "sideways")},
        {"coordinateSystem/", QT_TRANSLATE_NOOP("Patterns", "on its usual axes")},
        {"coordinateSystem/entity", QT_TRANSLATE_NOOP("Patterns", "by its own axes")},
        {"coordinateSystem/road", QT_TRANSLATE_NOOP("Patterns", "along the road")},
        {"coordinateSystem/lane", QT_TRANSLATE_NOOP("Patterns", "along the lane")},
        {"coordinateSystem/trajectory", QT_TRANSLATE_NOOP("Patterns", "along its trajectory")},
        {"coordinateSystem/world", QT_TRANSLATE_NOOP("Patterns", "by the world's axes")},
        {"direction/", QT_TRANSLATE_NOOP("Patterns", "in any direction")},
        {"direction/longitudinal", QT_TRANSLATE_NOOP("Patterns", "lengthwise")},
        {"direction/lateral", QT_TRANSLATE_NOOP("Patterns", "sideways")},
        {"direction/vertical", QT_TRANSLATE_NOOP("Patterns", "upwards")},
        {"angleType/heading", QT_TRANSLATE_NOOP("Patterns", "heading")},
        {"angleType/pitch", QT_TRANSLATE_NOOP("Patterns", "pitch")},
        {"angleType/roll", QT_TRANSLATE_NOOP("Patterns", "roll")},
        {"routingAlgorithm/undefined", QT_TRANSLATE_NOOP("Patterns", "by any route")},
        {"routingAlgorithm/assignedRoute", QT_TRANSLATE_NOOP("Patterns", "by its own route")},
        {"routingAlgorithm/shortest", QT_TRANSLATE_NOOP("Patterns", "by the shortest route")},
        {"routingAlgorithm/fastest", QT_TRANSLATE_NOOP("Patterns", "by the fastest route")},
        {"routingAlgorithm/leastIntersections", QT_TRANSLATE_NOOP("Patterns", "by the fewest junctions")},
        {"type/vehicle", QT_TRANSLATE_NOOP("Patterns", "any vehicle")},
        {"type/pedestrian", QT_TRANSLATE_NOOP("Patterns", "any pedestrian")},
        {"type/miscellaneous", QT_TRANSLATE_NOOP("Patterns", "any object")},
        {"type/external", QT_TRANSLATE_NOOP("Patterns", "any external object")},
    };
    const auto found = words.find(std::string(vocabulary) + '/' + std::string(value));
    return found == words.end() ? QString() : translated(found->second);
}

} // namespace twinlane::patterns
