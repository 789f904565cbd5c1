#include "core/roadwork/junction/Connectors.h"

#include "core/road/CrossSection.h"
#include "core/road/Signs.h"
#include "core/roadwork/Cuts.h"
#include "core/roadwork/Links.h"
#include "core/roadwork/Profiles.h"
#include "core/roadwork/Ribbon.h"
#include "core/roadwork/junction/ConnectorBuilder.h"
#include "core/roadwork/junction/Settling.h"

namespace twinlane::roadwork {

namespace {

bool isOpen(const std::vector<Mouth> &mouths, const LaneMouth &lane, Mouth::Lanes Mouth::*direction)
{
    const Mouth *mouth = mouthAt(mouths, lane.end);
    return mouth
           && std::ranges::count((mouth->*direction).cars, lane.lane)
                      + std::ranges::count((mouth->*direction).bicycles, lane.lane)
                  > 0;
}

bool isDrivable(const std::vector<Mouth> &mouths, const LaneTurn &turn)
{
    return isOpen(mouths, turn.from, &Mouth::entries) && isOpen(mouths, turn.to, &Mouth::exits);
}

bool meets(const Draft &draft, const RoadEnd &end)
{
    const std::optional<RoadEnd> arm = neighbourAt(draft, end);
    if (!arm || draft.relaned.contains(*arm))
        return false;
    const auto cutAt = [&](const RoadEnd &at) {
        const Road &road = draft.road(at.road);
        return CrossSection(road, at.end == End::Start ? road.sections.front() : road.sections.back(),
                            road.sAt(at.end));
    };
    const CrossSection own = cutAt(end);
    const CrossSection other = cutAt(*arm);
    const auto fits = [&](const Lane &lane) {
        const LaneSpan a = own.span(lane.id);
        std::vector<int> links = lane.linksAt(end.end);
        if (links.empty() && lane.carriesCars() && a.width() > 0.01) // The junction may be what links it.
            links = {other
                         .spanAt(direction(other.reference().heading)
                                     .cross(own.planePoint(a.center()).xy() - other.reference().position))
                         .lane->id};
        return std::ranges::all_of(links, [&](int id) {
            const LaneSpan b = other.span(id);
            const auto meetsBorder = [&](double t) {
                const Vec3 point = own.point(t, a);
                return std::min((point - other.point(b.inner, b)).length(),
                                (point - other.point(b.outer, b)).length())
                       < 0.005;
            };
            return b.lane && meetsBorder(a.inner) && meetsBorder(a.outer)
                   && std::abs(a.width() - b.width()) < 0.005;
        });
    };
    const LaneSection &section =
        end.end == End::Start ? draft.road(end.road).sections.front() : draft.road(end.road).sections.back();
    return std::ranges::all_of(section.left, fits) && std::ranges::all_of(section.right, fits);
}

/// Those that were there count between arms that were there, and the usual ones elsewhere.
std::vector<LaneTurn> wantedTurns(const Draft &draft, const std::vector<Mouth> &mouths,
                                  const std::vector<BuiltTurn> &built)
{
    std::set<RoadEnd> entered;
    std::set<RoadEnd> left;
    std::set<std::pair<RoadEnd, RoadEnd>> movements;
    std::vector<LaneTurn> wanted;
    const auto hasNewLanes = [&](const LaneTurn &turn) {
        return draft.relaned.contains(turn.from.end) || draft.relaned.contains(turn.to.end);
    };
    for (const BuiltTurn &each : built) {
        if (!each.isForVehicles())
            continue;
        entered.insert(each.turn.from.end);
        left.insert(each.turn.to.end);
        movements.emplace(each.turn.from.end, each.turn.to.end);
        if (!hasNewLanes(each.turn) && isDrivable(mouths, each.turn))
            wanted.push_back(each.turn);
    }
    const std::vector<LaneTurn> kept = wanted;
    for (const LaneTurn &turn : usualTurns(mouths)) {
        const bool isNew = !entered.contains(turn.from.end) || !left.contains(turn.to.end);
        const bool isAllowed = movements.contains({turn.from.end, turn.to.end});
        const bool isStranded = std::ranges::count(kept, turn.from, &LaneTurn::from) == 0
                                && !draft.relaned.contains(turn.from.end);
        if ((isNew || isStranded || (isAllowed && hasNewLanes(turn)))
            && std::ranges::count(wanted, turn) == 0)
            wanted.push_back(turn);
    }
    return wanted;
}

/// Each leads from an arm's verge at the kerb round to the next arm's.
std::vector<LaneTurn> cornersOf(const std::vector<Mouth> &mouths)
{
    std::vector<LaneTurn> corners;
    for (std::size_t i = 0; i < mouths.size(); ++i) {
        const Mouth &from = mouths[i];
        const Mouth &to = mouths[(i + mouths.size() - from.kerbSide) % mouths.size()];
        for (const LaneType type : {LaneType::Sidewalk, LaneType::Shoulder}) {
            const std::optional<int> first = from.verge(type, from.kerbSide);
            const std::optional<int> last = to.verge(type, -from.kerbSide);
            if (first && last) {
                corners.push_back({{from.end, *first}, {to.end, *last}});
                break;
            }
        }
    }
    return corners;
}

/// A motorway's median goes on through a ramp's junction.
std::vector<LaneTurn> mediansOf(const std::vector<Mouth> &mouths)
{
    std::vector<LaneTurn> medians;
    for (const Mouth &from : mouths) {
        for (const Mouth &to : mouths) {
            const int first = from.kerbSide * (from.end.end == End::Finish ? 1 : -1);
            const int last = from.kerbSide * (to.end.end == End::Start ? 1 : -1);
            const auto isMedian = [](const Lane *lane) { return lane && lane->type == LaneType::Median; };
            if (&from != &to && isMedian(from.section().lane(first)) && isMedian(to.section().lane(last)))
                medians.push_back({{from.end, first}, {to.end, last}});
        }
    }
    return medians;
}

/// Whether a connector of ours could take its place, and its id.
bool isPlain(const Road &connector)
{
    const LaneSection &section = connector.sections.front();
    return connector.sections.size() == 1 && section.left.size() + section.right.size() == 1
           && section.lane(connector.leftHandTraffic ? 1 : -1);
}

/// A connector may be what makes a light or sign apply to the traffic that enters by it. Those that take its
/// place do so too.
void passOnReferences(Draft &draft, const BuiltTurn &old, const Road &oldRoad,
                      const std::vector<std::pair<LaneTurn, std::string>> &made)
{
    for (const SignalReference &reference : oldRoad.signalReferences) {
        if (!appliesTo(reference.orientation, reference.validity, old.firstLane, old.entry == End::Start))
            continue;
        for (const auto &[turn, id] : made) {
            if (turn.from != old.turn.from
                || std::ranges::count(draft.road(id).signalReferences, reference.signalId,
                                      &SignalReference::signalId)
                       > 0)
                continue;
            Tree road = draft.roadTree(id);
            add(ensure(road, "signals"),
                {"signalReference",
                 {{"id", reference.signalId}, {"s", "0"}, {"t", "0"}, {"orientation", "+"}}});
            draft.put(std::move(road));
        }
    }
}

/// Keeps the connectors that are good, and makes others for the wanted turns that they lack.
void provide(Draft &draft, ConnectorBuilder &builder, const std::vector<BuiltTurn> &built,
             std::set<std::string> stale, const std::vector<LaneTurn> &wanted)
{
    std::map<std::string, const Road *> before;
    for (const BuiltTurn &each : built)
        before[each.connector] = &draft.road(each.connector);
    const std::set<std::string> replaced = stale;
    std::vector<std::pair<LaneTurn, std::string>> made;
    for (const LaneTurn &turn : wanted) {
        if (std::ranges::any_of(built, [&](const BuiltTurn &each) {
                return each.turn == turn && !replaced.contains(each.connector);
            }))
            continue;
        const auto old = std::ranges::find_if(built, [&](const BuiltTurn &each) {
            return each.turn == turn && each.entry == End::Start && stale.contains(each.connector)
                   && isPlain(*before[each.connector]);
        });
        made.emplace_back(turn, builder.build(turn, old == built.end() ? std::string() : old->connector));
        stale.erase(made.back().second);
    }
    for (const BuiltTurn &each : built) {
        if (each.isForVehicles())
            passOnReferences(draft, each, *before[each.connector], made);
    }
    for (const std::string &id : stale)
        removeConnector(draft, id);
}

/// A verge that would fold over itself, or has no length, is left out.
bool isBuildable(const Draft &draft, const LaneTurn &corner)
{
    const Road &road = draft.road(corner.from.end.road);
    const int side = road.leftHandTraffic ? 1 : -1;
    const Chain way = wayOf(draft, corner, side);
    const double width = portOf(road, corner.from.end.end, corner.from.lane, true, side).width;
    return way.length() > 0.05 && std::ranges::all_of(way.segments, [&](const Segment &segment) {
               return std::max(side * segment.startCurvature, side * segment.endCurvature) * width < 1.6;
           });
}

/// The arms of a merged junction need not lie round one middle, and then a corner may cut across the traffic.
void dropCornersAcross(const Draft &draft, const std::vector<Mouth> &mouths,
                       const std::vector<LaneTurn> &turns, std::vector<LaneTurn> &corners)
{
    const auto middleOf = [&](const LaneTurn &turn) {
        const int side = mouthAt(mouths, turn.from.end)->kerbSide;
        const Chain way = wayOf(draft, turn, side);
        return Road{.length = way.length(),
                    .planView = way.geometry(),
                    .sections = {{}},
                    .laneOffset = {{{0.0, {side * 1.0}}}}};
    };
    std::vector<Road> ways;
    std::ranges::transform(turns, std::back_inserter(ways), middleOf);
    const std::vector<Ribbon> traffic(ways.begin(), ways.end());
    std::erase_if(corners, [&](const LaneTurn &corner) {
        const Road way = middleOf(corner);
        return std::ranges::any_of(
            traffic, [own = Ribbon(way)](const Ribbon &other) { return !own.crossings(other).empty(); });
    });
}

} // namespace

bool isRamp(const std::vector<Mouth> &mouths)
{
    return std::ranges::any_of(mouths, &Mouth::isOneWay)
           && std::ranges::all_of(mouths, [&](const Mouth &mouth) {
                  return mouth.roadClass() == RoadClass::Motorway
                         && std::abs(std::sin(mouth.inward - mouths.front().inward)) < 0.65;
              });
}

void connect(Draft &draft, const std::string &junction, bool afresh)
{
    ConnectorBuilder builder(draft, junction);
    const std::vector<BuiltTurn> built = turnsOf(draft, junction);
    std::vector<LaneTurn> wanted =
        wantedTurns(draft, builder.mouths(), afresh ? std::vector<BuiltTurn>() : built);
    std::vector<LaneTurn> verges = cornersOf(builder.mouths());
    if (builder.mouths().size() > 4 || std::ranges::any_of(builder.mouths(), &Mouth::isOneWay))
        dropCornersAcross(draft, builder.mouths(), wanted, verges);
    if (isRamp(builder.mouths()))
        std::ranges::copy(mediansOf(builder.mouths()), std::back_inserter(verges));
    std::ranges::copy_if(verges, std::back_inserter(wanted),
                         [&](const LaneTurn &verge) { return isBuildable(draft, verge); });

    std::set<std::string> stale;
    for (const std::string &id : draft.connectorsOf(junction)) {
        if (afresh || !meets(draft, {id, End::Start}) || !meets(draft, {id, End::Finish}))
            stale.insert(id);
    }
    for (const BuiltTurn &each : built) {
        // A new arm between two others cuts the sidewalk from one to the other.
        const bool isVerge = each.type == LaneType::Sidewalk
                             || (each.type == LaneType::Shoulder && isPlain(draft.road(each.connector)));
        if (isVerge
            && std::ranges::count(wanted, each.turn)
                       + std::ranges::count(wanted, LaneTurn{each.turn.to, each.turn.from})
                   == 0)
            stale.insert(each.connector);
    }
    provide(draft, builder, built, std::move(stale), wanted);
}

void requireDrivable(const Draft &draft, const std::string &junction)
{
    constexpr double steepest = 0.25;
    std::vector<Ribbon> ways;
    for (const std::string &id : draft.connectorsOf(junction)) {
        const Road &road = draft.road(id);
        if (std::abs(road.elevation.value(road.length) - road.elevation.value(0.0))
            > steepest * road.length + 0.5)
            throw refusalAt(
                middleAt(road, End::Start),
                Message("roadwork.steep-junction", "the junction's arms are too far apart in height"));
    }
    if (!isOwnJunction(draft, junction) || !isRamp(mouthsOf(draft, junction)))
        return;
    for (const BuiltTurn &each : turnsOf(draft, junction)) {
        if (!each.isForVehicles())
            continue;
        const Ribbon way(draft.road(each.connector));
        for (const Ribbon &other : ways) {
            if (way.stations().front().forward.dot(other.stations().front().forward) < 0.0
                && !way.crossings(other).empty())
                throw refusalAt(
                    way.stations()[way.stations().size() / 2].position,
                    Message("roadwork.wrong-way-ramp",
                            "the ramp would cross oncoming lanes; draw it the way that its traffic goes"));
        }
        ways.push_back(way);
    }
}

void toggleTurn(Draft &draft, const std::string &junction, const LaneTurn &turn)
{
    ConnectorBuilder builder(draft, junction);
    const std::vector<BuiltTurn> built = turnsOf(draft, junction);
    std::set<std::string> stale;
    for (const BuiltTurn &each : built) {
        if (each.turn == turn)
            stale.insert(each.connector);
    }
    if (xml::valueOf(draft.tree(Part::Junction, junction), "type") == "direct")
        throw Refusal(Message("roadwork.direct",
                              "the roads of this junction meet directly; rebuild it to give it turns"),
                      {});
    if (stale.empty()) {
        if (!isDrivable(builder.mouths(), turn))
            throw Refusal(Message("roadwork.no-turn",
                                  "a turn leads from a lane that enters the junction to one that leaves it"),
                          {});
        if (const Chain way = wayOf(draft, turn, builder.mouths().front().kerbSide); way.length() < 1.0)
            throw refusalAt(withZ(way.start, 0.0), Message("roadwork.no-room-to-turn",
                                                           "there is no room to turn between these lanes"));
        provide(draft, builder, built, {}, {turn});
        return;
    }
    if (std::ranges::none_of(
            built, [&](const BuiltTurn &each) { return each.isForVehicles() && each.turn != turn; }))
        throw Refusal(
            Message("roadwork.last-turn", "this is the junction's last turn; delete the junction instead"),
            {});
    // The connector's other lanes get roads of their own.
    std::vector<LaneTurn> others;
    for (const BuiltTurn &each : built) {
        if (stale.contains(each.connector) && each.turn != turn && each.isForVehicles()
            && isDrivable(builder.mouths(), each.turn))
            others.push_back(each.turn);
    }
    std::ranges::copy_if(cornersOf(builder.mouths()), std::back_inserter(others),
                         [&](const LaneTurn &corner) {
                             return std::ranges::any_of(built, [&](const BuiltTurn &each) {
                                 return each.turn == corner && stale.contains(each.connector);
                             });
                         });
    provide(draft, builder, built, std::move(stale), others);
}

} // namespace twinlane::roadwork
