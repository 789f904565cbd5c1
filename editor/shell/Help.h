#pragma once

#include <QWidget>

namespace twinlane {

/// In a window beside this one, so that it can be followed. Its links lead to the rest of the manual.
void showTutorial(QWidget &window);
void showKeys(QWidget &window);
void showAbout(QWidget &window);

} // namespace twinlane
