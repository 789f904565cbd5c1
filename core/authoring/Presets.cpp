#include "core/authoring/Presets.h"

#include "core/base/Text.h"

#include <array>

namespace twinlane::authoring {

namespace {

constexpr Box standing(double ahead, double length, double width, double height)
{
    return {{ahead, 0.0, height / 2}, length, width, height};
}

constexpr std::array presets{
    Preset{{AgentKind::Car, standing(1.35, 4.5, 1.8, 1.5), {60, 5, 9}}, "Car", 1500, 50 / 3.6, 2.7, 0.65},
    Preset{{AgentKind::Van, standing(1.75, 5.5, 2.0, 2.4), {45, 3, 8}}, "Van", 2800, 50 / 3.6, 3.5, 0.7},
    Preset{
        {AgentKind::Truck, standing(2.2, 9.0, 2.5, 3.6), {27, 1.5, 6}}, "Truck", 16000, 50 / 3.6, 5.3, 1.0},
    Preset{{AgentKind::Bus, standing(2.7, 12.0, 2.55, 3.1), {28, 1.5, 6}}, "Bus", 13000, 50 / 3.6, 6.0, 1.0},
    Preset{{AgentKind::Motorbike, standing(0.72, 2.1, 0.8, 1.5), {60, 7, 9}},
           "Motorbike",
           280,
           50 / 3.6,
           1.45,
           0.62},
    Preset{{AgentKind::Bicycle, standing(0.55, 1.8, 0.6, 1.75), {14, 1.5, 4}}, "Bicycle", 90, 5, 1.1, 0.7},
    Preset{{AgentKind::Pedestrian, standing(0, 0.4, 0.55, 1.75)}, "Pedestrian", 75, 5 / 3.6},
};

std::string number(double value)
{
    return formatRounded(value, 3);
}

xml::NewElement axle(const Preset &preset, std::string name, double x, double steering)
{
    const bool singleTrack =
        preset.body.kind == AgentKind::Motorbike || preset.body.kind == AgentKind::Bicycle;
    return {std::move(name),
            {{"maxSteering", number(steering)},
             {"wheelDiameter", number(preset.wheelDiameter)},
             {"trackWidth", number(singleTrack ? 0.0 : preset.body.box.width - 0.25)},
             {"positionX", number(x)},
             {"positionZ", number(preset.wheelDiameter / 2)}}};
}

} // namespace

const Preset &presetOf(AgentKind kind)
{
    const auto *found =
        std::ranges::find(presets, kind, [](const Preset &preset) { return preset.body.kind; });
    return found == presets.end() ? presets.front() : *found;
}

xml::NewElement definitionOf(const Preset &preset, int minorVersion)
{
    const Box &box = preset.body.box;
    const std::string kind(nameOf(preset.body.kind));
    const xml::NewElement boundingBox{
        "BoundingBox",
        {},
        {{"Center", {{"x", number(box.center.x)}, {"y", "0"}, {"z", number(box.center.z)}}},
         {"Dimensions",
          {{"width", number(box.width)}, {"length", number(box.length)}, {"height", number(box.height)}}}}};

    xml::NewElement definition;
    if (isVehicle(preset.body.kind)) {
        const Performance &limits = preset.body.performance;
        definition = {
            "Vehicle",
            {{"name", kind}, {"vehicleCategory", kind}},
            {boundingBox,
             {"Performance",
              {{"maxSpeed", number(limits.maxSpeed)},
               {"maxAcceleration", number(limits.maxAcceleration)},
               {"maxDeceleration", number(limits.maxDeceleration)}}},
             {"Axles",
              {},
              {axle(preset, "FrontAxle", preset.wheelbase, 0.6), axle(preset, "RearAxle", 0.0, 0.0)}}}};
    } else {
        definition = {"Pedestrian", {{"name", kind}, {"pedestrianCategory", kind}}, {boundingBox}};
        if (minorVersion == 0)
            definition.attributes.emplace_back("model", kind);
    }
    if (minorVersion >= 1 || !isVehicle(preset.body.kind))
        definition.attributes.emplace_back("mass", number(preset.mass));
    if (minorVersion < 3) // Required until then.
        definition.children.push_back({"Properties"});
    return definition;
}

} // namespace twinlane::authoring
