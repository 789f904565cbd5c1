#pragma once

#include "core/base/Profiler.h"
#include "core/traffic/Interference.h"
#include "core/traffic/Orders.h"
#include "core/traffic/PackedCrowd.h"
#include "core/traffic/Population.h"
#include "core/traffic/Posing.h"

namespace twinlane {

class Crew;

/// An ambient agent, for as long as it keeps its slot.
struct AmbientHandle {
    Slot slot;
    AgentId agent;

    auto operator<=>(const AmbientHandle &) const = default;
};

struct AmbientBody {
    Body body;
    Posture posture;
};

/// The ambient agents of one run. A copy is a checkpoint.
class Traffic
{
public:
    /// Fills the streets at time zero, around the entities.
    Traffic(std::shared_ptr<const TrafficModel> model, const World &world, std::uint64_t seed);

    /// Makes the motion up to the next tick after this time final. The planning for the tick after that is
    /// spread over the calls in between, so that no step bears all of it. Returns whether a new tick has
    /// begun.
    bool advanceTo(Time time, const World &world, Profiler *profiler = nullptr, Crew *crew = nullptr);
    /// The trails since the last call.
    [[nodiscard]] TrafficLog takeLog(Time time);

    /// Those whose corridors pass near the point, and who may thus be there.
    [[nodiscard]] std::vector<AmbientHandle> around(Vec2 point, double radius) const;
    /// Those who have lately had to brake harder than others can rely on.
    [[nodiscard]] std::vector<AmbientHandle> shaken() const;
    /// Nothing if it is absent then.
    [[nodiscard]] std::optional<AmbientBody> bodyAt(const RoadNetwork &network, AmbientHandle handle,
                                                    Time time) const;
    /// Stops it from the next tick on, for a while.
    void crash(AmbientHandle handle, AgentId with);

    /// The stretches that stepped agents have locked. They count from the next tick on.
    void setClaims(Interference::Placed claims) { m_interference.setClaims(std::move(claims)); }

    // Handing over. Both are for the moment at which the motion that is final ends.

    /// Lets go of a wandering car or van that keeps its lane, and gives its archetype. Its place stays
    /// reserved.
    std::optional<std::uint8_t> lend(AmbientHandle handle);
    /// Takes it back just as it is, if its ends are within `tolerance` metres of a lane's centre. Returns
    /// false if it does not fit into the schedules there and then.
    bool takeBack(const RoadNetwork &network, const Agent &guest, std::uint8_t archetype,
                  double tolerance = 0.08);
    /// One who was lent has left the map.
    void writeOff() { --m_state.wanderers; }

    // Interventions. They are for that moment too.

    /// Its agent is null unless it is there.
    [[nodiscard]] AmbientHandle find(AgentId agent) const;
    void remove(AmbientHandle handle) { m_state.remove(handle.slot); }
    /// As lend(), but whatever it is doing. Expects a vehicle.
    std::uint8_t seize(AmbientHandle handle);
    /// It drives at this speed where it can, whatever the limit, and without one as it used to.
    void setSpeed(AmbientHandle handle, std::optional<double> speed);
    /// Returns whether there is room for it.
    bool bring(AgentId agent, std::uint8_t archetype, CorridorPlace rear, double speed)
    {
        return m_population.bring(m_state, agent, archetype, rear, toSpeed(speed));
    }
    /// Goes on under a model that differs only in the blockages and holds that are yet to come.
    void adopt(std::shared_ptr<const TrafficModel> model);

    /// Between these two it takes little memory, and can only be copied.
    void pack(const Store &store) { m_packed.emplace(m_state, store); }
    void unpack();

    [[nodiscard]] const TrafficState &state() const { return m_state; }
    [[nodiscard]] const std::shared_ptr<const TrafficModel> &model() const { return m_state.model; }
    /// Besides the model's.
    [[nodiscard]] const Problems &problems() const { return m_problems; }
    [[nodiscard]] std::size_t removed() const { return m_state.removed; }
    /// Both count up to the last log that was taken.
    [[nodiscard]] double vehicleSeconds() const { return toSeconds(m_vehicleTime); }
    [[nodiscard]] double vehicleMetres() const { return m_vehicleMetres; }

private:
    void beginTick(const World &world, Profiler *profiler, Crew *crew);

    void updateDetail(const World &world);
    void account(const Trail &trail, Time until);

    TrafficState m_state;
    Population m_population;
    Orders m_orders;
    Interference m_interference;
    std::map<AgentId, Character> m_ownCharacters; ///< Of those who have been given a speed.
    std::optional<PackedCrowd> m_packed;
    Problems m_problems;

    Time m_time{};
    Time m_logged{};
    Time m_vehicleTime{};
    double m_vehicleMetres = 0.0;
};

} // namespace twinlane
