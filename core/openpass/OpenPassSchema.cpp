#include "core/openpass/OpenPassSchema.h"

#include "core/base/Text.h"

namespace twinlane::openpass {

using namespace xml::fields;
using xml::Quantity;

const xml::Schema &schema()
{
    static const xml::Schema described = [] {
        const xml::Field key = text("Key");
        const xml::Field name = text("Name");
        const xml::Field share = number("Probability");
        const auto distribution = [&](std::string_view element, std::initializer_list<const char *> own) {
            xml::ElementKind kind{element, {key}};
            for (const char *attribute : own)
                kind.fields.push_back(number(attribute).optional());
            kind.fields.insert(kind.fields.end(), {number("Min").optional(), number("Max").optional()});
            return kind;
        };
        const auto zero = [](xml::Field field) { return std::move(field).orElse("0"); };
        return xml::Schema({
            {{"Double", {key, text("Value")}},
             {"Int", {key, integer("Value")}},
             {"Bool", {key, boolean("Value")}},
             {"String", {key, text("Value")}},
             distribution("NormalDistribution", {"Mean", "SD"}),
             distribution("LogNormalDistribution", {"Mu", "Sigma", "Mean", "SD"}),
             distribution("UniformDistribution", {}),
             distribution("ExponentialDistribution", {"Lambda", "Mean"}),
             distribution("GammaDistribution", {"Shape", "Scale", "Mean", "SD"})},
            {{"Profiles",
              {},
              {"AgentProfiles", "DriverProfiles", "VehicleProfiles", "VehicleComponentProfiles",
               "SensorProfiles", "ProfileGroup"}},
             {"VehicleProfile", {name}, {"Model", "Components", "Sensors"}},
             {"Component", {text("Type")}, {"Profiles", "SensorLinks"}},
             {"Sensor", {integer("Id").within(0, 1e6)}, {"Position", "Profile"}},
             {"SensorLink", {integer("SensorId").within(0, 1e6), text("InputId").orElse("Camera")}},
             {"Sensor/Position",
              {text("Name").orElse(""), zero(metres("Longitudinal").within(-100, 100)),
               zero(metres("Lateral").within(-100, 100)), zero(metres("Height").within(-100, 100)),
               zero(radians("Yaw")), zero(radians("Pitch")), zero(radians("Roll"))}}},
            {{"TimeOfDay", {text("Value"), share}},
             {"Weather", {text("Value"), share}},
             {"VisibilityDistance", {metres("Value").notNegative(), share}},
             {"Friction", {number("Value").within(0.001, 10), share}},
             {"TrafficVolume", {number("Value").within(0, 36'000), share}},
             {"PlatoonRate", {number("Value").within(0, 1), share}},
             {"Velocity", {number("Value", Quantity::Speed).within(0, 200), share}},
             {"Homogenity", {number("Value").within(0, 2), share}}},
            {{"TrajectoryCoordinate",
              {number("Time"), metres("X").optional(), metres("Y").optional(), radians("Yaw").optional(),
               metres("S").optional(), metres("T").optional(), radians("Hdg").optional()}},
             {"Stochastics",
              {words("value", {"s", "offset", "velocity", "rate"}), number("stdDeviation").notNegative(),
               number("lowerBound"), number("upperBound")}},
             {"Lane", {text("roadId"), integer("laneId"), metres("s"), zero(metres("offset"))}},
             {"World", {metres("x"), metres("y"), zero(radians("h"))}},
             {"Absolute", {number("value", Quantity::Speed).within(0, 1000)}},
             {"Dynamics", {zero(number("rate", Quantity::Acceleration))}},
             {"SimulationTime", {seconds("value"), text("rule").orElse("greater_than")}},
             {"Center", {zero(metres("x")), zero(metres("y")), zero(metres("z"))}},
             {"Dimension",
              {metres("length").within(0, 1000), metres("width").within(0, 1000),
               metres("height").within(0, 1000)}},
             {"Performance",
              {number("maxSpeed", Quantity::Speed).notNegative().optional(),
               number("maxDeceleration", Quantity::Acceleration).notNegative().optional(),
               number("mass", Quantity::Mass).notNegative().optional()}},
             {"Front",
              {zero(radians("maxSteering")), zero(metres("wheelDiameter")), zero(metres("positionX"))}}},
        });
    }();
    return described;
}

bool isConfiguration(const xml::Element &root)
{
    return root.name() == "simulationConfig" || root.name() == "slaveConfig";
}

bool isLegacy(const xml::Element &root)
{
    return asciiLowercase(root.name()) == "openscenario" && root.child("FileHeader").value("revMajor") == "0";
}

bool isOpenPass(const xml::Element &element)
{
    if (const xml::Element parent = element.parent())
        return isOpenPass(parent);
    return isConfiguration(element) || isLegacy(element) || element.name() == "Profiles"
           || element.name() == "systems" || element.name() == "Trajectory";
}

xml::Field textFieldOf(const xml::Element &element)
{
    constexpr double longestCycle = 2000;
    const std::array fields{integer("NumberOfInvocations").within(1, 1e6),
                            integer("RandomSeed").within(0, 9e15),
                            integer("Priority"),
                            integer("priority").within(-1e6, 1e6),
                            integer("cycle").within(1, longestCycle),
                            integer("offset").within(0, 1e9),
                            integer("response").within(0, 1e9),
                            integer("input").within(0, 999),
                            integer("output").within(0, 999)};
    const auto *found = std::ranges::find(fields, element.name(), &xml::Field::name);
    return found == fields.end() ? text(element.name()) : *found;
}

double numberIn(const xml::Element &element, double fallback, Problems &problems)
{
    if (!element)
        return fallback;
    if (std::optional<Problem> problem = textFieldOf(element).check(textIn(element))) {
        problem->where = element.location();
        problems.add(std::move(*problem));
        return fallback;
    }
    return parseTypedNumber(element.text()).value_or(fallback);
}

std::string textIn(const xml::Element &element)
{
    return std::string(trimmed(element.text()));
}

} // namespace twinlane::openpass
