#include "core/traffic/Indicating.h"

namespace twinlane {

namespace {

constexpr Tick notice = toTicks(5);

Indicator turnSide(const Corridor &corridor)
{
    if (corridor.turn == Turn::Ahead)
        return Indicator::Off;
    return (corridor.turn == Turn::Kerbside) == corridor.keepsLeft ? Indicator::Left : Indicator::Right;
}

Indicator changeSide(const Streets &streets, const Leg &from, const Leg &to)
{
    const Centerline &line = streets[from.corridor].line;
    const double along = toMetres(to.start - from.origin);
    return sideOf(streets[to.corridor].pointAt(to.start - to.origin), line.at(along).position,
                  line.headingAt(along));
}

} // namespace

Announcement announce(const Streets &streets, const Schedule &schedule, Tick now)
{
    const std::vector<Leg> &legs = schedule.legs;
    const Distance front = schedule.at(now).distance;
    for (std::size_t i = schedule.legAt(front - 1) + 1; i < legs.size(); ++i) {
        const Indicator side = legs[i].blend > 0 ? changeSide(streets, legs[i - 1], legs[i])
                                                 : turnSide(streets[legs[i].corridor]);
        if (side == Indicator::Off)
            continue;
        // One who stops short of it indicates as it draws up, and while it waits.
        const Tick begins = schedule.arrivalAt(legs[i].start + 1);
        const auto fromNow = [now](Tick tick) {
            return static_cast<std::uint8_t>(std::clamp<Tick>(tick - now, 0, Announcement::open));
        };
        return {side, fromNow(std::min(begins, schedule.restsAt()) - notice), fromNow(begins)};
    }
    return {};
}

Indicator indicatorAt(const Streets &streets, const Trail &trail, Tick tick, double distance)
{
    // A leg that starts right at the front may have been added since.
    const std::size_t index = trail.schedule.legAt(std::ceil(distance) - 1);
    const Leg &leg = trail.schedule.legs[index];
    if (index > 0 && distance < leg.start + leg.blend)
        return changeSide(streets, trail.schedule.legs[index - 1], leg);
    if (const Indicator side = turnSide(streets[leg.corridor]); side != Indicator::Off)
        return side;
    const Decision &decision = trail.decisionAt(tick);
    const auto [side, from, until] = decision.announcement;
    const Tick elapsed = tick - decision.at;
    return elapsed >= from && (elapsed < until || until == Announcement::open) ? side : Indicator::Off;
}

} // namespace twinlane
