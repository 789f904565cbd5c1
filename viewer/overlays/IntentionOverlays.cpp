#include "core/history/Picking.h"
#include "core/history/TrafficQueries.h"
#include "core/traffic/Posing.h"
#include "viewer/look/TrafficColors.h"
#include "viewer/look/Words.h"
#include "viewer/overlays/Overlays.h"

namespace twinlane {

namespace {

constexpr std::size_t maxAgents = 500;
constexpr std::size_t maxInvalidations = 300;
constexpr std::size_t maxNamedHolders = 10;
constexpr Time invalidationLife = std::chrono::seconds(4);

/// An agent whose intention is drawn.
struct Planner {
    const AgentSample *sample = nullptr;
    Intention intention;
    bool isSelected = false;
};

/// The selected ones, and with an overlay of intentions those nearest to the middle of the view, in that
/// order.
std::vector<Planner> plannersOf(const Pen &pen, const TrafficView &view)
{
    constexpr double reach = 40.0; // A schedule can be in view when its agent is not.
    std::set<AgentId> selected;
    for (const std::string &name : view.selected.agents)
        selected.insert(sampleNamed(view.history, name, view.time()).id);
    const bool showsAll = view.shown.contains(Overlay::Schedules) || view.shown.contains(Overlay::Locks);
    std::vector<std::pair<double, const AgentSample *>> ranked;
    for (const AgentSample &agent : view.frame.agents) {
        if (selected.contains(agent.id))
            ranked.emplace_back(-1.0, &agent);
        else if (showsAll && agent.status != AgentStatus::Parked
                 && pen.view().sees(agent.pose.position, reach))
            ranked.emplace_back(pen.view().offCenter(agent.pose.position), &agent);
    }
    const auto last = ranked.begin() + static_cast<std::ptrdiff_t>(std::min(ranked.size(), maxAgents));
    std::ranges::partial_sort(ranked, last);
    ranked.erase(last, ranked.end());
    std::vector<Planner> planners;
    for (const auto &[rank, agent] : ranked) {
        if (std::optional<Intention> intention = intentionAt(view.history, agent->id, view.time()))
            planners.push_back({agent, std::move(*intention), rank < 0.0});
    }
    return planners;
}

Vec3 pointOf(const Streets &streets, const Schedule &schedule, double distance)
{
    return pointOnWay(streets, schedule, distance).position
           + liftOver(streets[schedule.legs.front().corridor]);
}

/// Empty if the stretch is.
Polyline wayOf(const Pen &pen, const Streets &streets, const Schedule &schedule, double from, double to)
{
    Polyline points;
    if (to - from < 1.0)
        return points;
    for (double distance = from; distance < to - 1.0;) {
        points.push_back(pointOf(streets, schedule, distance));
        distance += toDistance(std::max(1.0, 8 * pen.view().pixelAt(points.back())));
    }
    points.push_back(pointOf(streets, schedule, to));
    return points;
}

void drawSchedule(Pen &pen, const TrafficView &view, const Planner &planner)
{
    const Schedule &schedule = planner.intention.schedule;
    const Streets &streets = view.streets();
    const double now = schedule.at(view.time()).distance;
    const double firm = std::max<double>(now, schedule.firmEnd().distance);
    const bool walks = streets[schedule.legs.front().corridor].isForWalking();
    const double scale = (planner.isSelected ? 1.7 : 1.0) * (walks ? 0.5 : 1.0);
    pen.line(wayOf(pen, streets, schedule, now, firm), {traffic::schedule, 0.9F, 0.3 * scale, 1.6 * scale});
    pen.dashes(wayOf(pen, streets, schedule, firm, schedule.reach()),
               {traffic::schedule, 0.5F, 0.3 * scale, 1.6 * scale});
    for (const Keyframe &keyframe : schedule.keyframes) {
        const Vec3 point = pointOf(streets, schedule, keyframe.distance);
        if (timeOf(keyframe.tick) < view.time() || keyframe.distance <= now
            || (!planner.isSelected && pen.view().pixelAt(point) > 0.4))
            continue;
        pen.dot(point, {traffic::schedule, 1.0F, 0.7 * scale, 4.5 * scale});
        pen.dot(point, {0xffffff, 1.0F, 0.35 * scale, 2.2 * scale});
    }
}

/// A lock that has begun is drawn stronger than one that is to come.
void drawLock(Pen &pen, const TrafficView &view, const Lock &lock)
{
    const Corridor &corridor = view.streets()[lock.corridor];
    const bool hasBegun = timeOf(lock.period.from) <= view.time();
    const double width = corridor.isForWalking() ? 0.9 : 2.0;
    const float opacity = lock.isPrimary ? 0.72F : 0.15F;
    pen.line(pen.along(corridor, lock.stretch),
             {traffic::lock, hasBegun ? opacity : opacity * 0.6F, lock.isPrimary ? width : width * 1.2, 2.5});
}

void drawLocks(Pen &pen, const TrafficView &view, const std::vector<Planner> &planners)
{
    constexpr Time soon = std::chrono::seconds(1); // All the secondary locks to come would flood a junction.
    std::vector<std::pair<const Planner *, std::vector<Lock>>> held;
    for (const Planner &planner : planners) {
        if (planner.isSelected || view.shown.contains(Overlay::Locks))
            held.emplace_back(&planner, locksAt(view.history, planner.intention, view.time()));
    }
    for (const auto &[planner, locks] : held) {
        for (const Lock &lock : locks) {
            if (!lock.isPrimary && (planner->isSelected || timeOf(lock.period.from) <= view.time() + soon))
                drawLock(pen, view, lock);
        }
    }
    std::size_t named = 0;
    for (const auto &[planner, locks] : held) {
        const auto first = std::ranges::find_if(locks, &Lock::isPrimary);
        if (first == locks.end())
            continue;
        for (const Lock &lock : locks) {
            if (lock.isPrimary)
                drawLock(pen, view, lock);
        }
        // A leash ties the holder to its locks.
        const Schedule &schedule = planner->intention.schedule;
        const Corridor &corridor = view.streets()[first->corridor];
        const Vec3 holder = pointOf(view.streets(), schedule, schedule.at(view.time()).distance);
        if (timeOf(first->period.from) > view.time())
            pen.dashes({holder, corridor.pointAt(first->stretch.from) + liftOver(corridor)},
                       {traffic::lock, 0.8F, 0.12, 1.2});
        pen.dot(holder, {traffic::lock, 1.0F, 0.7, 4.0});
        const std::string name = view.history.nameOf(*planner->sample);
        const bool hasLabel = planner->isSelected || std::ranges::count(view.hovered.agents, name) > 0;
        if (!hasLabel && !corridor.isForWalking() && pen.view().pixelAt(holder) < 0.2
            && named++ < maxNamedHolders)
            pen.note(planner->sample->pose.position + Vec3{.z = 2.5}, toQt(name), traffic::lock);
    }
}

/// Where the agent or blockage stands that caused it, if that is still there.
std::optional<Vec3> causeOf(const TrafficView &view, const Invalidation &invalidation, Vec3 victim)
{
    if (const AgentSample *by = view.frame.find(invalidation.by))
        return by->pose.position;
    std::optional<Vec3> nearest;
    for (const BlockedStretch &blocked : view.model().blocked) {
        const Vec3 start = view.streets()[blocked.corridor].pointAt(blocked.stretch.from);
        if (invalidation.cause == InvalidationCause::Blockage
            && view.model().settings->blockages[blocked.blockage].period.contains(invalidation.at)
            && (!nearest || (start - victim).length() < (*nearest - victim).length()))
            nearest = start;
    }
    return nearest;
}

void drawInvalidations(Pen &pen, const TrafficView &view)
{
    std::size_t drawn = 0;
    std::set<AgentId> marked; // Only an agent's latest gets a ring and a link.
    std::vector<const Invalidation *> recent =
        invalidationsIn(view.history, view.time() - invalidationLife, view.time());
    std::ranges::reverse(recent);
    for (const Invalidation *invalidation : recent) {
        const AgentSample *agent = view.frame.find(invalidation->agent);
        if (!agent || !pen.view().sees(agent->pose.position, 60.0) || ++drawn > maxInvalidations)
            continue;
        const double age = toSeconds(view.time() - timeOf(invalidation->at)) / toSeconds(invalidationLife);
        const auto opacity = static_cast<float>(1.0 - age * age);
        const QRgb color =
            invalidation->cause == InvalidationCause::Release ? traffic::release : traffic::invalidation;
        const Schedule &before = invalidation->before;
        pen.dashes(wayOf(pen, view.streets(), before, invalidation->reach, before.reach()),
                   {color, 0.8F * opacity, 0.8, 3.0});
        if (!marked.insert(agent->id).second)
            continue;
        const Box box = view.history.bodyOf(*agent).box;
        const Vec3 middle = agent->pose.toWorld({box.center.x, 0.0, 0.2});
        pen.ring(middle, std::max(box.length / 2 + 0.3, 5 * pen.view().pixelAt(middle)) * (1.0 + 0.5 * age),
                 {color, opacity, 0.2, 1.6});
        if (const std::optional<Vec3> cause = causeOf(view, *invalidation, middle))
            pen.link(*cause + Vec3{.z = 1.2}, middle + Vec3{.z = box.height}, {color, opacity, 0.16, 1.6});
    }
}

} // namespace

void drawIntentions(Pen &pen, const TrafficView &view)
{
    const std::vector<Planner> planners = plannersOf(pen, view);
    drawLocks(pen, view, planners);
    for (const Planner &planner : planners) {
        if (planner.isSelected || view.shown.contains(Overlay::Schedules))
            drawSchedule(pen, view, planner);
    }
    if (view.shown.contains(Overlay::Invalidations))
        drawInvalidations(pen, view);
}

} // namespace twinlane
