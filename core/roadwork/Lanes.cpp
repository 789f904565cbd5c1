#include "core/roadwork/Lanes.h"

#include "core/base/Text.h"
#include "core/road/CrossSection.h"
#include "core/roadwork/LaneSteps.h"
#include "core/roadwork/Links.h"
#include "core/roadwork/Profiles.h"
#include "core/roadwork/junction/Settling.h"

namespace twinlane::roadwork {

namespace {

void changeRun(Draft &draft, const LaneRef &lane, const std::function<void(Tree &)> &edit)
{
    for (const LaneRef &each : runOf(draft.road(lane.road), lane))
        change(draft, each, edit);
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

} // namespace twinlane::roadwork
