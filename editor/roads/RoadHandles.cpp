#include "editor/roads/RoadHandles.h"

#include "core/road/CrossSection.h"
#include "core/road/ObjectPlacement.h"

#include <QPolygonF>

namespace twinlane {

using namespace roadwork;

namespace {

constexpr QRgb radiusColor = 0xf2c94c;

/// How far the pointer is from the object as seen, in pixels. Within it, a small one is nearer than a large
/// one.
double distanceOnScreen(const Camera &camera, QPointF pixel, const Polyline &outline, double height,
                        bool mustHit)
{
    double least = infinity;
    for (const double share : {0.0, 0.5, 1.0}) {
        QPolygonF polygon;
        for (const Vec3 &corner : outline) {
            if (const std::optional<QPointF> seen = camera.project(corner + Vec3{.z = height * share})) {
                polygon.append(*seen);
                least = mustHit ? least : std::min(least, QLineF(*seen, pixel).length());
            }
        }
        if (polygon.isClosed() && polygon.containsPoint(pixel, Qt::OddEvenFill))
            least = std::min({least, polygon.boundingRect().width() / 20, 4.0});
    }
    return least;
}

} // namespace

std::vector<Corner> RoadHandle::cornersWith(const Project &project, Vec2 point) const
{
    std::vector<Corner> corners = alignmentOf(roadNamed(project, road)).corners;
    if (role == Role::Corner) {
        corners[corner].point = point;
    } else if (role == Role::Insertion) {
        corners.insert(corners.begin() + static_cast<std::ptrdiff_t>(corner), {point});
        corners[corner].radius = easyRadius(40.0, turnAt(corners, corner));
    } else { // A bend's middle is as far from its corner as its radius is large.
        const Vec2 inward = place.xy() - corners[corner].point;
        const double factor = (point - corners[corner].point).dot(inward) / inward.dot(inward);
        corners[corner].radius = std::max(std::round(corners[corner].radius * factor), 1.0);
    }
    return corners;
}

std::vector<RoadHandle> handlesOf(const Project &project, const RoadSelection &selection)
{
    std::vector<RoadHandle> handles;
    if (selection.pieces.roads.size() != 1
        || !roadNamed(project, selection.pieces.roads.front()).junction.empty())
        return handles;
    const Road &road = roadNamed(project, selection.pieces.roads.front());
    const Alignment alignment = alignmentOf(road);
    for (std::size_t i = 0; i < alignment.corners.size(); ++i) {
        const auto [from, to] = alignment.bends[i];
        const Vec3 middle = CrossSection(road, (from + to) / 2).planePoint(0.0);
        handles.push_back(
            {RoadHandle::Role::Corner, road.id, i, withZ(alignment.corners[i].point, middle.z)});
        if ((middle.xy() - alignment.corners[i].point).length() > 1.5)
            handles.push_back({RoadHandle::Role::Radius, road.id, i, middle});
        if (i > 0 && from - alignment.bends[i - 1].second > 15.0)
            handles.push_back(
                {RoadHandle::Role::Insertion, road.id, i,
                 CrossSection(road, (from + alignment.bends[i - 1].second) / 2).planePoint(0.0)});
    }
    return handles;
}

Marks marksOf(const Project &project, const RoadSelection &selection)
{
    std::vector<std::pair<Polyline, Stroke>> lines;
    for (const LaneRef &lane : selection.lanes) {
        const Road &road = roadNamed(project, lane.road);
        lines.emplace_back(lineOf(road, lane), Stroke{roadToolColor, 0.55F, widthOf(road, lane) * 0.85, 3.0});
    }
    for (const FurnitureRef &item : selection.furniture) {
        for (Polyline &outline : outlinesOf(roadNamed(project, item.road), item))
            lines.emplace_back(std::move(outline), Stroke{0xffffff, 1.0F, 0.15, 2.5});
    }
    return [lines, handles = handlesOf(project, selection)](Pen &pen) {
        for (const auto &[line, stroke] : lines)
            pen.line(line, stroke);
        Polyline straights;
        for (const RoadHandle &handle : handles) {
            if (handle.role == RoadHandle::Role::Corner)
                straights.push_back(handle.place + Vec3{.z = 0.2});
        }
        if (straights.size() > 2)
            pen.dashes(straights, {0xffffff, 0.6F, 0.0, 1.2});
        for (const RoadHandle &handle : handles)
            drawHandle(pen, handle.place,
                       handle.role == RoadHandle::Role::Radius ? radiusColor : roadToolColor,
                       handle.role == RoadHandle::Role::Corner ? 14.0 : 10.0);
    };
}

void drawGrid(Pen &pen, const Camera &camera, double z)
{
    constexpr int half = 40;
    const double spacing = std::pow(10.0, std::ceil(std::log10(camera.span / 30)));
    const Vec2 middle{std::round(camera.target.x / spacing) * spacing,
                      std::round(camera.target.y / spacing) * spacing};
    for (int i = -half; i <= half; ++i) {
        for (const Vec2 along : {Vec2{1, 0}, Vec2{0, 1}}) {
            const Vec2 through = middle + along.left() * (i * spacing);
            const bool isMajor =
                std::abs(std::remainder(through.dot(along.left()), 10 * spacing)) < spacing / 2;
            Polyline line;
            for (int k = -half; k <= half; k += 8) // In pieces, since its width goes by the distance.
                line.push_back(withZ(through + along * (k * spacing), z));
            pen.line(line, {0xffffff, isMajor ? 0.12F : 0.05F, 0.0, 1.0});
        }
    }
}

std::optional<FurnitureRef> furnitureAt(const RoadNetwork &network, const Camera &camera, QPointF pixel,
                                        Vec3 point)
{
    std::optional<FurnitureRef> nearest;
    double least = 5.0;
    // From far away they are specks, and a click means the road. So does one just beside a building.
    const bool showsSmallThings = (point - camera.pose().position).length() * camera.pixelAngle() < 0.25;
    const auto consider = [&](const Road &road, const FurnitureRef &item, double height) {
        for (const Polyline &outline : outlinesOf(road, item)) {
            if (const double distance = distanceOnScreen(camera, pixel, outline, height, !showsSmallThings);
                distance < least) {
                least = distance;
                nearest = item;
            }
        }
    };
    for (std::size_t i = 0; i < network.roads().size(); ++i) {
        const Road &road = network.roads()[i];
        if (network.index().bounds(RoadId(i)).grown(120.0).distanceAlong({point, {0, 0, 1}}) > 0.0)
            continue;
        for (const Signal &signal : road.signals) {
            if (showsSmallThings)
                consider(road, {road.id, "signal", signal.id}, signal.zOffset + 0.5);
        }
        for (const RoadObject &object : road.objects) {
            if (showsSmallThings || object.type == ObjectType::Building)
                consider(road, {road.id, "object", object.id}, object.extent.height);
        }
    }
    return nearest;
}

} // namespace twinlane
