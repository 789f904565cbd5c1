#include "editor/profiles/VehiclePreview.h"

#include "core/agents/Assembly.h"
#include "core/authoring/ProfileParts.h"
#include "core/authoring/Profiles.h"
#include "core/base/Text.h"
#include "core/sensors/BlindSpots.h"
#include "editor/profiles/ProfileWords.h"
#include "viewer/look/Theme.h"
#include "viewer/look/TrafficColors.h"
#include "viewer/look/Words.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace twinlane {

namespace {

constexpr double degree = pi / 180;
constexpr int footHeight = 24;

/// As QPainter counts, for a heading in a frame whose x points up.
double screenDegrees(double heading)
{
    return heading / degree + 90;
}

QRectF squareAround(QPointF center, double radius)
{
    return {center - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)};
}

std::string inWholeDegrees(double angle)
{
    return formatRounded(std::round(angle / degree) * degree, 7);
}

/// That of an entity which keeps its own body, if the profile names no model.
Box boxOf(const Project &project, const VehicleProfile &vehicle)
{
    if (const auto model = project.profiles->models.find(vehicle.model);
        model != project.profiles->models.end())
        return model->second.body.box;
    const std::vector<Casting> &castings = project.profiles->castings;
    return castings.empty() ? Box{{1.35, 0.0, 0.75}, 4.5, 1.8, 1.5}
                            : (*project.scenario)[castings.front().entity].body.box;
}

} // namespace

VehiclePreview::VehiclePreview(Session &session, QWidget *parent) : QWidget(parent), m_session(session)
{
    setAccessibleName(tr("Vehicle preview"));
    setToolTip(tr("Drag a sensor to move it, its round handle to aim it, and a square one to open it. The "
                  "wheel zooms."));
    setMouseTracking(true);
    setMinimumSize(240, 160);
}

void VehiclePreview::display(const xml::Element &vehicle)
{
    const Project &project = m_session.project();
    const VehicleProfile &profile = project.profiles->vehicles.at(std::string(vehicle.value("Name")));
    m_box = boxOf(project, profile);
    m_sensors.clear();
    for (const SensorMount &mount : profile.sensors) {
        const auto own = project.profiles->settings.find({mount.type, mount.profile});
        m_sensors.push_back(
            {agents::sensorOf(mount,
                              own == project.profiles->settings.end() ? Settings() : own->second.settings)
                 .sector,
             ProfileWords::sensor(authoring::find(project, mount.origin.element)), mount.origin.element});
    }
    if (!m_grip)
        showWholeRange(m_showsWholeRange);
    update();
}

void VehiclePreview::showWholeRange(bool isWhole)
{
    if (std::exchange(m_showsWholeRange, isWhole) != isWhole)
        m_zoom = 1.0;
    m_reach = std::ceil(m_box.length / 2 + 4.0);
    for (const Sensor &sensor : isWhole ? m_sensors : std::vector<Sensor>())
        m_reach = std::max(m_reach, sensor.sector.range);
    m_reach /= m_zoom;
    update();
}

double VehiclePreview::pixelsPerMetre() const
{
    return std::max(std::min(width(), height() - footHeight) / 2.0 - 22, 1.0) / m_reach;
}

QPointF VehiclePreview::pixelOf(Vec2 point) const
{
    const Vec2 away = (point - m_box.center.xy()) * pixelsPerMetre();
    return {width() / 2.0 - away.y, (height() - footHeight) / 2.0 - away.x};
}

Vec2 VehiclePreview::pointAt(QPointF pixel) const
{
    const QPointF away = (pixelOf(m_box.center.xy()) - pixel) / pixelsPerMetre();
    return m_box.center.xy() + Vec2{away.y(), away.x()};
}

QPointF VehiclePreview::pixelOf(std::size_t sensor, Handle handle) const
{
    const Sector &sector = m_sensors.at(sensor).sector;
    const double turn = handle == Handle::LeftEdge    ? sector.angle / 2
                        : handle == Handle::RightEdge ? -sector.angle / 2
                                                      : 0.0;
    // The aim stands further out, so that it stays clear of the edges of a narrow sector.
    const double share = handle == Handle::Mount ? 0.0 : handle == Handle::Aim ? 0.6 : 0.42;
    return pixelOf(sector.origin.xy() + direction(sector.heading + turn) * (share * m_reach));
}

bool VehiclePreview::isSelected(std::size_t sensor) const
{
    return m_session.selection().contains(m_sensors[sensor].element);
}

std::vector<VehiclePreview::Handle> VehiclePreview::handlesOf(std::size_t sensor) const
{
    if (m_sensors.size() > 1 && !isSelected(sensor))
        return {Handle::Mount};
    return {Handle::Mount, Handle::Aim, Handle::LeftEdge, Handle::RightEdge};
}

std::optional<VehiclePreview::Grip> VehiclePreview::gripAt(QPointF pixel) const
{
    std::optional<Grip> nearest;
    double least = 11.0;
    for (std::size_t i = 0; i < m_sensors.size(); ++i) {
        for (const Handle handle : handlesOf(i)) {
            // Of two on one spot, the selected one is taken.
            const double distance = QLineF(pixel, pixelOf(i, handle)).length() - (isSelected(i) ? 0.5 : 0.0);
            if (distance < least) {
                least = distance;
                nearest = {i, handle};
            }
        }
    }
    return nearest;
}

void VehiclePreview::drawCoverage(QPainter &painter) const
{
    const Theme theme = Theme::current();
    const QColor blue = theme.onPanel(traffic::sensor);
    for (std::size_t i = 0; i < m_sensors.size(); ++i) {
        const Sector &sector = m_sensors[i].sector;
        QColor fill = blue;
        fill.setAlphaF(isSelected(i) ? 0.38F : 0.22F);
        const QPointF origin = pixelOf(sector.origin.xy());
        QPainterPath wedge(origin);
        wedge.arcTo(squareAround(origin, std::min(sector.range * pixelsPerMetre(), 4.0 * width() + height())),
                    screenDegrees(sector.heading - sector.angle / 2), sector.angle / degree);
        wedge.closeSubpath();
        painter.setPen(QPen(blue, isSelected(i) ? 1.6 : 1.0));
        painter.setBrush(fill);
        painter.drawPath(wedge);
    }
}

void VehiclePreview::drawBlindSpots(QPainter &painter) const
{
    const Theme theme = Theme::current();
    const Vec2 center = m_box.center.xy();
    const double radius = m_showsWholeRange ? m_reach / 2 : m_reach;
    const QRectF ring = squareAround(pixelOf(center), radius * pixelsPerMetre());
    std::vector<Sector> sectors;
    std::ranges::transform(m_sensors, std::back_inserter(sectors), &Sensor::sector);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(theme.line, 1));
    painter.drawEllipse(ring);
    double blind = 0.0;
    for (const BlindSpot &spot : blindSpotsOn(center, radius, sectors)) {
        blind += spot.angle;
        painter.setPen(QPen(theme.warning, 2.5, Qt::DashLine, Qt::FlatCap));
        painter.drawArc(ring, qRound(16 * screenDegrees(spot.from)), qRound(16 * spot.angle / degree));
        const QPointF label =
            pixelOf(center + direction(spot.from + spot.angle / 2) * (radius - 26 / pixelsPerMetre()));
        if (spot.angle > 12 * degree)
            painter.drawText(squareAround(label, 50), Qt::AlignCenter,
                             tr("blind\n%1°").arg(Words::number(spot.angle / degree, 0)));
    }
    const QRect foot(0, height() - footHeight, width(), footHeight);
    painter.fillRect(foot, theme.panel);
    painter.setPen(theme.muted);
    painter.drawText(foot, Qt::AlignCenter,
                     m_sensors.empty()
                         ? tr("No sensors. Add one to the vehicle's profile.")
                         : tr("At %1 m, %2° of 360° are covered")
                               .arg(Words::number(radius, 0), Words::number(360 - blind / degree, 0)));
}

void VehiclePreview::drawBody(QPainter &painter) const
{
    const Theme theme = Theme::current();
    const Vec2 half{m_box.length / 2, m_box.width / 2};
    const QRectF body(pixelOf(m_box.center.xy() + half), pixelOf(m_box.center.xy() - half));
    const double metre = pixelsPerMetre();
    painter.setPen(QPen(theme.muted, 1.2));
    painter.setBrush(mix(theme.panel, theme.muted, 0.45F));
    painter.drawRoundedRect(body, 0.4 * metre, 0.5 * metre);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.ground);
    const double glass = m_box.length > 6.0 ? 0.3 * metre : 0.26 * body.height();
    painter.drawRoundedRect(
        QRectF(body.left() + 0.15 * metre, body.top() + glass, body.width() - 0.3 * metre, 0.55 * metre),
        0.2 * metre, 0.2 * metre);
    painter.setPen(QPen(theme.muted, 1, Qt::DotLine)); // The rear axle, from which mountings are measured.
    painter.drawLine(pixelOf({0.0, half.y}), pixelOf({0.0, -half.y}));
}

void VehiclePreview::drawHandles(QPainter &painter, std::size_t sensor) const
{
    const Theme theme = Theme::current();
    const QPointF mount = pixelOf(sensor, Handle::Mount);
    for (const Handle handle : handlesOf(sensor)) {
        const QPointF at = pixelOf(sensor, handle);
        painter.setPen(QPen(theme.text, 1, Qt::DotLine));
        if (handle == Handle::Aim)
            painter.drawLine(mount, at);
        painter.setPen(QPen(handle == Handle::Mount ? theme.text : theme.ground, 1.5));
        painter.setBrush(handle == Handle::Mount ? theme.accent : theme.text);
        if (handle <= Handle::Aim)
            painter.drawEllipse(at, 6, 6);
        else
            painter.drawRect(squareAround(at, 4.5));
    }
    if (handlesOf(sensor).size() > 1) {
        const Sector &sector = m_sensors[sensor].sector;
        painter.setPen(theme.text);
        painter.drawText(rect().adjusted(10, 6, -10, 0), Qt::AlignLeft | Qt::AlignTop,
                         tr("%1\n%2° wide, %3 m")
                             .arg(m_sensors[sensor].title, Words::number(sector.angle / degree, 0),
                                  Words::number(sector.range, 0)));
    }
}

void VehiclePreview::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), Theme::current().ground);
    drawBody(painter);
    drawCoverage(painter);
    drawBlindSpots(painter);
    for (std::size_t i = 0; i < m_sensors.size(); ++i)
        drawHandles(painter, i);
}

void VehiclePreview::mousePressEvent(QMouseEvent *event)
{
    const std::optional<Grip> grip =
        event->button() == Qt::LeftButton ? gripAt(event->position()) : std::nullopt;
    if (!grip)
        return;
    m_drag = m_session.newGesture();
    m_session.selection().set({m_sensors[grip->sensor].element});
    m_grip = grip;
}

authoring::Change VehiclePreview::dragged(const Project &project, Vec2 to) const
{
    const Sensor &sensor = m_sensors.at(m_grip->sensor);
    const xml::Element element = authoring::find(project, sensor.element);
    const double bearing = (to - sensor.sector.origin.xy()).angle();
    if (m_grip->handle == Handle::Mount) {
        const Bounds room = m_box.bounds().grown(0.5); // For mirrors and brackets.
        const auto snapped = [](double value, double low, double high) {
            return std::round(std::clamp(value, low, high) * 20) / 20;
        };
        return authoring::moveSensor(
            element, {snapped(to.x, room.min.x, room.max.x), snapped(to.y, room.min.y, room.max.y)});
    }
    if (m_grip->handle == Handle::Aim)
        return element.child("Position")
                   ? authoring::setSpot({element.child("Position"), "Yaw"}, inWholeDegrees(bearing))
                   : authoring::Change();
    const openpass::ProfileName name{std::string(element.child("Profile").value("Type")),
                                     std::string(element.child("Profile").value("Name"))};
    const xml::Element profile = authoring::findProfile(project, name);
    const agents::Library *library = agents::findLibrary(name.type);
    const xml::Field *opening = library ? library->parameter("OpeningAngleH") : nullptr;
    return profile && opening ? authoring::setPlainSetting(
                                    profile, *opening,
                                    inWholeDegrees(std::max(
                                        2 * std::abs(signedAngle(bearing - sensor.sector.heading)), degree)))
                              : authoring::Change();
}

void VehiclePreview::mouseMoveEvent(QMouseEvent *event)
{
    setCursor(m_grip                      ? Qt::ClosedHandCursor
              : gripAt(event->position()) ? Qt::OpenHandCursor
                                          : Qt::ArrowCursor);
    if (!m_grip || m_grip->sensor >= m_sensors.size())
        return;
    m_session.tryEdit(
        m_grip->handle == Handle::Mount ? tr("Move a sensor")
        : m_grip->handle == Handle::Aim ? tr("Aim a sensor")
                                        : tr("Set the opening angle"),
        [&](const Project &project) { return dragged(project, pointAt(event->position())); }, m_drag);
}

void VehiclePreview::mouseReleaseEvent(QMouseEvent * /*event*/)
{
    m_grip.reset();
}

void VehiclePreview::wheelEvent(QWheelEvent *event)
{
    m_zoom = std::clamp(m_zoom * std::pow(1.2, event->angleDelta().y() / 120.0), 0.02, 50.0);
    showWholeRange(m_showsWholeRange);
}

} // namespace twinlane
