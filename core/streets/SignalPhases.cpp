#include "core/streets/LightsAhead.h"
#include "core/streets/Signals.h"

#include <map>
#include <numeric>
#include <set>

namespace twinlane::survey {

namespace {

constexpr double slowestPassage = 5.0; ///< m/s, from a wave's first light to its last.

/// Arms that are green together, by their indices.
struct Wave {
    std::set<std::size_t> arms;
    Distance length = 0; ///< The longest way from one of its lights to another.

    void include(const Wave &other)
    {
        arms.insert(other.arms.begin(), other.arms.end());
        length = std::max(length, other.length);
    }
};

class PhaseSurvey
{
public:
    PhaseSurvey(Streets &streets, const std::vector<Arm> &arms)
        : m_streets(streets), m_arms(arms), m_partners(arms.size()), m_joinedTo(streets.signalSites.size())
    {
        std::iota(m_partners.begin(), m_partners.end(), 0);
        std::iota(m_joinedTo.begin(), m_joinedTo.end(), 0);
        for (std::size_t i = 0; i < arms.size(); ++i) {
            findPartner(i);
            for (const CorridorId entry : arms[i].entries)
                m_armOf.emplace(entry, i);
        }
    }

    void run()
    {
        for (std::size_t i = 0; i < m_arms.size(); ++i) {
            for (const std::size_t other : m_waves.emplace_back(waveFrom(i)).arms)
                m_joinedTo[clusterOf(m_arms[other].site)] = clusterOf(m_arms[i].site);
        }
        std::map<std::size_t, std::vector<std::size_t>> clusters;
        for (std::size_t i = 0; i < m_arms.size(); ++i)
            clusters[clusterOf(m_arms[i].site)].push_back(i);
        for (const auto &[site, arms] : clusters)
            plan(arms);
    }

private:
    /// Arms that face each other go together, unless the file gives them different controllers.
    void findPartner(std::size_t index)
    {
        const Arm &arm = m_arms[index];
        const auto first = std::ranges::lower_bound(m_arms, arm.site, {}, &Arm::site) - m_arms.begin();
        for (auto i = static_cast<std::size_t>(first); i < index; ++i) {
            const Arm &other = m_arms[i];
            if (m_partners[i] == i && std::abs(signedAngle(arm.heading - other.heading)) > 0.78 * pi
                && (arm.controller == other.controller || arm.controller.empty()
                    || other.controller.empty())) {
                m_partners[i] = index;
                m_partners[index] = i;
                return;
            }
        }
    }

    [[nodiscard]] bool hasLights(const Arm &arm) const
    {
        return !m_streets.signalSites[arm.site].heads.empty();
    }

    /// The arm, and those of other sites that its vehicles must pass in the same go.
    [[nodiscard]] Wave waveFrom(std::size_t index) const
    {
        Wave wave{{index}};
        if (!hasLights(m_arms[index]))
            return wave;
        for (const CorridorId entry : m_arms[index].entries) {
            for (const Gauge gauge : {Gauge::Bicycle, Gauge::Car, Gauge::Large}) {
                for (const LightAhead &light :
                     lightsWithoutRoomAfter(m_streets, entry, gauge, toDistance(envelopeOf(gauge).length))) {
                    const std::size_t other = m_armOf.at(light.corridor);
                    if (hasLights(m_arms[other]) && m_arms[other].site != m_arms[index].site)
                        wave.include({{other}, light.distance});
                }
            }
        }
        return wave;
    }

    [[nodiscard]] std::size_t clusterOf(std::size_t site) const
    {
        while (m_joinedTo[site] != site)
            site = m_joinedTo[site];
        return site;
    }

    /// Whether the wave can be green too, without letting streams cross that did not before.
    [[nodiscard]] bool fits(const Wave &wave, const Wave &stage) const
    {
        return std::ranges::all_of(wave.arms, [&](std::size_t arm) {
            return stage.arms.contains(arm) || std::ranges::all_of(stage.arms, [&](std::size_t other) {
                       return m_arms[other].site != m_arms[arm].site || m_partners[arm] == other;
                   });
        });
    }

    /// Every arm's wave is in at least one of them, and each has as many as fit.
    [[nodiscard]] std::vector<Wave> stagesOf(std::vector<std::size_t> arms) const
    {
        std::ranges::stable_sort(arms, std::greater(),
                                 [this](std::size_t arm) { return m_waves[arm].arms.size(); });
        std::vector<Wave> stages;
        for (const std::size_t arm : arms) {
            const auto stage =
                std::ranges::find_if(stages, [&](const Wave &some) { return fits(m_waves[arm], some); });
            (stage == stages.end() ? stages.emplace_back() : *stage).include(m_waves[arm]);
        }
        for (Wave &stage : stages) {
            for (const std::size_t arm : arms) {
                if (fits(m_waves[arm], stage))
                    stage.include(m_waves[arm]);
            }
        }
        return stages;
    }

    /// Whether traffic that is let go from the arm would drive over the crossing other than by turning into
    /// it.
    [[nodiscard]] bool runsOver(const Arm &arm, CorridorId crossing) const
    {
        return std::ranges::any_of(m_streets[crossing].conflicts, [&](const Conflict &conflict) {
            return std::ranges::any_of(arm.entries, [&](CorridorId id) {
                const Corridor &entry = m_streets[id];
                return std::ranges::count(entry.previous, conflict.other) > 0
                       || (entry.turn == Turn::Ahead
                           && (id == conflict.other || std::ranges::count(entry.next, conflict.other) > 0));
            });
        });
    }

    /// The first stage in which nobody runs over the arm's crossings, or else the number of stages.
    [[nodiscard]] std::size_t stageToWalk(const Arm &arm, const std::vector<Wave> &stages) const
    {
        const auto isSafe = [&](const Wave &stage) {
            return std::ranges::none_of(stage.arms, [&](std::size_t moving) {
                return std::ranges::any_of(
                    arm.crossings, [&](CorridorId crossing) { return runsOver(m_arms[moving], crossing); });
            });
        };
        return static_cast<std::size_t>(std::ranges::find_if(stages, isSafe) - stages.begin());
    }

    void plan(const std::vector<std::size_t> &cluster)
    {
        const std::vector<Wave> stages = stagesOf(cluster);
        std::vector<Phase> phases;
        phases.reserve(stages.size() + 1);
        for (const Wave &stage : stages)
            phases.push_back({toTicks((stages.size() > 2 ? 16 : 25)
                                      + std::round(toMetres(stage.length) / slowestPassage))});
        const auto needsOwnPhase = [&](std::size_t arm) {
            return m_arms[arm].walk && stageToWalk(m_arms[arm], stages) == stages.size();
        };
        // A single stage would never show red, though somebody put a signal there.
        if (stages.size() == 1 || std::ranges::any_of(cluster, needsOwnPhase))
            phases.push_back({toTicks(8)});

        for (const std::size_t arm : cluster)
            m_streets.signalSites[m_arms[arm].site].inferredPlan.phases = phases;
        for (std::size_t stage = 0; stage < stages.size(); ++stage) {
            for (const std::size_t arm : stages[stage].arms) {
                makeGreen(m_arms[arm], m_arms[arm].ahead, stage);
                makeGreen(m_arms[arm], m_arms[arm].across, stage);
            }
        }
        for (const std::size_t arm : cluster)
            makeGreen(m_arms[arm], m_arms[arm].walk, stageToWalk(m_arms[arm], stages));
    }

    void makeGreen(const Arm &arm, SignalGroupId group, std::size_t phase)
    {
        if (group)
            m_streets.signalSites[arm.site].inferredPlan.phases[phase].groups.push_back(
                m_streets[group].name);
    }

    Streets &m_streets;
    const std::vector<Arm> &m_arms;
    std::map<CorridorId, std::size_t> m_armOf;
    std::vector<std::size_t> m_partners; ///< For each arm, the one that faces it, or else itself.
    std::vector<Wave> m_waves;           ///< For each arm.
    std::vector<std::size_t> m_joinedTo; ///< For each site, another of its cluster. One of them names itself.
};

} // namespace

void inferSignalPlans(Streets &streets, const std::vector<Arm> &arms)
{
    PhaseSurvey(streets, arms).run();
}

} // namespace twinlane::survey
