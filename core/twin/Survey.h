#pragma once

#include "core/base/Files.h"
#include "core/base/Problem.h"

// What was measured on the real site, and what the user has marked in the map.

namespace twinlane::twin {

/// In place of a coordinate system: the one that the map's offset leads to, whether or not it has a name.
inline constexpr const char *localSystem = "local";
/// Of each kind.
inline constexpr std::size_t maxItems = 200'000;

struct Source {
    SourceLocation where;
    std::string path; ///< Of its element, if it stands in a project file.
};

/// A surveyed reference point.
struct Point {
    std::string id;
    Vec2 at; ///< East and north, or longitude and latitude.
    std::optional<double> height;
    Source source;
};

/// How coordinates from outside are meant.
struct Datum {
    std::string system;
    /// Added to heights in place of any conversion, in metres.
    std::optional<double> heightOffset;

    bool operator==(const Datum &) const = default;
};

struct PointSet {
    std::string name;
    Datum datum;
    std::vector<Point> points;
    Source source;
};

/// A place in the map's frame: where the map shows the point of the same id, or else a landmark.
struct Mark {
    std::string id;
    Vec2 at;
    std::optional<double> z;
    Source source;
};

/// A distance that was measured on the site, between points or landmarks.
struct Tape {
    std::string from;
    std::string to;
    double length = 0.0;
    Source source;
};

enum class FitKind : std::uint8_t { Rigid, Similarity };
enum class TapeKind : std::uint8_t { Slope, Level };

/// Lengths are in metres.
struct Criteria {
    double positionTolerance = 0.1;
    double heightTolerance = 0.1;
    double distanceTolerance = 0.1;
    double tapePrecision = 0.02; ///< The standard deviation of a careful reading.
    FitKind fit = FitKind::Rigid;
    TapeKind tape = TapeKind::Slope;
};

/// An orthophoto or a point cloud.
struct SiteLayer {
    Path file; ///< Empty for none.
    Datum datum;
    double opacity = 1.0;
};

struct Survey {
    std::vector<PointSet> sets;
    std::vector<Mark> marks;
    std::vector<Tape> tapes;
    Criteria criteria;
    SiteLayer photo;
    SiteLayer cloud;
    Source source;
    Problems problems; ///< Of reading it.
};

} // namespace twinlane::twin
