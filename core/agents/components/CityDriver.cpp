#include "core/agents/Component.h"
#include "core/agents/city/Gates.h"
#include "core/agents/components/Driving.h"

namespace twinlane::agents {

/// Follows its route through scheduled traffic: it keeps to limits, lights and the right of way, changes
/// lanes, and takes locks at junctions as ambient vehicles do.
class CityDriver
{
public:
    static Library describe()
    {
        return driverLibrary("AlgorithmCityDriver",
                             {parameter("LimitFactor", Quantity::None, "1", 0.1, 3),
                              parameter("VelocityWish", Quantity::Speed, "33.33", 0, 200),
                              parameter("TGapWish", Quantity::Duration, "1.3", 0, 60),
                              parameter("MinDistance", Quantity::Length, "2", 0, 1000),
                              parameter("MaxAcceleration", Quantity::Acceleration, "2", 0.1, 100),
                              parameter("MaxDeceleration", Quantity::Acceleration, "7", 0, 100),
                              parameter("Patience", Quantity::Duration, "20", 0, 3600),
                              option("Overtakes", true)});
    }

    explicit CityDriver(const Setup &setup)
        : m_limitFactor(setup.number("LimitFactor")),
          m_topSpeed(setup.number("VelocityWish")),
          m_hardestWhenDry(setup.number("MaxDeceleration")),
          m_patience(setup.number("Patience")),
          m_overtakes(setup.flag("Overtakes")),
          m_idm{4.0, setup.number("TGapWish"), setup.number("MinDistance"), setup.number("MaxAcceleration"),
                comfortableWhenDry}
    {
    }

    void trigger(const Context &context)
    {
        const Agent &self = context.self;
        const auto *view = context.input<DriverView>(0);
        adaptTo(context.scene.environment().friction);
        if (!view || !view->isInLane || !self.track) {
            context.explain(Rationale::Ground::OffLane);
            sendAsDriver(context, -comfortable(), {});
            return;
        }
        const LaneTrack track = inOwnLane(context.scene.network(), *self.track);
        const Preview preview(context, track);
        const Streets *streets =
            context.scene.traffic() ? &context.scene.traffic()->state().streets() : nullptr;
        const std::vector<Passage> passages =
            streets ? passagesOf(preview, context, *streets) : std::vector<Passage>();
        const Situation situation{context, preview, self.body.box.bounds().max.x,
                                  wishedSpeed(preview, passages, streets),
                                  preview.leader(view->offset / 2, holdersOf(passages, context))};

        const double offset = changeLanes(situation, track, view->offset);
        double demand = following(situation, situation.leader);
        if (const Leader &leader = situation.leader; leader.id && demand < following(situation, {}) - 0.2)
            context.explain(Rationale::Ground::Following, leader.id, leader.distance - situation.front);
        else
            context.explain(Rationale::Ground::FreeRoad, {}, situation.wish);
        if (m_change != 0)
            demand = std::min(demand, following(situation, preview.leader(offset)));
        if (const double departure = preview.departure().distance; m_change == 0) {
            context.controls.givesUpTurn = departure < lastChance;
            if (departure + lastChance < preview.junction()) // Its lane ends.
                demand = std::min(demand, stopping(situation, departure - roomToMerge));
        }
        if (!context.controls.mayLeaveMap)
            demand = std::min(demand, stopping(situation, preview.roadEnd()));
        if (streets)
            demand = std::min(demand, stopping(situation, passGates(situation, passages, *streets)));
        const Indicator side = m_change > 0 ? Indicator::Left : Indicator::Right;
        sendAsDriver(context, std::max(demand, -m_hardest), towardsOffset(*view, offset),
                     m_change != 0               ? side
                     : preview.junction() < 30.0 ? preview.turn()
                                                 : Indicator::Off);
    }

private:
    static constexpr double comfortableWhenDry = 2.5; ///< m/s²
    static constexpr double lastChance =
        15.0; ///< Metres before a junction, from which on it stays in its lane.
    static constexpr double roomToMerge = 6.0; ///< Metres before its lane's end, at which it waits for a gap.

    struct Situation {
        const Context &context;
        const Preview &preview;
        double front = 0.0;
        double wish = 0.0;
        Leader leader;
    };

    void adaptTo(double friction)
    {
        m_hardest = std::min(m_hardestWhenDry, friction < 1.0 ? friction * gravity : infinity);
        m_idm.deceleration = std::min(comfortableWhenDry, 0.6 * friction * gravity);
    }

    [[nodiscard]] double comfortable() const { return m_idm.deceleration; }

    /// The highest from which it can slow down in time for every limit and bend ahead.
    [[nodiscard]] double wishedSpeed(const Preview &preview, const std::vector<Passage> &passages,
                                     const Streets *streets) const
    {
        const double caution = comfortable() / comfortableWhenDry;
        const double sideways = 2.5 * caution;
        const double easing = 1.2 * caution;
        double wish = m_topSpeed;
        const auto heed = [&](double limit, double distance) {
            wish = std::min(wish, std::sqrt(limit * limit + 2 * easing * std::max(distance - 5.0, 0.0)));
        };
        const std::vector<Preview::Station> &stations = preview.stations();
        for (std::size_t i = 2; i < stations.size(); ++i) {
            const double curvature = std::abs(stations[i - 2].forward.cross(stations[i].forward))
                                     / (stations[i].distance - stations[i - 2].distance);
            heed(std::sqrt(sideways / std::max(curvature, 1e-6)), stations[i - 2].distance);
        }
        for (const Passage &passage : passages) {
            const Corridor &corridor = (*streets)[passage.corridor];
            for (const SpeedStep &step : corridor.limits) {
                if (step.from >= corridor.limitAt(toDistance(-passage.origin)).from)
                    heed(toMetresPerSecond(step.limit) * (step.isBend ? 1.0 : m_limitFactor)
                             * std::sqrt(caution),
                         passage.origin + toMetres(step.from));
            }
        }
        return wish;
    }

    [[nodiscard]] double following(const Situation &situation, const Leader &leader) const
    {
        const double speed = situation.context.self.speed;
        // Being too fast for a limit is no emergency.
        return std::min(std::max(m_idm.demand(speed, situation.wish, infinity, 0.0), -comfortable()),
                        m_idm.demand(speed, std::max(situation.wish, speed),
                                     leader.distance - situation.front, leader.speed));
    }

    /// With its front half a metre before the place.
    [[nodiscard]] double stopping(const Situation &situation, double distance) const
    {
        const double speed = situation.context.self.speed;
        const double room = distance - situation.front - 0.5;
        const double needed = speed * speed / (2 * std::max(room, 0.01));
        if (room < 0.3)
            return -std::max(needed, 1.0);
        return needed > 0.6 * comfortable() ? -needed : std::max(room, 0.5);
    }

    /// Returns the offset from its lane's centre that it is to steer to.
    double changeLanes(const Situation &situation, const LaneTrack &track, double offset)
    {
        constexpr double worthwhile = 0.7;  // m/s²
        constexpr double stillInLane = 0.6; // Metres from its centre.
        const RoadNetwork &network = situation.context.scene.network();
        const auto offsetOf = [&](int side) -> std::optional<double> {
            const LaneId lane = network.lanes().beside(track.lane, side * track.sign());
            if (!lane || !network.lanes()[lane].lane->carriesCars()
                || !network.lanes()[lane].leadsTo(track.towards))
                return std::nullopt;
            const double distance = offset - measuredFrom(network, track, lane).left;
            return std::abs(distance) > 2.5 || side == situation.preview.departure().side
                       ? std::optional(distance)
                       : std::nullopt;
        };
        m_rest -= situation.context.cycle();
        if (m_change != 0
            && (offset * m_change < -1.0 || !offsetOf(m_change))) { // It is in the next lane now.
            m_change = 0;
            m_rest = 3.0;
        }
        const Preview &preview = situation.preview;
        if (std::abs(offset) < stillInLane) // A gap may close while it stands in a queue.
            m_change = m_change != 0 && preview.hasGap(offsetOf(m_change).value_or(0.0)) ? m_change : 0;
        for (const int side : {1, -1}) {
            const std::optional<double> there =
                m_change == 0 && m_rest <= 0.0 && preview.junction() > lastChance ? offsetOf(side)
                                                                                  : std::nullopt;
            if (!there)
                continue;
            const bool isFaster = m_overtakes && preview.departure().side == 0 && preview.junction() > 60.0
                                  && situation.context.controls.claims.empty()
                                  && following(situation, preview.leader(*there))
                                         > following(situation, situation.leader) + worthwhile;
            if ((preview.departure().side == side || isFaster) && preview.hasGap(*there))
                m_change = side;
        }
        return m_change == 0 ? 0.0 : offsetOf(m_change).value_or(0.0);
    }

    /// Asks for the next gate's locks if it may go. Returns where it has to stop.
    double passGates(const Situation &situation, const std::vector<Passage> &passages, const Streets &streets)
    {
        const Context &context = situation.context;
        const Agent &self = context.self;
        const double braking = self.speed * self.speed / (2 * comfortable());
        if (m_light && m_lineAt - self.odometer - situation.front > braking
            && lightAt(m_light, context, context.now).value_or(Light::Green) != Light::Green) {
            context.controls.request =
                LockRequest{.until = -infinity}; // It was held up, and has lost its green.
            m_light = {};
            return m_lineAt - self.odometer;
        }
        const std::optional<Gate> gate = nextGate(passages, context, streets);
        if (!gate)
            return infinity;
        const double room = gate->entry - situation.front;
        const bool isAtLine = room < 3.0 && self.speed < 0.2;
        m_waited = isAtLine ? m_waited + context.cycle() : 0.0;
        const bool cannotStop =
            self.speed * self.speed > 2 * m_hardest * std::max(room + 0.5, 0.0) || room < -0.5;
        const double departure = situation.preview.departure().distance;
        const bool isInWrongLane = departure >= lastChance && departure < gate->exit && room > 3.0;
        if (cannotStop
            || (room < 2 * braking + 4.0 && !isInWrongLane && mayEnter(situation, *gate, streets))) {
            context.controls.request = requestFor(*gate, self);
            m_light = gate->control;
            m_lineAt = self.odometer + gate->entry;
        }
        return cannotStop ? infinity : gate->entry;
    }

    [[nodiscard]] bool mayEnter(const Situation &situation, const Gate &gate, const Streets &streets)
    {
        const Context &context = situation.context;
        const double speed = context.self.speed;
        const double length = context.self.body.box.length;
        const auto timeTo = [&](double distance) {
            const double reached =
                std::min(std::sqrt(speed * speed + m_idm.acceleration * std::max(distance, 0.0)),
                         std::max(situation.wish, 1.0));
            return 2 * std::max(distance, 0.0) / std::max(speed + reached, 0.5);
        };
        const double room = gate.entry - situation.front;
        if (const std::optional<Light> light =
                gate.control ? lightAt(gate.control, context, context.now) : std::nullopt) {
            const bool isTooLate = *light == Light::Amber && speed * speed > 2 * 1.4 * comfortable() * room;
            if ((*light != Light::Green && !isTooLate)
                || lightAt(gate.control, context, context.now + fromSeconds(timeTo(room))) == Light::Red) {
                m_waited = 0.0;
                context.explain(Rationale::Ground::Signal);
                return false;
            }
        } else if (gate.control && streets[gate.control].precedence == Precedence::Stop && m_waited < 1.0) {
            context.explain(Rationale::Ground::StopSign);
            return false;
        }
        const Leader &leader = situation.leader;
        const bool hasRoom = leader.distance + leader.speed * 4 > gate.exit + length + 1.0
                             || (leader.speed > 1.0 && leader.distance > gate.entry);
        // Once its patience is spent it waits only for those who could no longer stop.
        const bool isPatient = m_waited < m_patience;
        const bool mayGo =
            hasRoom
            && isFree(gate, situation.preview, context,
                      isPatient ? timeTo(gate.exit - situation.front + length) + 1.0 : 3.0, isPatient);
        if (!mayGo)
            context.explain(hasRoom ? Rationale::Ground::GivingWay : Rationale::Ground::NoRoom,
                            hasRoom ? AgentId() : leader.id);
        return mayGo;
    }

    double m_limitFactor;
    double m_topSpeed;
    double m_hardestWhenDry;
    double m_hardest = 0.0;
    double m_patience;
    bool m_overtakes;
    Idm m_idm;
    int m_change = 0;    ///< The side to which it is changing lanes.
    double m_rest = 0.0; ///< Seconds until it may again.
    double m_waited = 0.0;
    CorridorId m_light;    ///< Of the gate that it last asked for.
    double m_lineAt = 0.0; ///< That gate's entry, on the odometer.
};

template Library libraryOf<CityDriver>();

} // namespace twinlane::agents
