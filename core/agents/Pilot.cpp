#include "core/agents/Pilot.h"

namespace twinlane::agents {

namespace {

/// Whether a multiple of the cycle, shifted so, lies within the step that ends now.
bool falls(Time shift, Time cycle, Time now, Time step)
{
    return now >= shift && (now - shift) % cycle < step;
}

bool isAssistant(const AgentSpec::Part &part)
{
    return part.kind->role >= Role::Follower && part.kind->role <= Role::Safety;
}

ComponentState usualPermitOf(const AgentSpec::Part &part)
{
    return part.kind->role != Role::Comfort || part.settings.flag("SwitchedOn") ? ComponentState::Acting
                                                                                : ComponentState::Disabled;
}

} // namespace

Pilot::Pilot(std::shared_ptr<const AgentSpec> spec, std::uint64_t seed)
    : m_spec(std::move(spec)),
      m_inputs(m_spec->inputs.size()),
      m_outputs(m_spec->outputs.size()),
      m_sent(m_outputs.size()),
      m_notedStates(m_spec->parts.size(), ComponentState::Disabled)
{
    m_controls.permits.resize(m_spec->parts.size());
    const std::vector<AgentSpec::Part> &parts = m_spec->parts;
    const auto driving = std::ranges::find_if(
        parts, [](const AgentSpec::Part &part) { return part.kind->role > Role::Sensor; });
    m_sensingParts = static_cast<std::size_t>(
        (driving == parts.end() ? driving
                                : std::ranges::find(parts, driving->priority, &AgentSpec::Part::priority))
        - parts.begin());
    for (const AgentSpec::Part &part : m_spec->parts)
        m_components.push_back(
            part.kind->make({{*part.kind, part.settings}, *m_spec, part, Random(seed, ~streamOf(part.id))}));
}

bool Pilot::isDue(Time now, Time step) const
{
    return std::ranges::any_of(m_spec->parts, [&](const AgentSpec::Part &part) {
        return falls(part.offset, part.cycle, now, step) || falls(part.response, part.cycle, now, step);
    });
}

void Pilot::listen(const Agent &self, const Command &script)
{
    if (script.speed || m_ownSpeed != self.speed)
        m_controls.orderedSpeed = script.speed.value_or(self.speed);
    if (self.track && (script.left || script.pose || !std::exchange(m_hasOrderedOffset, true)))
        m_controls.orderedOffset = script.left.value_or(self.track->left);
}

void Pilot::run(Phase phase, const Scene &scene, const Agent &self, AgentId id, const Command &script,
                Time now, Time step, std::vector<StateChange> &changes, Profiler *profiler)
{
    const std::vector<AgentSpec::Part> &parts = m_spec->parts;
    const auto slots = [](std::vector<Signal> &signals, std::pair<std::size_t, std::size_t> range) {
        return std::span(signals).subspan(range.first, range.second - range.first);
    };
    const std::size_t last = phase == Phase::Sensing ? m_sensingParts : parts.size();
    for (std::size_t first = phase == Phase::Sensing ? 0 : m_sensingParts, end = first; first < last;
         first = end) {
        for (; end < parts.size() && parts[end].priority == parts[first].priority; ++end) {
            const AgentSpec::Part &part = parts[end];
            if (!falls(part.offset, part.cycle, now, step))
                continue;
            const std::optional<ComponentState> permit = m_controls.permits[end];
            Context context{scene,
                            self,
                            id,
                            script,
                            now,
                            step,
                            *m_spec,
                            part,
                            m_controls,
                            slots(m_inputs, part.inputs),
                            slots(m_outputs, part.outputs),
                            permit ? *permit : usualPermitOf(part),
                            permit.has_value()};
            part.kind->trigger(m_components[end], context);
            charge(profiler, part.kind->names.front());
        }
        for (std::size_t i = first; i < end; ++i) {
            if (falls(parts[i].response, parts[i].cycle, now, step))
                publish(parts[i]);
        }
    }
    if (phase == Phase::Acting)
        noteChanges(id, now, changes);
}

void Pilot::publish(const AgentSpec::Part &part)
{
    for (std::size_t slot = part.outputs.first; slot < part.outputs.second; ++slot)
        m_sent[slot] = readingOf(m_outputs[slot]);
    const std::vector<AgentSpec::Link> &links = m_spec->links;
    for (auto link = std::ranges::lower_bound(links, part.outputs.first, {}, &AgentSpec::Link::from);
         link != links.end() && link->from < part.outputs.second; ++link)
        m_inputs[link->to] = m_outputs[link->from];
}

void Pilot::noteChanges(AgentId id, Time now, std::vector<StateChange> &changes)
{
    const std::vector<AgentSpec::Part> &parts = m_spec->parts;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (!isAssistant(parts[i]) || parts[i].outputs.first == parts[i].outputs.second)
            continue;
        if (const ComponentState state = m_sent[parts[i].outputs.first].state;
            std::exchange(m_notedStates[i], state) != state)
            changes.push_back(
                {now, StateChange::Topic::Component, id, parts[i].id, std::string(nameOf(state))});
    }
    if (std::exchange(m_notedControl, m_controls.inControl) != m_controls.inControl) {
        const AgentSpec::Part *part =
            m_notedControl < 0 ? nullptr : &parts[static_cast<std::size_t>(m_notedControl)];
        changes.push_back({now, StateChange::Topic::Control, id, part ? part->id : "",
                           part ? std::string(part->kind->names.front()) : ""});
    }
}

Command Pilot::command(const Agent &self, const Command &script, double seconds)
{
    Drive &drive = m_controls.drive;
    if (drive.pose) {
        m_ownSpeed = drive.speed;
        return {.speed = drive.speed, .pose = drive.pose, .keepsHeight = true};
    }
    Command command = drive.takesScriptedWay ? script : Command{.indicator = m_controls.indicator};
    const double speed = std::exchange(drive.speed, {}).value_or(self.speed) + drive.acceleration * seconds;
    command.speed = drive.takesScriptedSpeed && (script.speed || drive.takesScriptedWay)
                        ? script.speed.value_or(self.speed)
                        : std::max(speed, 0.0);
    m_ownSpeed = command.speed;
    const double distance = *command.speed * seconds;
    if (const double turn = drive.curvature * distance + drive.yawRate * seconds;
        !drive.takesScriptedWay && (distance != 0.0 || turn != 0.0)) {
        command.pose = {self.pose.position
                            + withZ(direction(self.pose.heading + drive.slip + turn / 2) * distance, 0.0),
                        self.pose.heading + turn};
        command.isSteered = self.followsLane;
    }
    return command;
}

Cycle Pilot::cycle(AgentId id, Time now, bool withSignals) const
{
    Cycle cycle{now,
                id,
                m_controls.inControl,
                m_controls.dashboard,
                withSignals ? m_sent : std::vector<Reading>(),
                m_controls.sightings,
                {},
                m_controls.rationales};
    std::ranges::transform(m_controls.claims, std::back_inserter(cycle.claims), &HeldClaim::claim);
    return cycle;
}

} // namespace twinlane::agents
