#include "core/authoring/Novelties.h"

#include "core/authoring/Dialect.h"
#include "core/authoring/Models.h"
#include "core/authoring/Parts.h"
#include "core/authoring/Values.h"
#include "core/authoring/Variants.h"
#include "core/base/Text.h"
#include "core/openscenario/OpenScenarioSchema.h"
#include "core/road/CrossSection.h"
#include "core/xml/Blank.h"

namespace twinlane::authoring {

namespace {

using openscenario::schema;
using xml::Element;
using xml::NewElement;
using xml::Reference;

constexpr double spacing = 10.0; // Metres between the positions of a new route or shape.

void set(NewElement &element, std::string_view attribute, std::string value)
{
    if (std::string *present = attributeOf(element, attribute))
        *present = std::move(value);
    else
        element.attributes.emplace_back(attribute, std::move(value));
}

/// Where a position is, if it is of a kind that needs no entities to tell.
std::optional<LanePlace> placeOf(const RoadNetwork &network, const Element &position)
{
    const Surroundings values(position);
    const auto number = [&values](std::string_view name) {
        return parseFinite(values.valueOf(name)).value_or(0.0);
    };
    std::optional<Vec2> point;
    const RoadId road = network.findRoad(values.valueOf("roadId"));
    if (position.name() == "WorldPosition") {
        point = Vec2{number("x"), number("y")};
    } else if (position.name() == "LanePosition" && road) {
        return LanePlace{road, static_cast<int>(std::clamp(number("laneId"), -1e3, 1e3)), number("s"),
                         number("offset")};
    } else if (position.name() == "RoadPosition" && road) {
        const Vec3 at = CrossSection(network.road(road), number("s")).point(number("t"));
        point = Vec2{at.x, at.y};
    }
    const std::optional<Located> located = point ? network.index().locate(*point) : std::nullopt;
    return located ? std::optional(located->place) : std::nullopt;
}

/// Where the replaced position was, or else a little beyond the nearest position in the file.
LanePlace placeFor(const RoadNetwork &network, const Element &host, const Element &predecessor)
{
    if (const std::optional<LanePlace> same = predecessor ? placeOf(network, predecessor) : std::nullopt)
        return *same;
    for (Element around = host; around; around = around.parent()) {
        std::vector<Element> positions = around.descendants("Position");
        std::ranges::reverse(positions);
        for (const Element &position : positions) {
            if (std::optional<LanePlace> near = placeOf(network, position.firstChild())) {
                near->s += near->lane < 0 ? spacing : -spacing;
                return *near;
            }
        }
    }
    const std::optional<Located> any = network.index().locate({});
    return any ? any->place : LanePlace();
}

/// The entity whose action or condition this is.
std::string_view actorAt(const Names &names, const Element &element)
{
    Element actor = enclosing(element, "ByEntityCondition").child("TriggeringEntities").firstChild();
    actor = actor ? actor : enclosing(element, "Private");
    actor = actor ? actor : enclosing(element, "ManeuverGroup").child("Actors").firstChild();
    return names.holderOf({actor, "entityRef"}).text();
}

std::vector<std::string> lanesAt(const Project &project, const Element &element)
{
    const Surroundings values(element);
    std::vector<std::string> lanes;
    if (const RoadId road =
            project.network->findRoad(values.valueOf(element.attribute("road") ? "road" : "roadId"))) {
        const LaneSection &section =
            project.network->road(road).sectionAt(parseFinite(values.valueOf("s")).value_or(0.0));
        for (const Lane &lane : section.left)
            lanes.insert(lanes.begin(), std::to_string(lane.id));
        for (const Lane &lane : section.right)
            lanes.push_back(std::to_string(lane.id));
    }
    return lanes;
}

} // namespace

Novelties::Novelties(const Project &project, const Element &host, const Element &predecessor)
    : m_project(project),
      m_names(project),
      m_host(host),
      m_version(versionOf(host)),
      m_place(placeFor(*project.network, host, predecessor))
{
}

NewElement Novelties::element(std::string_view parentName, std::string_view name)
{
    if (name == "CatalogReference")
        return catalogReference(parentName);
    const xml::Blanks blanks{&schema(), m_version, std::bind_front(&Novelties::suggestion, this)};
    NewElement blank = blanks.element(parentName, name);
    if (name == "Vehicle" || name == "Pedestrian") // A real one's shape is a better start than a cube.
        blank.children =
            inDialect(definitionOf(modelOf(name == "Vehicle" ? AgentKind::Car : AgentKind::Pedestrian)),
                      m_version)
                .children;
    refine(blank, parentName);
    return blank;
}

std::string Novelties::value(std::string_view elementName, const xml::Field &field)
{
    return xml::Blanks{&schema(), m_version, std::bind_front(&Novelties::suggestion, this)}.value(elementName,
                                                                                                  field);
}

std::optional<std::string> Novelties::suggestion(std::string_view elementName, const xml::Field &field)
{
    if (field.declares == Reference::None)
        return referenceFor(elementName, field);
    const Reference kind =
        m_host.name() == "Catalog" && m_taken.empty() ? Reference::CatalogEntry : field.declares;
    if (!m_taken.contains(kind))
        m_taken[kind] = m_names.taken(m_host, kind);
    const std::string_view stem =
        kind == Reference::Entity ? "Entity" : elementName.substr(0, elementName.find("Declaration"));
    return *m_taken[kind].insert(freeName(m_taken[kind], stem)).first;
}

std::optional<std::string> Novelties::referenceFor(std::string_view elementName,
                                                   const xml::Field &field) const
{
    if (field.reference == Reference::None)
        return std::nullopt;
    if (field.reference == Reference::Road && m_place.road)
        return m_project.network->road(m_place.road).id;
    const Element scenario = m_project.documents.root(m_project.scenarioFile);
    std::vector<Element> fitting;
    if (field.reference == Reference::StoryElement) {
        fitting = rootOf(m_host).descendants("Event");
    } else if (field.reference == Reference::SignalPhase) {
        fitting = scenario.child("RoadNetwork").child("TrafficSignals").firstChild().children("Phase");
    } else if (elementName == "ParameterAssignment") {
        const Element reference = enclosing(m_host, "CatalogReference");
        fitting = m_names.entryOf(reference).child("ParameterDeclarations").children();
        std::erase_if(fitting, [&](const Element &declaration) {
            return static_cast<bool>(
                reference.child("ParameterAssignments")
                    .child("ParameterAssignment", "parameterRef", m_names.nameOf(declaration)));
        });
        if (fitting.empty())
            throw Refusal(Message("edit.no-parameter", "the entry has no further parameter to assign"),
                          m_host.location());
    } else if (field.reference == Reference::Signal) {
        const std::vector<std::string> ids = optionsFor(m_project, m_names, m_host, field);
        return ids.empty() ? std::nullopt : std::optional(ids.front());
    } else {
        fitting = m_names.candidates(m_host, field.reference);
    }
    // Something else than what asks, or than what is in the list already, is the better guess.
    const bool wantsOther = elementName != "EntityRef" && elementName != "Private";
    std::ranges::stable_partition(fitting, [&](const Element &candidate) {
        const std::string_view value = m_names.nameOf(candidate);
        return !contains(candidate, m_host) && !(wantsOther && value == actorAt(m_names, m_host))
               && !m_host.child(elementName, field.name, value);
    });
    return fitting.empty() ? std::nullopt : std::optional(std::string(m_names.nameOf(fitting.front())));
}

NewElement Novelties::catalogReference(std::string_view parentName) const
{
    std::vector<Element> entries = m_names.entriesFor(parentName);
    std::erase_if(entries, [this](const Element &entry) { return contains(entry, m_host); });
    if (entries.empty())
        throw Refusal(Message("edit.no-entry", "no catalog of this scenario has an entry that fits here"),
                      m_host.location());
    return {"CatalogReference",
            {{"catalogName", std::string(entries.front().parent().value("name"))},
             {"entryName", std::string(entries.front().value("name"))}}};
}

/// The smallest element is not always one that does anything.
void Novelties::refine(NewElement &element, std::string_view parentName)
{
    static const std::map<std::string_view, std::vector<std::string_view>> wantedAttributes{
        {"LongitudinalDistanceAction", {"distance"}},
        {"RelativeLanePosition", {"ds"}},
        {"GeoPosition", {"latitudeDeg", "longitudeDeg"}},
        {"SpeedProfileEntry", {"time"}},
        {"ActivateControllerAction", {"lateral", "longitudinal"}}};
    const xml::ElementKind &kind = *schema().kindIn(parentName, element.name);
    if (const auto wanted = wantedAttributes.find(element.name); wanted != wantedAttributes.end()) {
        for (const std::string_view name : wanted->second) {
            if (kind.field(name)->versions.include(m_version))
                set(element, name, value(element.name, *kind.field(name)));
        }
    }
    if (element.name == "ParameterAssignment") {
        const Element declared =
            m_names.entryOf(enclosing(m_host, "CatalogReference"))
                .child("ParameterDeclarations")
                .child("ParameterDeclaration", "name", element.attributes.front().second);
        set(element, "value", Surroundings(declared).valueOf("value"));
    }
    if (element.name == "WorldPosition" || element.name == "LanePosition" || element.name == "RoadPosition")
        place(element, spacing * m_positions++);
    for (NewElement &child : element.children)
        refine(child, element.name);
    if (element.name.ends_with("Trigger")) {
        NewElement *time = &element.children.emplace_back(this->element(element.name, "ConditionGroup"));
        while (!time->children.empty())
            time = &time->children.front();
        set(*time, "value", element.name == "StopTrigger" ? "60" : "0");
    }
    if (element.name == "Actors" && !m_names.candidates(m_host, Reference::Entity).empty())
        element.children.push_back(this->element(element.name, "EntityRef"));
}

void Novelties::place(NewElement &position, double ahead) const
{
    if (!m_place.road) {
        if (position.name == "WorldPosition")
            set(position, "x", formatNumber(ahead));
        return;
    }
    const Road &road = m_project.network->road(m_place.road);
    LanePlace at = m_place;
    at.s = std::clamp(at.s + (at.lane < 0 ? ahead : -ahead), 0.0, road.length);
    const std::optional<Pose> pose = m_project.network->toWorld(at);
    if (position.name == "WorldPosition" && pose) {
        const std::optional<LaneTrack> track = trackAt(*m_project.network, at);
        set(position, "x", formatRounded(pose->position.x, 3));
        set(position, "y", formatRounded(pose->position.y, 3));
        set(position, "h",
            formatRounded(track ? pointOf(*m_project.network, *track).pose.heading : pose->heading, 4));
    } else if (position.name == "LanePosition") {
        set(position, "laneId", std::to_string(at.lane));
        set(position, "s", formatRounded(at.s, 3));
        set(position, "offset", formatRounded(at.offset, 3));
    } else if (pose) {
        set(position, "s", formatRounded(at.s, 3));
        set(position, "t", formatRounded(CrossSection(road, at.s).span(at.lane).center() + at.offset, 3));
    }
}

std::vector<std::string> optionsFor(const Project &project, const Names &names, const Element &element,
                                    const xml::Field &field)
{
    if (field.type == xml::FieldType::Boolean)
        return {"true", "false"};
    if (field.name == "laneId" || field.name == "lane")
        return lanesAt(project, element);
    std::vector<std::string> options;
    const int version = field.choices.empty() ? 0 : versionOf(element);
    for (const xml::Choice &choice : field.choices) {
        if (choice.versions.include(version) || choice.name == element.value(field.name))
            options.emplace_back(choice.name);
    }
    for (std::size_t i = 0; field.reference == Reference::Road && i < project.network->roads().size(); ++i)
        options.push_back(project.network->roads()[i].id);
    for (const Element &road : field.reference == Reference::Signal
                                   ? project.documents.root(project.roadFile).children("road")
                                   : std::vector<Element>()) {
        for (const Element &signal : road.child("signals").children("signal")) {
            if (signal.value("dynamic") == "yes")
                options.emplace_back(signal.value("id"));
        }
    }
    for (const Element &candidate : names.candidates(element, field.reference)) {
        if (std::ranges::count(options, names.nameOf(candidate)) == 0)
            options.emplace_back(names.nameOf(candidate));
    }
    return options;
}

} // namespace twinlane::authoring
