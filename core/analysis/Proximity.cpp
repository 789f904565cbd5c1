#include "core/analysis/Proximity.h"

namespace twinlane {

namespace {

using Station = Journey::Station;

bool canMeet(const Station &a, const Station &b)
{
    constexpr double storey = 3.0;
    constexpr double slope = 0.1;
    return a.isPresent() && b.isPresent()
           && std::abs(a.z - b.z) < storey + slope * (a.shape.center - b.shape.center).length();
}

/// No more than the gap, and negative only if they overlap.
double separationOf(const Rectangle &a, const Rectangle &b)
{
    double widest = -infinity;
    for (const Vec2 axis : {a.forward, a.forward.left(), b.forward, b.forward.left()})
        widest = std::max(widest, std::abs((b.center - a.center).dot(axis)) - a.reachAlong(axis)
                                      - b.reachAlong(axis));
    return widest;
}

double nearestCornerTo(const Rectangle &box, const Rectangle &cornered)
{
    double nearest = infinity;
    for (const Vec2 corner : cornered.corners())
        nearest = std::min(nearest, box.distanceTo(corner));
    return nearest;
}

bool crosses(const Station &first, const Station &second)
{
    constexpr double leastSpeed = 0.3;
    constexpr double cosine = 0.7; // Of 45 degrees.
    return std::abs(first.speed) > leastSpeed && std::abs(second.speed) > leastSpeed
           && first.shape.forward.dot(second.shape.forward) < cosine && first.shape.overlaps(second.shape)
           && canMeet(first, second);
}

} // namespace

double gapBetween(const Journey &a, const Journey &b, std::size_t index)
{
    const Rectangle &one = a[index].shape;
    const Rectangle &other = b[index].shape;
    if (!a[index].isPresent() || !b[index].isPresent())
        return infinity;
    return separationOf(one, other) <= 0.0
               ? 0.0
               : std::min(nearestCornerTo(one, other), nearestCornerTo(other, one));
}

double headwayBetween(const Journey &a, const Journey &b, std::size_t index)
{
    constexpr double leastSpeed = 0.1;
    const Vec2 away = b[index].shape.center - a[index].shape.center;
    const double speed = std::max(away.dot(a[index].velocity()) > 0.0 ? std::abs(a[index].speed) : 0.0,
                                  away.dot(b[index].velocity()) < 0.0 ? std::abs(b[index].speed) : 0.0);
    return speed > leastSpeed ? gapBetween(a, b, index) / speed : infinity;
}

double timeToCollision(const Journey &a, const Journey &b, std::size_t index, double horizon)
{
    constexpr double leastStep = 0.05;
    const double together = std::abs(a[index].speed) + std::abs(b[index].speed);
    if (!canMeet(a[index], b[index]) || together == 0.0)
        return infinity;
    const auto separationAt = [&](double seconds) {
        return separationOf(a.projected(index, seconds), b.projected(index, seconds));
    };
    double clear = 0.0;
    double touching = 0.0;
    for (double separation = separationAt(0.0); separation > 0.0; separation = separationAt(touching)) {
        if (touching > horizon)
            return infinity;
        clear = touching;
        touching += std::max(separation / together, leastStep);
    }
    while (touching - clear > 0.005) {
        const double middle = (clear + touching) / 2;
        (separationAt(middle) > 0.0 ? clear : touching) = middle;
    }
    return touching > horizon ? infinity : touching;
}

double postEncroachmentTime(const Journey &a, const Journey &b, std::size_t index, double horizon)
{
    const std::size_t most =
        std::min(index, static_cast<std::size_t>(fromSeconds(horizon) / Journey::interval));
    for (std::size_t back = 0; back <= most; ++back) {
        if (crosses(a[index - back], b[index]) || crosses(b[index - back], a[index]))
            return toSeconds(Journey::interval * static_cast<long>(back));
    }
    return infinity;
}

} // namespace twinlane
