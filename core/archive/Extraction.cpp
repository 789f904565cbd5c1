#include "core/archive/Extraction.h"

#include "core/analysis/Proximity.h"
#include "core/analysis/Waiting.h"
#include "core/authoring/EntityXml.h"
#include "core/authoring/Files.h"
#include "core/base/Text.h"
#include "core/sensors/Target.h"
#include "core/sim/Simulation.h"

#include <ranges>

namespace twinlane {

namespace {

using xml::NewElement;

constexpr std::chrono::seconds runUp(6);
constexpr std::chrono::seconds runOut(4);
constexpr std::size_t mostAgents = 6;

struct Actor {
    std::string name;
    Body body;
    std::vector<std::pair<Time, AgentSample>> way; ///< From the scenario's start.
};

bool isPresent(const History &history, AgentId agent, Time time)
{
    return history.sampleAt(agent, time).status != AgentStatus::Absent;
}

/// The furthest time in one direction up to which both are there.
Time togetherUntil(const History &history, const Incident &incident, Time limit)
{
    const Time step = limit < incident.time ? -Journey::interval : Journey::interval;
    Time time = incident.time;
    for (Time next = time + step;
         std::chrono::abs(next - incident.time) <= std::chrono::abs(limit - incident.time)
         && isPresent(history, incident.first, next) && isPresent(history, incident.second, next);
         next += step)
        time = next;
    return time;
}

/// The two, whoever held either back just before, and whatever hid one from the other's sensors.
std::vector<AgentId> thoseWhoMatter(const History &history, const Incident &incident, Time begin, Time end)
{
    constexpr double near = 30.0;
    std::vector<AgentId> agents{incident.first, incident.second};
    const auto include = [&](AgentId agent, Time time) {
        if (agent && agents.size() < mostAgents && std::ranges::count(agents, agent) == 0
            && isPresent(history, agent, begin) && isPresent(history, agent, end)
            && (history.sampleAt(agent, time).pose.position - incident.place).length() < near)
            agents.push_back(agent);
    };
    for (Time time = incident.time; time >= std::max(begin, incident.time - std::chrono::seconds(2));
         time -= std::chrono::seconds(1)) {
        const Frame frame = history.frameAt(time);
        for (const auto &[own, other] :
             {std::pair(incident.first, incident.second), std::pair(incident.second, incident.first)}) {
            if (const std::vector<Wait> chain = chainOfWaits(history, frame, own); !chain.empty())
                include(chain.front().other, time);
            const Cycle *cycle = history.cycleAt(own, time);
            for (const Sighting &sighting : cycle ? cycle->sightings : std::vector<Sighting>())
                include(sighting.object == other ? sighting.occluder : AgentId(), time);
        }
    }
    return agents;
}

/// Without the samples that lie within two centimetres of an even drive between their neighbours.
std::vector<std::pair<Time, AgentSample>> wayOf(const History &history, AgentId agent, Time begin, Time end)
{
    std::vector<std::pair<Time, AgentSample>> all;
    for (Time time = begin; time <= end; time += Journey::interval)
        all.emplace_back(time - begin, history.sampleAt(agent, time));
    const auto isEven = [&](std::size_t from, std::size_t to) {
        const Pose &a = all[from].second.pose;
        const Pose &b = all[to].second.pose;
        return std::ranges::all_of(std::views::iota(from + 1, to), [&](std::size_t i) {
            const double share = static_cast<double>(i - from) / static_cast<double>(to - from);
            const Pose &own = all[i].second.pose;
            return (own.position - lerp(a.position, b.position, share)).length() < 0.02
                   && std::abs(signedAngle(own.heading - lerpAngle(a.heading, b.heading, share))) < 0.005;
        });
    };
    std::vector<std::pair<Time, AgentSample>> kept{all.front()};
    for (std::size_t from = 0, i = 1; i < all.size(); ++i) {
        if (i + 1 == all.size() || !isEven(from, i + 1)) {
            kept.push_back(all[i]);
            from = i;
        }
    }
    return kept;
}

NewElement numbers(const char *name, std::initializer_list<std::pair<const char *, double>> values)
{
    NewElement element{name};
    for (const auto &[attribute, value] : values)
        element.attributes.emplace_back(attribute, formatRounded(value, 4));
    return element;
}

NewElement entityOf(const Actor &actor)
{
    const Box &box = actor.body.box;
    const AgentKind kind = actor.body.kind;
    const std::string category(nameOf(kind));
    const NewElement bounds{
        "BoundingBox",
        {},
        {numbers("Center", {{"x", box.center.x}, {"y", box.center.y}, {"z", box.center.z}}),
         numbers("Dimensions", {{"width", box.width}, {"length", box.length}, {"height", box.height}})}};
    const auto axle = [&box](const char *name, double steering, double x) {
        return numbers(name, {{"maxSteering", steering},
                              {"wheelDiameter", 0.65},
                              {"trackWidth", 0.85 * box.width},
                              {"positionX", x},
                              {"positionZ", 0.325}});
    };
    NewElement model{"MiscObject",
                     {{"name", category},
                      {"miscObjectCategory", "obstacle"},
                      {"mass", formatRounded(massOf(actor.body), 0)}},
                     {bounds}};
    if (isVehicle(kind))
        model = {
            "Vehicle",
            {{"name", category}, {"vehicleCategory", category}},
            {bounds,
             numbers("Performance", {{"maxSpeed", 70}, {"maxAcceleration", 10}, {"maxDeceleration", 10}}),
             {"Axles", {}, {axle("FrontAxle", 0.6, 0.6 * box.length), axle("RearAxle", 0, 0)}}}};
    else if (kind != AgentKind::Object)
        model = {"Pedestrian",
                 {{"name", category},
                  {"pedestrianCategory", category},
                  {"mass", formatRounded(massOf(actor.body), 0)}},
                 {bounds}};
    return {"ScenarioObject", {{"name", actor.name}}, {model}};
}

NewElement positionOf(const Pose &pose)
{
    return xml::nested({"Position"}, numbers("WorldPosition", {{"x", pose.position.x},
                                                               {"y", pose.position.y},
                                                               {"z", pose.position.z},
                                                               {"h", pose.heading}}));
}

NewElement startOf(const Actor &actor)
{
    const AgentSample &first = actor.way.front().second;
    return {"Private",
            {{"entityRef", actor.name}},
            {xml::nested({"PrivateAction", "TeleportAction"}, positionOf(first.pose)),
             authoring::speedAction(formatRounded(first.speed, 3))}};
}

NewElement triggerAt(const char *name, Time time)
{
    return xml::nested({name, "ConditionGroup"},
                       {"Condition",
                        {{"name", "Time"}, {"delay", "0"}, {"conditionEdge", "none"}},
                        {xml::nested({"ByValueCondition"}, {"SimulationTimeCondition",
                                                            {{"value", formatRounded(toSeconds(time), 3)},
                                                             {"rule", "greaterOrEqual"}}})}});
}

NewElement groupOf(const Actor &actor)
{
    NewElement line{"Polyline"};
    for (const auto &[time, sample] : actor.way)
        line.children.push_back(
            {"Vertex", {{"time", formatRounded(toSeconds(time), 3)}}, {positionOf(sample.pose)}});
    const NewElement follow{
        "FollowTrajectoryAction",
        {},
        {xml::nested({"TrajectoryRef"}, {"Trajectory",
                                         {{"name", actor.name + "_way"}, {"closed", "false"}},
                                         {xml::nested({"Shape"}, line)}}),
         xml::nested({"TimeReference"},
                     {"Timing", {{"domainAbsoluteRelative", "absolute"}, {"scale", "1"}, {"offset", "0"}}}),
         {"TrajectoryFollowingMode", {{"followingMode", "position"}}}}};
    const NewElement event{"Event",
                           {{"name", actor.name + "_moves"}, {"priority", "override"}},
                           {{"Action",
                             {{"name", actor.name + "_follows"}},
                             {xml::nested({"PrivateAction", "RoutingAction"}, follow)}},
                            triggerAt("StartTrigger", {})}};
    return {
        "ManeuverGroup",
        {{"name", actor.name + "_group"}, {"maximumExecutionCount", "1"}},
        {{"Actors", {{"selectTriggeringEntities", "false"}}, {{"EntityRef", {{"entityRef", actor.name}}}}},
         {"Maneuver", {{"name", actor.name + "_maneuver"}}, {event}}}};
}

NewElement scenarioOf(const std::vector<Actor> &actors, const std::string &road,
                      const std::string &description, const std::string &date)
{
    NewElement entities{"Entities"};
    NewElement starts{"Actions"};
    NewElement act{"Act", {{"name", "Replay"}}};
    for (const Actor &actor : actors) {
        entities.children.push_back(entityOf(actor));
        starts.children.push_back(startOf(actor));
        const Vec3 start = actor.way.front().second.pose.position;
        if (std::ranges::any_of(actor.way, [&](const auto &step) {
                return (step.second.pose.position - start).length() > 0.01;
            }))
            act.children.push_back(groupOf(actor));
    }
    act.children.push_back(triggerAt("StartTrigger", {}));
    return {"OpenSCENARIO",
            {},
            {authoring::fileHeader(3, date, description, "Twinlane"),
             {"CatalogLocations"},
             road.empty() ? NewElement{"RoadNetwork"}
                          : xml::nested({"RoadNetwork"}, {"LogicFile", {{"filepath", road}}}),
             entities,
             {"Storyboard",
              {},
              {xml::nested({"Init"}, starts),
               {"Story", {{"name", "Incident"}}, {act}},
               triggerAt("StopTrigger", actors.front().way.back().first)}}}};
}

/// The same measure of the scenario's first two entities, around the same moment.
std::optional<Incident> recurrenceIn(const Project &project, const Incident &original, Time expected)
{
    constexpr std::chrono::seconds slack(1);
    constexpr double tolerance = 0.25; // Seconds.
    const RunInputs inputs = project.runInputs(2 * (runUp + runOut));
    History history(inputs);
    for (Simulation simulation(inputs); !simulation.isFinished();)
        simulation.run(simulation.stepsPerChunk(), history);
    Incident again{original.kind, {}, AgentId(0), AgentId(1), infinity, original.place};
    for (const Collision &collision : history.collisions()) {
        if (collision.first == again.first && collision.second == again.second
            && std::chrono::abs(collision.time - expected) <= (original.isNearMiss() ? runOut : slack))
            return original.isNearMiss() ? std::nullopt
                                         : std::optional(consolidated({}, {collision}).front());
    }
    const Journey a(history, again.first, {}, history.end());
    const Journey b(history, again.second, {}, history.end());
    for (std::size_t i = 0; i < a.size() && original.isNearMiss(); ++i) {
        const double horizon = original.value + tolerance;
        const double value = original.kind == Incident::Kind::CloseCall
                                 ? timeToCollision(a, b, i, horizon)
                                 : postEncroachmentTime(a, b, i, horizon);
        if (std::chrono::abs(a.timeOf(i) - expected) <= slack && value < again.value) {
            again.value = value;
            again.time = a.timeOf(i);
        }
    }
    return std::abs(again.value - original.value) <= tolerance ? std::optional(again) : std::nullopt;
}

} // namespace

Extract extract(const Project &project, const History &history, const Incident &incident, const Path &path,
                const xml::Document *road, const std::string &date)
{
    if (!isPresent(history, incident.first, incident.time)
        || !isPresent(history, incident.second, incident.time))
        throw Refusal(Message("extract.not-two", "only what happens between two agents can be extracted"),
                      {});
    const Time begin = togetherUntil(history, incident, std::max(incident.time - runUp, Time()));
    const Time end = togetherUntil(history, incident, std::min(incident.time + runOut, history.end()));
    std::vector<Actor> actors;
    std::vector<std::string> names;
    for (const AgentId agent : thoseWhoMatter(history, incident, begin, end)) {
        const AgentSample sample = history.sampleAt(agent, incident.time);
        std::string name = history.nameOf(sample);
        std::ranges::replace_if(name, [](char c) { return c == '#' || c == '$' || c == ':'; }, '_');
        while (std::ranges::count(names, name) > 0)
            name += '_';
        names.push_back(name);
        actors.push_back({name, history.bodyOf(sample), wayOf(history, agent, begin, end)});
    }
    const std::string description = (incident.isNearMiss() ? "The near miss of " : "The collision of ")
                                    + names[0] + " and " + names[1] + " at "
                                    + formatRounded(toSeconds(incident.time), 2) + " s of "
                                    + project.mainFile.filename().string();
    const xml::Document scenario(
        xml::newDocumentText(
            scenarioOf(actors, road ? referenceTo(road->path(), path) : std::string(), description, date)),
        path);
    DocumentSet documents;
    documents.put(scenario);
    if (road) // Under the path by which the scenario finds it.
        documents.put(road->movedTo(resolveReference(path, referenceTo(road->path(), path))));
    return {
        scenario, names, begin,
        recurrenceIn(loadProject(path, std::move(documents), {}, &project), incident, incident.time - begin)};
}

} // namespace twinlane
