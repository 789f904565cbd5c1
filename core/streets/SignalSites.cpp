#include "core/road/Signs.h"
#include "core/streets/Signals.h"

namespace twinlane::survey {

namespace {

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

    void addJunction(SegmentId junction)
    {
        m_site = {junction};
        for (const CorridorId id : m_streets[junction].corridors) {
            const Corridor &connector = m_streets[id];
            if (connector.kind == CorridorKind::Connector && !connector.previous.empty()
                && m_streets[connector.previous.front()].segment != junction)
                armOf(id).entries.push_back(id);
        }
        if (m_arms.empty())
            return;
        std::vector<CorridorId> crossings;
        for (const CorridorId id : m_streets[junction].corridors)
            findCrossings(m_streets[id], m_streets[id].length, crossings);
        addGroups(crossings);
        for (Arm &arm : m_arms) {
            addHeads(arm);
            addWalkHeads(arm, m_network.road(arm.road).sAt(arm.end));
        }
        finishSite();
    }

    void addMidBlock(const MidBlockSite &lights)
    {
        const Road &road = m_network.road(lights.front().signal.road);
        m_site = {SegmentId(m_streets.segments.size())};
        Segment &segment = m_streets.segments.emplace_back(
            Segment{midBlockId(road, road.signals[lights.front().signal.index])});
        std::vector<CorridorId> crossings;
        for (const MidBlockLight &light : lights) {
            const Corridor &lane = m_streets[light.corridor];
            if (std::vector<CorridorId> &entries = armOf(light.corridor).entries;
                std::ranges::count(entries, light.corridor) == 0)
                entries.push_back(light.corridor);
            segment.bounds.include(lane.line.front());
            findCrossings(lane, toDistance(15), crossings);
        }
        addGroups(crossings);
        for (const MidBlockLight &light : lights)
            addHead(light.signal.road, light.signal.index, m_streets[light.corridor].signal);
        for (const Arm &arm : m_arms)
            addWalkHeads(arm, m_streets[arm.entries.front()].line.points().front().s);
        finishSite();
    }

    [[nodiscard]] std::vector<Arm> takeArms() { return std::move(m_allArms); }

private:
    void finishSite()
    {
        m_site.inferredPlan.junction = m_streets[m_site.junction].id;
        m_streets.signalSites.push_back(std::move(m_site));
        std::ranges::move(m_arms, std::back_inserter(m_allArms));
        m_arms.clear();
    }

    /// The one from which a corridor is entered, which is added if it is new.
    Arm &armOf(CorridorId entry)
    {
        const Centerline &line = m_streets[m_streets[entry].previous.front()].line;
        const Arm arm{m_streets.signalSites.size(), m_network.lanes()[line.points().back().lane].roadId,
                      line.points().back().runsAlongS ? End::Finish : End::Start,
                      line.headingAt(line.length())};
        const auto known = std::ranges::find_if(
            m_arms, [&](const Arm &other) { return other.road == arm.road && other.end == arm.end; });
        return known == m_arms.end() ? m_arms.emplace_back(arm) : *known;
    }

    /// Adds those over the corridor up to an offset, and those just outside that part.
    void findCrossings(const Corridor &corridor, Distance upTo, std::vector<CorridorId> &found) const
    {
        constexpr Distance reach = toDistance(10);
        const auto collect = [&](const Corridor &crossed, Stretch within) {
            for (const Conflict &conflict : crossed.conflicts) {
                if (m_streets[conflict.other].kind == CorridorKind::Crossing && conflict.own.overlaps(within)
                    && !m_streets[conflict.other].signal && std::ranges::count(found, conflict.other) == 0)
                    found.push_back(conflict.other);
            }
        };
        collect(corridor, {0, upTo});
        for (const CorridorId before : corridor.previous)
            collect(m_streets[before], {m_streets[before].length - reach, unbounded});
        if (upTo < corridor.length)
            return;
        for (const CorridorId after : corridor.next)
            collect(m_streets[after], {0, reach});
    }

    /// Each crossing goes to the arm whose stop line is nearest.
    void addGroups(const std::vector<CorridorId> &crossings)
    {
        for (const CorridorId crossing : crossings) {
            const Vec3 middle = m_streets[crossing].pointAt(m_streets[crossing].length / 2.0);
            std::ranges::min_element(m_arms, {}, [&](const Arm &arm) {
                return (m_streets[arm.entries.front()].line.front() - middle).length();
            })->crossings.push_back(crossing);
        }
        for (Arm &arm : m_arms) {
            std::vector<CorridorId> ahead;
            std::vector<CorridorId> across;
            for (const CorridorId id : arm.entries)
                (m_streets[id].turn == Turn::Across ? across : ahead).push_back(id);
            arm.ahead = addGroup(arm, Movement::Ahead, ahead);
            arm.across = addGroup(arm, Movement::Across, across);
            arm.walk = addGroup(arm, Movement::Walk, arm.crossings);
        }
    }

    /// Null if there are no corridors.
    SignalGroupId addGroup(const Arm &arm, Movement movement, const std::vector<CorridorId> &corridors)
    {
        if (corridors.empty())
            return {};
        const SignalGroupId group(m_streets.signalGroups.size());
        m_streets.signalGroups.push_back(
            {{m_network.road(arm.road).id, arm.end, movement}, m_site.junction, corridors});
        m_site.groups.push_back(group);
        for (const CorridorId id : corridors)
            m_streets[id].signal = group;
        return group;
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
        for (const CorridorId id : arm.entries) {
            for (const ApproachSignal &found : m_finder.before(m_streets[id])) {
                const Signal &signal = m_network.road(found.road).signals[found.index];
                if (!signal.dynamic || kindOf(signal) != SignKind::Light)
                    continue;
                const bool isArrowAcross =
                    signal.type != "1000001" && signal.subtype == (m_streets[id].keepsLeft ? "20" : "10");
                addHead(found.road, found.index,
                        !arm.ahead || (arm.across && isArrowAcross) ? arm.across : arm.ahead);
                if (const auto controller = m_controllerOf.find(signal.id);
                    controller != m_controllerOf.end() && !isArrowAcross)
                    arm.controller = controller->second;
            }
        }
    }

    /// Those near the arm's stop line, which is at this s.
    void addWalkHeads(const Arm &arm, double s)
    {
        const Road &road = m_network.road(arm.road);
        for (std::size_t i = 0; i < road.signals.size() && !m_site.heads.empty(); ++i) {
            if (std::abs(road.signals[i].s - s) < 15.0 && kindOf(road.signals[i]) == SignKind::WalkLight)
                addHead(arm.road, i, arm.walk);
        }
    }

    const RoadNetwork &m_network;
    Streets &m_streets;
    SignalFinder m_finder;
    std::unordered_map<std::string_view, std::string_view> m_controllerOf;
    SignalSite m_site;
    std::vector<Arm> m_arms; ///< Of that site.
    std::vector<Arm> m_allArms;
};

} // namespace

std::vector<Arm> findSignalSites(const RoadNetwork &network, Streets &streets,
                                 const std::vector<MidBlockSite> &midBlock)
{
    SiteSurvey survey(network, streets);
    for (std::size_t i = 0; i < streets.segments.size(); ++i) {
        if (streets.segments[i].isJunction)
            survey.addJunction(SegmentId(i));
    }
    for (const MidBlockSite &lights : midBlock)
        survey.addMidBlock(lights);
    return survey.takeArms();
}

} // namespace twinlane::survey
