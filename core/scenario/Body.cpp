#include "core/scenario/Body.h"

#include <array>

namespace twinlane {

std::string_view nameOf(AgentKind kind)
{
    constexpr std::array names{"car",  "van",   "truck", "bus",        "motorbike",  "bicycle", "trailer",
                               "tram", "train", "robot", "pedestrian", "wheelchair", "animal",  "object"};
    static_assert(names.size() == static_cast<std::size_t>(AgentKind::Object) + 1);
    return names.at(static_cast<std::size_t>(kind));
}

} // namespace twinlane
