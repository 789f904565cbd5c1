#include "core/authoring/RoadChange.h"

#include "core/authoring/CatalogFiles.h"
#include "core/authoring/Names.h"
#include "core/authoring/Parts.h"
#include "core/authoring/Values.h"
#include "core/base/Text.h"
#include "core/road/CrossSection.h"
#include "core/roadwork/Following.h"
#include "core/roadwork/Furnishing.h"
#include "core/roadwork/Links.h"

namespace twinlane::authoring {

using roadwork::Whereabouts;
using xml::Element;

namespace {

class Follower
{
public:
    Follower(const Project &project, roadwork::Draft &draft, Change &change)
        : m_project(project), m_draft(draft), m_change(change)
    {
        for (const roadwork::Relocation &relocation : draft.relocations)
            m_touched.insert(relocation.before->id);
    }

    void followIn(const Element &root)
    {
        for (const Element &element : m_touched.empty() ? std::vector<Element>() : root.descendants()) {
            const std::string_view name = element.name();
            try {
                if (name == "LanePosition" || name == "RoadPosition" || name == "RoadCursor")
                    followPosition(element);
                else if (name == "WorldPosition")
                    followWorldPosition(element);
                else if (name == "From" || name == "To" || name == "Blockage")
                    followTrafficPlace(element);
                else if (name == "SignalPlan")
                    followPlan(element);
            } catch (const Refusal &) {
                remark(element, Message("follow.parameter",
                                        "<%1> depends on parameters, and could not follow its road"));
            }
        }
    }

private:
    /// The same place before and after.
    struct Shift {
        Whereabouts place;
        Pose before;
        Pose after;
        double offset = 0.0;
    };

    static double numberIn(const Element &element, std::string_view attribute)
    {
        return parseTypedNumber(Surroundings(element).valueOf(attribute)).value_or(0.0);
    }

    void remark(const Element &element, Message message)
    {
        m_draft.remarks.warning(message, element.location(), {std::string(element.name())});
    }

    void write(const Element &element, std::string_view attribute, const std::string &value)
    {
        if (Surroundings(element).valueOf(attribute) != value)
            m_change.add(setValue(element, attribute, value));
    }

    /// A value that parameters give stays theirs, with the difference added.
    void writeNumber(const Element &element, std::string_view attribute, double value, int decimals = 3)
    {
        const double difference = value - numberIn(element, attribute);
        const std::string_view text = element.value(attribute);
        if (std::abs(difference) < std::pow(0.1, decimals))
            return;
        if (!text.starts_with('$') || versionOf(element) < 1) {
            m_change.add(setValue(element, attribute, formatRounded(value, decimals)));
            return;
        }
        const std::string term(text.starts_with("${") ? text.substr(2, text.size() - 3) : text);
        m_change.add(setText(element, attribute,
                             "${" + term + (difference < 0.0 ? " - " : " + ")
                                 + formatRounded(std::abs(difference), decimals) + '}'));
    }

    /// Nothing, with a remark, if the place is gone.
    std::optional<Shift> shiftOf(const Element &element, const Road &road, int lane, double s, double offset)
    {
        const std::optional<Whereabouts> now = roadwork::follow(m_draft, {road.id, lane, s});
        offset *= now && now->isReversed ? -1 : 1;
        const std::optional<Pose> before =
            roadwork::poseOf(road, lane, s, now && now->isReversed ? -offset : offset);
        const std::optional<Pose> after =
            now ? roadwork::poseOf(m_draft.road(now->road), now->lane, now->s, offset) : std::nullopt;
        if (before && !after)
            remark(element, Message("follow.lost", "<%1> has lost its place on the roads"));
        return before && after ? std::optional(Shift{*now, *before, *after, offset}) : std::nullopt;
    }

    [[nodiscard]] const Road *touchedRoad(const std::string &id) const
    {
        const RoadId found = m_touched.contains(id) ? m_project.network->findRoad(id) : RoadId();
        return found ? &m_project.network->road(found) : nullptr;
    }

    static double turnOf(const Shift &shift)
    {
        return signedAngle(shift.after.heading - shift.before.heading + (shift.place.isReversed ? pi : 0.0));
    }

    void followPosition(const Element &position)
    {
        const Road *road = touchedRoad(Surroundings(position).valueOf("roadId"));
        if (!road)
            return;
        const double s = numberIn(position, "s");
        const bool isOnLane = position.name() == "LanePosition";
        const CrossSection cut(*road, s);
        const LaneSpan span = isOnLane ? cut.span(static_cast<int>(numberIn(position, "laneId")))
                                       : cut.spanAt(numberIn(position, "t"));
        const std::optional<Shift> shift =
            span.lane
                ? shiftOf(position, *road, span.lane->id, s,
                          isOnLane ? numberIn(position, "offset") : numberIn(position, "t") - span.center())
                : std::nullopt;
        if (!shift)
            return;
        write(position, "roadId", shift->place.road);
        writeNumber(position, "s", shift->place.s);
        if (isOnLane) {
            write(position, "laneId", std::to_string(shift->place.lane));
            writeNumber(position, "offset", shift->offset);
        } else if (position.name() == "RoadPosition") {
            writeNumber(
                position, "t",
                CrossSection(m_draft.road(shift->place.road), shift->place.s).span(shift->place.lane).center()
                    + shift->offset);
        }
        if (const Element orientation = position.child("Orientation")) {
            const double turn = orientation.value("type") == "absolute" ? turnOf(*shift)
                                : shift->place.isReversed               ? pi
                                                                        : 0.0;
            if (std::abs(turn) > 1e-4)
                writeNumber(orientation, "h", signedAngle(numberIn(orientation, "h") + turn), 4);
        }
    }

    /// One that is on a road goes along with it. One whose road is gone is still somewhere.
    void followWorldPosition(const Element &position)
    {
        const Vec2 point{numberIn(position, "x"), numberIn(position, "y")};
        const std::optional<Located> found =
            m_project.network->index().locate(point, {.heading = numberIn(position, "h")}, 0.0);
        const Road *road = found ? touchedRoad(m_project.network->road(found->place.road).id) : nullptr;
        if (!road || !roadwork::follow(m_draft, {road->id, found->place.lane, found->place.s}))
            return;
        const std::optional<Shift> shift =
            shiftOf(position, *road, found->place.lane, found->place.s, found->place.offset);
        if (!shift || (shift->after.position - shift->before.position).length() < 0.01)
            return;
        const Vec3 by = shift->after.position - shift->before.position;
        writeNumber(position, "x", point.x + by.x);
        writeNumber(position, "y", point.y + by.y);
        writeNumber(position, "h", numberIn(position, "h") + turnOf(*shift), 4);
        if (position.attribute("z"))
            writeNumber(position, "z", numberIn(position, "z") + by.z);
    }

    void followTrafficPlace(const Element &element)
    {
        const Road *road = touchedRoad(std::string(element.value("road")));
        const int lane = static_cast<int>(numberIn(element, "lane"));
        const double s = numberIn(element, "s");
        const std::optional<Shift> shift = road ? shiftOf(element, *road, lane, s, 0.0) : std::nullopt;
        if (!shift)
            return;
        // A closure becomes one for each road that its stretch is now on.
        std::vector<std::pair<Whereabouts, double>> parts{{shift->place, shift->place.s}};
        const double length =
            element.name() == "Blockage" ? std::min(numberIn(element, "length"), road->length - s) : 0.0;
        for (int metres = 1; metres < length + 1; ++metres) {
            const std::optional<Whereabouts> next =
                roadwork::follow(m_draft, {road->id, lane, s + std::min<double>(metres, length)});
            if (next && next->road == parts.back().first.road)
                parts.back().second = next->s;
            else if (next && m_draft.road(next->road).junction.empty())
                parts.emplace_back(*next, next->s);
        }
        for (const auto &[first, last] : parts) {
            xml::Tree part = xml::copyOf(element);
            xml::set(part, "road", first.road);
            xml::set(part, "lane", std::to_string(first.lane));
            roadwork::setNumber(part, "s", std::round(std::min(first.s, last) * 1000) / 1000);
            if (length > 0.0)
                roadwork::setNumber(part, "length",
                                    std::max(std::round(std::abs(last - first.s) * 1000) / 1000, 1.0));
            for (xml::Splice &splice : &first == &parts.front().first
                                           ? xml::rewrite(element, part)
                                           : xml::Edit{xml::insertAfter(element, part)})
                m_change.add(element, std::move(splice));
        }
    }

    /// A plan for other arms than the junction has now gives way to the inferred one.
    void followPlan(const Element &plan)
    {
        const std::string junction(plan.value("junction"));
        if (!m_project.documents.root(m_project.roadFile).child("junction", "id", junction))
            return;
        const roadwork::Draft original = draftOf(m_project);
        std::map<roadwork::RoadEnd, roadwork::RoadEnd> arms;
        for (const roadwork::RoadEnd &arm : original.armsOf(junction)) {
            const double length = original.road(arm.road).length;
            for (double back = 0.0; back < length && !arms.contains(arm); back += 2.0) {
                const std::optional<Whereabouts> now =
                    roadwork::follow(m_draft, {arm.road, 0, arm.end == End::Start ? back : length - back});
                const roadwork::RoadEnd end{now ? now->road : "",
                                            now && now->isReversed ? opposite(arm.end) : arm.end};
                if (now && roadwork::junctionAt(m_draft, end) == junction)
                    arms[arm] = end;
            }
        }
        if (arms.size() != original.armsOf(junction).size()
            || arms.size() != m_draft.armsOf(junction).size()) {
            m_change.add(plan, xml::removeElement(plan));
            remark(plan, Message("follow.plan",
                                 "<%1> was for other arms than its junction has now, and was removed"));
            return;
        }
        for (const Element &green : plan.descendants("Green")) {
            const roadwork::RoadEnd old{std::string(green.value("road")),
                                        green.value("end") == "start" ? End::Start : End::Finish};
            if (const auto arm = arms.find(old); arm != arms.end() && arm->second != old) {
                write(green, "road", arm->second.road);
                write(green, "end", roadwork::spellingOf(arm->second.end));
            }
        }
    }

    const Project &m_project;
    roadwork::Draft &m_draft;
    Change &m_change;
    std::set<std::string> m_touched;
};

} // namespace

roadwork::Draft draftOf(const Project &project)
{
    const Element root = project.documents.root(project.roadFile);
    if (!root)
        throw Refusal(
            Message("edit.no-road-file", "the project has no road file; start a new map to draw roads"), {});
    return {root, *project.network};
}

Change changeOf(const Project &project, roadwork::Draft &draft)
{
    roadwork::conclude(draft);
    Change change;
    if (xml::Edit edit = draft.edit(); !edit.empty())
        change.edits[project.roadFile] = std::move(edit);

    Follower follower(project, draft, change);
    follower.followIn(project.documents.root(project.scenarioFile));
    if (project.mainFile != project.scenarioFile && project.mainFile != project.roadFile)
        follower.followIn(project.documents.root(project.mainFile));
    // A catalog may serve other maps too, so only the entries that this scenario uses follow.
    const Names names(project);
    for (const Element &catalog : draft.relocations.empty() ? std::vector<Element>() : catalogsOf(project)) {
        for (const Element &entry : catalog.children()) {
            if (!entry.descendants("Position").empty() && !names.usesOf(entry).empty())
                follower.followIn(entry);
        }
    }
    return change;
}

} // namespace twinlane::authoring
