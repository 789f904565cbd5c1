#pragma once

#include "core/roadwork/Draft.h"

namespace twinlane::roadwork {

// A road's elevation and banking, by the handles of their plots.

enum class Vertical : std::uint8_t { Elevation, Banking };

[[nodiscard]] inline const Profile &profileOf(const Road &road, Vertical which)
{
    return which == Vertical::Elevation ? road.elevation : road.superelevation;
}

/// The s of both ends, and of the records between them. Of a surveyed profile's many, only those that shape
/// it.
[[nodiscard]] std::vector<double> handlesOf(const Road &road, Vertical which);
/// The profile with this value at s. The change fades out towards the handles on either side.
[[nodiscard]] Profile withValueAt(const Road &road, Vertical which, double s, double value);
/// The profile with one smooth piece between the handles on either side of s.
[[nodiscard]] Profile withoutHandle(const Road &road, Vertical which, double s);
/// Linked roads ease to the new ends, junctions are rebuilt, and crossings that are now level become
/// junctions.
void setVertical(Draft &draft, const std::string &road, Vertical which, const Profile &profile);

} // namespace twinlane::roadwork
