#include "core/study/Measuring.h"

#include "core/agents/Fleet.h"
#include "core/analysis/Proximity.h"

namespace twinlane::study {

namespace {

constexpr double ttcHorizon = 10.0;

/// The entities, and whoever else comes near enough to matter.
std::set<AgentId> othersAround(const History &history, AgentId subject)
{
    constexpr double near = 30.0;
    std::set<AgentId> others;
    for (Time time{}; time <= history.end(); time += std::chrono::seconds(1)) {
        const Frame frame = history.frameAt(time);
        const AgentSample *own = frame.find(subject);
        for (const AgentSample &other : own ? std::span(frame.agents) : std::span<const AgentSample>()) {
            if ((other.pose.position - own->pose.position).length()
                < near + (ttcHorizon + 1) * (std::abs(own->speed) + std::abs(other.speed)))
                others.insert(other.id);
        }
    }
    others.erase(subject);
    return others;
}

double leastTtc(const History &history, AgentId subject, const Journey &own)
{
    double least = infinity;
    for (const AgentId agent : othersAround(history, subject)) {
        const Journey other(history, agent, {}, history.end());
        for (std::size_t i = 0; i < own.size(); ++i)
            least = std::min(least, timeToCollision(own, other, i, std::min(least, ttcHorizon)));
    }
    return least;
}

/// Over tenths of a second, before it has hit anything.
double greatestDeceleration(const Journey &own, Time firstHit)
{
    double hardest = 0.0;
    for (std::size_t i = 1; i < own.size() && own.timeOf(i) < firstHit; ++i) {
        if (own[i - 1].wayEnd >= i)
            hardest = std::max(hardest, (std::abs(own[i - 1].speed) - std::abs(own[i].speed))
                                            / toSeconds(Journey::interval));
    }
    return hardest;
}

} // namespace

Result measure(const Plan &plan, const History &history)
{
    const Scenario &scenario = history.scenario();
    const AgentId named = scenario.findEntity(plan.definition().entity);
    const AgentId subject = named ? named : agents::egoOf(scenario);
    Result result;
    result[Measure::EndTime] = toSeconds(history.end());
    result[Measure::MinTtc] = infinity;
    Time firstHit = Time::max();
    for (const Collision &collision : history.collisions()) {
        const bool isOwn = collision.first == subject || collision.second == subject;
        firstHit = isOwn ? std::min(firstHit, collision.time) : firstHit;
        if (isOwn || !subject
            || (!named && !history.isAmbient(std::min(collision.first, collision.second)))) {
            ++result[Measure::Collisions];
            result[Measure::ImpactSpeed] = std::max(result[Measure::ImpactSpeed], collision.relativeSpeed);
        }
    }
    if (subject) {
        const Journey own(history, subject, {}, history.end());
        result[Measure::MinTtc] = firstHit == Time::max() ? leastTtc(history, subject, own) : 0.0;
        result[Measure::Deceleration] = greatestDeceleration(own, firstHit);
    }
    std::map<std::string, std::string> values = history.statesAt(StateChange::Topic::Variable, Time::max());
    for (const Variable &variable : scenario.variables)
        values.try_emplace(variable.name, variable.initialValue);
    for (std::size_t i = measureNames.size(); i < plan.outcomes().size(); ++i)
        result.variables.push_back(values[plan.outcomes()[i].substr(variablePrefix.size())]);
    return result;
}

} // namespace twinlane::study
