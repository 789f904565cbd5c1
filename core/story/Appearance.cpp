#include "core/story/Motion.h"

namespace twinlane {

Started start(const VisibilityAction &action, const Cue &cue, World &world)
{
    world[cue.actor].visibility = action;
    for (const auto &[name, isVisible] :
         {std::pair("graphics", action.toEye), std::pair("traffic", action.toTraffic),
          std::pair("sensors", action.toSensors)})
        world.changes.push_back(
            {cue.now, StateChange::Topic::Appearance, cue.actor, name, isVisible ? "visible" : "hidden"});
    return std::nullopt;
}

Started start(const AppearanceAction &action, const Cue &cue, World &world)
{
    if (action.lamp != Lamp::Other)
        world[cue.actor].lamps.at(static_cast<std::size_t>(action.lamp)) = {action.state, cue.now};
    world.changes.push_back({cue.now, StateChange::Topic::Appearance, cue.actor, action.part, action.value});
    return action.seconds > 0.0 ? Started(Transformation{{action.seconds}}) : std::nullopt;
}

bool advance(Transformation &motion, const Cue &cue, const World & /*world*/, Command & /*command*/)
{
    motion.progress.done += cue.step;
    return motion.progress.isComplete();
}

} // namespace twinlane
