#include "core/roadwork/LaneSteps.h"

#include "core/roadwork/Links.h"
#include "core/roadwork/Profiles.h"
#include "core/roadwork/Seams.h"

namespace twinlane::roadwork {

const Lane &laneOf(const Road &road, const LaneRef &ref)
{
    const Lane *lane =
        ref.section < road.sections.size() ? road.sections[ref.section].lane(ref.lane) : nullptr;
    if (!lane)
        throw Refusal(Message("roadwork.no-lane", "road %1 has no lane %2 there"), {},
                      {ref.road, std::to_string(ref.lane)});
    return *lane;
}

bool isAtEnd(const Road &road, std::size_t section, End end)
{
    return section == (end == End::Start ? 0 : road.sections.size() - 1);
}

const LaneRef &endOf(const std::vector<LaneRef> &run, End end)
{
    return end == End::Start ? run.front() : run.back();
}

void requireOrdinary(const Road &road, const LaneRef &lane)
{
    if (!road.junction.empty())
        throw Refusal(Message("roadwork.connector",
                              "road %1 is part of a junction, whose lanes follow from its arms and turns"),
                      {}, {road.id});
    if (lane.lane == 0)
        throw Refusal(Message("roadwork.center-lane", "the centre line has only its marking"), {});
}

void change(Draft &draft, const LaneRef &lane, const std::function<void(Tree &)> &edit)
{
    Tree road = draft.roadTree(lane.road);
    if (Tree *tree = laneIn(*sectionsOf(road)[lane.section], lane.lane)) // A centre lane may be missing.
        edit(*tree);
    draft.put(std::move(road));
}

void changeWidth(Draft &draft, const LaneRef &lane, const std::function<void(Tree &)> &edit)
{
    Tree road = draft.roadTree(lane.road);
    useWidths(*sectionsOf(road)[lane.section]);
    draft.put(std::move(road));
    change(draft, lane, edit);
}

void ease(Draft &draft, const LaneRef &lane, End end, double width)
{
    const LaneSection &section = draft.road(lane.road).sections[lane.section];
    const double length = section.end - section.s;
    changeWidth(draft, lane, [&](Tree &tree) { easeWidth(tree, length, end, width); });
}

void mend(Draft &draft, const RoadEnd &end)
{
    if (const std::string junction = junctionAt(draft, end); !junction.empty()) {
        draft.unsettled.insert(junction);
        draft.relaned.insert(end);
    } else {
        closeSeam(draft, end);
    }
}

void renameBeyond(Draft &draft, const LaneRef &lane, End end, const std::function<int(int)> &newId)
{
    if (isAtEnd(draft.road(lane.road), lane.section, end)) {
        if (neighbourAt(draft, {lane.road, end}))
            redirect(draft, {lane.road, end}, {lane.road, end}, newId);
        return;
    }
    Tree road = draft.roadTree(lane.road);
    mapLaneLinks(*sectionsOf(road)[end == End::Start ? lane.section - 1 : lane.section + 1], opposite(end),
                 newId);
    draft.put(std::move(road));
}

} // namespace twinlane::roadwork
