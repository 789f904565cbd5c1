#include "core/twin/SiteLayers.h"

#include "core/base/Cells.h"
#include "core/base/Encoding.h"
#include "core/base/Random.h"
#include "core/base/Text.h"

#include <numeric>
#include <utility>

namespace twinlane::twin {

namespace {

constexpr std::size_t tilesAcross = 64;

std::string inCapitals(std::string text)
{
    std::ranges::transform(text, text.begin(), [](char c) {
        return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
    });
    return text;
}

Path worldFileBeside(const Path &image)
{
    const std::string own = asciiLowercase(image.extension().string());
    const std::string usual = own.size() > 2 ? own.substr(0, 2) + own.back() + 'w' : ".wld";
    const std::string shortened = own == ".jpeg" ? ".jpg" : own.substr(0, 4);
    for (const std::string &extension :
         {usual, own + 'w', shortened + 'w', image.extension().string() + 'w', std::string(".wld")}) {
        for (const std::string &spelling : {extension, inCapitals(extension)}) {
            if (std::error_code ignored;
                std::filesystem::exists(Path(image).replace_extension(spelling), ignored))
                return Path(image).replace_extension(spelling);
        }
    }
    if (usual == ".tfw")
        throw Refusal(Message("photo.geotiff",
                              "the image needs a world file beside it, such as %1; a GeoTIFF's own "
                              "tags are not read, but 'listgeo -tfw' writes one from them"),
                      {image.string()}, {image.filename().replace_extension(usual).string()});
    throw Refusal(Message("photo.no-world-file", "the image needs a world file beside it, such as %1"),
                  {image.string()}, {image.filename().replace_extension(usual).string()});
}

/// Throws Refusal unless the place belongs to the map.
void requireNear(const SiteLayer &layer, std::span<const Vec2> places, const Frames &frames,
                 const Vicinity &vicinity)
{
    const SourceLocation where{layer.file.string()};
    if (const std::optional<Problem> fault = frames.faultOf(layer.datum.system, where))
        throw Refusal(*fault);
    if (std::ranges::none_of(
            places, [&](Vec2 place) { return vicinity.holds(frames.toMap(layer.datum.system, place)); }))
        throw Refusal(
            vicinity.whyFar(layer.file.filename().string(), layer.datum.system, places.front(), where));
}

/// Converts a whole area by a biquadratic through nine of its points, which over ten kilometres is good to a
/// few millimetres and a hundred times as quick as PROJ.
class Warp
{
public:
    Warp(const Bounds &area, const SiteLayer &layer, const Frames &frames, const Vicinity &vicinity)
        : m_middle(area.center().xy()), m_half(area.grown(1e-6).size().xy() * 0.5)
    {
        std::vector<Vec2> nodes;
        for (const double down : {0.0, -1.0, 1.0}) {
            for (const double across : {0.0, -1.0, 1.0})
                nodes.push_back(m_middle + Vec2{across * m_half.x, down * m_half.y});
        }
        requireNear(layer, nodes, frames, vicinity);
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            const std::optional<Vec2> node = frames.toMap(layer.datum.system, nodes[i]);
            if (!node || (i > 0 && (*node - m_nodes[0]).length() > 50'000.0))
                throw Refusal(Message("site.wide", "it spreads over more than 100 km; are there stray "
                                                   "points, or is the coordinate system wrong?"),
                              {layer.file.string()});
            m_nodes.at(i) = *node;
        }
    }

    [[nodiscard]] Vec2 operator()(Vec2 place) const
    {
        const auto through = [](double t, Vec2 middle, Vec2 low, Vec2 high) {
            return middle + (high - low) * (t / 2) + (high + low - middle * 2) * (t * t / 2);
        };
        const double across = (place.x - m_middle.x) / m_half.x;
        return through((place.y - m_middle.y) / m_half.y, through(across, m_nodes[0], m_nodes[1], m_nodes[2]),
                       through(across, m_nodes[3], m_nodes[4], m_nodes[5]),
                       through(across, m_nodes[6], m_nodes[7], m_nodes[8]));
    }

private:
    Vec2 m_middle;
    Vec2 m_half;
    std::array<Vec2, 9> m_nodes{};
};

Vec3 offsetOf(const CloudPoint &point)
{
    return {point.position[0], point.position[1], point.position[2]};
}

/// Brings x and y into the unit of the layer's system, and returns the heights' unit in metres.
double convertUnits(RawCloud &raw, const SiteLayer &layer, Problems &problems)
{
    const geo::Units stated = raw.units;
    const geo::Units own =
        layer.datum.system == localSystem ? geo::Units{1.0, {}} : geo::unitsOf(layer.datum.system);
    // Headers confuse the foot with the survey foot, which over a state's grid would be off by a metre.
    const auto differ = [](double a, double b) { return std::abs(a / b - 1) > 1e-5; };
    if (stated.plane && own.plane && differ(*stated.plane, *own.plane)) {
        const double scale = *stated.plane / *own.plane;
        raw.origin = withZ(raw.origin.xy() * scale, raw.origin.z);
        for (CloudPoint &point : raw.points)
            point.position = {static_cast<float>(point.position[0] * scale),
                              static_cast<float>(point.position[1] * scale), point.position[2]};
    }
    const double height = stated.height.value_or(own.height.value_or(stated.plane.value_or(1.0)));
    const double plane = stated.plane.value_or(own.plane.value_or(height));
    const bool isHeightGuessed = !stated.height && stated.plane && differ(*stated.plane, 1.0)
                                 && (!own.height || differ(*stated.plane, *own.height));
    const bool isPlaneGuessed =
        !stated.plane && stated.height && differ(height, 1.0) && differ(height, plane);
    if (isHeightGuessed || isPlaneGuessed)
        problems.warning(Message("cloud.some-units",
                                 "the header names the unit of only some axes; x and y are "
                                 "taken in units of %1 m, and heights in units of %2 m"),
                         {layer.file.string()}, {formatRounded(plane, 4), formatRounded(height, 4)});
    return height;
}

/// From blue through green to yellow, between the second and the ninety-eighth percentile.
void colorByHeight(std::vector<CloudPoint> &points)
{
    std::vector<float> heights;
    for (std::size_t i = 0; i < points.size(); i += points.size() / 10'000 + 1)
        heights.push_back(points[i].position[2]);
    std::ranges::sort(heights);
    const double low = heights[heights.size() / 50];
    const double range = std::max(heights[heights.size() - 1 - heights.size() / 50] - low, 0.1);
    for (CloudPoint &point : points) {
        const double share = 2 * std::clamp((point.position[2] - low) / range, 0.0, 1.0);
        const Vec3 color = share < 1.0 ? lerp({70, 110, 200}, {70, 190, 160}, share)
                                       : lerp({70, 190, 160}, {250, 230, 110}, share - 1);
        point.color = {static_cast<std::uint8_t>(color.x), static_cast<std::uint8_t>(color.y),
                       static_cast<std::uint8_t>(color.z)};
    }
}

void sortIntoTiles(Cloud &cloud, const std::vector<CloudPoint> &points)
{
    const double side = std::max({cloud.bounds.size().x, cloud.bounds.size().y, 1.0}) * 1.001 / tilesAcross;
    const auto tileOf = [&](const CloudPoint &point) -> Cloud::Tile & {
        const Vec3 at = cloud.origin + offsetOf(point) - cloud.bounds.min;
        return cloud.tiles[static_cast<std::size_t>(std::max(at.y, 0.0) / side) * tilesAcross
                           + static_cast<std::size_t>(std::max(at.x, 0.0) / side)];
    };
    cloud.tiles.resize(tilesAcross * tilesAcross);
    for (const CloudPoint &point : points)
        ++tileOf(point).count;
    std::size_t first = 0;
    for (Cloud::Tile &tile : cloud.tiles)
        tile.first = std::exchange(first, first + std::exchange(tile.count, 0));
    cloud.points.resize(points.size());
    Random random(1, 0);
    for (const CloudPoint &point : points) {
        Cloud::Tile &tile = tileOf(point);
        tile.bounds.include(cloud.origin + offsetOf(point));
        const std::size_t last = tile.first + tile.count++;
        cloud.points[last] = point;
        std::swap(cloud.points[last], cloud.points[tile.first + random.below(tile.count)]);
    }
    std::erase_if(cloud.tiles, [](const Cloud::Tile &tile) { return tile.count == 0; });
}

} // namespace

WorldFile readWorldFile(const Path &image)
{
    const Path path = worldFileBeside(image);
    const std::string text = decodeText(readFile(path), path).text;
    std::vector<double> numbers;
    for (RowReader reader(text, '\t'); !reader.isAtEnd() && numbers.size() < 6;) {
        const TableRow row = reader.next();
        if (row.isFiller())
            continue;
        const std::optional<double> number = parseTypedNumber(row.cells.front());
        if (!number)
            throw Refusal(Message("photo.world-number", "'%1' is not a number"), {path.string(), row.line},
                          {row.cells.front()});
        numbers.push_back(*number);
    }
    if (numbers.size() < 6 || numbers[0] * numbers[3] == numbers[1] * numbers[2])
        throw Refusal(Message("photo.world-file",
                              "a world file has six numbers, one to a line, and gives its pixels a size"),
                      {path.string(), 1});
    return {{numbers[0], numbers[1]}, {numbers[2], numbers[3]}, {numbers[4], numbers[5]}};
}

PlacedPhoto placePhoto(const SiteLayer &photo, Vec2 pixels, const Frames &frames, const Vicinity &vicinity)
{
    const WorldFile world = readWorldFile(photo.file);
    const Vec2 right = world.right * (pixels.x / 2);
    const Vec2 down = world.down * (pixels.y / 2);
    const Vec2 middle = world.first - (world.right + world.down) * 0.5 + right + down;
    Bounds area;
    for (const Vec2 corner : {right + down, right - down, down - right, (right + down) * -1})
        area.include(withZ(middle + corner, 0.0));
    const Warp toMap(area, photo, frames, vicinity);
    return {toMap(middle), toMap(middle + right) - toMap(middle - right),
            toMap(middle + down) - toMap(middle - down)};
}

Cloud placeCloud(RawCloud raw, const SiteLayer &layer, const Frames &frames, const Vicinity &vicinity)
{
    Cloud cloud;
    const double heightUnit = convertUnits(raw, layer, cloud.problems);
    Bounds area;
    for (const CloudPoint &point : raw.points)
        area.include(raw.origin + offsetOf(point));
    const Warp toMap(area, layer, frames, vicinity);
    const Vec2 middle = toMap(area.center().xy());
    const Frames::Heights heights = frames.heightsAt(layer.datum, middle, {layer.file.string()});
    cloud.origin = withZ(middle, raw.origin.z * heightUnit + heights.shift);
    if (heights.doubt)
        cloud.problems.add(*heights.doubt);
    for (CloudPoint &point : raw.points) {
        const Vec2 offset = toMap(raw.origin.xy() + offsetOf(point).xy()) - middle;
        point.position = {static_cast<float>(offset.x), static_cast<float>(offset.y),
                          static_cast<float>(point.position[2] * heightUnit)};
        cloud.bounds.include(cloud.origin + offsetOf(point));
    }
    if (!raw.hasColors)
        colorByHeight(raw.points);
    sortIntoTiles(cloud, raw.points);
    return cloud;
}

std::vector<CloudPoint> sampleOf(const Cloud &cloud, std::span<const double> weights, std::size_t budget)
{
    const auto shareOf = [&](std::size_t tile, double density) {
        return static_cast<std::size_t>(
            std::min(std::ceil(weights[tile] * density), static_cast<double>(cloud.tiles[tile].count)));
    };
    const auto totalAt = [&](double density) {
        std::size_t total = 0;
        for (std::size_t tile = 0; tile < weights.size(); ++tile)
            total += shareOf(tile, density);
        return total;
    };
    double density = 1.0;
    while (density > 1e-12 && totalAt(density) > budget)
        density *= 0.85;
    std::vector<CloudPoint> sample;
    sample.reserve(totalAt(density));
    for (std::size_t tile = 0; tile < weights.size(); ++tile)
        std::ranges::copy(std::span(cloud.points).subspan(cloud.tiles[tile].first, shareOf(tile, density)),
                          std::back_inserter(sample));
    return sample;
}

} // namespace twinlane::twin
