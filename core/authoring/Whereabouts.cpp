#include "core/authoring/Whereabouts.h"

#include "core/authoring/Values.h"
#include "core/base/Text.h"
#include "core/history/Picking.h"
#include "core/openscenario/Reading.h"
#include "core/story/Placing.h"
#include "core/xml/Editing.h"

namespace twinlane::authoring {

namespace {

using xml::Element;
using Attributes = std::vector<std::pair<std::string, std::string>>;

std::string number(double value)
{
    return formatRounded(value, 2);
}

/// The attributes that take a position of this kind to the point, or none if no values would.
Attributes attributesFor(const Element &kind, const Project &project, const World &world, Vec3 point,
                         const std::optional<LanePlace> &place)
{
    const RoadNetwork &network = *project.network;
    const AgentId other = project.scenario->findEntity(Surroundings(kind).valueOf("entityRef"));
    const Agent *anchor = other && world[other].present ? &world[other] : nullptr;
    const std::string_view name = kind.name();
    if (name == "WorldPosition") {
        Attributes attributes{{"x", number(point.x)}, {"y", number(point.y)}};
        if (kind.attribute("z"))
            attributes.emplace_back("z", number(point.z));
        return attributes;
    }
    if (anchor && (name == "RelativeWorldPosition" || name == "RelativeObjectPosition")) {
        const Vec3 delta =
            name == "RelativeWorldPosition" ? point - anchor->pose.position : anchor->pose.toLocal(point);
        return {{"dx", number(delta.x)}, {"dy", number(delta.y)}};
    }
    const std::optional<LaneTrack> track = place ? trackAt(network, *place) : std::nullopt;
    if (!track)
        return {};
    const std::string &road = network.road(place->road).id;
    if (name == "LanePosition")
        return {{"roadId", road},
                {"laneId", number(place->lane)},
                {"s", number(place->s)},
                {"offset", number(place->offset)}};
    if (name == "RoadPosition")
        return {{"roadId", road}, {"s", number(place->s)}, {"t", number(lateralOf(network, *track))}};
    if (!anchor || !anchor->track || anchor->place.road != place->road)
        return {};
    const std::string ds = number(place->s - anchor->place.s);
    if (name == "RelativeRoadPosition")
        return {{"ds", ds}, {"dt", number(lateralOf(network, *track) - lateralOf(network, *anchor->track))}};
    if (name == "RelativeLanePosition" && !kind.attribute("dsLane"))
        return {{"dLane", number(lanesBetween(anchor->place.lane, place->lane))},
                {"ds", ds},
                {"offset", number(place->offset)}};
    return {};
}

} // namespace

World worldAt(const Project &project, const History &history, Time time)
{
    World world;
    world.network = project.network.get();
    for (const Entity &entity : project.scenario->entities) {
        Agent &agent = world.agents.emplace_back();
        agent.body = entity.body;
        if (const AgentSample sample = sampleNamed(history, entity.name, time);
            sample.status != AgentStatus::Absent) {
            agent.placeAt(*project.network, {sample.pose, trackUnder(*project.network, sample.pose, true)});
            agent.speed = sample.speed;
        }
    }
    return world;
}

std::optional<Placement> whereIs(const Project &project, const World &world, const Element &position)
{
    Problems ignored;
    openscenario::ReadState state{*project.network, project.catalogs, ignored};
    for (const Entity &entity : project.scenario->entities)
        state.entitiesByName.emplace(entity.name, std::vector{project.scenario->findEntity(entity.name)});
    const Surroundings surroundings(position);
    try {
        return resolve(openscenario::readPosition(position, {state, surroundings.scope()}), world);
    } catch (const openscenario::GiveUp &) {
        return std::nullopt;
    } catch (const Refusal &) {
        return std::nullopt;
    }
}

Change movePositionTo(const Project &project, const World &world, const Element &position, Vec3 point,
                      bool snaps)
{
    const RoadNetwork &network = *project.network;
    std::optional<LanePlace> place;
    if (const std::optional<Located> found = network.index().locate(point.xy(), {.z = point.z}, 1.0)) {
        place = found->place;
        if (snaps) {
            place->offset = 0.0;
            place->s = std::floor(place->s * 10) / 10;
            point = network.toWorld(*place).value_or(Pose{point}).position;
        }
    }
    Change change;
    const Element kind = position.firstChild();
    const Attributes attributes = attributesFor(kind, project, world, point, place);
    if (attributes.empty()) {
        xml::NewElement free{"WorldPosition", {{"x", number(point.x)}, {"y", number(point.y)}}};
        if (const std::optional<Placement> before = whereIs(project, world, position))
            free.attributes.emplace_back("h", formatRounded(before->pose.heading, 4));
        change.add(kind, xml::replaceElement(kind, free));
        return change;
    }
    const Surroundings surroundings(kind);
    for (const auto &[name, text] : attributes) {
        // What is right already keeps its parameter.
        const std::string now = kind.attribute(name) ? surroundings.valueOf(name) : "0";
        const std::optional<double> value = parseFinite(now);
        if (now != text && (!value || number(*value) != text))
            change.add(kind, xml::setAttribute(kind, name, text));
    }
    return change;
}

} // namespace twinlane::authoring
