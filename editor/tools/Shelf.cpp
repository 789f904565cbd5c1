#include "editor/tools/Shelf.h"

#include "viewer/look/Words.h"

namespace twinlane {

namespace {

struct Models {
    Q_DECLARE_TR_FUNCTIONS(Models)
};

} // namespace

Shelf shelfOf(const authoring::Model &model)
{
    if (isVehicle(model.body.kind))
        return Shelf::Vehicles;
    return model.body.kind == AgentKind::Object ? Shelf::Objects : Shelf::Pedestrians;
}

QString titleOf(const authoring::Model &model)
{
    const std::map<std::string_view, QString> titles{{"Car", Models::tr("Car")},
                                                     {"SmallCar", Models::tr("Small car")},
                                                     {"SUV", Models::tr("SUV")},
                                                     {"Van", Models::tr("Van")},
                                                     {"Truck", Models::tr("Truck")},
                                                     {"Bus", Models::tr("Bus")},
                                                     {"Motorbike", Models::tr("Motorbike")},
                                                     {"Bicycle", Models::tr("Bicycle")},
                                                     {"Robot", Models::tr("Robot")},
                                                     {"Pedestrian", Models::tr("Adult")},
                                                     {"Child", Models::tr("Child")},
                                                     {"Wheelchair", Models::tr("Wheelchair")},
                                                     {"Dog", Models::tr("Dog")},
                                                     {"Deer", Models::tr("Deer")},
                                                     {"Cone", Models::tr("Cone")},
                                                     {"Barrier", Models::tr("Barrier")},
                                                     {"ConcreteBlock", Models::tr("Concrete block")},
                                                     {"Bollard", Models::tr("Bollard")},
                                                     {"Box", Models::tr("Box")},
                                                     {"Container", Models::tr("Container")}};
    const auto found = titles.find(model.name);
    return model.isBuiltIn() && found != titles.end() ? found->second : toQt(model.name);
}

} // namespace twinlane
