#include "core/road/CrossSection.h"

namespace twinlane {

CrossSection::CrossSection(const Road &road, const LaneSection &section, double s)
    : m_road(&road),
      m_section(&section),
      m_s(s),
      m_reference(road.referenceAt(s)),
      // A section's far end belongs to it, although the next one's lane offset starts there.
      m_center(road.laneOffset.value(s == section.end && s > section.s ? std::nextafter(s, section.s) : s)),
      m_bank(road.superelevation.value(s))
{
}

/// Visits one side's spans until the visitor returns true.
template <class Visitor>
void CrossSection::walkOutwards(int side, const Visitor &visit) const
{
    const double sign = side > 0 ? 1.0 : -1.0;
    double inner = m_center;
    for (const Lane &lane : m_section->sideOf(side)) {
        const bool byBorder = lane.width.pieces.empty() && !lane.border.pieces.empty();
        const double outer =
            byBorder ? m_center + lane.border.value(m_s) : inner + sign * lane.width.value(m_s);
        if (visit(LaneSpan{&lane, inner, outer}))
            return;
        inner = outer;
    }
}

LaneSpan CrossSection::span(int laneId) const
{
    LaneSpan found{laneId == 0 ? &m_section->center : nullptr, m_center, m_center};
    walkOutwards(laneId, [&](const LaneSpan &next) {
        if (next.lane->id == laneId)
            found = next;
        return found.lane != nullptr;
    });
    return found;
}

LaneSpan CrossSection::spanAt(double t) const
{
    LaneSpan nearest{&m_section->center, m_center, m_center};
    double least = infinity;
    const auto consider = [&](const LaneSpan &next) {
        // A lane that has narrowed to nothing yields to its neighbours.
        const double distance = next.distanceTo(t) + (next.width() > 1e-6 ? 0.0 : 1e-3);
        if (distance < least) {
            least = distance;
            nearest = next;
        }
        return least == 0.0;
    };
    const int side = t > m_center ? 1 : -1;
    walkOutwards(side, consider);
    if (least > 0.0)
        walkOutwards(-side, consider);
    return nearest;
}

double CrossSection::edge(int side) const
{
    const std::vector<Lane> &lanes = m_section->sideOf(side);
    return lanes.empty() ? m_center : span(lanes.back().id).outer;
}

double CrossSection::centerSlope(int laneId) const
{
    const double sign = laneId > 0 ? 1.0 : -1.0;
    double inner = 0.0;
    double outer = 0.0;
    for (const Lane &lane : m_section->sideOf(laneId)) {
        if (std::abs(lane.id) > std::abs(laneId))
            break;
        inner = outer;
        outer = lane.width.pieces.empty() ? lane.border.slope(m_s) : inner + sign * lane.width.slope(m_s);
    }
    return m_road->laneOffset.slope(m_s) + (inner + outer) / 2;
}

Vec3 CrossSection::point(double t, const LaneSpan &lane) const
{
    Vec3 position = planePoint(t);
    position.z += shapeHeight(t);
    if (const LaneHeight *height = recordAt(lane.lane->heights, m_s)) {
        const double across = lane.outer - lane.inner;
        const double share = across == 0.0 ? 0.5 : std::clamp((t - lane.inner) / across, 0.0, 1.0);
        position.z += std::lerp(height->inner, height->outer, share);
    }
    return position;
}

Vec3 CrossSection::planePoint(double t) const
{
    const double rise = m_bank == 0.0 ? 0.0 : bankedPart(t) * std::sin(m_bank);
    return withZ(m_reference.position + direction(m_reference.heading).left() * planDistance(t),
                 m_road->elevation.value(m_s) + rise);
}

Pose CrossSection::pose(double t, double relativeHeading) const
{
    const LaneSpan lane = spanAt(t);
    Pose result{point(t, lane), positiveAngle(m_reference.heading + relativeHeading)};
    const Vec2 gradient{m_road->elevation.slope(m_s),
                        m_bank == 0.0 || lane.lane->level ? 0.0 : std::tan(m_bank)};
    if (gradient != Vec2{}) {
        const Vec2 forward = direction(relativeHeading);
        result.pitch = -std::atan(gradient.dot(forward));
        result.roll = std::atan(gradient.dot(forward.left()) * std::cos(result.pitch));
    }
    return result;
}

double CrossSection::planDistance(double t) const
{
    return m_bank == 0.0 ? t : t - bankedPart(t) * (1.0 - std::cos(m_bank));
}

double CrossSection::tAtPlanDistance(double distance) const
{
    if (m_bank == 0.0)
        return distance;
    // planDistance() rises steadily, with a slope between the bank's cosine and one.
    double low = distance;
    double high = distance / std::max(std::cos(m_bank), 1e-3);
    for (int halving = 0; halving < 60 && std::abs(high - low) > 1e-9; ++halving) {
        const double middle = (low + high) / 2;
        (std::abs(planDistance(middle)) < std::abs(distance) ? low : high) = middle;
    }
    return high;
}

double CrossSection::bankedPart(double t) const
{
    double banked = t;
    const int side = t > m_center ? 1 : -1;
    walkOutwards(side, [&](const LaneSpan &next) {
        const bool last = &m_section->sideOf(side).back() == next.lane || (next.outer - t) * side >= 0.0;
        if (next.lane->level)
            banked -= (last ? t : next.outer) - next.inner;
        return last;
    });
    return banked;
}

double CrossSection::shapeHeight(double t) const
{
    const std::vector<CrossShape> &shapes = m_road->shapes;
    const CrossShape *before = recordAt(shapes, m_s);
    if (!before)
        return 0.0;
    if (before == &shapes.back())
        return before->heights.value(t);
    const CrossShape &after = *std::next(before);
    return std::lerp(before->heights.value(t), after.heights.value(t),
                     (m_s - before->s) / (after.s - before->s));
}

} // namespace twinlane
