#include "core/roadwork/Lanes.h"

#include "core/base/Text.h"
#include "core/road/CrossSection.h"
#include "core/roadwork/Cuts.h"
#include "core/roadwork/Links.h"
#include "core/roadwork/Profiles.h"
#include "core/roadwork/Seams.h"
#include "core/roadwork/junction/Mouth.h"
#include "core/roadwork/junction/Settling.h"

namespace twinlane::roadwork {

namespace {

constexpr double usualLaneWidth = 3.5;

int sideOf(int laneId)
{
    return laneId > 0 ? 1 : -1;
}

const Lane &laneOf(const Road &road, const LaneRef &ref)
{
    const Lane *lane =
        ref.section < road.sections.size() ? road.sections[ref.section].lane(ref.lane) : nullptr;
    if (!lane)
        throw Refusal(Message("roadwork.no-lane", "road %1 has no lane %2 there"), {},
                      {ref.road, std::to_string(ref.lane)});
    return *lane;
}

double lengthOf(const Road &road, std::size_t section)
{
    return road.sections[section].end - road.sections[section].s;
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

void changeRun(Draft &draft, const LaneRef &lane, const std::function<void(Tree &)> &edit)
{
    for (const LaneRef &each : runOf(draft.road(lane.road), lane))
        change(draft, each, edit);
}

void ease(Draft &draft, const LaneRef &lane, End end, double width)
{
    const double length = lengthOf(draft.road(lane.road), lane.section);
    changeWidth(draft, lane, [&](Tree &tree) { easeWidth(tree, length, end, width); });
}

/// What must follow when the lanes at an end have changed.
void mend(Draft &draft, const RoadEnd &end)
{
    if (const std::string junction = junctionAt(draft, end); !junction.empty()) {
        draft.unsettled.insert(junction);
        draft.relaned.insert(end);
    } else {
        closeSeam(draft, end);
    }
}

void mendEndsOf(Draft &draft, const std::vector<LaneRef> &run)
{
    for (const End end : {End::Start, End::Finish}) {
        if (const LaneRef &last = endOf(run, end); isAtEnd(draft.road(last.road), last.section, end))
            mend(draft, {last.road, end});
    }
}

/// Makes what lies beyond one end of a section name its lanes by their new ids.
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

void setSpeed(Tree &speed, double metresPerSecond)
{
    const std::string_view unit = xml::valueOf(speed, "unit");
    const bool isInMiles = unit == "mph";
    xml::set(speed, "max", formatRounded(metresPerSecond * (isInMiles ? 1 / 0.44704 : 3.6), 2));
    xml::set(speed, "unit", isInMiles ? "mph" : "km/h");
}

} // namespace

std::vector<LaneRef> runOf(const Road &road, const LaneRef &lane)
{
    std::vector<LaneRef> run{{lane.road, lane.section, laneOf(road, lane).id}};
    for (const End end : {End::Start, End::Finish}) {
        for (LaneRef at = lane; !isAtEnd(road, at.section, end);) {
            const std::vector<int> &links = laneOf(road, at).linksAt(end);
            at = {at.road, end == End::Start ? at.section - 1 : at.section + 1,
                  links.empty() ? 0 : links.front()};
            if ((lane.lane != 0 && (links.size() != 1 || at.lane == 0))
                || !road.sections[at.section].lane(at.lane))
                break;
            run.insert(end == End::Start ? run.begin() : run.end(), at);
        }
    }
    return run;
}

double widthOf(const Road &road, const LaneRef &lane)
{
    double widest = 0.0;
    for (const LaneRef &each : runOf(road, lane)) {
        const LaneSection &section = road.sections.at(each.section);
        for (int i = 0; i <= 8; ++i) {
            if (const LaneSpan span =
                    CrossSection(road, section, std::lerp(section.s, section.end, i / 8.0)).span(each.lane);
                span.lane)
                widest = std::max(widest, span.width());
        }
    }
    return widest;
}

Tree laneTree(int id, std::string_view type, double width)
{
    Tree lane{"lane", {{"id", std::to_string(id)}, {"type", std::string(type)}}};
    setProfile(lane, widths, {{{0.0, {width}}}});
    if (type == "sidewalk")
        add(lane, {"height", {{"sOffset", "0"}, {"inner", "0.12"}, {"outer", "0.12"}}});
    return lane;
}

Tree markTree(std::string_view type)
{
    return {"roadMark",
            {{"sOffset", "0"},
             {"type", std::string(type)},
             {"weight", "standard"},
             {"color", "white"},
             {"width", "0.12"}}};
}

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

void setLaneType(Draft &draft, const LaneRef &lane, const std::string &type)
{
    const Road &road = draft.road(lane.road);
    changeRun(draft, lane, [&](Tree &tree) {
        if (type == "sidewalk" || xml::valueOf(tree, "type") == "sidewalk") {
            xml::takeChildren(tree, "height");
            if (Tree fresh = laneTree(1, type, 1.0); xml::findChild(fresh, "height"))
                add(tree, xml::childOf(fresh, "height"));
        }
        xml::set(tree, "type", type);
    });
    const std::vector<LaneRef> run = runOf(road, lane);
    if (laneOf(draft.road(lane.road), lane).type == laneOf(road, lane).type)
        return;
    for (const End end : {End::Start, End::Finish}) {
        if (!junctionAt(draft, {lane.road, end}).empty() && isAtEnd(road, endOf(run, end).section, end))
            mend(draft, {lane.road, end});
    }
}

void setLaneWidth(Draft &draft, const LaneRef &lane, double width)
{
    const Road &road = draft.road(lane.road);
    if (lane.lane == 0)
        requireOrdinary(road, lane);
    const std::vector<LaneRef> run = runOf(road, lane);
    const double old = widthOf(road, lane);
    for (const LaneRef &each : run) {
        changeWidth(draft, each, [&](Tree &tree) {
            setProfile(tree, widths,
                       old > 0.01 ? sum({}, profileOf(tree, widths), width / old)
                                  : Profile{{{0.0, {width}}}});
        });
    }
    for (const End end : {End::Start, End::Finish}) {
        const LaneRef &last = endOf(run, end);
        const RoadEnd roadEnd{lane.road, end};
        const std::string junction =
            isAtEnd(road, last.section, end) ? junctionAt(draft, roadEnd) : std::string();
        const LaneSection &section = road.sections[last.section];
        const double before = CrossSection(road, section, section.sAt(end)).span(last.lane).width();
        if (!junction.empty() && isOwnJunction(draft, junction)) {
            draft.unsettled.insert(junction);
            if ((before < 2.0) != (before * width / std::max(old, 0.01) < 2.0))
                draft.relaned.insert(roadEnd);
        } else if ((!isAtEnd(road, last.section, end) || !isFree(draft, roadEnd))
                   && (before > 0.01 || old <= 0.01)) {
            ease(draft, last, end, before);
        }
    }
}

void toggleTaper(Draft &draft, const LaneRef &lane, End end)
{
    const Road &road = draft.road(lane.road);
    requireOrdinary(road, lane);
    const LaneRef last = endOf(runOf(road, lane), end);
    const LaneSection &section = road.sections[last.section];
    const RoadEnd roadEnd{lane.road, end};
    const bool isOpen = CrossSection(road, section, section.sAt(end)).span(last.lane).width() > 0.01;
    if (!isOpen && (!isAtEnd(road, last.section, end) || neighbourAt(draft, roadEnd)))
        throw Refusal(Message("roadwork.no-lane-beyond",
                              "there is no lane for it to go on in; add one to the next stretch instead"),
                      {});
    ease(draft, last, end, isOpen ? 0.0 : widthOf(road, lane));
    change(draft, last, [end](Tree &tree) { setLaneLinks(tree, end, {}); });
    renameBeyond(draft, last, end, [&](int id) { return id == last.lane ? 0 : id; });
    if (isAtEnd(road, last.section, end))
        mend(draft, roadEnd);
}

void setMarking(Draft &draft, const LaneRef &lane, const std::string &attribute, const std::string &value)
{
    changeRun(draft, lane, [&](Tree &tree) {
        if (!xml::findChild(tree, "roadMark"))
            add(tree, markTree("solid"));
        for (Tree *mark : xml::childrenOf(tree, "roadMark")) {
            xml::set(*mark, attribute, value);
            if (attribute == "type") { // Its lines would still draw the old pattern.
                mark->children.clear();
                xml::unset(*mark, "laneChange");
            }
            for (Tree *line : xml::descendantsOf(*mark, "line")) {
                if (!xml::valueOf(*line, attribute).empty())
                    xml::set(*line, attribute, value);
            }
        }
    });
}

void setLaneSpeed(Draft &draft, const LaneRef &lane, std::optional<double> speed)
{
    changeRun(draft, lane, [&](Tree &tree) {
        const std::vector<Tree> old = xml::takeChildren(tree, "speed");
        if (speed) {
            Tree &record = add(tree, old.empty() ? Tree{"speed"} : old.front());
            setNumber(record, "sOffset", 0.0);
            setSpeed(record, *speed);
        }
    });
}

void setRoadSpeed(Draft &draft, const std::string &road, std::optional<double> speed)
{
    Tree tree = draft.roadTree(road);
    if (speed && !xml::findChild(tree, "type"))
        add(tree, {"type", {{"s", "0"}, {"type", "unknown"}}});
    for (Tree *type : xml::childrenOf(tree, "type")) {
        if (speed && !xml::findChild(*type, "speed"))
            type->children.insert(type->children.begin(), {"speed"});
        if (speed)
            setSpeed(ensure(*type, "speed"), *speed);
        else
            xml::takeChildren(*type, "speed");
    }
    draft.put(std::move(tree));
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
