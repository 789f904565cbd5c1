#include "core/traffic/Detail.h"

namespace twinlane {

std::vector<Detail> levelsOfDetail(const Streets &streets, const std::vector<FocusPoint> &foci)
{
    std::vector<Detail> levels(streets.segments.size(), foci.empty() ? Detail::Ordinary : Detail::Far);
    for (const FocusPoint &point : foci) {
        for (std::size_t i = 0; i < levels.size(); ++i) {
            const Bounds &bounds = streets.segments[i].bounds;
            const Vec2 at = point.position;
            const double distance = Vec2{std::max({bounds.min.x - at.x, at.x - bounds.max.x, 0.0}),
                                         std::max({bounds.min.y - at.y, at.y - bounds.max.y, 0.0})}
                                        .length();
            if (distance <= point.focus.far)
                levels[i] =
                    std::min(levels[i], distance <= point.focus.near ? Detail::Near : Detail::Ordinary);
        }
    }
    return levels;
}

} // namespace twinlane
