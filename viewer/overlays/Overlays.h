#pragma once

#include "core/history/History.h"
#include "viewer/Highlight.h"
#include "viewer/overlays/Overlay.h"
#include "viewer/overlays/Pen.h"

// All of this is a look-up in the history, drawn anew for each view and instant, and only where the view is.

namespace twinlane {

inline constexpr QRgb lidarEcho = 0xff7a1a;

/// One instant of a run with traffic, and what the user wants to see of it.
struct TrafficView {
    const History &history;
    const Frame &frame;
    const OverlaySet &shown;
    const Highlight &selected;
    const Highlight &hovered;

    [[nodiscard]] const TrafficModel &model() const { return *history.traffic(); }
    [[nodiscard]] const Streets &streets() const { return *model().streets; }
    /// It stops at the end of the history, as the agents do.
    [[nodiscard]] Time time() const { return std::min(frame.time, history.end()); }
};

/// Heat, level of detail, speeds, the lane graph, and highlighted lanes.
void drawLanes(Pen &pen, const TrafficView &view);
/// Schedules, locks and invalidations. A selected agent always has the first two.
void drawIntentions(Pen &pen, const TrafficView &view);
/// From the one selected agent to whom or what it waits for, and on to the root.
void drawWaits(Pen &pen, const TrafficView &view);
/// Lit heads, and a bar in its light's colour where a signalled corridor begins.
void drawSignals(Pen &pen, const TrafficView &view);
/// Cones cut by their shadows, what they make of each object, and the locks of profile-driven agents. It
/// needs no traffic.
void drawSensors(Pen &pen, const TrafficView &view);
/// The points of robots' latest scans, and the zones of their emergency stops. It needs no traffic.
void drawLidars(Pen &pen, const TrafficView &view);
/// The heads that the scenario has lit. It needs no traffic.
void drawScriptedSignals(Pen &pen, const History &history, Time time);
/// Blockages, and selected flows and foci.
void drawSettings(Pen &pen, const TrafficView &view);

/// The id of the junction whose signal head or bar is under the pointer, if any. `ground` is where the ray
/// lands.
[[nodiscard]] std::optional<std::string> pickSignals(const History &history, const Ray &ray, Vec3 ground,
                                                     double tolerance);
/// Null unless a blockage that is drawn covers the place.
[[nodiscard]] const Blockage *pickBlockage(const TrafficView &view, CorridorPlace place);

// For the tools' previews too.
void drawHeat(Pen &pen, const HeatSpot &spot, double z);
/// Traffic comes from the first point.
void drawBlockage(Pen &pen, const Polyline &points, bool isClosure, bool isGhost);
void drawFlow(Pen &pen, Vec3 from, Vec3 to);

} // namespace twinlane
