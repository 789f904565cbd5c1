#include "core/traffic/Gate.h"

#include "core/traffic/Lights.h"
#include "core/traffic/Prefetch.h"
#include "core/traffic/Rivals.h"

#include <tuple>
#include <utility>

namespace twinlane {

namespace {

constexpr Tick longestPassage = toTicks(300);
constexpr int mostCyclesToWait = 4; ///< For lights with no room between them to let one through.
constexpr Tick stopSignPause = toTicks(1);

class Attempt
{
public:
    explicit Attempt(Course &course)
        : m_course(course),
          m_state(course.state()),
          m_traveller(course.traveller()),
          m_schedule(course.schedule()),
          m_before(course.mark()),
          m_start(m_schedule.firmEnd())
    {
    }

    std::optional<Denial> run()
    {
        // A red light is known in advance, and is usually at the very start.
        if (std::optional<Denial> denial = obeyFirstControl(m_before.frontier.gate))
            return denial;
        if (m_before.tick > m_state.now + decisionLead && !hasClaim(m_traveller))
            return Denial{{}, m_before.tick};
        std::optional<Denial> denial = tryOut();
        if (m_course.isReferred())
            denial = Denial{{}, m_before.tick};
        if (denial) {
            m_course.rollBack(m_before);
        } else {
            m_course.claimIncluded();
            m_state.noteDepartures(m_course.slot());
        }
        return denial;
    }

private:
    std::optional<Denial> tryOut()
    {
        const std::optional<Stretch> gate = m_course.enterGate();
        if (!gate)
            return Denial{{Hindrance::Room}};
        m_gate = *gate;
        std::optional<Denial> denial = obeyFirstControl(m_gate);
        denial = denial ? denial : findRoom();
        if (denial)
            return denial;
        prefetchInGate(prefetchRivalCorridors);
        denial = driveThrough();
        if (denial)
            return denial;
        prefetchInGate(prefetchRivals);
        denial = obeyLights();
        return denial ? denial : findRival(m_course, m_gate, m_before.tick);
    }

    void prefetchInGate(void (&prefetch)(const TrafficState &, CorridorId)) const
    {
        for (std::size_t i = m_before.included; i < m_course.included(); ++i)
            prefetch(m_state, m_schedule.legs[i].corridor);
    }

    /// Visits the legs that begin within the stretch and that the front has not entered yet, until one
    /// denies.
    template <class Visitor>
    [[nodiscard]] std::optional<Denial> forLegsIn(Stretch stretch, const Visitor &visit) const
    {
        for (std::size_t i = m_traveller.firstHeld; i < m_schedule.legs.size(); ++i) {
            const Leg &leg = m_schedule.legs[i];
            if (leg.origin < std::max(stretch.from, m_start.reach()) || leg.origin >= stretch.to
                || leg.blend > 0)
                continue;
            if (std::optional<Denial> denial = visit(leg, m_state.corridor(leg.corridor)))
                return denial;
        }
        return std::nullopt;
    }

    [[nodiscard]] const LightCycle *lightOf(const Corridor &corridor) const
    {
        const LightCycle *light = corridor.signal ? &m_state[corridor.signal] : nullptr;
        return light && light->isOn() ? light : nullptr;
    }

    /// The first light must be green when the agent would otherwise have to brake. At a stop sign it must
    /// have stood.
    [[nodiscard]] std::optional<Denial> obeyFirstControl(Stretch stretch) const
    {
        bool hasSeenLight = false;
        return forLegsIn(stretch, [&](const Leg &, const Corridor &corridor) -> std::optional<Denial> {
            const LightCycle *light = lightOf(corridor);
            if (light && !std::exchange(hasSeenLight, true) && light->at(m_before.tick) != Light::Green)
                return Denial{{Hindrance::Signal}, light->next(Light::Green, m_before.tick)};
            const bool hasStood =
                m_start.speed == 0 && m_schedule.at(m_before.tick - stopSignPause) == m_start;
            if (!light && corridor.precedence == Precedence::Stop && !hasStood)
                return Denial{{Hindrance::StopSign}, std::max(m_schedule.restsAt(), m_before.tick + 1)};
            return std::nullopt;
        });
    }

    /// No light may be red as the front passes it.
    [[nodiscard]] std::optional<Denial> obeyLights() const
    {
        bool meetsRed = false;
        Tick lastPassed = 0;
        forLightsPassed([&](const LightCycle &light, Tick passed) {
            meetsRed |= light.at(passed - 1) == Light::Red || light.at(passed) == Light::Red;
            lastPassed = passed;
        });
        if (!meetsRed)
            return std::nullopt;
        if (m_start.speed > 0 || m_heldUpAt < lastPassed)
            return Denial{{Hindrance::Signal}, m_before.tick + 2};
        // From a standstill and with nobody in the way, any later start takes just as long to each light.
        std::vector<LightOnWay> lights;
        forLightsPassed([&](const LightCycle &light, Tick passed) {
            lights.push_back({&light, passed - m_before.tick});
        });
        return Denial{{Hindrance::Signal}, firstGreenWave(lights, m_before.tick, mostCyclesToWait)};
    }

    /// Visits the gate's lights, each with the tick by which the front has passed it.
    template <class Visitor>
    void forLightsPassed(const Visitor &visit) const
    {
        std::ignore = forLegsIn(m_gate, [&](const Leg &leg, const Corridor &corridor) {
            if (const LightCycle *light = lightOf(corridor))
                visit(*light, m_schedule.arrivalAt(leg.origin + 1));
            return std::optional<Denial>();
        });
    }

    [[nodiscard]] bool entersRoundabout() const
    {
        const auto isRing = [&](Distance at) {
            return m_state.corridor(m_schedule.legs[m_schedule.legAt(at)].corridor).isRoundabout;
        };
        return isRing(m_gate.to) && !isRing(m_gate.from - 1);
    }

    [[nodiscard]] std::optional<Denial> findRoom() const
    {
        const Distance needed = m_gate.to + m_traveller.character.length + Course::clearance;
        // A ring that is never quite full cannot lock itself.
        const Distance spare = entersRoundabout() ? toDistance(7) : 0;
        const Room room = m_course.outlook().room();
        if (room.limit < needed + spare)
            return Denial{
                {room.restraint.other ? Hindrance::Room : Hindrance::Obstacle, room.restraint.other}};
        if (m_course.frontier().limit < needed)
            return Denial{{Hindrance::Room}};
        return std::nullopt;
    }

    /// Until the rear is clear, so that the locks' times are final.
    std::optional<Denial> driveThrough()
    {
        while (m_schedule.firmEnd().distance < m_gate.to + m_traveller.character.length) {
            const SpeedChoice choice = m_course.outlook().choose();
            const bool isAtFrontier = m_course.wouldPassFrontier(choice.speed);
            if (isAtFrontier && m_course.frontier().kind == Frontier::Kind::LegEnd) {
                m_course.lookBeyondLeg();
                continue;
            }
            const Tick tick = m_schedule.firmUntil();
            if (choice.restsOnTail && m_before.tick > m_state.now)
                return Denial{{Hindrance::None, choice.restraint.other}, m_before.tick};
            if (tick > m_before.tick + longestPassage)
                return Denial{{Hindrance::Room, choice.restraint.other}};
            if (choice.restraint.hindrance != Hindrance::None)
                m_heldUpAt = std::min(m_heldUpAt, tick);
            m_schedule.extend(isAtFrontier ? m_course.brakeForFrontier(choice.speed) : choice.speed);
        }
        return std::nullopt;
    }

    Course &m_course;
    TrafficState &m_state;
    Traveller &m_traveller;
    Schedule &m_schedule;
    Course::Mark m_before;
    Progress m_start;
    Stretch m_gate;
    Tick m_heldUpAt = never; ///< When a leader or an obstacle first slows the passage.
};

} // namespace

std::optional<Denial> passGate(Course &course)
{
    return Attempt(course).run();
}

} // namespace twinlane
