#include "editor/shell/Examples.h"

#include <QCoreApplication>

namespace twinlane {

std::vector<Example> examples()
{
    return {{"cut-in", QCoreApplication::translate("Examples", "Motorway cut-in"),
             QCoreApplication::translate("Examples", "A motorway with three lanes each way"),
             ":/examples/cut-in/motorway.xodr"},
            {"crossing", QCoreApplication::translate("Examples", "Pedestrian at a crossing"),
             QCoreApplication::translate("Examples", "A town street with a junction and a crosswalk"),
             ":/examples/crossing/street.xodr"},
            {"downtown", QCoreApplication::translate("Examples", "Downtown traffic"),
             QCoreApplication::translate("Examples", "A downtown with signals, crosswalks and parking"),
             ":/examples/downtown/downtown.xodr"}};
}

} // namespace twinlane
