#include "core/story/StoryRunner.h"

#include "core/base/Text.h"
#include "core/story/InitOrder.h"
#include "core/story/Overrides.h"
#include "core/story/Placing.h"
#include "core/story/Predicaments.h"
#include "core/story/Review.h"
#include "core/story/Signalling.h"
#include "core/world/Towing.h"

#include <utility>

namespace twinlane {

namespace {

/// Whether the agent has been speeding up faster than it can, and is to go on so.
bool overtaxes(const Agent &agent, const Command &command, double step)
{
    const double limit = agent.body.performance.maxAcceleration * 1.05;
    return agent.acceleration > limit && (command.speed.value_or(agent.speed) - agent.speed) / step > limit;
}

} // namespace

StoryRunner::StoryRunner(const Scenario &scenario, Time step, bool keepsSamples)
    : m_scenario(&scenario),
      m_step(step),
      m_statuses(scenario.elements.size()),
      m_triggers(scenario.conditions, keepsSamples),
      m_watchesPredicaments(std::ranges::any_of(scenario.conditions, [](const Condition &condition) {
          return std::holds_alternative<PredicamentCondition>(condition.test);
      }))
{
}

void StoryRunner::initialise(World &world)
{
    for (const Variable &variable : m_scenario->variables)
        world.variables.push_back(variable.initialValue);
    runSignalPrograms(*m_scenario, world, {});
    for (std::size_t i = 0; i < world.agents.size(); ++i) {
        const Entity &entity = m_scenario->entities[i];
        try {
            if (entity.fixedPosition)
                world.agents[i].placeAt(*world.network, resolve(*entity.fixedPosition, world));
        } catch (const Refusal &refusal) {
            m_problems.error(refusal.problem().message, entity.origin.where());
        }
        if (entity.trailer && !hitch(world, AgentId(i), entity.trailer))
            m_problems.error(Message("story.trailer-ring", "a vehicle cannot tow itself, or what tows it"),
                             entity.origin.where());
    }
    towTrailers(world, 0.0);
    for (const StoryElementId id : initOrder(*m_scenario)) {
        beginAction(id, world);
        towTrailers(world, 0.0); // The next may be relative to a trailer.
    }
    m_problems.add(reviewStart(*m_scenario, world));
    begin(Scenario::storyboard);
}

bool StoryRunner::evaluate(World &world, Time now)
{
    m_now = now;
    for (StoryStatus &each : m_statuses)
        each.transitionsBefore = std::exchange(each.transitionsNow, {});
    runSignalPrograms(*m_scenario, world, now);
    if (m_watchesPredicaments)
        countPredicaments(world, toSeconds(m_step));
    visit(Scenario::storyboard, world);
    tidyUp(world);
    return status(Scenario::storyboard).state == StoryState::Running;
}

Problems StoryRunner::omissions() const
{
    return reviewEnd(*m_scenario, m_statuses, m_now);
}

void StoryRunner::advance(const World &world, Time now, std::vector<Command> &commands)
{
    m_now = now + m_step; // What ends in this step has ended when it is over.
    std::vector<StoryElementId> finished;
    for (auto running = m_running.begin(); running != m_running.end();) {
        const Cue cue{*m_scenario, running->actor, now, toSeconds(m_step)};
        const auto step = [&](auto &motion) {
            return twinlane::advance(motion, cue, world, commands[cue.actor.index()]);
        };
        if (std::visit(step, running->motion)) {
            m_events.push_back({m_now, running->element, Transition::End, running->actor});
            finished.push_back(running->element);
            running = m_running.erase(running);
        } else {
            if (const Agent &actor = world[cue.actor];
                std::holds_alternative<Synchronizing>(running->motion) && isVehicle(actor.body.kind)
                && overtaxes(actor, commands[cue.actor.index()], cue.step))
                m_problems.warning(
                    Message("story.hurried",
                            "'%1' arrives in time only by speeding up faster than its limit of %2 m/s²"),
                    element(running->element).origin.where(),
                    {(*m_scenario)[cue.actor].name,
                     formatRounded(actor.body.performance.maxAcceleration, 2)});
            ++running;
        }
    }
    for (const StoryElementId id : finished)
        endIfFinished(id);
    for (std::size_t i = 0; i < commands.size(); ++i)
        applyOverrides(world.agents[i], commands[i], toSeconds(m_step));
}

std::vector<StoryEvent> StoryRunner::takeEvents()
{
    return std::exchange(m_events, {});
}

std::vector<AgentId> StoryRunner::actorsOf(StoryElementId action) const
{
    std::set<AgentId> actors;
    bool selectsTriggering = false;
    for (StoryElementId id = action; id; id = element(id).parent) {
        actors.insert(element(id).actors.begin(), element(id).actors.end());
        selectsTriggering = selectsTriggering || element(id).selectsTriggeringEntities;
        if (selectsTriggering) // Those of the act, which is the group's parent.
            actors.insert(m_statuses[id.index()].triggeringEntities.begin(),
                          m_statuses[id.index()].triggeringEntities.end());
    }
    return {actors.begin(), actors.end()};
}

void StoryRunner::arm(StoryElementId id)
{
    status(id).state = StoryState::Standby;
    if (const std::optional<Trigger> &trigger = element(id).startTrigger)
        m_triggers.reset(*trigger);
}

void StoryRunner::visit(StoryElementId id, World &world)
{
    const StoryState state = status(id).state;
    if (state != StoryState::Standby && state != StoryState::Running)
        return;
    if (poll(element(id).stopTrigger, world)) {
        stop(id);
        return;
    }
    if (state == StoryState::Standby) {
        if (element(id).level == StoryLevel::Action) {
            beginAction(id, world);
            return;
        }
        if (!mayStart(id, world))
            return;
        begin(id);
    }
    for (const StoryElementId child : element(id).children)
        visit(child, world);
    endIfFinished(id);
}

bool StoryRunner::mayStart(StoryElementId id, const World &world)
{
    const StoryElement &waiting = element(id);
    if (waiting.startTrigger) {
        std::optional<std::vector<AgentId>> entities = poll(*waiting.startTrigger, world);
        if (!entities)
            return false;
        status(id).triggeringEntities = std::move(*entities);
    }
    if (waiting.priority == Priority::Parallel)
        return true;
    std::vector<StoryElementId> rivals = element(waiting.parent).children;
    std::erase_if(rivals,
                  [this](StoryElementId sibling) { return status(sibling).state != StoryState::Running; });
    if (waiting.priority == Priority::Skip && !rivals.empty()) {
        note(id, Transition::Skip);
        return false;
    }
    for (const StoryElementId rival : rivals)
        stop(rival);
    return true;
}

std::optional<std::vector<AgentId>> StoryRunner::poll(const Trigger &trigger, const World &world)
{
    for (const std::vector<ConditionId> &group : trigger.groups) {
        for (const ConditionId condition : group)
            noteIgnored(std::get_if<Ignored>(&m_scenario->conditions[condition.index()].test));
    }
    return m_triggers.evaluate(trigger, {world, m_statuses, m_now});
}

void StoryRunner::begin(StoryElementId id)
{
    status(id).state = StoryState::Running;
    ++status(id).executions;
    status(id).hasStarted = true;
    note(id, Transition::Start);
    for (const StoryElementId child : element(id).children) {
        status(child).executions = 0;
        arm(child);
    }
}

void StoryRunner::beginAction(StoryElementId id, World &world)
{
    begin(id);
    noteIgnored(std::get_if<Ignored>(&element(id).action));
    if (element(id).isPrivate) {
        for (const AgentId actor : actorsOf(id)) {
            if (!world[actor].isDeleted)
                beginActionFor(id, actor, world);
        }
    } else {
        carryOut(id, {}, world);
    }
    endIfFinished(id);
}

void StoryRunner::beginActionFor(StoryElementId id, AgentId actor, World &world)
{
    const Action &action = element(id).action;
    const auto conflicts = [&](const Running &running) {
        return running.actor == actor
               && domainsOf(element(running.element).action).overlaps(domainsOf(action));
    };
    while (std::ranges::any_of(m_running, conflicts)) {
        const StoryElementId replaced = std::ranges::find_if(m_running, conflicts)->element;
        stop(replaced);
        endIfFinished(element(replaced).parent);
    }

    m_events.push_back({m_now, id, Transition::Start, actor});
    const double topSpeed = world[actor].body.performance.maxSpeed;
    if (const auto *speed = std::get_if<SpeedAction>(&action);
        speed && !speed->target.relativeTo && speed->target.value > topSpeed + 1e-6) {
        m_problems.warning(
            Message("story.top-speed", "'%1' cannot reach %2 m/s, since its top speed is %3 m/s"),
            element(id).origin.where(),
            {(*m_scenario)[actor].name, formatRounded(speed->target.value, 2), formatRounded(topSpeed, 2)});
    }
    const std::size_t runningBefore = m_running.size();
    carryOut(id, actor, world);
    if (m_running.size() == runningBefore)
        m_events.push_back({m_now, id, Transition::End, actor});
}

void StoryRunner::carryOut(StoryElementId id, AgentId actor, World &world)
{
    const Action &action = element(id).action;
    try {
        if (const Started motion = start(action, {*m_scenario, actor, m_now, toSeconds(m_step)}, world)) {
            // Speeds come first, since an untimed trajectory moves by the new speed.
            m_running.insert(domainsOf(action).longitudinal ? m_running.begin() : m_running.end(),
                             {id, actor, *motion});
        }
    } catch (const Refusal &refusal) {
        m_problems.error(refusal.problem().message, element(id).origin.where(), refusal.problem().arguments);
    }
}

void StoryRunner::tidyUp(World &world)
{
    const auto hasLostActor = [&](const Running &running) {
        const Agent &actor = world[running.actor];
        return actor.isDeleted || (std::holds_alternative<PathFollowing>(running.motion) && !actor.path);
    };
    for (auto lost = std::ranges::find_if(m_running, hasLostActor); lost != m_running.end();
         lost = std::ranges::find_if(m_running, hasLostActor)) {
        const StoryElementId action = lost->element;
        m_events.push_back({m_now, action, Transition::Stop, lost->actor});
        m_running.erase(lost);
        endIfFinished(action);
    }
    for (std::size_t i = 0; i < world.agents.size(); ++i) {
        const auto follows = [&](const Running &running) {
            return running.actor == AgentId(i) && std::holds_alternative<PathFollowing>(running.motion);
        };
        if (world.agents[i].path && std::ranges::none_of(m_running, follows))
            world.agents[i].path.reset();
    }
}

void StoryRunner::endIfFinished(StoryElementId id)
{
    // The run goes on after its stories, until the stop trigger.
    if (!id || id == Scenario::storyboard || status(id).state != StoryState::Running)
        return;
    const auto isComplete = [this](StoryElementId child) {
        return status(child).state == StoryState::Complete;
    };
    if (!std::ranges::all_of(element(id).children, isComplete)
        || std::ranges::count(m_running, id, &Running::element) > 0)
        return;
    note(id, Transition::End);
    if (status(id).executions < element(id).maxExecutions) {
        arm(id);
    } else {
        status(id).state = StoryState::Complete;
        endIfFinished(element(id).parent);
    }
}

void StoryRunner::stop(StoryElementId id)
{
    const StoryState state = std::exchange(status(id).state, StoryState::Complete);
    for (const StoryElementId child : element(id).children)
        stop(child);
    for (const Running &running : m_running) {
        if (running.element == id)
            m_events.push_back({m_now, id, Transition::Stop, running.actor});
    }
    std::erase_if(m_running, [id](const Running &running) { return running.element == id; });
    if (state == StoryState::Standby || state == StoryState::Running)
        note(id, Transition::Stop);
}

void StoryRunner::note(StoryElementId id, Transition transition)
{
    StoryStatus &changed = status(id);
    const auto bit = static_cast<std::size_t>(transition);
    changed.transitionsNow.set(bit);
    // An event is skipped on every step for which its trigger holds; the first is enough to tell.
    const bool isRepeat = transition == Transition::Skip && changed.transitionsBefore[bit];
    if (!element(id).isPrivate && !isRepeat)
        m_events.push_back({m_now, id, transition, {}});
}

void StoryRunner::noteIgnored(const Ignored *ignored)
{
    if (ignored && !ignored->unsupportedElement.empty())
        m_unsupported.insert(ignored->unsupportedElement);
}

} // namespace twinlane
