#include "core/serve/ScheduleFeed.h"

namespace twinlane::serve {

void ScheduleFeed::write(const LiveRun &run, Json &state)
{
    for (const char *list : {"schedules", "truncations", "gone"})
        state[list] = Json::array();
    if (std::exchange(m_tick, tickAt(run.now())) == tickAt(run.now()))
        return;
    std::map<AgentId, Told> before = std::exchange(m_told, {});
    for (const Trail *trail : run.trails()) {
        auto known = before.extract(trail->agent);
        Told &told = m_told[trail->agent];
        told = known ? std::move(known.mapped())
                     : Told{run.history().nameOf({.id = trail->agent, .archetype = trail->archetype})};
        update(run, *trail, told, state);
    }
    for (const auto &[agent, told] : before)
        state["gone"].push_back(told.name);
}

void ScheduleFeed::update(const LiveRun &run, const Trail &trail, Told &told, Json &state)
{
    const History &history = run.history();
    const Box box = history.inputs().traffic->archetypes[trail.archetype].body().box;
    const Tick now = tickAt(run.now());
    const Tick last = std::min(std::max(trail.schedule.firmUntil(), now + 1), trail.present.until);
    std::deque<Keyframe> plan;
    for (Tick tick = now; tick <= last; ++tick) {
        const Posture posture = postureAt(history.network(), run.simulation().traffic()->state().streets(),
                                          trail, box, timeOf(tick));
        plan.push_back({tick, posture.pose, posture.speed});
    }
    std::erase_if(told.keyframes, [now](const Keyframe &old) { return old.tick < now; });
    const auto [cut, fresh] = std::ranges::mismatch(told.keyframes, plan);
    if (cut != told.keyframes.end())
        state["truncations"].push_back({{"name", told.name}, {"time", toSeconds(timeOf(cut->tick - 1))}});
    Json keyframes = Json::array();
    for (const Keyframe &keyframe : std::ranges::subrange(fresh, plan.end())) {
        const Vec3 place = keyframe.pose.position;
        keyframes.push_back({{"time", toSeconds(timeOf(keyframe.tick))},
                             {"x", place.x},
                             {"y", place.y},
                             {"z", place.z},
                             {"yaw", signedAngle(keyframe.pose.heading)},
                             {"speed", keyframe.speed}});
    }
    if (!keyframes.empty())
        state["schedules"].push_back({{"name", told.name}, {"keyframes", std::move(keyframes)}});
    told.keyframes = std::move(plan);
}

} // namespace twinlane::serve
