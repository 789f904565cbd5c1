#include "tests/support/TrafficAudit.h"

#include "core/base/Text.h"
#include "core/world/Footprint.h"

namespace twinlane::test {

namespace {

std::string attributesOf(const RoadSpot &spot)
{
    return "road='" + spot.road + "' lane='" + std::to_string(spot.lane) + "' s='" + formatNumber(spot.s)
           + "'";
}

std::string describe(const History &history, const AgentSample &agent)
{
    const Vec3 place = agent.pose.position;
    return history.nameOf(agent) + " (road "
           + (agent.place.road ? history.network().road(agent.place.road).id : "none") + "; "
           + formatRounded(place.x, 1) + ", " + formatRounded(place.y, 1) + ", " + formatRounded(place.z, 1)
           + ')';
}

std::string overlapIn(const History &history, const Frame &frame)
{
    for (auto a = frame.agents.begin(); a != frame.agents.end(); ++a) {
        for (auto b = frame.agents.begin(); b != a; ++b) {
            if ((a->pose.position - b->pose.position).length() > 20)
                continue;
            const Body first = history.bodyOf(*a);
            const Body second = history.bodyOf(*b);
            const double rise = a->pose.position.z - b->pose.position.z;
            const bool isOverOther = rise > second.box.bounds().max.z || -rise > first.box.bounds().max.z;
            if ((isVehicle(first.kind) || isVehicle(second.kind)) && !isOverOther
                && Footprint(a->pose, first.box).overlaps({b->pose, second.box}))
                return describe(history, *a) + " overlaps " + describe(history, *b);
        }
    }
    return {};
}

bool jumps(const AgentSample &before, const AgentSample &after)
{
    const double seconds = toSeconds(tickLength);
    const double due = std::abs(before.speed + after.speed) / 2 * seconds;
    const double acceleration = (std::abs(after.speed) - std::abs(before.speed)) / seconds;
    return std::abs((after.pose.position - before.pose.position).length() - due) > 0.5 + 0.15 * due
           || acceleration < -8.01 || acceleration > 4.51;
}

} // namespace

Project town(const std::string &road, const std::string &attributes, const std::string &inside,
             const std::optional<Sample> &scenario, int seed)
{
    DocumentSet documents;
    documents.put({road, "road.xodr"});
    if (scenario)
        documents.put({scenario->text(), "sample.xosc"});
    documents.put({std::string("<Twinlane version='1'>\n")
                       + (scenario ? "<Scenario file='sample.xosc'/>" : "<Road file='road.xodr'/>")
                       + "<Run step='" + (scenario ? "0.02" : "0.5") + "' seed='" + std::to_string(seed)
                       + "'/>\n<Traffic " + attributes + ">\n" + inside + "</Traffic></Twinlane>",
                   "town.twinlane"});
    return loadProject("town.twinlane", documents);
}

std::string flow(const RoadSpot &from, const RoadSpot &to, int perHour)
{
    return "<Flow perHour='" + std::to_string(perHour) + "'><From " + attributesOf(from) + "/><To "
           + attributesOf(to) + "/></Flow>\n";
}

void forEachFrame(const History &history, const std::function<void(const Frame &)> &visit, double from,
                  double to)
{
    for (Time time = fromSeconds(from); time <= std::min(history.end(), fromSeconds(to)); time += tickLength)
        visit(history.frameAt(time));
}

std::string faultOf(const History &history, double longestStand)
{
    Frame before;
    std::map<AgentId, Time> lastMoved;
    for (Time time{}; time <= history.end(); time += tickLength) {
        Frame frame = history.frameAt(time);
        std::string fault = overlapIn(history, frame);
        for (const AgentSample &agent : frame.agents) {
            if (!history.isAmbient(agent.id))
                continue;
            const AgentSample *earlier = before.find(agent.id);
            if (!earlier || agent.status != AgentStatus::Waiting)
                lastMoved[agent.id] = time;
            if (earlier && jumps(*earlier, agent))
                fault = history.nameOf(agent) + " jumps";
            else if (toSeconds(time - lastMoved[agent.id]) > longestStand)
                fault = history.nameOf(agent) + " is stuck on " + history.network().road(agent.place.road).id;
        }
        if (!fault.empty())
            return fault + " at " + formatNumber(toSeconds(time)) + " s";
        before = std::move(frame);
    }
    return {};
}

std::pair<int, int> entriesAndOffences(const History &history)
{
    const TrafficModel &model = *history.traffic();
    std::pair counts(0, 0);
    for (Tick tick = 0; timeOf(tick + 1) <= history.end(); ++tick) {
        history.chunkAt(timeOf(tick + 1)).trails->forEach([&](const Trail &trail) {
            for (const Leg &leg : trail.schedule.legs) {
                const SignalGroupId group = (*model.streets)[leg.corridor].signal;
                if (!group || trail.schedule.at(tick).distance > leg.origin
                    || trail.schedule.at(tick + 1).distance <= leg.origin)
                    continue;
                ++counts.first;
                counts.second += model.lights[group.index()].at(tick) == Light::Red ? 1 : 0;
            }
        });
    }
    return counts;
}

std::vector<double> passings(const History &history, const std::string &road, double s)
{
    const RoadId id = history.network().findRoad(road);
    std::vector<double> times;
    Frame before;
    forEachFrame(history, [&](const Frame &frame) {
        for (const AgentSample &agent : frame.agents) {
            const AgentSample *earlier = before.find(agent.id);
            if (earlier && agent.place.road == id && earlier->place.road == id
                && (earlier->place.s < s) != (agent.place.s < s) && isVehicle(history.bodyOf(agent).kind))
                times.push_back(std::lerp(toSeconds(before.time), toSeconds(frame.time),
                                          (s - earlier->place.s) / (agent.place.s - earlier->place.s)));
        }
        before = frame;
    });
    return times;
}

int countIn(const std::vector<double> &times, double from, double to)
{
    return static_cast<int>(
        std::ranges::count_if(times, [=](double time) { return time >= from && time < to; }));
}

std::vector<AgentSample> agentsOn(const History &history, const std::string &road, double seconds)
{
    std::vector<AgentSample> agents = history.frameAt(fromSeconds(seconds)).agents;
    std::erase_if(agents, [&](const AgentSample &agent) {
        return !history.isAmbient(agent.id) || agent.place.road != history.network().findRoad(road);
    });
    std::ranges::sort(agents, {}, [](const AgentSample &agent) { return -agent.place.s; });
    return agents;
}

} // namespace twinlane::test
