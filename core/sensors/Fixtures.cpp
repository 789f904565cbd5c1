#include "core/sensors/Fixtures.h"

#include "core/road/CrossSection.h"
#include "core/road/ObjectPlacement.h"

namespace twinlane {

namespace {

constexpr double longestPiece = 12.0;
constexpr double lowest = 0.3;    ///< What is lower is driven and looked over.
constexpr double clearance = 2.5; ///< What begins higher is driven and looked under.
constexpr std::size_t mostPieces = 2'000'000;

double heightOf(const RoadObject &object, const ObjectExtent &extent)
{
    double height = extent.height;
    for (const ObjectOutline &outline : object.outlines) {
        for (const OutlineCorner &corner : outline.corners)
            height = std::max(height, corner.height);
    }
    return height;
}

bool isSolid(const RoadObject &object, const ObjectExtent &extent)
{
    using enum ObjectType;
    constexpr std::array open{Gantry, Crosswalk, ParkingSpace, RoadMark, Patch};
    return std::ranges::count(open, object.type) == 0 && heightOf(object, extent) + extent.zOffset > 0.0
           && extent.zOffset < clearance;
}

class Collector
{
public:
    explicit Collector(AgentId firstId) : m_firstId(firstId) {}

    void add(const Road &road, const RoadObject &object)
    {
        for (const PlacedObject &copy : placeObject(road, object)) {
            if (isSolid(object, copy.extent))
                addCopy(begin(object, copy.extent), object, copy);
        }
        for (const ObjectRepeat &repeat : object.repeats) {
            if (repeat.distance == 0.0 && isSolid(object, repeat.start))
                addSweep(begin(object, repeat.start), road, repeat);
        }
    }

    Fixtures take() &&
    {
        const auto steps = std::ranges::stable_partition(
            m_pieces, [](const Target &piece) { return static_cast<bool>(piece.id); });
        m_fixtures.steps.assign({steps.begin(), steps.end()});
        m_pieces.erase(steps.begin(), steps.end());
        m_fixtures.grid.assign(std::move(m_pieces));
        return std::move(m_fixtures);
    }

private:
    /// A step gets no id.
    AgentId begin(const RoadObject &object, const ObjectExtent &extent)
    {
        m_height = heightOf(object, extent);
        if (object.type == ObjectType::TrafficIsland || m_height + extent.zOffset < lowest)
            return {};
        m_fixtures.names.push_back(object.name.empty() ? object.id : object.name);
        return AgentId(m_firstId.index() + m_fixtures.names.size() - 1);
    }

    void addWall(AgentId id, Vec3 from, Vec3 to, double width = 0.1)
    {
        const double length = (to - from).xy().length();
        const int count = static_cast<int>(std::min(std::ceil(length / longestPiece), 1000.0));
        for (int i = 0; i < count && m_pieces.size() < mostPieces; ++i) {
            const Vec3 middle = lerp(from, to, (i + 0.5) / count);
            m_pieces.push_back({id,
                                {middle.xy(), (to - from).xy() * (1 / length), length / count / 2, width / 2},
                                middle.z,
                                m_height});
        }
    }

    void addOutline(AgentId id, const PlacedOutline &outline)
    {
        const std::vector<PlacedCorner> &corners = outline.corners;
        for (std::size_t i = outline.closed ? 0 : 1; i < corners.size(); ++i)
            addWall(id, corners[(i + corners.size() - 1) % corners.size()].foot, corners[i].foot);
    }

    void addCopy(AgentId id, const RoadObject &object, const PlacedObject &copy)
    {
        // The box of a tree or a lamp is that of its crown or its arm.
        const bool isStem = object.type == ObjectType::Tree || object.type == ObjectType::StreetLamp;
        const auto sizeOf = [&](double side) {
            return isStem ? 0.3 : std::max({side, 2 * copy.extent.radius, 0.05});
        };
        const double length = sizeOf(copy.extent.length);
        const double width = sizeOf(copy.extent.width);
        if (!copy.outlines.empty() && !isStem) {
            for (const PlacedOutline &outline : copy.outlines)
                addOutline(id, outline);
        } else if (std::max(length, width) > longestPiece) {
            addOutline(id, copy.footprint());
        } else if (m_pieces.size() < mostPieces) {
            m_pieces.push_back(
                {id,
                 {copy.pose.position.xy(), direction(copy.pose.heading), length / 2, width / 2},
                 copy.pose.position.z,
                 m_height});
        }
    }

    void addSweep(AgentId id, const Road &road, const ObjectRepeat &repeat)
    {
        const double from = std::clamp(repeat.s, 0.0, road.length);
        const double to = std::clamp(repeat.s + repeat.length, from, road.length);
        const int count = static_cast<int>(std::min(std::ceil((to - from) / 5), 20'000.0));
        const auto pointAt = [&](int i) {
            const double s = std::lerp(from, to, static_cast<double>(i) / count);
            return CrossSection(road, s).planePoint(repeat.extentAt(s).t)
                   + Vec3{0.0, 0.0, repeat.extentAt(s).zOffset};
        };
        for (int i = 0; i < count; ++i)
            addWall(id, pointAt(i), pointAt(i + 1), std::max(repeat.start.width, 0.1));
    }

    AgentId m_firstId;
    double m_height = 0.0; ///< Of the object that is being added.
    Fixtures m_fixtures;
    std::vector<Target> m_pieces;
};

} // namespace

Fixtures Fixtures::of(const RoadNetwork &network, AgentId firstId)
{
    Collector collector(firstId);
    for (const Road &road : network.roads()) {
        for (const RoadObject &object : road.objects)
            collector.add(road, object);
    }
    return std::move(collector).take();
}

} // namespace twinlane
