#pragma once

#include "editor/session/Session.h"
#include "editor/shell/MainWindow.h"

namespace twinlane {

/// What the command line asks of the window.
struct LaunchOptions {
    QString file;
    std::optional<double> time;
    QString select;
    QString screenshot;
    bool viewportOnly = false;
    /// Values for the project file, as element, attribute and text. They are an unsaved edit.
    std::vector<std::array<std::string, 3>> settings;
    std::optional<Workspace> workspace;
};

/// Opens the file at the time and selection asked for. With a screenshot it shows no dialog, and ends the
/// application: with status 0 once the picture is saved, or with a message and status 2.
void launch(MainWindow &window, const LaunchOptions &options);

} // namespace twinlane
