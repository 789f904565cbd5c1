#include "editor/tools/Handles.h"

#include "core/authoring/Whereabouts.h"

#include <QCoreApplication>

namespace twinlane {

namespace {

constexpr std::array sources{&addTriggerHandles, &addWayHandles};
constexpr std::size_t maxSelected = 20; // More would only be clutter.

} // namespace

HandleSet handlesOf(const Project &project, const Playback &playback,
                    const std::vector<ElementRef> &selection)
{
    HandleSet set;
    for (std::size_t i = 0; i < std::min(selection.size(), maxSelected); ++i) {
        if (selection[i].file.empty() || selection[i].file != project.scenarioFile)
            continue;
        if (const xml::Element selected = authoring::find(project, selection[i])) {
            for (const auto source : sources)
                source(set, {project, playback, selected});
        }
    }
    return set;
}

std::optional<Handle> positionHandle(const Project &project, const World &world, const xml::Element &position)
{
    const std::optional<Placement> placement = authoring::whereIs(project, world, position);
    if (!placement)
        return std::nullopt;
    return Handle{
        .place = placement->pose.position,
        .editName = QCoreApplication::translate("Handles", "Move a position"),
        .drop = [world, target = authoring::refTo(position)](const Project &current, const Pick &pick) {
            return authoring::movePositionTo(current, world, authoring::find(current, target), pick.point,
                                             !pick.modifiers.testFlag(Qt::ControlModifier));
        }};
}

} // namespace twinlane
