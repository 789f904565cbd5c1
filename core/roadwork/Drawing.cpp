#include "core/roadwork/Drawing.h"

#include "core/base/Text.h"
#include "core/roadwork/Alignment.h"
#include "core/roadwork/Cuts.h"
#include "core/roadwork/Laying.h"
#include "core/roadwork/Links.h"
#include "core/roadwork/Profiles.h"
#include "core/roadwork/Ribbon.h"

namespace twinlane::roadwork {

namespace {

constexpr double bridgeHeight = 6.0;
constexpr double easyGrade = 0.07;
constexpr double steepestGrade = 0.2;

/// A corner on the tangent of a road's end, unless the next point lies on that already.
std::optional<Sketch::Point> leadFrom(const CurvePoint &end, Vec2 next)
{
    const Vec2 offset = next - end.position;
    const double turn = std::abs(signedAngle(offset.angle() - end.heading));
    if (turn < 1e-6)
        return std::nullopt;
    return Sketch::Point{end.position + direction(end.heading) * std::min(offset.length() * 0.4, 60.0)};
}

std::vector<Sketch::Point> pointsOf(const Draft &draft, const Sketch &sketch)
{
    std::vector<Sketch::Point> points = sketch.points;
    const auto repeats = std::ranges::unique(points, [](const Sketch::Point &a, const Sketch::Point &b) {
        return (a.place - b.place).length() < 0.05;
    });
    points.erase(repeats.begin(), repeats.end());
    if (points.size() < 2)
        return {};
    for (const std::optional<RoadEnd> &end : {sketch.from, sketch.to}) {
        if (end) {
            const Road &road = draft.road(end->road);
            const CurvePoint out = outwardAt(road, end->end);
            points.front() = {out.position, road.elevation.value(road.sAt(end->end))};
            if (const std::optional<Sketch::Point> lead = leadFrom(out, points[1].place))
                points.insert(points.begin() + 1, *lead);
        }
        std::ranges::reverse(points);
    }
    return points;
}

/// The heights that the user has given, and those that the roads which it crosses call for.
Profile heightsOf(const Draft &draft, const Sketch &sketch, const Road &level)
{
    const Ribbon ribbon(level);
    std::vector<Knot> given;
    const std::vector<Sketch::Point> points = pointsOf(draft, sketch);
    for (std::size_t i = 0; i < points.size(); ++i) {
        const std::optional<Ribbon::Foot> foot = ribbon.footOf(points[i].place, level.length);
        if (points[i].z && foot)
            given.push_back({i == 0                   ? 0.0
                             : i + 1 == points.size() ? level.length
                                                      : foot->station.s,
                             *points[i].z});
    }
    const Profile drawn = profileThrough(given);
    std::vector<Knot> knots = given;
    std::vector<Knot> decks;
    for (const std::string &id : draft.roadsNear(ribbon.bounds())) {
        const Road &other = draft.road(id);
        for (const auto &[s, otherS] : ribbon.crossings(Ribbon(other))) {
            const Ribbon::Station crossed = Ribbon::stationOf(other, otherS);
            const double sine =
                std::max(std::abs(crossed.forward.cross(Ribbon::stationOf(level, s).forward)), 0.3);
            const double half = crossed.surface.width() / 2 / sine + 3.0;
            if (std::min(s, level.length - s) < half
                || std::abs(drawn.value(s) - crossed.position.z) >= headroom)
                continue;
            const double z =
                crossed.position.z + (sketch.passing == Passing::Over ? bridgeHeight : -bridgeHeight);
            if (sketch.passing != Passing::Level)
                decks.insert(decks.end(), {{s - half, z}, {s + half, z}});
            else if (other.junction.empty() && std::abs(drawn.value(s) - crossed.position.z) > 0.01)
                knots.push_back({s, crossed.position.z});
        }
    }
    if (!decks.empty()) {
        // The ramps take the place of whatever heights were given along them.
        const auto [first, last] = std::ranges::minmax(decks, {}, &Knot::s);
        const double from = std::max(first.s - bridgeHeight / easyGrade, 0.0);
        const double to = std::min(last.s + bridgeHeight / easyGrade, level.length);
        std::erase_if(knots, [&](const Knot &knot) { return knot.s >= from && knot.s <= to; });
        knots.insert(knots.end(), {{from, drawn.value(from)}, {to, drawn.value(to)}});
        knots.insert(knots.end(), decks.begin(), decks.end());
    }
    if (!knots.empty() && std::ranges::max(knots, {}, &Knot::s).s < level.length - 0.1)
        knots.push_back({level.length, std::ranges::max(knots, {}, &Knot::s).value});
    return profileThrough(std::move(knots));
}

void requireGentle(const Road &level, const Profile &heights)
{
    for (std::size_t i = 0; i < heights.pieces.size(); ++i) {
        const double middle =
            (heights.pieces[i].s + (i + 1 < heights.pieces.size() ? heights.pieces[i + 1].s : level.length))
            / 2;
        if (const double grade = std::abs(heights.slope(middle)); grade > steepestGrade * 1.5)
            throw refusalAt(
                withZ(level.referenceAt(middle).position, heights.value(middle)),
                Message("roadwork.steep", "the road is too steep here, at %1%; give it more length to climb"),
                {formatRounded(grade * 100, 0)});
    }
}

} // namespace

Chain chainOf(const Draft &draft, const Sketch &sketch)
{
    const std::vector<Sketch::Point> points = pointsOf(draft, sketch);
    std::vector<Corner> corners;
    corners.reserve(points.size());
    for (const Sketch::Point &point : points)
        corners.push_back({point.place});
    for (std::size_t i = 1; i + 1 < corners.size(); ++i)
        corners[i].radius =
            points[i].radius.value_or(easyRadius(sketch.design.usualRadius, turnAt(corners, i)));
    return corners.empty() ? Chain() : chainThrough(corners);
}

std::vector<std::string> drawRoad(Draft &draft, const Sketch &sketch)
{
    const Chain chain = chainOf(draft, sketch);
    if (chain.segments.empty())
        throw Refusal(Message("roadwork.no-points", "a road needs two points"), {});
    std::string id = draft.newId();
    Tree tree = roadTree(id, sketch.design, chain, {draft.version(), sketch.keepsLeft});
    draft.put(tree);
    const std::shared_ptr<const Road> level = draft.sharedRoad(id);
    draft.remove(Part::Road, id);
    const Profile heights = heightsOf(draft, sketch, *level);
    requireGentle(*level, heights);

    RoadEnd last{id, End::Finish};
    if (sketch.from && sketch.extends) {
        last = *sketch.from;
        const double old = draft.road(last.road).length;
        lengthen(draft, last, chain, heights);
        requireBuildable(draft.road(last.road), last.end == End::Start ? 0.0 : old,
                         last.end == End::Start ? chain.length() : infinity);
    } else {
        requireBuildable(*level);
        setProfile(tree, elevations, heights);
        draft.put(std::move(tree));
        if (sketch.from)
            tie(draft, {*sketch.from, {id, End::Start}});
    }
    if (sketch.to && sketch.to != sketch.from)
        tie(draft, {*sketch.to, last});
    std::vector<std::string> laid = lay(draft, {last.road});
    if (laid.empty())
        throw refusalAt(
            middleAt(*level, End::Finish),
            Message("roadwork.within-junction", "the road is too short to reach out of its junction"));
    return laid;
}

} // namespace twinlane::roadwork
