#include "core/roadwork/junction/Mouth.h"

#include "core/road/CrossSection.h"
#include "core/roadwork/Cuts.h"

namespace twinlane::roadwork {

Port portOf(const Road &road, End end, int lane, bool entersJunction, int laneSide)
{
    const double s = road.sAt(end);
    const CrossSection cut(road, end == End::Start ? road.sections.front() : road.sections.back(), s);
    const LaneSpan span = cut.span(lane);
    const int sense = (end == End::Finish) == entersJunction ? 1 : -1;
    const double t =
        sense * laneSide > 0 ? std::min(span.inner, span.outer) : std::max(span.inner, span.outer);
    const Vec3 point = cut.point(t, span);
    const LaneHeight *raised = recordAt(span.lane->heights, s);
    const double height = !raised ? 0.0 : t == span.inner ? raised->inner : raised->outer;
    return {{point.xy(), cut.reference().heading + (sense > 0 ? 0.0 : pi)},
            point.z - height,
            road.elevation.slope(s) * sense,
            span.lane->level ? 0.0 : road.superelevation.value(s) * sense,
            span.width(),
            height};
}

Mouth::Mouth(const Draft &draft, const RoadEnd &at)
    : end(at),
      road(&draft.road(at.road)),
      middle(middleAt(*road, at.end)),
      inward(outwardAt(*road, at.end).heading),
      kerbSide(road->leftHandTraffic ? 1 : -1)
{
    const CrossSection cut(*road, section(), road->sAt(at.end));
    for (const int side : {1, -1}) {
        for (const Lane &lane : section().sideOf(side)) {
            if ((!lane.carriesCars() && lane.type != LaneType::Biking)
                || cut.span(lane.id).width() < (lane.carriesCars() ? 2.0 : 0.8))
                continue;
            const LaneNode node{.road = road, .lane = &lane};
            for (const End towards : {at.end, opposite(at.end)}) {
                Lanes &lanes = towards == at.end ? entries : exits;
                if (node.leadsTo(towards))
                    (lane.carriesCars() ? lanes.cars : lanes.bicycles).push_back(lane.id);
            }
        }
    }
    const int enteringSense = at.end == End::Finish ? 1 : -1;
    std::ranges::sort(entries.cars, {}, [&](int id) { return id * enteringSense * kerbSide; });
    std::ranges::sort(exits.cars, {}, [&](int id) { return -id * enteringSense * kerbSide; });
}

RoadClass Mouth::roadClass() const
{
    const RoadType *type = recordAt(road->types, road->sAt(end.end));
    return type ? type->roadClass : RoadClass::Unknown;
}

std::optional<int> Mouth::verge(LaneType type, int side) const
{
    const int towardsT = end.end == End::Finish ? side : -side;
    const CrossSection cut(*road, section(), road->sAt(end.end));
    for (int id = towardsT * static_cast<int>(section().sideOf(towardsT).size());
         id == 0 || section().lane(id); id -= towardsT) {
        const LaneSpan span = cut.span(id);
        if (id == 0 || span.width() < 0.2)
            continue;
        if (span.lane->type == type)
            return id;
        if (span.lane->carriesCars())
            break;
    }
    return std::nullopt;
}

bool Mouth::isPocket(int lane) const
{
    const End away = opposite(end.end);
    const int step = end.end == End::Finish ? -1 : 1;
    for (auto index = static_cast<std::size_t>(&section() - road->sections.data());
         index < road->sections.size(); index += step) {
        const LaneSection &own = road->sections[index];
        const LaneSpan span = CrossSection(*road, own, own.sAt(away)).span(lane);
        if (!span.lane || span.width() < 0.1)
            return span.lane != nullptr;
        if (span.lane->linksAt(away).empty())
            break;
        lane = span.lane->linksAt(away).front();
    }
    return false;
}

double turnBetween(const Mouth &from, const Mouth &to)
{
    const double turn = signedAngle(to.inward + pi - from.inward);
    // Near a half turn, only the side on which the other lies can tell.
    const double side =
        std::abs(turn) > 2.6 ? direction(from.inward).cross((to.middle - from.middle).xy()) : turn;
    return -from.kerbSide * std::copysign(turn, side);
}

std::vector<Mouth> mouthsOf(const Draft &draft, const std::string &junction)
{
    std::vector<Mouth> mouths;
    for (const RoadEnd &arm : draft.armsOf(junction))
        mouths.emplace_back(draft, arm);
    if (!mouths.empty()) {
        Vec2 center;
        for (const Mouth &mouth : mouths)
            center = center + mouth.middle.xy() * (1.0 / static_cast<double>(mouths.size()));
        // From a little way up the arm, since those of a new junction all end in one point.
        std::ranges::stable_sort(mouths, {}, [center](const Mouth &mouth) {
            return (mouth.middle.xy() - direction(mouth.inward) * 3.0 - center).angle();
        });
    }
    return mouths;
}

/// Least squares over the distances to the arms' axes. A slight pull to their ends settles parallel arms.
Vec3 hubOf(const std::vector<Mouth> &mouths)
{
    Vec3 center;
    for (const Mouth &mouth : mouths)
        center = center + mouth.middle * (1.0 / static_cast<double>(mouths.size()));
    constexpr double pull = 0.05;
    Vec2 firstColumn{pull, 0.0};
    Vec2 secondColumn{0.0, pull};
    Vec2 wanted;
    for (const Mouth &mouth : mouths) {
        const Vec2 normal = direction(mouth.inward).left();
        firstColumn = firstColumn + normal * normal.x;
        secondColumn = secondColumn + normal * normal.y;
        wanted = wanted + normal * normal.dot((mouth.middle - center).xy());
    }
    const double determinant = firstColumn.cross(secondColumn);
    return center + Vec3{wanted.cross(secondColumn) / determinant, firstColumn.cross(wanted) / determinant};
}

} // namespace twinlane::roadwork
