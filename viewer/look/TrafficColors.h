#pragma once

#include "core/agents/AgentLog.h"
#include "core/streets/SignalPlan.h"
#include "core/traffic/Detail.h"

#include <QRgb>

// Each has one meaning, in the scene, the legend, the timeline and the plots.

namespace twinlane::traffic {

inline constexpr QRgb schedule = 0x4fd6c4;
inline constexpr QRgb lock = 0xff8a3d;
inline constexpr QRgb invalidation = 0xff4fd8;
inline constexpr QRgb release = 0xb9f27c;
inline constexpr QRgb blockage = 0xf2554a;
inline constexpr QRgb laneGraph = 0xa9c7ff;
inline constexpr QRgb junctionGraph = 0xb48cff;
inline constexpr QRgb walkGraph = 0xe9dfb4;
inline constexpr QRgb hot = 0xff5a36;
inline constexpr QRgb cold = 0x8a6bf0;
inline constexpr QRgb chosen = 0x4c9aff;
inline constexpr QRgb sensor = 0x4c9aff;
inline constexpr QRgb late = 0xffd24a;
inline constexpr QRgb hidden = 0xd5d9e0;
inline constexpr QRgb waiting = 0xffe9a8;
inline constexpr QRgb branch = 0xc9a7ff; ///< Interventions, and the run that is compared with.
inline constexpr QRgb intervention = 0xf2554a;

[[nodiscard]] inline QRgb colorOf(Sighting::Status status)
{
    return status == Sighting::Status::Detected ? sensor : status == Sighting::Status::Hidden ? hidden : late;
}

[[nodiscard]] QRgb colorOf(Light light);
[[nodiscard]] QRgb colorOf(Detail detail);
/// A muted colour that an ambient agent keeps for life.
[[nodiscard]] QRgb colorOf(AgentId agent);
/// From dark red at a standstill to pale green at the limit, which is one.
[[nodiscard]] QRgb speedColor(double share);

} // namespace twinlane::traffic
