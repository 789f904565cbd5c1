#include "core/base/Problem.h"
#include "core/story/Motion.h"
#include "core/story/Placing.h"
#include "core/world/Towing.h"

namespace twinlane {

Started start(const TeleportAction &action, const Cue &cue, World &world)
{
    world[cue.actor].placeAt(*world.network, resolve(action.position, world));
    return std::nullopt;
}

Started start(const PresenceAction &action, const Cue &cue, World &world)
{
    for (const AgentId id : action.entities) {
        Agent &agent = world[id];
        if (action.position && agent.present)
            throw Refusal(Message("story.already-present", "'%1' cannot be added, since it is there already"),
                          {}, {cue.scenario[id].name});
        if (action.position) {
            agent.placeAt(*world.network, resolve(*action.position, world));
            agent.isDeleted = false;
            continue;
        }
        unhitch(world, id);
        if (agent.tractor)
            unhitch(world, agent.tractor);
        agent = {.body = agent.body,
                 .odometer = agent.odometer,
                 .isDeleted = true,
                 .hasProfile = agent.hasProfile};
    }
    return std::nullopt;
}

Started start(const TrailerAction &action, const Cue &cue, World &world)
{
    if (action.trailer && world[action.trailer].isDeleted)
        throw Refusal(Message("story.trailer-deleted", "'%1' cannot be towed, since it is deleted"), {},
                      {cue.scenario[action.trailer].name});
    if (!action.trailer)
        unhitch(world, cue.actor);
    else if (!hitch(world, cue.actor, action.trailer))
        throw Refusal(Message("story.trailer-ring", "a vehicle cannot tow itself, or what tows it"), {});
    world.changes.push_back({cue.now, StateChange::Topic::Trailer, cue.actor, "trailer",
                             action.trailer ? cue.scenario[action.trailer].name : ""});
    return std::nullopt;
}

} // namespace twinlane
