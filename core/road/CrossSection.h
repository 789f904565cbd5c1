#pragma once

#include "core/road/Road.h"

namespace twinlane {

/// A cut across a road at one s: the one place that knows how lanes, banking, shape and heights combine.
/// It is cheap to make, and refers to the road.
class CrossSection
{
public:
    CrossSection(const Road &road, double s) : CrossSection(road, road.sectionAt(s), s) {}
    /// With the lanes of this section, which matters at the s where two meet.
    CrossSection(const Road &road, const LaneSection &section, double s);

    [[nodiscard]] const CurvePoint &reference() const { return m_reference; }

    /// The span's lane is null if there is no such lane. The centre lane has no width.
    [[nodiscard]] LaneSpan span(int laneId) const;
    /// The lane that holds t, or else the nearest. The centre lane only on a road without any other.
    [[nodiscard]] LaneSpan spanAt(double t) const;
    /// The t of the outermost border on the side of this lane.
    [[nodiscard]] double edge(int side) const;
    /// The change of t per metre of s along the lane's centre.
    [[nodiscard]] double centerSlope(int laneId) const;

    /// On the surface, whichever lane holds t. Beyond the road's edge the outermost lane continues.
    [[nodiscard]] Vec3 point(double t) const { return point(t, spanAt(t)); }
    /// With this lane's height, which matters on the border at a kerb.
    [[nodiscard]] Vec3 point(double t, const LaneSpan &lane) const;
    /// On the banked plane, without shape or lane height, as signals and objects are placed.
    [[nodiscard]] Vec3 planePoint(double t) const;
    /// The pose of something that stands at t, turned by this angle from the reference line.
    [[nodiscard]] Pose pose(double t, double relativeHeading) const;

    /// The distance from the reference line seen from above, and its inverse.
    [[nodiscard]] double planDistance(double t) const;
    [[nodiscard]] double tAtPlanDistance(double distance) const;

private:
    template <class Visitor>
    void walkOutwards(int side, const Visitor &visit) const;
    /// The part of t that lies on the banked plane; the rest lies on level lanes.
    [[nodiscard]] double bankedPart(double t) const;
    [[nodiscard]] double shapeHeight(double t) const;

    const Road *m_road;
    const LaneSection *m_section;
    double m_s;
    CurvePoint m_reference;
    double m_center;
    double m_bank;
};

} // namespace twinlane
