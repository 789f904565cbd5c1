#include "core/story/Conditions.h"

#include "core/base/Problem.h"
#include "core/base/Text.h"
#include "core/story/Placing.h"
#include "core/world/Collisions.h"
#include "core/world/Measure.h"

namespace twinlane {

namespace {

/// The part of a vector that lies along one of the agent's axes.
double componentOf(Vec3 vector, const Agent &agent, Axis axis)
{
    const Vec2 forward = direction(agent.pose.heading);
    return axis == Axis::Vertical ? vector.z
                                  : vector.xy().dot(axis == Axis::Lateral ? forward.left() : forward);
}

/// Lamps and words alike, such as "Off; Off; On".
std::string normalisedState(std::string_view state)
{
    std::string text = asciiLowercase(state);
    std::erase_if(text, isSpace);
    return text;
}

class Judge
{
public:
    Judge(AgentId subject, const Situation &situation, std::optional<Placement> &fixedTarget,
          std::optional<double> &value)
        : m_subject(subject),
          m_situation(situation),
          m_world(situation.world),
          m_fixedTarget(fixedTarget),
          m_value(value)
    {
    }

    bool operator()(const Ignored & /*test*/) const { return false; }

    bool operator()(const SimulationTimeCondition &test) const
    {
        return meets(test.time, toSeconds(m_situation.now));
    }

    bool operator()(const StoryStateCondition &test) const
    {
        const StoryStatus &status = m_situation.story[test.element.index()];
        if (const auto *transition = std::get_if<Transition>(&test.awaited))
            return (test.isImmediate ? status.transitionsNow
                                     : status.transitionsBefore)[static_cast<std::size_t>(*transition)];
        return status.state == std::get<StoryState>(test.awaited);
    }

    bool operator()(const VariableCondition &test) const
    {
        m_value = parseFinite(m_world.variables[test.variable.index()]);
        return compares(m_world.variables[test.variable.index()], test.rule, test.value);
    }

    bool operator()(const TimeOfDayCondition &test) const
    {
        const std::optional<TimeOfDay> &clock = m_world.timeOfDay;
        return clock
               && Threshold{test.rule, 0.0}.isMetBy(
                   toSeconds(clock->since1970 + (clock->runs ? m_situation.now : Time()) - test.since1970));
    }

    bool operator()(const SignalStateCondition &test) const
    {
        const auto shown = m_world.signals.find(test.state.name);
        return shown != m_world.signals.end()
               && normalisedState(shown->second) == normalisedState(test.state.value);
    }

    bool operator()(const SignalPhaseCondition &test) const
    {
        return m_world.signalPrograms[test.program.index()].phase == test.phase;
    }

    bool operator()(const DistanceCondition &test) const
    {
        const std::optional<Separation> separation = separationTo(test.target, test.metric);
        return separation && meets(test.distance, std::abs(separation->distance));
    }

    bool operator()(const TimeHeadwayCondition &test) const
    {
        const std::optional<Separation> separation = separationTo(test.entity, test.metric);
        const double speed = subject().speed;
        return separation && separation->isAhead && speed > 0.0
               && meets(test.headway, std::abs(separation->distance) / speed);
    }

    bool operator()(const TimeToCollisionCondition &test) const
    {
        const std::optional<Separation> separation = separationTo(test.target, test.metric);
        return separation && separation->closingSpeed > 1e-9
               && meets(test.time, std::abs(separation->distance) / separation->closingSpeed);
    }

    bool operator()(const SpeedCondition &test) const
    {
        const Agent *other = test.relativeTo ? &m_world[test.relativeTo] : nullptr;
        if (other && !other->present)
            return false;
        if (!test.axis)
            return meets(test.speed, subject().speed - (other ? other->speed : 0.0));
        return meets(test.speed,
                     componentOf(subject().spatialVelocity() - (other ? other->spatialVelocity() : Vec3()),
                                 subject(), *test.axis));
    }

    bool operator()(const AccelerationCondition &test) const
    {
        const Agent &agent = subject();
        const Vec3 own{agent.acceleration, agent.speed * agent.yawRate, agent.verticalAcceleration};
        if (test.axis)
            return meets(test.acceleration, *test.axis == Axis::Longitudinal
                                                ? own.x
                                                : (*test.axis == Axis::Lateral ? own.y : own.z));
        // A total cannot be negative, so a threshold that is not positive can only mean the longitudinal
        // part.
        return meets(test.acceleration, test.acceleration.value > 0.0 ? own.length() : own.x);
    }

    bool operator()(const PredicamentCondition &test) const
    {
        const std::optional<double> seconds =
            subject().predicaments.at(static_cast<std::size_t>(test.predicament));
        m_value = 0.0;
        return seconds && meets({Rule::GreaterOrEqual, test.seconds}, *seconds);
    }

    bool operator()(const TraveledDistanceCondition &test) const
    {
        m_value = subject().odometer;
        return subject().odometer >= test.distance;
    }

    bool operator()(const AngleCondition &test) const
    {
        const Agent *other = test.relativeTo ? &m_world[test.relativeTo] : nullptr;
        const std::optional<double> own = angleOf(subject(), test);
        const std::optional<double> theirs = other ? angleOf(*other, test) : 0.0;
        if (own && theirs)
            m_value = std::abs(signedAngle(*own - *theirs - test.angle));
        return m_value && *m_value <= test.tolerance + 1e-9;
    }

    bool operator()(const CollisionCondition &test) const
    {
        return anyAmong(test.others, [this](const Agent &other) { return collide(subject(), other); });
    }

    bool operator()(const ClearanceCondition &test) const
    {
        return subject().track && hasLaneToClear(test)
               && !anyAmong(test.others, [&](const Agent &other) { return intrudes(other, test); });
    }

private:
    [[nodiscard]] const Agent &subject() const { return m_world[m_subject]; }

    [[nodiscard]] bool meets(const Threshold &threshold, double actual) const
    {
        m_value = actual;
        return threshold.isMetBy(actual);
    }

    template <class Predicate>
    [[nodiscard]] bool anyAmong(const Company &company, const Predicate &predicate) const
    {
        const auto counts = [&](AgentId id) {
            return id != m_subject && id != subject().trailer && id != subject().tractor
                   && m_world[id].present && predicate(m_world[id]);
        };
        return std::ranges::any_of(company.entities, counts)
               || std::ranges::any_of(m_world.bystanders, [&](const Agent &other) {
                      return (isVehicle(other.body.kind) ? company.hasAmbientVehicles
                                                         : company.hasAmbientPedestrians)
                             && predicate(other);
                  });
    }

    [[nodiscard]] std::optional<double> angleOf(const Agent &agent, const AngleCondition &test) const
    {
        const bool isInWorld = test.system == CoordinateSystem::World
                               || (test.relativeTo && test.system == CoordinateSystem::Entity);
        const bool isOnPath = test.system == CoordinateSystem::Trajectory && agent.path;
        if (!agent.present || (!isInWorld && !isOnPath && !agent.track))
            return std::nullopt;
        Pose frame;
        if (isOnPath)
            frame.heading = agent.path->courseAt(agent.distanceOnPath);
        else if (!isInWorld)
            frame =
                pointOf(*m_world.network, agent.track->sign() > 0 ? *agent.track : agent.track->reversed())
                    .pose;
        const std::array angles{&Pose::heading, &Pose::pitch, &Pose::roll};
        return agent.pose.*angles.at(static_cast<std::size_t>(test.kind))
               - frame.*angles.at(static_cast<std::size_t>(test.kind));
    }

    /// A lane that is not there is not clear.
    [[nodiscard]] bool hasLaneToClear(const ClearanceCondition &test) const
    {
        const LaneTrack &track = *subject().track;
        const LaneSection &section = *m_world.network->lanes()[track.lane].section;
        const auto counts = [&](const Lane &lane) { return lane.carriesCars() && covers(test, lane.id); };
        return test.lanes.empty() || std::ranges::any_of(section.left, counts)
               || std::ranges::any_of(section.right, counts);
    }

    [[nodiscard]] bool covers(const ClearanceCondition &test, int lane) const
    {
        const Agent &own = subject();
        const int lanesToLeft = lanesBetween(own.place.lane, lane) * own.track->sign();
        const bool isOpposite = (lane > 0) != (own.place.lane > 0);
        const auto includes = [&](const LaneRange &range) {
            return range.from <= lanesToLeft && lanesToLeft <= range.to;
        };
        return (test.includesOpposite || !isOpposite)
               && (test.lanes.empty() || std::ranges::any_of(test.lanes, includes));
    }

    [[nodiscard]] bool intrudes(const Agent &other, const ClearanceCondition &test) const
    {
        const RoadNetwork &network = *m_world.network;
        const Agent &own = subject();
        const std::optional<Separation> along = measure(
            network, own, other, {DistanceType::Longitudinal, CoordinateSystem::Road, test.freespace});
        return along && along->distance <= test.ahead && along->distance >= -test.behind
               && covers(test, laneIdBeside(network, *own.track, other));
    }

    [[nodiscard]] std::optional<Separation> separationTo(const EntityOrPlace &target,
                                                         const Metric &metric) const
    {
        if (const auto *entity = std::get_if<AgentId>(&target))
            return measure(*m_world.network, subject(), m_world[*entity], metric);
        try {
            const auto &position = std::get<Position>(target);
            const Placement placement = m_fixedTarget ? *m_fixedTarget : resolve(position, m_world);
            if (!m_fixedTarget && !position.anchor())
                m_fixedTarget = placement;
            return measure(*m_world.network, subject(),
                           {.present = true, .pose = placement.pose, .track = placement.track}, metric);
        } catch (const Refusal &) {
            return std::nullopt; // A relative position can be nowhere for a while.
        }
    }

    AgentId m_subject;
    const Situation &m_situation;
    const World &m_world;
    std::optional<Placement> &m_fixedTarget;
    std::optional<double> &m_value;
};

} // namespace

Observation observe(const Test &test, AgentId subject, const Situation &situation,
                    std::optional<Placement> &fixedTarget)
{
    Observation seen;
    seen.holds = std::visit(Judge(subject, situation, fixedTarget, seen.value), test);
    return seen;
}

} // namespace twinlane
