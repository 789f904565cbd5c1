#include "core/authoring/NewActions.h"

#include "core/authoring/Presets.h"
#include "core/base/Text.h"
#include "core/openscenario/OpenScenarioSchema.h"

namespace twinlane::authoring {

namespace {

using xml::NewElement;
using Tuning = void (*)(NewElement &, const Proposer &);

/// An element whose first slot offers actions is only a heading for them.
void collectRecipes(std::vector<ActionRecipe> &recipes, std::vector<std::string> path, int version)
{
    const xml::ElementKind &kind =
        *openscenario::schema().kindIn(path.size() > 1 ? path[path.size() - 2] : "Action", path.back());
    std::vector<std::string_view> below =
        kind.children.empty() ? std::vector<std::string_view>() : kind.children.front().offeredIn(version);
    std::erase_if(below, [](std::string_view name) { return !name.ends_with("Action"); });
    for (const std::string_view name : below) {
        path.emplace_back(name);
        collectRecipes(recipes, path, version);
        path.pop_back();
    }
    if (below.empty()) {
        const bool isAmbiguous = path.back() == "SetAction" || path.back() == "ModifyAction";
        recipes.push_back({isAmbiguous ? path[path.size() - 2] + '/' + path.back() : path.back(), path});
    }
}

/// A round number of km/h that differs from the subject's speed, in m/s.
std::string fasterSpeed(const Proposer &proposer)
{
    const Agent subject = proposer.agent(proposer.subject());
    const double step = presetOf(subject.body.kind).usualSpeed > 10.0 ? 10 / 3.6 : 2 / 3.6;
    const double wanted = subject.speed < 0.1 ? presetOf(subject.body.kind).usualSpeed
                                              : (std::round(subject.speed / step) + 2) * step;
    return formatRounded(std::min(wanted, subject.body.performance.maxSpeed), 6);
}

void changeLane(NewElement &action, const std::string &reference, int lanes)
{
    adjust(action, "LaneChangeActionDynamics", {{"dynamicsShape", "sinusoidal"}});
    adjust(action, "RelativeTargetLane", {{"entityRef", reference}, {"value", std::to_string(lanes)}});
}

void keepDistance(NewElement &action, const Proposer &proposer, const std::string &name,
                  const std::string &metres)
{
    adjust(action, name, {{"distance", metres}, {"freespace", "true"}, {"continuous", "true"}});
    partOf(action, name)->children = {proposer.blank(name, "DynamicConstraints")};
    adjust(action, "DynamicConstraints",
           {{"maxSpeed", "50"}, {"maxAcceleration", "3"}, {"maxDeceleration", "5"}});
}

void synchronize(NewElement &action, const Proposer &proposer)
{
    for (const auto &[name, entity] :
         {std::pair{"TargetPositionMaster", proposer.counterpart()}, {"TargetPosition", proposer.subject()}})
        partOf(action, name)->children = {
            proposer.placeAhead(entity, std::max(proposer.agent(entity).speed * 5, 6.0))};
}

void connectTrailer(NewElement &action, const Proposer &proposer)
{
    const std::vector<Entity> &entities = proposer.project().scenario->entities;
    const auto trailer = std::ranges::find(entities, AgentKind::Trailer,
                                           [](const Entity &entity) { return entity.body.kind; });
    adjust(action, "ConnectTrailerAction",
           {{"trailerRef", trailer == entities.end() ? std::string() : trailer->name}});
}

void surroundWay(NewElement &action, const Proposer &proposer)
{
    NewElement &polygon = *partOf(action, "Polygon");
    polygon.children.clear();
    for (const Vec3 corner : {Vec3{20, -25}, Vec3{220, -25}, Vec3{220, 25}, Vec3{20, 25}}) {
        const Vec3 point = proposer.agent(proposer.subject()).pose.toWorld(corner);
        polygon.children.push_back(xml::nested(
            {"Position"},
            {"WorldPosition", {{"x", formatRounded(point.x, 1)}, {"y", formatRounded(point.y, 1)}}}));
    }
    adjust(action, "TrafficAreaAction", {{"numberOfEntities", "8"}});
}

/// What the schema's own samples leave to be desired.
const std::map<std::string_view, Tuning> &tunings()
{
    static const std::map<std::string_view, Tuning> table{
        {"SpeedAction",
         [](NewElement &action, const Proposer &proposer) {
             adjust(action, "AbsoluteTargetSpeed", {{"value", fasterSpeed(proposer)}});
         }},
        {"Stop",
         [](NewElement &action, const Proposer &) {
             adjust(action, "SpeedActionDynamics", {{"dynamicsDimension", "rate"}, {"value", "4"}});
             adjust(action, "AbsoluteTargetSpeed", {{"value", "0"}});
         }},
        {"Left",
         [](NewElement &action, const Proposer &proposer) {
             changeLane(action, proposer.nameOf(proposer.subject()), 1);
         }},
        {"Right",
         [](NewElement &action, const Proposer &proposer) {
             changeLane(action, proposer.nameOf(proposer.subject()), -1);
         }},
        {"LaneChangeAction",
         [](NewElement &action, const Proposer &proposer) {
             changeLane(action, proposer.nameOf(proposer.counterpart()), 0);
         }},
        {"LaneOffsetAction",
         [](NewElement &action, const Proposer &) {
             adjust(action, "LaneOffsetActionDynamics",
                    {{"dynamicsShape", "sinusoidal"}, {"maxLateralAcc", "0.5"}});
         }},
        {"SpeedProfileAction",
         [](NewElement &action, const Proposer &proposer) {
             partOf(action, "SpeedProfileAction")->children = {
                 {"SpeedProfileEntry", {{"speed", fasterSpeed(proposer)}, {"time", "3"}}},
                 {"SpeedProfileEntry",
                  {{"speed", formatRounded(proposer.agent(proposer.subject()).speed, 6)}, {"time", "3"}}}};
         }},
        {"LongitudinalDistanceAction",
         [](NewElement &action, const Proposer &proposer) {
             keepDistance(action, proposer, "LongitudinalDistanceAction", "20");
         }},
        {"LateralDistanceAction",
         [](NewElement &action, const Proposer &proposer) {
             keepDistance(action, proposer, "LateralDistanceAction", "1");
         }},
        {"SynchronizeAction", synchronize},
        {"VisibilityAction",
         [](NewElement &action, const Proposer &) {
             adjust(action, "VisibilityAction",
                    {{"graphics", "false"}, {"traffic", "false"}, {"sensors", "false"}});
         }},
        {"ActivateControllerAction",
         [](NewElement &action, const Proposer &) {
             adjust(action, "ActivateControllerAction", {{"lateral", "true"}, {"longitudinal", "true"}});
         }},
        {"OverrideControllerValueAction",
         [](NewElement &action, const Proposer &proposer) {
             partOf(action, "OverrideControllerValueAction")->children = {
                 proposer.blank("OverrideControllerValueAction", "Throttle")};
             adjust(action, "Throttle", {{"active", "true"}});
         }},
        {"LightStateAction",
         [](NewElement &action, const Proposer &) { adjust(action, "LightState", {{"mode", "flashing"}}); }},
        {"ConnectTrailerAction", connectTrailer},
        {"EnvironmentAction",
         [](NewElement &action, const Proposer &proposer) {
             if (NewElement &environment = *partOf(action, "Environment"); environment.children.empty())
                 environment.children = {
                     proposer.blank("Environment", "TimeOfDay"),
                     proposer.blank("Environment", std::array<std::string, 2>{"Weather", "Precipitation"})};
         }},
        {"TrafficSwarmAction",
         [](NewElement &action, const Proposer &proposer) {
             adjust(action, "CentralObject", {{"entityRef", proposer.nameOf(proposer.subject())}});
         }},
        {"TrafficAreaAction", surroundWay},
        {"CustomCommandAction",
         [](NewElement &action, const Proposer &) {
             adjust(action, "CustomCommandAction", {{"type", "command"}});
         }},
    };
    return table;
}

} // namespace

std::vector<ActionRecipe> actionRecipes(int minorVersion, bool isPrivate)
{
    std::vector<ActionRecipe> all;
    collectRecipes(all, {isPrivate ? "PrivateAction" : "GlobalAction"}, minorVersion);
    if (!isPrivate)
        collectRecipes(all, {"UserDefinedAction"}, minorVersion);

    // A key, and that of the recipe whose path it takes.
    constexpr std::array<std::pair<std::string_view, std::string_view>, 14> common{
        {{"SpeedAction", "SpeedAction"},
         {"Stop", "SpeedAction"},
         {"Left", "LaneChangeAction"},
         {"Right", "LaneChangeAction"},
         {"LaneChangeAction", "LaneChangeAction"},
         {"LongitudinalDistanceAction", "LongitudinalDistanceAction"},
         {"AcquirePositionAction", "AcquirePositionAction"},
         {"SynchronizeAction", "SynchronizeAction"},
         {"EnvironmentAction", "EnvironmentAction"},
         {"AddEntityAction", "AddEntityAction"},
         {"DeleteEntityAction", "DeleteEntityAction"},
         {"TrafficSignalStateAction", "TrafficSignalStateAction"},
         {"TrafficSwarmAction", "TrafficSwarmAction"},
         {"VariableAction/SetAction", "VariableAction/SetAction"}}};
    std::vector<ActionRecipe> recipes;
    for (const auto &[key, model] : common) {
        if (const auto found = std::ranges::find(all, model, &ActionRecipe::key); found != all.end())
            recipes.push_back({std::string(key), found->path, true});
    }
    for (ActionRecipe &recipe : all) {
        if (std::ranges::count(recipes, recipe.key, &ActionRecipe::key) == 0)
            recipes.push_back(std::move(recipe));
    }
    return recipes;
}

NewElement newAction(const Proposer &proposer, const ActionRecipe &recipe)
{
    NewElement action = proposer.blank("Action", recipe.path);
    if (const auto tuning = tunings().find(recipe.key); tuning != tunings().end())
        tuning->second(action, proposer);
    if (NewElement *model = partOf(action, "ScenarioObjectTemplate"))
        model->children = {definitionOf(presetOf(AgentKind::Car), proposer.version())};
    return action;
}

} // namespace twinlane::authoring
