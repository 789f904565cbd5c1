#include "core/import/Import.h"
#include "core/import/Workshop.h"
#include "core/roadwork/Furnishing.h"
#include "core/roadwork/Ribbon.h"
#include "core/roadwork/junction/Fittings.h"
#include "core/roadwork/junction/Settling.h"

namespace twinlane::import {

using namespace roadwork;

namespace {

/// A row of houses behind each sidewalk, short of the corners, which the cross streets' rows take.
void addHouses(Draft &draft, const std::string &id, bool leavesCorners)
{
    constexpr double frontage = 24.0;
    constexpr double depth = 13.0;
    const Road &road = draft.road(id);
    const double margin = leavesCorners ? depth + 3.0 : 3.0;
    const int count = static_cast<int>((road.length - 2 * margin) / frontage);
    Tree tree = draft.roadTree(id);
    for (int i = 0; i < 2 * count; ++i) {
        const int side = i < count ? 1 : -1;
        const double pitch = (road.length - 2 * margin) / count;
        const Ribbon::Station station = Ribbon::stationOf(road, margin + pitch * (i % count + 0.5));
        if (std::abs(road.referenceAt(station.s - pitch / 2).curvature)
                + std::abs(road.referenceAt(station.s + pitch / 2).curvature)
                + std::abs(road.referenceAt(station.s).curvature)
            > 0.0)
            continue;
        const std::string own = draft.newFurnitureId();
        const double t = (side > 0 ? station.surface.left : station.surface.right) + side * (1.5 + depth / 2);
        const std::size_t storeys = 2 + (std::stoul(own) * 7 + std::stoul(own) / 5) % 5;
        add(ensure(tree, "objects"), {"object",
                                      {{"id", own},
                                       {"name", "House"},
                                       {"type", "building"},
                                       {"s", textOf(station.s)},
                                       {"t", textOf(t)},
                                       {"zOffset", "0"},
                                       {"length", textOf(pitch - 3.0)},
                                       {"width", textOf(depth)},
                                       {"height", textOf(3.0 * static_cast<double>(storeys))}}});
    }
    draft.put(std::move(tree));
}

bool isAvenue(const GridCity &city, int line)
{
    return city.avenueEvery > 0 && line % city.avenueEvery == 1 % city.avenueEvery;
}

/// The road ends that meet at each column and row.
using Crossings = std::map<std::pair<int, int>, std::vector<RoadEnd>>;

Crossings addStreets(Draft &draft, const GridCity &city)
{
    Crossings crossings;
    const auto addStreet = [&](int column, int row, bool runsEast) {
        const int line = runsEast ? row : column;
        const std::string id = draft.newId();
        Tree road =
            roadTree(id, designOf(isAvenue(city, line) ? Preset::Avenue : Preset::Street),
                     {Vec2{column * city.block, row * city.block}, runsEast ? 0.0 : pi / 2, {{city.block}}},
                     {.keepsLeft = city.keepsLeft});
        xml::set(road, "name", (runsEast ? "Row " : "Column ") + std::to_string(line + 1));
        draft.put(std::move(road));
        crossings[{column, row}].push_back({id, End::Start});
        crossings[{column + (runsEast ? 1 : 0), row + (runsEast ? 0 : 1)}].push_back({id, End::Finish});
    };
    for (int row = 0; row < city.rows; ++row) {
        for (int column = 0; column < city.columns; ++column) {
            if (column + 1 < city.columns)
                addStreet(column, row, true);
            if (row + 1 < city.rows)
                addStreet(column, row, false);
        }
    }
    return crossings;
}

} // namespace

ImportedMap generateGrid(const GridCity &city, const Progress &progress)
{
    Workshop workshop(emptyMap("Grid city"));
    Draft &draft = workshop.draft();
    const Crossings crossings = addStreets(draft, city);
    const std::vector<std::string> streets = draft.changed(Part::Road);
    std::vector<std::string> signalised;
    for (const auto &[place, ends] : crossings) {
        const std::string junction = tie(draft, ends);
        if (city.hasSignals && ends.size() > 2
            && (isAvenue(city, place.first) || isAvenue(city, place.second)))
            signalised.push_back(junction);
    }
    settle(draft, {.isLenient = true, .progress = progress});
    for (const std::string &junction : signalised)
        setSignalised(draft, junction, true);
    for (const std::string &id : city.hasBuildings ? streets : std::vector<std::string>())
        addHouses(draft, id, draft.road(id).name.starts_with("Column"));
    return {workshop.takeText()};
}

} // namespace twinlane::import
