#pragma once

#include "core/roadcheck/Checks.h"
#include "core/roadwork/Records.h"

namespace twinlane::roadcheck {

/// Places that are further apart than this, in metres, do not meet.
inline constexpr double gapTolerance = 0.01;
/// The same for headings, in radians.
inline constexpr double kinkTolerance = 0.0175;

/// What the checks share.
class Inspection
{
public:
    Inspection(const xml::Element &root, const RoadNetwork &inspected);

    [[nodiscard]] xml::Element elementOf(const Road &road) const { return m_roads.at(road.id); }
    [[nodiscard]] xml::Element elementOf(const Junction &junction) const
    {
        return m_junctions.at(junction.id);
    }
    [[nodiscard]] xml::Element linkOf(const Road &road, End end) const;
    /// The lane's element, or else the nearest around it.
    [[nodiscard]] xml::Element elementOf(const Road &road, const LaneSection &section, int lane) const;
    /// Null if there is none of that id.
    [[nodiscard]] const Road *road(std::string_view id) const;

    /// The first argument is a road's or junction's id. Those that the text leaves unused are for the repair.
    void report(Severity severity, Message message, const xml::Element &element, Vec3 place,
                std::vector<std::string> arguments);

    const RoadNetwork &network;
    Problems problems;

private:
    std::unordered_map<std::string_view, xml::Element> m_roads;
    std::unordered_map<std::string_view, xml::Element> m_junctions;
};

[[nodiscard]] Vec3 placeOn(const Road &road, double s);
[[nodiscard]] std::string metresText(double value);

void checkGeometry(Inspection &inspection, const Road &road);
void checkLanes(Inspection &inspection, const Road &road);
void checkRoadLinks(Inspection &inspection);
void checkLaneLinks(Inspection &inspection, const Road &road);
void checkJunction(Inspection &inspection, const Junction &junction);
/// Gaps between joined lanes, and lanes that cannot be reached or left.
void checkLaneGraph(Inspection &inspection);

/// The true length of a <geometry> that holds a <paramPoly3>.
[[nodiscard]] double curveLengthOf(const xml::Tree &geometry);

} // namespace twinlane::roadcheck
