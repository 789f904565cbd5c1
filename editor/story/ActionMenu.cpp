#include "editor/story/ActionMenu.h"

#include "core/authoring/Events.h"
#include "core/authoring/NewActions.h"
#include "core/authoring/Whereabouts.h"
#include "editor/inspector/Labels.h"
#include "editor/story/Options.h"
#include "viewer/look/Words.h"

namespace twinlane {

namespace {

struct ActionMenu {
    Q_DECLARE_TR_FUNCTIONS(ActionMenu)
};

/// It names the new action too.
QString titleOf(const authoring::ActionRecipe &recipe)
{
    static const std::map<std::string_view, const char *> titles{
        {"SpeedAction", QT_TRANSLATE_NOOP("ActionMenu", "Change speed")},
        {"Stop", QT_TRANSLATE_NOOP("ActionMenu", "Brake to a stop")},
        {"Left", QT_TRANSLATE_NOOP("ActionMenu", "Change lane to the left")},
        {"Right", QT_TRANSLATE_NOOP("ActionMenu", "Change lane to the right")},
        {"LaneChangeAction", QT_TRANSLATE_NOOP("ActionMenu", "Cut in")},
        {"LongitudinalDistanceAction", QT_TRANSLATE_NOOP("ActionMenu", "Keep a distance")},
        {"AcquirePositionAction", QT_TRANSLATE_NOOP("ActionMenu", "Drive to a place")},
        {"SynchronizeAction", QT_TRANSLATE_NOOP("ActionMenu", "Arrive in step with another")},
        {"SpeedProfileAction", QT_TRANSLATE_NOOP("ActionMenu", "Follow a speed profile")},
        {"LaneOffsetAction", QT_TRANSLATE_NOOP("ActionMenu", "Drift within the lane")},
        {"LateralDistanceAction", QT_TRANSLATE_NOOP("ActionMenu", "Keep a distance sideways")},
        {"TeleportAction", QT_TRANSLATE_NOOP("ActionMenu", "Teleport")},
        {"AssignRouteAction", QT_TRANSLATE_NOOP("ActionMenu", "Take a route")},
        {"FollowTrajectoryAction", QT_TRANSLATE_NOOP("ActionMenu", "Follow a trajectory")},
        {"RandomRouteAction", QT_TRANSLATE_NOOP("ActionMenu", "Take turns at random")},
        {"VisibilityAction", QT_TRANSLATE_NOOP("ActionMenu", "Hide or show")},
        {"ActivateControllerAction", QT_TRANSLATE_NOOP("ActionMenu", "Activate the controller")},
        {"AssignControllerAction", QT_TRANSLATE_NOOP("ActionMenu", "Assign a controller")},
        {"OverrideControllerValueAction", QT_TRANSLATE_NOOP("ActionMenu", "Override the pedals or steering")},
        {"LightStateAction", QT_TRANSLATE_NOOP("ActionMenu", "Switch a light")},
        {"AnimationAction", QT_TRANSLATE_NOOP("ActionMenu", "Play an animation")},
        {"ConnectTrailerAction", QT_TRANSLATE_NOOP("ActionMenu", "Connect a trailer")},
        {"DisconnectTrailerAction", QT_TRANSLATE_NOOP("ActionMenu", "Disconnect the trailer")},
        {"EnvironmentAction", QT_TRANSLATE_NOOP("ActionMenu", "Change the weather or time of day")},
        {"AddEntityAction", QT_TRANSLATE_NOOP("ActionMenu", "Bring an entity in")},
        {"DeleteEntityAction", QT_TRANSLATE_NOOP("ActionMenu", "Take an entity out")},
        {"TrafficSignalStateAction", QT_TRANSLATE_NOOP("ActionMenu", "Set a signal")},
        {"TrafficSignalControllerAction", QT_TRANSLATE_NOOP("ActionMenu", "Set a signal controller's phase")},
        {"TrafficSwarmAction", QT_TRANSLATE_NOOP("ActionMenu", "Surround an entity with traffic")},
        {"TrafficSourceAction", QT_TRANSLATE_NOOP("ActionMenu", "Start a traffic source")},
        {"TrafficSinkAction", QT_TRANSLATE_NOOP("ActionMenu", "Start a traffic sink")},
        {"TrafficAreaAction", QT_TRANSLATE_NOOP("ActionMenu", "Fill an area with traffic")},
        {"TrafficStopAction", QT_TRANSLATE_NOOP("ActionMenu", "Stop traffic")},
        {"VariableAction/SetAction", QT_TRANSLATE_NOOP("ActionMenu", "Set a variable")},
        {"VariableAction/ModifyAction", QT_TRANSLATE_NOOP("ActionMenu", "Add to or multiply a variable")},
        {"ParameterAction/SetAction", QT_TRANSLATE_NOOP("ActionMenu", "Set a parameter")},
        {"ParameterAction/ModifyAction", QT_TRANSLATE_NOOP("ActionMenu", "Add to or multiply a parameter")},
        {"SetMonitorAction", QT_TRANSLATE_NOOP("ActionMenu", "Set a monitor")},
        {"CustomCommandAction", QT_TRANSLATE_NOOP("ActionMenu", "Send a custom command")},
    };
    const auto found = titles.find(recipe.key);
    return found == titles.end() ? labelOf(recipe.path.back()) : ActionMenu::tr(found->second);
}

} // namespace

void fillActionMenu(QMenu &menu, Session &session, AgentId actor, Time time)
{
    // The session's project changes in place, and nothing else can edit it while a menu is open.
    const auto proposer = std::make_shared<authoring::Proposer>(
        session.project(), authoring::worldAt(session.project(), session.playback().history(), time), time,
        actor);
    const QString heading =
        actor ? ActionMenu::tr("%1, at %2").arg(toQt(proposer->nameOf(actor)), Words::time(time))
              : ActionMenu::tr("The scenario, at %1").arg(Words::time(time));
    menu.addAction(QString(heading).replace('&', "&&"))->setEnabled(false);
    std::vector<Option> options;
    for (const authoring::ActionRecipe &recipe :
         authoring::actionRecipes(proposer->version(), static_cast<bool>(actor))) {
        const std::string name = proposer->freeName(titleOf(recipe).toStdString());
        const bool namesLane = recipe.key == "LaneChangeAction" && proposer->counterpart();
        options.push_back({.text = namesLane ? ActionMenu::tr("Cut in to the lane of %1")
                                                   .arg(toQt(proposer->nameOf(proposer->counterpart())))
                                             : titleOf(recipe),
                           .edit =
                               [proposer, recipe, name](const Project &) {
                                   return authoring::addEvent(*proposer, name,
                                                              authoring::newAction(*proposer, recipe));
                               },
                           .isRare = !recipe.isCommon,
                           .afterwards =
                               [&session, name] {
                                   const Project &project = session.project();
                                   for (const xml::Element &action :
                                        project.documents.root(project.scenarioFile).descendants("Action")) {
                                       if (action.value("name") == name)
                                           session.selection().set({authoring::refTo(action)});
                                   }
                               }});
    }
    fillMenu(menu, session, ActionMenu::tr("Add an action"), options);
}

} // namespace twinlane
