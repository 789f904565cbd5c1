#include "tests/support/TownPlan.h"

#include "core/base/Text.h"

namespace twinlane::test {

namespace {

std::string tag(const std::string &name, const std::string &attributes, const std::string &inside = "")
{
    return "<" + name + attributes + (inside.empty() ? "/>" : ">" + inside + "</" + name + ">");
}

/// Nothing if there is nothing inside.
std::string group(const std::string &name, const std::string &inside)
{
    return inside.empty() ? "" : tag(name, "", inside);
}

std::string contactPoint(End end)
{
    return xmlAttribute("contactPoint", end == End::Start ? "start" : "end");
}

std::string roadLink(const std::string &name, const LaneMouth &to)
{
    return tag(name, xmlAttribute("elementType", "road") + xmlAttribute("elementId", to.road)
                         + contactPoint(to.end));
}

CurvePoint after(const CurvePoint &from, const Bend &bend)
{
    const CurvePoint local = Arc{bend.curvature}.at(bend.length);
    return {from.position + local.position.rotated(from.heading), from.heading + local.heading};
}

const std::vector<LanePlan> &lanesAt(const RoadPlan &road, End end)
{
    return (end == End::Start ? road.sections.front() : road.sections.back()).lanes;
}

/// Where the lane's border towards the reference line ends.
Vec2 innerCorner(const RoadPlan &road, const LaneMouth &mouth)
{
    double t = 0.0;
    for (const LanePlan &lane : lanesAt(road, mouth.end)) {
        if (lane.id * mouth.lane > 0 && std::abs(lane.id) < std::abs(mouth.lane))
            t += std::copysign(lane.width, lane.id);
    }
    const CurvePoint reference = road.at(mouth.end);
    return reference.position + direction(reference.heading).left() * t;
}

/// The arc that leaves with this heading and spans the chord.
Bend bendOver(Vec2 chord, double hdg)
{
    const double halfTurn = signedAngle(chord.angle() - hdg);
    if (std::abs(halfTurn) < 1e-9)
        return {chord.length()};
    const double curvature = 2 * std::sin(halfTurn) / chord.length();
    return {2 * halfTurn / curvature, curvature};
}

std::string planViewText(const RoadPlan &road)
{
    std::string text;
    CurvePoint point = road.at(End::Start);
    double s = 0.0;
    for (const Bend &bend : road.bends) {
        text += tag(
            "geometry",
            xmlAttribute("s", s) + xmlAttribute("x", point.position.x) + xmlAttribute("y", point.position.y)
                + xmlAttribute("hdg", point.heading) + xmlAttribute("length", bend.length),
            bend.curvature == 0.0 ? "<line/>" : tag("arc", xmlAttribute("curvature", bend.curvature)));
        point = after(point, bend);
        s += bend.length;
    }
    return group("planView", text);
}

/// With a taper, the width eases to zero over that length.
std::string widthText(double sOffset, double width, double taper = 0.0)
{
    const double perMetre = taper > 0.0 ? 1 / taper : 0.0;
    return tag("width", xmlAttribute("sOffset", sOffset) + xmlAttribute("a", width) + xmlAttribute("b", 0.0)
                            + xmlAttribute("c", -3 * width * std::pow(perMetre, 2))
                            + xmlAttribute("d", 2 * width * std::pow(perMetre, 3)));
}

std::string markText(const std::string &type)
{
    return tag("roadMark", " sOffset='0' color='white' width='0.12'" + xmlAttribute("type", type));
}

std::string laneText(const LanePlan &lane, double length, const std::string &mark)
{
    const auto link = [](const std::string &name, int id) {
        return id == 0 ? "" : tag(name, xmlAttribute("id", id));
    };
    return tag("lane", xmlAttribute("id", lane.id) + xmlAttribute("type", lane.type),
               group("link", link("predecessor", lane.predecessor) + link("successor", lane.successor))
                   + widthText(0.0, lane.width)
                   + (lane.taper > 0.0 ? widthText(length - lane.taper, lane.width, lane.taper) : "") + mark);
}

std::string sectionText(const SectionPlan &section, double end, bool isMarked)
{
    const auto isDriven = [&](int id) {
        const auto lane = std::ranges::find(section.lanes, id, &LanePlan::id);
        return lane != section.lanes.end() && lane->type == "driving";
    };
    const auto markBetween = [&](int a, int b) {
        if (!isMarked || !(isDriven(a) || isDriven(b)))
            return std::string();
        return markText(isDriven(a) && isDriven(b) ? "broken" : "solid");
    };
    std::string left;
    std::string right;
    for (const LanePlan &lane : section.lanes) {
        const int outside = lane.id > 0 ? lane.id + 1 : lane.id - 1;
        (lane.id > 0 ? left : right) += laneText(lane, end - section.s, markBetween(lane.id, outside));
    }
    return tag("laneSection", xmlAttribute("s", section.s),
               group("left", left) + group("center", tag("lane", " id='0' type='none'", markBetween(1, -1)))
                   + group("right", right));
}

std::string roadText(const RoadPlan &road)
{
    std::string sections;
    for (std::size_t i = 0; i < road.sections.size(); ++i) {
        const double end = i + 1 < road.sections.size() ? road.sections[i + 1].s : road.length();
        sections += sectionText(road.sections[i], end, road.junction == "-1");
    }
    const std::string type =
        tag("type", " s='0'" + xmlAttribute("type", road.speedKph > 100.0 ? "motorway" : "town"),
            tag("speed", xmlAttribute("max", road.speedKph) + " unit='km/h'"));
    return tag("road",
               xmlAttribute("id", road.id) + xmlAttribute("length", road.length())
                   + xmlAttribute("junction", road.junction)
                   + xmlAttribute("rule", road.leftHandTraffic ? "LHT" : "RHT"),
               group("link", road.predecessor + road.successor) + type + planViewText(road)
                   + group("lanes", sections) + group("objects", road.objects)
                   + group("signals", road.signs));
}

} // namespace

std::string xmlAttribute(const std::string &name, const std::string &value)
{
    return " " + name + "='" + value + "'";
}

std::string xmlAttribute(const std::string &name, double value)
{
    return xmlAttribute(name, formatRounded(value, 12));
}

double RoadPlan::length() const
{
    double sum = 0.0;
    for (const Bend &bend : bends)
        sum += bend.length;
    return sum;
}

CurvePoint RoadPlan::at(End end) const
{
    CurvePoint point{start, hdg};
    if (end == End::Finish) {
        for (const Bend &bend : bends)
            point = after(point, bend);
    }
    return point;
}

RoadPlan &TownPlan::add(const RoadPlan &road)
{
    return m_roads[road.id] = road;
}

void TownPlan::connect(const std::string &junction, const LaneMouth &from, const LaneMouth &to)
{
    const RoadPlan &source = m_roads.at(from.road);
    const bool isReversed = from.end == End::Start;
    const Vec2 start = innerCorner(source, from);
    const double hdg = source.at(from.end).heading + (isReversed ? pi : 0.0);
    LanePlan lane = *std::ranges::find(lanesAt(source, from.end), from.lane, &LanePlan::id);
    lane.id = (from.lane > 0) == isReversed ? -1 : 1;
    lane.predecessor = from.lane;
    lane.successor = to.lane;

    const RoadPlan &connector =
        add({.id = from.road + "-" + to.road + ":" + std::to_string(std::abs(from.lane)),
             .start = start,
             .hdg = hdg,
             .bends = {bendOver(innerCorner(m_roads.at(to.road), to) - start, hdg)},
             .sections = {{0.0, {lane}}},
             .speedKph = source.speedKph,
             .leftHandTraffic = source.leftHandTraffic,
             .junction = junction,
             .predecessor = roadLink("predecessor", from),
             .successor = roadLink("successor", to)});
    addConnection(junction, "default", from,
                  xmlAttribute("connectingRoad", connector.id) + contactPoint(End::Start), lane.id);
    attach(to, junction);
}

void TownPlan::connectDirectly(const std::string &junction, const LaneMouth &from, const LaneMouth &to)
{
    addConnection(junction, "direct", from, xmlAttribute("linkedRoad", to.road) + contactPoint(to.end),
                  to.lane);
    attach(to, junction);
}

std::string TownPlan::text() const
{
    std::string content = "\n<header revMajor='1' revMinor='7'/>\n";
    for (const auto &[id, road] : m_roads)
        content += roadText(road) + "\n";
    for (const auto &[id, junction] : m_junctions) {
        std::string connections;
        int count = 0;
        for (const auto &[attributes, laneLinks] : junction.connections)
            connections += tag("connection", xmlAttribute("id", count++) + attributes, laneLinks);
        content +=
            tag("junction", xmlAttribute("id", id) + xmlAttribute("type", junction.type), connections) + "\n";
    }
    return group("OpenDRIVE", content);
}

void TownPlan::addConnection(const std::string &junction, const std::string &type, const LaneMouth &from,
                             const std::string &target, int targetLane)
{
    JunctionPlan &plan = m_junctions[junction];
    plan.type = type;
    plan.connections[xmlAttribute("incomingRoad", from.road) + target] +=
        tag("laneLink", xmlAttribute("from", from.lane) + xmlAttribute("to", targetLane));
    attach(from, junction);
}

void TownPlan::attach(const LaneMouth &mouth, const std::string &junction)
{
    RoadPlan &road = m_roads.at(mouth.road);
    const std::string target = xmlAttribute("elementType", "junction") + xmlAttribute("elementId", junction);
    if (mouth.end == End::Start)
        road.predecessor = tag("predecessor", target);
    else
        road.successor = tag("successor", target);
}

} // namespace twinlane::test
