#include "core/history/Picking.h"

#include <charconv>

namespace twinlane {

AgentId pickAgent(const std::vector<AgentSample> &agents, const History &history, const Ray &ray,
                  double tolerance)
{
    AgentId first;
    std::pair least(true, infinity); // A true hit beats one that needs the tolerance.
    for (const AgentSample &agent : agents) {
        const Vec3 away = agent.pose.position - ray.origin;
        const double aside = (away - ray.direction * away.dot(ray.direction)).length();
        if (history.isAmbient(agent.id) && !isSpawned(agent.id)
            && aside > envelopeOf(Gauge::Large).length + 2 * away.length() * tolerance)
            continue;
        const Vec3 origin = agent.pose.toLocal(ray.origin);
        const Ray local{origin, agent.pose.toLocal(ray.at(1.0)) - origin};
        const Bounds box = history.bodyOf(agent).box.bounds();
        const std::pair hit(box.distanceAlong(local) == infinity,
                            box.grown(origin.length() * tolerance).distanceAlong(local));
        if (hit < least) {
            least = hit;
            first = agent.id;
        }
    }
    return first;
}

CorridorPlace pickCorridor(const Streets &streets, Vec3 point)
{
    constexpr double reach = 2.0;
    CorridorPlace nearest;
    double least = reach;
    for (const BandPiece *piece : streets.bands.near({point.xy(), {1.0, 0.0}, reach, reach})) {
        const Centerline &line = streets[piece->corridor].line;
        const double along = line.nearest(point.xy());
        if (const double distance = (line.at(along).position - point).length(); distance < least) {
            least = distance;
            nearest = {piece->corridor, toDistance(along)};
        }
    }
    return nearest;
}

AgentId agentNamed(const Scenario &scenario, std::string_view name)
{
    if (const AgentId entity = scenario.findEntity(name))
        return entity;
    const std::size_t mark = name.find('#');
    if (mark == std::string_view::npos)
        return {};
    int number = 0;
    std::from_chars(name.data() + mark + 1, name.data() + name.size(), number);
    const std::size_t first = name.starts_with("common#")  ? firstSpawned.index()
                              : name.starts_with("added#") ? firstAdded.index()
                                                           : scenario.entities.size();
    return number > 0 ? AgentId(first + static_cast<std::size_t>(number) - 1) : AgentId();
}

AgentSample sampleNamed(const History &history, std::string_view name, Time time)
{
    const AgentId agent = agentNamed(history, name);
    const AgentSample sample = agent ? history.sampleAt(agent, time) : AgentSample();
    return sample.status != AgentStatus::Absent && history.nameOf(sample) == name ? sample : AgentSample();
}

std::string nameAt(const History &history, AgentId agent, Time time)
{
    if (!history.isAmbient(agent))
        return agent ? history.scenario()[agent].name : std::string();
    if (history.castOf(agent) || isRoadObject(agent))
        return history.nameOf({.id = agent});
    for (const Time when : {time, time - tickLength, time + tickLength}) {
        if (const std::optional<Trail> trail = history.trailAt(agent, when))
            return history.nameOf({.id = agent, .archetype = trail->archetype});
    }
    return {};
}

} // namespace twinlane
