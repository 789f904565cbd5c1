// The edits of Lanes.h in which a lane comes or goes, so that those outside it get other ids.

#include "core/road/CrossSection.h"
#include "core/roadwork/Cuts.h"
#include "core/roadwork/LaneSteps.h"
#include "core/roadwork/Links.h"
#include "core/roadwork/Profiles.h"
#include "core/roadwork/Seams.h"
#include "core/roadwork/junction/Mouth.h"

namespace twinlane::roadwork {

namespace {

constexpr double usualLaneWidth = 3.5;

int sideOf(int laneId)
{
    return laneId > 0 ? 1 : -1;
}

void mendEndsOf(Draft &draft, const std::vector<LaneRef> &run)
{
    for (const End end : {End::Start, End::Finish}) {
        if (const LaneRef &last = endOf(run, end); isAtEnd(draft.road(last.road), last.section, end))
            mend(draft, {last.road, end});
    }
}

/// What stands beyond a lane that comes or goes keeps its distance from the road's edge.
void shiftFurniture(Tree &tree, const Road &road, const LaneRef &at, double by,
                    const std::function<int(int)> &newId)
{
    const int side = sideOf(at.lane);
    for (Tree *item : furnitureOf(tree)) {
        const double s = xml::numberOf(*item, "s");
        if (road.sectionIndexAt(s) != at.section)
            continue;
        for (Tree *validity : xml::childrenOf(*item, "validity")) {
            for (const std::string_view name : {"fromLane", "toLane"}) {
                if (const int id = newId(static_cast<int>(xml::numberOf(*validity, name))); id != 0)
                    xml::set(*validity, name, std::to_string(id));
            }
        }
        const double border = CrossSection(road, s).span(at.lane - side).outer;
        if (side * xml::numberOf(*item, "t") <= side * border + 0.1
            || xml::valueOf(*item, "type") == "building" || xml::valueOf(*item, "t").empty())
            continue;
        setNumber(*item, "t", xml::numberOf(*item, "t") + side * by);
        for (Tree *repeat : xml::childrenOf(*item, "repeat")) {
            for (const std::string_view name : {"tStart", "tEnd"})
                setNumber(*repeat, name, xml::numberOf(*repeat, name) + side * by);
        }
    }
}

/// Puts a lane in at this id, or with none takes the lane there out. The lanes outside it are renumbered.
void spliceLane(Draft &draft, const LaneRef &at, std::optional<Tree> added)
{
    const std::shared_ptr<const Road> road = draft.sharedRoad(at.road);
    const int side = sideOf(at.lane);
    const auto newId = [&](int id) {
        return side * id < side * at.lane ? id : added ? id + side : id == at.lane ? 0 : id - side;
    };
    for (const End end : {End::Start, End::Finish})
        renameBeyond(draft, at, end, newId);

    Tree tree = draft.roadTree(at.road);
    const LaneSection &old = road->sections[at.section];
    shiftFurniture(tree, *road, at, added ? profileOf(*added, widths).value(0.0) : -widthOf(*road, at),
                   newId);
    Tree &section = *sectionsOf(tree)[at.section];
    useWidths(section);
    Tree &lanes = ensure(section, side > 0 ? "left" : "right");
    Move move{old.s, old.end, at.road, old.s, old.end};
    for (Tree *lane : xml::childrenOf(lanes, "lane")) {
        move.lanes[idOf(*lane)] = newId(idOf(*lane));
        xml::set(*lane, "id", std::to_string(newId(idOf(*lane))));
    }
    std::erase_if(lanes.children, [](const Tree &lane) { return lane.name == "lane" && idOf(lane) == 0; });
    if (added) {
        xml::set(*added, "id", std::to_string(at.lane));
        lanes.children.insert(std::ranges::find_if(lanes.children,
                                                   [&](const Tree &lane) {
                                                       return lane.name != "lane" || idOf(lane) < at.lane;
                                                   }),
                              std::move(*added));
    }
    dropIfEmpty(section, side > 0 ? "left" : "right");
    if (lanesOf(section).empty())
        throw Refusal(Message("roadwork.last-lane", "this is the road's last lane; delete the road instead"),
                      {});
    draft.put(std::move(tree));
    draft.relocations.push_back({road, {move, {0.0, road->length, at.road, 0.0, road->length}}});
}

void setMarks(Tree &lane, const std::vector<Tree> &marks)
{
    xml::takeChildren(lane, "roadMark");
    for (const Tree &mark : marks)
        add(lane, mark);
}

/// Adds a lane inside or outside each of these, and links the new ones. It narrows where the road goes on
/// without it.
std::vector<LaneRef> addAlong(Draft &draft, const std::vector<LaneRef> &models, bool isOutside, double width)
{
    std::vector<LaneRef> run;
    for (const LaneRef &model : models) {
        const bool isForCars = laneOf(draft.road(model.road), model).carriesCars();
        Tree lane;
        change(draft, model, [&](Tree &tree) {
            lane = tree;
            // A marking is on the outer border, and the one between the two is new.
            setMarks(isOutside ? tree : lane,
                     isForCars ? std::vector{markTree("broken")} : std::vector<Tree>());
        });
        for (const std::string_view name : {"link", "border", "userData"})
            xml::takeChildren(lane, name);
        setProfile(lane, widths, {{{0.0, {width}}}});
        const LaneRef at{model.road, model.section, model.lane + (isOutside ? sideOf(model.lane) : 0)};
        spliceLane(draft, at, std::move(lane));
        if (!run.empty()) {
            change(draft, at, [&](Tree &tree) { setLaneLinks(tree, End::Start, {run.back().lane}); });
            change(draft, run.back(), [&](Tree &tree) { setLaneLinks(tree, End::Finish, {at.lane}); });
        }
        run.push_back(at);
    }
    for (const End end : {End::Start, End::Finish}) {
        if (const LaneRef &last = endOf(run, end); !isAtEnd(draft.road(last.road), last.section, end))
            ease(draft, last, end, 0.0);
    }
    mendEndsOf(draft, run);
    return run;
}

} // namespace

LaneRef addLane(Draft &draft, const LaneRef &beside, int side)
{
    const Road &road = draft.road(beside.road);
    if (beside.lane == 0 && road.junction.empty()) { // The way to a side that has no lanes.
        std::vector<LaneRef> run;
        for (std::size_t section = 0; section < road.sections.size(); ++section) {
            run.push_back({beside.road, section, side});
            spliceLane(draft, run.back(), laneTree(side, "driving", usualLaneWidth));
        }
        for (const LaneRef &each : run) {
            for (const End end : {End::Start, End::Finish})
                change(draft, each, [&](Tree &lane) {
                    setLaneLinks(lane, end,
                                 isAtEnd(road, each.section, end) ? std::vector<int>() : std::vector{side});
                });
        }
        mendEndsOf(draft, run);
        return run[beside.section];
    }
    requireOrdinary(road, beside);
    const std::vector<LaneRef> models = runOf(road, beside);
    const double width = widthOf(road, beside);
    return addAlong(draft, models, side == sideOf(beside.lane),
                    width > 0.1 ? width : usualLaneWidth)[beside.section - models.front().section];
}

void removeLane(Draft &draft, const LaneRef &lane)
{
    const Road &road = draft.road(lane.road);
    requireOrdinary(road, lane);
    const std::vector<LaneRef> run = runOf(road, lane);
    for (const LaneRef &each : run) {
        std::vector<Tree> marks;
        change(draft, each, [&](Tree &tree) { marks = xml::takeChildren(tree, "roadMark"); });
        const LaneRef inner{each.road, each.section, each.lane - sideOf(each.lane)};
        if (inner.lane != 0 && laneOf(road, inner).type == laneOf(road, each).type)
            change(draft, inner, [&](Tree &tree) { setMarks(tree, marks); });
        spliceLane(draft, each, std::nullopt);
    }
    mendEndsOf(draft, run);
}

LaneRef addPocket(Draft &draft, const RoadEnd &end, const Pocket &pocket)
{
    const Mouth mouth(draft, end);
    const std::vector<int> &lanes = (pocket.isEntering ? mouth.entries : mouth.exits).cars;
    if (lanes.empty())
        throw Refusal(Message("roadwork.no-approach", "road %1 has no lane for cars towards this end"), {},
                      {end.road});
    const int model = pocket.isAcross ? lanes.front() : lanes.back();
    requireOrdinary(*mouth.road, {end.road, 0, model});
    const double length = std::min(pocket.length, mouth.road->length - 3.0);
    if (length < 12.0)
        throw refusalAt(mouth.middle,
                        Message("roadwork.short-for-pocket", "road %1 is too short for a turn pocket"),
                        {end.road});

    const bool isAtStart = end.end == End::Start;
    const std::size_t cut = splitSection(draft, end.road, isAtStart ? length : mouth.road->length - length);
    const Road &road = draft.road(end.road);
    const LaneRef atEnd{end.road, isAtStart ? 0 : road.sections.size() - 1, model};
    std::vector<LaneRef> models = runOf(road, atEnd);
    std::erase_if(models,
                  [&](const LaneRef &each) { return isAtStart ? each.section >= cut : each.section < cut; });
    return endOf(addAlong(draft, models, !pocket.isAcross, std::min(widthOf(road, atEnd), usualLaneWidth)),
                 end.end);
}

} // namespace twinlane::roadwork
