#include "core/roadwork/Presets.h"

#include "core/roadwork/Lanes.h"
#include "core/roadwork/Profiles.h"
#include "core/roadwork/Stretches.h"

namespace twinlane::roadwork {

namespace {

RoadDesign twoWay(const char *type, double speedKph, const std::vector<LaneDesign> &side,
                  const char *centerMark, double radius)
{
    return {type, speedKph, side, side, centerMark, radius};
}

/// What its lanes for cars take, or else all of them.
double widthOf(const std::vector<LaneDesign> &side, bool isForCars)
{
    double total = 0.0;
    double width = 0.0;
    for (const LaneDesign &lane : side) {
        total += lane.width;
        width = lane.type == "driving" || !isForCars ? total : width;
    }
    return width;
}

} // namespace

RoadDesign designOf(Preset preset)
{
    const LaneDesign sidewalk{"sidewalk", 2.5};
    switch (preset) {
    case Preset::Street:
        break;
    case Preset::Avenue:
        return twoWay("town", 60, {{"driving", 3.5, "broken"}, {"driving", 3.5}, {"sidewalk", 3.0}},
                      "solid solid", 50);
    case Preset::Rural:
        return twoWay("rural", 80, {{"driving", 3.5, "solid"}, {"shoulder", 0.75}}, "broken", 120);
    case Preset::Motorway:
        return twoWay("motorway", 120,
                      {{"median", 1.5, "solid"},
                       {"driving", 3.75, "broken"},
                       {"driving", 3.75, "solid"},
                       {"shoulder", 2.5}},
                      "", 500);
    case Preset::Ramp:
        return {"motorway",           60,      {{"driving", 4.0, "solid"}, {"shoulder", 1.5}},
                {{"shoulder", 0.75}}, "solid", 60};
    case Preset::OneWay:
        return {"town", 30, {{"driving", 4.0}, sidewalk}, {sidewalk}, "", 20};
    case Preset::Footpath:
        return {"pedestrian", 5, {sidewalk}, {}, "", 6};
    }
    return twoWay("town", 50, {{"driving", 3.5}, sidewalk}, "broken", 25);
}

Tree roadTree(const std::string &id, const RoadDesign &design, const Chain &chain, const RoadRules &rules)
{
    Tree road{"road", {{"id", id}, {"length", ""}, {"junction", "-1"}}};
    if (rules.version >= 5 || rules.keepsLeft)
        xml::set(road, "rule", rules.keepsLeft ? "LHT" : "RHT");
    add(road, {"type",
               {{"s", "0"}, {"type", design.type}},
               {{"speed", {{"max", textOf(design.speedKph)}, {"unit", "km/h"}}}}});
    setGeometry(road, chain.records());

    const int forwardSide = rules.keepsLeft ? 1 : -1;
    const bool isForCars = std::ranges::count(design.forward, "driving", &LaneDesign::type) > 0;
    setProfile(
        road, laneOffsets,
        {{{0.0,
           {forwardSide * (widthOf(design.backward, isForCars) - widthOf(design.forward, isForCars)) / 2}}}});
    Tree &section = add(ensure(road, "lanes"), {"laneSection", {{"s", "0"}}});
    Tree &center = add(ensure(section, "center"), {"lane", {{"id", "0"}, {"type", "none"}}});
    if (!design.centerMark.empty())
        add(center, markTree(design.centerMark));
    for (const int side : {1, -1}) {
        int laneId = 0;
        for (const LaneDesign &each : side == forwardSide ? design.forward : design.backward) {
            Tree lane = laneTree(laneId += side, each.type, each.width);
            if (!each.mark.empty())
                add(lane, markTree(each.mark));
            std::vector<Tree> &lanes = ensure(section, side > 0 ? "left" : "right").children;
            lanes.insert(side > 0 ? lanes.begin() : lanes.end(), std::move(lane));
        }
    }
    return road;
}

Tree emptyMap(const std::string &name)
{
    return {"OpenDRIVE", {}, {{"header", {{"revMajor", "1"}, {"revMinor", "7"}, {"name", name}}}}};
}

} // namespace twinlane::roadwork
