#include "editor/roads/RoadCommands.h"

#include "core/authoring/RoadChange.h"
#include "core/roadwork/Heights.h"
#include "core/roadwork/Links.h"
#include "core/roadwork/junction/Connectors.h"
#include "core/roadwork/junction/Fittings.h"
#include "core/roadwork/junction/Settling.h"
#include "editor/roads/RoadOperations.h"

#include <QCoreApplication>

namespace twinlane {

using namespace roadwork;

namespace {

struct RoadCommands {
    Q_DECLARE_TR_FUNCTIONS(RoadCommands)
};

/// The end that a lane's traffic heads for.
End aheadOf(const Road &road, const LaneRef &lane)
{
    return road.runsAlongS(*road.sections[lane.section].lane(lane.lane)) ? End::Finish : End::Start;
}

/// `side` is the driver's.
RoadSelection addLaneBeside(Draft &draft, const RoadSelection &selection, int side)
{
    const LaneRef &lane = selection.lanes.front();
    return {
        .lanes = {addLane(draft, lane, aheadOf(draft.road(lane.road), lane) == End::Finish ? side : -side)}};
}

RoadSelection taper(Draft &draft, const RoadSelection &selection, bool atFarEnd)
{
    const LaneRef &lane = selection.lanes.front();
    const End ahead = aheadOf(draft.road(lane.road), lane);
    toggleTaper(draft, lane, atFarEnd ? ahead : opposite(ahead));
    return {};
}

/// Whether traffic that enters a junction by this end can turn off to that side.
bool turnsOff(const Draft &draft, const RoadEnd &end, bool isAcross)
{
    constexpr double leastTurn = 0.5;
    const Mouth own(draft, end);
    const std::string junction = junctionAt(draft, end);
    return !junction.empty() && !own.entries.cars.empty()
           && std::ranges::any_of(mouthsOf(draft, junction), [&](const Mouth &to) {
                  return to.end != end && !to.exits.cars.empty()
                         && turnBetween(own, to) * (isAcross ? 1 : -1) > leastTurn;
              });
}

/// Where the selected lane heads for, or at each end of the selected road that has such a turn.
RoadSelection addPockets(Draft &draft, const RoadSelection &selection, int side)
{
    const Road &road = draft.road(selection.onlyRoad());
    const bool isAcross = (side > 0) != road.leftHandTraffic;
    RoadSelection added;
    for (const RoadEnd &end : {RoadEnd{road.id, End::Start}, RoadEnd{road.id, End::Finish}}) {
        const bool isMeant = selection.lanes.empty() ? turnsOff(draft, end, isAcross)
                                                     : aheadOf(road, selection.lanes.front()) == end.end;
        if (isMeant && !junctionAt(draft, end).empty())
            added.lanes.push_back(addPocket(draft, end, {.isAcross = isAcross}));
    }
    if (added.lanes.empty())
        throw Refusal(
            Message("edit.no-approach", "a turn pocket is for traffic that can turn that way at a junction"),
            {});
    return selection.lanes.empty() ? RoadSelection() : added;
}

RoadSelection evenGrade(Draft &draft, const RoadSelection &selection)
{
    const Road &road = draft.road(selection.onlyRoad());
    const double first = road.elevation.value(0.0);
    setVertical(draft, road.id, Vertical::Elevation,
                {{{0.0, {first, (road.elevation.value(road.length) - first) / road.length}}}});
    return {};
}

RoadSelection rebuild(Draft &draft, const RoadSelection &selection)
{
    for (const std::string &junction : selection.pieces.junctions) {
        setCornerRadius(draft, junction, cornerRadiusOf(draft, junction));
        settle(draft);
        if (draft.has(Part::Junction, junction))
            connect(draft, junction, true);
    }
    return {};
}

RoadSelection signalise(Draft &draft, const RoadSelection &selection, bool isSignalised)
{
    for (const std::string &junction : selection.pieces.junctions)
        setSignalised(draft, junction, isSignalised);
    return {};
}

} // namespace

void addRoadCommands(Commands &commands, Session &session, QWidget &window)
{
    const auto add = [&](const char *name, const QString &text,
                         const std::function<RoadSelection(Draft &, const RoadSelection &)> &edit) {
        commands.add(name, text, {}, [&session, &window, name, text, edit] {
            const RoadSelection selection = roadSelectionOf(session);
            if (roadCommandsFor(session.project(), selection).contains(name))
                editSelectedRoads(session, text, window,
                                  [&](Draft &draft) { return edit(draft, selection); });
        });
    };
    const auto with = [](auto edit, auto argument) {
        return [edit, argument](Draft &draft, const RoadSelection &selection) {
            return edit(draft, selection, argument);
        };
    };
    add("roads.join", RoadCommands::tr("Join Roads"), [](Draft &draft, const RoadSelection &selection) {
        return RoadSelection{{{join(draft, selection.pieces.roads)}}};
    });
    add("roads.evenGrade", RoadCommands::tr("Make the Grade Even"), evenGrade);
    add("lanes.addLeft", RoadCommands::tr("Add Lane on Left"), with(addLaneBeside, 1));
    add("lanes.addRight", RoadCommands::tr("Add Lane on Right"), with(addLaneBeside, -1));
    add("lanes.taperIn", RoadCommands::tr("Taper at Start"), with(taper, false));
    add("lanes.taperOut", RoadCommands::tr("Taper at End"), with(taper, true));
    add("lanes.pocketLeft", RoadCommands::tr("Left-Turn Pocket"), with(addPockets, 1));
    add("lanes.pocketRight", RoadCommands::tr("Right-Turn Pocket"), with(addPockets, -1));
    add("junction.lights", RoadCommands::tr("Use Traffic Lights"), with(signalise, true));
    add("junction.signs", RoadCommands::tr("Use Priority Signs"), with(signalise, false));
    add("junction.rebuild", RoadCommands::tr("Rebuild Junction"), rebuild);

    const auto enable = [&commands, &session] {
        const QStringList offered = roadCommandsFor(session.project(), roadSelectionOf(session));
        for (const QString &name : roadCommandNames()) {
            if (!name.isEmpty())
                commands[name].setEnabled(offered.contains(name));
        }
    };
    QObject::connect(&session.selection(), &Selection::changed, &commands["roads.join"], enable);
    QObject::connect(&session, &Session::opened, &commands["roads.join"], enable,
                     Qt::QueuedConnection); // After the window enables all.
}

QStringList roadCommandNames()
{
    return {"roads.join",
            "roads.evenGrade",
            "",
            "lanes.addLeft",
            "lanes.addRight",
            "lanes.taperIn",
            "lanes.taperOut",
            "lanes.pocketLeft",
            "lanes.pocketRight",
            "",
            "junction.lights",
            "junction.signs",
            "junction.rebuild"};
}

QStringList roadCommandsFor(const Project &project, const RoadSelection &selection)
{
    if (selection.pieces.junctions.size() == 1) {
        const bool hasLights =
            std::ranges::any_of(fittingsOf(authoring::draftOf(project), selection.pieces.junctions.front()),
                                [](const auto &arm) { return arm.second.sign == ArmSign::Light; });
        return {hasLights ? "junction.signs" : "junction.lights", "tool.turns", "junction.rebuild"};
    }
    if (!selection.pieces.junctions.empty())
        return {"junction.lights", "junction.signs", "junction.rebuild"};
    if (selection.pieces.roads.size() > 1)
        return {"roads.join"};
    if (selection.onlyRoad().empty() || !roadNamed(project, selection.onlyRoad()).junction.empty())
        return {};
    if (selection.lanes.empty())
        return {"lanes.pocketLeft", "lanes.pocketRight", "tool.lane", "roads.evenGrade"};
    if (selection.lanes.front().lane == 0)
        return {"lanes.addLeft", "lanes.addRight"};
    return {"lanes.addLeft",  "lanes.addRight",   "lanes.taperIn",
            "lanes.taperOut", "lanes.pocketLeft", "lanes.pocketRight"};
}

} // namespace twinlane
