#pragma once

#include "core/base/Geometry.h"
#include "core/road/Lane.h"

#include <optional>
#include <string>
#include <vector>

// What stands on or beside a road, in the road's own coordinates.

namespace twinlane {

/// The traffic that something is meant for.
enum class Orientation : std::uint8_t { Both, AlongS, AgainstS };

struct LaneRange {
    int from = 0;
    int to = 0;
};

struct Signal {
    std::string id;
    std::string name;
    double s = 0.0;
    double t = 0.0;
    double zOffset = 0.0;
    double hOffset = 0.0;
    Orientation orientation = Orientation::Both;
    bool dynamic = false;
    std::string country;
    std::string type;
    std::string subtype;
    std::optional<double> value;
    std::string unit;
    std::string text;
    double width = 0.0;              ///< Zero if not given.
    double height = 0.0;             ///< Zero if not given.
    std::vector<LaneRange> validity; ///< Empty means every lane of its orientation.
};

/// Makes a signal that stands elsewhere apply here too.
struct SignalReference {
    std::string signalId;
    double s = 0.0;
    double t = 0.0;
    Orientation orientation = Orientation::Both;
    std::vector<LaneRange> validity;
};

/// Signals that always show the same phase.
struct SignalController {
    std::string id;
    std::string name;
    std::vector<std::string> signalIds;
};

enum class ObjectType : std::uint8_t {
    Other,
    Pole,
    StreetLamp,
    Tree,
    Vegetation,
    Barrier,
    Railing,
    Building,
    Gantry,
    TrafficIsland,
    Crosswalk,
    ParkingSpace,
    RoadMark,
    Patch,
};

struct OutlineCorner {
    std::string id;
    bool local = false; ///< Whether `at` is (u, v, z) in the object's frame, or the road's (s, t, dz).
    Vec3 at;
    double height = 0.0;
};

struct ObjectOutline {
    std::vector<OutlineCorner> corners;
    bool closed = true;
};

enum class ObjectSide : std::uint8_t { None, Left, Right, Front, Rear };

/// Paint along corners of an outline, or along one side of the object's box.
struct ObjectMarking {
    std::vector<std::string> cornerIds;
    ObjectSide side = ObjectSide::None;
    MarkColor color = MarkColor::White;
    double width = 0.0;
    double lineLength = 0.0;
    double spaceLength = 0.0;
    double startOffset = 0.0;
    double stopOffset = 0.0;
};

/// What may change along a repeat. A size that is not given is zero.
struct ObjectExtent {
    double t = 0.0;
    double zOffset = 0.0;
    double length = 0.0;
    double width = 0.0;
    double height = 0.0;
    double radius = 0.0;
};

struct ObjectRepeat {
    double s = 0.0;
    double length = 0.0;
    double distance = 0.0; ///< Zero makes one continuous object, such as a guard rail.
    ObjectExtent start;
    ObjectExtent end;

    [[nodiscard]] ObjectExtent extentAt(double roadS) const
    {
        const double share = length > 0.0 ? (roadS - s) / length : 0.0;
        const auto mix = [&](double ObjectExtent::*size) { return std::lerp(start.*size, end.*size, share); };
        return {mix(&ObjectExtent::t),     mix(&ObjectExtent::zOffset), mix(&ObjectExtent::length),
                mix(&ObjectExtent::width), mix(&ObjectExtent::height),  mix(&ObjectExtent::radius)};
    }
};

struct RoadObject {
    std::string id;
    std::string name;
    ObjectType type = ObjectType::Other;
    double s = 0.0;
    ObjectExtent extent;
    double hdg = 0.0; ///< Relative to the reference line.
    double pitch = 0.0;
    double roll = 0.0;
    std::vector<ObjectOutline> outlines;
    std::vector<ObjectMarking> markings;
    std::vector<ObjectRepeat> repeats; ///< If there are any, they replace the single object at s.
};

} // namespace twinlane
