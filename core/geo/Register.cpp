#include "core/geo/Register.h"

#include "core/geo/Proj.h"
#include "core/geo/System.h"

#include <map>
#include <span>

namespace twinlane::geo {

namespace {

/// In square degrees. Infinite unless the area of use holds the place.
double sizeAround(const PROJ_CRS_INFO &info, Vec2 place)
{
    const auto eastOfEdge = [&](double longitude) {
        return std::fmod(longitude - info.west_lon_degree + 720.0, 360.0);
    };
    const double width =
        info.east_lon_degree - info.west_lon_degree >= 360.0 ? 360.0 : eastOfEdge(info.east_lon_degree);
    const bool holds = info.bbox_valid != 0 && eastOfEdge(place.x) <= width
                       && place.y >= info.south_lat_degree && place.y <= info.north_lat_degree;
    return holds ? width * (info.north_lat_degree - info.south_lat_degree) : infinity;
}

double distanceEitherWay(Vec2 coordinates, Vec2 wanted)
{
    return std::min((coordinates - wanted).length(), (Vec2{coordinates.y, coordinates.x} - wanted).length());
}

} // namespace

std::vector<Entry> registeredSystems(std::optional<Vec2> place)
{
    const Proj proj;
    int count = 0;
    const std::unique_ptr<PROJ_CRS_INFO *, decltype(&proj_crs_info_list_destroy)> list(
        proj_get_crs_info_list_from_database(proj.context(), "EPSG", nullptr, &count),
        proj_crs_info_list_destroy);
    std::multimap<double, Entry> bySize;
    for (const PROJ_CRS_INFO *info : std::span(list.get(), static_cast<std::size_t>(count))) {
        if (info->type == PJ_TYPE_VERTICAL_CRS || info->type == PJ_TYPE_GEOCENTRIC_CRS)
            continue;
        const double size = place ? sizeAround(*info, *place) : infinity;
        bySize.emplace(size, Entry{std::string("EPSG:") + info->code, info->name,
                                   info->area_name ? info->area_name : "",
                                   info->type == PJ_TYPE_PROJECTED_CRS, size < infinity});
    }
    std::vector<Entry> entries;
    entries.reserve(bySize.size());
    for (auto &[size, entry] : bySize)
        entries.push_back(std::move(entry));
    return entries;
}

std::string guessSystem(Vec2 coordinates, Vec2 place, double reach)
{
    constexpr double metresPerDegree = 111'000.0;
    if (distanceEitherWay(coordinates, place) < 3 * reach / metresPerDegree)
        return wgs84;
    const Proj proj;
    std::string best;
    double leastCost = infinity;
    for (const Entry &entry : registeredSystems(place)) {
        if (!entry.isLocal || !entry.isProjected)
            continue;
        // From its own datum, which is quick to set up and off by a few hundred metres at most.
        const Object system = proj.system(entry.code);
        const Object datum(system ? proj_crs_get_geodetic_crs(proj.context(), system.get()) : nullptr);
        const std::optional<Vec3> there = transform(proj.operation(datum, system), PJ_FWD, withZ(place, 0.0));
        if (!there || distanceEitherWay(coordinates, there->xy()) > reach + 500.0)
            continue;
        // Surveys seldom use the old datums, which lie metres or more from WGS 84.
        const Vec2 exact = System(entry.code).fromGeodetic(place).value_or(Vec2{});
        const double distance = distanceEitherWay(coordinates, exact);
        const double cost = distance + ((exact - there->xy()).length() > 3.0 ? 1000.0 : 0.0);
        if (distance <= reach && cost < leastCost - 300.0) { // Among equals the narrowest stays.
            best = entry.code;
            leastCost = cost;
        }
    }
    return best;
}

} // namespace twinlane::geo
