#include "viewer/scenery/ObjectMesh.h"

#include "core/road/CrossSection.h"
#include "core/road/ObjectPlacement.h"
#include "viewer/scenery/SignMesh.h"
#include "viewer/scenery/StreetColors.h"

namespace twinlane {

namespace {

constexpr std::size_t maxFilledCorners = 2000;

double orElse(double size, double usual)
{
    return size > 0.0 ? size : usual;
}

/// Files give these a height, to say how much room they take, but they are only paint.
bool isFlat(ObjectType type)
{
    return type == ObjectType::Crosswalk || type == ObjectType::ParkingSpace || type == ObjectType::RoadMark
           || type == ObjectType::Patch;
}

Paint paintOf(ObjectType type)
{
    switch (type) {
    case ObjectType::Tree:
    case ObjectType::Vegetation:
        return {0x55804b};
    case ObjectType::Building:
        return {0xbdb8ae};
    case ObjectType::Pole:
    case ObjectType::StreetLamp:
    case ObjectType::Railing:
    case ObjectType::Gantry:
        return {street::steel};
    case ObjectType::RoadMark:
        return street::marking();
    case ObjectType::Patch:
        return {0x31353c, Layer::Patch};
    case ObjectType::ParkingSpace:
        return {0x3f434b, Layer::Shoulder};
    default:
        return {street::concrete, Layer::Patch};
    }
}

/// Rows of windows on a wall, in its very plane, so that they show whichever side is the outside.
void addWindows(Mesh &mesh, const PlacedCorner &from, const PlacedCorner &to)
{
    constexpr double storey = 3.0;
    constexpr double bay = 3.2;
    const Vec3 along = to.foot - from.foot;
    const int columns = std::min(static_cast<int>(along.length() / bay), 30);
    const int floors = std::min(static_cast<int>(std::min(from.height, to.height) / storey), 20);
    for (int window = 0; window < columns * floors; ++window) {
        const int floor = window / columns;
        const auto corner = [&](double across, double up) {
            return from.foot + along * ((window % columns + across) / columns)
                   + Vec3{.z = (floor + up) * storey};
        };
        mesh.quad(corner(0.26, 0.35), corner(0.74, 0.35), corner(0.74, 0.8), corner(0.26, 0.8),
                  {0x4a5768, Layer::Overlay});
    }
}

void addPrism(Mesh &mesh, const PlacedOutline &outline, ObjectType type)
{
    const Paint paint = paintOf(type);
    std::vector<Vec3> lid;
    lid.reserve(outline.corners.size());
    for (const PlacedCorner &corner : outline.corners)
        lid.push_back(corner.foot
                      + (isFlat(type) ? street::paintLift * 0.5 : Vec3{.z = std::max(corner.height, 0.02)}));
    for (std::size_t i = outline.closed ? 0 : 1; i < lid.size() && !isFlat(type); ++i) {
        const std::size_t before = (i + lid.size() - 1) % lid.size();
        mesh.quad(outline.corners[before].foot, outline.corners[i].foot, lid[i], lid[before], paint);
        if (type == ObjectType::Building)
            addWindows(mesh, outline.corners[before], outline.corners[i]);
    }
    if (outline.closed && lid.size() <= maxFilledCorners)
        mesh.fill({lid}, type == ObjectType::Building ? Paint{0x74777d} : paint);
}

void addMarking(Mesh &mesh, const PlacedObject &copy, const ObjectMarking &marking)
{
    std::vector<Vec3> path;
    for (const std::string &id : marking.cornerIds) {
        for (const PlacedOutline &outline : copy.outlines) {
            if (const auto corner = std::ranges::find(outline.corners, id, &PlacedCorner::id);
                corner != outline.corners.end()) {
                path.push_back(corner->foot + street::paintLift);
                break;
            }
        }
    }
    if (path.empty() && marking.side != ObjectSide::None) {
        constexpr std::array<std::size_t, 5> firstCornerOfSide{0, 0, 2, 3, 1};
        const std::size_t first = firstCornerOfSide.at(static_cast<std::size_t>(marking.side));
        const PlacedOutline box = copy.footprint();
        path = {box.corners[first].foot + street::paintLift,
                box.corners[(first + 1) % 4].foot + street::paintLift};
    }
    for (std::size_t i = 1; i < path.size(); ++i) {
        const double length = (path[i] - path[i - 1]).length();
        const double begin = i == 1 ? marking.startOffset : 0.0;
        const double end = length - (i + 1 == path.size() ? marking.stopOffset : 0.0);
        const bool isSolid = marking.spaceLength <= 0.0 || marking.lineLength <= 0.0;
        const double dash = isSolid ? length : marking.lineLength;
        const double period = dash + std::max(marking.spaceLength, 0.02);
        for (int n = 0; n < 1000 && length > 0.0 && begin + n * period < end; ++n) {
            const double from = begin + n * period;
            mesh.stripe(lerp(path[i - 1], path[i], from / length),
                        lerp(path[i - 1], path[i], std::min(from + dash, end) / length), marking.width,
                        street::marking(marking.color));
        }
    }
}

/// What a crosswalk or parking space looks like when the file describes no paint.
void addUsualPaint(Mesh &mesh, const PlacedOutline &outline, ObjectType type, Vec2 roadDirection)
{
    std::vector<Vec3> corners;
    corners.reserve(outline.corners.size());
    for (const PlacedCorner &corner : outline.corners)
        corners.push_back(corner.foot + street::paintLift);
    if (corners.size() > 1 && (corners.front() - corners.back()).length() < 0.01)
        corners.pop_back();
    if (type == ObjectType::Crosswalk && corners.size() == 4) {
        const auto alongRoad = [&](std::size_t i) {
            return std::abs(roadDirection.dot(direction((corners[i + 1] - corners[i]).xy().angle())));
        };
        if (alongRoad(0) > alongRoad(1))
            std::ranges::rotate(corners, corners.begin() + 1);
        addZebra(mesh, corners[0], corners[1], corners[2], corners[3]);
        return;
    }
    for (std::size_t i = 0; i < corners.size(); ++i)
        mesh.stripe(corners[i], corners[(i + 1) % corners.size()], 0.1, street::marking());
}

/// For an object without an outline. Returns false if its box is all there is to draw.
bool addModel(Mesh &mesh, const PlacedObject &copy, ObjectType type)
{
    const ObjectExtent &size = copy.extent;
    const double radius = orElse(size.radius, std::max(size.length, size.width) / 2);
    const auto up = [](double z) { return Vec3{.z = z}; };
    Mesh model;
    if (type == ObjectType::Tree) {
        const double height = orElse(size.height, 6.0);
        const double crown = std::max(radius, height * 0.33);
        model.tube(up(0), up(height * 0.35), height * 0.035, height * 0.025, {0x6a5440}, 6);
        model.tube(up(height * 0.3), up(height * 0.48), crown * 0.5, crown, paintOf(type), 7);
        model.tube(up(height * 0.48), up(height * 0.75), crown, crown * 0.85, paintOf(type), 7);
        model.tube(up(height * 0.75), up(height), crown * 0.85, crown * 0.25, paintOf(type), 7);
    } else if (type == ObjectType::StreetLamp) {
        const double height = orElse(size.height, 7.0);
        model.tube(up(0), up(height), 0.09, 0.05, paintOf(type), 6);
        model.tube(up(height - 0.1), {1.3, 0.0, height + 0.1}, 0.04, 0.04, paintOf(type), 4);
        model.box({1.5, 0.0, height + 0.1}, {0.7, 0.28, 0.12}, {0xd9d6c4});
    } else if (type == ObjectType::Pole || size.radius > 0.0) {
        model.tube(up(0), up(orElse(size.height, 1.0)), orElse(radius, 0.05), orElse(radius, 0.05),
                   paintOf(type), radius > 0.3 ? 14 : 6);
    } else {
        return false;
    }
    mesh.append(model, copy.pose);
    return true;
}

/// A guard rail, wall or strip that runs along the road.
void addContinuous(MeshGrid &grid, const Road &road, const RoadObject &object, const ObjectRepeat &repeat)
{
    const double from = std::max(repeat.s, 0.0);
    const double to = std::min(repeat.s + repeat.length, road.length);
    const auto profileAt = [&](double s) {
        const ObjectExtent size = repeat.extentAt(s);
        const CrossSection cut(road, s);
        const double half = orElse(size.width, 0.08) / 2;
        const Vec3 left = cut.planePoint(size.t + half) + Vec3{.z = size.zOffset};
        const Vec3 right = cut.planePoint(size.t - half) + Vec3{.z = size.zOffset};
        const Vec3 rise = isFlat(object.type) ? street::paintLift : Vec3{.z = std::max(size.height, 0.02)};
        return std::array{left, left + rise, right + rise, right};
    };
    const int pieces = static_cast<int>(std::ceil((to - from) / 3.0));
    std::array<Vec3, 4> before = profileAt(from);
    for (int piece = 1; piece <= pieces; ++piece) {
        const std::array<Vec3, 4> after = profileAt(std::lerp(from, to, static_cast<double>(piece) / pieces));
        Mesh &mesh = grid.at(before[0]);
        for (std::size_t i = 0; i < 3; ++i)
            mesh.quad(before.at(i), after.at(i), after.at(i + 1), before.at(i + 1), paintOf(object.type));
        if (piece == 1)
            mesh.convex(before, paintOf(object.type));
        if (piece == pieces)
            mesh.convex(after, paintOf(object.type));
        before = after;
    }
}

} // namespace

void addObject(MeshGrid &grid, const Road &road, const RoadObject &object)
{
    for (const ObjectRepeat &repeat : object.repeats) {
        if (repeat.distance == 0.0)
            addContinuous(grid, road, object, repeat);
    }
    for (const PlacedObject &copy : placeObject(road, object)) {
        Mesh &mesh = grid.at(copy.pose.position);
        for (const ObjectMarking &marking : object.markings)
            addMarking(mesh, copy, marking);
        if (copy.outlines.empty() && !isFlat(object.type) && addModel(mesh, copy, object.type))
            continue;
        const bool wantsPaint =
            object.markings.empty()
            && (object.type == ObjectType::Crosswalk || object.type == ObjectType::ParkingSpace);
        for (const PlacedOutline &outline : copy.shapes()) {
            if (wantsPaint)
                addUsualPaint(mesh, outline, object.type, direction(copy.pose.heading - object.hdg));
            if (object.type != ObjectType::Crosswalk)
                addPrism(mesh, outline, object.type);
        }
    }
}

} // namespace twinlane
