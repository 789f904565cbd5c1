#pragma once

#include "core/history/History.h"

namespace twinlane {

/// Something that went wrong in a run, or nearly did.
struct Incident {
    enum class Kind : std::uint8_t {
        Collision,    ///< The value is the relative speed.
        CloseCall,    ///< A near miss by its time to collision, which is the value.
        Encroachment, ///< A near miss by its post-encroachment time, which is the value.
        HardBraking,  ///< The value is the deceleration.
    };

    Kind kind = Kind::Collision;
    Time time{}; ///< When it was at its worst.
    AgentId first;
    AgentId second; ///< Null for braking.
    double value = 0.0;
    Vec3 place;

    bool operator==(const Incident &) const = default;
    [[nodiscard]] bool isNearMiss() const { return kind == Kind::CloseCall || kind == Kind::Encroachment; }
    /// It sorts the gravest first: collisions, near misses and then braking, each by its value.
    [[nodiscard]] std::pair<int, double> gravity() const
    {
        return isNearMiss() ? std::pair(1, value) : std::pair(kind == Kind::Collision ? 0 : 2, -value);
    }
};

/// docs/time.md gives the reasons for these.
namespace incident {
inline constexpr double alarmingTtc = 1.0;
inline constexpr double shortTtc = 1.5; ///< It counts only if it takes more than comfortable braking.
inline constexpr double ttcHorizon = 5.0;
inline constexpr double shortPet = 1.0;
inline constexpr double hardBraking = 4.0; ///< m/s²
/// What is found in one second depends on the history up to this long after its beginning.
inline constexpr std::chrono::seconds foresight(7);
} // namespace incident

/// One second of a run, as it is found. An incident that lasts is in several.
struct SecondsFindings {
    std::vector<Incident> incidents; ///< Without collisions.
    /// Of the pairs with a stepped agent, or one whose schedule was cut. Others keep their distance by
    /// design.
    double leastTtc = infinity;
};

/// Across the whole map, in the second that begins at this time.
[[nodiscard]] SecondsFindings findIncidents(const History &history, Time second);

/// Each incident once, at its worst, and in the order of time. What led to a collision was no near miss.
[[nodiscard]] std::vector<Incident> consolidated(std::vector<Incident> found,
                                                 const std::vector<Collision> &collisions);

/// The one with the least time to spare. Null without any.
[[nodiscard]] const Incident *worstNearMiss(const std::vector<Incident> &incidents);

} // namespace twinlane
