#include "core/story/Conditions.h"

#include "core/base/Problem.h"
#include "core/story/Placing.h"
#include "core/world/Collisions.h"
#include "core/world/Measure.h"

namespace twinlane {

namespace {

class Judge
{
public:
    Judge(AgentId subject, const Situation &situation)
        : m_subject(subject), m_situation(situation), m_world(situation.world)
    {
    }

    bool operator()(const Ignored & /*test*/) const { return false; }

    bool operator()(const SimulationTimeCondition &test) const
    {
        return test.time.isMetBy(toSeconds(m_situation.now));
    }

    bool operator()(const StoryStateCondition &test) const
    {
        const StoryStatus &status = m_situation.story[test.element.index()];
        if (const auto *transition = std::get_if<Transition>(&test.awaited))
            return status.transitionsBefore[static_cast<std::size_t>(*transition)];
        return status.state == std::get<StoryState>(test.awaited);
    }

    bool operator()(const DistanceCondition &test) const
    {
        const std::optional<Separation> separation = separationTo(test.target, test.metric);
        return separation && test.distance.isMetBy(std::abs(separation->distance));
    }

    bool operator()(const TimeHeadwayCondition &test) const
    {
        const std::optional<Separation> separation = separationTo(test.entity, test.metric);
        const double speed = subject().speed;
        return separation && separation->isAhead && speed > 0.0
               && test.headway.isMetBy(std::abs(separation->distance) / speed);
    }

    bool operator()(const TimeToCollisionCondition &test) const
    {
        const std::optional<Separation> separation = separationTo(test.target, test.metric);
        return separation && separation->closingSpeed > 1e-9
               && test.time.isMetBy(std::abs(separation->distance) / separation->closingSpeed);
    }

    bool operator()(const SpeedCondition &test) const
    {
        return test.speed.isMetBy(subject().speed - (test.relativeTo ? m_world[test.relativeTo].speed : 0.0));
    }

    bool operator()(const TraveledDistanceCondition &test) const
    {
        return subject().odometer >= test.distance;
    }

    bool operator()(const CollisionCondition &test) const
    {
        return test.entity != m_subject && collide(subject(), m_world[test.entity]);
    }

private:
    [[nodiscard]] const Agent &subject() const { return m_world[m_subject]; }

    [[nodiscard]] std::optional<Separation> separationTo(const Target &target, const Metric &metric) const
    {
        if (const auto *entity = std::get_if<AgentId>(&target))
            return measure(*m_world.network, subject(), m_world[*entity], metric);
        try {
            const Placement placement = resolve(std::get<Position>(target), m_world);
            return measure(*m_world.network, subject(),
                           {.present = true, .pose = placement.pose, .track = placement.track}, metric);
        } catch (const Refusal &) {
            return std::nullopt; // A relative position can be nowhere for a while.
        }
    }

    AgentId m_subject;
    const Situation &m_situation;
    const World &m_world;
};

} // namespace

bool holds(const Test &test, AgentId subject, const Situation &situation)
{
    return std::visit(Judge(subject, situation), test);
}

} // namespace twinlane
