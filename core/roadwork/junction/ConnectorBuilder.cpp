#include "core/roadwork/junction/ConnectorBuilder.h"

#include "core/roadwork/Links.h"
#include "core/roadwork/Records.h"
#include "core/roadwork/Stretches.h"
#include "core/roadwork/junction/Connectors.h"

namespace twinlane::roadwork {

namespace {

Tree markAt(Tree &section, int laneId, End end)
{
    Tree *lane = laneIn(section, laneId);
    const std::vector<Tree *> marks = lane ? xml::childrenOf(*lane, "roadMark") : std::vector<Tree *>();
    Tree mark = marks.empty() ? Tree() : *(end == End::Start ? marks.front() : marks.back());
    xml::set(mark, "sOffset", "0");
    return mark;
}

} // namespace

const Mouth *mouthAt(const std::vector<Mouth> &mouths, const RoadEnd &end)
{
    const auto found = std::ranges::find(mouths, end, &Mouth::end);
    return found == mouths.end() ? nullptr : &*found;
}

std::string ConnectorBuilder::build(const LaneTurn &turn, const std::string &old)
{
    const Mouth &from = *mouthAt(m_mouths, turn.from.end);
    const Mouth &to = *mouthAt(m_mouths, turn.to.end);
    const int side = from.kerbSide;
    const Port entry = portOf(*from.road, from.end.end, turn.from.lane, true, side);
    const Port exit = portOf(*to.road, to.end.end, turn.to.lane, false, side);
    const Chain way = curveBetween(entry.border, exit.border);
    const double length = way.length();
    const std::string id = old.empty() ? m_draft.newId() : old;

    Tree road{"road", {{"id", id}, {"length", ""}, {"junction", m_junction}}};
    if (m_draft.version() >= 5 || side > 0)
        xml::set(road, "rule", side > 0 ? "LHT" : "RHT");
    setLink(road, End::Start, linkTo(from.end));
    setLink(road, End::Finish, linkTo(to.end));
    setGeometry(road, way.records());
    setProfile(road, elevations, {{between({0.0, entry.z, entry.slope}, {length, exit.z, exit.slope})}});
    setProfile(road, bankings, {{between({0.0, entry.bank}, {length, exit.bank})}});
    addLane(road, from, turn, {{between({0.0, entry.width}, {length, exit.width})}}, entry.height);

    if (!old.empty()) {
        const std::shared_ptr<const Road> before = m_draft.sharedRoad(old);
        Tree furnished = m_draft.roadTree(old);
        stretch(furnished, [&](double s) { return s * length / std::max(before->length, sliver); });
        if (!before->name.empty())
            xml::set(road, "name", before->name);
        for (const Tree &record : laneIn(sectionAt(furnished, End::Start), side)
                                      ? laneIn(sectionAt(furnished, End::Start), side)->children
                                      : std::vector<Tree>()) {
            if (Tree &lane = *laneIn(sectionAt(road, End::Start), side);
                record.name != "link" && record.name != "border" && !xml::findChild(lane, record.name))
                add(lane, record);
        }
        for (const std::string_view list : {"objects", "signals", "userData"}) {
            for (Tree &items : xml::takeChildren(furnished, list))
                add(road, std::move(items));
        }
        m_draft.relocations.push_back({before, {{0.0, before->length, id, 0.0, length}}});
    }
    m_draft.put(std::move(road));
    addConnection(id, turn, side);
    return id;
}

const Tree &ConnectorBuilder::armTree(const std::string &id)
{
    const auto [entry, isNew] = m_armTrees.try_emplace(id);
    if (isNew)
        entry->second = m_draft.roadTree(id);
    return entry->second;
}

bool ConnectorBuilder::isBesideRamp(const Mouth &from) const
{
    return std::ranges::any_of(m_mouths, [&](const Mouth &ramp) {
        return ramp.isOneWay() && (std::cos(ramp.inward - from.inward) > 0.0) == ramp.exits.cars.empty();
    });
}

void ConnectorBuilder::addLane(Tree &road, const Mouth &from, const LaneTurn &turn, const Profile &width,
                               double height)
{
    Tree arm = armTree(from.end.road);
    for (Tree &type : xml::takeChildren(arm, "type")) {
        if (xml::numberOf(type, "s") <= from.road->sAt(from.end.end)) {
            xml::set(type, "s", "0");
            ensure(road, "type") = std::move(type);
        }
    }
    Tree &armSection = sectionAt(arm, from.end.end);
    const bool isForCars = from.section().lane(turn.from.lane)->carriesCars();
    Tree lane{"lane",
              {{"id", std::to_string(from.kerbSide)},
               {"type", isForCars ? "driving"
                                  : std::string(xml::valueOf(*laneIn(armSection, turn.from.lane), "type"))}}};
    setLaneLinks(lane, End::Start, {turn.from.lane});
    setLaneLinks(lane, End::Finish, {turn.to.lane});
    setProfile(lane, widths, width);
    if (height != 0.0)
        add(lane, {"height", {{"sOffset", "0"}, {"inner", textOf(height)}, {"outer", textOf(height)}}});
    const bool goesThrough = std::abs(turnBetween(from, *mouthAt(m_mouths, turn.to.end))) < 0.1;
    if (Tree mark = markAt(armSection, turn.from.lane, from.end.end);
        isRamp(m_mouths) && goesThrough && !mark.name.empty()) {
        if (isForCars && isBesideRamp(from))
            mark = {"roadMark",
                    {{"sOffset", "0"}, {"type", "broken"}, {"color", "white"}, {"width", "0.15"}}};
        add(lane, std::move(mark));
    }
    Tree &section = add(ensure(road, "lanes"), {"laneSection", {{"s", "0"}}});
    add(section, {"center", {}, {{"lane", {{"id", "0"}, {"type", "none"}}}}});
    add(section, {from.kerbSide > 0 ? "left" : "right", {}, {std::move(lane)}});
}

void ConnectorBuilder::addConnection(const std::string &connector, const LaneTurn &turn, int side)
{
    Tree junction = m_draft.tree(Part::Junction, m_junction);
    double last = -1;
    Tree *connection = nullptr;
    for (Tree *each : xml::childrenOf(junction, "connection")) {
        last = std::max(last, xml::numberOf(*each, "id"));
        connection = xml::valueOf(*each, "connectingRoad") == connector ? each : connection;
    }
    if (!connection)
        connection = &add(junction, {"connection", {{"id", textOf(last + 1)}}});
    xml::set(*connection, "incomingRoad", turn.from.end.road);
    xml::set(*connection, "connectingRoad", connector);
    xml::set(*connection, "contactPoint", "start");
    connection->children = {
        {"laneLink", {{"from", std::to_string(turn.from.lane)}, {"to", std::to_string(side)}}}};
    m_draft.put(std::move(junction));
}

} // namespace twinlane::roadwork
