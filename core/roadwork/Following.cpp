#include "core/roadwork/Following.h"

#include "core/road/CrossSection.h"
#include "core/roadwork/Ribbon.h"

namespace twinlane::roadwork {

namespace {

std::optional<Whereabouts> findSuccessor(const Draft &draft, const Road &old, const Whereabouts &place)
{
    constexpr double reach = 2.5;
    const std::optional<Pose> pose = poseOf(old, place.lane, place.s);
    if (!pose)
        return std::nullopt;
    const Lane &lost = *old.sectionAt(place.s).lane(place.lane);
    std::optional<Whereabouts> best;
    double least = reach;
    for (const std::string &id : draft.roadsNear(Bounds{pose->position, pose->position}.grown(reach))) {
        const Road &road = draft.road(id);
        const std::optional<Ribbon::Foot> foot =
            Ribbon(road).footOf(pose->position.xy(), reach, pose->position.z);
        const double turn = foot ? std::abs(signedAngle(foot->station.forward.angle() - pose->heading)) : 0.0;
        for (int side = 1; foot && side >= -1; side -= 2) {
            for (const Lane &lane : road.sectionAt(foot->station.s).sideOf(side)) {
                const bool isReversed = turn > pi / 2;
                const bool fits =
                    lane.type == lost.type
                    && (!lane.carriesCars() || (road.runsAlongS(lane) == old.runsAlongS(lost)) != isReversed);
                const LaneSpan span = CrossSection(road, foot->station.s).span(lane.id);
                const double cost = span.distanceTo(foot->t) + foot->beyond
                                    + 0.1 * std::abs(span.center() - foot->t) + 3 * std::min(turn, pi - turn);
                if (fits && span.width() > 0.1 && cost < least) {
                    least = cost;
                    best = Whereabouts{id, lane.id, foot->station.s, place.isReversed != isReversed};
                }
            }
        }
    }
    return best;
}

} // namespace

std::optional<Whereabouts> follow(const Draft &draft, Whereabouts place)
{
    for (const Relocation &relocation : draft.relocations) {
        if (relocation.before->id != place.road)
            continue;
        place.s = std::clamp(place.s, 0.0, relocation.before->length);
        const auto move = std::ranges::find_if(relocation.moves, [&](const Move &each) {
            return each.from - sliver <= place.s && place.s <= each.to + sliver;
        });
        const int lane = move == relocation.moves.end() || !move->lanes.contains(place.lane)
                             ? place.lane
                             : move->lanes.at(place.lane);
        if (move == relocation.moves.end() || (lane == 0 && place.lane != 0))
            return findSuccessor(draft, *relocation.before, place);
        const bool reverses = move->newTo < move->newFrom;
        place = {move->road, reverses ? -lane : lane,
                 std::lerp(move->newFrom, move->newTo,
                           (place.s - move->from) / std::max(move->to - move->from, sliver)),
                 place.isReversed != reverses};
    }
    return place;
}

std::optional<Pose> poseOf(const Road &road, int lane, double s, double offset)
{
    const CrossSection cut(road, s);
    const LaneSpan span = cut.span(lane);
    return span.lane ? std::optional(cut.pose(span.center() + offset, 0.0)) : std::nullopt;
}

} // namespace twinlane::roadwork
