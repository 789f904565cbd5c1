#pragma once

#include "core/roadwork/junction/Mouth.h"

namespace twinlane::roadwork {

// The signs, lights and crosswalks at a junction's arms. The map itself is their only record.

/// What faces the traffic that enters from an arm.
enum class ArmSign : std::uint8_t { None, Priority, Yield, Stop, Light };

struct Fittings {
    ArmSign sign = ArmSign::None;
    bool hasCrosswalk = false;
};

using JunctionFittings = std::map<RoadEnd, Fittings>;

[[nodiscard]] JunctionFittings fittingsOf(const Draft &draft, const std::string &junction);
/// Only what Twinlane has put there.
[[nodiscard]] Fittings ownFittingsOf(const Draft &draft, const RoadEnd &arm);
/// The major road has priority, the others yield, and those with two sidewalks have a crosswalk.
[[nodiscard]] JunctionFittings usualFittings(const std::vector<Mouth> &mouths);
/// Puts Twinlane's own on these arms, in place of its earlier ones, with controllers for the lights.
void fit(Draft &draft, const std::string &junction, const JunctionFittings &fittings);
/// Takes Twinlane's own off an arm.
void strip(Draft &draft, const RoadEnd &arm);
/// As fit(), but the signs and lights that others have put there go too where the sign changes.
void refit(Draft &draft, const std::string &junction, const JunctionFittings &fittings);
/// Lights on every arm, or else the usual signs.
void setSignalised(Draft &draft, const std::string &junction, bool isSignalised);

/// A sign of the German catalogue, which is the one that most readers know.
[[nodiscard]] Tree signTree(const std::string &name, const std::string &type, double s, double t,
                            double zOffset, Orientation orientation);
/// From kerb to kerb.
[[nodiscard]] Tree crosswalkTree(const Road &road, double s);

} // namespace twinlane::roadwork
