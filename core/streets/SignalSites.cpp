#include "core/road/Signs.h"
#include "core/streets/Survey.h"

#include <map>

namespace twinlane::survey {

namespace {

/// A road by which vehicles come into a junction.
struct Arm {
    RoadId road;
    End end = End::Finish;
    double heading = 0.0;
    std::vector<CorridorId> connectors;
    std::vector<CorridorId> crossings;
    std::string_view controller; ///< Of its signals, if the file has one.
};

class SiteSurvey
{
public:
    SiteSurvey(const RoadNetwork &network, Streets &streets)
        : m_network(network), m_streets(streets), m_finder(network, streets)
    {
        for (const SignalController &controller : network.map().controllers) {
            for (const std::string &signal : controller.signalIds)
                m_controllerOf.emplace(signal, controller.id);
        }
    }

    void survey(SegmentId junction)
    {
        m_site = {junction};
        m_arms.clear();
        for (const CorridorId id : m_streets[junction].corridors)
            addToArm(id);
        if (m_arms.empty())
            return;
        findCrossings();
        for (Arm &arm : m_arms) {
            addGroups(arm);
            addHeads(arm);
        }
        inferPlan();
        m_streets.signalSites.push_back(std::move(m_site));
    }

private:
    void addToArm(CorridorId id)
    {
        const Corridor &connector = m_streets[id];
        if (connector.kind != CorridorKind::Connector || connector.previous.empty()
            || m_streets[connector.previous.front()].segment == connector.segment)
            return;
        const Centerline &line = m_streets[connector.previous.front()].line;
        const Arm arm{m_network.lanes()[line.points().back().lane].roadId,
                      line.points().back().runsAlongS ? End::Finish : End::Start,
                      line.headingAt(line.length())};
        auto known = std::ranges::find_if(
            m_arms, [&](const Arm &other) { return other.road == arm.road && other.end == arm.end; });
        if (known == m_arms.end())
            known = m_arms.insert(known, arm);
        known->connectors.push_back(id);
    }

    /// Those over the junction or just outside it, each given to the arm whose stop line is nearest.
    void findCrossings()
    {
        constexpr Distance reach = toDistance(10);
        std::vector<CorridorId> found;
        const auto collect = [&](const Corridor &corridor, Stretch within) {
            for (const Conflict &conflict : corridor.conflicts) {
                if (m_streets[conflict.other].kind == CorridorKind::Crossing && conflict.own.overlaps(within)
                    && !m_streets[conflict.other].signal && std::ranges::count(found, conflict.other) == 0)
                    found.push_back(conflict.other);
            }
        };
        for (const CorridorId id : m_streets[m_site.junction].corridors) {
            const Corridor &connector = m_streets[id];
            collect(connector, {0, connector.length});
            for (const CorridorId before : connector.previous)
                collect(m_streets[before], {m_streets[before].length - reach, unbounded});
            for (const CorridorId after : connector.next)
                collect(m_streets[after], {0, reach});
        }
        for (const CorridorId crossing : found) {
            const Vec3 middle = m_streets[crossing].pointAt(m_streets[crossing].length / 2.0);
            std::ranges::min_element(m_arms, {}, [&](const Arm &arm) {
                return (m_streets[arm.connectors.front()].line.front() - middle).length();
            })->crossings.push_back(crossing);
        }
    }

    [[nodiscard]] SignalGroupName nameOf(const Arm &arm, Movement movement) const
    {
        return {m_network.road(arm.road).id, arm.end, movement};
    }

    [[nodiscard]] SignalGroupId groupOf(const Arm &arm, Movement movement) const
    {
        const auto found = std::ranges::find(m_site.groups, nameOf(arm, movement),
                                             [this](SignalGroupId id) { return m_streets[id].name; });
        return found == m_site.groups.end() ? SignalGroupId() : *found;
    }

    void addGroups(const Arm &arm)
    {
        std::map<Movement, std::vector<CorridorId>> members;
        for (const CorridorId id : arm.connectors)
            members[m_streets[id].turn == Turn::Across ? Movement::Across : Movement::Ahead].push_back(id);
        for (const CorridorId id : arm.crossings)
            members[Movement::Walk].push_back(id);
        for (const auto &[movement, corridors] : members) {
            const SignalGroupId group(m_streets.signalGroups.size());
            m_streets.signalGroups.push_back({nameOf(arm, movement), m_site.junction, corridors});
            m_site.groups.push_back(group);
            for (const CorridorId id : corridors)
                m_streets[id].signal = group;
        }
    }

    void addHead(RoadId road, std::size_t signal, SignalGroupId group)
    {
        const auto isSame = [&](const SignalHead &head) {
            return head.road == road && head.signal == signal;
        };
        if (group && std::ranges::none_of(m_site.heads, isSame))
            m_site.heads.push_back({road, signal, group});
    }

    void addHeads(Arm &arm)
    {
        const SignalGroupId ahead = groupOf(arm, Movement::Ahead);
        const SignalGroupId across = groupOf(arm, Movement::Across);
        for (const CorridorId id : arm.connectors) {
            for (const ApproachSignal &found : m_finder.before(m_streets[id])) {
                const Signal &signal = m_network.road(found.road).signals[found.index];
                if (!signal.dynamic || kindOf(signal) != SignKind::Light)
                    continue;
                const bool isArrowAcross =
                    signal.type != "1000001" && signal.subtype == (m_streets[id].keepsLeft ? "20" : "10");
                addHead(found.road, found.index, !ahead || (across && isArrowAcross) ? across : ahead);
                if (const auto controller = m_controllerOf.find(signal.id);
                    controller != m_controllerOf.end() && !isArrowAcross)
                    arm.controller = controller->second;
            }
        }
        const Road &road = m_network.road(arm.road);
        for (std::size_t i = 0; i < road.signals.size() && !m_site.heads.empty(); ++i) {
            if (std::abs(road.signals[i].s - road.sAt(arm.end)) < 15.0
                && kindOf(road.signals[i]) == SignKind::WalkLight)
                addHead(arm.road, i, groupOf(arm, Movement::Walk));
        }
    }

    /// Whether traffic that is let go from the arm would drive over the crossing other than by turning into
    /// it.
    [[nodiscard]] bool runsOver(const Arm &arm, CorridorId crossing) const
    {
        return std::ranges::any_of(m_streets[crossing].conflicts, [&](const Conflict &conflict) {
            return std::ranges::any_of(arm.connectors, [&](CorridorId id) {
                const Corridor &connector = m_streets[id];
                return std::ranges::count(connector.previous, conflict.other) > 0
                       || (connector.turn == Turn::Ahead
                           && (id == conflict.other
                               || std::ranges::count(connector.next, conflict.other) > 0));
            });
        });
    }

    /// Arms that face each other go together, unless the file gives them different controllers.
    [[nodiscard]] std::vector<std::vector<const Arm *>> stages() const
    {
        std::vector<std::vector<const Arm *>> all;
        for (const Arm &arm : m_arms) {
            const auto partner = std::ranges::find_if(all, [&](const std::vector<const Arm *> &stage) {
                const Arm &other = *stage.front();
                return stage.size() == 1 && std::abs(signedAngle(arm.heading - other.heading)) > 0.78 * pi
                       && (arm.controller == other.controller || arm.controller.empty()
                           || other.controller.empty());
            });
            if (partner == all.end())
                all.push_back({&arm});
            else
                partner->push_back(&arm);
        }
        return all;
    }

    void inferPlan()
    {
        const std::vector<std::vector<const Arm *>> all = stages();
        SignalPlan &plan = m_site.inferredPlan;
        plan.junction = m_streets[m_site.junction].id;
        for (const std::vector<const Arm *> &stage : all) {
            Phase &phase = plan.phases.emplace_back(Phase{toTicks(all.size() > 2 ? 16 : 25)});
            for (const Arm *arm : stage) {
                for (const Movement movement : {Movement::Ahead, Movement::Across}) {
                    if (groupOf(*arm, movement))
                        phase.groups.push_back(nameOf(*arm, movement));
                }
            }
        }
        Phase walkersOnly{toTicks(8)};
        for (const Arm &arm : m_arms) {
            const auto isSafeIn = [&](const std::vector<const Arm *> &stage) {
                return std::ranges::none_of(stage, [&](const Arm *moving) {
                    return std::ranges::any_of(
                        arm.crossings, [&](CorridorId crossing) { return runsOver(*moving, crossing); });
                });
            };
            const auto stage = std::ranges::find_if(all, isSafeIn);
            if (!arm.crossings.empty())
                (stage == all.end() ? walkersOnly : plan.phases[stage - all.begin()])
                    .groups.push_back(nameOf(arm, Movement::Walk));
        }
        // A single stage would never show red, though somebody put a signal there.
        if (!walkersOnly.groups.empty() || all.size() == 1)
            plan.phases.push_back(walkersOnly);
    }

    const RoadNetwork &m_network;
    Streets &m_streets;
    SignalFinder m_finder;
    std::unordered_map<std::string_view, std::string_view> m_controllerOf;
    SignalSite m_site;
    std::vector<Arm> m_arms;
};

} // namespace

void findSignalSites(const RoadNetwork &network, Streets &streets)
{
    SiteSurvey survey(network, streets);
    for (std::size_t i = 0; i < streets.segments.size(); ++i) {
        if (streets.segments[i].isJunction)
            survey.survey(SegmentId(i));
    }
}

} // namespace twinlane::survey
