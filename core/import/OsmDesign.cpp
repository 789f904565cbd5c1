#include "core/import/OsmDesign.h"

#include "core/base/Text.h"

namespace twinlane::import {

using roadwork::LaneDesign;

namespace {

struct HighwayClass {
    std::string_view name;
    std::string_view type;
    double speedKph;
    double laneWidth;
    bool isMain; ///< It has lines, and if it is one-way it is usually half of a dual carriageway.
    bool hasSidewalks;
};

constexpr std::array<HighwayClass, 10> classes{{{"motorway", "motorway", 120, 3.6, true, false},
                                                {"trunk", "rural", 80, 3.4, true, false},
                                                {"primary", "town", 50, 3.25, true, true},
                                                {"secondary", "town", 50, 3.25, true, true},
                                                {"tertiary", "town", 50, 3.1, true, true},
                                                {"unclassified", "town", 40, 3.0, false, true},
                                                {"residential", "town", 30, 3.0, false, true},
                                                {"road", "town", 30, 3.0, false, false},
                                                {"living_street", "lowSpeed", 15, 2.8, false, false},
                                                {"service", "lowSpeed", 20, 2.8, false, false}}};

bool isAmong(std::string_view value, std::initializer_list<std::string_view> values)
{
    return std::ranges::find(values, value) != values.end();
}

std::optional<int> countIn(std::string_view value)
{
    const std::optional<double> count = leadingNumber(value);
    return count ? std::optional(static_cast<int>(std::clamp(*count, 0.0, 10.0))) : std::nullopt;
}

/// The value for one side of the way, from the most specific tag that there is.
std::string_view sideValue(const Tags &tags, const std::string &key, const std::string &side)
{
    const std::array names{key + ':' + side, key + ":both", key};
    for (const std::string &name : names) {
        if (!tags[name].empty())
            return tags[name];
    }
    return {};
}

void addVerge(std::vector<LaneDesign> &lanes, const Tags &tags, const HighwayClass &kind,
              const std::string &side, bool hasTraffic)
{
    const bool hasCycleLane = isAmong(sideValue(tags, "cycleway", side), {"lane", "track"}) && hasTraffic;
    if (!lanes.empty())
        lanes.back().mark = hasCycleLane || !kind.hasSidewalks ? "solid" : "";
    if (!kind.isMain && !hasCycleLane && !lanes.empty())
        lanes.back().mark.clear();
    if (hasCycleLane)
        lanes.push_back({"biking", 1.5});
    const std::string_view sidewalk = sideValue(tags, "sidewalk", side);
    const bool isUsual = kind.hasSidewalks && (hasTraffic || !kind.isMain);
    if (sidewalk.empty() || sidewalk == "separate" ? isUsual : isAmong(sidewalk, {"yes", "both", side}))
        lanes.push_back({"sidewalk", 2.0});
    else if (kind.type == "motorway" && hasTraffic)
        lanes.push_back({"shoulder", 2.0});
}

/// Forward and backward.
std::pair<int, int> laneCounts(const Tags &tags, bool isOneWay, int usual)
{
    const std::optional<int> total = countIn(tags["lanes"]);
    if (isOneWay)
        return {std::max(total.value_or(usual), 1), 0};
    const int shared = total.value_or(2 * usual) - countIn(tags["lanes:both_ways"]).value_or(0);
    const std::optional<int> backward = countIn(tags["lanes:backward"]);
    const int forward = countIn(tags["lanes:forward"]).value_or(backward ? shared - *backward : shared / 2);
    return {std::max(forward, 1),
            std::max(backward.value_or(tags["lanes:forward"].empty() ? forward : shared - forward), 1)};
}

/// `usualCount` is the number of lanes in each direction where the tags give none.
void layOutLanes(WayDesign &design, const Tags &tags, const HighwayClass &kind, int usualCount,
                 bool keepsLeft)
{
    roadwork::RoadDesign &road = design.road;
    const auto [forward, backward] = laneCounts(tags, design.isOneWay, usualCount);
    const double width = design.isRing             ? (forward == 1 ? 5.0 : 4.0)
                         : forward + backward == 1 ? 3.6
                                                   : kind.laneWidth;
    road.forward.assign(static_cast<std::size_t>(forward), {"driving", width, "broken"});
    road.backward.assign(static_cast<std::size_t>(backward), {"driving", width, "broken"});
    if (kind.isMain)
        road.centerMark = design.isOneWay ? "solid" : forward + backward > 2 ? "solid solid" : "broken";
    const bool forwardIsLeft = keepsLeft != design.runsBackwards;
    addVerge(road.forward, tags, kind, forwardIsLeft ? "left" : "right", true);
    if (!design.isRing)
        addVerge(road.backward, tags, kind, forwardIsLeft ? "right" : "left", backward > 0);
    if (!design.isOneWay && countIn(tags["lanes:both_ways"]) > 0) { // A lane for turning from either side.
        for (std::vector<LaneDesign> *side : {&road.forward, &road.backward})
            side->insert(side->begin(), {"restricted", width / 2, "solid"});
        road.centerMark.clear();
    }
}

} // namespace

std::optional<double> leadingNumber(std::string_view value)
{
    value = trimmed(value);
    return parseTypedNumber(value.substr(0, value.find_first_not_of("-0123456789.,")));
}

std::optional<WayDesign> designOf(const Tags &tags, bool keepsLeft)
{
    std::string_view highway = tags["highway"];
    const bool isLink = highway.ends_with("_link");
    highway.remove_suffix(isLink ? 5 : 0);
    const auto *kind = std::ranges::find(classes, highway, &HighwayClass::name);
    const bool isPrivateWay =
        highway == "service"
        && (!isAmong(tags["service"], {"", "alley"}) || isAmong(tags["access"], {"private", "no"}));
    if (kind == classes.end() || tags["area"] == "yes" || isPrivateWay)
        return std::nullopt;

    WayDesign design{.name = std::string(tags["name"].empty() ? tags["ref"] : tags["name"]),
                     .isRing = isAmong(tags["junction"], {"roundabout", "circular"}),
                     .runsBackwards = isAmong(tags["oneway"], {"-1", "reverse"})};
    design.isOneWay = design.runsBackwards || isAmong(tags["oneway"], {"yes", "true", "1"})
                      || (tags["oneway"] != "no" && (design.isRing || highway == "motorway"));
    const int usualLayer = !isAmong(tags["bridge"], {"", "no"}) ? 1 : tags["tunnel"] == "yes" ? -1 : 0;
    design.layer = static_cast<int>(std::clamp(leadingNumber(tags["layer"]).value_or(usualLayer), -5.0, 5.0));

    roadwork::RoadDesign &road = design.road;
    road.type = kind->type;
    const double limit =
        leadingNumber(tags["maxspeed"]).value_or(0.0) * (tags["maxspeed"].ends_with("mph") ? 1.609344 : 1.0);
    road.speedKph = limit >= 5.0 && limit <= 200.0 ? std::round(limit * 100) / 100
                                                   : std::min(kind->speedKph, isLink ? 60.0 : infinity);
    road.usualRadius = std::max(road.speedKph, 20.0);

    layOutLanes(design, tags, *kind, highway == "motorway" && !isLink ? 2 : 1, keepsLeft);
    return design;
}

} // namespace twinlane::import
