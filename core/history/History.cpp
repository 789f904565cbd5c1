#include "core/history/History.h"

#include "core/history/Placing.h"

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

Frame History::frameAt(Time time, Precision precision) const
{
    Frame frame{time};
    for (std::size_t i = 0; i < scenario().entities.size(); ++i) {
        if (const AgentSample sample = sampleAt(AgentId(i), time); sample.status != AgentStatus::Absent)
            frame.agents.push_back(sample);
    }
    if (m_chunks.empty())
        return frame;
    time = clamped(time);
    const std::span<const AgentSample> guests = guestsAt(time - time % m_inputs.step);
    for (const AgentSample &guest : guests)
        frame.agents.push_back(sampleAt(guest.id, time));
    const std::ptrdiff_t stepped = std::ssize(frame.agents);
    placeScheduled(*this, time, precision, frame.agents);
    if (!guests.empty())
        std::ranges::inplace_merge(frame.agents, frame.agents.begin() + stepped, {}, &AgentSample::id);
    return frame;
}

AgentSample History::sampleAt(AgentId agent, Time time) const
{
    if (m_chunks.empty())
        return {};
    time = clamped(time);
    const Time step = m_inputs.step;
    const Time past = time % step;
    if (isAmbient(agent)) {
        if (const AgentSample *guest = recordedGuest(agent, time - past)) {
            const AgentSample *next = past == Time() ? nullptr : recordedGuest(agent, time - past + step);
            return next ? interpolate(*guest, *next, toSeconds(past) / toSeconds(step), toSeconds(step))
                        : *guest;
        }
        const std::optional<Trail> trail = trailAt(agent, time);
        return trail ? sampleOf(*this, *trail, time) : AgentSample();
    }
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

std::optional<Trail> History::trailAt(AgentId agent, Time time) const
{
    std::optional<Trail> trail;
    if (m_chunks.empty())
        return trail;
    const TrailTable &trails = *chunkAt(time).trails;
    for (const TrailTable::Head &head :
         std::ranges::equal_range(trails.heads(), agent, {}, &TrailTable::Head::agent)) {
        if (!trail && head.present.contains(tickAt(clamped(time))))
            trails.load(head, trail.emplace());
    }
    return trail;
}

std::pair<Time, Time> History::surveyableAround(Time time) const
{
    constexpr double mostAgentSeconds = 4e6;
    const std::size_t agents = m_chunks.empty() ? 0 : chunkAt(time).trails->heads().size();
    const Time span = fromSeconds(std::max(mostAgentSeconds / static_cast<double>(agents + 1), 90.0));
    const Time from = std::max(std::min(time - span / 2, end() - span), Time());
    return {from, std::min(from + span, end())};
}

const CastMember *History::castOf(AgentId agent) const
{
    if (!m_cast)
        return nullptr;
    const auto found = m_cast->find(agent);
    return found == m_cast->end() ? nullptr : &found->second;
}

const Cycle *History::cycleAt(AgentId agent, Time time) const
{
    constexpr std::chrono::seconds longestCycle(2);
    if (const CastMember *member = castOf(agent); !member || !member->spec)
        return nullptr;
    time = clamped(time);
    const Time stepTime = time - time % m_inputs.step;
    if (isAmbient(agent) ? !recordedGuest(agent, stepTime)
                         : recorded(agent, stepTime).status == AgentStatus::Absent)
        return nullptr;
    const auto from = std::ranges::lower_bound(m_chunks, stepTime, {}, &Chunk::last);
    for (auto chunk = std::make_reverse_iterator(std::next(from)); chunk != m_chunks.rend(); ++chunk) {
        const std::vector<Cycle> &cycles = (*chunk)->agents.cycles;
        for (auto cycle =
                 std::make_reverse_iterator(std::ranges::upper_bound(cycles, time, {}, &Cycle::time));
             cycle != cycles.rend(); ++cycle) {
            if (cycle->time + longestCycle < time)
                return nullptr;
            if (cycle->agent == agent)
                return &*cycle;
        }
    }
    return nullptr;
}

Body History::bodyOf(const AgentSample &agent) const
{
    if (const CastMember *member = castOf(agent.id))
        return member->body;
    return isAmbient(agent.id) ? m_inputs.traffic->archetypes[agent.archetype].body()
                               : scenario()[agent.id].body;
}

std::string History::nameOf(const AgentSample &agent) const
{
    if (!isAmbient(agent.id))
        return scenario()[agent.id].name;
    const auto numbered = [&agent](std::string_view kind, std::size_t first) {
        return std::string(kind) + '#' + std::to_string(agent.id.index() - first + 1);
    };
    std::string name = agent.id == falseReturn  ? "false-return"
                       : isRoadObject(agent.id) ? numbered("object", firstRoadObject.index())
                       : isAdded(agent.id)      ? numbered("added", firstAdded.index())
                       : isSpawned(agent.id)
                           ? numbered("common", firstSpawned.index())
                           : numbered(twinlane::nameOf(bodyOf(agent).kind), scenario().entities.size());
    while (scenario().findEntity(name))
        name += '#';
    return name;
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

Weather History::weatherAt(Time time) const
{
    Weather weather;
    for (const std::shared_ptr<const Chunk> &chunk : m_chunks) {
        for (const StateChange &change : chunk->changes) {
            if (change.topic == StateChange::Topic::Environment && change.time <= time)
                weather.set(change.name, change.value);
        }
    }
    return weather;
}

History History::branchAt(Time time, RunInputs inputs) const
{
    History branch(std::move(inputs));
    for (const std::shared_ptr<const Chunk> &chunk : m_chunks) {
        if (chunk->last < time)
            branch.append(chunk);
    }
    return branch;
}

void History::append(std::shared_ptr<const Chunk> chunk)
{
    if (!chunk->agents.cast.empty()) {
        std::map<AgentId, CastMember> cast = m_cast ? *m_cast : std::map<AgentId, CastMember>();
        for (const CastMember &member : chunk->agents.cast) {
            if (member.spec
                || !cast[member.agent].spec) // Taking the wheel leaves its earlier cycles readable.
                cast[member.agent] = member;
        }
        m_cast = std::make_shared<std::map<AgentId, CastMember>>(std::move(cast));
    }
    m_bytes += chunk->bytesInMemory();
    m_chunks.push_back(std::move(chunk));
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
    return chunk.samples.items()[step * scenario().entities.size() + agent.index()];
}

std::span<const AgentSample> History::guestsAt(Time stepTime) const
{
    const Chunk &chunk = chunkAt(stepTime);
    const auto step = static_cast<std::size_t>((stepTime - chunk.begin) / m_inputs.step);
    return step < chunk.guests.size() ? chunk.guests[step] : std::span<const AgentSample>();
}

const AgentSample *History::recordedGuest(AgentId agent, Time stepTime) const
{
    const std::span<const AgentSample> guests = guestsAt(stepTime);
    const auto found = std::ranges::lower_bound(guests, agent, {}, &AgentSample::id);
    return found != guests.end() && found->id == agent ? &*found : nullptr;
}

Time History::clamped(Time time) const
{
    return std::clamp(time, m_chunks.front()->begin, end());
}

} // namespace twinlane
