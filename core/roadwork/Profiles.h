#pragma once

#include "core/roadwork/Records.h"

namespace twinlane::roadwork {

// Arithmetic on piecewise cubics, and their records.

/// The same function, counted from `origin`.
[[nodiscard]] Cubic shifted(const Cubic &cubic, double origin);
/// The function of `factor` times as long an x.
[[nodiscard]] Cubic lengthened(const Cubic &cubic, double factor);
[[nodiscard]] inline Cubic scaled(const Cubic &cubic, double factor)
{
    return {cubic.a * factor, cubic.b * factor, cubic.c * factor, cubic.d * factor};
}

struct Knot {
    double s = 0.0;
    double value = 0.0;
    double slope = 0.0;
};

[[nodiscard]] Profile::Piece between(const Knot &from, const Knot &to);
/// Smooth, level at its ends, and never beyond its knots' values. Their slopes are ignored.
[[nodiscard]] Profile profileThrough(std::vector<Knot> knots);
[[nodiscard]] Profile sum(const Profile &first, const Profile &second, double secondsFactor = 1.0);
/// The same over [0, length], from its other end.
[[nodiscard]] Profile mirrored(const Profile &profile, double length);
/// With one piece in place of all between the knots. `end` is where the profile's road or lane ends.
[[nodiscard]] Profile replaced(const Profile &profile, const Knot &from, const Knot &to, double end);
/// The profile with its value at one end of [0, length] changed, and the change fading out over `run`.
[[nodiscard]] Profile raisedAt(const Profile &profile, double length, End end, double by, double run);

[[nodiscard]] Cubic cubicOf(const Tree &record);
void setCubic(Tree &record, const Cubic &cubic);

/// Where a profile's records stand: in a road, or for a width in a lane.
struct ProfileKind {
    std::string_view holder; ///< Empty if they stand in the element itself.
    std::string_view record;
    std::string_view start;
};
inline constexpr ProfileKind elevations{"elevationProfile", "elevation", "s"};
inline constexpr ProfileKind bankings{"lateralProfile", "superelevation", "s"};
inline constexpr ProfileKind laneOffsets{"lanes", "laneOffset", "s"};
inline constexpr ProfileKind widths{"", "width", "sOffset"};

/// A width counts from its section's start.
[[nodiscard]] Profile profileOf(const Tree &owner, const ProfileKind &kind);
/// Pieces that only continue the one before are left out, and so is a road's profile that is all zero.
void setProfile(Tree &owner, const ProfileKind &kind, const Profile &profile);
/// Whether the second piece only continues the first.
[[nodiscard]] bool continues(const Profile::Piece &first, const Profile::Piece &second);

} // namespace twinlane::roadwork
