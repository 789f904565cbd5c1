#pragma once

#include "core/project/Project.h"
#include "tests/support/Stories.h"

#include <functional>

// Runs with ambient traffic, judged from their History alone.

namespace twinlane::test {

/// A mix of nothing but ordinary cars, to go inside <Traffic>.
inline constexpr const char *onlyCars = "<Archetype name='Car' kind='car' length='4.5' width='1.8' "
                                        "height='1.5' topSpeed='45' acceleration='2.5'/>";

/// The project "town.twinlane" of a road file's text and a <Traffic> element with these attributes and
/// children.
Project town(const std::string &road, const std::string &attributes, const std::string &inside = "",
             const std::optional<Sample> &scenario = {}, int seed = 1);

struct RoadSpot {
    std::string road;
    int lane = -1;
    double s = 0.0;
};

std::string flow(const RoadSpot &from, const RoadSpot &to, int perHour);

/// Visits the frame of each tick in a span of seconds.
void forEachFrame(const History &history, const std::function<void(const Frame &)> &visit, double from = 0,
                  double to = infinity);

/// The first thing that must never happen, in words: an overlap, a jump, impossible braking, or standing for
/// longer than this. Empty if all is well.
std::string faultOf(const History &history, double longestStand = 180);

/// How many agents moved onto a signalled corridor, and how many of them did so while it was red.
std::pair<int, int> entriesAndOffences(const History &history);

/// The seconds at which a vehicle's reference point passed an s of a road, in either direction and any lane.
std::vector<double> passings(const History &history, const std::string &road, double s);

/// How many of the times lie in a span of seconds.
int countIn(const std::vector<double> &times, double from, double to);

/// The ambient agents on a road at a time, from the greatest s down.
std::vector<AgentSample> agentsOn(const History &history, const std::string &road, double seconds);

} // namespace twinlane::test
