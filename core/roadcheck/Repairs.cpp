#include "core/roadcheck/Repairs.h"

#include "core/base/Text.h"
#include "core/road/CrossSection.h"
#include "core/roadcheck/Inspection.h"
#include "core/roadwork/Cuts.h"
#include "core/roadwork/Links.h"
#include "core/roadwork/Seams.h"
#include "core/roadwork/Stretches.h"
#include "core/roadwork/Tracks.h"
#include "core/roadwork/junction/Connectors.h"
#include "core/roadwork/junction/Settling.h"

namespace twinlane::roadcheck {

using namespace roadwork;

namespace {

using Arguments = std::vector<std::string>;

End endIn(const std::string &spelling)
{
    return spelling == "start" ? End::Start : End::Finish;
}

int integerIn(const std::string &text)
{
    return static_cast<int>(parseFinite(text).value_or(0.0));
}

void changeRoad(Draft &draft, const std::string &id, const std::function<void(Tree &)> &change)
{
    Tree tree = draft.roadTree(id);
    change(tree);
    draft.put(std::move(tree));
}

void sortRecords(Draft &draft, const Arguments &arguments)
{
    changeRoad(draft, arguments[0], [](Tree &road) {
        const auto sort = [](const Track &track) {
            for (Tree &record : track.take())
                add(*track.parent, std::move(record));
        };
        sort({&ensure(road, "planView"), "geometry", "s"});
        sort({&ensure(road, "lanes"), "laneSection", "s"});
        forEachTrack(road, sort);
    });
}

/// Gives the records these lengths, one after the other, and takes all that is placed along them along.
void restation(Draft &draft, const std::string &id, const std::function<double(Tree &)> &lengthOf)
{
    const std::shared_ptr<const Road> before = draft.sharedRoad(id);
    Relocation relocation{before};
    changeRoad(draft, id, [&](Tree &road) {
        std::vector<Tree> records = Track{&ensure(road, "planView"), "geometry", "s"}.take();
        double s = 0.0;
        for (std::size_t i = 0; i < records.size(); ++i) {
            const double length = lengthOf(records[i]);
            relocation.moves.push_back({before->planView[i].s,
                                        i + 1 < records.size() ? before->planView[i + 1].s : before->length,
                                        id, s, s + length});
            setNumber(records[i], "s", s);
            setNumber(records[i], "length", length);
            s += length;
        }
        stretch(road, [&](double old) {
            const Move &move = relocation.moves[recordIndexAt(before->planView, old)];
            return std::lerp(move.newFrom, move.newTo,
                             (old - move.from) / std::max(move.to - move.from, sliver));
        });
        setGeometry(road, std::move(records));
    });
    draft.relocations.push_back(std::move(relocation));
}

void countAfresh(Draft &draft, const Arguments &arguments)
{
    restation(draft, arguments[0], [](Tree &record) { return xml::numberOf(record, "length"); });
}

void measureCurves(Draft &draft, const Arguments &arguments)
{
    restation(draft, arguments[0], [](Tree &record) {
        Tree *curve = xml::findChild(record, "paramPoly3");
        const double given = xml::numberOf(record, "length");
        const double length = curve ? curveLengthOf(record) : given;
        if (std::abs(length - given) <= 0.001)
            return given;
        if (xml::valueOf(*curve, "pRange") == "arcLength") { // The same curve over another range.
            for (const std::string axis : {"U", "V"}) {
                for (const auto &[name, power] : {std::pair('b', 1), {'c', 2}, {'d', 3}})
                    setNumber(*curve, name + axis,
                              xml::numberOf(*curve, name + axis) * std::pow(given / length, power));
            }
        }
        return length;
    });
}

void takeGeometrysLength(Draft &draft, const Arguments &arguments)
{
    const Geometry &last = draft.road(arguments[0]).planView.back();
    changeRoad(draft, arguments[0], [&](Tree &road) { setNumber(road, "length", last.s + last.length); });
}

/// A curve takes the place of the few metres on either side.
void smoothOver(Draft &draft, const Arguments &arguments)
{
    const Road &road = draft.road(arguments[0]);
    const double s = parseFinite(arguments[2]).value_or(0.0);
    const double from = std::max(s - 8.0, 0.0);
    const double to = std::min(s + 8.0, road.length);
    replaceGeometry(draft, road.id, from, to, curveBetween(road.referenceAt(from), road.referenceAt(to)));
}

void unlinkAbsent(Draft &draft, const Arguments &arguments)
{
    for (const RoadEnd &end : {RoadEnd{arguments[0], End::Start}, RoadEnd{arguments[0], End::Finish}}) {
        if (draft.road(end.road).linkAt(end.end).id == arguments[1] && isFree(draft, end))
            relink(draft, end, {});
    }
}

void linkNearEnd(Draft &draft, const Arguments &arguments)
{
    const RoadEnd end{arguments[0], endIn(arguments[3])};
    const RoadEnd far = neighbourAt(draft, end).value();
    const auto gapTo = [&](End other) {
        return (outwardAt(draft.road(far.road), other).position
                - outwardAt(draft.road(end.road), end.end).position)
            .length();
    };
    changeRoad(draft, end.road, [&](Tree &road) {
        setLink(road, end.end,
                linkTo({far.road, gapTo(End::Start) < gapTo(End::Finish) ? End::Start : End::Finish}));
    });
}

void returnLink(Draft &draft, const Arguments &arguments)
{
    const RoadEnd end{arguments[0], endIn(arguments[3])};
    linkEnds(draft, end, neighbourAt(draft, end).value());
}

void linkMeeting(Draft &draft, const Arguments &arguments)
{
    splice(draft, {arguments[0], endIn(arguments[3])}, {arguments[1], endIn(arguments[2])});
}

/// Of all the ends that name each other there: a bend for two, and a junction for more.
void tieTogether(Draft &draft, const Arguments &arguments)
{
    const RoadEnd end{arguments[0], endIn(arguments[3])};
    const RoadEnd shared = neighbourAt(draft, end).value();
    std::set<RoadEnd> ends{end, shared};
    for (const std::string &id : draft.roadsNear(Bounds{middleAt(draft.road(shared.road), shared.end),
                                                        middleAt(draft.road(shared.road), shared.end)}
                                                     .grown(10.0))) {
        for (const RoadEnd &other : {RoadEnd{id, End::Start}, RoadEnd{id, End::Finish}}) {
            if (neighbourAt(draft, other) == shared && draft.road(id).junction.empty())
                ends.insert(other);
        }
    }
    tie(draft, {ends.begin(), ends.end()});
    settle(draft);
}

struct Boundary {
    std::string road;
    std::size_t section = 0;
    End end = End::Start;
};

std::optional<Boundary> beyond(const Draft &draft, const Boundary &own)
{
    if (own.section != (own.end == End::Start ? 0 : draft.road(own.road).sections.size() - 1))
        return Boundary{own.road, own.end == End::Start ? own.section - 1 : own.section + 1,
                        opposite(own.end)};
    const std::optional<RoadEnd> next = neighbourAt(draft, {own.road, own.end});
    return next ? std::optional(Boundary{
                      next->road, next->end == End::Start ? 0 : draft.road(next->road).sections.size() - 1,
                      next->end})
                : std::nullopt;
}

/// Links each lane to the one that it meets, if any.
void linkByShape(Draft &draft, const Boundary &own, const Boundary &other)
{
    const auto cutAt = [&draft](const Boundary &at) {
        const Road &road = draft.road(at.road);
        return CrossSection(road, road.sections[at.section], road.sections[at.section].sAt(at.end));
    };
    const CrossSection cut = cutAt(own);
    const CrossSection theirs = cutAt(other);
    changeRoad(draft, own.road, [&](Tree &road) {
        for (Tree *lane : lanesOf(*sectionsOf(road)[own.section])) {
            const LaneSpan span = cut.span(idOf(*lane));
            const Vec2 offset = cut.planePoint(span.center()).xy() - theirs.reference().position;
            const LaneSpan met = theirs.spanAt(direction(theirs.reference().heading).cross(offset));
            const bool meets =
                std::min(span.width(), met.width()) > 1e-6
                && (theirs.planePoint(met.center()) - cut.planePoint(span.center())).xy().length() < 0.5;
            setLaneLinks(*lane, own.end, meets ? std::vector{met.lane->id} : std::vector<int>());
        }
    });
}

Boundary boundaryIn(const Draft &draft, const Arguments &arguments)
{
    return {arguments[0],
            std::min<std::size_t>(integerIn(arguments[4]), draft.road(arguments[0]).sections.size() - 1),
            endIn(arguments[3])};
}

void relinkLanes(Draft &draft, const Arguments &arguments)
{
    const Boundary own = boundaryIn(draft, arguments);
    if (const std::optional<Boundary> other = beyond(draft, own)) {
        linkByShape(draft, own, *other);
        if (other->road == own.road || junctionAt(draft, {other->road, other->end}).empty())
            linkByShape(draft, *other, own);
    }
}

void closeLaneGap(Draft &draft, const Arguments &arguments)
{
    const Boundary own = boundaryIn(draft, arguments);
    const Road &road = draft.road(own.road);
    if (arguments[6] == own.road && beyond(draft, own).value().road == own.road) {
        const Boundary other = beyond(draft, own).value();
        const LaneSection &next = road.sections[other.section];
        const CrossSection cut(road, road.sections[own.section], next.sAt(other.end));
        changeRoad(draft, own.road, [&](Tree &tree) {
            Tree &section = *sectionsOf(tree)[other.section];
            useWidths(section);
            for (Tree *lane : lanesOf(section)) {
                const std::vector<int> links = laneLinksOf(*lane, other.end);
                const double width =
                    links.empty() || !cut.span(links.front()).lane ? 0.0 : cut.span(links.front()).width();
                if (std::abs(CrossSection(road, next, next.sAt(other.end)).span(idOf(*lane)).width() - width)
                    > 1e-3)
                    easeWidth(*lane, next.end - next.s, other.end, width);
            }
        });
    } else if (draft.has(Part::Junction, road.junction)) {
        connect(draft, road.junction);
    } else if (neighbourAt(draft, {own.road, own.end})) {
        closeSeam(draft, {own.road, own.end});
    } else {
        knotAt(draft, {own.road, own.end});
        settle(draft);
    }
}

/// A junction needs a connection.
void putOrDissolve(Draft &draft, Tree junction)
{
    const std::string id(xml::valueOf(junction, "id"));
    const bool isEmpty = !xml::findChild(junction, "connection");
    draft.put(std::move(junction));
    if (isEmpty)
        dissolve(draft, id);
}

void changeConnection(Draft &draft, const Arguments &arguments, const std::function<void(Tree &)> &change)
{
    Tree junction = draft.tree(Part::Junction, arguments[0]);
    for (Tree *connection : xml::childrenOf(junction, "connection")) {
        if (xml::valueOf(*connection, "id") == arguments[5]
            && xml::valueOf(*connection, "incomingRoad") == arguments[1])
            change(*connection);
    }
    std::erase_if(junction.children, [](const Tree &child) { return child.name.empty(); });
    putOrDissolve(draft, std::move(junction));
}

void flipContact(Draft &draft, const Arguments &arguments)
{
    const End contact = draft.road(arguments[2]).predecessor.id == arguments[1] ? End::Start : End::Finish;
    changeConnection(draft, arguments, [contact](Tree &connection) {
        xml::set(connection, "contactPoint", spellingOf(contact));
    });
}

void dropLaneLink(Draft &draft, const Arguments &arguments)
{
    changeConnection(draft, arguments, [&](Tree &connection) {
        std::erase_if(connection.children, [&](const Tree &link) {
            return xml::valueOf(link, "from") == arguments[3] && xml::valueOf(link, "to") == arguments[4];
        });
        if (connection.children.empty())
            connection = {};
    });
}

void dropAbsentConnections(Draft &draft, const Arguments &arguments)
{
    Tree junction = draft.tree(Part::Junction, arguments[0]);
    std::erase_if(junction.children, [&](const Tree &child) {
        return std::ranges::any_of(child.attributes, [&](const auto &attribute) {
            return attribute.first.ends_with("Road") && attribute.second == arguments[1];
        });
    });
    putOrDissolve(draft, std::move(junction));
}

using Repair = void (*)(Draft &, const Arguments &);

Repair repairFor(std::string_view code)
{
    static const std::map<std::string_view, Repair> repairs{
        {"road.length", takeGeometrysLength},
        {"road.absent-road", unlinkAbsent},
        {"road.absent-junction", unlinkAbsent},
        {"junction.absent-road", dropAbsentConnections},
        {"check.order", sortRecords},
        {"check.curve-length", measureCurves},
        {"check.record-s", countAfresh},
        {"check.gap", smoothOver},
        {"check.kink", smoothOver},
        {"check.wrong-end", linkNearEnd},
        {"check.link-not-returned", returnLink},
        {"check.unlinked", linkMeeting},
        {"check.link-gap", tieTogether},
        {"check.link-kink", tieTogether},
        {"check.junction-needed", tieTogether},
        {"check.link-to-no-lane", relinkLanes},
        {"check.link-at-zero-width", relinkLanes},
        {"check.link-to-zero-width", relinkLanes},
        {"check.lane-link-not-returned", relinkLanes},
        {"check.lane-gap", closeLaneGap},
        {"check.lane-step", closeLaneGap},
        {"check.contact-point", flipContact},
        {"check.connection-no-lane", dropLaneLink},
        {"check.against-traffic", dropLaneLink},
    };
    const auto found = repairs.find(code);
    return found == repairs.end() ? nullptr : found->second;
}

} // namespace

bool canRepair(const Problem &problem)
{
    return repairFor(problem.code()) != nullptr;
}

void repair(Draft &draft, const Problem &problem)
{
    try {
        repairFor(problem.code())(draft, problem.arguments);
    } catch (const std::bad_optional_access &) {
        throw Refusal(Message("check.overtaken", "the link that this concerns is gone"), problem.where);
    }
}

void repairAll(Draft &draft, std::span<const Problem> problems, const std::function<void(double)> &progress)
{
    // Going back takes a copy of all that has changed so far, so one copy serves as many repairs as it can.
    std::size_t batch = 1;
    for (std::size_t done = 0; done < problems.size();) {
        const std::size_t end = std::min(done + batch, problems.size());
        Draft attempt = draft;
        try {
            for (std::size_t i = done; i < end; ++i) {
                progress(static_cast<double>(i) / static_cast<double>(problems.size()));
                repair(attempt, problems[i]);
            }
            draft = std::move(attempt);
            done = end;
            batch *= 2;
        } catch (const Refusal &refusal) {
            if (end - done == 1) {
                draft.remarks.add(refusal.problem());
                done = end;
            }
            batch = 1;
        }
    }
}

} // namespace twinlane::roadcheck
