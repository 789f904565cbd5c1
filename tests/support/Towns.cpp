#include "tests/support/Towns.h"

#include "tests/support/TownPlan.h"

#include <array>

namespace twinlane::test {

namespace {

constexpr double kerbRadius = 8.0;
constexpr double sidewalkWidth = 2.0;

/// A road's end at a crossroads.
struct Arm {
    std::string road;
    End end = End::Finish;

    /// The nth lane from the centre line, on the right as seen on the way in. Negative is on the left.
    LaneMouth onRight(int n) const { return {road, end, end == End::Finish ? -n : n}; }
};

/// Counter-clockwise. An arm that is absent has no road.
using Arms = std::array<Arm, 4>;

SectionPlan oneWay(int lanes)
{
    SectionPlan section;
    for (int n = 1; n <= lanes; ++n)
        section.lanes.push_back({-n});
    return section;
}

SectionPlan twoWay(int lanes, bool sidewalks = false)
{
    SectionPlan section;
    const int outermost = sidewalks ? lanes + 1 : lanes;
    for (int id = outermost; id >= -outermost; --id) {
        if (std::abs(id) > lanes)
            section.lanes.push_back({id, "sidewalk", sidewalkWidth});
        else if (id != 0)
            section.lanes.push_back({id});
    }
    return section;
}

/// Links each lane to the one of the same id and type in the next section.
std::vector<SectionPlan> linked(std::vector<SectionPlan> sections)
{
    for (std::size_t i = 1; i < sections.size(); ++i) {
        for (LanePlan &before : sections[i - 1].lanes) {
            const auto next = std::ranges::find(sections[i].lanes, before.id, &LanePlan::id);
            if (next != sections[i].lanes.end() && next->type == before.type)
                before.successor = next->predecessor = before.id;
        }
    }
    return sections;
}

/// One-way lanes, of which the outermost tapers and ends at s.
std::vector<SectionPlan> narrowing(int lanes, double s)
{
    std::vector sections{oneWay(lanes), oneWay(lanes - 1)};
    sections.front().lanes.back().taper = 50.0;
    sections.back().s = s;
    return linked(sections);
}

/// A two-way road that heads for the centre, and ends `setback` before it.
RoadPlan armTowards(const std::string &id, Vec2 center, double hdg, double setback, double length)
{
    return {id, center - direction(hdg) * (setback + length), hdg, {{length}}, {twoWay(1)}};
}

void connectLanes(TownPlan &town, const std::string &junction, const Arms &arms, int lanes = 1,
                  bool leftHandTraffic = false)
{
    const int side = leftHandTraffic ? -1 : 1;
    for (int from = 0; from < 4; ++from) {
        const auto connect = [&](int armsOn, int n) {
            const Arm &to = arms.at((from + 4 + side * armsOn) % 4);
            if (!arms.at(from).road.empty() && !to.road.empty())
                town.connect(junction, arms.at(from).onRight(side * n), to.onRight(-side * n));
        };
        connect(1, lanes);
        for (int n = 1; n <= lanes; ++n)
            connect(2, n);
        connect(3, 1);
    }
}

std::string signTypeOf(CrossroadsControl control, bool isMinor)
{
    switch (control) {
    case CrossroadsControl::Signals:
        return "1000001";
    case CrossroadsControl::Yield:
        return isMinor ? "205" : "306";
    case CrossroadsControl::Stop:
        return isMinor ? "206" : "";
    default:
        return "";
    }
}

/// For the traffic on the right, along s or against it.
std::string lightAt(const std::string &id, double s, bool isAlongS = true)
{
    return "<signal" + xmlAttribute("id", id) + xmlAttribute("s", s)
           + xmlAttribute("t", isAlongS ? -4.1 : 4.1) + xmlAttribute("orientation", isAlongS ? "+" : "-")
           + " type='1000001' dynamic='yes' subtype='-1' country='DE' zOffset='2.1'/>";
}

std::string signOn(const std::string &arm, const CrossroadsOptions &options)
{
    const std::string type = signTypeOf(options.control, arm == "north" || arm == "south");
    if (type.empty())
        return "";
    const double aside = options.lanes * plannedLaneWidth + 0.6;
    return "<signal" + xmlAttribute("id", arm + "-sign") + xmlAttribute("s", options.armLength - 1)
           + xmlAttribute("t", options.leftHandTraffic ? aside : -aside) + xmlAttribute("type", type)
           + xmlAttribute("dynamic", options.control == CrossroadsControl::Signals ? "yes" : "no")
           + " subtype='-1' country='DE' orientation='+' zOffset='2.1'/>";
}

} // namespace

std::string crossroads(const CrossroadsOptions &options)
{
    const Arms arms{{{"west"}, {"south"}, {"east"}, {options.arms == 4 ? "north" : ""}}};
    const double setback = kerbRadius + options.lanes * plannedLaneWidth;
    TownPlan town;
    for (int i = 0; i < options.arms; ++i) {
        RoadPlan &arm = town.add(armTowards(arms.at(i).road, {}, i * pi / 2, setback, options.armLength));
        arm.sections = {twoWay(options.lanes, options.sidewalks)};
        arm.speedKph = options.speedKph;
        arm.leftHandTraffic = options.leftHandTraffic;
        arm.signs = signOn(arm.id, options);
    }
    connectLanes(town, "center", arms, options.lanes, options.leftHandTraffic);

    const int side = options.leftHandTraffic ? -1 : 1;
    const int sidewalk = side * (options.lanes + 1);
    for (int i = 0; i < options.arms && options.sidewalks; ++i) {
        const Arm &next = arms.at((i + options.arms + side) % options.arms);
        town.connect("center", arms.at(i).onRight(sidewalk), next.onRight(-sidewalk));
    }
    return town.text();
}

std::string roundabout()
{
    // Entries and exits are arcs that touch both an arm's centre line and the island.
    constexpr double island = 22.0 - plannedLaneWidth / 2;
    constexpr double entryRadius = 15.0;
    const double halfJunction = std::asin(entryRadius / (island + entryRadius));
    const double setback = (island + entryRadius) * std::cos(halfJunction);
    const auto nth = [](const std::string &name, int n) { return name + std::to_string(n % 4); };

    TownPlan town;
    for (int i = 0; i < 4; ++i) {
        const double angle = i * pi / 2;
        town.add(armTowards(nth("arm", i), {}, angle + pi, setback, 150.0));
        town.add({.id = nth("ring", i),
                  .start = direction(angle + halfJunction) * island,
                  .hdg = angle + halfJunction + pi / 2,
                  .bends = {{(pi / 2 - 2 * halfJunction) * island, 1 / island}},
                  .sections = {oneWay(1)}});
    }
    for (int i = 0; i < 4; ++i) {
        const LaneMouth before{nth("ring", i + 3)};
        const LaneMouth after{nth("ring", i), End::Start};
        town.connect(nth("junction", i), before, after);
        town.connect(nth("junction", i), before, {nth("arm", i), End::Finish, 1});
        town.connect(nth("junction", i), {nth("arm", i)}, after);
    }
    return town.text();
}

std::string twinJunctions(double gap, bool hasSignals)
{
    constexpr double setback = kerbRadius + plannedLaneWidth;
    const Vec2 a;
    const Vec2 b{2 * setback + gap, 0.0};
    TownPlan town;
    for (RoadPlan arm :
         {armTowards("west", a, 0.0, setback, 200.0), armTowards("southA", a, pi / 2, setback, 200.0),
          armTowards("northA", a, -pi / 2, setback, 200.0), armTowards("link", b, 0.0, setback, gap),
          armTowards("southB", b, pi / 2, setback, 200.0), armTowards("northB", b, -pi / 2, setback, 200.0),
          armTowards("east", b, pi, setback, 200.0)}) {
        if (hasSignals)
            arm.signs = lightAt(arm.id + "-light", arm.length() - 1)
                        + (arm.id == "link" ? lightAt("link-back", 1, false) : "");
        town.add(arm);
    }
    connectLanes(town, "a", {{{"west"}, {"southA"}, {"link", End::Start}, {"northA"}}});
    connectLanes(town, "b", {{{"link"}, {"southB"}, {"east"}, {"northB"}}});
    return town.text();
}

std::string motorway(int lanes, double length)
{
    TownPlan town;
    town.add({.id = "main", .bends = {{length}}, .sections = {oneWay(lanes)}, .speedKph = 120.0});
    return town.text();
}

std::string laneDrop()
{
    TownPlan town;
    town.add({.id = "main", .bends = {{1000.0}}, .sections = narrowing(2, 600.0), .speedKph = 120.0});
    return town.text();
}

std::string onRamp(bool hasMeter)
{
    TownPlan town;
    town.add({.id = "before",
              .start = {-400.0, 0.0},
              .bends = {{400.0}},
              .sections = {oneWay(2)},
              .speedKph = 120.0});
    town.add({.id = "after", .bends = {{800.0}}, .sections = narrowing(3, 250.0), .speedKph = 120.0});
    RoadPlan &ramp = town.add({.id = "ramp",
                               .hdg = 0.25,
                               .bends = {{100.0}, {100.0, -0.25 / 100.0}},
                               .sections = {oneWay(1)},
                               .speedKph = 80.0});
    ramp.signs = hasMeter ? lightAt("meter", 120) : "";
    ramp.start = Vec2{0.0, -2 * plannedLaneWidth} - ramp.at(End::Finish).position;
    for (const int lane : {-1, -2})
        town.connectDirectly("merge", {"before", End::Finish, lane}, {"after", End::Start, lane});
    town.connectDirectly("merge", {"ramp"}, {"after", End::Start, -3});
    return town.text();
}

std::string detour()
{
    constexpr double radius = 20.0;
    constexpr Bend right{radius * pi / 2, -1 / radius};
    TownPlan town;
    town.add({"start", {-200.0, 0.0}, 0.0, {{200.0}}, {oneWay(1)}});
    town.add({"short", {radius, 0.0}, 0.0, {{200.0}}, {oneWay(1)}});
    town.add({"long",
              {radius, radius},
              pi / 2,
              {{100.0}, right, {200.0 - 2 * radius}, right, {100.0}},
              {oneWay(1)}});
    town.add({"end", {200.0 + 2 * radius, 0.0}, 0.0, {{200.0}}, {oneWay(1)}});
    for (const char *way : {"short", "long"}) {
        town.connect("fork", {"start"}, {way, End::Start});
        town.connect("merge", {way}, {"end", End::Start});
    }
    return town.text();
}

std::string parkingStreet(bool hasLights)
{
    const auto sectionAt = [](double s, const std::string &kerbside) {
        return SectionPlan{s,
                           {{3, "sidewalk", sidewalkWidth},
                            {2, "shoulder", 5.0},
                            {1},
                            {-1},
                            {-2, kerbside, 2.5},
                            {-3, "sidewalk", sidewalkWidth}}};
    };
    TownPlan town;
    town.add({.id = "street",
              .bends = {{300.0}},
              .sections = linked(
                  {sectionAt(0.0, "parking"), sectionAt(135.0, "shoulder"), sectionAt(165.0, "parking")}),
              .speedKph = 30.0,
              .objects =
                  "<object id='bays' type='parkingSpace' s='51.25' t='6' zOffset='0' length='2.5' width='5'>"
                  "<repeat s='51.25' length='47.5' distance='2.5' tStart='6' tEnd='6' heightStart='0'"
                  " heightEnd='0' zOffsetStart='0' zOffsetEnd='0'/></object>"
                  "<object id='crosswalk' type='crosswalk' s='150' t='1.25' zOffset='0' length='4'"
                  " width='14.5'/>",
              .signs = hasLights ? lightAt("eastbound", 146) + lightAt("westbound", 154, false) : ""});
    return town.text();
}

} // namespace twinlane::test
