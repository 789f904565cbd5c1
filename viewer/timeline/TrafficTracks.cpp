#include "core/analysis/Waiting.h"
#include "core/history/Picking.h"
#include "core/history/TrafficQueries.h"
#include "viewer/Subject.h"
#include "viewer/look/Icons.h"
#include "viewer/look/Theme.h"
#include "viewer/look/TrafficColors.h"
#include "viewer/look/TrafficWords.h"
#include "viewer/look/Words.h"
#include "viewer/timeline/Tracks.h"

namespace twinlane {

namespace {

/// That of the overlay which shows the hindrance, or none.
QColor colorOf(Hindrance hindrance)
{
    switch (hindrance) {
    case Hindrance::Signal:
    case Hindrance::StopSign:
        return traffic::colorOf(Light::Red);
    case Hindrance::Lock:
    case Hindrance::RightOfWay:
    case Hindrance::Room:
        return traffic::lock;
    case Hindrance::Obstacle:
    case Hindrance::Crash:
        return traffic::invalidation;
    default:
        return {};
    }
}

class TrafficTracks
{
    Q_DECLARE_TR_FUNCTIONS(TrafficTracks)

public:
    TrafficTracks(const History &history, std::pair<Time, Time> span)
        : m_history(history),
          m_from(span.first),
          m_to(span.second),
          m_model(*history.traffic()),
          m_streets(*m_model.streets)
    {
    }

    std::vector<Track> build(const Highlight &selected) &&
    {
        for (const std::string &name : selected.agents) {
            if (const AgentId agent = agentNamed(m_history, name);
                m_history.isAmbient(agent) && !isSpawned(agent))
                addAgent(agent, name);
        }
        for (const CorridorId lane : selected.lanes) {
            if (lane.index() < m_streets.corridors.size())
                addLane(lane);
        }
        for (const std::string &junction : selected.junctions) {
            if (const SignalSite *site = signalSiteOf(m_streets, junction))
                std::ranges::for_each(site->groups, [this](SignalGroupId group) { addLights(group); });
        }
        addBlockages();
        addFlows();
        return std::move(m_tracks);
    }

private:
    Track &add(const QString &title, const QColor &color, const ElementRef &element, const QString &picture)
    {
        const QColor shown = Theme::current().onPanel(color);
        return m_tracks.emplace_back(
            Track{.title = title, .color = shown, .element = element, .picture = icon(picture, shown)});
    }

    [[nodiscard]] Time within(Tick tick) const { return std::clamp(timeOf(tick), Time(), m_history.end()); }

    /// A bar for each time that something hinders it.
    void addAgent(AgentId agent, const std::string &name)
    {
        const ElementRef element = subjectRef(Subject::Agent, name);
        Track &track = add(toQt(name), traffic::schedule, element, "traffic");
        track.agent = agent;
        Decision latest;
        for (Tick tick = tickAt(m_from); timeOf(tick) < m_to; ++tick) {
            const std::optional<Trail> trail = m_history.trailAt(agent, timeOf(tick));
            const Decision decision = trail ? decisionBehind(m_history, *trail, tick) : Decision();
            const bool goesOn = decision.hindrance == latest.hindrance;
            const bool isAnother = decision.other != latest.other;
            latest = decision;
            if (decision.hindrance == Hindrance::None)
                continue;
            if (!goesOn)
                track.bars.push_back({.begin = timeOf(tick),
                                      .text = TrafficWords::of(m_history, decision),
                                      .element = element,
                                      .color = colorOf(decision.hindrance)});
            else if (isAnother) // A bar for each of them would be too short to read.
                track.bars.back().text =
                    TrafficWords::of(m_history, Decision{.hindrance = decision.hindrance});
            track.bars.back().end = within(tick + 1);
        }
        for (const Collision &collision : m_history.collisions()) {
            if (collision.first == agent || collision.second == agent)
                track.collisions.push_back(collision.time);
        }
        m_tracks.push_back({tr("Speed"), track.color, element, agent, true, 2});
        m_tracks.back().span = {m_from, m_to};
    }

    void addLane(CorridorId lane)
    {
        std::set<SignalGroupId> groups{m_streets[lane].signal};
        for (const CorridorId next : m_streets[lane].next)
            groups.insert(m_streets[next].signal);
        const std::vector<Lock> locks = locksOn(m_history, lane, m_from, m_to);
        const QString name = TrafficWords::shortLane(m_history, {lane, m_streets[lane].length / 2});
        const ElementRef element = subjectRef(Subject::Lane, lane.index());
        addLocks(add(tr("Locks on %1").arg(name), traffic::lock, element, "lock"), locks, true);
        if (!std::ranges::all_of(locks, &Lock::isPrimary))
            addLocks(
                add(tr("Secondary locks"), mix(traffic::lock, Theme::current().panel, 0.55F), {}, "lock"),
                locks, false);
        if (m_streets[lane].kind == CorridorKind::Lane)
            addLocksAhead(lane);
        for (const SignalGroupId group : groups) {
            if (group)
                addLights(group);
        }
    }

    /// Those that the lane's traffic takes in the junction at its end.
    void addLocksAhead(CorridorId lane)
    {
        std::vector<Lock> locks;
        for (const CorridorId next : m_streets[lane].next) {
            if (m_streets[next].kind == CorridorKind::Connector)
                std::ranges::copy(locksOn(m_history, next, m_from, m_to), std::back_inserter(locks));
        }
        std::ranges::stable_sort(locks, {}, [](const Lock &lock) { return lock.period.from; });
        if (!locks.empty())
            addLocks(add(tr("Locks in the junction ahead"), traffic::lock, {}, "lock"), locks, true);
    }

    /// One holder's locks that touch in time make one bar.
    void addLocks(Track &track, const std::vector<Lock> &locks, bool primary) const
    {
        std::vector<Bar> bars;
        std::map<AgentId, std::size_t> latest;
        for (const Lock &lock : locks) {
            const Time begin = within(lock.period.from);
            const Time end = within(lock.period.until);
            if (lock.isPrimary != primary || begin == end)
                continue;
            if (const auto own = latest.find(lock.holder);
                own != latest.end() && bars[own->second].end >= begin) {
                bars[own->second].end = std::max(bars[own->second].end, end);
                continue;
            }
            const std::string holder = nameAt(m_history, lock.holder, begin);
            latest[lock.holder] = bars.size();
            bars.push_back({begin, end, 0, toQt(holder), agentRef(m_history.scenario(), holder)});
        }
        RowPacker rows(0, 2);
        for (Bar &bar : bars)
            rows.add(track, std::move(bar));
    }

    void addLights(SignalGroupId group)
    {
        const LightCycle &cycle = m_model.lights[group.index()];
        if (!cycle.isOn())
            return;
        const ElementRef element = subjectRef(Subject::Signals, m_streets[m_streets[group].junction].id);
        Track &track =
            add(TrafficWords::of(m_streets[group].name), Theme::current().muted, element, "signal");
        for (Tick tick = 0; timeOf(tick) < m_history.end(); tick = cycle.nextChange(tick))
            track.bars.push_back({timeOf(tick), within(cycle.nextChange(tick)), 0,
                                  TrafficWords::of(cycle.at(tick)), element, false,
                                  traffic::colorOf(cycle.at(tick))});
    }

    void addBlockages()
    {
        std::vector<Blockage> blockages = m_model.settings->blockages;
        if (blockages.empty())
            return;
        std::ranges::stable_sort(blockages, {},
                                 [](const Blockage &blockage) { return blockage.period.from; });
        Track &track = add(tr("Blockages"), traffic::blockage, {}, "block");
        RowPacker rows(0, 6);
        for (const Blockage &blockage : blockages)
            rows.add(track, {within(blockage.period.from), within(blockage.period.until), 0,
                             tr("%1 on road %2")
                                 .arg(TrafficWords::of(blockage),
                                      toQt(m_history.network().road(blockage.place.road).id)),
                             blockage.origin.element});
    }

    void addFlows()
    {
        std::vector<Flow> flows = m_model.settings->flows;
        if (flows.empty())
            return;
        std::ranges::stable_sort(flows, {}, [](const Flow &flow) { return flow.period.from; });
        const auto roadOf = [this](const LanePlace &place) {
            return toQt(m_history.network().road(place.road).id);
        };
        Track &track = add(tr("Flows"), traffic::chosen, {}, "flow");
        RowPacker rows(0, 6);
        for (const Flow &flow : flows)
            rows.add(track, {within(flow.period.from), within(flow.period.until), 0,
                             tr("%1 per hour from road %2 to road %3")
                                 .arg(Words::number(flow.perHour, 1), roadOf(flow.from), roadOf(flow.to)),
                             flow.origin.element});
    }

    const History &m_history;
    Time m_from;
    Time m_to;
    const TrafficModel &m_model;
    const Streets &m_streets;
    std::vector<Track> m_tracks;
};

} // namespace

std::vector<Track> trafficTracksOf(const History &history, const Highlight &selected,
                                   std::pair<Time, Time> span)
{
    return history.traffic() ? TrafficTracks(history, span).build(selected) : std::vector<Track>();
}

} // namespace twinlane
