#include "core/project/ReadInterventions.h"

#include "core/history/Picking.h"
#include "core/openscenario/Origins.h"
#include "core/project/ReadTraffic.h"
#include "core/xml/ElementPath.h"

namespace twinlane {

namespace {

using xml::Element;
using xml::Fields;

/// What one element makes, its beginning first.
using Order = std::vector<Intervention>;

class InterventionReader
{
public:
    explicit InterventionReader(Project &project)
        : m_project(project), m_context{&projectSchema(), &project.problems}
    {
    }

    void read(const Element &root)
    {
        const std::map<std::string_view, void (InterventionReader::*)(const Element &, const Fields &)>
            readers{{"SetSpeed", &InterventionReader::readSpeed},
                    {"AddAgent", &InterventionReader::readEntrance},
                    {"RemoveAgent", &InterventionReader::readExit},
                    {"TakeWheel", &InterventionReader::readWheel},
                    {"HoldSignal", &InterventionReader::readHold}};
        for (const Element &child : root.child("Interventions").children()) {
            if (const auto reader = readers.find(child.name()); reader != readers.end())
                (this->*reader->second)(child, Fields(child, m_context));
            else
                reportUnknown(child, m_project.problems);
        }
        for (const Element &mark : root.child("Bookmarks").children("Bookmark")) {
            const Fields fields(mark, m_context);
            m_project.bookmarks.push_back(
                {fromSeconds(fields.number("time")), fields.text("name"), originOf(mark, m_paths)});
        }
        listInterventions();
        std::ranges::stable_sort(m_project.traffic.signalHolds, {},
                                 [](const SignalHold &hold) { return hold.period.from; });
        std::ranges::stable_sort(m_project.bookmarks, {}, &Bookmark::time);
    }

private:
    /// An order ends where the next of its kind to the same agent begins.
    void listInterventions()
    {
        std::ranges::stable_sort(m_orders, {}, [](const Order &order) { return order.front().time; });
        std::map<std::pair<std::string, std::size_t>, Order *> latest;
        for (Order &order : m_orders) {
            if (Order *before =
                    std::exchange(latest[{order.front().agent, order.front().deed.index()}], &order))
                std::erase_if(*before,
                              [&](const Intervention &own) { return own.time >= order.front().time; });
        }
        for (const Order &order : m_orders)
            std::ranges::copy(order, std::back_inserter(m_project.interventions));
        std::ranges::stable_sort(m_project.interventions, {}, &Intervention::time);
    }

    /// Empty, after a report, unless it names one.
    std::string agentOf(const Element &element, const Fields &fields)
    {
        const std::string entity = fields.text("entity");
        std::string name = entity.empty() ? fields.text("agent") : entity;
        if (entity.empty() ? agentNamed(*m_project.scenario, name) : m_project.scenario->findEntity(name))
            return name;
        m_project.problems.error(Message("intervention.unknown-agent",
                                         "'%1' is neither an entity, nor an agent's name like car#12"),
                                 element.location(), {name});
        return {};
    }

    /// `ending` follows after the element's duration, if it has one.
    void add(const Element &element, const Fields &fields, const std::string &agent,
             const Intervention::Deed &deed, const std::optional<Intervention::Deed> &ending = {})
    {
        if (agent.empty())
            return;
        const Time begin = fromSeconds(fields.number("begin"));
        m_orders.push_back({{begin, agent, deed, originOf(element, m_paths)}});
        if (const std::optional<double> duration = ending ? fields.optionalNumber("duration") : std::nullopt;
            duration && ending)
            m_orders.back().push_back(
                {begin + fromSeconds(*duration), agent, *ending, originOf(element, m_paths)});
    }

    void readSpeed(const Element &element, const Fields &fields)
    {
        add(element, fields, agentOf(element, fields), SpeedOrder{fields.number("speed")}, SpeedOrder());
    }

    void readExit(const Element &element, const Fields &fields)
    {
        add(element, fields, agentOf(element, fields), Exit());
    }

    void readEntrance(const Element &element, const Fields &fields)
    {
        const int number = fields.integer("number");
        const std::optional<LanePlace> place =
            readLanePlace(element, fields, *m_project.network, m_project.problems);
        std::string name = "added#" + std::to_string(number);
        while (m_project.scenario->findEntity(name))
            name += '#';
        if (!m_numbers.insert(number).second)
            m_project.problems.error(
                Message("intervention.same-number", "another added agent has the number %1 already"),
                element.location(), {std::to_string(number)});
        else if (place)
            add(element, fields, name,
                Entrance{fields.choice<AgentKind>("kind"), *place, fields.number("heading"),
                         fields.number("speed")},
                Exit());
    }

    void readWheel(const Element &element, const Fields &fields)
    {
        const std::string agent = agentOf(element, fields);
        add(element, fields, agent, WheelOrder{DriverInputs()}, WheelOrder());
        const Origin origin = originOf(element, m_paths);
        const double duration = fields.optionalNumber("duration").value_or(infinity);
        for (const Element &input : element.children("Input")) {
            const Fields own(input, m_context);
            if (const double after = own.number("after"); !agent.empty() && after < duration)
                m_orders.back().push_back(
                    {fromSeconds(fields.number("begin")) + fromSeconds(after), agent,
                     WheelOrder{DriverInputs{own.number("pedal"), own.number("steering")}}, origin});
        }
    }

    void readHold(const Element &element, const Fields &fields)
    {
        if (!m_project.traffic.isOn())
            m_project.problems.warning(
                Message("intervention.no-traffic",
                        "the hold does nothing, since the signals work only with traffic"),
                element.location());
        m_project.traffic.signalHolds.push_back({fields.text("junction"),
                                                 static_cast<std::size_t>(fields.integer("phase")),
                                                 readPeriod(fields), originOf(element, m_paths)});
    }

    Project &m_project;
    xml::ReadContext m_context;
    xml::PathCache m_paths;
    std::set<int> m_numbers;
    std::vector<Order> m_orders;
};

} // namespace

std::vector<xml::ElementKind> interventionElements()
{
    using namespace xml::fields;
    const xml::Field begin = seconds("begin").within(0, maxRunSeconds).orElse("0");
    const xml::Field duration = seconds("duration").within(0, maxRunSeconds).optional();
    const xml::Field entity = text("entity", xml::Reference::Entity).optional();
    const xml::Field agent = text("agent").optional();
    const xml::Field speed = number("speed", xml::Quantity::Speed).within(0, 70);
    return {
        {"Interventions", {}},
        {"SetSpeed", {entity, agent, speed, begin, duration}},
        {"RemoveAgent", {entity, agent, begin}},
        {"AddAgent",
         {integer("number").within(1, 1e6),
          choice("kind", {{"car", AgentKind::Car},
                          {"van", AgentKind::Van},
                          {"truck", AgentKind::Truck},
                          {"bus", AgentKind::Bus},
                          {"bicycle", AgentKind::Bicycle},
                          {"pedestrian", AgentKind::Pedestrian}}),
          text("road", xml::Reference::Road), integer("lane"), metres("s").notNegative().orElse("0"),
          radians("heading").orElse("0"), speed, begin, duration}},
        {"TakeWheel", {entity, agent, begin, duration}},
        {"Input",
         {seconds("after").within(0, maxRunSeconds), number("pedal").within(-1, 1).orElse("0"),
          number("steering").within(-1, 1).orElse("0")}},
        {"HoldSignal",
         {text("junction"), integer("phase").within(0, 1000), begin,
          seconds("duration").within(10, maxRunSeconds).orElse("60")}},
        {"Bookmarks", {}},
        {"Bookmark", {text("name").orElse(""), seconds("time").within(0, maxRunSeconds)}},
    };
}

void readInterventions(const Element &projectRoot, Project &project)
{
    InterventionReader(project).read(projectRoot);
}

} // namespace twinlane
