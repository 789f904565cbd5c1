#pragma once

#include <QWidget>

namespace twinlane {

void showKeys(QWidget &window);
void showAbout(QWidget &window);

} // namespace twinlane
