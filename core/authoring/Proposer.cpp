#include "core/authoring/Proposer.h"

#include "core/base/Text.h"
#include "core/openscenario/OpenScenarioSchema.h"
#include "core/openscenario/Scope.h"
#include "core/xml/Blank.h"

namespace twinlane::authoring {

namespace {

using xml::Element;
using xml::NewElement;
using xml::Reference;

/// Something that is cheap to declare when an action or a condition needs one.
struct Declarable {
    Reference reference;
    std::string_view stem; ///< Of its element's and its list's names too.
    std::string_view typeAttribute;

    [[nodiscard]] std::string element() const { return std::string(stem) + "Declaration"; }

    /// The first that holds a number, or has no type.
    [[nodiscard]] Element firstIn(const Element &root) const
    {
        for (const Element &declaration : root.child(element() + 's').children()) {
            if (typeAttribute.empty() || declaration.value(typeAttribute) == "double")
                return declaration;
        }
        return {};
    }
};

constexpr std::array declarables{Declarable{Reference::Variable, "Variable", "variableType"},
                                 Declarable{Reference::Parameter, "Parameter", "parameterType"},
                                 Declarable{Reference::Monitor, "Monitor", ""}};

const Declarable *declarableFor(Reference reference)
{
    const auto *found = std::ranges::find(declarables, reference, &Declarable::reference);
    return found == declarables.end() ? nullptr : found;
}

std::string firstSignalOf(const RoadNetwork &network)
{
    for (const Road &road : network.roads()) {
        if (const auto signal = std::ranges::find_if(road.signals, &Signal::dynamic);
            signal != road.signals.end())
            return signal->id;
    }
    return {};
}

void collectPositions(NewElement &element, std::vector<NewElement *> &found)
{
    if (element.name == "WorldPosition")
        found.push_back(&element);
    for (NewElement &child : element.children)
        collectPositions(child, found);
}

NewElement blankAlong(const xml::Blanks &blanks, std::string_view parentName,
                      std::span<const std::string> path)
{
    NewElement element = blanks.element(parentName, path.front());
    if (path.size() == 1)
        return element;
    const xml::Slot &slot = *blanks.schema->kindIn(parentName, path.front())->slotOf(path[1]);
    const auto rival = std::ranges::find_if(element.children,
                                            [&](const NewElement &child) { return slot.find(child.name); });
    (rival == element.children.end() ? element.children.emplace_back() : *rival) =
        blankAlong(blanks, path.front(), path.subspan(1));
    return element;
}

} // namespace

Proposer::Proposer(const Project &project, World world, Time time, AgentId subject)
    : m_project(&project),
      m_world(std::move(world)),
      m_time(time),
      m_subject(subject || project.scenario->entities.empty() ? subject : AgentId(0)),
      m_version(project.scenario->minorVersion)
{
}

AgentId Proposer::counterpart() const
{
    if (m_subject && m_subject.index() > 0)
        return AgentId(0);
    AgentId nearest;
    const auto distanceTo = [this](AgentId id) {
        return m_world[id].present ? (m_world[id].pose.position - m_world[m_subject].pose.position).length()
                                   : infinity;
    };
    for (std::size_t i = 1; i < m_project->scenario->entities.size(); ++i) {
        if (!nearest || distanceTo(AgentId(i)) < distanceTo(nearest))
            nearest = AgentId(i);
    }
    return nearest;
}

NewElement Proposer::blank(std::string_view parentName, std::span<const std::string> path) const
{
    const xml::Blanks blanks{
        &openscenario::schema(), version(),
        [this](std::string_view, const xml::Field &field) { return suggestionFor(field); }};
    NewElement element = blankAlong(blanks, parentName, path);
    // A lone position lies a few seconds ahead. Several make a way there from where the subject is.
    std::vector<NewElement *> positions;
    collectPositions(element, positions);
    const double stride = std::max(agent(m_subject).speed * 4, 10.0);
    for (std::size_t i = 0; i < positions.size(); ++i)
        *positions[i] =
            placeAhead(m_subject, positions.size() == 1 ? stride : stride * static_cast<double>(i));
    return element;
}

NewElement Proposer::placeAhead(AgentId entity, double metres) const
{
    const RoadNetwork &network = *m_project->network;
    Agent ahead = agent(entity);
    if (!ahead.present || !ahead.track || !ahead.followsLane) {
        const Vec3 point = ahead.pose.toWorld({metres, 0.0, 0.0});
        return {"WorldPosition",
                {{"x", formatRounded(point.x, 2)},
                 {"y", formatRounded(point.y, 2)},
                 {"h", formatRounded(ahead.pose.heading, 4)}}};
    }
    std::vector<LaneId> route;
    travel(network, *ahead.track, metres, Along::OwnPath, route);
    const LanePlace place = pointOf(network, *ahead.track).place;
    return {"LanePosition",
            {{"roadId", network.road(place.road).id},
             {"laneId", std::to_string(place.lane)},
             {"s", formatRounded(std::floor(place.s * 10) / 10, 1)},
             {"offset", formatRounded(place.offset, 2)}}};
}

std::string Proposer::freeName(const std::string &stem) const
{
    std::set<std::string_view> taken;
    for (const Element &element : root().descendants())
        taken.insert(element.value("name"));
    std::string name = stem;
    for (int number = 2; taken.contains(name); ++number)
        name = stem + ' ' + std::to_string(number);
    return name;
}

void Proposer::provideFor(Change &change, std::string_view parentName, const NewElement &element) const
{
    const xml::Schema &schema = openscenario::schema();
    for (const auto &[attribute, value] : element.attributes) {
        const xml::Field *field = schema.kindIn(parentName, element.name)->field(attribute);
        if (!field || field->reference == Reference::None)
            continue;
        if (!root())
            throw Refusal(
                Message("edit.only-catalog", "a catalog is open; open or start a scenario to do this"), {});
        if (value.empty())
            throw Refusal(
                Message("edit.nothing-to-name", "the scenario has nothing yet that its '%1' could name"),
                root().location(), {attribute});
        const Declarable *kind = declarableFor(field->reference);
        if (!kind || kind->firstIn(root()))
            continue;
        NewElement declaration{kind->element(), {{"name", value}}};
        if (!kind->typeAttribute.empty())
            declaration.attributes.emplace_back(kind->typeAttribute, "double");
        declaration.attributes.emplace_back("value", kind->typeAttribute.empty() ? "false" : "0");
        const Element list = root().child(kind->element() + 's');
        change.add(root(), list ? xml::insertChild(list, declaration, schema)
                                : xml::insertChild(root(), xml::nested({kind->element() + 's'}, declaration),
                                                   schema));
    }
    for (const NewElement &child : element.children)
        provideFor(change, element.name, child);
}

std::optional<std::string> Proposer::suggestionFor(const xml::Field &field) const
{
    if (const Declarable *kind = declarableFor(field.reference)) {
        if (const Element declared = kind->firstIn(root()))
            return std::string(openscenario::parameterName(declared.value("name")));
        std::string name = freeName(std::string(kind->stem));
        std::erase(name, ' ');
        return name;
    }
    const Element controller = root().child("RoadNetwork").child("TrafficSignals").firstChild();
    switch (field.reference) {
    case Reference::Entity:
        return nameOf(counterpart());
    case Reference::Road:
        return m_project->network->roads().empty() ? std::string() : m_project->network->roads().front().id;
    case Reference::Signal:
        return firstSignalOf(*m_project->network);
    case Reference::SignalController:
        return std::string(controller.value("name"));
    case Reference::SignalPhase:
        return std::string(controller.firstChild().value("name"));
    default:
        return std::nullopt;
    }
}

NewElement *partOf(NewElement &element, std::string_view name)
{
    NewElement *found = element.name == name ? &element : nullptr;
    for (auto child = element.children.begin(); !found && child != element.children.end(); ++child)
        found = partOf(*child, name);
    return found;
}

void adjust(NewElement &element, std::string_view name,
            const std::vector<std::pair<std::string, std::string>> &attributes)
{
    auto &own = partOf(element, name)->attributes;
    for (const auto &attribute : attributes) {
        const auto old = std::ranges::find(own, attribute.first, &std::pair<std::string, std::string>::first);
        (old == own.end() ? own.emplace_back() : *old) = attribute;
    }
}

} // namespace twinlane::authoring
