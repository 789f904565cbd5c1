#include "core/import/OsmFurniture.h"

#include "core/import/OsmDesign.h"
#include "core/road/CrossSection.h"
#include "core/roadwork/Furnishing.h"
#include "core/roadwork/Links.h"
#include "core/roadwork/Ribbon.h"
#include "core/roadwork/junction/Fittings.h"

namespace twinlane::import {

using namespace roadwork;

namespace {

/// Mappers put a junction's lights and signs on its middle, or on an arm up to this far from it.
constexpr double junctionReach = 22.0;

RoadMap mapOf(const Draft &draft, bool withConnectors)
{
    RoadMap map;
    for (const std::string &id : draft.changed(Part::Road)) {
        if (withConnectors || draft.road(id).junction.empty())
            map.roads.add(draft.sharedRoad(id));
    }
    return map;
}

class Signposter
{
public:
    explicit Signposter(Draft &draft) : m_draft(draft), m_network(mapOf(draft, true))
    {
        for (const std::string &junction : draft.changed(Part::Junction)) {
            for (auto &[arm, fittings] : m_fittings[junction] = usualFittings(mouthsOf(draft, junction)))
                fittings = {fittings.sign == ArmSign::Priority ? ArmSign::None : fittings.sign};
        }
    }

    void add(Vec2 place, const Tags &tags)
    {
        const std::string_view kind = tags["highway"];
        const std::optional<Located> found = m_network.index().locate(place, {}, 6.0);
        if (!found)
            return;
        const Road &road = m_network.road(found->place.road);
        const RoadEnd nearer{road.id, found->place.s < road.length / 2 ? End::Start : End::Finish};
        const double distance = std::abs(road.sAt(nearer.end) - found->place.s);
        const std::string junction = !road.junction.empty()     ? road.junction
                                     : distance < junctionReach ? junctionAt(m_draft, nearer)
                                                                : std::string();
        const bool isLight =
            kind == "traffic_signals" || (junction.empty() && tags["crossing"] == "traffic_signals");
        const bool isMarkedCrossing = (kind == "crossing" || !tags["crossing"].empty())
                                      && tags["crossing"] != "unmarked" && tags["crossing"] != "no";
        if (junction.empty()) {
            addInMidBlock(road, found->place.s, isLight, isMarkedCrossing);
            return;
        }
        JunctionFittings &arms = m_fittings[junction];
        const auto distanceOf = [&](const auto &arm) {
            return (Mouth(m_draft, arm.first).middle.xy() - place).length();
        };
        Fittings &nearest =
            road.junction.empty() ? arms[nearer] : std::ranges::min_element(arms, {}, distanceOf)->second;
        nearest.hasCrosswalk = nearest.hasCrosswalk || isMarkedCrossing;
        for (auto &[arm, fittings] : arms) {
            const bool applies = &fittings == &nearest || tags["stop"] == "all";
            const ArmSign sign = isLight                         ? ArmSign::Light
                                 : applies && kind == "stop"     ? ArmSign::Stop
                                 : applies && kind == "give_way" ? ArmSign::Yield
                                                                 : ArmSign::None;
            fittings.sign = std::max(fittings.sign, sign);
        }
    }

    void finish()
    {
        for (const auto &[junction, fittings] : m_fittings)
            fit(m_draft, junction, fittings);
    }

private:
    void addInMidBlock(const Road &road, double s, bool isLight, bool isCrossing)
    {
        const auto isNear = [s](const auto &item) { return std::abs(item.s - s) < 15.0; };
        const Road &now = m_draft.road(road.id);
        std::vector<Tree> items;
        if (isCrossing && std::ranges::none_of(now.objects, isNear) && std::min(s, road.length - s) > 2.0)
            items.push_back(crosswalkTree(road, s));
        const Ribbon::Extent kerbs = Ribbon::stationOf(road, s).kerbs;
        for (const int side : {1, -1}) {
            const std::vector<Lane> &lanes = road.sectionAt(s).sideOf(side);
            const auto lane = std::ranges::find_if(lanes, &Lane::carriesCars);
            if (!isLight || lane == lanes.end() || std::ranges::any_of(now.signals, isNear))
                continue;
            const bool runsAlongS = road.runsAlongS(*lane);
            items.push_back(signTree("Light", "1000001",
                                     std::clamp(s + (runsAlongS ? -3.0 : 3.0), 0.0, road.length),
                                     side > 0 ? kerbs.left + 0.6 : kerbs.right - 0.6, 2.4,
                                     runsAlongS ? Orientation::AlongS : Orientation::AgainstS));
        }
        Tree tree = m_draft.roadTree(road.id);
        for (Tree &item : items) {
            xml::set(item, "id", m_draft.newFurnitureId());
            roadwork::add(ensure(tree, item.name == "signal" ? "signals" : "objects"), item);
        }
        m_draft.put(std::move(tree));
    }

    Draft &m_draft;
    RoadNetwork m_network;
    std::map<std::string, JunctionFittings> m_fittings;
};

double heightOf(const Tags &tags)
{
    const std::string_view tag = tags["height"];
    const bool isInFeet =
        tag.find('\'') != std::string_view::npos || tag.ends_with("ft") || tag.ends_with("feet");
    const std::optional<double> stated = leadingNumber(tag);
    const double height = stated ? *stated * (isInFeet ? 0.3048 : 1.0)
                                 : 3.0 * leadingNumber(tags["building:levels"]).value_or(2.0);
    return std::clamp(height, 2.0, 900.0);
}

std::size_t addBuildings(Draft &draft, const OsmExtract &extract)
{
    const RoadNetwork network(mapOf(draft, false));
    std::map<std::string, Tree> roads;
    std::size_t leftOut = 0;
    for (const OsmWay &way : extract.buildings) {
        std::vector<Vec2> outline;
        for (std::size_t i = 1; i < way.nodes.size() && extract.places.contains(way.nodes[i]); ++i)
            outline.push_back(extract.places.at(way.nodes[i]));
        const bool isWhole = outline.size() >= 3 && outline.size() + 1 == way.nodes.size()
                             && way.nodes.front() == way.nodes.back();
        const std::optional<Located> found = isWhole && way.tags["location"] != "underground"
                                                 ? network.index().locate(outline.front(), {}, 500.0)
                                                 : std::nullopt;
        if (!found) {
            ++leftOut;
            continue;
        }
        const Road &road = network.road(found->place.road);
        const double t =
            CrossSection(road, found->place.s).span(found->place.lane).center() + found->place.offset;
        Tree object{"object",
                    {{"id", draft.newFurnitureId()},
                     {"type", "building"},
                     {"s", textOf(std::round(found->place.s * 100) / 100)},
                     {"t", textOf(std::round(t * 100) / 100)}}};
        if (!way.tags["name"].empty())
            xml::set(object, "name", std::string(way.tags["name"]));
        const auto [tree, isNew] = roads.try_emplace(road.id);
        if (isNew)
            tree->second = draft.roadTree(road.id);
        addOutlined(tree->second, road, std::move(object), outline, heightOf(way.tags), 0.0);
    }
    for (auto &[id, tree] : roads)
        draft.put(std::move(tree));
    return leftOut;
}

} // namespace

std::size_t furnishFromOsm(Draft &draft, const OsmExtract &extract, const std::set<OsmId> &onRoads)
{
    Signposter signposter(draft);
    for (const auto &[node, tags] : extract.highwayNodes) {
        if (onRoads.contains(node))
            signposter.add(extract.places.at(node), tags);
    }
    signposter.finish();
    return addBuildings(draft, extract);
}

} // namespace twinlane::import
