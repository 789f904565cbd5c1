#include "core/base/Encoding.h"
#include "core/base/Text.h"
#include "core/import/Import.h"
#include "core/import/OsmFurniture.h"
#include "core/import/OsmGraph.h"
#include "core/import/Workshop.h"
#include "core/roadwork/Profiles.h"
#include "core/roadwork/junction/Settling.h"

namespace twinlane::import {

using namespace roadwork;

namespace {

constexpr double widestExtract = 200'000.0;
/// Of the kerb where a service road meets another road, in metres.
constexpr double drivewayRadius = 2.5;

/// Takes the extract's places to a transverse Mercator frame around its middle, and returns that frame's
/// header.
Tree project(OsmExtract &extract, const Path &file)
{
    Bounds degrees;
    for (const auto &[node, place] : extract.places)
        degrees.include(withZ(place, 0.0));
    const std::string system = geo::localSystemAt(degrees.center().xy());
    const MapProjection projection({system});
    for (auto &[node, place] : extract.places) {
        place = projection.toMap(place.y, place.x).value_or(Vec2{infinity, infinity});
        if (!(place.length() < widestExtract / 2))
            throw Refusal(
                Message("osm.wide", "the extract is more than %1 km across; cut out a smaller area"),
                {file.string()}, {formatRounded(widestExtract / 1000, 0)});
    }
    const std::string name = file.filename().string();
    Tree map = emptyMap(isValidUtf8(name) ? name.substr(0, name.find('.')) : "OpenStreetMap");
    Tree &header = map.children.front();
    header.children.push_back({.name = "geoReference", .text = system});
    header.children.push_back(
        {"userData", {{"code", "attribution"}, {"value", "© OpenStreetMap contributors"}}});
    header.children.push_back(
        {"userData",
         {{"code", "licence"},
          {"value", "Open Database License 1.0, https://www.openstreetmap.org/copyright"}}});
    return map;
}

/// A way that leaves the extract and comes back becomes several.
std::vector<Edge> waysOf(const OsmExtract &extract, bool keepsLeft, const Path &file, Problems &omissions)
{
    std::vector<Edge> ways;
    std::map<std::string, std::size_t> others;
    std::size_t clipped = 0;
    for (const OsmWay &way : extract.highways) {
        const std::optional<WayDesign> design = designOf(way.tags, keepsLeft);
        if (!design) {
            const std::string detail(way.tags["highway"] == "service" ? way.tags["service"] : "");
            ++others[std::string(way.tags["highway"]) + (detail.empty() ? "" : ", " + detail)];
            continue;
        }
        std::vector<OsmId> nodes = way.nodes;
        if (design->runsBackwards)
            std::ranges::reverse(nodes);
        const auto isKnown = [&](OsmId node) { return extract.places.contains(node); };
        clipped += std::ranges::all_of(nodes, isKnown) ? 0 : 1;
        ways.push_back({*design});
        for (const OsmId node : nodes) {
            if (!isKnown(node))
                ways.push_back({*design});
            else if (ways.back().nodes.empty() || ways.back().nodes.back() != node)
                ways.back().nodes.push_back(node);
        }
    }
    std::erase_if(ways, [](const Edge &way) { return way.nodes.size() < 2; });
    for (const auto &[kind, count] : others)
        omissions.warning(
            Message("osm.other-ways",
                    "ways of the kind '%1' are not public roads for cars, and were left out: %2"),
            {file.string()}, {kind, std::to_string(count)});
    if (clipped > 0)
        omissions.warning(
            Message("osm.clipped", "roads that reach beyond the extract end at their last node in it: %1"),
            {file.string()}, {std::to_string(clipped)});
    return ways;
}

/// Returns the ids of the roundabouts' roads.
std::set<std::string> addRoads(Draft &draft, const std::vector<Edge> &edges, bool keepsLeft)
{
    std::map<OsmId, std::vector<RoadEnd>> meetings;
    std::map<OsmId, int> streetsAt;
    std::set<std::string> rings;
    for (const Edge &edge : edges) {
        const std::string id = draft.newId();
        Tree road = roadTree(id, edge.design.road, edge.chain, {.keepsLeft = keepsLeft});
        if (!edge.design.name.empty())
            xml::set(road, "name", edge.design.name);
        setProfile(road, elevations, edge.heights);
        draft.put(std::move(road));
        meetings[edge.nodes.front()].push_back({id, End::Start});
        meetings[edge.nodes.back()].push_back({id, End::Finish});
        for (const OsmId node : {edge.nodes.front(), edge.nodes.back()})
            streetsAt[node] += edge.design.road.type == "lowSpeed" ? 0 : 1;
        if (edge.design.isRing)
            rings.insert(id);
    }
    for (const auto &[node, ends] : meetings) {
        if (ends.size() < 2)
            continue;
        const std::string junction = tie(draft, ends);
        if (streetsAt[node] < 3)
            setCornerRadius(draft, junction, drivewayRadius);
    }
    return rings;
}

} // namespace

ImportedMap importOsm(const Path &file, bool keepsLeft, const Progress &progress)
{
    OsmExtract extract = readOsm(file);
    ImportedMap imported;
    std::vector<Edge> edges = edgesOf(waysOf(extract, keepsLeft, file, imported.omissions));
    if (edges.empty())
        throw Refusal(Message("osm.no-roads", "the extract has no public road for cars"), {file.string()});
    Workshop workshop(project(extract, file));
    shapeEdges(edges, extract.places);
    levelEdges(edges);

    Draft &draft = workshop.draft();
    settle(draft, {.isLenient = true,
                   .leastLength = 10.0,
                   .kept = addRoads(draft, edges, keepsLeft),
                   .progress = progress});
    std::set<OsmId> onRoads;
    for (const Edge &edge : edges)
        onRoads.insert(edge.nodes.begin(), edge.nodes.end());
    const std::size_t buildings = furnishFromOsm(draft, extract, onRoads);

    for (const auto &[count, message] :
         {std::pair(buildings, Message("osm.buildings", "buildings that are underground, far from any road "
                                                        "or not whole in the extract were left out: %1")),
          {extract.turnRestrictions,
           Message("osm.restrictions", "turn restrictions were left out, so their turns are allowed: %1")},
          {extract.railways, Message("osm.railways", "railway lines and platforms were left out: %1")}}) {
        if (count > 0)
            imported.omissions.warning(message, {file.string()}, {std::to_string(count)});
    }
    imported.text = workshop.takeText();
    return imported;
}

} // namespace twinlane::import
