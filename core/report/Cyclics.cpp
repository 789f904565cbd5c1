#include "core/report/Cyclics.h"

#include "core/agents/Fleet.h"
#include "core/base/Text.h"
#include "core/road/CrossSection.h"

namespace twinlane {

namespace {

constexpr std::chrono::milliseconds rowInterval(100);

/// One agent in one row.
struct Subject {
    const History &history;
    const OutputIds &ids;
    const AgentSample &sample;
    const Cycle *cycle = nullptr;
    LanePlace front;
};

struct Column {
    std::string name;
    std::function<std::string(const Subject &)> cell;
};

std::string numberText(double value)
{
    return formatRounded(value, 5);
}

LanePlace frontOf(const RoadNetwork &network, const AgentSample &sample, const Box &box)
{
    std::optional<LaneTrack> track = sample.place.road ? trackAt(network, sample.place) : std::nullopt;
    std::vector<LaneId> route;
    if (!track || !catchUp(network, *track, route, sample.pose.toWorld({box.bounds().max.x}).xy()))
        return sample.place;
    const LaneNode &node = network.lanes()[track->lane];
    const CrossSection cut(*node.road, *node.section, track->s);
    const double t = cut.span(node.lane->id).center() + track->left * track->sign();
    const LaneSpan holder = cut.spanAt(t);
    return {node.roadId, holder.lane->id, track->s, t - holder.center()};
}

std::string secondaryLanesOf(const Subject &subject)
{
    const LanePlace &front = subject.front;
    if (!front.road)
        return {};
    const CrossSection cut(subject.history.network().road(front.road), front.s);
    const LaneSpan own = cut.span(front.lane);
    std::string lanes;
    for (const int side : {-1, 1}) {
        const double t =
            own.center() + front.offset + side * subject.history.bodyOf(subject.sample).box.width / 2;
        if (const int lane = cut.spanAt(t).lane->id; own.lane && lane != front.lane)
            lanes += (lanes.empty() ? "" : ";") + std::to_string(lane);
    }
    return lanes;
}

Column sensorColumn(std::size_t sensor, int id, bool listsDetected)
{
    return {
        "Sensor" + std::to_string(id) + (listsDetected ? "_DetectedAgents" : "_VisibleAgents"),
        [=](const Subject &subject) {
            std::set<long> numbers;
            for (std::size_t i = 0; subject.cycle && i < subject.cycle->sightings.size(); ++i) {
                if (const Sighting &sighting = subject.cycle->sightings[i];
                    sighting.sensor == sensor
                    && (listsDetected ? sighting.status == Sighting::Status::Detected : sighting.isInSight))
                    numbers.insert(subject.ids.of(sighting.object));
            }
            std::string cell;
            for (const long number : numbers)
                cell += (cell.empty() ? "" : ";") + std::to_string(number);
            return cell;
        }};
}

std::vector<Column> columnsOf(const AgentSpec *spec)
{
    const auto onRoad = [](auto cell) {
        return [cell](const Subject &subject) { return subject.front.road ? cell(subject) : std::string(); };
    };
    const auto dial = [](auto member) {
        return [member](const Subject &subject) {
            return subject.cycle ? numberText(subject.cycle->dashboard.*member) : std::string();
        };
    };
    std::vector<Column> columns{
        {"XPosition", [](const Subject &subject) { return numberText(subject.sample.pose.position.x); }},
        {"YPosition", [](const Subject &subject) { return numberText(subject.sample.pose.position.y); }},
        {"YawAngle",
         [](const Subject &subject) { return numberText(signedAngle(subject.sample.pose.heading)); }},
        {"VelocityEgo", [](const Subject &subject) { return numberText(subject.sample.speed); }},
        {"AccelerationEgo", [](const Subject &subject) { return numberText(subject.sample.acceleration); }},
        {"IndicatorState",
         [](const Subject &subject) { return std::to_string(static_cast<int>(subject.sample.indicator)); }},
        {"LightStatus", [](const Subject &) { return std::string("0"); }},
        {"Road", onRoad([](const Subject &subject) {
             std::string id = subject.history.network().road(subject.front.road).id;
             std::ranges::replace_if(
                 id, [](char c) { return c == ',' || c == '"' || c == '\n' || c == '\r'; },
                 '_'); // Its readers know no quotes.
             return id;
         })},
        {"Lane", onRoad([](const Subject &subject) { return std::to_string(subject.front.lane); })},
        {"PositionRoute", onRoad([](const Subject &subject) { return numberText(subject.front.s); })},
        {"TCoordinate", onRoad([](const Subject &subject) { return numberText(subject.front.offset); })},
        {"SecondaryLanes", secondaryLanesOf},
        {"AgentInFront",
         [](const Subject &subject) {
             return subject.cycle ? std::to_string(subject.ids.of(subject.cycle->dashboard.inFront))
                                  : std::string();
         }},
        {"BrakeLight", dial(&Dashboard::brakeLight)},
        {"AccelerationPedalPosition", dial(&Dashboard::accelerator)},
        {"BrakePedalPosition", dial(&Dashboard::brake)},
        {"Gear", dial(&Dashboard::gear)},
        {"EngineMoment", dial(&Dashboard::engineTorque)},
        {"SteeringAngle", dial(&Dashboard::steeringWheel)},
        {"YawRate", dial(&Dashboard::yawRate)},
        {"TotalDistanceTraveled", dial(&Dashboard::distance)},
    };
    for (std::size_t i = 0; spec && i < spec->sensors.size(); ++i)
        columns.insert(columns.end(), {sensorColumn(i, spec->sensors[i].mount.id, true),
                                       sensorColumn(i, spec->sensors[i].mount.id, false)});
    return columns;
}

bool matches(std::string_view name, std::string_view pattern)
{
    const std::size_t star = pattern.find('*');
    return star == std::string_view::npos
               ? name == pattern
               : name.size() + 1 >= pattern.size() && name.starts_with(pattern.substr(0, star))
                     && name.ends_with(pattern.substr(star + 1));
}

std::vector<Column> loggedColumnsOf(const History &history, AgentId agent)
{
    const CastMember *member = history.castOf(agent);
    std::vector<Column> columns = columnsOf(member ? member->spec.get() : nullptr);
    const Profiles *profiles = history.inputs().profiles.get();
    if (profiles && profiles->experiment && profiles->experiment->loggedColumns) {
        const std::vector<std::string> &patterns = *profiles->experiment->loggedColumns;
        std::erase_if(columns, [&](const Column &column) {
            return std::ranges::none_of(
                patterns, [&](const std::string &pattern) { return matches(column.name, pattern); });
        });
    }
    std::ranges::sort(columns, {}, &Column::name);
    return columns;
}

} // namespace

OutputIds::OutputIds(const History &history)
{
    const auto add = [this](const AgentSample &agent) {
        if (m_numbers.emplace(agent.id, std::ssize(m_agents)).second)
            m_agents.push_back(agent);
    };
    if (const AgentId ego = agents::egoOf(history.scenario()))
        add({.id = ego});
    for (std::size_t i = 0; i < history.scenario().entities.size(); ++i)
        add({.id = AgentId(i)});
    for (const std::shared_ptr<const Chunk> &chunk : history.chunks()) {
        for (const CastMember &member : chunk->agents.cast)
            add({.id = member.agent});
        for (const TrailTable::Head &trail : chunk->trails->heads())
            add({.id = trail.agent, .archetype = trail.archetype});
    }
}

long OutputIds::of(AgentId agent) const
{
    constexpr long firstObject = 1'000'000;
    if (agent == falseReturn)
        return firstObject - 1;
    if (isRoadObject(agent))
        return firstObject + static_cast<long>(agent.index() - firstRoadObject.index());
    const auto found = m_numbers.find(agent);
    return found == m_numbers.end() ? -1 : found->second;
}

std::string cyclicsOf(const History &history, const OutputIds &ids)
{
    std::map<std::string, std::pair<AgentId, std::vector<Column>>> agents; // Sorted as text.
    for (const AgentSample &agent : ids.agents())
        agents[(ids.of(agent.id) < 10 ? "0" : "") + std::to_string(ids.of(agent.id)) + ':'] = {
            agent.id, loggedColumnsOf(history, agent.id)};
    std::string table = "Timestep";
    for (const auto &[prefix, agent] : agents) {
        for (const Column &column : agent.second)
            table.append(", ").append(prefix).append(column.name);
    }
    for (std::chrono::milliseconds time{}; time <= history.end(); time += rowInterval) {
        table.append("\n").append(std::to_string(time.count()));
        const Frame frame = history.frameAt(time);
        for (const auto &[prefix, agent] : agents) {
            const AgentSample *sample = frame.find(agent.first);
            const std::optional<Subject> subject =
                sample
                    ? std::optional(Subject{history, ids, *sample, history.cycleAt(sample->id, time),
                                            frontOf(history.network(), *sample, history.bodyOf(*sample).box)})
                    : std::nullopt;
            for (const Column &column : agent.second)
                table.append(", ").append(subject ? column.cell(*subject) : std::string());
        }
    }
    return table + '\n';
}

} // namespace twinlane
