#include "core/roadwork/junction/Turns.h"

#include "core/roadwork/Links.h"

#include <span>

namespace twinlane::roadwork {

namespace {

constexpr double widestAhead = 0.8;   // 46 degrees
constexpr double sharpestTurn = 2.45; // 140 degrees
constexpr double tightestRadius = 3.0;

/// The arm's lanes that a connector's lane meets, by its own link or else the junction's.
std::vector<int> lanesBeyond(const Tree &junction, const Road &connector, const Lane &lane, End end)
{
    std::vector<int> ids = lane.linksAt(end);
    for (const Tree &connection : junction.children) {
        if (!ids.empty() || xml::valueOf(connection, "connectingRoad") != connector.id
            || xml::valueOf(connection, "contactPoint") != spellingOf(end))
            continue;
        for (const Tree &link : connection.children) {
            if (xml::numberOf(link, "to") == lane.id)
                ids.push_back(static_cast<int>(xml::numberOf(link, "from")));
        }
    }
    return ids;
}

/// What a lane of the section at one end has become at the other. Null if it ends before.
const Lane *followThrough(const Road &road, const Lane &first, End entry)
{
    const Lane *lane = &first;
    for (std::size_t i = 1; i < road.sections.size() && lane; ++i) {
        const std::vector<int> &next = lane->linksAt(opposite(entry));
        lane = road.sections[entry == End::Start ? i : road.sections.size() - 1 - i].lane(
            next.empty() ? lane->id : next.front());
    }
    return lane;
}

struct Exit {
    const Mouth *mouth;
    double turn;
};

bool isRoomy(const Mouth &from, const Mouth &to, bool isAcross)
{
    const auto port = [&](const Mouth &mouth, bool enters) {
        const std::vector<int> &lanes = (enters ? mouth.entries : mouth.exits).cars;
        return portOf(*mouth.road, mouth.end.end, isAcross ? lanes.front() : lanes.back(), enters,
                      from.kerbSide);
    };
    const Port entry = port(from, true);
    return curveBetween(entry.border, port(to, false).border).leastRadius()
           > (isAcross ? tightestRadius : tightestRadius + entry.width / 2);
}

/// From the one furthest across. The sharpest and tightest count only where there is no other.
std::vector<Exit> exitsFrom(const Mouth &from, const std::vector<Mouth> &mouths)
{
    std::vector<Exit> all;
    for (const Mouth &to : mouths) {
        if (&to != &from && !to.exits.cars.empty())
            all.push_back({&to, turnBetween(from, to)});
    }
    std::ranges::stable_sort(all, std::greater(), &Exit::turn);
    std::vector<Exit> good;
    std::ranges::copy_if(all, std::back_inserter(good), [&](const Exit &exit) {
        const bool isMotorway =
            from.roadClass() == RoadClass::Motorway || exit.mouth->roadClass() == RoadClass::Motorway;
        return std::abs(exit.turn) < (isMotorway ? 2.0 : sharpestTurn)
               && isRoomy(from, *exit.mouth, exit.turn > 0.0);
    });
    if (good.empty() && !all.empty())
        good.push_back(std::ranges::min(all, {}, [](const Exit &exit) { return std::abs(exit.turn); }));
    return good;
}

/// Shares out the entering lanes of one arm.
class Sharer
{
public:
    Sharer(const Mouth &from, const std::vector<Mouth> &mouths, std::vector<LaneTurn> &turns)
        : m_from(from),
          m_exits(exitsFrom(from, mouths)),
          m_count(std::ssize(from.entries.cars)),
          m_turns(turns)
    {
    }

    void share()
    {
        if (m_exits.empty())
            return;
        auto ahead =
            std::ranges::min_element(m_exits, {}, [](const Exit &exit) { return std::abs(exit.turn); });
        const bool hasAhead = m_exits.size() == 1 || std::abs(ahead->turn) < widestAhead;
        if (!hasAhead)
            ahead = std::ranges::find_if(m_exits, [](const Exit &exit) { return exit.turn < 0.0; });
        const std::span<const Exit> across(m_exits.begin(), ahead);
        const std::span<const Exit> kerbside(ahead + (hasAhead ? 1 : 0), m_exits.end());

        // The lanes [first, last) go on. Those before them only turn across, and those after only to the
        // kerb.
        std::ptrdiff_t first = kerbside.empty() ? m_count : across.empty() ? 0 : m_count / 2;
        std::ptrdiff_t last = first;
        if (hasAhead) {
            std::tie(first, last) = throughLanes(*ahead->mouth, !across.empty(), !kerbside.empty());
            connect(first, last, *ahead->mouth, offsetInto(*ahead->mouth, first, last));
        }
        for (const Exit &exit : across)
            connect(0, std::max<std::ptrdiff_t>(first, 1), *exit.mouth, 0);
        const std::ptrdiff_t firstKerbside = std::min(last, m_count - 1);
        for (const Exit &exit : kerbside)
            connect(firstKerbside, m_count, *exit.mouth,
                    std::ssize(exit.mouth->exits.cars) - (m_count - firstKerbside));
        for (const Exit &exit : m_exits)
            connectBicycles(*exit.mouth);
    }

private:
    [[nodiscard]] std::pair<std::ptrdiff_t, std::ptrdiff_t> throughLanes(const Mouth &to, bool turnsAcross,
                                                                         bool turnsKerbside) const
    {
        const std::vector<int> &lanes = m_from.entries.cars;
        std::ptrdiff_t first = 0;
        std::ptrdiff_t last = m_count;
        while (turnsAcross && last - first > 1 && m_from.isPocket(lanes[first]))
            ++first;
        while (turnsKerbside && last - first > 1 && m_from.isPocket(lanes[last - 1]))
            --last;
        while (last - first > std::ssize(to.exits.cars) && (turnsAcross || turnsKerbside)) {
            if (turnsAcross && (!turnsKerbside || first <= m_count - last))
                ++first;
            else
                --last;
        }
        return {first, last};
    }

    /// The exit lane for the first of these that shifts them least.
    [[nodiscard]] std::ptrdiff_t offsetInto(const Mouth &to, std::ptrdiff_t first, std::ptrdiff_t last) const
    {
        const Port entry =
            portOf(*m_from.road, m_from.end.end, m_from.entries.cars[first], true, m_from.kerbSide);
        std::pair<double, std::ptrdiff_t> best(infinity, 0);
        for (std::ptrdiff_t offset = 0; offset + last - first <= std::ssize(to.exits.cars); ++offset) {
            const Port exit = portOf(*to.road, to.end.end, to.exits.cars[offset], false, m_from.kerbSide);
            const Vec2 along = direction(lerpAngle(entry.border.heading, exit.border.heading, 0.5));
            best =
                std::min(best, {std::abs(along.cross(exit.border.position - entry.border.position)), offset});
        }
        return best.second;
    }

    void connect(std::ptrdiff_t first, std::ptrdiff_t last, const Mouth &to, std::ptrdiff_t offset)
    {
        for (std::ptrdiff_t i = first; i < last; ++i) {
            const std::ptrdiff_t target =
                std::clamp<std::ptrdiff_t>(offset + i - first, 0, std::ssize(to.exits.cars) - 1);
            m_turns.push_back({{m_from.end, m_from.entries.cars[i]}, {to.end, to.exits.cars[target]}});
        }
    }

    void connectBicycles(const Mouth &to)
    {
        if (!m_from.entries.bicycles.empty() && !to.exits.bicycles.empty())
            m_turns.push_back(
                {{m_from.end, m_from.entries.bicycles.front()}, {to.end, to.exits.bicycles.front()}});
    }

    const Mouth &m_from;
    std::vector<Exit> m_exits;
    std::ptrdiff_t m_count;
    std::vector<LaneTurn> &m_turns;
};

} // namespace

std::vector<BuiltTurn> turnsOf(const Draft &draft, const std::string &junction)
{
    const Tree tree = draft.tree(Part::Junction, junction);
    std::vector<BuiltTurn> turns;
    const auto addFrom = [&](const Road &road, const Lane &lane, End entry) {
        const std::optional<RoadEnd> from = neighbourAt(draft, {road.id, entry});
        const std::optional<RoadEnd> to = neighbourAt(draft, {road.id, opposite(entry)});
        const Lane *last = followThrough(road, lane, entry);
        if (!from || !to || !last || !LaneNode{.road = &road, .lane = &lane}.leadsTo(opposite(entry)))
            return;
        for (const int before : lanesBeyond(tree, road, lane, entry)) {
            for (const int after : lanesBeyond(tree, road, *last, opposite(entry)))
                turns.push_back({{{*from, before}, {*to, after}}, road.id, lane.type, lane.id, entry});
        }
    };
    for (const std::string &id : draft.connectorsOf(junction)) {
        const Road &road = draft.road(id);
        for (const int side : {1, -1}) {
            for (const Lane &lane : road.sections.front().sideOf(side))
                addFrom(road, lane, End::Start);
            for (const Lane &lane : road.sections.back().sideOf(side))
                addFrom(road, lane, End::Finish);
        }
    }
    return turns;
}

std::vector<LaneTurn> usualTurns(const std::vector<Mouth> &mouths)
{
    std::vector<LaneTurn> turns;
    for (const Mouth &from : mouths) {
        if (!from.entries.cars.empty())
            Sharer(from, mouths, turns).share();
    }
    return turns;
}

Chain wayOf(const Draft &draft, const LaneTurn &turn, int laneSide)
{
    return curveBetween(
        portOf(draft.road(turn.from.end.road), turn.from.end.end, turn.from.lane, true, laneSide).border,
        portOf(draft.road(turn.to.end.road), turn.to.end.end, turn.to.lane, false, laneSide).border);
}

} // namespace twinlane::roadwork
