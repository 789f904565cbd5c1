#include "core/openpass/ReadScenario.h"

#include "core/agents/Assembly.h"
#include "core/base/Text.h"
#include "core/openpass/Directory.h"
#include "core/openpass/OpenPassSchema.h"
#include "core/openpass/ReadCatalog.h"
#include "core/openscenario/Origins.h"
#include "core/openscenario/ReadOpenScenario.h"

#include <set>

namespace twinlane::openpass {

using xml::Element;
using xml::Fields;

namespace {

/// The scenario's values, with its $parameters in their places.
class Values
{
public:
    Values(const Scenario &scenario, Problems &problems)
        : m_scenario(scenario),
          m_context{&schema(), &problems, [this](std::string_view text) { return resolve(text); }}
    {
    }

    [[nodiscard]] std::string resolve(std::string_view text) const
    {
        const auto found = text.starts_with('$')
                               ? std::ranges::find(m_scenario.parameters, text.substr(1), &Parameter::name)
                               : m_scenario.parameters.end();
        return found == m_scenario.parameters.end() ? std::string(text) : found->value;
    }

    [[nodiscard]] Fields of(const Element &element) const { return {element, m_context}; }

private:
    const Scenario &m_scenario;
    xml::ReadContext m_context;
};

class LegacyReader
{
public:
    LegacyReader(const RoadNetwork &network, const Profiles &profiles, Problems &problems)
        : m_network(network), m_profiles(profiles), m_problems(problems)
    {
    }

    Scenario read(const Element &root) &&
    {
        m_scenario.description = root.child("FileHeader").value("description");
        for (const Element &parameter : root.child("ParameterDeclaration").children("Parameter"))
            m_scenario.parameters.push_back(
                {std::string(openscenario::parameterName(parameter.value("name"))),
                 std::string(parameter.value("value"))});
        for (const Element &object : root.child("Entities").children("Object")) {
            if (m_scenario.entities.size() == openscenario::maxEntities)
                throw Refusal(
                    Message("scenario.too-many-entities", "there are more entities than the limit of %1"),
                    object.location(), {std::to_string(openscenario::maxEntities)});
            m_scenario.entities.push_back(
                {std::string(object.value("name")),
                 nominalBodyOf(m_profiles,
                               m_values.resolve(object.child("CatalogReference").value("entryName"))),
                 originOf(object)});
        }
        const Element storyboard = root.child("Storyboard");
        at(Scenario::storyboard).origin = originOf(storyboard);
        for (const Element &block : storyboard.child("Init").descendants("Private"))
            readStart(block);
        for (const Element &story : storyboard.children("Story"))
            readPart(story, StoryLevel::Story, Scenario::storyboard);
        at(Scenario::storyboard).stopTrigger = readTrigger(storyboard.child("EndConditions"));
        return std::move(m_scenario);
    }

private:
    StoryElement &at(StoryElementId id) { return m_scenario.elements[id.index()]; }

    StoryElementId add(const Element &element, StoryLevel level, StoryElementId parent)
    {
        const StoryElementId id(m_scenario.elements.size());
        m_scenario.elements.push_back({level, std::string(element.value("name")), originOf(element), parent});
        (parent ? at(parent).children : m_scenario.init).push_back(id);
        at(id).isPrivate = level == StoryLevel::Action;
        return id;
    }

    std::vector<AgentId> entityOf(const Element &element, std::string_view attribute)
    {
        const std::string name = m_values.resolve(element.value(attribute));
        if (const AgentId entity = m_scenario.findEntity(name))
            return {entity};
        m_problems.error(Message("scenario.unknown-entity", "there is no entity '%1', so <%2> is ignored"),
                         element.location(), {name, std::string(element.name())});
        return {};
    }

    Action unsupported(const Element &element)
    {
        m_problems.warning(Message("scenario.unsupported", "<%1> is kept in the file, but is not simulated"),
                           element.location(), {std::string(element.name())});
        return Ignored{std::string(element.name())};
    }

    Action readStartAction(const Element &action)
    {
        if (const Element speed =
                action.child("Longitudinal").child("Speed").child("Target").child("Absolute"))
            return SpeedAction{.target = {m_values.of(speed).number("value")}};
        if (const Element world = action.child("Position").child("World")) {
            const Fields fields = m_values.of(world);
            return TeleportAction{
                {WorldPosition{{fields.number("x"), fields.number("y")}}, Attitude{fields.number("h")}}};
        }
        const Element lane = action.child("Position").child("Lane");
        if (!lane)
            return unsupported(action.firstChild() ? action.firstChild() : action);
        const Fields fields = m_values.of(lane);
        if (const RoadId road = m_network.findRoad(fields.text("roadId")))
            return TeleportAction{{LanePlace{road, fields.integer("laneId"),
                                             std::clamp(fields.number("s"), 0.0, m_network.road(road).length),
                                             fields.number("offset")}}};
        m_problems.blocking(Message("legacy.unknown-road", "the map has no road '%1'"), lane.location(),
                            {fields.text("roadId")});
        return Ignored();
    }

    void readStart(const Element &block)
    {
        const std::vector<AgentId> actors = entityOf(block, "object");
        for (const Element &action : block.children("Action")) {
            const StoryElementId id = add(action, StoryLevel::Action, {});
            at(id).actors = actors;
            at(id).action = readStartAction(action);
        }
    }

    void readPart(const Element &element, StoryLevel level, StoryElementId parent)
    {
        const StoryElementId id = add(element, level, parent);
        if (level == StoryLevel::Action) {
            const Element command = element.child("UserDefined").child("Command");
            const std::optional<ControllerAction> action =
                command ? openscenario::readComponentCommand(command, m_problems) : std::nullopt;
            at(id).action = action ? Action(*action) : unsupported(command ? command : element);
            return;
        }
        for (const Element &actor : element.child("Actors").children("Entity"))
            std::ranges::copy(entityOf(actor, "name"), std::back_inserter(at(id).actors));
        if (const std::optional<double> count = parseFinite(element.value("numberOfExecutions")))
            at(id).maxExecutions = static_cast<int>(*count < 0.0 ? 2e9 : std::clamp(*count, 1.0, 2e9));
        if (const Element conditions = element.child("StartConditions"); conditions.firstChild())
            at(id).startTrigger = readTrigger(conditions);
        constexpr std::array children{"Story",    "Act",   "Sequence",
                                      "Maneuver", "Event", "Action"}; // By the parent's level.
        for (const Element &child : element.children(children.at(static_cast<std::size_t>(level))))
            readPart(child, static_cast<StoryLevel>(static_cast<int>(level) + 1), id);
    }

    Trigger readTrigger(const Element &conditions)
    {
        Trigger trigger;
        for (const Element &group : conditions.children("ConditionGroup")) {
            std::vector<ConditionId> &ids = trigger.groups.emplace_back();
            for (const Element &element : group.children("Condition")) {
                ids.emplace_back(m_scenario.conditions.size());
                Condition &condition = m_scenario.conditions.emplace_back();
                const Element time = element.child("ByValue").child("SimulationTime");
                const std::string_view rule = time.value("rule");
                if (time)
                    condition.test = SimulationTimeCondition{{rule == "less_than"  ? Rule::Less
                                                              : rule == "equal_to" ? Rule::Equal
                                                                                   : Rule::Greater,
                                                              m_values.of(time).number("value")}};
                else
                    condition.test =
                        std::get<Ignored>(unsupported(element.firstChild() ? element.firstChild() : element));
            }
        }
        return trigger;
    }

    const RoadNetwork &m_network;
    const Profiles &m_profiles;
    Problems &m_problems;
    Scenario m_scenario;
    Values m_values{m_scenario, m_problems};
};

StartScatter scatterOf(const Element &block, AgentId entity, const Values &values, Problems &problems)
{
    const auto first = [&](std::string_view name, std::string_view olderName) {
        const std::vector<Element> found =
            block.descendants(name).empty() ? block.descendants(olderName) : block.descendants(name);
        return found.empty() ? Element() : found.front();
    };
    const Element position = first("LanePosition", "Lane");
    const Element speed = first("AbsoluteTargetSpeed", "Absolute");
    const Element dynamics = first("SpeedActionDynamics", "Dynamics");
    const bool isOld = block.attribute("object").has_value();
    const std::array<Spot, 4> stated{
        {{position, "s"}, {position, "offset"}, {speed, "value"}, {dynamics, isOld ? "rate" : "value"}}};
    const auto meanOf = [&](std::size_t index) {
        return parseTypedNumber(values.resolve(stated.at(index).text())).value_or(0.0);
    };

    StartScatter start{.entity = entity, .lacksSpeed = isOld && !speed, .locatesRear = isOld && position};
    if (isOld || dynamics.value("dynamicsDimension") == "rate")
        start.acceleration = {.mean = meanOf(3)};
    for (const Element &element : block.descendants("Stochastics")) {
        const Fields fields = values.of(element);
        const auto index = fields.choice<std::size_t>("value");
        const Distribution distribution{.mean = meanOf(index),
                                        .deviation = fields.number("stdDeviation"),
                                        .min = fields.number("lowerBound"),
                                        .max = fields.number("upperBound")};
        if (distribution.min > distribution.max)
            problems.blocking(Message("profile.reversed-scatter",
                                      "the bounds are reversed: lowerBound is %1 and upperBound is %2"),
                              element.location(),
                              {formatNumber(distribution.min), formatNumber(distribution.max)});
        *std::array{&start.s, &start.offset, &start.speed, &start.acceleration}.at(index) = distribution;
    }
    return start;
}

} // namespace

Scenario readLegacyScenario(const Element &root, const RoadNetwork &network, const Profiles &profiles,
                            Problems &problems)
{
    return LegacyReader(network, profiles, problems).read(root);
}

void readCast(const Element &root, const Scenario &scenario, Profiles &profiles, Problems &problems)
{
    const Values values(scenario, problems);
    for (const Mention &mention : mentionsIn(root.child("Entities"))) {
        const AgentId entity =
            scenario.findEntity(values.resolve(mention.spot.element.parent().value("name")));
        const std::string profile = values.resolve(mention.name);
        if (entity && profiles.agents.contains(profile))
            profiles.castings.push_back({entity, profile});
        else if (entity)
            problems.blocking(Message("profile.unknown", "there is no %1 profile named '%2'"),
                              mention.spot.element.location(), {mention.type, profile});
    }
    for (const Element &block : root.child("Storyboard").child("Init").descendants("Private")) {
        const AgentId entity = scenario.findEntity(
            values.resolve(block.value(block.attribute("object") ? "object" : "entityRef")));
        if (entity && profiles.experiment)
            profiles.experiment->starts.push_back(scatterOf(block, entity, values, problems));
    }
    if (!profiles.experiment)
        return;
    std::set<AgentId> withSpeed; // In any of their blocks.
    for (const StartScatter &start : profiles.experiment->starts) {
        if (!start.lacksSpeed)
            withSpeed.insert(start.entity);
    }
    for (StartScatter &start : profiles.experiment->starts)
        start.lacksSpeed = !withSpeed.contains(start.entity);
}

std::optional<Time> takeEndTime(Scenario &scenario)
{
    std::optional<Time> end;
    std::erase_if(scenario.elements.front().stopTrigger.groups, [&](const std::vector<ConditionId> &group) {
        const auto *test =
            group.size() == 1
                ? std::get_if<SimulationTimeCondition>(&scenario.conditions[group.front().index()].test)
                : nullptr;
        if (!test || (test->time.rule != Rule::Greater && test->time.rule != Rule::GreaterOrEqual))
            return false;
        end = std::min(end.value_or(Time::max()), fromSeconds(std::clamp(test->time.value, 0.0, 1e7)));
        return true;
    });
    return end;
}

Body nominalBodyOf(const Profiles &profiles, const std::string &agentProfile)
{
    const VehicleModel *model = agents::likeliestModel(profiles, agentProfile);
    return model ? model->body : Body{.box = {{1.35, 0.0, 0.75}, 4.5, 1.8, 1.5}};
}

} // namespace twinlane::openpass
