#include "editor/shell/PlacingCommands.h"

#include "editor/tools/Palette.h"
#include "editor/tools/TrajectoryPanel.h"
#include "viewer/look/Icons.h"
#include "viewer/look/Words.h"

namespace twinlane {

namespace {

struct Placing {
    Q_DECLARE_TR_FUNCTIONS(Placing)
};

constexpr std::array shelfCommands{"tool.vehicle", "tool.pedestrian", "tool.object"}; // By Shelf.
constexpr std::array wayCommands{"tool.route", "tool.trajectory", "tool.meet"};

QString commandFor(Shelf shelf)
{
    return shelfCommands.at(static_cast<std::size_t>(shelf));
}

QString commandFor(const authoring::Model &model)
{
    return "add." + toQt(model.name).toLower();
}

void offerModels(QMenu &menu, const std::function<void(const authoring::Model &)> &offer)
{
    Shelf shelf = Shelf::Vehicles;
    for (const authoring::Model &model : authoring::builtInModels()) {
        if (std::exchange(shelf, shelfOf(model)) != shelfOf(model))
            menu.addSeparator();
        offer(model);
    }
}

} // namespace

void addPlacingCommands(Commands &commands, Session &session, ToolBox &tools, Viewport &viewport)
{
    auto *palette = new Palette(session, tools, viewport);
    const auto addShelf = [&](Shelf shelf, const QString &text, Qt::Key key, const QString &icon) {
        commands.addChoice(
            "tool", commandFor(shelf), text, {key}, [palette, shelf] { palette->open(shelf); }, icon);
    };
    addShelf(Shelf::Vehicles, Placing::tr("Vehicle"), Qt::Key_V, "car");
    addShelf(Shelf::Pedestrians, Placing::tr("Pedestrian"), Qt::Key_P, "pedestrian");
    addShelf(Shelf::Objects, Placing::tr("Object"), Qt::Key_X, "object");
    for (const authoring::Model &model : authoring::builtInModels()) {
        QAction &action = commands.add(commandFor(model), titleOf(model), {}, [&commands, palette, &model] {
            palette->prefer(model);
            commands[commandFor(shelfOf(model))].trigger();
        });
        action.setIconText(Placing::tr("Add: %1").arg(titleOf(model)));
        action.setIcon(icon(model.body.kind));
        action.setIconVisibleInMenu(true);
    }

    new TrajectoryPanel(tools, viewport);
    commands.addChoice(
        "tool", "tool.route", Placing::tr("Route"), {Qt::Key_R}, [&tools] { tools.drawRoute(); }, "route");
    commands.addChoice(
        "tool", "tool.trajectory", Placing::tr("Trajectory"), {Qt::Key_J},
        [&tools] { tools.drawTrajectory(); }, "trajectory");
    commands.addChoice(
        "tool", "tool.meet", Placing::tr("Meet"), {Qt::Key_M}, [&tools] { tools.arrangeMeeting(); }, "meet");
}

QStringList placingTools()
{
    return QStringList(shelfCommands.begin(), shelfCommands.end())
           + QStringList(wayCommands.begin(), wayCommands.end());
}

void fillAddMenu(QMenu &menu, const Commands &commands)
{
    offerModels(menu, [&](const authoring::Model &model) { menu.addAction(&commands[commandFor(model)]); });
    menu.addSeparator();
    commands.fill(menu, placingTools());
}

void fillAddHereMenu(QMenu &menu, ToolBox &tools, const Pick &pick)
{
    offerModels(menu, [&](const authoring::Model &model) {
        menu.addAction(icon(model.body.kind), titleOf(model), &tools,
                       [&tools, &model, pick] { tools.placeAt(model, pick); });
    });
}

} // namespace twinlane
