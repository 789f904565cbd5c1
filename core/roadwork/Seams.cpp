#include "core/roadwork/Seams.h"

#include "core/road/CrossSection.h"
#include "core/roadwork/Cuts.h"
#include "core/roadwork/Links.h"
#include "core/roadwork/Profiles.h"

namespace twinlane::roadwork {

namespace {

constexpr double taperLength = 20.0;
constexpr double fit = 5e-4;

/// What the other road's sides, offsets and slopes must be multiplied by.
int senseOf(const RoadEnd &first, const RoadEnd &second)
{
    return first.end == second.end ? -1 : 1;
}

const LaneSection &sectionOf(const Road &road, End end)
{
    return end == End::Start ? road.sections.front() : road.sections.back();
}

CrossSection cutAt(const Road &road, End end)
{
    return {road, sectionOf(road, end), road.sAt(end)};
}

/// Those that have a width there, from the centre outwards.
std::vector<LaneSpan> openLanes(const Road &road, End end, int side)
{
    std::vector<LaneSpan> spans;
    for (const Lane &lane : sectionOf(road, end).sideOf(side)) {
        if (const LaneSpan span = cutAt(road, end).span(lane.id); span.width() > 0.01)
            spans.push_back(span);
    }
    return spans;
}

/// The most pairs of one type that do not cross. Lanes for cars count more, and inner ones pair first.
std::vector<std::pair<int, int>> pairsOf(const std::vector<LaneSpan> &a, const std::vector<LaneSpan> &b)
{
    const auto worth = [&](std::size_t i, std::size_t k) {
        return a[i].lane->type != b[k].lane->type ? -1 : a[i].lane->carriesCars() ? 4 : 1;
    };
    std::vector<std::vector<int>> best(a.size() + 1, std::vector<int>(b.size() + 1, 0));
    for (std::size_t i = a.size(); i-- > 0;) {
        for (std::size_t k = b.size(); k-- > 0;)
            best[i][k] = std::max({best[i + 1][k], best[i][k + 1], best[i + 1][k + 1] + worth(i, k)});
    }
    std::vector<std::pair<int, int>> pairs;
    for (std::size_t i = 0, k = 0; i < a.size() && k < b.size();) {
        if (best[i][k] == best[i + 1][k + 1] + worth(i, k))
            pairs.emplace_back(a[i++].lane->id, b[k++].lane->id);
        else
            ++(best[i][k] == best[i + 1][k] ? i : k);
    }
    return pairs;
}

/// Gives each lane at the end the width that the function says.
void easeLanes(Draft &draft, const RoadEnd &end, const std::function<double(const LaneSpan &)> &widthFor)
{
    const Road &road = draft.road(end.road);
    const LaneSection &section = sectionOf(road, end.end);
    for (const int side : {1, -1}) {
        for (const Lane &lane : section.sideOf(side)) {
            const LaneSpan span = cutAt(road, end.end).span(lane.id);
            if (const double width = widthFor(span); std::abs(width - span.width()) > fit) {
                Tree tree = draft.roadTree(end.road);
                useWidths(sectionAt(tree, end.end));
                easeWidth(*laneIn(sectionAt(tree, end.end), lane.id), section.end - section.s, end.end,
                          width);
                draft.put(std::move(tree));
            }
        }
    }
}

/// Links the lanes that have no link on either side. Many maps link only those for cars.
void linkLoose(Draft &draft, const RoadEnd &first, const RoadEnd &second)
{
    const auto looseAt = [&draft](const RoadEnd &end, int side) {
        std::vector<LaneSpan> spans = openLanes(draft.road(end.road), end.end, side);
        std::erase_if(spans, [&](const LaneSpan &span) { return !span.lane->linksAt(end.end).empty(); });
        return spans;
    };
    std::vector<std::pair<int, int>> pairs;
    for (const int side : {1, -1})
        std::ranges::copy(pairsOf(looseAt(first, side), looseAt(second, side * senseOf(first, second))),
                          std::back_inserter(pairs));
    for (const RoadEnd *end : {&first, &second}) {
        Tree tree = draft.roadTree(end->road);
        for (auto &[own, other] : pairs) {
            if (Tree *lane = laneIn(sectionAt(tree, end->end), own))
                setLaneLinks(*lane, end->end, {other});
            std::swap(own, other);
        }
        draft.put(std::move(tree));
    }
}

void easeProfile(Draft &draft, const RoadEnd &end, const ProfileKind &kind, double by, double runPerUnit)
{
    if (std::abs(by) * runPerUnit < 10 * fit)
        return;
    Tree tree = draft.roadTree(end.road);
    const double length = xml::numberOf(tree, "length");
    const double run = std::min(std::max(std::abs(by) * runPerUnit, taperLength), length * 0.9);
    setProfile(tree, kind, raisedAt(profileOf(tree, kind), length, end.end, by, run));
    draft.put(std::move(tree));
}

} // namespace

void useWidths(Tree &section)
{
    for (const int side : {1, -1}) {
        Profile inner;
        for (int id = side; Tree *lane = laneIn(section, id); id += side) {
            const Profile border = profileOf(*lane, {"", "border", "sOffset"});
            // One exporter gives right-hand borders as distances.
            const bool isDistance =
                side > 0 || std::ranges::any_of(border.pieces, [](const Profile::Piece &piece) {
                    return piece.cubic.a > 0.0;
                });
            if (!border.pieces.empty() && !xml::findChild(*lane, "width"))
                setProfile(*lane, widths, sum(sum({}, border, isDistance ? 1.0 : -1.0), inner, -1.0));
            xml::takeChildren(*lane, "border");
            inner = sum(inner, profileOf(*lane, widths));
        }
    }
}

void easeWidth(Tree &lane, double sectionLength, End end, double width)
{
    const Profile old = profileOf(lane, widths);
    const double run = std::min(taperLength, sectionLength * 0.45);
    const double inner = end == End::Start ? run : sectionLength - run;
    const Knot kept{inner, old.value(inner)};
    setProfile(lane, widths,
               end == End::Start ? replaced(old, {0.0, width}, kept, sectionLength)
                                 : replaced(old, kept, {sectionLength, width}, sectionLength));
}

void linkEnds(Draft &draft, const RoadEnd &first, const RoadEnd &second)
{
    relink(draft, first, linkTo(second));
    relink(draft, second, linkTo(first));
    linkLoose(draft, first, second);
}

void closeSeam(Draft &draft, const RoadEnd &end)
{
    const std::optional<RoadEnd> other = neighbourAt(draft, end);
    if (!other)
        return;
    linkLoose(draft, end, *other);
    const auto isLinked = [](const RoadEnd &at, const LaneSpan &span) {
        return !span.lane->linksAt(at.end).empty();
    };
    easeLanes(draft, end, [&](const LaneSpan &span) { return isLinked(end, span) ? span.width() : 0.0; });
    const Road &own = draft.road(end.road);
    const CrossSection cut = cutAt(own, end.end);
    easeLanes(draft, *other, [&](const LaneSpan &span) {
        const LaneSpan partner =
            isLinked(*other, span) ? cut.span(span.lane->linksAt(other->end).front()) : LaneSpan();
        return partner.lane ? partner.width() : 0.0;
    });

    const Road &next = draft.road(other->road);
    const double s = own.sAt(end.end);
    const double nextS = next.sAt(other->end);
    const int sense = senseOf(end, *other);
    easeProfile(draft, *other, laneOffsets, sense * cut.span(0).inner - cutAt(next, other->end).span(0).inner,
                10.0);
    easeProfile(draft, *other, elevations, own.elevation.value(s) - next.elevation.value(nextS), 20.0);
    easeProfile(draft, *other, bankings,
                sense * own.superelevation.value(s) - next.superelevation.value(nextS), 500.0);
}

double splice(Draft &draft, const RoadEnd &first, const RoadEnd &second)
{
    const Road &from = draft.road(first.road);
    const Road &to = draft.road(second.road);
    const CurvePoint start = outwardAt(from, first.end);
    const CurvePoint finish = turnedRound(outwardAt(to, second.end));
    double radius = infinity;
    if ((finish.position - start.position).length() > 1e-3) {
        const Chain bend = curveBetween(start, finish);
        const auto knotAt = [](const Road &road, End end, double s, End ahead) {
            return Knot{s, road.elevation.value(road.sAt(end)),
                        road.elevation.slope(road.sAt(end)) * (end == ahead ? 1 : -1)};
        };
        lengthen(draft, first, bend,
                 {{between(knotAt(from, first.end, 0.0, End::Finish),
                           knotAt(to, second.end, bend.length(), End::Start))}});
        radius = bend.leastRadius();
    }
    linkEnds(draft, first, second);
    closeSeam(draft, second);
    return radius;
}

bool haveSameLanes(const Draft &draft, const RoadEnd &first, const RoadEnd &second)
{
    const auto isSame = [](const LaneSpan &a, const LaneSpan &b) {
        return a.lane->type == b.lane->type && std::abs(a.width() - b.width()) < 0.01;
    };
    return std::ranges::all_of(std::array{1, -1}, [&](int side) {
        return std::ranges::equal(
            openLanes(draft.road(first.road), first.end, side),
            openLanes(draft.road(second.road), second.end, side * senseOf(first, second)), isSame);
    });
}

} // namespace twinlane::roadwork
