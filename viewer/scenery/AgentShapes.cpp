#include "viewer/scenery/AgentShapes.h"

namespace twinlane {

namespace {

constexpr Paint body{.color = 0xffffff, .finish = Finish::BodyPaint};
constexpr Paint darkBody{.color = 0xb4b4b4, .finish = Finish::BodyPaint};
constexpr Paint glass{0x26313f};
constexpr Paint rubber{0x1a1c20};
constexpr Paint trim{0x30343b};
constexpr Paint metal{0xb9bec6};
constexpr Paint skin{0xe2b491};
constexpr Paint trousers{0x333c52};

void addWheel(Mesh &mesh, double x, double y, double radius, double width)
{
    mesh.tube({x, y - width / 2, radius}, {x, y + width / 2, radius}, radius, radius, rubber, 12);
    mesh.tube({x, y - width / 2 - 0.01, radius}, {x, y + width / 2 + 0.01, radius}, radius * 0.55,
              radius * 0.55, metal, 8);
}

void addAxles(Mesh &mesh, std::initializer_list<double> positions, double halfWidth, double radius)
{
    for (const double x : positions) {
        for (const double side : {-1.0, 1.0})
            addWheel(mesh, x, side * (halfWidth - 0.11), radius, 0.24);
    }
}

void addLamps(Mesh &mesh, const Deck &deck)
{
    for (const double side : {-1.0, 1.0}) {
        const Paint indicator{
            .color = 0x8a5f22, .finish = side > 0 ? Finish::LeftLamp : Finish::RightLamp, .glows = true};
        const double y = side * deck.halfWidth;
        mesh.box({deck.front - 0.04, y - side * 0.38, deck.z}, {0.12, 0.36, 0.13},
                 {.color = 0xf4f1df, .glows = true});
        mesh.box({deck.rear + 0.04, y - side * 0.38, deck.z}, {0.12, 0.38, 0.15},
                 {.color = 0x7d1f1f, .finish = Finish::BrakeLamp, .glows = true});
        for (const double x : {deck.front - 0.07, deck.rear + 0.07})
            mesh.box({x, y - side * 0.08, deck.z}, {0.18, 0.2, 0.15}, indicator);
    }
}

/// Pillars that break a band of windows into panes.
void addPillars(Mesh &mesh, std::initializer_list<double> positions, const Deck &bottom, const Deck &top)
{
    for (const double x : positions)
        mesh.block({x - 0.05, x + 0.05, bottom.halfWidth + 0.008, bottom.z},
                   {x - 0.05, x + 0.05, top.halfWidth + 0.008, top.z}, body, body);
}

Mesh car()
{
    Mesh mesh;
    const Deck sill{-2.25, 2.25, 0.89, 0.42};
    const Deck belt{-2.25, 2.25, 0.89, 0.76};
    const Deck windows{-1.75, 1.05, 0.82, 0.94};
    const Deck roof{-1.15, 0.3, 0.66, 1.44};
    mesh.block({-2.15, 2.15, 0.85, 0.2}, sill, trim, trim);
    mesh.block(sill, belt, body, body);
    mesh.block(belt, {-2.15, 1.55, 0.84, 0.94}, body, body);
    mesh.block(windows, roof, glass, body);
    mesh.block(roof, {-1.0, 0.15, 0.58, 1.5}, body, body);
    addPillars(mesh, {-0.35}, windows, roof);
    addAxles(mesh, {-1.35, 1.35}, 0.9, 0.34);
    addLamps(mesh, {-2.25, 2.25, 0.89, 0.68});
    return mesh;
}

Mesh van()
{
    Mesh mesh;
    const Deck sill{-2.75, 2.75, 0.99, 0.5};
    const Deck belt{-2.75, 2.75, 0.99, 1.0};
    mesh.block({-2.7, 2.7, 0.95, 0.25}, sill, trim, trim);
    mesh.block(sill, belt, body, body);
    mesh.block(belt, {-2.75, 2.1, 0.99, 1.3}, body, body);
    mesh.block({0.7, 2.1, 0.97, 1.3}, {0.7, 1.4, 0.9, 2.0}, glass, body);
    mesh.block({-2.75, 0.75, 0.99, 1.3}, {-2.75, 0.75, 0.92, 2.0}, body, body);
    mesh.block({-2.75, 1.4, 0.92, 2.0}, {-2.7, 0.8, 0.82, 2.4}, body, body);
    addAxles(mesh, {-1.75, 1.75}, 1.0, 0.37);
    addLamps(mesh, {-2.75, 2.75, 0.99, 0.88});
    return mesh;
}

Mesh truck()
{
    Mesh mesh;
    mesh.box({0, 0, 0.75}, {8.9, 1.7, 0.5}, trim);
    mesh.block({2.5, 4.5, 1.2, 0.5}, {2.5, 4.5, 1.2, 1.85}, body, body);
    mesh.block({3.1, 4.5, 1.19, 1.85}, {3.1, 4.35, 1.14, 2.7}, glass, body);
    mesh.block({2.5, 3.15, 1.2, 1.85}, {2.5, 3.15, 1.15, 2.7}, body, body);
    mesh.block({2.5, 4.35, 1.15, 2.7}, {2.5, 3.3, 1.05, 3.35}, body, body);
    mesh.box({4.5, 0, 1.25}, {0.04, 1.5, 0.6}, trim);
    mesh.box({-1.1, 0, 1.3}, {6.8, 2.5, 0.4}, darkBody);
    mesh.block({-4.5, 2.3, 1.25, 1.5}, {-4.5, 2.3, 1.25, 3.6}, {0xe4e7ec}, body);
    addAxles(mesh, {-2.8, -1.6, 3.2}, 1.24, 0.52);
    addLamps(mesh, {-4.5, 4.5, 1.2, 0.8});
    return mesh;
}

Mesh trailer()
{
    Mesh mesh;
    mesh.box({0, 0, 0.85}, {8.9, 1.7, 0.4}, trim);
    mesh.block({-4.5, 4.5, 1.25, 1.1}, {-4.5, 4.5, 1.25, 3.6}, body, body);
    addAxles(mesh, {-2.8, -1.6}, 1.24, 0.52);
    addLamps(mesh, {-4.5, 4.5, 1.2, 0.9});
    return mesh;
}

Mesh bus()
{
    Mesh mesh;
    const Deck belt{-6.0, 6.0, 1.26, 1.35};
    const Deck eaves{-5.95, 5.85, 1.22, 2.5};
    mesh.block({-6.0, 6.0, 1.26, 0.3}, belt, body, body);
    mesh.block(belt, eaves, glass, body);
    mesh.block(eaves, {-5.85, 5.7, 1.14, 2.9}, body, body);
    mesh.box({-1.5, 0, 3.0}, {3.0, 1.6, 0.2}, metal);
    addPillars(mesh, {-5.8, -4.3, -2.6, -0.9, 0.8, 2.5, 4.2}, belt, eaves);
    addAxles(mesh, {-2.7, 3.3}, 1.28, 0.5);
    addLamps(mesh, {-6.0, 6.0, 1.26, 0.85});
    return mesh;
}

/// The part of a person above the hips, who may lean forwards.
void addUpperBody(Mesh &mesh, Vec3 hips, double lean)
{
    const Vec3 neck = hips + Vec3{lean, 0.0, 0.56};
    mesh.block({hips.x - 0.11, hips.x + 0.11, 0.17, hips.z}, {neck.x - 0.12, neck.x + 0.12, 0.21, neck.z},
               body, body);
    const Vec3 head = neck + Vec3{0.02, 0.0, 0.03};
    mesh.tube(head, head + Vec3{.z = 0.13}, 0.07, 0.115, skin);
    mesh.tube(head + Vec3{.z = 0.13}, head + Vec3{.z = 0.2}, 0.115, 0.11, skin);
    mesh.tube(head + Vec3{-0.01, 0, 0.2}, head + Vec3{-0.01, 0, 0.28}, 0.12, 0.07, {0x45352b});
}

/// A limb that swings about its upper end as its owner walks.
void addLimb(Mesh &mesh, Vec3 top, double length, double radius, const Paint &paint, float swing)
{
    const std::size_t first = mesh.vertices().size();
    mesh.tube(top, top - Vec3{.z = length}, radius, radius * 0.75, paint, 6);
    for (Vertex3 &vertex : mesh.vertices().subspan(first))
        vertex.shift[0] = swing * (static_cast<float>(top.z) - vertex.position[2]);
}

Mesh pedestrian()
{
    Mesh mesh;
    addUpperBody(mesh, {0, 0, 0.88}, 0.0);
    for (const float side : {-1.0F, 1.0F}) {
        addLimb(mesh, {0, side * 0.09, 0.9}, 0.9, 0.09, trousers, side * 0.3F);
        addLimb(mesh, {0, side * 0.25, 1.42}, 0.62, 0.055, darkBody, side * -0.25F);
    }
    return mesh;
}

Mesh twoWheeler(bool hasEngine)
{
    Mesh mesh;
    const double frame = hasEngine ? 0.13 : 0.03;
    const Vec3 saddle{-0.25, 0, 0.9};
    const Vec3 bar{0.42, 0, 1.05};
    for (const double x : {-0.56, 0.56})
        addWheel(mesh, x, 0.0, 0.34, hasEngine ? 0.14 : 0.04);
    for (const auto &[from, to] :
         {std::pair<Vec3, Vec3>{saddle, bar}, {{-0.56, 0, 0.34}, saddle}, {{-0.05, 0, 0.3}, bar}})
        mesh.tube(from, to, frame, frame, darkBody, 6);
    mesh.tube(bar, {0.56, 0, 0.34}, 0.03, 0.03, metal, 6);
    addUpperBody(mesh, saddle, 0.22);
    for (const double side : {-1.0, 1.0}) {
        const Vec3 knee{0.13, side * 0.17, 0.72};
        mesh.tube(saddle + Vec3{0, side * 0.1, 0.03}, knee, 0.08, 0.065, trousers, 6);
        mesh.tube(knee, {0.0, side * 0.17, 0.28}, 0.06, 0.05, trousers, 6);
        mesh.tube(saddle + Vec3{0.2, side * 0.22, 0.5}, bar + Vec3{0, side * 0.26, 0}, 0.05, 0.04, darkBody,
                  6);
    }
    return mesh;
}

Mesh robot()
{
    Mesh mesh;
    const Deck belt{-0.4, 0.4, 0.23, 0.32};
    mesh.block({-0.36, 0.34, 0.22, 0.09}, belt, darkBody, body);
    mesh.block(belt, {-0.36, 0.26, 0.2, 0.42}, body, body);
    mesh.box({0.385, 0, 0.27}, {0.03, 0.3, 0.04}, {.color = 0xf4f1df, .glows = true});
    mesh.tube({0.1, 0, 0.42}, {0.1, 0, 0.52}, 0.06, 0.06, glass, 10);
    for (const double x : {-0.24, 0.24}) {
        for (const double y : {-0.27, 0.27})
            addWheel(mesh, x, y, 0.15, 0.08);
    }
    return mesh;
}

Mesh wheelchair()
{
    Mesh mesh;
    addUpperBody(mesh, {-0.12, 0, 0.5}, -0.03);
    mesh.box({0.12, 0, 0.53}, {0.5, 0.34, 0.14}, trousers);
    mesh.box({0.36, 0, 0.3}, {0.13, 0.32, 0.45}, trousers);
    for (const double side : {-1.0, 1.0})
        addWheel(mesh, -0.1, side * 0.3, 0.3, 0.04);
    return mesh;
}

Mesh animal()
{
    Mesh mesh;
    mesh.tube({-0.5, 0, 0.72}, {0.35, 0, 0.75}, 0.2, 0.22, body);
    mesh.tube({0.3, 0, 0.8}, {0.55, 0, 1.08}, 0.13, 0.09, body, 6);
    mesh.tube({0.5, 0, 1.1}, {0.8, 0, 1.02}, 0.11, 0.05, darkBody, 6);
    for (const float side : {-1.0F, 1.0F}) {
        addLimb(mesh, {0.25, side * 0.12, 0.65}, 0.65, 0.055, darkBody, side * 0.3F);
        addLimb(mesh, {-0.4, side * 0.12, 0.65}, 0.65, 0.055, darkBody, side * -0.3F);
    }
    return mesh;
}

} // namespace

Mesh shapeOf(AgentKind kind)
{
    switch (kind) {
    case AgentKind::Car:
        return car();
    case AgentKind::Van:
        return van();
    case AgentKind::Truck:
        return truck();
    case AgentKind::Trailer:
        return trailer();
    case AgentKind::Bus:
    case AgentKind::Tram:
    case AgentKind::Train:
        return bus();
    case AgentKind::Motorbike:
    case AgentKind::Bicycle:
        return twoWheeler(kind == AgentKind::Motorbike);
    case AgentKind::Robot:
        return robot();
    case AgentKind::Pedestrian:
        return pedestrian();
    case AgentKind::Wheelchair:
        return wheelchair();
    case AgentKind::Animal:
        return animal();
    case AgentKind::Object:
        break;
    }
    Mesh crate;
    crate.box({}, {1, 1, 1}, body);
    return crate;
}

} // namespace twinlane
