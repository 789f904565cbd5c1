#include "editor/shell/Examples.h"

#include "editor/shell/FileFlow.h"

#include <QCoreApplication>

namespace twinlane {

namespace {

struct Examples {
    Q_DECLARE_TR_FUNCTIONS(Examples)
};

} // namespace

std::vector<Example> examples()
{
    return {{"cut-in", Examples::tr("Motorway cut-in")},
            {"crossing", Examples::tr("Pedestrian at a crossing")},
            {"downtown", Examples::tr("Downtown traffic")},
            {"hidden-walker", Examples::tr("Hidden pedestrian")},
            {"campus", Examples::tr("Made-up campus survey")},
            {"wall", Examples::tr("Robot at a wall")},
            {"snowy-campus", Examples::tr("Snowy campus")}};
}

std::vector<Starter> starters()
{
    const QString motorway = ":/examples/cut-in/motorway.xodr";
    const QString street = ":/roads/street.xodr";
    const QString crossroads = ":/roads/crossroads.xodr";
    return {
        {"motorway", Examples::tr("Motorway"), Examples::tr("1.5 km of motorway, with three lanes each way."),
         motorway},
        {"street", Examples::tr("Street"),
         Examples::tr("400 m of town street, with parking and a sidewalk on each side."), street},
        {"crossroads", Examples::tr("Crossroads"),
         Examples::tr("Two streets with sidewalks that cross. The one from west to east has priority."),
         crossroads},
        {"downtown", Examples::tr("Downtown"),
         Examples::tr("Several blocks with signals, crosswalks and parking."),
         ":/examples/downtown/downtown.xodr"},
        {"own-road", Examples::tr("My own road…"), Examples::tr("An OpenDRIVE file, which you choose next.")},
        {"cut-in", Examples::tr("Cut-in"),
         Examples::tr("A slower car moves into the ego's lane when the ego comes close."), motorway, true},
        {"cut-out", Examples::tr("Cut-out"),
         Examples::tr("The car ahead leaves the lane at the last moment, and reveals one that stands."),
         motorway, true},
        {"lead-braking", Examples::tr("Lead braking"), Examples::tr("The car ahead of the ego brakes hard."),
         motorway, true},
        {"crossing-pedestrian", Examples::tr("Crossing pedestrian"),
         Examples::tr("A pedestrian crosses the street, timed to meet the ego."), street, true},
        {"left-turn", Examples::tr("Left turn"),
         Examples::tr("The ego turns left across the path of an oncoming car."), crossroads, true},
        {"blank-map",
         Examples::tr("Blank map"),
         Examples::tr("Open ground to draw roads on."),
         {},
         false,
         &FileFlow::newMap},
        {"grid-city",
         Examples::tr("Grid city…"),
         Examples::tr("Streets, avenues, lights and houses, in as many blocks as you like."),
         {},
         false,
         &FileFlow::askForGrid},
        {"osm",
         Examples::tr("OpenStreetMap…"),
         Examples::tr("A real place, from an .osm or .osm.pbf extract."),
         {},
         false,
         &FileFlow::askToImport}};
}

} // namespace twinlane
