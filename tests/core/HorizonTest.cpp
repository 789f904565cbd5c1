#include "core/base/Text.h"
#include "core/history/TrafficQueries.h"
#include "core/traffic/Posing.h"
#include "tests/support/Samples.h"
#include "tests/support/Suite.h"
#include "tests/support/Towns.h"
#include "tests/support/TrafficAudit.h"

namespace twinlane::test {

namespace {

constexpr Tick least = toTicks(5);
constexpr Tick most = toTicks(10);

/// Judges how far all schedules reach at one tick. It finds the reasons for short ones in the geometry.
class HorizonAudit
{
public:
    HorizonAudit(const History &history, const Frame &frame)
        : m_history(history),
          m_streets(*history.traffic()->streets),
          m_frame(frame),
          m_now(tickAt(frame.time))
    {
        for (const AgentSample &agent : frame.agents) {
            if (const std::optional<Intention> intention =
                    history.isAmbient(agent.id) ? intentionAt(history, agent.id, frame.time) : std::nullopt)
                m_all.push_back(*intention);
        }
    }

    [[nodiscard]] const std::vector<Intention> &all() const { return m_all; }

    /// Empty if all is well.
    [[nodiscard]] std::string faultOf(const Intention &own) const
    {
        const Schedule &schedule = own.schedule;
        if (schedule.firmUntil() > m_now + most && !passesGate(own))
            return "is firm for too long";
        const bool isCovered = schedule.restsAt() >= m_now + least;
        const bool isFirm = own.decision.at < m_now || schedule.firmUntil() >= m_now + least;
        if ((isCovered && isFirm) || schedule.restsAt() <= m_now || endsItsTrip(own)
            || stopsForSomething(own))
            return {};
        if (!isCovered)
            return "has too short a schedule";
        return own.decision.hindrance == Hindrance::Obstacle || mustChangeLanes(own)
                   ? ""
                   : "is not firm for long enough";
    }

private:
    [[nodiscard]] const Archetype &archetypeOf(const Intention &of) const
    {
        return m_history.inputs().traffic->archetypes.at(of.archetype);
    }

    [[nodiscard]] bool endsItsTrip(const Intention &own) const
    {
        return m_history.trailAt(own.agent, m_frame.time)->present.until <= own.schedule.firmUntil();
    }

    [[nodiscard]] bool passesGate(const Intention &own) const
    {
        const Stretch driven{own.schedule.at(m_now).distance - toDistance(archetypeOf(own).length),
                             own.schedule.firmEnd().distance};
        return std::ranges::any_of(own.schedule.legs, [&](const Leg &leg) {
            return std::ranges::any_of(m_streets[leg.corridor].keepClear, [&](Stretch clear) {
                return clear.shifted(leg.origin).overlaps(driven);
            });
        });
    }

    [[nodiscard]] bool mustChangeLanes(const Intention &own) const
    {
        const CorridorId lane = own.schedule.legs.back().corridor;
        return m_streets[lane].changesNeeded(archetypeOf(own).gauge()) > 0
               || std::ranges::count(m_history.traffic()->blocked, lane, &BlockedStretch::corridor) > 0;
    }

    /// Whether it has firmly planned to wait, or half a second more of driving would take it too far to stop
    /// for a stop line, a blockage, its lane's end, or the end of another's schedule.
    [[nodiscard]] bool stopsForSomething(const Intention &own) const
    {
        const Progress end = own.schedule.firmEnd();
        if (end.speed == 0 && own.decision.hindrance != Hindrance::None)
            return true;
        const Distance step =
            end.then(end.speed + toAcceleration(archetypeOf(own).acceleration)).reach() - end.reach();
        const CorridorPlace rest = placeOnWay(own.schedule, end.reach());
        const double margin = mustChangeLanes(own) ? archetypeOf(own).length + 7 : 2;
        return hasStopWithin(rest, step + toDistance(margin))
               || std::ranges::any_of(m_all,
                                      [&](const Intention &other) { return restsBehind(own, other, step); });
    }

    [[nodiscard]] bool hasStopWithin(CorridorPlace place, Distance range) const
    {
        const Corridor &corridor = m_streets[place.corridor];
        const auto isInRange = [&](Stretch stretch) {
            return stretch.from >= place.offset && stretch.from <= place.offset + range;
        };
        const auto blocks = [&](const BlockedStretch &blocked) {
            return blocked.corridor == place.corridor && isInRange(blocked.stretch);
        };
        const Distance left = range - (corridor.length - place.offset);
        return std::ranges::any_of(corridor.keepClear, isInRange)
               || (left >= 0 && corridor.next.empty() && !corridor.isExit)
               || std::ranges::any_of(m_history.traffic()->blocked, blocks)
               || (left >= 0 && std::ranges::any_of(corridor.next, [&](CorridorId next) {
                       return hasStopWithin({next}, left);
                   }));
    }

    /// In the same lane, or in the next to let the other in.
    [[nodiscard]] bool restsBehind(const Intention &own, const Intention &other, Distance step) const
    {
        if (archetypeOf(own).gauge() == Gauge::Foot || archetypeOf(other).gauge() == Gauge::Foot)
            return false;
        const auto pointOf = [this](const Intention &of, double behind) {
            return pointOnWay(m_streets, of.schedule, of.schedule.reach() - toDistance(behind)).position.xy();
        };
        const Vec2 way = pointOf(own, 0) - pointOf(own, 1);
        const Vec2 between = pointOf(other, 0) - pointOf(own, 0);
        const double gap = mustChangeLanes(own) ? archetypeOf(own).length + 7 : 3;
        return way.dot(between) > 0 && way.dot(pointOf(other, 0) - pointOf(other, 1)) > -0.5
               && between.length() <= toMetres(step) + gap + archetypeOf(other).length + 1;
    }

    const History &m_history;
    const Streets &m_streets;
    const Frame &m_frame;
    Tick m_now;
    std::vector<Intention> m_all;
};

/// The first fault of any agent at any tick, and the share of moving agents whose schedules cover 5 s.
std::pair<std::string, double> auditOf(const History &history)
{
    std::string first;
    double moving = 0;
    double covered = 0;
    forEachFrame(history, [&](const Frame &frame) {
        const HorizonAudit audit(history, frame);
        for (const Intention &intention : audit.all()) {
            const AgentSample &agent = *frame.find(intention.agent);
            if (const std::string fault = audit.faultOf(intention); first.empty() && !fault.empty())
                first =
                    history.nameOf(agent) + " " + fault + " at " + formatNumber(toSeconds(frame.time)) + " s";
            if (agent.speed > 0.0) {
                ++moving;
                covered += intention.schedule.restsAt() >= tickAt(frame.time) + least ? 1 : 0;
            }
        }
    });
    qInfo("%.1f%% covered", 100 * covered / moving);
    return {first, covered / moving};
}

} // namespace

class HorizonTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void everybodyInABusyTownPlansAhead_data()
    {
        QTest::addColumn<QString>("road");
        QTest::addColumn<QString>("inside");
        const auto add = [](const char *name, const std::string &road, const std::string &inside = "") {
            QTest::newRow(name) << QString::fromStdString(road) << QString::fromStdString(inside);
        };
        add("signals", crossroads({.lanes = 2, .sidewalks = true, .control = CrossroadsControl::Signals}));
        add("a blocked lane", crossroads({.lanes = 2, .sidewalks = true}),
            "<Blockage road='west' lane='-1' s='120' begin='20'/>");
        add("a roundabout", roundabout());
        add("a lane drop", laneDrop());
        add("parking", parkingStreet());
    }

    void everybodyInABusyTownPlansAhead()
    {
        QFETCH(const QString, road);
        QFETCH(const QString, inside);
        const auto [fault, covered] =
            auditOf(simulate(town(road.toStdString(), "vehicles='30' pedestrians='30' parkedShare='0.3'",
                                  inside.toStdString()),
                             240));
        QCOMPARE(fault, "");
        QVERIFY(covered > 0.75);
    }

    void soDoThoseBehindASlowEntityInFocus()
    {
        const Sample ego{startOf("A", lanePosition(-1, 150, "main"), 4)};
        const History history =
            simulate(town(motorway(1, 2000), "",
                          onlyCars + flow({"main"}, {"main", -1, 2000}, 600) + "<Focus entity='A'/>", ego),
                     90);
        COMPARE_NEAR(agentsOn(history, "main", 90).at(0).speed, 4.0, 0.5);
        QCOMPARE(auditOf(history).first, "");
    }
};

static const bool isRegistered = registered<HorizonTest>();

} // namespace twinlane::test

#include "HorizonTest.moc"
