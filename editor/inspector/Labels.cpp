#include "editor/inspector/Labels.h"

#include "viewer/look/Words.h"

#include <QRegularExpression>

namespace twinlane {

QString labelOf(std::string_view name)
{
    static const std::map<std::string_view, const char *> labels{
        {"name", QT_TRANSLATE_NOOP("Labels", "Name")},
        {"id", QT_TRANSLATE_NOOP("Labels", "Id")},
        {"value", QT_TRANSLATE_NOOP("Labels", "Value")},
        {"roadId", QT_TRANSLATE_NOOP("Labels", "Road")},
        {"laneId", QT_TRANSLATE_NOOP("Labels", "Lane")},
        {"s", QT_TRANSLATE_NOOP("Labels", "Position s")},
        {"offset", QT_TRANSLATE_NOOP("Labels", "Offset")},
        {"entityRef", QT_TRANSLATE_NOOP("Labels", "Entity")},
        {"dLane", QT_TRANSLATE_NOOP("Labels", "Lanes aside")},
        {"ds", QT_TRANSLATE_NOOP("Labels", "Distance ds")},
        {"h", QT_TRANSLATE_NOOP("Labels", "Heading")},
        {"hdg", QT_TRANSLATE_NOOP("Labels", "Heading")},
        {"p", QT_TRANSLATE_NOOP("Labels", "Pitch")},
        {"r", QT_TRANSLATE_NOOP("Labels", "Roll")},
        {"type", QT_TRANSLATE_NOOP("Labels", "Type")},
        {"length", QT_TRANSLATE_NOOP("Labels", "Length")},
        {"width", QT_TRANSLATE_NOOP("Labels", "Width")},
        {"height", QT_TRANSLATE_NOOP("Labels", "Height")},
        {"mass", QT_TRANSLATE_NOOP("Labels", "Mass")},
        {"junction", QT_TRANSLATE_NOOP("Labels", "Junction")},
        {"rule", QT_TRANSLATE_NOOP("Labels", "Rule")},
        {"description", QT_TRANSLATE_NOOP("Labels", "Description")},
        {"author", QT_TRANSLATE_NOOP("Labels", "Author")},
        {"catalogName", QT_TRANSLATE_NOOP("Labels", "Catalog")},
        {"entryName", QT_TRANSLATE_NOOP("Labels", "Model")},
        {"vehicleCategory", QT_TRANSLATE_NOOP("Labels", "Category")},
        {"pedestrianCategory", QT_TRANSLATE_NOOP("Labels", "Category")},
        {"maxSpeed", QT_TRANSLATE_NOOP("Labels", "Top speed")},
        {"maxAcceleration", QT_TRANSLATE_NOOP("Labels", "Acceleration")},
        {"maxDeceleration", QT_TRANSLATE_NOOP("Labels", "Braking")},
        {"dynamicsShape", QT_TRANSLATE_NOOP("Labels", "Shape")},
        {"dynamicsDimension", QT_TRANSLATE_NOOP("Labels", "Given as")},
        {"speedTargetValueType", QT_TRANSLATE_NOOP("Labels", "Relation")},
        {"continuous", QT_TRANSLATE_NOOP("Labels", "Continuous")},
        {"freespace", QT_TRANSLATE_NOOP("Labels", "Between boxes")},
        {"relativeDistanceType", QT_TRANSLATE_NOOP("Labels", "Direction")},
        {"coordinateSystem", QT_TRANSLATE_NOOP("Labels", "Frame")},
        {"conditionEdge", QT_TRANSLATE_NOOP("Labels", "Edge")},
        {"delay", QT_TRANSLATE_NOOP("Labels", "Delay")},
        {"priority", QT_TRANSLATE_NOOP("Labels", "Priority")},
        {"maximumExecutionCount", QT_TRANSLATE_NOOP("Labels", "Times")},
        {"triggeringEntitiesRule", QT_TRANSLATE_NOOP("Labels", "Met by")},
        {"storyboardElementType", QT_TRANSLATE_NOOP("Labels", "Kind")},
        {"storyboardElementRef", QT_TRANSLATE_NOOP("Labels", "Element")},
        {"state", QT_TRANSLATE_NOOP("Labels", "State")},
        {"targetLaneOffset", QT_TRANSLATE_NOOP("Labels", "Final offset")},
        {"selectTriggeringEntities", QT_TRANSLATE_NOOP("Labels", "Add triggering")},
        {"maxLateralAcc", QT_TRANSLATE_NOOP("Labels", "Acceleration")},
        {"timeGap", QT_TRANSLATE_NOOP("Labels", "Time gap")},
        {"distance", QT_TRANSLATE_NOOP("Labels", "Distance")},
        {"time", QT_TRANSLATE_NOOP("Labels", "Time")},
        {"step", QT_TRANSLATE_NOOP("Labels", "Step")},
        {"until", QT_TRANSLATE_NOOP("Labels", "End")},
        {"seed", QT_TRANSLATE_NOOP("Labels", "Seed")},
        {"file", QT_TRANSLATE_NOOP("Labels", "File")},
        {"filepath", QT_TRANSLATE_NOOP("Labels", "File")},
        {"vehicles", QT_TRANSLATE_NOOP("Labels", "Vehicles")},
        {"pedestrians", QT_TRANSLATE_NOOP("Labels", "Pedestrians")},
        {"parkedShare", QT_TRANSLATE_NOOP("Labels", "Share parked")},
        {"entitiesKeepDistance", QT_TRANSLATE_NOOP("Labels", "Entities follow")},
        {"kind", QT_TRANSLATE_NOOP("Labels", "Kind")},
        {"share", QT_TRANSLATE_NOOP("Labels", "Share")},
        {"topSpeed", QT_TRANSLATE_NOOP("Labels", "Top speed")},
        {"acceleration", QT_TRANSLATE_NOOP("Labels", "Acceleration")},
        {"personality", QT_TRANSLATE_NOOP("Labels", "Personality")},
        {"entity", QT_TRANSLATE_NOOP("Labels", "Entity")},
        {"near", QT_TRANSLATE_NOOP("Labels", "Near")},
        {"far", QT_TRANSLATE_NOOP("Labels", "Far")},
        {"perHour", QT_TRANSLATE_NOOP("Labels", "Per hour")},
        {"begin", QT_TRANSLATE_NOOP("Labels", "Begin")},
        {"duration", QT_TRANSLATE_NOOP("Labels", "Duration")},
        {"road", QT_TRANSLATE_NOOP("Labels", "Road")},
        {"lane", QT_TRANSLATE_NOOP("Labels", "Lane")},
        {"green", QT_TRANSLATE_NOOP("Labels", "Green")},
        {"amber", QT_TRANSLATE_NOOP("Labels", "Amber")},
        {"clearance", QT_TRANSLATE_NOOP("Labels", "All red")},
        {"Blockage", QT_TRANSLATE_NOOP("Labels", "Blockage")},
        {"Flow", QT_TRANSLATE_NOOP("Labels", "Flow")},
        {"Focus", QT_TRANSLATE_NOOP("Labels", "Focus")},
        {"From", QT_TRANSLATE_NOOP("Labels", "From")},
        {"To", QT_TRANSLATE_NOOP("Labels", "To")},
    };
    if (const auto found = labels.find(name); found != labels.end())
        return QCoreApplication::translate("Labels", found->second);
    if (name.size() <= 2) // A symbol, such as s or dx.
        return toQt(name);
    static const QRegularExpression hump("(?<=[a-z])(?=[A-Z])");
    const QString words = toQt(name).replace(hump, " ").toLower();
    return words.left(1).toUpper() + words.mid(1);
}

} // namespace twinlane
