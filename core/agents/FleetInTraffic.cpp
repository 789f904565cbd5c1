#include "core/agents/Assembly.h"
#include "core/agents/Fleet.h"

namespace twinlane::agents {

// Where the fleet meets scheduled traffic: locks, and handing over.

void Fleet::grantLocks(const World &world, Traffic &traffic)
{
    std::vector<std::pair<std::size_t, Controls *>> drivers;
    for (std::size_t i = 0; i < m_members.size(); ++i) {
        if (std::optional<Member> &member = m_members[i]) {
            Controls &controls = *drivers.emplace_back(i, &member->pilot.controls()).second;
            std::erase_if(controls.claims, [&](const HeldClaim &held) {
                return held.until < world.agents[i].odometer || !world.agents[i].present || controls.impact;
            });
        }
    }
    const auto isTaken = [&](const Controls *asker, const Claim &wanted) {
        return wanted.isPrimary && std::ranges::any_of(drivers, [&](const auto &other) {
                   return other.second != asker
                          && std::ranges::any_of(other.second->claims, [&](const HeldClaim &held) {
                                 return !held.claim.isPrimary && held.claim.corridor == wanted.corridor
                                        && held.claim.stretch.overlaps(wanted.stretch);
                             });
               });
    };
    Interference::Placed obstacles;
    for (const auto &[index, controls] : drivers) {
        const std::optional<LockRequest> request = std::exchange(controls->request, {});
        if (request && std::ranges::none_of(request->claims, [&, asker = controls](const HeldClaim &wanted) {
                return isTaken(asker, wanted.claim);
            })) {
            if (request->until == -infinity)
                controls->claims.clear();
            std::ranges::copy(request->claims, std::back_inserter(controls->claims));
            controls->clearedUntil = request->until;
        }
        for (const HeldClaim &held : controls->claims) {
            if (!held.claim.isPrimary)
                obstacles.emplace_back(held.claim.corridor, Obstacle{.stretch = held.claim.stretch,
                                                                     .entity = world.idOf(index),
                                                                     .worthBraking = hardestBraking});
        }
    }
    traffic.setClaims(std::move(obstacles));
}

void Fleet::takeOver(World &world, Traffic &traffic, Time now, const Focus &focus)
{
    const RoadNetwork &network = *world.network;
    const Vec2 center = world[focus.entity].pose.position.xy();
    for (const AmbientHandle handle : traffic.around(center, focus.handOver)) {
        const std::optional<AmbientBody> found = traffic.bodyAt(network, handle, now);
        if (!found || (found->posture.pose.position.xy() - center).length() > focus.handOver
            || !found->posture.place.road)
            continue;
        const Posture &posture = found->posture;
        const std::optional<LaneTrack> track = trackAt(network, posture.place);
        const std::optional<std::uint8_t> archetype = track ? traffic.lend(handle) : std::nullopt;
        if (!archetype)
            continue;
        Body body = found->body;
        body.mass = massOf(body);
        body.wheelbase = 0.6 * body.box.length;
        const std::uint64_t seed = Random(world.seed, handle.agent.index()).next();
        const std::size_t index =
            addGuest(world, handle.agent,
                     {std::make_shared<AgentSpec>(assemble(*m_profiles, focus.profile, seed, body)), seed,
                      *track, posture.speed});
        world.agents[index].placeAt(network, {posture.pose, track});
        if (std::optional<Member> &member = m_members[index])
            member->archetype = archetype;
    }
}

void Fleet::handBack(World &world, Traffic &traffic)
{
    constexpr double hysteresis = 15.0;
    for (std::size_t i = 0; i < m_members.size(); ++i) {
        const Agent &guest = world.agents[i];
        const std::optional<Member> &member = m_members[i];
        const auto isNear = [&](const Focus &focus) {
            return !focus.profile.empty() && world[focus.entity].present
                   && (world[focus.entity].pose.position - guest.pose.position).xy().length()
                          < focus.handOver + hysteresis;
        };
        if (member && member->archetype && !guest.isInUsersHands && !member->pilot.controls().impact
            && member->pilot.controls().claims.empty()
            && std::ranges::none_of(traffic.model()->settings->foci, isNear)
            && traffic.takeBack(*world.network, guest, *member->archetype))
            dismiss(world, i);
    }
}

} // namespace twinlane::agents
