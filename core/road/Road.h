#pragma once

#include "core/road/Curve.h"
#include "core/road/Furniture.h"
#include "core/road/Lane.h"
#include "core/road/LanePlace.h"

#include <string>
#include <vector>

namespace twinlane {

struct RoadLink {
    enum class Kind : std::uint8_t { None, Road, Junction };
    Kind kind = Kind::None;
    std::string id;
    std::optional<End> contact; ///< The linked road's end, if the file says.
};

/// The surface's height above the banked plane at one s, as a profile over t.
struct CrossShape {
    double s = 0.0;
    Profile heights;
};

/// A lane's borders at one s. Like every t, they are measured along the banked surface.
struct LaneSpan {
    const Lane *lane = nullptr;
    double inner = 0.0;
    double outer = 0.0;

    [[nodiscard]] double center() const { return (inner + outer) / 2; }
    /// Slightly negative in some real files.
    [[nodiscard]] double width() const { return lane->id > 0 ? outer - inner : inner - outer; }
    /// Zero within the lane.
    [[nodiscard]] double distanceTo(double t) const
    {
        return std::max(std::abs(t - center()) - std::abs(width()) / 2, 0.0);
    }
};

enum class RoadClass : std::uint8_t { Unknown, LowSpeed, Town, Rural, Motorway };

struct RoadType {
    double s = 0.0;
    RoadClass roadClass = RoadClass::Unknown;
    double speedLimit = infinity; ///< m/s
};

struct Road {
    std::string id;
    std::string name;
    std::string junction; ///< Empty unless this is a junction's connecting road.
    double length = 0.0;
    bool leftHandTraffic = false;
    RoadLink predecessor;
    RoadLink successor;
    std::vector<Geometry> planView;    ///< Never empty.
    std::vector<LaneSection> sections; ///< Never empty.
    Profile elevation;
    Profile superelevation;
    Profile laneOffset;
    std::vector<CrossShape> shapes;
    std::vector<RoadType> types;
    std::vector<Signal> signals;
    std::vector<SignalReference> signalReferences;
    std::vector<RoadObject> objects;

    [[nodiscard]] const RoadLink &linkAt(End end) const
    {
        return end == End::Start ? predecessor : successor;
    }
    [[nodiscard]] double sAt(End end) const { return end == End::Start ? 0.0 : length; }
    [[nodiscard]] CurvePoint referenceAt(double s) const
    {
        return planView[recordIndexAt(planView, s)].at(s);
    }
    [[nodiscard]] std::size_t sectionIndexAt(double s) const { return recordIndexAt(sections, s); }
    [[nodiscard]] const LaneSection &sectionAt(double s) const { return sections[sectionIndexAt(s)]; }

    /// Whether the lane's traffic goes towards greater s.
    [[nodiscard]] bool runsAlongS(const Lane &lane) const
    {
        return ((lane.id <= 0) != leftHandTraffic) != (lane.direction == LaneDirection::Reversed);
    }
};

} // namespace twinlane
