#pragma once

#include <cstdint>
#include <string>

// Road networks for traffic, each as the whole text of an OpenDRIVE 1.7 file. They are flat, driving lanes
// are 3.5 m wide, and unless stated traffic keeps right at 50 km/h.
//
// A connecting road is named "FROM-TO:N" after the roads that it joins and the lane that it comes from,
// without its sign: "west-north:1". It has the one lane -1, or 1 in left-hand traffic.

namespace twinlane::test {

enum class CrossroadsControl : std::uint8_t {
    None,
    Signals, ///< A dynamic 1000001 on each arm, and no controller.
    Yield,   ///< 205 on north and south, 306 on west and east.
    Stop,    ///< 206 on north and south.
};

struct CrossroadsOptions {
    int arms = 4; ///< Three leave out "north".
    double armLength = 200.0;
    int lanes = 1; ///< In each direction.
    double speedKph = 50.0;
    bool leftHandTraffic = false;
    bool sidewalks = false;
    CrossroadsControl control = CrossroadsControl::None;
};

/// The junction "center" at the origin, with kerbs of 8 m radius. Its arms "west", "south", "east" and
/// "north" run towards it and end 8 + 3.5 * lanes metres from the origin. Negative lanes arrive and positive
/// lanes leave, or the reverse in left-hand traffic. Every lane goes straight on, the outermost also turns
/// round its kerb, and the innermost across the oncoming traffic.
///
/// Sidewalks are the lanes lanes + 1 and -(lanes + 1), 2 m wide, with a connecting road round each corner. An
/// arm's signal or sign has the id "ARM-sign" and stands 1 m before its end.
std::string crossroads(const CrossroadsOptions &options = {});

/// A counter-clockwise ring about the origin, whose lane -1 has a radius of 22 m, without signs. "arm0" to
/// "arm3" come from the east, north, west and south, and are 150 m long; lane -1 arrives and lane 1 leaves.
/// "armN" ends at "junctionN", where "ringN" begins. The ring roads are 14 m long.
std::string roundabout();

/// The unsigned crossroads "a" and, east of it, "b". The road "link", `gap` metres long, runs from a to b.
/// The arms "west", "southA", "northA", "east", "southB" and "northB" are 200 m long and run towards their
/// junction. All have the lanes -1 and 1. With signals, every way into a junction has a dynamic 1000001.
std::string twinJunctions(double gap, bool hasSignals = false);

/// The one-way road "main", east from the origin at 120 km/h, with lanes from -1 to -lanes.
std::string motorway(int lanes, double length);

/// The one-way road "main", 1000 m at 120 km/h. Lane -1 runs through. Lane -2 narrows from s = 550, and ends
/// with its section at s = 600.
std::string laneDrop();

/// "before" (400 m) leads into "after" (800 m), with the lanes -1 and -2 at 120 km/h. Lane -1 of "ramp" (200
/// m, 80 km/h) becomes lane -3 of "after", which narrows from s = 200 and ends with its section at s = 250.
/// They meet at the origin, in the direct junction "merge". The light "meter" stands at s = 120 of the ramp.
std::string onRamp(bool hasMeter = false);

/// One-way roads with lane -1. At the junction "fork", "start" (200 m) leads straight into "short" (200 m)
/// and left into "long" (423 m). At "merge" both lead into "end" (200 m).
std::string detour();

/// "street", 300 m east from the origin at 30 km/h. From left to right:
///
///      3  sidewalk, 2 m
///      2  shoulder, 5 m, with 20 perpendicular parkingSpace objects of 2.5 by 5 m from s = 50 to 100
///      1  driving
///     -1  driving
///     -2  parking, 2.5 m, but a shoulder in the section from s = 135 to 165
///     -3  sidewalk, 2 m
///
/// A crosswalk, 4 m wide, joins the sidewalks at s = 150. Its lights "eastbound" and "westbound" stand 4 m
/// before that.
std::string parkingStreet(bool hasLights = false);

} // namespace twinlane::test
