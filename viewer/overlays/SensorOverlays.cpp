#include "core/history/Picking.h"
#include "core/sensors/Fixtures.h"
#include "viewer/look/AgentWords.h"
#include "viewer/look/TrafficColors.h"
#include "viewer/look/Words.h"
#include "viewer/overlays/Overlays.h"

namespace twinlane {

namespace {

constexpr std::size_t maxObservers = 12;
constexpr std::size_t maxNotes = 4;

struct Observer {
    const AgentSample *sample = nullptr;
    const AgentSpec *spec = nullptr;
    const Cycle *cycle = nullptr;
    bool isSelected = false;
};

/// The selected ones come first, then entities, then those nearest to the middle of the view.
std::vector<Observer> observersOf(const Pen &pen, const TrafficView &view)
{
    std::vector<Observer> observers;
    for (const AgentSample &agent : view.frame.agents) {
        const CastMember *member = view.history.castOf(agent.id);
        if (!member || !member->spec)
            continue;
        const bool isSelected = std::ranges::count(view.selected.agents, view.history.nameOf(agent)) > 0;
        if (isSelected || (!member->spec->sensors.empty() && view.shown.contains(Overlay::Sensors))
            || view.shown.contains(Overlay::Locks))
            observers.push_back({&agent, member->spec.get(), nullptr, isSelected});
    }
    std::ranges::sort(observers, {}, [&](const Observer &observer) {
        return std::tuple(!observer.isSelected, view.history.isAmbient(observer.sample->id),
                          pen.view().offCenter(observer.sample->pose.position));
    });
    observers.resize(std::min(observers.size(), maxObservers));
    for (Observer &observer : observers)
        observer.cycle = view.history.cycleAt(observer.sample->id, view.time());
    std::erase_if(observers, [](const Observer &observer) { return !observer.cycle; });
    return observers;
}

std::vector<Vec2> rimOf(const TrafficView &view, const Sector &sector, AgentId self)
{
    std::vector<Target> agents;
    for (const AgentSample &agent : view.frame.agents) {
        if (agent.id != self && (agent.pose.position - sector.origin).length() < sector.range + 20)
            agents.push_back(Target::of(agent.id, view.history.bodyOf(agent), agent.pose, agent.speed));
    }
    std::vector<const Target *> targets;
    targets.reserve(agents.size());
    for (const Target &agent : agents)
        targets.push_back(&agent);
    if (const std::shared_ptr<const Fixtures> &fixtures = view.history.chunkAt(view.time()).agents.fixtures)
        fixtures->grid.collect(sector.origin.xy(), sector.range, targets);
    return litRim(sector, targets);
}

/// It lies in the plane that the vehicle stands on.
void drawCone(Pen &pen, const TrafficView &view, const Observer &observer, const AgentSpec::Sensor &sensor,
              const Weather &weather)
{
    const Pose &pose = observer.sample->pose;
    Sector sector = sensor.sector.carriedBy(pose);
    sector.range = weather.rangeOf(sector.range);
    if (!pen.view().sees(sector.origin, sector.range))
        return;
    const auto onGround = [&pose](Vec2 point) {
        return withZ(point,
                     pose.position.z + 0.2
                         - std::tan(pose.pitch) * (point - pose.position.xy()).dot(direction(pose.heading)));
    };
    Polyline outline{onGround(sector.origin.xy())};
    std::ranges::transform(rimOf(view, sector, observer.sample->id), std::back_inserter(outline), onGround);
    const Paint light{traffic::sensor, Layer::Overlay, Finish::Plain, observer.isSelected ? 0.3F : 0.22F,
                      true};
    for (std::size_t i = 2; i < outline.size(); ++i)
        pen.film().convex(std::array{outline.front(), outline[i - 1], outline[i]}, light);
    outline.push_back(outline.front());
    for (std::size_t i = 1; i < outline.size(); ++i) // One by one, since the corners are too sharp to join.
        pen.line({outline[i - 1], outline[i]}, {traffic::sensor, 0.55F, 0.04, 1.0});
}

/// A whole ring means detected, a double one late or missed, and a broken one hidden.
void drawRing(Pen &pen, Vec3 middle, double radius, Sighting::Status status)
{
    const Stroke stroke{traffic::colorOf(status), 0.95F, 0.12, 2.0};
    if (status == Sighting::Status::Hidden) {
        constexpr int pieces = 20;
        const auto at = [&](int i) { return middle + withZ(direction(2 * pi * i / pieces) * radius, 0.0); };
        for (int i = 0; i < pieces; i += 2)
            pen.line({at(i), at(i + 1)}, stroke);
        return;
    }
    pen.ring(middle, radius, stroke);
    if (status != Sighting::Status::Detected)
        pen.ring(middle, radius + std::max(0.3, 5 * pen.view().pixelAt(middle)), stroke);
}

/// Each object shows the best that any sensor makes of it.
void drawSightings(Pen &pen, const TrafficView &view, const Observer &observer, std::set<AgentId> &marked)
{
    std::vector<Sighting> sightings = observer.cycle->sightings;
    std::ranges::stable_sort(sightings, {}, &Sighting::status);
    std::size_t notes = 0;
    for (const Sighting &sighting : sightings) {
        const AgentSample *object = view.frame.find(sighting.object);
        if (!object || !marked.insert(sighting.object).second)
            continue;
        const Box box = view.history.bodyOf(*object).box;
        const Vec3 middle = object->pose.toWorld({box.center.x, box.center.y, 0.22});
        drawRing(pen, middle,
                 std::max(std::hypot(box.length, box.width) / 2 + 0.3, 7 * pen.view().pixelAt(middle)),
                 sighting.status);
        if (sighting.status != Sighting::Status::Detected && !view.history.isAmbient(object->id)
            && notes++ < maxNotes) {
            const QString name = toQt(view.history.nameOf(*object));
            pen.note(middle + Vec3{.z = box.height}, AgentWords::of(sighting.status, name),
                     traffic::colorOf(sighting.status), name);
        }
    }
}

void drawClaims(Pen &pen, const TrafficView &view, const Cycle &cycle)
{
    for (const Claim &claim : cycle.claims)
        pen.line(pen.along(view.streets()[claim.corridor], claim.stretch),
                 {traffic::lock, claim.isPrimary ? 0.72F : 0.15F, claim.isPrimary ? 2.0 : 2.4, 2.5});
}

} // namespace

void drawSensors(Pen &pen, const TrafficView &view)
{
    if (!view.history.inputs().profiles)
        return;
    const std::vector<Observer> observers = observersOf(pen, view);
    const Weather weather = observers.empty() ? Weather() : view.history.weatherAt(view.time());
    std::set<AgentId> marked;
    for (const Observer &observer : observers) {
        if (view.history.traffic() && (observer.isSelected || view.shown.contains(Overlay::Locks)))
            drawClaims(pen, view, *observer.cycle);
        if (!view.shown.contains(Overlay::Sensors))
            continue;
        for (const AgentSpec::Sensor &sensor : observer.spec->sensors)
            drawCone(pen, view, observer, sensor, weather);
        if (observer.isSelected || !view.history.isAmbient(observer.sample->id))
            drawSightings(pen, view, observer, marked);
    }
}

} // namespace twinlane
