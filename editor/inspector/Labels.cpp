#include "editor/inspector/Labels.h"

#include "core/authoring/Variants.h"
#include "editor/inspector/LabelTables.h"
#include "viewer/look/Words.h"

#include <QRegularExpression>

namespace twinlane {

QString labelOf(std::string_view name)
{
    for (const LabelTable *labels : {&attributeLabels(), &elementLabels(), &profileLabels()}) {
        if (const auto found = labels->find(name); found != labels->end())
            return QCoreApplication::translate("Labels", found->second);
    }
    if (name.size() <= 2) // A symbol, such as s or dx.
        return toQt(name);
    static const QRegularExpression hump("(?<=[a-z])(?=[A-Z])");
    const QString words = toQt(name).replace(hump, " ").toLower();
    return words.left(1).toUpper() + words.mid(1);
}

QString listLabelOf(std::string_view name)
{
    static const LabelTable plurals{
        {"Act", QT_TRANSLATE_NOOP("Labels", "Acts")},
        {"Action", QT_TRANSLATE_NOOP("Labels", "Actions")},
        {"CatalogReference", QT_TRANSLATE_NOOP("Labels", "From catalogs")},
        {"ControlPoint", QT_TRANSLATE_NOOP("Labels", "Control points")},
        {"Controller", QT_TRANSLATE_NOOP("Labels", "Controllers")},
        {"EntityRef", QT_TRANSLATE_NOOP("Labels", "Entities")},
        {"Environment", QT_TRANSLATE_NOOP("Labels", "Environments")},
        {"Event", QT_TRANSLATE_NOOP("Labels", "Events")},
        {"Knot", QT_TRANSLATE_NOOP("Labels", "Knots")},
        {"Maneuver", QT_TRANSLATE_NOOP("Labels", "Maneuvers")},
        {"ManeuverGroup", QT_TRANSLATE_NOOP("Labels", "Maneuver groups")},
        {"MiscObject", QT_TRANSLATE_NOOP("Labels", "Objects")},
        {"Pedestrian", QT_TRANSLATE_NOOP("Labels", "Pedestrians")},
        {"Phase", QT_TRANSLATE_NOOP("Labels", "Phases")},
        {"Position", QT_TRANSLATE_NOOP("Labels", "Positions")},
        {"Route", QT_TRANSLATE_NOOP("Labels", "Routes")},
        {"Trajectory", QT_TRANSLATE_NOOP("Labels", "Trajectories")},
        {"Vehicle", QT_TRANSLATE_NOOP("Labels", "Vehicles")},
        {"Vertex", QT_TRANSLATE_NOOP("Labels", "Vertices")},
        {"Waypoint", QT_TRANSLATE_NOOP("Labels", "Waypoints")},
    };
    const auto found = plurals.find(name);
    return found == plurals.end() ? labelOf(name) : QCoreApplication::translate("Labels", found->second);
}

QString kindOf(const xml::Element &element)
{
    return labelOf(element.name() == "Storyboard" ? "StopTrigger" : element.name());
}

QString titleOf(const authoring::Names &names, const xml::Element &element)
{
    if (!element.parent() || element.name() == "Catalog")
        return toQt(element.file().filename().string());
    if (!names.nameOf(element).empty())
        return toQt(names.nameOf(element));
    for (const std::string_view key : {"entryName", "entityRef", "entity", "parameterRef"}) {
        if (element.attribute(key)
            && (key != "entityRef" || element.name() == "Private" || element.name() == "EntityRef"))
            return toQt(names.holderOf({element, key}).text());
    }
    if (element.name().ends_with("Action"))
        return labelOf(authoring::chainOf(element).back().name());
    if (!authoring::repeats(element))
        return kindOf(element);
    const std::vector<xml::Element> siblings = element.parent().children(element.name());
    return QCoreApplication::translate("Labels", "%1 %2", "a kind of element and its number")
        .arg(kindOf(element), QString::number(std::ranges::find(siblings, element) - siblings.begin() + 1));
}

} // namespace twinlane
