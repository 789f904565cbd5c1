#include "core/project/ReadTraffic.h"

#include "core/base/Text.h"
#include "core/openscenario/Origins.h"
#include "core/project/ProjectFile.h"
#include "core/streets/Signals.h"
#include "core/xml/ElementPath.h"
#include "core/xml/Fields.h"

namespace twinlane {

namespace {

using xml::Element;
using xml::Fields;

class TrafficReader
{
public:
    TrafficReader(const RoadNetwork &network, const Scenario &scenario, Problems &problems)
        : m_network(network),
          m_scenario(scenario),
          m_problems(problems),
          m_context{&projectSchema(), &problems}
    {
    }

    TrafficSettings read(const Element &traffic)
    {
        const Fields fields(traffic, m_context);
        m_settings = {.vehicles = fields.integer("vehicles"),
                      .pedestrians = fields.integer("pedestrians"),
                      .parkedShare = fields.number("parkedShare"),
                      .entitiesKeepDistance = fields.boolean("entitiesKeepDistance"),
                      .archetypes = {},
                      .origin = originOf(traffic, m_paths)};
        const std::map<std::string_view, void (TrafficReader::*)(const Element &, const Fields &)> readers{
            {"Archetype", &TrafficReader::readArchetype}, {"Flow", &TrafficReader::readFlow},
            {"Blockage", &TrafficReader::readBlockage},   {"Heat", &TrafficReader::readHeat},
            {"Focus", &TrafficReader::readFocus},         {"SignalPlan", &TrafficReader::readSignalPlan}};
        for (const Element &child : traffic.children()) {
            if (const auto reader = readers.find(child.name()); reader != readers.end())
                (this->*reader->second)(child, Fields(child, m_context));
            else
                reportUnknown(child, m_problems);
        }
        addDefaultArchetypes();
        return std::move(m_settings);
    }

private:
    /// Vehicles and pedestrians each have their default mix until the file gives one of their kind.
    void addDefaultArchetypes()
    {
        const std::vector<Archetype> given = m_settings.archetypes;
        for (const Archetype &standard : defaultArchetypes()) {
            if (std::ranges::none_of(given, [&](const Archetype &own) {
                    return isVehicle(own.kind) == isVehicle(standard.kind);
                }))
                m_settings.archetypes.push_back(standard);
        }
    }

    std::optional<LanePlace> placeOf(const Element &element, const Fields &fields)
    {
        return readLanePlace(element, fields, m_network, m_problems);
    }

    void readArchetype(const Element &element, const Fields &fields)
    {
        if (m_settings.archetypes.size() == maxArchetypes) {
            m_problems.error(Message("traffic.archetype-limit", "only the first %1 archetypes are used"),
                             element.parent().location(), {std::to_string(maxArchetypes)});
            return;
        }
        Archetype archetype{fields.text("name"),
                            fields.choice<AgentKind>("kind"),
                            fields.number("share"),
                            fields.number("length"),
                            fields.number("width"),
                            fields.number("height"),
                            fields.number("topSpeed"),
                            fields.number("acceleration"),
                            fields.choice<Personality>("personality"),
                            originOf(element, m_paths)};
        const Envelope most = envelopeOf(archetype.gauge());
        if (archetype.length > most.length || archetype.width > most.width) {
            m_problems.error(Message("traffic.archetype-size", "'%1' is cut down to at most %2 m by %3 m"),
                             element.location(),
                             {archetype.name, formatNumber(most.length), formatNumber(most.width)});
            archetype.length = std::min(archetype.length, most.length);
            archetype.width = std::min(archetype.width, most.width);
        }
        if (std::min({archetype.length, archetype.width, archetype.topSpeed, archetype.acceleration}) > 0.0)
            m_settings.archetypes.push_back(
                std::move(archetype)); // Otherwise a value was reported as unusable.
    }

    void readFlow(const Element &element, const Fields &fields)
    {
        const Element origin = element.child("From");
        const Element destination = element.child("To");
        if (!origin || !destination) {
            m_problems.error(Message("traffic.flow-ends", "a flow needs a <From> and a <To>"),
                             element.location());
            return;
        }
        const std::optional<LanePlace> from = placeOf(origin, Fields(origin, m_context));
        const std::optional<LanePlace> to = placeOf(destination, Fields(destination, m_context));
        if (from && to)
            m_settings.flows.push_back(
                {*from, *to, fields.number("perHour"), readPeriod(fields), originOf(element, m_paths)});
    }

    void readBlockage(const Element &element, const Fields &fields)
    {
        if (const std::optional<LanePlace> place = placeOf(element, fields))
            m_settings.blockages.push_back({*place, fields.number("length"), readPeriod(fields),
                                            fields.choice<bool>("kind"), originOf(element, m_paths)});
    }

    void readHeat(const Element &element, const Fields &fields)
    {
        m_settings.heat.push_back({{fields.number("x"), fields.number("y")},
                                   fields.number("radius"),
                                   fields.number("heat"),
                                   originOf(element, m_paths)});
    }

    void readFocus(const Element &element, const Fields &fields)
    {
        const std::string name = fields.text("entity");
        const double near = fields.number("near");
        if (const AgentId entity = m_scenario.findEntity(name))
            m_settings.foci.push_back({entity, near, std::max(fields.number("far"), near),
                                       originOf(element, m_paths), fields.text("profile"),
                                       fields.number("handOver")});
        else
            m_problems.error(Message("traffic.unknown-focus", "the scenario has no entity '%1' to focus on"),
                             element.location(), {name});
    }

    [[nodiscard]] bool canHavePlan(const std::string &id) const
    {
        const auto hasLight = [&](const Road &road) {
            return std::ranges::any_of(road.signals, [&](const Signal &signal) {
                return signal.dynamic && survey::midBlockId(road, signal) == id;
            });
        };
        return std::ranges::count(m_network.map().junctions, id, &Junction::id) > 0
               || std::ranges::any_of(m_network.roads(), hasLight);
    }

    void readSignalPlan(const Element &element, const Fields &fields)
    {
        SignalPlan plan{fields.text("junction"), toTicks(fields.number("offset"))};
        if (!canHavePlan(plan.junction)) {
            m_problems.error(Message("traffic.unknown-junction", "there is no junction '%1'"),
                             element.location(), {plan.junction});
            return;
        }
        for (const Element &phase : element.children("Phase")) {
            const Fields times(phase, m_context);
            plan.phases.push_back({std::max(toTicks(times.number("green")), 1),
                                   toTicks(times.number("amber")), toTicks(times.number("clearance"))});
            for (const Element &green : phase.children("Green")) {
                const Fields of(green, m_context);
                plan.phases.back().groups.push_back(
                    {of.text("road"), of.choice<End>("end"), of.choice<Movement>("movement")});
            }
        }
        m_settings.signalPlans.push_back({std::move(plan), originOf(element, m_paths)});
    }

    const RoadNetwork &m_network;
    const Scenario &m_scenario;
    Problems &m_problems;
    xml::ReadContext m_context;
    xml::PathCache m_paths;
    TrafficSettings m_settings;
};

} // namespace

std::vector<xml::ElementKind> trafficElements()
{
    using namespace xml::fields;
    using xml::Quantity;
    const xml::Field road = text("road", xml::Reference::Road);
    const xml::Field s = metres("s").notNegative().orElse("0");
    const xml::Field begin = seconds("begin").within(0, maxRunSeconds).orElse("0");
    const xml::Field duration = seconds("duration").within(0, maxRunSeconds).optional();
    return {
        {"Traffic",
         {integer("vehicles").within(0, maxAmbientAgents).orElse("0"),
          integer("pedestrians").within(0, maxAmbientAgents).orElse("0"),
          number("parkedShare").within(0, 1).orElse("0.08"), boolean("entitiesKeepDistance").orElse("true")},
         {"Archetype", "Focus", "Flow", "Blockage", "SignalPlan", "Heat"}},
        {"Archetype",
         {text("name"),
          choice("kind", {{"car", AgentKind::Car},
                          {"van", AgentKind::Van},
                          {"truck", AgentKind::Truck},
                          {"bus", AgentKind::Bus},
                          {"motorbike", AgentKind::Motorbike},
                          {"bicycle", AgentKind::Bicycle},
                          {"pedestrian", AgentKind::Pedestrian}}),
          number("share").within(0, 1e6).orElse("1"), metres("length").within(0.2, 12),
          metres("width").within(0.2, 2.6), metres("height").within(0.2, 5),
          number("topSpeed", Quantity::Speed).within(0.5, 70),
          number("acceleration", Quantity::Acceleration).within(0.25, 4.5),
          choice("personality", {{"mixed", Personality::Mixed},
                                 {"calm", Personality::Calm},
                                 {"normal", Personality::Normal},
                                 {"assertive", Personality::Assertive}})
              .orElse("mixed")}},
        {"Focus",
         {text("entity", xml::Reference::Entity), metres("near").notNegative().orElse("100"),
          metres("far").notNegative().orElse("300"), text("profile").optional(),
          metres("handOver").within(0, 1000).orElse("60")}},
        {"Flow", {number("perHour").within(0, 7200), begin, duration}, {"From", "To"}},
        {"From", {road, integer("lane"), s}},
        {"To", {road, integer("lane"), s}},
        {"Blockage",
         {choice("kind", {{"obstacle", false}, {"closure", true}}).orElse("obstacle"), road, integer("lane"),
          s, metres("length").within(0.1, 1e6).orElse("4"), begin, duration}},
        {"SignalPlan", {text("junction"), seconds("offset").within(-3600, 3600).orElse("0")}},
        {"Phase",
         {seconds("green").within(0.5, 3600), seconds("amber").within(0, 60).orElse("3"),
          seconds("clearance").within(0, 60).orElse("2")}},
        {"Green",
         {road, choice("end", {{"start", End::Start}, {"end", End::Finish}}).orElse("end"),
          choice("movement",
                 {{"ahead", Movement::Ahead}, {"across", Movement::Across}, {"walk", Movement::Walk}})
              .orElse("ahead")}},
        {"Heat", {metres("x"), metres("y"), metres("radius").within(1, 1e5), number("heat").within(-2, 2)}},
    };
}

TrafficSettings readTraffic(const Element &traffic, const RoadNetwork &network, const Scenario &scenario,
                            Problems &problems)
{
    return TrafficReader(network, scenario, problems).read(traffic);
}

Period readPeriod(const Fields &fields)
{
    const Tick from = toTicks(std::ceil(fields.number("begin") * 2) / 2);
    const std::optional<double> duration = fields.optionalNumber("duration");
    return {from, duration ? from + std::max(toTicks(*duration), 1) : never};
}

std::optional<LanePlace> readLanePlace(const Element &element, const Fields &fields,
                                       const RoadNetwork &network, Problems &problems)
{
    const std::string name = fields.text("road");
    const LanePlace place{network.findRoad(name), fields.integer("lane"), fields.number("s")};
    if (!place.road) {
        problems.error(Message("position.unknown-road", "there is no road '%1'"), element.location(), {name});
    } else if (const double length = network.road(place.road).length; place.s > length + 0.001) {
        problems.error(Message("position.beyond-road", "s is %1, but road '%2' runs from 0 to %3"),
                       element.location(), {formatRounded(place.s, 3), name, formatRounded(length, 3)});
    } else if (!network.lanes().find(place)) {
        problems.error(Message("position.unknown-lane", "road '%1' has no lane %2 at s = %3"),
                       element.location(), {name, std::to_string(place.lane), formatRounded(place.s, 3)});
    } else {
        return place;
    }
    return std::nullopt;
}

} // namespace twinlane
