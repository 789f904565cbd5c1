#include "viewer/scenery/SignMesh.h"

#include "core/base/Text.h"
#include "core/road/CrossSection.h"
#include "core/road/ObjectPlacement.h"
#include "core/road/Signs.h"
#include "viewer/scenery/StreetColors.h"

#include <QFont>
#include <QPainterPath>

namespace twinlane {

namespace {

constexpr QRgb red = 0xd4372f;
constexpr QRgb white = 0xf1f2f4;
constexpr QRgb black = 0x1b1d21;
constexpr QRgb blue = 0x2360b8;
constexpr QRgb yellow = 0xf0c232;
// Lamps that are off. The lit ones are drawn over them.
constexpr QRgb darkRed = 0x542422;
constexpr QRgb darkAmber = 0x54441f;
constexpr QRgb darkGreen = 0x1f4a32;
constexpr double lampPitch = 0.3;

QString speedText(const Signal &signal)
{
    if (!signal.value)
        return {};
    // Sweden's catalogue numbers its limits in tens.
    const bool inTens = signal.type == "c" && signal.unit.empty() && *signal.value <= 12;
    return QString::number(std::round(*signal.value * (inTens ? 10.0 : (signal.unit == "m/s" ? 3.6 : 1.0))));
}

/// Draws a sign's face lying flat, one metre across, each shape a little above the one before.
class Face
{
public:
    explicit Face(double size) : m_size(size) {}

    /// `turn` is the direction of the first corner.
    Face &polygon(int corners, double radius, double turn, QRgb color, double y = 0.0)
    {
        std::vector<Vec3> outline;
        outline.reserve(static_cast<std::size_t>(corners));
        for (int i = 0; i < corners; ++i)
            outline.push_back(pointAt(direction(turn + 2 * pi * i / corners) * radius + Vec2{0.0, y}));
        if (m_level == 0) { // The bare metal of the back.
            std::vector<Vec3> back = outline;
            std::ranges::for_each(back, [](Vec3 &corner) { corner.z -= 0.02; });
            m_mesh.convex(back, {0x70767e});
        }
        m_mesh.convex(outline, nextPaint(color));
        return *this;
    }

    Face &disc(double radius, QRgb color, double y = 0.0) { return polygon(20, radius, 0.0, color, y); }

    Face &text(const QString &words, double width, double height, QRgb color, double y = 0.0)
    {
        QFont font;
        font.setBold(true);
        font.setPixelSize(24);
        QPainterPath path;
        path.addText(0, 0, font, words.left(12));
        const QRectF box = path.boundingRect();
        const double scale = std::min(width / box.width(), height / box.height());
        std::vector<std::vector<Vec3>> outlines;
        for (const QPolygonF &polygon : path.toSubpathPolygons()) {
            std::vector<Vec3> &outline = outlines.emplace_back();
            for (const QPointF point : polygon)
                outline.push_back(pointAt(
                    {(point.x() - box.center().x()) * scale, (box.center().y() - point.y()) * scale + y}));
        }
        m_mesh.fill(outlines, nextPaint(color));
        return *this;
    }

    /// Stands it up to face +x, with its middle at this point.
    void standIn(Mesh &mesh, Vec3 middle) const { mesh.append(m_mesh, {middle, pi / 2, 0.0, pi / 2}); }

private:
    [[nodiscard]] Vec3 pointAt(Vec2 point) const { return withZ(point * m_size, m_level * 0.004); }

    Paint nextPaint(QRgb color)
    {
        ++m_level;
        return {.color = color, .glows = true};
    }

    Mesh m_mesh;
    double m_size;
    int m_level = 0;
};

Face faceOf(SignKind kind, const Signal &signal, double size)
{
    Face face(size);
    switch (kind) {
    case SignKind::Warning:
        return face.polygon(3, 0.64, pi / 2, red, -0.14)
            .polygon(3, 0.44, pi / 2, white, -0.14)
            .text("!", 0.2, 0.34, black, -0.1);
    case SignKind::Yield:
        return face.polygon(3, 0.64, -pi / 2, red, 0.14).polygon(3, 0.42, -pi / 2, white, 0.14);
    case SignKind::Stop:
        return face.polygon(8, 0.54, pi / 8, white)
            .polygon(8, 0.5, pi / 8, red)
            .text("STOP", 0.78, 0.3, white);
    case SignKind::Priority:
        return face.polygon(4, 0.55, 0.0, white).polygon(4, 0.36, 0.0, yellow);
    case SignKind::SpeedLimit:
        return face.disc(0.5, red).disc(0.38, white).text(speedText(signal), 0.56, 0.36, black);
    case SignKind::Prohibition:
        return face.disc(0.5, red).disc(0.38, white);
    case SignKind::Mandatory:
        return face.disc(0.5, white).disc(0.46, blue);
    case SignKind::Crossing:
        return face.polygon(4, 0.7, pi / 4, blue)
            .polygon(3, 0.48, pi / 2, white, -0.1)
            .polygon(3, 0.17, pi / 2, black, -0.16)
            .disc(0.05, black, 0.08);
    default:
        return face.polygon(4, 0.7, pi / 4, white)
            .polygon(4, 0.64, pi / 4, blue)
            .text(QString::fromStdString(signal.text), 0.8, 0.3, white);
    }
}

double topOfHead(const Signal &signal, std::size_t lamps)
{
    const double height = lampPitch * static_cast<double>(lamps);
    // The height in a file often includes the pole, and is often missing.
    return std::max({signal.height, height, 2.0 + height - signal.zOffset});
}

/// Lamps count from the top.
Vec3 lampCenter(double top, std::size_t lamp)
{
    return {0.225, 0.0, top - lampPitch * (static_cast<double>(lamp) + 0.5)};
}

/// A city has tens of thousands, so it is no more than it must be.
void addLamp(Mesh &mesh, Vec3 center, QRgb color)
{
    std::array<Vec3, 12> rim;
    for (std::size_t i = 0; i < rim.size(); ++i) {
        const Vec2 spoke = direction(2 * pi * static_cast<double>(i) / rim.size()) * 0.11;
        rim.at(i) = center + Vec3{0.0, spoke.x, spoke.y};
    }
    mesh.convex(rim, {.color = color, .glows = true});
}

/// Returns the height of its top.
double addHead(Mesh &mesh, const Signal &signal, const std::vector<QRgb> &lamps)
{
    const double height = lampPitch * static_cast<double>(lamps.size());
    const double top = topOfHead(signal, lamps.size());
    mesh.box({0.1, 0.0, top - height / 2}, {0.2, 0.34, height + 0.06}, {0x23262b});
    for (std::size_t i = 0; i < lamps.size(); ++i)
        addLamp(mesh, lampCenter(top, i), lamps[i]);
    return top;
}

void addArrow(Mesh &mesh, const Road &road, const Signal &signal)
{
    const std::string name = asciiLowercase(signal.name);
    const auto says = [&name](std::string_view word) { return name.find(word) != std::string::npos; };
    Mesh arrow;
    const auto addBranch = [&](Vec3 from, Vec3 to, Vec3 tip) {
        arrow.stripe(from, to, 0.16, street::marking());
        const Vec3 aside = withZ((tip - to).xy().left(), 0.0) * (0.3 / (tip - to).length());
        arrow.convex(std::array{to - aside, tip, to + aside}, street::marking());
    };
    arrow.stripe({-2.2, 0, 0}, {0.4, 0, 0}, 0.16, street::marking());
    for (const double side : {1.0, -1.0}) {
        if (says(side > 0 ? "left" : "right"))
            addBranch({0.3, 0, 0}, {1.0, 0.4 * side, 0}, {1.9, 0.95 * side, 0});
    }
    if (says("straight") || !(says("left") || says("right")))
        addBranch({0.4, 0, 0}, {1.2, 0, 0}, {2.6, 0, 0});
    Pose pose =
        CrossSection(road, signal.s).pose(signal.t, signal.orientation == Orientation::AgainstS ? pi : 0.0);
    pose.position = pose.position + street::paintLift;
    mesh.append(arrow, pose);
}

/// A stop line or zebra, over the driving lanes that it applies to.
void addCrossMarking(Mesh &mesh, const Road &road, const Signal &signal, SignKind kind)
{
    const CrossSection cut(road, signal.s);
    double low = infinity;
    double high = -infinity;
    for (const int side : {1, -1}) {
        for (const Lane &lane : road.sectionAt(signal.s).sideOf(side)) {
            const bool isMet = signal.orientation == Orientation::Both
                               || road.runsAlongS(lane) == (signal.orientation == Orientation::AlongS);
            const LaneSpan span = cut.span(lane.id);
            if (lane.carriesCars() && (isMet || kind == SignKind::Zebra)) {
                low = std::min({low, span.inner, span.outer});
                high = std::max({high, span.inner, span.outer});
            }
        }
    }
    if (low >= high)
        return;
    const double depth =
        kind == SignKind::Zebra ? std::clamp(signal.value.value_or(3.0), 2.0, 8.0) - 0.8 : 0.4;
    const double from = std::max(std::min(signal.s - depth / 2, road.length - depth), 0.0);
    const auto at = [&](double s, double t) { return CrossSection(road, s).point(t) + street::paintLift; };
    low += 0.1;
    high -= 0.1;
    if (kind == SignKind::Zebra)
        addZebra(mesh, at(from, low), at(from, high), at(from + depth, high), at(from + depth, low));
    else
        mesh.quad(at(from, low), at(from, high), at(from + depth, high), at(from + depth, low),
                  street::marking());
}

} // namespace

void addSignal(MeshGrid &grid, const Road &road, const Signal &signal)
{
    const SignKind kind = kindOf(signal);
    const Pose pose = placeSignal(road, signal);
    Mesh &mesh = grid.at(pose.position);
    if (kind == SignKind::Arrow) {
        addArrow(mesh, road, signal);
        return;
    }
    if (kind == SignKind::StopLine || kind == SignKind::Zebra) {
        addCrossMarking(mesh, road, signal, kind);
        return;
    }

    Mesh sign;
    double top = 0.0;
    if (kind == SignKind::Light) {
        top = addHead(sign, signal, {darkRed, darkAmber, darkGreen});
    } else if (kind == SignKind::WalkLight) {
        top = addHead(sign, signal, {darkRed, darkGreen});
    } else {
        const double size = std::clamp(signal.width, 0.65, 2.0);
        top = std::max(size, 1.5 + size - signal.zOffset) - size / 2;
        faceOf(kind, signal, size).standIn(sign, {0.09, 0.0, top});
    }
    // What hangs over a driving lane has no pole of its own.
    const LaneSpan below = CrossSection(road, signal.s).spanAt(signal.t);
    if (!below.lane->carriesCars() || below.distanceTo(signal.t) > 0.0 || signal.zOffset < 3.5)
        sign.tube({0, 0, -signal.zOffset}, {0, 0, top}, 0.045, 0.045, {street::steel}, 6);
    mesh.append(sign, pose);
}

SignalLamps lampsOf(const Road &road, const Signal &signal)
{
    const std::size_t lamps = kindOf(signal) == SignKind::WalkLight ? 2 : 3;
    const Pose pose = placeSignal(road, signal);
    const auto centerOf = [&](std::size_t lamp) {
        return pose.toWorld(lampCenter(topOfHead(signal, lamps), lamp));
    };
    return {centerOf(0), centerOf(lamps - 2), centerOf(lamps - 1), direction(pose.heading)};
}

void addZebra(Mesh &mesh, Vec3 a, Vec3 b, Vec3 c, Vec3 d)
{
    const int stripes = std::clamp(static_cast<int>(std::round((b - a).length())), 1, 200); // One a metre.
    for (int i = 0; i < stripes; ++i) {
        const double from = (i + 0.25) / stripes;
        const double to = (i + 0.75) / stripes;
        mesh.quad(lerp(a, b, from), lerp(a, b, to), lerp(d, c, to), lerp(d, c, from), street::marking());
    }
}

} // namespace twinlane
