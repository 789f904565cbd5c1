#include "core/history/History.h"

#include "core/traffic/Posing.h"

#include <map>

namespace twinlane {

namespace {

AgentSample interpolate(const AgentSample &before, const AgentSample &after, double share, double seconds)
{
    // A teleport is a jump, not a very fast drive.
    const double reach = 2 * std::max(std::abs(before.speed), std::abs(after.speed)) * seconds + 1.0;
    if (after.status == AgentStatus::Absent || (after.pose.position - before.pose.position).length() > reach)
        return before;
    AgentSample sample = before;
    sample.pose = {lerp(before.pose.position, after.pose.position, share),
                   positiveAngle(lerpAngle(before.pose.heading, after.pose.heading, share)),
                   lerpAngle(before.pose.pitch, after.pose.pitch, share),
                   lerpAngle(before.pose.roll, after.pose.roll, share)};
    sample.speed = std::lerp(before.speed, after.speed, share);
    sample.acceleration = after.acceleration;
    if (before.place.road == after.place.road && before.place.lane == after.place.lane) {
        sample.place.s = std::lerp(before.place.s, after.place.s, share);
        sample.place.offset = std::lerp(before.place.offset, after.place.offset, share);
    }
    return sample;
}

} // namespace

std::size_t Chunk::bytes() const
{
    return samples.size() * sizeof(AgentSample) + storyEvents.size() * sizeof(StoryEvent)
           + collisions.size() * sizeof(Collision) + changes.size() * sizeof(StateChange) + traffic.bytes();
}

Frame History::frameAt(Time time) const
{
    Frame frame{time};
    for (std::size_t i = 0; i < scenario().entities.size(); ++i) {
        if (const AgentSample sample = sampleAt(AgentId(i), time); sample.status != AgentStatus::Absent)
            frame.agents.push_back(sample);
    }
    if (!traffic())
        return frame;
    time = clamped(time);
    const std::vector<Trail> &trails = chunkAt(time).traffic.trails;
    frame.agents.reserve(frame.agents.size() + trails.size());
    for (const Trail &trail : trails) {
        if (trail.present.contains(tickAt(time)))
            frame.agents.push_back(sampleOf(trail, time));
    }
    return frame;
}

AgentSample History::sampleAt(AgentId agent, Time time) const
{
    if (m_chunks.empty())
        return {};
    time = clamped(time);
    if (isAmbient(agent)) {
        const Trail *trail = trailAt(agent, time);
        return trail ? sampleOf(*trail, time) : AgentSample();
    }
    const Time step = m_inputs.step;
    const Time past = time % step;
    const AgentSample &before = recorded(agent, time - past);
    if (past == Time())
        return before;
    return interpolate(before, recorded(agent, time - past + step), toSeconds(past) / toSeconds(step),
                       toSeconds(step));
}

const Chunk &History::chunkAt(Time time) const
{
    return **std::ranges::lower_bound(m_chunks, std::min(time, end()), {}, &Chunk::last);
}

const Trail *History::trailAt(AgentId agent, Time time) const
{
    if (m_chunks.empty())
        return nullptr;
    for (const Trail &trail :
         std::ranges::equal_range(chunkAt(time).traffic.trails, agent, {}, &Trail::agent)) {
        if (trail.present.contains(tickAt(clamped(time))))
            return &trail;
    }
    return nullptr;
}

Body History::bodyOf(const AgentSample &agent) const
{
    return isAmbient(agent.id) ? m_inputs.traffic->archetypes[agent.archetype].body()
                               : scenario()[agent.id].body;
}

std::string History::nameOf(const AgentSample &agent) const
{
    if (!isAmbient(agent.id))
        return scenario()[agent.id].name;
    std::string name = std::string(twinlane::nameOf(m_inputs.traffic->archetypes[agent.archetype].kind)) + '#'
                       + std::to_string(agent.id.index() - scenario().entities.size() + 1);
    while (scenario().findEntity(name))
        name += '#';
    return name;
}

AgentId History::findAgent(std::string_view name, Time time) const
{
    if (const AgentId entity = scenario().findEntity(name))
        return entity;
    for (const AgentSample &agent : frameAt(time).agents) {
        if (nameOf(agent) == name)
            return agent.id;
    }
    return {};
}

std::vector<ActionSpan> History::actionSpans() const
{
    std::vector<ActionSpan> spans;
    std::map<std::pair<StoryElementId, AgentId>, std::size_t> open;
    for (const std::shared_ptr<const Chunk> &chunk : m_chunks) {
        for (const StoryEvent &event : chunk->storyEvents) {
            if (scenario()[event.element].level != StoryLevel::Action)
                continue;
            const std::pair key(event.element, event.actor);
            if (event.transition == Transition::Start) {
                open[key] = spans.size();
                spans.push_back({event.element, event.actor, event.time, end()});
            } else if (const auto begun = open.extract(key)) {
                spans[begun.mapped()].end = event.time;
                spans[begun.mapped()].wasCutShort = event.transition == Transition::Stop;
            }
        }
    }
    return spans;
}

std::vector<Collision> History::collisions() const
{
    std::vector<Collision> all;
    for (const std::shared_ptr<const Chunk> &chunk : m_chunks)
        all.insert(all.end(), chunk->collisions.begin(), chunk->collisions.end());
    return all;
}

std::map<std::string, std::string> History::statesAt(StateChange::Topic topic, Time time) const
{
    std::map<std::string, std::string> states;
    for (const std::shared_ptr<const Chunk> &chunk : m_chunks) {
        for (const StateChange &change : chunk->changes) {
            if (change.topic == topic && change.time <= time)
                states[change.name] = change.value;
        }
    }
    return states;
}

void History::append(Chunk chunk)
{
    m_chunks.push_back(std::make_shared<Chunk>(std::move(chunk)));
}

void History::finish(Outcome outcome)
{
    m_outcome = std::make_shared<Outcome>(std::move(outcome));
}

void History::forgetBefore(Time time)
{
    const Time needed = std::min(time - time % m_inputs.step, end());
    std::erase_if(m_chunks,
                  [needed](const std::shared_ptr<const Chunk> &chunk) { return chunk->last < needed; });
}

const AgentSample &History::recorded(AgentId agent, Time stepTime) const
{
    const Chunk &chunk = chunkAt(stepTime);
    const auto step = static_cast<std::size_t>((stepTime - chunk.begin) / m_inputs.step);
    return chunk.samples[step * scenario().entities.size() + agent.index()];
}

AgentSample History::sampleOf(const Trail &trail, Time time) const
{
    const Posture posture = postureAt(network(), *traffic()->streets, trail,
                                      m_inputs.traffic->archetypes[trail.archetype].body().box, time);
    AgentStatus status = posture.speed == 0.0 ? AgentStatus::Waiting : AgentStatus::Moving;
    if (posture.isParked)
        status = AgentStatus::Parked;
    else if (trail.decisionAt(tickAt(time)).hindrance == Hindrance::Crash)
        status = AgentStatus::Crashed;
    return {posture.pose, posture.place, posture.speed,     posture.acceleration,
            trail.agent,  status,        posture.indicator, trail.archetype};
}

Time History::clamped(Time time) const
{
    return std::clamp(time, m_chunks.front()->begin, end());
}

} // namespace twinlane
