#include "core/base/Text.h"
#include "core/road/CrossSection.h"
#include "core/roadcheck/Inspection.h"

#include <map>

namespace twinlane::roadcheck {

namespace {

using roadwork::spellingOf;

Vec3 endOf(const Road &road, End end)
{
    return placeOn(road, road.sAt(end));
}

double gapBetween(const Road &a, End aEnd, const Road &b, End bEnd)
{
    return (endOf(a, aEnd) - endOf(b, bEnd)).xy().length();
}

bool names(const RoadLink &link, const Road &road, End end)
{
    return link.kind == RoadLink::Kind::Road && link.id == road.id && link.contact.value_or(end) == end;
}

const LaneSection &sectionAt(const Road &road, End end)
{
    return end == End::Start ? road.sections.front() : road.sections.back();
}

void checkRoadLink(Inspection &inspection, const Road &road, End end, const Road &other, End contact)
{
    const auto report = [&](Severity severity, Message message, std::string detail = {}) {
        inspection.report(severity, message, inspection.linkOf(road, end), endOf(road, end),
                          {road.id, other.id, std::move(detail), spellingOf(end)});
    };
    const double gap = gapBetween(road, end, other, contact);
    const double kink =
        std::abs(signedAngle(road.referenceAt(road.sAt(end)).heading
                             - other.referenceAt(other.sAt(contact)).heading + (end == contact ? pi : 0.0)));
    const bool isReturned = names(other.linkAt(contact), road, end);
    if (gap > gapTolerance && gapBetween(road, end, other, opposite(contact)) <= gapTolerance)
        report(Severity::Error, Message("check.wrong-end", "road %1 links to the far end of road %2"));
    else if (isReturned && std::pair(other.id, contact) < std::pair(road.id, end))
        return; // The other side reports it.
    else if (gap > gapTolerance)
        report(Severity::Error,
               Message("check.link-gap", "roads %1 and %2 are linked, but their ends are %3 m apart"),
               metresText(gap));
    else if (kink > kinkTolerance)
        report(Severity::Warning,
               Message("check.link-kink", "roads %1 and %2 meet with a kink of %3 degrees"),
               formatRounded(kink * 180 / pi, 1));
    else if (other.linkAt(contact).kind == RoadLink::Kind::None)
        report(Severity::Warning,
               Message("check.link-not-returned", "road %1 links to road %2, which does not link back"));
}

/// Two free ends in one place.
void checkMissingLinks(Inspection &inspection, const std::vector<std::pair<const Road *, End>> &freeEnds)
{
    constexpr double reach = 0.1;
    std::multimap<double, std::pair<const Road *, End>> byX;
    for (const auto &[road, end] : freeEnds) {
        const Vec3 place = endOf(*road, end);
        for (auto near = byX.lower_bound(place.x - reach); near != byX.end() && near->first < place.x + reach;
             ++near) {
            const auto &[other, otherEnd] = near->second;
            const double turn =
                road->referenceAt(road->sAt(end)).heading - other->referenceAt(other->sAt(otherEnd)).heading;
            if ((endOf(*other, otherEnd) - place).length() < reach
                && std::cos(turn) * (end == otherEnd ? -1 : 1) > 0.9)
                inspection.report(Severity::Warning,
                                  Message("check.unlinked", "roads %1 and %2 meet, but are not linked"),
                                  inspection.elementOf(*road), place,
                                  {road->id, other->id, spellingOf(otherEnd), spellingOf(end)});
        }
        byX.emplace(place.x, std::pair(road, end));
    }
}

struct Boundary {
    const Road *road = nullptr;
    const LaneSection *section = nullptr;
    End end = End::Start;

    [[nodiscard]] double widthOf(int lane) const
    {
        return CrossSection(*road, *section, section->sAt(end)).span(lane).width();
    }
};

void checkLinksAcross(Inspection &inspection, const Boundary &own, const Boundary &other, bool mustBeReturned)
{
    for (const int side : {1, -1}) {
        for (const Lane &lane : own.section->sideOf(side)) {
            for (const int id : lane.linksAt(own.end)) {
                const auto report = [&](Message message) {
                    inspection.report(
                        Severity::Error, message, inspection.elementOf(*own.road, *own.section, lane.id),
                        placeOn(*own.road, own.section->sAt(own.end)),
                        {own.road->id, std::to_string(lane.id), std::to_string(id), spellingOf(own.end),
                         std::to_string(own.section - own.road->sections.data())});
                };
                const Lane *linked = id == 0 ? nullptr : other.section->lane(id);
                if (!linked)
                    report(Message("check.link-to-no-lane",
                                   "lane %2 of road %1 links to a lane %3 that is not there"));
                else if (std::abs(own.widthOf(lane.id)) < 1e-6)
                    report(Message("check.link-at-zero-width",
                                   "lane %2 of road %1 is linked where it has no width"));
                else if (std::abs(other.widthOf(id)) < 1e-6)
                    report(Message("check.link-to-zero-width",
                                   "lane %2 of road %1 links to lane %3 where that has no width"));
                else if (mustBeReturned && std::ranges::count(linked->linksAt(other.end), lane.id) == 0)
                    report(Message("check.lane-link-not-returned",
                                   "lane %2 of road %1 links to lane %3, which does not link back"));
            }
        }
    }
}

bool leadsTo(const Road &road, End at, int laneId, End towards)
{
    const Lane &lane = *sectionAt(road, at).lane(laneId);
    return !lane.carriesCars() || LaneNode{.road = &road, .lane = &lane}.leadsTo(towards);
}

void checkConnection(Inspection &inspection, const Junction &junction, const Connection &connection,
                     const xml::Element &element)
{
    const Road *incoming = inspection.road(connection.incomingRoad);
    const Road *entered = inspection.road(connection.enteredRoad);
    if (!incoming || !entered)
        return;
    const auto report = [&](Message message, const xml::Element &where, const LaneLink &link = {}) {
        inspection.report(Severity::Error, message, where,
                          endOf(*entered, connection.contact.value_or(End::Start)),
                          {junction.id, incoming->id, entered->id, std::to_string(link.from),
                           std::to_string(link.to), std::string(element.value("id"))});
    };
    if (!incoming->junction.empty()) {
        report(Message("check.incoming-connector",
                       "junction %1 has road %2 as an incoming road, though that is part of a junction"),
               element);
        return;
    }
    if (junction.direct || !connection.contact)
        return;
    if (entered->junction != junction.id) {
        report(Message("check.foreign-connector",
                       "junction %1 has road %3 as a connecting road, but that does not name the junction"),
               element);
        return;
    }

    const End contact = *connection.contact;
    const RoadLink &link = entered->linkAt(contact);
    if (link.kind == RoadLink::Kind::Road && link.id != incoming->id) {
        report(entered->linkAt(opposite(contact)).id == incoming->id
                   ? Message("check.contact-point",
                             "in junction %1, road %2 is connected to the wrong end of road %3")
                   : Message("check.stray-connection",
                             "junction %1 connects road %2 to road %3, which does not link to it"),
               element);
        return;
    }
    const End arrival =
        link.contact.value_or(incoming->predecessor.id == junction.id ? End::Start : End::Finish);
    const std::vector<xml::Element> links = element.children("laneLink");
    for (std::size_t i = 0; i < links.size(); ++i) {
        const LaneLink &lanes = connection.laneLinks[i];
        if (!sectionAt(*incoming, arrival).lane(lanes.from) || !sectionAt(*entered, contact).lane(lanes.to))
            report(Message("check.connection-no-lane", "junction %1 links lane %4 of road %2 to lane %5 of "
                                                       "road %3, and one of them is not there"),
                   links[i], lanes);
        else if (!leadsTo(*incoming, arrival, lanes.from, arrival)
                 || !leadsTo(*entered, contact, lanes.to, opposite(contact)))
            report(Message("check.against-traffic",
                           "junction %1 links lane %4 of road %2 to lane %5 of road %3 against the traffic"),
                   links[i], lanes);
    }
}

} // namespace

void checkRoadLinks(Inspection &inspection)
{
    std::map<std::pair<std::string_view, End>, const Road *> claimed;
    std::vector<std::pair<const Road *, End>> freeEnds;
    for (const Road &road : inspection.network.roads()) {
        for (const End end : {End::Start, End::Finish}) {
            const RoadLink &link = road.linkAt(end);
            const Road *other = link.kind == RoadLink::Kind::Road ? inspection.road(link.id) : nullptr;
            if (link.kind == RoadLink::Kind::None && road.junction.empty())
                freeEnds.emplace_back(&road, end);
            if (!other || !link.contact || !road.junction.empty() || !other->junction.empty())
                continue;
            checkRoadLink(inspection, road, end, *other, *link.contact);
            if (const auto [first, isFirst] =
                    claimed.emplace(std::pair<std::string_view, End>(other->id, *link.contact), &road);
                !isFirst)
                inspection.report(
                    Severity::Error,
                    Message("check.junction-needed",
                            "roads %1 and %3 both lead into one end of road %2, which takes a junction"),
                    inspection.linkOf(road, end), endOf(road, end),
                    {road.id, other->id, first->second->id, spellingOf(end)});
        }
    }
    std::erase_if(freeEnds, [&](const auto &end) { return claimed.contains({end.first->id, end.second}); });
    checkMissingLinks(inspection, freeEnds);
}

void checkLaneLinks(Inspection &inspection, const Road &road)
{
    for (std::size_t i = 1; i < road.sections.size(); ++i) {
        const Boundary before{&road, &road.sections[i - 1], End::Finish};
        const Boundary after{&road, &road.sections[i], End::Start};
        checkLinksAcross(inspection, before, after, true);
        checkLinksAcross(inspection, after, before, true);
    }
    for (const End end : {End::Start, End::Finish}) {
        const RoadLink &link = road.linkAt(end);
        if (const Road *other =
                link.kind == RoadLink::Kind::Road && link.contact ? inspection.road(link.id) : nullptr)
            checkLinksAcross(inspection, {&road, &sectionAt(road, end), end},
                             {other, &sectionAt(*other, *link.contact), *link.contact},
                             names(other->linkAt(*link.contact), road, end));
    }
}

void checkJunction(Inspection &inspection, const Junction &junction)
{
    const std::vector<xml::Element> elements = inspection.elementOf(junction).children("connection");
    for (std::size_t i = 0; i < elements.size(); ++i)
        checkConnection(inspection, junction, junction.connections[i], elements[i]);
}

} // namespace twinlane::roadcheck
