#include "editor/shell/Menus.h"

#include "editor/live/LivePanel.h"
#include "editor/roads/RoadCommands.h"
#include "editor/roads/RoadTools.h"
#include "editor/shell/Language.h"
#include "editor/shell/PlacingCommands.h"
#include "editor/shell/ViewportPanel.h"
#include "editor/study/StudyDock.h"
#include "editor/time/TimeTools.h"

#include <QCoreApplication>
#include <QDockWidget>
#include <QMenuBar>
#include <QToolButton>

namespace twinlane {

namespace {

struct Menus {
    Q_DECLARE_TR_FUNCTIONS(Menus)
};

void addRecentFiles(QMenu &menu, FileFlow &files)
{
    QMenu *recent = menu.addMenu(Menus::tr("Open &Recent"));
    QObject::connect(&menu, &QMenu::aboutToShow, &files, [&files, recent] {
        recent->clear();
        for (const QString &path : FileFlow::recentFiles())
            recent->addAction(recent->fontMetrics().elidedText(path, Qt::ElideLeft, 560).replace('&', "&&"),
                              &files, [&files, path] { files.open(path); });
        recent->setEnabled(!recent->isEmpty());
    });
}

/// It is there in every workspace, for as long as a real robot may move.
void addStopButton(QMenuBar &bar, QAction &stop)
{
    auto *button = new QToolButton;
    button->setObjectName("stop");
    button->setDefaultAction(&stop);
    bar.setCornerWidget(button);
    button->hide();
    QObject::connect(&stop, &QAction::enabledChanged, button, &QWidget::setVisible);
}

} // namespace

void addMenus(QMenuBar &bar, Commands &commands, FileFlow &files, const QList<QDockWidget *> &docks)
{
    QMenu *file = bar.addMenu(Menus::tr("&File"));
    commands.fill(*file, {"file.new", "file.open"});
    addRecentFiles(*file, files);
    commands.fill(*file, {"file.import", "", "file.save", "file.saveAs", "file.pack", "",
                          "file.saveRecording", "file.exportPicture", "file.exportVideo",
                          "file.exportOpenPass", "", "file.close", "file.quit"});

    QMenu *edit = bar.addMenu(Menus::tr("&Edit"));
    commands.fill(*edit, {"edit.undo", "edit.redo", ""});
    fillAddMenu(*edit->addMenu(Menus::tr("&Add")), commands);
    commands.fill(*edit, {"story.addAction", "catalog.new", "", "edit.cut", "edit.copy", "edit.paste",
                          "edit.duplicate", "edit.rename", "edit.delete", "", "tool.select", "edit.find"});
    QMenu *view = bar.addMenu(Menus::tr("&View"));
    commands.fill(*view, {"camera.orbit", "camera.plan", "camera.follow", "", "view.frameSelection",
                          "view.frameAll", "", "view.source", "view.paths", "view.labels"});
    commands.fill(*view, ViewportPanel::overlayCommands() << "" << "view.plots" << "view.signalFlow"
                                                          << "timeline.zoomIn" << "timeline.zoomOut");
    commands.fill(*bar.addMenu(Menus::tr("&Roads")), RoadTools::toolNames() + QStringList{""}
                                                         + roadCommandNames()
                                                         + QStringList{"", "roads.image"});

    commands.fill(*bar.addMenu(Menus::tr("&Traffic")),
                  {"traffic.settings", "traffic.addArchetype", "traffic.focus", "", "tool.block", "tool.flow",
                   "tool.heat", "traffic.clearHeat", "", "signals.on", "signals.off", "signals.reset"});
    commands.fill(
        *bar.addMenu(Menus::tr("&Profiles")),
        {"profiles.new", "profiles.sample", "profiles.blueprint", "", "profiles.start", "profiles.use"});
    commands.fill(*bar.addMenu(Menus::tr("Twi&n")),
                  {"twin.import", "twin.paste", "twin.photo", "twin.cloud", "", "tool.point", "tool.mark",
                   "tool.tape", "", "twin.settings", "twin.apply", "twin.georeference", "", "twin.export"});
    commands.fill(*bar.addMenu(Menus::tr("&Simulation")), {"play.toggle",
                                                           "play.faster",
                                                           "play.slower",
                                                           "",
                                                           "play.stepBack",
                                                           "play.stepForward",
                                                           "play.secondBack",
                                                           "play.secondForward",
                                                           "play.previousEvent",
                                                           "play.nextEvent",
                                                           "",
                                                           "play.start",
                                                           "play.end",
                                                           "",
                                                           "loop.from",
                                                           "loop.to",
                                                           "loop.clear",
                                                           "find.bookmark",
                                                           "",
                                                           "view.profile"});
    QMenu *run = bar.addMenu(Menus::tr("R&un"));
    commands.fill(
        *run, {"tool.block", "intervene.signal", "intervene.speed", "intervene.wheel", "intervene.remove"});
    commands.fill(*run->addMenu(Menus::tr("&Add")), TimeTools::entranceCommands());
    commands.fill(*run, {"", "runs.keep", "view.compare", "runs.compareUntouched", "runs.compareRecording",
                         "runs.ghosts", "", "view.events", "find.worst", "find.extract"});
    commands.fill(*bar.addMenu(Menus::tr("Stud&y")), StudyDock::commandNames());
    commands.fill(*bar.addMenu(Menus::tr("&Live")), LivePanel::commandNames());
    addStopButton(bar, commands["live.stop"]);

    QMenu *window = bar.addMenu(Menus::tr("&Window"));
    commands.fill(*window,
                  {"workspace.roads", "workspace.scenario", "workspace.profiles", "workspace.twin", ""});
    for (const QDockWidget *dock : docks)
        window->addAction(dock->toggleViewAction());
    commands.fill(*window, {"window.reset", "", "theme.dark", "theme.light"});
    fillLanguageMenu(*window->addMenu(Menus::tr("Lan&guage")));
    commands.fill(*bar.addMenu(Menus::tr("&Help")), {"help.tutorial", "help.keys", "help.about"});
}

} // namespace twinlane
