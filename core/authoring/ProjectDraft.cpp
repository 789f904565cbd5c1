#include "core/authoring/ProjectDraft.h"

#include "core/base/Text.h"

namespace twinlane::authoring {

using xml::NewElement;

std::string secondsText(Tick ticks)
{
    return formatNumber(toSeconds(timeOf(ticks)));
}

NewElement placed(NewElement element, const Project &project, const LanePlace &place)
{
    element.attributes.insert(element.attributes.end(), {{"road", project.network->road(place.road).id},
                                                         {"lane", std::to_string(place.lane)},
                                                         {"s", formatRounded(place.s, 3)}});
    return element;
}

NewElement timed(NewElement element, Period period)
{
    if (period.from > 0)
        element.attributes.emplace_back("begin", secondsText(period.from));
    if (period.until != never)
        element.attributes.emplace_back("duration", secondsText(period.until - period.from));
    return element;
}

} // namespace twinlane::authoring
