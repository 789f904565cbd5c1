#include "core/report/OpenPassOutput.h"

#include "core/agents/Fleet.h"
#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/report/Cyclics.h"

namespace twinlane {

using xml::NewElement;

namespace {

std::string millisecondsOf(Time time)
{
    return std::to_string(std::chrono::duration_cast<std::chrono::milliseconds>(time).count());
}

class RunResult
{
public:
    RunResult(const History &history, const OutputIds &ids)
        : m_history(history), m_ids(ids), m_ego(agents::egoOf(history.scenario()))
    {
    }

    [[nodiscard]] NewElement statistics() const
    {
        const RunInputs &inputs = m_history.inputs();
        const Environment environment = inputs.profiles && inputs.profiles->experiment
                                            ? inputs.profiles->experiment->drawEnvironment(inputs.seed)
                                            : Environment();
        const bool hadAccident =
            std::ranges::any_of(m_history.collisions(), [this](const Collision &collision) {
                return collision.first == m_ego || collision.second == m_ego;
            });
        double egoMetres = 0.0;
        for (Time time = inputs.step; m_ego && time <= m_history.end(); time += inputs.step)
            egoMetres += std::abs(m_history.sampleAt(m_ego, time).speed) * toSeconds(inputs.step);
        const bool hasTimedOut = m_history.outcome()->reason == StopReason::TimeLimit;
        NewElement element{"RunStatistics"};
        for (const auto &[name, text] : std::initializer_list<std::pair<const char *, std::string>>{
                 {"RandomSeed", std::to_string(inputs.seed)},
                 {"VisibilityDistance", formatNumber(environment.visibility)},
                 {"StopReason", hasTimedOut ? "Due to time out" : "Due to stop trigger"},
                 {"StopTime", hasTimedOut ? "-1" : millisecondsOf(m_history.end())},
                 {"EgoAccident", hadAccident ? "True" : "False"},
                 {"TotalDistanceTraveled", formatRounded(m_history.outcome()->vehicleMetres, 3)},
                 {"EgoDistanceTraveled", formatRounded(egoMetres, 3)}})
            element.children.push_back({.name = name, .text = text});
        return element;
    }

    [[nodiscard]] NewElement events() const
    {
        std::multimap<Time, NewElement> byTime;
        for (const std::shared_ptr<const Chunk> &chunk : m_history.chunks()) {
            for (const Collision &collision : chunk->collisions) {
                const bool isWithAgent = !isRoadObject(collision.second);
                byTime.emplace(collision.time, event(collision.time, "OpenPASS", "Collision",
                                                     {collision.first, collision.second}, {},
                                                     {{"CollisionWithAgent", isWithAgent ? "1" : "0"}}));
            }
            for (const StateChange &change : chunk->changes) {
                if (change.topic == StateChange::Topic::Component
                    && (change.time > Time() || change.value == "Acting"))
                    byTime.emplace(change.time,
                                   event(change.time, "OpenPASS", eventNameOf(change), {change.agent}, {},
                                         {{"ComponentState", change.value}}));
            }
            for (const StoryEvent &story : chunk->storyEvents) {
                const StoryElement &action = m_history.scenario()[story.element];
                if (action.level == StoryLevel::Action && action.parent
                    && story.transition == Transition::Start)
                    byTime.emplace(story.time,
                                   event(story.time, "OpenSCENARIO", pathTo(action.parent), {},
                                         story.actor ? std::vector{story.actor} : std::vector<AgentId>(),
                                         {}));
            }
        }
        NewElement element{"Events"};
        for (auto &[time, each] : byTime)
            element.children.push_back(std::move(each));
        return element;
    }

    [[nodiscard]] NewElement agents() const
    {
        NewElement list{"Agents"};
        for (const AgentSample &agent : m_ids.agents()) {
            const CastMember *member = m_history.castOf(agent.id);
            const AgentSpec none;
            const AgentSpec &spec = member && member->spec ? *member->spec : none;
            const Box box = m_history.bodyOf(agent).box;
            NewElement sensors{"Sensors"};
            std::ranges::transform(spec.sensors, std::back_inserter(sensors.children), sensorOf);
            list.children.push_back({"Agent",
                                     {{"Id", std::to_string(m_ids.of(agent.id))},
                                      {"AgentTypeGroupName", agent.id == m_ego               ? "Ego"
                                                             : m_history.isAmbient(agent.id) ? "Common"
                                                                                             : "Scenario"},
                                      {"AgentTypeName", spec.profile},
                                      {"VehicleModelType", spec.modelName},
                                      {"DriverProfileName", spec.driver}},
                                     {{"VehicleAttributes",
                                       {{"Width", formatNumber(box.width)},
                                        {"Length", formatNumber(box.length)},
                                        {"Height", formatNumber(box.height)},
                                        {"LongitudinalPivotOffset", formatRounded(-box.center.x, 6)}}},
                                      std::move(sensors)}});
        }
        return list;
    }

private:
    static NewElement sensorOf(const AgentSpec::Sensor &sensor)
    {
        const Pose &pose = sensor.mount.pose;
        return {"Sensor",
                {{"Id", std::to_string(sensor.mount.id)},
                 {"Type", sensor.mount.type},
                 {"MountingPosLongitudinal", formatNumber(pose.position.x)},
                 {"MountingPosLateral", formatNumber(pose.position.y)},
                 {"MountingPosHeight", formatNumber(pose.position.z)},
                 {"OrientationPitch", formatNumber(pose.pitch)},
                 {"OrientationYaw", formatNumber(pose.heading)},
                 {"OrientationRoll", formatNumber(pose.roll)},
                 {"Latency", formatRounded(sensor.latency, 6)},
                 {"OpeningAngleH", formatNumber(sensor.sector.angle)},
                 {"DetectionRange", formatNumber(sensor.sector.range)}}};
    }

    [[nodiscard]] std::string eventNameOf(const StateChange &change) const
    {
        const std::vector<AgentSpec::Part> &parts = m_history.castOf(change.agent)->spec->parts;
        const auto part = std::ranges::find(parts, change.name, &AgentSpec::Part::id);
        const std::string_view library =
            part == parts.end() ? std::string_view(change.name) : part->kind->names.front();
        return std::string(library == "Algorithm_AEB" ? "Algorithm_AutonomousEmergencyBraking" : library);
    }

    [[nodiscard]] std::string pathTo(StoryElementId id) const
    {
        const StoryElement &element = m_history.scenario()[id];
        return element.level == StoryLevel::Story ? element.name
                                                  : pathTo(element.parent) + '/' + element.name;
    }

    [[nodiscard]] NewElement event(Time time, const std::string &source, const std::string &name,
                                   const std::vector<AgentId> &triggering,
                                   const std::vector<AgentId> &affected,
                                   const std::vector<NamedValue> &values) const
    {
        const auto listOf = [this](const char *listName, const std::vector<AgentId> &agents) {
            NewElement list{listName};
            for (const AgentId agent : agents)
                list.children.push_back({"Entity", {{"Id", std::to_string(m_ids.of(agent))}}});
            return list;
        };
        NewElement parameters{"Parameters"};
        for (const NamedValue &value : values)
            parameters.children.push_back({"Parameter", {{"Key", value.name}, {"Value", value.value}}});
        return {"Event",
                {{"Time", millisecondsOf(time)}, {"Source", source}, {"Name", name}},
                {listOf("TriggeringEntities", triggering), listOf("AffectedEntities", affected),
                 std::move(parameters)}};
    }

    const History &m_history;
    const OutputIds &m_ids;
    AgentId m_ego;
};

} // namespace

OpenPassOutput::OpenPassOutput(Path folder, const Path &roadFile)
    : m_folder(std::move(folder)), m_scenery(roadFile.filename().string())
{
}

void OpenPassOutput::add(const History &history)
{
    const std::string number = std::to_string(m_results.size());
    const std::string table =
        "Cyclics_Run_" + std::string(3 - std::min<std::size_t>(number.size(), 3), '0') + number + ".csv";
    const OutputIds ids(history);
    writeFile(m_folder / table, cyclicsOf(history, ids));
    const RunResult result(history, ids);
    m_results.push_back({"RunResult",
                         {{"RunId", number}},
                         {result.statistics(),
                          result.events(),
                          result.agents(),
                          {"Cyclics", {}, {{.name = "CyclicsFile", .text = table}}}}});
}

void OpenPassOutput::commit() const
{
    writeFile(
        m_folder / "simulationOutput.xml",
        xml::newDocumentText({"SimulationOutput",
                              {{"SchemaVersion", "0.3.1"}},
                              {{.name = "SceneryFile", .text = m_scenery}, {"RunResults", {}, m_results}}}));
}

} // namespace twinlane
