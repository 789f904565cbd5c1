#pragma once

#include "core/base/Geometry.h"
#include "core/road/Curve.h"
#include "core/road/Lane.h"

#include <map>
#include <string>
#include <vector>

// The means to lay out a flat road network of lines and arcs, and to write it as valid OpenDRIVE 1.7.

namespace twinlane::test {

inline constexpr double plannedLaneWidth = 3.5;

struct LanePlan {
    int id = 0;
    std::string type = "driving";
    double width = plannedLaneWidth;
    int predecessor = 0; ///< Zero for none.
    int successor = 0;   ///< Zero for none.
    double taper = 0.0;  ///< The lane narrows to nothing over this many metres at its section's end.
};

struct SectionPlan {
    double s = 0.0;
    std::vector<LanePlan> lanes; ///< From left to right.
};

struct Bend {
    double length = 0.0;
    double curvature = 0.0; ///< Zero makes it a line.
};

struct RoadPlan {
    std::string id;
    Vec2 start;
    double hdg = 0.0;
    std::vector<Bend> bends;
    std::vector<SectionPlan> sections;
    double speedKph = 50.0;
    bool leftHandTraffic = false;
    std::string junction = "-1";
    // As XML.
    std::string predecessor;
    std::string successor;
    std::string objects;
    std::string signs;

    double length() const;
    CurvePoint at(End end) const;
};

/// A lane at one end of its road.
struct LaneMouth {
    std::string road;
    End end = End::Finish;
    int lane = -1;
};

class TownPlan
{
public:
    RoadPlan &add(const RoadPlan &road);
    /// Adds a connecting road "FROM-TO:N" that carries on lane N or -N of FROM. It is a single line
    /// or arc, so both mouths must be equally far from where their tangents cross.
    void connect(const std::string &junction, const LaneMouth &from, const LaneMouth &to);
    /// Links two lanes that touch, in a direct junction.
    void connectDirectly(const std::string &junction, const LaneMouth &from, const LaneMouth &to);
    std::string text() const;

private:
    struct JunctionPlan {
        std::string type;
        /// The lane links of each connection, by the connection's attributes.
        std::map<std::string, std::string> connections;
    };

    void addConnection(const std::string &junction, const std::string &type, const LaneMouth &from,
                       const std::string &target, int targetLane);
    void attach(const LaneMouth &mouth, const std::string &junction);

    std::map<std::string, RoadPlan> m_roads;
    std::map<std::string, JunctionPlan> m_junctions;
};

/// An attribute with a space before it.
std::string xmlAttribute(const std::string &name, const std::string &value);
std::string xmlAttribute(const std::string &name, double value);

} // namespace twinlane::test
